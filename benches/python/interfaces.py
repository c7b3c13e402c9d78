"""Builds each interface, and prints what the same calls cost through it, as a table in Markdown.

Arguments name the columns to print. The Python package must be installed.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import tumi

ROOT = Path(__file__).parents[2]
FILES = ("guideline/t-spin-double", "puyo/mid-game")
TEXTS = [(ROOT / f"positions/{name}.position").read_text() for name in FILES]
ROWS = (
    "Guideline legal moves",
    "`decide` of `spinner,level=1`",
    "`decide` of `beam,level=1`",
    "A move of a solo game of `beam,level=1`",
)
ROUNDS, CALLS = 7, 1000


def run(*command: str | Path) -> list[str]:
    """The words that a command prints."""
    done = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True)
    return done.stdout.split()


def rust() -> list[str]:
    """The operations of `tumi-api`."""
    return run("cargo", "bench", "-q", "-p", "tumi-benches", "--bench", "calls")


def c() -> list[str]:
    """The functions of `libtumi`."""
    run("cargo", "build", "-q", "--release", "-p", "tumi-ffi")
    libraries = ROOT / "target/release"
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "calls"
        links = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-ltumi"]
        run("cc", "-O2", "-Iinclude", "benches/c/calls.c", *links, "-o", program)
        return run(program, *TEXTS)


def java() -> list[str]:
    """The jar, with its default back end."""
    run("java", "java/Build.java")
    return run("java", "-cp", "target/java/tumi.jar", "benches/java/Calls.java", *TEXTS)


def npm() -> list[str]:
    """The WebAssembly module in Node.js."""
    run("node", "web/tools/build.js")
    return run("node", "web/tools/calls.js", *TEXTS)


def python() -> list[str]:
    """The package that this interpreter has."""
    guideline, puyo = map(tumi.Position, TEXTS)
    spinner, beam = tumi.open("spinner,level=1"), tumi.open("beam,level=1")
    return [
        microseconds(lambda: bool(guideline.moves())),
        microseconds(lambda: bool(spinner.decide(guideline).best.placement)),
        microseconds(lambda: bool(beam.decide(puyo).best.placement)),
        microseconds(lambda: tumi.play_game(beam, seed=1, max_turns=100).result.seats[0].moves),
    ]


def microseconds(call: Callable[[], int]) -> str:
    """The median CPU time of each of the things that `call` says it has done."""
    rounds = []
    for _ in range(ROUNDS):
        start, done = time.process_time(), 0
        while done < CALLS:
            done += call()
        rounds.append((time.process_time() - start) * 1e6 / done)
    return str(statistics.median(rounds))


def main() -> None:
    """Prints the table."""
    every = {"Rust": rust, "C": c, "Java": java, "Python": python, "npm": npm}
    columns = {name: every[name]() for name in sys.argv[1:] or every}
    print(f"| Microseconds | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for index, row in enumerate(ROWS):
        cells = (f"{float(it[index]):.0f}" if index < len(it) else "" for it in columns.values())
        print(f"| {row} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
