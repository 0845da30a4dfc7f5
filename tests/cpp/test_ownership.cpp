/* Who frees what, and where failures go: beside C's scopes, across threads, and under the guards. */
#include "values.hpp"

#include <thread>

using namespace corten;

TEST(copies_share_and_moves_empty) {
    Tensor x = zeros({2});
    const Tensor copy = x;
    const Tensor moved = std::exchange(x, Tensor());
    copy.fill_(1);
    CHECK(holds(moved, {1, 1}) && moved.is_same(copy) && !x.defined() && !x.is_same(x));
    CHECK_THROWS(Error, "expected a tensor", x.sum());
}

TEST(tensors_outlast_c_scopes) {
    ct_scope *scope = ct_scope_begin();
    const Tensor made = ones({2}) * 2;
    const Tensor adopted = Tensor::adopt(ct_neg(made.handle()));
    const Tensor shared = Tensor::share(ct_square(made.handle()));
    const std::vector<Tensor> parts = made.unbind();
    CHECK(ct_scope_end(scope) == CT_OK);
    CHECK(holds(made + adopted + shared + parts[0], {6, 6}));
    ct_tensor *bare = ones({3}).release();
    CHECK(ct_numel(bare) == 3);
    ct_free(bare);
}

TEST(a_failure_is_thrown_and_not_left_pending) {
    ct_scope *scope = ct_scope_begin();
    ct_status status = CT_OK;
    try {
        matmul(ones({2, 3}), ones({4, 5}));
    } catch (const Error &error) {
        status = error.status();
    }
    CHECK(status == CT_ERR_SHAPE);
    CHECK_THROWS(Error, "inner sizes 3 and 2 differ",
                 Tensor::adopt(ct_mm(ones({2, 3}).handle(), ones({2, 3}).handle())));
    CHECK_THROWS(Error, "no dimension 1", ones({2}).size(1));
    CHECK_THROWS(Error, "max", ones({2}).max(3));
    CHECK_THROWS(Error, "zero byte", load(std::string("a\0b", 3)));
    CHECK(ct_scope_end(scope) == CT_OK);
}

TEST(a_failure_of_c_code_stays_its_own) {
    ct_scope *outer = ct_scope_begin();
    ct_fail(CT_ERR_FILE, "earlier");
    for (int depth = 0; depth < 2; depth++) {
        ct_scope *inner = depth ? ct_scope_begin() : nullptr;
        CHECK(holds(ones({2}).cpu() + 1, {2, 2}));
        CHECK_THROWS(Error, "view", ones({2}).view({3}));
        CHECK(!inner || ct_scope_end(inner) == CT_OK);
    }
    CHECK(std::string(ct_last_error()) == "earlier" && ct_scope_end(outer) == CT_ERR_FILE);
    ct_clear_error();
}

TEST(tensors_cross_threads) {
    ct_scope *scope = ct_scope_begin();
    const Tensor shared = ones({8});
    std::vector<Tensor> totals(4);
    std::vector<std::thread> threads;
    threads.reserve(totals.size());
    for (Tensor &total : totals)
        threads.emplace_back([&shared, &total, sum = zeros({})]() mutable {
            ct_scope *own = ct_scope_begin();
            for (int i = 0; i < 200; i++) sum = sum + Tensor(shared).sum();
            total = sum;
            ct_scope_end(own);
        });
    for (std::thread &thread : threads) thread.join();
    CHECK(ct_scope_end(scope) == CT_OK && holds(stack(totals), {1600, 1600, 1600, 1600}));
}

TEST(guards_nest_and_restore) {
    const Tensor w = ones({2, 2}, requires_grad());
    {
        const NoGradGuard outer;
        CHECK(!(w * 2).requires_grad() && !w.T().mm(w).requires_grad());
        {
            const AutoGradMode inner(true);
            CHECK((w * 2).requires_grad());
        }
        CHECK(!is_grad_enabled());
    }
    {
        const AutocastGuard outer(kBFloat16);
        CHECK(w.mm(w).dtype() == kBFloat16);
        const AutocastGuard inner(std::nullopt);
        CHECK(w.mm(w).dtype() == kFloat32);
    }
    Tensor elsewhere;
    {
        const DeviceGuard guard("meta");
        elsewhere = ones({1}) + arange(1);
    }
    {
        const DetectAnomalyGuard guard;
        CHECK_THROWS(Error, "NaN", (-w).sqrt().sum().backward());
    }
    CHECK_THROWS(Error, "nowhere", const DeviceGuard guard("nowhere"));
    CHECK_THROWS(Error, "bfloat16", const AutocastGuard guard(kInt8));
    CHECK(elsewhere.device() == "meta" && ones({1}).is_cpu() && is_grad_enabled() &&
          !ct_is_anomaly_enabled());
    CHECK(w.mm(w).dtype() == kFloat32);
}

TEST(the_end_of_fusing_throws_what_was_put_off) {
    const Tensor x = ones({3});
    const Tensor beyond = tensor({5});
    Tensor result;
    {
        const FuseGuard guard;
        result = (x + 1).relu() * 2;
        CHECK(compiler::is_enabled());
    }
    CHECK(holds(result, {4, 4, 4}) && !compiler::is_enabled());

    bool was_put_off = false;
    CHECK_THROWS(Error, "out of range", {
        const FuseGuard guard;
        result = x.gather(0, beyond);
        was_put_off = true;
    });
    CHECK_THROWS(std::logic_error, "mine", {
        const FuseGuard guard;
        result = x.gather(0, beyond);
        throw std::logic_error("mine");
    });
    CHECK(was_put_off && !compiler::is_enabled());
}

TEST(settings_are_checked) {
    const int64_t threads = get_num_threads();
    set_num_threads(3);
    CHECK(get_num_threads() == 3);
    set_num_threads(threads);
    CHECK_THROWS(Error, "set_num_threads", set_num_threads(0));
    CHECK_THROWS(Error, "nowhere", set_default_device("nowhere"));
    CHECK(get_default_device() == "cpu" && get_default_dtype() == kFloat32 && version() == ct_version());
}
