"""An import only adds."""

import json
import random
from dataclasses import replace

import pytest

from daifugo import Rules
from daifugo._page.features.friends.entries import Entry, Friends, ranked
from daifugo._page.features.journey.progress import Journey
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.features.match.matches import MOST_WAITING, Matches
from daifugo._page.features.match.save import Save, deals_id
from daifugo._page.features.match.seen import Seen
from daifugo._page.features.puzzles.progress import Progress
from daifugo._page.features.records.rank import rating_of
from daifugo._page.features.records.records import Records
from daifugo._page.table.cast import RIVALS
from tests.page.saves import DAY, NOW, dealt, finished, fixture, save_of, saved, settings_of
from tests.page.tab import Tab
from tests.support.records import version_1_records

ONE_ROUND = Rules(rounds_per_set=1)
MATCHES = [finished(seed, ONE_ROUND) for seed in range(40)]


def device(rng):
    """Each part is empty, partly full or at its cap, and overlaps with other devices'."""

    def some(pool, cap):
        return rng.sample(list(pool), rng.choice([0, 1, cap // 2, cap]))

    sets = [{"name": f"{n}", "rules": {"jokers": rng.randrange(2)}} for n in some(range(30), 20)]
    tab = Tab(settings=settings_of(name=rng.choice(["", "あ", "い"]), rule_sets=sets))
    session = tab.session
    for n in some(range(40), 24):
        save = replace(saved(MATCHES[n], name=f"{n}:{rng.randrange(2)}"), hinted=rng.random() < 0.3)
        session[Records].add(save, NOW + rng.randrange(-9, 3) * DAY)
    session[Seen].take_in(Seen(map(str, some(range(3000), 2000))))
    marks, missed = ({str(n): rng.randrange(3) for n in some(range(50), 30)} for _ in range(2))
    session[Progress].merge(Progress(marks, missed, {str(n): 1 for n in some(range(150), 100)}))
    for key in some(range(130), 100):
        people = [Entry(n, rng.choice("あい"), "normal", n % 9) for n in some(range(30), 20)]
        session[Friends].tables[str(key)] = ranked(people or [Entry(0, "", "easy", 1)])
    for n in some(range(15), MOST_WAITING):
        save = replace(Save.shuffled(ONE_ROUND, "normal", f"f{n}"), day="2027-01-01")
        for _ in range(rng.randrange(3)):
            save.match.play(save.match.round.legal_moves()[0])
        session[Matches].waiting.append(save)
    stars = {f"{table}:{n}": f"match{rng.randrange(999):03}" for table in TABLES for n in range(3)}
    bouts = {f"{n:08}": {"mouse": n % 3 == 0} for n in some(range(1500), 1000)}
    met = dict.fromkeys(some(RIVALS, 6), True)
    session[Journey].take_in(Journey(dict(some(stars.items(), 30)), met, bouts))
    for n in some(range(15), 6):
        session[Records].add(replace(saved(MATCHES[n], name=f"own{n}"), venue="own"), NOW - n)
    return tab


def holdings(tab):
    session = tab.session
    return {
        *((each.deals, each.ending) for each in session[Records].results()),
        *(("replay", each.deals, each.ending) for each, _ in session[Records].replays().values()),
        *(("seen", deals) for deals in session[Seen].deals),
        *(
            (part, key, at_least)
            for part in ("marks", "missed", "searched")
            for key, mark in getattr(session[Progress], part).items()
            for at_least in range(mark + 1)
        ),
        *((key, entry) for key, table in session[Friends].tables.items() for entry in table),
        *(deals_id(save.match) for save in session[Matches].saves),
        *(
            (save.id, *save.match.round.moves[: count + 1])
            for save in session[Matches].saves
            for count in range(len(save.match.round.moves) * save.has_moved)
        ),
        *session[Journey].stars.items(),
        *session[Journey].met,
        *((key, *bout.items()) for key, bout in session[Journey].bouts.items()),
        *session.settings.rule_sets.items(),
        *(["a name"] if session.settings.name else []),
    }


@pytest.mark.parametrize("seed", range(8))
def test_all_that_the_device_had_is_still_there_and_a_second_import_changes_nothing(seed):
    rng = random.Random(seed)
    tab, text = device(rng), device(rng).export()
    before = holdings(tab)
    tab.take(text, agrees=seed % 2 == 0)
    reopened = Tab(tab.stored, tab.settings)
    assert holdings(reopened) >= before
    stored = dict(reopened.stored)
    report = reopened.take(text, agrees=seed % 2 == 0)
    assert reopened.stored == stored
    assert {"nothing", "rank.same"} <= report.keys()


def test_it_says_what_was_added_and_what_became_of_the_rank():
    tab, theirs = (Tab({"records": json.dumps(version_1_records(n))}) for n in (19, 25))
    before = rating_of(tab.session[Records])
    report = tab.take(theirs.export())
    change = rating_of(tab.session[Records]) - before
    rank = "rank.up" if change > 0 else "rank.down"
    assert report == {"added.results": 25, rank: abs(change)}


def test_results_dated_by_a_wrong_clock_keep_their_order_and_so_the_rating():
    records = Records()
    for number, match in enumerate(MATCHES[:12]):
        records.add(saved(match, name=f"{number}"), NOW + (400 if number % 3 else -number) * DAY)
    tab, new_phone = Tab({"records": json.dumps(records.to_data())}), Tab()
    for each in (tab, new_phone):
        each.take(tab.export())
        assert each.session[Records].results() == records.results()


def test_an_unfinished_match_waits_on_a_new_phone_and_never_comes_back_once_it_has_ended():
    old, new = Tab({"match": save_of(dealt("D3", moves=["D3"]))}), Tab(entropy="cd")
    old.ask("start_daily")
    old.finish_round()
    text, first = old.export(), new.frame["activity"]["id"]
    assert new.take(text)["added.matches"] == 2
    assert (Tab(new.stored).frame["activity"]["id"], new.daily()) == (first, "waiting")
    new.ask("start_daily")
    assert (new.frame["results"], new.save.counted) == (old.frame["results"], True)
    new.move_on()
    for _ in range(2):
        moves = new.match.to_json()
        assert "added.matches" not in new.take(text)
        assert new.match.to_json() == moves
        new.finish()
    new.ask("start")
    assert "added.matches" not in new.take(text)


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("settings", {"speed": "<b>"}),
        ("settings", {"rules": {"tsunami": True}}),
        ("puzzles", {"marks": {"1": 2, "2": "x"}}),
        ("seen", {"deals": 5}),
        ("friends", {"format": None}),
    ],
)
def test_one_damaged_entry_does_not_refuse_the_rest(part, damage):
    backup = json.loads(fixture("backup-v1-matches.json"))
    backup[part] |= damage
    tab = Tab(settings=settings_of(Rules(coup=True), speed="fast"), entropy="cd")
    report = tab.take(json.dumps(backup))
    assert (report["damaged"], report["added.results"], report["added.matches"]) == (1, 4, 1)
    assert (tab.settings["speed"] == "fast") == ("speed" in damage)
    assert (tab.settings["rules"] == {"coup": True}) == ("rules" in damage)


def test_a_backup_with_matches_and_records_of_format_3_opens_whole():
    tab = Tab(entropy="cd")
    report = tab.take(fixture("backup-v1-matches.json"))
    added = {"added.results": 4, "added.matches": 1, "added.feats": 8}
    assert report == added | {"settings": None, "rank.up": 200}
    assert len(tab.session[Records].rated(9)) == 4
    assert tab.settings["name"] == "はな"
