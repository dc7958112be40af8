"""Safe markup, and the one function with which each kind of value registers its picture."""

from __future__ import annotations

from collections.abc import Iterable
from functools import singledispatch
from html import escape

_CELL = "padding:.25em .7em;text-align:left;vertical-align:middle"


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


@singledispatch
def draw(value: object) -> Html:
    """One of the package's values as HTML. Anything else becomes escaped text."""
    return value if isinstance(value, Html) else Html(escape(str(value)))


def table_html(headers: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """A table whose cells are drawn by `draw`."""
    head = _row("th", headers)
    body = "".join(_row("td", row) for row in rows)
    return Html(f"<table><thead>{head}</thead><tbody>{body}</tbody></table>")


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f'<{tag} style="{_CELL}">{draw(c)}</{tag}>' for c in cells) + "</tr>"
