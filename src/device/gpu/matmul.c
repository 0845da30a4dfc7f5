/* The matmul family: the vendor's library where the driver has one, and otherwise product.h. A library takes
 * only batches of evenly spaced matrices with neighbours along one side, so any operand that lies otherwise
 * gets a stand-in, and is copied to it or from it. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/product.h"
#include "device/gpu/run.h"
#include "device/gpu/vendor.h"

enum {
    ALIGNMENT = 16,           /* in bytes, of the rows that tensor cores load fastest */
    LARGEST_TINY = 7,         /* of m, n and k. A vendor would give each such matrix a whole tile. */
    SHORTEST_WORTH_COPY = 256 /* of m, n and k, for alignment to be worth a copy of a matrix */
};

typedef struct {
    gpu *gpu;
    scratch *room;
    loop *work;
    int m, n, k; /* the loop's dimensions */
    bool aligns; /* matrices whose rows are not aligned are worth copying */
} vendor_job;

/* False if the matrices lie as no vendor's library takes them. */
static bool describe_matrices(gemm_operand *described, const loop *work, const operand *given, int row,
                              int col) {
    int outer = outer_rank(work);
    const int64_t *strides = given->strides;
    for (int d = 0; d + 1 < outer; d++)
        if (strides[d] != strides[d + 1] * work->shape[d + 1]) return false;
    described->first = element_at(given, 0);
    described->batch_stride = work->shape[outer - 1] > 1 ? strides[outer - 1] : 0;
    for (int transposed = 0; transposed < 2; transposed++) {
        int slow = transposed ? col : row;
        int fast = transposed ? row : col;
        described->is_transposed = transposed;
        described->pitch = work->shape[slow] > 1 ? strides[slow] : work->shape[fast];
        if ((work->shape[fast] == 1 || strides[fast] == 1) && described->pitch >= work->shape[fast])
            return true;
    }
    return false;
}

static bool is_aligned(const gemm_operand *matrices, ct_dtype dtype) {
    uintptr_t steps = (matrices->pitch | matrices->batch_stride) * dtype_size(dtype);
    return ((uintptr_t)matrices->first | steps) % ALIGNMENT == 0;
}

/* Scratch to stand in for operand `which`, with neighbours along `fast`. `shape` gets its sizes. */
static bool make_stand_in(vendor_job *job, operand *made, int64_t *shape, int which, int slow, int fast) {
    const loop *work = job->work;
    ct_dtype dtype = work->operands[which].dtype;
    int outer = outer_rank(work);
    int64_t pitch =
        job->aligns ? round_up(work->shape[fast], ALIGNMENT / dtype_size(dtype)) : work->shape[fast];
    int64_t matrix = pitch * work->shape[slow];
    if (!take_operand(job->room, made, dtype, loop_count(work, 0, outer) * matrix)) return false;
    lay_densely(made, work->shape, 0, outer, matrix);
    made->strides[slow] = pitch;
    made->strides[fast] = 1;
    for (int d = 0; d < work->ndim; d++) shape[d] = d < outer || d == slow || d == fast ? work->shape[d] : 1;
    return true;
}

/* Where need be, a factor is replaced by a copy, which costs far less than the product. */
static bool prepare_factor(vendor_job *job, gemm_operand *described, int which, int row, int col) {
    operand *given = &job->work->operands[which];
    bool is_matrix = describe_matrices(described, job->work, given, row, col);
    if (is_matrix && (!job->aligns || is_aligned(described, given->dtype))) return true;
    bool is_turned = is_matrix && described->is_transposed;
    int slow = is_turned ? col : row;
    int fast = is_turned ? row : col;
    operand copy;
    int64_t shape[MAX_LOOP_RANK];
    if (!make_stand_in(job, &copy, shape, which, slow, fast)) return false;
    if (gpu_copy(job->gpu, shape, job->work->ndim, &copy, given)) return false;
    *given = copy;
    return describe_matrices(described, job->work, given, row, col);
}

static ct_status call_vendor(const vendor_job *job, const gemm *problem) {
    gpu *self = job->gpu;
    if (gpu_enter(self)) return failed();
    ct_status status = self->driver->libraries[VENDOR_PRODUCTS]->gemm(self, job->room, problem);
    return gpu_leave(self, status);
}

/* Whether it is one dense row, the same for every row of every matrix. */
static bool is_bias(const vendor_job *job, const operand *addend) {
    for (int d = 0; d < job->n; d++)
        if (addend->strides[d] && job->work->shape[d] > 1) return false;
    return !addend->is_host_scalar && addend->strides[job->n] == 1;
}

/* A bias goes to the epilogue, and a whole matrix is read where it is. Any other addend is first copied
 * to the product. */
static ct_status multiply_and_add(vendor_job *job, gemm problem, const operand *product) {
    const loop *work = job->work;
    const operand *addend = &work->operands[ADDEND_OPERAND];
    if (is_bias(job, addend)) {
        gemm biased = problem;
        biased.bias = element_at(addend, 0);
        ct_status status = call_vendor(job, &biased);
        if (status != DECLINED) return status;
    }
    bool is_like_product = !addend->is_host_scalar &&
                           describe_matrices(&problem.addend, work, addend, job->m, job->n) &&
                           !problem.addend.is_transposed && problem.addend.pitch == problem.product.pitch &&
                           problem.addend.batch_stride == problem.product.batch_stride;
    if (!is_like_product) {
        if (gpu_copy(job->gpu, work->shape, job->k, product, addend)) return failed();
        problem.addend = problem.product;
    }
    return call_vendor(job, &problem);
}

static ct_status multiply_by_vendor(vendor_job *job, const operand *left_sums) {
    loop *work = job->work;
    const operand *result = &work->operands[PRODUCT_OPERAND];
    gemm problem = {.dtype = work->operands[LEFT_OPERAND].dtype,
                    .product_dtype = result->dtype,
                    .batch = loop_count(work, 0, job->m),
                    .m = work->shape[job->m],
                    .n = work->shape[job->n],
                    .k = work->shape[job->k],
                    .left_sums = left_sums ? element_at(left_sums, 0) : NULL};
    job->aligns = dtype_size(problem.dtype) == 2 &&
                  min64(problem.m, min64(problem.n, problem.k)) >= SHORTEST_WORTH_COPY;
    if (!prepare_factor(job, &problem.left, LEFT_OPERAND, job->m, job->k) ||
        !prepare_factor(job, &problem.right, RIGHT_OPERAND, job->k, job->n))
        return failed();

    operand product = *result;
    int64_t shape[MAX_LOOP_RANK];
    bool is_direct = describe_matrices(&problem.product, work, result, job->m, job->n) &&
                     !problem.product.is_transposed &&
                     (!job->aligns || is_aligned(&problem.product, result->dtype));
    if (!is_direct) {
        if (!make_stand_in(job, &product, shape, PRODUCT_OPERAND, job->m, job->n)) return failed();
        describe_matrices(&problem.product, work, &product, job->m, job->n);
    }
    ct_status status = work->operand_count > ADDEND_OPERAND ? multiply_and_add(job, problem, &product)
                                                            : call_vendor(job, &problem);
    if (status || is_direct) return status;
    return gpu_copy(job->gpu, shape, work->ndim, result, &product);
}

ct_status gpu_matmul(gpu *self, scratch *room, loop *work, const operand *left_sums) {
    loop_simplify_outer(work, PRODUCT_OPERAND);
    int outer = outer_rank(work);
    vendor_job job = {.gpu = self, .room = room, .work = work, .m = outer, .n = outer + 1, .k = outer + 2};
    bool is_tiny = max64(work->shape[job.m], max64(work->shape[job.n], work->shape[job.k])) <= LARGEST_TINY;
    if (!is_tiny && vendor_is_ready(self, VENDOR_PRODUCTS, "matmul")) {
        ct_status status = multiply_by_vendor(&job, left_sums);
        if (status != DECLINED) return status;
    }
    if (left_sums) return DECLINED;

    /* Any copies of the factors stay in the room, since the loop now names those. */
    sum_of_products product = {
        .work = work, .ranks = {[BATCH_DIMS] = outer, [ROW_DIMS] = 1, [COL_DIMS] = 1, [DEPTH_DIMS] = 1}};
    return run_product(self, room, &product);
}
