"""Several people at one table, each with frames of their own."""

import json
import re
from dataclasses import replace

import pytest

from daifugo import Match, Rules
from daifugo._page.features.match.save import Save
from daifugo._page.table.seats import Seat, plain_table
from tests.page.saves import days_played, fixture, saved
from tests.page.tab import Refused, Tab

CARD = re.compile(r"\b[CDHS](?:10|[2-9JQKA])\b")
SEED, CPU_SEED = 918_273_645, 564_738_291
PEOPLE = (1, 3)
SEATS = (
    Seat("cpu", character="fox", level="easy"),
    Seat("person"),
    Seat("cpu", character="panda", level="normal"),
    Seat("guest", "はな", "ninja"),
)


def seated(seats=SEATS, stored=None, **changes):
    rules = Rules.preset("party").replace(rounds_per_set=3, sets=1, **changes)
    save = Save(id="ours", match=Match(rules, seed=SEED), seats=seats, cpu_seed=CPU_SEED)
    return Tab({"match": json.dumps(save.to_data())} | (stored or {}))


def next_command(frame):
    if frame["phase"] != "your-turn":
        return ("advance" if frame["phase"] == "waiting" else "next_round"), {}
    options = frame["options"]
    moves = options["choice"]["suggested"] if options["choice"] else options["moves"][-1:]
    return "play", {"moves": [move["text"] for move in moves] or ["pass"]}


def known_to(seat, game):
    view = game.view(seat)
    return set(map(str, {*view.hand, *view.played, *(c for e in view.history for c in e.cards)}))


@pytest.mark.parametrize("chosen_exchange", [False, True])
def test_two_people_play_a_match_and_each_sees_every_move_but_no_hidden_card(chosen_exchange):
    tab = seated(chosen_exchange=chosen_exchange)
    frames = {seat: [] for seat in PEOPLE}

    def ask(seat, command, **args):
        result = tab.ask(command, seat=seat, **args)
        # A joker's reading names a card without telling where it is.
        text = re.sub(r"JK=\w+", "JK", json.dumps(result))
        assert set(CARD.findall(text)) <= known_to(seat, tab.match.round)
        assert not re.search(f"{SEED}|{CPU_SEED}|seed|deals", text)
        frames[seat] += result.get("frames", [])

    ask(1, "show")
    ask(3, "show")
    while frames[1][-1]["phase"] != "match-over":
        mover = next((seat for seat in PEOPLE if frames[seat][-1]["options"]), None)
        mover = mover or PEOPLE[len(tab.match.round.moves) % 2]
        command, args = next_command(frames[mover][-1])
        ask(mover, command, **args)
        ask(sum(PEOPLE) - mover, "show")
        for seat in PEOPLE:
            ask(seat, "log", moves=999)

    plays = [(e.seat, str(e.move)) for r in tab.match.rounds for e in r.events if e.kind == "play"]
    for seat, own in frames.items():
        told = [e for frame in own for e in frame["events"] if e["kind"] == "play"]
        assert [(e["seat"], e["move"]["text"]) for e in told] == plays
        assert {frame["table"]["viewer"] for frame in own} == {seat}
        assert own[-1]["results"]["standings"] == list(tab.match.standings)
    choices = [f["options"]["choice"] for own in frames.values() for f in own if f["options"]]
    assert any(choice and choice["is_exchange"] for choice in choices) == chosen_exchange
    assert tab.session.store.records.results() == []
    (kept,) = tab.ask("records")["history"]
    assert (kept["place"], kept["total"]) == (tab.match.standings.index(1), tab.match.scores[1])
    table = tab.ask("study", source={"id": kept["id"]})["table"]
    assert (table["viewer"], table["seats"][3]["who"]["name"]) == (1, "はな")


def test_one_who_looks_away_is_then_shown_all_that_happened_before_anything_more_does():
    tab = seated()
    tab.ask("show", seat=3)
    shown = []
    while tab.match.round.turn != 3 or not shown:
        command, args = next_command(tab.ask("show")["frames"][-1])
        shown += tab.ask(command, **args)["frames"]
    made = len(tab.match.round.moves)
    missed = tab.ask("advance", seat=3)["frames"]
    assert [frame["moves"] for frame in missed] == [frame["moves"] for frame in shown]
    assert (missed[-1]["phase"], len(tab.match.round.moves)) == ("your-turn", made)


def test_nobody_acts_for_another_seat_or_looks_from_a_cpus():
    tab = seated()
    while tab.frame["phase"] != "your-turn" and tab.match.round.turn != 3:
        tab.ask("advance")
    other = sum(PEOPLE) - tab.match.round.turn
    asks = [("play", other, {"moves": ["pass"]}), ("hint", other, {}), ("export_backup", 3, {})]
    for command, seat, args in [*asks, ("show", 0, {}), ("show", 9, {}), ("start", 3, {})]:
        with pytest.raises(Refused, match="not_your_turn"):
            tab.ask(command, seat=seat, **args)


def test_only_a_plain_table_enters_the_records_or_the_rank():
    records = days_played(1, 2, level="master")
    mixed = (*plain_table(3, "easy"), Seat("cpu", character="calico", level="normal"))
    tab = seated(mixed, {"records": records})
    tab.finish_round()
    while tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert (tab.asked, tab.notice) == ({}, None)
    sheet = tab.finish().frame["activity"]["sheet"]
    assert sheet["rank"] is None
    assert json.loads(tab.stored["records"])["results"] == json.loads(records)["results"]
    assert [each["id"] for each in (*sheet["offers"], *sheet["exits"])] == ["review", "again"]
    table = tab.ask("study", source={})["table"]
    assert [seat["who"]["level"] for seat in table["seats"]] == [None, "easy", "easy", "normal"]


def test_a_save_of_version_1_is_at_a_plain_table_and_is_written_with_its_seats():
    stored = json.loads(fixture("storage-v1.json"))
    assert json.loads(stored["match"])["version"] == 1
    tab = Tab(stored)
    tab.move_on()
    save = json.loads(tab.stored["match"])
    assert (save["version"], save["level"], tab.save.is_plain) == (2, "hard", True)
    assert [(seat["kind"], seat["character"], seat["level"]) for seat in save["seats"]] == [
        ("person", None, None),
        *(("cpu", character, "hard") for character in ("tanuki", "rabbit", "calico")),
    ]


def test_a_save_of_version_2_keeps_who_sits_where():
    table = Tab({"match": fixture("save-v2.json")}).frame["table"]
    assert table["viewer"] == 1
    assert tuple(Seat(**seat["who"]) for seat in table["seats"]) == SEATS


@pytest.mark.parametrize(
    "seats",
    [
        SEATS[:3],
        (SEATS[0],) * 4,
        (*SEATS[:3], Seat("cpu")),
        (*SEATS[:3], Seat("ghost")),
        (*SEATS[:3], Seat("cpu", character="ghost", level="easy")),
        (*SEATS[:3], Seat("guest", 5)),
    ],
)
def test_a_save_with_unsound_seats_is_kept_aside(seats):
    save = replace(saved(Match(seed=1)), seats=seats)
    assert Tab({"match": json.dumps(save.to_data())}).opened["unreadable"] == {"match": "malformed"}
