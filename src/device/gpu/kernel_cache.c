/* A hash table from a call's signature to its kernel, so that a known call costs no text. A miss
 * writes the source, seeks that on disk, and compiles it only if that misses too. Nothing is evicted
 * until the GPU closes. */
#include "device/gpu/kernel_cache.h"

#include "core/hash.h"
#include "core/memory.h"
#include "core/scope.h"
#include "device/gpu/access.h"
#include "device/gpu/disk_cache.h"
#include "device/gpu/source.h"

#include <stdio.h>
#include <string.h>

enum { BUCKETS = 1024 };

/* All of a call that its source depends on. */
typedef struct {
    size_t size;
    char bytes[sizeof(kernel_call)];
} signature;

typedef struct cached_kernel {
    struct cached_kernel *next;
    gpu_kernel kernel;
    size_t size;
    char signature[];
} cached_kernel;

struct kernel_table {
    cached_kernel *buckets[BUCKETS];
};

static void sign(signature *self, const void *part, size_t size) {
    if (size) memcpy(self->bytes + self->size, part, size);
    self->size += size;
}

static void sign_call(signature *self, const kernel_call *call) {
    const map_program *program = call->program ? call->program : &(map_program){0};
    const int counts[] = {call->lane,    call->is_wide, call->setting_count,    call->operand_count,
                          call->members, call->stage,   program->constant_count};
    self->size = 0;
    sign(self, &call->kernel, sizeof call->kernel);
    sign(self, counts, sizeof counts);
    sign(self, call->settings, call->setting_count * sizeof(setting));
    sign(self, call->operands, call->operand_count * sizeof(kernel_operand));
    sign(self, program->outputs, sizeof program->outputs);
    sign(self, program->constants, program->constant_count * sizeof(double));
    sign(self, program->steps, program->step_count * sizeof(map_step));
}

bool have_one_kernel(const kernel_call *a, const kernel_call *b) {
    signature first, second;
    sign_call(&first, a);
    sign_call(&second, b);
    return first.size == second.size && !memcmp(first.bytes, second.bytes, first.size);
}

/* An entry that the driver will not take is as good as none. */
static bool load_from_disk(gpu *self, const kernel_source *source, gpu_kernel *kernel) {
    ct_scope scope;
    op_begin_quietly(&scope);
    kernel_binary saved = disk_cache_read(self->target, source->text);
    bool is_loaded = saved.bytes && !self->driver->load(self, source, kernel, saved);
    memory_free(saved.bytes);
    op_end_status(&scope);
    return is_loaded;
}

static ct_status build(const kernel_call *call, gpu_kernel *kernel) {
    gpu *self = call->gpu;
    count_work(INT32_MAX);
    char *text = source_new(call);
    if (!text) return failed();
    char entry[64];
    snprintf(entry, sizeof entry, "%s_kernel", call->kernel);
    kernel_source source = {
        .entry = entry, .text = text, .buffer_count = call->buffer_count * (int)max64(call->members, 1)};
    kernel_binary saved = {.bytes = NULL};
    bool is_loaded = self->driver->load && load_from_disk(self, &source, kernel);
    ct_status status = is_loaded ? CT_OK : self->driver->compile(self, &source, kernel, &saved);
    if (!status && saved.bytes) disk_cache_write(self->target, text, saved);
    memory_free(saved.bytes);
    memory_free(text);
    return status;
}

/* A kernel's code needs some of the GPU's memory, which the cache may hold. */
static ct_status build_or_retry(const kernel_call *call, gpu_kernel *kernel) {
    ct_scope attempt;
    op_begin(&attempt, NULL);
    attempt.isolated = true;
    ct_status status = build(call, kernel);
    op_end_status(&attempt);
    if (status == CT_ERR_MEMORY && gpu_empty_cache(call->gpu)) return build(call, kernel);
    if (status) adopt_failure(&attempt.latest);
    return status;
}

static bool has_signature(const cached_kernel *entry, const signature *wanted) {
    return entry->size == wanted->size && !memcmp(entry->signature, wanted->bytes, wanted->size);
}

/* Builds the kernel and puts it first in the bucket. NULL with a failure. */
static cached_kernel *add_kernel(cached_kernel **bucket, const kernel_call *call, const signature *wanted) {
    cached_kernel *entry = memory_new(sizeof *entry + wanted->size);
    if (!entry || build_or_retry(call, &entry->kernel)) {
        memory_free(entry);
        return NULL;
    }
    entry->size = wanted->size;
    memcpy(entry->signature, wanted->bytes, wanted->size);
    entry->next = *bucket;
    *bucket = entry;
    return entry;
}

ct_status find_kernel(const kernel_call *call, gpu_kernel *found) {
    gpu *self = call->gpu;
    if (!self->kernels) {
        self->kernels = memory_new(sizeof *self->kernels);
        if (!self->kernels) return CT_ERR_MEMORY;
        *self->kernels = (struct kernel_table){.buckets = {NULL}};
    }
    signature wanted;
    sign_call(&wanted, call);
    cached_kernel **bucket = &self->kernels->buckets[hash_bytes(0, wanted.bytes, wanted.size) % BUCKETS];
    cached_kernel *entry = *bucket;
    while (entry && !has_signature(entry, &wanted)) entry = entry->next;
    if (!entry) entry = add_kernel(bucket, call, &wanted);
    if (!entry) return failed();
    *found = entry->kernel;
    return CT_OK;
}

void kernel_cache_clear(gpu *self) {
    for (int i = 0; self->kernels && i < BUCKETS; i++)
        while (self->kernels->buckets[i]) {
            cached_kernel *entry = self->kernels->buckets[i];
            self->kernels->buckets[i] = entry->next;
            self->driver->unload(self, entry->kernel);
            memory_free(entry);
        }
    memory_free(self->kernels);
    self->kernels = NULL;
}
