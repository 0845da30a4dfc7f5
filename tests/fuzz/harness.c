#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGEST_BLOCK = 1 << 20, MOST_BLOCKS = 1 << 14, MOST_ELEMENTS = 1 << 12 };

static int64_t live_blocks, until_failure;

_Noreturn void report(const char *problem, const char *detail) {
    fprintf(stderr, "%s: %s\n", problem, detail);
    abort();
}

void fail_allocation(int64_t number) { until_failure = number; }

static void *allocate(void *context, size_t size, size_t alignment) {
    void *block;
    if (!--until_failure || size > LARGEST_BLOCK || live_blocks == MOST_BLOCKS) return NULL;
    return posix_memalign(&block, alignment, size) ? NULL : (live_blocks++, block);
}

static void give_back(void *context, void *block) {
    live_blocks--;
    free(block);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ct_set_allocator(allocate, give_back, NULL);
    ct_manual_seed(0);
    ct_scope *scope = ct_scope_begin(.device = "cpu", .num_threads = 1);
    fuzz(data, size);
    ct_scope_end(scope);
    ct_clear_error();
    if (ct_shutdown() || live_blocks) report("memory is left", ct_last_error());
    return 0;
}

char *as_text(const void *data, size_t size) {
    char *text = ct_data(ct_zeros(CT_INTS((int64_t)size + 1), CT_U8));
    return text ? memcpy(text, data, size) : "";
}

void read_tensors(const ct_dict *found) {
    for (int64_t i = 0; i < ct_dict_count(found); i++) {
        const ct_tensor *x = ct_dict_get(found, ct_dict_name_at(found, i));
        if (ct_numel(x) <= MOST_ELEMENTS)
            ct_clone(x && ct_is_quantized(x) ? ct_dequantize(x) : ct_to_dense(x));
    }
}

void load_bytes(const void *start, size_t start_size, const uint8_t *data, size_t size) {
    int file = memfd_create("fuzz", 0);
    if (write(file, start, start_size) < 0 || write(file, data, size) < 0) report("cannot write", "a file");
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    for (int maps = 0; maps < 2; maps++) {
        const ct_dict *found = ct_load(path, .mmap = maps);
        if (!found && !strstr(ct_last_error(), "/proc/self/fd/")) report("no file is named", ct_last_error());
        read_tensors(found);
        ct_clear_error();
    }
    close(file);
    if (!start_size) read_tensors(ct_load_from_memory(CT_SPAN(data, size)));
}
