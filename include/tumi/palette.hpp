// Reading a host's Puyo field in the host's own colour codes.

#ifndef TUMI_PALETTE_HPP
#define TUMI_PALETTE_HPP

#include <initializer_list>
#include <utility>

#include "puyo_position.hpp"

namespace tumi {
namespace puyo {

/// A host's code for a cell: any integer, character or enum.
struct Code {
    template <class Value>
    Code(Value code) : value(static_cast<int64_t>(code)) {}
    int64_t value;
};

/// Translates a host's cell codes. A code that it does not know is an error.
class Palette {
public:
    /// `colors` are up to five, which become red, green, blue, yellow and purple in that order.
    Palette(Code empty, std::initializer_list<Code> colors, Code nuisance) {
        add(empty, TUMI_CELL_EMPTY).add(nuisance, TUMI_CELL_NUISANCE);
        uint8_t cell = TUMI_CELL_RED;
        for (const Code color : colors) {
            if (cell <= TUMI_CELL_PURPLE) add(color, cell++);
        }
    }

    /// Reads one more code as a `TUMI_CELL_`: a second kind of nuisance, say.
    Palette& add(Code code, uint8_t cell) {
        cells_.emplace_back(code.value, cell);
        return *this;
    }

    /// The `Rules::color_mask` of a game that deals its first `count` colours, or all of them.
    uint32_t color_mask(int count = TUMI_CELL_PURPLE) const {
        const int last = (std::min)(count, TUMI_CELL_PURPLE);
        uint32_t mask = 0;
        for (const auto& entry : cells_) {
            if (entry.second >= TUMI_CELL_RED && entry.second <= last) mask |= 1u << entry.second;
        }
        return mask;
    }

    /// The field whose cells are `code_at(x, y)`, for x from 0 to 5 and y from 0 (bottom) to 12.
    template <class CodeAt>
    Field field(CodeAt&& code_at, Error* error = nullptr) const {
        Field result{};
        for (int y = 0; y < TUMI_PUYO_ROWS; ++y) {
            for (int x = 0; x < TUMI_PUYO_COLUMNS; ++x) {
                const Code code = code_at(x, y);
                if (find(code, result.cells[y][x])) continue;
                refuse(code, "x " + std::to_string(x) + ", y " + std::to_string(y), error);
                return {};
            }
        }
        detail::report(TUMI_OK, "", error);
        return result;
    }

    /// The pair with these two codes.
    Pair pair(Code axis, Code child, Error* error = nullptr) const {
        Pair result{};
        if (!find(axis, result.axis)) {
            refuse(axis, "the axis of a pair", error);
        } else if (!find(child, result.child)) {
            refuse(child, "the child of a pair", error);
        } else {
            detail::report(TUMI_OK, "", error);
            return result;
        }
        return {};
    }

private:
    bool find(Code code, uint8_t& cell) const {
        const auto is_code = [&](const auto& entry) { return entry.first == code.value; };
        const auto found = std::find_if(cells_.rbegin(), cells_.rend(), is_code);
        if (found != cells_.rend()) cell = found->second;
        return found != cells_.rend();
    }

    static void refuse(Code code, const std::string& place, Error* error) {
        const std::string cause = ": the palette has no code " + std::to_string(code.value);
        detail::report(TUMI_ERROR_INVALID_ARGUMENT, place + cause, error);
    }

    std::vector<std::pair<int64_t, uint8_t>> cells_;
};

}  // namespace puyo
}  // namespace tumi

#endif
