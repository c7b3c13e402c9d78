// For AI authors: declaring options, and reading them when an instance is made.

#ifndef TUMI_SETUP_HPP
#define TUMI_SETUP_HPP

#include <locale>
#include <sstream>

#include "host.hpp"

namespace tumi {

/// What an AI's `static tumi::Options options()` returns. Its texts must be literals or static.
using Options = std::vector<TumiOption>;

/// An option that takes any text.
inline TumiOption text_option(const char* name, const char* help, const char* preset = "") {
    auto option = detail::blank<TumiOption>();
    option.name = name;
    option.help = help;
    option.text_default = preset;
    return option;
}

/// An option that takes a whole number from `least` to `most`, and is `preset` if not given.
inline TumiOption integer_option(const char* name, const char* help, int64_t least, int64_t most,
                                 int64_t preset) {
    auto option = text_option(name, help);
    option.kind = TUMI_OPTION_INTEGER;
    option.integer_min = least;
    option.integer_max = most;
    option.integer_default = preset;
    return option;
}

/// An option that takes a decimal number from `least` to `most`, and is `preset` if not given.
inline TumiOption number_option(const char* name, const char* help, double least, double most,
                                double preset) {
    auto option = text_option(name, help);
    option.kind = TUMI_OPTION_NUMBER;
    option.number_min = least;
    option.number_max = most;
    option.number_default = preset;
    return option;
}

/// An option that takes a word of a static array. The first is the default.
template <size_t count>
TumiOption choice_option(const char* name, const char* help, const char* const (&words)[count]) {
    auto option = text_option(name, help, words[0]);
    option.kind = TUMI_OPTION_CHOICE;
    option.choices = words;
    option.choice_count = count;
    return option;
}

/// Marks a number as a weight of the evaluation, which `tumi tune` varies.
inline TumiOption weight(TumiOption option) {
    option.flags |= TUMI_OPTION_IS_WEIGHT;
    return option;
}

/// What an AI's constructor may take. It is good only until the constructor returns.
///
/// Reading an option gives its default if the spec leaves it out. If a value or a service cannot
/// be had, the instance is refused with the reason once the constructor has returned.
class Setup {
public:
    Setup(const TumiCreateInfo& info, const Options& options) : info_(info), options_(options) {}

    int64_t integer(const char* name) const {
        const TumiOption it = find(name);
        return read_number(name, it.integer_min, it.integer_max, it.integer_default);
    }

    double number(const char* name) const {
        const TumiOption it = find(name);
        return read_number(name, it.number_min, it.number_max, it.number_default);
    }

    /// The value of a text or a choice.
    std::string text(const char* name) const {
        const TumiOption it = find(name);
        std::string value = it.text_default ? it.text_default : "";
        read_text(name, value);
        return value;
    }

    /// The rules of the games. The instance may keep this.
    Host host() const {
        if (info_.host) return Host(info_.host);
        refuse("this AI needs the host services, and TumiCreateInfo.host is NULL");
        auto absent = detail::blank<TumiHostServices>();
        const auto fail = [](auto...) -> TumiStatus { return TUMI_ERROR_NOT_AVAILABLE; };
        absent.puyo_simulate = fail;
        absent.puyo_list_moves = fail;
        absent.tetromino_simulate = fail;
        absent.tetromino_list_moves = fail;
        return Host(&absent);
    }

    /// Refuses the instance. Throwing from the constructor does the same.
    void refuse(const std::string& reason) const {
        if (!refusal_) refusal_ = Error(TUMI_ERROR_CANNOT_OPEN, reason);
    }

    /// The first reason that was given to `refuse`.
    const Error& refusal() const { return refusal_; }

private:
    TumiOption find(const std::string& name) const {
        for (const TumiOption& option : options_) {
            if (name == option.name) return option;
        }
        refuse("the AI reads the option " + name + ", which its options() does not declare");
        return {};
    }

    bool read_text(const char* name, std::string& value) const {
        if (!info_.options || !*info_.options) return false;
        if (!info_.host) {
            refuse("this AI reads options through the host services, and there are none");
            return false;
        }
        Error error;
        auto given = detail::fetch_text(&error, info_.host->option_value, info_.options, name);
        if (!error) value.swap(given);
        if (error && error.status() != TUMI_ERROR_NOT_AVAILABLE) refuse(error.what());
        return !error;
    }

    template <class Number>
    Number read_number(const char* name, Number least, Number most, Number preset) const {
        std::string given;
        if (!read_text(name, given)) return preset;
        // The host's locale may write decimals with a comma.
        std::istringstream stream(given);
        stream.imbue(std::locale::classic());
        Number value{};
        if (stream >> value && stream.eof() && least <= value && value <= most) return value;
        refuse(name + ("=" + given) + " is not a number in the option's range");
        return preset;
    }

    TumiCreateInfo info_;
    const Options& options_;
    mutable Error refusal_;
};

}  // namespace tumi

#endif
