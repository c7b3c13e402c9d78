// The text of a rules spec, gathered a key at a time.

#ifndef TUMI_SPEC_TEXT_HPP
#define TUMI_SPEC_TEXT_HPP

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace tumi {

/// The `none` of a rules spec, for a setter that takes it in place of a number.
constexpr int64_t no_value = INT64_MAX;

namespace detail {

/// What the specs of both games share. `Self` is the class that derives from it.
template <class Self>
class SpecText {
public:
    /// Starts from a preset or a rules file.
    explicit SpecText(std::string base) : base_(std::move(base)) {}

    /// Sets any key, to a value as a spec writes it. Setting a key again replaces its value.
    Self& set(const std::string& key, const std::string& value) {
        settings_[key] = value;
        return static_cast<Self&>(*this);
    }

    /// The spec so far, unchecked.
    std::string text() const {
        std::string spec = base_;
        for (const auto& setting : settings_) spec += "," + setting.first + "=" + setting.second;
        return spec;
    }

protected:
    Self& number(const char* key, int64_t value) {
        return set(key, value == no_value ? "none" : std::to_string(value));
    }

    Self& yes_no(const char* key, bool value) { return set(key, value ? "yes" : "no"); }

    /// `offset` is added to each number.
    Self& list(const char* key, const std::vector<int>& values, int64_t offset = 0) {
        std::string joined;
        for (const int value : values) {
            joined += (joined.empty() ? "" : "+") + std::to_string(value + offset);
        }
        return set(key, joined);
    }

    /// `words` has one for each constant of the enum, in order.
    template <class Enum>
    Self& word(const char* key, Enum value, std::initializer_list<const char*> words) {
        const auto index = static_cast<size_t>(value);
        return set(key, index < words.size() ? words.begin()[index] : "?");
    }

private:
    std::string base_;
    std::map<std::string, std::string> settings_;
};

}  // namespace detail
}  // namespace tumi

#endif
