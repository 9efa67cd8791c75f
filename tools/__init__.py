"""Scripts that rebuild files which are kept in the repository. They are not in the wheel."""
