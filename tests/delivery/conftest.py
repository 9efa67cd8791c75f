from tests.table.conftest import club

__all__ = ["club"]
