"""Opening, starting and dealing the match."""

from __future__ import annotations

from dataclasses import replace

from ..._game.record import read_rules
from ..._rules import Rules
from ..._values.errors import IllegalMove
from .. import fairness, protocol
from ..activities.match import Playing
from ..documents.fields import read_level
from ..documents.links import Challenge, read_link
from ..documents.save import Save, day_of, match_id
from ..frames.rules import catalogue
from ..seats import plain_table
from .session import Session
from .waiting import set_aside_for, switch


def resume(session: Session, stored: dict[str, str | None]) -> protocol.Opened:
    """Resume from storage, or deal a first match."""
    store, session.phone = session.store, None
    has_match, unreadable = store.load(stored)
    if has_match:
        frames = session.put_on_table(store.save)
    else:
        frames = session.begin(_shuffled(session, store.settings.rules))
    return {**frames, "catalogue": catalogue(), "unreadable": unreadable}


def start(
    session: Session, rules: dict[str, object] | None = None, are_usual: bool = False
) -> protocol.Frames:
    """Under the person's usual rules, or under these, which may become the usual ones."""
    store = session.store
    chosen = store.settings.rules if rules is None else read_rules(rules)
    fairness.restart(session)
    if are_usual:
        store.settings = replace(store.settings, rules=chosen)
    return _deal(session, chosen)


def start_daily(session: Session) -> protocol.Frames:
    store, request = session.store, session.request
    left = store.save
    if left.day == request.today and not left.match.is_over and session.activity.id == left.id:
        session.notice = "daily_in_play"
        return session.activity.show(session.viewer)
    save = Save.of_the_day(store.settings.level, request.entropy, request.today)
    return set_aside_for(session, save)


def change_level(session: Session, level: str) -> protocol.Frames:
    """A new match under the same rules. Shared deals go on instead, until the person has moved.

    The level that is in play only becomes the setting.
    """
    store, save = session.store, session.store.save
    settings = replace(store.settings, level=read_level({"level": level}))
    if level == save.level and not save.venue:
        store.settings = settings
        return session.activity.show(session.viewer)
    if save.stake == "try" and not save.has_moved:
        # Starting them again would show what other CPUs open with.
        save.cpus = 0 if save.match.round.moves else save.cpus
        save.seats, save.par, save.masters_try = plain_table(len(save.seats), level), None, None
        store.settings = settings
        return session.put_on_table(save)
    fairness.restart(session)
    store.settings = settings
    return _deal(session, settings.rules if save.day or save.venue else save.match.rules)


def start_challenge(session: Session, fragment: str) -> protocol.Frames:
    challenge, entropy = read_link(fragment), session.request.entropy
    assert isinstance(challenge, Challenge)
    match, level, cpu_seed, people = challenge
    seats = plain_table(match.rules.seats, level)
    save = Save(id=match_id(entropy), match=match, seats=seats, cpu_seed=cpu_seed)
    if day := day_of(match, session.request.now):  # A friend's link must not cost that day.
        save = Save.of_the_day(level, entropy, day)
    save.target = people[0].total
    session.store.friends.add(match, people)
    return switch(session, save)


def next_round(session: Session) -> protocol.Frames:
    if not isinstance(playing := session.activity, Playing):
        raise IllegalMove("round_not_over", "the match is not on the table")
    playing.next_round()
    return playing.enter(session.viewer, "dealt", since=0)


def _deal(session: Session, rules: Rules) -> protocol.Frames:
    save = _shuffled(session, rules)
    return set_aside_for(session, save) if session.store.save.venue else session.begin(save)


def _shuffled(session: Session, rules: Rules) -> Save:
    return Save.shuffled(rules, session.store.settings.level, session.request.entropy)
