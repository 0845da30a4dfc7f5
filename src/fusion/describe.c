/* A buffer is called by its number, after a letter: `t` for a temporary, `r` for a result that outlasts the
 * plan, and `x` for what was there before it. */
#include "fusion/describe.h"

#include "fusion/plan.h"

static const char *const kind_names[LAUNCH_KINDS] = {[LAUNCH_MAP] = "map",
                                                     [LAUNCH_REDUCE] = "reduce",
                                                     [LAUNCH_ARG_REDUCE] = "arg reduce",
                                                     [LAUNCH_SCAN] = "scan",
                                                     [LAUNCH_SORT] = "sort",
                                                     [LAUNCH_GATHER] = "gather",
                                                     [LAUNCH_SCATTER] = "scatter",
                                                     [LAUNCH_MATMUL] = "matmul",
                                                     [LAUNCH_RANDOM_BITS] = "random bits",
                                                     [LAUNCH_ROWS] = "rows",
                                                     [LAUNCH_EXTREMES] = "extremes",
                                                     [LAUNCH_RUNNING_EXTREMES] = "running extremes",
                                                     [LAUNCH_CARRY_BACK] = "carry back",
                                                     [LAUNCH_MATMUL_WITH_SUMS] = "matmul",
                                                     [LAUNCH_BLOCK_PRODUCT] = "block product",
                                                     [LAUNCH_UNPACK_BLOCKS] = "unpack",
                                                     [LAUNCH_PACK_BLOCKS] = "pack",
                                                     [LAUNCH_ATTEND_CACHE] = "attend",
                                                     [LAUNCH_CONVOLVE] = "convolve",
                                                     [LAUNCH_MAX_POOL] = "max pool",
                                                     [LAUNCH_SUM_POOL] = "sum pool",
                                                     [LAUNCH_UNPOOL] = "unpool",
                                                     [LAUNCH_RESAMPLE] = "resample",
                                                     [LAUNCH_GRID_SAMPLE] = "grid sample",
                                                     [LAUNCH_PAD] = "pad",
                                                     [LAUNCH_SHUFFLE_PIXELS] = "shuffle pixels",
                                                     [LAUNCH_UNFOLD] = "unfold",
                                                     [LAUNCH_ATTEND] = "attend",
                                                     [LAUNCH_ATTEND_HEADS] = "attend",
                                                     [LAUNCH_COUNT_UP] = "count up",
                                                     [LAUNCH_JOIN] = "join",
                                                     [LAUNCH_RANK] = "rank",
                                                     [LAUNCH_SEARCH] = "search",
                                                     [LAUNCH_COUNT_CHOSEN] = "count chosen",
                                                     [LAUNCH_COMPACT] = "compact",
                                                     [LAUNCH_FOURIER] = "fourier",
                                                     [LAUNCH_SPARSE_PRODUCT] = "sparse product",
                                                     [LAUNCH_DECOMPOSE] = "decompose"};

/* ---- Memory ---- */

typedef struct {
    int64_t peak, results, packed;
} memory_use;

static int64_t fresh_bytes(const plan_step *step, uint64_t operands, bool escaping) {
    int64_t bytes = 0;
    for (int i = 0; i < step->what.operand_count; i++) {
        const plan_buffer *each = buffer_in(&step->operands[i]);
        if (operands >> i & 1 && each->is_fresh && each->escapes == escaping) bytes += each->bytes;
    }
    return bytes;
}

/* Steps that use one weight share what is packed from it. */
static bool packs_anew(const plan *self, const plan_step *step) {
    for (const plan_step *earlier = self->steps; step->what.constant && earlier < step; earlier++) {
        if (!earlier->what.constant || !earlier->prepared->packed_bytes) continue;
        int own = constant_operand(step), other = constant_operand(earlier);
        if (earlier->operands[other].storage == step->operands[own].storage &&
            earlier->offsets[other] == step->offsets[own])
            return false;
    }
    return true;
}

static memory_use memory_of(const plan *self) {
    memory_use found = {.peak = 0};
    int64_t temporaries = 0;
    for (const plan_step *step = self->steps; step < self->steps + self->step_count; step++) {
        temporaries += fresh_bytes(step, step->first_uses, false);
        found.results += fresh_bytes(step, step->first_uses, true);
        if (packs_anew(self, step)) found.packed += step->prepared->packed_bytes;
        found.peak = max64(found.peak, temporaries + found.results + step->prepared->scratch_bytes);
        temporaries -= fresh_bytes(step, step->last_uses, false);
    }
    return found;
}

static void add_summary(text_writer *out, const plan *self) {
    memory_use memory = memory_of(self);
    text_add(out,
             "%d launches fused into %d; bytes: %" PRId64 " at the peak, %" PRId64 " of results, %" PRId64
             " packed",
             self->launch_count, self->step_count, memory.peak, memory.results, memory.packed);
}

/* ---- Steps ---- */

static void add_work(text_writer *out, const plan_step *step) {
    const launch *what = &step->what;
    text_add(out, "%s %s", kind_names[what->kind], show_ints(what->shape).text);
    if (what->place != &cpu_device) text_add(out, " on %s", what->place->name);
    if (what->program && what->program->step_count) text_add(out, ", %d steps", what->program->step_count);
    if (what->epilogue) text_add(out, ", epilogue of %d", what->epilogue->step_count);
    if (what->constant && step->prepared->packed_bytes) text_add(out, ", packed");
    const launch_operand *result = &step->operands[first_written(what)];
    if (what->kind == LAUNCH_CONVOLVE && result->shape[1] > 1 && result->strides[1] == 1)
        text_add(out, ", channels last");
}

static void add_buffers(text_writer *out, const plan *self, const plan_step *step, purpose use) {
    for (int i = 0; i < step->what.operand_count; i++) {
        const plan_buffer *each = buffer_in(&step->operands[i]);
        bool is_listed = each == self->buffers || use_of_operand(&step->what, i) != use;
        for (int j = 0; j < i; j++)
            is_listed |= buffer_in(&step->operands[j]) == each && use_of_operand(&step->what, j) == use;
        int letter = !each->is_fresh ? 'x' : each->escapes ? 'r' : 't';
        if (!is_listed) text_add(out, " %c%d", letter, (int)(each - self->buffers));
    }
}

void describe_plans(text_writer *out, const plan *const *plans, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        const plan *self = plans[i];
        add_summary(out, self);
        for (int at = 0; at < self->step_count; at++) {
            const plan_step *step = &self->steps[at];
            text_add(out, "\n%4d  %s%s: ", at, show_name(step->name).text,
                     step->is_backward ? " backward" : "");
            add_work(out, step);
            text_add(out, ";");
            add_buffers(out, self, step, FOR_WRITING);
            text_add(out, " <-");
            add_buffers(out, self, step, FOR_READING);
        }
        text_add(out, "\n");
    }
}

/* ---- Drawing ---- */

/* A custom op's name is the user's text. */
static void add_quoted(text_writer *out, const char *name) {
    short_text shown = show_name(name);
    for (const char *at = shown.text; *at; at++)
        text_add(out, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
}

static bool writes_buffer(const plan_step *step, const plan_buffer *sought) {
    for (int i = 0; i < step->what.operand_count; i++)
        if (use_of_operand(&step->what, i) == FOR_WRITING && buffer_in(&step->operands[i]) == sought)
            return true;
    return false;
}

static bool reads_buffer(const plan_step *step, const plan_buffer *sought) {
    for (int i = 0; i < step->what.operand_count; i++)
        if (use_of_operand(&step->what, i) == FOR_READING && buffer_in(&step->operands[i]) == sought)
            return true;
    return false;
}

/* From each step that wrote some of an input, back to the latest that read it as it wrote. */
static void draw_arrows(text_writer *out, const plan *self, int64_t number, int to) {
    const plan_step *step = &self->steps[to];
    for (int i = 0; i < step->what.operand_count; i++) {
        const plan_buffer *input = buffer_in(&step->operands[i]);
        if (use_of_operand(&step->what, i) == FOR_WRITING || !input->is_written) continue;
        for (int from = to - 1; from >= 0; from--) {
            if (!writes_buffer(&self->steps[from], input)) continue;
            text_add(out, "    s%" PRId64 "_%d -> s%" PRId64 "_%d;\n", number, from, number, to);
            if (reads_buffer(&self->steps[from], input)) break;
        }
    }
}

void draw_plans(text_writer *out, const plan *const *plans, int64_t count) {
    text_add(out, "strict digraph plan {\n  node [shape=box];\n");
    for (int64_t i = 0; i < count; i++) {
        text_add(out, "  subgraph cluster_%" PRId64 " {\n    label=\"", i);
        add_summary(out, plans[i]);
        text_add(out, "\";\n");
        for (int at = 0; at < plans[i]->step_count; at++) {
            const plan_step *step = &plans[i]->steps[at];
            text_add(out, "    s%" PRId64 "_%d [label=\"", i, at);
            add_quoted(out, step->name);
            text_add(out, "%s\\n", step->is_backward ? " backward" : "");
            add_work(out, step);
            text_add(out, "\"];\n");
            draw_arrows(out, plans[i], i, at);
        }
        text_add(out, "  }\n");
    }
    text_add(out, "}\n");
}
