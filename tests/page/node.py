"""The page's scripts that need no DOM, run in Node with all of the page's words."""

import json
from pathlib import Path

from builder.project import WEB, program, run

LOCALES = Path(__file__).with_name("locales.mjs")


def in_node(module, expression):
    """The value of an expression, in which `m` is the module."""
    words, url = LOCALES.as_uri(), (WEB / module).as_uri()
    shown = f"(m) => console.log(JSON.stringify({expression}))"
    script = f"import({words!r}).then(() => import({url!r})).then({shown})"
    return json.loads(run(program("node"), "-e", script, failure=str(module)))
