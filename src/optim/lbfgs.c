/* L-BFGS, which evaluates the loss several times a step. It sees all the parameters as one vector, and
 * remembers the last few moves and the changes of the gradient that went with them. See Nocedal and Wright,
 * Numerical Optimization, 3.5 and 7.2. */
#include "core/dict.h"
#include "core/function.h"
#include "ops/ops.h"

typedef struct {
    const ct_list *parameters;
    const ct_function *closure;
    const ct_optim_lbfgs_step_options *options;
    int64_t evaluations;
} problem;

/* The loss at a distance along the direction, its gradient, and its slope along that direction. */
typedef struct {
    double distance, loss, slope;
    const ct_tensor *grad;
} probe;

static bool has_failed(void) { return innermost_scope()->first.status; }
static double dot(const ct_tensor *a, const ct_tensor *b) { return ct_item(ct_dot(a, b)); }
static double largest_in(const ct_tensor *x) { return ct_item(ct_linalg_vector_norm(x, INFINITY)); }

/* The parameters or their gradients, as one vector. */
static ct_tensor *gathered(const problem *self, bool wants_gradients) {
    ct_list *parts = list_new(count_of(self->parameters));
    for (int64_t i = 0; parts && i < count_of(self->parameters); i++) {
        const ct_tensor *parameter = item_of(self->parameters, i),
                        *part = wants_gradients ? ct_grad(parameter) : parameter;
        list_append(parts, ct_flatten(part == CT_NONE ? ct_zeros_like(parameter) : part));
    }
    return ct_cat(parts);
}

/* To maximise is to minimise the negative. */
static double sign_of(const problem *self) { return self->options->maximize ? -1 : 1; }

static ct_tensor *gradient_of(const problem *self) {
    return ct_mul(gathered(self, true), ct_float(sign_of(self)));
}

static void move_to(const problem *self, const ct_tensor *start, const ct_tensor *direction,
                    double distance) {
    const ct_tensor *all = ct_add(start, direction, ct_float(distance));
    for (int64_t i = 0, first = 0; i < count_of(self->parameters); i++) {
        ct_tensor *parameter = item_of(self->parameters, i);
        ct_copy_(parameter, ct_view(ct_narrow(all, 0, first, numel_of(parameter)), shape_of(parameter)));
        first += numel_of(parameter);
    }
}

static const ct_tensor *run_closure(problem *self) {
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_set_grad(true);
    self->evaluations++;
    return op_end(&scope, ct_list_get(call_function(self->closure, list_new(0)), 0));
}

static probe probe_at(problem *self, const ct_tensor *start, const ct_tensor *direction, double distance) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    move_to(self, start, direction, distance);
    probe found = {.distance = distance, .loss = sign_of(self) * ct_item(run_closure(self))};
    found.grad = gradient_of(self);
    found.slope = dot(found.grad, direction);
    found.grad = op_end(&temporaries, found.grad);
    return found;
}

/* Where the cubic through two probes is least, within bounds. */
static double cubic_minimum(probe a, probe b, double low, double high) {
    double first = a.slope + b.slope - 3 * (a.loss - b.loss) / (a.distance - b.distance);
    double square = first * first - a.slope * b.slope;
    if (!(square >= 0)) return (low + high) / 2;
    double second = copysign(sqrt(square), b.distance - a.distance);
    double least = b.distance -
                   (b.distance - a.distance) * (b.slope + second - first) / (b.slope - a.slope + 2 * second);
    return fmin(fmax(least, low), high);
}

/* The strong Wolfe conditions. */
static bool falls_enough(probe origin, probe at) {
    return at.loss <= origin.loss + 1e-4 * at.distance * origin.slope;
}
static bool is_flat_enough(probe origin, probe at) { return fabs(at.slope) <= -0.9 * origin.slope; }

typedef struct {
    const ct_tensor *start, *direction;
    probe origin;
    int64_t probes_left;
} line;

/* Narrows an interval that holds an acceptable distance. */
static probe zoom(problem *self, line *along, probe best, probe other) {
    double reach = largest_in(along->direction);
    for (bool was_near_an_end = false; along->probes_left-- > 0 && !has_failed();) {
        if (other.loss < best.loss) {
            probe spare = best;
            best = other;
            other = spare;
        }
        double low = fmin(best.distance, other.distance), high = fmax(best.distance, other.distance),
               margin = (high - low) / 10;
        if ((high - low) * reach < 1e-9) break;
        double distance = cubic_minimum(best, other, low, high);
        bool is_near_an_end = fmin(high - distance, distance - low) < margin;
        if (is_near_an_end && (was_near_an_end || distance >= high || distance <= low)) {
            distance = high - distance < distance - low ? high - margin : low + margin;
            is_near_an_end = false;
        }
        was_near_an_end = is_near_an_end;
        probe next = probe_at(self, along->start, along->direction, distance);
        if (!falls_enough(along->origin, next) || next.loss >= best.loss) {
            other = next;
            continue;
        }
        if (is_flat_enough(along->origin, next)) return next;
        if (next.slope * (other.distance - best.distance) >= 0) other = best;
        best = next;
    }
    return other.loss < best.loss ? other : best;
}

/* Goes further until an acceptable distance has been reached or passed. */
static probe search_line(problem *self, line *along, double distance) {
    probe last = along->origin, next = probe_at(self, along->start, along->direction, distance);
    for (int64_t count = 0; along->probes_left > 0 && !has_failed(); count++, along->probes_left--) {
        if (!falls_enough(along->origin, next) || (count > 1 && next.loss >= last.loss))
            return zoom(self, along, last, next);
        if (is_flat_enough(along->origin, next)) return next;
        if (next.slope >= 0) return zoom(self, along, last, next);
        distance = cubic_minimum(last, next, next.distance + 0.01 * (next.distance - last.distance),
                                 10 * next.distance);
        last = next;
        next = probe_at(self, along->start, along->direction, distance);
    }
    return next.loss < along->origin.loss ? next : along->origin;
}

/* ---- The history: "old_stps.I" is a move, and "old_dirs.I" the gradient's change, oldest first ---- */

static ct_tensor *remembered(const ct_dict *state, const char *kind, int64_t at) {
    return lookup_in(state, scoped_text("%s.%" PRId64, kind, at));
}

static int64_t history_length(const ct_dict *state) {
    int64_t length = 0;
    while (is_given(remembered(state, "old_stps", length))) length++;
    return length;
}

static void remember(ct_dict *state, const ct_tensor *move, const ct_tensor *change, int64_t most) {
    if (!(dot(move, change) > 1e-10)) return; /* it would spoil the curvature */
    int64_t length = history_length(state), dropped = length >= most;
    for (int64_t at = dropped; at <= length; at++) {
        ct_dict_set(state, scoped_text("old_stps.%" PRId64, at - dropped),
                    at == length ? move : remembered(state, "old_stps", at));
        ct_dict_set(state, scoped_text("old_dirs.%" PRId64, at - dropped),
                    at == length ? change : remembered(state, "old_dirs", at));
    }
}

/* Minus the gradient, times the inverse Hessian that the history implies. */
static ct_tensor *descent_direction(const ct_dict *state, const ct_tensor *grad) {
    int64_t length = history_length(state);
    double *weights = scoped_array(2 * length, CT_F64), *curvatures = weights + length;
    ct_tensor *direction = weights ? ct_neg(grad) : NULL;
    for (int64_t at = length - 1; direction && at >= 0; at--) {
        const ct_tensor *move = remembered(state, "old_stps", at),
                        *change = remembered(state, "old_dirs", at);
        curvatures[at] = dot(move, change);
        weights[at] = dot(move, direction) / curvatures[at];
        ct_add_(direction, change, ct_float(-weights[at]));
    }
    if (!direction || !length) return direction;
    const ct_tensor *latest = remembered(state, "old_dirs", length - 1);
    ct_mul_(direction, ct_float(curvatures[length - 1] / dot(latest, latest)));
    for (int64_t at = 0; at < length; at++) {
        double back = dot(remembered(state, "old_dirs", at), direction) / curvatures[at];
        ct_add_(direction, remembered(state, "old_stps", at), ct_float(weights[at] - back));
    }
    return direction;
}

/* One move from `here`, whose gradient it replaces with a held one. Gives whether to go on. */
static bool iterate(problem *self, ct_dict *state, probe *here, bool is_last, int64_t most_evaluations) {
    const ct_optim_lbfgs_step_options *o = self->options;
    bool is_first = !ct_dict_has(state, "d");
    if (!is_first)
        remember(state, ct_mul(ct_dict_get(state, "d"), ct_float(ct_item(ct_dict_get(state, "t")))),
                 ct_sub(here->grad, ct_dict_get(state, "prev_flat_grad")), o->history_size);
    line along = {.start = gathered(self, false),
                  .direction = descent_direction(state, here->grad),
                  .origin = *here,
                  .probes_left = most_evaluations - self->evaluations};
    along.origin.distance = 0;
    along.origin.slope = dot(here->grad, along.direction);
    double distance = is_first ? o->lr * fmin(1, 1 / ct_item(ct_linalg_vector_norm(here->grad, 1))) : o->lr;
    bool descends = along.origin.slope <= -o->tolerance_change;
    probe next = {.distance = distance};
    if (descends && o->line_search_fn) next = search_line(self, &along, distance);
    if (descends && !o->line_search_fn && !is_last)
        next = probe_at(self, along.start, along.direction, distance);
    if (descends) move_to(self, along.start, along.direction, next.distance);
    ct_dict_set(state, "d", along.direction);
    ct_dict_set(state, "t", ct_to(ct_float(next.distance), "cpu", CT_F64));
    ct_dict_set(state, "prev_flat_grad", here->grad);
    if (!next.grad || has_failed()) return false;

    bool has_settled = largest_in(next.grad) <= o->tolerance_grad ||
                       fabs(next.loss - here->loss) < o->tolerance_change ||
                       largest_in(along.direction) * next.distance <= o->tolerance_change;
    here->loss = next.loss;
    ct_assign((ct_tensor **)&here->grad, ct_ref(next.grad));
    return !has_settled && self->evaluations < most_evaluations;
}

const ct_tensor *op_optim_lbfgs_step(const ct_list *params, const ct_function *closure, ct_dict *state,
                                     const ct_optim_lbfgs_step_options *o) {
    if (caller_has_failed() || !expect_at_least(count_of(params), 1, "the count of parameters") ||
        !expect_at_least(o->history_size, 1, "history_size") || !expect_at_least(o->max_iter, 0, "max_iter"))
        return NULL;
    scope_set_grad(false);
    problem self = {.parameters = params, .closure = closure, .options = o};
    const ct_tensor *loss = run_closure(&self);
    probe here = {.loss = sign_of(&self) * ct_item(loss), .grad = ct_hold(gradient_of(&self))};
    int64_t most_evaluations =
        o->max_eval == CT_NO_INT ? min64(o->max_iter, INT32_MAX) * 5 / 4 : max64(o->max_eval, 0);
    bool goes_on = here.grad && largest_in(here.grad) > o->tolerance_grad;
    for (int64_t count = 1; goes_on && count <= o->max_iter && !has_failed(); count++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        goes_on = iterate(&self, state, &here, count == o->max_iter, most_evaluations);
        op_end_status(&temporaries);
    }
    ct_free((ct_tensor *)here.grad);
    return loss;
}
