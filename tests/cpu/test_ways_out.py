"""The one search for a sure way out, and those who ask it."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest

from daifugo import Move, Round, Rules, View, cpu, puzzles, review
from daifugo._engine.legality import legal_moves
from daifugo._engine.resolution import step
from daifugo._tactics import ways_out
from daifugo._tactics.pool import Pool
from daifugo._tactics.search import Search
from daifugo._tactics.ways_out import WaysOut
from daifugo._values.cards import each_card
from daifugo._values.events import as_seen_by
from tests.engine.helpers import random_rules
from tests.reference import DECK

MASTER = cpu.create("master", seed=0)


def position(hand, unseen, counts, table=None):
    played = Counter([*DECK, "JK", "JK"]) - Counter(f"{hand} {unseen}".split())
    facts = {"hand": hand, "counts": counts, "played": list(played.elements()), "table": table}
    return View.from_position(**facts)


def graded(view, move):
    game = view.sample(seed=1)
    game.play(move)
    return next(review.decisions(game)).grade, len(puzzles.missed(game, 0))


LEAD_COMES_BACK = position(
    "D10 DK D2 H2", "D6 H6 D7 H7 S8 S9 H10 S10 DJ SJ DQ HK SK DA", (4, 6, 6, 2)
)
EITHER_ORDER = position(
    "SQ SA", "C4 D4 H4 S4 C5 D5 H5 S5 C6 D6 H6 S8 H9 HQ HK SK C2", (2, 7, 2, 8), "SJ"
)


def test_a_way_out_that_lets_the_lead_go_is_advised_played_and_missed():
    view, sure = LEAD_COMES_BACK, {Move.parse("DK"), Move.parse("H2")}
    advice = review.advise(view)
    assert set(WaysOut(view).moves) == set(puzzles.Puzzle(view).check().right_moves) == sure
    assert (advice.reason, advice.expected, len(advice.line)) == ("sure_way_out", 3, 4)
    assert MASTER.choose(view) is advice.move is advice.line[0]
    assert advice.move in sure
    assert graded(view, "D10") == ("inaccuracy", 1)


def test_a_longer_sure_way_is_no_mistake():
    assert graded(EITHER_ORDER, "SQ") == graded(EITHER_ORDER, "SA") == ("best", 0)


def test_the_cheap_step_stands_when_the_search_runs_out_of_nodes(monkeypatch):
    monkeypatch.setattr(ways_out, "MAX_NODES", 1)
    assert WaysOut(EITHER_ORDER).moves == [Move.parse("SA")]
    assert WaysOut(LEAD_COMES_BACK).moves == []


@pytest.mark.parametrize(
    ("hand", "others"),
    [
        ("H9 S10 CQ D2", "0 1 0"),
        ("H9 S10 CQ D2", "1 1 0"),
        ("C4 H9 SK", "1 1 1"),
        ("C3 D5 H6 S7 C9 D10 HJ SQ CK DA", "0 0 1"),
    ],
)
def test_the_weakest_card_is_not_led_to_last_cards(hand, others):
    view = View.from_text(f"hand {hand}; counts {len(hand.split())} {others}")
    moves = {cpu.create("master", seed).choose(view) for seed in range(5)}
    assert Move.parse(hand.split()[0]) not in {*moves, review.advise(view).move}


def wins_on_all(states, move):
    """The definition: seat 0 makes one move for all the deals that it cannot tell apart."""
    alike = defaultdict(list)
    for before in states:
        for made in [move] if move else legal_moves(before):
            after = before.copy()
            alike[tuple(as_seen_by(event, 0) for event in step(after, made))].append(after)
    for group in alike.values():
        first = group[0]
        if first.finished or 0 in first.sunk:
            is_won = first.finished[:1] == (0,)
        elif first.turn:
            is_won = wins_on_all(group, None)
        else:
            is_won = any(wins_on_all(group, own) for own in legal_moves(first))
        if not is_won:
            return False
    return True


def every_deal(view):
    one, two = view.counts[1:]
    orders = permutations(each_card(view.unseen_bits))
    deals = {(sum(cards[:one]), sum(cards[one : one + two])) for cards in orders}
    return [view.suppose([view.hand_bits, *deal]) for deal in sorted(deals)]


def test_the_search_gives_the_verdicts_of_trying_every_deal_with_choices_too():
    rng, met = Random(1), Counter()
    cards = [card for card in DECK if card[1:] in ("4", "7", "10", "Q", "K", "2")]
    choices = dict.fromkeys(("seven_pass", "ten_discard", "queen_bomber"), True)
    for number in range(300):
        rules = (random_rules(rng, 3) if number % 2 else Rules(seats=3)).replace(**choices)
        drawn = rng.sample(cards, 9)
        view = Round.from_hands([drawn[:3], drawn[3:6], drawn[6:]], rules=rules).view(0)
        ways = WaysOut(view)
        if number % 15 and ways.moves == ways.unbroken:
            continue  # Most are plain.
        truth = {move: wins_on_all(every_deal(view), move) for move in view.legal_moves()}
        search = Search(Pool(view, remembers_gifts=True))
        assert search.verdicts(search.pool.start, truth, 10**6) == truth, view.to_text()
        assert all(truth[move] for move in ways.moves), view.to_text()
        met.update((is_sure, move in ways.unbroken) for move, is_sure in truth.items())
    assert min(met[True, True], met[True, False], met[False, False]) > 2
