"""Puyo fields and tetromino boards."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arrays, _drawing, _native
from ._native import TumiError
from ._requests import PathLike, ask, rules_text

FIELD_SHAPE = (13, 6)


class Cell(IntEnum):
    """The code of a Puyo cell."""

    EMPTY = 0
    RED = 1
    GREEN = 2
    BLUE = 3
    YELLOW = 4
    PURPLE = 5
    NUISANCE = 6


CELL_CODES = range(len(Cell))


class Grid:
    """What fields and boards share. Neither can be changed."""

    __slots__ = ("_codes", "_columns")
    _look: ClassVar[_drawing.Look]
    _codes: bytes
    _columns: int

    @property
    def cells(self) -> NDArray[np.uint8]:
        """A read-only array of `[row, column]`, with row 0 at the bottom."""
        return np.frombuffer(self._codes, np.uint8).reshape(-1, self._columns)

    @property
    def heights(self) -> list[int]:
        """For each column, the rows up to its highest filled cell."""
        codes, columns = self._codes, self._columns
        return [len(codes[column::columns].rstrip(b"\0")) for column in range(columns)]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.cells.astype(np.uint8 if dtype is None else dtype, copy=bool(copy))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return (self._codes, self._columns) == (other._codes, other._columns)

    def __hash__(self) -> int:
        return hash(self._codes)

    def __reduce__(self) -> tuple[type[Grid], tuple[str]]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def _repr_svg_(self) -> str:
        return _drawing.svg([self.cells], self._look)


class Field(Grid):
    """A Puyo field, from text in any notation, a simulator's link, or 13 by 6 cell codes."""

    __slots__ = ()
    _look = _drawing.PUYO

    def __init__(self, source: str | ArrayLike = "......") -> None:
        self._columns = FIELD_SHAPE[1]
        if isinstance(source, str):
            self._codes = _native.read_field(source)
            return
        cells = _arrays.integers("cells", source)
        if cells.shape != FIELD_SHAPE:
            raise TumiError(f"cells must have the shape {FIELD_SHAPE}, not {cells.shape}")
        _arrays.check_range("cells", cells, Cell.EMPTY.value, Cell.NUISANCE.value)
        self._codes = cells.astype(np.uint8).tobytes()

    def resolve(self, rules: PathLike | None = None) -> Chain:
        """Lets floating puyos fall, and plays out the chain."""
        steps, score, codes = _native.resolve(self._codes, rules_text(rules))
        return Chain(steps, score, field_of(codes))

    def links(self) -> list[str]:
        """Its address in each chain simulator."""
        return list(ask("links", position={"field": str(self)}))

    def __str__(self) -> str:
        return _native.write_field(self._codes)


def field_of(codes: bytes) -> Field:
    """A field whose codes need no checking."""
    field = Field.__new__(Field)
    field._codes, field._columns = codes, FIELD_SHAPE[1]
    return field


class Chain(NamedTuple):
    """What a field comes to."""

    steps: int
    score: int
    field: Field
    """What is left."""


class Board(Grid):
    """A tetromino board, from text in any notation, a fumen, or an array of 0 and 1."""

    __slots__ = ("_text",)
    _look = _drawing.TETROMINO

    def __init__(self, source: str | ArrayLike = "..........") -> None:
        text = source if isinstance(source, str) else _spell(np.asarray(source))
        self._codes, self._columns, self._text = _native.read_board(text)

    def __str__(self) -> str:
        return self._text


def _spell(cells: NDArray[Any]) -> str:
    if cells.dtype != np.bool_:
        _arrays.check_range("cells", _arrays.integers("cells", cells), 0, 1)
    if cells.ndim != 2:
        raise TumiError(f"cells must have the shape (rows, columns), not {cells.shape}")
    rows = ("".join(".#"[cell] for cell in row) for row in cells[::-1].tolist())
    return f"{cells.shape[1]}x{len(cells)}:{'/'.join(rows)}"
