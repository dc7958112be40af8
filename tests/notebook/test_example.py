"""The example notebooks run from top to bottom, and draw what they show."""

from pathlib import Path

import nbformat

EXAMPLES = Path(__file__).parents[2] / "examples"


def drawn_by(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [
        {"text/html", "image/png"} & output.data.keys() for output in outputs if "data" in output
    ]


def test_the_tour(execute):
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    execute(notebook, EXAMPLES)
    assert drawn_by(notebook) == [{"text/html"}] * 4 + [{"image/png"}] + [{"text/html"}] * 3


def test_the_sampling_bot(execute):
    notebook = nbformat.read(EXAMPLES / "sampling-bot.ipynb", as_version=4)
    (sizes,) = [cell for cell in notebook.cells if cell.source.startswith("SAMPLES, DEALS =")]
    sizes.source = "SAMPLES, DEALS = 2, 2"
    # normal would lead the 3, and the others could then go out first.
    sure_win = 'sampler(Round.from_hands(["C3 S2", "D9", "C7", "HA"]).view(0))'
    notebook.cells.append(nbformat.v4.new_code_cell(f"print({sure_win})"))
    execute(notebook, EXAMPLES)
    assert drawn_by(notebook) == [{"text/html"}] * 2 + [{"image/png"}]
    assert notebook.cells[-1].outputs[0].text == "S2\n"
