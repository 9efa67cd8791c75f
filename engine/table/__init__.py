"""A table's state, and the pure functions that change it. Nothing here waits, saves or knows Discord.

A *request* takes a private table, an actor and the time. It raises `RefusalError`, or changes facts and no
more: `settle` then derives all that follows from them.
"""
