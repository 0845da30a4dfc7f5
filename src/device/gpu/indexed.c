/* The gather and scatter families. A gather is one kernel. A scatter uses no atomics, so that its writes and
 * sums keep their order. The writes that may collide form a line. One kernel checks the indices and finds
 * each write's address. A short line is then written by one thread. A long one is sorted by address, and the
 * first write to each address does all of those. See indexed.kernel. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/fault.h"
#include "device/gpu/run.h"
#include "device/gpu/source.h"

enum {
    LONGEST_SERIAL_LINE = 32,
    FAN_BITS = 5,         /* a block has 2^5 writes, or blocks of the level below */
    MOST_TOP_BLOCKS = 256 /* that one thread may have to add */
};

static void call_indices(kernel_call *call, const loop *work, const lookup *by, uint32_t ticket) {
    for (int k = 0; k < by->count; k++) {
        call_operand(call, "index", k, &work->operands[FIRST_INDEX_OPERAND + k], CT_I64, ACCESS_READ);
        call_operand_size(call, "size", by->sizes[k]);
        call_operand_size(call, "pitch", by->steps[k]);
        call_operand_u32(call, "dim", by->dims[k]);
    }
    call_u32(call, "allows_negative", by->allow_negative);
    call_fault(call, ticket);
}

static bool indices_vary_along(const loop *work, int dim) {
    for (int i = FIRST_INDEX_OPERAND; i < work->operand_count; i++)
        if (work->operands[i].strides[dim]) return true;
    return false;
}

static ct_status gather(gpu *self, loop *work, const lookup *by, uint32_t ticket) {
    treat_as_bits(&work->operands[INDEXED_OPERAND]);
    ct_dtype lane = treat_as_bits(&work->operands[DENSE_OPERAND]);
    loop_simplify_outer(work, DENSE_OPERAND);
    kernel_call call;
    call_begin(&call, self, "gather", CT_NO_DTYPE,
               dtype_size(work->operands[DENSE_OPERAND].dtype) > 2 ? 4 : 8);
    call_operand(&call, "indexed", UNNUMBERED, &work->operands[INDEXED_OPERAND], lane, ACCESS_READ);
    call_operand(&call, "dense", UNNUMBERED, &work->operands[DENSE_OPERAND], lane, ACCESS_WRITE);
    call_indices(&call, work, by, ticket);
    call_u32(&call, "is_by_rows", !indices_vary_along(work, work->ndim - 1));
    return call_run_on_packs(&call, work, 0);
}

/* The GPU stays entered from the ticket to the kernel, as fault.h asks. */
ct_status gpu_gather(gpu *self, loop *work, const lookup *by) {
    if (gpu_enter(self)) return failed();
    uint32_t ticket = new_ticket(self);
    return gpu_leave(self, ticket ? gather(self, work, by, ticket) : failed());
}

typedef struct {
    gpu *gpu;
    scratch *room;
    uint32_t ticket;
    loop lines;        /* as the scatter's loop, but only as wide as the addresses vary */
    operand addresses; /* [lines, writes] */
    bool is_sorted;
    operand order;    /* if it is: [lines, writes], the writes by their addresses */
    operand partials; /* the totals of blocks of sorted writes; see indexed.kernel */
    int levels;       /* of those blocks */
    int64_t spare;    /* an address that is not written, or -1 */
} scatter_job;

/* Checks the indices, and finds where each write lands from the start of its line. */
static ct_status find_addresses(scatter_job *job, const loop *work, const lookup *by) {
    loop *lines = &job->lines;
    int outer = outer_rank(work);
    loop_copy(lines, work);
    for (int d = 0; d < outer; d++) {
        lines->operands[INDEXED_OPERAND].strides[d] = 0;
        if (!indices_vary_along(work, d)) lines->shape[d] = 1;
    }
    const operand *indexed = &work->operands[INDEXED_OPERAND];
    ct_dtype dtype = indexed->buffer_bytes / dtype_size(indexed->dtype) <= INT32_MAX ? CT_I32 : CT_I64;
    if (!take_operand(job->room, &job->addresses, dtype, loop_count(lines, 0, lines->ndim))) return failed();
    lay_densely(&job->addresses, lines->shape, 0, lines->ndim, 1);
    for (int d = 0; d < outer; d++)
        if (lines->shape[d] == 1) job->addresses.strides[d] = 0; /* those lines share their addresses */

    loop flat;
    loop_copy(&flat, lines);
    flat.inner = 0;
    flat.operands[INDEXED_OPERAND].offset = 0;
    flat.operands[DENSE_OPERAND] = job->addresses;
    loop_simplify_outer(&flat, DENSE_OPERAND);
    kernel_call call;
    call_begin(&call, job->gpu, "find_addresses", CT_NO_DTYPE, 4);
    call.is_wide = dtype == CT_I64;
    call_operand(&call, "indexed", UNNUMBERED, &flat.operands[INDEXED_OPERAND], CT_NO_DTYPE, ACCESS_NONE);
    call_operand(&call, "addresses", UNNUMBERED, &job->addresses, dtype, ACCESS_WRITE);
    call_indices(&call, &flat, by, job->ticket);
    return call_run_on_packs(&call, &flat, 0);
}

/* That the largest address within a line takes. */
static int address_bytes(const loop *work, const lookup *by) {
    int64_t largest = 1;
    for (int k = 0; k < by->count; k++) largest += max64(by->sizes[k] - 1, 0) * by->steps[k];
    for (int d = outer_rank(work); d < work->ndim; d++)
        largest += (work->shape[d] - 1) * work->operands[INDEXED_OPERAND].strides[d];
    return (int)divide_up(64 - __builtin_clzll((uint64_t)max64(largest - 1, 1)), 8);
}

static ct_status sort_addresses(scatter_job *job, int key_bytes) {
    loop *lines = &job->lines;
    int64_t count = loop_count(lines, 0, lines->ndim);
    int64_t length = loop_count(lines, outer_rank(lines), lines->ndim);
    if (!take_operand(job->room, &job->order, CT_I64, count)) return failed();
    job->is_sorted = true;

    lines->ndim = 2;
    lines->inner = 1;
    lines->shape[0] = count / length;
    lines->shape[1] = length;
    lines->operand_count = 2;
    lines->operands[0] = job->order;
    lines->operands[1] = job->addresses;
    for (int i = 0; i < 2; i++) lay_densely(&lines->operands[i], lines->shape, 0, 2, 1);

    int kept_blocks = job->room->count;
    ct_status status =
        gpu_sort(job->gpu, job->room, lines, (sort_order){.keep = length, .key_bytes = key_bytes});
    scratch_rewind(job->room, kept_blocks);
    return status;
}

/* Runs `heads` threads for each line. */
static ct_status run_on_heads(const scatter_job *job, const loop *work, const char *kernel, ct_dtype lane,
                              map_function combine, int64_t heads) {
    const operand *dense = &work->operands[DENSE_OPERAND];
    int outer = outer_rank(work);
    int last = work->ndim - 1;
    kernel_call call;
    call_begin(&call, job->gpu, kernel, lane, 4);
    call_constant(&call, "FAN_BITS", FAN_BITS);
    if (combine != MAP_REPLACE) call_word(&call, "combine", function_name(combine));
    call_operand(&call, "indexed", UNNUMBERED, &work->operands[INDEXED_OPERAND], lane, ACCESS_WRITE);
    call_operand(&call, "dense", UNNUMBERED, dense, lane, ACCESS_READ);
    call_operand(&call, "addresses", UNNUMBERED, &job->addresses, job->addresses.dtype, ACCESS_READ);
    if (job->is_sorted) call_operand(&call, "order", UNNUMBERED, &job->order, CT_I64, ACCESS_READ);
    if (job->levels) call_operand(&call, "partials", UNNUMBERED, &job->partials, lane, ACCESS_WRITE);
    call_fault(&call, job->ticket);
    call_walk(&call, "outer", work, 0, outer);
    call_walk(&call, "inner", work, outer, work->ndim);
    call_size(&call, "heads", heads);
    call_size(&call, "spare", job->spare);
    call_u32(&call, "levels", job->levels);
    call_u32(&call, "lines_are_adjacent", dense->strides[outer - 1] < dense->strides[last]);
    return call_run(&call, divide_up(loop_count(work, 0, outer) * heads, GROUP_SIZE));
}

/* Without these totals, a scatter into a few bins would leave all the work to a few threads. */
static ct_status total_blocks(scatter_job *job, const loop *work, ct_dtype lane, map_function combine) {
    int64_t lines = loop_count(work, 0, outer_rank(work));
    int64_t writes = loop_count(work, outer_rank(work), work->ndim);
    if (writes <= MOST_TOP_BLOCKS) return CT_OK;
    /* Each level has 1 / 2^FAN_BITS of the blocks of the one below, and this is the sum of that series. */
    int64_t all_blocks = writes / ((1 << FAN_BITS) - 1);
    if (!take_operand(job->room, &job->partials, lane, lines * all_blocks)) return failed();
    for (int64_t blocks = writes; blocks > MOST_TOP_BLOCKS;) {
        blocks >>= FAN_BITS;
        job->levels++;
        if (run_on_heads(job, work, "total_blocks", lane, combine, blocks)) return failed();
    }
    return CT_OK;
}

static ct_status write_lines(scatter_job *job, loop *work, map_function combine) {
    ct_dtype lane = work->operands[INDEXED_OPERAND].dtype;
    if (combine == MAP_REPLACE) {
        treat_as_bits(&work->operands[DENSE_OPERAND]);
        lane = treat_as_bits(&work->operands[INDEXED_OPERAND]);
    }
    work->operands[FIRST_INDEX_OPERAND] = job->addresses;
    work->operand_count = FIRST_INDEX_OPERAND + 1;
    if (combine != MAP_REPLACE && total_blocks(job, work, lane, combine)) return failed();
    int64_t heads = job->is_sorted ? loop_count(work, outer_rank(work), work->ndim) : 1;
    return run_on_heads(job, work, "scatter", lane, combine, heads);
}

static ct_status scatter(scatter_job *job, loop *work, const lookup *by, map_function combine) {
    dim_set colliding = first_dims(work->ndim) & ~disjoint_dims(work, by);
    bool order_matters = combine != MAP_REPLACE; /* it does not for writes of one value */
    for (int d = 0; d < work->ndim; d++)
        order_matters |= has_dim(colliding, d) && work->operands[DENSE_OPERAND].strides[d] && !by->has_spare;
    loop_consume_dims(work, order_matters ? colliding : 0);
    loop_simplify_inner(work, KEEP_ORDER);
    loop_simplify_outer(work, DENSE_OPERAND);
    ct_status status = find_addresses(job, work, by);
    if (!status && loop_count(work, outer_rank(work), work->ndim) > LONGEST_SERIAL_LINE)
        status = sort_addresses(job, address_bytes(work, by));
    if (status) return status;
    return write_lines(job, work, combine);
}

ct_status gpu_scatter(gpu *self, scratch *room, loop *work, const lookup *by, map_function combine) {
    if (gpu_enter(self)) return failed();
    scatter_job job = {.gpu = self,
                       .room = room,
                       .ticket = new_ticket(self),
                       .spare = by->has_spare ? (by->sizes[0] - 1) * by->steps[0] : -1};
    ct_status status = job.ticket ? scatter(&job, work, by, combine) : failed();
    return gpu_leave(self, status);
}
