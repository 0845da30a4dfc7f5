/* A call is a list of settings, with the values of those that are arguments in a list beside it. Adding to
 * them never fails: what does not fit only marks the call, so that a family checks once, when it runs it. */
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
    block to = {.data = (char *)&bits, .dtype = wanted};
    block from = {.data = (char *)element, .dtype = dtype};
    copy_block(to, from, 1, 1);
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
    add_setting(call, (setting){.name = name, .detail = detail, .kind = kind, .owner = owner});
    if (kind == SETTING_USIZE)
        add_size(call, (int64_t)value);
    else
        add_value(call, value);
}

void call_begin(kernel_call *call, gpu *place, const char *kernel, ct_dtype lane, int width) {
    memset(call, 0,
           offsetof(kernel_call, settings)); /* the lists are large, and their counts say what is set */
    call->gpu = place;
    call->kernel = kernel;
    call->lane = lane;
    call->width = width;
    call_constant(call, "GROUP_SIZE", GROUP_SIZE);
    call_constant(call, "WIDTH", width);
}

void call_constant(kernel_call *call, const char *name, int value) {
    add_setting(call, (setting){.name = name, .number = value, .kind = SETTING_CONSTANT, .owner = NO_OWNER});
}

void call_word(kernel_call *call, const char *name, const char *text) {
    add_setting(call, (setting){.name = name, .detail = text, .kind = SETTING_WORD, .owner = NO_OWNER});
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
    assert(call->operand_count < MAX_KERNEL_BUFFERS);
    int owner = call->operand_count++;
    bool is_scalar = described->is_host_scalar;
    call->operands[owner] = (kernel_operand){.role = role,
                                             .number = number,
                                             .access = access,
                                             .dtype = is_scalar ? lane : described->dtype,
                                             .lane = lane,
                                             .is_scalar = is_scalar};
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
    int outputs = program->output_count;
    for (int i = 0; i < outputs; i++)
        call_operand(call, "output", i, &work->operands[i], call->lane, ACCESS_WRITE);
    for (int i = outputs; i < work->operand_count; i++)
        call_operand(call, "input", i - outputs, &work->operands[i], call->lane, ACCESS_READ);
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
    int length = rank == 1 && call->can_join ? 1 : (int)round_up(rank, WALK_RANKS);
    add_argument(call, NO_OWNER, name, "rank", SETTING_U32, rank);
    add_argument(call, NO_OWNER, name, "count", SETTING_USIZE, loop_count(work, begin, end));
    setting shape = {
        .name = name, .detail = "shape", .number = length, .kind = SETTING_USIZE, .owner = NO_OWNER};
    add_array(call, shape, work->shape, begin, end, 1);
    assert(work->operand_count <= call->operand_count);
    for (int i = 0; i < work->operand_count; i++) {
        call->operands[i].is_walked = true;
        setting strides = {.name = name, .number = length, .kind = SETTING_USIZE, .owner = i};
        add_array(call, strides, work->operands[i].strides, begin, end, 0);
    }
}

void call_strides(kernel_call *call, const char *name, const loop *work, int dim) {
    for (int i = 0; i < work->operand_count; i++)
        add_argument(call, i, name, NULL, SETTING_USIZE, work->operands[i].strides[dim]);
}

int64_t call_packs(kernel_call *call, const loop *work) {
    int64_t length = work->shape[work->ndim - 1];
    int64_t packs = divide_up(length, call->width);
    call_size(call, "length", length);
    call_size(call, "packs", packs);
    call_strides(call, "step", work, work->ndim - 1);
    return packs;
}

/* `alignment` is a power of two. */
static size_t padding_after(size_t size, size_t alignment) { return -size & (alignment - 1); }

size_t pack_arguments(const kernel_call *call, char *packed) {
    size_t size = 0;
    size_t alignment = sizeof(uint32_t); /* of the whole struct */
    const uint64_t *value = call->values;
    for (const setting *next = call->settings; next < call->settings + call->setting_count; next++) {
        if (next->kind == SETTING_CONSTANT || next->kind == SETTING_WORD) continue;
        bool is_wide = next->kind == SETTING_U64 || (next->kind == SETTING_USIZE && call->is_wide);
        size_t bytes = is_wide ? sizeof(uint64_t) : sizeof(uint32_t);
        size += padding_after(size, bytes);
        if (is_wide) alignment = bytes;
        for (int64_t i = 0; i < max64(next->number, 1); i++) {
            if (size + bytes > MAX_ARGUMENT_BYTES) return 0;
            uint32_t narrow = (uint32_t)*value;
            if (is_wide)
                memcpy(packed + size, value, sizeof *value);
            else
                memcpy(packed + size, &narrow, sizeof narrow);
            size += bytes;
            value++;
        }
    }
    return size + padding_after(size, alignment);
}

ct_dtype treat_as_bits(operand *described) {
    switch (dtype_size(described->dtype)) {
    case 1: described->dtype = CT_U8; break;
    case 2: described->dtype = CT_U16; break;
    case 4: described->dtype = CT_I32; break;
    default: described->dtype = CT_I64;
    }
    return lane_of(described->dtype);
}
