"""The trainer: that it learns, resumes exactly, and exports what it learnt."""

import json
import zlib

import numpy as np
import pytest

from daifugo.cpu._master.network import HEADER, OUTPUTS, SHIPPED, UNIT, Network, shipped_network

pytest.importorskip("numba", reason="numba has no wheel for Intel Macs")

from training.__main__ import main
from training.export import load_bytes, to_bytes
from training.network import VALUES, as_floats
from training.probes import TRAINED_OUTPUTS, float_outputs, probe_inputs
from training.trainer import Plan, Trainer


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The folder of a short run."""
    folder = tmp_path_factory.mktemp("run")
    main(["--rounds", "21000", "--stages", "3", "--test-rounds", "2000", "--out", str(folder)])
    return folder


def assert_close(network, inputs, outputs):
    integers = np.array([network.outputs(network.add_rows(rows)) for rows in inputs]) / UNIT
    errors = np.abs(integers - outputs)
    assert len(errors) >= 50
    assert np.all(errors.mean(axis=0) < 0.02 * np.std(outputs, axis=0) + 0.002)
    assert errors.max() < 0.5


def test_a_short_run_learns_to_beat_the_weakest_first_player(run):
    curve = Trainer.load(run / "checkpoint.npz").curve
    assert [point.rounds for point in curve] == [7000, 14000, 21000]
    assert curve[-1].points > 1.7
    assert (run / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_export_computes_what_the_compiled_network_did(run):
    trainer = Trainer.load(run / "checkpoint.npz")
    trainer.test()
    table, decisions, traces = (
        trainer._space.table[0],
        trainer._space.decisions,
        trainer._space.traces,
    )
    for decision in decisions[: table.decisions]:
        scene, move = traces[decision.scene], traces[decision.scene + 2]
        rows = [row for trace in (scene, move) for row in trace.rows[1 : trace.rows[0] + 1]]
        expected = float_outputs(trainer.actor[VALUES], rows)
        assert move.outputs[:OUTPUTS] == pytest.approx(expected, abs=1e-4)
    inputs = list(probe_inputs())
    outputs = [float_outputs(trainer.actor[VALUES], rows) for rows in inputs]
    assert_close(Network(run / "weights-03.bin"), inputs, outputs)


def test_the_shipped_network_matches_the_trained_one():
    assert_close(shipped_network(), probe_inputs(), json.loads(TRAINED_OUTPUTS.read_text()))


def test_exported_weights_load_back_unchanged():
    weights = Trainer(Plan()).actor[VALUES]
    load_bytes(weights, SHIPPED.read_bytes())
    again = to_bytes(weights)
    assert zlib.decompress(again[len(HEADER) :]) == zlib.decompress(
        SHIPPED.read_bytes()[len(HEADER) :]
    )


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    unbroken = Trainer(Plan(rounds=400, stages=2, test_rounds=1))
    unbroken.train_stage()
    unbroken.save(tmp_path / "checkpoint.npz")
    unbroken.train_stage()
    resumed = Trainer.load(tmp_path / "checkpoint.npz")
    resumed.train_stage()
    assert resumed.is_done
    assert np.array_equal(as_floats(resumed.actor), as_floats(unbroken.actor))


def test_a_run_is_never_overwritten_by_accident(run, capsys):
    with pytest.raises(SystemExit):
        main(["--out", str(run)])
    assert "add --resume" in capsys.readouterr().err


def test_diverged_weights_are_not_exported():
    weights = Trainer(Plan()).actor[VALUES]
    weights.second[0, 0] = np.nan
    with pytest.raises(ValueError, match="diverged"):
        to_bytes(weights)
