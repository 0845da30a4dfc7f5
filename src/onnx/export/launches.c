/* One function for each kind of launch. launch/kinds.h says what their operands are. */
#include "onnx/export/launches.h"

#include "onnx/export/programs.h"

/* ---- Programs ---- */

/* Ops merge dimensions where they can, as in a map of dense tensors. This splits them again, as `finer` has
 * them. */
static bool split_dims(launch_operand *self, ct_ints merged, ct_ints finer, int64_t *shape,
                       int64_t *strides) {
    int64_t left = 1, stride = 0; /* of the merged dimension that is being split */
    int64_t next = merged.count;
    for (int64_t d = finer.count - 1; d >= 0; d--) {
        while (left == 1 && finer.items[d] > 1 && next > 0) {
            const int64_t own = --next - (merged.count - self->ndim);
            left = merged.items[next];
            stride = own >= 0 && self->shape[own] > 1 ? self->strides[own] : 0;
        }
        if (left % finer.items[d]) return false;
        shape[d] = stride ? finer.items[d] : 1;
        strides[d] = stride;
        left /= finer.items[d];
        stride *= finer.items[d];
    }
    *self = (launch_operand){self->storage, self->offset, shape, strides, self->ndim ? (int)finer.count : 0,
                             self->dtype};
    return true;
}

static bool export_program(known_contents *contents, const launch *what, int output_count) {
    term *inputs[MAX_OPERANDS], *outputs[MAX_PROGRAM_OUTPUTS];
    for (int i = output_count; i < what->operand_count; i++)
        inputs[i - output_count] = read_operand(contents, &what->operands[i]);
    if (!program_terms(contents->list, what, what->program, inputs, outputs)) return false;
    if (what->kind == LAUNCH_REDUCE)
        outputs[0] = folded(contents->list, what, what->attributes->along.combine, outputs[0]);
    for (int i = 0; i < output_count; i++)
        if (!write_operand(contents, &what->operands[i], outputs[i])) return false;
    return true;
}

static bool export_rows(known_contents *contents, const launch *what) {
    return export_program(contents, what, what->program->output_count);
}

/* It works in the shape that an input already has, if that is finer, which saves a Reshape on each side. */
static bool export_map(known_contents *contents, const launch *what) {
    ct_ints finer = CT_NO_INTS;
    for (int i = what->operand_count - 1; i >= what->program->output_count; i--) {
        const ct_ints behind = same_ints(operand_shape(&what->operands[i]), what->shape)
                                   ? shape_behind(contents, &what->operands[i])
                                   : CT_NO_INTS;
        if (behind.count > what->shape.count) finer = behind;
    }
    launch_operand operands[MAX_OPERANDS];
    int64_t(*room)[2][MAX_RANK] = scoped_array((int64_t)what->operand_count * 2 * MAX_RANK, CT_I64);
    bool splits = finer.items && room;
    for (int i = 0; splits && i < what->operand_count; i++) {
        operands[i] = what->operands[i];
        splits = split_dims(&operands[i], what->shape, finer, room[i][0], room[i][1]);
    }
    launch split = *what;
    split.shape = finer;
    split.operands = operands;
    return export_rows(contents, splits ? &split : what);
}

/* ---- Along one dimension ---- */

static bool export_along(known_contents *contents, const launch *what) {
    term_list *list = contents->list;
    const along_dims how = what->attributes->along;
    const launch_operand *output = &what->operands[0], *input = &what->operands[1];
    const int axis = __builtin_ctzll(how.dims);
    const ct_ints shape = output->ndim ? operand_shape(output) : what->shape;
    const ct_dtype lane = lane_of(what->kind == LAUNCH_SCAN ? output->dtype : input->dtype);
    term *x = expanded(list, cast_term(list, read_operand(contents, input), lane), what->shape), *y;
    if (what->kind == LAUNCH_ARG_REDUCE) {
        y = with_int(
            new_term(list, how.combine == MAP_MAXIMUM ? "ArgMax" : "ArgMin", TERMS(x), CT_I64, shape), "axis",
            axis);
    } else if (what->kind == LAUNCH_SORT) {
        y = new_term(list, "TopK", TERMS(x, ints_term(list, CT_INTS(shape.items[axis]))), CT_I64, shape);
        y = with_int(with_int(y, "axis", axis), "largest", how.descends);
        if (y) y->is_second = true;
    } else {
        if (how.combine != MAP_ADD) return refuse_export(list, "needs a running result other than a sum");
        y = new_term(list, "CumSum", TERMS(x, number_term(list, axis, CT_I64)), lane, shape);
    }
    return write_operand(contents, output, reshaped(list, y, operand_shape(output)));
}

static bool export_count_up(known_contents *contents, const launch *what) {
    return write_operand(contents, what->operands, counted(contents->list, 1, what->shape.items[0], 1, 0));
}

/* ---- Indices ---- */

/* Index k, with the launch's rank. */
static term *index_term(known_contents *contents, const launch *what, int k) {
    term *index = read_operand(contents, &what->operands[FIRST_INDEX_OPERAND + k]);
    if (!index) return NULL;
    int64_t shape[MAX_RANK];
    const int64_t first = what->shape.count - what->attributes->indexing.trailing - index->shape.count;
    for (int d = 0; d < what->shape.count; d++)
        shape[d] = d >= first && d < first + index->shape.count ? index->shape.items[d - first] : 1;
    return reshaped(contents->list, index, ct_ints_of(shape, what->shape.count));
}

/* Where each picked element is in the storage. Looking an index up in a range checks it, and counts from the
 * end. */
static term *picked_places(known_contents *contents, const launch *what) {
    term_list *list = contents->list;
    const launch_operand *indexed = &what->operands[INDEXED_OPERAND];
    const int rank = (int)what->shape.count;
    term *places = places_of(list, indexed, rank);
    for (int k = 0; rank + k < indexed->ndim; k++) {
        term *index = index_term(contents, what, k),
             *all = counted(list, 0, indexed->shape[rank + k], indexed->strides[rank + k], 0);
        places = index ? elementwise(
                             list, "Add",
                             TERMS(places, new_term(list, "Gather", TERMS(all, index), CT_I64, index->shape)))
                       : NULL;
    }
    return expanded(list, places, what->shape);
}

/* With one index, whose dimensions are neighbours that nothing walks along, it is ONNX's Gather. Otherwise
 * CT_NONE. */
static term *gathered_along_axis(known_contents *contents, const launch *what, term *index) {
    launch_operand table = what->operands[INDEXED_OPERAND];
    const int rank = (int)what->shape.count;
    int first = rank, end = rank;
    for (int d = rank - 1; d >= 0; d--) {
        if (index->shape.items[d] == 1) continue;
        if (first == rank) end = d + 1;
        first = d;
    }
    int64_t shape[MAX_RANK + 1], strides[MAX_RANK + 1], picked[MAX_RANK];
    int count = 0;
    for (int d = 0; d <= rank; d++) {
        if (d == first) {
            shape[count] = table.shape[rank];
            strides[count++] = table.strides[rank];
        }
        if (d == rank) break;
        const bool is_indexed = d >= first && d < end;
        if (is_indexed && table.strides[d] && table.shape[d] > 1) return CT_NONE;
        picked[d] = is_indexed ? index->shape.items[d] : table.shape[d];
        if (is_indexed) continue;
        shape[count] = table.shape[d];
        strides[count++] = table.strides[d];
    }
    table = (launch_operand){table.storage, table.offset, shape, strides, count, table.dtype};
    index = reshaped(contents->list, index, ct_ints_of(picked + first, end - first));
    term *found = new_term(contents->list, "Gather", TERMS(read_in_full(contents, &table), index),
                           table.dtype, ct_ints_of(picked, rank));
    return with_int(found, "axis", first);
}

static bool export_gather(known_contents *contents, const launch *what) {
    term *index = index_term(contents, what, 0);
    const bool has_one_index = what->operand_count == FIRST_INDEX_OPERAND + 1 && what->shape.count < MAX_RANK;
    term *found = index && has_one_index ? gathered_along_axis(contents, what, index) : CT_NONE;
    int64_t capacity;
    const launch_operand all = whole_vector(&what->operands[INDEXED_OPERAND], &capacity);
    if (found == CT_NONE)
        found = new_term(contents->list, "Gather",
                         TERMS(read_operand(contents, &all), picked_places(contents, what)), all.dtype,
                         what->shape);
    return write_operand(contents, &what->operands[DENSE_OPERAND], found);
}

static bool export_scatter(known_contents *contents, const launch *what) {
    static const char *const names[] = {
        [MAP_ADD] = "add", [MAP_MUL] = "mul", [MAP_MAXIMUM] = "max", [MAP_MINIMUM] = "min"};
    term_list *list = contents->list;
    const map_function combine = what->attributes->indexing.combine;
    if (combine != MAP_REPLACE && list->opset < 18) return refuse_export(list, "needs operator set 18");
    int64_t capacity;
    const launch_operand all = whole_vector(&what->operands[INDEXED_OPERAND], &capacity);
    const ct_ints count = CT_INTS(product_of_sizes(what->shape));
    term *values = reshaped(
        list, expanded(list, read_operand(contents, &what->operands[DENSE_OPERAND]), what->shape), count);
    term *places = reshaped(list, picked_places(contents, what), count);
    term *changed = new_term(list, "ScatterElements", TERMS(read_operand(contents, &all), places, values),
                             all.dtype, operand_shape(&all));
    return write_operand(contents, &all,
                         combine == MAP_REPLACE ? changed : with_text(changed, "reduction", names[combine]));
}

/* ---- Products and windows ---- */

/* Outside fusion, an epilogue only ever adds. */
static bool finish_product(known_contents *contents, const launch *what, term *sums) {
    assert(!what->epilogue || what->epilogue == &addend_program);
    const launch_operand *output = &what->operands[first_written(what)];
    if (what->epilogue) {
        term *addend = cast_term(
            contents->list, read_operand(contents, &what->operands[FIRST_EPILOGUE_OPERAND]), output->dtype);
        sums = elementwise(contents->list, "Add", TERMS(sums, addend));
    }
    return write_operand(contents, output, sums);
}

static bool export_matmul(known_contents *contents, const launch *what) {
    const launch_operand *output = &what->operands[PRODUCT_OPERAND];
    term *left = read_in_full(contents, &what->operands[LEFT_OPERAND]),
         *right = read_in_full(contents, &what->operands[RIGHT_OPERAND]);
    return finish_product(
        contents, what,
        new_term(contents->list, "MatMul", TERMS(left, right), output->dtype, operand_shape(output)));
}

/* Of the last `axes` of a window's. The padding after the input is `more` than that before it. */
static term *with_window(term_list *list, term *x, const convolution_window *window, int axes,
                         const int64_t *more) {
    const int first = SPATIAL_RANK - axes;
    int64_t pads[2 * SPATIAL_RANK];
    for (int i = 0; i < axes; i++) {
        pads[i] = window->padding[first + i];
        pads[axes + i] = pads[i] + (more ? more[i] : 0);
    }
    return with_ints(list, with_ints(list, x, "strides", ct_ints_of(window->stride + first, axes)), "pads",
                     ct_ints_of(pads, 2 * (int64_t)axes));
}

/* How much of the padded input lies past the last window. It is negative if that overhangs. */
static int64_t room_after_windows(const convolution_window *window, const launch_operand *input,
                                  const launch_operand *output, int axis, int64_t taps) {
    const int own = SPATIAL_RANK - (input->ndim - 2) + axis;
    const int64_t end =
        (output->shape[2 + axis] - 1) * window->stride[own] + (taps - 1) * window->dilation[own] + 1;
    return input->shape[2 + axis] + 2 * window->padding[own] - end;
}

static bool export_convolution(known_contents *contents, const launch *what) {
    term_list *list = contents->list;
    const convolution_window *window = &what->attributes->window;
    const launch_operand *parts = what->operands, *output = &parts[first_written(what)];
    if (output == &parts[CONVOLVED_WEIGHT])
        return refuse_export(list, "needs the gradient of a convolution's weight");
    const bool goes_back = output == &parts[CONVOLVED_INPUT];
    const int axes = output->ndim - 2;
    term *inputs[] = {read_in_full(contents, &parts[goes_back ? CONVOLVED_OUTPUT : CONVOLVED_INPUT]),
                      read_in_full(contents, &parts[CONVOLVED_WEIGHT]), NULL};
    launch rest = *what;
    const launch_operand *addend = &parts[FIRST_EPILOGUE_OPERAND];
    if (what->epilogue && addend->ndim == axes + 1 && addend->shape[0] == output->shape[1] &&
        operand_numel(addend) == addend->shape[0]) {
        inputs[2] = reshaped(list, cast_term(list, read_in_full(contents, addend), output->dtype),
                             CT_INTS(output->shape[1]));
        rest.epilogue = NULL;
    }
    term *y = new_term(list, goes_back ? "ConvTranspose" : "Conv",
                       (terms){inputs, 2 + (rest.epilogue != what->epilogue)}, output->dtype, what->shape);
    y = with_ints(list, with_window(list, y, window, axes, NULL), "dilations",
                  ct_ints_of(window->dilation + SPATIAL_RANK - axes, axes));
    int64_t extra[SPATIAL_RANK];
    for (int i = 0; i < axes; i++)
        extra[i] = room_after_windows(window, &parts[CONVOLVED_INPUT], &parts[CONVOLVED_OUTPUT], i,
                                      parts[CONVOLVED_WEIGHT].shape[2 + i]);
    if (goes_back) y = with_ints(list, y, "output_padding", ct_ints_of(extra, axes));
    return finish_product(contents, &rest, with_int(y, "group", window->groups));
}

static term *pooling_term(known_contents *contents, const launch *what, const char *op, ct_dtype dtype) {
    term_list *list = contents->list;
    const pooling_windows *how = &what->attributes->pooling;
    const launch_operand *input = &what->operands[POOLED_OPERAND], *output = &what->operands[VALUES_OPERAND];
    const int axes = input->ndim - 2, first = SPATIAL_RANK - axes;
    int64_t overhangs[SPATIAL_RANK];
    for (int i = 0; i < axes; i++) {
        if (!how->kernel[first + i]) return refuse_export(list, "has windows of unequal sizes");
        overhangs[i] = max64(-room_after_windows(&how->window, input, output, i, how->kernel[first + i]), 0);
    }
    term *x = cast_term(list, read_in_full(contents, input), lane_of(input->dtype));
    term *y = with_ints(list, new_term(list, op, TERMS(x), dtype, operand_shape(output)), "kernel_shape",
                        ct_ints_of(how->kernel + first, axes));
    y = with_window(list, y, &how->window, axes, overhangs);
    return what->kind == LAUNCH_MAX_POOL
               ? with_ints(list, y, "dilations", ct_ints_of(how->window.dilation + first, axes))
               : y;
}

/* ONNX counts positions through the whole input. */
static bool export_max_pool(known_contents *contents, const launch *what) {
    const launch_operand *input = &what->operands[POOLED_OPERAND];
    if (!write_operand(contents, &what->operands[VALUES_OPERAND],
                       pooling_term(contents, what, "MaxPool", lane_of(input->dtype))))
        return false;
    if (what->operand_count == POSITIONS_OPERAND) return true;
    term *positions = pooling_term(contents, what, "MaxPool", CT_I64);
    if (positions) positions->is_second = true;
    term *plane = number_term(
        contents->list, (double)product_of_sizes(ct_ints_of(input->shape + 2, input->ndim - 2)), CT_I64);
    return write_operand(contents, &what->operands[POSITIONS_OPERAND],
                         elementwise(contents->list, "Mod", TERMS(positions, plane)));
}

static bool export_sum_pool(known_contents *contents, const launch *what) {
    const pooling_windows *how = &what->attributes->pooling;
    if (how->task != SUM_WINDOWS) return refuse_export(contents->list, "needs the gradient of a pooling");
    const double factor = (double)product_of_sizes(ct_ints_of(how->kernel, SPATIAL_RANK)) / how->divisor;
    term *y = with_int(pooling_term(contents, what, "AveragePool", CT_F32), "count_include_pad", 1);
    if (factor != 1)
        y = elementwise(contents->list, "Mul", TERMS(y, number_term(contents->list, factor, CT_F32)));
    return write_operand(contents, &what->operands[VALUES_OPERAND], y);
}

static bool export_random_bits(known_contents *contents, const launch *what) {
    return refuse_export(contents->list, "draws random numbers, as dropout does in training");
}

static bool (*const exporters[LAUNCH_KINDS])(known_contents *contents, const launch *what) = {
    [LAUNCH_MAP] = export_map,
    [LAUNCH_REDUCE] = export_rows,
    [LAUNCH_ROWS] = export_rows,
    [LAUNCH_ARG_REDUCE] = export_along,
    [LAUNCH_SCAN] = export_along,
    [LAUNCH_SORT] = export_along,
    [LAUNCH_COUNT_UP] = export_count_up,
    [LAUNCH_GATHER] = export_gather,
    [LAUNCH_SCATTER] = export_scatter,
    [LAUNCH_MATMUL] = export_matmul,
    [LAUNCH_CONVOLVE] = export_convolution,
    [LAUNCH_MAX_POOL] = export_max_pool,
    [LAUNCH_SUM_POOL] = export_sum_pool,
    [LAUNCH_RANDOM_BITS] = export_random_bits,
};

uint64_t exported_kinds(void) {
    uint64_t kinds = 0;
    for (int kind = 0; kind < LAUNCH_KINDS; kind++) kinds |= (uint64_t)(exporters[kind] != NULL) << kind;
    return kinds;
}

bool export_launch(known_contents *contents, const launch *what) {
    if (exporters[what->kind]) return exporters[what->kind](contents, what);
    return refuse_export(contents->list, "has no form in ONNX");
}
