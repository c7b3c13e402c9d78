"""Positions and their legal moves."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _drawing, _native
from ._grids import Board, Field, Grid
from ._lazy import Lazy, lazy_list
from ._native import TumiError
from ._requests import GameName, read_file, rules_text, to_json


@dataclass(frozen=True)
class Move(Lazy):
    """A legal move."""

    placement: str
    """As people and records write it: `3R`, `d1e1f1e2+hold`."""
    piece: str
    """The letters of its pair or piece."""
    cells: tuple[tuple[int, int], ...]
    """The row and the column at which each part comes to rest, from 0 at the bottom left."""
    attack: int | None
    """Guideline: the rows that it sends, before cancelling."""
    is_fatal: bool


def placement_of(move: str | Move) -> str:
    """The text of a move that is given either way."""
    return move.placement if isinstance(move, Move) else move


class Position:
    """All that a decision depends on.

    `source` is the text or the `Path` of a position file, a grid, or another position. The keyword
    arguments are further keys of such a file; `field`, `queue`, `hold` and `rules` replace its own.

        Position("RRRGG.", queue="RG,BY", committed=12, enemies=[{"field": "B....."}])
    """

    def __init__(self, source: PositionLike = "", /, **keys: object) -> None:
        self._native = read_position(source, keys)

    @cached_property
    def game(self) -> GameName:
        """Which game it is."""
        return self._native.game()

    @cached_property
    def text(self) -> str:
        """All of it, as a position file."""
        return self._native.text()

    @cached_property
    def field(self) -> Field | Board:
        """The player's own field or board."""
        return self._grid(self._face[0])

    @property
    def queue(self) -> tuple[str, ...]:
        """The pairs or pieces in sight, the one to place first."""
        text = self._face[2]
        return tuple(text.split(",") if text and self.game == "puyo" else text)

    @property
    def hold(self) -> str | None:
        """The held piece, or `empty`. None without a hold box."""
        return self._face[3]

    @property
    def rules(self) -> str | None:
        """The spec of the rules. None in tetrix."""
        return self._face[4]

    @property
    def enemies(self) -> list[Field | Board]:
        """The field or board of each enemy."""
        return [self._grid(text) for text in self._face[1]]

    @property
    def status(self) -> dict[str, int]:
        """The nuisance or garbage and the other numbers, as an environment observes them."""
        return dict(self._native.status())

    def moves(self) -> list[Move]:
        """The legal moves."""
        moves = self._native.moves()
        return lazy_list(Move, moves, len(moves))

    def after(self, *moves: str | Move) -> Position | None:
        """The position after these moves. None if it depends on chance or on unseen pieces."""
        after = self._native.after([placement_of(move) for move in moves])
        return None if after is None else position_of(after)

    @cached_property
    def _face(self) -> tuple[str, list[str], str, str | None, str | None]:
        return self._native.face()

    def _grid(self, text: str) -> Field | Board:
        return Field(text) if self.game == "puyo" else Board(text)

    def __eq__(self, other: object) -> bool:
        return self.text == other.text if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[type[Position], tuple[str]]:
        return Position, (self.text,)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Position({self.text!r})"

    def _repr_svg_(self) -> str:
        hold = ["hold", self.hold] if self.hold else []
        return draw(self, " ".join([*self.queue, *hold]))


PositionLike = Position | str | Field | Board | os.PathLike[str]


def position_of(native: _native.Position) -> Position:
    """A position that needs no reading."""
    position = Position.__new__(Position)
    position._native = native
    return position


def read_position(
    source: PositionLike,
    keys: Mapping[str, Any],
    game_of_ai: GameName | None = None,
    is_to_move: bool = False,
) -> _native.Position:
    """`source` with further `keys`. The game of an AI decides what they leave open."""
    if isinstance(source, os.PathLike):
        return read_file(source, lambda text: read_position(text, keys, game_of_ai, is_to_move))
    if isinstance(source, str) and source.endswith(".position") and "\n" not in source:
        raise TumiError(f"a str is the text of a position: for a file, write Path({source!r})")
    if not isinstance(source, str | Grid | Position):
        kinds = "text, a Path, a Position, a Field or a Board"
        raise TypeError(f"a position must be {kinds}, not {type(source).__name__}")
    request = {"text": str(source), **_spell(keys)}
    if "rules" in request:
        request["rules"] = rules_text(request["rules"])
    return _native.Position(to_json(request), game_of_ai, is_to_move)


def _spell(value: Any) -> Any:
    """`value` with its keys and grids as a position file has them."""
    if isinstance(value, Mapping):
        return {str(key).replace("_", "-"): _spell(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_spell(entry) for entry in value]
    return str(value) if isinstance(value, Grid) else value


def draw(position: Position, caption: str, marked: Iterable[tuple[int, int]] = ()) -> str:
    """The player's grid and those of its enemies, as SVG."""
    grids = [grid.cells for grid in (position.field, *position.enemies)]
    return _drawing.svg(grids, position.field._look, caption, marked)
