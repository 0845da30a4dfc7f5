/* Tensors from the program's own numbers. `from`, which copies and keeps their type, is among the ops. */
#ifndef CORTEN_CPP_DATA_HPP
#define CORTEN_CPP_DATA_HPP

#include <corten/cpp/context.hpp>
#include <corten/cpp/generated/functions.hpp>

namespace corten {
namespace detail {

/* The type of the numbers in a nest of ranges, and how deep they lie. */
template <class Nest, bool = is_number<Nest>> struct Nesting {
    using Number = Nest;
    static constexpr size_t depth = 0;
};
template <class Nest> struct Nesting<Nest, false> {
    using Inner = Nesting<
        std::remove_cv_t<std::remove_reference_t<decltype(*std::begin(std::declval<const Nest &>()))>>>;
    using Number = typename Inner::Number;
    static constexpr size_t depth = Inner::depth + 1;
};

/* Adds the numbers of `nest` to `flat`. A size in `shape` is -1 until a range at its depth has been seen. */
template <class Nest, class Stored> void gather(const Nest &nest, int64_t *shape, std::vector<Stored> &flat) {
    if constexpr (Nesting<Nest>::depth == 0) {
        flat.push_back(nest);
    } else {
        const int64_t count = std::distance(std::begin(nest), std::end(nest));
        if (*shape >= 0 && *shape != count)
            throw Error(CT_ERR_SHAPE, "tensor: one row has " + std::to_string(*shape) +
                                          " items, but another has " + std::to_string(count));
        *shape = count;
        for (const auto &item : nest) gather(item, shape + 1, flat);
    }
}

/* The dtype that Python's torch.tensor gives to such numbers. */
template <class Number> Dtype natural_dtype() {
    const Dtype real = static_cast<Dtype>(ct_get_default_dtype());
    if (std::is_same_v<Number, bool>) return kBool;
    if (std::is_integral_v<Number>) return kInt64;
    if (is_complex<Number>) return real == kFloat64 ? kComplexDouble : kComplexFloat;
    return real;
}

template <class Nest> Tensor tensor_of(const Nest &nest, const TensorOptions &options) {
    using Number = typename Nesting<Nest>::Number;
    /* std::vector<bool> holds bits. */
    std::vector<std::conditional_t<std::is_same_v<Number, bool>, uint8_t, Number>> flat;
    std::vector<int64_t> shape(Nesting<Nest>::depth, -1);
    gather(nest, shape.data(), flat);
    for (int64_t &size : shape) size = size < 0 ? 0 : size;
    return from(flat, shape, options.dtype(options.dtype_.value_or(natural_dtype<Number>())));
}

} // namespace detail

/* Copies a number, or braces, arrays or containers of them, which may be nested: tensor({{1, 2}, {3, 4}}). As
 * in PyTorch, integers become int64 and other numbers take the default dtype, unless a dtype is given. */
template <class Nest> Tensor tensor(const Nest &numbers, const TensorOptions &options = {}) {
    return detail::tensor_of(numbers, options);
}
template <class Number>
Tensor tensor(std::initializer_list<Number> numbers, const TensorOptions &options = {}) {
    return detail::tensor_of(numbers, options);
}
template <class Number>
Tensor tensor(std::initializer_list<std::initializer_list<Number>> numbers,
              const TensorOptions &options = {}) {
    return detail::tensor_of(numbers, options);
}
template <class Number>
Tensor tensor(std::initializer_list<std::initializer_list<std::initializer_list<Number>>> numbers,
              const TensorOptions &options = {}) {
    return detail::tensor_of(numbers, options);
}

/* A CPU tensor over the program's memory, without a copy; read-only if that is const. The memory must last
 * until `release` is called, which is once nothing uses it, on any thread. `release` must not throw. If
 * wrapping fails, it is not called. */
template <class Release>
Tensor wrap(const Span &data, const Ints &shape, const detail::Optional<Ints> &strides, Release release) {
    const auto end = [](void *context) noexcept {
        (*static_cast<Release *>(context))();
        detail::Context<Release>::destroy(context);
    };
    detail::Context<Release> context(std::in_place, std::move(release));
    const ct_wrap_options options = {sizeof options, strides.c(), end, context.get()};
    Tensor made = detail::Call().take<Tensor>(ct_wrap_with(data.c(), shape.c(), &options));
    context.hand_over();
    return made;
}

inline Tensor wrap(const Span &data, const Ints &shape, const detail::Optional<Ints> &strides = {}) {
    return wrap(data, shape, strides, [] {});
}

/* A temporary container would be gone before the tensor is. */
template <class Range, class... Others, class = decltype(std::data(std::declval<Range &>())),
          detail::Requires<!std::is_reference_v<Range>> = 0>
void wrap(Range &&, const Ints &, const detail::Optional<Ints> & = {}, Others...) = delete;

} // namespace corten

#endif
