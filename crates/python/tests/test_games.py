import copy
import pickle
import subprocess

import pytest

import tumi
from tumi import Field, Game, TumiError


def test_a_game_is_stepped_copied_and_recorded(tmp_path):
    game = Game(["me"], seed=0)
    game.step(game.position().moves()[tumi.PLACEMENTS.index("3U")])
    other = copy.deepcopy(game)
    with pytest.raises(TumiError, match="not over"):
        game.record()
    with pytest.raises(TumiError, match="9U"):
        game.step("9U")
    while game.to_move is not None:
        game.step("3U")
    assert (game.game, game.result.ending, game.result.seats[0].moves) == ("puyo", "top-out", 6)
    assert (other.result, other.position().field) == (None, Field("..R.../..R..."))
    with pytest.raises(TumiError, match="over"):
        game.step("1U")

    game.record().save(tmp_path / "game.json")
    record = tumi.read_record(tmp_path / "game.json")
    assert record == game.record()
    assert (record.players, record.turns[1].position) == (("me",), other.position())
    with pytest.raises(OSError, match="missing"):
        record.save(tmp_path / "missing/game.json")
    (tmp_path / "game.json").write_text(record.text.replace("3U", "1U", 1))
    with pytest.raises(TumiError, match=r"game\.json: "):
        tumi.read_record(tmp_path / "game.json")


@pytest.mark.parametrize("name", ["puyo", "tetrix", "guideline"])
def test_a_pickled_game_goes_on_where_it_was(name):
    game = Game(game=name, seed=3)
    for _ in range(5):
        game.step(game.position().moves()[0])
    other = pickle.loads(pickle.dumps(game))
    assert (other.to_move, other.position()) == (game.to_move, game.position())
    for each in (game, other):
        each.resign(1)
    assert pickle.loads(pickle.dumps(other)).record() == game.record()
    assert pickle.loads(pickle.dumps(game.record())) == game.record()


def test_a_resignation_loses():
    game = Game(game="guideline")
    game.resign(0)
    assert (game.result.ending, game.result.winner) == ("forfeit", 1)
    assert "gave up" in game.record().result.forfeit


@pytest.mark.parametrize(
    ("game", "ais"),
    [
        ("puyo", ["beam,level=3", "beam,level=2"]),
        ("tetrix", ["stacker,level=3", "tetrix"]),
        ("guideline", ["spinner,level=2", "stacker,level=2"]),
    ],
)
def test_a_match_is_the_one_that_the_program_plays(game, ais, program, tmp_path):
    saved = tmp_path / "game.json"
    flags = ["--game", game, "--games", "1", "--seed", "3", "--max-turns", "40", "--save", saved]
    subprocess.run([program, "versus", *ais, *flags], check=True, capture_output=True)
    theirs, ours = tumi.read_record(saved), tumi.play_game(*ais, game=game, seed=3, max_turns=40)
    assert (ours.turns, ours.result) == (theirs.turns, theirs.result)


def test_options_reach_the_referee():
    record = tumi.play_game("beam,level=3", rules="pop=3", visible=1, rain="1/2", max_turns=4)
    assert [turn.position.status["committed"] for turn in record.turns[:2]] == [0, 1]
    position = record.turns[0].position
    assert (len(record.turns), len(position.queue), position.rules) == (4, 1, "tsu,pop=3")
    record = tumi.play_game("spinner,level=1", rain="3/2", max_turns=2)
    assert record.game == "guideline"
    assert [turn.position.status["garbage"] for turn in record.turns] == [0, 3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_turns": 0}, "^max_turns must be"),
        ({"max_moves": 5}, "unknown field .*max_moves"),
        ({"seed": -1}, "^seed: "),
        ({"seed": 2**16}, "seed"),
        ({"game": "go"}, "^game: "),
        ({"game": "tetrix", "rules": "tsu"}, "^rules: tetrix has no variants"),
        ({"game": "tetrix", "margin_seconds": 9}, "^margin_seconds: "),
        ({"rain": "1/2"}, "^rain: it does not go with"),
        ({"players": "me"}, "^players: "),
        ({"players": []}, "player"),
    ],
)
def test_bad_options_name_their_cause(options, message):
    with pytest.raises(TumiError, match=message):
        Game(**options)
