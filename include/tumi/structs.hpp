// The growable structs of tumi.h: the other side's may be shorter or longer than ours.

#ifndef TUMI_STRUCTS_HPP
#define TUMI_STRUCTS_HPP

#include <algorithm>
#include <cstring>
#include <memory>

#include "error.hpp"

namespace tumi {
namespace detail {

/// When an AI should stop, as C passes it.
struct StopCallback {
    TumiShouldStop function = nullptr;
    void* data = nullptr;
};

template <class Struct>
Struct sized(Struct value) {
    value.struct_size = sizeof value;
    return value;
}

template <class Struct>
Struct blank() {
    return sized(Struct{});
}

/// An array of `size` items that is off the heap unless it is long, for views made in every frame.
template <class Item>
class Scratch {
public:
    explicit Scratch(size_t size) : many_(size > few ? size : 0) {}
    Item* data() { return many_.empty() ? few_ : many_.data(); }

private:
    static constexpr size_t few = 16;
    Item few_[few];
    std::vector<Item> many_;
};

inline uint32_t flag(bool condition, uint32_t bit) { return condition ? bit : 0; }

/// The part that both sides know, and zeros for the rest.
template <class Struct>
Struct read_part(const void* from, size_t size) {
    Struct copy{};
    std::memcpy(&copy, from, size < sizeof copy ? size : sizeof copy);
    return sized(copy);
}

template <class Struct>
Struct read(const Struct* from) {
    return from ? read_part<Struct>(from, from->struct_size) : blank<Struct>();
}

template <class Struct>
Struct read_element(const Struct* first, size_t size, size_t index) {
    return read_part<Struct>(reinterpret_cast<const char*>(first) + index * size, size);
}

/// Writes the part that fits in `size` bytes, which becomes the `struct_size`.
template <class Struct>
void write_part(void* to, uint32_t size, Struct value) {
    value.struct_size = size;
    std::memcpy(to, &value, size < sizeof value ? size : sizeof value);
}

/// Writes as many whole UTF-8 characters as fit, and a NUL.
inline void write_text(char* to, size_t size, const char* text) noexcept {
    if (!to || size == 0) return;
    size_t length = (std::min)(std::strlen(text), size - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
    std::memcpy(to, text, length);
    to[length] = '\0';
}

/// Lends `fill` a C position, storage and its size, and copies the result out of them with `own`.
template <class Position, class CPosition, class Fill>
Position fetch_position(Position (*own)(const CPosition&), Fill fill) {
    constexpr uint32_t size = TUMI_POSITION_STORAGE_SIZE;
    // Not a vector, whose zeros would cost more than a simulated move.
    const std::unique_ptr<uint64_t[]> storage(new uint64_t[size / sizeof(uint64_t)]);
    auto position = blank<CPosition>();
    return fill(&position, storage.get(), size) ? own(position) : Position();
}

/// Reads a position file with `parse`.
template <class Position, class CPosition, class Parse>
Position parse_position(const std::string& file, Parse parse, Position (*own)(const CPosition&),
                        Error* error) {
    return fetch_position(own, [&](CPosition* position, void* storage, uint32_t size) {
        return call(error, parse, file.data(), count(file), position, storage, size);
    });
}

}  // namespace detail
}  // namespace tumi

#endif
