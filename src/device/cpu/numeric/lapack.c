/* LAUNCH_DECOMPOSE, by LAPACK. It is loaded at first use, since OpenBLAS starts threads when it loads. Those
 * serve a large matrix, and Corten's own share a batch of small ones. */
#include "device/cpu/cpu.h"

#ifdef CORTEN_WITH_LAPACK

#include "core/library.h"
#include "core/memory.h"
#include "core/number.h"
#include "device/cpu/numeric/blas_threads.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

typedef enum { POTRF, GETRF, GETRS, TRTRS, GEQRF, ORGQR, GESDD, SYEVD, GEEV, ROUTINE_COUNT } routine;

enum { PRECISIONS = 4, MOST_ARGUMENTS = 18 };

#define EACH_PRECISION(real, complex) "s" real "_", "d" real "_", "c" complex "_", "z" complex "_"

/* Fortran takes everything by address. The lengths of its strings follow, and a routine ignores any more. */
typedef const void *word;
typedef void fortran_routine(word, word, word, word, word, word, word, word, word, word, word, word, word,
                             word, word, word, word, word);

static fortran_routine *routines[ROUTINE_COUNT][PRECISIONS];

static bool expect_lapack(void) {
    // clang-format off
    static const char *const names[] = {
        EACH_PRECISION("potrf", "potrf"), EACH_PRECISION("getrf", "getrf"), EACH_PRECISION("getrs", "getrs"),
        EACH_PRECISION("trtrs", "trtrs"), EACH_PRECISION("geqrf", "geqrf"), EACH_PRECISION("orgqr", "ungqr"),
        EACH_PRECISION("gesdd", "gesdd"), EACH_PRECISION("syevd", "heevd"), EACH_PRECISION("geev", "geev"), NULL};
    // clang-format on
    static const char *const files[] = {
        LAPACK_FILE, LIBRARY_NAME("libopenblas.so.0", "libopenblas.0.dylib", "libopenblas.dll"),
        LIBRARY_NAME("liblapack.so.3", "/System/Library/Frameworks/Accelerate.framework/Accelerate",
                     "liblapack.dll"),
        NULL};
    static optional_library lapack = {
        .files = files, .folder = LAPACK_FOLDER, .names = names, .pointers = routines};
    return has_library(&lapack) ||
           fail_false(CT_ERR_UNSUPPORTED, "needs %s, which cannot be loaded; install OpenBLAS", LAPACK_FILE);
}

/* One matrix's call, with the arguments as Fortran wants them. */
typedef struct {
    const decomposition *problem;
    ct_dtype dtype;
    int m, n, k, width;
    char *arrays[MAX_DECOMPOSITION_ARRAYS];
    void *work, *reals, *integers; /* LAPACK's WORK, RWORK and IWORK */
    int work_count, real_count, integer_count, info;
} job;

static void call_with(job *self, routine which, const word *given, size_t count) {
    ct_dtype dtype = self->dtype;
    word a[MOST_ARGUMENTS];
    const word string_length = (word)1;
    for (size_t i = 0; i < MOST_ARGUMENTS; i++) a[i] = i < count ? given[i] : string_length;
    a[count] = &self->info;
    routines[which][2 * is_complex(dtype) + (part_dtype(dtype) == CT_F64)](
        a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14], a[15],
        a[16], a[17]);
}

/* Adds INFO. */
#define CALL(self, which, ...)                                                                               \
    call_with(self, which, (const word[]){__VA_ARGS__}, sizeof((const word[]){__VA_ARGS__}) / sizeof(word))

static void factor_cholesky(job *self) {
    int64_t size = dtype_size(self->dtype);
    CALL(self, POTRF, "L", &self->n, self->arrays[0], &self->n);
    for (int64_t col = 0; col < self->n; col++) {
        memset(self->arrays[0] + col * self->n * size, 0, col * size);
        /* OpenBLAS lets NaN and infinity pass for positive. */
        if (!self->info && !isfinite(number_at(self->arrays[0], self->dtype, col * self->n + col).real))
            self->info = (int)col + 1;
    }
}

static void factor_lu(job *self) {
    int32_t *swaps = (int32_t *)self->arrays[1];
    int64_t *order = (int64_t *)self->arrays[2];
    CALL(self, GETRF, &self->m, &self->n, self->arrays[0], &self->m, swaps);
    for (int i = 0; i < self->m; i++) order[i] = i;
    for (int i = 0; i < self->k; i++) {
        int64_t row = order[swaps[i] - 1];
        order[swaps[i] - 1] = order[i];
        order[i] = row;
    }
}

static void factor_qr(job *self) {
    void *factors = self->reals, *q = self->arrays[1];
    CALL(self, GEQRF, &self->m, &self->n, self->arrays[0], &self->m, factors, self->work, &self->work_count);
    if (!self->width) return;
    memcpy(q, self->arrays[0], dtype_size(self->dtype) * self->m * self->k);
    CALL(self, ORGQR, &self->m, &self->width, &self->k, q, &self->m, factors, self->work, &self->work_count);
}

static void factor_singular(job *self) {
    const char *parts = !self->width ? "N" : self->problem->is_full ? "A" : "S";
    const int *vh_rows = self->problem->is_full ? &self->n : &self->k;
    char **x = self->arrays;
    if (is_complex(self->dtype))
        CALL(self, GESDD, parts, &self->m, &self->n, x[0], &self->m, x[1], x[2], &self->m, x[3], vh_rows,
             self->work, &self->work_count, self->reals, self->integers);
    else
        CALL(self, GESDD, parts, &self->m, &self->n, x[0], &self->m, x[1], x[2], &self->m, x[3], vh_rows,
             self->work, &self->work_count, self->integers);
}

static void factor_hermitian(job *self) {
    const char *parts = self->width ? "V" : "N", *triangle = self->problem->is_upper ? "U" : "L";
    char **x = self->arrays;
    if (is_complex(self->dtype))
        CALL(self, SYEVD, parts, triangle, &self->n, x[0], &self->n, x[1], self->work, &self->work_count,
             self->reals, &self->real_count, self->integers, &self->integer_count);
    else
        CALL(self, SYEVD, parts, triangle, &self->n, x[0], &self->n, x[1], self->work, &self->work_count,
             self->integers, &self->integer_count);
}

static void store_pair(void *pairs, ct_dtype dtype, int64_t at, double real, double imaginary) {
    if (dtype == CT_F32)
        memcpy((float *)pairs + 2 * at, (float[]){(float)real, (float)imaginary}, 2 * sizeof(float));
    else
        memcpy((double *)pairs + 2 * at, (double[]){real, imaginary}, 2 * sizeof(double));
}

/* For a real matrix, a conjugate pair of vectors comes as two columns: the real part and the imaginary. */
static void unpack_eigenvectors(const job *self, const void *found) {
    ct_dtype dtype = self->dtype;
    for (int64_t j = 0, n = self->n; j < n; j++) {
        double imaginary = number_at(found, dtype, n + j).real;
        double sign = (imaginary > 0) - (imaginary < 0);
        store_pair(self->arrays[1], dtype, j, number_at(found, dtype, j).real, imaginary);
        for (int64_t i = 0, first = (2 + j - (sign < 0)) * n; self->width && i < n; i++)
            store_pair(self->arrays[2], dtype, j * n + i, number_at(found, dtype, first + i).real,
                       sign ? sign * number_at(found, dtype, first + n + i).real : 0);
    }
}

static void factor_general(job *self) {
    const char *right = self->width ? "V" : "N";
    char **x = self->arrays;
    char *found = self->reals;
    int64_t column = dtype_size(self->dtype) * self->n;
    if (is_complex(self->dtype)) {
        CALL(self, GEEV, "N", right, &self->n, x[0], &self->n, x[1], NULL, &self->n, x[2], &self->n,
             self->work, &self->work_count, self->reals);
        return;
    }
    if (self->work_count < 0) column = 0; /* a query writes no results, and has no room for them */
    CALL(self, GEEV, "N", right, &self->n, x[0], &self->n, found, found + column, NULL, &self->n,
         found + 2 * column, &self->n, self->work, &self->work_count);
    if (self->work_count >= 0 && !self->info) unpack_eigenvectors(self, found);
}

static void run_one(job *self) {
    const decomposition *problem = self->problem;
    char **x = self->arrays;
    switch (problem->kind) {
    case FACTOR_CHOLESKY: factor_cholesky(self); break;
    case FACTOR_LU: factor_lu(self); break;
    case FACTOR_QR: factor_qr(self); break;
    case FACTOR_SINGULAR: factor_singular(self); break;
    case FACTOR_HERMITIAN_EIGEN: factor_hermitian(self); break;
    case FACTOR_EIGEN: factor_general(self); break;
    case SOLVE_LU:
        CALL(self, GETRS, "N", &self->n, &self->width, x[0], &self->n, x[2], x[1], &self->n);
        break;
    case SOLVE_TRIANGULAR:
        CALL(self, TRTRS, problem->is_upper ? "U" : "L", "N", problem->has_unit_diagonal ? "U" : "N",
             &self->n, &self->width, x[0], &self->n, x[1], &self->n);
    }
}

/* From each routine's documentation. For QR it holds the reflectors' factors, and for a real GEEV the
 * results. */
static int64_t count_reals(const job *self) {
    int64_t k = self->k;
    int64_t longer = max64(self->m, self->n);
    int64_t squares = self->width ? k * k : 0;
    bool is_real = !is_complex(self->dtype);
    switch (self->problem->kind) {
    case FACTOR_QR: return 2 * k;
    case FACTOR_SINGULAR: return is_real ? 0 : 7 * k + (self->width ? 5 * squares + 2 * k * longer : 0);
    case FACTOR_HERMITIAN_EIGEN: return is_real ? 0 : 1 + 5 * k + 2 * squares;
    case FACTOR_EIGEN: return 2 * k + (is_real ? squares : 0);
    default: return 0;
    }
}

/* The routines that iterate say how much they would like, when given a count of -1. */
static int64_t count_work_elements(job query) {
    enum { QR_BLOCK = 64 };
    decomposition_kind kind = query.problem->kind;
    if (kind == FACTOR_QR) return QR_BLOCK * max64(query.n, query.width);
    if (kind < FACTOR_SINGULAR || kind > FACTOR_EIGEN) return 0;
    double answer[2] = {0}, other_answers[2];
    query.work = answer;
    query.work_count = -1;
    query.reals = other_answers;
    query.integers = other_answers;
    run_one(&query);
    double count = number_at(answer, query.dtype, 0).real;
    return (int64_t)ceil(count * (1 + 0x1p-22)); /* a float may have rounded down */
}

/* The largest workspace that a routine counts, which would wrap inside it before it could answer a query. */
static double least_work(const decomposition *problem, int64_t k) {
    double squares = problem->width ? (double)k * (double)k : 0;
    switch (problem->kind) {
    case FACTOR_SINGULAR: return 5 * squares + 7 * (double)k;
    case FACTOR_HERMITIAN_EIGEN: return 2 * squares + 6 * (double)k + 1;
    case FACTOR_EIGEN: return squares + 4 * (double)k;
    default: return 0;
    }
}

/* A unit is one matrix. */
typedef struct {
    job model; /* with no arrays and no workspaces yet */
    const launch *what;
    int64_t count;
    bool is_of_small_matrices;
    int width;
    rooms work, reals, integers;
} batch_job;

static int32_t *defects_of(const launch *what) {
    return (int32_t *)operand_address(&what->operands[what->operand_count - 1]);
}

static void decompose_matrices(void *context, int64_t begin, int64_t end, int seat) {
    const batch_job *batch = context;
    const launch *what = batch->what;
    job call = batch->model;
    call.work = room_at(&batch->work, seat);
    call.reals = room_at(&batch->reals, seat);
    call.integers = room_at(&batch->integers, seat);
    for (int64_t at = begin; at < end; at++) {
        for (int i = 0; i < what->operand_count - 1; i++) {
            const launch_operand *array = &what->operands[i];
            int64_t pitch = operand_numel(array) / batch->count * dtype_size(array->dtype);
            call.arrays[i] = operand_address(array) + at * pitch;
        }
        run_one(&call);
        defects_of(what)[at] = call.info;
    }
}

static ct_status run_decomposition(const launch *what, void *plan, scratch *room) {
    batch_job *batch = plan;
    batch->what = what;
    bind_rooms(&batch->work, room);
    bind_rooms(&batch->reals, room);
    bind_rooms(&batch->integers, room);
    int suspended = batch->is_of_small_matrices ? suspend_blas_threads() : 0;
    parallel_for(suspended ? batch->width : 1, batch->count, decompose_matrices, batch);
    restore_blas_threads(suspended);
    const int32_t *defects = defects_of(what);
    for (int64_t at = 0; at < batch->count; at++)
        if (defects[at] < 0) return fail(CT_ERR_ARGUMENT, "LAPACK refused its argument %d", -defects[at]);
    return CT_OK;
}

/* OpenBLAS shares larger matrices among threads of its own, and takes only so many callers at once. Each call
 * takes a lock, for which those on tiny matrices would only queue. */
static void plan_threads(batch_job *batch) {
    enum { MOST_ELEMENTS = 96 * 96, FEWEST_ELEMENTS = 12 * 12, MOST_CALLERS = 64, COST_OF_CALL = 2000 };
    int64_t elements = (int64_t)batch->model.m * max64(batch->model.n, batch->model.width);
    decomposition_kind kind = batch->model.problem->kind;
    bool iterates = kind >= FACTOR_SINGULAR && kind <= FACTOR_EIGEN;
    batch->is_of_small_matrices = batch->count > 1 && elements <= MOST_ELEMENTS;
    batch->width = 1;
    if (batch->is_of_small_matrices && (iterates || elements >= FEWEST_ELEMENTS))
        batch->width =
            (int)min64(parallel_width(batch->count, COST_OF_CALL + elements * batch->model.k), MOST_CALLERS);
}

ct_status cpu_prepare_decomposition(const launch *what, prepared_launch *made) {
    if (!expect_lapack()) return CT_ERR_UNSUPPORTED;
    const decomposition *problem = &what->attributes->decomposition;
    int64_t rows = what->shape.items[what->shape.count - 2];
    int64_t cols = what->shape.items[what->shape.count - 1];
    int64_t k = min64(rows, cols);
    int64_t integers = 3 + 8 * k;
    batch_job *batch = JOB_IN(made, batch_job);
    job *model = &batch->model;
    *model = (job){.problem = problem,
                   .dtype = what->operands[0].dtype,
                   .m = (int)rows,
                   .n = (int)cols,
                   .k = (int)k,
                   .width = (int)problem->width,
                   .integer_count = (int)min64(integers, INT32_MAX)};
    bool fits = max64(max64(rows, cols), problem->width) <= INT32_MAX && least_work(problem, k) <= INT32_MAX;
    int64_t reals = fits ? count_reals(model) : 0;
    model->real_count = (int)min64(reals, INT32_MAX);
    int64_t work = fits ? count_work_elements(*model) : -1;
    if (work < 0 || work > INT32_MAX)
        return fail(CT_ERR_SHAPE, "%" PRId64 " by %" PRId64 " is too large for LAPACK's 32-bit counts", rows,
                    cols);
    model->work_count = (int)work;

    batch->count = product_of_sizes(what->shape) / (rows * cols);
    plan_threads(batch);
    batch->work = reserve_rooms(made, batch->width, work * dtype_size(model->dtype));
    batch->reals = reserve_rooms(made, batch->width, reals * dtype_size(part_dtype(model->dtype)));
    batch->integers = reserve_rooms(made, batch->width, integers * (int64_t)sizeof(int));
    made->run = run_decomposition;
    return CT_OK;
}

#else

ct_status cpu_prepare_decomposition(const launch *what, prepared_launch *made) {
    return fail(CT_ERR_UNSUPPORTED, "needs LAPACK, and Corten was built with CORTEN_LAPACK off");
}

#endif
