"""A round as one viewer sees it. Cards are texts such as "S3", and places count from 0."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ..core.protocol import Phrase, Refusal

Title = Literal["tycoon", "rich", "commoner", "poor", "beggar"]


class Scoring(TypedDict):
    rounds_per_set: int
    sets: int
    points: Sequence[int]
    bonus: int


class RuleValues(Scoring):
    """Every field of the rules."""

    seats: int
    jokers: int
    _others: NotRequired[bool | int | list[int]]
    """The switches."""


class Rules(TypedDict):
    values: RuleValues
    titles: list[Title]
    """By place."""
    in_force: list[str]
    waived: list[str]
    """The usual fouls that are switched off."""
    preset: str | None
    """At any number of seats."""
    unusual_seats: int | None
    """Their number, unless it is the standard one."""
    unusual_jokers: int | None
    scoring: Scoring


class Placing(TypedDict):
    place: int
    title: Title


class Move(TypedDict):
    text: str
    kind: Literal["set", "run", "pass", "give", "discard", "name"]
    rank: str | None
    cards: list[str]
    faces: list[str]
    """What to draw: like `cards`, but with "JK=S5" for a joker in a run."""


class LegalMove(Move):
    effects: list[str]
    foul: bool
    shortcuts: NotRequired[list[list[str]]]
    """A part of the meld stands for all of it if it has every card of one of these."""


class Choice(TypedDict):
    kind: Literal["give", "discard", "name"]
    rule: str
    to: int | None
    is_exchange: bool
    left: int
    least: int
    most: int
    suggested: list[Move]


class Task(TypedDict):
    """What the turn asks for, and any cards that it names."""

    code: Literal["lead", "open", "answer", "stop", "play_these", "pass_now"]
    cards: list[str]


class Options(TypedDict):
    moves: list[LegalMove]
    can_pass: bool
    may_auto_pass: bool
    """There is nothing to play, so the automatic pass would make this move."""
    choice: Choice | None
    task: Task


class Explanation(TypedDict):
    objection: Refusal | None


class NamedMove(Move):
    has_namesake: bool
    """Whether another move that is named with it has the same shape and rank."""


class Reason(TypedDict):
    """Why one move beats another. docs/coach.md says which details each code has."""

    code: str
    wording: str
    """The code, and how it comes about if there are several ways."""
    instead_of: list[NamedMove]
    """The other move, or all the moves of the other choice. Empty for a pass."""
    meld: NamedMove | None
    """The `cards`, if they are a set or a run."""
    how: NotRequired[str]
    choice: NotRequired[str]
    cards: NotRequired[list[str]]
    seat: NotRequired[int]
    suits: NotRequired[str]
    rule: NotRequired[str]
    count: NotRequired[int]
    other_count: NotRequired[int]


class Candidate(TypedDict):
    moves: list[NamedMove]
    """Empty for a pass."""
    picks: list[NamedMove]
    """Those of them that one tap makes."""
    percent: int
    """The chance of the hint's `goal`."""


class Goal(TypedDict):
    """The best place within reach, from 1, and whether a better one is open, though hopeless."""

    place: int
    or_better: bool


class Hint(TypedDict):
    moves: list[NamedMove]
    """What to select. Empty for a pass."""
    reason: Reason | None
    line: list[NamedMove]
    """A sure way out that goes on beyond the first candidate, or nothing."""
    candidates: list[Candidate]
    goal: NotRequired[Goal]


class GameEvent(TypedDict):
    kind: str
    seat: int
    to: int | None
    rule: str | None
    cards: list[str]
    move: Move | None
    suits: str
    title: Title | None
    causes: list[str]
    """The switches that it shows at work."""
    wording: str
    """The key of its sentence, under `event`."""
    term: str
    """Its one word, as in a cut-in: a rule or a term."""
    is_news: bool
    """Whether the announcer tells it. The log tells all."""
    forced: bool
    """A discard of the rank that was named."""


class Who(TypedDict):
    kind: Literal["person", "guest", "cpu"]
    name: str
    character: str | None
    """Null for the face that the person here has chosen."""
    level: str | None


Fate = Literal["foul", "downfall"]


class Seat(TypedDict):
    who: Who
    count: int
    title: Title | None
    """From the last round."""
    keeps_title: bool
    """Whether that still stands: it has no new one, and nobody else has earned its own."""
    earned: Title | None
    """From this round, once it has a place."""
    points: int
    passed: bool
    place: int | None
    fate: Fate | None
    is_close: bool
    """It is down to its last card or two."""
    is_threatened: bool
    """都落ち hangs over it, since another seat is close."""


class Mark(TypedDict):
    """Something in force for now. `name` is a rule or a term."""

    name: str
    suits: str


class Exchange(TypedDict):
    """The viewer's last trade before play. A swap of whole hands overtakes the exchange."""

    kind: Literal["exchange", "upheaval"]
    to: int
    """The other seat."""
    is_rich: bool
    gave: list[str]
    got: list[str]


class Laid(Move):
    seat: int


class Table(TypedDict):
    viewer: int
    room: str
    """Where it stands: a row of web/table/rooms.css."""
    round: int
    rounds: int
    rules: Rules
    turn: int | None
    direction: int
    """1 or -1."""
    revolution: bool
    jack_back: bool
    flipped_by: str | None
    """The rule behind `jack_back`."""
    reversed: bool
    locked_suits: str
    number_lock: bool
    marks: list[Mark]
    seats: list[Seat]
    hand: list[str]
    received: list[str]
    """The cards in hand that came from other seats."""
    order: Sequence[str]
    """The ranks from the weakest to the strongest, as they stand now."""
    can_reverse: bool
    """Whether a rule in force can change the direction."""
    pile: list[Laid]
    exchange: Exchange | None
    """Until the viewer's first move."""


class Results(TypedDict):
    standings: Sequence[int]
    round_scores: Sequence[Sequence[int]]
    totals: list[int]


class Stake(TypedDict):
    """A place of `needs` or better in this round makes sure of `final` or better in the match."""

    final: int
    needs: int | None
    """Null once any place will do."""


class Story(TypedDict):
    """What a round means for its match."""

    stake: Stake | None
    """Only while the last round is in play."""
    notes: list[Phrase]
    """Whatever the table of points leaves unsaid."""


class Standings(TypedDict):
    table: Table
    results: Results | None
    story: Story | None


class Log(TypedDict):
    table: Table
    events: list[GameEvent]
    played: list[str]


class Activity(TypedDict):
    """What is on the table. Each kind adds its own fields."""

    kind: str
    id: str


class Hinted(TypedDict):
    hint: Hint
    activity: Activity
    """As the hint has left it."""


Phase = Literal["your-turn", "waiting", "round-over", "match-over"]
Arrival = Literal["dealt", "played", "still"]
Cheer = Literal["round", "match"]
Pause = Literal["meld", "pass", "clear", "ending", "reading"]
Size = Literal["small", "medium", "large"]
Look = Literal[
    "plain",
    "cut",
    "lock",
    "back",
    "spade",
    "revolution",
    "counter_revolution",
    "downfall",
    "foul",
    "out",
    "first",
    "crowned",
]


class CutIn(TypedDict):
    """A moment that is shown large, while play goes on."""

    row: str
    """The key of what it means, under `cut_in.means`."""
    name: str
    """A rule or a term."""
    look: Look
    """Its picture and its sound."""
    size: Size
    seat: int
    """Who did it, or who fell."""
    suits: str


class Picture(Standings):
    """A table and the events that led to it, whatever the activity."""

    phase: Phase
    moves: int
    """How many the round has had."""
    events: list[GameEvent]
    alerts: list[Phrase]
    """What the announcer adds when the events bring a seat close to going out."""
    cut_ins: list[CutIn]
    """To be shown one after another."""
    options: Options | None
    pause: Pause | None
    """How long the frame before this one stays. Null for what a person has just done."""
    may_hurry: bool
    """Only CPUs are left, so the next frame comes quickly unless the viewer wants to watch."""


Metal = Literal["bronze", "silver", "gold"]


class Medal(TypedDict):
    """A feat, whose words are under `feat.<name>`."""

    name: str
    metal: Metal
    emblem: str
    is_portrait: bool
    """Whether the emblem names a rival, and is not itself to be shown."""


class Frame(Picture):
    activity: Activity
    moment: str
    """Names this turn of this activity, also across a reload."""
    is_saved: bool
    """Whether it is the table to show at the next start."""
    news: list[Phrase] | None
    """What the announcer says. Null tells the events, or keeps the last line if there are none."""
    cheer: Cheer | None
    """Set if the viewer has just won."""
    medals: list[Medal]
    """What the viewer has earned by this frame. Their own phone adds them as it shows it."""


class Shown(TypedDict):
    frame: Frame
    arrival: Arrival
    """A round starts as "dealt", and "still" has no motion or sound."""
    wait: int
    """The milliseconds from the frame before to this one."""
    goes_on: bool
    """Whether the page is to ask for the next with `advance`."""
