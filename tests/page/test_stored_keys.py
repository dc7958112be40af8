"""Players' storage holds these keys, so the same match must give them for ever."""

import pytest

from daifugo import Match, Rules
from daifugo._page.features.friends.entries import _key
from daifugo._page.features.match.save import deals_id


@pytest.mark.parametrize(
    ("rules", "seen", "table"),
    [
        (Rules(), "8c6de1798f84", "437db4337276"),
        (Rules.preset("party"), "8c6de1798f84", "280ceed607ca"),
        (Rules.preset("federation"), "3469439f01be", "53e42a2dccf6"),
        (Rules(seats=5, coup=True, foul_on_top=False), "d26a84cd9dca", "15180768967e"),
    ],
    ids=["standard", "party", "federation", "five seats"],
)
def test_the_keys_of_seen_deals_and_of_friends_tables_never_change(rules, seen, table):
    match = Match(rules, seed=1)
    assert (deals_id(match), _key(match)) == (seen, table)
