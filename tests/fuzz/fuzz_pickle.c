/* PyTorch's pickle, without the archive, whose checksum would reject nearly every input. */
#include "harness.h"

#include "io/pickle.h"

static const ct_tensor *any_storage(void *context, const char *key, ct_dtype dtype, int64_t count) {
    return ct_zeros(CT_INTS(count), dtype);
}

void fuzz(const uint8_t *data, size_t size) {
    const ct_tensor *bytes = new_bytes(data, size);
    for (int as_tape = 0; bytes && as_tape < 2; as_tape++) {
        ct_dict *found = ct_dict_new();
        if (add_pickle(found, "", bytes, &(storage_source){.read = any_storage},
                       (load_settings){.keeps_pickles = as_tape}))
            read_tensors(found);
        else if (!ct_last_status())
            report("a failure has no message", "pickle");
        ct_clear_error();
    }
}
