"""The manual, each release's manual and the training example, outside the checkout."""

import os
import re
import subprocess
import sys

import tumi


def run(folder, *arguments, **variables):
    command = [sys.executable, "-I", *arguments]
    options = {"cwd": folder, "env": os.environ | variables, "text": True, "input": ""}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def test_the_wheel_has_types():
    assert {"py.typed", "_native.pyi"} <= set(os.listdir(tumi.__path__[0]))


def test_the_manual_runs(repository, tmp_path):
    pages = [repository / "crates/python/README.md", *repository.glob("README*.md")]
    pages += repository.glob("docs/*.md")
    pages += repository.glob("ffi-tests/frozen/*/manual/*.md")
    scripts = ["\n".join(re.findall(r"(?s)```python\n(.*?)```", it.read_text())) for it in pages]
    scripts = sorted({script for script in scripts if script})
    assert len(scripts) >= 2
    for script in scripts:
        run(tmp_path, "-c", script)


def test_a_little_training_beats_random_play(repository, tmp_path):
    report = run(tmp_path, repository / "crates/python/examples/train.py", "--generations", "3")
    found = re.findall(r"(?:trained|random): (\d+) \+- (\d+)", report.replace(",", ""))
    (trained, margin), (random, other_margin) = (map(int, figures) for figures in found)
    assert trained - margin > random + other_margin
