/* Both libraries are column-major, where a row-major matrix reads as its transpose, so they are asked for
 * product^T = right^T left^T + addend^T. In their terms that is D = A B + C. */
#include "device/gpu/blas_lt.h"

#include "core/memory.h"
#include "device/gpu/access.h"
#include "device/gpu/precision.h"
#include "device/gpu/search.h"
#include "device/gpu/vendor.h"

#include <string.h>

enum {
    WORKSPACE_BYTES = 32 << 20, /* as NVIDIA advises for Hopper */
    LARGEST_BATCH = 65535,      /* some of their kernels put the batch in a dimension of the grid */
    LARGEST_ALIGNMENT = 256,
    USUAL_ALIGNMENT = 16 /* which a library that cannot be told of less takes for granted */
};
enum { A, B, C, D, MATRICES };

/* CUDA and HIP number their types alike. */
enum { TYPE_F32 = 0, TYPE_F64 = 1, TYPE_F16 = 2, TYPE_BF16 = 14 };
static const int types[DTYPE_END] = {
    [CT_F16] = TYPE_F16, [CT_BF16] = TYPE_BF16, [CT_F32] = TYPE_F32, [CT_F64] = TYPE_F64};

static const char task[] = "matmul";

typedef struct {
    const lt_dialect *dialect;
    void *handle;
} session;

/* All of a problem but its addresses. It has no padding, because it is compared as bytes. */
typedef struct {
    struct matrix_form {
        int64_t type, rows, cols, pitch, batch_stride, is_transposed, alignment;
    } matrices[MATRICES];
    int64_t batch, compute, epilogue, vector_alignment;
} problem_form;

typedef struct {
    const lt_dialect *dialect;
    void *operation;
    void *layouts[MATRICES];
    bool has_algorithm;
    uint64_t result[16]; /* of the heuristic; see `algorithm_bytes` */
} plan;

ct_status lt_start(lt_dialect *dialect, const char *const *files, const char *const *names, void **handle,
                   text_writer *about) {
    if (!load_vendor_library(files, names, &dialect->api)) return failed();
    session *made = memory_new(sizeof *made);
    if (!made) return failed();
    made->dialect = dialect;
    int code = dialect->api.create(&made->handle);
    if (code) {
        memory_free(made);
        return fail(code == dialect->status.no_memory ? CT_ERR_MEMORY : CT_ERR_DEVICE,
                    "%s failed with status %d", names[0], code);
    }
    text_add(about, "from %s", file_of_library(&dialect->api));
    *handle = made;
    return CT_OK;
}

void lt_stop(void *handle) {
    session *self = handle;
    self->dialect->api.destroy(self->handle);
    memory_free(self);
}

void lt_discard_plan(void *discarded) {
    plan *self = discarded;
    for (int i = 0; i < MATRICES; i++)
        if (self->layouts[i]) self->dialect->api.destroy_layout(self->layouts[i]);
    if (self->operation) self->dialect->api.destroy_operation(self->operation);
    memory_free(self);
}

/* The largest power of two that divides `bits`, up to LARGEST_ALIGNMENT. */
static int64_t alignment_of(uintptr_t bits) {
    bits |= LARGEST_ALIGNMENT;
    return (int64_t)(bits & -bits);
}

/* `rows` and `cols` are as the library sees the matrix after any transposition. */
static struct matrix_form form_of_matrix(const gemm_operand *matrix, ct_dtype dtype, int64_t rows,
                                         int64_t cols) {
    uintptr_t steps = (matrix->pitch | matrix->batch_stride) * dtype_size(dtype);
    return (struct matrix_form){.type = types[dtype],
                                .rows = matrix->is_transposed ? cols : rows,
                                .cols = matrix->is_transposed ? rows : cols,
                                .pitch = matrix->pitch,
                                .batch_stride = matrix->batch_stride,
                                .is_transposed = matrix->is_transposed,
                                .alignment = alignment_of((uintptr_t)matrix->first | steps)};
}

/* An epilogue reads a bias, or writes sums, through the same attribute. */
static void *vector_of(const gemm *problem) { return problem->bias ? problem->bias : problem->left_sums; }

static const gemm_operand *matrix_c(const gemm *problem) {
    return problem->addend.first ? &problem->addend : &problem->product;
}

static problem_form form_of(const lt_dialect *dialect, const gemm *problem) {
    problem_form form = {.batch = problem->batch, .compute = dialect->compute.in_f32};
    form.matrices[A] = form_of_matrix(&problem->right, problem->dtype, problem->n, problem->k);
    form.matrices[B] = form_of_matrix(&problem->left, problem->dtype, problem->k, problem->m);
    form.matrices[C] = form_of_matrix(matrix_c(problem), problem->product_dtype, problem->n, problem->m);
    form.matrices[D] = form_of_matrix(&problem->product, problem->product_dtype, problem->n, problem->m);
    if (problem->dtype == CT_F64) form.compute = dialect->compute.in_f64;
    if (problem->dtype == CT_F32 && allows_tf32()) form.compute = dialect->compute.in_tf32;
    if (problem->bias) form.epilogue = dialect->epilogue.bias;
    if (problem->left_sums) form.epilogue = dialect->epilogue.sums_of_b;
    form.vector_alignment = alignment_of((uintptr_t)vector_of(problem));
    return form;
}

static bool describe_matrix(const lt_dialect *dialect, void **layout, const struct matrix_form *form,
                            int32_t batch) {
    const lt_functions *api = &dialect->api;
    if (api->create_layout(layout, (int)form->type, form->rows, form->cols, form->pitch)) return false;
    if (batch == 1) return true;
    if (api->set_layout(*layout, dialect->layout.batch_count, &batch, sizeof batch)) return false;
    return !api->set_layout(*layout, dialect->layout.batch_stride, &form->batch_stride,
                            sizeof form->batch_stride);
}

static bool set_number(const plan *self, int attribute, int32_t value) {
    return !self->dialect->api.set_operation(self->operation, attribute, &value, sizeof value);
}

static int set_vector(const plan *self, void *vector) {
    return self->dialect->api.set_operation(self->operation, self->dialect->operation.bias, &vector,
                                            sizeof vector);
}

static bool describe_operation(plan *self, const problem_form *form, void *vector) {
    const lt_dialect *dialect = self->dialect;
    const int turns[] = {dialect->turn.as_is, dialect->turn.transposed};
    int scale_type = form->matrices[A].type == TYPE_F64 ? TYPE_F64 : TYPE_F32;
    if (dialect->api.create_operation(&self->operation, (int)form->compute, scale_type) ||
        !set_number(self, dialect->operation.turn_a, turns[form->matrices[A].is_transposed]) ||
        !set_number(self, dialect->operation.turn_b, turns[form->matrices[B].is_transposed]))
        return false;
    if (vector &&
        (!set_number(self, dialect->operation.epilogue, (int)form->epilogue) || set_vector(self, vector)))
        return false;
    for (int i = 0; i < MATRICES; i++)
        if (!describe_matrix(dialect, &self->layouts[i], &form->matrices[i], (int32_t)form->batch))
            return false;
    return true;
}

/* Partial sums are never kept in 16 bits. */
static bool state_wishes(const lt_dialect *dialect, void *preference, const problem_form *form) {
    const lt_functions *api = &dialect->api;
    uint64_t workspace = WORKSPACE_BYTES;
    if (api->set_preference(preference, dialect->preference.workspace, &workspace, sizeof workspace))
        return false;
    if (!dialect->preference.first_alignment) return true;
    uint32_t schemes = dialect->reduction_in_compute_type;
    if (api->set_preference(preference, dialect->preference.reduction_schemes, &schemes, sizeof schemes))
        return false;
    for (int i = 0; i < MATRICES; i++) {
        uint32_t alignment = (uint32_t)form->matrices[i].alignment;
        if (api->set_preference(preference, dialect->preference.first_alignment + i, &alignment,
                                sizeof alignment))
            return false;
    }
    return true;
}

static bool find_algorithm(plan *self, const session *with, const problem_form *form) {
    const lt_functions *api = &self->dialect->api;
    void *preference;
    if (api->create_preference(&preference)) return false;
    int found = 0;
    if (state_wishes(self->dialect, preference, form) &&
        api->choose(with->handle, self->operation, self->layouts[A], self->layouts[B], self->layouts[C],
                    self->layouts[D], preference, 1, self->result, &found))
        found = 0;
    api->destroy_preference(preference);
    return found;
}

/* A problem that has no algorithm gets a plan too, so that the library is asked only once. */
static plan *plan_for(gpu *self, const session *with, const gemm *problem) {
    problem_form form = form_of(with->dialect, problem);
    plan *found = vendor_find_plan(self, VENDOR_PRODUCTS, &form, sizeof form);
    if (found) return found;
    plan *made = memory_new(sizeof *made);
    if (!made) return NULL;
    *made = (plan){.dialect = with->dialect};
    made->has_algorithm =
        describe_operation(made, &form, vector_of(problem)) && find_algorithm(made, with, &form);
    return vendor_keep_plan(self, VENDOR_PRODUCTS, &form, sizeof form, made) ? NULL : made;
}

static int run_plan(gpu *self, const session *with, const plan *chosen, const gemm *problem,
                    storage *workspace) {
    bool is_double = problem->dtype == CT_F64;
    bool adds = problem->addend.first;
    /* D = alpha A B + beta C, with both numbers in the type that it computes in. */
    const double wide[] = {1, adds};
    const float narrow[] = {1, adds};
    const void *alpha = is_double ? (const void *)&wide[0] : &narrow[0];
    const void *beta = is_double ? (const void *)&wide[1] : &narrow[1];
    int code = vector_of(problem) ? set_vector(chosen, vector_of(problem)) : 0;
    if (code) return code;
    void *const *layouts = chosen->layouts;
    return with->dialect->api.multiply(
        with->handle, chosen->operation, alpha, problem->right.first, layouts[A], problem->left.first,
        layouts[B], beta, matrix_c(problem)->first, layouts[C], problem->product.first, layouts[D],
        chosen->result, workspace->buffer, workspace->length, self->stream);
}

static ct_status multiply(gpu *self, scratch *room, const session *with, const gemm *problem) {
    const lt_dialect *dialect = with->dialect;
    const plan *chosen = plan_for(self, with, problem);
    if (!chosen) return failed();
    if (!chosen->has_algorithm) return DECLINED;
    uint64_t workspace_bytes = chosen->result[dialect->algorithm_bytes / sizeof *chosen->result];
    storage *workspace = scratch_take(room, (int64_t)workspace_bytes);
    if (!workspace) return failed();
    int code = run_plan(self, with, chosen, problem, workspace);
    if (code == dialect->status.no_memory && gpu_empty_cache(self))
        code = run_plan(self, with, chosen, problem, workspace);
    if (!code) return vendor_ran(self, VENDOR_PRODUCTS, task);
    if (code == dialect->status.unsupported) return DECLINED;
    return fail(code == dialect->status.no_memory ? CT_ERR_MEMORY : CT_ERR_DEVICE,
                "%s's matmul failed with status %d", self->driver->libraries[VENDOR_PRODUCTS]->name, code);
}

static void skip_matrices(gemm_operand *matrices, int64_t count, ct_dtype dtype) {
    if (!matrices->first) return;
    matrices->first = (char *)matrices->first + count * matrices->batch_stride * dtype_size(dtype);
}

/* The pieces are a power of two long, so that all are as well aligned as the first. */
static ct_status multiply_in_pieces(gpu *self, scratch *room, const session *with, const gemm *problem) {
    gemm piece = *problem;
    ct_status status = CT_OK;
    for (int64_t left = problem->batch; !status && left; left -= piece.batch) {
        piece.batch = left > LARGEST_BATCH ? (LARGEST_BATCH + 1) / 2 : left;
        int kept_blocks = room->count;
        status = multiply(self, room, with, &piece);
        scratch_rewind(room, kept_blocks);
        if (status == DECLINED && left < problem->batch)
            return fail(CT_ERR_DEVICE, "the vendor's library took only part of a batch of products");
        skip_matrices(&piece.left, piece.batch, piece.dtype);
        skip_matrices(&piece.right, piece.batch, piece.dtype);
        skip_matrices(&piece.addend, piece.batch, piece.product_dtype);
        skip_matrices(&piece.product, piece.batch, piece.product_dtype);
    }
    return status;
}

static bool is_usually_aligned(const gemm *problem) {
    uintptr_t bits = (uintptr_t)problem->left.first | (uintptr_t)problem->right.first |
                     (uintptr_t)problem->addend.first | (uintptr_t)problem->product.first;
    return bits % USUAL_ALIGNMENT == 0;
}

/* The caller tries again without an epilogue that is declined, so that is not noted. */
ct_status lt_gemm(gpu *self, scratch *room, const gemm *problem) {
    const session *with = self->vendors[VENDOR_PRODUCTS].handle;
    const lt_dialect *dialect = with->dialect;
    if (max64(problem->m, max64(problem->n, problem->k)) > INT32_MAX)
        return vendor_decline(self, VENDOR_PRODUCTS, task, "a size is past 2^31");
    if (problem->dtype == CT_F64 && !dialect->compute.in_f64)
        return vendor_decline(self, VENDOR_PRODUCTS, task, "it has no float64");
    if (!dialect->preference.first_alignment && !is_usually_aligned(problem))
        return vendor_decline(self, VENDOR_PRODUCTS, task,
                              "a matrix does not start on a multiple of 16 bytes");
    if ((uintptr_t)vector_of(problem) % USUAL_ALIGNMENT) return DECLINED;
    if (problem->left_sums && !problem->left.is_transposed) return DECLINED; /* as the manual has it */
    ct_status status = multiply_in_pieces(self, room, with, problem);
    if (status != DECLINED || vector_of(problem)) return status;
    return vendor_decline(self, VENDOR_PRODUCTS, task, "it has no algorithm for these matrices");
}
