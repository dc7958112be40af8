"""`daifugo review`, and `--version`."""

import re
from random import Random

import pytest

from builder.project import ROOT
from builder.wheel import build_wheel
from daifugo import Match, Rules, review
from daifugo._notebook.coaching import listed


@pytest.fixture(scope="module")
def match():
    """One round played at random, and the next just dealt."""
    match, rng = Match(Rules.preset("party"), seed=1), Random(1)
    while not match.round.is_over:
        match.play(rng.choice(match.round.legal_moves()))
    match.next_round()
    return match


def test_it_lists_the_coachs_mistakes_in_order(command, match, tmp_path):
    (tmp_path / "match.json").write_text(match.to_json())
    status, out, err = command("review", tmp_path / "match.json", "--seat", 2)
    mistakes = sorted(review.review_round(match.rounds[0], 2).mistakes, key=lambda d: d.index)
    assert (status, err, bool(mistakes)) == (0, "", True)
    assert re.findall(r"Move (\d+): (.*) was a (\w+)\. It lost .*%\.\n +Better: ([^.]*)", out) == [
        (str(each.index + 1), listed(each.moves), each.grade, listed(each.best_line))
        for each in mistakes
    ]
    assert f"Accuracy {review.review_match(match, 2).accuracy:.0f}." in out.splitlines()[0]
    assert out.startswith(f"Seat 2 had {match.scores[2]} point")
    assert "Round 2: unfinished" in out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(command, tmp_path, encoding):
    for name in ("utf-8", encoding):
        (tmp_path / name).write_text(Match(seed=1).to_json(), encoding=name)
    assert command("review", tmp_path / encoding) == command("review", tmp_path / "utf-8")


def test_it_reads_the_pages_export(command):
    status, out, _ = command("review", ROOT / "examples" / "exported-match.json")
    assert (status, out.count("\nRound ")) == (0, 5)
    assert out.startswith("Seat 0 finished the match as 貧民, with 3 points.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not JSON"),
        (b"\x89PNG\r\n", "not JSON"),
        (b'{"format": "daifugo-backup"}', "not in the daifugo-match format"),
        (b" " * 1_000_001, "larger than 1 MB"),
    ],
    ids=["missing", "empty", "binary", "backup", "huge"],
)
def test_a_bad_file_gets_one_line_with_the_cause(command, tmp_path, content, cause):
    path = tmp_path / "match.json"
    if content is not None:
        path.write_bytes(content)
    status, out, err = command("review", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"daifugo: {path}: ")
    assert cause in err


def test_the_version_is_the_wheels(command):
    version = build_wheel().name.split("-")[1]
    assert command("--version") == (0, f"daifugo {version}\n", "")
