"""A PettingZoo environment for matches."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from ._ai import AiLike
from ._games import GameOptions
from ._lessons import RENDER_FPS, RENDER_MODES, Lessons, first, first_totals
from ._native import TumiError
from ._positions import Position
from ._records import Record

# `_lessons` comes first, since it says which extra is missing.
# isort: split
from gymnasium import spaces

try:
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.msg += ": this environment needs the extra tumi[pettingzoo]"
    raise

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["MatchEnv"]

_AGENTS = ("player_0", "player_1")


class MatchEnv(AECEnv[str, dict[str, Any], Any]):
    """A match of `player_0` and `player_1`. With an `opponent`, only the one in `seat` is an agent.

    Agents move in the order of the referee's clock, so one may move several times in a row.
    """

    metadata = {  # noqa: RUF012
        "name": "tumi_match_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        opponent: AiLike | None = None,
        seat: int = 0,
        render_mode: str | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        self._lessons = lessons = Lessons(1, 2, opponent, seat, render_mode, options)
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS) if opponent is None else [_AGENTS[seat]]
        self.agents = []
        self.action_spaces = {agent: lessons.action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._masked_space() for agent in self.possible_agents}
        self.status_names = lessons.status_names
        """The name of each number in an observation's `status`."""

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        """The `observation`, which is that of `tumi.gym.Env`, and the `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same as that of `tumi.gym.Env`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game of `seed`, which also fixes those of later resets without one."""
        self._lessons.reset([seed])
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._look()

    def step(self, action: Any) -> None:
        """Makes the move of `agent_selection`. An illegal one loses the game."""
        if not self.agents:
            raise TumiError("no game is in progress: reset first")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._lessons.step_one(action)
        self._look()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        """What an agent sees. Its mask is all 0 unless it is to move."""
        view = self._lessons.view(self._seat(agent))
        return {"observation": first(view.observations), "action_mask": view.masks[0]}

    def actions(self, agent: str) -> dict[str, int]:
        """The action of each legal placement."""
        return self._lessons.actions(0, self._seat(agent))

    def position(self, agent: str) -> Position:
        """What an agent sees, as any AI takes it."""
        return self._lessons.position(0, self._seat(agent))

    def record(self) -> Record:
        """The record of the game, once it is over."""
        return self._lessons.record(0)

    def render(self) -> Any:
        """The position as text or as pixels, by `render_mode`."""
        return self._lessons.render(0)

    def close(self) -> None:
        """Ends any bot that was started for it."""
        self._lessons.close()

    def _masked_space(self) -> spaces.Space[dict[str, Any]]:
        mask = spaces.Box(0, 1, [int(self._lessons.action_space().n)], np.int8)
        return spaces.Dict({"observation": self._lessons.observation_space(), "action_mask": mask})

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise TumiError(f"the agent must be {' or '.join(self.possible_agents)}, not {agent!r}")
        return _AGENTS.index(agent)

    def _look(self) -> None:
        """Fills in what PettingZoo reads after a step."""
        views = {agent: self._lessons.view(self._seat(agent)) for agent in self.agents}
        self.rewards = {agent: float(view.rewards[0]) for agent, view in views.items()}
        self.terminations = {agent: bool(view.terminated[0]) for agent, view in views.items()}
        self.truncations = {agent: bool(view.truncated[0]) for agent, view in views.items()}
        self.infos = {agent: first_totals(view) for agent, view in views.items()}
        seat = self._lessons.to_move()
        self.agent_selection = self.agents[0] if seat is None else _AGENTS[seat]
