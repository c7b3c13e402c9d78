"""What an AI makes of a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import _native
from ._lazy import Lazy, lazy, lazy_list
from ._positions import Move, Position, draw


class PlannedChain(NamedTuple):
    """The chain that a Puyo AI means to fire."""

    steps: int
    score: int
    moves_ahead: int = 0
    """How many pairs it expects to place first."""


@dataclass(frozen=True)
class Plan:
    """An AI's account of a move."""

    text: str = ""
    terms: Mapping[str, float] = field(default_factory=dict)
    """The parts of the score."""
    chain: PlannedChain | None = None
    moves: tuple[str, ...] = ()
    """The moves that the plan rests on, this one first."""
    worth: float | None = None
    """What the move is worth beside the best one, in a unit such as rows of attack."""


@dataclass(frozen=True)
class Candidate(Move):
    """A legal move, with what the AI made of it."""

    score: int | None
    """In the AI's own unit. None if it was pruned, or the time ran out first."""
    pruned_in: int | None
    """The pass that pruned it."""


@dataclass(frozen=True)
class Choice(Move):
    """A move, with the AI's reasons."""

    score: int | None
    keys: tuple[str, ...]
    """The fewest keys that make it. A Puyo route leaves out the final drop."""
    plan: Plan | None


@dataclass(frozen=True)
class Decision(Lazy):
    """The ranking of a position's moves."""

    position: Position = field(repr=False)
    choice: Choice | None
    """The best move, or None if there is no legal one."""
    candidates: tuple[Candidate, ...] = field(repr=False)
    """Every legal move, the best first."""
    line: tuple[str, ...]
    """The best move, and those that the AI would go on with."""
    only_fatal: bool
    stopped: bool
    """Whether the time ran out."""

    @property
    def best(self) -> Choice:
        """The best move. Raises `LookupError` if there is no legal one."""
        if self.choice is None:
            raise LookupError("this position has no legal move")
        return self.choice

    def _repr_svg_(self) -> str:
        if self.choice is None:
            return draw(self.position, "no legal move")
        return draw(self.position, f"{self.best.piece} at {self.best.placement}", self.best.cells)


@dataclass(frozen=True)
class Judgement:
    """A played move beside the AI's own choice."""

    best: Choice
    played: Choice
    cost: int
    """How far the played move trails the best, in the AI's own unit."""


def choice_of(moves: _native.Moves, index: int) -> Choice:
    """One of the moves that an AI has explained."""
    return lazy(Choice, _choice_member, (moves, index))


def _choice_member(key: tuple[_native.Moves, int], name: str) -> Any:
    member = key[0](key[1], name)
    if name != "plan" or member is None:
        return member
    text, terms, chain, moves, worth = member
    return Plan(text, dict(terms), chain and PlannedChain(*chain), tuple(moves), worth)


def decision_of(position: Position, told: tuple[_native.Moves, list[str], bool, bool]) -> Decision:
    """A decision, from what the native module tells of it."""
    moves, line, only_fatal, stopped = told
    return lazy(
        Decision,
        lambda *_: tuple(lazy_list(Candidate, moves, len(moves))),
        None,
        position=position,
        choice=choice_of(moves, 0) if line else None,
        line=tuple(line),
        only_fatal=only_fatal,
        stopped=stopped,
    )
