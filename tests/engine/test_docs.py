"""The reference pages say what the code does."""

import doctest
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

import daifugo
from daifugo._game.validation import REFUSALS
from daifugo._values.events import EventKind

DOCS = Path(__file__).parents[2] / "docs"


def missing_from(page, names):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [name for name in names if f"`{name}`" not in text]


@pytest.mark.parametrize(
    "page", ["api.md", "arena.md", "data.md", "env.md", "league.md", "positions.md", "puzzles.md"]
)
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_rules_page_has_every_field():
    assert missing_from("rules.md", [field.name for field in fields(daifugo.Rules)]) == []


def test_the_api_page_has_every_public_name_reason_and_event():
    names = {*daifugo.__all__, *daifugo.cpu.__all__, *REFUSALS, *get_args(EventKind)}
    assert missing_from("api.md", names - {"cpu"}) == []
