/* From a program to a schedule with machine code. */
#ifndef DEVICE_CPU_MACHINE_TRANSLATE_H
#define DEVICE_CPU_MACHINE_TRANSLATE_H

#include "device/cpu/machine/listing.h"
#include "device/cpu/map/schedule.h"

enum { MAX_CODE_BYTES = 192 << 10 };

/* It is too large for a stack. */
typedef struct {
    schedule made;
    listing body; /* its patterns are those of all the stages */
    int32_t code_size;
    uint8_t code[MAX_CODE_BYTES];
} translation;

/* The form that machine code takes an operand in, which is the given one if it can convert that. */
operand_form translated_form(operand_form given, bool is_output, ct_dtype lane);

/* `result` starts as zeros, and the forms are translated ones. Returns false if the program is too large. */
bool translate(translation *result, const map_program *program, ct_dtype lane, const operand_form *forms);

#endif
