"""The person's settings, with their usual rules and マイルール."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..._game.record import load_json, read_rules
from ..._rules import Rules
from ..._values.errors import RecordError
from ...cpu import LEVELS
from .fields import Data, Format, changed_rules, clean_name
from .rule_sets import RuleSet, read_rule_sets

SETTINGS = Format("daifugo-settings", 1)
USUAL_LEVEL = "normal"
FACES = ("samurai", "princess", "ninja", "elder", "shiba", "oni")
CHOICES: dict[str, tuple[str | bool | None, ...]] = {
    "speed": ("normal", "slow", "fast"),
    "language": (None, "ja", "en"),
    "auto_pass": (False, True),
    "ask_before_hint": (True, False),
    "sound": (False, True),
    "music": (False, True),
    "music_declined": (False, True),
    "deck": ("four_colours", "classic"),
    "sort_by_strength": (False, True),
    "strip": (True, False),
    "face": FACES,
    "back": ("navy", "blossom", "bamboo", "fuji", "gold"),
    "cloth": ("green", "indigo", "tatami", "wisteria"),
    "room": (
        *("parlour", "alley", "tenement", "stall", "bathhouse", "ferry"),
        *("teahouse", "storehouse", "fireworks", "gate", "mansion"),
    ),
}
"""What each of the page's own settings may be. The first is the default."""


@dataclass(frozen=True)
class Settings:
    choices: dict[str, str | bool | None] = field(
        default_factory=lambda: {name: allowed[0] for name, allowed in CHOICES.items()}
    )
    name: str = ""
    level: str = USUAL_LEVEL
    rules: Rules = field(default_factory=Rules)
    rule_sets: dict[str, Rules] = field(default_factory=dict, compare=False)
    damaged: int = field(default=0, compare=False)
    """How many of the values and the rule sets could not be read."""

    @property
    def room(self) -> str:
        """Where a table stands that has no room of its own."""
        return str(self.choices["room"])

    @classmethod
    def from_data(cls, data: object, instead: Settings | None = None) -> Settings:
        """A value that is left out has its default, and a damaged one is taken from `instead`."""
        stored = {name: value for name, value in SETTINGS.check(data).items() if value is not None}
        values, fallback, damaged = cls().to_data() | stored, (instead or cls()).to_data(), 0
        for name in (*CHOICES, "name", "level", "rules"):
            if not _is_sound(name, values[name]):
                values[name], damaged = fallback[name], damaged + 1
        entries = values.get("rule_sets", [])
        entries = entries if isinstance(entries, list) else [entries]
        sets = dict(read_rule_sets(entries))
        return cls(
            {name: values[name] for name in CHOICES},
            clean_name(values["name"]),
            values["level"],
            read_rules(values["rules"]),
            sets,
            damaged + len(entries) - len(sets),
        )

    def to_data(self) -> Data:
        sets = [RuleSet(*each).to_data() for each in self.rule_sets.items()]
        own = {"name": self.name, "level": self.level, "rules": changed_rules(self.rules)}
        return SETTINGS.wrap(**self.choices, **own) | ({"rule_sets": sets} if sets else {})


@lru_cache(maxsize=1)
def settings_in(text: str | None) -> Settings:
    """The stored ones. If the whole document is unreadable, the defaults."""
    try:
        return Settings() if text is None else Settings.from_data(load_json(text))
    except RecordError:
        return replace(Settings(), damaged=1)


def _is_sound(name: str, value: object) -> bool:
    if name == "name":
        return isinstance(value, str)
    if name == "rules":
        try:
            return bool(read_rules(value))
        except RecordError:
            return False
    allowed = LEVELS if name == "level" else CHOICES[name]
    return any(value is each or (isinstance(value, str) and value == each) for each in allowed)
