"""成り上がり道中, and a table of one's own."""

import json
from itertools import product

import pytest

from builder.project import WEB
from daifugo import Match, Rules, cpu
from daifugo._game.record import write_rules
from daifugo._page.core.settings import CHOICES
from daifugo._page.features.journey.progress import Journey
from daifugo._page.features.journey.tables import PRIZES, TABLES
from daifugo._page.features.match.save import Save
from daifugo._page.table.cast import RIVALS
from daifugo._rules import SWITCHES
from daifugo._rules.catalogue import unmet_needs
from tests.page.saves import dealt, fixture, journey_of, play_out, save_of
from tests.page.tab import Refused, Tab, said

ONE_ROUND = write_rules(Rules(rounds_per_set=1))
TRIO = {"tanuki": "normal", "rabbit": "normal", "calico": "normal"}


def finish_as(tab, level):
    player = cpu.create(level, seed=1)
    while tab.frame["phase"] != "match-over":
        if tab.frame["phase"] == "your-turn":
            tab.ask("play", moves=[str(player.choose(tab.match.round.view(0)))])
        else:
            tab.move_on()
    return tab.part("outcome")


def tried(table, level, is_wanted, stored=None):
    """A tab at the end of the first try whose outcome is as wanted."""
    for entropy in range(1, 60):
        tab = Tab(stored)
        tab.ask("start_table", table=table, entropy=f"{entropy:x}")
        if is_wanted(finish_as(tab, level)):
            return tab
    raise AssertionError("no try ends so")


def earned(holder, field="is_earned"):
    return [star[field] for star in holder["stars"]]


def exits(tab):
    sheet = tab.frame["activity"]["sheet"]
    return [each["id"] for each in sheet["asides"] + sheet["offers"] + sheet["exits"]]


def test_each_table_brings_new_rules_that_apply_and_the_base_nine_come_first():
    brought = [rule for table in TABLES.values() for rule in table.brings.split()]
    assert len(brought) == len(set(brought))
    assert set(brought[:9]) == {name for name, row in SWITCHES.items() if row.group == "base"}
    for table in TABLES.values():
        assert 1 <= len(table.brings.split()) <= 2
        assert set(table.keeps.split()) <= set(brought[: brought.index(table.brings.split()[0])])
        assert not any(unmet_needs(table.rules, rule) for rule in table.brings.split())
        assert table.points <= table.rounds * table.rules.points[0]
    hosts = {table.seats[table.host].character for table in TABLES.values()}
    assert hosts == RIVALS.keys()


def test_every_back_and_cloth_but_the_usual_is_a_prize_within_reach():
    offered = {(name, value) for name in ("back", "cloth") for value in CHOICES[name][1:]}
    assert {(prize.setting, prize.value) for prize in PRIZES} == offered
    assert max(prize.stars for prize in PRIZES) < 3 * len(TABLES)


def test_clearing_a_table_opens_the_next_and_its_stars_are_new_only_once():
    tab = tried("alley", "hard", lambda outcome: earned(outcome) == [True, True, False])
    outcome = Tab(tab.stored).part("outcome")
    assert earned(outcome, "is_new") == [True, True, False]
    assert [prize["value"] for prize in outcome["prizes"]] == ["blossom"]
    assert (exits(tab)[-1], tab.frame["cheer"]) == ("journey", "match")
    journey = Tab(tab.stored).ask("journey")
    assert (journey["at"], journey["stars"]) == (1, 2)
    assert [stop["state"] for stop in journey["stops"][:3]] == ["open", "open", "closed"]

    tab.ask("start_table", table="alley", entropy="abc")
    again = finish_as(tab, "easy")
    assert (earned(again)[:2], earned(again, "is_new")[:2]) == ([True] * 2, [False] * 2)
    assert (again["prizes"], sum(tab.record_against("mouse"))) == ([], 2)
    records = tab.ask("records")
    assert (tab.played(), records["rank"]["recent"]) == (0, [])


def test_a_star_is_stored_with_the_round_that_shows_it_and_outlasts_a_new_deal():
    for entropy in range(1, 60):
        tab = Tab()
        tab.ask("start_table", table="alley", entropy=f"{entropy:x}")
        if "journey.feat_done" in json.dumps(tab.finish_round()["activity"]):
            break
    assert earned(Tab(tab.stored).ask("journey")["stops"][0]) == [False, False, True]
    tab.ask("start_table", table="alley", is_anew=True, entropy="abc")
    assert Tab(tab.stored).ask("journey")["stars"] == 1


def test_a_loss_costs_nothing_and_opens_nothing():
    stored = {"journey": journey_of(2)}
    tab = tried("stall", "easy", lambda outcome: not any(earned(outcome)), stored)
    assert (exits(tab)[-1], tab.ask("journey")["stars"]) == ("rematch", 2)
    for table in ("bathhouse", "nowhere"):
        with pytest.raises(Refused, match="table_closed"):
            tab.ask("start_table", table=table)


def test_clearing_the_last_table_leads_to_the_ending():
    tab = Tab({"journey": journey_of(len(TABLES) - 1)})
    tab.ask("start_table", table="mansion")
    assert tab.frame["table"]["seats"][0]["title"] == "beggar"
    matches = (play_out(Match(Rules(rounds_per_set=1), seed)) for seed in range(50))
    tab.save.match = next(match for match in matches if match.standings[0] == 0)
    tab.session[Journey].earn(tab.save, [True])
    tab.ask("leave")
    assert exits(tab)[-1] == "ending"
    assert [tab.ask("journey")[name] for name in ("at", "title")] == [len(TABLES), "tycoon"]


def test_the_match_waits_and_a_table_goes_on_from_where_it_was_left():
    tab = Tab({"match": save_of(dealt("D3", moves=["D3"]))})
    plain = tab.match.to_json()
    tab.ask("start_table", table="alley")
    assert (tab.asked, tab.notice, tab.waiting()) == ({}, "waiting", ["rigged"])
    while len(tab.match.round.moves) < 9:
        tab.move_on()
    left = tab.match.to_json()
    tab.ask("take_up", match_id="rigged")
    tab = Tab(tab.stored)
    assert (tab.match.to_json(), tab.ask("journey")["stops"][0]["state"]) == (plain, "begun")
    tab.ask("start_table", table="alley", entropy="2")
    assert tab.match.to_json() == left
    assert "journey.table.alley.name" in said(tab.frame["activity"]["occasion"])

    with pytest.raises(Refused, match="declined"):
        tab.ask("start_table", table="alley", is_anew=True, agrees=False)
    tab.ask("start_table", table="alley", is_anew=True, entropy="3")
    assert (tab.match.round.moves, tab.waiting()) == ([], ["rigged"])
    tab.ask("change_level", level="normal")
    assert (tab.save.is_plain, tab.match.rules) == (True, Rules())


def test_a_new_match_leaves_a_table_waiting_and_says_so():
    tab = Tab()
    tab.ask("start_table", table="alley")
    assert tab.frame["activity"]["level"] is None
    while not tab.save.has_moved:
        tab.move_on()
    left = tab.save
    tab.ask("start", entropy="9")
    assert (tab.asked, tab.notice, tab.waiting()[-1]) == ({}, "waiting", left.id)
    assert tab.save.is_plain


def test_a_hand_that_is_yet_to_be_played_waits_too_through_any_number_of_tables():
    tab = Tab({"journey": journey_of(2)})
    first = tab.save.id
    for entropy, table in enumerate(("alley", "stall", "tenement")):
        tab.ask("start_table", table=table, entropy=f"c{entropy}")
    assert tab.waiting() == [first]


def test_ones_own_table_seats_rivals_that_were_met_each_at_its_level_under_any_rules():
    tab = Tab({"journey": journey_of(1)})
    party = write_rules(Rules.preset("party").replace(rounds_per_set=1))
    for levels, code in (
        ({**TRIO, "tiger": "easy"}, "not_met"),
        ({"mouse": "easy"}, "rival_count"),
    ):
        with pytest.raises(Refused, match=code):
            tab.ask("start_own_table", levels=levels, rules=party)
    levels = {"mouse": "hard", "rabbit": "easy", "calico": "normal", "tanuki": "normal"}
    tab.ask("start_own_table", levels=levels, rules=party)
    assert (tab.match.rules.seats, tab.match.rules.seven_pass) == (5, True)
    assert tab.save.seats[1].style == RIVALS["mouse"].style
    tab.finish()
    place = tab.match.standings.index
    for seat, character in enumerate(levels, 1):
        assert tab.record_against(character) == (place(0) < place(seat), place(0) > place(seat))
    tab.ask("start", entropy="5")
    again = Tab(tab.stored).ask("rivals")
    assert {each["character"]: each["level"] for each in again["rivals"] if each["level"]} == levels
    assert again["rules"]["values"]["seven_pass"]


def test_it_has_free_hints_and_a_kept_replay_and_moves_no_record_even_with_the_usual_faces():
    tab = Tab()
    tab.ask("start_own_table", levels=dict.fromkeys(TRIO, "easy"), rules=ONE_ROUND)
    while tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert (tab.asked, tab.notice) == ({}, None)
    moves = len(tab.finish().match.round.moves)
    assert exits(tab) == ["review", "rivals", "rematch"]
    tab.ask("start", entropy="5")
    tab = Tab(tab.stored)
    (result,) = tab.ask("records")["history"]
    assert (result["tags"][0]["code"], tab.played("easy")) == ("rivals.table", 0)
    assert tab.ask("study", source={"id": result["id"]})["rounds"][0]["moves"][-1] == moves
    assert tab.ask("link_to_replay")["fragment"]
    assert tab.review(0)["decisions"]
    assert sum(tab.record_against("tanuki")) == 1
    tab.ask("reset_records")
    assert (tab.history(), tab.record_against("tanuki")) == ([], (0, 0))


def test_a_rival_plays_in_its_style():
    tab, surprises = Tab(), 0
    tab.ask("start_own_table", levels=TRIO, rules=ONE_ROUND, entropy="7")
    save = tab.finish().save
    game = save.match.round.rewound()
    for move in save.match.round.moves:
        if character := save.seats[game.turn].character:
            view = game.view(game.turn)
            assert move == cpu.create("normal", style=RIVALS[character].style).choose(view)
            surprises += move != cpu.create("normal").choose(view)
        game.play(move)
    assert surprises


def test_every_rival_has_a_face_and_a_table_and_every_style_a_rival():
    sprite = (WEB / "art/sprite.html").read_text("utf-8")
    assert [name for name in RIVALS if f'id="face-{name}"' not in sprite] == []
    assert {seat.character for table in TABLES.values() for seat in table.seats[1:]} == {*RIVALS}
    assert {row.style for row in RIVALS.values()} == {*cpu.STYLES}


def test_a_backup_carries_the_stars_and_a_table_in_play_which_never_returns_once_it_has_ended():
    old, new = tried("alley", "hard", lambda outcome: outcome["is_cleared"]), Tab(entropy="cd")
    old.ask("start_table", table="tenement", entropy="abc")
    old.finish_round()
    report = new.take(text := old.export())
    assert [report[f"added.{part}"] for part in ("results", "matches")] == [1, 1]
    assert new.record_against("mouse") == old.record_against("mouse") != (0, 0)
    assert new.ask("journey") == old.ask("journey")
    new.ask("start_table", table="tenement")
    assert new.frame["results"] == old.frame["results"]
    new.finish().ask("start", entropy="5")
    assert "added.matches" not in new.take(text)


def test_the_stored_forms_of_version_1_open_whole():
    tab = Tab(json.loads(fixture("storage-v1-journey.json")))
    assert tab.unreadable == {}
    journey = tab.ask("journey")
    assert (earned(journey["stops"][0]), journey["stops"][1]["state"]) == ([True] * 3, "begun")
    assert (tab.record_against("mouse"), tab.match.ranking) == ((1, 0), (2, 1, 0))
    (result,) = tab.ask("records")["history"]
    assert len(tab.ask("study", source={"id": result["id"]})["rounds"]) == 2


@pytest.mark.parametrize(
    ("part", "entry"),
    [
        *product(["stars", "met", "bouts"], [{"<b>": "previous"}, {"alley:1": 5}]),
        ("bouts", {"previous": {"dragon": True}}),
    ],
)
def test_a_damaged_entry_costs_only_itself(part, entry):
    stored = json.loads(journey_of(1))
    stored[part] |= entry
    tab = Tab({"journey": json.dumps(stored)})
    assert json.loads(tab.stored["aside:results"]) == [{part: entry}]
    assert tab.session[Journey] == Journey.from_data(json.loads(journey_of(1)))


def test_a_save_at_an_unknown_table_is_kept_aside():
    save = Save.at("castle", Match(seed=1), TABLES["alley"].seats, "1")
    assert Tab({"match": json.dumps(save.to_data())}).unreadable == {"match": "malformed"}
