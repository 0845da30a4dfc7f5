/* Encodes instructions. Every jump has 32 bits, so that it can be aimed after it is written. */
#include "device/cpu/machine/x86.h"

static void put_byte(x86_code *code, int value) {
    if (code->size < code->capacity) code->bytes[code->size] = (uint8_t)value;
    code->size++;
}

static void put_word(x86_code *code, int32_t value) {
    for (int shift = 0; shift < 32; shift += 8) put_byte(code, (int)((uint32_t)value >> shift & 0xff));
}

/* The ModRM byte and what follows it. An address in the code counts from the instruction's end, which is
 * `bytes_after` beyond these. */
static void put_operands(x86_code *code, int reg, x86_place rm, int bytes_after) {
    enum { DIRECT = 0xc0, NEAR = 0x40, FAR = 0x80, WITH_INDEX = 4, FROM_HERE = 5 };
    int reg_field = (reg & 7) << 3;
    if (rm.kind == X86_IN_REGISTER) {
        put_byte(code, DIRECT | reg_field | (rm.number & 7));
    } else if (rm.kind == X86_IN_CODE) {
        put_byte(code, reg_field | FROM_HERE);
        put_word(code, rm.offset - (code->size + 4 + bytes_after));
    } else {
        int base = rm.number & 7;
        bool is_near = rm.offset >= INT8_MIN && rm.offset <= INT8_MAX;
        put_byte(code, (is_near ? NEAR : FAR) | reg_field | (rm.scale ? WITH_INDEX : base));
        if (rm.scale) put_byte(code, __builtin_ctz(rm.scale) << 6 | RCX << 3 | base);
        if (!rm.scale && base == WITH_INDEX) put_byte(code, RSP << 3 | base); /* which is no index */
        if (is_near)
            put_byte(code, rm.offset);
        else
            put_word(code, rm.offset);
    }
}

void x86_vector(x86_code *code, x86_op op, int reg, int vvvv, x86_place rm, int immediate) {
    if (form_of(op) == X86_SHIFT) reg = (int)(op >> X86_EXTENSION_SHIFT & 7);
    bool has_immediate = op & X86_IB;
    put_byte(code, 0xc4);
    /* The registers' fourth bits, and vvvv, are stored inverted. The index is never a high register. */
    put_byte(code, (reg < 8) << 7 | 1 << 6 | (rm.number < 8) << 5 | (int)(op & X86_MAP) / X86_0F);
    put_byte(code, (op & X86_W1 ? 0x80 : 0) | (15 - vvvv) << 3 | (op & X86_128 ? 0 : 4) |
                       (int)(op & X86_PREFIX) / X86_66);
    put_byte(code, (int)(op & 0xff));
    put_operands(code, reg, rm, has_immediate);
    if (has_immediate) put_byte(code, immediate);
}

/* An instruction on 64-bit registers. */
static void put_wide(x86_code *code, int opcode, int reg, x86_place rm) {
    put_byte(code, 0x48 | (reg >= 8) << 2 | (rm.number >= 8));
    put_byte(code, opcode);
    put_operands(code, reg, rm, 0);
}

void x86_begin_function(x86_code *code) { put_word(code, (int32_t)0xfa1e0ff3); /* endbr64 */ }

void x86_end_function(x86_code *code) { put_word(code, (int32_t)0xc377f8c5); /* vzeroupper, ret */ }

static void put_stack_op(x86_code *code, int opcode, x86_register reg) {
    if (reg >= R8) put_byte(code, 0x41);
    put_byte(code, opcode | (int)(reg & 7));
}

void x86_push(x86_code *code, x86_register saved) { put_stack_op(code, 0x50, saved); }

void x86_pop(x86_code *code, x86_register restored) { put_stack_op(code, 0x58, restored); }

void x86_prefetch(x86_code *code, x86_place at) {
    put_byte(code, 0x40 | (at.number >= 8));
    put_byte(code, 0x0f);
    put_byte(code, 0x18);
    put_operands(code, 1, at, 0);
}

void x86_word(x86_code *code, x86_word_op op, x86_register reg, x86_place rm) {
    put_wide(code, (int)op, (int)reg, rm);
}

void x86_number(x86_code *code, x86_number_op op, x86_place target, int32_t number) {
    put_wide(code, 0x81, (int)op, target);
    put_word(code, number);
}

void x86_shift_right(x86_code *code, x86_register target, int count) {
    put_wide(code, 0xc1, 5, in_register((int)target));
    put_byte(code, count);
}

void x86_set(x86_code *code, x86_register target, uint64_t bits) {
    put_byte(code, 0x48 | (target >= R8));
    put_byte(code, 0xb8 | (int)(target & 7));
    put_word(code, (int32_t)(uint32_t)bits);
    put_word(code, (int32_t)(uint32_t)(bits >> 32));
}

void x86_call(x86_code *code, x86_register address) { put_wide(code, 0xff, 2, in_register((int)address)); }

void x86_test(x86_code *code, x86_place target, int32_t bits) {
    put_wide(code, 0xf7, 0, target);
    put_word(code, bits);
}

/* ---- Jumps, whose distances count from their ends ---- */

void x86_jump_back(x86_code *code, x86_condition condition, int32_t target) {
    if (condition != X86_ALWAYS) put_byte(code, 0x0f);
    put_byte(code, condition == X86_ALWAYS ? 0xe9 : (int)condition);
    put_word(code, target - (code->size + 4));
}

int32_t x86_jump_ahead(x86_code *code, x86_condition condition) {
    x86_jump_back(code, condition, 0);
    return code->size;
}

void x86_land(x86_code *code, int32_t jump) {
    x86_code distance = *code;
    distance.size = jump - 4;
    put_word(&distance, code->size - jump);
}
