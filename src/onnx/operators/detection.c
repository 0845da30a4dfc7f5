/* What detectors do with boxes. */
#include "onnx/operators/tables.h"

/* As [..., 4] with the lesser corner first. A file may give either pair of opposite corners, or a centre and
 * sizes. */
static const ct_tensor *as_corners(const onnx_call *call, const ct_tensor *boxes) {
    const ct_tensor *first = ct_narrow(boxes, -1, 0, 2), *second = ct_narrow(boxes, -1, 2, 2);
    if (!int_attribute(call, "center_point_box", 0))
        return ct_cat(CT_LIST(ct_minimum(first, second), ct_maximum(first, second)), -1);
    return ct_cat(CT_LIST(ct_sub(first, times(second, 0.5)), ct_add(first, times(second, 0.5))), -1);
}

/* Gives [kept, 3]: the image, the class and the box. */
static ct_tensor *kept_of_class(const onnx_call *call, const ct_tensor *boxes, const ct_tensor *scores,
                                int64_t image, int64_t class) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    scores = ct_select(ct_select(scores, 0, image), 0, class);
    const ct_tensor *candidates =
        ct_flatten(ct_nonzero(ct_gt(scores, ct_float(float_input(call, 4, -INFINITY)))));
    const ct_tensor *kept = ct_nms(ct_index_select(ct_select(boxes, 0, image), 0, candidates),
                                   ct_index_select(scores, 0, candidates), float_input(call, 3, 0),
                                   .limit = max64(int_input(call, 2, 0), 0));
    kept = ct_index_select(candidates, 0, kept);
    return op_end(
        &temporaries,
        ct_stack(CT_LIST(ct_full_like(kept, ct_int(image)), ct_full_like(kept, ct_int(class)), kept), 1));
}

static const void *run_non_max_suppression(const onnx_call *call) {
    const ct_tensor *boxes = as_corners(call, ct_to(input(call, 0), "cpu")),
                    *scores = ct_to(input(call, 1), "cpu");
    const int64_t classes = size_at(scores, 1),
                  count = scores && numel_of(scores) ? size_at(scores, 0) * classes : 0;
    ct_list *parts = list_new(count + 1);
    list_append(parts, ct_new_zeros(scores, CT_INTS(0, 3), CT_I64));
    for (int64_t i = 0; i < count && !has_failed(); i++)
        list_append(parts, kept_of_class(call, boxes, scores, i / classes, i % classes));
    return ct_to(ct_cat(parts), device_of(input(call, 0))->name);
}

static const void *run_roi_align(const onnx_call *call) {
    const ct_tensor *boxes = widened(input(call, 1));
    const char *placing = text_attribute(call, "coordinate_transformation_mode",
                                         call->node->version < 16 ? "output_half_pixel" : "half_pixel");
    return ct_roi_align(
        input(call, 0),
        boxes ? ct_cat(CT_LIST(ct_unsqueeze(to_dtype_of(boxes, input(call, 2)), 1), boxes), 1) : NULL,
        CT_INTS(int_attribute(call, "output_height", 1), int_attribute(call, "output_width", 1)),
        float_attribute(call, "spatial_scale", 1), int_attribute(call, "sampling_ratio", 0),
        is_named(placing, "half_pixel"), text_attribute(call, "mode", "avg"));
}

const onnx_operator detection_operators[] = {
    {OPERATOR("NonMaxSuppression", 2, 5, run_non_max_suppression), .attributes = "int center_point_box",
     .on_host = INPUTS_FROM(2)},
    {OPERATOR("RoiAlign", 3, 3, run_roi_align),
     .attributes =
         "text mode=avg|max, int output_height, int output_width, int sampling_ratio, float spatial_scale, "
         "text coordinate_transformation_mode=half_pixel|output_half_pixel"},
    {.name = NULL},
};
