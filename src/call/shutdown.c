/* Giving back what each layer keeps between calls. */
#include "core/places.h"
#include "core/scope.h"
#include "device/cpu/machine/translations.h"
#include "device/cpu/threads/workers.h"
#include "device/gpu/registry.h"
#include "device/registry.h"
#include "fusion/queue.h"

ct_status ct_shutdown(void) {
    if (innermost_scope()->parent) return fail_in("shutdown", CT_ERR_ARGUMENT, "a scope is still open");
    int64_t handles = ct_live_handles();
    if (handles)
        return fail_in("shutdown", CT_ERR_ARGUMENT, "%" PRId64 " handles have not been freed", handles);
    free_queues();
    profile_forget();
    stop_workers();
    forget_translations();
    gpus_close();
    ct_empty_cache();
    close_plugins();
    empty_shelves();
    free_all_places();
    memory_mark_unused();
    return CT_OK;
}
