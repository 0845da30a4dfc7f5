/* Products and convolutions as a plan runs them: prepared once, packed once, and run several times. Random
 * shapes, layouts, dtypes and epilogues are compared with plain loops in double precision. It is linked with
 * the library's objects. */
#include "trials.h"

/* ---- Products ---- */

static void start_product(trial *self, const int64_t *shape, ct_tensor *left, ct_tensor *right) {
    *self = (trial){
        .what = {.kind = LAUNCH_MATMUL,
                 .shape = ct_ints_of(shape, 4),
                 .operand_count = FIRST_EPILOGUE_OPERAND,
                 .written = only_operand(PRODUCT_OPERAND)},
        .tensors = {random_tensor(ct_ints_of(shape, 3), ct_dtype_of(left), below(6) ? 2 : 1), left, right},
        .weight = RIGHT_OPERAND,
        .source = LEFT_OPERAND};
}

static void check_product(void) {
    int64_t shape[] = {ONE_OF(1, 1, 2, 3), ONE_OF(1, 2, 3, 4, 7, 13, 49, 64, 211),
                       ONE_OF(1, 3, 8, 17, 24, 40, 96, 131, 300), ONE_OF(1, 3, 16, 33, 96, 200, 700)};
    if (shape[1] * shape[2] < 200 && !below(4)) shape[3] = 5000;
    ct_dtype dtype = some_dtype();
    trial self;
    ct_tensor *left =
        random_tensor(CT_INTS(below(4) ? shape[0] : 1, shape[1], shape[3]), dtype, below(4) ? 2 : 1);
    ct_tensor *right =
        random_tensor(CT_INTS(below(3) ? 1 : shape[0], shape[3], shape[2]), dtype, 1 + below(2));
    start_product(&self, shape, left, right);
    if (!below(4)) {
        self.weight = LEFT_OPERAND;
        self.source = RIGHT_OPERAND;
    }
    add_epilogue(&self, below(6) ? 2 : 1);
    finish_trial(&self);
    check_trial(&self);
}

static void products_match_plain_loops(void **state) { check_trials(check_product, 0, 250); }

static void other_rows_share_the_packed_weight(void **state) {
    static kept_plan plans[3];
    const int64_t rows[] = {64, 1, 131};
    ct_tensor *weight = random_tensor(CT_INTS(1, 150, 203), CT_F32, 1);
    for (int i = 0; i < 3; i++) {
        const int64_t shape[] = {1, rows[i], 203, 150};
        trial self;
        start_product(&self, shape, ct_randn(CT_INTS(1, rows[i], 150)), weight);
        self.tensors[PRODUCT_OPERAND] = ct_empty(ct_ints_of(shape, 3));
        finish_trial(&self);
        self.what.constant = only_operand(RIGHT_OPERAND);
        assert_true(prepare_plan(&plans[i], &self, i ? &plans[0] : NULL));
        assert_true(plans[i].packed && plans[i].packed == plans[0].packed);
        run_plan(&plans[i], &self);
        assert_result(&self);
    }
}

/* ---- Convolutions ---- */

typedef struct {
    int64_t images, channels, filters; /* the last two in one group */
    int64_t kernel[SPATIAL_RANK], size[SPATIAL_RANK];
    convolution_window window;
    convolved wanted;
    ct_dtype dtype;
} convolution_case;

static void start_convolution(trial *self, const convolution_case *given) {
    const convolution_window *window = &given->window;
    int64_t shapes[CONVOLVED_COUNT][2 + SPATIAL_RANK] = {
        [CONVOLVED_INPUT] = {given->images, window->groups * given->channels},
        [CONVOLVED_WEIGHT] = {window->groups * given->filters, given->channels},
        [CONVOLVED_OUTPUT] = {given->images, window->groups * given->filters}};
    for (int d = 0; d < SPATIAL_RANK; d++) {
        int64_t reach = (given->kernel[d] - 1) * window->dilation[d] + 1 - 2 * window->padding[d];
        int64_t size = max64(given->size[d], reach);
        shapes[CONVOLVED_INPUT][2 + d] = size;
        shapes[CONVOLVED_WEIGHT][2 + d] = given->kernel[d];
        shapes[CONVOLVED_OUTPUT][2 + d] = (size - reach) / window->stride[d] + 1;
    }
    *self = (trial){.what = {.kind = LAUNCH_CONVOLVE,
                             .operand_count = CONVOLVED_COUNT,
                             .written = only_operand(given->wanted)},
                    .attributes = {.window = *window},
                    .weight = CONVOLVED_WEIGHT,
                    .source = given->wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT};
    int64_t usual_last = ONE_OF(1, 1, 4);
    for (convolved part = 0; part < CONVOLVED_COUNT; part++) {
        ct_ints shape = ct_ints_of(shapes[part], 2 + SPATIAL_RANK);
        self->tensors[part] = random_tensor(shape, given->dtype, below(6) ? usual_last : ONE_OF(1, 4));
        bool is_dense = part == CONVOLVED_WEIGHT && (given->wanted == part || below(3));
        if (is_dense) self->tensors[part] = ct_contiguous(self->tensors[part]);
    }
    self->what.shape = ct_shape(result_of(self));
    self->what.attributes = &self->attributes;
}

static convolution_case usual_case(int64_t channels, int64_t filters, int64_t side) {
    return (convolution_case){
        .images = 1,
        .channels = channels,
        .filters = filters,
        .kernel = {1, 3, 3},
        .size = {1, side, side},
        .window = {.groups = 1, .stride = {1, 1, 1}, .padding = {0, 1, 1}, .dilation = {1, 1, 1}},
        .wanted = CONVOLVED_OUTPUT,
        .dtype = CT_F32};
}

/* Mostly square windows, but each axis may go its own way. */
static void check_convolution(convolution_case given, ct_ints kernels, ct_ints strides) {
    given.images = ONE_OF(1, 1, 2, 3);
    given.wanted =
        ONE_OF(CONVOLVED_OUTPUT, CONVOLVED_OUTPUT, CONVOLVED_OUTPUT, CONVOLVED_INPUT, CONVOLVED_WEIGHT);
    given.dtype = some_dtype();
    int64_t kernel = one_of(kernels), stride = one_of(strides), dilation = below(8) ? 1 : 2;
    for (int d = below(8) ? 1 : 0; d < SPATIAL_RANK; d++) {
        bool is_own = !d || !below(8);
        given.kernel[d] = is_own ? 1 + below(3) : kernel;
        given.size[d] = d ? ONE_OF(1, 4, 7, 8, 9, 14, 15, 22) : 3;
        given.window.stride[d] = is_own ? 1 + below(3) : stride;
        given.window.dilation[d] = is_own ? 1 + below(3) : dilation;
        given.window.padding[d] = below(4) ? given.kernel[d] / 2 : below(3);
    }
    trial self;
    start_convolution(&self, &given);
    if (given.wanted != CONVOLVED_WEIGHT) add_epilogue(&self, 1);
    if (given.wanted != CONVOLVED_WEIGHT && !below(10)) spoil(self.tensors[CONVOLVED_WEIGHT], 0);
    finish_trial(&self);
    if (given.wanted == CONVOLVED_WEIGHT) self.what.constant = 0;
    check_trial(&self);
}

static void check_direct(void) {
    convolution_case given = usual_case(ONE_OF(1, 3, 8, 13, 70), ONE_OF(1, 3, 5, 8, 16, 24, 37), 1);
    given.window.groups = given.channels < 8 ? ONE_OF(1, 1, 2, 13) : ONE_OF(1, 1, 1, 2);
    check_convolution(given, CT_INTS(1, 1, 2, 3, 3, 5), CT_INTS(1, 2));
}

static void check_depthwise(void) {
    convolution_case given = usual_case(1, 1, 1);
    given.window.groups = ONE_OF(3, 8, 16, 21, 67, 210);
    check_convolution(given, CT_INTS(2, 3, 3, 5, 7), CT_INTS(1, 1, 2, 2, 3));
}

static void check_threes(void) {
    convolution_case given = usual_case(ONE_OF(16, 19, 32, 67), ONE_OF(16, 21, 32, 50), 1);
    given.window.groups = below(8) ? 1 : 2;
    check_convolution(given, CT_INTS(3, 3, 3, 3, 3, 3, 3, 3, 3, 6), CT_INTS(1));
}

static void direct_convolutions_match_plain_loops(void **state) { check_trials(check_direct, 100000, 200); }
static void depthwise_convolutions_match_plain_loops(void **state) {
    check_trials(check_depthwise, 200000, 120);
}
static void windows_of_three_match_plain_loops(void **state) { check_trials(check_threes, 300000, 120); }

/* Enough windows for several parts. An infinity in the middle of an image meets every tap. */
static void a_weight_gradient_in_parts_matches_plain_loops(void **state) {
    for (int i = 0; i < 4; i++) {
        convolution_case given = usual_case(i % 2 ? 35 : 32, i % 2 ? 27 : 32, 23);
        given.images = 5;
        given.wanted = CONVOLVED_WEIGHT;
        trial self;
        start_convolution(&self, &given);
        ct_tensor *input = self.tensors[CONVOLVED_INPUT];
        if (i >= 2) spoil(ct_narrow(ct_narrow(input, 3, 5, 9), 4, 5, 9), INFINITY);
        finish_trial(&self);
        self.what.constant = 0;
        self.source = CONVOLVED_OUTPUT;
        check_trial(&self);
    }
}

static void other_images_share_the_transformed_weight(void **state) {
    static kept_plan plans[2];
    const int64_t sides[] = {24, 31};
    ct_tensor *weight = ct_randn(CT_INTS(32, 128, 1, 3, 3));
    for (int i = 0; i < 2; i++) {
        convolution_case given = usual_case(128, 32, sides[i]);
        trial self;
        start_convolution(&self, &given);
        self.tensors[CONVOLVED_WEIGHT] = weight;
        ct_relu_(self.tensors[CONVOLVED_INPUT]);
        finish_trial(&self);
        self.what.constant = only_operand(CONVOLVED_WEIGHT);
        assert_true(prepare_plan(&plans[i], &self, i ? &plans[0] : NULL));
        assert_true(plans[i].packed && plans[i].packed == plans[0].packed);
        run_plan(&plans[i], &self);
        double error = assert_result(&self);
        assert_true(error < 5e-6);
    }
}

int main(void) {
    ct_set_cache_limit(0); /* so that a sanitiser sees where each buffer ends */
    const struct CMUnitTest tests[] = {
        SCOPED(products_match_plain_loops),
        SCOPED(other_rows_share_the_packed_weight),
        SCOPED(direct_convolutions_match_plain_loops),
        SCOPED(depthwise_convolutions_match_plain_loops),
        SCOPED(windows_of_three_match_plain_loops),
        SCOPED(a_weight_gradient_in_parts_matches_plain_loops),
        SCOPED(other_images_share_the_transformed_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
