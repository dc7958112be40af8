"""The review's report, and the accuracy in the records."""

import pytest

from daifugo import Rules, View, review
from daifugo._page.features.friends import read_link
from daifugo._page.features.match import Save
from daifugo._page.features.study.replay import Replay
from daifugo._page.features.study.review import _describe, _report
from daifugo._page.table.seats import plain_table
from tests.page.saves import (
    NOW,
    finished,
    played_until,
    records_of,
    save_of,
    settings_of,
    with_mistakes,
)
from tests.page.tab import Tab


def studying(match):
    tab = Tab({"match": save_of(match)})
    tab.ask("study", source={})
    return tab


def accuracies(tab):
    return tab.ask("records")["tables"]["4"]["normal"]["accuracies"]


def grade_records(tab):
    while tab.ask("grade_records")["left"]:
        pass
    return tab.ask("records")


def test_a_report_leads_with_the_costliest_decision_and_speaks_in_chances():
    match = with_mistakes()
    report, truth = studying(match).review(0), review.review_round(match.round)
    lesson = report["decisions"][report["lessons"][0]]
    assert report["verdict"] == "mistakes"
    assert report["accuracy"] == round(truth.accuracy)
    assert lesson["index"] == truth.mistakes[0].index
    assert lesson["reason"]["code"] in review.REASONS
    assert lesson["odds"]["better"] > lesson["odds"]["played"]
    free = [n for n, each in enumerate(truth.decisions, 1) if each.grade != "forced"]
    assert [each["number"] for each in report["decisions"]] == free
    assert report["forced"] == len(truth.decisions) - len(free) > 0


def test_a_choice_of_several_cards_is_one_row():
    def gave_two(match):
        return match.is_over and match.rounds[0].standings[0] == 0

    match = played_until(gave_two, rules=Rules(rounds_per_set=2, chosen_exchange=True))
    first, second, *_ = studying(match).review(1)["decisions"]
    assert first["is_choice"]
    assert [move["kind"] for move in first["played"]] == ["give", "give"]
    assert (first["number"], second["is_choice"]) == (1, False)


@pytest.mark.parametrize(
    ("losses", "verdict"),
    [([0, 0.1], "well_played"), ([0.1] * 4, "small_steps"), ([0.3], "mistakes"), ([], "no_choice")],
)
def test_only_a_round_that_lost_little_in_all_is_praised(losses, verdict):
    round_, chances = finished(4).rounds[0], (0.25,) * 4
    move = round_.moves[0]
    decisions = [
        review.Decision(
            *(index, move, 2 - loss, move, 2, loss > 0.15),
            *("inaccuracy" if loss else "best", 80, chances, chances),
        )
        for index, loss in enumerate(losses)
    ]
    report = _report(round_, 0, decisions)
    assert report["verdict"] == verdict
    assert bool(report["lessons"]) == (verdict == "mistakes")


@pytest.mark.parametrize(
    ("position", "made", "better", "sequel"),
    [
        (
            "hand D4 S10 SJ SK SA S2; counts 6 3 8 8; table CQ SQ; table_seat 0; direction -1;"
            " locked_suits CS; choices name name; played C3 D3 H3 S3 C4 H4 C5 D5 H6 S6 C7 D7 H7 S7"
            " C8 D8 H8 C9 S9 H10 CJ DJ CQ HQ SQ D2 H2 JK JK; rules party",
            ["name 5", "name 7"],
            ["name 3", "name 4"],
            ["SK SA S2", "S10", "discard SJ"],
        ),
        (
            "hand H4 S6 H7 CJ; counts 4 1 1; table D10 S10; table_seat 0; choices discard discard;"
            " rules seven_pass ten_discard",
            ["discard CJ", "discard H7"],
            ["discard H4", "discard S6"],
            ["H7", "give CJ"],
        ),
    ],
    ids=["names", "discards"],
)
def test_a_way_out_that_starts_with_a_choice_is_shown_as_that_choice_and_then_the_rest(
    position, made, better, sequel
):
    game = View.from_text(position).sample(seed=0)
    for move in made:
        game.play(move)
    told = _describe(next(review.decisions(game)), 1)
    shown = [[move["text"] for move in told[part]] for part in ("played", "better", "sequel")]
    assert (told["is_choice"], shown) == (True, [made, better, sequel])


def test_the_round_that_is_asked_for_comes_first_and_the_match_last():
    match = finished(4, Rules(rounds_per_set=2))
    tab = studying(match)
    while (reply := tab.ask("continue_review", round=1))["progress"] < 1:
        pass
    assert (reply["is_done"], reply["accuracy"]) == (False, None)
    while not reply["is_done"]:
        reply = tab.ask("continue_review", round=1)
    assert reply["accuracy"] == round(review.review_match(match).accuracy)


def opening_round(tab):
    while (reply := tab.ask("continue_review"))["progress"] < 1:
        pass
    return reply


@pytest.mark.parametrize("seed", [4, 5, 6])
def test_a_review_opens_on_the_round_whose_mistakes_cost_most(seed):
    match = finished(seed)
    costs = [sum(each.loss for each in r.mistakes) for r in review.review_match(match).rounds]
    assert costs[opening_round(studying(match))["round"]] == max(costs) > 0


def test_a_long_match_opens_before_all_of_it_is_judged_and_an_unfinished_one_on_its_last_round():
    assert not opening_round(studying(finished(4, Rules(rounds_per_set=7))))["is_done"]
    tab = studying(played_until(lambda match: len(match.round_scores) == 2))
    assert opening_round(tab)["round"] == 1
    assert tab.ask("link_to_replay") == {"fragment": None}


@pytest.mark.parametrize("preset", ["standard", "federation", "party"])
def test_a_replays_link_is_watched_from_the_senders_seat(preset):
    match = finished(4, Rules.preset(preset).replace(rounds_per_set=2, sets=1))
    save = Save(id="", match=match, seats=plain_table(4, "easy"), cpu_seed=0)
    for viewer in range(4):
        sent = read_link(Replay(save, "parlour", viewer=viewer).link("はな"))
        assert (sent.name, sent.match.scores[0]) == ("はな", match.scores[viewer])
        assert sent.match.round.rewound().hand(0) == match.round.rewound().hand(viewer)


def test_the_records_get_each_kept_matchs_accuracy_once_and_a_backup_carries_it():
    matches = [finished(seed, Rules(rounds_per_set=1)) for seed in (4, 5)]
    tab = Tab({"records": records_of(*matches)})
    assert accuracies(tab) == []
    summary = grade_records(tab)
    expected = [round(review.review_match(match).accuracy) for match in matches]
    assert accuracies(tab) == expected

    later = Tab(tab.stored)
    assert later.ask("grade_records") == {"left": 0, "is_news": False}
    elsewhere = Tab()
    backup = later.ask("export_backup", settings=settings_of())["text"]
    elsewhere.ask("import_backup", text=backup, now=NOW * 2)
    assert elsewhere.ask("records") == summary


def test_a_review_of_the_finished_match_stores_its_accuracy():
    tab = Tab(settings=settings_of(Rules(rounds_per_set=1))).finish()
    tab.ask("study", source={})
    report = tab.review(0)
    assert accuracies(Tab(tab.stored)) == [report["accuracy"]]
    assert report["accuracy"] > 0
