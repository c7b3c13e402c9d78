"""Many Puyo fields at a time, as arrays.

Any integer dtype will do, and contiguous `uint8` is not copied. The calls release the GIL.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._grids import CELL_CODES, FIELD_SHAPE, Cell
from ._native import TumiError
from ._positions import Position
from ._requests import PathLike, rules_text

PLACEMENTS: tuple[str, ...] = tuple(move.placement for move in Position(queue="RG").moves())
"""The Puyo placements by index, which is also an environment's action and a `tumi_index`."""


class Chains(NamedTuple):
    """The chain of each field."""

    steps: NDArray[np.int32]
    scores: NDArray[np.int64]
    fields: NDArray[np.uint8]
    """What is left."""


class Landings(NamedTuple):
    """Each field's 22 placements."""

    fields: NDArray[np.uint8]
    """With the pair landed and nothing popped, in the shape `(..., 22, 13, 6)`."""
    legal: NDArray[np.bool_]
    """Whether the pair can get there, in the shape `(..., 22)`."""


def resolve_all(fields: ArrayLike, rules: PathLike | None = None) -> Chains:
    """Plays out the chains of cell codes in the shape `(..., 13, 6)`, with row 0 at the bottom."""
    codes = _arrays.codes("fields", fields, FIELD_SHAPE, CELL_CODES)
    shape = codes.shape[:-2]
    chains = Chains(np.empty(shape, np.int32), np.empty(shape, np.int64), np.empty_like(codes))
    steps, scores, left = chains.steps.ravel(), chains.scores.ravel(), chains.fields.ravel()
    _native.resolve_all(codes.ravel(), rules_text(rules), steps, scores, left)
    return chains


def land_all(fields: ArrayLike, pairs: ArrayLike, rules: PathLike | None = None) -> Landings:
    """Drops a pair at every placement. `pairs` has an axis and a child for each field, or all."""
    codes = _arrays.codes("fields", fields, FIELD_SHAPE, CELL_CODES)
    colors = _arrays.codes("pairs", pairs, (2,), range(Cell.RED, Cell.NUISANCE))
    try:
        colors = np.broadcast_to(colors, (*codes.shape[:-2], 2))
    except ValueError:
        shapes = f"pairs of the shape {colors.shape} do not fit fields of the shape {codes.shape}"
        raise TumiError(shapes) from None
    shape = (*codes.shape[:-2], len(PLACEMENTS))
    landed, legal = np.empty(shape + FIELD_SHAPE, np.uint8), np.zeros(shape, np.bool_)
    spec = rules_text(rules)
    _native.land_all(codes.ravel(), colors.ravel(), spec, landed.ravel(), legal.ravel())
    return Landings(landed, legal)
