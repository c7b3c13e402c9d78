"""Times the Python package. Each figure is the median of seven rounds, in CPU time."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

import tumi
from tumi.gym import Env, VectorEnv

CHAINS = Path(__file__).parents[2] / "crates/rules/tests/data/chains.tsv"
ROUNDS, ROUND_SECONDS = 7, 0.2


def report(name: str, count: int, timed: Callable[[], float]) -> None:
    """Prints the rate of a job that does `count` things, and tells how long they took."""
    rates = []
    for _ in range(ROUNDS):
        done, seconds = 0, 0.0
        while seconds < ROUND_SECONDS:
            done, seconds = done + count, seconds + timed()
        rates.append(done / seconds)
    low, median, high = min(rates), statistics.median(rates), max(rates)
    print(f"{name:<44}{median:>12,.0f} a second ({low:,.0f} to {high:,.0f})")


def clocked(call: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    """The CPU time of a call, and its result."""
    start = time.process_time()
    result = call(*arguments)
    return time.process_time() - start, result


def time_chains(copies: int, dtype: DTypeLike) -> None:
    """The fields of the Rust benchmark `simulate/batch scored`, so many times over."""
    texts = [line.split("\t")[0] for line in CHAINS.read_text().splitlines()[1:]]
    fields = [tumi.Field(text).cells for text in texts if "P" not in text]
    batch = np.array(fields * copies).astype(dtype)
    name = f"resolve_all, {len(batch):,} fields of {batch.dtype}"
    report(name, len(batch), lambda: clocked(tumi.resolve_all, batch)[0])


def time_steps(name: str, env: Env | VectorEnv) -> None:
    """Random legal moves. Choosing them is not timed; observing and starting afresh are."""
    rng = np.random.default_rng(0)
    info = env.reset(seed=1)[1]

    def step() -> float:
        nonlocal info
        mask = info["action_mask"]
        actions = (mask + rng.random(mask.shape, np.float32)).argmax(-1)
        seconds, (_, _, lost, ended, info) = clocked(env.step, actions)
        if isinstance(env, Env) and (lost or ended):
            resetting, (_, info) = clocked(env.reset)
            seconds += resetting
        return seconds

    report(name, getattr(env, "num_envs", 1), step)


def time_resets(name: str, env: VectorEnv) -> None:
    """Starting every game afresh."""
    report(name, env.num_envs, lambda: clocked(env.reset)[0])


def main() -> None:
    """Runs every benchmark."""
    print(f"tumi {tumi.__version__}, {tumi.catalog()['simd']}")
    for copies, dtype in [(1, np.uint8), (200, np.uint8), (1, np.int64)]:
        time_chains(copies, dtype)
    for count in [1024, 64]:
        time_steps(f"Puyo steps, {count:,} games", VectorEnv(count))
    time_steps("Puyo steps, one game", Env())
    time_steps("tetrix steps, 256 games", VectorEnv(256, game="tetrix"))
    time_steps("guideline steps, 256 games", VectorEnv(256, game="guideline"))
    endless = VectorEnv(256, game="guideline", max_turns=10**6, rain="1/5")
    time_resets("guideline resets, a million turns, rain", endless)


if __name__ == "__main__":
    main()
