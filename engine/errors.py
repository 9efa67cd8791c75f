"""The faults of storage that the services pass on to their callers."""


class StoreError(Exception):
    """The database is locked, full or failing. Nothing was changed."""


class DamagedGameError(Exception):
    """A saved game can't be read."""
