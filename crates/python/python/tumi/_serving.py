"""An AI in Python as a program that `exec:` can name."""

import sys
import traceback
import warnings
from collections.abc import Callable
from typing import cast

from . import _native
from ._ai import Ai
from ._bridges import Evaluator


def serve(decider: Evaluator | Callable[..., Evaluator], *options: str) -> None:
    """Plays for the `tumi` program, by the spec `exec:python3,args=THIS.py`, until that has done.

    `decider` is one AI for all games, or a class or function that makes one for each game. That
    gets the value of each of `options` by its name. An option is a name, a default, a range and
    help, as in `"depth=2 1..8 How far it looks"`. Other ranges are `0.0..1.0`, `low|high` and
    `text`. Whatever is printed goes to standard error, and an exception forfeits one game.
    """
    is_instance = hasattr(decider, "evaluate_tumi") and not isinstance(decider, type)
    if is_instance and options:
        raise TypeError("options need a class or a function that makes the AI, not an instance")
    make = cast("Callable[..., Evaluator]", (lambda: decider) if is_instance else decider)
    sys.stdout.flush()
    server = _native.Server("\n".join(options))
    sys.stdout = sys.stderr
    # The host warns, and only once.
    warnings.simplefilter("ignore", _native.RulesWarning)

    first = make(**server.defaults())
    ai, honoured = Ai(first), getattr(first, "honoured_rules", ())
    rules = honoured if isinstance(honoured, str) else " ".join(honoured)
    server.greet(ai.spec, " ".join(ai.games), rules)
    while (request := server.request()) is not None:
        try:
            if isinstance(request, dict):
                ai, answer = Ai(make(**request)), ""
            else:
                answer = _answer(ai, *request)
        except Exception as error:
            traceback.print_exc()
            server.answer(repr(error), has_failed=True)
        else:
            server.answer(answer, has_failed=False)


def _answer(ai: Ai, position: str, explains: bool, time_ms: int | None) -> str:
    if explains:
        return ai.snapshot(position)
    best = ai.decide(position, time_ms=time_ms).best
    return f"choice: {best.placement if best else 'none'}"
