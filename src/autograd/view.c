/* One gradient rule serves every view that is a region, however it was made. A canvas is fresh memory that
 * stands in for the storage. Values are written to it through one of the region's layouts, and read back
 * through the other. For part = whole[1:3], with a whole of 4 elements:
 *
 *     spread_over   [a b]     -> [0 a b 0]
 *     part_of       [a b c d] -> [b c]
 *     rest_of       [a b c d] -> [a 0 0 d]
 *
 * The first two are each other's gradients and the third is its own, so there are gradients of every order.
 *
 * A write does not visit the views of its base, which keeps no list of them. Instead a view is checked
 * whenever its node is needed, and if it is stale it is given a new one, as if it had just been taken from
 * the base. */
#include "autograd/view.h"

#include <assert.h>

ct_tensor *new_view(const ct_tensor *x, const layout *shaped) {
    ct_tensor *alias = new_alias(x, shaped);
    if (!alias) return NULL;
    tensor *source = tensor_of(x);
    tensor *view = tensor_of(alias);
    view->base = retain(source->base ? source->base : source);
    view->base_node = retain(own_edge(view->base));
    view->base_version = version_of(view);
    view->untracked = source->untracked || !grad_is_enabled();
    return alias;
}

/* How many elements a storage needs for this layout. */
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
    ct_tensor *zeros = zeroed(new_contiguous(CT_INTS(extent), dtype_of(model), device_of(model)));
    return new_alias(zeros, &over->whole);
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
    ct_tensor *canvas = canvas_with(over, whole);
    ct_tensor *part = joined_if(over->part_is_paired, new_alias(canvas, &over->part));
    return record(part, &(recipe){.rule = region_gradient, .slots = TENSORS(whole), ATTRIBUTES(*over)});
}

ct_tensor *rest_of(const region *over, const ct_tensor *whole) {
    ct_tensor *rest = canvas_with(over, whole);
    if (!zeroed(new_alias(rest, &over->part))) return NULL;
    return record(joined_if(over->whole_is_paired, rest),
                  &(recipe){.rule = rest_gradient, .slots = TENSORS(whole), ATTRIBUTES(*over)});
}

/* Adds `terms` to `place`, whose elements overlap. A scatter with no indices does that safely, where a copy
 * would keep only one of the terms that meet. */
static ct_status add_overlapping(const ct_tensor *place, const layout *part, const ct_tensor *terms) {
    picks in_order = {.ndim = part->ndim};
    for (int d = 0; d < part->ndim; d++) {
        in_order.shape[d] = part->shape[d];
        in_order.walks[d] = d;
    }
    return launch_scatter(place, &in_order, (tensors){0}, terms, MAP_ADD);
}

ct_tensor *spread_over(const region *over, const ct_tensor *values) {
    if (!values) return NULL;
    const layout *part = &over->part;
    bool overlaps = strides_may_overlap(layout_shape(part), part->strides);
    const ct_tensor *terms = values;
    if (overlaps) terms = converted(values, lane_of(dtype_of(values)), device_of(values));
    terms = split_if(over->part_is_paired, terms);
    ct_tensor *canvas = new_canvas(over, terms);
    ct_tensor *place = new_alias(canvas, part);
    ct_status status = overlaps ? add_overlapping(place, part, terms) : launch_copy(place, terms);
    if (status) return NULL;
    return record(joined_if(over->whole_is_paired, canvas),
                  &(recipe){.rule = spread_gradient, .slots = TENSORS(values), ATTRIBUTES(*over)});
}

ct_tensor *recorded_region(ct_tensor *view, const ct_tensor *x, const region *over) {
    return record(view, &(recipe){.rule = region_gradient, .slots = TENSORS(x), ATTRIBUTES(*over)});
}

ct_tensor *new_region_view(const ct_tensor *x, layout_edit edit, void *arguments) {
    if (!x) return NULL;
    region over;
    over.whole_is_paired = false;
    over.part_is_paired = false;
    get_layout(tensor_of(x), &over.part);
    if (!edit(&over.part, arguments)) return NULL;
    ct_tensor *view = new_view(x, &over.part);
    if (!view || !is_recording(TENSORS(x))) return view;

    /* The region comes from the same edit of a contiguous layout, since `x` may have gaps, which would
     * enlarge the canvas, or repeats, whose gradients would be mixed. */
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
    if (found->whole_is_paired && !layout_split_pairs(&found->whole)) return false;
    if (found->part_is_paired && !layout_split_pairs(&found->part)) return false;
    /* A canvas need not cover what lies before both, but it must not start in the middle of a pair. */
    int64_t start = min64(found->whole.offset, found->part.offset);
    if (found->whole_is_paired || found->part_is_paired) start -= start % PARTS;
    found->part.offset -= start;
    found->whole.offset -= start;
    if (!strides_may_overlap(layout_shape(&found->whole), found->whole.strides)) return true;
    return fail_false(CT_ERR_AUTOGRAD, "elements of this view's base share memory, so their gradients cannot "
                                       "be told apart; clone the base");
}

bool find_region(region *found, const tensor *view) {
    if (!is_orphan(view)) return region_between(found, view->base, view);
    return fail_false(CT_ERR_AUTOGRAD,
                      "this view's base has moved to other memory, so writes to the view cannot be "
                      "differentiated; take the view again");
}

/* Gives a stale view a node that leads to its base's latest. Other threads may be reading the view, or
 * refreshing it too. One that finds it fresh has seen `base_node`, which is written last. */
static bool refresh(tensor *view) {
    node *latest = view->base->node;
    assert(latest);
    region over;
    if (!find_region(&over, view)) return false;
    node *edge = node_like(view->base, latest, region_gradient, &over, sizeof over);
    if (!edge) return false;
    edge->name = "view";

    /* These are released outside the lock. If another thread got here first, it is `edge` that is unused. */
    node *unused_node = edge;
    node *unused_base_node = NULL;
    lock_node(latest);
    if (view->base_node != latest) {
        unused_node = view->node;
        unused_base_node = view->base_node;
        view->node = edge;
        view->base_version = version_of(view);
        view->base_node = retain(latest);
    }
    unlock_node(latest);
    release(unused_node);
    release(unused_base_node);
    return true;
}

node *edge_of(const ct_tensor *x) {
    tensor *self = tensor_of(x);
    if (is_stale_view(self) && !refresh(self)) return NULL;
    return retain(self->node);
}
