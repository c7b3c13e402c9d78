/* The assertions that tumi.Assumptions prints. Only C++ can look into a signature or a string. */
#include <assert.h>
#include <tumi.h>

#define SIZE(Type, size) static_assert(sizeof(Type) == size, #Type);
#define MEMBER(Type, name, offset, size) \
    static_assert(offsetof(Type, name) == offset && sizeof(((Type *)0)->name) == size, #name);
#define VALUE(name, value) static_assert(TUMI_##name == value, #name);

#ifdef __cplusplus
#include <string_view>
#include <type_traits>

template <class T>
constexpr char letter() {
    if constexpr (std::is_void_v<T>) return 'v';
    else if constexpr (std::is_pointer_v<T>) return 'p';
    else return std::is_integral_v<T> ? "?b??i???l"[sizeof(T)] : '?';
}

template <class Result, class... Parameters>
constexpr bool has_signature(Result (*)(Parameters...), std::string_view expected) {
    const char letters[] = {letter<Result>(), ':', letter<Parameters>()..., '\0'};
    return expected == letters;
}

#define TEXT(name, text) static_assert(std::string_view(TUMI_##name) == text, #name);
#define SIGNATURE(function, letters) \
    static_assert(has_signature(decltype(function){}, letters), #function);
#else
#define TEXT(name, text)
#define SIGNATURE(function, letters)
#endif
