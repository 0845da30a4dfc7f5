/* The list of all devices, and keeping their locks usable across a fork. */
#include "core/device.h"

#include "platform/threads.h"

device meta_device = {.name = "meta"};

/* Devices join at the head and never leave. */
static _Atomic(device *) head = &cpu_device;

device *newest_device(void) { return atomic_load(&head); }

void device_enlist(device *place) {
    pthread_mutex_init(&place->lock, NULL);
    place->next = atomic_load(&head);
    while (!atomic_compare_exchange_weak(&head, &place->next, place)) continue;
}

/* The head as it was when a fork began. The CPU's lock guards it. */
static device *locked_for_fork;

static void lock_all_devices(void) {
    lock_memory(&cpu_device);
    locked_for_fork = newest_device();
    for (device *place = locked_for_fork; place != &cpu_device; place = place->next) lock_memory(place);
}

/* The CPU is last in the list. */
static void unlock_all_devices(void) {
    for (device *place = locked_for_fork; place; place = place->next) unlock_memory(place);
}

__attribute__((constructor)) static void keep_locks_usable_after_fork(void) {
    around_fork(lock_all_devices, unlock_all_devices, unlock_all_devices);
}
