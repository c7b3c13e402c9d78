"""Requests to the JSON operations of the native module, and the files that they may name."""

import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np

from . import _native
from ._native import TumiError

GameName = Literal["puyo", "tetrix", "guideline"]
PathLike = str | os.PathLike[str]

_Read = TypeVar("_Read")
_IN_JSON = {"max_turns": "maxTurns", "margin_seconds": "marginSeconds"}
_IN_PYTHON = {theirs: ours for ours, theirs in _IN_JSON.items()}


def send(receiver: Callable[[str], Any], members: Mapping[str, object]) -> Any:
    """Passes `members` on as JSON. A refusal names them as Python does."""
    request = {_IN_JSON.get(key, key): value for key, value in members.items()}
    try:
        return receiver(to_json(request))
    except TumiError as error:
        message = re.sub(r"\w+", lambda key: _IN_PYTHON.get(key[0], key[0]), str(error))
        error.args = (message,)
        raise


def ask(operation: str, /, **members: object) -> Any:
    """Does an operation, and gives its answer."""
    return json.loads(send(lambda request: _native.call(operation, request), members))


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"expected text, a number or a list, not {type(value).__name__}")


to_json = json.JSONEncoder(default=_plain, allow_nan=False).encode


def rules_text(rules: PathLike | None) -> str | None:
    """A rules spec as it is, or the spec that names a file."""
    if rules is None or isinstance(rules, str):
        return rules
    if not isinstance(rules, os.PathLike):
        raise TypeError(f"rules must be a spec or a path, not {type(rules).__name__}")
    return file_spec(rules)


def file_spec(path: os.PathLike[str]) -> str:
    """The spec of a file, whatever commas and quotes its name has."""
    return '"' + str(Path(path).absolute()).replace('"', '""') + '"'


def read_file(path: PathLike, read: Callable[[str], _Read]) -> _Read:
    """What `read` makes of a file's text. A refusal names the file."""
    try:
        return read(_native.decode(Path(path).read_bytes()))
    except TumiError as error:
        error.args = (f"{os.fspath(path)}: {error}",)
        raise
