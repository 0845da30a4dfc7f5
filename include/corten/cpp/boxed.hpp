/* PyTorch's other spellings, such as x.cpu() and max(a, b), have no C function of their own. They are reached
 * by name, through <corten/call.h>, and `by_name` makes that look like any other C function to a Call. */
#ifndef CORTEN_CPP_BOXED_HPP
#define CORTEN_CPP_BOXED_HPP

#include <corten/call.h>
#include <corten/cpp/arguments.hpp>

#include <cstring>

namespace corten::detail {

/* A named argument, from what a C function would be given. */
class Boxed {
  public:
    Boxed(const char *name, bool flag) : Boxed(name, CT_VALUE_BOOL, true) { value_.as.integer = flag; }
    Boxed(const char *name, int64_t integer) : Boxed(name, CT_VALUE_INT, integer != CT_NO_INT) {
        value_.as.integer = integer;
    }
    Boxed(const char *name, uint64_t natural) : Boxed(name, CT_VALUE_UINT, true) {
        value_.as.natural = natural;
    }
    Boxed(const char *name, double real) : Boxed(name, CT_VALUE_FLOAT, !__builtin_isnan(real)) {
        value_.as.real = real;
    }
    Boxed(const char *name, ct_dtype dtype) : Boxed(name, CT_VALUE_DTYPE, dtype != CT_NO_DTYPE) {
        value_.as.integer = dtype;
    }
    Boxed(const char *name, const char *text) : Boxed(name, CT_VALUE_STRING, text != nullptr) {
        value_.as.string = text;
    }
    Boxed(const char *name, ct_tensor *tensor) : Boxed(name, CT_VALUE_TENSOR, !ct_is_none(tensor)) {
        value_.as.handle = tensor;
    }
    Boxed(const char *name, ct_list *list) : Boxed(name, CT_VALUE_LIST, !ct_is_none(list)) {
        value_.as.handle = list;
    }
    Boxed(const char *name, ct_generator *generator)
        : Boxed(name, CT_VALUE_GENERATOR, !ct_is_none(generator)) {
        value_.as.handle = generator;
    }
    Boxed(const char *name, ct_ints list) : Boxed(name, CT_VALUE_SEQUENCE, list.count >= 0) {
        for (int64_t i = 0; i < list.count; i++) items_.push_back(Boxed(nullptr, list.items[i]).value_);
    }

    /* Valid while this is. */
    ct_value c() const noexcept {
        ct_value whole = value_;
        if (whole.kind == CT_VALUE_SEQUENCE)
            whole.as.sequence = {items_.data(), static_cast<int64_t>(items_.size())};
        return whole;
    }

  private:
    Boxed(const char *name, ct_value_kind kind, bool is_given)
        : value_{is_given ? kind : CT_VALUE_NONE, name, {}} {}

    ct_value value_;
    std::vector<ct_value> items_;
};

/* The results as `Made`, the type that a C function would return. */
template <class Made> Made unboxed(const ct_outcome &outcome) {
    const ct_value &first = outcome.values[0];
    if constexpr (std::is_same_v<Made, ct_status>) {
        if (outcome.count) ct_free(first.as.handle); /* an in-place op's first argument, once more */
        return CT_OK;
    } else if constexpr (std::is_same_v<Made, const char *>) {
        return outcome.count ? first.as.string : nullptr;
    } else if constexpr (std::is_pointer_v<Made>) {
        return outcome.count ? static_cast<Made>(first.as.handle) : static_cast<Made>(CT_NONE);
    } else if constexpr (std::is_floating_point_v<Made>) {
        return first.as.real;
    } else if constexpr (std::is_integral_v<Made>) {
        return static_cast<Made>(first.kind == CT_VALUE_UINT ? first.as.natural
                                                             : static_cast<uint64_t>(first.as.integer));
    } else { /* a struct of handles */
        void *handles[sizeof(Made) / sizeof(void *)] = {};
        for (int64_t i = 0; i < outcome.count; i++) handles[i] = outcome.values[i].as.handle;
        Made made;
        std::memcpy(&made, handles, sizeof made);
        return made;
    }
}

template <class Made> Made by_name(const char *name, std::initializer_list<Boxed> arguments) {
    std::vector<ct_value> values;
    values.reserve(arguments.size());
    for (const Boxed &argument : arguments) values.push_back(argument.c());
    ct_outcome outcome;
    const ct_status status =
        ct_call(ct_op_find(name), values.data(), static_cast<int64_t>(values.size()), nullptr, &outcome);
    if (status == CT_OK) return unboxed<Made>(outcome);
    ct_fail(status, outcome.long_error ? outcome.long_error : outcome.error);
    return Made{};
}

} // namespace corten::detail

#endif
