import copy
import pickle
import signal
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import tumi
from tumi import TumiError
from tumi.gym import Env, VectorEnv
from tumi.zoo import MatchEnv

OPPONENTS = {"puyo": "beam,level=2", "tetrix": "stacker,level=2", "guideline": "spinner,level=1"}
each_game = pytest.mark.parametrize("game", OPPONENTS)
either_kind = pytest.mark.parametrize("is_match", [False, True], ids=["solo", "match"])


def name_of(game):
    return f"Tumi/{game.title()}-v0"


def random_actions(rng, masks):
    return (masks + rng.random(masks.shape)).argmax(-1)


@each_game
@either_kind
def test_gymnasium_accepts_it(game, is_match):
    env = gymnasium.make(name_of(game), opponent=OPPONENTS[game] if is_match else None)
    check_env(env.unwrapped)


@each_game
@either_kind
# PettingZoo's advice, which its own board games are exempt from.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
def test_pettingzoo_accepts_it(game, is_match):
    def make():
        return MatchEnv(game=game, max_turns=25, opponent=OPPONENTS[game] if is_match else None)

    api_test(make(), num_cycles=60)
    seed_test(make, num_cycles=20)


@each_game
@either_kind
def test_the_vector_form_is_many_single_games(game, is_match):
    options = {"max_turns": 12} | ({"opponent": OPPONENTS[game], "seat": 1} if is_match else {})
    ours = gymnasium.make_vec(name_of(game), 3, **options)
    theirs = gymnasium.make_vec(name_of(game), 3, "sync", **options)
    assert isinstance(ours, VectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    rng, ends = np.random.default_rng(0), 0
    got, wanted = ours.reset(seed=5), theirs.reset(seed=5)
    for _ in range(30):
        assert got[0] in ours.observation_space
        assert data_equivalence(got[:-1], wanted[:-1], exact=True)
        np.testing.assert_equal(got[-1], wanted[-1])
        actions = random_actions(rng, got[-1]["action_mask"])
        got, wanted = ours.step(actions), theirs.step(actions)
        ends += (got[2] | got[3]).sum()
    assert ends >= 6


@each_game
@either_kind
def test_an_ai_plays_the_same_game_through_an_environment(game, is_match):
    spec = OPPONENTS[game]
    ai, env = tumi.open(spec), Env(game=game, max_turns=30, opponent=spec if is_match else None)
    # With this seed no AI passes up a spin, which an action cannot do.
    seen, info = env.reset(seed=5)
    earned, is_over = 0, False
    while not is_over:
        position, actions = env.position(), env.actions()
        assert np.array_equal(seen["field"], position.field.cells)
        assert dict(zip(env.status_names, seen["status"], strict=True)) == position.status
        assert sorted(set(actions.values())) == info["action_mask"].nonzero()[0].tolist()
        assert np.array_equal(env.action_masks(), info["action_mask"])
        if is_match:
            assert np.array_equal(seen["enemy_field"], position.enemies[0].cells)
        seen, reward, lost, ended, info = env.step(actions[ai.decide(position).best.placement])
        earned, is_over = earned + reward, lost or ended
    ours = env.record()
    theirs = tumi.play_game(*[spec] * (1 + is_match), game=game, seed=5, max_turns=30)
    assert (ours.turns, ours.result) == (theirs.turns, theirs.result)
    if not is_match:
        assert earned > 0 and (earned == info["lines"] or earned >= info["score"] > 0)


def test_puyo_has_the_documented_codes_and_rewards():
    env = Env(rules="pop=2", max_turns=1)
    seen, _ = env.reset(seed=0)
    assert (tumi.queue(0, count=3), seen["queue"].tolist()) == (
        ["RR", "GR", "GB"],
        [[1, 1], [2, 1], [2, 3]],
    )
    assert list(env.actions()) == list(tumi.PLACEMENTS)
    points = tumi.Field("RR....").resolve("pop=2").score
    assert env.step(0)[1:4] == (points, False, True)


def test_a_tetromino_action_is_hold_rotation_row_and_column():
    env = Env(game="guideline")
    env.reset(seed=1)
    moves = {move.placement: move for move in env.position().moves()}
    assert len(env.actions()) == len(moves) > 20
    for placement, action in env.actions().items():
        hold, _, row, column = np.unravel_index(action, (2, 4, 40, 10))
        assert (hold, row, column) == ("+hold" in placement, *np.min(moves[placement].cells, 0))


def test_moves_that_differ_only_in_their_spin_share_an_action():
    ai, env, shared = tumi.open("spinner,level=1"), Env(game="guideline"), 0
    env.reset(seed=2)
    for _ in range(40):
        position, actions = env.position(), env.actions()
        assert set(actions) == {move.placement for move in position.moves()}
        for plain in (name for name in actions if f"{name}+mini" in actions):
            assert actions[plain] == actions[f"{plain}+mini"]
            shared += 1
        env.step(actions[ai.decide(position).best.placement])
    assert shared > 0


def test_an_illegal_action_loses():
    env = Env(opponent="stacker,level=1", seat=1)
    _, info = env.reset(seed=1)
    _, reward, lost, _, info = env.step(info["action_mask"].argmin())
    assert (reward, lost, info["illegal"], info["action_mask"].any()) == (-1, True, 1, False)
    assert (env.record().result.winner, env.record().players) == (0, ("stacker,level=1", "learner"))
    with pytest.raises(TumiError, match="over: reset"):
        env.step(0)


def test_the_winner_of_a_match_gets_1_and_the_loser_minus_1():
    env, rewards = MatchEnv(), {}
    env.reset(seed=0)
    assert not env.observe("player_1")["action_mask"].any()
    for turn, agent in enumerate(env.agent_iter()):
        _, rewards[agent], lost, _, _ = env.last()
        placement = "3U" if agent == "player_0" else ["1U", "6U", "2U"][turn % 3]
        env.step(None if lost else env.actions(agent)[placement])
    assert rewards == {"player_0": -1, "player_1": 1}
    assert env.record().result.winner == 1


def test_seeds_fix_later_games_and_no_seed_does_not():
    def queues(seed):
        games = VectorEnv(8, visible=8)
        games.reset(seed=seed)
        return games.reset()[0]["queue"].tolist()

    assert queues(4) == queues(np.arange(4, 12)) != queues(5)
    assert queues(None) != queues(None)


def test_wrappers_pickling_and_rendering_work():
    games = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(2, max_turns=2))
    games = gymnasium.wrappers.vector.DictInfoToList(games)
    games.reset(seed=0)
    games.step([0, 0])
    assert [info["episode"]["l"] for info in games.step([0, 0])[-1]] == [2, 2]

    env = pickle.loads(
        pickle.dumps(Env(opponent=tumi.open("beam,level=1"), render_mode="rgb_array"))
    )
    env.reset(seed=0)
    env.step(0)
    assert env.render().shape == (13 * 12, 13 * 12, 3)
    assert env.render()[-6, 6].tolist() == [0xE0, 0x39, 0x3E]
    games = VectorEnv(2, render_mode="ansi")
    games.reset(seed=0)
    assert games.render() == (games.position(0).text, games.position(1).text)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("opponent", [None, "stacker,level=1"])
def test_a_copy_of_an_environment_keeps_its_games(duplicate, opponent):
    def play(games):
        # These games are short, so later ones are drawn too.
        return [games.step(games.action_masks().argmax(-1)) for _ in range(7)]

    games = VectorEnv(3, game="guideline", opponent=opponent, max_turns=4)
    masks = games.reset(seed=1)[1]["action_mask"]
    assert np.array_equal(games.action_masks(), masks)
    play(games)
    assert data_equivalence(tuple(play(duplicate(games))), tuple(play(games)))

    env, match = Env(game="tetrix", opponent=opponent), MatchEnv(game="tetrix", opponent=opponent)
    for each in (env, match):
        each.reset(seed=2)
        each.step(0)
    assert duplicate(env).position() == env.position()
    assert duplicate(match).position("player_0") == match.position("player_0")


@pytest.mark.parametrize(
    ("game", "rain"), [("tetrix", None), ("guideline", None), ("guideline", "1/5")]
)
def test_long_games_take_no_room_for_their_pieces(game, rain):
    # Dealt at the start, these pieces would fill 4 GB.
    long, short = (VectorEnv(4096, game=game, rain=rain, max_turns=it) for it in (10**6, 10))
    assert np.array_equal(long.reset(seed=1)[0]["queue"], short.reset(seed=1)[0]["queue"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_signal_ends_a_reset():
    def interrupt(*_):
        raise KeyboardInterrupt

    # The opponent makes the first move of each game.
    games = VectorEnv(500, opponent="beam", seat=1)
    before = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        games.reset(seed=1)
    signal.signal(signal.SIGALRM, before)
    with pytest.raises(TumiError, match="reset first"):
        games.position(0)


def test_an_opponent_that_raises_ends_the_games():
    class Broken:
        def evaluate_tumi(self, index, before, after, fallen, pairs):
            raise KeyError("mine")

    env = Env(opponent=Broken())
    env.reset()
    with pytest.raises(KeyError, match="mine"):
        env.step(0)
    with pytest.raises(TumiError, match="reset first"):
        env.step(0)


@pytest.mark.parametrize(
    ("actions", "kind", "message"),
    [
        ([0, 22], TumiError, r"actions\[1\] must be from 0 to 21, not 22"),
        ([-1, 0], TumiError, "not -1"),
        (np.array([0, 2**63], "u8"), TumiError, f"not {2**63}"),
        ([0], TumiError, r"shape \(2,\), not \(1,\)"),
        ([0.0, 1.0], TypeError, "integer dtype"),
    ],
)
def test_bad_actions_change_nothing(actions, kind, message):
    games = VectorEnv(2)
    games.reset(seed=0)
    with pytest.raises(kind, match=message):
        games.step(actions)
    assert games.step([0, 0])[-1]["moves"].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Env().step(0), TumiError, "reset first"),
        (lambda: Env().action_masks(), TumiError, "reset first"),
        (lambda: MatchEnv().step(0), TumiError, "reset first"),
        (lambda: VectorEnv(2).step([0, 0]), TumiError, "reset first"),
        (lambda: MatchEnv().observe("me"), TumiError, "player_0 or player_1"),
        (lambda: Env().reset(seed=-1), TumiError, "seed must not be negative"),
        (lambda: VectorEnv(2).reset(seed=1.5), TypeError, "seed must be an int"),
        (lambda: VectorEnv(2).reset(seed=[1]), TumiError, "1 seeds are given for 2 games"),
        (lambda: VectorEnv(0), TumiError, "number of games"),
        (lambda: VectorEnv(10**9), TumiError, "number of games"),
        (lambda: Env(seat=1), TumiError, "seat must be 0 in solo play"),
        (lambda: Env(render_mode="window"), TumiError, "render_mode"),
        (lambda: Env(game="tetrix", opponent="beam"), TumiError, "beam does not play tetrix"),
        (lambda: Env(colours=3), TumiError, "^colours: unknown field"),
    ],
)
def test_bad_use_names_its_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize(("module", "library"), [("gym", "gymnasium"), ("zoo", "pettingzoo")])
def test_the_libraries_are_optional(module, library):
    code = (
        f"import sys; sys.modules[{library!r}] = None; import tumi; print(1); import tumi.{module}"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "1\n" and f"tumi[{library}]" in done.stderr
