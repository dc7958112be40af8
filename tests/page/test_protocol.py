"""The replies are what `protocol` says, and the page's generated files are fresh."""

import json
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace
from typing import get_type_hints

import pytest

from daifugo._page import handle, protocol
from daifugo._page.core.registry import COMMANDS
from daifugo._page.features.gathering import shapes
from tests.page import tab
from tests.pyodide import tour
from tools.protocol import generated

MODULES = [import_module(f"{protocol.__name__}.{m.name}") for m in iter_modules(protocol.__path__)]
TYPES = SimpleNamespace(**{name: each for m in MODULES for name, each in vars(m).items()})


@cache
def hints(thing):
    return get_type_hints(thing, localns={"protocol": TYPES}, include_extras=True)


def faults(*args):
    return [*shapes.faults(*args)]


@pytest.mark.parametrize("path", generated(), ids=lambda path: path.name)
def test_a_generated_file_is_fresh(path):
    assert path.read_text("utf-8") == generated()[path], "run `python build.py protocol`"


def test_every_command_is_asked_and_answered_as_its_types_say(monkeypatch):
    answered = set()

    def checked(text, session):
        answer = handle(text, session)
        request, reply = json.loads(text), json.loads(answer)
        types = hints(COMMANDS[request["command"]])
        found = faults(request, TYPES.Request) + faults(reply, TYPES.Reply)
        for name, value in request["args"].items():
            found += faults(value, types[name], name)
        if "result" in reply:
            answered.add(request["command"])
            found += faults(reply["result"], types["return"])
        assert found == [], request["command"]
        return answer

    monkeypatch.setattr(tab, "handle", checked)
    played = tour.play("master", "party")
    for part in (tour.learn, tour.solve, tour.look_back, tour.travel, tour.gather):
        part(played)
    assert answered >= COMMANDS.keys()


@pytest.mark.parametrize(
    "placing",
    [{"place": 0}, {"place": True, "title": "rich"}, {"place": 0, "title": "king"}, None],
)
def test_the_check_finds_a_departure(placing):
    assert faults(placing, TYPES.Placing)
    assert faults({"place": 0, "title": "rich", "other": placing}, TYPES.Placing)
