"""The interfaces of an AI in Python. Only `evaluate_tumi` must be written.

Without a base class, the number of its arguments tells the interface.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ._decisions import Plan
from ._grids import Board, Field
from ._positions import Move, Position


class Pair(NamedTuple):
    """The cell codes of a pair."""

    axis: int
    child: int


class FallenPuyo(NamedTuple):
    """Where a puyo has landed, from 0 at the bottom left. Row 13 is lost over the top."""

    row: int
    column: int
    color: int


Landing = tuple[FallenPuyo, FallenPuyo]
"""The axis, and then the child."""


@dataclass(frozen=True)
class TetrominoCandidate(Move):
    """A legal tetromino move, with what it leaves."""

    cleared: int
    """The rows that it removes."""
    _after: str

    @cached_property
    def after(self) -> Board:
        """The board once the piece has locked and full rows have gone."""
        return Board(self._after)


class Decider:
    """What the three interfaces share."""

    honoured_rules: Sequence[str] = ()
    """The keys of a rules spec that it takes into account, `guideline` for that game, or `*`."""

    def get_max_pass(self) -> int:
        """The last pass, 0 to 63. Passes run from 0 to this number inclusive."""
        return 0


class PuyoDecider(Decider):
    """What the two Puyo interfaces share."""

    def set_context(self, position: Position) -> None:
        """Takes the whole position, with its rules, just before `init_evaluator`."""

    def explain_tumi(
        self,
        tumi_index: int,
        before: Field,
        after: Field,
        fallen: Landing,
        next_tumos: Sequence[Pair],
    ) -> Plan | str | None:
        """Why a candidate scores as it does."""
        return None


class DeciderWithPruning(PuyoDecider, ABC):
    """Mirrors `TumiDeciderWithPruning`: every call sees the enemies, but none the nuisance."""

    def init_evaluator(
        self, before: Field, enemy_fields: Sequence[Field], is_any_enemy_doing_rensa: bool
    ) -> None:
        """Starts a move."""

    def prepare_evaluate(
        self,
        pass_number: int,
        tumi_index: int,
        before: Field,
        after: Field,
        fallen: Landing,
        next_tumos: Sequence[Pair],
        enemy_fields: Sequence[Field],
        is_any_enemy_doing_rensa: bool,
    ) -> bool:
        """Whether the candidate survives this pass."""
        return True

    @abstractmethod
    def evaluate_tumi(
        self,
        tumi_index: int,
        before: Field,
        after: Field,
        fallen: Landing,
        next_tumos: Sequence[Pair],
        enemy_fields: Sequence[Field],
        is_any_enemy_doing_rensa: bool,
    ) -> int:
        """The candidate's score. Higher is better."""


class DeciderWithPruning2(PuyoDecider, ABC):
    """Mirrors `TumiDeciderWithPruning2`: enemies and nuisance come once a move.

    `after` has the pair `next_tumos[0]` landed at `fallen`, and nothing has popped in it.
    """

    def init_evaluator(
        self,
        before: Field,
        enemy_fields: Sequence[Field],
        is_any_enemy_doing_rensa: bool,
        enemy_jamas: Sequence[int],
        next_fall_my_jama: bool,
        my_jama: int,
    ) -> None:
        """Starts a move. A rensa is a chain, and jama is nuisance that is due, in score points."""

    def prepare_evaluate(
        self,
        pass_number: int,
        tumi_index: int,
        before: Field,
        after: Field,
        fallen: Landing,
        next_tumos: Sequence[Pair],
    ) -> bool:
        """Whether the candidate survives this pass."""
        return True

    @abstractmethod
    def evaluate_tumi(
        self,
        tumi_index: int,
        before: Field,
        after: Field,
        fallen: Landing,
        next_tumos: Sequence[Pair],
    ) -> int:
        """The candidate's score. Higher is better."""


class TetrominoDecider(Decider, ABC):
    """The same four calls for tetrix and guideline games."""

    def init_evaluator(self, position: Position) -> None:
        """Starts a move."""

    def prepare_evaluate(
        self, pass_number: int, position: Position, candidate: TetrominoCandidate
    ) -> bool:
        """Whether the candidate survives this pass."""
        return True

    @abstractmethod
    def evaluate_tumi(self, position: Position, candidate: TetrominoCandidate) -> int:
        """The candidate's score. Higher is better."""

    def explain_tumi(self, position: Position, candidate: TetrominoCandidate) -> Plan | str | None:
        """Why a candidate scores as it does."""
        return None
