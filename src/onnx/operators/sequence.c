/* Sequences, which are lists of tensors, and optional values, which are CT_NONE when they are empty. */
#include "onnx/operators/tables.h"

static const ct_list *sequence_input(const onnx_call *call) {
    for (int i = 1; i < call->node->inputs.count; i++)
        if (is_sequence(call->inputs[i])) return fail_null(CT_ERR_FORMAT, "its input %d is a sequence", i);
    return is_sequence(call->inputs[0]) ? call->inputs[0]
                                        : fail_null(CT_ERR_FORMAT, "its first input is not a sequence");
}

/* It may count from the end, and must be below `end`. -1 after a failure. */
static int64_t position_input(const onnx_call *call, int position, const ct_list *sequence, int64_t end) {
    const int64_t given = int_input(call, position, end - 1),
                  at = given < 0 ? given + count_of(sequence) : given;
    if (at >= 0 && at < end) return at;
    return fail_with(-1, CT_ERR_INDEX, "position %" PRId64 " is out of range for %" PRId64 " tensors", given,
                     count_of(sequence));
}

static const void *run_construct(const onnx_call *call) { return inputs_from(call, 0); }

static const void *run_at(const onnx_call *call) {
    const ct_list *sequence = sequence_input(call);
    return sequence ? ct_list_get(sequence, int_input(call, 1, 0)) : NULL;
}

static const void *run_length(const onnx_call *call) {
    const ct_list *sequence = sequence_input(call);
    return sequence ? ints_as_tensor(CT_INTS(count_of(sequence)), false) : NULL;
}

static const ct_list *spliced(const ct_list *sequence, int64_t at, int64_t removed, const ct_tensor *added) {
    ct_list *made = at < 0 ? NULL : list_new(count_of(sequence) + 1);
    for (int64_t i = 0; made && i <= count_of(sequence); i++) {
        if (i == at && !removed) list_append(made, added);
        if (i < count_of(sequence) && (i != at || !removed)) list_append(made, item_of(sequence, i));
    }
    return made;
}

static const void *run_insert(const onnx_call *call) {
    const ct_list *sequence = sequence_input(call);
    if (!sequence || !expect_handle(NULL, input(call, 1), KIND_TENSOR, "what is inserted")) return NULL;
    return spliced(sequence, position_input(call, 2, sequence, count_of(sequence) + 1), 0, input(call, 1));
}

static const void *run_erase(const onnx_call *call) {
    const ct_list *sequence = sequence_input(call);
    return sequence ? spliced(sequence, position_input(call, 1, sequence, count_of(sequence)), 1, CT_NONE)
                    : NULL;
}

static const void *run_concat(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", 0);
    return int_attribute(call, "new_axis", 0) ? ct_stack(sequence_input(call), axis)
                                              : ct_cat(sequence_input(call), axis);
}

static const void *run_split(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const int64_t axis = int_attribute(call, "axis", 0);
    if (has(call, 1) && rank_of(input(call, 1))) return ct_split_with_sizes(x, ints_input(call, 1), axis);
    return has(call, 1) || int_attribute(call, "keepdims", 1) ? ct_split(x, int_input(call, 1, 1), axis)
                                                              : ct_unbind(x, axis);
}

/* ---- Any value ---- */

static const void *run_identity(const onnx_call *call) { return input(call, 0); }

static const void *run_get_element(const onnx_call *call) {
    return has(call, 0) ? input(call, 0) : fail_null(CT_ERR_ARGUMENT, "its input is empty");
}

static const void *run_has_element(const onnx_call *call) {
    const bool has_element = has(call, 0);
    return ct_from(CT_SPAN(&has_element, 1), CT_INTS());
}

#define OF_ANY .traits = TAKES_ANY_VALUE

const onnx_operator sequence_operators[] = {
    {OPERATOR("SequenceEmpty", 0, 0, run_construct), .attributes = "dtype dtype"},
    /* These make sequences, whose tensors must already be on the model's device. */
    {OPERATOR("SequenceConstruct", 1, ANY_COUNT, run_construct), .traits = IS_RUN_EACH_TIME},
    {OPERATOR("SequenceInsert", 2, 3, run_insert), .on_host = INPUT(2), OF_ANY | IS_RUN_EACH_TIME},
    {OPERATOR("SplitToSequence", 1, 2, run_split), .attributes = "int axis, int keepdims",
     .on_host = INPUT(1), .traits = IS_RUN_EACH_TIME},
    {OPERATOR("SequenceAt", 2, 2, run_at), .on_host = INPUT(1), OF_ANY},
    {OPERATOR("SequenceLength", 1, 1, run_length), OF_ANY},
    {OPERATOR("SequenceErase", 1, 2, run_erase), .on_host = INPUT(1), OF_ANY},
    {OPERATOR("ConcatFromSequence", 1, 1, run_concat), .attributes = "int axis!, int new_axis", OF_ANY},
    {OPERATOR("Identity", 1, 1, run_identity), OF_ANY},
    {OPERATOR("Optional", 0, 1, run_identity), .attributes = "type type", OF_ANY},
    {OPERATOR("OptionalGetElement", 1, 1, run_get_element), OF_ANY},
    {OPERATOR("OptionalHasElement", 0, 1, run_has_element), OF_ANY},
    {.name = NULL},
};
