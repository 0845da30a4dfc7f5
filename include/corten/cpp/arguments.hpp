/* The types of the ops' parameters. Callers seldom name them, since each converts from what one would write:
 * {2, 3}, 0.5, "mean", {a, b}. All but Span own what they hold, so they may be kept in variables and options.
 * `c()` gives each as the C function takes it. */
#ifndef CORTEN_CPP_ARGUMENTS_HPP
#define CORTEN_CPP_ARGUMENTS_HPP

#include <corten/cpp/dtype.hpp>
#include <corten/cpp/handle.hpp>
#include <corten/ops.h>
#include <corten/tensor.h>

#include <initializer_list>
#include <iterator>
#include <string_view>
#include <vector>

namespace corten {

namespace detail {

template <class Given>
inline constexpr bool is_integer = std::is_integral_v<Given> && !std::is_same_v<Given, bool>;
template <class Given> inline constexpr bool is_number = std::is_arithmetic_v<Given> || is_complex<Given>;

/* Whether a `Given` may stand for an `Item` of a list. A fraction may not stand for a size. */
template <class Given, class Item>
inline constexpr bool suits = is_integer<Given> ||
                              (std::is_floating_point_v<Given> && std::is_floating_point_v<Item>);

/* Sizes, dimensions and the like. */
template <class Item, class View> class Numbers {
  public:
    using value_type = Item;

    Numbers() = default;
    Numbers(std::initializer_list<Item> items) : items_(items) {}
    template <class Given, Requires<suits<Given, Item>> = 0>
    Numbers(Given item) : items_{static_cast<Item>(item)} {}
    template <class Range,
              Requires<suits<std::decay_t<decltype(*std::begin(std::declval<const Range &>()))>, Item> &&
                       !std::is_convertible_v<const Range &, std::string_view>> = 0>
    Numbers(const Range &items) : items_(std::begin(items), std::end(items)) {}

    size_t size() const noexcept { return items_.size(); }
    bool empty() const noexcept { return items_.empty(); }
    const Item *begin() const noexcept { return items_.data(); }
    const Item *end() const noexcept { return begin() + size(); }
    Item operator[](size_t position) const { return items_.at(position); }
    std::vector<Item> vec() const { return items_; }

    friend bool operator==(const Numbers &left, const Numbers &right) { return left.items_ == right.items_; }
    friend bool operator!=(const Numbers &left, const Numbers &right) { return left.items_ != right.items_; }

    View c() const noexcept {
        static constexpr Item unread = 0; /* C refuses NULL items, which an empty vector has */
        if (is_none_) return View{nullptr, -1};
        return View{empty() ? &unread : begin(), static_cast<int64_t>(size())};
    }

  protected:
    explicit Numbers(Null) : is_none_(true) {}

  private:
    std::vector<Item> items_;
    bool is_none_ = false;
};

/* Only a bool. A plain bool parameter would also take a number or a string that was meant for its neighbour.
 */
class Flag {
  public:
    template <class Given, Requires<std::is_same_v<Given, bool>> = 0> Flag(Given value) : value_(value) {}

    ct_flag c() const noexcept { return value_; }

  protected:
    explicit Flag(Null) : value_(CT_NO_INT) {}

  private:
    ct_flag value_;
};

/* A device, a mode, a name or a path: any string, or a std::filesystem::path. */
class Text {
  public:
    template <class Given, Requires<std::is_convertible_v<const Given &, std::string_view> &&
                                    !std::is_null_pointer_v<Given>> = 0>
    Text(const Given &text) : text_(whole(text)) {}
    template <class Path, class = decltype(std::declval<const Path &>().parent_path())>
    Text(const Path &path) : text_(whole(path.string())) {}

    const char *c() const noexcept { return text_ ? text_->c_str() : nullptr; }

  protected:
    explicit Text(Null) {}

  private:
    static std::string whole(std::string_view text) {
        if (text.find('\0') != std::string_view::npos)
            throw Error(CT_ERR_ARGUMENT,
                        "a string must not hold a zero byte, at which the library would stop");
        return std::string(text);
    }

    std::optional<std::string> text_;
};

/* A value of one of the types in this file, or else std::nullopt, for PyTorch's None. */
template <class Value> class Optional : public Value {
  public:
    using Value::Value;
    Optional() : Value(Null(nullptr)) {}
    Optional(std::nullopt_t) : Optional() {}
    Optional(Value value) : Value(std::move(value)) {}
};

/* An object, such as a tensor, that may be absent. */
template <class Object> using Maybe = Optional<Handle<Object>>;

constexpr int64_t c_int(const std::optional<int64_t> &value) { return value ? *value : CT_NO_INT; }
constexpr double c_float(const std::optional<double> &value) {
    return value ? *value : static_cast<double>(NAN);
}

/* A list for C of the objects in a range, whose items have `handle()`. */
template <class Range> Handle<ct_list> list_of(const Range &objects) {
    std::vector<const void *> handles{nullptr}; /* one more, since C refuses the NULL of an empty vector */
    for (const auto &object : objects) handles.push_back(object.handle());
    return Call().take<Handle<ct_list>>(
        ct_list_of(handles.data() + 1, static_cast<int64_t>(handles.size()) - 1));
}

} // namespace detail

using Ints = detail::Numbers<int64_t, ct_ints>;
using Floats = detail::Numbers<double, ct_floats>;

/* A number or a tensor, wherever PyTorch takes either. A number does not widen the dtype that it meets. */
class Scalar {
  public:
    Scalar(detail::Handle<ct_tensor> tensor) : value_(std::move(tensor)) {}
    template <class Given, detail::Requires<detail::is_number<Given>> = 0>
    Scalar(Given number) : value_(made_of(number)) {}

    ct_tensor *c() const noexcept { return value_.handle(); }

  protected:
    explicit Scalar(detail::Null none) : value_(none) {}

  private:
    using Value = detail::Handle<ct_tensor>;

    template <class Given> static Value made_of(Given number) {
        if constexpr (detail::is_complex<Given>) {
            const Value real = made_of(number.real());
            const Value imag = made_of(number.imag());
            return detail::Call().take<Value>(ct_complex(real.handle(), imag.handle()));
        } else if constexpr (std::is_same_v<Given, bool>) {
            return detail::Call().take<Value>(ct_bool(number));
        } else if constexpr (std::is_floating_point_v<Given>) {
            return detail::Call().take<Value>(ct_float(static_cast<double>(number)));
        } else if constexpr (std::is_signed_v<Given>) {
            return detail::Call().take<Value>(ct_int(number));
        } else {
            return detail::Call().take<Value>(ct_uint(number));
        }
    }

    Value value_;
};

/* Tensors: {a, b}, any container of them, or one alone. */
class TensorList {
    using Item = detail::Handle<ct_tensor>;

  public:
    TensorList(std::initializer_list<Item> tensors) : list_(detail::list_of(tensors)) {}
    TensorList(const Item &tensor) : TensorList(std::initializer_list<Item>{tensor}) {}
    template <class Range, detail::Requires<std::is_convertible_v<
                               decltype(*std::begin(std::declval<const Range &>())), const Item &>> = 0>
    TensorList(const Range &tensors) : list_(detail::list_of(tensors)) {}

    ct_list *c() const noexcept { return list_.handle(); }

  protected:
    explicit TensorList(detail::Null none) : list_(none) {}

  private:
    detail::Handle<ct_list> list_;
};

/* The program's own memory, which it borrows: an array, a contiguous container, or {pointer, count}. */
class Span {
  public:
    template <class Element, class Count, detail::Requires<detail::is_integer<Count>> = 0>
    Span(Element *data, Count count) : span_(CT_SPAN(data, count)) {}
    template <class Range,
              class = std::enable_if_t<std::is_pointer_v<decltype(std::data(std::declval<Range &>()))>>>
    Span(Range &&elements) : Span(std::data(elements), std::size(elements)) {}
    /* For the 16-bit and 8-bit floats, from ct_span_of. */
    Span(ct_span span) : span_(span) {}

    ct_span c() const noexcept { return span_; }

  private:
    ct_span span_;
};

} // namespace corten

#endif
