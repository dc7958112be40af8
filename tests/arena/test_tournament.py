"""Duplicate deals, their statistics, and where they are played."""

import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import sqrt
from statistics import fmean, stdev

import pytest

from daifugo import Rules, arena
from daifugo.arena._statistics import margin_of
from tests.arena import players


def run(lineup, deals=6, **options):
    return arena.run(lineup, deals=deals, **{"workers": 1, **options})


def test_equal_players_come_out_exactly_even_because_the_deals_are_duplicated():
    result = run(["normal", "normal"])
    assert [score.name for score in result.scores] == ["normal", "normal #2"]
    assert {(s.mean, s.margin, s.titles) for s in result.scores} == {(1.5, 0, (0.25,) * 4)}
    assert (result.deals, result.rounds, result.even) == (6, 24, 1.5)


def test_a_player_gets_every_seats_cards_of_each_deal():
    hands = set()

    def spy(view):
        if not any(event.kind == "play" and event.seat == view.seat for event in view.history):
            hands.add((view.seat, view.hand))
        return players.lowest(view)

    run([spy, "normal"], deals=2)
    assert sorted(seat for seat, _ in hands) == [0, 0, 1, 1, 2, 2, 3, 3]
    assert sum(len(hand) for _, hand in hands) == 2 * 54


def test_the_numbers_add_up():
    result = run({"a": "normal", "b": "easy", "c": players.Lowest, "d": players.Dice()}, deals=12)
    assert sum(score.mean for score in result.scores) == pytest.approx(6)
    for score in result.scores:
        assert sum(score.titles) == pytest.approx(1)
        assert score.mean == pytest.approx(sum(s * (3 - p) for p, s in enumerate(score.titles)))
        assert score.mean == fmean(score.by_deal)
        assert score.margin == pytest.approx(2.201 * stdev(score.by_deal) / sqrt(12), rel=1e-3)
        assert 0 < score.seconds_per_move <= score.slowest_move
    assert result["c"] is result[2]
    with pytest.raises(KeyError, match="there are a, b, c, d"):
        result["e"]


@pytest.mark.parametrize(("samples", "t"), [(2, 12.706), (8, 2.365), (30, 2.045), (1000, 1.962)])
def test_the_interval_is_students(samples, t):
    values = list(range(samples))
    assert margin_of(values) / stdev(values) * sqrt(samples) == pytest.approx(t, abs=0.002)


def test_whole_matches_use_the_format_and_the_exchange():
    champions = set()

    def spy(view):
        champions.add(view.champion)
        return players.lowest(view)

    rules = Rules.preset("federation")
    result = run([spy, "normal"], deals=2, rules=rules, matches=True)
    assert (result.rounds, result.even) == (96, 3.125)
    assert result[0].mean + 3 * result[1].mean == pytest.approx(4 * result.even)
    assert len(champions) > 1
    assert run(["normal", "easy"], rules=rules).even == 3


def test_the_seed_picks_the_deals():
    assert run(["easy", "easy"], seed=1) == run(["easy", "easy"], seed=1)
    assert run(["easy", "easy"], seed=1).scores != run(["easy", "easy"], seed=2).scores


def test_a_seed_keeps_its_result():
    assert run([players.Dice, players.Lowest], seed=5)[0].by_deal == (
        0.25,
        0.25,
        0.0,
        0.5,
        0.25,
        0.75,
    )


def test_a_player_is_a_name_a_class_an_object_or_a_function():
    forms = ["tests.arena.players:Lowest", players.Lowest, players.Lowest(), players.lowest]
    scores = [run([form, "easy"])[0] for form in forms]
    assert [score.name for score in scores] == [forms[0], "Lowest", "Lowest", "lowest"]
    assert len({score.by_deal for score in scores}) == 1


LINEUP = (players.Dice(), "easy")


@pytest.fixture(scope="module")
def alone():
    return run(LINEUP, deals=130)


def test_the_result_is_the_same_for_any_number_of_workers(alone):
    assert run(LINEUP, deals=130, workers=3) == alone


@pytest.mark.parametrize(
    "pool",
    [
        lambda: ThreadPoolExecutor(3),
        lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn")),
    ],
    ids=["threads", "spawn"],
)
def test_the_result_is_the_same_on_any_executor(alone, pool):
    with pool() as executor:
        assert arena.run(LINEUP, deals=130, executor=executor) == alone


def test_the_result_is_the_same_on_a_dask_cluster(alone):
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        assert arena.run(LINEUP, deals=130, executor=client.get_executor()) == alone
        with pytest.raises(arena.PlayerError, match="Crashes raised"):
            arena.run([players.Crashes, "easy"], deals=2, executor=client.get_executor())


def test_a_player_that_cannot_reach_other_processes_plays_in_this_one(monkeypatch):
    monkeypatch.setattr("daifugo.arena._tournament._cores", lambda: 2)
    lineup = {"mine": lambda view: view.legal_moves()[0], "easy": "easy"}
    with pytest.warns(UserWarning, match="using one core, because mine cannot be sent"):
        assert arena.run(lineup, deals=6) == run(lineup)
    with pytest.raises(ValueError, match="or pass workers=1"):
        arena.run(lineup, workers=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_player_that_raises_is_named_with_its_position(workers):
    with pytest.raises(arena.PlayerError, match="Crashes raised ZeroDivisionError") as caught:
        run(["normal", players.Crashes], workers=workers)
    assert (caught.value.player, caught.value.deal) == ("Crashes", 0)
    with pytest.raises(ZeroDivisionError):
        players.Crashes().choose(caught.value.view)


def test_an_illegal_move_comes_with_code_that_rebuilds_the_position():
    with pytest.raises(arena.PlayerError, match="moved illegally: the leader must play") as caught:
        run([players.AlwaysPasses, "normal"])
    scope = {"daifugo": sys.modules["daifugo"]}
    exec(str(caught.value).partition("position:\n")[2], scope)
    assert scope["view"].table is None
    assert repr(scope["view"]) == repr(caught.value.view)


@pytest.mark.parametrize(
    ("lineup", "options", "words"),
    [
        ("hard", {}, "must be a list"),
        (["hard"], {}, "two players"),
        (["hard", "expert"], {}, "unknown CPU level 'expert'"),
        (["hard", "no_such_module:Bot"], {}, "No module named"),
        (["hard", "tests.arena.players:Missing"], {}, "no attribute 'Missing'"),
        (["hard", 7], {}, "no choose"),
        (["hard", players.NeedsArguments], {}, "cannot make a fresh NeedsArguments"),
        (["hard", "easy"], {"deals": 1}, "deals must be"),
        (["hard", "easy"], {"workers": 0}, "workers must be"),
        (["hard", "easy"], {"rules": "party"}, "Rules object"),
        (["hard", "easy"], {"executor": object()}, "not both"),
        (["hard", "easy"], {"workers": None, "executor": 4}, "executor must be"),
        (["hard", "easy"], {"workers": None, "executor": ThreadPoolExecutor}, "executor must be"),
        (["hard", "easy"], {"matches": "no"}, "matches must be"),
        (["hard", "easy"], {"progress": "off"}, "progress must be"),
        (["hard", "easy"], {"seed": "1"}, "seed must be"),
        (["hard", "easy"], {"deals": 1e3}, "deals must be"),
        (None, {}, "players must be"),
        (b"ab", {}, "players must be"),
    ],
)
def test_bad_arguments_are_named_before_any_play(lineup, options, words):
    with pytest.raises(ValueError, match=words):
        run(lineup, **options)


@pytest.mark.parametrize(("has_tqdm", "shown"), [(True, "6/6"), (False, "6 of 6 deals")])
def test_progress_goes_to_standard_error(capsys, monkeypatch, has_tqdm, shown):
    if not has_tqdm:
        monkeypatch.setitem(sys.modules, "tqdm", None)
    run(["normal", "easy"], progress=True)
    out, err = capsys.readouterr()
    assert (out, shown in err) == ("", True)


def test_a_result_shows_itself_as_text_html_json_and_a_plot():
    result = run({"<mine>": "normal", "easy": "easy"})
    mean = f"{result[0].mean:.3f}"
    assert repr(result).splitlines()[2].split()[:2] == ["<mine>", mean]
    assert "&lt;mine&gt;" in result._repr_html_()
    assert mean in result._repr_html_()
    assert json.loads(result.to_json())["scores"][0]["interval"] == list(result[0].interval)
    points, titles = result.plot().axes
    assert [label.get_text() for label in points.get_yticklabels()] == ["<mine>", "easy"]
    assert [bar.get_width() for bar in titles.patches[::2]] == pytest.approx(result[0].titles)
