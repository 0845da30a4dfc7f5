/* One level for the whole process. Both of the lower ones allow TensorFloat-32. */
#include "device/gpu/precision.h"

#include "core/error.h"

#include <corten/device.h>

#include <stdatomic.h>
#include <string.h>

static const char *const levels[] = {"highest", "high", "medium"};
static atomic_int chosen_level;

bool allows_tf32(void) { return atomic_load(&chosen_level); }

const char *ct_get_float32_matmul_precision(void) { return levels[atomic_load(&chosen_level)]; }

ct_status ct_set_float32_matmul_precision(const char *precision) {
    const char *op = "set_float32_matmul_precision";
    if (!precision) return fail_on_null(op, "precision");
    for (int level = 0; level < (int)(sizeof levels / sizeof *levels); level++) {
        if (strcmp(precision, levels[level]) != 0) continue;
        atomic_store(&chosen_level, level);
        return CT_OK;
    }
    return fail_in(op, CT_ERR_ARGUMENT, "`precision` is \"%.80s\", but must be one of: highest high medium",
                   precision);
}
