/* LAUNCH_SPARSE_PRODUCT. Threads share the elements evenly, and each row has one owner.
 *
 * When the rows of the dense factor are each read many times, it is taken a panel of columns at a time. A
 * thread copies the panel to its room, where it is aligned and fits the cache. No sum changes its order. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/numeric/numeric_kernels.h"
#include "device/cpu/threads/parallel.h"

/* Work is counted in rows and elements together, so that empty rows are shared too. */
static int64_t first_row_from(const sparse_multiplication *problem, int64_t work) {
    int64_t low = 0;
    int64_t high = problem->rows;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (middle + problem->row_starts[middle] < work)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void multiply_rows(void *context, int64_t begin, int64_t end, int seat) {
    const sparse_multiplication *problem = context;
    kernels()->numerics[problem->dtype]->sparse_rows(problem, first_row_from(problem, begin),
                                                     first_row_from(problem, end));
}

/* ---- Panels ---- */

enum { PANEL_BYTES = 256 };

typedef struct {
    sparse_multiplication problem;
    int64_t depth; /* the dense factor's rows */
    int64_t work;  /* in a panel */
    int64_t panel_cols, panels;
    int64_t shares; /* of each panel's work. Each is a unit. */
    int width;
    rooms rooms;
} sparse_job;

static void multiply_panels(void *context, int64_t begin, int64_t end, int seat) {
    const sparse_job *job = context;
    const sparse_multiplication *whole = &job->problem;
    for (int64_t panel = begin / job->shares; panel * job->shares < end; panel++) {
        int64_t col = panel * job->panel_cols;
        block packed = plain_block(room_at(&job->rooms, seat), whole->dtype, job->panel_cols);
        sparse_multiplication part = *whole;
        part.cols = min64(job->panel_cols, whole->cols - col);
        part.dense = packed.data;
        part.dense_pitch = job->panel_cols;
        part.product = (char *)whole->product + col * dtype_size(whole->dtype);
        block dense = plain_block((void *)whole->dense, whole->dtype, whole->dense_pitch);
        copy_block(packed, block_from(dense, 0, col), job->depth, part.cols);
        int64_t first = max64(begin - panel * job->shares, 0);
        int64_t last = min64(end - panel * job->shares, job->shares);
        multiply_rows(&part, job->work * first / job->shares, job->work * last / job->shares, seat);
    }
}

static ct_status run_sparse_product(const launch *what, void *plan, scratch *room) {
    sparse_job *job = plan;
    sparse_multiplication *problem = &job->problem;
    const launch_operand *operands = what->operands;
    problem->row_starts = (const int64_t *)operand_address(&operands[ROW_STARTS_OPERAND]);
    problem->columns = (const int32_t *)operand_address(&operands[COLUMNS_OPERAND]);
    problem->values = operand_address(&operands[ELEMENTS_OPERAND]);
    problem->dense = operand_address(&operands[FACTOR_OPERAND]);
    problem->product = operand_address(&operands[SPARSE_PRODUCT_OPERAND]);
    job->work = problem->rows + problem->row_starts[problem->rows];
    bind_rooms(&job->rooms, room);
    if (job->shares)
        parallel_for(job->width, job->panels * job->shares, multiply_panels, job);
    else
        parallel_for(job->width, job->work, multiply_rows, problem);
    return CT_OK;
}

ct_status cpu_prepare_sparse_product(const launch *what, prepared_launch *made) {
    enum { COST_OF_ELEMENT = 8, DEEPEST_PANEL = 2048, FEWEST_READS = 6 };
    const launch_operand *factor = &what->operands[FACTOR_OPERAND];
    int64_t rows = what->shape.items[0];
    int64_t cols = what->shape.items[1];
    int64_t elements = operand_numel(&what->operands[ELEMENTS_OPERAND]);
    sparse_job *job = JOB_IN(made, sparse_job);
    *job = (sparse_job){.problem = {.dtype = factor->dtype,
                                    .rows = rows,
                                    .cols = cols,
                                    .dense_pitch = cols,
                                    .product_pitch = cols},
                        .depth = factor->shape[0],
                        .panel_cols = PANEL_BYTES / dtype_size(factor->dtype),
                        .width = parallel_width(rows + elements, COST_OF_ELEMENT + cols)};
    job->panels = divide_up(cols, job->panel_cols);
    int64_t shares = divide_up(2 * job->width, job->panels);
    if (job->panels > 1 && job->depth && job->depth <= DEEPEST_PANEL &&
        elements >= FEWEST_READS * job->depth * shares) {
        job->shares = shares;
        job->rooms = reserve_rooms(made, job->width, job->depth * PANEL_BYTES);
    }
    made->run = run_sparse_product;
    return CT_OK;
}
