"""A view tells what its seat may know, and nothing else."""

import gc
import pickle
from random import Random
from types import FunctionType, ModuleType

from daifugo import Card, Match, Round, Rules, View, cpu
from daifugo._engine.state import State
from tests.engine.helpers import (
    EVERYTHING,
    at_each_turn_of_match,
    play,
    start,
    text,
    with_hidden_cards_reshuffled,
)


def reachable(root):
    """Every object that `root` holds, at any depth. Classes and code belong to no game."""
    found, queue = {}, [root]
    while queue:
        item = queue.pop()
        if id(item) not in found and not isinstance(item, type | ModuleType | FunctionType):
            found[id(item)] = item
            queue += gc.get_referents(item)
    return list(found.values())


def test_a_view_describes_the_table():
    game = start("H4 C3", "H7 D3 D4", "S9 HK JK", "S10", champion=2)
    play(game, "H4", "H7", "pass")
    view = game.view(2)
    assert (view.seat, view.turn, view.champion, view.rules) == (2, 3, 2, Rules())
    assert (text(view.hand), text(view.unseen)) == ("S9 HK JK", "C3 D3 D4 S10")
    assert (view.counts, len(view.played)) == ((1, 2, 3, 1), 47)
    assert (str(view.table), view.table_seat, view.passed, view.locked_suits) == (
        "H7",
        1,
        (2,),
        "H",
    )
    assert [event.kind for event in view.history] == ["play", "play", "suit_lock", "pass"]
    assert (view.legal_moves(), game.view(3).legal_moves()) == ([], game.legal_moves())


def test_a_view_is_a_snapshot():
    game = Round(seed=1)
    view = game.view(game.turn)
    before = pickle.dumps(view)
    game.play(game.legal_moves()[0])
    assert pickle.dumps(view) == before


def test_no_path_leads_from_a_view_to_a_hidden_card_or_the_seed():
    seed, thinker = 987654321987654321, cpu.create("hard")
    match = Match(EVERYTHING.replace(rounds_per_set=2), seed)
    for game in at_each_turn_of_match(match, Random(1)):
        # What one CPU works out about its hand must not be left where another can read it.
        thinker.choose(game.view(game.turn))
        view = game.view((game.turn + 1) % 4)
        told = {card for event in view.history for card in event.cards}
        hidden = set(view.unseen) - told - {*view.hand, *view.played}
        secrets = {hand for hand in game.state.hands if hand > 1 << 24} - {view.hand_bits}
        held = reachable(view)
        assert not hidden & {item for item in held if isinstance(item, Card)}
        assert not {seed, *secrets} & {item for item in held if isinstance(item, int)}
        assert not any(isinstance(item, Round | Match | Random) for item in held)
        assert [item for item in held if isinstance(item, State)] == [view.state]


def test_a_view_is_the_same_byte_for_byte_wherever_the_hidden_cards_lie():
    rng = Random(2)
    for game in at_each_turn_of_match(Match(EVERYTHING.replace(rounds_per_set=3), 2), rng):
        seat = rng.randrange(4)
        other = with_hidden_cards_reshuffled(game, seat, rng)
        assert pickle.dumps(other.view(seat)) == pickle.dumps(game.view(seat))


def test_a_view_in_a_match_tells_the_round_and_the_scores_before_it():
    match, player = Match(Rules(rounds_per_set=2), seed=3), cpu.create("normal")
    while not match.round.is_over:
        match.play(player.choose(match.round.view(match.round.turn)))
    first, second = match.round, match.next_round()
    assert (first.view(1).round_number, first.view(1).scores) == (1, (0, 0, 0, 0))
    view, reread = second.view(1), Match.from_json(match.to_json()).round
    for game in (second, second.copy(), second.rewound(), reread, view.sample(seed=1)):
        assert (game.view(1).round_number, game.view(1).scores) == (2, tuple(match.scores))
    typed = View.from_text(view.to_text())
    assert (typed, typed.round_number, typed.scores) == (view, None, None)
