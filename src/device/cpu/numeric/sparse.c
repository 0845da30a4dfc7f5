/* LAUNCH_SPARSE_PRODUCT. Threads share the elements evenly, and each row has one owner. */
#include "device/cpu/cpu.h"
#include "device/cpu/kernels.h"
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

static ct_status run_sparse_product(const launch *what, void *plan, scratch *room) {
    enum { COST_OF_ELEMENT = 8 };
    const launch_operand *operands = what->operands;
    sparse_multiplication problem = {.dtype = operands[SPARSE_PRODUCT_OPERAND].dtype,
                                     .rows = what->shape.items[0],
                                     .cols = what->shape.items[1],
                                     .row_starts =
                                         (const int64_t *)operand_address(&operands[ROW_STARTS_OPERAND]),
                                     .columns = (const int32_t *)operand_address(&operands[COLUMNS_OPERAND]),
                                     .values = operand_address(&operands[ELEMENTS_OPERAND]),
                                     .dense = operand_address(&operands[FACTOR_OPERAND]),
                                     .product = operand_address(&operands[SPARSE_PRODUCT_OPERAND])};
    int64_t work = problem.rows + problem.row_starts[problem.rows];
    parallel_for(parallel_width(work, COST_OF_ELEMENT + problem.cols), work, multiply_rows, &problem);
    return CT_OK;
}

ct_status cpu_prepare_sparse_product(const launch *what, prepared_launch *made) {
    made->run = run_sparse_product;
    return CT_OK;
}
