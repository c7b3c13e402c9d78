// A client for puyoai's duel server that plays any Tumi AI. docs/engines.md explains it.

#include <gflags/gflags.h>

#include <tumi.hpp>

#include "core/client/ai/raw_ai.h"
#include "core/frame_request.h"
#include "core/frame_response.h"
#include "core/kumipuyo_moving_state.h"
#include "core/puyo_controller.h"

DEFINE_string(ai, "beam", "The AI spec");
DEFINE_bool(timed, true, "Think on a thread, for a server that does not wait");

using Color = PuyoColor;
const tumi::puyo::Palette kPalette{
    Color::EMPTY, {Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW}, Color::OJAMA};

// What the server knows of a player and does not send. puyoai counts x and y from 1.
struct Side {
    CoreField field;
    int placed = 0, steps = 0, chain_end = 0, paid = 0, ojama = 0, pending = 0, dropped = 0;
    bool is_falling = false, all_clear = false;

    void see(int frame, const PlayerFrameRequest& now) {
        const int gained = now.ojama - std::exchange(ojama, now.ojama);
        if (gained > 0 || now.event.puyoErased) pending = std::max(pending + gained, 0);
        if (gained < 0 && !now.event.puyoErased) field.fallOjama((dropped = -gained) / 6);
        if (now.event.grounded && std::exchange(is_falling, false)) {
            const Decision made(now.kumipuyoPos.x, now.kumipuyoPos.r);
            const int split = std::abs(field.height(made.axisX()) - field.height(made.childX()));
            field.dropKumipuyo(made, now.kumipuyoSeq.front());
            ++placed, steps = 0;
            time_chain(frame + FRAMES_TO_DROP[split] + split + FRAMES_GROUNDING);
        }
        if (now.event.ojamaDropped || now.event.puyoErased || now.event.decisionRequest) read(now);
        if (now.event.puyoErased) {
            time_chain(frame);
            field.vanishDrop(), ++steps;
            all_clear = field.isZenkeshi();
            paid = now.score - now.score % SCORE_FOR_OJAMA;
        }
        is_falling |= now.event.decisionRequest;
    }

    void time_chain(int start) {
        CoreField rest = field;
        chain_end = 0;
        for (RensaStepResult step; (step = rest.vanishDrop()).score > 0; chain_end = start) {
            // The server takes three frames for each row of a fall, where the simulator counts two.
            const int fall = step.frames - FRAMES_VANISH_ANIMATION - FRAMES_GROUNDING;
            start += step.frames + std::max(fall, 0) / 2;
        }
    }

    // Row 13 is never sent. The odd nuisance that is not in sight fell on the full columns.
    void read(const PlayerFrameRequest& now) {
        CoreField seen(now.field);
        int unseen = now.event.ojamaDropped ? dropped % 6 : 0, full = 0;
        for (int x = 1; x <= 6; ++x) {
            unseen -= seen.height(x) > field.height(x), full += field.height(x) >= 12;
        }
        for (int x = 1; x <= 6; ++x) {
            if (seen.height(x) < 12 || field.height(x) < 12) continue;
            if (field.height(x) > 12) seen.dropPuyoOn(x, field.color(x, 13));
            else if (2 * unseen > full) seen.dropPuyoOn(x, Color::OJAMA);
        }
        field = seen;
    }

    template <class Player>
    void tell(Player& to, const tumi::puyo::Queue& pairs, int score) const {
        to.field = kPalette.field([&](int x, int y) { return field.color(x + 1, y + 1); });
        const auto next = pairs.begin() + std::min<int>(placed, pairs.size());
        to.queue.assign(next, next + std::min<int>(pairs.end() - next, TUMI_PUYO_MAX_PAIRS));
        to.pending_puyos = std::min(pending, ojama);
        to.committed_puyos = ojama - to.pending_puyos;
        to.leftover_points = score - paid;
        to.all_clear = all_clear;
    }

    // The server's own keys must get there, and a puyo in row 14 would block later moves.
    bool reaches(int column, int side) const {
        const Decision goal(column + 1, side);
        auto pair = KumipuyoMovingState::initialState();
        if (!PuyoController::isReachableFrom(field, pair, goal)) return false;
        bool sank;
        for (const KeySet& keys : PuyoController::findKeyStrokeFrom(field, pair, goal)) {
            for (int frame = 0; frame < 2 && !pair.grounded; ++frame) {
                pair.moveKumipuyo(field.toPlainField(), keys, &sank);
            }
        }
        return pair.pos.x == goal.x && pair.pos.r == side && (side || field.height(goal.x) < 12);
    }
};

struct TumiClient : RawAI {
    tumi::puyo::Player player{FLAGS_ai, FLAGS_timed ? "steer=host" : "steer=host,think=inline"};
    tumi::puyo::Position position;
    tumi::puyo::Queue pairs;  // Both players are dealt the same ones.
    Side sides[2];
    int answered = -1;

    FrameResponse playOneFrame(const FrameRequest& request) override {
        const int frame = request.frameId;
        const auto& shown = request.playerFrameRequest;
        if (request.shouldInitialize()) sides[0] = sides[1] = {}, pairs = {}, answered = -1;
        for (const int who : {0, 1}) {
            Side& side = sides[who];
            side.see(frame, shown[who]);
            if (frame >= side.chain_end) sides[1 - who].pending = 0;
            if (!shown[who].event.wnextAppeared) continue;
            for (int at = pairs.size() + 1 - side.placed - side.is_falling; at < 3; ++at) {
                const Kumipuyo& pair = shown[who].kumipuyoSeq.get(at);
                pairs.push_back(kPalette.pair(pair.axis, pair.child));
            }
        }
        const Side &me = sides[0], &enemy = sides[1];
        position.enemies.resize(1);
        me.tell(position, pairs, shown[0].score);
        enemy.tell(position.enemies[0], pairs, shown[1].score);
        const int frames_left = enemy.chain_end - frame;
        position.enemies[0].set_chain(frames_left > 0, enemy.steps, frames_left);
        if (shown[0].event.decisionRequest) {
            position.rules = tumi::puyo::parse_rules("tsu,clock=frames");
            position.rules.color_mask = kPalette.color_mask();
            position.allow_if([&](int column, int side) { return me.reaches(column, side); });
        }
        const KumipuyoPos& at = shown[0].kumipuyoPos;
        const auto falling = tumi::puyo::falling_pair(at.y - 1, at.x - 1, at.r);
        player.frame(position, me.is_falling ? falling : tumi::Falling());
        tumi::puyo::Placement goal;
        const bool is_new = player.goal(goal) && std::exchange(answered, me.placed) != me.placed;
        return FrameResponse(frame, is_new ? Decision(goal.column + 1, goal.side) : Decision());
    }
};

int main(int argc, char** argv) {
    google::ParseCommandLineFlags(&argc, &argv, true);
    TumiClient().runLoop();
}
