"""A whole opponent."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from . import _native
from ._positions import Position, PositionLike, read_position
from ._requests import file_spec

Cells = Sequence[tuple[int, int]]
Turn = Callable[[str | None, Cells, int, str], Cells | None]


@dataclass(frozen=True)
class PlayerReport:
    """What has gone wrong in a player's games. Its `str` is a file for `tumi rules --check`."""

    pieces: int
    astray: int
    """The pieces that locked elsewhere than the AI chose."""
    late: int
    """Those for which the AI's answer did not come in time."""
    unexpected: int
    """Those after which the board was not what the rules predict."""
    lost_keys: int
    move_frames: int | None
    step_frames: int | None
    text: str

    def __str__(self) -> str:
        return self.text


class Player:
    """An opponent: show it each frame, and press the key that it gives.

    `ai` is the spec of a built-in AI or of one in a library. The options are `pace`, its parts
    `reaction`, `keys`, `moves` and `drop`, and `fps`, `think` and `steer`.

    `turn(piece, cells, turns, key)` lends it the game's own turns. It gives the cells after a turn
    key, or None if that is blocked. `turns` counts the clockwise quarter turns since the spawn.
    """

    def __init__(
        self, ai: str | os.PathLike[str], *, turn: Turn | None = None, **options: str | int
    ) -> None:
        spec = ai if isinstance(ai, str) else file_spec(ai)
        settings = ",".join(f"{key}={value}" for key, value in options.items())
        self._native: _native.Player | None = _native.Player(spec, settings)
        self._turn = turn

    def frame(
        self, position: PositionLike | None, falling: Iterable[Sequence[int]] | None = None
    ) -> str | None:
        """Takes what is on the screen, and gives the name of the key to press, if any.

        `position` is as for `decide`: without the falling piece, which starts the queue. `falling`
        has the row and column of each of its cells, a pair's axis first. Between two pieces, leave
        that out, and the position too if there is none.
        """
        player = self._open()
        cells = [(row, column) for row, column in (() if falling is None else falling)]
        if isinstance(position, Position):
            return player.frame(position._native, cells, self._turn)
        read = None if position is None else read_position(position, {}, player.game)
        return player.frame(read, cells, self._turn)

    @property
    def goal(self) -> str | None:
        """The move that the piece is being brought to, if there is one yet."""
        return self._open().goal()

    def report(self) -> PlayerReport:
        """What has gone wrong so far, and the clock that it has measured, in frames."""
        (pieces, astray, late, unexpected, lost), (move, step), text = self._open().report()
        return PlayerReport(pieces, astray, late, unexpected, lost, move, step, text)

    def close(self) -> None:
        """Ends its thread and frees its memory."""
        self._native = None

    def _open(self) -> _native.Player:
        if self._native is None:
            raise _native.TumiError("the player is closed")
        return self._native

    def __enter__(self) -> Player:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
