// Tetromino positions as values that own their parts, and their C form.

#ifndef TUMI_TETROMINO_POSITION_HPP
#define TUMI_TETROMINO_POSITION_HPP

#include <array>

#include "structs.hpp"

namespace tumi {
namespace guideline {

/// From `parse_rules` or `RulesSpec`. `Rules{}` stands for none, and so for those of tetrix.
using Rules = TumiGuidelineRules;

}  // namespace guideline

namespace tetromino {

/// `rows[y] >> x & 1`, with row 0 at the floor. See `make_board`.
using Board = TumiTetrominoBoard;
/// The wrapper sets `struct_size`.
using Candidate = TumiTetrominoCandidate;
using Move = TumiTetrominoMove;
/// The `TUMI_PIECE_` to place, then the previews.
using Queue = std::vector<uint8_t>;

struct Enemy {
    Board board{};
    /// The garbage that rises after its next move.
    uint32_t pending_garbage_rows = 0;
};

/// An attack that is still on its way.
struct Incoming {
    uint32_t rows;
    /// The frames, from when the falling piece appeared, until it can rise.
    uint32_t frames;
};

/// The `bag_mask` of a bag that has all seven pieces.
constexpr uint32_t full_bag = 0x7F;

/// Everything that a player can see. Only the board and the first piece are required.
///
/// `TumiTetrominoPosition` describes the members that have no comment here.
struct Position {
    Board board{};
    Queue queue;
    /// Whether the game has a hold box. The next two members imply it.
    bool has_hold = false;
    /// The `TUMI_PIECE_` in the box, or -1.
    int32_t held_piece = -1;
    /// Whether the box is shut until the next move.
    bool hold_used = false;
    bool back_to_back = false;
    uint32_t playable_rows = 0;
    uint32_t pending_garbage_rows = 0;
    uint32_t combo = 0;
    uint32_t placed_pieces = 0;
    uint32_t cleared_rows = 0;
    uint32_t attacks = 0;
    uint32_t last_cleared_rows = 0;
    std::array<uint32_t, 5> clear_counts{};
    std::vector<Enemy> enemies;
    /// The legal moves, from a host with its own rotation system.
    std::vector<Candidate> candidates;
    /// Whether an empty `candidates` means that there is no legal move.
    bool has_candidates = false;
    /// With guideline rules the board is 10x40, and they decide whether there is a hold box.
    guideline::Rules rules{};
    /// The attacks on their way, oldest first, behind `pending_garbage_rows`.
    std::vector<Incoming> incoming{};
    uint32_t bag_mask = 0;
    uint32_t back_to_back_count = 0;
    uint32_t solid_rows = 0;
    uint32_t garbage_rows = 0;
    uint32_t sent_rows = 0;
    uint32_t node_budget = 0;
    uint32_t frame = 0;

    /// Whether `rules` is set.
    bool is_guideline() const { return rules.struct_size != 0; }

    /// Appends a piece to the queue. If the bag is known, the piece must be in it, and leaves it.
    bool deal(uint8_t piece, Error* error = nullptr) {
        const uint32_t bit = piece <= TUMI_PIECE_Z ? 1u << piece : 0;
        if (bag_mask != 0 && (bag_mask & bit) == 0) {
            const std::string cause = "piece " + std::to_string(piece) + " is not in the bag";
            return detail::report(TUMI_ERROR_INVALID_ARGUMENT, cause, error);
        }
        queue.push_back(piece);
        if (bag_mask != 0) bag_mask = bag_mask == bit ? full_bag : bag_mask & ~bit;
        return detail::report(TUMI_OK, "", error);
    }
};

/// What a lock leaves.
struct Lock {
    Board board;
    uint32_t cleared_rows;
};

/// A board with the cells for which `is_filled(x, y)` is true. Row 0 is the floor.
///
/// A size outside 4x4 to 16x64 is refused where the board is used.
template <class IsFilled>
Board make_board(int width, int height, IsFilled&& is_filled) {
    const auto size = [](int cells) {
        return static_cast<uint16_t>((std::min)((std::max)(cells, 0), UINT16_MAX));
    };
    auto board = detail::blank<Board>();
    board.width = size(width);
    board.height = size(height);
    for (int y = 0; y < height && y < 64; ++y) {
        for (int x = 0; x < width && x < 16; ++x) {
            if (is_filled(x, y)) board.rows[y] = static_cast<uint16_t>(board.rows[y] | 1 << x);
        }
    }
    return board;
}

/// The cells, flags, attack and cleared rows of a move.
inline Candidate candidate_of(const Move& move) {
    auto candidate = detail::blank<Candidate>();
    candidate.flags = move.flags;
    candidate.attack_rows = move.attack_rows;
    candidate.cleared_rows = move.cleared_rows;
    std::memcpy(candidate.cells, move.cells, sizeof move.cells);
    return candidate;
}

}  // namespace tetromino

namespace guideline {

/// What a move did, and the position that it leaves.
struct Played {
    TumiGuidelineLock lock;
    /// Its queue is shorter, and may be empty: `deal` the pieces that come into sight.
    tetromino::Position next;
};

}  // namespace guideline

namespace detail {

template <class To, class From>
void copy_counters(To& to, const From& from) {
    to.playable_rows = from.playable_rows;
    to.pending_garbage_rows = from.pending_garbage_rows;
    to.combo = from.combo;
    to.placed_pieces = from.placed_pieces;
    to.cleared_rows = from.cleared_rows;
    to.attacks = from.attacks;
    to.last_cleared_rows = from.last_cleared_rows;
    to.bag_mask = from.bag_mask;
    to.back_to_back_count = from.back_to_back_count;
    to.solid_rows = from.solid_rows;
    to.garbage_rows = from.garbage_rows;
    to.sent_rows = from.sent_rows;
    to.node_budget = from.node_budget;
    to.frame = from.frame;
    std::copy_n(&from.clear_counts[0], 5, &to.clear_counts[0]);
}

inline tetromino::Position own_tetromino_position(const TumiTetrominoPosition& from) {
    const auto has = [&](uint32_t bits) { return (from.flags & bits) != 0; };
    tetromino::Position to;
    to.board = read(from.board);
    const size_t piece_count = (std::min)(size_t{from.queue_count}, sizeof from.queue);
    to.queue.assign(from.queue, from.queue + piece_count);
    if (has(TUMI_TETROMINO_HAS_HELD_PIECE)) to.held_piece = static_cast<int32_t>(from.held_piece);
    to.hold_used = has(TUMI_TETROMINO_HOLD_USED);
    to.has_hold = has(TUMI_TETROMINO_HAS_HOLD) || to.held_piece >= 0 || to.hold_used;
    to.back_to_back = has(TUMI_TETROMINO_BACK_TO_BACK);
    to.has_candidates = has(TUMI_TETROMINO_HAS_CANDIDATES) || from.candidate_count > 0;
    copy_counters(to, from);
    for (size_t index = 0; index < from.enemy_count; ++index) {
        const auto enemy = read_element(from.enemies, from.enemy_size, index);
        to.enemies.push_back({read(enemy.board), enemy.pending_garbage_rows});
    }
    for (size_t index = 0; index < from.candidate_count; ++index) {
        to.candidates.push_back(read_element(from.candidates, from.candidate_size, index));
    }
    if (from.rules) to.rules = read(from.rules);
    for (size_t index = 0; index < from.incoming_count; ++index) {
        const auto attack = read_element(from.incoming, from.incoming_size, index);
        to.incoming.push_back({attack.rows, attack.frames});
    }
    return to;
}

/// The C form of a position, which must outlive it.
class TetrominoPositionView {
public:
    explicit TetrominoPositionView(const tetromino::Position& from)
        : board_(sized(from.board)),
          boards_(from.enemies.size()),
          enemies_(from.enemies.size()),
          incoming_(from.incoming.size()) {
        for (const auto& enemy : from.enemies) {
            auto& board = boards_.data()[c_.enemy_count] = sized(enemy.board);
            auto& to = enemies_.data()[c_.enemy_count++] = blank<TumiTetrominoEnemy>();
            to.pending_garbage_rows = enemy.pending_garbage_rows;
            to.board = &board;
        }
        for (const auto& attack : from.incoming) {
            auto& to = incoming_.data()[c_.incoming_count++] = blank<TumiTetrominoIncoming>();
            to.rows = attack.rows;
            to.frames = attack.frames;
        }
        c_.flags = flag(from.has_hold, TUMI_TETROMINO_HAS_HOLD) |
                   flag(from.held_piece >= 0, TUMI_TETROMINO_HAS_HELD_PIECE) |
                   flag(from.hold_used, TUMI_TETROMINO_HOLD_USED) |
                   flag(from.back_to_back, TUMI_TETROMINO_BACK_TO_BACK) |
                   flag(from.has_candidates, TUMI_TETROMINO_HAS_CANDIDATES);
        c_.board = &board_;
        std::copy_n(from.queue.begin(), (std::min)(from.queue.size(), sizeof c_.queue), c_.queue);
        c_.queue_count = count(from.queue);
        c_.held_piece = static_cast<uint32_t>((std::max)(from.held_piece, 0));
        copy_counters(c_, from);
        c_.enemies = enemies_.data();
        c_.enemy_size = sizeof(TumiTetrominoEnemy);
        c_.candidates = from.candidates.data();
        c_.candidate_size = sizeof(tetromino::Candidate);
        c_.candidate_count = count(from.candidates);
        c_.rules = from.is_guideline() ? &from.rules : nullptr;
        c_.incoming = incoming_.data();
        c_.incoming_size = sizeof(TumiTetrominoIncoming);
    }
    TetrominoPositionView(const TetrominoPositionView&) = delete;

    const TumiTetrominoPosition* get() const { return &c_; }

private:
    TumiTetrominoPosition c_ = blank<TumiTetrominoPosition>();
    tetromino::Board board_;
    Scratch<tetromino::Board> boards_;
    Scratch<TumiTetrominoEnemy> enemies_;
    Scratch<TumiTetrominoIncoming> incoming_;
};

}  // namespace detail
}  // namespace tumi

#endif
