/* Layers, subclasses, optimisers and files. */
#include "values.hpp"

#include <filesystem>
#include <memory>

#include <unistd.h>

using namespace corten;

namespace {

struct Scaled : nn::Module {
    explicit Scaled(double factor, std::shared_ptr<int> token = nullptr)
        : Module("Scaled"), factor(factor), token(std::move(token)) {}

    Tensor forward(const Tensor &x) const {
        if (factor < 0) throw std::domain_error("a negative factor");
        return is_training() ? inner(x) * factor + shift : x;
    }

    double factor;
    std::shared_ptr<int> token;
    nn::Linear inner = register_module("inner", nn::Linear(2, 2));
    Tensor shift = register_parameter("shift", zeros({2}));
    Tensor steps = register_buffer("steps", zeros({}, kInt64));
};

/* As LibTorch's tutorials write one. */
struct Pair : nn::Module {
    Pair() { first = register_module("first", nn::Linear(2, 1)); }
    Tensor forward(const Tensor &x, const Tensor &y) const { return first(x) + first(y); }

    nn::Linear first{nullptr};
};

struct Folder {
    Folder() { std::filesystem::create_directory(path); }
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("corten-cpp-" + std::to_string(getpid()));
};

std::string names_in(const Dict &dict) {
    std::string names;
    for (const auto &[name, tensor] : dict.items()) names += name + " ";
    return names;
}

/* A build may lack the library that a format needs, and must then say so. */
template <class Work> void where_built(Work work) {
    try {
        work();
    } catch (const Error &error) {
        if (error.status() != CT_ERR_UNSUPPORTED ||
            std::string(error.what()).find("CORTEN_") == std::string::npos)
            throw;
    }
}

} // namespace

TEST(layers_take_their_options) {
    nn::Sequential net(nn::Conv2d(1, 2, 3, nn::Conv2dOptions().padding(1).bias(false)), nn::MaxPool2d({2, 1}),
                       nn::Conv2d(2, 2, 3, 1, "same"), nn::LayerNorm({4}));
    net.push_back(nn::Flatten());
    CHECK(has_shape(net(ones({1, 1, 4, 4})), {1, 16}));
    CHECK(names_in(net.named_parameters()) == "0.weight 2.weight 2.bias 3.weight 3.bias ");
    CHECK(!net.get_parameter("0.bias").defined() && !net.member_kind("absent") &&
          net.member_kind("4") == "module");
    net.to(kFloat64);
    CHECK(net.parameters()[0].dtype() == kFloat64);
    const auto [output, h_n, c_n] = nn::LSTM(2, 3).forward_recurrent(ones({5, 1, 2}));
    CHECK(has_shape(output, {5, 1, 3}) && has_shape(c_n, h_n.sizes()));
    CHECK_THROWS(Error, "groups", nn::Conv2d(3, 3, 1, nn::Conv2dOptions().groups(2)));
}

TEST(a_subclass_has_members_and_any_forward) {
    const Pair pair;
    pair.forward(ones({2}), ones({2})).sum().backward();
    CHECK(holds(pair.get_parameter("first.bias").grad(), {2}));
    pair.zero_grad();
    CHECK(!pair.parameters()[0].grad().defined());
    CHECK_THROWS(Error, "ModuleHolder", nn::Sequential(pair).forward(ones({2})));

    const Scaled scaled(2);
    CHECK(names_in(scaled.state_dict()) == "shift steps inner.weight inner.bias " &&
          scaled.shift.requires_grad());
    const Scaled other(2);
    other.load_state_dict(scaled.state_dict());
    CHECK(equal(other.forward(ones({2})), scaled.forward(ones({2}))));
}

TEST(the_library_runs_and_owns_a_held_subclass) {
    const auto token = std::make_shared<int>();
    const Tensor x = ones({2});
    {
        nn::Sequential net;
        Tensor expected;
        {
            const nn::ModuleHolder<Scaled> held(2, token);
            nn::ModuleHolder<Scaled> copy{nullptr};
            CHECK_THROWS(Error, "no module", copy->forward(x));
            copy = held;
            net.push_back(held);
            copy->factor = 3;
            expected = held->inner(x) * 3;
            CHECK(equal(held(x), expected) && held->is_same(held) && held->parameters().size() == 3);
            CHECK_THROWS(Error, "assign the holder", *held = Scaled(1));
        }
        CHECK(equal(net(x), expected) && token.use_count() == 2);
        net.eval();
        CHECK(equal(net(x), x));
    }
    CHECK(token.use_count() == 1);
    CHECK_THROWS(std::domain_error, "negative", nn::Sequential(nn::ModuleHolder<Scaled>(-1))(x));
}

TEST(a_holder_needs_a_module_of_its_own) {
    struct Borrowed : nn::Linear {
        Borrowed() : Linear(1, 1) {}
        static Tensor forward(const Tensor &x) { return x; }
    };
    CHECK_THROWS(Error, "must make a new module", nn::ModuleHolder<Borrowed>());
}

TEST(optimisers_follow_their_schedules) {
    const Tensor w = tensor({4.0}, requires_grad());
    const optim::SGD optimizer(w, optim::SGDOptions().lr(0.25));
    const optim::lr_scheduler::StepLR schedule(optimizer, 1, 0.5);
    for (int step = 0; step < 2; step++) {
        optimizer.zero_grad();
        w.square().sum().backward();
        optimizer.step();
        schedule.step();
    }
    CHECK(holds(w, {1.5}) && optimizer.get("lr") == 0.0625);
    CHECK(optim::Adam(w, 0.5, {0.25, 0.75}).get("lr") == 0.5);

    const auto closure = [&] {
        w.set_grad_(std::nullopt);
        Tensor loss = (w - 3).square().sum();
        loss.backward();
        return loss;
    };
    optim::lbfgs_step(w, closure, Dict());
    CHECK(allclose(w, tensor({3.0})));
}

TEST(files_give_back_what_was_saved) {
    const Folder folder;
    const Scaled saved(1);
    const Scaled loaded(1);
    save_tensor(saved.shift, folder.path / "shift.npy");
    CHECK(equal(load_tensor(folder.path / "shift.npy"), saved.shift));
    CHECK_THROWS(Error, "absent", load(folder.path / "absent"));
    where_built([&] {
        const auto path = folder.path / "run.safetensors";
        const optim::Adam optimizer(saved.parameters());
        save_checkpoint(saved, path,
                        SaveCheckpointOptions().optimizer(optimizer).extra(Dict{{"epoch", tensor(7)}}));
        const optim::Adam resumed(loaded.parameters());
        CHECK(load_checkpoint(loaded, path, resumed)["epoch"].item<int>() == 7);
        CHECK(equal(loaded.forward(ones({2})), saved.forward(ones({2}))));
        save(saved.state_dict(), path);
        CHECK(equal(load(path)["inner.bias"], saved.inner.get_parameter("bias")));
    });
}

TEST(onnx_takes_a_subclass_or_a_lambda) {
    const Folder folder;
    const auto path = folder.path / "model.onnx";
    const Tensor x = tensor({{1.0, -2.0}});
    where_built([&] {
        const nn::ModuleHolder<Scaled> net(2);
        onnx::export_module(net, x, path);
        CHECK(allclose(onnx::load(path)(x), net(x)));
        onnx::export_function([](const Tensor &a, const Tensor &b) { return a - b; },
                              {{"a", x}, {"b", x * 2}}, path);
        CHECK(holds(onnx::run(onnx::load(path), {{"b", x}, {"a", x * 3}}).items()[0].second, {2, -4}));
    });
}
