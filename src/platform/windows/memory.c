/* Memory through the C library's aligned heap, whose blocks `free` cannot take, and Windows's virtual memory.
 */
#include "platform/memory.h"

#include "platform/windows/common.h"

#include <io.h>
#include <malloc.h>

void *system_allocate(size_t size, size_t alignment) { return _aligned_malloc(size, alignment); }

void system_release(void *block) { _aligned_free(block); }

void *map_zeros(size_t bytes) { return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }

bool seal_as_code(void *pages, size_t bytes) {
    DWORD before;
    if (!VirtualProtect(pages, bytes, PAGE_EXECUTE_READ, &before)) return fail_with_last_error();
    return FlushInstructionCache(GetCurrentProcess(), pages, bytes) || fail_with_last_error();
}

void unmap_zeros(void *pages, size_t bytes) { VirtualFree(pages, 0, MEM_RELEASE); }

void *map_descriptor(int descriptor, int64_t bytes) {
    HANDLE section = CreateFileMappingW((HANDLE)_get_osfhandle(descriptor), NULL, PAGE_WRITECOPY, 0, 0, NULL);
    void *start = section ? MapViewOfFile(section, FILE_MAP_COPY, 0, 0, (size_t)bytes) : NULL;
    if (!start) fail_with_last_error();
    if (section) CloseHandle(section); /* the view keeps it */
    return start;
}

void unmap_descriptor(void *start, int64_t bytes) { UnmapViewOfFile(start); }

/* Unlocking pages that were never locked takes them out of the working set. */
void let_pages_go(void *start, int64_t bytes) { VirtualUnlock(start, (size_t)bytes); }
