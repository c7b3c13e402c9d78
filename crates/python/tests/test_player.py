"""The Player."""

import time

import pytest

import tumi

FORCED = "R.....\nR.....\nqueue: RR,BY\nallowed: 2U"
T = [(19, 3), (19, 4), (19, 5), (20, 4)]


def pair(column):
    return [(11, column), (12, column)]


def test_it_presses_the_keys_that_it_presses_in_c():
    player = tumi.Player("beam,target=40", think="inline")
    assert player.frame(None) is None
    with pytest.raises(tumi.TumiError, match="are not a pair"):
        player.frame(FORCED, [(11, 5)])
    keys = []
    while "drop" not in keys:
        keys.append(player.frame(FORCED, pair(5 - keys.count("left"))))
    assert keys == ["left", None, "left", None, "left", None, "left", "drop"]
    assert player.goal == "2U"
    assert (player.report().lost_keys, player.report().move_frames) == (0, None)
    assert "0 astray" in str(player.report())


def test_it_thinks_on_a_thread_and_takes_a_field_in_mid_chain():
    position = tumi.Position("..........", game="guideline", queue="TIO")
    with tumi.Player("spinner,level=3", pace="expert") as player:
        assert player.frame(position, T) is None
        while not player.frame(position, T):
            time.sleep(0.005)
        assert player.goal
    assert tumi.Player("beam").frame("R.....\n......\nqueue: RG") is None


def test_a_game_lends_it_its_turns():
    position = tumi.Position(".....#....", rules="ppt,hold=no", queue="TI")
    asked = []
    tumi.Player("stacker", think="inline", turn=lambda *it: asked.append(it)).frame(position, T)
    assert asked[0] == ("T", T, 0, "rotate")
    with pytest.raises(ZeroDivisionError):
        tumi.Player("stacker", think="inline", turn=lambda *_: 1 / 0).frame(position, T)


def test_bad_options_name_the_good_ones():
    with pytest.raises(tumi.TumiError, match="beginner"):
        tumi.Player("beam", pace="slow")
