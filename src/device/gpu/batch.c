/* Each held call gets a wave: one later than that of any earlier call whose memory it depends on. The calls
 * of a wave may thus run in any order, or at once. A flush goes through the waves in turn, and joins the
 * calls in each that want the same kernel. */
#include "device/gpu/batch.h"

#include "core/memory.h"
#include "device/gpu/access.h"
#include "device/gpu/kernel_cache.h"
#include "device/gpu/queue.h"

#include <stdalign.h>
#include <string.h>

enum {
    MOST_HELD = 512, /* which bounds the time to compare each call with the earlier ones */
    MOST_MEMBERS = 256,
    MOST_BOUND_MEMBERS = 16, /* where buffers are not addresses, and each member costs the kernel a branch */
    FEW_MEMBERS = 4,         /* so few get a kernel of their own, whose parameters are cheaper to send */
    MOST_JOINED_GROUPS = 1 << 22
};

/* A kernel that held calls want. A program may be on its caller's stack, so it is copied. */
typedef struct wanted_kernel {
    struct wanted_kernel *next;
    kernel_call call;
    map_program program;
    map_step steps[MAX_PROGRAM_VALUES];
    double constants[MAX_PROGRAM_VALUES];
    size_t argument_bytes;
} wanted_kernel;

/* The memory of one buffer. */
typedef struct {
    uintptr_t begin, end;
    bool is_written;
} extent;

typedef struct {
    wanted_kernel *kernel; /* NULL once it has been queued */
    int wave;              /* later than that of each call that it depends on */
    uint32_t groups;
    int extent_count;
    char *arguments;
    extent extents[]; /* one for each buffer, whose handle or address is `begin` */
} held_call;

typedef struct kernel_batch {
    int depth; /* of nesting */
    bool writes_apart;
    wanted_kernel *kernels;
    int count;
    held_call *held[MOST_HELD];
    /* Of the run that is being queued. */
    alignas(uint64_t) char block[MAX_PARAMETER_BYTES];
    void *buffers[MAX_PARAMETER_BYTES / sizeof(void *)];
} kernel_batch;

static ct_status batch_flush(gpu *self);

static ct_status finish(gpu *self) {
    ct_status status = batch_flush(self);
    memory_free(self->batch);
    self->batch = NULL;
    set_batching(self, NULL);
    heap_let_go(&self->device);
    return gpu_leave(self, status);
}

static const batch_hooks hooks = {.flush = batch_flush, .end = finish};

/* A batch inside another is part of it. */
ct_status gpu_begin_batch(device *place, bool writes_apart) {
    gpu *self = (gpu *)place;
    if (is_batching(self)) {
        self->batch->depth++;
        return CT_OK;
    }
    kernel_batch *batch = memory_new(sizeof *batch);
    if (!batch || gpu_enter(self)) {
        memory_free(batch);
        return failed();
    }
    batch->depth = 1;
    batch->count = 0;
    batch->writes_apart = writes_apart;
    batch->kernels = NULL;
    self->batch = batch;
    set_batching(self, &hooks);
    /* Otherwise one call's scratch would become the next one's, and make that wait its turn. */
    heap_hold(place);
    return CT_OK;
}

ct_status gpu_end_batch(device *place) {
    gpu *self = (gpu *)place;
    if (!is_batching(self)) return CT_OK; /* it has given way to another GPU */
    self->batch->depth--;
    return self->batch->depth ? CT_OK : finish(self);
}

static wanted_kernel *kernel_for(kernel_batch *self, const kernel_call *call, size_t argument_bytes) {
    for (wanted_kernel *each = self->kernels; each; each = each->next)
        if (have_one_kernel(&each->call, call)) return each;
    wanted_kernel *made = memory_new(sizeof *made);
    if (!made) return NULL;
    made->next = self->kernels;
    made->call = *call;
    made->argument_bytes = argument_bytes;
    made->program = *call->program;
    for (int i = 0; i < made->program.step_count; i++) made->steps[i] = call->program->steps[i];
    for (int i = 0; i < made->program.constant_count; i++) made->constants[i] = call->program->constants[i];
    made->program.steps = made->steps;
    made->program.constants = made->constants;
    made->call.program = &made->program;
    self->kernels = made;
    return made;
}

static bool depends_on(const kernel_batch *self, const held_call *later, const held_call *earlier) {
    for (const extent *a = later->extents; a < later->extents + later->extent_count; a++)
        for (const extent *b = earlier->extents; b < earlier->extents + earlier->extent_count; b++) {
            if (a->begin >= b->end || b->begin >= a->end) continue;
            if (a->is_written != b->is_written || (a->is_written && !self->writes_apart)) return true;
        }
    return false;
}

/* Addresses from DLPack may overlap without being equal. Handles cannot. */
static void find_extents(held_call *held, const kernel_call *call) {
    held->extent_count = 0;
    for (const kernel_operand *each = call->operands; each < call->operands + call->operand_count; each++) {
        if (each->is_scalar || each->access == ACCESS_NONE) continue;
        int at = held->extent_count++;
        uintptr_t begin = (uintptr_t)call->buffers[at];
        uintptr_t bytes = call->gpu->driver->has_addresses ? call->buffer_bytes[at] : 1;
        held->extents[at] =
            (extent){.begin = begin, .end = begin + bytes, .is_written = each->access != ACCESS_READ};
    }
}

ct_status batch_hold(const kernel_call *call, const kernel_run *run) {
    kernel_batch *self = call->gpu->batch;
    if (self->count == MOST_HELD && batch_flush(call->gpu)) return failed();
    wanted_kernel *kernel = kernel_for(self, call, run->argument_bytes);
    if (!kernel) return failed();

    /* One block has the record, its extents and then its arguments. */
    held_call *held = memory_new(sizeof *held + call->buffer_count * sizeof(extent) + run->argument_bytes);
    if (!held) return failed();
    *held = (held_call){.kernel = kernel, .groups = run->groups};
    held->arguments = (char *)(held->extents + call->buffer_count);
    memcpy(held->arguments, run->block, run->argument_bytes);
    find_extents(held, call);
    for (int i = 0; i < self->count; i++)
        if (self->held[i]->wave >= held->wave && depends_on(self, held, self->held[i]))
            held->wave = self->held[i]->wave + 1;
    self->held[self->count++] = held;
    return CT_OK;
}

/* How many calls of a kernel one run can take. */
static int most_members(const gpu *self, const wanted_kernel *kernel) {
    int buffers = kernel->call.buffer_count;
    int64_t each = (int64_t)(sizeof(uint32_t) + kernel->argument_bytes + buffers * sizeof(void *));
    int64_t most = min64((self->parameter_bytes - (int64_t)sizeof(uint64_t)) / each, MOST_MEMBERS);
    if (!self->driver->has_addresses)
        most = min64(most, min64(MOST_BOUND_MEMBERS, MAX_BOUND_BUFFERS / buffers));
    if (self->max_buffers) most = min64(most, self->max_buffers / buffers);
    /* An even count keeps the arguments after the table of groups aligned. */
    return (int)max64(most / 2 * 2, 1);
}

/* The block has the group at which each member ends, and then each one's arguments. Spare members repeat the
 * last, and have no groups. A call by itself is queued as any other. */
static ct_status queue_members(gpu *self, held_call *const *members, int count, int most) {
    kernel_batch *batch = self->batch;
    wanted_kernel *kernel = members[0]->kernel;
    int slots = most; /* that the kernel has for members */
    if (count <= FEW_MEMBERS) slots = (int)min64(FEW_MEMBERS, most);
    if (count == 1) slots = 1;
    size_t table_bytes = slots > 1 ? slots * sizeof(uint32_t) : 0;
    kernel_run run = {.block = batch->block, .argument_bytes = table_bytes + slots * kernel->argument_bytes};
    for (int i = 0; i < slots; i++) {
        const held_call *member = members[min64(i, count - 1)];
        if (i < count) run.groups += member->groups;
        if (table_bytes) memcpy(batch->block + i * sizeof(uint32_t), &run.groups, sizeof(uint32_t));
        memcpy(batch->block + table_bytes + i * kernel->argument_bytes, member->arguments,
               kernel->argument_bytes);
        for (int at = 0; at < member->extent_count; at++)
            batch->buffers[run.buffer_count++] = (void *)member->extents[at].begin;
    }
    kernel->call.members = slots > 1 ? slots : 0;
    return queue_kernel(&kernel->call, &run, batch->buffers);
}

/* Queues call `first` with those after it that it can join. */
static ct_status queue_with_peers(gpu *self, int first, int count) {
    held_call *const *held = self->batch->held;
    int most = most_members(self, held[first]->kernel);
    held_call *members[MOST_MEMBERS] = {held[first]};
    int joined = 1;
    int64_t groups = held[first]->groups;
    for (int i = first + 1; i < count && joined < most; i++) {
        if (held[i]->kernel != held[first]->kernel || held[i]->wave != held[first]->wave) continue;
        groups += held[i]->groups;
        if (groups > MOST_JOINED_GROUPS) break;
        members[joined++] = held[i];
    }
    ct_status status = queue_members(self, members, joined, most);
    for (int i = 0; i < joined; i++) members[i]->kernel = NULL;
    return status;
}

/* Queues what is held, wave by wave, with the GPU entered. */
static ct_status batch_flush(gpu *self) {
    kernel_batch *batch = self->batch;
    int count = batch->count;
    if (!count) return CT_OK;
    batch->count = 0; /* queueing may enter the GPU again */
    int last_wave = 0;
    for (int i = 0; i < count; i++) last_wave = (int)max64(last_wave, batch->held[i]->wave);
    ct_status status = CT_OK;
    for (int wave = 0; wave <= last_wave; wave++)
        for (int i = 0; !status && i < count; i++)
            if (batch->held[i]->kernel && batch->held[i]->wave == wave)
                status = queue_with_peers(self, i, count);
    for (int i = 0; i < count; i++) memory_free(batch->held[i]);
    while (batch->kernels) {
        wanted_kernel *next = batch->kernels->next;
        memory_free(batch->kernels);
        batch->kernels = next;
    }
    return status;
}
