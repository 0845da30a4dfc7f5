/* The optional launches that put elements in order, or look for their places in one. */
#include "dispatch/operands.h"

ct_tensor *ranked_new(const ct_tensor *x, const ranking_rules *how, int64_t count, ct_tensor **values) {
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    shaped.shape[how->dim] = count;
    ct_tensor *positions = new_contiguous(layout_shape(&shaped), CT_I64, device_of(x));
    if (values) *values = new_contiguous(layout_shape(&shaped), dtype_of(x), device_of(x));
    if (!positions || (values && !*values)) return NULL;
    if (!numel_of(positions)) return positions;

    launch_attributes attributes = {.ranking = *how};
    launch ranking = {.kind = LAUNCH_RANK,
                      .place = device_of(x),
                      .shape = shape_of(x),
                      .written = only_operand(RANKED_POSITIONS_OPERAND),
                      .attributes = &attributes};
    if (values) ranking.written |= only_operand(RANKED_VALUES_OPERAND);
    return submit_tensors(&ranking, TENSORS(positions, x), values ? TENSORS(*values) : NO_TENSORS)
               ? NULL
               : positions;
}

ct_tensor *searched_new(const ct_tensor *sequences, const ct_tensor *values, bool after_equals) {
    if (!sequences || !values) return NULL;
    ct_tensor *places = new_contiguous(shape_of(values), CT_I64, device_of(sequences));
    if (!places || !numel_of(places)) return places;
    if (!numel_of(sequences)) return zeroed(places);

    int64_t rows = numel_of(sequences) / size_of(sequences, rank_of(sequences) - 1);
    launch_attributes attributes = {.search = {.after_equals = after_equals}};
    launch search = {
        .kind = LAUNCH_SEARCH, .shape = CT_INTS(rows, numel_of(values) / rows), .attributes = &attributes};
    return submit_writing(&search, TENSORS(places), TENSORS(sequences, values)) ? NULL : places;
}
