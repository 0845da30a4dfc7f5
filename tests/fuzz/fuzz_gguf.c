/* The input follows GGUF's magic. Whatever loads must also save, and come back the same. */
#include "harness.h"

static bool ran_out_of_memory(void) { return ct_last_status() == CT_ERR_MEMORY; }

void fuzz(const uint8_t *data, size_t size) {
    load_bytes("GGUF", 4, data, size);

    uint8_t *whole = ct_data(ct_empty(CT_INTS((int64_t)size + 4), CT_U8));
    if (!whole) return;
    memcpy(whole, (const uint8_t[]){'G', 'G', 'U', 'F'}, 4);
    memcpy(whole + 4, data, size);
    const ct_dict *found = ct_load_from_memory(CT_SPAN(whole, size + 4));
    if (!found) return;
    ct_tensor *saved = ct_save_to_memory(found, "gguf");
    const uint8_t *bytes = ct_data(saved);
    ct_tensor *again =
        bytes ? ct_save_to_memory(ct_load_from_memory(CT_SPAN(bytes, ct_numel(saved))), "gguf") : NULL;
    if (!ct_equal(saved, again) && !ran_out_of_memory())
        report("it does not come back the same", ct_last_error());
}
