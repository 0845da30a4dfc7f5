/* OpenBLAS has one count of threads for the whole process, so one caller at a time may change it. */
#include "device/cpu/numeric/blas_threads.h"

#include "core/library.h"

#include <stdatomic.h>

static struct {
    int (*get_count)(void);
    void (*set_count)(int count);
} openblas;

static atomic_flag is_suspended = ATOMIC_FLAG_INIT;

static bool has_openblas(void) {
#ifdef CORTEN_WITH_LAPACK
    static const char *const names[] = {"openblas_get_num_threads", "openblas_set_num_threads", NULL};
    static const char *const files[] = {LAPACK_FILE, NULL};
    static optional_library library = {
        .files = files, .folder = LAPACK_FOLDER, .names = names, .pointers = &openblas};
    return has_library(&library);
#else
    return false;
#endif
}

int suspend_blas_threads(void) {
    if (!has_openblas() || atomic_flag_test_and_set(&is_suspended)) return 0;
    int count = openblas.get_count();
    openblas.set_count(1);
    return count;
}

void restore_blas_threads(int count) {
    if (!count) return;
    openblas.set_count(count);
    atomic_flag_clear(&is_suspended);
}
