import importlib
import pkgutil

from engine import computer


def test_every_cache_that_outlives_a_decision_has_a_limit():
    names = [it.name for it in pkgutil.iter_modules(computer.__path__, "engine.computer.")]
    limits = {
        f"{name}.{attribute}": value.cache_info().maxsize
        for name in names
        for attribute, value in vars(importlib.import_module(name)).items()
        if hasattr(value, "cache_info")
    }
    assert limits
    assert [name for name, limit in limits.items() if limit is None] == []
