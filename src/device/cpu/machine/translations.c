/* Each translation has a mapping of its own, which is written and then made executable, and is never both.
 * They are found in a hash table that only grows, so that a search takes no lock. When it has no room near a
 * program's place, that program is interpreted. */
#include "device/cpu/machine/translations.h"

#include "core/memory.h"
#include "device/cpu/kernels.h"
#include "device/cpu/machine/workbench.h"
#include "platform/memory.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

enum { TABLE_BITS = 12, TABLE_SIZE = 1 << TABLE_BITS, MOST_PROBES = 16 };

/* Its key's words follow it, then the patterns, and then the code. */
typedef struct {
    size_t mapped_bytes;
    bool is_usable; /* a program that is too large is remembered too */
    alignas(max_align_t) char summary[MAX_SUMMARY_BYTES];
    int key_count;
    uint64_t key[];
} entry;

static _Atomic(entry *) table[TABLE_SIZE];
static atomic_bool is_refused; /* the system allows no executable memory */

void add_to_key(program_key *key, const void *bytes, size_t size) {
    if (!size) return;
    int count = (int)divide_up((int64_t)size, sizeof(uint64_t));
    key->words[key->count + count - 1] = 0;
    memcpy(key->words + key->count, bytes, size);
    key->count += count;
}

void start_key(program_key *key, translation_kind kind, const map_program *program, ct_dtype lane) {
    const uint8_t counts[] = {kind,
                              lane,
                              program->input_count,
                              program->constant_count,
                              program->step_count,
                              program->output_count};
    key->count = 0;
    add_to_key(key, counts, sizeof counts);
    add_to_key(key, program->outputs, program->output_count);
    add_to_key(key, program->constants, program->constant_count * sizeof *program->constants);
    add_to_key(key, program->steps, program->step_count * sizeof *program->steps);
}

static uint64_t place_of(const program_key *key) {
    uint64_t hash = 0;
    for (int i = 0; i < key->count; i++) hash = (hash ^ hash >> 32 ^ key->words[i]) * 0x9e3779b97f4a7c15;
    return hash >> (64 - TABLE_BITS);
}

static entry *sealed_entry(const translation *result, bool is_usable, const program_key *key) {
    size_t key_bytes = key->count * sizeof *key->words;
    size_t code_start = round_up(
        (int64_t)(sizeof(entry) + key_bytes + result->body.pattern_count * sizeof(pattern)), CACHE_LINE);
    size_t code_size = is_usable ? result->code.size : 0;
    size_t bytes = code_start + code_size;
    entry *made = map_zeros(bytes);
    if (!made) return NULL;

    uint8_t *code = (uint8_t *)made + code_start;
    made->mapped_bytes = bytes;
    made->is_usable = is_usable;
    made->key_count = key->count;
    memcpy(made->summary, result->summary, MAX_SUMMARY_BYTES);
    memcpy(made->summary, (const void *)&code, sizeof code);
    memcpy(made->key, key->words, key_bytes);
    for (int i = 0; i < result->body.pattern_count; i++) ((pattern *)code)[-1 - i] = result->body.patterns[i];
    memcpy(code, result->bytes, code_size);
    if (seal_as_code(made, bytes)) return made;
    if (errno != ENOMEM) atomic_store(&is_refused, true);
    unmap_zeros(made, bytes);
    return NULL;
}

static entry *new_entry(const program_key *key, translate_function translate, const void *source) {
    translation *result = map_zeros(sizeof *result);
    if (!result) return NULL;
    result->code = (x86_code){.bytes = result->bytes, .capacity = MAX_CODE_BYTES};
    entry *made = sealed_entry(result, translate(result, source), key);
    unmap_zeros(result, sizeof *result);
    return made;
}

const void *find_translation(const program_key *key, translate_function translate, const void *source) {
    if (!may_use_machine_code() || atomic_load_explicit(&is_refused, memory_order_relaxed)) return NULL;
    uint64_t place = place_of(key);
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        _Atomic(entry *) *cell = &table[(place + probe) % TABLE_SIZE];
        entry *found = atomic_load_explicit(cell, memory_order_acquire);
        if (!found) {
            entry *made = new_entry(key, translate, source);
            if (!made) return NULL;
            if (atomic_compare_exchange_strong(cell, &found, made))
                found = made;
            else
                unmap_zeros(made, made->mapped_bytes); /* another thread took the cell meanwhile */
        }
        if (found->key_count == key->count &&
            !memcmp(found->key, key->words, key->count * sizeof *key->words))
            return found->is_usable ? found->summary : NULL;
    }
    return NULL;
}

void forget_translations(void) {
    for (int i = 0; i < TABLE_SIZE; i++) {
        entry *found = atomic_exchange(&table[i], NULL);
        if (found) unmap_zeros(found, found->mapped_bytes);
    }
}
