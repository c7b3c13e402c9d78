"""Builds each interface, and prints what the same calls cost through it, as a table in Markdown.

The Python package must be installed, and `.ci/web` must have run once.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tumi

ROOT = Path(__file__).parents[2]
FILES = ("guideline/t-spin-double", "puyo/mid-game")
TEXTS = [(ROOT / f"positions/{name}.position").read_text() for name in FILES]
ROWS = (
    "Guideline legal moves",
    "`decide` of `spinner,level=1`",
    "`decide` of `beam,level=1`",
    "A move of a refereed game of that",
    "A frame of a `Player`",
    "A move of an empty AI through `exec:`",
)
ROUNDS, CALLS = 7, 1000


class Column(NamedTuple):
    """The commands that build an interface, time its calls, and serve an AI through it."""

    build: tuple[str, ...]
    timer: str
    server: str | None = None


NATIVE = (
    "cargo build -q --release --lib --bins --examples"
    " -p tumi-cli -p tumi-ffi -p tumi-jni -p rust-trivial -p tumi-benches"
)
WASM = "--profile web --target wasm32-unknown-unknown -p tumi-benches --example calls"
JAVA = "java --enable-native-access=ALL-UNNAMED -cp target/java/tumi.jar:target/java Calls"
CSHARP = "target/dotnet/build/bin/Tests/release"
DOTNET = f"dotnet {CSHARP}/Tests.dll"
PYTHON = shlex.join([sys.executable, __file__])
COLUMNS = {
    "Rust": Column(
        (NATIVE,),
        "target/release/examples/calls",
        "target/release/tumi serve --ai target/release/librust_trivial.so",
    ),
    "C": Column(
        (NATIVE, "cc -O2 -Iinclude benches/c/calls.c -Ltarget/release -ltumi -o target/calls"),
        "target/calls",
    ),
    "Java": Column(
        (
            NATIVE,
            "java java/Build.java --libraries target/release",
            "javac -cp target/java/tumi.jar -d target/java benches/java/Calls.java",
        ),
        JAVA,
        JAVA,
    ),
    "C#": Column(
        (
            NATIVE,
            "dotnet build -v q -c Release dotnet/Tests --artifacts-path target/dotnet/build",
            f"cp --remove-destination target/release/libtumi.so {CSHARP}",
        ),
        f"{DOTNET} calls",
        f"{DOTNET} serve",
    ),
    "Python": Column((NATIVE,), f"{PYTHON} --time", f"{PYTHON} --serve"),
    "Rust-on-wasm": Column(
        (
            f".ci/wasm-cargo build -q {WASM}",
            "find target -path */web/examples/calls.wasm -exec cp {} target ;",
        ),
        "node web/tools/calls.js target/calls.wasm",
    ),
    "npm": Column(("node web/tools/build.js",), "node web/tools/calls.js"),
}


def run(command: str, *more: str) -> str:
    """What a command prints."""
    environment = os.environ | {"LD_LIBRARY_PATH": str(ROOT / "target/release")}
    words = [*shlex.split(command), *more]
    return subprocess.check_output(words, cwd=ROOT, env=environment, text=True)


def measure(column: Column) -> Iterator[float]:
    """The microseconds of each row."""
    yield from map(float, run(column.timer, *TEXTS).split())
    if column.server:
        program, _, arguments = column.server.partition(" ")
        games = "target/release/tumi solo --seeds 1-500 --jobs 1 --json --ai"
        yield json.loads(run(games, f"exec:{program},args={arguments}"))["cpu_ms_per_move"] * 1000


def time_python(*texts: str) -> None:
    """Prints the Python column."""
    guideline, puyo = map(tumi.Position, texts)
    spinner, beam = tumi.open("spinner,level=1"), tumi.open("beam,level=1")
    player = tumi.Player("beam,level=1", think="inline", steer="host")
    time_call(lambda: bool(guideline.moves()))
    time_call(lambda: bool(spinner.decide(guideline).best.placement))
    time_call(lambda: bool(beam.decide(puyo).best.placement))
    time_call(lambda: tumi.play_game(beam, seed=1, max_turns=100).result.seats[0].moves)
    time_call(lambda: player.frame(puyo, ((11, 2), (12, 2))) is None)


def time_call(call: Callable[[], int]) -> None:
    """Prints the median CPU microseconds of each of the things that `call` says it has done."""
    rounds = []
    for _ in range(ROUNDS):
        start, done = time.process_time(), 0
        while done < CALLS:
            done += call()
        rounds.append((time.process_time() - start) * 1e6 / done)
    print(statistics.median(rounds))


class Empty(tumi.DeciderWithPruning2):
    """An AI that costs nothing but its calls."""

    def evaluate_tumi(self, *_: Any, **__: Any) -> int:
        """Likes every move."""
        return 0


def print_table(names: list[str]) -> None:
    """Measures these columns."""
    columns = [
        [f"{it:.0f}" if it >= 10 else f"{it:.1f}" for it in measure(COLUMNS[name])]
        for name in names
    ]
    print(f"| Microseconds | {' | '.join(names)} |\n|{'---|' * (len(names) + 1)}")
    for index, row in enumerate(ROWS):
        print(f"| {row} | {' | '.join(''.join(it[index : index + 1]) for it in columns)} |")


def main() -> None:
    """Does what the arguments ask."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--built", action="store_true", help="build nothing")
    parser.add_argument("--time", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.time:
        time_python(*arguments.time)
    elif arguments.serve:
        tumi.serve(Empty())
    else:
        steps = (step for name in arguments.only for step in COLUMNS[name].build)
        for step in () if arguments.built else dict.fromkeys(steps):
            run(step)
        print_table(arguments.only)


if __name__ == "__main__":
    main()
