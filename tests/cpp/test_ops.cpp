/* Each way in which an op is spelled, and each kind of argument and result. The values are the C tests'
 * affair. */
#include "values.hpp"

#include <array>
#include <complex>
#include <sstream>

using namespace corten;
using namespace corten::indexing;
namespace F = nn::functional;

static Tensor grid() { return arange(6.0).view({2, 3}); }

template <class Value> static std::string printed(const Value &value) {
    std::ostringstream stream;
    stream << value;
    return stream.str();
}

TEST(shapes_come_from_braces_numbers_and_containers) {
    CHECK(has_shape(zeros({2, 3}), {2, 3}) && has_shape(zeros(4), {4}) && zeros({}).dim() == 0);
    CHECK(has_shape(zeros({0}), {0}) && has_shape(ones({1}).view({}), {}) &&
          has_shape(grid().view({6}), {6}));
    CHECK(has_shape(ones(std::vector<size_t>{1, 2}), {1, 2}) && has_shape(ones(std::array{3, 4}), {3, 4}));
    const Tensor x = grid();
    const Ints before = x.sizes();
    x.reshape_({6});
    CHECK(before[1] == 3 && has_shape(empty(before), {2, 3}) && x.strides() == Ints{1} && x.size(-1) == 6);
}

TEST(factories_take_tensor_options) {
    CHECK(zeros({1}, kInt8).dtype() == kInt8 && zeros({1}, "meta").device() == "meta");
    const TensorOptions base = dtype(kFloat64);
    const Tensor x = randn({2}, base.device("meta").requires_grad(true));
    CHECK(x.dtype() == kFloat64 && x.device() == "meta" && x.requires_grad());
    CHECK(ones({1}, base).is_cpu() && ones({1}, x.options()).device() == "meta");
    CHECK(eye(2, kUInt8).dtype() == kUInt8 && has_shape(eye(2, 3), {2, 3}) &&
          ones({1}, requires_grad()).requires_grad());
    CHECK(holds(arange(1, 7, 3), {1, 4}) && arange(3, kInt32).dtype() == kInt32 &&
          arange(1, 3, kInt16).dtype() == kInt16);
    CHECK(holds(randint(1, {2}), {0, 0}) && holds(randint(4, 5, {1}), {4}) &&
          holds(randint_like(ones({1}), 3, 4), {3}));
}

TEST(options_go_by_position_or_by_name) {
    const Tensor x = grid();
    CHECK(holds(x.sum(), {15}) && holds(x.sum(0), {3, 5, 7}) && has_shape(sum(x, {0, 1}, true), {1, 1}));
    CHECK(has_shape(x.sum(std::nullopt, true), {1, 1}) && holds(x.add(x, 2).amax(), {15}));
    CHECK(holds(x.clamp(std::nullopt, 1).sum(), {5}) && holds(div(x, 4, "floor").sum(), {2}));
    SumOptions kept;
    kept.dim(std::vector{1}).dtype(kFloat64); /* it outlasts the vector */
    CHECK(holds(x.sum(kept), {3, 12}) && sum(x, kept).dtype() == kFloat64);
    CHECK(has_shape(F::pad(x, {1, 1}, PadOptions().value(7)), {2, 5}));
    CHECK(holds(x.clone().clamp_(ClampOptions().max(0)).sum(), {0}));
    const Tensor first = rand({3}, RandOptions().generator(Generator(5)));
    CHECK(equal(first, rand({3}, RandOptions().generator(Generator(5)))));
    CHECK(!equal(first, rand({3}, RandOptions().generator(Generator(6)))));
}

TEST(results_have_names) {
    const auto [values, indices] = grid().max(1);
    CHECK(holds(values, {2, 5}) && holds(indices, {2, 2}) && holds(grid().topk(1).values, {2, 5}));
    CHECK(!unique(tensor({1, 1})).counts.defined());
    const std::vector<Tensor> rows = grid().unbind();
    CHECK(rows.size() == 2 && holds(cat({rows[1], rows[0]}), {3, 4, 5, 0, 1, 2}) &&
          equal(stack(rows), grid()));
    CHECK(layout_of(grid()) == "strided" && holds(einsum("ij->", grid()), {15}));
    CHECK(holds(linalg::vector_norm(tensor({3.0, 4.0})), {5}) && holds(fft::rfft(ones({2})).real(), {2, 0}));
}

TEST(other_spellings_mean_what_they_do_in_pytorch) {
    const Tensor x = grid();
    CHECK(holds(x.max(), {5}) && holds(max(x, 5 - x).min(), {3}) && holds(x.T()[0], {0, 3}) &&
          holds(x.norm(1), {15}));
    CHECK(x.to(kInt64).dtype() == kInt64 && x.to("meta").device() == "meta" &&
          x.to(ones({1}, kInt8)).dtype() == kInt8);
    CHECK(x.cpu().is_same(x) && x.view(kInt32).dtype() == kInt32 && holds(ones({4}).norm("fro"), {2}));
    CHECK(holds(x.var(1, false) * 3, {2, 2}) && holds(x.var(1), {1, 1}) &&
          holds(var_mean(x, false).mean, {2.5}));
    CHECK(x.flatten().tensor_split(2)[0].numel() == 3 && x.flatten().tensor_split({2})[0].numel() == 2);
    CHECK(x.split({1, 2}, 1)[1].numel() == 4 && equal(concat({x, x}), cat({x, x})) && x.element_size() == 4);
    CHECK(holds(x.clone().clamp_min_(4).sum(), {25}) && x.layout() == "strided" && !x.is_sparse());
    CHECK(has_shape(conv1d(x[None], ones({1, 2, 3}), {}, 1, "same"), {1, 1, 3}));
    CHECK(manual_seed(UINT64_MAX).initial_seed() == UINT64_MAX && manual_seed(0).defined() &&
          initial_seed() == 0);
    CHECK(has_shape(x.broadcast_to({2, 2, 3}), {2, 2, 3}) && atleast_2d({x[0], x}).size() == 2);
    CHECK(holds(histogram(x, tensor({0.0, 1.0, 9.0})).hist, {1, 5}) && holds(tensordot(x, x), {55}));
    CHECK(holds(x.where(x > 4, 0).sum(), {5}) && holds(x.norm(std::nullopt, 0)[0], {3}) &&
          x.data().numel() == 6);
    CHECK(device_name() == "cpu" && !device_is_available("nowhere") && memory_allocated("cpu") > 0);
    CHECK_THROWS(Error, "view", x.view_as(ones({4})));
}

TEST(numbers_go_on_either_side_of_an_operator) {
    const Tensor x = tensor({1, 2, 4});
    CHECK(holds(x + 1, {2, 3, 5}) && holds(1 - x, {0, -1, -3}) && holds(x * x, {1, 4, 16}) &&
          holds(2 / x, {2, 1, 0.5}));
    CHECK(holds(-x % 3, {2, 1, 2}) && holds(~x, {-2, -3, -5}) && holds(1 << x, {2, 4, 16}) &&
          holds(x >> 1, {0, 1, 2}));
    CHECK(holds(x & 3, {1, 2, 0}) && holds(x | 1, {1, 3, 5}) && holds(x ^ 1, {0, 3, 5}));
    CHECK(holds(x == 2, {0, 1, 0}) && holds(2 != x, {1, 0, 1}) && holds(2 < x, {0, 0, 1}) &&
          holds(x <= 2, {1, 1, 0}));
    CHECK(holds(x > 2, {0, 0, 1}) && holds(2 >= x, {1, 1, 0}));
    CHECK((ones({1}, kFloat16) * 0.5).dtype() == kFloat16 && (x.to(kInt8) + 1).dtype() == kInt8);
    CHECK((zeros({}, kUInt64) + UINT64_MAX).item<uint64_t>() == UINT64_MAX);
    CHECK((ones({}) * std::complex<double>(0, 2)).item<std::complex<float>>() == std::complex<float>(0, 2));
}

TEST(compound_assignment_is_in_place) {
    const Tensor x = tensor({8, 9});
    const Tensor view = x.view({2});
    x += 4;
    x -= tensor({1, 0});
    x *= 2;
    x %= 7;
    CHECK(holds(view, {1, 5}));
    CHECK_THROWS(Error, "div_", x /= 2);
}

TEST(brackets_read) {
    const Tensor x = grid();
    CHECK(holds(x[1], {3, 4, 5}) && holds(x[0][-1], {2}) && holds(x[{1, 0}], {3}) && holds(x[x > 3], {4, 5}));
    CHECK(holds(x[{Slice(), Slice(None, None, 2)}], {0, 2, 3, 5}) &&
          holds(x[{Ellipsis, Slice(1, 2)}], {1, 4}));
    CHECK(has_shape(x[None], {1, 2, 3}) && has_shape(x[true], {1, 2, 3}) && has_shape(x.index({}), {2, 3}));
    const std::vector<TensorIndex> kept = {tensor({1, 0}), size_t{2}};
    CHECK(holds(x[kept], {5, 2}));
    CHECK_THROWS(Error, "out of range", x[2]);
}

TEST(brackets_write_even_where_reading_copies) {
    const Tensor x = grid();
    x[0] = 9;
    x[{1, Slice(1)}] = tensor({7, 8});
    x[x == 9] = -1;
    CHECK(holds(x, {-1, -1, -1, 3, 7, 8}));
    x[x > 3] += 10;
    x[0][1] *= 2;
    x[{0, 0}] = x[{1, 0}];
    CHECK(holds(x, {3, -2, -1, 3, 17, 18}));
    x.index_put_({0, Slice()}, 0).index_put_({x > 10}, tensor({1.0, 2.0}));
    x.index_put_({tensor({0})}, ones({3}), true);
    CHECK(holds(x, {1, 1, 1, 3, 1, 2}));
}

TEST(assigning_to_a_variable_writes_nothing) {
    const Tensor x = grid();
    auto row = x[0];
    row = x[1];
    row = row * 2;
    const auto other = x[0];
    row = other;
    CHECK(holds(row, {0, 1, 2}) && equal(x, grid()));
}

TEST(numbers_go_in_and_out) {
    CHECK(has_shape(tensor({{1, 2, 3}, {4, 5, 6}}), {2, 3}) && has_shape(tensor({{{1}, {2}}}), {1, 2, 1}));
    CHECK(tensor(2.5).dim() == 0 && tensor({2.5}).dtype() == kFloat32 && tensor({1}).dtype() == kInt64);
    CHECK(tensor({true, false}).dtype() == kBool && tensor({0.1}, kFloat64).item<double>() == 0.1);
    const float nested[2][2] = {{1, 2}, {3, 4}};
    CHECK(tensor(nested).get({1, 0}) == 3 && has_shape(tensor(std::vector<std::vector<int>>()), {0, 0}));
    CHECK(from(std::vector<uint8_t>{1, 2}, {2, 1}).dtype() == kUInt8 &&
          holds(from({nested[1], 2}, {2}), {3, 4}));
    CHECK(zeros({0}).to_vector<int>().empty() && grid().set_flat_(5, 9).get_flat(5) == 9);
    CHECK_THROWS(Error, "one row has 2", tensor({{1, 2}, {3}}));
    CHECK_THROWS(Error, "300", tensor({300}).item<uint8_t>());
    CHECK_THROWS(Error, "6 elements", grid().item<float>());
    CHECK_THROWS(Error, "holds float32, not float64", grid().data_ptr<double>());
}

TEST(wrapped_memory_is_shared_until_released) {
    std::vector<float> numbers = {1, 2, 3};
    int releases = 0;
    Tensor x = wrap(numbers, {2}, {2}, [&] { releases++; });
    x *= 10;
    CHECK(numbers == std::vector<float>{10, 2, 30} && x.data_ptr<float>() == numbers.data() && releases == 0);
    x = Tensor();
    CHECK(releases == 1);
    CHECK_THROWS(Error, "wrap", wrap(numbers, {4}, std::nullopt, [&] { releases++; }));
    CHECK_THROWS(Error, "read-only", wrap(std::as_const(numbers), {3}).zero_());
    CHECK(releases == 1);
}

TEST(values_print_as_in_pytorch) {
    CHECK(printed(grid()[1]) == "tensor([3., 4., 5.])" && printed(Tensor()) == "None");
    CHECK(printed(grid().sizes()) == "[2, 3]" && printed(kBFloat16) == "bfloat16");
    const std::string all = to_string(arange(500));
    CHECK(all.size() > 2000 && all.substr(all.size() - 5) == "499])");
    const nn::Sequential net(nn::Tanh(), nn::Sequential(nn::Softmax(1), nn::Identity()));
    CHECK(printed(net) == "Sequential(\n  (0): Tanh()\n  (1): Sequential(\n    (0): Softmax(dim=1)\n    (1): "
                          "Identity()\n  )\n)");
}
