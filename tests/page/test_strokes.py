"""What a stroke over the hand means. Strokes are (across, up) in px, tried to both sides."""

import json
import random
import subprocess
from itertools import pairwise, product
from math import cos, pi, radians, sin
from pathlib import Path

JUDGE = """
import { readFileSync } from "node:fs";
const { shapeOf } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(shapeOf)));
"""
MODULE = Path(__file__).parents[2] / "web/table/turn/stroke-shape.js"
# Each goes from (0, 0) to (1, 1).
ARCS = [
    lambda t: (1 - cos(t * pi / 2), sin(t * pi / 2)),
    lambda t: (sin(t * pi / 2), 1 - cos(t * pi / 2)),
    lambda t: (t, 1 - (1 - t) ** 2),
    lambda t: (t, t**2),
    lambda t: (t**2, 1 - (1 - t) ** 2),
]


def traced(curve, across, up):
    """As a quick finger and as a slow one reports it."""
    for steps in (4, 8, 40):
        yield [(x * across, y * up) for x, y in (curve(n / steps) for n in range(steps + 1))]


def through(*corners):
    for steps in (2, 12):
        yield [corners[0]] + [
            (x + (to_x - x) * n / steps, y + (to_y - y) * n / steps)
            for (x, y), (to_x, to_y) in pairwise(corners)
            for n in range(1, steps + 1)
        ]


def judged(strokes):
    """For each, with a tremor: the stroke, how far it swept, and whether it plays."""
    rng = random.Random(1)
    cases = list(product(strokes, (1, -1)))
    points = [
        [{"x": side * x + rng.uniform(-1, 1), "y": rng.uniform(-1, 1) - y} for x, y in stroke]
        for stroke, side in cases
    ]
    command = ["node", "--input-type=module", "-e", JUDGE, MODULE.as_uri()]
    shapes = json.loads(subprocess.check_output(command, input=json.dumps(points), text=True))
    assert len(shapes) == len(cases) > 0
    for (stroke, side), shape in zip(cases, shapes, strict=True):
        yield stroke, shape["sweptTo"] and side * shape["sweptTo"], shape["isFlick"]


def test_an_arc_sweeps_to_its_end():
    sizes = [(60, 35), (100, 20), (100, 35), (100, 50), (100, 65), (150, 45), (200, 70)]
    strokes = [each for arc, size in product(ARCS, sizes) for each in traced(arc, *size)]
    strokes += traced(lambda t: (t, sin(t * pi)), 120, 40)
    strokes += traced(ARCS[0], 70, 70)
    strokes += traced(ARCS[1], 70, 70)
    strokes += through((0, 0), (5, 35), (100, 35))
    for stroke, swept, plays in judged(strokes):
        assert not plays, stroke
        assert abs(swept - stroke[-1][0]) < 2, stroke


def test_a_slanted_or_bowed_flick_plays_only_the_card_that_it_began_on():
    strokes = []
    for degrees, length in product((40, 45, 60, 75, 90), (55, 90, 200)):
        across, up = length * cos(radians(degrees)), length * sin(radians(degrees))
        for bow in (0, 0.05, -0.05):
            strokes += traced(lambda t, bow=bow: (t + bow * sin(t * pi), t), across, up)
    strokes += [each for arc in ARCS for each in traced(arc, 30, 80)]
    strokes += through((0, 0), (10, 0), (15, 70))
    strokes += through((0, 0), (5, 70), (25, 72))
    for stroke, swept, plays in judged(strokes):
        assert (swept, plays) == (None, True), stroke


def test_a_sweep_that_turns_a_corner_plays_what_it_swept():
    strokes = [
        each
        for length, drift, lean in product((45, 100, 200), (-10, 0, 10), (-30, 0, 30))
        for each in through((0, 0), (length, drift), (length + lean, drift + 60))
    ]
    for stroke, swept, plays in judged(strokes):
        assert plays, stroke
        assert abs(swept - stroke[len(stroke) // 2][0]) < 9, stroke


def test_a_short_flick_or_one_taken_back_plays_nothing():
    strokes = [*through((0, 0), (3, 25)), *through((0, 0), (5, 80), (5, 10))]
    strokes += [*through((0, 0), (90, 0), (90, 22)), *through((0, 0), (0, -60))]
    assert not any(plays for _, _, plays in judged(strokes))
