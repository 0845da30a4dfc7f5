/* A CSR matrix times a dense one. Threads share the elements evenly, and each row has one owner. */
#include "device/cpu/cpu.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/parallel.h"

/* Work is counted in rows and elements together, so that empty rows are shared too. */
static int64_t first_row_from(const sparse_multiplication *problem, int64_t work) {
    int64_t low = 0, high = problem->rows;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (middle + problem->row_starts[middle] < work)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void multiply_rows(void *context, int64_t begin, int64_t end, int worker) {
    const sparse_multiplication *problem = context;
    kernels()->numerics[problem->dtype]->sparse_rows(problem, first_row_from(problem, begin),
                                                     first_row_from(problem, end));
}

void cpu_multiply_sparse(const sparse_multiplication *problem) {
    enum { COST_OF_ELEMENT = 8 };
    int64_t work = problem->rows + problem->row_starts[problem->rows];
    parallel_for(parallel_width(work, COST_OF_ELEMENT + problem->cols), work, multiply_rows, (void *)problem);
}
