/* The plug-in back ends that have been registered. */
#ifndef DEVICE_PLUGIN_PLUGINS_H
#define DEVICE_PLUGIN_PLUGINS_H

#include "core/device.h"

/* Both give NULL, with no failure, if there is no such plug-in. */
device *find_plugin(const char *name);
device *plugin_at(int64_t position);

bool is_plugin(const device *place);

/* For ct_shutdown, once all their memory has been released. */
void destroy_plugins(void);

#endif
