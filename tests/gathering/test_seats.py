"""Whose seat is whose: only its key, or the host's word, shows a phone the cards."""

import pytest

from daifugo._page.features.gathering.line import QUIET_MS
from daifugo._page.features.gathering.table import COUNTDOWN_MS
from tests.gathering.party import Party
from tests.page.tab import Refused


def id_of(phone):
    return phone.room["people"][phone.room["own"]]["id"]


@pytest.mark.parametrize("name", ["", "はな"])
@pytest.mark.parametrize("absence", ["asleep", "cut_off", "left", "host_reloaded"])
def test_a_latecomer_never_gets_an_absent_guests_seat(name, absence):
    party = Party(1).begin()
    (guest,) = party.turn_of(party.guests[0]).guests
    if absence == "asleep":
        guest.is_asleep = True
    elif absence == "left":
        guest.leave()
    else:
        party.reload(party.host if absence == "host_reloaded" else guest)
    party.run(QUIET_MS + 1000)
    late = party.seat(party.phone(name))
    assert {message["kind"] for message in late.messages} == {"room"}
    back = party.seat(party.phone(stored=guest.stored))
    assert (back.shown["table"]["viewer"], late.shown) == (1, None)


def test_the_host_gives_only_an_absent_seat_and_only_to_one_who_waits():
    party = Party().begin()
    host, (guest, other) = party.host, party.turn_of(party.guests[0]).guests
    late, hand = party.seat(party.phone("みき")), guest.hand
    host.intend("give_seat", person=1, to=id_of(late))
    guest = party.reload(guest)
    for person, to in ((0, id_of(late)), (1, id_of(other)), (1, 0), (1, 9), (9, id_of(late))):
        host.intend("give_seat", person=person, to=to)
    assert (late.shown, other.shown["table"]["viewer"]) == (None, 2)
    assert host.states == ["here", "away", "here", "here"]

    host.intend("give_seat", person=1, to=id_of(late))
    assert (late.hand, host.states) == (hand, ["here"] * 3)
    assert party.seat(guest).shown is None
    party.finish().begin().run(COUNTDOWN_MS + 500)
    assert [each["name"] for each in host.room["people"]] == ["ホスト", "みき", "けん", "はな"]


def test_a_guest_cannot_take_a_seat_or_change_the_rules():
    party = Party(1).begin()
    party.guests[0].hang_up()
    rules = party.host.room["rules"]
    for message in ({"kind": "give_seat", "person": 1, "to": 2}, {"kind": "rules", "rules": {}}):
        late = party.seat(party.phone())
        late.forge(message)
        assert (late.shown, party.host.room["rules"]) == (None, rules)


def test_at_a_full_table_one_may_wait_for_an_absent_seat_but_seven_never_play():
    party = Party(5).begin()
    guest = party.reload(party.guests[0])
    late = party.seat(party.phone())
    assert (late.troubles, party.seat(party.phone()).troubles) == ([], ["full"])
    party.seat(guest)
    party.finish().begin().run(COUNTDOWN_MS + 500)
    assert (late.troubles, late.shown, party.host.states) == (["full"], None, ["here"] * 6)


def test_a_removal_that_is_answered_late_hits_nobody_else():
    party = Party()
    first, second = party.guests
    gone = id_of(first)
    with pytest.raises(Refused, match="declined"):
        first.leave(agrees=False)
    first.leave()
    party.host.intend("remove", person=gone)
    assert (second.troubles, party.host.states) == ([], ["here"] * 2)


def test_a_cpu_still_stands_in_after_the_hosts_reload():
    party = Party().begin()
    party.guests[0].hang_up()
    party.run()
    party.host.intend("stand_in", person=1)
    assert party.reload(party.host).states == ["here", "cpu", "away"]
    party.seat(party.guests[1])
    party.finish()
