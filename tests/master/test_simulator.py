"""The compiled simulator against the real engine: same moves, same outcomes, same features."""

import numpy as np
import pytest

from daifugo import Round, Rules, cpu
from daifugo._engine.dealing import generator, hand_sizes, pick
from daifugo._engine.legality import is_foul
from daifugo._rules import PRESETS
from daifugo._tactics.finishing import finishing_moves
from daifugo._tactics.outlook import safe_moves
from daifugo._values.cards import JOKER_SHIFT, count
from daifugo.cpu._master.features import describe_position, describe_scene
from daifugo.cpu._master.perception import Perception
from daifugo.cpu._master.scene import BASE_RULES

pytest.importorskip("numba", reason="numba has no wheel for Intel Macs")

from training import legality, observation, opening, opponent, simulator
from training.compiler import entry_point
from training.network import GRADIENT
from training.rulebook import encoded, rulebooks
from training.selfplay import BLANK, GAME, TRIAL, new_workspace
from training.tables import random_rules

DEAL, OPEN, LIST, DROP_FOULS, FINISH, WEAKEST, DESCRIBE, PLAY = range(8)


@entry_point
def simulate(space, books, job, number, seat):
    """One function for every job, since each would compile all that it calls again."""
    game, book, table = space.games[GAME], books[0], space.table[0]
    if job == DEAL:
        np.random.seed(number)
        space.games[GAME] = space.games[BLANK]
        opening.deal(game, book, number % 3 > 0)
    elif job == OPEN:
        opening.open_round(game, book)
        observation.begin_memory(table.memory, game, book)
    elif job == LIST:
        legality.list_moves(game, book, table.moves)
    elif job == DROP_FOULS:
        opponent.drop_fouls(game, book, table.moves)
    elif job == FINISH:
        return opponent.finishing_move(game, book, table.moves)
    elif job == WEAKEST:
        return opponent.weakest_move(game, book, table.moves)
    elif job == DESCRIBE:
        rows, scene = space.traces[0].rows, observation.scene_of(game, book, table.memory, seat)
        space.games[TRIAL], rows[0] = game, 0
        position = observation.position_of(space.games[TRIAL], book, table.memory, number)
        describe_scene(rows, scene)
        describe_position(rows, scene, position)
    else:
        observation.remember(table.memory, game, number)
        simulator.step(game, book, number)
    return 0


SPACE = new_workspace(GRADIENT)


class Twins:
    """One round, in the simulator and in the engine."""

    def __init__(self, rules, seed):
        self.books, self.state = rulebooks([rules]), SPACE.games[GAME]
        self.run(DEAL, seed)
        hands = tuple(self.state.hands[: rules.seats].tolist())
        ranking = self.state.ranking[: rules.seats].tolist() if seed % 3 else ()
        self.run(OPEN)
        self.game = Round.from_deal(rules, hands, ranking)

    def run(self, job, number=0, seat=0):
        return simulate(SPACE, self.books, job, number, seat)

    def moves(self, job):
        self.run(job)
        return sorted(listed(SPACE.table.moves[0]))

    def play(self, move):
        self.run(PLAY, encoded(move))
        return self.game.play(move)

    def assert_same_features(self, seat, move):
        perception, rows = Perception(self.game.view(seat)), []
        describe_scene(rows, perception.scene)
        describe_position(rows, perception.scene, perception.position(move))
        self.run(DESCRIBE, encoded(move) if move else opponent.NO_MOVE, seat)
        assert listed(SPACE.traces[0].rows) == rows, (self.game, move)


def listed(cells):
    return cells[1 : cells[0] + 1].tolist()


def test_the_simulator_follows_the_engine_move_for_move():
    seen = set()
    for seed in range(100):
        rng = generator("twin", seed)
        rules = random_rules(rng) if seed % 8 else pick(list(PRESETS.values()), rng)
        twins = Twins(rules, seed)
        game = twins.game
        seen |= {event.rule or event.kind for event in game.events}
        for seat in range(rules.seats):
            twins.assert_same_features(seat, None)
        while not game.is_over:
            view, moves = game.view(game.turn), game.legal_moves()
            assert twins.state.turn == game.turn
            assert twins.moves(LIST) == sorted(map(encoded, moves))
            # Large melds set off the rare rules.
            move = max(moves, key=lambda m: m.size) if rng.random() < 0.3 else pick(moves, rng)
            finishing = finishing_moves(view)
            if view.hand and not all(is_foul(game.state, each) for each in moves):
                assert twins.moves(DROP_FOULS) == sorted(map(encoded, safe_moves(view)))
                assert twins.run(FINISH) in (list(map(encoded, finishing)) or [opponent.NO_MOVE])
                if move not in finishing and not is_foul(game.state, move):
                    twins.assert_same_features(game.turn, move)
            seen |= {event.rule or event.kind for event in twins.play(move)}
        assert twins.state.active == 0
        assert np.argsort(twins.state.places[: rules.seats]).tolist() == game.standings
    assert seen >= {
        *("eight_cut", "revolution", "suit_lock", "jack_back", "skip", "reverse", "spade_three"),
        *("downfall", "foul", "uprising", "number_lock", "partial_lock", "four_stop", "sandstorm"),
        *("seven_pass", "ten_discard", "queen_bomber", "top_clears", "ambulance", "long_neck"),
    }


def test_the_simulator_follows_an_upheaval():
    rules = Rules(seats=6, upheaval=True)
    twins = Twins(rules, 1)
    for seed in range(1, 3000, 3):
        twins.run(DEAL, seed)
        hands, ranking = twins.state.hands.tolist(), twins.state.ranking.tolist()
        twins.game = Round.from_deal(rules, tuple(hands), ranking)
        if any(event.kind == "upheaval" for event in twins.game.events):
            twins.run(OPEN)
            assert twins.state.hands.tolist() == twins.game.state.hands
            twins.assert_same_features(ranking[0], None)
            return
    pytest.fail("no deal set off 天変地異")


def test_the_sparring_partner_is_normal_under_the_base_rules():
    normal = cpu.create("normal")
    for seed in range(40):
        rng = generator("normal", seed)
        rules = Rules(**{name: rng.random() < 0.5 for name in BASE_RULES}, seats=3 + seed % 4)
        twins = Twins(rules, seed)
        while not twins.game.is_over:
            view = twins.game.view(twins.game.turn)
            twins.run(LIST)
            if not finishing_moves(view):
                assert twins.run(WEAKEST) == encoded(normal.choose(view))
            twins.play(pick(view.legal_moves(), rng))


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=5, jokers=1, blind_cards=True)])
def test_the_simulator_deals_evenly(rules):
    twins, sizes, first_cards = Twins(rules, 0), [], []
    for seed in range(2000):
        twins.run(DEAL, seed)
        hands = twins.state.hands[: rules.seats].tolist()
        assert sorted(map(count, hands)) == hand_sizes(rules)
        assert count(sum(hands)) == sum(hand_sizes(rules))
        assert sum(hands) >> JOKER_SHIFT == rules.jokers
        sizes.append(list(map(count, hands)))
        first_cards.append([hand & 1 for hand in hands])
    assert np.ptp(np.mean(sizes, axis=0)) < 0.08
    assert np.ptp(np.mean(first_cards, axis=0)) < 0.06
