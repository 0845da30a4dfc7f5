/* The Tensor class. Its ops are generated; here are the questions that one asks of it, and its brackets. */
#ifndef CORTEN_CPP_TENSOR_HPP
#define CORTEN_CPP_TENSOR_HPP

#include <corten/cpp/generated/methods.hpp>

namespace corten {
namespace detail {

class Indexed;

template <> struct Result<Ints> {
    static Ints from(ct_ints made) {
        return made.items ? std::vector<int64_t>(made.items, made.items + made.count) : Ints();
    }
};

} // namespace detail

/* A handle to a tensor, or to none. Copies refer to the same tensor, so `const` protects the handle and not
 * the values. */
class Tensor : public detail::TensorMethods {
  public:
    using TensorMethods::TensorMethods;

    Tensor() noexcept : TensorMethods(nullptr) {}
    Tensor(const Tensor &) = default;
    Tensor(Tensor &&) noexcept = default;
    ~Tensor() = default;
    /* Only a variable can be assigned to, since x.select(0, 1) = y would change nothing. */
    Tensor &operator=(const Tensor &) & = default;
    Tensor &operator=(Tensor &&) &noexcept = default;

    /* ---- Layout and place ---- */

    Ints sizes() const { return detail::Call().take<Ints>(ct_shape(handle())); }
    Ints strides() const { return detail::Call().take<Ints>(ct_strides(handle())); }
    int64_t size(int64_t dim) const { return detail::Call().take<int64_t>(ct_size(handle(), dim)); }
    Dtype dtype() const { return static_cast<Dtype>(detail::Call().take<ct_dtype>(ct_dtype_of(handle()))); }
    /* Such as "cpu" or "cuda:0". */
    std::string device() const { return detail::Call().take<std::string>(ct_device_of(handle())); }
    /* Its dtype and device, for making another like it. */
    TensorOptions options() const { return TensorOptions(dtype()).device(device()); }

    /* A guard for your own functions: throws, in the name of `caller`, unless the tensor is on `device`. */
    void require_device(const detail::Text &device, const detail::Text &caller) const {
        detail::Call().check(ct_require_device(handle(), device.c(), caller.c()));
    }

    /* ---- Values. These convert them, and throw if one does not fit. ---- */

    void read(const Span &destination) const { detail::Call().check(ct_read(handle(), destination.c())); }

    template <class Element> Element item() const {
        Element only{};
        read({&only, 1});
        return only;
    }

    /* In row-major order. */
    template <class Element> std::vector<Element> to_vector() const {
        static_assert(!std::is_same_v<Element, bool>, "std::vector<bool> holds bits; ask for uint8_t");
        std::vector<Element> elements(static_cast<size_t>(numel()));
        read(elements);
        return elements;
    }

    double get(const Ints &position) const {
        return detail::Call().take<double>(ct_get(handle(), position.c()));
    }
    double get_flat(int64_t position) const {
        return detail::Call().take<double>(ct_get_flat(handle(), position));
    }

    /* The first element of a CPU tensor of that type; see ct_data. */
    template <class Element = void> Element *data_ptr() const {
        if constexpr (!std::is_void_v<Element>) {
            constexpr ct_dtype wanted = detail::dtype_of<Element>;
            static_assert(wanted != CT_NO_DTYPE, "no dtype has elements of this type");
            const ct_dtype found = detail::c_dtype(dtype());
            if (found != wanted)
                throw Error(CT_ERR_DTYPE, std::string("data_ptr: the tensor holds ") + ct_dtype_name(found) +
                                              ", not " + ct_dtype_name(wanted));
        }
        return static_cast<Element *>(detail::Call().take<void *>(ct_data(handle())));
    }

    /* ---- Autograd ---- */

    bool requires_grad() const { return detail::Call().take<bool>(ct_requires_grad(handle())); }
    /* Not defined() if there is none. */
    Tensor grad() const { return detail::Call().take<Tensor>(ct_grad(handle())); }
    /* std::nullopt drops the gradient. */
    void set_grad_(const detail::Maybe<ct_tensor> &grad) const {
        detail::Call().check(ct_set_grad_(handle(), grad.handle()));
    }

    /* ---- Indexing ---- */

    /* Reads x[indices], which may also be assigned to. */
    detail::Indexed operator[](detail::Indices indices) const;

    /* LibTorch's spellings of index_set_. */
    using TensorMethods::index_put_;
    Tensor index_put_(std::initializer_list<indexing::TensorIndex> indices, const Tensor &value) const {
        return index_set_(indices, value);
    }
    Tensor index_put_(std::initializer_list<indexing::TensorIndex> indices, const Scalar &value) const {
        return index_set_(indices, value);
    }
};

namespace detail {

/* What x[indices] gives. Indexing by a tensor makes a copy, so a write must go back to x. In a variable it is
 * like any Tensor, and assignment makes it refer to another. */
class Indexed : public Tensor {
  public:
    Indexed(const Tensor &whole, Indices indices)
        : Tensor(whole.index(indices)), whole_(whole), indices_(std::move(indices)) {}
    Indexed(const Indexed &) = default;
    Indexed(Indexed &&) noexcept = default;
    ~Indexed() = default;

    template <class Given, Requires<std::is_convertible_v<const Given &, Scalar>> = 0>
    Indexed &operator=(const Given &value) && {
        whole_.index_set_(indices_, value);
        return *this;
    }
    Indexed &operator=(const Indexed &other) & {
        if (this != &other) *this = static_cast<const Tensor &>(other);
        return *this;
    }
    Indexed &operator=(Tensor other) & {
        Tensor::operator=(std::move(other));
        whole_ = Tensor(); /* so that nothing can be written to where it came from */
        return *this;
    }

  private:
    Tensor whole_;
    Indices indices_;
};

template <> struct Result<std::vector<Tensor>> {
    static std::vector<Tensor> from(ct_list *made) {
        const Handle<ct_list> list(Taken<ct_list>{made});
        if (!list.defined()) return {};
        std::vector<Tensor> tensors(static_cast<size_t>(ct_list_count(made)));
        int64_t position = 0;
        for (Tensor &tensor : tensors) tensor = Result<Tensor>::from(ct_list_get(made, position++));
        return tensors;
    }
};

} // namespace detail

inline detail::Indexed Tensor::operator[](detail::Indices indices) const {
    return {*this, std::move(indices)};
}

} // namespace corten

#endif
