"""Stored documents and backups: what they keep, and what they refuse."""

import base64
import json
import random
import zlib

import pytest

from daifugo import Rules
from daifugo._page.features.match import Matches
from daifugo._page.features.records import Records
from daifugo._page.features.records.rank import rating_of
from tests.page.saves import NOW, challenge_of, finished, fixture, link_of, settings_of
from tests.page.tab import Refused, Tab

ONE_ROUND = Rules(rounds_per_set=1)
JUNK = [None, True, -1, 2**70, 1.5, "", "x" * 99, "\ud800", [], [[]], [None], {}, {"a": {}}]


def test_storage_of_format_1_opens_whole():
    stored = json.loads(fixture("storage-v1.json"))
    tab = Tab(stored, json.loads(stored["settings"]))
    assert tab.unreadable == {}
    assert tab.frame["table"]["round"] == 2
    assert tab.frame["table"]["rules"]["preset"] == "party"
    assert tab.frame["activity"]["level"] == "hard"
    assert tab.played("hard") == 1
    assert tab.finish().played("hard") == 2


def test_storage_with_a_waiting_match_friends_and_a_day_opens_whole():
    tab = Tab(json.loads(fixture("storage-v1-rivalry.json")))
    assert tab.unreadable == {}
    assert tab.target == {"name": "はな", "total": 12}
    assert [len(each.match.rounds) for each in tab.session[Matches].waiting] == [1]
    day = tab.ask("calendar", now=NOW)["days"]["2027-01-14"]
    assert (day["versus"]["params"]["n"], tab.session[Records].results()[0].luck) == (10, 4)


def test_storage_with_forfeits_side_matches_and_a_days_match_in_progress_opens_whole():
    """Release 1.2.0 showed a rating of 419, and par as 14."""
    tab = Tab(json.loads(fixture("storage-v1-forfeits.json")))
    assert (tab.unreadable, "aside:results" in tab.stored) == ({}, False)
    history = [(each["place"], each["total"]) for each in tab.history()]
    assert history == [(0, 2), (0, 5), (0, 6), (1, 4), (2, 3), (0, 5)]
    assert all(tab.ask("study", source={"id": each["id"]}) for each in tab.history())
    assert (tab.played("hard"), rating_of(tab.session[Records])) == (4, 474)
    assert (tab.ask("journey")["stars"], tab.record_against("mouse")) == (3, (2, 0))
    assert (len(tab.waiting()), tab.daily(), tab.save.is_rated) == (1, "playing", True)
    assert tab.finish().ask("calendar")["days"]["2027-01-15"]["versus"]["params"]["n"] == 14


def test_the_kept_plain_matches_of_an_earlier_release_join_the_head_to_head_record():
    tab, other = Tab(json.loads(fixture("storage-v1-forfeits.json"))), Tab()
    other.take(tab.export())
    assert [sum(each.record_against("tanuki")) for each in (tab.do_chores(), other)] == [5, 5]
    assert tab.ask("rivals")["rivals"][3]["recent"] == other.ask("rivals")["rivals"][3]["recent"]


def test_records_of_format_4_open_whole():
    tab = Tab({"records": fixture("records-v4.json")})
    assert json.loads(tab.export())["records"] == json.loads(fixture("records-v4.json"))
    tags = [[tag["code"] for tag in each["tags"]] for each in tab.history()]
    assert tags == [
        ["rivals.table"],
        ["journey.table.alley.name"],
        ["daily.today"],
        ["history.hinted"],
    ]
    assert all(tab.ask("study", source={"id": each["id"]}) for each in tab.history())
    assert (tab.played(), sum(tab.record_against("tanuki"))) == (2, 3)


def test_a_bookmark_and_a_newcomers_offer_of_format_1_open_whole():
    tab = Tab({"match": fixture("save-v2.json"), "bookmark": fixture("bookmark-v1.json")})
    assert tab.frame["activity"]["kind"] == "lesson"
    tab = Tab({"match": fixture("save-v2.json"), "newcomer": fixture("newcomer-v1.json")})
    assert [each["id"] for each in tab.frame["activity"]["offers"]] == ["lesson-offer"]


def test_a_backup_of_format_1_opens_whole():
    tab = Tab()
    report = tab.take(fixture("backup-v1.json"))
    assert (report["added.results"], "damaged" in report) == (1, False)
    (entry,) = tab.ask("records")["history"]
    assert len(tab.ask("study", source={"id": entry["id"]})["rounds"]) == 5


def test_the_deals_of_a_day_never_change():
    tab = Tab()
    tab.ask("start_daily", settings=settings_of(), entropy="01", now=1_798_729_200_000)
    assert " ".join(tab.frame["table"]["hand"]) == "D3 H4 C5 C6 D6 C7 H8 S8 D9 C10 CJ CQ SA H2"


def test_a_backup_with_a_number_that_overflows_is_refused():
    text = fixture("backup-v1.json").replace('"level"', '"zoom": 1e999, "level"', 1)
    with pytest.raises(Refused, match="not_json"):
        Tab().take(text)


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
    link = challenge_of(finished(1, ONE_ROUND), ("はな", (1,)))
    source.ask("start", settings=settings_of(ONE_ROUND), entropy="01")
    source.ask("start_challenge", fragment=link, entropy="02", now=NOW)
    settings = json.loads(fixture("settings-v1-rule-sets.json"))
    backup = source.ask("export_backup", settings=settings)["text"]
    challenge = json.loads(fixture("links-v1.json"))["challenge"]
    challenge = zlib.decompress(base64.urlsafe_b64decode(challenge.partition("=")[2] + "=="))
    file = finished(2, ONE_ROUND).to_json()
    refusals, result_id = set(), source.ask("records")["history"][0]["id"]
    for _ in range(200):
        tab = Tab({name: mangled(text, rng) for name, text in source.stored.items()})
        refusals |= set(tab.unreadable.values())
        for command, args in [
            ("import_backup", {"text": mangled(backup, rng), "now": NOW}),
            (
                "open_link",
                {"text": "#" + link_of("challenge", mangled(challenge, rng)), "now": NOW},
            ),
            ("share", {"result_id": result_id}),
            ("study", {"source": {"file": mangled(file, rng)}}),
            ("records", {}),
            ("friends", {}),
            ("rivals", {}),
            ("work", {}),
            ("menu", {"now": NOW}),
            ("calendar", {"now": NOW}),
        ]:
            before = dict(tab.stored)
            try:
                tab.ask(command, **args)
            except Refused as refusal:
                refusals.add(str(refusal))
                assert tab.stored == before
    assert {"malformed", "wrong_format", "illegal_move", "bad_deal"} <= refusals
