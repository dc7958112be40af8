"""The coach's findings in plain words, for a notebook and a terminal alike."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..review import Advice

REASONS = {
    "only_move": "is the only move",
    "goes_out": "goes out",
    "sure_way_out": "starts a way out that nobody can stop",
    "avoids_foul": "avoids the foul of going out on {other}",
    "avoids_foul.later": "avoids being left with only fouls, as after {other}",
    "wins_ending": "wins by force against the one hand that the rival can have",
    "about_equal": "is about as good as {other}",
    "about_equal.exactly": "ends as {other} does, with best play",
    "blocks_seat": "leaves seat {seat} nothing to play, where it could go out after {other}",
    "guards_seat": "leaves seat {seat} fewer ways to go out than {other} does",
    "revolution_helps": "makes the rest of the hand stronger",
    "avoids_revolution": "avoids the revolution of {other}, and a weaker hand",
    "takes_lead.clear": "clears the table and takes the lead",
    "takes_lead.count": "takes the lead, as no card that beats it is left",
    "takes_lead.count_melds": "takes the lead, as the unseen cards make no meld that beats it",
    "takes_lead.lock": "takes the lead, as nothing beats it under the lock",
    "takes_lead.size": "takes the lead, as nobody has enough cards to beat it",
    "leads_next": "brings the lead if nobody beats the table",
    "locks_suit": "locks the suits, so that nothing beats the {cards} in hand",
    "locks_suit.narrows": "locks the suits, and so has fewer answers than {other}",
    "avoids_lock": "avoids the lock of {other}, which the hand could not follow",
    "saves_trumps": "saves the trumps in {other}",
    "keeps_lead": "keeps {cards} to win a lead later",
    "keeps_sets": "keeps {cards} together, unlike {other}",
    "keeps_stronger": "keeps the stronger {cards} for later",
    "keeps_power": "keeps {cards} for {rule}",
    "keeps_power.flip": "keeps {cards}, strong under {rule}",
    "keeps_cards": "keeps {cards} for later",
    "keeps_cards.beatable": "keeps {cards} for later, as it could be beaten now",
    "sheds_extra": "takes along {count} more",
    "sheds_weakest": "sheds the weakest rank, unlike {other}",
    "sheds_weakest.flipped": "sheds the weakest rank while the ranks are flipped",
    "sheds_foul": "uses up {cards}, on which going out is a foul",
    "sheds_loner": "sheds {cards}, in no set or run, before {other}",
    "sheds_more": "sheds more cards than {other}",
    "fewer_plays": "leaves fewer plays to go than {other}: {count} against {other_count}",
    "bombs_stronger": "takes out up to {count} of the cards that beat the hand's weakest",
    "harder_to_beat": "is harder to beat than {other}",
    "can_retake": "keeps {cards} to win the trick back",
    "better_chances": "has better chances than {other}",
}
"""Each follows the name of the better move."""
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def reason_text(reason: str | None, details: Mapping[str, Any]) -> str:
    """A report that was made by hand may have any reason, and no details."""
    wording = f"{reason}.{details['how']}" if "how" in details else reason or ""
    if wording not in REASONS or not (details or reason == "only_move"):
        return wording
    words = {
        "other": listed(details.get("instead_of", ())),
        "cards": " ".join(details.get("cards", ())),
        "rule": details.get("rule", "").replace("_", " "),
    }
    return REASONS[wording].format_map({**details, **words})


def listed(moves: Iterable[object]) -> str:
    return ", ".join(map(str, moves))


def best_open_place(*chances: Sequence[float]) -> int:
    """The first place, unless it is gone."""
    return next(place for place, each in enumerate(zip(*chances, strict=True)) if any(each))


def chance_of(place: int) -> str:
    return f"chance of {_ORDINALS[place]}"


def percent(chance: float) -> str:
    """Only what is proved is 100%."""
    return f"{chance if chance == 1 else min(chance, 0.99):.0%}"


def accuracy_text(accuracy: float | None) -> str:
    return "" if accuracy is None else f"{accuracy:.0f}"


def candidate_table(advice: Advice) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    """Its headers and rows."""
    place = best_open_place(*(each.chances for each in advice.candidates))
    rows: list[tuple[str, ...]] = [
        (listed(each.moves), percent(each.chances[place]), f"{each.expected:.2f}")
        for each in advice.candidates
    ]
    return ("candidate", chance_of(place), "expected points"), rows
