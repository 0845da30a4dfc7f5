/* Memory through malloc and mmap. Emscripten's mmap of a file reads it into the heap. */
#include "platform/memory.h"

#include <errno.h>
#include <stdalign.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Linux backs a block with huge pages if it is asked to: 512 times fewer page faults and TLB entries. */
static void *allocate_aligned(size_t size, size_t alignment) {
    void *block;
#ifdef __linux__
    enum { HUGE_PAGE = 2 << 20 };
    if (size >= HUGE_PAGE) {
        if (posix_memalign(&block, HUGE_PAGE, size)) return NULL;
        madvise(block, size, MADV_HUGEPAGE);
        return block;
    }
#endif
    return posix_memalign(&block, alignment, size) ? NULL : block;
}

void *system_allocate(size_t size, size_t alignment) {
    return alignment <= alignof(max_align_t) ? malloc(size) : allocate_aligned(size, alignment);
}

void system_release(void *block) { free(block); }

void *map_zeros(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

bool seal_as_code(void *pages, size_t bytes) { return !mprotect(pages, bytes, PROT_READ | PROT_EXEC); }

void unmap_zeros(void *pages, size_t bytes) { munmap(pages, bytes); }

void *map_descriptor(int descriptor, int64_t bytes) {
    if (bytes > PTRDIFF_MAX) {
        errno = ENOMEM;
        return NULL;
    }
    void *start =
        mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, descriptor, 0);
    return start == MAP_FAILED ? NULL : start;
}

void unmap_descriptor(void *start, int64_t bytes) { munmap(start, (size_t)bytes); }

void let_pages_go(void *start, int64_t bytes) {
#ifndef __EMSCRIPTEN__ /* whose memory never shrinks */
    int64_t page = sysconf(_SC_PAGESIZE);
    int64_t skipped = (int64_t)(-(uintptr_t)start % page);
    if (bytes > skipped) madvise((char *)start + skipped, (bytes - skipped) / page * page, MADV_DONTNEED);
#endif
}
