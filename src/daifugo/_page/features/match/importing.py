"""A backup's unfinished matches: each waits here, or carries on the copy that is here."""

from __future__ import annotations

from collections import Counter

from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import Hook
from ...core.session import Session
from ..options import IMPORTING, Backup, Intake
from .matches import MOST_WAITING, Matches
from .save import Save
from .seen import Seen
from .switching import put_on_table

ENDED = Hook[[Session, Save], bool]()
"""Whether a match has been finished on this device."""


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    matches, told = session[Matches], Counter[str]()
    for save in reversed(backup[Matches].waiting):
        own = matches.open_on(save.match)
        if not save.is_under_way or any(ENDED(session, save)):
            continue
        if own and save.is_a_start_of(own):
            continue
        if own and (own.is_a_start_of(save) or (save.has_moved and not own.has_moved)):
            carry_on(session, own, save)
            told["added.progress"] += 1
        elif own:
            told["parted"] += 1
        elif len(matches.waiting) < MOST_WAITING:
            matches.waiting.insert(0, save)
            told["added.matches"] += 1
        else:
            told["left_out.matches"] += 1
    seen = Intake(left_out=session[Seen].take_in(backup[Seen]).left_out)
    return [say(f"import.{what}", n=n) for what, n in told.items()] + seen.lines("seen")


def carry_on(session: Session, own: Save, theirs: Save) -> None:
    """Put their copy in the place of the own. Once it is over, it has no need to wait."""
    matches = session[Matches]
    theirs.hinted |= own.hinted and not theirs.match.is_over
    if own is matches.save:
        put_on_table(session, theirs)
    else:
        at = matches.waiting.index(own)
        matches.waiting[at : at + 1] = [] if theirs.match.is_over else [theirs]
