"""The form that edits the rules."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ...table import protocol as table_protocol
from ...table.protocol import RuleValues


class Switch(TypedDict):
    name: str
    group: str
    example: str
    needs: Sequence[str]


class RuleSetLimits(TypedDict):
    most: int
    name_length: int


class FriendLimits(TypedDict):
    name_length: int


class FileLimits(TypedDict):
    match: int
    backup: int


class Catalogue(TypedDict):
    """All that the page needs to build its forms."""

    switches: list[Switch]
    format_fields: list[str]
    presets: dict[str, RuleValues]
    seats: list[int]
    levels: Sequence[str]
    max_rounds: int
    max_points: int
    rule_sets: RuleSetLimits
    friends: FriendLimits
    megabytes: FileLimits


class Form(table_protocol.Rules):
    """What the form shows of any rules. A range is the least and the most."""

    on: list[str]
    """The switches in force, the usual fouls included."""
    idle: list[str]
    """Those that are switched on but cannot apply, less the usual fouls."""
    unmet: dict[str, Sequence[str]]
    ranges: dict[str, tuple[int, int]]
    point_ranges: list[tuple[int, int]]


class Memory(TypedDict):
    """What the form's earlier edits have left."""

    is_replaced: NotRequired[bool]
    """Set once other rules have taken the place of the usual ones."""
    picked: NotRequired[str]
    """The one of マイルール that they came from."""


class Draft(Form):
    """Rules being edited."""

    memory: Memory
    """To send back with the next edit."""
    set_names: list[str]
    """The one of マイルール that was picked, or else all that have these rules."""
    is_kept: bool
    """Whether these rules can be had again once others take the form."""
    erases_usual: bool
    """Whether starting with them loses usual rules that are saved nowhere."""
    is_usual: bool
    is_playing: bool
    """Whether they are those of the match."""


class RuleSet(TypedDict):
    name: str
    rules: table_protocol.Rules
    is_current: bool


class RuleSets(TypedDict):
    sets: list[RuleSet]


class Named(TypedDict):
    name: str
    """As it was stored."""
