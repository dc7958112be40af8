"""What a backup's results do to the records, to the rank, and to the matches that are begun."""

from __future__ import annotations

from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from ..match import Matches, Save, carry_on
from ..options import IMPORTING, Backup, Intake
from .rank import rank_at, rating_of
from .records import Records
from .results import Result


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    records, theirs = session[Records], backup[Records]
    rating = rating_of(records)
    replays = {key: kept for key, (_, kept) in theirs.replays().items()}
    lines = _news_of(*records.merge(theirs.results(), replays)) + _catch_up(session)
    after = rating_of(records)
    how = "same" if after == rating else "up" if after > rating else "down"
    return [*lines, say(f"import.rank.{how}", n=abs(after - rating), standing=rank_at(after))]


def _news_of(before: list[Result], after: list[Result]) -> list[Phrase]:
    """How many are new, and which counts where both devices have finished the same deals."""
    known, counted = {each.id for each in before}, {e.deals: e.id for e in before if e.counted}
    new = [result for result in after if result.id not in known]
    now = {result.deals: result.id for result in after if result.counted}
    theirs = {deals for deals, key in counted.items() if now[deals] != key}
    own = {result.deals for result in new if result.deals in counted} - theirs
    twice = [say(f"import.twice.{who}", n=len(n)) for who, n in (("own", own), ("theirs", theirs))]
    return Intake(len(new)).lines("results") + [line for line in twice if line["params"]["n"]]


def _catch_up(session: Session) -> list[Phrase]:
    """A match here may have been played out there. If it went another way, it goes on uncounted."""
    records, finished, voided = session[Records], 0, 0
    for save in session[Matches].unfinished:
        # A second try starts as the first did, but is another match.
        endings = (it for it in records.endings_on(save.match) if save.counted or it.id == save.id)
        if ending := next(filter(save.is_a_start_of, endings), None):
            carry_on(session, save, ending)
            finished += 1
        else:
            voided += void_if_played(session, save)
    counts = {"finished": finished, "second_tries": voided}
    return [say(f"import.{what}", n=n) for what, n in counts.items() if n]


def void_if_played(session: Session, save: Save) -> bool:
    """Returns whether it has just stopped counting. A hinted result does not stop an honest one."""
    if not save.counted or save.match.is_over:
        return False
    first = session[Records].first_on(save.match)
    save.counted = not (first and first.counted and (save.hinted or not first.hinted))
    return not save.counted
