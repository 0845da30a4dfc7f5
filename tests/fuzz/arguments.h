/* Arguments for an op, chosen by the fuzzer's bytes: new values, and what earlier calls returned. */
#ifndef FUZZ_ARGUMENTS_H
#define FUZZ_ARGUMENTS_H

#include "harness.h"

#include "call/descriptor.h"

enum { KEPT_OF_A_KIND = 6, MOST_ITEMS = 5 };

typedef struct {
    const uint8_t *at, *end;
    void *kept[CT_VALUE_PLAN + 1][KEPT_OF_A_KIND]; /* by kind, the latest first */
    const char *doc;                               /* of the op, for the words that it quotes */
} chooser;

/* Room for an argument's items. */
typedef union {
    struct {
        ct_value values[MOST_ITEMS], halves[2];
    };
    ct_index_item indices[MOST_ITEMS];
    char word[32];
} argument_room;

/* From 0 to count - 1; 0 once the bytes have run out. */
int choose(chooser *self, int count);
ct_value choose_argument(chooser *self, const parameter *wanted, argument_room *room);
/* Offers a handle to later calls. */
void remember(chooser *self, ct_value_kind kind, void *handle);

#endif
