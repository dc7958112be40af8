"""Learn Daifugo from nothing, against three `normal` CPUs, and then meet them in the arena.

    pip install ".[learn]"
    python examples/learn.py
    daifugo play examples/learn.py:Saved

As in DouZero, a network scores each legal move by the points that it expects after it.
"""

import argparse

import gymnasium
import joblib
import numpy as np
from matplotlib.figure import Figure
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from daifugo import Rules, arena
from daifugo.env import action_features, feature_layout, layout, observe, to_move

TABLES = 128  # Played side by side, so that the network scores many moves in one call.
ROUNDS_PER_LESSON = 250
EXPLORATION = 0.03
TRACE = 0.7  # The λ of Q(λ): at 1 a move is judged by the round's result alone.
POLICY = "policy.joblib"  # In the current folder. It is a pickle: load only your own.
SEEN, MOVE = layout(), feature_layout()
CONTEXT = slice(SEEN["table_rank"].start, SEEN["revolution"].stop)
SEATS = slice(SEEN["table_seat"].start, SEEN["passed"].stop)


def by_rank(cards):
    """For each rank, whether there are one, two, three and four. Then the jokers."""
    held = cards[:, :52:4] + cards[:, 1:52:4] + cards[:, 2:52:4] + cards[:, 3:52:4]
    return np.hstack([*(held > least for least in range(4)), cards[:, 52:]])


def inputs(seen, actions):
    """A row for each observation and action: the move, the hand that it leaves, and the table."""
    move, hand = action_features()[actions], seen[:, SEEN["hand"]]
    left, counts = hand - move[:, MOVE["cards"]], seen[:, SEEN["counts"]]
    parts = [
        move[:, MOVE["cards"].stop :],
        by_rank(left),
        by_rank(hand + seen[:, SEEN["played"]]),
        seen[:, CONTEXT],
        seen[:, SEATS],
        counts / 7,
        *(counts == size for size in range(3)),
    ]
    return np.hstack(parts, dtype=np.float32)


class Learner:
    def __init__(self, seed):
        self.network = MLPRegressor(hidden_layer_sizes=(128, 64), batch_size=256, random_state=seed)
        blank = inputs(np.zeros((256, SEEN["received"].stop), np.int8), np.zeros(256, int))
        self.network.partial_fit(blank, np.zeros(256, np.float32))  # It cannot predict before.

    def score(self, observations, masks):
        """For each observation: the legal actions, their inputs and their expected points."""
        tables, actions = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
        rows = inputs(observations[tables], actions)
        cuts = np.flatnonzero(np.diff(tables)) + 1
        scored = actions, rows, self.network.predict(rows)
        return zip(*(np.split(each, cuts) for each in scored), strict=True)

    def choose(self, view):
        """This makes it a player for the arena."""
        seen = observe(view)
        ((actions, _, points),) = self.score(seen["observation"][None], seen["action_mask"][None])
        return to_move(actions[points.argmax()])


class Saved(Learner):
    """The policy that the last run saved, as a player."""

    def __init__(self):
        self.network = joblib.load(POLICY)


def play(learner, seed):
    """Rounds without end. Each is its points, and its decisions as (inputs, best score)."""
    tables = gymnasium.make_vec(
        "daifugo.env:Daifugo-v0",
        TABLES,
        vector_kwargs={"autoreset_mode": "SameStep"},
        rules=Rules(rounds_per_set=1),
        opponents="normal",
    )
    rng, decisions = np.random.default_rng(seed), [[] for _ in range(TABLES)]
    seen, info = tables.reset(seed=seed * TABLES)
    while True:
        chosen = []
        for table, (actions, rows, points) in enumerate(learner.score(seen, info["action_mask"])):
            pick = rng.integers(len(actions)) if rng.random() < EXPLORATION else points.argmax()
            chosen.append(actions[pick])
            if len(actions) > 1:
                decisions[table].append((rows[pick], points.max()))
        seen, rewards, ended, _, info = tables.step(chosen)
        for table in np.flatnonzero(ended):
            yield rewards[table], decisions[table]
            decisions[table] = []


def train(learner, lessons, seed):
    """Returns the mean points of each lesson's rounds."""
    rounds, curve = play(learner, seed), []
    for _ in (progress := tqdm(range(lessons), unit="lesson")):
        played = [next(rounds) for _ in range(ROUNDS_PER_LESSON)]
        rows, targets = [], []
        for target, decisions in played:
            for row, best in reversed(decisions):
                rows.append(row)
                targets.append(target)
                target = TRACE * target + (1 - TRACE) * best
        learner.network.partial_fit(np.array(rows), np.array(targets, np.float32))
        curve.append(np.mean([points for points, _ in played]))
        progress.set_postfix(points=f"{np.mean(curve[-10:]):.2f}", refresh=False)
    return curve


def plot(curve, path):
    figure = Figure(layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": "rounds played", "ylabel": "points per round"})
    axes.plot(ROUNDS_PER_LESSON * np.arange(1, len(curve) + 1), curve, label="while learning")
    axes.axhline(1.5, color="grey", linestyle="--", label="as good as normal")
    axes.legend()
    figure.savefig(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lessons", type=int, default=100, help=f"of {ROUNDS_PER_LESSON} rounds")
    parser.add_argument("--deals", type=int, default=500, help="for the arena")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", default="learning-curve.png")
    options = parser.parse_args()
    threadpool_limits(1)  # Threads only slow down so small a network.
    learner = Learner(options.seed)
    plot(train(learner, options.lessons, options.seed), options.plot)
    joblib.dump(learner.network, POLICY)
    print(f"The learning curve is in {options.plot}, and the policy in {POLICY}.")
    print(arena.run([Saved, "normal"], deals=options.deals, progress=True))
