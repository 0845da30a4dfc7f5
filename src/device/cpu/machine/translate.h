/* From a map's program to a schedule with machine code. */
#ifndef DEVICE_CPU_MACHINE_TRANSLATE_H
#define DEVICE_CPU_MACHINE_TRANSLATE_H

#include "device/cpu/map/schedule.h"

/* For operands that are given in these forms. The schedule wants the lane dtype in place of any that machine
 * code cannot convert. It is found or made as by find_translation, so it may be NULL. */
const schedule *translated_schedule(const map_program *program, ct_dtype lane, const operand_form *given);

#endif
