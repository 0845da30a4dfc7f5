/* Lambdas as the library's callbacks: hooks, gradient rules, closures and the like. */
#ifndef CORTEN_CPP_FUNCTION_HPP
#define CORTEN_CPP_FUNCTION_HPP

#include <corten/cpp/context.hpp>
#include <corten/cpp/tensor.hpp>

namespace corten {
namespace detail {

inline constexpr size_t most_named_tensors = 8;

template <size_t> using AnyTensor = Tensor &;

template <class Callable, size_t... positions>
constexpr bool takes_tensors(std::index_sequence<positions...>) {
    return std::is_invocable_v<Callable &, AnyTensor<positions>...>;
}

/* How many Tensor parameters it has, or -1 if it has others. */
template <class Callable, size_t count = 0> constexpr int tensor_count() {
    if constexpr (count > most_named_tensors)
        return -1;
    else if constexpr (takes_tensors<Callable>(std::make_index_sequence<count>()))
        return count;
    else
        return tensor_count<Callable, count + 1>();
}

/* The vector is tried last, since trying a generic lambda on the wrong type does not compile. */
template <class Callable> constexpr bool is_callback() {
    if constexpr (tensor_count<Callable>() >= 0)
        return true;
    else
        return std::is_invocable_v<Callable &, std::vector<Tensor> &>;
}

template <class Callable, size_t... positions>
auto call_spread(Callable &callable, std::vector<Tensor> &tensors, std::index_sequence<positions...>) {
    if (tensors.size() != sizeof...(positions))
        throw Error(CT_ERR_ARGUMENT, "the callback takes " + std::to_string(sizeof...(positions)) +
                                         " tensors, but was given " + std::to_string(tensors.size()));
    return callable(tensors[positions]...);
}

template <class Callable> auto call_with(Callable &callable, std::vector<Tensor> &tensors) {
    constexpr int count = tensor_count<Callable>();
    if constexpr (count < 0)
        return callable(tensors);
    else
        return call_spread(callable, tensors, std::make_index_sequence<count>());
}

/* The ct_callback. What it returns is in no scope, so it makes another handle, which the callback's scope
 * owns. */
template <class Callable> ct_list *run_callable(void *context, const ct_list *arguments) noexcept {
    Callable &callable = *static_cast<Callable *>(context);
    ct_list *results = nullptr;
    Call::fenced([&] {
        std::vector<Tensor> tensors = Call().take<std::vector<Tensor>>(ct_ref(arguments));
        if constexpr (std::is_void_v<decltype(call_with(callable, tensors))>) {
            call_with(callable, tensors);
            results = CT_NONE;
        } else {
            const TensorList given = call_with(callable, tensors);
            results = ct_ref(given.c());
        }
    });
    return results;
}

} // namespace detail

/* Owns a copy of a callable, until the library has no more use for it; that may be on any thread.
 *
 * The callable takes up to eight Tensors, or one std::vector<Tensor>. It returns nothing, a Tensor, or a
 * container of them. What it throws is thrown again by the call that ran it. */
class Function : public detail::Owner<Function, ct_function> {
  public:
    using Owner::Owner;

    template <class Callable, detail::Requires<detail::is_callback<Callable>()> = 0>
    Function(Callable callable) : Owner(nullptr) {
        detail::Context<Callable> context(std::in_place, std::move(callable));
        *this = detail::Call().take<Function>(
            ct_function_of(detail::run_callable<Callable>, context.get(), context.destroy));
        context.hand_over();
    }
};

} // namespace corten

#endif
