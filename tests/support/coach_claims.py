"""What each of the coach's reasons claims, as a check on the real engine.

A check is named for its wording. It gets trials of both options, the better first, and the details.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from daifugo import Card, Move, Round, review
from daifugo._values.moves import PASS
from tests.reference import JOKER, RANKS
from tests.support.coach_trials import Trial, cards_of, holding, is_foul, on_lead, wins_duel

Details = Mapping[str, Any]
Check = Callable[[Trial, Trial, Details], object]
CHECKS: dict[str, Check] = {}

_ABOUT_EQUAL = 0.02


def check(function: Check) -> Check:
    CHECKS[function.__name__] = function
    return function


def _is_kept(this: Trial, that: Trial, said: Details) -> bool:
    """Whether the cards named stay in hand, and the other option would spend them."""
    cards = cards_of(said["cards"])
    return bool(cards) and cards <= this.left and cards <= that.spent - this.spent


def _loss(trial: Trial) -> float:
    """In places, as a review would find it."""
    game, rules = Round.from_state(trial.game.state, trial.game.events), trial.game.rules
    for move in trial.moves:
        game.play(move)
    step = (rules.points[0] - rules.points[-1]) / (rules.seats - 1)
    return next(review.decisions(game, trial.seat)).loss / step


def _takes_lead(this: Trial) -> bool:
    game = this.later.copy()
    while game.state.table and game.legal_moves() == [PASS]:
        game.play(PASS)
    return this.is_meld and (game.is_over or (game.state.table is None and game.turn == this.seat))


def _could_be_beaten(that: Trial) -> bool:
    """By the unseen cards, or with one that it gives away."""
    cards = that.unseen + that.left if "give" in that.asked else that.unseen
    return not (that.is_meld and that.left) or bool(that.answers(cards)) or "name" in that.asked


def _wins_back(this: Trial, said: Details) -> bool:
    cards = cards_of(said["cards"])
    game = holding(this.later, cards + cards_of([JOKER]))
    melds = [meld for meld in game.legal_moves() if cards_of(meld.cards) == cards]
    return cards <= this.left and any(not Trial(game, [m]).answers(this.unseen) for m in melds)


def _gain(trial: Trial) -> int:
    naturals = [card for card in trial.left if card != JOKER]
    return sum(len(RANKS) - 1 - 2 * trial.strength(card) for card in naturals)


def _revolts(trial: Trial) -> bool:
    return bool(trial.kinds & {"revolution", "counter_revolution"})


def _locks(trial: Trial, said: Details) -> bool:
    return "suit_lock" in trial.kinds and trial.later.view(0).locked_suits == said["suits"]


def _sets_off(this: Trial, cards: list[str], rule: str) -> bool:
    """Whether leading these cards does something else without the rule."""

    def events(game: Round) -> object:
        game.state.is_sealed = state.is_sealed
        return game.play(" ".join(cards)), game.state.choices

    state = on_lead(this.game, this.seat).state
    hands = [
        [*cards, JOKER] if seat == 0 else [f"{'CDHS'[seat % 4]}{'KA'[seat // 4]}"]
        for seat in state.seats
    ]
    rules = this.game.rules.replace(jokers=2)
    return events(Round.from_hands(hands, rules=rules)) != events(
        Round.from_hands(hands, rules=rules.replace(**{rule: False}))
    )


@check
def avoids_foul(this: Trial, that: Trial, said: Details) -> object:
    return "foul" in that.kinds - this.kinds


@check
def avoids_foul_later(this: Trial, that: Trial, said: Details) -> object:
    return that.only_fouls_left() and not this.only_fouls_left()


@check
def wins_ending(this: Trial, that: Trial, said: Details) -> object:
    return wins_duel(this.game, this.moves)


@check
def about_equal(this: Trial, that: Trial, said: Details) -> object:
    return _loss(that) <= _ABOUT_EQUAL + 1e-9


@check
def about_equal_exactly(this: Trial, that: Trial, said: Details) -> object:
    if this.game.state.active.bit_count() == 2:
        return wins_duel(this.game, this.moves) == wins_duel(that.game, that.moves)
    places = {trial.later.state.place_of(trial.seat) for trial in (this, that)}
    return len(places) == 1


@check
def blocks_seat(this: Trial, that: Trial, said: Details) -> object:
    seat = said["seat"]
    is_stuck = all(turn.legal_moves() == [PASS] for turn in this.turns() if turn.turn == seat)
    return is_stuck and this.view.counts[seat] == said["count"] and that.ways_out_for(seat)


@check
def guards_seat(this: Trial, that: Trial, said: Details) -> object:
    seat = said["seat"]
    is_safer = this.ways_out_for(seat) < that.ways_out_for(seat)
    return is_safer and this.view.counts[seat] == said["count"]


@check
def revolution_helps(this: Trial, that: Trial, said: Details) -> object:
    return _revolts(this) and not _revolts(that) and _gain(this) > 0


@check
def avoids_revolution(this: Trial, that: Trial, said: Details) -> object:
    return _revolts(that) and not _revolts(this) and _gain(that) < 0


@check
def takes_lead_clear(this: Trial, that: Trial, said: Details) -> object:
    is_cleared = not this.later.state.table or this.later.state.clearing or this.later.is_over
    return _takes_lead(this) and is_cleared and _could_be_beaten(that)


@check
def takes_lead_count(this: Trial, that: Trial, said: Details) -> object:
    return this.spent.total() == 1 and takes_lead_count_melds(this, that, said)


@check
def takes_lead_count_melds(this: Trial, that: Trial, said: Details) -> object:
    this.later.state.suit_lock, this.later.state.number_lock = 0, False
    return _takes_lead(this) and not this.answers(this.unseen) and _could_be_beaten(that)


@check
def takes_lead_lock(this: Trial, that: Trial, said: Details) -> object:
    is_locked = this.later.state.suit_lock or this.later.state.number_lock
    is_safe = _takes_lead(this) and not this.answers(this.unseen)
    return is_safe and is_locked and _could_be_beaten(that)


@check
def takes_lead_size(this: Trial, that: Trial, said: Details) -> object:
    fewest = min((meld.size for meld in this.answers(this.unseen)), default=this.moves[0].size)
    are_short = all(this.view.counts[turn.turn] < fewest for turn in this.turns())
    return _takes_lead(this) and are_short and _could_be_beaten(that)


@check
def leads_next(this: Trial, that: Trial, said: Details) -> object:
    game = this.later
    while game.state.table:
        game.play(PASS)
    return this.moves[0] is PASS and game.turn == this.seat


@check
def locks_suit(this: Trial, that: Trial, said: Details) -> object:
    return _locks(this, said) and "suit_lock" not in that.kinds and _wins_back(this, said)


@check
def locks_suit_narrows(this: Trial, that: Trial, said: Details) -> object:
    return _locks(this, said) and "suit_lock" not in that.kinds and this.threats() < that.threats()


@check
def avoids_lock(this: Trial, that: Trial, said: Details) -> object:
    return _locks(that, said) and not that.answers(that.left) and this.answers(this.left)


@check
def saves_trumps(this: Trial, that: Trial, said: Details) -> object:
    are_still_trumps = not _revolts(this) or set(said["cards"]) == {JOKER}
    is_saved = not this.trumps() and that.trumps() == cards_of(said["cards"]) and that.trumps()
    return is_saved and are_still_trumps


@check
def keeps_lead(this: Trial, that: Trial, said: Details) -> object:
    lead = holding(on_lead(this.later, this.seat), cards_of([*said["cards"], JOKER]))
    is_sure = not Trial(lead, [Move.parse(" ".join(said["cards"]))]).answers(this.unseen)
    return is_sure and _is_kept(this, that, said)


@check
def keeps_sets(this: Trial, that: Trial, said: Details) -> object:
    cards = set(said["cards"])
    is_broken = cards & that.spent.keys() and cards & that.left.keys()
    return cards in this.groups(this.left) and is_broken


@check
def keeps_stronger(this: Trial, that: Trial, said: Details) -> object:
    weakest = min(map(this.strength, said["cards"]))
    is_stronger = all(weakest > this.strength(card) for card in this.spent - that.spent)
    return is_stronger and not _revolts(this) and _is_kept(this, that, said)


@check
def keeps_power(this: Trial, that: Trial, said: Details) -> object:
    if said["rule"] == "spade_three":
        has_power = said["cards"] == ["S3"] and this.game.rules.spade_three and this.unseen[JOKER]
    else:
        has_power = _sets_off(this, said["cards"], said["rule"])
    return has_power and _is_kept(this, that, said)


@check
def keeps_power_flip(this: Trial, that: Trial, said: Details) -> object:
    if said["rule"] == "revolution":
        hands = [list(cards.elements()) for cards in (this.unseen, this.left)]
        has_four = any(
            sum(c in (JOKER, c[0] + rank) for c in h) > 3 for h in hands for rank in RANKS
        )
        can_flip = has_four and not (this.view.revolution or this.view.omen)
    else:
        rank = {"jack_back": "J", "two_back": "2"}[said["rule"]]
        can_flip = any(card[1:] == rank for card in this.unseen + this.left)
    are_weak = all(this.strength(card) <= RANKS.index("5") for card in said["cards"])
    return (
        getattr(this.game.rules, said["rule"])
        and can_flip
        and are_weak
        and not _revolts(this)
        and _is_kept(this, that, said)
    )


@check
def keeps_cards(this: Trial, that: Trial, said: Details) -> object:
    return _is_kept(this, that, said) and this.spent < that.spent


@check
def keeps_cards_beatable(this: Trial, that: Trial, said: Details) -> object:
    return _is_kept(this, that, said) and this.moves[0] is PASS and _could_be_beaten(that)


@check
def sheds_extra(this: Trial, that: Trial, said: Details) -> object:
    extra = [
        min(t.left.total(), t.asked.count("give") + t.asked.count("discard")) for t in (this, that)
    ]
    return said["count"] == extra[0] > extra[1]


@check
def sheds_weakest(this: Trial, that: Trial, said: Details) -> object:
    weakest = {c for c in this.hand if this.strength(c) == min(map(this.strength, this.hand))}
    shed = weakest & this.spent.keys()
    return shed and shed == set(said["cards"]) and not weakest & that.spent.keys()


@check
def sheds_weakest_flipped(this: Trial, that: Trial, said: Details) -> object:
    return this.view.jack_back and sheds_weakest(this, that, said)


@check
def sheds_loner(this: Trial, that: Trial, said: Details) -> object:
    cards = cards_of(said["cards"])
    is_alone = not any(group & cards.keys() for group in this.groups(this.hand))
    return cards and is_alone and cards <= this.spent - that.spent


@check
def sheds_more(this: Trial, that: Trial, said: Details) -> object:
    return said["count"] == this.spent.total() > that.spent.total()


@check
def fewer_plays(this: Trial, that: Trial, said: Details) -> object:
    return said["count"] == this.plays() < that.plays() == said["other_count"]


@check
def bombs_stronger(this: Trial, that: Trial, said: Details) -> object:
    weakest = min(map(this.strength, this.left))
    stronger = [card for card in this.unseen if this.strength(card) > weakest]
    taken = [sum(Card(card).rank in trial.named for card in stronger) for trial in (this, that)]
    return said["count"] == taken[0] > taken[1]


@check
def harder_to_beat(this: Trial, that: Trial, said: Details) -> object:
    return this.is_meld and that.is_meld and this.threats() < that.threats()


@check
def sheds_foul(this: Trial, that: Trial, said: Details) -> object:
    cards, lead = cards_of(said["cards"]), on_lead(this.later, this.seat)
    are_fouls = all(is_foul(lead, Move.parse(card)) for card in cards)
    return cards and are_fouls and cards <= this.spent - that.spent


@check
def can_retake(this: Trial, that: Trial, said: Details) -> object:
    return _wins_back(this, said)


@check
def better_chances(this: Trial, that: Trial, said: Details) -> object:
    return _loss(that) > 0
