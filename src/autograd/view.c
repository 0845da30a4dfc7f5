#include "autograd/view.h"

ct_tensor *new_view(const ct_tensor *x, const layout *shaped) {
    ct_tensor *alias = new_alias(x, shaped);
    if (!alias) return NULL;
    tensor *source = tensor_of(x), *view = tensor_of(alias);
    view->base = retain(source->base ? source->base : source);
    view->base_node = retain(own_edge(view->base));
    view->base_version = version_of(view);
    view->untracked = source->untracked || !grad_is_enabled();
    return alias;
}

static int64_t end_of(const layout *shaped) {
    int64_t extent = strides_extent(layout_shape(shaped), shaped->strides);
    return extent ? shaped->offset + extent : 0;
}

static const ct_tensor *split_if(bool is_paired, const ct_tensor *x) {
    return is_paired ? pairs_alias(x) : x;
}
static ct_tensor *joined_if(bool is_paired, ct_tensor *x) { return is_paired ? complex_alias(x) : x; }

/* Zeros laid out as the whole, with the dtype and device of `model`. */
static ct_tensor *new_canvas(const region *over, const ct_tensor *model) {
    if (!model) return NULL;
    int64_t extent = max64(end_of(&over->whole), end_of(&over->part));
    return new_alias(zeroed(new_contiguous(CT_INTS(extent), dtype_of(model), device_of(model))),
                     &over->whole);
}

static const ct_tensor *region_gradient(const gradient_step *step) {
    return spread_over(step->attributes, step->grad);
}

static const ct_tensor *spread_gradient(const gradient_step *step) {
    return part_of(step->attributes, step->grad);
}

static const ct_tensor *rest_gradient(const gradient_step *step) {
    return rest_of(step->attributes, step->grad);
}

static ct_tensor *canvas_with(const region *over, const ct_tensor *whole) {
    whole = split_if(over->whole_is_paired, whole);
    return copied_into(new_canvas(over, whole), whole);
}

ct_tensor *part_of(const region *over, const ct_tensor *whole) {
    return record(joined_if(over->part_is_paired, new_alias(canvas_with(over, whole), &over->part)),
                  &(recipe){region_gradient, TENSORS(whole), ATTRIBUTES(*over)});
}

ct_tensor *rest_of(const region *over, const ct_tensor *whole) {
    ct_tensor *rest = canvas_with(over, whole);
    if (!zeroed(new_alias(rest, &over->part))) return NULL;
    return record(joined_if(over->whole_is_paired, rest),
                  &(recipe){rest_gradient, TENSORS(whole), ATTRIBUTES(*over)});
}

ct_tensor *spread_over(const region *over, const ct_tensor *values) {
    if (!values) return NULL;
    const layout *part = &over->part;
    bool overlaps = strides_may_overlap(layout_shape(part), part->strides);
    const ct_tensor *terms =
        split_if(over->part_is_paired,
                 overlaps ? converted(values, lane_of(dtype_of(values)), device_of(values)) : values);
    ct_tensor *canvas = new_canvas(over, terms), *place = new_alias(canvas, part);
    picks in_order = {.ndim = part->ndim};
    for (int d = 0; d < part->ndim; d++) {
        in_order.shape[d] = part->shape[d];
        in_order.walks[d] = d;
    }
    if (overlaps ? launch_scatter(place, &in_order, (tensors){0}, terms, MAP_ADD) : launch_copy(place, terms))
        return NULL;
    return record(joined_if(over->whole_is_paired, canvas),
                  &(recipe){spread_gradient, TENSORS(values), ATTRIBUTES(*over)});
}

ct_tensor *recorded_region(ct_tensor *view, const ct_tensor *x, const region *over) {
    return record(view, &(recipe){region_gradient, TENSORS(x), ATTRIBUTES(*over)});
}

ct_tensor *new_region_view(const ct_tensor *x, layout_edit edit, void *arguments) {
    if (!x) return NULL;
    region over;
    over.whole_is_paired = over.part_is_paired = false;
    get_layout(tensor_of(x), &over.part);
    ct_tensor *view = edit(&over.part, arguments) ? new_view(x, &over.part) : NULL;
    if (!view || !is_recording(TENSORS(x))) return view;
    layout_contiguous(&over.whole, shape_of(x));
    over.part = over.whole;
    edit(&over.part, arguments);
    return recorded_region(view, x, &over);
}

bool region_between(region *found, const tensor *whole, const tensor *part) {
    get_layout(whole, &found->whole);
    get_layout(part, &found->part);
    found->whole_is_paired = is_complex(whole->dtype) && !is_complex(part->dtype);
    found->part_is_paired = is_complex(part->dtype) && !is_complex(whole->dtype);
    if ((found->whole_is_paired && !layout_split_pairs(&found->whole)) ||
        (found->part_is_paired && !layout_split_pairs(&found->part)))
        return false;
    int64_t start = min64(found->whole.offset, found->part.offset);
    if (found->whole_is_paired || found->part_is_paired) start -= start % PARTS;
    found->part.offset -= start;
    found->whole.offset -= start;
    return !strides_may_overlap(layout_shape(&found->whole), found->whole.strides) ||
           fail_false(CT_ERR_AUTOGRAD, "elements of this view's base share memory, so their gradients cannot "
                                       "be told apart; clone the base");
}

bool find_region(region *found, const tensor *view) {
    if (!is_orphan(view)) return region_between(found, view->base, view);
    return fail_false(CT_ERR_AUTOGRAD,
                      "this view's base has moved to other memory, so writes to the view cannot be "
                      "differentiated; take the view again");
}

/* Other threads may be reading the view. One that finds it fresh has seen `base_node`, which is written last.
 */
static bool refresh(tensor *view) {
    node *latest = view->base->node;
    region over;
    node *edge =
        find_region(&over, view) ? node_like(view->base, latest, region_gradient, &over, sizeof over) : NULL;
    if (!edge) return false;
    edge->name = "view";
    node *unused[2] = {edge, NULL};
    lock_node(latest);
    if (view->base_node != latest) {
        unused[0] = view->node;
        unused[1] = view->base_node;
        view->node = edge;
        view->base_version = version_of(view);
        view->base_node = retain(latest);
    }
    unlock_node(latest);
    release(unused[0]);
    release(unused[1]);
    return true;
}

node *edge_of(const ct_tensor *x) {
    tensor *self = tensor_of(x);
    return is_stale_view(self) && !refresh(self) ? NULL : retain(self->node);
}
