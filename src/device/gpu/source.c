/* States a call as the facts that the templates ask for, and expands them; see template.h. A fact is a line
 * with a name and a value, such as "input0.dtype f32". A list is a fact whose value is several words. */
#include "device/gpu/source.h"

#include "core/memory.h"
#include "device/gpu/template.h"
#include "device/gpu/wgsl.h"

#include <stdio.h>
#include <string.h>

static const char *const dtype_names[DTYPE_END] = {
    [CT_BOOL] = "bool", [CT_I8] = "i8",     [CT_I16] = "i16", [CT_I32] = "i32",      [CT_I64] = "i64",
    [CT_U8] = "u8",     [CT_U16] = "u16",   [CT_U32] = "u32", [CT_U64] = "u64",      [CT_F16] = "f16",
    [CT_F32] = "f32",   [CT_BF16] = "bf16", [CT_F64] = "f64", [CT_F8_E4M3] = "e4m3", [CT_F8_E5M2] = "e5m2"};

const char *function_name(map_function function) {
    // clang-format off
    static const char *const names[] = {
        "add", "mul", "maximum", "minimum", "logaddexp", "sub", "div", "floor_div", "remainder", "fmod", "pow",
        "eq", "ne", "lt", "le", "where", "neg", "abs", "floor", "ceil", "round", "trunc",
        "sqrt", "exp", "exp2", "expm1", "log", "log1p", "sin", "cos", "tanh", "erf", "erfc", "log2", "log10",
        "atan2", "hypot", "copysign", "and", "or", "xor", "shift_left", "shift_right"};
    // clang-format on
    _Static_assert(sizeof names / sizeof *names == MAP_FUNCTION_COUNT, "they follow map_function");
    return names[function];
}

/* The unsigned type that a kernel holds an element's bits in. */
static const char *bits_type(ct_dtype dtype) { return dtype_size(dtype) > 4 ? "u64" : "u32"; }

static short_text operand_name(const kernel_operand *of) {
    short_text name;
    snprintf(name.text, sizeof name.text, of->number == UNNUMBERED ? "%s" : "%s%d", of->role, of->number);
    return name;
}

static short_text setting_name(const kernel_call *call, const setting *of) {
    short_text name;
    text_writer out = {.buffer = name.text, .size = sizeof name.text};
    if (of->owner != NO_OWNER) text_add(&out, "%s_", operand_name(&call->operands[of->owner]).text);
    text_add(&out, "%s", of->name);
    if (of->detail) text_add(&out, "_%s", of->detail);
    return name;
}

static void state_settings(text_writer *out, const kernel_call *call) {
    const setting *end = call->settings + call->setting_count;
    text_add(out, "\nconstants ");
    for (const setting *each = call->settings; each < end; each++)
        if (each->kind == SETTING_CONSTANT) text_add(out, "%s ", each->name);
    text_add(out, "\narguments ");
    for (const setting *each = call->settings; each < end; each++)
        if (each->kind >= SETTING_USIZE) text_add(out, "%s ", setting_name(call, each).text);
    for (const setting *each = call->settings; each < end; each++) {
        static const char *const types[] = {
            [SETTING_USIZE] = "usize", [SETTING_U32] = "u32", [SETTING_U64] = "u64"};
        short_text name = setting_name(call, each);
        if (each->kind == SETTING_CONSTANT) text_add(out, "\n%s.value %d", each->name, each->number);
        if (each->kind == SETTING_WORD) text_add(out, "\n%s %s", each->name, each->detail);
        if (each->kind < SETTING_USIZE) continue;
        text_add(out, "\n%s.type %s", name.text, types[each->kind]);
        if (each->number) text_add(out, "\n%s.count %d", name.text, each->number);
    }
}

static bool has_elements(const kernel_operand *of, const char *unused) { return of->access != ACCESS_NONE; }
static bool has_buffer(const kernel_operand *of, const char *unused) {
    return has_elements(of, NULL) && !of->is_scalar;
}
static bool is_walked(const kernel_operand *of, const char *unused) { return of->is_walked; }
static bool has_role(const kernel_operand *of, const char *role) { return !strcmp(of->role, role); }

static void list_operands(text_writer *out, const kernel_call *call, const char *list,
                          bool (*belongs)(const kernel_operand *, const char *)) {
    text_add(out, "\n%s ", list);
    const char *separator = "";
    for (int i = 0; i < call->operand_count; i++) {
        if (!belongs(&call->operands[i], list)) continue;
        text_add(out, "%s%s", separator, operand_name(&call->operands[i]).text);
        separator = " ";
    }
}

static void state_operands(text_writer *out, const kernel_call *call) {
    static const char *const accesses[] = {"read", "write", "atomic"};
    list_operands(out, call, "operands", has_elements);
    list_operands(out, call, "buffers", has_buffer);
    list_operands(out, call, "walked", is_walked);
    int binding = 1; /* 0 is the arguments' */
    for (int i = 0; i < call->operand_count; i++) {
        const kernel_operand *each = &call->operands[i];
        if (each->number <= 0) list_operands(out, call, each->role, has_role); /* at the first of its role */
        if (!has_elements(each, NULL)) continue;
        short_text name = operand_name(each);
        const char *x = name.text;
        int size = (int)dtype_size(each->dtype);
        text_add(out, "\n%s.dtype %s\n%s.size %d", x, dtype_names[each->dtype], x, size);
        text_add(out, "\n%s.own %s\n%s.lane %s", x, dtype_names[lane_of(each->dtype)], x,
                 dtype_names[each->lane]);
        text_add(out, "\n%s.stored u%d\n%s.bits %s", x, 8 * size, x, bits_type(each->dtype));
        text_add(out, "\n%s.access %s\n%s.pack_alignment %d", x, accesses[each->access], x,
                 (int)min64(size * call->width, 16));
        if (each->is_scalar) {
            text_add(out, "\n%s.is_scalar yes", x);
        } else {
            text_add(out, "\n%s.binding %d", x, binding);
            binding++;
        }
    }
}

/* Bit d: the kernel stores dtype d, or computes in it. */
static unsigned dtypes_in(const kernel_call *call) {
    unsigned used = 1u << call->lane | 1u << CT_I32;
    for (const kernel_operand *each = call->operands; each < call->operands + call->operand_count; each++)
        if (has_elements(each, NULL))
            used |= 1u << each->dtype | 1u << lane_of(each->dtype) | 1u << each->lane;
    return used;
}

static void state_dtypes(text_writer *out, unsigned used) {
    for (int lanes_only = 0; lanes_only < 2; lanes_only++) {
        text_add(out, lanes_only ? "\nlanes " : "\ndtypes ");
        for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
            if (used >> dtype & 1 && dtype_names[dtype] && (!lanes_only || lane_of(dtype) == dtype))
                text_add(out, "%s ", dtype_names[dtype]);
    }
    for (ct_dtype dtype = CT_BOOL; dtype <= CT_F64; dtype++)
        text_add(out, "\n%s.bits %s\n%s.size %d", dtype_names[dtype], bits_type(dtype), dtype_names[dtype],
                 (int)dtype_size(dtype));
}

static short_text value_name(const map_program *program, int value) {
    short_text name;
    snprintf(name.text, sizeof name.text, value < program->input_count ? "input%d_value" : "value%d", value);
    return name;
}

fold_order order_folds(const map_program *program) {
    fold_order order = {.fold_count = 0};
    int first_step = program->input_count + program->constant_count;
    for (int i = 0; i < program->step_count; i++) {
        map_step step = program->steps[i];
        for (int at = 0; at < argument_count(step); at++) {
            int source = step.arguments[at] - first_step;
            if (source < 0) continue;
            int ready = order.rounds_before[source] + program->steps[source].folds;
            order.rounds_before[i] = (int)max64(order.rounds_before[i], ready);
        }
        if (!step.folds) continue;
        order.fold_count++;
        order.round_count = (int)max64(order.round_count, order.rounds_before[i] + 1);
    }
    return order;
}

static short_text step_name(const map_program *program, int step) {
    return value_name(program, program->input_count + program->constant_count + step);
}

static void list_rounds(text_writer *out, const char *list, int begin, int end) {
    text_add(out, "\n%s ", list);
    for (int round = begin; round < end; round++) text_add(out, "round%d ", round);
}

/* Each round's folds, and the other steps that can be made in it. */
static void state_rounds(text_writer *out, const map_program *program, int stage) {
    fold_order order = order_folds(program);
    if (!order.fold_count) return;
    for (int round = 0; round < order.round_count; round++) {
        text_add(out, "\nround%d.folds ", round);
        for (int i = 0; i < program->step_count; i++)
            if (program->steps[i].folds && order.rounds_before[i] == round)
                text_add(out, "%s ", step_name(program, i).text);
        text_add(out, "\nround%d.steps ", round);
        for (int i = 0; i < program->step_count; i++)
            if (!program->steps[i].folds && order.rounds_before[i] <= round)
                text_add(out, "%s ", step_name(program, i).text);
    }
    int position = 0; /* of each fold among the partials */
    for (int i = 0; i < program->step_count; i++) {
        if (!program->steps[i].folds) continue;
        text_add(out, "\n%s.position %d", step_name(program, i).text, position);
        position++;
    }
    list_rounds(out, "rounds", 0, order.round_count);
    list_rounds(out, "gathered_rounds", 0, stage);
    list_rounds(out, "folded_rounds", 0, stage == ALL_AT_ONCE ? order.round_count : stage + 1);
    if (stage != ALL_AT_ONCE && stage < order.round_count) text_add(out, "\nstage round%d", stage);
}

static void state_program(text_writer *out, const map_program *program, ct_dtype lane) {
    int first_step = program->input_count + program->constant_count;
    text_add(out, "\nliterals ");
    for (int value = program->input_count; value < first_step; value++)
        text_add(out, "%s ", value_name(program, value).text);
    for (int i = 0; i < program->constant_count; i++) {
        short_text name = value_name(program, program->input_count + i);
        uint64_t bits = bits_in_dtype(lane, &program->constants[i], CT_F64);
        text_add(out, "\n%s.high 0x%" PRIx64 "u\n%s.low 0x%" PRIx32 "u", name.text, bits >> 32, name.text,
                 (uint32_t)bits);
    }
    for (int i = 0; i < program->step_count; i++) {
        map_step step = program->steps[i];
        short_text name = value_name(program, first_step + i);
        text_add(out, "\n%s.function %s\n%s.arguments ", name.text, function_name(step.function), name.text);
        for (int at = 0; at < argument_count(step); at++)
            text_add(out, "%s%s", at ? ", " : "", value_name(program, step.arguments[at]).text);
    }
    text_add(out, "\nprogram.steps ");
    for (int i = 0; i < program->step_count; i++)
        if (!program->steps[i].folds) text_add(out, "%s ", step_name(program, i).text);
    for (int i = 0; i < program->output_count; i++)
        text_add(out, "\noutput%d.result %s", i, value_name(program, program->outputs[i]).text);
}

/* A kernel whose buffers are addresses finds a member's in a table, and the others need a name for each. */
static void state_members(text_writer *out, const kernel_call *call) {
    text_add(out, "\nbuffer_count %d", call->buffer_count);
    if (call->members) text_add(out, "\nmember_count %d", call->members);
    text_add(out, "\nlater_members ");
    for (int i = 1; i < call->members && !call->gpu->driver->has_addresses; i++) text_add(out, "%d ", i);
}

static void state_facts(text_writer *out, const void *context) {
    const kernel_call *call = context;
    text_add(out, "\nkernel %s\ndialect %s\nusize %s", call->kernel, call->gpu->driver->dialect,
             call->is_wide ? "u64" : "u32");
    if (call->lane) text_add(out, "\nlane %s", dtype_names[call->lane]);
    state_dtypes(out, dtypes_in(call));
    if (call->gpu->divides_roughly) text_add(out, "\ndivides_roughly yes");
    state_members(out, call);
    state_settings(out, call);
    state_operands(out, call);
    if (!call->program) return;
    state_program(out, call->program, call->lane);
    state_rounds(out, call->program, call->stage);
}

static void expand_source(text_writer *out, const void *facts) { expand_template(out, "source", facts); }

static void respell_source(text_writer *out, const void *source) { respell_as_wgsl(out, source); }

/* Runs `write` once to measure and once to fill. NULL with a failure, or if `context` is NULL. */
static char *written_by(void (*write)(text_writer *, const void *), const void *context) {
    if (!context) return NULL;
    text_writer measured = {.buffer = NULL};
    write(&measured, context);
    size_t size = measured.length + 1;
    text_writer filled = {.buffer = memory_new(size), .size = size};
    if (filled.buffer) write(&filled, context);
    return filled.buffer;
}

char *source_new(const kernel_call *call) {
    for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
        if (dtypes_in(call) >> dtype & 1 && !holds_dtype(&call->gpu->device, dtype))
            return fail_null(CT_ERR_DTYPE, "%s cannot compute in %s", call->gpu->name, dtype_name(dtype));
    char *facts = written_by(state_facts, call);
    char *source = written_by(expand_source, facts);
    memory_free(facts);
    if (strcmp(call->gpu->driver->dialect, "wgsl") != 0) return source;
    char *respelled = written_by(respell_source, source);
    memory_free(source);
    return respelled;
}
