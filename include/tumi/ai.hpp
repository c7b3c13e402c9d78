// An open AI: decide now, or think in the background and poll.

#ifndef TUMI_AI_HPP
#define TUMI_AI_HPP

#include <future>
#include <utility>

#include "decision.hpp"

namespace tumi {

/// The version of the library that is running.
inline const char* version() noexcept { return tumi_version(); }

/// The AIs of the library at `path`, or for "" the built-in ones. Loading a library runs its code.
inline std::vector<TumiAiInfo> list_ais(const std::string& path = "", Error* error = nullptr) {
    const char* library = path.empty() ? nullptr : path.c_str();
    return detail::fetch_structs<TumiAiInfo>(error, TUMI_MAX_AIS, tumi_list_ais, library);
}

/// `puyo::Ai` and `tetromino::Ai`. It can be moved. Use it from one thread at a time.
template <class Game>
class BasicAi {
public:
    using Position = typename Game::Position;
    using Decision = BasicDecision<typename Game::Move>;

    /// No AI. Calls on it fail.
    BasicAi() = default;

    /// Opens `NAME[,key=value...]` or `PATH[#NAME][,key=value...]`.
    explicit BasicAi(const std::string& spec, Error* error = nullptr) : spec_(spec) {
        TumiAi* ai = nullptr;
        if (detail::call(error, tumi_ai_open, spec.c_str(), uint32_t{Game::code}, &ai)) {
            ai_.reset(ai, tumi_ai_close);
        }
    }

    /// Opens an AI of your own program by its static descriptor. `open` makes one for a class.
    BasicAi(const TumiAiDescriptor& descriptor, const std::string& options, Error* error = nullptr) {
        TumiAi* ai = nullptr;
        if (detail::call(error, tumi_ai_open_descriptor, &descriptor, options.c_str(),
                         uint32_t{Game::code}, &ai)) {
            ai_.reset(ai, tumi_ai_close);
            spec_ = descriptor.name + (options.empty() ? "" : "," + options);
        }
    }

    /// What it was opened by.
    const std::string& spec() const noexcept { return spec_; }
    /// Whether an AI is open.
    explicit operator bool() const noexcept { return ai_ != nullptr; }
    /// The handle, for the functions of tumi.h. This object still owns it.
    TumiAi* handle() const noexcept { return ai_.get(); }

    /// Its name, version, options and the rules that it honours.
    TumiAiInfo info(Error* error = nullptr) const {
        auto result = detail::blank<TumiAiInfo>();
        detail::call(error, tumi_ai_info, handle(), &result);
        return result;
    }

    /// Chooses a move, and blocks until it has. It commits nothing, so it may be repeated.
    Decision decide(const Position& position, const Limits& limits = {}, Error* error = nullptr) {
        return is_idle(error) ? run(handle(), position, limits, error) : Decision();
    }

    /// Starts a decision on another thread, and discards any that has not been taken.
    ///
    /// Until `take` or `discard`, the calls that need the AI fail with `TUMI_ERROR_BUSY`.
    /// Destroying this object, or assigning to it, discards too. `hurry` and `discard` set the
    /// token of `limits`, if it has one.
    void think(Position position, Limits limits = {}) {
        discard();
        if (!limits.token_) limits = Limits(limits, Cancel());
        auto job = std::make_unique<Job>();
        job->token = limits.token_;
        job->result = std::async(std::launch::async, [ai = ai_, at = std::move(position), limits] {
            Result result;
            result.first = run(ai.get(), at, limits, &result.second);
            return result;
        });
        job_ = std::move(job);
    }

    /// Whether a decision has been started and not yet taken or discarded.
    bool is_thinking() const noexcept { return job_ != nullptr; }

    /// Whether `take` would give that decision at once. It never blocks.
    bool is_ready() const { return job_ && job_->is_ready(); }

    /// Asks that decision to end with its best move so far. It never blocks.
    void hurry() noexcept {
        if (job_) tumi_cancel_set(job_->token.get());
    }

    /// Waits for that decision, and gives it or its failure.
    Decision take(Error* error = nullptr) {
        const auto job = std::move(job_);
        Result result{{}, {TUMI_ERROR_OUT_OF_ORDER, "there is no decision to take: think first"}};
        if (job) result = job->result.get();
        detail::report(result.second.status(), result.second.what(), error);
        return std::move(result.first);
    }

    /// Stops that decision, waits for its thread, and drops the result.
    void discard() noexcept { job_.reset(); }

    /// Explains the move with this `index` in the last decision, if the AI has anything to say.
    Explanation explain(int32_t index, Error* error = nullptr) {
        if (!is_idle(error)) return {};
        return detail::take_explanation([&](TumiExplanation* room) {
            detail::call(error, [&](char* message, uint32_t size) {
                const TumiStatus status = tumi_ai_explain(handle(), index, room, message, size);
                return status == TUMI_ERROR_NOT_AVAILABLE ? TUMI_OK : status;
            });
        });
    }

    /// Decides, and gives the position, every verdict and the choice as `tumi snapshot` does.
    std::string snapshot(const Position& position, Error* error = nullptr) {
        if (!is_idle(error)) return {};
        const typename Game::View view(position);
        return detail::fetch_text(error, Game::snapshot(), handle(), view.get());
    }

    /// Opens the spec again, from the files as they are now. If that fails, the old AI plays on.
    bool reload(Error* error = nullptr) {
        return is_idle(error) && detail::call(error, tumi_ai_reload, handle());
    }

private:
    using Result = std::pair<Decision, Error>;

    /// A decision on its thread. The thread shares the handle, so that cannot close under it.
    struct Job {
        std::shared_ptr<TumiCancel> token;
        std::future<Result> result;

        bool is_ready() const {
            return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        }

        ~Job() {
            if (!result.valid() || is_ready()) return;
            tumi_cancel_set(token.get());
            result.wait();
        }
    };

    bool is_idle(Error* error) const {
        return !job_ || detail::report(TUMI_ERROR_BUSY,
                                       "the AI is thinking: take or discard its decision", error);
    }

    static Decision run(TumiAi* ai, const Position& position, const Limits& limits, Error* error) {
        using Move = typename Game::Move;
        const typename Game::View view(position);
        const std::unique_ptr<Move[]> moves(new Move[Game::max_moves]);
        auto made = detail::blank<TumiDecision>();
        Decision decision;
        if (detail::call(error, Game::decide(), ai, view.get(), &limits.c_, &made, moves.get(),
                         uint32_t{sizeof(Move)}, uint32_t{Game::max_moves})) {
            const uint32_t written = (std::min)(made.move_count, uint32_t{Game::max_moves});
            decision.outcome = made.outcome;
            decision.moves.assign(moves.get(), moves.get() + written);
            decision.keys.assign(made.keys, made.keys + made.key_count);
            decision.chain = detail::read_chain(made);
            decision.stopped = (made.flags & TUMI_DECISION_STOPPED) != 0;
            decision.rules_ignored = (made.flags & TUMI_DECISION_RULES_IGNORED) != 0;
            decision.ignored_passes = made.ignored_passes;
        }
        return decision;
    }

    std::string spec_;
    std::shared_ptr<TumiAi> ai_;
    std::unique_ptr<Job> job_;
};

namespace detail {

struct Puyo {
    using Position = puyo::Position;
    using Move = puyo::Move;
    using View = PuyoPositionView;
    static constexpr uint32_t code = TUMI_GAME_PUYO;
    static constexpr uint32_t max_moves = TUMI_PUYO_PLACEMENTS;
    static auto decide() { return tumi_puyo_decide; }
    static auto snapshot() { return tumi_puyo_snapshot; }
    static auto game_position() { return tumi_puyo_game_position; }
    static auto own_position() { return own_puyo_position; }
};

struct Tetromino {
    using Position = tetromino::Position;
    using Move = tetromino::Move;
    using View = TetrominoPositionView;
    static constexpr uint32_t code = TUMI_GAME_TETROMINO;
    static constexpr uint32_t max_moves = TUMI_TETROMINO_MAX_CANDIDATES;
    static auto decide() { return tumi_tetromino_decide; }
    static auto snapshot() { return tumi_tetromino_snapshot; }
    static auto game_position() { return tumi_tetromino_game_position; }
    static auto own_position() { return own_tetromino_position; }
};

}  // namespace detail

namespace puyo {
using Ai = BasicAi<detail::Puyo>;
}

namespace tetromino {
using Ai = BasicAi<detail::Tetromino>;
}

}  // namespace tumi

#endif
