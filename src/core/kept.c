/* A keepsake is in two lists: its home, where it is sought, and that of all by age. Destroying one may take
 * other locks, so those that leave are chained together, and released once this lock is free. */
#include "core/kept.h"

#include "platform/threads.h"

#include <string.h>

static pthread_mutex_t kept_lock = PTHREAD_MUTEX_INITIALIZER;
static keepsake *newest, *oldest;
static _Atomic int64_t total_bytes;

static void lock_kept(void) { pthread_mutex_lock(&kept_lock); }
static void unlock_kept(void) { pthread_mutex_unlock(&kept_lock); }

__attribute__((constructor)) static void keep_lists_usable_after_fork(void) {
    around_fork(lock_kept, unlock_kept, unlock_kept);
}

static void link_first(keepsake *self, keepsake_list *home) {
    self->home = home;
    self->next_at_home = home->first;
    home->first = self;

    self->newer = NULL;
    self->older = newest;
    *(newest ? &newest->newer : &oldest) = self;
    newest = self;
}

static void unlink_kept(keepsake *self) {
    keepsake **link = &self->home->first;
    while (*link != self) link = &(*link)->next_at_home;
    *link = self->next_at_home;

    *(self->newer ? &self->newer->older : &newest) = self->older;
    *(self->older ? &self->older->newer : &oldest) = self->newer;
}

static void evict(keepsake *self, keepsake **leaving) {
    unlink_kept(self);
    atomic_fetch_sub(&total_bytes, self->bytes);
    self->next_at_home = *leaving;
    *leaving = self;
}

static void unlock_and_release(keepsake *leaving) {
    unlock_kept();
    while (leaving) {
        keepsake *next = leaving->next_at_home;
        release(leaving);
        leaving = next;
    }
}

keepsake *find_kept(keepsake_list *home, keepsake_key key, bool idle) {
    lock_kept();
    keepsake *found = home->first;
    while (found && (memcmp(&found->key, &key, sizeof key) != 0 || (idle && !is_unshared(found))))
        found = found->next_at_home;
    if (found) {
        retain(found);
        unlink_kept(found);
        link_first(found, home);
    }
    unlock_kept();
    return found;
}

void keep(keepsake_list *home, keepsake *made, int most) {
    lock_kept();
    link_first(retain(made), home);
    atomic_fetch_add(&total_bytes, made->bytes);
    keepsake *last = made;
    for (int count = 1; count < most && last->next_at_home; count++) last = last->next_at_home;
    keepsake *leaving = NULL;
    while (last->next_at_home) evict(last->next_at_home, &leaving);
    unlock_and_release(leaving);
}

void forget_kept(keepsake_list *home) {
    lock_kept();
    keepsake *leaving = NULL;
    while (home->first) evict(home->first, &leaving);
    unlock_and_release(leaving);
}

int64_t kept_bytes(void) { return atomic_load_explicit(&total_bytes, memory_order_relaxed); }

void shrink_kept(int64_t limit) {
    if (kept_bytes() <= limit) return;
    lock_kept();
    keepsake *leaving = NULL;
    while (kept_bytes() > limit) evict(oldest, &leaving);
    unlock_and_release(leaving);
}
