"""A match as JSON: it comes back whole, or is refused with its cause."""

import json
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from daifugo import Match, RecordError, Rules
from daifugo._game.record import load_json
from tests.engine.helpers import (
    EVERYTHING,
    at_each_turn,
    at_each_turn_of_match,
    play_out,
    random_rules,
    snapshot,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = (FIXTURES / "match-v1.json").read_text(encoding="utf-8")


def assert_round_trip(match):
    twin = Match.from_json(match.to_json())
    assert (twin.rules, twin.scores, twin.is_over) == (match.rules, match.scores, match.is_over)
    assert list(map(snapshot, twin.rounds)) == list(map(snapshot, match.rounds))
    return twin


def altered(change):
    data = json.loads(RECORD)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize("rules", [Rules(), EVERYTHING], ids=["default", "everything"])
def test_a_record_comes_back_at_any_point(rules):
    match = Match(rules.replace(rounds_per_set=2), seed=1)
    for _ in at_each_turn(match.round, Random(1)):
        assert_round_trip(match)
    assert not assert_round_trip(match).is_over
    for _ in at_each_turn(match.next_round(), Random(1)):
        assert_round_trip(match)
    assert assert_round_trip(match).is_over


def test_a_restored_match_goes_on_to_the_same_deals():
    rng = Random(2)
    for seed in range(15):
        match = Match(random_rules(rng), seed)
        for _ in zip(range(rng.randrange(150)), at_each_turn_of_match(match, rng), strict=False):
            pass
        twin = assert_round_trip(match)
        assert play_out(twin).to_json() == play_out(match).to_json()


@pytest.mark.parametrize(
    ("name", "scores"),
    [("match-v1.json", [11, 6, 3, 10]), ("match-v1-house-rules.json", [4, 6, 4, 14])],
)
def test_records_of_format_1_still_open(name, scores):
    match = Match.from_json((FIXTURES / name).read_bytes())
    assert (match.is_over, match.scores) == (True, scores)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RECORD,
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        json.dumps(json.loads(RECORD), indent="\t", sort_keys=True).replace("\n", "\r\n"),
        altered(lambda data: data.update(rules={})),
        altered(lambda data: data.update(level="hard", ranking=[3, 2, 1, 0])),
        altered(lambda data: data["moves"].__setitem__(0, [m.lower() for m in data["moves"][0]])),
    ],
    ids=["bom", "bom-bytes", "utf-16", "crlf", "rules-left-out", "extra-key", "lower-case"],
)
def test_a_record_saved_another_way_reads_the_same(text):
    assert Match.from_json(text).to_json() == Match.from_json(RECORD).to_json()


@pytest.mark.parametrize(
    ("text", "reason", "words"),
    [
        (RECORD[:-40], "not_json", "cut off"),
        ("", "not_json", "not JSON"),
        (None, "not_json", "NoneType"),
        (b"\xff\xfe\x00", "not_json", "not JSON"),
        ("[" * 100_000, "not_json", "more than 32 levels deep"),
        ("[" * 985 + "]" * 985, "not_json", "more than 32 levels deep"),
        ('["' + "[" * 100, "not_json", "cut off"),
        (RECORD + " " * 1_000_000, "too_large", "larger than 1 MB"),
        ("[]", "wrong_format", "not in the daifugo-match format"),
        (altered(lambda d: d.update(version=3)), "newer", "update daifugo"),
        (altered(lambda d: d.update(version=2)), "malformed", "bad ranking"),
        (altered(lambda d: d.update(version=2, ranking=[0, 1, 2])), "malformed", "bad ranking"),
        (altered(lambda d: d.update(version="1")), "malformed", "bad version"),
        (altered(lambda d: d["rules"].update(tsunami=True)), "unknown_rule", "'tsunami'"),
        (altered(lambda d: d["rules"].update(jokers=9)), "malformed", "jokers must be"),
        (altered(lambda d: d["deals"].pop()), "malformed", "must be 5, not 4"),
        (altered(lambda d: d["deals"][1].pop()), "bad_deal", "round 2"),
        (altered(lambda d: d["deals"][2].__setitem__(0, d["deals"][2][1])), "bad_deal", "twice"),
        (altered(lambda d: d["rules"].update(blind_cards=True)), "bad_deal", "must have"),
        (altered(lambda d: d.update(moves=[])), "malformed", "bad moves"),
        (altered(lambda d: d.update(moves=[[3]])), "malformed", "lists of texts"),
        (altered(lambda d: d["moves"][1].pop()), "unfinished_round", "round 2 stops"),
        (altered(lambda d: d["moves"][2].insert(0, "pass")), "illegal_move", "move 1 of round 3"),
        (altered(lambda d: d["moves"][4].append("pass")), "illegal_move", "round is over"),
    ],
    ids=lambda value: "text" if len(str(value)) > 40 else None,
)
def test_a_bad_record_is_refused_with_its_cause(text, reason, words):
    with pytest.raises(RecordError, match=words) as caught:
        Match.from_json(text)
    assert caught.value.reason == reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
def test_depth_is_limited_and_brackets_in_strings_do_not_count(encoding):
    rng = Random(0)
    for depth in [31, 32, 33, 34] * 25:
        value = 0
        for _ in range(depth):
            # In UTF-16, the last three hold the bytes of a bracket, a quote and a backslash.
            noise = "".join(rng.choices('[[{{]}"\\\n孛∢屜', k=rng.randrange(8)))
            value = rng.choice([[noise, value, noise], {noise: value}])
        raw = json.dumps(value, ensure_ascii=False).encode(encoding)
        if depth <= 32:
            assert load_json(raw) == value
        else:
            with pytest.raises(RecordError, match="more than 32 levels deep"):
                load_json(raw)


@pytest.mark.parametrize(
    "number",
    ["NaN", "Infinity", "-Infinity", "1e999", "-1.5E+400", "9" * 309, "9" * 5000],
    ids=lambda number: number[:9],
)
def test_a_number_that_is_not_finite_is_refused(number):
    with pytest.raises(RecordError, match=f"{number[:9].replace('+', '.')}.* no finite") as caught:
        load_json(f'{{"speed": [{number}]}}')
    assert caught.value.reason == "not_json"
    assert load_json(f'["{number}", 1e308, 1e-999, {10**308}]') == [number, 1e308, 0, 10**308]


JUNK = [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "JK", "pass", "\ud800", "x" * 500]
JUNK += [[], {}, [[]], [""] * 4, {"self": 1}, [0, 0, 0, 0]]


def with_damaged_value(record, rng):
    holder = data = json.loads(record)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], list | dict)) or rng.random() < 0.2:
            break
        holder = holder[key]
    if rng.random() < 0.25:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)
    return json.dumps(data)


def with_damaged_bytes(record, rng):
    raw = record.encode()
    start, donor = rng.randrange(len(raw)), rng.randrange(len(raw))
    patch = rng.choice([b"", rng.randbytes(2), raw[donor : donor + rng.randint(1, 6)]])
    return raw[:start] + patch + raw[start + rng.choice([len(patch), 1, 5, len(raw)]) :]


@pytest.mark.parametrize("damage", [with_damaged_value, with_damaged_bytes])
def test_a_fuzzed_record_is_a_true_match_or_a_record_error(damage):
    rng, refusals = Random(0), []
    record = play_out(
        Match(EVERYTHING.replace(rounds_per_set=2), 1, ranking=[2, 0, 3, 1])
    ).to_json()
    for _ in range(1000):
        try:
            match = Match.from_json(damage(record, rng))
        except RecordError as error:
            refusals.append(error)
        else:
            assert_round_trip(match)
    assert {"bad_deal", "illegal_move", "malformed"} <= {error.reason for error in refusals}
    assert max(len(str(error).encode()) for error in refusals) < 400


def test_a_record_names_every_field_of_the_rules():
    written = json.loads(Match(seed=1).to_json())["rules"]
    assert list(written) == [field.name for field in fields(Rules)]
