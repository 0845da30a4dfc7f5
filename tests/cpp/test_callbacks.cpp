/* The program's code, called by the library: lambdas and back ends, and the exceptions that they throw. */
#include "values.hpp"

#include <cstring>
#include <memory>

using namespace corten;

namespace {

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

Tensor leaf() { return tensor({1.0, 2.0}, requires_grad()); }

/* Keeps its buffers on the heap, and negates contiguous float32 vectors itself. */
class Toy : public Backend {
  public:
    explicit Toy(std::shared_ptr<int> token) : token_(std::move(token)) {}

    void *allocate(size_t bytes) override {
        if (bytes > 1 << 24) throw std::bad_alloc();
        return new char[bytes];
    }
    void release(void *buffer) noexcept override { delete[] static_cast<char *>(buffer); }
    void upload(void *buffer, size_t offset, const void *from, size_t bytes) override {
        std::memcpy(static_cast<char *>(buffer) + offset, from, bytes);
    }
    void download(void *to, void *buffer, size_t offset, size_t bytes) override {
        if (is_broken) throw Refusal("cannot download");
        std::memcpy(to, static_cast<char *>(buffer) + offset, bytes);
    }
    bool accepts(const Launch &launch) override {
        if (launch.name() == "cos") throw Refusal("cannot say");
        return launch.name() == "neg" && launch.dtype() == kFloat32 && launch.strides(0) == 1 &&
               launch.strides(1) == 1;
    }
    void run(const Launch &launch) override {
        if (is_broken) throw Refusal("cannot run");
        float *output = static_cast<float *>(launch.buffer(0)) + launch.offset(0);
        const float *input = static_cast<float *>(launch.buffer(1)) + launch.offset(1);
        for (int64_t i = 0; i < launch.sizes(0)[0]; i++) output[i] = -input[i];
        operands_seen += launch.operand_count();
    }

    bool is_broken = false;
    int64_t operands_seen = 0;

  private:
    std::shared_ptr<int> token_;
};

} // namespace

TEST(a_hook_sees_or_changes_a_gradient) {
    const Tensor x = leaf();
    Tensor seen;
    x.register_hook([&](const Tensor &grad) { seen = grad.clone(); });
    const Hook doubling = x.register_hook([](const auto &grad) { return grad * 2; });
    x.sum().backward();
    CHECK(holds(seen, {1, 1}) && holds(x.grad(), {2, 2}));
    doubling.remove();
    x.set_grad_(std::nullopt);
    CHECK(!x.grad().defined());
    x.sum().backward();
    CHECK(holds(x.grad(), {1, 1}));
}

TEST(a_lambda_is_a_gradient_rule) {
    const Tensor x = leaf();
    const auto rule = [](const Tensor &grad, const Tensor &saved) { return grad * 3 * saved.square(); };
    const Tensor cube = autograd::record(x.detach().pow(3), x, rule, autograd::RecordOptions().saved(x))[0];
    CHECK(holds(autograd::grad(cube.sum(), x)[0], {3, 12}));
}

TEST(a_lambda_takes_and_gives_vectors) {
    const auto swap = [](const std::vector<Tensor> &given) {
        return std::vector<Tensor>{given[1] * 2, given[0] * 3};
    };
    const auto [outputs, products] = autograd::jvp(swap, {leaf(), leaf()}, {ones({2}), ones({2})});
    CHECK(holds(outputs[0], {2, 4}) && holds(products[1], {3, 3}));
    CHECK_THROWS(Error, "takes 1 tensors, but was given 2",
                 autograd::checkpoint([](const Tensor &x) { return x; }, {leaf(), leaf()}));
}

TEST(a_captured_plan_reads_its_inputs_anew) {
    const Tensor x = ones({2});
    const Plan plan = compiler::capture([](const Tensor &given) { return given * 2 + 1; }, x);
    x.fill_(5);
    plan.run();
    CHECK(holds(plan.outputs()[0], {11, 11}));
}

TEST(a_lambda_lives_as_long_as_its_use) {
    const auto token = std::make_shared<int>();
    {
        const Tensor x = leaf();
        x.register_hook([token, only_moves = std::make_unique<int>()](const Tensor &) {});
        CHECK(token.use_count() == 2);
    }
    CHECK(token.use_count() == 1);
} // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of the lambda's unique_ptr

TEST(an_exception_comes_back_as_it_was_thrown) {
    const Tensor x = leaf();
    const Hook hook = x.register_hook([](const Tensor &) { throw Refusal("from the hook"); });
    CHECK_THROWS(Refusal, "from the hook", x.sum().backward());
    const auto outer = [&](const Tensor &given) {
        const AutoGradMode recording(true);
        x.sum().backward();
        return given;
    };
    CHECK_THROWS(Refusal, "from the hook", nn::function(outer)(x));
    CHECK(!x.grad().defined());
    hook.remove();

    int thrown = 0;
    try {
        nn::function([](const Tensor &) -> Tensor { throw 7; })(x);
    } catch (int number) {
        thrown = number;
    }
    CHECK(thrown == 7);
}

TEST(a_lambda_may_handle_its_own_failures) {
    const nn::Module careful = nn::function([](const Tensor &x) {
        CHECK_THROWS(Error, "view", x.view({3}));
        return x + 1;
    });
    CHECK(holds(careful(leaf()), {2, 3}));
}

TEST(a_caller_in_c_gets_the_message_and_nothing_lingers) {
    const nn::Module refusing = nn::function([](const Tensor &) { throw Refusal("no"); });
    const auto from_c = [&](const Tensor &x) {
        CHECK(!ct_forward(refusing.handle(), x.handle()) && std::string(ct_last_error()) == "no");
        ct_clear_error();
        return x;
    };
    from_c(leaf());
    CHECK(holds(nn::function(from_c)(leaf()), {1, 2}));
    CHECK_THROWS(Error, "view", leaf().view({3}));
}

TEST(a_subclass_is_a_device) {
    const auto token = std::make_shared<int>();
    Toy &toy = register_backend<Toy>("toy", token);
    CHECK_THROWS(Error, "toy", register_backend<Toy>("toy", token));
    CHECK(token.use_count() == 2);
    {
        const Tensor x = tensor({1.0, 2.0, 3.0}, "toy");
        CHECK(holds(-x[indexing::Slice(1)], {-2, -3}) && toy.operands_seen == 2 &&
              holds(x.cumsum(0), {1, 3, 6}));
        CHECK_THROWS(Refusal, "cannot say", x.cos());
        CHECK_THROWS(Error, "memory", empty({1 << 24}, "toy"));
        toy.is_broken = true;
        CHECK_THROWS(Refusal, "cannot run", x.neg());
        CHECK_THROWS(Refusal, "cannot download", x.cpu());
    }
    shutdown();
    CHECK(token.use_count() == 1);
}
