// What the call of a user's function needs: in C++, reading and writing values of any type.
//
// TILTLAB_EACH(word) lists a name for each parameter, so that of several functions with one name
// the right one is meant. No library is included: a string is what has c_str, and a list begin.
#pragma GCC system_header

#include "values.h"

#ifndef __cplusplus
#define TILTLAB_ANY(pointer) (pointer)
int __wrap_main(void);
#else
#define TILTLAB_ANY(pointer) (tiltlab::any_pointer{pointer})
extern "C" int __wrap_main(void);

namespace tiltlab {

struct any_pointer {
    void *pointer;
    template <class Item> operator Item *() const {
        return static_cast<Item *>(pointer);
    }
};

template <class Type> struct bare { typedef Type type; };
template <class Type> struct bare<const Type> : bare<Type> {};
template <class Type> struct bare<Type &> : bare<Type> {};

template <class... Types> struct types {};
template <int Place, class First, class... Rest> struct type_at : type_at<Place - 1, Rest...> {};
template <class First, class... Rest> struct type_at<0, First, Rest...> : bare<First> {};

template <class Result, TILTLAB_EACH(class)>
types<TILTLAB_EACH()> types_of(Result (*)(TILTLAB_EACH())) {
    return {};
}
template <class Result, class Owner, TILTLAB_EACH(class)>
types<TILTLAB_EACH()> types_of(Result (Owner::*)(TILTLAB_EACH())) {
    return {};
}
template <class Result, class Owner, TILTLAB_EACH(class)>
types<TILTLAB_EACH()> types_of(Result (Owner::*)(TILTLAB_EACH()) const) {
    return {};
}

// Of the overloads that apply, the one with the earliest of these is taken.
struct last {};
struct second : last {};
struct first : second {};

template <class Number> auto take(Number &value, last) -> decltype(void(value / 2)) {
    bool is_real = Number(1) / 2 > 0;
    value = is_real ? Number(tiltlab_read_real()) : Number(tiltlab_read_whole());
}

template <class String> auto take(String &value, first) -> decltype(void(value.c_str())) {
    unsigned long length = 0;
    const char *bytes = tiltlab_read_string(&length);
    value.assign(bytes, length);
}

template <class List> auto take(List &list, second) -> decltype(void(list.begin())) {
    list.resize(tiltlab_read_opening());
    for (auto &&place : list) {
        typename List::value_type item{};
        take(item, first());
        place = static_cast<typename List::value_type &&>(item);
    }
}

inline void put_single(bool value) {
    tiltlab_write_text(value ? "true" : "false");
}

inline void put_single(char value) {
    tiltlab_write_string(&value, 1);
}

template <class Number> void put_single(Number value) {
    auto size = static_cast<unsigned long long>(Number(1) / 2 > 0 ? 0 : value);
    if (Number(1) / 2 > 0)
        tiltlab_write_real(static_cast<double>(value));
    else
        tiltlab_write_whole(value < 0 ? 0 - size : size, value < 0);
}

template <class Number> auto put(Number value, last) -> decltype(void(value / 2)) {
    tiltlab::put_single(value);
}

template <class String> auto put(const String &value, first) -> decltype(void(value.c_str())) {
    tiltlab_write_string(value.c_str(), value.size());
}

template <class List> auto put(const List &list, second) -> decltype(void(list.begin())) {
    const char *before = "";
    tiltlab_write_text("[");
    for (const typename List::value_type &item : list) {
        tiltlab_write_text(before);
        put(item, first());
        before = ", ";
    }
    tiltlab_write_text("]");
}

template <int Place, class... Types>
typename type_at<Place, Types...>::type argument(types<Types...>) {
    typename type_at<Place, Types...>::type value{};
    take(value, first());
    return value;
}

template <class Result> void answer(const Result &result) {
    put(result, first());
}

} // namespace tiltlab
#endif
