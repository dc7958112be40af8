"""The sheet that ends a round of the match, and the ways on from it."""

from __future__ import annotations

from .. import protocol
from ..documents.records import result_of
from ..documents.save import Save
from ..documents.store import Store
from .days import in_a_row, streaks
from .figures import day_name, venue_name
from .friends import best_at, target_text
from .phrase import say
from .rank import describe_change

EXIT_LABELS: dict[protocol.ExitId, str] = {
    "friends": "friends.title",
    "daily": "daily.play",
    "calendar": "daily.calendar",
    "review": "review.title",
    "share": "share.title",
    "next": "results.next",
    "again": "results.again",
    "resume": "results.resume",
    "rematch": "journey.rematch",
    "rivals": "rivals.change",
    "journey": "journey.to_map",
    "ending": "journey.ending.open",
}


def occasion_of(store: Store, save: Save, today: str) -> list[protocol.Phrase]:
    """The day's name and the score to beat, where the match has them."""
    if save.stop:
        from .journey import goal_at

        return [venue_name(save.stop), goal_at(save.stop)]
    if save.venue:
        return [venue_name(save.venue)]
    return _day(save, today) + _target(store, save)


def describe_sheet(store: Store, save: Save, today: str) -> protocol.Sheet:
    match = save.match
    stage = say("results.final") if match.is_over else say("results.round", round=len(match.rounds))
    sheet: protocol.Sheet = {
        "heading": [*_day(save, today), stage],
        "notes": [[target] for target in _target(store, save)],
        "rank": None,
        "offers": [_exit("review")] if match.is_over else [],
        "exits": [_exit("again")] if match.is_over else [_exit("review"), _exit("next")],
    }
    if save.stop:
        return _on_the_journey(store, save, save.stop, sheet)
    if match.is_over and save.venue:
        return {**sheet, "offers": [_exit("review"), _exit("rivals")], "exits": [_exit("rematch")]}
    if not (match.is_over and save.is_plain):
        return sheet
    waiting = next((each for each in reversed(store.waiting) if each.stake), None)
    main = _exit("resume", waiting.id) if waiting else _exit("again")
    return {
        **sheet,
        "notes": _verdict(store, save, today),
        "rank": describe_change(store.records, result_of(save, 0)),
        "offers": _offers(store, save, waiting, today),
        "exits": [*_answer(store, save), main],
    }


def _on_the_journey(store: Store, save: Save, stop: str, sheet: protocol.Sheet) -> protocol.Sheet:
    from ..journey.tables import TABLES
    from .journey import describe_outcome, feat_note

    if not save.match.is_over:
        return {**sheet, "notes": [feat_note(store, save, stop)]}
    outcome = describe_outcome(store, save, stop)
    other, main = _exit("journey"), _exit("rematch")
    if outcome["is_cleared"]:
        onward: protocol.Exit = {**_exit("journey"), "label": say("journey.onward")}
        other, main = main, _exit("ending") if stop == [*TABLES][-1] else onward
    return {**sheet, "outcome": outcome, "offers": [_exit("review"), other], "exits": [main]}


def _day(save: Save, today: str) -> list[protocol.Phrase]:
    return [day_name(save.day, today)] if save.day else []


def _target(store: Store, save: Save) -> list[protocol.Phrase]:
    target = best_at(store.rivals_of(save), save.level)
    return [target_text(target)] if target else []


def _verdict(store: Store, save: Save, today: str) -> list[list[protocol.Phrase]]:
    total = save.match.scores[save.owner]
    daily = [] if save.par is None else [_versus("daily", total, save.par)]
    if save.day:
        daily += in_a_row(streaks(store.records.days(), today, store.begun_days()).current)
    notes = [daily] if daily else []
    if target := best_at(store.rivals_of(save), save.level):
        notes.append([_versus("friends", total, target.total)])
    return notes


def _versus(topic: str, total: int, other: int) -> protocol.Phrase:
    outcome = "beaten" if total > other else "tied" if total == other else "missed"
    return say(f"{topic}.versus.{outcome}", n=other, gap=other - total)


def _answer(store: Store, save: Save) -> list[protocol.Exit]:
    """Where others play the same deals, telling them is what comes next."""
    if store.rivals_of(save):
        return [_exit("friends")]
    return [_exit("calendar", save.day)] if save.day else []


def _offers(store: Store, save: Save, waiting: Save | None, today: str) -> list[protocol.Exit]:
    offers = [_exit("review"), _exit("share")]
    if today not in (save.day, waiting.day if waiting else None, *store.records.days()):
        offers.append(_exit("daily"))
    return offers


def _exit(name: protocol.ExitId, argument: str | None = None) -> protocol.Exit:
    return {"id": name, "label": say(EXIT_LABELS[name]), "argument": argument}
