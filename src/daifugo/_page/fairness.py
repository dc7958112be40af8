"""What it costs to see a match's deals, to take a hint or to give up. Each asks before it falls."""

from __future__ import annotations

from .._game.match import Match
from . import protocol
from .context import Context
from .documents.records import forfeit_of
from .documents.save import Save, day_of, deals_id
from .frames.phrase import say
from .frames.rank import loss_from


def watch(context: Context, match: Match) -> None:
    """Anyone may yet send a challenge on these deals, so all that are unseen hold a try."""
    if context.store.has_seen(match):
        return
    if day := day_of(match, context.request.now):
        cost = say("confirm.spoil.daily", day=day)
    else:
        cost = say(f"confirm.spoil.{'challenge' if context.store.table_for(match) else 'other'}")
    context.request.confirm("spoil", cost)
    context.store.seen.add(deals_id(match))


def take_hint(context: Context) -> None:
    save = context.store.save
    if save.is_plain and save.counted and not save.hinted:
        is_compared = bool(save.day or context.store.table_for(save.match))
        costs = _rank_cost(context, save)
        if costs or is_compared or save.match.round_scores:
            costs = costs or [say("confirm.hint.unrated")]
            context.request.confirm("hint", *costs, *[say("confirm.hint.unplaced")] * is_compared)
        else:
            context.notice = "hint"
        _forfeit(context, save)
    save.hinted = True


def costs_of_restart(context: Context) -> list[protocol.Phrase]:
    save = context.store.save
    if save.venue or not (stake := save.stake):  # A table with rivals waits instead.
        return []
    is_today = stake == "try" and save.day == context.request.today
    return [say(f"confirm.restart.{'daily' if is_today else stake}"), *_rank_cost(context, save)]


def restart(context: Context) -> None:
    """Before a new match takes the place of the one on the table."""
    context.request.confirm("restart", *costs_of_restart(context))
    _forfeit(context, context.store.save)


def give_up(context: Context, save: Save) -> None:
    which = say(
        "confirm.give_up.text", round=len(save.match.rounds), n=save.match.scores[save.owner]
    )
    context.request.confirm("give_up", which, *_rank_cost(context, save))
    _forfeit(context, save)


def _loss(context: Context, save: Save) -> int:
    return loss_from(context.store.records, forfeit_of(save, 0)) if save.is_rank_at_stake else 0


def _rank_cost(context: Context, save: Save) -> list[protocol.Phrase]:
    return [say("rank.forfeit", n=loss)] if (loss := _loss(context, save)) else []


def _forfeit(context: Context, save: Save) -> None:
    if _loss(context, save):
        context.store.records.forfeit(save, context.request.now)
