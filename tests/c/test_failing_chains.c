/* Chains of calls with one check at the end, and each of their allocations failing in turn, eagerly and for
 * most also in a fused scope. */
#include "failing.h"

#include <stdio.h>

static void train_one_step(void) {
    ct_module *net =
        ct_nn_sequential(CT_LIST(ct_nn_conv2d(1, 2, CT_INTS(3), .padding = CT_INTS(1)), ct_nn_gelu(),
                                 ct_nn_max_pool2d(CT_INTS(2)), ct_nn_flatten(), ct_nn_linear(18, 3)));
    ct_optimizer *optimizer = ct_optim_adamw(ct_parameters(net));
    ct_tensor *logits = ct_forward(net, ct_randn(CT_INTS(8, 1, 6, 6)));
    ct_backward(ct_cross_entropy(logits, ct_randint(0, 3, CT_INTS(8)), .label_smoothing = 0.1));
    ct_optim_step(optimizer);
}

static void rearrange_under_autograd(void) {
    ct_tensor *x = ct_rand(CT_INTS(4, 1, 1, 1, 1, 60), .requires_grad = true), *y = ct_squeeze(ct_exp(x));
    ct_tensor *stacked = ct_stack(ct_unbind(ct_clone(y)), 1), *early = ct_narrow(stacked, 0, 1, 9);
    ct_mul_(ct_select(stacked, 1, 0), ct_select(y, 0, 1));
    ct_index_set_(stacked, CT_INDEX(CT_BY(ct_gt(stacked, ct_float(2)))), ct_int(0));
    ct_tensor *best = ct_topk(ct_layer_norm(ct_roll(early, CT_INTS(2)), CT_INTS(4)), 2).values;
    ct_backward(ct_var(ct_cumsum(ct_pad(ct_repeat(best, CT_INTS(1, 2)), CT_INTS(1, 1), "reflect"), 1)));
    ct_to_(x, .dtype = CT_F16);
    ct_format(NULL, 0, ct_expand(y, CT_INTS(9, 4, 60)));
}

static ct_list *attend_noisily(void *context, const ct_list *inputs) {
    ct_tensor *x = ct_dropout(ct_rms_norm(ct_list_get(inputs, 0), CT_INTS(4)));
    return CT_LIST(ct_scaled_dot_product_attention(x, x, x, .is_causal = true));
}

static void differentiate_twice_through_callbacks(void) {
    ct_function *attend = ct_function_of(attend_noisily, NULL, NULL);
    ct_tensor *x = ct_rand(CT_INTS(2, 3, 4), .requires_grad = true), *y = ct_exp(x);
    ct_register_hook(y, attend);
    ct_tensor *z = ct_einsum("bij,bkj->", CT_LIST(ct_list_get(ct_checkpoint(attend, CT_LIST(y)), 0), y));
    ct_backward(ct_sum(ct_list_get(ct_autograd_grad(CT_LIST(z), CT_LIST(x), .create_graph = true), 0)));
}

static void run_sequence_layers(void) {
    ct_tensor *x = ct_forward(ct_nn_gru(4, 4), ct_randn(CT_INTS(2, 1, 4)));
    ct_forward_encoder(ct_nn_transformer_encoder_layer(4, 2, 3, .rotary_base = 9), x, .is_causal = true,
                       .cache = ct_dict_new());
}

static void save_and_load(void) {
    ct_module *net = ct_nn_batch_norm1d(2);
    ct_optimizer *optimizer = ct_optim_sgd(ct_parameters(net), .momentum = 0.5);
    ct_backward(ct_sum(ct_forward(net, ct_randn(CT_INTS(3, 2)))));
    ct_optim_step(optimizer);
    if (!ct_save_checkpoint(net, "sweep.safetensors", optimizer))
        ct_load_checkpoint(net, "sweep.safetensors", optimizer);
    if (!ct_save_tensor(iota(3), "sweep.npy")) ct_load_tensor("sweep.npy");
    remove("sweep.safetensors");
    remove("sweep.npy");
}

static void save_and_load_split_gguf(void) {
    static const char *const paths[] = {"sweep-00001-of-00002.gguf", "sweep-00002-of-00002.gguf"};
    for (int position = 0; position < 2; position++) {
        ct_dict *part = ct_dict_new();
        ct_dict_set(part, paths[position], ct_quantize(ct_ones(CT_INTS(2, 32)), "q4_0"));
        ct_dict_set_metadata(part, "name", "sweep");
        ct_dict_set_plain(part, "split.no", ct_int(position));
        ct_dict_set_plain(part, "split.count", ct_int(2));
        ct_dict_set_plain(part, "split.tensors.count", ct_int(2));
        ct_dict_set_plain(part, "words:count", ct_int(1));
        ct_dict_set_plain(part, "words:0", ct_zeros(CT_INTS(2), CT_U8));
        ct_dict_set_plain(part, "words:0:offsets", iota(3));
        ct_save(part, paths[position]);
    }
    if (!ct_last_status()) ct_save_to_memory(ct_load(paths[0]), "gguf");
    if (!ct_last_status()) ct_load(paths[0], .mmap = true);
    remove(paths[0]);
    remove(paths[1]);
}

static void descend(const ct_tensor *x) { ct_backward(ct_sum(ct_abs(x))); }

static void transform_complex_numbers(void) {
    ct_tensor *x = ct_rand(CT_INTS(2, 67), .requires_grad = true), *z = ct_fft_rfft(x);
    ct_mul_(ct_imag(z), ct_int(2));
    descend(ct_fft_irfft(ct_mm(ct_sigmoid(ct_narrow(z, 1, 1, 2)), ct_pow(z, ct_float(0.5)))));
}

static void solve_sparse_systems(void) {
    ct_tensor *values = ct_ones(CT_INTS(4), .requires_grad = true), *b = ct_ones(CT_INTS(3));
    ct_tensor *matrix =
        ct_sparse_coo_tensor(ct_expand(ct_remainder(iota(4), ct_int(3)), CT_INTS(2, 4)), values);
    descend(ct_mv(ct_to_sparse_csr(ct_add(matrix, ct_mul(matrix, ct_t(matrix)))), b));
    ct_format(NULL, 0, ct_sum(matrix, CT_INTS(0)));
    ct_sparse_cg(ct_detach(matrix), b);
}

static void draw_and_summarise(void) {
    ct_manual_seed(0);
    ct_tensor *x = ct_mul(ct_rand(CT_INTS(2, 3), .requires_grad = true), ct_int(30));
    ct_poisson(x);
    ct_binomial(ct_floor(x), ct_special_i0e(ct_special_bessel_y1(x)));
    ct_igamma(ct_rand_beta(x, x), ct_polygamma(1, x));
    descend(ct_quantile(ct_corrcoef(ct_cdist(x, x)), ct_float(0.3)));
    ct_histc(ct_trapezoid(ct_mode(x).values));
}

static void decompose_matrices(void) {
#ifdef WITH_LAPACK
    ct_tensor *a = ct_add(ct_rand(CT_INTS(2, 3), .requires_grad = true), ct_eye(2, 3));
    ct_qr_result qr = ct_linalg_qr(ct_linalg_svd(ct_linalg_lu(a).U, false).Vh);
    ct_tensor *square = ct_linalg_cholesky(ct_mm(a, ct_t(a)));
    descend(ct_linalg_det(
        ct_linalg_eig(ct_linalg_solve(qr.Q, ct_linalg_eigh(square).eigenvectors)).eigenvectors));
#endif
    ct_linalg_matrix_power(ct_linalg_matrix_exp(ct_ones(CT_INTS(2, 2))), 3);
}

typedef struct {
    void (*run)(void);
    bool is_also_fused;
} chain;

static ct_list *infer_with_every_pass(void *context, const ct_list *inputs) {
    ct_tensor *x = ct_list_get(inputs, 0), *filters = ct_list_get(inputs, 1),
              *points = ct_list_get(inputs, 2);
    ct_tensor *image = ct_max_pool2d(ct_relu(ct_conv2d(x, filters)), CT_INTS(2));
    image = ct_conv2d(ct_add(image, ct_roll(image, CT_INTS(1), CT_INTS(3))), filters);
    ct_tensor *scores = ct_div(ct_matmul(points, ct_t(points)), ct_float(2));
    ct_tensor *apart = ct_sub(ct_unsqueeze(ct_matmul(ct_softmax(scores, 1), points), 1), points);
    ct_tensor *pull = ct_sum(ct_mul(apart, ct_sum(ct_square(apart), CT_INTS(2), true)), CT_INTS(1));
    return CT_LIST(ct_dropout(image), ct_fft_rfft(pull));
}

static void capture_and_show(void) {
    ct_function *infer = ct_function_of(infer_with_every_pass, NULL, NULL);
    ct_list *inputs =
        CT_LIST(ct_rand(CT_INTS(1, 8, 8, 8)), ct_rand(CT_INTS(8, 8, 3, 3)), ct_rand(CT_INTS(128, 3)));
    ct_plan_run(ct_capture(infer, inputs));
    ct_plan_graphviz(ct_explain(infer, inputs));
}

static void sweep(void **state) {
    for (int form = 0; form < (((const chain *)*state)->is_also_fused ? 4 : 2); form++) {
        bool persists = form % 2, fuses = form / 2;
        long number = 0;
        for (bool was_reached = true; was_reached; assert_nothing_is_left()) {
            ct_scope *scope = ct_scope_begin(.device = "cpu");
            begin_failing(++number, persists);
            ct_scope *inner = fuses ? ct_scope_begin(.fuse = true) : NULL;
            ((const chain *)*state)->run();
            if (inner) ct_scope_end(inner);
            was_reached = end_failing();
            ct_status status = ct_scope_end(scope);
            if (persists || !was_reached) assert_int_equal(status, was_reached ? CT_ERR_MEMORY : CT_OK);
            assert_ran_out_or_succeeded(status, number);
        }
        assert_true(number > 100);
    }
}

#define SWEEP(run, ...)                                                                                      \
    {                                                                                                        \
#run, sweep, NULL, NULL, &(chain) { run, __VA_ARGS__ }                                               \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        SWEEP(train_one_step, .is_also_fused = true),
        SWEEP(rearrange_under_autograd, .is_also_fused = true),
        SWEEP(run_sequence_layers, .is_also_fused = true),
        SWEEP(save_and_load, .is_also_fused = true),
        SWEEP(save_and_load_split_gguf, .is_also_fused = true),
        SWEEP(transform_complex_numbers, .is_also_fused = true),
        SWEEP(solve_sparse_systems, .is_also_fused = false),
        SWEEP(draw_and_summarise, .is_also_fused = false),
        SWEEP(decompose_matrices, .is_also_fused = false),
        SWEEP(capture_and_show, .is_also_fused = false),
        SWEEP(differentiate_twice_through_callbacks, .is_also_fused = true),
    };
    return cmocka_run_group_tests(tests, count_blocks, NULL);
}
