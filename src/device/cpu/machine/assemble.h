/* From a listing to a function. */
#ifndef DEVICE_CPU_MACHINE_ASSEMBLE_H
#define DEVICE_CPU_MACHINE_ASSEMBLE_H

#include "device/cpu/machine/listing.h"

/* Appends a function that frame.h can call. Returns false if it does not fit, there or in a frame. */
bool assemble(x86_code *code, const listing *body);

#endif
