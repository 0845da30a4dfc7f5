/* LAUNCH_BLOCK_PRODUCT. The weights are read where they lie, and no copy of them is kept.
 *
 * The rows are rounded first. One row then takes its dot products as the weights are decoded. For more, a
 * thread decodes a panel of weights, a *slice* of the depth at a time, and many rows meet that in the
 * cache. Weights of 16 bits have dot products for a few rows, and are otherwise a factor of a plain matmul.
 *
 * A unit is a block of rows by one panel's columns, with the whole depth, so no sum depends on the threads.
 */
#include "device/cpu/gemm/epilogue.h"
#include "device/cpu/gemm/matmul.h"
#include "device/cpu/quantized/block_kernels.h"
#include "device/cpu/threads/parallel.h"

enum {
    MOST_ROWS_FOR_HALVES = 6,
    PANEL_BYTES = 44 << 10,
    MOST_BLOCK_ROWS = 256,
    MOST_SUMS = 1 << 14, /* that wait for the epilogue */
    MOST_BLOCK_COLS = 2048,
};

typedef struct {
    const block_kernels *kernels;
    block_format format;
    const format_kernels *quantized; /* NULL for 16 bits */
    int64_t m, n, k;
    bool takes_dots;
    int64_t parts, slice; /* in a row, and the depth of a slice */
    int64_t panels, block_rows, block_cols, units;
    int width, rounding_width;
    rooms bands, own_panel, own_sums;
    epilogue ending;

    operand operands[MAX_OPERANDS]; /* the weights' strides are not used */
    weight_rows weights;
} block_job;

/* ---- Running ---- */

static block operand_from(const block_job *job, int position, int64_t row, int64_t col) {
    return block_from(block_of(&job->operands[position], 0, 0, 1), row, col);
}

static int64_t vector_bytes(const block_job *job) { return job->kernels->lanes * (int64_t)sizeof(float); }

static int64_t rounded_bytes(const block_job *job, int64_t parts) {
    return parts * (ROW_WORDS + words_in_part(job->quantized->kind)) * vector_bytes(job);
}

static int64_t decoded_bytes(const block_job *job, int64_t parts) {
    return parts * (WEIGHT_WORDS + words_in_part(job->quantized->kind)) * vector_bytes(job);
}

static void round_bands(void *context, int64_t begin, int64_t end, int seat) {
    const block_job *job = context;
    const int64_t lanes = job->kernels->lanes;
    for (int64_t band = begin; band < end; band++) {
        block rows = operand_from(job, LEFT_OPERAND, band * lanes, 0);
        job->kernels->round_band(job->quantized, room_at(&job->bands, band), (const float *)rows.data,
                                 rows.row_stride, min64(lanes, job->m - band * lanes), job->parts);
    }
}

/* A rectangle of the product. */
typedef struct {
    int64_t row, col, rows, cols;
} region;

static weight_rows weights_from(const block_job *job, int64_t col, int64_t count) {
    weight_rows some = job->weights;
    some.first += col * some.pitch;
    some.count = count;
    return some;
}

/* Past the last of the weights, a panel repeats it. The next panel is fetched in the order of its bytes. */
static void decode_panel(const block_job *job, char *panel, int64_t col, int64_t first_k, int64_t depth) {
    const int64_t lanes = job->kernels->lanes;
    const int64_t cols = job->kernels->panel_cols;
    const int64_t skipped = bytes_of_blocks(job->format, first_k);
    uintptr_t upcoming = (uintptr_t)job->weights.first + (col + cols) * job->weights.pitch + cols * skipped;
    for (int64_t next = col; next < col + cols; next += lanes) {
        int64_t first = min64(next, job->n - 1);
        weight_rows some = weights_from(job, first, min64(lanes, job->n - first));
        some.first += skipped;
        some.blocks = depth / block_table[job->format].length;
        job->quantized->decode(&some, panel, upcoming);
        panel += decoded_bytes(job, depth / part_length(job->quantized->kind));
        upcoming += lanes * bytes_of_blocks(job->format, depth);
    }
}

static void multiply_by_panels(const block_job *job, region place, block sums, char *panel) {
    const int64_t length = part_length(job->quantized->kind);
    const char *band = room_at(&job->bands, place.row / job->kernels->lanes);
    memset(sums.data, 0, place.rows * sums.row_stride * sizeof(float));
    for (int64_t col = 0; col < place.cols; col += job->kernels->panel_cols)
        for (int64_t first_k = 0; first_k < job->k; first_k += job->slice) {
            int64_t depth = min64(job->slice, job->k - first_k);
            decode_panel(job, panel, place.col + col, first_k, depth);
            job->kernels->multiply_panel(
                &(panel_product){.format = job->quantized,
                                 .rows = place.rows,
                                 .parts = depth / length,
                                 .rounded = band + rounded_bytes(job, first_k / length),
                                 .panel = panel,
                                 .band_bytes = job->bands.bytes,
                                 .sums = (float *)sums.data + col,
                                 .sums_pitch = sums.row_stride});
        }
}

static const void *numbers_from(const void *numbers, int64_t col) {
    return numbers ? (const float *)numbers + col : NULL;
}

/* Takes the sums through the epilogue, to their place in the product. */
static void store_sums(const block_job *job, region place, block sums) {
    const epilogue *ending = &job->ending;
    finishing finish = ending->finish;
    finish.before = numbers_from(finish.before, place.col);
    finish.scale = numbers_from(finish.scale, place.col);
    finish.after = numbers_from(finish.after, place.col);
    if (ending->residual != NO_RESIDUAL) {
        block residual = operand_from(job, FIRST_EPILOGUE_OPERAND + ending->residual, place.row, place.col);
        finish.residual = residual.data;
        finish.residual_pitch = residual.row_stride;
    }

    block blocks[MAX_OPERANDS];
    blocks[0] = operand_from(job, PRODUCT_OPERAND, place.row, place.col);
    blocks[1] = sums;
    bool is_direct = !ending->has_rest && has_plain_rows(blocks[0], CT_F32, place.cols);
    if (is_direct || ending->prefix_count)
        kernels()->gemm[CT_F32]->finish_block(&finish, blocks[!is_direct], sums, place.rows, place.cols);
    if (ending->has_rest) {
        for (int i = 0; i < rest_input_count(ending); i++)
            blocks[2 + i] =
                operand_from(job, FIRST_EPILOGUE_OPERAND + ending->rest_inputs[i], place.row, place.col);
        run_rest(ending, blocks, place.rows, place.cols);
    } else if (!is_direct) {
        copy_block(blocks[0], sums, place.rows, place.cols);
    }
}

/* Neighbouring units are taken together, as far as their sums fit the room. */
static void multiply_units(void *context, int64_t begin, int64_t end, int seat) {
    const block_job *job = context;
    const int64_t panel_cols = job->kernels->panel_cols;
    for (int64_t unit = begin; unit < end;) {
        region place = {.row = unit / job->panels * job->block_rows, .col = unit % job->panels * panel_cols};
        place.rows = min64(job->block_rows, job->m - place.row);
        place.cols = min64(min64(job->block_cols, (end - unit) * panel_cols), job->n - place.col);
        block sums = plain_block(room_at(&job->own_sums, seat), CT_F32, round_up(place.cols, panel_cols));
        weight_rows weights = weights_from(job, place.col, place.cols);
        if (!job->quantized)
            job->kernels->dot_halves(job->format, &weights, operand_from(job, LEFT_OPERAND, 0, 0), job->m,
                                     sums);
        else if (job->takes_dots)
            job->quantized->dot(&weights, job->bands.first, (float *)sums.data);
        else
            multiply_by_panels(job, place, sums, room_at(&job->own_panel, seat));
        store_sums(job, place, sums);
        unit += divide_up(place.cols, panel_cols);
    }
}

static ct_status run_block_product(const launch *what, void *plan, scratch *room) {
    block_job *job = plan;
    for (int i = 0; i < what->operand_count; i++) operand_bind(&job->operands[i], &what->operands[i]);
    job->weights.first = operand_address(&what->operands[RIGHT_OPERAND]);
    bind_rooms(&job->bands, room);
    bind_rooms(&job->own_panel, room);
    bind_rooms(&job->own_sums, room);
    bind_epilogue(&job->ending, what->epilogue, &job->operands[FIRST_EPILOGUE_OPERAND], room);

    const float *rows = (const float *)operand_address(&what->operands[LEFT_OPERAND]);
    if (job->quantized && job->takes_dots)
        job->kernels->round_row(job->quantized, job->bands.first, rows, job->weights.blocks,
                                block_table[job->format].length);
    else if (job->quantized)
        parallel_for(job->rounding_width, divide_up(job->m, job->kernels->lanes), round_bands, job);
    parallel_for(job->width, job->units, multiply_units, job);
    return CT_OK;
}

/* ---- Many rows by weights of 16 bits ---- */

typedef struct {
    matmul_job matmul; /* first, where its planner puts it */
    ct_status (*run)(const launch *what, void *plan, scratch *room);
} widening_job;

typedef struct {
    launch matmul;
    launch_operand operands[MAX_OPERANDS];
    int64_t shape[2], strides[2];
} restated_launch;

/* The weights are not called constant, so that no plan keeps a widened copy of them. */
static void restate_as_matmul(restated_launch *self, const launch *what) {
    memcpy(self->operands, what->operands, what->operand_count * sizeof *what->operands);
    launch_operand *weights = &self->operands[RIGHT_OPERAND];
    self->shape[0] = what->shape.items[2];
    self->shape[1] = what->shape.items[1];
    self->strides[0] = 1;
    self->strides[1] = weights->strides[0] / 2;
    weights->dtype = what->attributes->blocks.format == BLOCKS_F16 ? CT_F16 : CT_BF16;
    weights->offset /= 2;
    weights->shape = self->shape;
    weights->strides = self->strides;
    self->matmul = *what;
    self->matmul.kind = LAUNCH_MATMUL;
    self->matmul.operands = self->operands;
    self->matmul.attributes = NULL;
    self->matmul.constant = 0;
}

static ct_status run_as_matmul(const launch *what, void *plan, scratch *room) {
    restated_launch restated;
    restate_as_matmul(&restated, what);
    return ((widening_job *)plan)->run(&restated.matmul, plan, room);
}

static ct_status prepare_as_matmul(const launch *what, prepared_launch *made) {
    restated_launch restated;
    restate_as_matmul(&restated, what);
    ct_status status = cpu_prepare_matmul(&restated.matmul, made);
    if (status) return status;
    JOB_IN(made, widening_job)->run = made->run;
    made->run = run_as_matmul;
    return CT_OK;
}

/* ---- Planning ---- */

/* One row is bound by reading the weights, of which a byte takes about as long as a `cost` of 1. */
static void plan_units(block_job *job) {
    const int64_t panel_cols = job->kernels->panel_cols;
    job->panels = divide_up(job->n, panel_cols);
    job->block_rows = min64(job->m, even_piece(job->m, MOST_BLOCK_ROWS, job->kernels->lanes));
    job->block_cols = min64(MOST_SUMS / job->block_rows, MOST_BLOCK_COLS) / panel_cols * panel_cols;
    job->block_cols = min64(job->block_cols, job->panels * panel_cols);
    job->units = divide_up(job->m, job->block_rows) * job->panels;
    int64_t cost_of_col = bytes_of_blocks(job->format, job->k) + job->block_rows * (job->k / 16 + 1);
    job->width = parallel_width(job->units, min64(panel_cols, job->n) * cost_of_col);
}

static void plan_rounding(block_job *job, prepared_launch *made) {
    const int64_t lanes = job->kernels->lanes;
    const int64_t length = part_length(job->quantized->kind);
    job->parts = job->k / length;
    const int64_t block_length = block_table[job->format].length;
    job->takes_dots = job->m == 1 && job->weights.pitch == bytes_of_blocks(job->format, job->k);
    if (job->takes_dots) {
        int64_t vectors = pitch_of_rounded_row(job->weights.blocks, lanes) / vector_bytes(job);
        job->bands = reserve_rooms(made, 1, vectors * rounded_bytes(job, block_length / length));
        return;
    }
    job->bands = reserve_rooms(made, divide_up(job->m, lanes), rounded_bytes(job, job->parts));
    job->rounding_width = parallel_width(divide_up(job->m, lanes), 2 * lanes * job->k);

    const int64_t block_bytes = job->kernels->panel_cols / lanes * decoded_bytes(job, block_length / length);
    const int64_t blocks = even_piece(job->weights.blocks, max64(PANEL_BYTES / block_bytes, 1), 1);
    job->slice = blocks * block_length;
    job->own_panel = reserve_rooms(made, job->width, blocks * block_bytes);
}

static void plan_epilogue(block_job *job, const launch *what, prepared_launch *made) {
    epilogue_use use = {.inputs = &job->operands[FIRST_EPILOGUE_OPERAND],
                        .output = block_layout(&job->operands[PRODUCT_OPERAND], 0, 1),
                        .ndim = 2,
                        .row_dim = 0,
                        .col_dim = 1,
                        .col_step = 1,
                        .channel_dim = 1,
                        .channels = job->n,
                        .rows = job->block_rows,
                        .cols = min64(job->block_cols, job->n),
                        .is_lasting = what->is_planned};
    for (int i = 0; i < what->operand_count - FIRST_EPILOGUE_OPERAND; i++)
        if (has_plain_rows(block_layout(&use.inputs[i], 0, 1), CT_F32, job->n))
            use.may_be_residual |= only_operand(i);
    plan_prefix(&job->ending, what->epilogue, CT_F32, &use);
    plan_rest(&job->ending, &use, made);
}

ct_status cpu_prepare_block_product(const launch *what, prepared_launch *made) {
    block_format format = (block_format)what->attributes->blocks.format;
    bool is_quantized = format < QUANTIZED_FORMATS;
    if (!is_quantized && what->shape.items[0] > MOST_ROWS_FOR_HALVES) return prepare_as_matmul(what, made);

    block_job *job = JOB_IN(made, block_job);
    job->kernels = chosen_block_kernels();
    job->format = format;
    job->quantized = is_quantized ? &job->kernels->formats[format] : NULL;
    job->m = what->shape.items[0];
    job->n = what->shape.items[1];
    job->k = what->shape.items[2];
    job->weights = (weight_rows){.pitch = what->operands[RIGHT_OPERAND].strides[0],
                                 .blocks = job->k / block_table[format].length};
    for (int i = 0; i < what->operand_count; i++) operand_start(&job->operands[i], &what->operands[i], 2, 2);

    plan_units(job);
    job->bands = (rooms){0};
    job->own_panel = (rooms){0};
    if (is_quantized) plan_rounding(job, made);
    job->own_sums =
        reserve_rooms(made, job->width, job->block_rows * job->block_cols * (int64_t)sizeof(float));
    plan_epilogue(job, what, made);
    made->run = run_block_product;
    return CT_OK;
}
