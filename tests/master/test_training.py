"""The trainer: that it learns, resumes exactly, and exports what it learnt."""

import json
import zlib

import numpy as np
import pytest

from daifugo import Rules
from daifugo.cpu._master.layout import FEATURES
from daifugo.cpu._master.network import (
    FIRST,
    HEADER,
    HEADER_FORMAT,
    OUTPUTS,
    SHIPPED,
    UNIT,
    Network,
    shipped_network,
)

pytest.importorskip("numba", reason="numba has no wheel for Intel Macs")

from training import trainer as trainer_module
from training.__main__ import main
from training.export import load_bytes, to_bytes
from training.network import GRADIENT, START, VALUES, as_floats
from training.probes import TRAINED_OUTPUTS, float_outputs, probe_inputs
from training.rulebook import rulebooks
from training.selfplay import SCORE, play_rounds
from training.trainer import Plan, Trainer


@pytest.fixture(scope="module", autouse=True)
def small_runs():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trainer_module, "BATCH", 40)
        patch.setattr(trainer_module, "YARDSTICKS", {"standard": Rules()})
        yield


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The folder of a short run."""
    folder = tmp_path_factory.mktemp("run")
    short = ["--rounds", "80", "--stages", "2", "--test-rounds", "10"]
    main([*short, "--start", str(SHIPPED), "--out", str(folder)])
    return folder


def assert_close(network, inputs, outputs):
    integers = np.array([network.outputs(network.add_rows(rows)) for rows in inputs]) / UNIT
    errors = np.abs(integers - outputs)
    assert len(errors) >= 50
    assert np.all(errors.mean(axis=0) < 0.02 * np.std(outputs, axis=0) + 0.002)
    assert errors.max() < 0.5


def test_a_run_leaves_its_curve(run):
    curve = Trainer.load(run / "checkpoint.npz").curve
    assert [point.rounds for point in curve] == [40, 80]
    assert (run / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_critic_learns_first(run):
    trained, start = Trainer.load(run / "checkpoint.npz"), Trainer(Plan(), SHIPPED.read_bytes())
    assert (run / "weights-01.bin").read_bytes() == to_bytes(start.actor[VALUES])
    assert not start.critic.first[VALUES][FEATURES:].any()
    assert trained.critic.first[VALUES][FEATURES:].any()


def test_a_run_from_nothing_learns():
    idle = Trainer(Plan(rounds=1, stages=1, test_rounds=200))
    assert idle.inherited_rows == 0
    trained = Trainer(Plan(rounds=4000, stages=1, test_rounds=200))
    assert trained.train_stage().gains[0] > idle.train_stage().gains[0] + 0.3


def test_a_file_with_fewer_features_fills_the_first_rows_and_still_plays():
    data, fewer = SHIPPED.read_bytes(), FEATURES - 10
    name, _, *widths = HEADER_FORMAT.unpack_from(data)
    planes = np.frombuffer(zlib.decompress(data[len(HEADER) :]), np.uint8).reshape(2, -1)
    kept = np.delete(planes, slice(fewer * FIRST, FEATURES * FIRST), axis=1)
    start = HEADER_FORMAT.pack(name, fewer, *widths) + zlib.compress(kept.tobytes())
    trainer = Trainer(Plan(rounds=1, stages=2, test_rounds=200), start)
    assert 0 < trainer.inherited_rows <= fewer
    assert not trainer.actor.first[VALUES][fewer:].any()
    assert trainer.train_stage().gains[0] > 0.75


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:1000], "damaged"),
        (lambda data: b"other" + data[5:], "another shape"),
    ],
)
def test_a_bad_file_to_start_from_is_refused(spoil, problem, tmp_path, capsys):
    (tmp_path / "bad.bin").write_bytes(spoil(SHIPPED.read_bytes()))
    with pytest.raises(SystemExit):
        main(["--start", str(tmp_path / "bad.bin"), "--out", str(tmp_path)])
    assert problem in capsys.readouterr().err


@pytest.fixture
def no_head_start(monkeypatch):
    monkeypatch.setattr(trainer_module, "_HEAD_START", 0)
    monkeypatch.setattr(trainer_module, "_WARM_UP_BATCHES", 1)


def test_an_actor_that_has_lost_its_scores_learns_them_again(no_head_start):
    trainer = Trainer(Plan(rounds=640, stages=2, test_rounds=100), SHIPPED.read_bytes())
    trainer.actor.last[VALUES][:, SCORE] = 0
    # Without scores it makes the first legal move, and loses to the weakest-first players.
    assert trainer.train_stage().gains[0] > 0.2


def test_the_starting_network_anchors_the_policy_under_the_defaults_alone():
    def score_gradient(rules, start, is_start_changed):
        trainer = Trainer(Plan(), start)
        trainer.actor[START] = trainer.actor[VALUES]
        trainer.actor.last[START] *= -1 if is_start_changed else 1
        networks, draws = (trainer.actor, trainer.critic), np.zeros(10, np.int64)
        play_rounds(trainer.spaces[0], *networks, rulebooks([rules]), draws, 0, 0.02)
        return trainer.actor.last[GRADIENT][:, SCORE]

    for rules, start, is_anchored in (
        (Rules(), SHIPPED.read_bytes(), True),
        (Rules.preset("party"), SHIPPED.read_bytes(), False),
        (Rules(), None, False),
    ):
        same, changed = (score_gradient(rules, start, each) for each in (False, True))
        assert np.array_equal(same, changed) != is_anchored


def test_the_export_computes_what_the_compiled_network_did(run):
    trainer = Trainer(Plan(rounds=1, stages=2, test_rounds=1))
    load_bytes(trainer.actor[VALUES], SHIPPED.read_bytes())
    trainer.train_stage()
    space = trainer.spaces[0]
    assert space.table.decisions[0] > 0
    for decision in space.decisions[: space.table.decisions[0]]:
        scene, move = space.traces[decision.scene], space.traces[decision.scene + 2]
        rows = [row for trace in (scene, move) for row in trace.rows[1 : trace.rows[0] + 1]]
        expected = float_outputs(trainer.actor[VALUES], rows)
        assert move.outputs[:OUTPUTS] == pytest.approx(expected, abs=1e-3)
    inputs = list(probe_inputs())
    weights = Trainer(Plan(), SHIPPED.read_bytes()).actor[VALUES]
    outputs = [float_outputs(weights, rows) for rows in inputs]
    assert_close(Network(run / "weights-01.bin"), inputs, outputs)


def test_the_shipped_network_matches_the_trained_one():
    assert_close(shipped_network(), probe_inputs(), json.loads(TRAINED_OUTPUTS.read_text()))


def test_exported_weights_load_back_unchanged():
    weights = Trainer(Plan()).actor[VALUES]
    load_bytes(weights, SHIPPED.read_bytes())
    again = to_bytes(weights)
    assert zlib.decompress(again[len(HEADER) :]) == zlib.decompress(
        SHIPPED.read_bytes()[len(HEADER) :]
    )


@pytest.mark.parametrize("start", [None, SHIPPED], ids=["from nothing", "from a file"])
def test_a_resumed_run_equals_an_unbroken_one(start, tmp_path, no_head_start):
    unbroken = Trainer(Plan(rounds=80, stages=2, test_rounds=1), start and start.read_bytes())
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
