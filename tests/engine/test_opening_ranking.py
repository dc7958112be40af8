"""A match that is given the standings of a round before its first."""

import copy
import json
from pathlib import Path

import pytest

from daifugo import Match, Rules, review
from tests.engine.helpers import play_out, snapshot

RANKING = (2, 0, 3, 1)
ONE_ROUND = Rules.preset("classic").replace(rounds_per_set=1)


def test_the_first_round_has_the_exchange_and_the_poorest_leads():
    match = Match(seed=1, ranking=list(RANKING))
    view = match.round.view(0)
    assert (match.ranking, view.ranking, view.champion, view.turn) == (RANKING, RANKING, 2, 1)
    assert [(e.seat, e.to, len(e.cards)) for e in match.round.events] == [
        *((1, 2, 2), (2, 1, 2), (3, 0, 1), (0, 3, 1))
    ]
    assert (match.scores, match.deals) == ([0, 0, 0, 0], Match(seed=1).deals)
    assert Match.from_deals(match.deals, ranking=RANKING).to_json() == match.to_json()


def test_the_record_keeps_it_through_later_rounds():
    match = play_out(Match(ONE_ROUND.replace(rounds_per_set=2, sets=2), 1, ranking=RANKING))
    record = json.loads(match.to_json())
    assert (record["version"], record["ranking"]) == (2, [2, 0, 3, 1])
    for twin in (Match.from_json(match.to_json()), copy.copy(match)):
        assert twin.ranking == RANKING
        assert list(map(snapshot, twin.rounds)) == list(map(snapshot, match.rounds))


def test_a_record_without_one_stays_at_version_1():
    record = json.loads(Match(seed=1, ranking=[]).to_json())
    assert (list(record), record["version"]) == (
        ["format", "version", "rules", "deals", "moves"],
        1,
    )


def test_a_record_of_format_2_opens_and_its_rows_and_review_start_at_the_exchange():
    match = Match.from_json((Path(__file__).parents[1] / "fixtures/match-v2.json").read_bytes())
    assert (match.ranking, match.is_over, match.scores) == (RANKING, True, [3, 2, 0, 1])
    assert [(row["seat"], row["kind"]) for row in match.rows()[:3]] == [
        *((2, "give"), (2, "give"), (0, "give"))
    ]
    first = review.review_match(match, seat=0).rounds[0].decisions[0]
    assert (first.index, first.move.kind) == (2, "give")


@pytest.mark.parametrize(
    "ranking",
    [
        *([0, 1, 2], [0, 1, 2, 3, 4], [1, 2, 3, 4], [0, 0, 1, 2], [0, 1, 2, -1], [0, True, 2, 3]),
        *([0, 1.0, 2, 3], [[], 1, 2, 3], {0, 1, 2, 3}, "0123", b"\0\1\2\3", 3, None),
    ],
    ids=repr,
)
def test_a_bad_ranking_is_refused(ranking):
    with pytest.raises(ValueError, match="ranking must list each seat from 0 to 3 once"):
        Match(ranking=ranking)
    with pytest.raises(ValueError, match="ranking must list"):
        Match.from_deals(Match(seed=1).deals, ranking=ranking)
