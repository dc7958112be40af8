"""A match among several phones: who sits where, what each is shown, and what a move may do."""

import json
import re

import pytest

from daifugo import Rules, puzzles
from daifugo._page.features.gathering.table import COUNTDOWN_MS, STAMP_GAP_MS
from daifugo._page.table.moves import describe_events, texts
from daifugo._page.table.objection import objection
from daifugo._rules import SWITCHES
from tests.gathering.party import SHORT, Party
from tests.page.saves import finished, records_of
from tests.page.tab import Refused

LIVELY = Rules.preset("party").replace(chosen_exchange=True, rounds_per_set=3, sets=1)
CARD = re.compile(r'(?<=[" ])[CDHS](?:10|[2-9JQKA])(?=[" ])')


@pytest.fixture(scope="module")
def lively():
    return Party(rules=LIVELY).begin().finish()


def secrets(match, frame):
    """The cards in other hands at that moment, but for those that the viewer has held."""
    table = frame["table"]
    number, viewer = table["round"] - 1, table["viewer"]
    steps = [match.rounds[number].rewound(moves) for moves in range(frame["moves"] + 1)]
    held = {str(card) for step in steps for card in step.hand(viewer)}
    held |= set(json.loads(match.to_json())["deals"][number][viewer].split())
    return {str(card) for seat in range(4) for card in steps[-1].hand(seat)} - held


@pytest.mark.parametrize("seat", range(3))
def test_no_message_names_a_hidden_card_until_the_match_is_over(lively, seat):
    phone, hidden, checked = lively.phones[seat], set(), set()
    for message in phone.messages if seat else [each for _, each in phone.happened]:
        if frame := message.get("frame"):
            assert frame["table"]["viewer"] == seat
            if frame["phase"] == "match-over":
                break
            hidden = secrets(lively.match, frame)
            assert set(frame["table"]["hand"]) - {"JK"} <= set(CARD.findall(json.dumps(message)))
            checked |= {event["kind"] for event in frame["events"]}
        assert not hidden & set(CARD.findall(json.dumps(message)))
    assert checked >= {"exchange", "give", "discard"}


def test_no_seed_or_key_leaves_the_host_and_the_deals_only_at_the_end(lively):
    kept = json.loads(lively.host.stored["gathering"])
    private = {kept["secret"], str(kept["save"]["cpu_seed"]), *kept["keys"][1:]}
    for guest in lively.guests:
        wire = "".join(guest.heard)
        assert not [each for each in private if each in wire]
        assert not re.search("seed|[0-9a-f]{20}", wire)
        (last,) = (each for each in guest.messages if each.get("record"))
        assert (wire.count('"deals"'), last["frame"]["phase"]) == (1, "match-over")


def test_a_move_shows_on_all_screens_at_once_and_nothing_tells_who_tapped(lively):
    def beats(phone):
        frames = [
            (at, each["frame"]) for at, each in phone.happened if each.get("arrival") == "played"
        ]
        assert {frame["pause"] for _, frame in frames} == {None}
        return [(at, frame["moves"], frame["table"]["pile"]) for at, frame in frames]

    assert beats(lively.host) == beats(lively.guests[0]) == beats(lively.guests[1]) != []


def test_all_see_the_same_standings_and_review_their_own_play(lively):
    for seat, phone in enumerate(lively.phones):
        assert phone.shown["results"]["standings"] == list(lively.match.standings)
        who = [each["who"] for each in phone.shown["table"]["seats"]]
        assert [each["name"] for each in who[:3]] == ["ホスト", "はな", "けん"]
        assert [at for at, each in enumerate(who) if each["kind"] == "person"] == [seat]
        assert [way["id"] for way in phone.shown["activity"]["sheet"]["exits"]] == [
            "stand_up",
            "again",
        ]
        (result,) = phone.ask("records")["history"]
        assert result["place"] == lively.match.standings.index(seat)
        assert result["total"] == lively.match.scores[seat]
        (review,) = phone.shown["activity"]["sheet"]["asides"]
        assert result["id"] in review.values()
        outline = phone.ask("study", source={"id": result["id"]})
        assert (outline["table"]["viewer"], outline["may_retry"]) == (seat, True)
        round_ = lively.match.rounds[0]
        turns = [round_.rewound(each["index"]).turn for each in phone.review(0)["decisions"]]
        assert set(turns) == {seat}


@pytest.mark.parametrize(("people", "seats"), [(2, 3), (2, 5), (6, 4)])
def test_any_table_plays_to_its_end_under_every_rule(people, seats):
    on = {name: True for name, row in SWITCHES.items() if row.does or row.beats}
    party = Party(people - 1, Rules(rounds_per_set=2, chosen_exchange=True, **on), seed=seats)
    party.host.intend("setup", seats=seats, level="normal", has_rivals=True)
    table = party.begin().finish().guests[-1].shown["table"]
    cpus = [seat["who"]["level"] for seat in table["seats"] if seat["who"]["kind"] == "cpu"]
    assert cpus == ["normal"] * (seats - people)
    assert len({seat["who"]["character"] for seat in table["seats"]}) == max(people, seats)
    assert not any(phone.troubles for phone in party.phones)


def test_names_are_optional_short_and_distinct_and_a_seventh_is_turned_away():
    party = Party(0)
    for name in ("", "ホスト", "<b>\u202e" + "あ" * 20, "2P", ""):
        party.seat(party.phone(name))
    names = [person["name"] for person in party.host.room["people"]]
    assert names == ["ホスト", "2P", "3P", "<b>" + "あ" * 9, "5P", "6P"]
    assert party.seat(party.phone()).troubles == ["full"]


def test_a_move_out_of_turn_stale_repeated_or_with_foreign_cards_changes_nothing():
    party = Party().begin()
    guest, other = party.guests
    play = party.turn_of(guest).guests[0].usual_play()
    before = party.match.to_json()
    other.forge(play, play | {"moment": other.shown["moment"]})
    other.forge(play | {"moment": other.shown["moment"], "moves": ["pass"]})
    guest.forge(play | {"moment": "0" * 12}, play | {"moves": []}, play | {"moves": ["??"]})
    guest.forge(play | {"moves": [other.hand[0]]}, play | {"moves": play["moves"] * 2})
    guest.forge({"kind": "ready"})
    assert party.match.to_json() == before
    assert guest.phase == "your-turn"

    made = len(party.match.round.moves)
    guest.forge(play, play)
    assert str(party.match.round.moves[made]) == play["moves"][0]
    party.turn_of(guest)
    before = party.match.to_json()
    guest.forge(play | {"moves": guest.usual_play()["moves"]})
    assert party.match.to_json() == before
    assert party.host.states == ["here"] * 3


def test_a_double_tap_sends_one_move():
    party = Party().begin()
    guest = party.turn_of(party.guests[0]).guests[0]
    guest.relay(guest.usual_play(), guest.usual_play())
    assert "".join(text for _, text in party.host.inbox).count('"play"') == 1


def test_an_automatic_pass_takes_as_long_as_the_persons_own():
    party = Party(1, Rules(seats=3, rounds_per_set=3), auto_pass=True).begin()
    guest, waits = party.guests[0], []
    while party.host.phase != "match-over":
        if guest.phase != "your-turn":
            party.step()
        elif guest.shown["options"]["may_auto_pass"]:
            since, moment = guest.happened[-1][0], guest.shown["moment"]
            while guest.shown["moment"] == moment:
                party.run(50)
            waits.append(party.now - since)
        else:
            party.run(4000)
            may_pass = guest.shown["options"]["can_pass"]
            guest.relay(guest.usual_play() | ({"moves": ["pass"]} if may_pass else {}))
            party.run()
        if len(waits) == 8:
            break
    assert min(waits) > 1000
    assert len(set(waits)) > 4
    assert 3400 <= waits[-1] <= 4700


def test_nobody_holds_the_table_between_rounds_and_the_same_people_play_again():
    party = Party(rules=Rules(rounds_per_set=2)).begin()
    host, (guest, slow) = party.host, party.guests
    party.play_until(lambda: host.phase == "round-over").run(2 * COUNTDOWN_MS)
    guest.intend("ready")
    party.run(COUNTDOWN_MS - 1000)
    assert (slow.phase, slow.status) == ("round-over", "gather.status.countdown")
    party.run(1500)
    assert slow.shown["table"]["round"] == 2

    first = party.finish().match
    guest.intend("ready")
    party.run(2 * COUNTDOWN_MS)
    assert (party.match, host.status) == (first, "gather.status.again")
    slow.intend("ready")
    party.begin()
    assert party.match.to_record().deals != first.to_record().deals
    assert [each.shown["table"]["round"] for each in party.phones] == [1, 1, 1]


def test_one_who_comes_late_sees_nothing_and_plays_in_the_next_match():
    party = Party(1).begin()
    late = party.seat(party.phone("みき"))
    late.forge(party.host.usual_play() if party.host.shown["options"] else "\n")
    party.finish()
    assert {message["kind"] for message in late.messages} == {"room"}
    assert late.ask("records")["history"] == []
    party.begin().run(COUNTDOWN_MS + 500)
    assert late.shown["table"]["viewer"] == 2


def test_stamps_reach_everyone_at_a_bounded_rate():
    party = Party().begin()
    for stamp, wait in (("nice", 0), ("hurry", STAMP_GAP_MS + 500), ("thanks", 0)):
        party.guests[1].intend("stamp", stamp=stamp)
        party.run(wait)
    for phone in party.phones:
        stamps = [(each["person"], each["stamp"]) for _, each in phone.happened if "stamp" in each]
        assert stamps == [(2, "nice"), (2, "thanks")]


def test_everyones_own_match_waits_and_their_figures_and_rank_are_untouched():
    def own(phone):
        records = phone.ask("records")
        return phone.stored["match"], records["tables"], records["rank"]

    party = Party(0)
    guest = party.phone("はな", stored={"records": records_of(finished(rules=SHORT))})
    while not guest.save.has_moved:
        guest.move_on()
    before, table = [own(phone) for phone in party.phones], guest.frame["table"]
    party.seat(guest)
    party.begin().turn_of(guest)
    for phone in party.phones:
        assert [item["option"] for item in phone.menu()][-1] == "stand_up"
        for command in ("hint", "start", "start_daily", "start_lesson", "leave"):
            with pytest.raises(Refused, match="at_table"):
                phone.ask(command)
    party.finish().host.leave()
    assert [own(phone) for phone in party.phones] == before
    assert guest.ask("leave")["frame"]["table"] == table


def assert_it_knows_what_the_host_does(party, phone):
    table, moves = phone.shown["table"], phone.shown["moves"]
    round_ = party.match.round.rewound(moves)
    view, log = round_.view(table["viewer"]), phone.ask("log", moves=moves)
    assert log["events"] == describe_events(round_, view.seat)
    assert sorted(log["played"]) == sorted(texts(view.played))
    for cards in filter(None, (phone.hand[:1], phone.hand[-2:], phone.hand[::4])):
        assert phone.ask("explain", cards=cards)["objection"] == objection(view, table, cards)


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_guests_log_and_explanations_are_those_of_the_hosts_round(comes_back):
    party = Party(1, LIVELY.replace(rounds_per_set=2), seed=1).begin()
    (guest,) = party.guests
    while party.host.phase != "match-over":
        if guest.phase == "your-turn":
            assert_it_knows_what_the_host_does(party, guest)
        elif comes_back and guest.shown["events"] and guest.shown["table"]["turn"] is None:
            guest.hang_up()  # While a trick's last card stays in sight, before its clearing.
            party.seat(guest)
        party.step()


def test_a_way_out_that_a_guest_missed_becomes_their_puzzle(lively):
    for seat, phone in enumerate(lively.phones):
        missed = [each for round_ in lively.match.rounds for each in puzzles.missed(round_, seat)]
        listed = phone.do_chores().ask("missed_puzzles")["missed"]
        assert [each["key"] for each in listed] == [each.view.to_text() for each in missed]
    assert any(guest.ask("missed_puzzles")["missed"] for guest in lively.guests)
