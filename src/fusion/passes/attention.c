/* Finds softmax(query key^T scale + mask) value, spelled out as two products and a row program, and makes it
 * one LAUNCH_ATTEND, which never stores the scores. The scale is a number that may change from run to run, so
 * it is applied to the queries first.
 *
 * A mask that replaces scores is left as it is. Adding one in its stead would let a NaN through. */
#include "fusion/passes/nest.h"
#include "fusion/passes/passes.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* With fewer scores in a head than this, they stay in the cache, and plain products are quicker. */
enum { FEWEST_SCORES = 128 * 128 };

typedef struct {
    task *scoring, *softmax, *weighing;
    nest rows; /* the softmax, with the loops of the scores: [..., queries, keys] */
    const nest_access *scores, *scale, *mask; /* the last two may be NULL */
    map_function scaling;
} spelled_out;

/* ---- The formula ---- */

/* The argument of a step with this function, or NO_TERM if the term is anything else. */
static int argument_of(const nest *self, int given, map_function function, bool folds, int which) {
    if (given == NO_TERM) return NO_TERM;
    const term *found = &self->terms[given];
    bool matches = found->kind == TERM_STEP && found->step.function == function && found->step.folds == folds;
    return matches ? found->step.arguments[which] : NO_TERM;
}

static const nest_access *read_in(const nest *self, int given) {
    return given != NO_TERM && self->terms[given].kind == TERM_READ ? &self->reads[self->terms[given].read]
                                                                    : NULL;
}

/* The x of power * (1 / sum(power)), where power = exp(x - amax(x)). */
static int argument_of_softmax(const nest *self) {
    int power = argument_of(self, self->stored[0], MAP_MUL, false, 0);
    int share = argument_of(self, self->stored[0], MAP_MUL, false, 1);
    int one = argument_of(self, share, MAP_DIV, false, 0);
    int summed = argument_of(self, argument_of(self, share, MAP_DIV, false, 1), MAP_ADD, true, 0);
    if (summed == NO_TERM || summed != power) return NO_TERM;
    if (self->terms[one].kind != TERM_CONSTANT || self->terms[one].constant != 1) return NO_TERM;
    int shifted = argument_of(self, power, MAP_EXP, false, 0);
    int x = argument_of(self, shifted, MAP_SUB, false, 0);
    return x == argument_of(self, argument_of(self, shifted, MAP_SUB, false, 1), MAP_MAXIMUM, true, 0)
               ? x
               : NO_TERM;
}

static bool is_product(const nest_access *read) {
    const task *writer = read && is_temporary(read->block) ? only_writer(read->block) : NULL;
    return writer && writer->what.kind == LAUNCH_MATMUL && !writer->what.epilogue;
}

/* Whether the term is a product's result, perhaps times or over one number. */
static bool match_scaled_scores(spelled_out *self, int given) {
    const nest *rows = &self->rows;
    self->scale = NULL;
    self->scores = read_in(rows, given);
    if (self->scores) return is_product(self->scores);
    self->scaling = argument_of(rows, given, MAP_DIV, false, 0) == NO_TERM ? MAP_MUL : MAP_DIV;
    for (int which = 0; which < (self->scaling == MAP_MUL ? 2 : 1); which++) {
        self->scores = read_in(rows, argument_of(rows, given, self->scaling, false, which));
        self->scale = read_in(rows, argument_of(rows, given, self->scaling, false, 1 - which));
        if (is_product(self->scores) && self->scale && !span_of(self->scale)) return true;
    }
    return false;
}

static bool match_formula(spelled_out *self) {
    const nest *rows = &self->rows;
    int x = rows->write_count == 1 ? argument_of_softmax(rows) : NO_TERM;
    for (int which = 0; which < 2; which++) {
        self->mask = read_in(rows, argument_of(rows, x, MAP_ADD, false, 1 - which));
        if (self->mask && match_scaled_scores(self, argument_of(rows, x, MAP_ADD, false, which)))
            return self->mask->dtype == CT_F32 && self->mask->block != self->scores->block;
    }
    self->mask = NULL;
    return match_scaled_scores(self, x);
}

/* ---- The two products ---- */

static int64_t last_size(const launch_operand *self, int from_end) {
    return self->shape[self->ndim - from_end];
}

static bool is_plain_f32(const task *product) {
    for (int i = 0; i < product->what.operand_count; i++)
        if (product->operands[i].dtype != CT_F32) return false;
    return product->what.kind == LAUNCH_MATMUL && !product->what.epilogue;
}

static bool stays_until(const block *used, const task *from, const task *to) {
    return !is_written_between(used, from->position, to->position, NULL);
}

static bool match_products(spelled_out *self) {
    nest *rows = &self->rows;
    const block *weights = rows->writes->block;
    self->scoring = only_writer(self->scores->block);
    self->weighing = is_temporary(weights) && only_writer(weights) ? only_reader(weights) : NULL;
    if (!self->weighing || only_reader(self->scores->block) != self->softmax) return false;
    if (!is_plain_f32(self->scoring) || !is_plain_f32(self->weighing) || rows->lane != CT_F32) return false;

    const launch_operand *scores = &self->scoring->operands[PRODUCT_OPERAND];
    const launch_operand *weighed = self->weighing->operands;
    ct_ints shape = operand_shape(scores);
    if (!adopt_loops(rows, self->scores, scores) || rows->folded != only_dim(rows->rank - 1)) return false;
    if (!same_ints(shape, operand_shape(&weighed[LEFT_OPERAND])) ||
        block_in(&weighed[RIGHT_OPERAND]) == weights ||
        !same_ints((ct_ints){shape.items, shape.count - 1}, (ct_ints){weighed->shape, weighed->ndim - 1}))
        return false;
    nest_access taken = access_of(&weighed[LEFT_OPERAND], shape);
    if (!is_same_access(&taken, rows->writes)) return false;

    for (int i = LEFT_OPERAND; i <= RIGHT_OPERAND; i++)
        if (!stays_until(block_of(self->scoring, i), self->scoring, self->weighing)) return false;
    for (int i = 0; i < rows->read_count; i++)
        if (!stays_until(rows->reads[i].block, self->softmax, self->weighing)) return false;
    int64_t depth = max64(last_size(&self->scoring->operands[LEFT_OPERAND], 1), last_size(weighed, 1));
    return depth <= MAX_ATTENTION_DEPTH && last_size(scores, 1) * last_size(scores, 2) >= FEWEST_SCORES;
}

/* ---- The replacement ---- */

/* In a new block, with the shape that is in `room`. Its storage is NULL after a failure. */
static launch_operand new_dense_operand(graph *whole, device *place, int rank, operand_room *room) {
    int64_t count = 1;
    for (int d = rank - 1; d >= 0; d--) {
        room->strides[d] = count;
        count *= room->shape[d];
    }
    block *made = new_temporary(whole, place, count * dtype_size(CT_F32));
    return (launch_operand){.storage = made ? &made->stand_in : NULL,
                            .shape = room->shape,
                            .strides = room->strides,
                            .ndim = rank,
                            .dtype = CT_F32};
}

static task *scale_queries(graph *whole, const spelled_out *self, launch_operand *query, operand_room *room) {
    ct_ints shape = operand_shape(query);
    nest map;
    begin_nest_over(&map, shape, self->rows.place, CT_F32);
    nest_access given = access_of(query, shape);
    int value = add_read(&map, &given);
    value = add_function(&map, self->scaling, value, add_read(&map, self->scale), value);
    memcpy(room->shape, shape.items, shape.count * sizeof *room->shape);
    *query = new_dense_operand(whole, map.place, query->ndim, room);
    if (!query->storage) return NULL;
    nest_access scaled = access_of(query, shape);
    add_write(&map, &scaled, value);
    simplify_loops(&map);
    return task_from(whole, &map, self->softmax);
}

/* Sets `highest` to where it leaves the highest number in each row of the mask. */
static task *scan_mask(graph *whole, const spelled_out *self, nest_access *highest) {
    nest rows;
    begin_nest(&rows, &self->rows);
    *highest = (nest_access){.dtype = CT_F32};
    int64_t count = 1;
    for (int d = rows.rank - 2; d >= 0; d--) {
        if (self->mask->strides[d]) highest->strides[d] = count;
        if (!self->mask->strides[d]) rows.shape[d] = 1;
        count *= rows.shape[d];
    }
    highest->block = new_temporary(whole, rows.place, count * dtype_size(CT_F32));
    if (!highest->block) return NULL;
    map_step fold = {
        .function = MAP_MAXIMUM, .arguments = {(uint8_t)add_read(&rows, self->mask)}, .folds = true};
    add_write(&rows, highest, add_step(&rows, fold));
    return task_from(whole, &rows, self->softmax);
}

/* For a query whose scores are all -inf, LAUNCH_ATTEND gives 0 where a softmax gives NaN. The highest score
 * that it reports is then the lowest float. But many masks are of that very number, and hide less. */
static task *restore_nan(graph *whole, const spelled_out *self, const launch_operand *attending,
                         const nest_access *highest_in_mask) {
    const launch_operand *result = &self->weighing->operands[PRODUCT_OPERAND];
    ct_ints shape = operand_shape(result);
    nest map;
    begin_nest_over(&map, shape, self->rows.place, CT_F32);
    nest_access attended = access_of(&attending[ATTENDED_OPERAND], shape), written = access_of(result, shape);
    nest_access highest = access_of(&attending[TOTALS_OPERAND], shape);
    highest.strides[map.rank - 1] = 0;
    int value = add_read(&map, &attended);
    int lowest = add_constant(&map, -FLT_MAX);
    int sees_none = add_function(&map, MAP_EQ, add_read(&map, &highest), lowest, 0);
    if (self->mask) {
        int is_hidden = add_function(&map, MAP_NE, add_read(&map, highest_in_mask), lowest, 0);
        sees_none = add_function(&map, MAP_MUL, sees_none, is_hidden, 0);
    }
    add_write(&map, &written, add_function(&map, MAP_WHERE, sees_none, add_constant(&map, NAN), value));
    simplify_loops(&map);
    return task_from(whole, &map, self->weighing);
}

static launch_operand transposed(const launch_operand *given, operand_room *room) {
    for (int d = 0; d < given->ndim; d++) {
        int from = d < given->ndim - 2 ? d : 2 * given->ndim - 3 - d;
        room->shape[d] = given->shape[from];
        room->strides[d] = given->strides[from];
    }
    launch_operand turned = *given;
    turned.shape = room->shape;
    turned.strides = room->strides;
    return turned;
}

static task *new_attending(graph *whole, const spelled_out *self, launch_operand *operands,
                           operand_room *rooms) {
    const launch_operand *result = &self->weighing->operands[PRODUCT_OPERAND];
    operands[KEY_OPERAND] = transposed(&self->scoring->operands[RIGHT_OPERAND], &rooms[KEY_OPERAND]);
    operands[VALUE_OPERAND] = self->weighing->operands[RIGHT_OPERAND];
    operands[MASK_OPERAND] = self->mask
                                 ? operand_from(&self->rows, self->mask, false, &rooms[MASK_OPERAND])
                                 : (launch_operand){.storage = &whole->numbers->stand_in, .dtype = CT_F32};
    for (int i = TOTALS_OPERAND; i <= ATTENDED_OPERAND; i++) {
        memcpy(rooms[i].shape, result->shape, result->ndim * sizeof *result->shape);
        if (i == TOTALS_OPERAND) rooms[i].shape[result->ndim - 1] = 2;
        operands[i] = new_dense_operand(whole, self->rows.place, result->ndim, &rooms[i]);
        if (!operands[i].storage) return NULL;
    }
    launch_attributes attributes = {.attention = {.scale = 1, .has_mask = self->mask != NULL}};
    launch attending = {.kind = LAUNCH_ATTEND,
                        .place = self->rows.place,
                        .shape = operand_shape(&operands[TOTALS_OPERAND]),
                        .operands = operands,
                        .operand_count = ATTENDED_OPERAND + 1,
                        .written = only_operand(TOTALS_OPERAND) | only_operand(ATTENDED_OPERAND),
                        .attributes = &attributes};
    return new_task(whole, &attending, self->softmax);
}

static void replace_with_attention(graph *whole, const spelled_out *self) {
    launch_operand operands[ATTENDED_OPERAND + 1] = {[QUERY_OPERAND] = self->scoring->operands[LEFT_OPERAND]};
    operand_room rooms[ATTENDED_OPERAND + 1];
    task *scaling = self->scale ? scale_queries(whole, self, operands, rooms) : NULL;
    task *attending = scaling || !self->scale ? new_attending(whole, self, operands, rooms) : NULL;
    nest_access highest_in_mask;
    task *scanning = attending && self->mask ? scan_mask(whole, self, &highest_in_mask) : NULL;
    if (!attending || (self->mask && !scanning)) return;
    task *restoring = restore_nan(whole, self, operands, &highest_in_mask);
    if (!restoring) return;
    inherit(attending, self->scoring);
    insert_beside(whole, restoring, self->weighing);
    insert_before(whole, attending, restoring);
    renumber(whole);
    if (scaling) insert_before(whole, scaling, attending);
    if (scanning) insert_before(whole, scanning, attending);
    remove_task(whole, self->scoring);
    remove_task(whole, self->softmax);
    remove_task(whole, self->weighing);
    renumber(whole);
}

void recognise_attention(graph *self) {
    for (task *each = self->first; each; each = each->next) {
        if (each->what.kind != LAUNCH_ROWS || !has_kernel(each->what.place, LAUNCH_ATTEND)) continue;
        spelled_out found;
        found.softmax = each;
        if (!load_nest(&found.rows, each) || !match_formula(&found) || !match_products(&found)) continue;
        replace_with_attention(self, &found);
        each = found.weighing->previous;
    }
}
