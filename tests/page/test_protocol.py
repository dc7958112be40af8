"""The replies are what `protocol` says, and the page's generated files are fresh."""

import json
from functools import cache
from importlib import import_module
from typing import get_type_hints

import pytest

from daifugo._page import handle
from daifugo._page.core.protocol import Reply, Request
from daifugo._page.core.registry import COMMANDS
from daifugo._page.features.career.protocol import Takings
from daifugo._page.features.gathering import shapes
from daifugo._page.features.gathering.protocol import Interval
from daifugo._page.features.journey.protocol import Outcome
from daifugo._page.features.lesson.protocol import Lesson
from daifugo._page.features.match.protocol import MatchFacts, SheetPart
from daifugo._page.features.puzzles.protocol import Solving
from daifugo._page.features.records.protocol import RankChange
from daifugo._page.features.study.protocol import Retry
from daifugo._page.table.protocol import Activity, Placing
from tests.page import tab
from tests.pyodide import tour
from tools.protocol import generated

EXTENDED = {
    Activity: MatchFacts | Lesson | Solving | Retry,
    SheetPart: RankChange | Takings | Outcome | Interval,
}
"""What features send in place of a type that they may add to."""


@cache
def hints(command):
    """A feature may import its protocol for the type checker alone."""
    run = COMMANDS[command].run
    protocol = run.__globals__.get("protocol") or import_module("..protocol", run.__module__)
    return get_type_hints(run, localns={"protocol": protocol}, include_extras=True)


def faults(*args):
    plain = shapes.faults

    def extended(value, kind, path=""):
        return plain(value, EXTENDED.get(kind, kind), path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "faults", extended)
        return [*extended(*args)]


@pytest.mark.parametrize("path", generated(), ids=lambda path: path.name)
def test_a_generated_file_is_fresh(path):
    assert path.read_text("utf-8") == generated()[path], "run `python build.py protocol`"


def test_every_command_is_asked_and_answered_as_its_types_say(monkeypatch):
    answered = set()

    def checked(text, session):
        answer = handle(text, session)
        request, reply = json.loads(text), json.loads(answer)
        types = hints(request["command"])
        found = faults(request, Request) + faults(reply, Reply)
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
    assert faults(placing, Placing)
    assert faults({"place": 0, "title": "rich", "other": placing}, Placing)
