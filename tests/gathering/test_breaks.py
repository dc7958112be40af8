"""Phones that sleep, reload or leave, and the table that the host has stored."""

import json
import subprocess
import sys

import pytest

from builder.project import ROOT
from daifugo._page.features.gathering.invitations import OPEN_INVITATIONS
from daifugo._page.features.gathering.kept import RETURN_MS
from daifugo._page.features.gathering.line import QUIET_MS
from daifugo._page.features.gathering.phones import CONNECTING_MS, PATIENCE_MS
from tests.gathering.party import RELEASE, Party, sdp_of
from tests.page.saves import fixture
from tests.page.tab import Refused


@pytest.fixture
def party():
    """It is the first guest's turn."""
    party = Party().begin()
    return party.turn_of(party.guests[0])


def test_a_short_sleep_is_told_and_mends_itself(party):
    guest, other = party.guests
    hand, guest.is_asleep = guest.hand, True
    party.run(QUIET_MS + 15_000)
    assert (party.host.status, other.status) == ("gather.status.stuck", "gather.status.away")
    guest.is_asleep = False
    party.run(2000)
    assert (party.host.status, guest.hand, guest.phase) == (None, hand, "your-turn")
    assert not party.finish().guests[0].troubles


def test_a_move_made_while_the_host_sleeps_counts_when_it_wakes(party):
    guest, made = party.guests[0], len(party.match.round.moves)
    party.host.is_asleep = True
    guest.relay(play := guest.usual_play())
    party.run(60_000)
    assert guest.status == "gather.status.reconnecting"
    party.host.is_asleep = False
    party.run(2000)
    assert str(party.match.round.moves[made]) == play["moves"][0]
    assert (guest.status, party.host.states) == (None, ["here"] * 3)


def test_new_scans_give_each_guest_the_same_seat_and_hand_back(party):
    tables = [guest.shown["table"] for guest in party.guests]
    first, second = (party.reload(guest).named("") for guest in party.guests)
    assert party.host.states == ["here", "away", "away"]
    assert [party.seat(second).shown["table"], party.seat(first).shown["table"]] == tables[::-1]
    party.finish()


def test_a_guest_comes_back_before_the_break_is_noticed_or_on_another_phone(party):
    guest = party.guests[0]
    table, guest.is_asleep = guest.shown["table"], True
    twin = party.phone(stored=guest.stored)
    assert party.seat(twin).shown["table"] == table
    twin.hang_up()
    assert party.seat(party.phone("だれか")).shown is None
    other = party.seat(party.phone("はな"))
    party.host.intend("give_seat", person=1, to=party.host.room["people"][-1]["id"])
    assert other.shown["table"] == table


def test_a_cpu_stands_in_until_the_guest_is_back(party):
    guest, made = party.reload(party.guests[0]), len(party.match.round.moves)
    party.run(30_000)
    assert len(party.match.round.moves) == made
    party.host.intend("stand_in", person=1)
    party.turn_of(party.host)
    assert (party.host.states[1], party.host.status) == ("cpu", None)
    assert party.match.round.rewound(made + 1).turn != 1
    assert party.seat(guest).hand == [str(card) for card in party.match.round.hand(1)]
    made = len(party.turn_of(guest).match.round.moves)
    party.run(30_000)
    assert len(party.match.round.moves) == made


def test_nobody_waits_for_one_who_has_left_or_is_removed(party):
    guest, other = party.guests
    with pytest.raises(Refused, match="declined"):
        guest.leave(agrees=False)
    guest.leave()
    party.host.intend("remove", person=2)
    assert (party.host.states, other.troubles) == (["here", "cpu", "cpu"], ["removed"])
    party.finish().begin()
    assert party.host.states == ["here"]


def test_the_match_outlasts_the_hosts_reload(party):
    tables = [phone.shown["table"] for phone in party.phones]
    party.reload(party.host)
    assert [guest.troubles for guest in party.guests] == [["lost"], ["lost"]]
    assert party.guests[0].ask("leave")["frame"]["activity"]["kind"] == "match"
    for guest in party.guests[::-1]:
        party.seat(guest)
    assert [phone.shown["table"] for phone in party.phones] == tables
    party.finish()


def test_guests_are_told_when_the_host_has_gone(party):
    party.host.leave()

    assert [guest.troubles for guest in party.guests] == [["closed"], ["closed"]]
    assert party.reload(party.host).shown is None


def test_nothing_waits_for_ever(party):
    unheard = party.phone()
    party.host.scan(unheard.answer(party.host.invite()["text"]))
    party.run(CONNECTING_MS + 500)
    assert party.host.troubles == ["unreachable"]
    party.host.is_asleep = True
    party.run(PATIENCE_MS + 500)
    assert (unheard.troubles, party.guests[0].troubles) == (["unreachable"], ["lost"])


def reply_from(party, address, invitation):
    arguments = {"text": invitation["text"], "sdp": sdp_of(address), "release": RELEASE}
    return party.phone().tell("join_table", **arguments)["reply"]


def test_every_reply_to_one_invitation_gets_a_link_of_its_own():
    party = Party(0)
    invitation = party.host.invite()
    first, *later = (
        party.host.scan(reply_from(party, f"192.168.0.{n}", invitation)) for n in (1, 2, 3)
    )
    assert (first["link"], first["reopens"]) == (invitation["link"], None)
    assert [each["reopens"] for each in later] == [{"name": "n+/1", "password": "Pw0/" * 6}] * 2
    assert len({each["link"] for each in (first, *later, party.host.invite())}) == 4


def test_a_reply_to_an_invitation_whose_link_has_closed_is_still_taken():
    party = Party(0)
    oldest, *_ = [party.host.invite() for _ in range(OPEN_INVITATIONS + 1)]
    assert party.host.scan(reply_from(party, "192.168.0.1", oldest))["reopens"]


def test_the_network_is_blamed_only_if_a_newer_invitation_would_do_no_better():
    party = Party(0)
    hidden = sdp_of("0a1b2c3d-0000-4000-8000-0123456789ab.local")
    before_the_camera = party.host.tell("invite", sdp=hidden, release=RELEASE)
    newest = party.host.invite()
    for n, invitation in enumerate((before_the_camera, newest, newest), 1):
        party.host.scan(reply_from(party, f"192.168.0.{n}", invitation))
        party.run(CONNECTING_MS + 500)
    assert party.host.troubles == ["outdated", "unreachable", "outdated"]


def test_what_piles_up_during_a_long_sleep_is_no_flood(party):
    guest = party.guests[0]
    guest.is_asleep = True
    party.run(20 * 60_000)
    guest.is_asleep = False
    party.run(2000)
    assert (guest.troubles, party.host.states) == ([], ["here"] * 3)


def test_the_way_back_is_forgotten_but_not_the_seat_or_a_hosts_table(party):
    hand, guest = party.guests[0].hand, party.reload(party.guests[0])
    for phone in (guest, party.host):
        phone.tell("forget_table")
    assert "until" not in json.loads(guest.stored["gathering"])
    assert "until" in json.loads(party.host.stored["gathering"])
    assert party.seat(guest).hand == hand


def test_a_finished_match_is_kept_for_an_hour(party):
    assert party.finish().reload(party.host).phase == "match-over"
    party.now += RETURN_MS
    assert party.reload(party.host).shown is None


def test_the_stored_table_of_version_1_opens():
    party = Party(0)
    party.host.stored["gathering"] = fixture("gathering-v1.json")
    host = party.reload(party.host)
    people = [(each["name"], each["state"]) for each in host.room["people"]]
    assert people == [("ホスト", "here"), ("はな", "away"), ("けん", "away")]
    stored = json.loads(fixture("gathering-v1.json"))
    assert json.loads(party.match.to_json())["moves"] == stored["save"]["match"]["moves"]
    assert json.loads(host.stored["gathering"])["keys"] == stored["keys"]


def test_a_damaged_table_is_set_aside():
    party, stored = Party(0), json.loads(fixture("gathering-v1.json"))
    texts = ["{", json.dumps(stored | {"version": 2})]
    for name in ("secret", "table", "keys", "save"):
        texts += [json.dumps(stored | {name: junk}) for junk in (None, -1, [[]], {}, ["", 1, ""])]
    for text in texts:
        phone = party.phone(stored={"gathering": text})
        phone.tell("open_table")
        assert "gathering" in phone.unreadable, text


def test_a_player_alone_loads_none_of_it():
    script = (
        "import sys; from tests.page.tab import Tab; Tab().menu();"
        "sys.exit('daifugo._page.features.gathering.phones' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_each_phone_keeps_its_result_once_whoever_reloads(party):
    def history(phone):
        return phone.ask("records")["history"]

    before = [history(phone) for phone in party.finish().phones]
    party.reload(party.host)
    for guest in party.guests:
        assert party.seat(party.reload(guest)).phase == "match-over"
    assert [history(phone) for phone in party.phones] == before
    assert [len(each) for each in before] == [1, 1, 1]
