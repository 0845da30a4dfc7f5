#include "device/gpu/call.h"

#include "device/cpu/block.h"

#include <stdlib.h>
#include <string.h>

enum { WALK_RANKS = 4 }; /* a walk has room for a multiple of this, so that most share a kernel */

int pack_width(const loop *work) {
    for (int i = 0; i < work->operand_count; i++)
        if (!work->operands[i].is_host_scalar && dtype_size(work->operands[i].dtype) > 2) return 4;
    return 8;
}

uint64_t bits_in_dtype(ct_dtype wanted, const void *element, ct_dtype dtype) {
    uint64_t bits = 0; /* every GPU's host is little-endian */
    copy_block((block){(char *)&bits, wanted, 0, 0}, (block){(char *)element, dtype, 0, 0}, 1, 1);
    return bits;
}

static void add_setting(kernel_call *call, setting added) {
    if (call->setting_count < MAX_SETTINGS)
        call->settings[call->setting_count++] = added;
    else
        call->is_too_large = true;
}

static void add_value(kernel_call *call, uint64_t value) {
    if (call->value_count < MAX_CALL_VALUES)
        call->values[call->value_count++] = value;
    else
        call->is_too_large = true;
}

/* A negative one wraps, as the kernel's unsigned arithmetic does. */
static void add_size(kernel_call *call, int64_t value) {
    call->is_wide |= llabs(value) >= NARROW_LIMIT;
    add_value(call, (uint64_t)value);
}

static void add_argument(kernel_call *call, int owner, const char *name, const char *detail,
                         setting_kind kind, uint64_t value) {
    add_setting(call, (setting){name, detail, 0, kind, owner});
    if (kind == SETTING_USIZE)
        add_size(call, (int64_t)value);
    else
        add_value(call, value);
}

void call_begin(kernel_call *call, gpu *place, const char *kernel, ct_dtype lane, int width) {
    memset(call, 0, offsetof(kernel_call, settings));
    call->gpu = place;
    call->kernel = kernel;
    call->lane = lane;
    call->width = width;
    call_constant(call, "GROUP_SIZE", GROUP_SIZE);
    call_constant(call, "WIDTH", width);
}

void call_constant(kernel_call *call, const char *name, int value) {
    add_setting(call, (setting){name, NULL, value, SETTING_CONSTANT, NO_OWNER});
}

void call_word(kernel_call *call, const char *name, const char *text) {
    add_setting(call, (setting){name, text, 0, SETTING_WORD, NO_OWNER});
}

void call_size(kernel_call *call, const char *name, int64_t value) {
    add_argument(call, NO_OWNER, name, NULL, SETTING_USIZE, value);
}

void call_u32(kernel_call *call, const char *name, uint32_t value) {
    add_argument(call, NO_OWNER, name, NULL, SETTING_U32, value);
}

void call_u64(kernel_call *call, const char *name, uint64_t value) {
    add_argument(call, NO_OWNER, name, NULL, SETTING_U64, value);
}

void call_operand_size(kernel_call *call, const char *name, int64_t value) {
    add_argument(call, call->operand_count - 1, name, NULL, SETTING_USIZE, value);
}

void call_operand_u32(kernel_call *call, const char *name, uint32_t value) {
    add_argument(call, call->operand_count - 1, name, NULL, SETTING_U32, value);
}

void call_operand(kernel_call *call, const char *role, int number, const operand *described, ct_dtype lane,
                  operand_access access) {
    int owner = call->operand_count++;
    bool is_scalar = described->is_host_scalar;
    call->operands[owner] =
        (kernel_operand){role, number, access, is_scalar ? lane : described->dtype, lane, is_scalar, false};
    call_operand_size(call, "offset", is_scalar ? 0 : described->offset);
    if (is_scalar) {
        add_argument(call, owner, "bits", NULL, dtype_size(lane) > 4 ? SETTING_U64 : SETTING_U32,
                     bits_in_dtype(lane, element_at(described, 0), described->dtype));
    } else if (access != ACCESS_NONE) {
        call->buffer_bytes[call->buffer_count] = described->buffer_bytes;
        call->buffers[call->buffer_count++] = described->buffer;
        call->is_wide |= described->buffer_bytes >= NARROW_LIMIT * dtype_size(described->dtype);
    }
}

void call_program(kernel_call *call, const loop *work, const map_program *program) {
    call->program = program;
    for (int i = 0, outputs = program->output_count; i < work->operand_count; i++)
        call_operand(call, i < outputs ? "output" : "input", i < outputs ? i : i - outputs,
                     &work->operands[i], call->lane, i < outputs ? ACCESS_WRITE : ACCESS_READ);
}

/* `values` over dimensions [begin, end), the last first, and then `spare`. */
static void add_array(kernel_call *call, setting array, const int64_t *values, int begin, int end,
                      int64_t spare) {
    add_setting(call, array);
    for (int d = end - 1; d >= end - array.number; d--) add_size(call, d >= begin ? values[d] : spare);
}

void call_walk(kernel_call *call, const char *name, const loop *work, int begin, int end) {
    int rank = (int)max64(end - begin, 1);
    /* The smaller its arguments, the more calls fit in one kernel run. */
    int room = rank == 1 && call->can_join ? 1 : (int)round_up(rank, WALK_RANKS);
    add_argument(call, NO_OWNER, name, "rank", SETTING_U32, rank);
    add_argument(call, NO_OWNER, name, "count", SETTING_USIZE, loop_count(work, begin, end));
    add_array(call, (setting){name, "shape", room, SETTING_USIZE, NO_OWNER}, work->shape, begin, end, 1);
    for (int i = 0; i < work->operand_count; i++) {
        call->operands[i].is_walked = true;
        add_array(call, (setting){name, NULL, room, SETTING_USIZE, i}, work->operands[i].strides, begin, end,
                  0);
    }
}

void call_strides(kernel_call *call, const char *name, const loop *work, int dim) {
    for (int i = 0; i < work->operand_count; i++)
        add_argument(call, i, name, NULL, SETTING_USIZE, work->operands[i].strides[dim]);
}

int64_t call_packs(kernel_call *call, const loop *work) {
    int64_t length = work->shape[work->ndim - 1], packs = divide_up(length, call->width);
    call_size(call, "length", length);
    call_size(call, "packs", packs);
    call_strides(call, "step", work, work->ndim - 1);
    return packs;
}

size_t pack_arguments(const kernel_call *call, char *packed) {
    size_t size = 0, alignment = sizeof(uint32_t);
    const uint64_t *value = call->values;
    for (const setting *next = call->settings; next < call->settings + call->setting_count; next++) {
        if (next->kind == SETTING_CONSTANT || next->kind == SETTING_WORD) continue;
        bool is_wide = next->kind == SETTING_U64 || (next->kind == SETTING_USIZE && call->is_wide);
        size_t bytes = is_wide ? sizeof(uint64_t) : sizeof(uint32_t);
        size += -size & (bytes - 1);
        if (is_wide) alignment = bytes;
        for (int64_t i = max64(next->number, 1); i--; size += bytes, value++) {
            if (size + bytes > MAX_ARGUMENT_BYTES) return 0;
            uint32_t narrow = (uint32_t)*value;
            if (is_wide)
                memcpy(packed + size, value, sizeof *value);
            else
                memcpy(packed + size, &narrow, sizeof narrow);
        }
    }
    return size + (-size & (alignment - 1));
}

ct_dtype treat_as_bits(operand *described) {
    int64_t size = dtype_size(described->dtype);
    described->dtype = size == 1 ? CT_U8 : size == 2 ? CT_U16 : size == 4 ? CT_I32 : CT_I64;
    return lane_of(described->dtype);
}
