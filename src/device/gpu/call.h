/* A call describes one run of a kernel template; run.h runs it. What is added here is declared for the kernel
 * under the same name, so the two cannot drift apart. Constants, words, dtypes and the program choose the
 * compiled kernel; sizes, strides and buffers are its arguments. Names are static strings. */
#ifndef DEVICE_GPU_CALL_H
#define DEVICE_GPU_CALL_H

#include "device/gpu/driver.h"

/* Sizes below this go to a kernel in 32 bits. It is half of what those hold, which leaves room for the
 * threads that overshoot the end. */
#define NARROW_LIMIT ((int64_t)1 << 31)

enum {
    UNNUMBERED = -1,
    NO_OWNER = -1,
    ALL_AT_ONCE = -1,
    MAX_SETTINGS = 256,
    MAX_CALL_VALUES = MAX_ARGUMENT_BYTES / 4
};

/* How a kernel uses an operand's memory. */
typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_ATOMIC, ACCESS_NONE } operand_access;

/* The first two are compiled into the kernel, and the rest are its arguments. */
typedef enum { SETTING_CONSTANT, SETTING_WORD, SETTING_USIZE, SETTING_U32, SETTING_U64 } setting_kind;

/* These two have no padding, because they are compared as bytes. */
typedef struct {
    const char *name;
    const char *detail; /* a word's text, or the end of an argument's name */
    int32_t number;     /* a constant's value, or an array's length */
    int16_t kind;       /* a setting_kind */
    int16_t owner;      /* the operand that an argument belongs to, or NO_OWNER */
} setting;

typedef struct {
    const char *role;
    int16_t number; /* among those of its role, or UNNUMBERED */
    int16_t access; /* an operand_access */
    uint8_t dtype, lane;
    uint8_t is_scalar; /* its one element is an argument, and it has no buffer */
    uint8_t is_walked; /* it has strides in the call's walks */
} kernel_operand;

typedef struct {
    gpu *gpu;
    const char *kernel;
    ct_dtype lane; /* that the kernel has arithmetic for, or CT_NO_DTYPE */
    const map_program *program;
    int stage;         /* of a row program; see rows.c */
    int width;         /* of a pack */
    bool is_wide;      /* usize has 64 bits */
    bool is_too_large; /* something did not fit, which call_run reports */
    bool can_join;     /* its template begins with `find_member`; see batch.h */
    int members;       /* that a joined kernel run has room for, or 0 */
    int setting_count, operand_count, value_count, buffer_count;
    setting settings[MAX_SETTINGS];
    kernel_operand operands[MAX_KERNEL_BUFFERS];
    uint64_t values[MAX_CALL_VALUES]; /* of the settings that are arguments, in their order */
    void *buffers[MAX_KERNEL_BUFFERS];
    int64_t buffer_bytes[MAX_KERNEL_BUFFERS];
} kernel_call;

/* Elements in a pack of a loop's operands: 16 bytes of the widest, but from 4 to 8 of them. */
int pack_width(const loop *work);

/* The least that is no less than `count`. */
static inline int64_t power_of_two_from(int64_t count) {
    return count <= 1 ? 1 : (int64_t)2 << (63 - __builtin_clzll((uint64_t)count - 1));
}

/* One element in host memory, converted. A kernel is given every number as such bits. */
uint64_t bits_in_dtype(ct_dtype wanted, const void *element, ct_dtype dtype);

/* `kernel` names a block of the templates. */
void call_begin(kernel_call *call, gpu *place, const char *kernel, ct_dtype lane, int width);

void call_constant(kernel_call *call, const char *name, int value);
/* For the template alone. */
void call_word(kernel_call *call, const char *name, const char *text);
void call_size(kernel_call *call, const char *name, int64_t value);
void call_u32(kernel_call *call, const char *name, uint32_t value);
void call_u64(kernel_call *call, const char *name, uint64_t value);
/* These name their argument after the operand that was added last: `index0_size`. */
void call_operand_size(kernel_call *call, const char *name, int64_t value);
void call_operand_u32(kernel_call *call, const char *name, uint32_t value);

/* The operand is named by its role and number, and is read and written as `lane`. With ACCESS_NONE it has no
 * memory, only a position. A loop's operands come first, in its order. */
void call_operand(kernel_call *call, const char *role, int number, const operand *described, ct_dtype lane,
                  operand_access access);
/* The loop's operands, as the program's outputs and inputs. */
void call_program(kernel_call *call, const loop *work, const map_program *program);

/* Dimensions [begin, end), for `locate` in walk.kernel. */
void call_walk(kernel_call *call, const char *name, const loop *work, int begin, int end);
/* Each operand's stride along one dimension. */
void call_strides(kernel_call *call, const char *name, const loop *work, int dim);
/* The last dimension: its `length`, its `packs`, and each operand's `step`. Returns the packs. */
int64_t call_packs(kernel_call *call, const loop *work);

/* Lays the arguments out as C and WGSL both lay out their struct. Returns its size, or 0 if that is
 * more than MAX_ARGUMENT_BYTES. */
size_t pack_arguments(const kernel_call *call, char *packed);

/* Makes an operand's elements plain bits, so that dtypes of one size share a kernel. Returns their lane. */
ct_dtype treat_as_bits(operand *described);

#endif
