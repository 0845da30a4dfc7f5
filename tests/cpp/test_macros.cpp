/* The C header's macros, from C++. refused_macros.cpp has the uses that must not compile. */
#include "check.hpp"

/* As some programs include every C header. */
extern "C" {
#include <corten/corten.h>
}

#include <complex>
#include <memory>
#include <vector>

namespace {

struct Scope {
    ct_scope *scope = ct_scope_begin();
    ~Scope() { ct_scope_end(scope); }
};

/* Hides a number from the compiler. */
int64_t unknown(int64_t value) {
    const volatile int64_t hidden = value;
    return hidden;
}

template <int64_t size> ct_ints square() { return CT_INTS(size, size); }

} // namespace

TEST(constant_lists_outlast_their_statement) {
    const ct_ints shape = CT_INTS(2, 3);
    const ct_ints other = CT_INTS(4, 5);
    const ct_floats betas = CT_FLOATS(0.5, 1);
    const ct_ints empty = CT_INTS();
    CHECK(shape.count == 2 && shape.items[0] == 2 && shape.items[1] == 3);
    CHECK(other.items[0] == 4 && other.items[1] == 5);
    CHECK(betas.count == 2 && betas.items[0] == 0.5 && betas.items[1] == 1);
    CHECK(empty.count == 0 && empty.items);
    CHECK(square<6>().items[1] == 6 && square<7>().items[1] == 7);
}

TEST(a_constant_list_is_kept_only_once) {
    const auto made = []() -> ct_floats { return CT_FLOATS(NAN, 1); };
    CHECK(made().items == made().items);
}

TEST(lists_of_variables_are_arguments) {
    const Scope scope;
    const size_t rows = static_cast<size_t>(unknown(4));
    int columns = 2;
    ct_tensor *x = ct_ones(CT_INTS(rows, ++columns));
    CHECK(columns == 3 && ct_size(x, 0) == 4 && ct_size(x, 1) == 3);
    CHECK(ct_set_at_(x, CT_INTS(rows - 1, 0), ct_float(9)) == CT_OK);
    CHECK(ct_get(x, CT_INTS(rows - 1, 0)) == 9);
    CHECK(ct_numel(ct_zeros(CT_INTS(ct_numel(ct_ones(CT_INTS(rows))), 2))) == 8);
    CHECK(ct_ndim(ct_zeros(CT_INTS())) == 0);
    CHECK(ct_size(ct_as_strided(x, ct_shape(x), CT_INTS(columns, 1)), 0) == 4);
}

TEST(named_lists_are_options) {
    const Scope scope;
    ct_sum_options options;
    ct_options_init("sum", &options, sizeof options);
    ct_tensor *x = ct_ones(CT_INTS(2, 3));
    const auto dim = CT_INTS(unknown(1));
    options.dim = dim;
    CHECK(ct_get_flat(ct_sum_with(x, &options), 0) == 3);
    options.dim = CT_INTS(0);
    CHECK(ct_get_flat(ct_sum_with(x, &options), 0) == 2);
    options.dim = CT_NO_INTS;
    CHECK(ct_item(ct_sum_with(x, &options)) == 6);
}

TEST(same_padding_is_an_option) {
    const Scope scope;
    ct_conv1d_options options;
    ct_options_init("conv1d", &options, sizeof options);
    options.padding = CT_SAME_PADDING;
    CHECK(ct_size(ct_conv1d_with(ct_ones(CT_INTS(1, 1, 5)), ct_ones(CT_INTS(1, 1, 3)), &options), 2) == 5);
}

TEST(indices_have_every_kind_of_item) {
    const Scope scope;
    ct_tensor *x = ct_view(ct_arange(ct_int(0), ct_int(24)), CT_INTS(2, 3, 4));
    const size_t last = static_cast<size_t>(unknown(1));
    const auto where = CT_INDEX(CT_AT(last), CT_ELLIPSIS, CT_SLICE(last, CT_END, 2), CT_NEWAXIS);
    CHECK(ct_get(ct_index(x, where), CT_INTS(2, 1, 0)) == 23);
    CHECK(ct_numel(ct_index(x, CT_INDEX(CT_ALL, CT_RANGE(0, last)))) == 8);
    CHECK(ct_index_set_(x, CT_INDEX(CT_BY(ct_gt(x, ct_int(0)))), ct_int(1)) == CT_OK);
    CHECK(ct_item(ct_sum(ct_index(x, CT_INDEX()))) == 23);
}

TEST(spans_know_their_elements) {
    const unsigned short fixed[] = {1, 2, 3};
    const ct_span constant = CT_ARRAY(fixed);
    CHECK(constant.data == fixed && constant.count == 3 && constant.dtype == CT_U16 && constant.is_const);
    std::vector<long long> numbers(5);
    const ct_span changing = CT_SPAN(numbers.data(), numbers.size());
    CHECK(changing.count == 5 && changing.dtype == CT_I64 && !changing.is_const);
    std::complex<float> pairs[2];
    bool flags[1] = {};
    CHECK(CT_ARRAY(pairs).dtype == CT_C64 && CT_SPAN(flags, 1).dtype == CT_BOOL);
}

TEST(lists_keep_the_order_of_their_items) {
    const Scope scope;
    auto next = [count = 0]() mutable { return ct_int(count++); };
    ct_list *list = CT_LIST(next(), CT_NONE, next());
    CHECK(ct_item(ct_list_get(list, 0)) == 0 && ct_item(ct_list_get(list, 2)) == 1);
    CHECK(ct_list_get(list, 1) == CT_NONE && ct_list_get(list, 0) != CT_NONE);
    CHECK(ct_list_count(CT_LIST()) == 0 && ct_list_count(CT_LIST(ct_nn_relu())) == 1);
}

TEST(handles_keep_their_types) {
    ct_scope *scope = ct_scope_begin();
    ct_tensor *kept = ct_keep(ct_int(1));
    const std::unique_ptr<ct_module, decltype(&ct_free)> held(ct_hold(ct_nn_relu()), ct_free);
    ct_tensor *slot = nullptr;
    ct_assign(&slot, ct_ref(static_cast<const ct_tensor *>(kept)));
    CHECK(ct_scope_end(scope) == CT_OK);
    CHECK(ct_is_same(slot, kept) && ct_is_training(held.get()));
    ct_assign(&slot, CT_NONE);
    ct_free(kept);
}
