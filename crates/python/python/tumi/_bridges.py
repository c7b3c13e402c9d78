"""Makes the mirrored calls on an AI in Python. `src/guest.rs` is the other side."""

import inspect
import json
import math
import operator
from typing import Any, Protocol

import numpy as np

from . import _native
from ._deciders import (
    DeciderWithPruning,
    DeciderWithPruning2,
    FallenPuyo,
    Pair,
    TetrominoCandidate,
    TetrominoDecider,
)
from ._decisions import Plan, PlannedChain
from ._grids import field_of
from ._lazy import lazy_list
from ._native import TumiError
from ._positions import position_of

_SCORES = range(-(2**63), 2**63)
_LAST_PASSES = range(64)
_COUNTS = range(2**32)
# Each interface, by the number of arguments of its `evaluate_tumi`.
_INTERFACES: dict[int, type] = {5: DeciderWithPruning2, 7: DeciderWithPruning, 2: TetrominoDecider}


class Evaluator(Protocol):
    """An object with the calls of one of the interfaces, whether or not it derives from that."""

    @property
    def evaluate_tumi(self) -> Any:
        """The one call that is required."""


def open_decider(decider: Evaluator) -> _native.Ai:
    """The native AI that asks `decider`."""
    bridge = _Bridge(decider)
    honoured = getattr(decider, "honoured_rules", ())
    keys = [key.strip() for key in (honoured.split(",") if isinstance(honoured, str) else honoured)]
    if bridge.interface is not TetrominoDecider:
        games = ["puyo"]
    else:
        games = ["guideline", "tetrix"] if {"guideline", "*"} & {*keys} else ["tetrix", "guideline"]
    return _native.Ai.in_python(bridge, bridge.name, games, keys)


def _interface(decider: Evaluator) -> type:
    if isinstance(decider, type):
        raise TypeError(f"an AI must be an instance: write {decider.__name__}()")
    name = type(decider).__name__
    if not callable(getattr(decider, "evaluate_tumi", None)):
        raise TypeError(f"an AI must be a spec or an object with evaluate_tumi, not {name}")
    for interface in _INTERFACES.values():
        if isinstance(decider, interface):
            return interface
    signature = inspect.signature(decider.evaluate_tumi)
    for count, interface in _INTERFACES.items():
        try:
            signature.bind(*range(count))
        except TypeError:
            continue
        return interface
    choices = ", ".join(f"{count} as in {it.__name__}" for count, it in _INTERFACES.items())
    raise TypeError(f"{name}.evaluate_tumi must take one of these counts of arguments: {choices}")


class _Bridge:
    """Holds the arguments of one move, and checks what the calls return."""

    def __init__(self, decider: Evaluator) -> None:
        self.decider = decider
        self.name = type(decider).__name__
        self.interface = _interface(decider)
        self.arguments: dict[str, tuple[Any, ...]] = {}
        """Those of each candidate, by its placement."""
        self.enemies: tuple[Any, ...] = ()
        """What the first Puyo interface adds to them."""

    def last_pass(self) -> int:
        return self._integer("get_max_pass", self._call("get_max_pass", 0), _LAST_PASSES)

    def init(self, native: _native.Position) -> None:
        position = position_of(native)
        if self.interface is TetrominoDecider:
            moves = native.moves()
            candidates = enumerate(lazy_list(TetrominoCandidate, moves, len(moves)))
            self.arguments = {moves(index, "placement"): (position, it) for index, it in candidates}
            self._call("init_evaluator", None, position)
            return

        codes, colors, enemy_codes, is_rensa, jamas, falls, jama, landings = native.mirrored()
        before, pairs = field_of(codes), tuple(map(Pair._make, colors))
        self.arguments = {
            placement: (index, before, field_of(after), tuple(map(FallenPuyo._make, fallen)), pairs)
            for placement, index, after, fallen in landings
        }
        enemies = (tuple(map(field_of, enemy_codes)), is_rensa)
        self._call("set_context", None, position)
        if self.interface is DeciderWithPruning:
            self.enemies = enemies
            self._call("init_evaluator", None, before, *enemies)
        else:
            self._call("init_evaluator", None, before, *enemies, tuple(jamas), falls, jama)

    def prepare(self, number: int, placement: str) -> bool:
        survives = self._call(
            "prepare_evaluate", True, number, *self.arguments[placement], *self.enemies
        )
        if not isinstance(survives, bool | np.bool_):
            raise self._wrong_type("prepare_evaluate", "True or False", survives)
        return bool(survives)

    def evaluate(self, placement: str) -> int:
        score = self.decider.evaluate_tumi(*self.arguments[placement], *self.enemies)
        return self._integer("evaluate_tumi", score, _SCORES)

    def explain(self, placement: str) -> str:
        plan = self._call("explain_tumi", None, *self.arguments[placement])
        if plan is None:
            return "null"
        plan = Plan(plan) if isinstance(plan, str) else plan
        if not isinstance(plan, Plan):
            raise self._wrong_type("explain_tumi", "a Plan, a str or None", plan)
        terms = [
            {"name": str(name), "value": float(value) if math.isfinite(value) else None}
            for name, value in plan.terms.items()
        ]
        counts = (self._integer("explain_tumi", count, _COUNTS) for count in plan.chain or ())
        chain = plan.chain and PlannedChain(*counts)._asdict()
        return json.dumps(vars(plan) | {"terms": terms, "chain": chain})

    def _call(self, method: str, default: object, *arguments: object) -> Any:
        call = getattr(self.decider, method, None)
        return default if call is None else call(*arguments)

    def _integer(self, method: str, value: Any, span: range) -> int:
        try:
            number = operator.index(value)
        except TypeError:
            raise self._wrong_type(method, "an int", value) from None
        if number not in span:
            wanted = f"{span[0]} to {span[-1]}"
            raise TumiError(f"{self.name}.{method} must return {wanted}, not {number}")
        return number

    def _wrong_type(self, method: str, wanted: str, value: object) -> TypeError:
        return TypeError(f"{self.name}.{method} must return {wanted}, not {type(value).__name__}")
