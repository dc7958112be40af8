"""Links: their lengths, what they keep, and what they refuse."""

import base64
import json
import random
import zlib
from collections import Counter

import pytest

from daifugo import Match, RecordError, Round, Rules
from daifugo._page.core.fields import LONGEST_NAME
from daifugo._page.features.friends.entries import IDS, MOST_PEOPLE, Entry
from daifugo._page.features.friends.links import Challenge, Played, read_link, write_link
from daifugo._rules import PRESETS, SWITCHES
from tests.page.saves import finished, fixture, link_of, play_out

ONE_ROUND = Rules(rounds_per_set=1)
LONGEST = "🀄" * LONGEST_NAME
HEADER = '{"format":"daifugo-link","version":2,"rules":{}}'


def places_in(match):
    return tuple(each.standings.index(0) for each in match.rounds)


def challenge_by(match, count=1, seed=2**48 - 1):
    people = [
        Entry(IDS - count + number, LONGEST, "master", match.scores[0], places_in(match))
        for number in range(count)
    ]
    return Challenge(match, "master", seed, people)


def test_links_of_format_1_open_whole():
    links = json.loads(fixture("links-v1.json"))
    assert read_link(links["rules"]) == Rules.preset("federation")
    replay, challenge = read_link(links["replay"]).match, read_link(links["challenge"])
    assert replay.is_over
    assert (challenge.level, challenge.people[0].total) == ("hard", replay.scores[0])
    assert challenge.match.round.hand(0) == replay.rounds[0].rewound().hand(0)


@pytest.mark.parametrize("tail", ["。", "%E3%80%82", ")", ").", "%E3%80%8D%20%E8%A6%8B", "!!"])
def test_a_link_opens_with_punctuation_stuck_to_its_end(tail):
    link = write_link(Rules.preset("party"))
    assert read_link(link + tail) == Rules.preset("party")


@pytest.mark.parametrize("content", [Rules.preset("party"), Played(finished(), "")])
def test_every_cut_of_a_link_is_called_one(content):
    link = write_link(content)
    for length in range(link.index("=") + 2, len(link)):
        with pytest.raises(RecordError, match="cut off"):
            read_link(link[:length])


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (link_of("replay", " " * 30_000_000), "too_large"),
        (link_of("rules", "[" * 100_000), "not_json"),
        (link_of("rules", '{"format":"daifugo-link","version":4}'), "newer"),
        (link_of("rules", '{"format":"daifugo-link","version":1,"rules":{"x":1}}'), "unknown_rule"),
        (write_link(Played(finished(), "")).replace("replay", "challenge"), "malformed"),
        (
            json.loads(fixture("links-v1.json"))["replay"].replace("replay", "challenge"),
            "malformed",
        ),
        (link_of("replay", HEADER, b"\xff" * 900_000), "malformed"),
        (link_of("replay", HEADER, b"\xff" * 30_000_000), "too_large"),
        (write_link(challenge_by(finished(), seed=-(2**53))), "malformed"),
        ("rules=", "link_altered"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_names_its_cause(link, reason):
    with pytest.raises(RecordError) as caught:
        read_link(link)
    assert caught.value.reason == reason


def test_a_link_with_one_changed_character_never_means_something_else():
    rng, match = random.Random(1), finished(rules=ONE_ROUND)
    link = write_link(Played(match, ""))
    outcomes = set()
    for _ in range(500):
        at = rng.randrange(len("replay="), len(link))
        try:
            read = read_link(link[:at] + rng.choice("AZaz09_-%= ") + link[at + 1 :])
            outcomes.add(read.match.to_json())
        except RecordError as error:
            outcomes.add(error.reason)
    assert "link_altered" in outcomes
    assert outcomes <= {"link_altered", "link_cut_off", match.to_json()}


@pytest.mark.parametrize("changes", [{"seats": 3}, {"uprising": True}, {"foul_on_top": False}])
def test_links_carry_rules_that_the_first_release_lacks(changes):
    match = finished(rules=ONE_ROUND.replace(**changes))
    challenge = challenge_by(match)
    assert read_link(write_link(match.rules)) == match.rules
    assert read_link(write_link(Played(match, ""))).match.to_json() == match.to_json()
    assert read_link(write_link(challenge)).match.rules == match.rules


def test_links_of_format_2_open_whole():
    links = json.loads(fixture("links-v2.json"))
    match = Match.from_json(fixture("match-v1-house-rules.json"))
    replay, challenge = read_link(links["replay"]), read_link(links["challenge"])
    assert (replay.match.to_json(), replay.name) == (match.to_json(), "はな")
    assert (challenge.match.deals, challenge.level, challenge.cpu_seed) == (match.deals, "hard", 77)
    assert challenge.people == [
        Entry(9, "", "easy", 99),
        Entry(5, "はな", "hard", match.scores[0], places_in(match), hinted=True, counted=False),
    ]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_links_fit_a_chat_message(level):
    for seed in range(10):
        match = play_out(Match(seed=seed), level, seed)
        assert len(write_link(challenge_by(match))) <= 300
        assert len(write_link(challenge_by(match, MOST_PEOPLE))) <= 1400
        assert len(write_link(Played(match, LONGEST))) <= 900
        for preset in PRESETS:
            match = play_out(Match(Rules.preset(preset), seed), level, seed)
            assert len(write_link(Played(match, LONGEST))) <= 1900


def test_any_table_comes_through_whole():
    rng = random.Random(4)
    for seed in range(40):
        switches = {name: rng.random() < 0.5 for name in SWITCHES}
        shape = {"seats": rng.randint(3, 6), "jokers": rng.randint(0, 2), "bonus": seed % 3}
        match = Match(Rules(**switches, **shape, rounds_per_set=2, sets=1 + seed % 2), seed)
        assert read_link(write_link(Played(match, ""))).match.to_json() == match.to_json()
        play_out(match, "easy", seed)
        assert read_link(write_link(Played(match, ""))).match.to_json() == match.to_json()
        sent = challenge_by(match, 3, rng.choice([-1, 1]) * (2**53 - 1))
        got = read_link(write_link(sent))
        assert (got.match.rules, got.match.deals, got[1:]) == (match.rules, match.deals, sent[1:])


def test_a_replay_does_not_depend_on_the_order_of_legal_moves(monkeypatch):
    match = finished(2, Rules.preset("party"))
    link, legal_moves = write_link(Played(match, "")), Round.legal_moves
    monkeypatch.setattr(Round, "legal_moves", lambda self: legal_moves(self)[::-1])
    assert write_link(Played(match, "")) == link
    assert read_link(link).match.to_json() == match.to_json()


def test_the_first_release_can_read_enough_of_a_link_to_ask_for_an_update():
    payload = write_link(Played(finished(), "")).partition("=")[2]
    assert (
        zlib.decompressobj().decompress(base64.urlsafe_b64decode(payload + "==")).decode() == HEADER
    )


def test_a_forged_link_is_read_or_refused_but_never_crashes():
    rng, match, outcomes = random.Random(5), finished(1), Counter()
    for content in (Played(match, "はな"), challenge_by(match, 2)):
        kind, _, payload = write_link(content).partition("=")
        inflater = zlib.decompressobj()
        inflater.decompress(base64.urlsafe_b64decode(payload + "=="))
        packed = zlib.decompress(inflater.unused_data)
        for _ in range(400):
            at = rng.randrange(len(packed))
            forged = packed[:at] + rng.randbytes(rng.choice([0, 1, 1, 1, 9])) + packed[at + 1 :]
            for body in (forged, rng.randbytes(rng.randrange(600))):
                try:
                    read = read_link(link_of(kind, HEADER, body))
                    outcomes[read_link(write_link(read))[1:] == read[1:]] += 1
                except RecordError as error:
                    outcomes[error.reason] += 1
    assert outcomes.keys() <= {True, "malformed", "bad_deal", "illegal_move", "unfinished_round"}
    assert {True, "malformed"} <= outcomes.keys()


def test_no_link_ends_in_a_character_that_a_link_finder_drops():
    match, padded = Match(Rules(rounds_per_set=1), seed=1), 0
    for seed in range(400):
        link = write_link(
            Challenge(match, "normal", seed, [Entry(seed, "あ" * (seed % 5), "normal", 1)])
        )
        assert link[-1] not in "-_"
        assert read_link(link).cpu_seed == seed
        padded += link.endswith(("-AA", "_AA"))
    assert padded
