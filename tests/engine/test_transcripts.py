"""One seed gives one default game, for ever.

Shared deals and challenges rest on that, so a new rule must leave these values as they are.
"""

import hashlib
from pathlib import Path
from random import Random

from daifugo import Match, Round, cpu
from tests.engine.helpers import text


def played(match, choose):
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(choose(game.view(game.turn)))
    return match


def test_the_deal_of_a_seed():
    assert text(Round(seed=7).hand(0)) == "C3 C4 H4 D5 H6 C8 C9 H9 S9 H10 CK HK SA"


def test_a_match_of_normal_cpus_is_the_saved_one():
    saved = (Path(__file__).parents[1] / "fixtures" / "match-v1.json").read_bytes()
    match = played(Match(seed=7), cpu.create("normal").choose)
    assert match.to_json() == Match.from_json(saved).to_json()


def test_the_legal_moves_and_events_of_twenty_random_matches():
    rng, transcript = Random(0), hashlib.sha256()

    def choose(view):
        moves = view.legal_moves()
        transcript.update(repr(moves).encode())
        return moves[int(rng.random() * len(moves))]

    for seed in range(20):
        match = played(Match(seed=seed), choose)
        transcript.update(repr([game.events for game in match.rounds]).encode())
    assert transcript.hexdigest()[:16] == "f6cb317be82e1199"
