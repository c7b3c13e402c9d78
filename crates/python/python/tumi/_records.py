"""Finished games."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._lazy import Lazy, lazy
from ._positions import Position, position_of
from ._requests import GameName, PathLike, read_file


@dataclass(frozen=True)
class SeatResult:
    """What one player did."""

    moves: int
    chains: int
    """Puyo: the steps of the chain that scored most."""
    score: int
    """Puyo: the points of that chain."""
    lines: int
    """Tetromino games: the rows removed."""
    attacks: int
    """The nuisance puyos or garbage rows made."""


@dataclass(frozen=True)
class Result:
    """How a game ended."""

    ending: Literal["top-out", "double-top-out", "target", "limit", "forfeit"]
    winner: int | None
    """The seat that won. None in a draw or a game for one."""
    seats: tuple[SeatResult, ...]
    forfeit: str | None
    """The cause of a forfeit."""


@dataclass(frozen=True)
class Turn:
    """A move, with the position that its player saw."""

    seat: int
    position: Position
    placement: str


@dataclass(frozen=True)
class Record(Lazy):
    """A finished game that has been checked by playing it again."""

    game: GameName
    title: str
    players: tuple[str, ...]
    result: Result
    turns: tuple[Turn, ...] = field(repr=False)
    text: str = field(repr=False)
    """As the file that `tumi replay` opens."""

    def save(self, path: PathLike) -> None:
        """Writes the file, atomically."""
        _native.write_file(path, self.text)


def read_record(path: PathLike) -> Record:
    """Reads a game that any part of Tumi has saved."""
    return record_of(read_file(path, _native.Record))


def record_of(native: _native.Record) -> Record:
    """A record whose turns and text are made when they are read."""
    game, title, players, result = native.heading()
    known = {"game": game, "title": title, "players": tuple(players), "result": result_of(result)}
    return lazy(Record, _record_member, native, **known)


def _record_member(native: _native.Record, name: str) -> Any:
    if name == "text":
        return native.text()
    return tuple(Turn(seat, position_of(seen), move) for seat, seen, move in native.turns())


def result_of(text: str) -> Result:
    """A result, from its JSON."""
    told = json.loads(text)
    seats = tuple(SeatResult(**seat) for seat in told["seats"])
    return Result(told["ending"], told["winner"], seats, told.get("forfeit", {}).get("message"))
