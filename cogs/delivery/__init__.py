"""Getting what is saved out to Discord, whatever fails on the way."""
