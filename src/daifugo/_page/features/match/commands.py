"""Opening, starting, leaving and dealing the match."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ...._game.record import read_rules
from ...._rules import Rules
from ...._values.errors import IllegalMove
from ...core.fields import read_level
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...core.settings import Settings
from ...table.cast import rivals_at
from ...table.pictures import pictures_from_deal
from ...table.protocol import Shown
from ...table.seats import plain_table
from ...table.stage import REOPENING, Bookmark, Stage, own_screen, own_table
from ..menu import MENU, Item
from .hooks import OPENED
from .matches import Matches
from .openings import with_opening
from .playing import Playing
from .save import Save
from .sheet import occasion_of
from .switching import begin, put_on_table, set_aside_for, switch


@MENU.listen
def _items(session: Session) -> list[Item]:
    """The day's match has its own."""
    waiting = [save for save in session[Matches].waiting if save.day != session.request.today]
    return [*(_waiting(session, save) for save in reversed(waiting)), Item(70, "new_match")]


@command()
def resume(session: Session, stored: dict[str, str | None], opening: int | None = None) -> Shown:
    """Go on from the stored documents, or deal a first match, with any `opening` on screen."""
    session.load(stored)
    matches, words = session[Matches], session[Bookmark].words
    OPENED(session, not matches.has_match)
    if not matches.has_match:
        settings, entropy = session.settings, session.request.entropy
        save = Save.shuffled(settings.rules, settings.level, entropy)
        return begin(session, save if opening is None else with_opening(save, opening))
    shown = put_on_table(session, matches.save)
    with suppress(ValueError):  # The bookmark is of something that is gone.
        for activity in filter(None, REOPENING(session, words) if words else ()):
            return session[Stage].enter(activity, activity.entrance("still"))
    return shown


@command(own_table)
def start(
    session: Session, rules: dict[str, object] | None = None, are_usual: bool = False
) -> Shown:
    """Under the person's usual rules, or under these, which may become the usual ones."""
    settings = session.settings
    chosen = settings.rules if rules is None else read_rules(rules)
    return _deal(session, chosen, replace(settings, rules=chosen) if are_usual else settings)


@command(own_table)
def change_level(session: Session, level: str) -> Shown:
    """A new match under the same rules. The day's deals go on instead, until the person has moved.

    The level that is in play only becomes the setting.
    """
    save = session[Matches].save
    settings = replace(session.settings, level=read_level({"level": level}))
    if level == save.level and not save.venue:
        session.settings = settings
        return session[Stage].show()
    if save.is_under_way and save.target is not None:
        session.request.confirm("keeps_level")
    elif save.is_under_way and not save.has_moved:
        # Starting them again would show what other CPUs open with.
        save.cpus = 0 if save.match.round.moves else save.cpus
        save.seats, session.settings = plain_table(len(save.seats), level), settings
        return put_on_table(session, save)
    return _deal(session, settings.rules if save.day or save.venue else save.match.rules, settings)


@command(own_table)
def next_round(session: Session) -> Shown:
    if not isinstance(playing := session[Stage].activity, Playing):
        raise IllegalMove("round_not_over", "the match is not on the table")
    return session[Stage].enter(playing, playing.deal())


@command(own_screen)
def leave(session: Session) -> Shown:
    """Back to the visit, or to the match. One yet to be joined is shown again from its deal."""
    if visit := session[Stage].visit:
        session[Stage].step_back()
        return visit.show()
    save = session[Matches].save
    if not save.is_new:
        return put_on_table(session, save)
    playing = Playing(session, save)
    first, *later = pictures_from_deal(playing.round, playing.viewpoint(save.owner))
    deal = playing.beat({save.owner: first}, "dealt", is_opening=True)
    moves = (playing.beat({save.owner: picture}, "played") for picture in later)
    return session[Stage].enter(playing, deal, *moves)


@command(own_table)
def take_up(session: Session, match_id: str) -> Shown:
    return switch(session, session[Matches].waiting_as(match_id) or session[Matches].save)


@command()
def give_up(session: Session, match_id: str) -> None:
    if save := session[Matches].waiting_as(match_id):
        stage = {"round": len(save.match.rounds), "n": save.match.scores[save.owner]}
        seen = [say("confirm.give_up.shared")] * (save.is_shared and save.counted)
        session.request.confirm("give_up", say("confirm.give_up.text", **stage), *seen)
        session[Matches].waiting.remove(save)


def costs_of_restart(session: Session) -> list[Phrase]:
    save = session[Matches].save
    return [say("confirm.restart.text")] * (save.is_under_way and not _would_wait(save))


def _would_wait(save: Save) -> bool:
    """A new match takes the place of an ordinary one. Any other could not be had again."""
    return bool(save.venue) or (save.is_shared and save.counted)


def _deal(session: Session, rules: Rules, settings: Settings) -> Shown:
    left = session[Matches].save
    if costs_of_restart(session):
        session.request.confirm("restart")
    save = Save.shuffled(rules, settings.level, session.request.entropy)
    shown = set_aside_for(session, save) if _would_wait(left) else begin(session, save)
    session.settings = settings
    return shown


def _waiting(session: Session, save: Save) -> Item:
    match = save.match
    kind, *_ = occasion_of(session, save) or [say("menu.resume.usual", level=save.level)]
    stage = [say("table.round", round=len(match.rounds))]
    if not save.has_moved:
        stage = [say("menu.resume.untouched")]
    elif match.rounds[0].is_over:
        stage.append(say("table.points", n=match.scores[save.owner]))
    rivals = [say(f"character.{name}") for name in rivals_at(save.seats)]
    return Item(20, "resume", [kind, *stage, *rivals], match_id=save.id)
