"""A match by hand: `daifugo play` and `daifugo.play()`."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import daifugo
from daifugo import Match, Rules, cpu
from daifugo._by_hand import loop, text
from daifugo._notebook.coaching import REASONS
from daifugo._values.events import EventKind
from daifugo.review._reasons import WORDINGS
from tests.engine.helpers import EVERYTHING

NATURAL_CARD = re.compile(r"(?<!JK=)\b[CDHS](?:10|[2-9JQKA])\b")
SHORT = ("play", "--level", "easy", "--seed", 3, "--rounds-per-set", 1)


@pytest.fixture(scope="module")
def whole_match():
    """What to type to finish the match of SHORT, and that match."""
    match, player, lines = Match(Rules(rounds_per_set=1), seed=3), cpu.create("easy", 3), ""
    while not match.is_over:
        view = match.round.view(match.round.turn)
        move = player.choose(view)
        if view.seat == 0 and [str(each) for each in view.legal_moves()] != ["pass"]:
            lines += f"{move}\n"
        match.play(move)
    return lines, match


def test_the_cpus_can_have_a_style(command, tmp_path):
    plain, styled = (
        command("play", "--seed", 3, *style, typed="pass\n" * 9)[1]
        for style in ((), ("--style", "striker"))
    )
    assert "against normal/striker CPUs" in styled
    assert plain.splitlines()[1:] != styled.splitlines()[1:]
    status, _, error = command(*SHORT, "--style", "striker", "--save", tmp_path / "match.json")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "easy plays at random" in error


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_every_rule_can_be_played_and_no_hidden_card_is_shown(seats, monkeypatch, capsys):
    match = Match(EVERYTHING.replace(seats=seats, rounds_per_set=8, no_exchange=False), seed=seats)
    rng, chosen = Random(1), set()

    def person(prompt):
        game = match.round
        shown = (capsys.readouterr().out + prompt).split("\nRound ")[-1]
        given = {card for event in game.events if event.seat == 0 for card in event.cards}
        hidden = {str(card) for card in game.view(0).unseen if card not in given}
        assert {str(card) for card in game.hand(0)} - {"JK"} <= set(NATURAL_CARD.findall(shown))
        assert not hidden & set(NATURAL_CARD.findall(shown))
        moves = game.legal_moves()
        move = rng.choice([each for each in moves if each.kind != "pass"] or moves)
        chosen.add(move.kind)
        return str(move).removeprefix(rng.choice(["", f"{move.kind} "])).lower()

    monkeypatch.setattr(loop, "Match", lambda rules, seed: match)
    monkeypatch.setattr("builtins.input", person)
    assert daifugo.play("easy", seed=1).is_over
    assert {"give", "discard", "name"} <= chosen


def test_a_finished_match_is_saved_with_its_result(command, whole_match, tmp_path):
    lines, match = whole_match
    status, out, err = command(*SHORT, "--save", tmp_path / "match.json", typed=lines)
    assert (status, err) == (0, "")
    assert (tmp_path / "match.json").read_text() == match.to_json()
    title = ("大富豪", "富豪", "貧民", "大貧民")[match.standings.index(0)]
    assert f"You finished the match as {title}, with {match.scores[0]} point" in out


def test_a_terminal_is_asked_where_to_save_until_it_works(command, whole_match, tmp_path):
    lines, match = whole_match
    (tmp_path / "old").write_text("mine")
    names = "".join(f"{tmp_path / name}\n" for name in ("old", "nowhere/new", "new"))
    assert command(*SHORT, typed=lines + names, is_terminal=True)[0] == 0
    assert [(tmp_path / name).read_text() for name in ("old", "new")] == ["mine", match.to_json()]


def test_a_file_that_cannot_be_saved_stops_it_before_the_deal(command, tmp_path):
    path = tmp_path / "old"
    path.write_text("mine")
    assert command(*SHORT, "--save", path) == (2, "", f"daifugo: {path}: File exists\n")
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("", "or pass> "),
        ("xyz", "Refused: cannot read 'xyz'"),
        ("♣2", "Refused: C2 is not in hand"),
        ("4h 4s", "Refused: H4 S4 is the wrong kind or size"),
        ("ＨＥＬＰ", "leave the match"),
        ("moves", "JK, pass\n"),
        ("hint", "Advice: "),
    ],
)
def test_anything_but_a_move_is_answered_and_the_question_comes_again(command, typed, answer):
    status, out, _ = command(*SHORT, typed=f"{typed}\nquit\n")
    assert answer in out
    assert (status, out.count("or pass> "), out.count("Hand:")) == (0, 2, 1)


@pytest.mark.parametrize("stop", [EOFError, KeyboardInterrupt])
def test_leaving_hands_back_the_match_so_far(stop, monkeypatch, capsys):
    typed = ["p"]

    def person(prompt):
        if not typed:
            raise stop
        return typed.pop()

    monkeypatch.setattr("builtins.input", person)
    match = daifugo.play("easy", seed=3)
    assert ("pass", 0) in [event[:2] for event in match.round.events]
    assert capsys.readouterr().out.endswith("You left in round 1.\n")


def test_a_console_without_japanese_still_plays(whole_match):
    source = str(Path(daifugo.__file__).parents[1])
    out = subprocess.check_output(
        [sys.executable, "-m", "daifugo", *map(str, SHORT)],
        input=b"\xff\n" + whole_match[0].encode(),
        env={**os.environ, "PYTHONPATH": source, "PYTHONIOENCODING": "ascii"},
    )
    assert b"You finished the match as ??" in out


def test_every_event_and_reason_has_its_words():
    assert set(text.EVENTS) == set(get_args(EventKind))
    assert set(REASONS) == set(WORDINGS)
