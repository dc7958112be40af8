"""The sheet that ends a round of the match, and the ways on from it."""

from __future__ import annotations

from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from . import protocol
from .hooks import OCCASION, SHEET
from .matches import Matches
from .save import VENUES, Save


def way(name: str, label: str, argument: str | None = None, **params: int) -> protocol.Exit:
    """A button that takes the page's action of the same name."""
    return {"id": name, "action": name, "argument": argument, "label": say(label, **params)}


def bare_sheet(round_number: int, is_final: bool) -> protocol.Sheet:
    onward = way("next", "results.next", n=round_number + 1)
    return {
        "heading": [say("results.final") if is_final else say("results.round", round=round_number)],
        "headline": None,
        "is_won": False,
        "notes": [],
        "parts": [],
        "details": [],
        "offers": [],
        "asides": [],
        "exits": [way("again", "results.again") if is_final else onward],
    }


def describe_sheet(session: Session, save: Save) -> protocol.Sheet:
    sheet = bare_sheet(len(save.match.rounds), save.match.is_over)
    waiting = [each for each in session[Matches].waiting if each.is_under_way]
    if save.match.is_over and waiting:
        sheet["exits"] = [way("resume", "results.resume", waiting[-1].id)]
    SHEET(session, save, sheet)
    return sheet


def occasion_of(session: Session, save: Save) -> list[Phrase]:
    place = [VENUES[save.venue]] if save.venue else []
    return place + [phrase for some in OCCASION(session, save) for phrase in some]
