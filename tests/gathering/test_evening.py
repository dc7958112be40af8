"""From one match to the next: the host's choices, the tally, and a retry in between."""

import json

import pytest

from daifugo import Rules
from daifugo._page.features.gathering.table import COUNTDOWN_MS
from daifugo._page.table.rules import values_of
from tests.gathering.party import Party
from tests.page.saves import fixture
from tests.page.tab import Refused

LIVELY = Rules.preset("party").replace(rounds_per_set=1, sets=1)


def tallies(phone):
    return [each["tally"] for each in phone.room["people"]]


def play_again(party):
    party.begin().run(COUNTDOWN_MS + 500)
    return party.finish()


def test_the_host_changes_the_rules_and_the_cpus_without_scans_or_touching_their_own():
    party = Party(1)
    host, (guest,) = party.host, party.guests
    own = host.stored["match"], host.stored.get("settings")
    host.intend("rules", rules={"no_such_rule": True})
    host.intend("rules", rules=values_of(LIVELY))
    assert party.begin().finish().match.rules == LIVELY
    assert guest.shown["activity"]["sheet"]["parts"][0]["new_rules"] is None

    host.intend("rules", rules={"rounds_per_set": 1, "jack_back": True})
    host.intend("setup", seats=3, level="normal", has_rivals=False)
    assert "jack_back" in guest.shown["activity"]["sheet"]["parts"][0]["new_rules"]["in_force"]
    assert (host.stored["match"], host.stored.get("settings")) == own
    party.reload(party.host)
    party.seat(guest)
    assert play_again(party).match.rules == Rules(rounds_per_set=1, jack_back=True, seats=3)
    assert guest.shown["table"]["seats"][2]["who"]["level"] == "normal"


def test_the_tally_counts_each_match_once_whoever_reloads_or_sits_one_out():
    party = Party().begin()
    guest, other = party.guests
    assert tallies(guest) == [None] * 3
    first = party.finish().match
    last_frame = next(each for _, each in guest.happened if each["frame"]["results"])["frame"]
    assert len(last_frame["activity"]["sheet"]["parts"][0]["people"]) == 3
    party.reload(party.host)
    party.seat(guest)
    second = play_again(party).match
    party.seat(other)
    expected = [
        {
            "matches": len(played),
            "wins": sum(match.standings[0] == seat for match in played),
            "points": sum(match.scores[seat] for match in played),
        }
        for seat, played in enumerate([[first, second], [first, second], [first]])
    ]
    ranks = sorted(((each["wins"], each["points"]) for each in expected), reverse=True)
    for each in expected:
        each["place"] = ranks.index((each["wins"], each["points"]))
    assert tallies(party.host) == tallies(guest) == tallies(other) == expected


def test_a_stored_evening_opens_and_a_damaged_one_is_set_aside():
    party, text = Party(0), fixture("gathering-v1-evening.json")
    party.host.stored["gathering"] = text
    host, stored = party.reload(party.host), json.loads(text)
    assert host.states == ["here", "cpu", "away"]
    assert [each["matches"] for each in tallies(host)] == [1, 1, 1]
    assert json.loads(host.stored["gathering"])["evening"] == stored["evening"]

    damaged = [{"stand_ins": junk} for junk in (1, [0], [3], [[]])]
    for name in stored["evening"]:
        junks = (None, -1, {"": {}})
        damaged += [{"evening": stored["evening"] | {name: junk}} for junk in junks]
    for change in damaged:
        phone = party.phone(stored={"gathering": json.dumps(stored | change)})
        phone.tell("open_table")
        assert "gathering" in phone.unreadable, change


def retry(phone, mode="play"):
    """From the first decision of the latest match."""
    assert phone.ask("study", source={"id": phone.ask("records")["history"][0]["id"]})["may_retry"]
    start = {"round": 0, "index": phone.review(0)["decisions"][0]["index"]}
    return phone.ask("start_retry", start=start, mode=mode)["frame"]


@pytest.mark.parametrize("seat", [0, 2])
def test_a_retry_has_the_screen_while_the_table_rests_and_the_next_deal_takes_it_back(seat):
    party = Party().begin().finish()
    phone = party.phones[seat]
    own, frame = phone.stored["match"], retry(phone)
    assert (frame["activity"]["kind"], frame["table"]["viewer"]) == ("retry", seat)
    assert phone.ask("hint")["hint"]
    move = frame["options"]["moves"][-1]["text"]
    assert phone.ask("play", moves=[move])["frame"]["activity"]["kind"] == "retry"
    with pytest.raises(Refused, match="at_table"):
        phone.ask("start")
    assert phone.ask("leave")["frame"]["phase"] == "match-over"

    retry(phone, "ask")
    seen = len(phone.happened)
    party.host.intend("setup", seats=5, level="easy", has_rivals=False)
    party.begin().run(COUNTDOWN_MS - 1000)
    assert (len(phone.happened), phone.status) == (seen, "gather.status.countdown")
    party.run(1500)
    assert phone.happened[seen][1]["arrival"] == "dealt"
    assert phone.ask("show")["frame"]["activity"]["kind"] == "gathering"
    with pytest.raises(Refused, match="at_table"):
        phone.ask("start_retry", start=frame["activity"]["start"])
    party.finish()
    assert phone.stored["match"] == own
    assert "retry" not in phone.stored.get("bookmark", "")


def test_a_retry_goes_on_when_the_table_closes():
    party = Party(1).begin().finish()
    (guest,) = party.guests
    retry(guest)
    party.host.leave()
    assert guest.ask("show")["frame"]["activity"]["kind"] == "retry"
    assert guest.ask("leave")["frame"]["activity"]["kind"] == "match"
