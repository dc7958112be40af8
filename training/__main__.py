"""Train the master CPU by self-play. A run starts from nothing, or from a file of weights."""

from __future__ import annotations

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from daifugo.cpu._master.network import SHIPPED

from .export import to_bytes
from .network import VALUES
from .probes import TRAINED_OUTPUTS, write_trained_outputs
from .trainer import YARDSTICKS, Plan, Point, Trainer


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--rounds", type=positive, default=Plan.rounds)
    parser.add_argument("--stages", type=positive, default=Plan.stages, help="checkpoints to make")
    parser.add_argument("--test-rounds", type=positive, default=Plan.test_rounds)
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--out", type=Path, default=Path(".cache/training"))
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start", type=Path, metavar="FILE", help="weights to start from")
    start.add_argument("--resume", action="store_true", help="go on with the run in --out")
    parser.add_argument("--ship", action="store_true", help="put the final weights in the package")
    options = parser.parse_args(arguments)

    checkpoint = options.out / "checkpoint.npz"
    if options.resume != checkpoint.exists():
        advice = "does not exist" if options.resume else "exists: add --resume, or change --out"
        parser.error(f"{checkpoint} {advice}")
    plan = Plan(options.rounds, options.stages, options.test_rounds, options.seed)
    if options.resume:
        trainer = Trainer.load(checkpoint)
    else:
        try:
            trainer = Trainer(plan, options.start.read_bytes() if options.start else None)
        except (OSError, ValueError) as error:
            parser.error(f"cannot start from {options.start}: {error}")
    options.out.mkdir(parents=True, exist_ok=True)

    while not trainer.is_done:
        point = trainer.train_stage()
        stage, stages = len(trainer.curve), trainer.plan.stages
        trainer.save(checkpoint)
        (options.out / f"weights-{stage:02}.bin").write_bytes(to_bytes(trainer.actor[VALUES]))
        draw_curve(trainer.curve, options.out / "curve.png")
        print(
            f"stage {stage}/{stages}: {point.rounds:,} rounds, {point.seconds / 60:.1f} CPU min,",
            ", ".join(map("{} {:+.3f}".format, YARDSTICKS, point.gains)),
            flush=True,
        )
    if options.ship:
        SHIPPED.write_bytes(to_bytes(trainer.actor[VALUES]))
        write_trained_outputs(trainer.actor[VALUES])
        print(f"wrote {SHIPPED} and {TRAINED_OUTPUTS}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def draw_curve(curve: list[Point], path: Path) -> None:
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([point.rounds / 1e6 for point in curve], [point.gains for point in curve], ".-")
    axes.set(xlabel="Millions of rounds", ylabel="Places gained on weakest-first players")
    figure.legend(list(YARDSTICKS), loc="outside right upper")
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    main()
