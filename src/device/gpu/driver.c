/* What the drivers share, other than their interface. */
#include "device/gpu/driver.h"

#include <string.h>

ct_status fail_to_compile(const gpu *self, const kernel_source *source, const char *log) {
    const char *complaint = strstr(log, "error");
    return fail(CT_ERR_DEVICE, "%s cannot compile %s: %s", self->name, source->entry,
                complaint ? complaint : log);
}
