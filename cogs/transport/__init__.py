"""Discord's plumbing, with no game in it: requests, their faults, permissions, uploads and rate limits."""
