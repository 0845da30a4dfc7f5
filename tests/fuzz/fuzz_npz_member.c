/* A member of an .npz, which may hold text, records or a pickle, without the archive and its checksum. */
#include "harness.h"

#include "io/reading.h"

void fuzz(const uint8_t *data, size_t size) {
    open_file file = file_in_memory(data, (int64_t)size);
    stream from = stream_of_file(&file, 0);
    ct_dict *found = ct_dict_new();
    if (add_npy(found, "w", &from, (load_settings){0}))
        read_tensors(found);
    else if (!ct_last_status())
        report("a failure has no message", "npz member");
}
