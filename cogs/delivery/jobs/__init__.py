"""Each kind of job in the outbox, in a file of its own. `job.py` says what a job is."""
