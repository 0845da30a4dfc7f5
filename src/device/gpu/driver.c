/* A compiler's log may begin with warnings, and a message has room for little, so it starts at
 * the first error. */
#include "device/gpu/driver.h"

#include <string.h>

ct_status fail_to_compile(const gpu *self, const kernel_source *source, const char *log) {
    const char *complaint = strstr(log, "error");
    return fail(CT_ERR_DEVICE, "%s cannot compile %s: %s", self->name, source->entry,
                complaint ? complaint : log);
}
