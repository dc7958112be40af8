"""How the tests are shared among processes, under pytest-xdist's --dist=loadgroup."""

import gc

import pytest

# numba compiles the same code for each of these, which one process does only once.
COMPILED = ("tests/master/test_simulator.py", "tests/master/test_training.py")
# The long files start first, so that no process is left working alone at the end.
SLOW_FIRST = (*COMPILED, "tests/browser/", "tests/pyodide/", "tests/notebook/", "tests/cpu/")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in SLOW_FIRST])
    for item in items:
        # A file stays in one process, which makes its fixtures once.
        file = item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group("numba" if file in COMPILED else file))


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would go through numba, pandas and the rest.
