"""What there is: games, AIs, rules and queues."""

from typing import Any

from ._requests import GameName, PathLike, ask, rules_text


def catalog() -> dict[str, Any]:
    """The `version`, the `simd` back end, the `games` and the built-in `ais` with their options."""
    return dict(ask("catalog"))


def rules(spec: PathLike, game: GameName | None = None) -> dict[str, str]:
    """The value of every key of a rules spec or a rules file."""
    answer = ask("rules", rules=rules_text(spec), game=game)
    return {key["name"]: key["value"] for key in answer["keys"]}


def queue(seed: int, *, colors: int = 4, count: int = 128) -> list[str]:
    """The first pairs of the eSports queue that `seed` deals."""
    return list(ask("queue", seed=seed, colors=colors, count=count))
