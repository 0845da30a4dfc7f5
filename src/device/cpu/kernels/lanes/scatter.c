/* Combining runs of elements into the places that indices choose. */
#include "device/cpu/kernels/lane.h"
#include "device/cpu/kernels/runs.h"

INLINE lanes combine_lanes(map_function combine, lanes a, lanes b) {
    if (combine == MAP_ADD) return add_lanes(a, b);
    if (combine == MAP_MUL) return mul_lanes(a, b);
    return combine == MAP_MAXIMUM ? maximum_lanes(a, b) : minimum_lanes(a, b);
}

INLINE element combine_elements(map_function combine, element a, element b) {
    if (combine == MAP_ADD) return add(a, b);
    if (combine == MAP_MUL) return mul(a, b);
    return combine == MAP_MAXIMUM ? maximum(a, b) : minimum(a, b);
}

INLINE void combine_each_run(run_list runs, map_function combine) {
    runs.size = sizeof(element);
    int64_t ahead = runs_ahead(&runs);
    for (int64_t i = 0; i < runs.count; i++) {
        listed_run run = run_at(&runs, i, ahead);
        element *to = (element *)run.to;
        const element *from = (const element *)run.from;
        lanes first;
        for (int lane = 0; lane < LANES; lane++) first[lane] = from[0];
        int64_t at = 0;
        for (; at + LANES <= runs.length; at += LANES) {
            prefetch_run(run, at * runs.size);
            lanes terms = runs.repeats ? first : (lanes)load(from + at);
            store(to + at, (vf32)combine_lanes(combine, (lanes)load(to + at), terms));
        }
        prefetch_run(run, runs.length * runs.size - 1);
        for (int64_t rest = 0; rest < LANES - 1 && at < runs.length; rest++) {
            to[at] = combine_elements(combine, to[at], from[runs.repeats ? 0 : at]);
            at++;
        }
    }
}

/* Only sums are common enough for a loop of their own. */
static void combine_runs(const run_list *runs, map_function combine) {
    if (combine == MAP_ADD)
        combine_each_run(*runs, MAP_ADD);
    else
        combine_each_run(*runs, combine);
}

const scatter_kernels PER_LANE(scatters) = {.combine_runs = combine_runs};
