/* The few x86-64 instructions that machine code is made of, and their encoding. Vector instructions are those
 * of AVX2, in the three-byte VEX form. */
#ifndef DEVICE_CPU_MACHINE_X86_H
#define DEVICE_CPU_MACHINE_X86_H

#include <stdbool.h>
#include <stdint.h>

/* Which fields hold an instruction's result and its arguments a, b and c. Only `rm` may be in memory. */
typedef enum {
    X86_UNARY,   /* reg = a in rm */
    X86_BINARY,  /* reg = a in vvvv, b in rm */
    X86_BLEND,   /* the same, and c in the immediate's high half */
    X86_SHIFT,   /* vvvv = a in rm, which is a register; reg extends the opcode */
    X86_OUTWARD, /* rm = a in reg */
    X86_FUSED,   /* a * b + c, which overwrites the one of them that is in reg */
} x86_form;

/* The fields of an instruction, as the manuals' opcode column spells them. */
enum {
    X86_66 = 1 << 8,
    X86_F3 = 2 << 8,
    X86_PREFIX = 3 << 8,
    X86_0F = 1 << 10,
    X86_0F38 = 2 << 10,
    X86_0F3A = 3 << 10,
    X86_MAP = 3 << 10,
    X86_W1 = 1 << 12,
    X86_128 = 1 << 13, /* and otherwise 256 bits */
    X86_IB = 1 << 14,  /* an immediate byte follows */
    X86_COMMUTES = 1 << 15,
    X86_EXTENSION_SHIFT = 16,
    X86_FORM_SHIFT = 20,
};

#define UNARY(fields) (X86_UNARY << X86_FORM_SHIFT | (fields))
#define BINARY(fields) (X86_BINARY << X86_FORM_SHIFT | (fields))
#define EITHER_WAY(fields) BINARY(X86_COMMUTES | (fields))
#define FUSED(opcode) (X86_FUSED << X86_FORM_SHIFT | X86_66 | X86_0F38 | (opcode))
#define BLEND(opcode) (X86_BLEND << X86_FORM_SHIFT | X86_66 | X86_0F3A | X86_IB | (opcode))
#define SHIFT(opcode, extension)                                                                             \
    (X86_SHIFT << X86_FORM_SHIFT | (extension) << X86_EXTENSION_SHIFT | X86_66 | X86_0F | X86_IB | (opcode))
#define OUTWARD(fields) (X86_OUTWARD << X86_FORM_SHIFT | (fields))

typedef enum {
    X86_NONE,
    VADDPS = EITHER_WAY(X86_0F | 0x58),
    VADDPD = EITHER_WAY(X86_66 | X86_0F | 0x58),
    VMULPS = EITHER_WAY(X86_0F | 0x59),
    VMULPD = EITHER_WAY(X86_66 | X86_0F | 0x59),
    VSUBPS = BINARY(X86_0F | 0x5c),
    VSUBPD = BINARY(X86_66 | X86_0F | 0x5c),
    VMINPS = BINARY(X86_0F | 0x5d),
    VMINPD = BINARY(X86_66 | X86_0F | 0x5d),
    VDIVPS = BINARY(X86_0F | 0x5e),
    VDIVPD = BINARY(X86_66 | X86_0F | 0x5e),
    VMAXPS = BINARY(X86_0F | 0x5f),
    VMAXPD = BINARY(X86_66 | X86_0F | 0x5f),
    VFMADD132PS = FUSED(0x98), /* reg * rm + vvvv */
    VFMADD213PS = FUSED(0xa8), /* reg * vvvv + rm */
    VFMADD231PS = FUSED(0xb8), /* vvvv * rm + reg */
    VFMADD231PD = FUSED(X86_W1 | 0xb8),
    VCMPPS = BINARY(X86_0F | 0xc2 | X86_IB),
    VCMPPD = BINARY(X86_66 | X86_0F | 0xc2 | X86_IB),
    VSQRTPS = UNARY(X86_0F | 0x51),
    VSQRTPD = UNARY(X86_66 | X86_0F | 0x51),
    VROUNDPS = UNARY(X86_66 | X86_0F3A | 0x08 | X86_IB),
    VROUNDPD = UNARY(X86_66 | X86_0F3A | 0x09 | X86_IB),
    VBLENDVPS = BLEND(0x4a),
    VPAND = EITHER_WAY(X86_66 | X86_0F | 0xdb),
    VPANDN = BINARY(X86_66 | X86_0F | 0xdf),
    VPOR = EITHER_WAY(X86_66 | X86_0F | 0xeb),
    VPXOR = EITHER_WAY(X86_66 | X86_0F | 0xef),
    VPADDD = EITHER_WAY(X86_66 | X86_0F | 0xfe),
    VPADDQ = EITHER_WAY(X86_66 | X86_0F | 0xd4),
    VPSUBD = BINARY(X86_66 | X86_0F | 0xfa),
    VPSUBQ = BINARY(X86_66 | X86_0F | 0xfb),
    VPMULUDQ = BINARY(X86_66 | X86_0F | 0xf4),
    VPCMPEQB = BINARY(X86_66 | X86_0F | 0x74),
    VPCMPEQD = BINARY(X86_66 | X86_0F | 0x76),
    VPCMPGTD = BINARY(X86_66 | X86_0F | 0x66),
    VPCMPEQQ = BINARY(X86_66 | X86_0F38 | 0x29),
    VPCMPGTQ = BINARY(X86_66 | X86_0F38 | 0x37),
    VPMULLD = EITHER_WAY(X86_66 | X86_0F38 | 0x40),
    VPMINSD = EITHER_WAY(X86_66 | X86_0F38 | 0x39),
    VPMAXSD = EITHER_WAY(X86_66 | X86_0F38 | 0x3d),
    VPSLLVD = BINARY(X86_66 | X86_0F38 | 0x47),
    VPSRAVD = BINARY(X86_66 | X86_0F38 | 0x46),
    VPSHUFB = BINARY(X86_66 | X86_0F38 | 0x00),
    VPSLLVQ = BINARY(X86_66 | X86_0F38 | X86_W1 | 0x47),
    VPSRLVQ = BINARY(X86_66 | X86_0F38 | X86_W1 | 0x45),
    VPERMILPS = UNARY(X86_66 | X86_0F3A | 0x04 | X86_IB),
    VPERM2F128 = BINARY(X86_66 | X86_0F3A | 0x06 | X86_IB),
    VPSLLD = SHIFT(0x72, 6),
    VPSRLD = SHIFT(0x72, 2),
    VPSRAD = SHIFT(0x72, 4),
    VPSRLQ = SHIFT(0x73, 2),
    VPSLLQ = SHIFT(0x73, 6),
    VPMOVSXDQ = UNARY(X86_66 | X86_0F38 | 0x25),
    VCVTDQ2PS = UNARY(X86_0F | 0x5b),
    VCVTDQ2PD = UNARY(X86_F3 | X86_0F | 0xe6),
    VCVTTPS2DQ = UNARY(X86_F3 | X86_0F | 0x5b),
    VCVTTPD2DQ = UNARY(X86_66 | X86_0F | 0xe6),
    VCVTPS2PD = UNARY(X86_0F | 0x5a),
    VCVTPD2PS = UNARY(X86_66 | X86_0F | 0x5a),
    VCVTPH2PS = UNARY(X86_66 | X86_0F38 | 0x13),
    VCVTPS2PH = OUTWARD(X86_66 | X86_0F3A | 0x1d | X86_IB),
    VEXTRACTI128 = OUTWARD(X86_66 | X86_0F3A | 0x39 | X86_IB),
    VPBROADCASTB = UNARY(X86_66 | X86_0F38 | 0x78),
    VPBROADCASTW = UNARY(X86_66 | X86_0F38 | 0x79),
    VPBROADCASTD = UNARY(X86_66 | X86_0F38 | 0x58),
    VPBROADCASTQ = UNARY(X86_66 | X86_0F38 | 0x59),
    VBROADCASTI128 = UNARY(X86_66 | X86_0F38 | 0x5a),
    VMOVUPS_LOAD = UNARY(X86_0F | 0x10),
    VPEXTRB = OUTWARD(X86_128 | X86_66 | X86_0F3A | 0x14 | X86_IB),
    VPEXTRW = OUTWARD(X86_128 | X86_66 | X86_0F3A | 0x15 | X86_IB),
    VMOVD_STORE = OUTWARD(X86_128 | X86_66 | X86_0F | 0x7e),
    VMOVQ_STORE = OUTWARD(X86_128 | X86_66 | X86_0F | 0xd6),
    VMOVUPS_STORE_HALF = OUTWARD(X86_128 | X86_0F | 0x11),
    VMOVUPS_STORE = OUTWARD(X86_0F | 0x11),
} x86_op;

#undef UNARY
#undef BINARY
#undef EITHER_WAY
#undef FUSED
#undef BLEND
#undef SHIFT
#undef OUTWARD

static inline x86_form form_of(x86_op op) { return (x86_form)(op >> X86_FORM_SHIFT); }

/* The immediates of VCMPPS and of VROUNDPS. None of them signals. */
enum { X86_EQUAL = 0, X86_UNORDERED = 3, X86_UNEQUAL = 4, X86_LESS = 17, X86_LESS_OR_EQUAL = 18 };
enum { X86_DOWN = 9, X86_UP = 10, X86_TO_ZERO = 11, X86_AS_SET = 12 };

enum { X86_VECTOR_BYTES = 32, X86_VECTOR_REGISTERS = 16 };

typedef enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15 } x86_register;

/* What the `rm` field names. */
typedef struct {
    enum { X86_IN_REGISTER, X86_AT_BASE, X86_IN_CODE } kind;
    int number;     /* of the register, or of the base */
    int scale;      /* of RCX, which is added to the base unless this is 0 */
    int32_t offset; /* in bytes, from the base or from the start of the code */
} x86_place;

static inline x86_place in_register(int number) {
    return (x86_place){.kind = X86_IN_REGISTER, .number = number};
}

/* Bytes past the capacity are counted, and not written. */
typedef struct {
    uint8_t *bytes;
    int32_t size, capacity;
} x86_code;

/* A field that the instruction does not use is 0. */
void x86_vector(x86_code *code, x86_op op, int reg, int vvvv, x86_place rm, int immediate);

void x86_begin_function(x86_code *code);
void x86_end_function(x86_code *code);
void x86_push(x86_code *code, x86_register saved);
void x86_pop(x86_code *code, x86_register restored);
void x86_prefetch(x86_code *code, x86_place at);

/* Instructions on 64-bit words, between a register and a place. */
typedef enum {
    X86_ADD_TO_PLACE = 0x01,
    X86_ADD = 0x03,
    X86_SUBTRACT = 0x2b,
    X86_XOR = 0x33,
    X86_COMPARE = 0x3b,
    X86_STORE = 0x89,
    X86_LOAD = 0x8b,
    X86_LOAD_ADDRESS = 0x8d,
} x86_word_op;

void x86_word(x86_code *code, x86_word_op op, x86_register reg, x86_place rm);

/* The same between a place and a number. */
typedef enum { X86_ADD_NUMBER = 0, X86_AND_NUMBER = 4, X86_COMPARE_NUMBER = 7 } x86_number_op;

void x86_number(x86_code *code, x86_number_op op, x86_place target, int32_t number);
void x86_shift_right(x86_code *code, x86_register target, int count);
void x86_set(x86_code *code, x86_register target, uint64_t bits);
void x86_call(x86_code *code, x86_register address);
/* Sets the flags by target & bits. */
void x86_test(x86_code *code, x86_place target, int32_t bits);

typedef enum {
    X86_ALWAYS,
    X86_IF_ZERO = 0x84,
    X86_IF_NOT_ZERO = 0x85,
    X86_IF_LESS = 0x8c,
    X86_IF_NOT_GREATER = 0x8e,
    X86_IF_GREATER = 0x8f,
} x86_condition;

void x86_jump_back(x86_code *code, x86_condition condition, int32_t target);
/* Gives what x86_land takes, to aim the jump at the next instruction that is written then. */
int32_t x86_jump_ahead(x86_code *code, x86_condition condition);
void x86_land(x86_code *code, int32_t jump);

#endif
