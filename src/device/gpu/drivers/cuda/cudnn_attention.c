/* Attention as cuDNN's graphs. cuDNN knows each by its exact pattern of operations, which its manual gives
 * under "Fused Flash Attention", and runs it in kernels that keep the scores on the chip. */
#include "device/gpu/drivers/cuda/cudnn_attention.h"

#include "core/hash.h"
#include "device/gpu/drivers/cuda/cudnn_plan.h"
#include "device/gpu/vendor.h"

#include <math.h>

/* The slots after the operands' own. */
enum {
    DOTS_SLOT = HEADED_OPERANDS, /* scratch: each row's dot product of the output and its gradient */
    SCALE_SLOT,
    HIDDEN_SLOT, /* the score of a key that is not seen */
    KEPT_SHARE_SLOT,
    KEPT_SCALE_SLOT,
    SEED_SLOT,
    OFFSET_SLOT
};

enum { BATCH, HEADS, ROWS, COLS };
/* Earlier releases take no infinite scores, or have known faults in the backward pass. */
enum { FIRST_SOUND_VERSION = 91002 };

/* It has no padding, because it is compared as bytes. */
typedef struct {
    int64_t is_backward, is_causal, has_mask;
    double dropout;
    tensor_form operands[HEADED_OPERANDS];
} attention_form;

typedef struct {
    graph *graph;
    const attention_form *form;
    tensor_form scores;  /* [batch, heads, queries, keys] in float32 */
    tensor_form per_row; /* [batch, heads, queries, 1] likewise */
    graph_tensor query, turned_key, scale;
    graph_tensor kept, kept_scale; /* with dropout: 0 or 1 for each weight, and 1 / (1 - p) */
} builder;

static graph_tensor operand_tensor(builder *self, int which) {
    return graph_in_memory(self->graph, which, self->form->operands[which]);
}

static graph_tensor number(builder *self, int slot, int type) {
    return graph_number(self->graph, slot, type, HEADED_RANK);
}

static graph_tensor combined(builder *self, int mode, graph_tensor x, const graph_tensor *other) {
    return graph_pointwise(self->graph, mode, &x, other, graph_virtual(self->graph, x.form));
}

/* The products take their factors in the operands' dtype. */
static tensor_form narrowed(const builder *self, tensor_form form) {
    form.type = self->form->operands[QUERY_OPERAND].type;
    return form;
}

static builder begin(graph *described, const attention_form *form) {
    const int64_t *queries = form->operands[QUERY_OPERAND].shape;
    int64_t keys = form->operands[KEY_OPERAND].shape[ROWS];
    builder self = {.graph = described, .form = form};
    self.scores = dense_form(CUDNN_DATA_FLOAT, CT_INTS(queries[BATCH], queries[HEADS], queries[ROWS], keys));
    self.per_row = dense_form(CUDNN_DATA_FLOAT, CT_INTS(queries[BATCH], queries[HEADS], queries[ROWS], 1));
    self.query = operand_tensor(&self, QUERY_OPERAND);
    self.turned_key = graph_in_memory(described, KEY_OPERAND, transposed_form(form->operands[KEY_OPERAND]));
    self.scale = number(&self, SCALE_SLOT, CUDNN_DATA_FLOAT);
    return self;
}

static void draw_dropout(builder *self) {
    graph_tensor seed = number(self, SEED_SLOT, CUDNN_DATA_INT64);
    graph_tensor offset = number(self, OFFSET_SLOT, CUDNN_DATA_INT64);
    self->kept = graph_bernoulli(self->graph, 1 - self->form->dropout, &seed, &offset,
                                 graph_virtual(self->graph, self->scores));
    self->kept_scale = number(self, KEPT_SCALE_SLOT, CUDNN_DATA_FLOAT);
}

/* scale query key^T + mask */
static graph_tensor find_scores(builder *self) {
    graph_tensor products =
        graph_matmul(self->graph, &self->query, &self->turned_key, graph_virtual(self->graph, self->scores));
    graph_tensor scores = combined(self, CUDNN_POINTWISE_MUL, products, &self->scale);
    if (!self->form->has_mask) return scores;
    graph_tensor mask = operand_tensor(self, MASK_OPERAND);
    return combined(self, CUDNN_POINTWISE_ADD, scores, &mask);
}

static graph_tensor hide_later_keys(builder *self, graph_tensor scores) {
    if (!self->form->is_causal) return scores;
    graph_tensor hidden = number(self, HIDDEN_SLOT, CUDNN_DATA_FLOAT);
    return graph_lower_triangle(self->graph, &scores, &hidden);
}

/* Also writes the log of each row's total. The weights are in `form`. */
static graph_tensor softmax(builder *self, graph_tensor scores, tensor_form form) {
    graph *described = self->graph;
    graph_tensor top =
        graph_reduce(described, CUDNN_REDUCE_TENSOR_MAX, &scores, graph_virtual(described, self->per_row));
    graph_tensor shifted = combined(self, CUDNN_POINTWISE_SUB, scores, &top);
    graph_tensor powers = combined(self, CUDNN_POINTWISE_EXP, shifted, NULL);
    graph_tensor total =
        graph_reduce(described, CUDNN_REDUCE_TENSOR_ADD, &powers, graph_virtual(described, self->per_row));
    graph_tensor log_total = combined(self, CUDNN_POINTWISE_LOG, total, NULL);
    graph_pointwise(described, CUDNN_POINTWISE_ADD, &top, &log_total, operand_tensor(self, TOTALS_OPERAND));
    return graph_pointwise(described, CUDNN_POINTWISE_DIV, &powers, &total, graph_virtual(described, form));
}

static void describe_forward(graph *described, const void *given) {
    builder self = begin(described, given);
    bool drops = self.form->dropout > 0;
    tensor_form narrow = narrowed(&self, self.scores);
    graph_tensor scores = hide_later_keys(&self, find_scores(&self));
    graph_tensor weights = softmax(&self, scores, drops ? self.scores : narrow);
    if (drops) {
        draw_dropout(&self);
        weights = combined(&self, CUDNN_POINTWISE_MUL, weights, &self.kept);
        weights = graph_pointwise(described, CUDNN_POINTWISE_MUL, &weights, &self.kept_scale,
                                  graph_virtual(described, narrow));
    }
    graph_tensor value = operand_tensor(&self, VALUE_OPERAND);
    graph_matmul(described, &weights, &value, operand_tensor(&self, ATTENDED_OPERAND));
}

/* The gradient `which` = scores^T rows. Where heads share it, theirs are summed. */
static void sum_over_queries(builder *self, int which, const graph_tensor *scores, const graph_tensor *rows) {
    graph *described = self->graph;
    graph_tensor turned = graph_reshape(
        described, scores, graph_virtual(described, narrowed(self, transposed_form(self->scores))));
    graph_tensor gradient = operand_tensor(self, which);
    const int64_t *shape = gradient.form.shape;
    int64_t heads = self->scores.shape[HEADS];
    if (shape[HEADS] == heads) {
        graph_matmul(described, &turned, rows, gradient);
        return;
    }
    tensor_form per_head =
        dense_form((int)gradient.form.type, CT_INTS(shape[BATCH], heads, shape[ROWS], shape[COLS]));
    graph_tensor parts = graph_matmul(described, &turned, rows, graph_virtual(described, per_head));
    graph_reduce(described, CUDNN_REDUCE_TENSOR_ADD, &parts, gradient);
}

/* Each row's dot product of the output and its gradient, times the share of weights that is kept. */
static graph_tensor find_dots(builder *self, const graph_tensor *slope) {
    graph *described = self->graph;
    graph_tensor output = operand_tensor(self, ATTENDED_OPERAND);
    tensor_form wide = dense_form(CUDNN_DATA_FLOAT, (ct_ints){output.form.shape, HEADED_RANK});
    graph_tensor terms =
        graph_pointwise(described, CUDNN_POINTWISE_MUL, slope, &output, graph_virtual(described, wide));
    graph_tensor dots =
        graph_reduce(described, CUDNN_REDUCE_TENSOR_ADD, &terms, graph_virtual(described, self->per_row));
    graph_tensor share = number(self, KEPT_SHARE_SLOT, CUDNN_DATA_FLOAT);
    return graph_pointwise(described, CUDNN_POINTWISE_MUL, &dots, &share,
                           graph_in_memory(described, DOTS_SLOT, self->per_row));
}

/* The query's gradient comes straight from its product. The graph that sums it in float32 instead is run with
 * atomic sums, whose order varies. */
static void describe_backward(graph *described, const void *given) {
    builder self = begin(described, given);
    const attention_form *form = self.form;
    bool drops = form->dropout > 0;
    if (drops) draw_dropout(&self);
    graph_tensor slope = operand_tensor(&self, OUTPUT_GRADIENT_OPERAND);
    graph_tensor dots = find_dots(&self, &slope);

    graph_tensor totals = operand_tensor(&self, TOTALS_OPERAND);
    graph_tensor logs = combined(&self, CUDNN_POINTWISE_SUB, find_scores(&self), &totals);
    graph_tensor weights = combined(&self, CUDNN_POINTWISE_EXP, hide_later_keys(&self, logs), NULL);
    graph_tensor used = weights;
    if (drops) used = combined(&self, CUDNN_POINTWISE_MUL, used, &self.kept);
    if (drops) used = combined(&self, CUDNN_POINTWISE_MUL, used, &self.kept_scale);
    sum_over_queries(&self, VALUE_GRADIENT_OPERAND, &used, &slope);

    graph_tensor turned_value =
        graph_in_memory(described, VALUE_OPERAND, transposed_form(form->operands[VALUE_OPERAND]));
    graph_tensor slopes =
        graph_matmul(described, &slope, &turned_value, graph_virtual(described, self.scores));
    if (drops) slopes = combined(&self, CUDNN_POINTWISE_MUL, slopes, &self.kept);
    slopes = combined(&self, CUDNN_POINTWISE_SUB, slopes, &dots);
    slopes = combined(&self, CUDNN_POINTWISE_MUL, slopes, &weights);
    if (drops) slopes = combined(&self, CUDNN_POINTWISE_MUL, slopes, &self.kept_scale);
    slopes = combined(&self, CUDNN_POINTWISE_MUL, slopes, &self.scale);
    sum_over_queries(&self, KEY_GRADIENT_OPERAND, &slopes, &self.query);

    tensor_form key_form = form->operands[KEY_OPERAND];
    key_form.type = CUDNN_DATA_FLOAT;
    graph_tensor key = graph_reshape(described, &self.turned_key, graph_virtual(described, key_form));
    graph_matmul(described, &slopes, &key, operand_tensor(&self, QUERY_GRADIENT_OPERAND));
}

static int operand_count(const headed_attention *given) {
    return given->is_backward ? HEADED_OPERANDS : ATTENDED_OPERAND + 1;
}

static attention_form form_of(const headed_attention *given) {
    const attention *problem = &given->problem;
    attention_form form = {.is_backward = given->is_backward,
                           .is_causal = problem->is_causal,
                           .has_mask = problem->has_mask,
                           .dropout = problem->dropout};
    for (int i = 0; i < operand_count(given); i++) {
        if (i == MASK_OPERAND && !problem->has_mask) continue;
        /* A dimension of size 1 keeps the stride that it would have in a dense tensor. */
        form.operands[i] =
            dense_form(cudnn_type_of(given->operands[i].dtype), (ct_ints){given->shapes[i], HEADED_RANK});
        for (int d = 0; d < HEADED_RANK; d++)
            if (given->shapes[i][d] > 1) form.operands[i].strides[d] = given->operands[i].strides[d];
    }
    form.operands[TOTALS_OPERAND].is_loosely_aligned = true;
    /* A mask must have a row for each query, though they may all be the same row. */
    if (problem->has_mask && given->shapes[MASK_OPERAND][ROWS] == 1) {
        form.operands[MASK_OPERAND].shape[ROWS] = problem->queries;
        form.operands[MASK_OPERAND].strides[ROWS] = 0;
    }
    return form;
}

/* The engines whose backward pass repeats are compiled for one shape, so that has no family. */
static uint32_t family_of(const attention_form *form) {
    if (form->is_backward) return 0;
    const tensor_form *query = &form->operands[QUERY_OPERAND];
    const tensor_form *value = &form->operands[VALUE_OPERAND];
    const int64_t traits[] = {form->is_causal,
                              form->has_mask,
                              form->dropout > 0,
                              query->type,
                              query->shape[COLS],
                              value->shape[COLS],
                              query->shape[HEADS] == value->shape[HEADS]};
    return (uint32_t)hash_bytes(0, traits, sizeof traits) | 1;
}

ct_status cudnn_attend(gpu *self, scratch *room, const headed_attention *given) {
    const attention *problem = &given->problem;
    const char *task = given->is_backward ? "attention backward" : "attention";
    size_t version = cudnn.cudnnGetVersion();
    if (version < FIRST_SOUND_VERSION)
        return vendor_decline(self, VENDOR_NETWORKS, task, "it needs cuDNN 9.10.2 or later");
    attention_form form = form_of(given);
    graph_request request = {.task = task,
                             .describe = given->is_backward ? describe_backward : describe_forward,
                             .form = &form,
                             .form_bytes = sizeof form,
                             .family = family_of(&form),
                             .forbidden_notes = 1 << CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC,
                             .largest_workspace = INT64_MAX};
    for (int i = 0; i < operand_count(given); i++) request.addresses[i] = element_at(&given->operands[i], 0);

    /* cuDNN lays out Philox's counters in its own way, so each draw gets a key of its own. */
    uint64_t seed = hash_bytes(problem->seed, &problem->first_block, sizeof problem->first_block);
    uint64_t offset = 0;
    float scale = (float)problem->scale;
    float hidden = -INFINITY;
    float kept_share = (float)(1 - problem->dropout);
    float kept_scale = (float)(1 / (1 - problem->dropout));
    request.addresses[SCALE_SLOT] = &scale;
    request.addresses[HIDDEN_SLOT] = &hidden;
    request.addresses[KEPT_SHARE_SLOT] = &kept_share;
    request.addresses[KEPT_SCALE_SLOT] = &kept_scale;
    request.addresses[SEED_SLOT] = &seed;
    request.addresses[OFFSET_SLOT] = &offset;

    const int64_t *rows = given->shapes[TOTALS_OPERAND];
    int64_t row_count = given->is_backward ? rows[BATCH] * rows[HEADS] * rows[ROWS] : 0;
    storage *dots = scratch_take(room, row_count * (int64_t)sizeof(float));
    if (!dots) return failed();
    request.addresses[DOTS_SLOT] = dots->buffer;
    return run_graph(self, room, &request);
}
