"""What keeps the whole suite quick and strict."""

import gc
import os
import threading

import pytest

# Or each of the programs that the tests start would compile the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

SLOWEST_FIRST = ("tests/process/", "tests/bot/", "tests/released/", "tests/host/", "tests/computer/")


def pytest_configure(config):
    """Make the same warnings errors in the programs that the tests start."""
    os.environ["PYTHONWARNINGS"] = ",".join(
        it for it in config.getini("filterwarnings") if "pytest" not in it
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores, since a test of a real process spends most of its time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """Leave the short files for last, so that the workers finish together."""
    items.sort(key=lambda it: [not it.nodeid.startswith(folder) for folder in SLOWEST_FIRST])


def pytest_collection_finish():
    """Spare the garbage collector from going through all that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_database_left_open():
    """Fail the test that leaves a connection's thread behind, not the one that collects it later."""
    before = set(threading.enumerate())
    yield
    left = [it for it in set(threading.enumerate()) - before if "_connection_worker_thread" in it.name]
    for thread in left:
        thread.join(5)  # One that has been told to stop may still be on its way out.
    assert not [it for it in left if it.is_alive()]
