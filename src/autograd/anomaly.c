/* Each node has a `nan_maker`, the name of the op where the NaN in its result began. A new node inherits that
 * from its edges. Its result is then searched: with no NaN the name is dropped, and with NaN but no name,
 * this op is the maker. A search is a reduction that the host waits for, which is why the mode is slow. */
#include "autograd/anomaly.h"

#include "autograd/nan.h"

bool expect_sound_root(const node *root) {
    if (!this_thread.settings.detect_anomaly || !root->nan_maker) return true;
    return fail_false(CT_ERR_AUTOGRAD, "the tensor has NaN, which first appeared in the result of %.80s",
                      root->nan_maker);
}

bool expect_sound_gradient(const node *maker, const ct_tensor *grad) {
    if (!this_thread.settings.detect_anomaly) return true;
    int found = has_nan(grad);
    if (found <= 0) return found == 0;
    /* The op may have discarded a NaN of an input's, which has now come back in the gradient. */
    const char *origin = maker->nan_maker;
    for (int i = 0; !origin && i < maker->count; i++)
        if (maker->slots[i].edge) origin = maker->slots[i].edge->nan_maker;
    if (!origin)
        return fail_false(CT_ERR_AUTOGRAD, "NaN first appeared in the gradient of %.80s", maker->name);
    return fail_false(CT_ERR_AUTOGRAD,
                      "the gradient of %.80s has NaN, which first appeared in the result of %.80s",
                      maker->name, origin);
}
