"""Codes and messages come from outside: they are refused with a cause, and break nothing."""

import base64
import re
import zlib
from contextlib import suppress
from random import Random

import pytest

from daifugo import RecordError
from daifugo._page.features.gathering.codes import Code, Endpoint, read_code, write_code
from daifugo._page.features.gathering.line import FROM_GUEST, FROM_HOST, LONGEST_PIECE
from tests.gathering.party import RELEASE, SDP, Party, sdp_of
from tests.page.tab import Refused

HOSTS = ("192.168.0.7", "0a1b2c3d-0000-4000-8000-0123456789ab.local", "fd00::7")
CODE = Code("invite", 7, 8, Endpoint.from_sdp(sdp_of(*HOSTS)))
SDP_LINE = re.compile(r"[vostmca]=[\w +/:.-]+")
JUNK = (None, True, -1, 0, 7, 10**30, 0.5, "", "x", "pass", "S3", "JK=", "\ud800", [], [[]], {})


def mutated(value, random):
    """With one part, at any depth, replaced, dropped or doubled."""
    if not (value and isinstance(value, dict | list)) or random.random() < 0.05:
        return random.choice(JUNK)
    value, at = (
        value.copy(),
        random.choice([*value] if isinstance(value, dict) else range(len(value))),
    )
    if (chance := random.random()) < 0.05:
        del value[at]
    elif chance < 0.15 and isinstance(value, list):
        value *= 2
    else:
        value[at] = mutated(value[at], random)
    return value


def refusal(action, *args):
    with pytest.raises(Refused) as refused:
        action(*args)
    return refused.value.args[0]


def test_a_code_carries_all_that_a_channel_needs_through_any_chat():
    text = write_code(CODE, RELEASE)
    for sent in (text, f"来て！ https://a.example/?b=1#{text}。", text.replace("=", "%3D")):
        assert read_code(sent, RELEASE) == CODE
    assert Endpoint.from_sdp(CODE.sdp) == CODE.endpoint
    assert re.findall(r"udp \d+ (\S+)", CODE.sdp) == list(HOSTS)
    assert len(write_code(CODE._replace(endpoint=Endpoint.from_sdp(SDP)), RELEASE)) < 120


def test_each_wrong_code_is_refused_with_its_cause():
    party, elsewhere = Party(0), Party(0, seed=1)
    host, guest = party.host, party.phone()
    invitation = host.invite()["text"]
    reply = guest.answer(invitation)
    assert refusal(host.scan, "https://a.example/") == "no_code"
    assert refusal(host.scan, reply[:-9]) == "code_damaged"
    assert refusal(host.scan, reply, "app-2") == "other_release"
    assert refusal(host.scan, invitation) == "code_own"
    assert refusal(elsewhere.host.scan, reply) == refusal(guest.scan, reply) == "code_foreign"
    host.scan(reply)
    assert refusal(host.scan, reply) == "code_used"
    assert refusal(host.scan, elsewhere.host.invite()["text"]) == "at_table"
    for sdp, cause in ((sdp_of(), "no_network"), ("v=0", "no_webrtc")):
        with pytest.raises(Refused, match=cause):
            host.tell("invite", sdp=sdp, release=RELEASE)


def test_a_reply_from_before_the_hosts_reload_is_called_old():
    party = Party(1).begin()
    reply = party.phone().answer(party.host.invite()["text"])
    assert refusal(party.reload(party.host).scan, reply) == "code_old"


def test_only_the_host_begins_a_handshake():
    assert "a=setup:active" in CODE.sdp
    assert "a=setup:passive" in CODE._replace(kind="reply").sdp


def test_no_cut_or_altered_code_is_taken_for_another():
    text, random = write_code(CODE, RELEASE), Random(1)
    for at in range(len(text)):
        with pytest.raises(RecordError):
            read_code(text[:at], RELEASE)
        for _ in range(5):
            altered = text[:at] + random.choice(["", "AA", *"Az09-_=\n\0あ"]) + text[at + 1 :]
            with suppress(RecordError):
                assert read_code(altered, RELEASE) == CODE


def test_a_forged_code_is_refused_or_gives_a_plain_description():
    payload = write_code(CODE, RELEASE).removeprefix("join=")[:-1]
    sound, random, taken = base64.urlsafe_b64decode(payload + "==")[:-4], Random(2), 0
    for _ in range(2000):
        at = random.randrange(5, len(sound))
        body = (
            sound[:at] + random.randbytes(random.randrange(3)) + sound[at + random.randrange(3) :]
        )
        forged = base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(4)).decode()
        with suppress(RecordError):
            lines = read_code(f"join={forged.rstrip('=')}Z", RELEASE).sdp.split("\r\n")
            assert all(map(SDP_LINE.fullmatch, lines[:-1]))
            taken += 1
    assert 0 < taken < 2000


@pytest.mark.parametrize(
    "texts",
    [
        ["x" * (FROM_GUEST.size + 1)],
        ["\n"] * 200,
        ["[" * 900 + "\n"],
        [{"kind": "stamp", "stamp": "free chat"}],
        [{"kind": "remove", "person": 2}],
        [{"kind": "play", "moment": "", "moves": ["pass"], "seat": 0}],
    ],
    ids=["long", "flood", "deep", "chat", "the host's own", "for another seat"],
)
def test_a_guest_who_oversteps_is_cut_off_and_keeps_the_seat(texts):
    party = Party().begin()
    guest = party.guests[0]
    guest.forge(*texts)
    assert (party.host.troubles, party.host.states) == (["garbled"], ["here", "away", "here"])
    assert party.seat(guest).shown["table"]["viewer"] == 1


@pytest.mark.parametrize(
    "texts",
    [
        ["x" * (LONGEST_PIECE + 1)],
        ["x" * LONGEST_PIECE] * (FROM_HOST.size // LONGEST_PIECE + 1),
        ["\n"] * 600,
    ],
    ids=["a long piece", "a long message", "flood"],
)
def test_a_guest_leaves_a_host_who_oversteps(texts):
    party = Party(1).begin()
    party.host.forge(*texts)
    assert party.guests[0].troubles == ["garbled"]


def test_a_guest_stores_no_result_of_a_match_that_has_not_ended():
    party = Party(1).begin()
    guest = party.turn_of(party.guests[0]).guests[0]
    last = next(each for each in reversed(guest.messages) if "frame" in each)
    frame = last["frame"] | {"phase": "match-over"}
    party.host.forge(last | {"frame": frame, "record": party.match.to_record().to_data()})
    assert (guest.troubles, guest.ask("records")["history"]) == (["garbled"], [])


def test_a_host_cannot_make_a_guest_store_its_table_or_offer_other_buttons():
    party = Party(1).begin().finish()
    guest = party.guests[0]
    sound, last = guest.shown, next(each for each in reversed(guest.messages) if "frame" in each)
    activity = {"kind": "match", "id": ""}
    party.host.forge(last | {"frame": sound | {"is_saved": True, "activity": activity}})
    assert guest.shown is not sound
    sound = sound | {"medals": []}  # It has announced them, and a host cannot do so again.
    assert guest.shown == sound
    activity |= {"sheet": sound["activity"]["sheet"] | {"exits": []}}
    party.host.forge(last | {"frame": sound | {"activity": activity}})
    assert (guest.shown, guest.troubles) == (sound, ["garbled"])


def test_whatever_a_guest_sends_the_match_goes_on_by_its_rules():
    party, random = Party().begin(), Random(3)
    guest = party.turn_of(party.guests[0]).guests[0]
    before, play = party.match.to_json(), guest.usual_play()
    sound = [
        play | {"moves": [party.host.hand[0], "JK"]},
        {"kind": "hello", "key": "k", "name": "n", "face": "oni"},
        {"kind": "stamp", "stamp": "nice"},
    ]
    for _ in range(600):
        message = mutated(random.choice(sound), random)
        if isinstance(message, dict) and message.get("moves") != ["JK"]:
            guest.forge(message)
        party.run(50)
        if not guest.is_at_table:
            party.seat(guest)
    assert party.match.to_json() == before
    assert 100 < len(party.host.troubles) < 550
    party.finish()


def test_whatever_a_host_sends_a_guest_goes_on_or_leaves_with_its_own_match_whole():
    party, random = Party(1).begin(), Random(4)
    guest = party.turn_of(party.guests[0]).guests[0]
    guest.intend("stamp", stamp="nice")
    party.finish()
    by_kind = {each.get("frame", {}).get("phase", each["kind"]): each for each in guest.messages}
    stored = dict(guest.stored)
    for _ in range(500):
        party.host.forge(mutated(random.choice([*by_kind.values()]), random))
        party.run(100)
        if not guest.is_at_table:
            party.seat(guest)
        guest.ask("explain", cards=["S3"])
        guest.ask("log", moves=0)
    assert set(guest.troubles) == {"garbled"}
    assert 100 < len(guest.troubles) < 480
    assert guest.stored["match"] == stored["match"]
    assert party.reload(guest.do_chores()).unreadable == {}
