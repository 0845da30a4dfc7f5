/* The maps that are one function of machine code, which reads and writes the operands where they lie. */
#ifndef DEVICE_CPU_MAP_DIRECT_H
#define DEVICE_CPU_MAP_DIRECT_H

#include "device/cpu/cpu.h"

/* Prepares the launch and returns true, if it is such a map. It takes its simplified loop, which it then
 * overwrites. */
bool prepare_direct(const launch *what, const loop *work, prepared_launch *made);

#endif
