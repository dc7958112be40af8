"""Every frame tells the truth, under any rules."""

from random import Random

import pytest

from daifugo import Match, Round, Rules
from daifugo._page.table.moves import describe_events
from daifugo._page.table.objection import objection
from daifugo._page.table.pictures import make_moves, pictures_after
from daifugo._page.table.seats import plain_table
from daifugo._page.table.table import Viewpoint, describe_table
from daifugo._page.table.turns import cpus_moves, persons_moves
from tests.engine.helpers import random_rules
from tests.page.saves import NOW, dealt, save_of, settings_of, viewpoint_of
from tests.page.tab import Tab

MARKS = ("revolution", "jack_back", "reversed", "locked_suits", "number_lock", "direction")
SHOWN_WITH_THE_LAST_CARD = ("give", "discard")


def marks_after(events):
    """What the table must show after these events, worked out from them alone."""
    kinds = [event.kind for event in events]
    trick = events[max((i for i, kind in enumerate(kinds) if kind == "clear"), default=0) :]
    revolution = (kinds.count("revolution") + kinds.count("counter_revolution")) % 2 == 1
    jack_back = sum(event.kind == "jack_back" for event in trick) % 2 == 1
    locking = [event.cards or event.move.cards for event in trick if event.kind == "suit_lock"]
    suits = {card.suit for cards in locking for card in cards if card.suit}
    return {
        "revolution": revolution,
        "jack_back": jack_back,
        "reversed": revolution != jack_back,
        "locked_suits": "".join(sorted(suits)),
        "number_lock": any(event.kind == "number_lock" for event in trick),
        "direction": (-1) ** kinds.count("reverse"),
        "pile": [(e.seat, str(e.move)) for e in trick if e.kind == "play"][-3:],
    }


def marks_of(table):
    pile = [(meld["seat"], meld["text"]) for meld in table["pile"]]
    return {name: table[name] for name in MARKS} | {"pile": pile}


def worth_telling(events):
    return [
        event
        for before, event in zip([None, *events], events, strict=False)
        if event.rule != "upheaval"
        if event.kind != "decline"
        or not (before.kind in SHOWN_WITH_THE_LAST_CARD and before.rule == event.rule)
    ]


def brief(event):
    return event.kind, event.seat, event.move and str(event.move), list(map(str, event.cards))


def move_at_random(tab, rng):
    if tab.frame["phase"] != "your-turn":
        return tab.move_on()
    options = tab.frame["options"]
    moves = [[move["text"]] for move in options["moves"]] + [["pass"]] * options["can_pass"]
    if options["choice"] and options["choice"]["least"] > 1:
        return tab.move_on()
    return tab.ask("play", moves=rng.choice(moves), now=NOW)


@pytest.mark.parametrize("seed", range(32))
def test_every_frame_agrees_with_the_engine(seed):
    rng = Random(seed)
    rules = random_rules(rng, 3 + seed % 4).replace(rounds_per_set=2, sets=1) if seed else Rules()
    tab, told = Tab(settings=settings_of(rules, level="easy"), entropy=f"{seed:x}"), 0
    while tab.frame["phase"] != "match-over":
        told *= tab.frame["phase"] != "round-over"
        move_at_random(tab, rng)
        frames = tab.frames
        view = tab.match.round.view(0)
        history = worth_telling(view.history)
        for frame in frames:
            said = [
                (e["kind"], e["seat"], e["move"] and e["move"]["text"], e["cards"])
                for e in frame["events"]
            ]
            assert said == list(map(brief, history[told : told + len(said)]))
            told += len(said)
            assert marks_of(frame["table"]) == marks_after(history[:told])
        table = frames[-1]["table"]
        assert told == len(history)
        assert {name: table[name] for name in MARKS} == {n: getattr(view, n) for n in MARKS}
        assert table["hand"] == list(map(str, view.hand))
        assert [(seat["count"], seat["place"], seat["passed"]) for seat in table["seats"]] == [
            (count, view.places[seat], seat in view.passed)
            for seat, count in enumerate(view.counts)
        ]
    assert_the_replay_agrees(tab)


def assert_the_replay_agrees(tab):
    steps = tab.ask("study", source={})["rounds"][0]["moves"]
    for step, moves in list(enumerate(steps))[::3]:
        history = tab.match.rounds[0].rewound(moves).view(0).history
        is_held = steps[step + 1 : step + 2] == [moves]
        table = tab.ask("replay", round=0, step=step, reveal=False)["table"]
        assert marks_of(table) == marks_after(history[:-1] if is_held else history)


def test_a_round_is_played_and_drawn_without_a_match():
    round_ = Round.from_hands(["H8 S2", "C3", "C4", "C5"])

    def frames(moves):
        return pictures_after(
            make_moves(round_, moves), round_, Viewpoint(0, plain_table(4, "easy"))
        )

    held, cleared = frames(persons_moves(round_, 0, ["H8"]))
    assert (held["table"]["turn"], held["table"]["pile"][0]["text"]) == (None, "H8")
    assert (cleared["phase"], cleared["table"]["pile"]) == ("your-turn", [])
    last = frames(persons_moves(round_, 0, ["S2"]))[-1]
    while last["phase"] == "waiting":
        last = frames(cpus_moves(round_, "normal", seed=1))[-1]
    assert (last["phase"], last["results"]["standings"]) == ("round-over", [0, 1, 2, 3])


def test_four_eights_show_the_three_as_strongest_at_once():
    tab = Tab({"match": save_of(dealt("D3 C8 D8 H8 S8"))})
    tab.ask("play", moves=["C8 D8 H8 S8"], now=NOW)
    assert [frame["table"]["reversed"] for frame in tab.frames] == [True, True]


def test_the_exchange_is_summed_up_until_the_first_move_and_stays_in_the_log():
    seen = set()
    for seed in range(12):
        match, rng = Match(Rules(queen_bomber=True, chosen_exchange=seed < 6), seed=seed), Random(0)
        while not match.round.is_over:
            match.play(rng.choice(match.round.legal_moves()))
        game = match.next_round()
        while game.state.exchanging:
            game.play(game.legal_moves()[0])
        while not game.is_over:
            for seat in range(4):
                own = [each.kind for each in game.events if each.seat == seat]
                moves = [kind for kind in own if kind in ("play", "pass", "discard")]
                table = describe_table(game, viewpoint_of(match, seat))
                assert bool(table["exchange"]) == (not moves)
                seen.update(moves[:1])
            if len(game.events) > 25:
                break
            game.play(rng.choice(game.legal_moves()))
        assert any(
            each["kind"] == "exchange" and each["cards"] for each in describe_events(game, 0)
        )
    assert seen == {"play", "pass", "discard"}


def test_a_title_is_shown_only_until_someone_earns_it():
    match, rng = Match(Rules(seats=5), seed=3), Random(0)
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(rng.choice(game.legal_moves()))
        seats = describe_table(game, viewpoint_of(match))["seats"]
        shown = [each["title"] if each["keeps_title"] else each["earned"] for each in seats]
        titles = [title for title in shown if title not in (None, "commoner")]
        assert len(titles) == len(set(titles))
        assert any(each["earned"] for each in seats) or all(each["keeps_title"] for each in seats)


def test_only_a_choice_that_gives_nothing_is_called_declined():
    for moves, kinds in ((["give D3"], ["give"]), (["pass"], ["decline"])):
        tab = Tab({"match": save_of(dealt("D3 S7 H7", moves=["H7 S7"], seven_pass=True))})
        tab.ask("play", moves=moves, now=NOW)
        (frame,) = tab.frames
        assert [event["kind"] for event in frame["events"]] == kinds
        assert [event["kind"] for event in tab.ask("log", moves=9)["events"]] == ["play", *kinds]


@pytest.mark.parametrize(
    ("moves", "card", "code"),
    [
        (["H9"], "C4", "too_weak"),
        (["JK"], "S2", "too_weak_joker"),
        (["HJ"], "S2", "too_weak_jack_back"),
        (["C5 D5 H5 S5", "pass", "pass", "pass", "H9"], "S2", "too_weak_revolution"),
        (["C5 D5 H5 S5", "pass", "pass", "pass", "HJ"], "C4", "too_weak_revolution_jack_back"),
    ],
)
def test_a_weak_card_is_refused_with_what_changed_the_order(moves, card, code):
    match = dealt("C4 S2", "", "", "D3 C5 D5 H5 S5 H9 HJ JK", moves=moves, jack_back=True)
    assert Tab({"match": save_of(match)}).ask("explain", cards=[card])["objection"]["code"] == code


@pytest.mark.parametrize(
    ("hand", "melds", "picked", "code"),
    [
        ("C9 D9 H9", ["H4 S4", "H6 S6"], "C9", "suit_locked"),
        ("C9 D9 H9", ["H4 S4", "H6 S6"], "H9", "suit_locked"),
        ("C9 D9 H9", ["H4 S4", "H6 S6"], "C9 D9 H9", "suit_locked"),
        ("C9 D9 H9", ["H6 S6"], "C9", "wrong_shape"),
        ("C9 D9 H9", ["H6 S6"], "C9 D9 H9", "wrong_shape"),
        ("C9 D5", ["H6 S6"], "C9", "short_set"),
        ("C9 D5", ["H6 S6"], "D5", "too_weak"),
        ("C9 D5", ["H6 S6"], "C9 D5", "no_meld"),
        ("C5 D5", ["H6"], "C5 D5", "too_weak"),
        ("C3 C4 C5", ["H4 H5 H6"], "C3 C4", "too_weak"),
        ("C9 C10 CJ CQ", ["H4 H5 H6"], "C10 CJ", "wrong_shape"),
        ("C9 C10", ["H4 H5 H6"], "C9 C10", "short_run"),
        ("C9 C10 CJ CQ", [], "C10 CJ", "unfinished_run"),
    ],
)
def test_a_pick_is_refused_for_what_really_stops_it(hand, melds, picked, code):
    hands = [hand, "SK", *(f"{meld} JK" for meld in ["", "", *melds][-2:])]
    game = Round.from_hands(hands, leader=-len(melds) % 4)
    for meld in melds:
        game.play(meld)
    table = describe_table(game, Viewpoint(0, plain_table(4, "easy")))
    assert objection(game.view(0), table, picked.split())["code"] == code


@pytest.mark.parametrize(
    ("changes", "idle"),
    [
        ({"jokers": 0}, {"spade_three", "big_sets", "top_clears", "blind_cards"}),
        ({"rounds_per_set": 1}, {"downfall", "chosen_exchange"}),
    ],
)
def test_a_rule_that_cannot_apply_is_not_listed_as_in_force(changes, idle):
    tab, rules = Tab(), Rules.preset("federation")
    whole, cut = (
        set(tab.ask("draft", rules=settings_of(each)["rules"])["in_force"])
        for each in (rules, rules.replace(**changes))
    )
    assert whole - cut == idle
