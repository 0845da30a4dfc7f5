/* What goes between a tensor's brackets. Python's x[1, 2:8:2, ..., None, mask] is
 * x[{1, Slice(2, 8, 2), Ellipsis, None, mask}]. */
#ifndef CORTEN_CPP_INDEXING_HPP
#define CORTEN_CPP_INDEXING_HPP

#include <corten/cpp/arguments.hpp>

namespace corten {
namespace detail {

struct EllipsisMark {};

} // namespace detail

namespace indexing {

inline constexpr std::nullopt_t None = std::nullopt;
inline constexpr detail::EllipsisMark Ellipsis;

/* Slice() is `:`, Slice(2) is `2:`, and Slice(None, 2) is `:2`. */
class Slice {
  public:
    explicit Slice(std::optional<int64_t> start = None, std::optional<int64_t> stop = None,
                   std::optional<int64_t> step = None)
        : item_(CT_SLICE(start.value_or(0), stop.value_or(CT_END), step.value_or(1))) {}

    ct_index_item c() const noexcept { return item_; }

  private:
    ct_index_item item_;
};

/* One item of an index. */
class TensorIndex {
  public:
    template <class Given, detail::Requires<detail::is_integer<Given>> = 0>
    TensorIndex(Given position) : item_(CT_AT(position)) {}
    TensorIndex(const Slice &slice) : item_(slice.c()) {}
    TensorIndex(detail::EllipsisMark) : item_(CT_ELLIPSIS) {}
    TensorIndex(std::nullopt_t) : item_(CT_NEWAXIS) {}
    /* Integer positions, or a mask. */
    TensorIndex(detail::Handle<ct_tensor> tensor)
        : item_(CT_BY(nullptr)), tensor_(Scalar(std::move(tensor))) {}
    template <class Given, detail::Requires<std::is_same_v<Given, bool>> = 0>
    TensorIndex(Given mask) : item_(CT_BY(nullptr)), tensor_(mask) {}

    ct_index_item c() const noexcept { return item_.kind == CT_INDEX_BY ? CT_BY(tensor_.c()) : item_; }

  private:
    ct_index_item item_;
    detail::Optional<Scalar> tensor_;
};

} // namespace indexing

namespace detail {

/* A whole index: one item, several in braces, or a vector of them. */
class Indices {
    using Item = indexing::TensorIndex;

  public:
    Indices(std::initializer_list<Item> items) : items_(items) {}
    Indices(std::vector<Item> items) : items_(std::move(items)) {}
    template <class Given, Requires<std::is_convertible_v<const Given &, Item>> = 0>
    Indices(const Given &item) : items_{Item(item)} {}

    /* C's items, which last for the statement. */
    struct Lent {
        std::vector<ct_index_item> items; /* and one more, since C refuses the NULL of an empty vector */
        operator ct_indices() const {
            return ct_indices{items.data(), static_cast<int64_t>(items.size()) - 1};
        }
    };

    Lent c() const {
        Lent lent{std::vector<ct_index_item>(items_.size() + 1)};
        for (size_t i = 0; i < items_.size(); i++) lent.items[i] = items_[i].c();
        return lent;
    }

  private:
    std::vector<Item> items_;
};

} // namespace detail
} // namespace corten

#endif
