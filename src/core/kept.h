/* Keepsakes: things in host memory that are slow to make and may be wanted again, such as plans and packed
 * weights. Each is found by a key in a list, which belongs to whatever it was made from. They count against
 * the CPU's cache limit, and those that were used longest ago go first. One lock guards all the lists. */
#ifndef CORE_KEPT_H
#define CORE_KEPT_H

#include "core/object.h"

#include <stdint.h>

typedef struct keepsake keepsake;

/* All zeros is an empty one. The latest used comes first. */
typedef struct {
    keepsake *first;
} keepsake_list;

typedef struct {
    uint64_t words[3];
} keepsake_key;

/* The first member of what is kept. Its maker sets the first three fields. */
struct keepsake {
    object object;
    keepsake_key key;
    int64_t bytes;

    keepsake_list *home;
    keepsake *next_at_home;
    keepsake *newer, *older;
};

/* A new reference, or NULL. If it must be `idle`, one that anyone else has a reference to is passed over. */
keepsake *find_kept(keepsake_list *home, keepsake_key key, bool idle);
/* Takes a reference of its own. The list keeps its `most` latest. */
void keep(keepsake_list *home, keepsake *made, int most);
void forget_kept(keepsake_list *home);

int64_t kept_bytes(void);
/* Lets go of the oldest until at most `limit` bytes are left. */
void shrink_kept(int64_t limit);

#endif
