"""Why one option beats another: the first row of a table of facts that tells them apart.

A row gets the outcomes of `this` option and of `that` one. It returns what must be known to say
it, or None if it is not true. docs/coach.md lists the rows, and tests/support/coach_claims.py
checks each on the real engine.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._engine.legality import answers
from .._values.cards import (
    JOKER_SHIFT,
    JOKERS,
    NATURALS,
    count,
    each_card,
    of_rank,
    suit_letters,
    unpack,
)
from .._values.melds import sets_in
from .._values.moves import LONE_JOKER
from .._values.ranks import weakest_rank
from ._estimates import in_places
from ._grades import ABOUT_EQUAL
from ._outcomes import Outcome

Details = dict[str, Any]
_Row = Callable[[Outcome, Outcome], Details | None]

_WEAK = 2
"""The strength of a 5."""

_ROWS: dict[str, _Row] = {}
"""By wording: a code of REASONS, and after a dot how it comes about, if there are several ways."""


def reason_for(this: Outcome, that: Outcome | None) -> tuple[str, Details]:
    """The code and details of why to prefer `this`. Without a `that`, it is the only move."""
    if that is None:
        return "only_move", {}
    wording, details = next(
        (wording, details)
        for wording, row in _ROWS.items()
        if (details := row(this, that)) is not None
    )
    code, _, how = wording.partition(".")
    details["instead_of"] = [str(move) for move in that.option.moves]
    if how:
        details["how"] = how
    if this.view.choices:
        details["choice"] = this.view.choices[0].kind
    return code, details


def _row(wording: str) -> Callable[[_Row], _Row]:
    return lambda row: _ROWS.setdefault(wording, row)


def _if(is_true: object, **details: object) -> Details | None:
    return details if is_true else None


def _texts(cards: int) -> list[str]:
    return [str(card) for card in unpack(cards)]


def _without(cards: int, others: int) -> int:
    jokers = max(0, (cards >> JOKER_SHIFT) - (others >> JOKER_SHIFT))
    return cards & ~others & NATURALS | jokers << JOKER_SHIFT


def _kept(this: Outcome, that: Outcome) -> int:
    """The cards that only `that` spends."""
    return _without(that.spent, this.spent)


# What is proved.


def _may_be_as_sure(that: Outcome) -> bool:
    """To give a way out as the reason against a person's move would say that it missed one."""
    return that.option.way_out == "undecided"


@_row("goes_out")
def _goes_out(this: Outcome, that: Outcome) -> Details | None:
    return _if(this.goes_out and not _may_be_as_sure(that))


@_row("sure_way_out")
def _sure_way_out(this: Outcome, that: Outcome) -> Details | None:
    first = this.option.first
    return _if(first.is_sure and this.hand and not first.ends_duel and not _may_be_as_sure(that))


@_row("avoids_foul")
def _avoids_foul(this: Outcome, that: Outcome) -> Details | None:
    return _if(that.fouls and not this.fouls)


@_row("wins_ending")
def _wins_ending(this: Outcome, that: Outcome) -> Details | None:
    first = this.option.first
    return _if(first.is_sure and first.ends_duel and not _may_be_as_sure(that))


@_row("avoids_foul.later")
def _avoids_later_foul(this: Outcome, that: Outcome) -> Details | None:
    return _if(that.courts_foul and not this.courts_foul, cards=_texts(that.left))


@_row("about_equal.exactly")
def _exactly_equal(this: Outcome, that: Outcome) -> Details | None:
    are_proved = all(each.option.first.appraisal.is_exact for each in (this, that))
    return _if(are_proved and this.option.expected == that.option.expected)


# What the others can do about it.


@_row("blocks_seat")
def _blocks_seat(this: Outcome, that: Outcome) -> Details | None:
    # A 12ボンバー can empty a hand that could not have played.
    if not this.meld or this.exits or "name" in this.choices:
        return None
    for seat in that.exits:
        size = this.view.counts[seat]
        if not (this.table.waiting and this.can_be_answered(this.table, size)):
            return {"seat": seat, "count": size}
    return None


@_row("revolution_helps")
def _revolution_helps(this: Outcome, that: Outcome) -> Details | None:
    return _if(this.revolts and not that.revolts and this.gain_by_revolution > 0)


@_row("avoids_revolution")
def _avoids_revolution(this: Outcome, that: Outcome) -> Details | None:
    return _if(that.revolts and not this.revolts and that.gain_by_revolution < 0)


def _wins_trick(this: Outcome, that: Outcome) -> bool:
    return this.stands and not that.stands


@_row("takes_lead.clear")
def _clears(this: Outcome, that: Outcome) -> Details | None:
    return _if(_wins_trick(this, that) and (not this.table.waiting or this.table.clearing))


@_row("takes_lead.count")
def _counts_out_card(this: Outcome, that: Outcome) -> Details | None:
    return _counts_out(this, that) if this.move.size == 1 else None


@_row("takes_lead.count_melds")
def _counts_out(this: Outcome, that: Outcome) -> Details | None:
    """No unseen cards would beat it, lock or no lock."""
    if not _wins_trick(this, that):
        return None
    unlocked = this.table.copy()
    unlocked.suit_lock, unlocked.number_lock = 0, False
    return _if(not this.can_be_answered(unlocked, count(this.unseen)))


@_row("takes_lead.lock")
def _locks_out(this: Outcome, that: Outcome) -> Details | None:
    return _if(_wins_trick(this, that) and not this.can_be_answered(this.table, count(this.unseen)))


@_row("takes_lead.size")
def _outnumbers(this: Outcome, that: Outcome) -> Details | None:
    return _if(_wins_trick(this, that))


@_row("guards_seat")
def _guards_seat(this: Outcome, that: Outcome) -> Details | None:
    if (
        not this.meld
        or "name" in this.choices
        or sum(this.exits.values()) >= sum(that.exits.values())
    ):
        return None
    for seat, ways in that.exits.items():
        if this.exits.get(seat, 0) < ways:
            return {"seat": seat, "count": this.view.counts[seat]}
    return None


@_row("leads_next")
def _leads_next(this: Outcome, that: Outcome) -> Details | None:
    """The table's player is out, so that the lead is this seat's if nobody beats it."""
    state = this.view.state
    is_heir = (
        state.place_of(state.owner) is not None
        and state.after(state.owner, state.active)[0] == state.turn
    )
    return _if(this.passes and is_heir)


@_row("locks_suit")
def _locks_suit(this: Outcome, that: Outcome) -> Details | None:
    """Under its lock, the seat holds an answer that no unseen card beats."""
    if not this.new_lock or that.new_lock or not (cards := this.winning_answer):
        return None
    return _if(cards & NATURALS, suits=suit_letters(this.new_lock), cards=_texts(cards))


@_row("about_equal")
def _about_equal(this: Outcome, that: Outcome) -> Details | None:
    gap = this.option.expected - that.option.expected
    return _if(in_places(gap, this.view.rules) <= ABOUT_EQUAL)


# What it keeps.


@_row("saves_trumps")
def _saves_trumps(this: Outcome, that: Outcome) -> Details | None:
    is_dethroned = this.revolts and that.trumps & NATURALS
    return _if(that.trumps and not this.trumps and not is_dethroned, cards=_texts(that.trumps))


@_row("keeps_lead")
def _keeps_lead(this: Outcome, that: Outcome) -> Details | None:
    leads = [meld for meld in sets_in(_kept(this, that), 4) if this.is_sure_lead(meld)]
    if not leads or any(this.is_sure_lead(meld) for meld in sets_in(this.spent, 4)):
        return None
    return {"cards": _texts(min(leads).bits)}


@_row("keeps_sets")
def _keeps_sets(this: Outcome, that: Outcome) -> Details | None:
    is_whole = that.broken & this.left == that.broken
    return _if(that.broken and is_whole and not this.broken, cards=_texts(that.broken))


@_row("avoids_lock")
def _avoids_lock(this: Outcome, that: Outcome) -> Details | None:
    """The other's lock would shut out all of the seat's own answers."""
    if not (that.new_lock and this.meld) or this.new_lock or that.stands:
        return None
    mine = [answers(each.table, each.move, each.left) for each in (this, that)]
    return _if(this.table.table and mine[0] and not mine[1], suits=suit_letters(that.new_lock))


# What it sheds.


@_row("sheds_extra")
def _sheds_extra(this: Outcome, that: Outcome) -> Details | None:
    """7渡し or 10捨て takes cards along."""
    extra = [min(count(e.left), len(e.choices) - e.choices.count("name")) for e in (this, that)]
    return _if(extra[0] > extra[1], count=extra[0])


@_row("sheds_weakest.flipped")
def _sheds_while_flipped(this: Outcome, that: Outcome) -> Details | None:
    return _sheds_weakest(this, that) if this.view.jack_back else None


@_row("sheds_weakest")
def _sheds_weakest(this: Outcome, that: Outcome) -> Details | None:
    weakest = of_rank(this.hand, weakest_rank(this.hand, this.view.revolution)) & NATURALS
    is_true = this.spent & weakest and not that.spent & weakest and not this.trumps
    return _if(is_true, cards=_texts(this.spent & weakest))


@_row("locks_suit.narrows")
def _narrows(this: Outcome, that: Outcome) -> Details | None:
    is_true = this.new_lock and not that.new_lock and that.meld and this.threats < that.threats
    return _if(is_true, suits=suit_letters(this.new_lock))


@_row("fewer_plays")
def _fewer_plays(this: Outcome, that: Outcome) -> Details | None:
    return _if(this.plays < that.plays, count=this.plays, other_count=that.plays)


@_row("bombs_stronger")
def _bombs_stronger(this: Outcome, that: Outcome) -> Details | None:
    """It takes out more of the unseen cards that beat some card left."""
    if not (this.named and this.left):
        return None
    weakest = this.strengths(this.left)[0]
    taken = [sum(s > weakest for s in this.strengths(e.unseen & e.named)) for e in (this, that)]
    return _if(taken[0] > taken[1], count=taken[0])


@_row("keeps_stronger")
def _keeps_stronger(this: Outcome, that: Outcome) -> Details | None:
    """The strongest card that only one of them spends is the other's."""
    kept, spent = _kept(this, that), _kept(that, this)
    if this.revolts or not (kept and spent):
        return None
    if this.strengths(kept)[-1] <= this.strengths(spent)[-1]:
        return None
    top = this.strengths(kept)[-1]
    return {"cards": _texts(sum(card for card in each_card(kept) if this.strengths(card) == [top]))}


@_row("harder_to_beat")
def _harder_to_beat(this: Outcome, that: Outcome) -> Details | None:
    is_alike = this.meld and (this.move.kind, this.move.size) == (that.move.kind, that.move.size)
    return _if(is_alike and this.threats < that.threats)


@_row("sheds_more")
def _sheds_more(this: Outcome, that: Outcome) -> Details | None:
    return _if(count(this.spent) > count(that.spent), count=count(this.spent))


@_row("sheds_foul")
def _sheds_foul(this: Outcome, that: Outcome) -> Details | None:
    """It uses up cards on which going out is a foul."""
    mine, others = (each.foul_cards(each.spent) for each in (this, that))
    return _if(count(mine) > count(others), cards=_texts(_without(mine, others)))


@_row("can_retake")
def _can_retake(this: Outcome, that: Outcome) -> Details | None:
    """It keeps a meld that would win the trick back, and the other does not."""
    cards = 0 if this.exits else this.winning_answer
    return _if(
        cards and that.meld and not that.stands and not that.winning_answer, cards=_texts(cards)
    )


@_row("sheds_loner")
def _sheds_loner(this: Outcome, that: Outcome) -> Details | None:
    is_true = count(this.loners) > count(that.loners) and not this.trumps
    return _if(is_true, cards=_texts(_without(this.loners, that.loners)))


@_row("keeps_power")
def _keeps_power(this: Outcome, that: Outcome) -> Details | None:
    """It keeps cards that set off a rule."""
    effects = this.view.state.effects
    for meld in sorted(sets_in(_kept(this, that) & NATURALS, 4)):
        void = effects[meld].causes_of("revolution") if this.table.is_sealed else []
        rules = [rule for _, rule in effects[meld].fired if rule not in void]
        if effects[LONE_JOKER].counters.get(meld) and this.unseen & JOKERS:
            rules.append(effects[LONE_JOKER].counters[meld])
        if rules:
            return {"cards": _texts(meld.bits), "rule": rules[0]}
    return None


@_row("keeps_power.flip")
def _keeps_for_flip(this: Outcome, that: Outcome) -> Details | None:
    """It keeps a card that is strong in the other order, which may yet come."""
    kept = _kept(this, that) & NATURALS
    weak = sum(card for card in each_card(kept) if this.strengths(card)[0] <= _WEAK)
    return _if(
        weak and not this.revolts and this.flip_to_come, cards=_texts(weak), rule=this.flip_to_come
    )


@_row("keeps_cards.beatable")
def _waits(this: Outcome, that: Outcome) -> Details | None:
    return _if(this.passes and that.threats, cards=_texts(that.spent))


@_row("keeps_cards")
def _keeps_cards(this: Outcome, that: Outcome) -> Details | None:
    return _if(not _kept(that, this) and _kept(this, that), cards=_texts(_kept(this, that)))


@_row("better_chances")
def _better_chances(this: Outcome, that: Outcome) -> Details | None:
    """No fact above tells them apart. Only the estimate does."""
    return {}


WORDINGS = ("only_move", *_ROWS)
REASONS = tuple(dict.fromkeys(wording.partition(".")[0] for wording in WORDINGS))
"""The codes that a reason may be, the most telling first."""
