/* The f32 functions that machine code computes for itself, so that a program with them is still one loop. */
#ifndef DEVICE_CPU_MACHINE_FUNCTIONS_H
#define DEVICE_CPU_MACHINE_FUNCTIONS_H

#include "device/cpu/machine/listing.h"
#include "launch/program.h"

bool has_f32_function(map_function function);
int lower_f32_function(listing *body, map_function function, int x);

#endif
