/* One plug-in back end, and the rules under which its callbacks are called. */
#ifndef DEVICE_PLUGIN_PLUGIN_H
#define DEVICE_PLUGIN_PLUGIN_H

#include "core/device.h"

#include <corten/backend.h>

enum { PLUGIN_NAME_BYTES = 32 };

typedef struct {
    device device; /* first, so that a back end's `self` is also its plug-in */
    char name[PLUGIN_NAME_BYTES];
    ct_backend callbacks;
    pthread_mutex_t lock; /* recursive; held round each callback, and round each whole launch */
} plugin;

/* Each calls the callback of its name. The first five have the forms that a device and a back end want. */
void *plugin_allocate(device *place, size_t bytes);
void plugin_release(device *place, void *buffer);
ct_status plugin_upload(device *place, void *buffer, int64_t offset, const void *from, int64_t bytes,
                        bool non_blocking);
ct_status plugin_download(device *place, void *to, void *buffer, int64_t offset, int64_t bytes);
ct_status plugin_synchronize(device *place);
/* DECLINED if it does not accept the launch. */
ct_status plugin_accepts(plugin *self, const ct_launch *offered);
ct_status plugin_run(plugin *self, const ct_launch *offered);
void plugin_destroy(plugin *self);

#endif
