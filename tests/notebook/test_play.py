"""`daifugo.play()` in a real kernel."""

import nbformat

CELL = """
import daifugo
from daifugo._by_hand import loop

typed = iter(["p", "xyz", "quit"])
loop.input = lambda prompt: next(typed)
match = daifugo.play("easy", seed=3)
"""


def test_it_draws_the_latest_turn_alone_and_keeps_it_beside_a_refusal(execute):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    execute(notebook)

    outputs = notebook.cells[0].outputs
    (drawn,) = [output.data["text/html"] for output in outputs if "data" in output]
    printed = "".join(output.get("text", "") for output in outputs)
    assert 'aria-label="H4"' in drawn
    assert printed.startswith("  You passed.")
    assert "Refused: cannot read 'xyz'" in printed
