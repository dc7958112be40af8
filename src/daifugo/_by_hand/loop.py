"""The match, turn by turn. All that is shown of a round comes from the person's `View`."""

from __future__ import annotations

from .. import review
from .._engine.dealing import seed_or_random
from .._game.match import Match
from .._game.round import Round
from .._game.view import View
from .._notebook.table import score_sheet
from .._rules import Rules
from .._values.errors import IllegalMove
from .._values.moves import PASS
from .._values.spelling import words
from ..arena._opponents import Opponents
from . import text
from .opponents import OtherSeats
from .screens import Terminal, screen_in_use

PERSON = 0
HELP = """\
Type cards to play them, such as S3, or 5h 5s, or ♥4 ♥5 ♥6.
A joker in a run can name its card: S4 S5 JK=S6.
When a rule asks for a card or a rank, type one at a time.
  pass, p   pass, or decline a choice
  moves     list your legal moves
  hint      ask the coach
  help      show this
  quit      leave the match"""


class _Quit(Exception):
    """The person has asked to leave."""


def play(
    level: str = "normal",
    *,
    style: str | None = None,
    opponents: Opponents | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
) -> Match:
    """Play a match from seat 0 against CPUs of `level` and `style`, in a terminal or a notebook.

    `opponents` seats any of the arena's players in their place: one for all, or one for each seat.
    Returns the match as far as it went, also after `quit`, the end of input or an interrupt.
    """
    if opponents is None:
        opponents = f"{level}/{style}" if style else level
    elif level != "normal" or style:
        raise ValueError("give a level and a style, or opponents, not both")
    match, screen = Match(rules, seed), screen_in_use()
    others = OtherSeats(match, opponents, seed_or_random(seed))
    try:
        print(f"You are seat {PERSON}, against {others}. Type help for the commands.")
        print(text.rules(match.rules))
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            print(f"\nRound {len(match.rounds)} of {match.rules.total_rounds}")
            _play_round(game, others, screen)
            screen.show_table(*score_sheet(match))
        print(f"\n{text.outcome(match, PERSON, 'You')}")
    except (_Quit, EOFError, KeyboardInterrupt):
        print(f"\nYou left in round {len(match.rounds)}.")
    return match


def _play_round(game: Round, others: OtherSeats, screen: Terminal) -> None:
    told = 0
    while True:
        view = game.view(PERSON)
        for event in view.history[told:]:
            print(f"  {text.event(event, PERSON)}")
        told = len(view.history)
        if game.is_over:
            return
        if game.turn != PERSON:
            others.move()
        elif view.legal_moves() == [PASS]:
            print(f"  You cannot beat {view.table}.")
            game.play(PASS)
        else:
            screen.show_position(view)
            _take_turn(game, view)
            screen.clear()


def _take_turn(game: Round, view: View) -> None:
    """Ask until the person makes a legal move."""
    while True:
        typed = input(f"{text.question(view)}> ")
        match words(typed):
            case []:
                pass
            case ["HELP" | "?" | "ヘルプ"]:
                print(HELP)
            case ["MOVES"]:
                print(text.legal_moves(view))
            case ["HINT" | "ヒント"]:
                print(text.advice(review.advise(view)))
            case ["QUIT" | "EXIT"]:
                raise _Quit
            case _:
                try:
                    game.play(_in_full(typed, view))
                    return
                except IllegalMove as refusal:
                    print(f"Refused: {refusal}.")


def _in_full(typed: str, view: View) -> str:
    """At a prompt, `p` is enough for a pass, and a card or a rank for a choice."""
    match words(typed):
        case ["P" | "PASS" | "パス"]:
            return "pass"
        case [first, *_] if view.choices and first not in ("GIVE", "DISCARD", "NAME"):
            return f"{view.choices[0].kind} {typed}"
    return typed
