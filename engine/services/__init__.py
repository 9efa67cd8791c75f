"""The async layer round the tables: each request locks, loads, changes and saves one."""
