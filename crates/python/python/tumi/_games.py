"""The referees."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native
from ._ai import Ai, AiLike, open
from ._positions import Move, Position, placement_of, position_of
from ._records import Record, Result, record_of, result_of
from ._requests import GameName, PathLike, rules_text, send

if TYPE_CHECKING:
    from typing_extensions import Unpack


class GameOptions(TypedDict, total=False):
    """What fixes a game, besides its seed and its players."""

    game: GameName
    rules: PathLike
    visible: int
    """The pairs or pieces in sight, the falling one included."""
    max_turns: int
    colors: int
    margin_seconds: int
    """Puyo matches: when margin time starts."""
    target: int
    """Solo Puyo: the game ends at a chain of this many points."""
    rain: str
    """Solo Puyo or guideline: `N/M` for N nuisance puyos or garbage rows after every Mth move."""


def start_request(
    players: Sequence[str], options: GameOptions, ais: Sequence[Ai] = ()
) -> dict[str, Any]:
    """The members of the operation `start`. Without a game or rules, the AIs tell the game."""
    game, rules = options.get("game"), options.get("rules")
    if game is None and rules is None and ais:
        game = next((it for it in ais[0].games if it in ais[-1].games), ais[0].games[0])
    # A rules file is read now, so that a pickled game does not depend on it.
    spec = None if rules is None else _native.open_rules(str(rules_text(rules)), game)
    return {**options, "players": players, "game": game, "rules": spec}


class Game:
    """A game in progress, by default a Puyo match. It asks no AI: its holder makes the moves.

    `players` has a name for each of one or two seats, which only the record uses.
    """

    def __init__(
        self,
        players: Sequence[str] = ("person", "person"),
        *,
        seed: int = 0,
        **options: Unpack[GameOptions],
    ) -> None:
        self._request = start_request(players, options) | {"seed": seed}
        self._native: _native.Game = send(_native.Game, self._request)

    @property
    def game(self) -> GameName:
        """Which game it is."""
        return self._native.game()

    @property
    def to_move(self) -> int | None:
        """The seat whose move is due. None once the game is over."""
        return self._native.to_move()

    @property
    def result(self) -> Result | None:
        """How the game ended, if it has."""
        told = self._native.result()
        return result_of(told) if told else None

    def position(self, seat: int | None = None) -> Position:
        """What a player sees: by default the one to move, or the first once the game is over."""
        return position_of(self._native.position(seat))

    def step(self, move: str | Move) -> None:
        """Makes the move that is due, and lets time pass until the next is."""
        self._native.step(placement_of(move))

    def resign(self, seat: int) -> None:
        """Ends the game as a loss of this seat."""
        self._native.resign(seat)

    def record(self) -> Record:
        """The record of a game that is over."""
        return record_of(self._native.record())

    def copy(self) -> Game:
        """A game of its own that starts as this one stands."""
        copy = Game.__new__(Game)
        copy._request, copy._native = self._request, self._native.copy()
        return copy

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": self._native.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=send(_native.Game, state["_request"]))
        self._native.restore(state["_native"])

    def _repr_svg_(self) -> str:
        return self.position(0)._repr_svg_()


def play_game(
    first: AiLike,
    second: AiLike | None = None,
    /,
    *,
    seed: int = 0,
    time_ms: float | None = None,
    **options: Unpack[GameOptions],
) -> Record:
    """Lets one AI play alone, or two play a match, with up to `time_ms` for each move."""
    ais = [open(first)] if second is None else [open(first), open(second)]
    game = Game(seed=seed, **start_request([ai.spec for ai in ais], options, ais))
    return record_of(game._native.play([ai._native for ai in ais], time_ms))
