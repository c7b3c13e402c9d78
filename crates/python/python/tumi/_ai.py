"""An open AI."""

from __future__ import annotations

import os

from . import _native
from ._bridges import Evaluator, open_decider
from ._decisions import Decision, Judgement, choice_of, decision_of
from ._positions import Move, Position, PositionLike, placement_of, position_of, read_position
from ._requests import GameName, file_spec


class Ai:
    """An AI, which `open` makes. It thinks about one position at a time."""

    def __init__(self, source: str | os.PathLike[str] | Evaluator) -> None:
        self._source = file_spec(source) if isinstance(source, os.PathLike) else source
        if isinstance(self._source, str):
            self._native = _native.Ai(self._source)
        else:
            self._native = open_decider(self._source)

    @property
    def spec(self) -> str:
        """Its spec, or the name of its class."""
        return self._native.spec

    @property
    def games(self) -> tuple[GameName, ...]:
        """The games that it plays. The first is that of a position which does not say."""
        return tuple(self._native.games)

    def decide(
        self, position: PositionLike, *, time_ms: float | None = None, line: int = 1
    ) -> Decision:
        """Ranks the legal moves.

        A search ends with its best so far after `time_ms`. With `line`, the AI plays on through the
        queue for up to that many moves in all.
        """
        read = self._read(position)
        return decision_of(read, self._native.decide(read._native, time_ms, line))

    def judge(self, position: PositionLike, played: str | Move) -> Judgement:
        """Compares a move with the AI's own choice."""
        moves, cost = self._native.judge(self._read(position)._native, placement_of(played))
        return Judgement(choice_of(moves, 0), choice_of(moves, 1), cost)

    def snapshot(self, position: PositionLike) -> str:
        """The whole decision as text that is the same on every machine."""
        return self._native.snapshot(self._read(position)._native)

    def close(self) -> None:
        """Frees its memory and ends any bot now. A later call opens it again."""
        self._native.close()

    def _read(self, position: PositionLike) -> Position:
        """The position as this AI takes it, since a text may leave its game open."""
        if isinstance(position, Position):
            return position
        return position_of(read_position(position, {}, self._native.usual_game, is_to_move=True))

    def __enter__(self) -> Ai:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type[Ai], tuple[object]]:
        return Ai, (self._source,)

    def __repr__(self) -> str:
        return f"Ai({self._source!r})"


AiLike = Ai | str | os.PathLike[str] | Evaluator


def open(source: AiLike) -> Ai:
    """Opens an AI: a spec such as `beam,level=4` or `./libmine.so`, or an object with the calls."""
    return source if isinstance(source, Ai) else Ai(source)
