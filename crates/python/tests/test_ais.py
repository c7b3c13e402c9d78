import pickle
import signal
import subprocess
import sys
import threading

import pytest

import tumi
from tumi import Position, TumiError

OPENING = Position("RRRGG.", queue="RG,BY,YY")
# Decisions of this AI take far longer than any test may.
SLOW = "beam,width=2048,guesses=64,threads=2"

FAILING_AI = """
#include <tumi.h>
static int32_t passes(void *self) { return 99; }
static int64_t evaluate() { return 0; }
static const TumiDeciderWithPruning decider = {
    .struct_size = sizeof decider, .get_max_pass = passes, .evaluate_tumi = evaluate};
static const TumiAiDescriptor ai = {.struct_size = sizeof ai, .name = "bad", .pruning = &decider};
const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index) { return index ? NULL : &ai; }
"""


@pytest.mark.parametrize("info", tumi.catalog()["ais"], ids=lambda info: info["name"])
def test_each_built_in_ai_ranks_the_legal_moves(info, repository):
    has_levels = any(option["name"] == "level" for option in info["options"])
    ai = tumi.open(info["name"] + ",level=3" * has_levels)
    assert list(ai.games) == info["games"]
    for game in ai.games:
        position = Position(min(repository.glob(f"positions/{game}/opening*")))
        decision = ai.decide(position)
        ranked = [candidate.placement for candidate in decision.candidates]
        assert sorted(ranked) == sorted(move.placement for move in position.moves())
        assert decision.best.placement == ranked[0] == decision.line[0]
        assert f"\nchoice: {ranked[0]}\n" in ai.snapshot(position)


def test_a_decision_has_its_plan_and_keys():
    decision = tumi.open("beam,target=40").decide(Position("RRR...", queue="RG", allowed="4U"))
    assert (decision.best.keys, decision.best.cells) == (("right",), ((0, 3), (1, 3)))
    assert decision.best.plan.chain == (1, 40, 0)
    assert decision.best.plan.text
    assert pickle.loads(pickle.dumps(decision)) == decision


def test_a_line_a_judgement_and_a_deadline():
    ai = tumi.open("beam,level=5")
    decision = ai.decide(OPENING, line=3)
    assert decision.line[1] == ai.decide(OPENING.after(decision.line[0])).best.placement
    assert ai.judge(OPENING, decision.best).cost == 0
    worst = decision.candidates[-1].placement
    assert ai.judge(OPENING, worst).played.placement == worst
    assert tumi.open(SLOW).decide(OPENING, time_ms=1000 / 60).stopped and not decision.stopped
    assert ai.decide(OPENING, time_ms=float("inf"), line=3) == decision


def test_the_ai_tells_the_game_of_a_text_that_does_not():
    text = "#########.\nqueue: TI"
    assert tumi.open("spinner,level=1").decide(text).position.game == "guideline"
    assert tumi.open("tetrix").decide(text).position.game == "tetrix"


def test_no_legal_move_is_no_choice():
    decision = tumi.open("beam").decide(Position(OPENING, allowed=[]))
    assert (decision.choice, decision.candidates) == (None, ())
    with pytest.raises(LookupError, match="no legal move"):
        _ = decision.best


def test_an_ai_survives_closing_and_pickling():
    with tumi.open("beam,level=4") as ai:
        snapshot = ai.snapshot(OPENING)
    assert ai.snapshot(OPENING) == pickle.loads(pickle.dumps(ai)).snapshot(OPENING) == snapshot


def test_a_library_is_an_ai_and_is_warned_of_once(clump):
    ai = tumi.open(clump)
    assert (ai.games, ai.decide("R.....\nqueue: RR").best.score) == (("puyo",), 20)
    with pytest.warns(tumi.RulesWarning, match="clump .* pop") as caught:
        for _ in range(2):
            ai.decide(Position(OPENING, rules="pop=5"))
    assert [warning.filename for warning in caught] == [__file__]


def test_a_library_that_fails_raises(c_ai):
    with pytest.raises((tumi.AiError, TumiError), match="99"):
        tumi.open(c_ai(FAILING_AI)).decide(OPENING)


def test_a_bot_is_an_ai(program):
    bot = f'tbp:"{program}",args=tbp --ai stacker,ms=0,timeout=60000'
    played = [tumi.play_game(ai, game="guideline", max_turns=4) for ai in (bot, "stacker")]
    assert played[0].turns == played[1].turns


def test_snapshots_are_those_of_the_program(program, repository, tmp_path):
    spec = "rensa-yomi,width=2"
    for name in ("enemy-mid-chain", "host-limits"):
        source = repository / f"positions/puyo/{name}.position"
        (tmp_path / source.name).write_bytes(source.read_bytes())
    subprocess.run([program, "snapshot", tmp_path, "--ai", spec, "--accept"], check=True)
    for path in tmp_path.glob("*.position"):
        assert tumi.open(spec).snapshot(path) == path.with_suffix(".snapshot").read_text()


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: tumi.open("baem"), TumiError, "baem.*beam"),
        (lambda: tumi.open("beam,level=99"), TumiError, "level"),
        (lambda: tumi.open("./missing.so"), TumiError, "missing.so"),
        (lambda: tumi.open(None), TypeError, "not NoneType"),
        (lambda: tumi.open("beam").decide(Position(queue="TI")), TumiError, "puyo, not tetrix"),
        (lambda: tumi.open("beam").decide("a/b.position"), TumiError, r"Path\('a/b.position'\)"),
        (lambda: tumi.open("beam").decide("RRR..."), TumiError, "queue"),
        (lambda: tumi.open("beam").decide(OPENING, time_ms=-1), TumiError, "^time_ms: "),
        (lambda: tumi.open("beam").decide(OPENING, time_ms=float("nan")), TumiError, "^time_ms: "),
        (lambda: tumi.open("beam").decide(OPENING, line=0), TumiError, "^line: "),
        (lambda: tumi.open("beam").judge(OPENING, "1L"), TumiError, "not a legal move"),
    ],
)
def test_bad_input_names_its_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("spec", [SLOW, SLOW.removesuffix(",threads=2")])
def test_thinking_frees_the_gil_and_stops_at_ctrl_c(spec):
    # A shell starts a background job with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    ai, busy = tumi.open(spec), []

    def interrupt():
        # Only a free GIL lets this thread find the AI at work.
        while not busy:
            try:
                ai.close()
            except RuntimeError as error:
                busy.append(str(error))
        signal.raise_signal(signal.SIGINT)

    thread = threading.Thread(target=interrupt)
    with pytest.raises(KeyboardInterrupt):
        thread.start()
        while True:
            try:
                ai.decide(Position(queue="RG,BY,RR,GG,BB,YY,RB,GY"), line=8)
                pytest.fail("the search has run to its end")
            except RuntimeError:  # The other thread was closing it just then.
                continue
    thread.join()
    assert busy == ["this AI is busy with another call: give each thread its own"]
    assert ai.decide(OPENING, time_ms=1).best.placement in tumi.PLACEMENTS


@pytest.mark.parametrize("ai", [repr(SLOW), "'beam,level=1'", "Endless()"])
def test_the_interpreter_exits_cleanly_while_a_thread_thinks(ai):
    code = f"""
import threading, time, tumi
class Endless(tumi.DeciderWithPruning2):
    def evaluate_tumi(self, *_):
        while True:
            time.sleep(0.001)
class Lingering:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
def think(ai, position):
    while True:
        ai.decide(position)
time.lingering = Lingering()  # It draws the shutdown out, so that the thread runs into it.
arguments = tumi.open({ai}), tumi.Position(queue="RG,BY")
threading.Thread(target=think, args=arguments, daemon=True).start()
time.sleep(0.1)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
