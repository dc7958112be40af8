"""The turns of the round on the screen, whatever its activity."""

from __future__ import annotations

from ..core.registry import command
from ..core.session import Session
from . import protocol
from .stage import Stage, own_screen
from .turns import check_turn


@command()
def show(session: Session) -> protocol.Shown:
    """The round as it stands."""
    return session[Stage].place.show()


@command()
def play(session: Session, moves: list[str]) -> protocol.Shown:
    """A move, or all the moves of one choice. Either all are made, or none."""
    return session[Stage].place.play(moves)


@command()
def advance(session: Session, is_watching: bool = False) -> protocol.Shown:
    """The next frame. A person who is out may be watching the rest at the usual pace."""
    return session[Stage].advance(is_watching)


@command()
def explain(session: Session, cards: list[str]) -> protocol.Explanation:
    return {"objection": session[Stage].place.objection(cards)}


@command(own_screen)
def hint(session: Session) -> protocol.Hinted:
    activity = session[Stage].activity
    check_turn(activity.round, activity.owner)
    return {
        "hint": activity.hint(),
        "activity": activity.still().frames[activity.owner]["activity"],
    }


@command()
def log(session: Session, moves: int) -> protocol.Log:
    """The round after `moves` moves: a CPU's next one may be made but not yet shown."""
    return session[Stage].place.log(moves)
