/* The programs that have been translated, and the executable memory that they are in. */
#ifndef DEVICE_CPU_MACHINE_TRANSLATIONS_H
#define DEVICE_CPU_MACHINE_TRANSLATIONS_H

#include "launch/launch.h"

enum { MAX_KEY_WORDS = 32 + (int)MAX_OPERANDS + (int)MAX_PROGRAM_VALUES };

/* All that a translation depends on. */
typedef struct {
    int count;
    uint64_t words[MAX_KEY_WORDS];
} program_key;

typedef enum { MAP_TRANSLATION, ROWS_TRANSLATION } translation_kind;

void start_key(program_key *key, translation_kind kind, const map_program *program, ct_dtype lane);
void add_to_key(program_key *key, const void *bytes, size_t size);

typedef struct translation translation; /* see workbench.h */

/* Returns false if the program is too large. */
typedef bool (*translate_function)(translation *result, const void *source);

/* The summary of a translation, which is made if it is new, and stays until forget_translations. Gives NULL,
 * and records no failure, wherever there can be no machine code. */
const void *find_translation(const program_key *key, translate_function translate, const void *source);

/* No launch may be running, or be kept to run later. */
void forget_translations(void);

#endif
