"""The entry point in Pyodide, where the tests' folder is mounted under /project."""

import importlib
import sys

sys.path.append("/project")
importlib.import_module("tests.pyodide.tour").main()
