"""What keeps the layers apart, beyond the lint's check of the imports."""

import ast

from builder.project import ROOT
from daifugo._tactics.outlook import rules_set_off
from daifugo._values.moves import Move
from tests.engine.helpers import play, seen, start

PUBLIC_IN_THE_STANDARD_LIBRARY = {"_asdict", "_exit", "_fields", "_replace"}


def private_reads(path):
    """Underscored members of other objects, unless a class in the same file owns them."""
    everything = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    nodes = [node for node in everything if type(node) is ast.Attribute]
    own = {node.attr for node in nodes if getattr(node.value, "id", None) == "self"}
    own |= {node.name for node in everything if type(node) is ast.FunctionDef}
    private = {node.attr for node in nodes if node.attr.startswith("_") and node.attr[1] != "_"}
    return [f"{path.name}: {name}" for name in private - own - PUBLIC_IN_THE_STANDARD_LIBRARY]


def test_no_module_reads_the_private_members_of_anothers_objects():
    reads = [read for path in (ROOT / "src").rglob("*.py") for read in private_reads(path)]
    assert reads == []


def test_a_search_tells_positions_apart_by_every_field_that_is_not_exempt():
    state = start("S3", "S4", "S5", "S6").state
    same = set()
    for name in vars(state):
        changed = state.copy()
        setattr(changed, name, object())
        if changed.conditions() == state.conditions():
            same.add(name)
    assert same == {"rules", "switches", "hands", "played", "has_counters"}


def test_a_preview_names_only_what_would_happen():
    def preview(game, meld):
        return rules_set_off(seen(game), Move.parse(meld))

    rules = dict.fromkeys(["five_skip", "seven_pass", "spade_three", "sandstorm"], True)
    game = start("S5 S6 S7 S8 JK", "S3 C3 D3 C9", "H7", "C4", **rules)
    assert preview(game, "S5 S6 S7") == ["five_skip", "seven_pass"]
    assert preview(game, "S5 S6 S7 S8") == ["eight_cut", "seven_pass"]
    assert preview(start("H7", "C4", "C5", "C6", **rules), "H7") == []
    play(game, "JK")
    assert [preview(game, meld) for meld in ("S3", "C3 D3 S3")] == [["spade_three"], ["sandstorm"]]
