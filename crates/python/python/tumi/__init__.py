r"""Rules, referees and AIs for Puyo Puyo and tetromino games.

    >>> import tumi
    >>> decision = tumi.open("beam").decide("RRRGG.\nqueue: RG,BY")
    >>> len(decision.candidates)
    22

`tumi.gym` and `tumi.zoo` have environments for Gymnasium and PettingZoo, and `tumi.testing` has
snapshot tests.

A bad value, shape, text, spec or move raises `TumiError`, a wrong type or dtype `TypeError`, and a
file that cannot be read or written `OSError`. A library or a bot that fails raises `AiError`, and a
call that overlaps another on the same object `RuntimeError`. An exception of an AI in Python comes
out as it was raised. Ctrl-C waits for a library that ignores `should_stop`.
"""

from ._ai import Ai, open
from ._batches import PLACEMENTS, Chains, Landings, land_all, resolve_all
from ._catalog import catalog, queue, rules
from ._deciders import (
    DeciderWithPruning,
    DeciderWithPruning2,
    FallenPuyo,
    Pair,
    TetrominoCandidate,
    TetrominoDecider,
)
from ._decisions import Candidate, Choice, Decision, Judgement, Plan, PlannedChain
from ._games import Game, GameOptions, play_game
from ._grids import Board, Cell, Chain, Field
from ._native import AiError, RulesWarning, TumiError
from ._player import Player, PlayerReport
from ._positions import Move, Position
from ._records import Record, Result, SeatResult, Turn, read_record
from ._serving import serve

__version__: str = catalog()["version"]

__all__ = [
    "PLACEMENTS",
    "Ai",
    "AiError",
    "Board",
    "Candidate",
    "Cell",
    "Chain",
    "Chains",
    "Choice",
    "DeciderWithPruning",
    "DeciderWithPruning2",
    "Decision",
    "FallenPuyo",
    "Field",
    "Game",
    "GameOptions",
    "Judgement",
    "Landings",
    "Move",
    "Pair",
    "Plan",
    "PlannedChain",
    "Player",
    "PlayerReport",
    "Position",
    "Record",
    "Result",
    "RulesWarning",
    "SeatResult",
    "TetrominoCandidate",
    "TetrominoDecider",
    "TumiError",
    "Turn",
    "catalog",
    "land_all",
    "open",
    "play_game",
    "queue",
    "read_record",
    "resolve_all",
    "rules",
    "serve",
]
