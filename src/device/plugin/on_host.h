/* Running an accelerator's launch on the CPU. */
#ifndef DEVICE_PLUGIN_ON_HOST_H
#define DEVICE_PLUGIN_ON_HOST_H

#include "launch/launch.h"

/* Bytes between the elements that it writes are written back as they were, so nothing else may write the
 * device's memory meanwhile. */
ct_status run_on_host(const launch *what);

#endif
