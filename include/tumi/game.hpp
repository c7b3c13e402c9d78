// The referees: a game to step through and to copy.

#ifndef TUMI_GAME_HPP
#define TUMI_GAME_HPP

#include "ai.hpp"

namespace tumi {

/// What fixes a game or a match. `TumiGameSetup` describes the members; 0 and "" are as usual.
struct GameOptions {
    uint64_t seed = 1;
    /// A rules spec or file. With one, the tetromino game is a guideline game, and not tetrix.
    std::string rules;
    /// 1 for a game alone.
    uint32_t seats = 2;
    uint32_t visible = 0;
    uint32_t max_turns = 0;
    uint32_t colors = 0;
    uint32_t margin_seconds = 0;
    uint32_t target_points = 0;
    std::string rain;
    /// What the record calls the players.
    std::string first_player, second_player;
};

namespace detail {

inline const char* text_or_null(const std::string& text) {
    return text.empty() ? nullptr : text.c_str();
}

/// It points into `from`.
inline TumiGameSetup game_setup(uint32_t game, const GameOptions& from) {
    auto to = blank<TumiGameSetup>();
    to.game = game;
    to.seed = from.seed;
    to.seats = from.seats;
    to.visible = from.visible;
    to.max_turns = from.max_turns;
    to.colors = from.colors;
    to.margin_seconds = from.margin_seconds;
    to.target_points = from.target_points;
    to.rules = text_or_null(from.rules);
    to.rain = text_or_null(from.rain);
    to.first_player = text_or_null(from.first_player);
    to.second_player = text_or_null(from.second_player);
    return to;
}

}  // namespace detail

/// `puyo::Game` and `tetromino::Game`. It asks no AI. A copy is a game of its own.
template <class Family>
class BasicGame {
public:
    using Position = typename Family::Position;

    /// Starts a game with its first move due.
    explicit BasicGame(const GameOptions& options = {}, Error* error = nullptr) {
        const TumiGameSetup setup = detail::game_setup(Family::code, options);
        detail::call(error, tumi_game_start, &setup, &game_);
    }

    /// Takes over a handle from tumi.h.
    explicit BasicGame(TumiGame* game) noexcept : game_(game) {}

    BasicGame(const BasicGame& other) {
        if (other.game_) detail::call(nullptr, tumi_game_copy, other.game_, &game_);
    }
    BasicGame(BasicGame&& other) noexcept { std::swap(game_, other.game_); }
    BasicGame& operator=(BasicGame other) noexcept {
        std::swap(game_, other.game_);
        return *this;
    }
    ~BasicGame() { tumi_game_free(game_); }

    /// The handle, for the functions of tumi.h. This object still owns it.
    TumiGame* handle() const noexcept { return game_; }

    /// Who is to move, what each player has done, and how the game has ended.
    TumiGameState state(Error* error = nullptr) const {
        auto state = detail::blank<TumiGameState>();
        detail::call(error, tumi_game_state, game_, &state);
        return state;
    }

    /// A game that could not be started is over.
    bool is_over() const { return !game_ || state().ending != TUMI_ENDING_NONE; }

    /// What a seat sees. For -1, that is the seat to move, or the first if none is.
    Position position(int32_t seat = -1, Error* error = nullptr) const {
        if (seat == -1) seat = (std::max)(state(error).to_move, 0);
        const auto fill = [&](auto* position, void* storage, uint32_t size) {
            return detail::call(error, Family::game_position(), game_, static_cast<uint32_t>(seat),
                                position, storage, size);
        };
        return detail::fetch_position(Family::own_position(), fill);
    }

    /// Makes the move with this `index` for the seat to move, and runs until the next is due.
    bool step(int32_t index, Error* error = nullptr) {
        return detail::call(error, tumi_game_step, game_, index);
    }

    /// For a game in real time: makes a move for a seat, and lets no time pass.
    bool play(uint32_t seat, int32_t index, Error* error = nullptr) {
        return detail::call(error, tumi_game_play, game_, seat, index);
    }

    /// Lets time pass until this frame of 1/60 second, whoever is to move.
    bool run_to(uint32_t frame, Error* error = nullptr) {
        return detail::call(error, tumi_game_run_to, game_, frame);
    }

    /// Ends the game as a loss of a seat, which has failed by `cause`, or for "" gives up.
    bool forfeit(uint32_t seat, const std::string& cause = "", Error* error = nullptr) {
        return detail::call(error, tumi_game_forfeit, game_, seat, detail::text_or_null(cause));
    }

    /// The record of a game that is over, which `tumi replay` and the site open.
    std::string record(Error* error = nullptr) const {
        return detail::fetch_text(error, tumi_game_format_record, game_);
    }

private:
    TumiGame* game_ = nullptr;
};

namespace puyo {
using Game = BasicGame<detail::Puyo>;
}

namespace tetromino {
using Game = BasicGame<detail::Tetromino>;
}

}  // namespace tumi

#endif
