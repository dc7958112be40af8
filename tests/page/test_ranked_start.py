"""An opening ranking comes through the page's saves, replays and links."""

import json

from daifugo import Match
from daifugo._page.features.friends.links import Played, read_link, write_link
from daifugo._page.table.rules import titles_of
from tests.page.saves import fixture, save_of
from tests.page.tab import Tab
from tests.page.test_links import challenge_by

MATCH = Match.from_json(fixture("match-v2.json"))


def test_a_save_keeps_it_and_the_table_says_what_it_puts_in_force():
    fresh = Match.from_deals(MATCH.deals, rules=MATCH.rules, ranking=MATCH.ranking)
    tab = Tab({"match": save_of(fresh)})
    tab.ask("advance")
    again = Tab(tab.stored)
    assert again.match.round.moves
    assert again.match.ranking == again.save.unplayed().ranking == (2, 0, 3, 1)
    table = again.frame["table"]
    assert (table["rounds"], table["seats"][2]["title"]) == (1, titles_of(4)[0])
    assert {"downfall", "chosen_exchange"} <= set(table["rules"]["in_force"])


def test_such_a_match_is_replayed_but_is_not_plain():
    tab = Tab({"match": save_of(MATCH)})
    assert not tab.save.is_plain
    tab.ask("study", source={})
    step = tab.ask("replay", round=0, step=0, reveal=False)
    assert step["table"]["seats"][2]["title"] == titles_of(4)[0]


def test_links_keep_it():
    stored = json.loads(fixture("links-v3.json"))["replay"]
    for link in (stored, write_link(Played(MATCH, ""))):
        assert read_link(link).match.to_json() == MATCH.to_json()
    assert read_link(write_link(challenge_by(MATCH))).match.ranking == MATCH.ranking
