/* The code loops over rows and columns by itself, so a run on one thread only fills a frame and makes one
 * call for each plane. That suits the tiny launches of a plan, and stencils, whose many operands have short
 * rows. */
#include "device/cpu/map/direct.h"

#include "device/cpu/machine/casts.h"
#include "device/cpu/machine/frame.h"
#include "device/cpu/machine/translate.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

/* The first two count planes. */
enum { PLANE_DIMS = 2, ROW_DIM = PLANE_DIMS, COL_DIM, DIMS };

enum { PIECE_COLS = 1024, MANY_ROWS = 1024 };

typedef struct {
    int operand;
    int size;            /* of its elements */
    bool is_converted;   /* it is one number, in a dtype that the code cannot load */
    int64_t steps[DIMS]; /* in bytes */
    char *data;          /* once the launch runs */
    alignas(double) char number[sizeof(double)];
} direct_stream;

/* A unit is a piece of a row. */
typedef struct {
    const uint8_t *code;
    int64_t shape[DIMS];
    int64_t pieces; /* of a row */
    int64_t units;
    int width, stream_count;
    direct_stream streams[MAX_OPERANDS];
} direct_job;

/* ---- Running ---- */

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const direct_job *job = context;
    machine_frame frame;
    while (begin < end) {
        int64_t rest = begin;
        int64_t piece = split_off(&rest, job->pieces);
        int64_t row = split_off(&rest, job->shape[ROW_DIM]);
        int64_t plane = split_off(&rest, job->shape[ROW_DIM - 1]);
        int64_t col = piece * PIECE_COLS;
        int64_t pieces = min64(job->pieces - piece, end - begin);
        bool has_whole_rows = pieces == job->pieces;
        frame.rows = has_whole_rows ? min64(job->shape[ROW_DIM] - row, (end - begin) / pieces) : 1;
        frame.cols = piece + pieces == job->pieces ? job->shape[COL_DIM] - col : pieces * PIECE_COLS;
        begin += frame.rows * pieces;
        for (int i = 0; i < job->stream_count; i++) {
            const int64_t *steps = job->streams[i].steps;
            int64_t offset = rest * steps[0] + plane * steps[1] + row * steps[ROW_DIM] + col * steps[COL_DIM];
            frame.streams[i] = (stream_rows){.data = job->streams[i].data + offset, .pitch = steps[ROW_DIM]};
        }
        call_machine_code(job->code, &frame);
    }
}

static inline char *first_of(direct_stream *stream, const launch *what) {
    const launch_operand *given = &what->operands[stream->operand];
    char *first = (char *)buffer_of(given->storage) + given->offset * stream->size;
    if (!stream->is_converted) return first;
    convert_number(stream->number, what->lane, first, given->dtype);
    return stream->number;
}

static ct_status run_in_units(const launch *what, void *plan, scratch *room) {
    direct_job *job = plan;
    for (int i = 0; i < job->stream_count; i++) job->streams[i].data = first_of(&job->streams[i], what);
    parallel_for(job->width, job->units, run_units, job);
    return CT_OK;
}

static ct_status run_in_one_call(const launch *what, void *plan, scratch *room) {
    direct_job *job = plan;
    machine_frame frame;
    frame.rows = job->shape[ROW_DIM];
    frame.cols = job->shape[COL_DIM];
    for (int i = 0; i < job->stream_count; i++)
        frame.streams[i] =
            (stream_rows){.data = first_of(&job->streams[i], what), .pitch = job->streams[i].steps[ROW_DIM]};
    call_machine_code(job->code, &frame);
    return CT_OK;
}

/* ---- Preparing ---- */

enum { NO_DIM = -1 };

static int64_t stride_along(const operand *of, int dim) { return dim == NO_DIM ? 0 : of->strides[dim]; }

static int64_t size_along(const loop *work, int dim) { return dim == NO_DIM ? 1 : work->shape[dim]; }

static bool is_one_number(const loop *work, int which) {
    for (int d = 0; d < work->ndim; d++)
        if (work->operands[which].strides[d]) return false;
    return true;
}

/* How many operands would have to be copied for the rows to be long and contiguous. */
static int count_scattered(const loop *work) {
    int last = work->ndim - 1;
    int count = 0;
    for (int i = 0; i < work->operand_count; i++) {
        const int64_t *strides = work->operands[i].strides;
        bool is_repeated = last && !strides[last - 1];
        bool is_dense = strides[last] == 1 && (!last || strides[last - 1] == work->shape[last]);
        count += !is_dense && !is_repeated && !is_one_number(work, i);
    }
    return count;
}

/* Whether each operand of a line can be read a vector at a time, as complex parts and coordinates can. */
static bool is_copied_in_vectors(const loop *work) {
    for (int i = 0; i < work->operand_count; i++) {
        const operand *each = &work->operands[i];
        int64_t widest_step = dtype_size(each->dtype) == sizeof(float) ? FEW_LINES : 1;
        if (each->strides[0] < 0 || each->strides[0] > widest_step) return false;
    }
    return true;
}

static bool has_contiguous_rows(const loop *work, int output_count) {
    for (int i = 0; i < work->operand_count; i++) {
        int64_t stride = work->operands[i].strides[work->ndim - 1];
        if (stride != 1 && (stride || i < output_count)) return false;
    }
    return true;
}

/* Rows that are shorter than a vector, or not contiguous, are taken an element at a time. That pays only if
 * there are few elements, or if the program costs less than gathering its operands into tiles would. */
static bool suits_short_rows(const launch *what, const loop *work, int64_t cols) {
    enum { FEW_STEPS = 1024, TO_COPY_ELEMENT = 4, TO_COPY_ROW = 14, TO_LOOP = 6 };
    int64_t vectors = cols * dtype_size(what->lane) / X86_VECTOR_BYTES;
    if (vectors >= 4) return true;
    int64_t cost = program_cost(what->program) + work->operand_count;
    int64_t elements = loop_count(work, 0, work->ndim);
    if (elements <= FEW_STEPS / cost) return true;
    int scattered = count_scattered(work);
    if (vectors) return scattered || elements <= FEW_STEPS;
    if (cols == 1)
        return work->ndim == 1 && !is_copied_in_vectors(work) &&
               cost <= (int64_t)TO_COPY_ELEMENT * scattered && 4 * scattered > work->operand_count;
    return cols * (cost + TO_LOOP) + TO_LOOP <= (int64_t)TO_COPY_ROW * scattered;
}

/* Says which of the loop's dimensions each of the job's is, or returns false if there are too many. */
static bool choose_dims(int dims[DIMS], const launch *what, const loop *work) {
    enum { SMALL_PLANE = 256 };
    int next = work->ndim - 1;
    dims[COL_DIM] = has_contiguous_rows(work, what->program->output_count) ? next-- : NO_DIM;
    for (int d = ROW_DIM; d >= 0; d--) dims[d] = next >= 0 ? next-- : NO_DIM;
    int64_t cols = size_along(work, dims[COL_DIM]);
    if (next >= 0 || !suits_short_rows(what, work, cols)) return false;
    for (int d = ROW_DIM - 1; d >= 0; d--) {
        int64_t rows = size_along(work, dims[ROW_DIM]);
        if (rows * cols >= SMALL_PLANE || size_along(work, dims[d]) <= rows) continue;
        int longer = dims[d];
        dims[d] = dims[ROW_DIM];
        dims[ROW_DIM] = longer;
    }
    return true;
}

/* Gives NULL unless it is one function, and needs no operand in another dtype but single numbers. */
static const schedule *find_schedule(const launch *what, const loop *work, const int dims[DIMS]) {
    const map_program *program = what->program;
    for (int i = 0; i < program->step_count; i++)
        if (!lowers_well(program->steps[i].function, what->lane)) return NULL;
    operand_form forms[MAX_OPERANDS];
    for (int i = 0; i < work->operand_count; i++) {
        const operand *each = &work->operands[i];
        bool is_output = i < program->output_count;
        bool is_level = !is_output && !stride_along(each, dims[COL_DIM]);
        bool is_fixed = is_level && !stride_along(each, dims[ROW_DIM]);
        bool is_uniform = is_fixed || (is_level && dims[COL_DIM] != NO_DIM);
        forms[i] = (operand_form){.dtype = each->dtype, .is_uniform = is_uniform, .is_fixed = is_fixed};
        bool converts = is_output ? can_store(each->dtype, what->lane) : can_load(each->dtype, what->lane);
        if (!converts && (is_output || !is_one_number(work, i))) return NULL;
    }
    return translated_schedule(program, what->lane, forms);
}

bool prepare_direct(const launch *what, const loop *work, prepared_launch *made) {
    int dims[DIMS];
    int64_t elements = loop_count(work, 0, work->ndim);
    if (!may_use_machine_code() || (!what->is_planned && elements < LEAST_TRANSLATED)) return false;
    if (!choose_dims(dims, what, work)) return false;
    const schedule *plan = find_schedule(what, work, dims);
    if (!plan) return false;

    direct_job job; /* the loop lies where it belongs */
    job.code = plan->code + plan->stages[0].code_offset;
    job.stream_count = plan->stages[0].use_count;
    for (int i = 0; i < job.stream_count; i++) {
        const operand *each = &work->operands[plan->uses[i]];
        direct_stream *stream = &job.streams[i];
        stream->operand = plan->uses[i];
        stream->size = (int)dtype_size(each->dtype);
        stream->is_converted = each->dtype != plan->forms[stream->operand].dtype;
        for (int d = 0; d < DIMS; d++) stream->steps[d] = stride_along(each, dims[d]) * stream->size;
    }
    for (int d = 0; d < DIMS; d++) job.shape[d] = size_along(work, dims[d]);
    int64_t planes = job.shape[0] * job.shape[1];
    int64_t rows = planes * job.shape[ROW_DIM];
    job.pieces = rows >= MANY_ROWS ? 1 : max64(1, job.shape[COL_DIM] / PIECE_COLS);
    job.units = rows * job.pieces;
    int moving = 0;
    for (int i = 0; i < work->operand_count; i++) moving += !plan->forms[i].is_uniform;
    int64_t element_cost = machine_cost(program_cost(what->program), moving, what->lane);
    int64_t lanes = X86_VECTOR_BYTES / dtype_size(what->lane);
    if (job.shape[COL_DIM] < lanes) element_cost *= lanes;
    job.width = (int)min64(job.units, parallel_width(elements, element_cost));

    memcpy(JOB_IN(made, direct_job), &job,
           offsetof(direct_job, streams) + job.stream_count * sizeof(direct_stream));
    made->run = job.width == 1 && planes == 1 ? run_in_one_call : run_in_units;
    return true;
}
