/* The schedules that have been translated, and the executable memory that they are in. */
#ifndef DEVICE_CPU_MACHINE_TRANSLATIONS_H
#define DEVICE_CPU_MACHINE_TRANSLATIONS_H

#include "device/cpu/map/schedule.h"

/* Finds or makes one for operands that are given in these forms. It stays until forget_translations. Gives
 * NULL, and records no failure, wherever there can be no machine code. */
const schedule *translated_schedule(const map_program *program, ct_dtype lane, const operand_form *given);

/* No launch may be running. */
void forget_translations(void);

#endif
