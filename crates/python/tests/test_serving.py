import json
import subprocess
import sys

import pytest

import tumi

SOURCE = """
import tumi

class Leaner(tumi.DeciderWithPruning2):
    def __init__(self, lean=1, pull=0.5, mood="calm"):
        print("made")
        self.lean, self.pull, self.mood = lean, pull, mood

    def evaluate_tumi(self, index, before, after, fallen, pairs):
        print("end")
        if self.mood == "cross":
            raise KeyError("not today")
        return self.lean * index + int(self.pull * 10)

if __name__ == "__main__":
    tumi.serve(SERVED)
"""
WITH_OPTIONS = 'Leaner, "lean=1 -5..5", "pull=0.5 0.0..1.0 fixed", "mood=calm calm|cross"'
POSITION = "RRRGG.\nqueue: RG,BY"


def spec_serving(folder, served):
    (folder / "my ai.py").write_text(SOURCE.replace("SERVED", served))
    return f"exec:{sys.executable},args='{folder / 'my ai.py'}'"


def leaner(**options):
    names = {"__name__": "mine"}
    exec(SOURCE, names)
    return names["Leaner"](**options)


def test_a_served_decider_gives_the_snapshot_that_it_gives_here(tmp_path):
    with tumi.open(spec_serving(tmp_path, "Leaner()")) as ai:
        assert ai.snapshot(POSITION) == tumi.open(leaner()).snapshot(POSITION)
    with tumi.open(spec_serving(tmp_path, WITH_OPTIONS) + ",lean=-2,pull=0.25") as ai:
        assert ai.snapshot(POSITION) == tumi.open(leaner(lean=-2, pull=0.25)).snapshot(POSITION)


def test_an_exception_reaches_the_host(tmp_path):
    ai = tumi.open(spec_serving(tmp_path, WITH_OPTIONS) + ",mood=cross")
    with ai, pytest.raises(tumi.AiError, match="not today"):
        ai.decide(POSITION)


def test_the_program_plays_it(program, tmp_path):
    spec = spec_serving(tmp_path, WITH_OPTIONS)
    command = [program, "versus", "rensa-yomi", spec, "--games", "10", "--json"]
    result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert (result["wins"], result["forfeits"]) == ([10, 0], [{}, {}])
