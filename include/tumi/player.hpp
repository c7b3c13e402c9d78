// A whole opponent: show it each frame, and press the key that it gives.

#ifndef TUMI_PLAYER_HPP
#define TUMI_PLAYER_HPP

#include <functional>

#include "ai.hpp"

namespace tumi {

/// One square of a falling piece, counted from 0 at the bottom left.
struct Cell {
    int32_t row;
    int32_t column;
};

/// The cells of a falling piece, a pair's axis first. It is empty while no piece can be steered.
class Falling {
public:
    Falling() = default;
    Falling(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells) push_back(cell);
    }

    /// A fifth cell is only counted, so that `frame` refuses the piece.
    void push_back(Cell cell) {
        if (size_ < most) cells_[size_] = cell;
        ++size_;
    }

    size_t size() const { return size_; }
    const Cell& operator[](size_t index) const { return cells_[index]; }
    const Cell* begin() const { return cells_; }
    const Cell* end() const { return cells_ + (size_ < most ? size_ : most); }

private:
    static constexpr size_t most = 4;
    Cell cells_[most]{};
    size_t size_ = 0;
};

/// `puyo::Player` and `tetromino::Player`. It can be moved. Use it from one thread at a time.
template <class Game>
class BasicPlayer {
public:
    /// No player. Calls on it fail.
    BasicPlayer() = default;

    /// Opens an AI spec with the `options` of `tumi_player_open`, such as "pace=casual".
    explicit BasicPlayer(const std::string& spec, const std::string& options = "",
                         Error* error = nullptr) {
        TumiPlayer* player = nullptr;
        detail::call(error, tumi_player_open, spec.c_str(), uint32_t{Game::code}, options.c_str(),
                     &player);
        player_.reset(player);
    }

    /// Takes what is on the screen, and gives the `TUMI_KEY_` to press in this frame, or 0.
    ///
    /// The position's board is without the falling piece, and its queue starts with it. Keep the
    /// position from one frame to the next, and nothing is allocated.
    int frame(const typename Game::Position& position, const Falling& falling,
              Error* error = nullptr) {
        static_assert(sizeof(Cell) == 2 * sizeof(int32_t), "C reads a cell as two numbers");
        const typename Game::View view(position);
        const auto* cells = reinterpret_cast<const int32_t*>(falling.begin());
        uint32_t key = 0;
        detail::call(error, Game::frame(), handle(), view.get(), cells, detail::count(falling),
                     &key);
        return static_cast<int>(key);
    }

    /// Lends it the game's own turns. `turn` moves the cells as the key would, or returns false if
    /// that does nothing. It runs inside `frame`, and must not throw.
    void lend_turns(std::function<bool(TumiTurn&)> turn, Error* error = nullptr) {
        auto kept = std::make_unique<TurnFunction>(std::move(turn));
        const TumiTurnFunction call = [](void* function, TumiTurn* piece) noexcept -> TumiBool {
            return (*static_cast<TurnFunction*>(function))(*piece);
        };
        detail::call(error, tumi_player_lend_turns, handle(), *kept ? call : nullptr, kept.get());
        turn_ = std::move(kept);
    }

    /// Stores the move that the piece is being brought to, if there is one yet.
    bool goal(typename Game::Goal& move) const { return Game::goal(handle(), move); }

    /// What has gone wrong so far, and the clock that it has measured.
    TumiPlayerReport report(Error* error = nullptr) const {
        auto result = detail::blank<TumiPlayerReport>();
        detail::call(error, tumi_player_report, handle(), &result);
        return result;
    }

    /// That report for a developer to read, and as samples for `tumi rules --check`.
    std::string format_report(Error* error = nullptr) const {
        return detail::fetch_text(error, tumi_player_format_report, handle());
    }

    /// The handle, for the functions of tumi.h. This object still owns it.
    TumiPlayer* handle() const noexcept { return player_.get(); }

private:
    using TurnFunction = std::function<bool(TumiTurn&)>;

    std::unique_ptr<TurnFunction> turn_;
    std::unique_ptr<TumiPlayer, void (*)(TumiPlayer*)> player_{nullptr, tumi_player_close};
};

namespace puyo {

/// Where a pair is put: the column of its axis, and the `TUMI_SIDE_` of its child.
struct Placement {
    int column;
    int side;
};

/// The cells of a pair whose axis is at `row` and `column`, with its child on that `TUMI_SIDE_`.
inline Falling falling_pair(int row, int column, int side) {
    const int up = (side == TUMI_SIDE_UP) - (side == TUMI_SIDE_DOWN);
    const int right = (side == TUMI_SIDE_RIGHT) - (side == TUMI_SIDE_LEFT);
    return {{row, column}, {row + up, column + right}};
}

}  // namespace puyo

namespace detail {

struct PuyoPlayer : Puyo {
    using Goal = puyo::Placement;
    static auto frame() { return tumi_puyo_player_frame; }
    static bool goal(TumiPlayer* player, Goal& move) {
        int32_t index = -1;
        tumi_puyo_player_goal(player, &index, nullptr, 0);
        int32_t seen = 0;
        return 0 != puyo::placement_mask([&](int column, int side) {
            if (seen == index) move = {column, side};
            return seen++ == index;
        });
    }
};

struct TetrominoPlayer : Tetromino {
    using Goal = tetromino::Candidate;
    static auto frame() { return tumi_tetromino_player_frame; }
    static bool goal(TumiPlayer* player, Goal& move) {
        move.struct_size = sizeof move;
        return tumi_tetromino_player_goal(player, &move, nullptr, 0) == TUMI_OK;
    }
};

}  // namespace detail

namespace puyo {
using Player = BasicPlayer<detail::PuyoPlayer>;
}

namespace tetromino {
using Player = BasicPlayer<detail::TetrominoPlayer>;
}

}  // namespace tumi

#endif
