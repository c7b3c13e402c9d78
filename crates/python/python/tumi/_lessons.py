"""What the environments share: games that are stepped in Rust, and their arrays and spaces."""

from __future__ import annotations

import json
import operator
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _drawing, _native
from ._ai import AiLike, open
from ._games import GameOptions, start_request
from ._native import TumiError
from ._positions import Position, position_of
from ._records import Record, record_of
from ._requests import send

try:
    from gymnasium import spaces
except ModuleNotFoundError as error:
    error.msg += ": the environments need the extra tumi[gymnasium] or tumi[pettingzoo]"
    raise

Arrays = dict[str, NDArray[Any]]
Frame = str | NDArray[np.uint8]

RENDER_MODES = ("ansi", "rgb_array")
RENDER_FPS = 4
_LEARNER = "learner"


class View(NamedTuple):
    """What one seat sees, with an entry for each game along the first axis of every array."""

    observations: Arrays
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    totals: Arrays


class Lessons:
    """`count` games with `seats` players each. An opponent plays the seat that is not `seat`."""

    def __init__(
        self,
        count: int,
        seats: int,
        opponent: AiLike | None,
        seat: int,
        render_mode: str | None,
        options: GameOptions,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise TumiError(f"render_mode must be ansi, rgb_array or None, not {render_mode!r}")
        if _whole("seat", seat) >= seats:
            raise TumiError(
                f"seat must be {'0 or 1' if seats == 2 else '0 in solo play'}, not {seat}"
            )
        self.count, self.seat, self.render_mode = _whole("num_envs", count), seat, render_mode
        self._ais = [] if opponent is None else [open(opponent)]
        self._opened_here = [ai for ai in self._ais if ai is not opponent]
        names = [self._ais[0].spec if self._ais and at != seat else _LEARNER for at in range(seats)]
        self._request = start_request(names, options, self._ais)
        self._native = self._start()
        told = json.loads(self._native.describe())
        if self._ais and told["game"] not in self._ais[0].games:
            raise TumiError(f"opponent: {self._ais[0].spec} does not play {told['game']}")
        self._layout, self._total_names, self._is_match = told["layout"], told["totals"], seats == 2
        self.status_names: tuple[str, ...] = tuple(self._layout["status"])

    def observation_space(self) -> spaces.Space[Any]:
        """That of one game."""
        layout = self._layout
        grids = ["field", "enemy_field"] if self._is_match else ["field"]
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0, layout["last_cell"], layout["grid"], np.uint8) for name in grids
        }
        boxes["queue"] = spaces.Box(0, layout["last_piece"], layout["queue"], np.uint8)
        boxes["status"] = spaces.Box(0, 2**31 - 1, [len(self.status_names)], np.int32)
        return spaces.Dict(boxes)

    def action_space(self) -> spaces.Discrete[np.int64]:
        """That of one game."""
        return spaces.Discrete(self._layout["actions"])

    def reset(self, seeds: Sequence[int | None]) -> None:
        """Starts every game."""
        checked = [None if seed is None else _whole("seed", seed) for seed in seeds]
        self._native.reset(checked, self._opponent)

    def step(self, actions: ArrayLike) -> None:
        """Takes an action in each game, or starts one afresh that is over."""
        array = _arrays.integers("actions", actions)
        if array.shape != (self.count,):
            raise TumiError(f"actions must have the shape ({self.count},), not {array.shape}")
        _arrays.check_range("actions", array, 0, self._layout["actions"] - 1)
        self._native.step(np.array(array, np.int64), self._opponent)

    def step_one(self, action: Any) -> None:
        """Takes an action in the only game, which must not be over."""
        if self.to_move() is None:
            raise TumiError("the game is over: reset first")
        array = _arrays.integers("the action", action)
        if array.size != 1:
            raise TumiError(f"the action must be one number, not of the shape {array.shape}")
        _arrays.check_range("the action", array.reshape(()), 0, self._layout["actions"] - 1)
        self._native.step(np.array(array, np.int64).reshape(1), self._opponent)

    def view(self, seat: int) -> View:
        """What `seat` sees, in new arrays."""
        flat, count, layout = self._native.view(seat), self.count, self._layout
        if not len(flat["rewards"]):
            raise TumiError("no game is in progress: reset first")
        observations = {
            "field": flat["grids"].reshape(count, *layout["grid"]),
            "queue": flat["queues"].reshape(count, *layout["queue"]),
            "status": flat["status"].reshape(count, -1),
        }
        if self._is_match:
            observations["enemy_field"] = flat["enemy_grids"].reshape(count, *layout["grid"])
        totals = dict(zip(self._total_names, flat["totals"].reshape(count, -1).T, strict=True))
        masks = flat["masks"].reshape(count, -1)
        ends = flat["terminated"], flat["truncated"]
        return View(observations, masks, flat["rewards"], *ends, totals)

    def to_move(self) -> int | None:
        """The seat that is to move in the first game."""
        return self._native.to_move(0)

    def position(self, index: int, seat: int) -> Position:
        """What `seat` sees of one game."""
        return position_of(self._native.position(_whole("index", index), seat))

    def actions(self, index: int, seat: int) -> dict[str, int]:
        """The action of each legal placement."""
        placements = self._native.actions(_whole("index", index), seat)
        # The spin that an action makes comes last, so it is what inverting the dictionary keeps.
        return {name: action for action, names in placements.items() for name in reversed(names)}

    def record(self, index: int) -> Record:
        """The record of a game that is over."""
        return record_of(self._native.record(_whole("index", index)))

    def render(self, index: int) -> Frame | None:
        """One game in the mode that was asked for."""
        if self.render_mode is None:
            return None
        position = self.position(index, self.seat)
        if self.render_mode == "ansi":
            return position.text
        grids = [grid.cells for grid in (position.field, *position.enemies)]
        return _drawing.pixels(grids, position.field._look)

    def close(self) -> None:
        """Ends any bot that was started for it."""
        for ai in self._opened_here:
            ai.close()

    @property
    def _opponent(self) -> tuple[_native.Ai, int] | None:
        return (self._ais[0]._native, 1 - self.seat) if self._ais else None

    def _start(self) -> _native.Lessons:
        entropy = secrets.randbits(64)
        tables: _native.Lessons = send(
            lambda request: _native.Lessons(request, self.count, entropy), self._request
        )
        return tables

    def __getstate__(self) -> dict[str, Any]:
        # A copy has an opponent of its own, which nobody else will close.
        return vars(self) | {"_native": self._native.save(), "_opened_here": self._ais}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._native = self._start()
        self._native.restore(state["_native"])


def first(arrays: Arrays) -> Arrays:
    """The entries of the first game."""
    return {name: array[0] for name, array in arrays.items()}


def first_totals(view: View) -> dict[str, Any]:
    """The totals of the first game, as plain numbers."""
    return {name: int(array[0]) for name, array in view.totals.items()}


def _whole(what: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be an int, not {type(value).__name__}") from None
    if not 0 <= number < 2**64:
        raise TumiError(f"{what} must not be {'negative' if number < 0 else 'so large'}: {number}")
    return number
