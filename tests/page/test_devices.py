"""Two devices agree once they have exchanged backups."""

import json
from random import Random

import pytest

from daifugo import Rules
from daifugo._page.features.match import Matches, deals_id
from daifugo._page.features.records import Records, key_of
from tests.page.saves import DAY, NOW, challenge_of, finished, journey_of, settings_of
from tests.page.tab import Tab

ONE_ROUND, SHORT = Rules(rounds_per_set=1), Rules(rounds_per_set=2)
LINKS = [challenge_of(finished(n, ONE_ROUND), ("はな", (1,)), level="easy") for n in range(3)]


def pair(rules=SHORT):
    return [Tab(settings=settings_of(rules, level="easy"), entropy=each) for each in "12"]


def carry(source, target, **context):
    report = target.take(source.export(), **context)
    target.ask("show")
    return report


def exchange(one, other, is_at_once=False):
    texts = one.export(), other.export()
    there = other.take(texts[0], agrees=False)
    here = one.take(texts[1] if is_at_once else other.export(), agrees=False)
    for tab in (one, other):
        tab.ask("show")
    return here, there


def figures(tab):
    records, rivals = tab.ask("records"), tab.ask("rivals")["rivals"]
    return {
        "tables": records["tables"]["4"],
        "rank": records["rank"],
        "rivals": [(each["wins"], each["losses"], each["recent"]) for each in rivals],
        "days": tab.ask("calendar")["days"],
        "stars": tab.ask("journey")["stars"],
    }


def part_ways(one, other):
    """Each makes another move at the person's next choice."""
    while len((one.frame["options"] or {}).get("moves", ())) < 2:
        one.move_on()
        other.move_on()
    other.ask("play", moves=[other.frame["options"]["moves"][0]["text"]])
    one.move_on()


class Device:
    """A person who does anything, in any order, under a clock that may be wrong."""

    def __init__(self, rng, ended):
        self.rng, self.ended = rng, ended
        stored = json.loads(journey_of(1))
        stored["bouts"] = {f"{rng.randrange(6):08}": {"mouse": rng.random() < 0.5} for _ in "123"}
        settings = settings_of(ONE_ROUND, level="easy")
        self.tab = Tab({"journey": json.dumps(stored)}, settings, self.entropy())
        self.clock = NOW

    def entropy(self):
        return f"{self.rng.getrandbits(48):x}"

    def sit_down(self):
        rng, tab = self.rng, self.tab
        command, args = rng.choice(
            [
                ("start", {}),
                ("start_daily", {}),
                ("start_challenge", {"fragment": rng.choice(LINKS)}),
                ("start_table", {"table": "alley"}),
                (
                    "start_own_table",
                    {"levels": {"mouse": "easy", "tanuki": "easy"}, "rules": {"rounds_per_set": 1}},
                ),
                *[("take_up", {"match_id": rng.choice(tab.waiting() or [""])})] * 4,
            ]
        )
        tab.ask(command, entropy=self.entropy(), **args)

    def play(self, moves):
        rng, tab = self.rng, self.tab
        self.clock += rng.choice([1, 1, 1, 0, -400, 400]) * DAY
        for _ in range(moves):
            options = tab.frame["options"]
            if tab.match.is_over:
                return
            if options and rng.random() < 0.02:
                tab.ask("hint")
            if options and options["moves"] and rng.random() < 0.3:
                tab.ask("play", moves=[rng.choice(options["moves"])["text"]], now=self.clock)
            else:
                tab.move_on(self.clock)
            if tab.match.is_over:
                save = tab.save
                outcome = (
                    save.hinted,
                    save.level,
                    save.match.standings.index(0),
                    save.match.scores[0],
                )
                self.ended.add((save.id, key_of(deals_id(save.match)), outcome))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_played_and_carried_an_exchange_leaves_both_the_same(seed):
    rng, ended = Random(seed), set()
    devices = [Device(rng, ended), Device(rng, ended)]
    for _ in range(2):
        for _ in range(8):
            here, there = rng.sample(devices, 2)
            here.sit_down()
            here.play(rng.choice([0, 9, 20, 999]))
            if rng.random() < 0.6:  # The match goes on there, and perhaps here as well.
                carry(here.tab, there.tab)
                there.tab.ask("take_up", match_id=here.tab.save.id)
                there.play(rng.choice([9, 999]))
                here.play(rng.choice([0, 9, 999]))
            here.tab = Tab(here.tab.stored, here.tab.settings)
        one, other = (device.tab for device in devices)
        exchange(one, other, is_at_once=rng.random() < 0.5)
        one, other = (Tab(tab.stored, tab.settings) for tab in (one, other))
        assert figures(one) == figures(other)

        results = one.session[Records].results()
        assert results == other.session[Records].results()
        assert sorted((each.deals, each.ending) for each in results) == sorted(e[1:] for e in ended)
        counted = [each.deals for each in results if each.counted]
        assert sorted(counted) == sorted({each.deals for each in results})

        before = [dict(tab.stored) for tab in (one, other)]
        for report in exchange(one, other):
            assert report.keys() - {"parted", "left_out.matches"} == {"nothing", "rank.same"}
        assert [one.stored, other.stored] == before


def test_a_backup_whose_match_has_gone_further_carries_it_on_and_then_finishes_it():
    phone, desk = pair(Rules(rounds_per_set=3))
    phone.finish_round()
    carry(phone, desk)
    desk.ask("take_up", match_id=phone.save.id)
    desk.move_on()
    desk.finish_round()
    assert carry(phone, desk).keys() == {"nothing", "rank.same"}
    assert carry(desk, phone).keys() == {"added.progress", "rank.same"}
    assert Tab(phone.stored).match.to_json() == desk.match.to_json()
    assert {"added.results", "finished"} <= carry(desk.finish(), phone).keys()
    assert (phone.frame["phase"], phone.played("easy")) == ("match-over", 1)


def test_where_two_copies_have_parted_each_device_keeps_its_own_and_says_so():
    phone, desk = pair()
    phone.to_turn().move_on()
    carry(phone, desk)
    desk.ask("take_up", match_id=phone.save.id)
    part_ways(phone, desk)
    before = [tab.match.to_json() for tab in (phone, desk)]
    assert [report["parted"] for report in exchange(phone, desk)] == [1, 1]
    assert [tab.match.to_json() for tab in (phone, desk)] == before


@pytest.mark.parametrize("is_first_hinted", [False, True])
def test_on_the_same_deals_the_earliest_result_without_a_hint_counts_on_both(is_first_hinted):
    phone, desk = pair()
    for tab, entropy in ((phone, "a"), (desk, "b")):
        tab.ask("start_challenge", fragment=LINKS[0], entropy=entropy)
    if is_first_hinted:
        phone.to_turn().ask("hint")
    reports = exchange(phone.finish(NOW), desk.finish(NOW + 1), is_at_once=True)
    winner = desk if is_first_hinted else phone
    for tab, report in zip((phone, desk), reports, strict=True):
        assert report["twice.own" if tab is winner else "twice.theirs"] == 1
        counted = [each.id for each in tab.session[Records].results() if each.counted]
        assert (counted, len(tab.history())) == ([key_of(winner.save.id)], 2)
    assert figures(phone) == figures(desk)


@pytest.mark.parametrize("is_hinted", [False, True])
def test_a_match_in_play_stops_counting_only_for_a_result_without_a_hint(is_hinted):
    phone, desk = pair()
    for tab, entropy in ((phone, "a"), (desk, "b")):
        tab.ask("start_challenge", fragment=LINKS[0], entropy=entropy)
    part_ways(phone, desk)
    if is_hinted:
        phone.to_turn().ask("hint")
    assert ("second_tries" in carry(phone.finish(), desk)) != is_hinted
    assert (desk.save.is_rated, desk.finish().played("easy")) == (is_hinted, 1)


def test_an_import_does_not_take_a_second_try_for_the_first():
    tab, _ = pair()
    for entropy in "ab":
        tab.finish().ask("start_challenge", fragment=LINKS[0], entropy=entropy)
    second = tab.save
    assert carry(tab, tab).keys() == {"nothing", "rank.same"}
    assert tab.session[Matches].save is second


@pytest.mark.parametrize("name", ["部室", "あ" * 20])
@pytest.mark.parametrize("is_at_once", [False, True])
def test_two_rule_sets_of_one_name_do_not_multiply(name, is_at_once):
    tabs = [
        Tab(settings=settings_of(rule_sets=[{"name": name, "rules": {"jokers": n}}]))
        for n in (0, 1)
    ]
    for _ in range(4):
        exchange(*tabs, is_at_once)
        for tab in tabs:
            assert [each["name"] for each in tab.settings["rule_sets"]] == [
                name,
                f"{name[:16]} (2)",
            ]
