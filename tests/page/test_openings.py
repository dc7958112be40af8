"""The first rounds that a newcomer is shown before Python starts."""

import json
from itertools import islice

from daifugo._page.bridge import handle
from daifugo._page.core.session import Session
from daifugo._page.features.match.openings import opening_seeds


def resume(opening, entropy, stored=None):
    args = {"stored": stored or {}, "opening": opening}
    request = {"command": "resume", "args": args, "now": 0, "entropy": entropy}
    return json.loads(handle(json.dumps(request | {"settings": None, "answers": {}}), Session()))


def test_each_is_the_players_turn_with_a_card_to_play():
    frames = [resume(seed, "0")["result"]["frame"] for seed in islice(opening_seeds(), 48)]
    assert all(each["phase"] == "your-turn" and each["options"]["moves"] for each in frames)
    assert len({each["moment"] for each in frames}) == 48


def test_only_the_first_round_is_shared_and_never_in_place_of_a_stored_match():
    seed, other_seed = islice(opening_seeds(), 2)
    one, other = resume(seed, "1"), resume(seed, "2")
    assert one["result"]["frame"]["moment"] == other["result"]["frame"]["moment"]
    saves = [json.loads(each["store"]["match"]) for each in (one, other)]
    deals = zip(*(save["match"]["deals"] for save in saves), strict=True)
    assert [mine == theirs for mine, theirs in deals] == [True, False, False, False, False]
    assert saves[0]["id"] != saves[1]["id"]
    again = resume(other_seed, "3", stored=one["store"])
    assert again["result"]["frame"]["moment"] == one["result"]["frame"]["moment"]
