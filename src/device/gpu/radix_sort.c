/* Sorting long lines, a byte of the keys at a time from the lowest. A pass counts each tile's digits,
 * scans the counts to learn where each tile's share of each digit begins, and moves the keys there in
 * order. See radix.kernel. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

enum { ROUNDS = GROUP_SIZE / 32, TILE = ROUNDS * GROUP_SIZE, DIGITS = GROUP_SIZE };

typedef struct {
    gpu *gpu;
    scratch *room;
    const loop *work;
    sort_order order;
    int64_t lines, tiles;
    int passes;
    ct_dtype key_dtype;
    operand counts;             /* [lines, DIGITS, tiles] */
    operand keys[2], places[2]; /* [lines, length]; each pass writes the pair that the last one did not */
} radix_job;

/* Begins either of a pass's calls. The first pass makes the keys from the source, and the
 * others read them. */
static void call_pass(kernel_call *call, const radix_job *job, const char *kernel, int pass,
                      bool writes_output) {
    const loop *work = job->work;
    ct_dtype lane = pass ? job->key_dtype : lane_of(work->operands[1].dtype);
    operand source = work->operands[1];
    call_begin(call, job->gpu, kernel, lane, 4);
    call_constant(call, "ROUNDS", ROUNDS);
    call_operand(call, "positions", UNNUMBERED, &work->operands[0], CT_I64,
                 writes_output ? ACCESS_WRITE : ACCESS_NONE);
    source.is_host_scalar &= !pass;
    call_operand(call, pass ? "unread" : "source", UNNUMBERED, &source, lane,
                 pass ? ACCESS_NONE : ACCESS_READ);
    if (pass) call_operand(call, "old_keys", UNNUMBERED, &job->keys[(pass - 1) % 2], lane, ACCESS_READ);
    call_walk(call, "outer", work, 0, work->ndim - 1);
    call_packs(call, work);
    call_size(call, "tiles", job->tiles);
    call_u32(call, "shift", 8 * pass);
    call_u32(call, "descending", job->order.descending);
}

static ct_status total_over_tiles(const radix_job *job) {
    loop rows = {.ndim = 2, .inner = 1, .shape = {job->lines * DIGITS, job->tiles}, .operand_count = 2};
    rows.operands[0] = job->counts;
    lay_densely(&rows.operands[0], rows.shape, 0, 2, 1);
    rows.operands[1] = rows.operands[0];
    int kept_blocks = job->room->count;
    ct_status status = gpu_scan(job->gpu, job->room, &rows, MAP_ADD);
    scratch_rewind(job->room, kept_blocks);
    return status;
}

static ct_status run_pass(const radix_job *job, int pass) {
    kernel_call call;
    call_pass(&call, job, "count_digits", pass, false);
    call_operand(&call, "counts", UNNUMBERED, &job->counts, CT_I32, ACCESS_WRITE);
    if (call_run(&call, job->lines * job->tiles) || total_over_tiles(job)) return failed();

    bool is_last = pass == job->passes - 1;
    call_pass(&call, job, "place_digits", pass, is_last);
    call_operand(&call, "counts", UNNUMBERED, &job->counts, CT_I32, ACCESS_READ);
    if (pass)
        call_operand(&call, "old_places", UNNUMBERED, &job->places[(pass - 1) % 2], CT_I32, ACCESS_READ);
    if (is_last) {
        call_size(&call, "keep", job->order.keep);
    } else {
        call_operand(&call, "keys", UNNUMBERED, &job->keys[pass % 2], job->key_dtype, ACCESS_WRITE);
        call_operand(&call, "places", UNNUMBERED, &job->places[pass % 2], CT_I32, ACCESS_WRITE);
    }
    return call_run(&call, job->lines * job->tiles);
}

ct_status gpu_radix_sort(gpu *self, scratch *room, const loop *work, sort_order order) {
    int64_t length = work->shape[work->ndim - 1];
    assert(length <= INT32_MAX);
    radix_job job = {.gpu = self,
                     .room = room,
                     .work = work,
                     .order = order,
                     .lines = loop_count(work, 0, work->ndim - 1),
                     .tiles = divide_up(length, TILE),
                     .passes = order.key_bytes,
                     .key_dtype = dtype_size(lane_of(work->operands[1].dtype)) == 4 ? CT_I32 : CT_I64};
    if (!take_operand(room, &job.counts, CT_I32, job.lines * DIGITS * job.tiles)) return failed();
    /* The last pass writes only the output. */
    for (int i = 0; i < min64(job.passes - 1, 2); i++) {
        if (!take_operand(room, &job.keys[i], job.key_dtype, job.lines * length)) return failed();
        if (!take_operand(room, &job.places[i], CT_I32, job.lines * length)) return failed();
    }
    for (int pass = 0; pass < job.passes; pass++)
        if (run_pass(&job, pass)) return failed();
    return CT_OK;
}
