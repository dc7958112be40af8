"""Every finished match is one kind of result, wherever it was played."""

import json
from dataclasses import replace

import pytest

from daifugo import Match, Rules
from daifugo._page.features.puzzles.progress import Progress
from daifugo._page.features.records import Records
from daifugo._page.features.records.records import REPLAYS_KEPT
from daifugo._page.table.cast import rivals_at
from tests.page.saves import NOW, challenge_of, finished, missing_a_way_out, saved, settings_of
from tests.page.tab import Tab

ONE_ROUND = Rules(rounds_per_set=1)
RIVALS = {"levels": {"tanuki": "easy", "rabbit": "easy"}, "rules": {"rounds_per_set": 1}}
KINDS = {
    "start": {},
    "start_daily": {},
    "start_challenge": {"fragment": challenge_of(finished(1, ONE_ROUND), ("", (1,)), level="easy")},
    "start_table": {"table": "alley"},
    "start_own_table": RIVALS,
}


@pytest.mark.parametrize("command", KINDS)
def test_each_kind_is_in_the_history_and_the_head_to_head_but_only_a_plain_one_is_rated(command):
    tab = Tab(settings=settings_of(ONE_ROUND, level="easy"))
    tab.ask(command, **KINDS[command])
    save, tab = tab.finish().save, Tab(tab.stored)
    (result,) = tab.history()
    assert result["total"] == save.match.scores[0]
    assert len(tab.ask("study", source={"id": result["id"]})["rounds"]) == len(save.match.rounds)
    place = save.match.standings.index
    for name, seat in rivals_at(save.seats).items():
        assert tab.record_against(name) == (place(0) < place(seat), place(0) > place(seat))
    is_plain = command not in ("start_table", "start_own_table")
    assert tab.played("easy") == len(tab.ask("records")["rank"]["recent"]) == is_plain


def test_the_latest_thirty_of_any_kind_are_kept_whole():
    records = Records()
    for number in range(REPLAYS_KEPT + 2):
        save = saved(finished(number, ONE_ROUND), name=f"{number}")
        records.add(replace(save, venue=(None, "alley", "own")[number % 3]), NOW + number)
    tab = Tab({"records": json.dumps(records.to_data())})
    assert [each["at"] - NOW for each in tab.history()] == [*range(31, 1, -1)]
    assert sum(tab.record_against("tanuki")) == 32


def test_a_match_away_from_the_plain_table_feeds_the_habits():
    tab = Tab()
    tab.ask("start_own_table", **RIVALS)
    tab.finish()
    while not tab.ask("find_habit")["is_done"]:
        pass
    ((result, kept),) = tab.session[Records].replays().values()
    assert result.accuracy is not None
    assert kept.habits


@pytest.fixture(scope="module")
def miss():
    """A match of two rounds, one move before the end of a first in which a way out was missed."""
    played = missing_a_way_out()
    moves = played.round.moves
    match = Match.from_deals(played.deals * 2, rules=Rules(rounds_per_set=2))
    for move in moves[:-1]:
        match.play(move)
    return match.to_json(), str(moves[-1])


@pytest.mark.parametrize(
    ("venue", "command"), [(None, "start"), (None, "start_daily"), ("alley", "show")]
)
def test_a_way_out_is_noted_after_its_round_whatever_becomes_of_the_match(miss, venue, command):
    save = replace(saved(Match.from_json(miss[0]), "easy"), venue=venue)
    tab = Tab({"match": json.dumps(save.to_data())})
    if tab.frame["options"]:
        tab.ask("play", moves=[miss[1]])
    tab.finish_round()
    assert not tab.session[Progress].missed
    tab.ask(command)
    assert Tab(tab.do_chores().stored).session[Progress].missed


def test_a_result_and_its_stars_are_stored_in_one_reply():
    """The page stores the documents of a reply all or none."""
    for entropy in range(1, 60):
        tab = Tab()
        tab.ask("start_table", table="alley", entropy=f"{entropy:x}")
        if tab.finish().part("outcome")["is_cleared"]:
            break
    assert {"match", "records", "journey"} <= set(tab.written)
