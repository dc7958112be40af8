"""Both languages cover every code that Python can send, and every text that the page asks for."""

import re
from typing import get_args, get_type_hints

import pytest

from builder.project import ROOT, WEB
from daifugo import Move, Rules, cpu, review
from daifugo._game.validation import REFUSALS
from daifugo._page.core.rule_sets import merge_rule_sets
from daifugo._page.core.settings import CHOICES
from daifugo._page.features.career.stations import STATIONS
from daifugo._page.features.feats import FEATS
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.features.rules.form import describe_catalogue
from daifugo._page.features.study.protocol import QuizStage
from daifugo._page.table.cast import RIVALS
from daifugo._page.table.protocol import Task
from daifugo._rules import PRESETS, SWITCHES
from daifugo._values.events import EventKind
from daifugo._values.moves import ChoiceKind
from daifugo.puzzles._moral import MORALS
from daifugo.review._reasons import WORDINGS
from tests.page.node import LOCALES, in_node

LANGUAGES = ("ja", "en")


def flatten(tree, prefix=""):
    for name, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        if not isinstance(value, str):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


@pytest.fixture(scope="module")
def locales():
    parts = in_node(LOCALES, "Object.values(m.parts)")
    texts = {code: [each for part in parts for each in flatten(part[code])] for code in LANGUAGES}
    assert all(len(dict(each)) == len(each) for each in texts.values()), "a key is in two files"
    return {code: dict(each) for code, each in texts.items()}


def found_in(folder, glob, pattern):
    sources = (path.read_text("utf-8") for path in folder.rglob(glob))
    return {name for source in sources for name in re.findall(pattern, source)}


def keys_that_python_needs():
    raised = r'(?:IllegalMove|UnreadableMove|AmbiguousMove|RecordError)\(\s*"(\w+)"'
    refusals = {*REFUSALS, *found_in(ROOT / "src", "*.py", raised)} - {"wrong_shape"}
    assert {"illegal_move", "link_cut_off", "ambiguous"} <= refusals
    said = found_in(ROOT / "src", "*.py", r'\bsay\(\s*"([\w.]+)"')
    asked = found_in(ROOT / "src", "*.py", r'\.(?:confirm|agrees)\(\s*"(\w+)"')
    items = found_in(ROOT / "src", "*.py", r'\bItem\(\d+, "(\w+)"')
    facts = {
        need for row in describe_catalogue()["switches"] for need in row["needs"]
    } - SWITCHES.keys()
    return {
        *said,
        *(f"confirm.{name}.{part}" for name in asked for part in ("title", "yes")),
        *(f"menu.{name}.name" for name in items),
        *found_in(ROOT / "src", "*.py", r'\bway\("\w+", "([\w.]+)"'),
        *(f"share.{kind}.send" for kind in found_in(WEB, "*.js", r'\bsender\("(\w+)"')),
        *(
            f"share.challenge.{k}.{part}"
            for k in ("alone", "hinted", "pass_on")
            for part in ("about", "text")
        ),
        *(f"journey.table.{name}.{part}" for name in TABLES for part in ("name", "story")),
        *(f"feat.{name}.{part}" for name in FEATS for part in ("name", "how")),
        *(f"feats.shelf.{feat.shelf}" for feat in FEATS.values()),
        *(f"career.station.{station.name}" for station in STATIONS),
        *(f"journey.prizes.names.{name}" for name in CHOICES["back"] + CHOICES["cloth"]),
        *(
            f"{part}.{name}"
            for part in ("character", "intro", "journey.farewell")
            for name in RIVALS
        ),
        *(f"speech.{name}.{cue}" for cue in ("greeting", "won", "lost") for name in RIVALS),
        *(f"rivals.style.{rival.style}" for rival in RIVALS.values()),
        *(f"refusal.{code}" for code in (*refusals, "wrong_single", "wrong_set", "wrong_run")),
        *(f"refusal.{code}" for code in ("short_set", "short_run", "unfinished_run")),
        *(f"refusal.too_weak_{cause}" for cause in ("joker", "revolution", "jack_back")),
        *(f"turn.{code}" for code in get_args(get_type_hints(Task)["code"])),
        *(f"event.{kind}" for kind in get_args(EventKind)),
        *(f"term.{code}" for code in ("counter_revolution", "out")),
        *(f"term.{mark}" for mark in ("three_high", "two_high", "both_locks")),
        *(f"rules.{name}" for name in describe_catalogue()["format_fields"] if name != "points"),
        *(f"reason.{wording.replace('.', '_')}" for wording in WORDINGS),
        *(f"grade.{grade}" for grade in review.GRADES if grade != "forced"),
        *(f"habit.{habit}.{part}" for habit in review.HABITS for part in ("name", "advice")),
        *(f"question.{stage}.heading" for stage in get_args(QuizStage)),
        *(f"puzzle.moral.{code}" for code in MORALS),
        *(f"rule.{name}.{part}" for name in SWITCHES for part in ("name", "about", "example")),
        *(f"rules.need.{need}" for need in facts),
        *(
            f"rule.{name}.waived"
            for name, row in SWITCHES.items()
            if row.fouls and getattr(Rules, name)
        ),
        *(f"my_rules.import.{count}" for count in merge_rule_sets({}, {})[1]),
        *(f"rules.group.{row.group}" for row in SWITCHES.values()),
        *(f"preset.{name}.{part}" for name in PRESETS for part in ("name", "about")),
        *(f"level.{level}.{part}" for level in cpu.LEVELS for part in ("name", "about")),
        *(f"choice.{kind}.{part}" for kind in get_args(ChoiceKind) for part in ("prompt", "do")),
        *(f"move.{kind}" for kind in get_args(ChoiceKind)),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_has_words(locales, language):
    asked = found_in(WEB, "*.js", r'\bt\(\s*"([\w.]+)"')
    asked |= found_in(WEB, "index.html", r'data-t(?:-label)?="([\w.]+)"')
    assert (keys_that_python_needs() | asked) - locales[language].keys() == set()


def test_both_languages_have_the_same_texts_with_the_same_values(locales):
    def values(text):
        return set(re.findall(r"\{(\w+)", text))

    ja, en = ({key: values(text) for key, text in locales[code].items()} for code in LANGUAGES)
    assert ja == en


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rival_has_several_lines_of_its_own_for_every_occasion(locales, language):
    lines = {key: text for key, text in locales[language].items() if key.startswith("talk.")}
    occasions = {key.split(".")[2] for key in lines}
    assert {f"talk.{name}.{each}.1" for name in RIVALS for each in occasions} <= lines.keys()
    assert len(set(lines.values())) == len(lines)


RETIRED = (
    "配札|組み?合わ?せ|戦績外",  # One word for one thing: 手札, a 組 or a ルール, and 記録なし.
    r"(?<![\d}何])回戦|/\{\w+\}回戦",  # A counter needs one number.
    r"本番|返事|見えない札|ルール\{n\}個|個ON|枚中|最近の\{n\}試合|整数|複数枚",
    r'Scan replies|"Unseen"|The table asks',
)


def test_no_retired_word_is_on_the_page():
    sources = [*WEB.rglob("locales/*"), WEB / "index.html", WEB / "manifest.webmanifest"]
    assert WEB / "features/guide/locales/ja.html" in sources
    found = {path: re.findall("|".join(RETIRED), path.read_text("utf-8")) for path in sources}
    assert {path: words for path, words in found.items() if words} == {}


def test_the_static_page_says_what_the_japanese_locale_does(locales):
    texts = found_in(WEB, "index.html", r'data-t="([\w.]+)">([^<]+)<')
    assert len(texts) > 8
    assert {key: text for key, text in texts if locales["ja"][key] != text} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_gives_each_base_rule_its_name_and_default(locales, language):
    row = r'data-rule="(\w+)"><th scope="row">([^<]+)</th>.*<td>(ON|OFF)</td>'
    assert found_in(WEB, f"guide/locales/{language}.html", row) == {
        (name, locales[language][f"rule.{name}.name"], "ON" if getattr(Rules(), name) else "OFF")
        for name, switch in SWITCHES.items()
        if switch.group == "base"
    }


@pytest.mark.parametrize("name", [name for name, row in SWITCHES.items() if row.does])
def test_a_rules_example_sets_it_off(name):
    _, trigger = SWITCHES[name].does
    assert any(trigger(Move.parse(play)) for play in SWITCHES[name].example.split(" > "))


@pytest.mark.parametrize("page", ["README.md", "README.ja.md", "web/index.html"])
def test_the_number_of_rules_is_told_truly(page):
    text = (ROOT / page).read_text("utf-8")
    assert set(re.findall(r"(\d+)(?: switches|種類の)", text)) == {str(len(SWITCHES))}
