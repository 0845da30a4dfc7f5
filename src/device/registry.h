/* Devices by name. */
#ifndef DEVICE_REGISTRY_H
#define DEVICE_REGISTRY_H

#include "core/device.h"

/* The device with this name, or the default one for NULL. NULL with a failure if there is none. */
device *find_device(const char *name);

/* For ct_shutdown: destroys the plug-ins, and forgets one that is the default. */
void close_plugins(void);

#endif
