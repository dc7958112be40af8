"""The replies are what `protocol` says, and the page's generated files are fresh."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from daifugo._page import handle, protocol
from daifugo._page.commands import COMMANDS
from tests.page import tab
from tests.pyodide import tour
from tools.protocol import generated

MODULES = [import_module(f"{protocol.__name__}.{m.name}") for m in iter_modules(protocol.__path__)]
TYPES = SimpleNamespace(**{name: each for m in MODULES for name, each in vars(m).items()})


@cache
def hints(thing):
    return get_type_hints(thing, localns={"protocol": TYPES}, include_extras=True)


def faults(value, kind, path=""):
    """Where some JSON departs from a type."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind) and type(value) is dict:
        fields = hints(kind)
        needed = {name for name, each in fields.items() if get_origin(each) is not NotRequired}
        return [f"{path}.{name} is missing" for name in needed - value.keys()] + [
            fault
            for name, each in value.items()
            for fault in faults(each, fields.get(name, fields.get("_others")), f"{path}.{name}")
        ]
    if origin in (Union, UnionType, NotRequired):
        return min((faults(value, part, path) for part in parts), key=len)
    if origin in (list, Sequence) and type(value) is list:
        return [fault for each in value for fault in faults(each, parts[0], f"{path}[]")]
    if origin is tuple and type(value) is list and len(value) == len(parts):
        return [fault for pair in zip(value, parts, strict=True) for fault in faults(*pair, path)]
    if origin is dict and type(value) is dict:
        return [fault for each in value.values() for fault in faults(each, parts[1], f"{path}.*")]
    is_listed = origin is Literal and value in parts
    fits = is_listed or kind in (object, type(value)) or (kind, type(value)) == (float, int)
    return [] if fits else [f"{path} is {value!r}, not {kind}"]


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
    for part in (tour.learn, tour.solve, tour.look_back, tour.travel):
        part(played)
    assert answered >= COMMANDS.keys()


@pytest.mark.parametrize(
    "placing",
    [{"place": 0}, {"place": True, "title": "rich"}, {"place": 0, "title": "king"}, None],
)
def test_the_check_finds_a_departure(placing):
    assert faults(placing, TYPES.Placing)
    assert faults({"place": 0, "title": "rich", "other": placing}, TYPES.Placing)
