"""The little in which a terminal and a notebook differ. Both `print` and `input` alike."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module

from .._game.view import View
from .._notebook.markup import table_html
from . import text


class Terminal:
    def show_position(self, view: View) -> None:
        print(f"\n{text.position(view)}")

    def show_table(self, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        print(f"\n{text.table(headers, rows)}")

    def clear(self) -> None:
        """Make room for the next turn."""
        print()


class Notebook(Terminal):
    def __init__(self) -> None:
        self._jupyter = import_module("IPython.display")

    def show_position(self, view: View) -> None:
        self._jupyter.display(view)

    def show_table(self, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        self._jupyter.display_html(table_html(headers, rows), raw=True)

    def clear(self) -> None:
        self._jupyter.clear_output(wait=True)


def screen_in_use() -> Terminal:
    ipython = sys.modules.get("IPython")
    # IPython in a terminal has no kernel, and cannot draw.
    return Notebook() if ipython and hasattr(ipython.get_ipython(), "kernel") else Terminal()
