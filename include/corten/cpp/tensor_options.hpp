/* The options that all the ops that make a tensor share: zeros({2, 3}, dtype(kInt64).device("cuda")). */
#ifndef CORTEN_CPP_TENSOR_OPTIONS_HPP
#define CORTEN_CPP_TENSOR_OPTIONS_HPP

#include <corten/cpp/arguments.hpp>

namespace corten {
namespace detail {

struct TensorFields {
    std::optional<Dtype> dtype_;
    Optional<Text> device_;
    Flag requires_grad_ = false;
};

} // namespace detail

/* A dtype or a device alone converts to it. As in LibTorch, a setter gives a changed copy. */
class TensorOptions : public detail::TensorFields {
  public:
    TensorOptions() = default;
    TensorOptions(Dtype dtype) { dtype_ = dtype; }
    template <class Given, detail::Requires<std::is_convertible_v<const Given &, detail::Text>> = 0>
    TensorOptions(const Given &device) {
        device_ = device;
    }

    [[nodiscard]] TensorOptions dtype(std::optional<Dtype> value) const {
        TensorOptions changed = *this;
        changed.dtype_ = value;
        return changed;
    }
    [[nodiscard]] TensorOptions device(const detail::Optional<detail::Text> &value) const {
        TensorOptions changed = *this;
        changed.device_ = value;
        return changed;
    }
    [[nodiscard]] TensorOptions requires_grad(detail::Flag value) const {
        TensorOptions changed = *this;
        changed.requires_grad_ = value;
        return changed;
    }
};

inline TensorOptions dtype(Dtype value) { return value; }
inline TensorOptions device(const detail::Text &value) { return value; }
inline TensorOptions requires_grad(detail::Flag value = true) { return TensorOptions().requires_grad(value); }

} // namespace corten

#endif
