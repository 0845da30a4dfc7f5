/* What a nest costs, by which the passes choose between forms that do the same. The unit is one addition of
 * one element in a vector. Only the ratios matter, and they are those of a CPU whose operands are in its
 * last cache. A GPU differs chiefly in what a launch costs, which each device says. */
#include "fusion/passes/nest.h"

enum {
    LOAD = 1,         /* into a register, each time */
    FETCH = 2,        /* from memory, once for each element */
    STORE = 6,        /* which also fetches, and later evicts */
    STRIDED = 6,      /* more, where the elements of a row are not neighbours */
    ROW = 40,         /* for each turn of an outer loop, */
    ROW_OF_ACCESS = 8 /* and for each access in it */
};

static int cost_of_function(map_function function) {
    switch (function) {
    case MAP_DIV:
    case MAP_SQRT: return 8;
    case MAP_FLOOR_DIV:
    case MAP_REMAINDER:
    case MAP_FMOD:
    case MAP_POW:
    case MAP_ATAN2: return 60;
    default: return function > MAP_SQRT && function < MAP_COPYSIGN ? 20 : 1;
    }
}

static double cost_of_steps(const nest *self, double positions) {
    double rows = positions / (double)count_over_dims(self, self->folded);
    bool varies_in_row[MAX_PROGRAM_VALUES];
    double cost = 0;
    for (int i = 0; i < self->term_count; i++) {
        const term *each = &self->terms[i];
        varies_in_row[i] = each->kind == TERM_READ && span_of(&self->reads[each->read]) & self->folded;
        if (each->kind != TERM_STEP) continue;
        bool takes_row = false;
        for (int j = 0; j < 3; j++) takes_row |= varies_in_row[each->step.arguments[j]];
        varies_in_row[i] = takes_row && !each->step.folds;
        cost += (takes_row ? positions : rows) * cost_of_function(each->step.function);
    }
    return cost;
}

double cost_of_nest(const nest *self) {
    double positions = (double)position_count(self);
    double cost = (double)limits_of(self->place).launch_cost + cost_of_steps(self, positions);
    if (!self->rank) return cost;

    int inner = self->rank - 1;
    double rows = positions / (double)self->shape[inner];
    cost += rows * ROW;
    for (int i = 0; i < access_count(self); i++) {
        const nest_access *each = access_at(self, i);
        if (!span_of(each)) continue;
        double elements = (double)count_over_dims(self, span_of(each));
        cost += rows * ROW_OF_ACCESS + elements * (i < self->write_count ? STORE : FETCH);
        if (each->strides[inner]) cost += positions * LOAD;
        if (each->strides[inner] > 1) cost += elements * STRIDED;
    }
    return cost;
}

/* Whether converting loses nothing. */
static bool holds_exactly(ct_dtype outer, ct_dtype inner) {
    if (outer == inner || inner == CT_BOOL) return true;
    return outer != CT_BOOL && dtype_covers(outer, inner) &&
           dtype_table[inner].digits <= dtype_table[outer].digits && !is_float8(outer);
}

bool survives_storing(const nest *writer, int stored, ct_dtype dtype, ct_dtype lane) {
    const term *value = &writer->terms[stored];
    if (writer->lane == lane && dtype == lane) return true;
    if (value->kind == TERM_STEP) {
        map_function function = value->step.function;
        return writer->lane == lane && !value->step.folds && function >= MAP_EQ && function <= MAP_LE;
    }
    if (value->kind != TERM_READ) return false;

    /* A copy. The reader may convert the original for itself, if that comes to the same. */
    ct_dtype original = writer->reads[value->read].dtype;
    if (!holds_exactly(writer->lane, original)) return false;
    if (dtype == lane && is_floating(lane)) return true;
    return holds_exactly(dtype, original) &&
           (is_floating(lane) || is_floating(dtype) == is_floating(original));
}
