/* Encodes instructions. Every displacement has 32 bits, so that each has one form. */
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
    enum { DIRECT = 0xc0, DISPLACED = 0x80, WITH_INDEX = 4, FROM_HERE = 5 };
    int reg_field = (reg & 7) << 3;
    if (rm.kind == X86_IN_REGISTER) {
        put_byte(code, DIRECT | reg_field | (rm.number & 7));
    } else if (rm.kind == X86_IN_CODE) {
        put_byte(code, reg_field | FROM_HERE);
        put_word(code, rm.offset - (code->size + 4 + bytes_after));
    } else {
        put_byte(code, DISPLACED | reg_field | (rm.scale ? WITH_INDEX : rm.number & 7));
        if (rm.scale) put_byte(code, __builtin_ctz(rm.scale) << 6 | RCX << 3 | (rm.number & 7));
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

void x86_clear(x86_code *code, x86_register target) {
    put_wide(code, 0x31, (int)target, in_register((int)target));
}

void x86_load(x86_code *code, x86_register target, x86_place from) {
    put_wide(code, 0x8b, (int)target, from);
}

void x86_add(x86_code *code, x86_register target, int32_t amount) {
    put_wide(code, 0x81, 0, in_register((int)target));
    put_word(code, amount);
}

void x86_prefetch(x86_code *code, x86_place at) {
    put_byte(code, 0x40 | (at.number >= 8));
    put_byte(code, 0x0f);
    put_byte(code, 0x18);
    put_operands(code, 1, at, 0);
}

enum { IF_NEGATIVE = 0x88, IF_NOT_NEGATIVE = 0x89, JUMP_BYTES = 6 };

static void put_jump(x86_code *code, int condition, int32_t target) {
    int32_t distance = target - (code->size + JUMP_BYTES);
    put_byte(code, 0x0f);
    put_byte(code, condition);
    put_word(code, distance);
}

int32_t x86_begin_loop(x86_code *code, x86_register counter, int32_t step) {
    x86_add(code, counter, -step);
    put_jump(code, IF_NEGATIVE, 0); /* x86_end_loop aims it */
    return code->size;
}

void x86_end_loop(x86_code *code, x86_register counter, int32_t step, int32_t begun) {
    x86_add(code, counter, -step);
    put_jump(code, IF_NOT_NEGATIVE, begun);
    x86_code skip = *code;
    skip.size = begun - JUMP_BYTES;
    put_jump(&skip, IF_NEGATIVE, code->size);
    x86_add(code, counter, step);
}
