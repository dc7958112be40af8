"""詰め大富豪 in the page: a puzzle on the table, the progress, and the person's missed ways out."""

import json
import random
import subprocess
import sys

import pytest

from daifugo import Match, Move, Round, Rules, View, cpu, puzzles, review
from daifugo._page.features.puzzles.progress import HELPED, MISSED_KEPT, SOLVED, UNSOLVED
from tests.engine.helpers import random_rules
from tests.page.saves import NOW, fixture, missing_a_way_out, records_of, save_of, settings_of
from tests.page.tab import Refused, Tab
from tests.page.test_documents import mangled
from tests.puzzles.shipped import shipped

DAY = "2027-01-15"


def progress_of(**fields):
    empty = {"marks": {}, "missed": {}, "searched": {}, "day": ""}
    return json.dumps({"format": "daifugo-puzzles", "version": 1} | empty | fields)


def stored_progress(tab):
    return json.loads(tab.stored["puzzles"])


def start(tab, key, **args):
    tab.ask("start_puzzle", key=str(key), **args)
    return watch(tab)


def watch(tab):
    while tab.frame["phase"] == "waiting":
        tab.move_on()
    return tab.frame["activity"]


def play(tab, *moves):
    for move in moves:
        tab.ask("play", moves=[str(move)], now=NOW)
        watch(tab)
    return tab.frame["activity"]


def find_missed(tab):
    return tab.do_chores().ask("missed_puzzles")["missed"]


def with_own(*hands, **rules):
    """A tab that is on a puzzle of these hands."""
    key = Round.from_hands(hands, rules=Rules(seats=len(hands), **rules)).view(0).to_text()
    tab = Tab({"puzzles": progress_of(missed={key: UNSOLVED})})
    start(tab, key)
    return tab


def test_puzzles_are_played_on_the_table_and_touch_only_the_progress():
    tab = Tab()
    before, table = dict(tab.stored), tab.frame["table"]
    some = shipped()[::11]
    for puzzle in some:
        view, shown = puzzle.view, start(tab, puzzle.number)
        assert (shown["stage"], shown["unseen"]) == ("open", [str(card) for card in view.unseen])
        assert [seat["count"] for seat in tab.frame["table"]["seats"]] == list(view.counts)
        assert [meld["text"] for meld in tab.frame["table"]["pile"]] == [
            str(meld) for meld in [view.table] if meld
        ]
        wrong = next(m for m in view.legal_moves() if m not in puzzle.check().right_moves)
        assert (play(tab, wrong)["stage"], tab.frame["phase"]) == ("refuted", "round-over")
        assert tab.frame["table"]["seats"][0]["place"] != view.counts.count(0)
        start(tab, puzzle.number)
        assert play(tab, *puzzle.solution)["stage"] == "solved"
        assert tab.frame["table"]["seats"][0]["place"] == view.counts.count(0)
    assert stored_progress(tab)["marks"] == {str(puzzle.number): SOLVED for puzzle in some}
    assert tab.stored == before | {key: tab.stored[key] for key in ("puzzles", "bookmark")}
    tab.ask("leave")
    assert tab.frame["table"] == table


def test_a_puzzle_that_begins_in_a_jack_back_shows_it():
    puzzle = next(puzzle for puzzle in shipped() if puzzle.view.jack_back)
    tab = Tab()
    assert start(tab, puzzle.number)["unusual_rules"] == ["jack_back"]
    assert "jack_back" in [mark["name"] for mark in tab.frame["table"]["marks"]]


@pytest.mark.parametrize(
    ("hands", "rules", "move", "code", "plays"),
    [
        (("H6 H8 S8", "S9 H10", "DA"), {}, "H6", "beaten", [(2, ["DA"])]),
        (("H6 H9 S9 S2", "S5 H10", "DA"), {}, "H9", "beaten", [(2, ["DA"])]),
        (("H6 S2 JK", "S9 H10", "DA"), {"foul_finish": True}, "H6 JK", "foul", [(0, ["S2"])]),
        (("H6 D9 S2 JK", "C7 S7", "DA"), {}, "JK", "stranded", [(0, ["S2", "D9"]), (2, ["DA"])]),
    ],
)
def test_a_wrong_move_is_answered_with_its_refutation(hands, rules, move, code, plays):
    refutation = play(with_own(*hands, **rules), move)["refutation"]
    shown = [(by["seat"], [meld["text"] for meld in by["melds"]]) for by in refutation["plays"]]
    assert (refutation["code"], shown) == (code, plays)


def test_hints_lead_to_the_end_from_any_right_line_and_earn_the_lesser_mark():
    tab = with_own("H6 H8 S8", "S9 H10", "DA")
    play(tab, "S8")
    while tab.frame["phase"] == "your-turn":
        play(tab, tab.ask("hint")["hint"]["moves"][0]["text"])
    assert list(stored_progress(tab)["missed"].values()) == [HELPED]


def test_an_early_choice_is_set_without_its_answer():
    early = View.from_text("hand C4 D5 S7 S8 S9 H8 JK; counts 7 13 13 13; rules seven_pass")
    game = early.sample(seed=1)
    game.play("S7 S8 S9")
    key = game.view(0).to_text()
    tab = Tab({"puzzles": progress_of(missed={key: UNSOLVED})})
    assert start(tab, key)["played"] == ["S7", "S8", "S9"]
    assert tab.frame["options"]["choice"]["suggested"] == []
    assert play(tab, "give JK")["refutation"]["code"] == "beaten"
    start(tab, key)
    assert play(tab, "give D5", "H8", "JK", "C4")["stage"] == "solved"


def test_a_choice_of_two_cards_is_hinted_and_judged_whole():
    game = Round.from_hands(
        ["C4 D5 H6 C10 D10", "S9", "DK"], rules=Rules(seats=3, ten_discard=True)
    )
    game.play("C10 D10")
    key = game.view(0).to_text()
    tab = Tab({"puzzles": progress_of(missed={key: UNSOLVED})})
    start(tab, key)
    assert len(tab.ask("hint")["hint"]["moves"]) == 2
    tab.ask("play", moves=["discard H6"], now=NOW)
    assert watch(tab)["stage"] == "refuted"


def test_the_answer_plays_itself_and_earns_nothing_until_it_is_repeated():
    tab, puzzle = Tab(), puzzles.get(299)
    shown = start(tab, 299, shows_answer=True)
    assert tuple(Move.parse(move["text"]) for move in shown["answer"]) == puzzle.solution
    assert (shown["stage"], tab.frame["table"]["hand"]) == ("answer", [])
    assert stored_progress(tab)["marks"] == {}
    tab.ask("leave")
    start(tab, 299)
    play(tab, *puzzle.solution)
    assert stored_progress(tab)["marks"] == {"299": HELPED}


@pytest.mark.parametrize("shows_answer", [True, False], ids=["answer", "hint"])
def test_help_is_remembered_after_a_reload_and_in_a_backup(shows_answer):
    tab, elsewhere = Tab(), Tab()
    start(tab, 1, shows_answer=shows_answer)
    if not shows_answer:
        tab.ask("hint")
    elsewhere.take(tab.export())
    for later in (Tab(tab.stored), elsewhere):
        for number in (1, 2, 1):
            start(later, number)
            play(later, *puzzles.get(number).solution)
        assert stored_progress(later)["marks"] == {"1": HELPED, "2": SOLVED}


def test_stored_help_opens_whole_and_a_damaged_entry_costs_only_itself():
    tab = Tab({"puzzles": fixture("puzzles-v1-helped.json")})
    (own,) = find_missed(tab)
    helped = [start(tab, key)["is_helped"] for key in (1, 2, 4, 5, own["key"])]
    assert (tab.unreadable, helped) == ({}, [False, True, True, False, True])
    tab = Tab({"puzzles": progress_of(helped=["4", [5], "hand of a puzzle that is gone"])})
    assert stored_progress(tab)["helped"] == ["4"]


def test_the_next_puzzle_is_the_next_unsolved_one():
    tab = Tab({"puzzles": progress_of(marks={"1": SOLVED, "3": HELPED})})
    assert [start(tab, number)["next"] for number in (2, puzzles.COUNT)] == ["4", "2"]


def test_every_puzzle_has_its_day_and_counts_for_that_day_only():
    tab = Tab()

    def daily(later=0):
        return tab.ask("puzzles", now=NOW + later * 86_400_000)["daily"]

    assert len({daily(later)["key"] for later in range(puzzles.COUNT)}) == puzzles.COUNT
    for key, is_done in ((daily(1)["key"], False), (daily()["key"], True)):
        start(tab, key)
        play(tab, *puzzles.get(int(key)).solution)
        assert (daily()["is_done"], daily(1)["is_done"]) == (is_done, False)


def test_a_missed_way_out_comes_back_once_from_the_records_or_the_match():
    match = missing_a_way_out()
    expected = puzzles.missed(match.round, 0)[0]
    for stored in ({"records": records_of(match)}, {"match": save_of(match)}):
        tab = Tab(stored)
        (found,) = find_missed(tab)
        assert View.from_text(found["key"]) == expected.view
        assert start(tab, found["key"])["number"] is None
        assert play(tab, *expected.solution)["stage"] == "solved"
        again = Tab(tab.stored)
        assert not again.session.chores
        assert find_missed(again) == [found | {"mark": SOLVED}]


def pass_up_ways_out(tab):
    """Play a round, passing with few cards left. Returns the puzzles that it has earned."""
    while not (game := tab.match.round).is_over:
        if (options := tab.frame["options"]) and options["can_pass"] and len(game.hand(0)) < 5:
            tab.ask("play", moves=["pass"])
        else:
            tab.move_on()
    return [puzzle.view.to_text() for puzzle in puzzles.missed(game, 0)]


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize("match", ["journey", "left", "waiting"])
def test_a_way_out_is_noted_when_its_round_ends_whatever_becomes_of_the_match(match, is_reloaded):
    def begun(seed):
        tab = Tab(entropy=f"{seed:x}")
        if match == "journey":
            tab.ask("start_table", table="alley", entropy=f"a{seed:x}")
        return tab, pass_up_ways_out(tab)

    tab, expected = next((tab, found) for tab, found in map(begun, range(30)) if found)
    assert tab.ask("missed_puzzles")["missed"] == [], "the table does not wait for the search"
    tab = Tab(tab.stored) if is_reloaded else tab
    if match != "journey":
        tab.ask("start" if match == "left" else "start_daily", entropy="ff")
        assert bool(tab.waiting()) == (match == "waiting")
    assert [each["key"] for each in find_missed(tab)] == expected


def test_a_reload_leads_back_to_the_start_of_the_puzzle_until_it_is_left():
    tab = Tab()
    start(tab, 299)
    first = tab.frame
    play(tab, puzzles.get(299).solution[0])
    again = Tab(tab.stored)
    assert (again.frame["table"], again.frame["activity"]) == (first["table"], first["activity"])
    assert play(again, *puzzles.get(299).solution)["stage"] == "solved"
    again.ask("leave")
    assert Tab(again.stored).frame["activity"]["kind"] == "match"


def test_solved_ones_make_room_for_a_missed_way_out_and_bad_ones_are_refused():
    old = {f"hand {number}": UNSOLVED for number in range(MISSED_KEPT - 1)}
    old |= {"hand C4 D5; counts 2 1 1": SOLVED}
    tab = Tab({"puzzles": progress_of(missed=old), "records": records_of(missing_a_way_out())})
    for key in (*list(old)[-2:], "0"):
        with pytest.raises(Refused, match="malformed"):
            start(tab, key)
    (found,) = find_missed(tab)
    assert list(stored_progress(tab)["missed"]) == [*list(old)[:-1], found["key"]]


def test_a_date_in_the_future_does_not_keep_the_days_puzzle_from_showing_as_done():
    tab = Tab({"puzzles": progress_of(day="2031-05-05")})
    key = tab.ask("puzzles")["daily"]["key"]
    start(tab, key)
    for move in puzzles.get(int(key)).solution:
        while tab.frame["phase"] == "waiting":
            tab.move_on()
        tab.ask("play", moves=[str(move)])
    tab.take(Tab({"puzzles": progress_of(day="2031-05-05")}).export())
    assert tab.ask("puzzles")["daily"]["is_done"]


def test_progress_of_format_1_opens_whole_and_merges_through_a_backup():
    text = fixture("puzzles-v1.json")
    source = Tab({"puzzles": text})
    assert [entry["mark"] for entry in source.ask("puzzles")["shipped"][:4]] == [
        2,
        1,
        2,
        0,
    ]
    (own,) = find_missed(source)
    assert start(source, own["key"])["stage"] == "open"
    backup = source.ask("export_backup", settings=settings_of())["text"]
    assert (json.loads(backup)["version"], json.loads(backup)["puzzles"]) == (1, json.loads(text))

    tab = Tab({"puzzles": progress_of(marks={"1": HELPED, "2": SOLVED, "9": HELPED})})
    assert [tab.take(backup).get("added.puzzles") for _ in range(2)] == [3, None]
    merged = json.loads(text) | {"marks": {"1": 2, "2": 2, "3": 2, "9": 1}}
    tab.ask("import_backup", text=fixture("backup-v1.json"), now=NOW)
    tab.ask("reset_records")
    assert stored_progress(tab) == merged


def test_damaged_progress_is_named_for_keeping_aside_and_never_crashes():
    assert Tab({"puzzles": progress_of(version=2)}).unreadable == {"puzzles": "newer"}
    rng, reasons = random.Random(1), set()
    for _ in range(60):
        tab = Tab({"puzzles": mangled(fixture("puzzles-v1.json"), rng)})
        reasons |= set(tab.unreadable.values())
        assert len(tab.ask("puzzles")["shipped"]) == puzzles.COUNT
        assert len(find_missed(tab)) <= 1
    assert {"malformed", "wrong_format"} <= reasons


def test_a_match_loads_no_puzzle():
    script = (
        "import sys; from tests.page.tab import Tab; Tab().finish_round();"
        "assert not {'daifugo.puzzles', 'daifugo._game.position'} & sys.modules.keys()"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path[:] = {sys.path}; {script}"], check=True
    )


def reported_as_missed(game):
    ways = ("goes_out", "sure_way_out", "wins_ending")
    slips = (each for each in review.decisions(game) if each.grade not in ("best", "great"))
    return [each for each in slips if each.reason in ways]


def assert_playable(puzzle):
    """Hints solve it, the answer plays itself out, and wrong moves are answered."""
    key, prize = puzzle.view.to_text(), len(puzzle.view.state.finished)
    tab = Tab({"puzzles": progress_of(missed={key: UNSOLVED})})
    for move in sorted(set(puzzle.view.legal_moves()) - set(puzzle.check().right_moves))[-2:]:
        start(tab, key)
        assert play(tab, move)["stage"] == "refuted"
        assert tab.frame["table"]["seats"][0]["place"] != prize
    start(tab, key, shows_answer=True)
    assert tab.frame["table"]["seats"][0]["place"] == prize
    start(tab, key)
    while tab.frame["phase"] == "your-turn":
        moves = [move["text"] for move in tab.ask("hint")["hint"]["moves"]]
        tab.ask("play", moves=moves or ["pass"], now=NOW)
        watch(tab)
    assert tab.frame["activity"]["stage"] == "solved"
    assert tab.frame["table"]["seats"][0]["place"] == prize


def assert_every_miss_comes_back(seed):
    rng = random.Random(seed)
    rules = (Rules(), Rules.preset("party"), random_rules(rng, 3 + seed % 4))[seed % 3]
    match = Match(rules.replace(rounds_per_set=2, sets=1), seed=seed)
    players = [cpu.create("easy", seed=seed), *[cpu.create("normal")] * (rules.seats - 1)]
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(players[game.turn * (seed % 2)].choose(game.view(game.turn)))
    by_round = [puzzles.missed(game, 0) for game in match.rounds]
    for game, found in zip(match.rounds, by_round, strict=True):
        views = [game.rewound(each.index).view(0) for each in reported_as_missed(game)]
        assert [(p.view.hand, p.view.table) for p in found] == [(v.hand, v.table) for v in views]
        for puzzle in found:
            assert_playable(puzzle)
    listed = [entry["key"] for entry in find_missed(Tab({"records": records_of(match)}))]
    assert listed == [puzzle.view.to_text() for found in by_round for puzzle in found]
    return by_round


def test_every_way_out_that_the_review_says_was_missed_comes_back_as_a_playable_puzzle():
    seeds = (0, 1, 2, 7, 8, 11, 12, 14, 20)
    by_round = [found for seed in seeds for found in assert_every_miss_comes_back(seed)]
    assert max(map(len, by_round)) > 1
    met = [puzzle for found in by_round for puzzle in found]
    assert any(puzzle.view.choices for puzzle in met)
    assert {"give", "discard", "name"} <= {move.kind for p in met for move in p.solution}


def test_the_puzzles_open_on_the_first_that_is_unsolved():
    tab = Tab({"puzzles": progress_of(marks={"1": SOLVED, "2": HELPED, "9": SOLVED})})
    onward = tab.ask("puzzles")["next"]
    assert (onward["key"], onward["hand"]) == ("3", [*map(str, puzzles.get(3).view.hand)])
