/* Quantises the weights of a module's layers, one at a time, so that little more memory is needed. */
#include "core/block_format.h"
#include "nn/module.h"

#include <string.h>

static int64_t quantize_within(const module *self, const char *format, int64_t length) {
    int64_t count = 0;
    ct_tensor *weight = member(self, "weight", PARAMETER);
    bool takes_blocks = !strcmp(self->class->name, "Linear") || !strcmp(self->class->name, "Embedding");
    if (takes_blocks && weight != CT_NONE && last_size_of(weight) % length == 0)
        count += !ct_quantize_(weight, format);
    for (int64_t i = 0; i < self->members.count && !innermost_scope()->first.status; i++) {
        const table_entry *entry = self->members.entries[i];
        if (entry->tag == CHILD && value_in(entry) != CT_NONE)
            count += quantize_within(target_of(entry), format, length);
    }
    return count;
}

int64_t op_module_quantize(ct_module *owner, const char *format) {
    block_format found;
    if (!find_block_format(format, &found)) return -1;
    int length = block_table[found].length;
    int64_t count = quantize_within(module_of(owner), format, length);
    if (count || innermost_scope()->first.status) return count;
    return fail_with(-1, CT_ERR_SHAPE, "no Linear or Embedding has rows that are a multiple of %d long",
                     length);
}
