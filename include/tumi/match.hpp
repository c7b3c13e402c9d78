// A match between two AIs, native ones or classes of your own.

#ifndef TUMI_MATCH_HPP
#define TUMI_MATCH_HPP

#include "export.hpp"
#include "game.hpp"

namespace tumi {

/// Opens a class that derives from a decider, with no library around it.
///
/// `name` is static text, and the first that is given for a class lasts.
template <class Own, class Family = std::conditional_t<std::is_base_of<puyo::Decider, Own>::value,
                                                       detail::Puyo, detail::Tetromino>>
static BasicAi<Family> open_own(const char* name, const std::string& options = "",
                                Error* error = nullptr) {
    static const TumiAiDescriptor descriptor = describe<Own>(name);
    return BasicAi<Family>(descriptor, options, error);
}

/// The options of a match. `seed` is the first of its seeds.
struct MatchOptions : GameOptions {
    uint32_t games = 100;
    /// Whether each seed is played once, and not from both sides.
    bool one_sided = false;
    /// Unless it is "", each game's record is saved in this folder.
    std::string save;
};

/// The wins and the score with its interval, and the record of each game.
struct MatchResult : TumiMatchResult {
    std::vector<std::string> records;
};

namespace detail {

/// Plays to the end. An AI that fails forfeits, and is opened afresh.
template <class Family>
bool play_out(BasicGame<Family>& game, BasicAi<Family>& first, BasicAi<Family>& second,
              Error* error) {
    for (TumiGameState state; (state = game.state()).to_move >= 0;) {
        const auto seat = static_cast<uint32_t>(state.to_move);
        BasicAi<Family>& ai = seat == state.first_player_seat ? first : second;
        Error failure;
        const auto decision = ai.decide(game.position(state.to_move), {}, &failure);
        if (!failure) game.step(decision ? decision.best().index : -1, &failure);
        if (failure) return game.forfeit(seat, failure.what(), error) && ai.reload(error);
    }
    return true;
}

}  // namespace detail

/// Plays the games that `tumi versus` would, one after the other on this thread.
template <class Family>
MatchResult play_match(BasicAi<Family>& first, BasicAi<Family>& second, MatchOptions options = {},
                       Error* error = nullptr) {
    if (options.first_player.empty()) options.first_player = first.spec();
    if (options.second_player.empty()) options.second_player = second.spec();
    const TumiGameSetup setup = detail::game_setup(Family::code, options);
    TumiMatch* started = nullptr;
    bool is_sound = detail::call(error, tumi_match_start, &setup, options.games,
                                 detail::flag(options.one_sided, TUMI_MATCH_ONE_SIDED),
                                 detail::text_or_null(options.save), &started);
    const std::unique_ptr<TumiMatch, void (*)(TumiMatch*)> match(started, tumi_match_free);

    MatchResult result{};
    result.struct_size = sizeof(TumiMatchResult);
    for (uint32_t number = 0; is_sound && number < options.games; ++number) {
        TumiGame* next = nullptr;
        is_sound = detail::call(error, tumi_match_game, started, number, &next);
        BasicGame<Family> game(next);
        is_sound = is_sound && detail::play_out(game, first, second, error) &&
                   detail::call(error, tumi_match_add, started, next);
        if (is_sound) result.records.push_back(game.record());
    }
    is_sound = is_sound && detail::call(error, tumi_match_result, started, &result);
    return is_sound ? result : MatchResult{};
}

}  // namespace tumi

#endif
