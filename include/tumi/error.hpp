// Failures, and calling the C functions that report them.

#ifndef TUMI_ERROR_HPP
#define TUMI_ERROR_HPP

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include "../tumi.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define TUMI_DETAIL_EXCEPTIONS
#endif

namespace tumi {

/// A failure. `what()` names the cause and the place.
class Error : public std::runtime_error {
public:
    /// No failure.
    Error() : Error(TUMI_OK, "") {}
    Error(TumiStatus status, const std::string& message)
        : std::runtime_error(message), status_(status) {}

    /// `TUMI_OK` or a `TUMI_ERROR_` code.
    TumiStatus status() const noexcept { return status_; }
    /// Whether something failed.
    explicit operator bool() const noexcept { return status_ != TUMI_OK; }

private:
    TumiStatus status_;
};

namespace detail {

/// Stores an outcome in `error`, or without one throws a failure. True on success.
inline bool report(TumiStatus status, const std::string& message, Error* error) {
    if (error) {
        *error = status == TUMI_OK ? Error() : Error(status, message);
    } else if (status != TUMI_OK) {
#ifdef TUMI_DETAIL_EXCEPTIONS
        throw Error(status, message);
#else
        std::fprintf(stderr, "tumi: %s\n", message.c_str());
        std::abort();
#endif
    }
    return status == TUMI_OK;
}

/// Calls a function whose last two arguments are an error buffer.
template <class Function, class... Arguments>
bool call(Error* error, Function function, Arguments... arguments) {
    constexpr uint32_t size = 4 * TUMI_ERROR_SIZE;
    char message[size];
    message[0] = '\0';
    const TumiStatus status = function(arguments..., message, size);
    return report(status, message, error);
}

/// A size for C. One that does not fit stays too large, and is refused there.
template <class Container>
uint32_t count(const Container& items) {
    return items.size() < UINT32_MAX ? static_cast<uint32_t>(items.size()) : UINT32_MAX;
}

/// Calls a function that fills an array and stores the count, again if it needs more room.
template <class Item, class Function, class... Arguments>
std::vector<Item> fetch(Error* error, uint32_t guess, Function function, Arguments... arguments) {
    std::vector<Item> items(guess);
    uint32_t needed = 0;
    const auto fill = [&](char* message, uint32_t size) {
        return function(arguments..., items.data(), count(items), &needed, message, size);
    };
    Error first;
    call(&first, fill);
    const bool is_short = needed > guess || first.status() == TUMI_ERROR_BUFFER_TOO_SMALL;
    if (is_short) items.resize(size_t{needed} + 1);
    const bool is_done = is_short ? call(error, fill) : report(first.status(), first.what(), error);
    if (!is_done || needed < items.size()) items.resize(is_done ? needed : 0);
    return items;
}

/// Calls a function that writes text.
template <class Function, class... Arguments>
std::string fetch_text(Error* error, Function function, Arguments... arguments) {
    const std::vector<char> text = fetch<char>(error, 16384, function, arguments...);
    return {text.begin(), text.end()};
}

/// Calls a function that fills an array of growable structs, and so takes their size.
template <class Item, class Function, class Source>
std::vector<Item> fetch_structs(Error* error, uint32_t guess, Function function, Source source) {
    return fetch<Item>(error, guess, [&](Item* items, auto... rest) {
        return function(source, items, uint32_t{sizeof(Item)}, rest...);
    });
}

}  // namespace detail
}  // namespace tumi

#endif
