"""Stored documents, backups and links: what they keep, and what they refuse."""

import base64
import json
import random
import zlib

import pytest

from daifugo import Match, RecordError, Rules
from daifugo._page.documents.links import Challenge, read_link, write_link
from tests.page.saves import NOW, finished, fixture, settings_of
from tests.page.tab import Refused, Tab

ONE_ROUND = Rules(rounds_per_set=1)
JUNK = [None, True, -1, 2**70, 1.5, "", "x" * 99, "\ud800", [], [[]], [None], {}, {"a": {}}]


def link_of(kind, text):
    return f"{kind}={base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"


def test_storage_of_format_1_opens_whole():
    stored = json.loads(fixture("storage-v1.json"))
    tab = Tab(stored, json.loads(stored["settings"]))
    assert tab.opened["unreadable"] == {}
    assert tab.frame["table"]["round"] == 2
    assert tab.frame["table"]["rules"]["preset"] == "party"
    assert tab.frame["match"]["level"] == "hard"
    assert tab.played("hard") == 1
    assert tab.finish().played("hard") == 2


def test_a_backup_of_format_1_opens_whole():
    tab = Tab()
    assert tab.ask("import_backup", text=fixture("backup-v1.json"), now=NOW) == {
        "added": 1,
        "damaged": 0,
        "puzzles": 0,
    }
    (entry,) = tab.ask("records")["history"]
    assert len(tab.ask("study", source={"id": entry["id"]})["rounds"]) == 5


def test_links_of_format_1_open_whole():
    links = json.loads(fixture("links-v1.json"))
    assert read_link(links["rules"]) == Rules.preset("federation")
    replay, challenge = read_link(links["replay"]), read_link(links["challenge"])
    assert replay.is_over
    assert (challenge.level, challenge.target) == ("hard", replay.scores[0])
    assert challenge.match.round.hand(0) == replay.rounds[0].rewound().hand(0)


def test_the_deals_of_a_day_never_change():
    tab = Tab()
    tab.ask("start_daily", settings=settings_of(), entropy="01", now=1_798_729_200_000)
    assert " ".join(tab.frame["table"]["hand"]) == "D3 H4 C5 C6 D6 C7 H8 S8 D9 C10 CJ CQ SA H2"


@pytest.mark.parametrize("tail", ["。", "%E3%80%82", ")", ").", "%E3%80%8D%20%E8%A6%8B", "!!"])
def test_a_link_opens_with_punctuation_stuck_to_its_end(tail):
    link = write_link(Rules.preset("party"))
    assert read_link(link + tail) == Rules.preset("party")


def test_a_backup_with_a_number_that_overflows_is_refused():
    text = fixture("backup-v1.json").replace('"level"', '"zoom": 1e999, "level"', 1)
    with pytest.raises(Refused, match="not_json"):
        Tab().ask("check_backup", text=text)


def test_every_cut_of_a_link_is_called_one():
    link = write_link(Rules.preset("party"))
    for length in range(len("rules=") + 1, len(link)):
        with pytest.raises(RecordError, match="cut off"):
            read_link(link[:length])


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (link_of("replay", " " * 30_000_000), "too_large"),
        (link_of("rules", "[" * 100_000), "not_json"),
        (link_of("rules", '{"format":"daifugo-link","version":2}'), "newer"),
        (link_of("rules", '{"format":"daifugo-link","version":1,"rules":{"x":1}}'), "unknown_rule"),
        (write_link(finished()).replace("replay", "challenge"), "malformed"),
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
    link = write_link(match)
    outcomes = set()
    for _ in range(500):
        at = rng.randrange(len("replay="), len(link))
        try:
            read = read_link(link[:at] + rng.choice("AZaz09_-%= ") + link[at + 1 :])
            outcomes.add(read.to_json())
        except RecordError as error:
            outcomes.add(error.reason)
    assert "link_altered" in outcomes
    assert outcomes <= {"link_altered", "link_cut_off", match.to_json()}


def mangled(text, rng):
    """The JSON with one value, at any depth, dropped or replaced by junk."""
    node = root = json.loads(text)
    while True:
        at = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[at] and isinstance(node[at], dict | list)) or rng.random() < 0.25:
            break
        node = node[at]
    if rng.random() < 0.2:
        del node[at]
    else:
        node[at] = rng.choice(JUNK)
    return json.dumps(root)


def test_mangled_documents_are_read_or_refused_but_never_crash():
    rng = random.Random(3)
    source = Tab(settings=settings_of(ONE_ROUND)).finish()
    settings = json.loads(fixture("settings-v1-rule-sets.json"))
    backup = source.ask("export_backup", settings=settings)["text"]
    challenge = write_link(Challenge(Match(ONE_ROUND, seed=1), "hard", 1, 3))
    challenge = zlib.decompress(base64.urlsafe_b64decode(challenge.partition("=")[2] + "=="))
    refusals, result_id = set(), source.ask("records")["history"][0]["id"]
    for _ in range(200):
        tab = Tab({name: mangled(text, rng) for name, text in source.stored.items()})
        refusals |= set(tab.opened["unreadable"].values())
        for command, args in [
            ("check_backup", {"text": mangled(backup, rng)}),
            ("import_backup", {"text": mangled(backup, rng), "now": NOW}),
            ("inspect_link", {"fragment": link_of("challenge", mangled(challenge, rng))}),
            ("share", {"result_id": result_id}),
            ("records", {}),
        ]:
            before = dict(tab.stored)
            try:
                tab.ask(command, **args)
            except Refused as refusal:
                refusals.add(str(refusal))
                assert tab.stored == before
    assert {"malformed", "wrong_format", "illegal_move", "bad_deal"} <= refusals


@pytest.mark.parametrize("changes", [{"seats": 3}, {"uprising": True}, {"foul_on_top": False}])
def test_links_carry_rules_that_the_first_release_lacks(changes):
    match = finished(rules=ONE_ROUND.replace(**changes))
    challenge = Challenge(match, "normal", 1, 0)
    assert read_link(write_link(match.rules)) == match.rules
    assert read_link(write_link(match)).to_json() == match.to_json()
    assert read_link(write_link(challenge)).match.rules == match.rules
