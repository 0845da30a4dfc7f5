/* Makes a program from a string of bytes, and compares what it gives fused with what it gives eagerly. It has
 * views, copies, writes in place, folds, products and convolutions. All its values are small whole numbers,
 * so nothing rounds, and the two must be equal. */
#ifndef TESTS_RANDOM_PROGRAMS_H
#define TESTS_RANDOM_PROGRAMS_H

#include <corten/corten.h>

enum { LIVE = 6, MOST_INPUTS = 48, MOST_OPS = 40, MOST_IN_TENSOR = 6000 };

typedef struct {
    const uint8_t *bytes;
    size_t size, used;
    ct_tensor *live[LIVE];
    ct_tensor *inputs[MOST_INPUTS]; /* made outside the fused scope */
    int input_count;
} program;

static int64_t choose(program *self, int64_t count) {
    return self->used < self->size ? self->bytes[self->used++] % count : 0;
}

/* Its values follow from the number of the input. ct_from runs at once, even in a fused scope. */
static ct_tensor *new_input(program *self, ct_ints shape) {
    static float values[16 * MOST_IN_TENSOR];
    int64_t count = 1;
    for (int64_t d = 0; d < shape.count; d++) count *= shape.items[d];
    uint32_t state = (uint32_t)self->used;
    for (int64_t i = 0; i < count; i++) {
        state = state * 1664525 + 1013904223;
        values[i] = (float)(state >> 29) - 3;
    }
    ct_tensor *made = ct_from(CT_SPAN(values, count), shape);
    if (self->input_count < MOST_INPUTS) self->inputs[self->input_count++] = ct_hold(ct_ref(made));
    return made;
}

static ct_tensor *new_start(program *self) {
    static const int64_t sizes[] = {1, 2, 3, 3, 4, 5, 6, 8, 8, 12, 16, 17, 32, 48, 64};
    int64_t shape[4], rank = 1 + choose(self, 4), count = 1;
    for (int64_t d = 0; d < rank; d++) {
        shape[d] = sizes[choose(self, sizeof sizes / sizeof *sizes)];
        if (count * shape[d] > MOST_IN_TENSOR) shape[d] = 1;
        count *= shape[d];
    }
    return new_input(self, ct_ints_of(shape, rank));
}

/* Mostly the latest, so that chains are long. */
static ct_tensor *any_live(program *self) { return self->live[choose(self, 2) ? 0 : choose(self, LIVE)]; }

static int64_t any_dim(program *self, const ct_tensor *x) { return choose(self, ct_ndim(x)); }

static ct_tensor *any_view(program *self, const ct_tensor *x) {
    int64_t dim = any_dim(self, x), size = ct_size(x, dim), first = choose(self, size);
    int64_t other = any_dim(self, x), amount = choose(self, 251);
    switch (choose(self, 8)) {
    case 0: return ct_transpose(x, dim, other);
    case 1: return ct_narrow(x, dim, first, 1 + amount % (size - first));
    case 2: return ct_ndim(x) > 1 ? ct_select(x, dim, first) : ct_ref(x);
    case 3: return ct_flatten(x, dim < other ? dim : other, dim < other ? other : dim);
    case 4:
        return size % (first + 1) || ct_ndim(x) > 4 ? ct_ref(x)
                                                    : ct_unflatten(x, dim, CT_INTS(first + 1, -1));
    case 5: return ct_select(ct_unfold(x, dim, 1, 1 + amount % 3), -1, 0);
    case 6: return ct_ndim(x) > 4 ? ct_ref(x) : ct_unsqueeze(x, dim);
    default: return dim == other ? ct_ref(x) : ct_diagonal(x, 0, dim, other);
    }
}

/* Something that broadcasts to `x`. */
static ct_tensor *partner_of(program *self, const ct_tensor *x) {
    ct_tensor *other = any_live(self);
    int64_t dim = any_dim(self, x), shift = choose(self, 5) - 2;
    switch (choose(self, 8)) {
    case 0: return ct_float((double)shift);
    case 1: return ct_roll(x, CT_INTS(shift), CT_INTS(dim));
    case 2: return ct_amax(x, CT_INTS(dim), true);
    case 3: return ct_narrow(x, dim, 0, 1);
    case 4: return new_input(self, ct_shape(ct_narrow(x, dim, 0, 1)));
    default:
        return ct_numel(other) == ct_numel(x) ? ct_reshape(other, ct_shape(x)) : new_input(self, ct_shape(x));
    }
}

static ct_tensor *kept_small(const ct_tensor *x) { return ct_fmod(x, ct_float(7)); }

static ct_tensor *any_map(program *self, const ct_tensor *x) {
    static const ct_dtype dtypes[] = {CT_I32, CT_I8, CT_F16, CT_BOOL, CT_I64, CT_BF16};
    ct_tensor *other = partner_of(self, x);
    switch (choose(self, 7)) {
    case 0: return ct_clamp(ct_add(x, other), ct_float(-9), ct_float(9));
    case 1: return kept_small(ct_mul(x, other));
    case 2: return ct_maximum(ct_neg(x), other);
    case 3: return ct_where(ct_lt(x, other), x, ct_float(1));
    case 4: return ct_to(ct_to(ct_mul(x, ct_float(0.5)), .dtype = CT_I32), .dtype = CT_F32);
    case 5: return ct_to(ct_to(x, .dtype = dtypes[choose(self, ct_is_cpu(x) ? 6 : 4)]), .dtype = CT_F32);
    default: return ct_contiguous(x);
    }
}

static ct_tensor *any_copy(program *self, const ct_tensor *x) {
    int64_t dim = any_dim(self, x), before = choose(self, 3), after = choose(self, 3);
    if (ct_numel(x) > MOST_IN_TENSOR / 2) return ct_flip(x, CT_INTS(dim));
    switch (choose(self, 5)) {
    case 0: return ct_cat(CT_LIST(x, ct_neg(ct_narrow(x, dim, 0, 1 + before % ct_size(x, dim)))), dim);
    case 1: return ct_transpose(ct_pad(ct_transpose(x, dim, -1), CT_INTS(before, after)), dim, -1);
    case 2: return ct_ndim(x) > 4 ? ct_clone(x) : ct_stack(CT_LIST(x, ct_abs(x)), dim);
    case 3: return ct_roll(x, CT_INTS(before - after), CT_INTS(dim));
    default: return ct_index_select(x, dim, ct_zeros(CT_INTS(1), CT_I64));
    }
}

static ct_tensor *any_fold(program *self, const ct_tensor *x) {
    int64_t dim = any_dim(self, x);
    bool keeps = ct_ndim(x) == 1 || choose(self, 2);
    switch (choose(self, 5)) {
    case 0: return kept_small(ct_sum(x, CT_INTS(dim), keeps));
    case 1: return ct_amin(x, CT_INTS(dim), keeps);
    case 2: return kept_small(ct_sub(x, ct_sum(ct_mul(x, x), CT_INTS(dim), true)));
    case 3: return kept_small(ct_add(x, ct_sum(x)));
    default: return kept_small(ct_cumsum(x, dim));
    }
}

/* A convolution may round on the way. */
static ct_tensor *any_product(program *self, const ct_tensor *x) {
    int64_t width = 1 + choose(self, 12), taps = 1 + 2 * choose(self, 2), stride = 1 + choose(self, 2);
    if (ct_ndim(x) != 4 || ct_size(x, 1) > 64) {
        if (ct_numel(x) / ct_size(x, -1) * width > MOST_IN_TENSOR) width = 1;
        ct_tensor *weight = new_input(self, CT_INTS(width, ct_size(x, -1)));
        return kept_small(ct_linear(x, weight, choose(self, 2) ? new_input(self, CT_INTS(width)) : CT_NONE));
    }
    if (choose(self, 4) == 0)
        return ct_max_pool2d(x, CT_INTS(taps), .stride = CT_INTS(stride), .padding = CT_INTS(taps / 2));
    bool is_depthwise = choose(self, 3) == 0 || ct_numel(x) / ct_size(x, 1) * (width + 6) > MOST_IN_TENSOR;
    int64_t groups = is_depthwise ? ct_size(x, 1) : 1;
    ct_tensor *weight =
        new_input(self, CT_INTS(is_depthwise ? groups : width + 6, ct_size(x, 1) / groups, taps, taps));
    return kept_small(ct_round(
        ct_conv2d(x, weight, .stride = CT_INTS(stride), .padding = CT_INTS(taps / 2), .groups = groups)));
}

static void any_write(program *self, const ct_tensor *x) {
    ct_tensor *part = choose(self, 2) ? any_view(self, x) : ct_ref(x);
    ct_tensor *other = partner_of(self, part);
    if (choose(self, 2)) {
        ct_copy_(part, other);
    } else {
        ct_add_(part, other);
        ct_fmod_(part, ct_float(7));
    }
}

/* It may be NULL, with no failure. */
static ct_tensor *any_op(program *self) {
    ct_tensor *x = any_live(self);
    switch (choose(self, 12)) {
    case 0:
    case 1: return any_view(self, x);
    case 2:
    case 3: return any_copy(self, x);
    case 4:
    case 5: return any_fold(self, x);
    case 6: return any_product(self, x);
    case 7: any_write(self, x); return NULL;
    default: return any_map(self, x);
    }
}

static void run_op(program *self) {
    ct_scope *temporaries = ct_scope_begin();
    ct_tensor *made = any_op(self);
    if (made && ct_numel(made) <= 2 * (int64_t)MOST_IN_TENSOR) {
        int64_t dropped = choose(self, LIVE);
        ct_free(self->live[dropped]);
        self->live[dropped] = self->live[0];
        self->live[0] = ct_hold(made);
    }
    ct_scope_end(temporaries);
}

/* Gives what outlasts the program: some of its results, and all its inputs. NULL after a failure. */
static ct_list *run_program(const uint8_t *bytes, size_t size, bool fuses) {
    program self = {.bytes = bytes, .size = size};
    ct_scope *scope = ct_scope_begin(.fuse = fuses, .no_grad = true);
    for (int i = 0; i < LIVE; i++)
        self.live[i] = ct_hold(i % 3 ? ct_ref(self.live[i - 1]) : new_start(&self));
    int64_t result_count = 1 + choose(&self, 2);
    for (int count = 0; count < MOST_OPS && self.used < size && !ct_last_status(); count++) run_op(&self);

    const void *kept[LIVE + MOST_INPUTS];
    int64_t count = 0;
    for (int i = 0; i < result_count; i++) kept[count++] = self.live[i];
    for (int i = 0; i < self.input_count; i++) kept[count++] = self.inputs[i];
    ct_list *results = ct_keep(ct_list_of(kept, count));
    for (int i = 0; i < LIVE; i++) ct_free(self.live[i]);
    for (int i = 0; i < self.input_count; i++) ct_free(self.inputs[i]);
    return ct_scope_end(scope) ? NULL : results;
}

/* The second fused run has a kept plan. */
static bool fused_program_agrees(const uint8_t *bytes, size_t size) {
    ct_list *expected = run_program(bytes, size, false);
    bool agrees = expected != NULL;
    for (int run = 0; agrees && run < 2; run++) {
        ct_list *found = run_program(bytes, size, true);
        agrees = ct_list_count(found) == ct_list_count(expected);
        for (int64_t i = 0; agrees && i < ct_list_count(found); i++)
            agrees = ct_equal(ct_list_get(found, i), ct_list_get(expected, i));
    }
    return agrees;
}

#endif
