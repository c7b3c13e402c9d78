"""Gymnasium environments: solo play, or a match against an AI.

Importing this module registers `Tumi/Puyo-v0`, `Tumi/Tetrix-v0` and `Tumi/Guideline-v0`.

An observation has these arrays:

- `field`, and in a match `enemy_field`: Puyo's 13 by 6 cell codes, or 0 and 1 for the 23 or 40 rows
  and 10 columns of a tetromino board.
- `queue`, with the piece to place first: the codes of each axis and child, or 1 to 7 for `IJLOSTZ`.
  In solo tetrix it is 0 after the last piece.
- `status`, in the order of `status_names`. For Puyo: both players' nuisance and all clears, the
  frames left of the enemy's chain, and the points per nuisance. For tetrominoes: the held piece,
  the garbage that is due and on its way, the combo, back-to-back, and the enemy's garbage.

A Puyo action is an index in `tumi.PLACEMENTS`. A tetromino action is the flat index of
`[hold, rotation, bottom row, left column]`, without `hold` if the game has no box. Of moves onto
the same cells, the greatest spin is made. The mask is `info["action_mask"]` or `action_masks()`.
An action that it rules out loses the game and sets `info["illegal"]`, and one outside the action
space raises. `info` also has the player's `moves`, `lines` and `attacks` so far, and the `chains`
and `score` of its best chain.

Alone, the reward is a chain's points or the rows cleared. A match pays 1 for a win and -1 for a
loss, at its end. `max_turns` truncates a game, and any other ending terminates it.

A seed deals the pieces that it does in the `tumi` program; Puyo's wrap round after 65,535. It also
fixes the later games, whose seeds are from 10000 up, so lower ones stay unseen for reporting.

`position()` and `actions()` let any AI be a teacher. `copy.deepcopy` and `pickle` keep the games in
progress, and open the opponent afresh. If a step or a reset is interrupted, or an opponent raises,
reset the environment.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._ai import AiLike
from ._catalog import catalog
from ._games import GameOptions
from ._lessons import RENDER_FPS, RENDER_MODES, Arrays, Lessons, View, first, first_totals
from ._positions import Position
from ._records import Record

# `_lessons` comes first, since it says which extra is missing.
# isort: split
import gymnasium
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Env", "VectorEnv"]

Info = dict[str, Any]


class Env(gymnasium.Env[Arrays, Any]):
    """One game. With an `opponent` it is a match, in which the learner has `seat`."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        *,
        opponent: AiLike | None = None,
        seat: int = 0,
        render_mode: str | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        seats = 1 if opponent is None else 2
        self._lessons = Lessons(1, seats, opponent, seat, render_mode, options)
        self.render_mode = render_mode
        self.observation_space = self._lessons.observation_space()
        self.action_space = self._lessons.action_space()
        self.status_names = self._lessons.status_names
        """The name of each number in an observation's `status`."""

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Arrays, Info]:
        """Starts the game of `seed`, which also fixes those of later resets without one."""
        self._lessons.reset([seed])
        super().reset(seed=None if seed is None else int(seed))
        view = self._view()
        return first(view.observations), self._info(view)

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, Info]:
        """Makes a move, and lets any opponent answer. An illegal one loses the game."""
        self._lessons.step_one(action)
        view = self._view()
        ends = bool(view.terminated[0]), bool(view.truncated[0])
        return first(view.observations), float(view.rewards[0]), *ends, self._info(view)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return np.array(self._view().masks[0], np.bool_)

    def actions(self) -> dict[str, int]:
        """The action of each legal placement."""
        return self._lessons.actions(0, self._lessons.seat)

    def position(self) -> Position:
        """What the learner sees, as any AI takes it."""
        return self._lessons.position(0, self._lessons.seat)

    def record(self) -> Record:
        """The record of the game, once it is over."""
        return self._lessons.record(0)

    def render(self) -> Any:
        """The position as text or as pixels, by `render_mode`."""
        return self._lessons.render(0)

    def close(self) -> None:
        """Ends any bot that was started for it."""
        self._lessons.close()

    def _view(self) -> View:
        return self._lessons.view(self._lessons.seat)

    @staticmethod
    def _info(view: View) -> Info:
        return {"action_mask": view.masks[0], **first_totals(view)}


class VectorEnv(gymnasium.vector.VectorEnv[Arrays, Any, NDArray[Any]]):
    """`num_envs` games like that of `Env`, which are all stepped in one call to Rust.

    A game that is over starts afresh at its next step, whose action it ignores.
    """

    metadata = Env.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        opponent: AiLike | None = None,
        seat: int = 0,
        render_mode: str | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        seats = 1 if opponent is None else 2
        self._lessons = Lessons(num_envs, seats, opponent, seat, render_mode, options)
        self.num_envs, self.render_mode = self._lessons.count, render_mode
        self.single_observation_space = self._lessons.observation_space()
        self.single_action_space = self._lessons.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.status_names = self._lessons.status_names
        """The name of each number in an observation's `status`."""

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Arrays, Info]:
        """Starts every game. One `seed` is that of the first, and the others count on from it."""
        if options and "reset_mask" in options:
            raise NotImplementedError("reset_mask is not supported: games reset themselves")
        if seed is None:
            self._lessons.reset([None] * self.num_envs)
        elif isinstance(seed, int | np.integer):
            self._lessons.reset(range(int(seed), int(seed) + self.num_envs))
            super().reset(seed=int(seed))
        elif isinstance(seed, Sequence | np.ndarray):
            self._lessons.reset(seed)
        else:
            raise TypeError(f"seed must be an int or a list of them, not {type(seed).__name__}")
        view = self._lessons.view(self._lessons.seat)
        return view.observations, self._info(view)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Makes a move in each game, and lets any opponent answer. An illegal one loses."""
        self._lessons.step(actions)
        view = self._lessons.view(self._lessons.seat)
        return view.observations, view.rewards, view.terminated, view.truncated, self._info(view)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game, under the name that maskable learners look for."""
        return self._lessons.view(self._lessons.seat).masks.astype(np.bool_)

    def actions(self, index: int) -> dict[str, int]:
        """The action of each legal placement in one game."""
        return self._lessons.actions(index, self._lessons.seat)

    def position(self, index: int) -> Position:
        """What the learner sees of one game, as any AI takes it."""
        return self._lessons.position(index, self._lessons.seat)

    def record(self, index: int) -> Record:
        """The record of a game that has ended in the last step."""
        return self._lessons.record(index)

    def render(self) -> Any:
        """Each position as text or as pixels, by `render_mode`."""
        frames = (self._lessons.render(index) for index in range(self.num_envs))
        return tuple(frames) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        """Ends any bot that was started for it."""
        self._lessons.close()

    def _info(self, view: View) -> Info:
        info = {"action_mask": view.masks, **view.totals}
        # Gymnasium's wrappers look up which games have each entry.
        return info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


for _game in catalog()["games"]:
    gymnasium.register(
        f"Tumi/{_game['name'].title()}-v0",
        entry_point=f"{__name__}:Env",
        vector_entry_point=f"{__name__}:VectorEnv",
        kwargs={"game": _game["name"]},
    )
