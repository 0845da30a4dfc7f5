/* Quantising. A block is one or more *parts*, and each part's numbers are rounded to a *grid* of even steps.
 *
 * The grid that just spans a part is seldom the best: a finer one clips an outlier and serves the rest
 * better, and some grids happen to pass close to the numbers. So several that the format can store are tried,
 * and the one with the least squared error wins. ops/quantized/unpack.c spells out where the bits go. */
#include "core/block_format.h"
#include "core/half.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

/* ---- Trying grids ---- */

/* A code stands for step * code - least. */
typedef struct {
    float step, least;
} grid;

typedef struct {
    const float *values;
    int length;
    float lowest, highest; /* of its codes */
} part;

/* Grids are tried side by side, which compilers make vectors of. So a count of them is a multiple of this. */
enum { ABREAST = 4 };

/* Sums over a part, for each grid. A miss is a number less what its code stands for. */
typedef struct {
    float squared_misses[ABREAST], misses[ABREAST], misses_by_codes[ABREAST];
    float squared_codes[ABREAST], codes[ABREAST];
} trial;

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }

/* Floats near 1.5 * 2^23 are whole, so adding that rounds. */
static inline float rounded_within(float x, float lowest, float highest) {
    return (lesser(greater(x, lowest), highest) + 0x1.8p23f) - 0x1.8p23f;
}

/* No format has a step this small, other than 0. */
static inline float inverse_of(float step) { return fabsf(step) > 0x1p-60f ? 1 / step : 0; }

/* Inlined, so that each caller pays only for the sums that it reads. */
static inline __attribute__((always_inline)) trial try_grids(part numbers, const grid *grids) {
    float steps[ABREAST], inverses[ABREAST], leasts[ABREAST];
    for (int g = 0; g < ABREAST; g++) {
        steps[g] = grids[g].step;
        inverses[g] = inverse_of(grids[g].step);
        leasts[g] = grids[g].least;
    }
    trial sums = {0};
    for (int i = 0; i < numbers.length; i++) {
#pragma GCC unroll 1
        for (int g = 0; g < ABREAST; g++) {
            float raised = numbers.values[i] + leasts[g];
            float code = rounded_within(raised * inverses[g], numbers.lowest, numbers.highest);
            float miss = raised - steps[g] * code;
            sums.squared_misses[g] += miss * miss;
            sums.misses[g] += miss;
            sums.misses_by_codes[g] += miss * code;
            sums.squared_codes[g] += code * code;
            sums.codes[g] += code;
        }
    }
    return sums;
}

/* The position of the best, or of the first among equals. */
static int best_grid(part numbers, const grid *grids, int count) {
    int best = 0;
    float least_error = INFINITY;
    for (int first = 0; first < count; first += ABREAST) {
        trial sums = try_grids(numbers, grids + first);
        for (int g = 0; g < ABREAST; g++) {
            best = sums.squared_misses[g] < least_error ? first + g : best;
            least_error = lesser(sums.squared_misses[g], least_error);
        }
    }
    return best;
}

/* The same, once each has been moved to fit the codes that it gave, by least squares. Without `has_least`,
 * only the step moves. */
static grid best_fitted_grid(part numbers, const grid *grids, int count, bool has_least) {
    grid best = grids[0];
    float least_error = INFINITY;
    for (int first = 0; first < count; first += ABREAST) {
        trial sums = try_grids(numbers, grids + first);
        for (int g = 0; g < ABREAST; g++) {
            float mean_code = has_least ? sums.codes[g] / (float)numbers.length : 0;
            float mean_miss = has_least ? sums.misses[g] / (float)numbers.length : 0;
            float covariance = sums.misses_by_codes[g] - mean_code * sums.misses[g];
            float slope = covariance * inverse_of(sums.squared_codes[g] - mean_code * sums.codes[g]);
            float error = sums.squared_misses[g] - slope * covariance - mean_miss * sums.misses[g];
            grid fitted = {.step = grids[first + g].step + slope,
                           .least = grids[first + g].least + slope * mean_code - mean_miss};
            if (fitted.least < 0) { /* which no format can store */
                fitted = grids[first + g];
                error = sums.squared_misses[g];
            }
            if (error < least_error) best = fitted;
            least_error = lesser(error, least_error);
        }
    }
    return best;
}

/* The nearest codes, with `bias` added. */
static inline void write_codes(uint8_t *restrict codes, part numbers, grid chosen, int bias) {
    float inverse = inverse_of(chosen.step);
    for (int i = 0; i < numbers.length; i++) {
        float steps = (numbers.values[i] + chosen.least) * inverse;
        codes[i] = (uint8_t)((int)rounded_within(steps, numbers.lowest, numbers.highest) + bias);
    }
}

typedef struct {
    float low, high;
} span;

static span span_of(part numbers) {
    span all = {.low = numbers.values[0], .high = numbers.values[0]};
    for (int i = 0; i < numbers.length; i++) {
        all.low = lesser(numbers.values[i], all.low);
        all.high = greater(numbers.values[i], all.high);
    }
    return all;
}

/* The number that is farthest from zero. */
static float extreme_of(part numbers) {
    span all = span_of(numbers);
    return all.high > -all.low ? all.high : all.low;
}

/* ---- Scales are float16 ---- */

/* The nearest that is finite. */
static float storable(float scale) {
    return f16_to_float(float_to_f16(lesser(greater(scale, -65504), 65504)));
}

/* For a unit that the parts' scales are multiples of. Subnormals are far apart, and rounding one of them down
 * would put the largest part out of reach. */
static float storable_unit(float unit) { return storable(unit + copysignf(0x1.fp-26f, unit)); }

static void write_half(uint8_t *to, float scale) {
    memcpy(to, &(uint16_t){float_to_f16(scale)}, sizeof(uint16_t));
}

/* ---- The formats ---- */

/* Each byte takes a code from the first `run` in its low half, and one from the next `run` in its high half.
 */
static void write_nibbles(uint8_t *restrict to, const uint8_t *restrict codes, int run) {
    for (int i = 0; i < run; i++) to[i] = (uint8_t)((codes[i] & 15) | codes[run + i] << 4);
}

/* No code is -128, so that a kernel may negate them. */
static void pack_q8_0(uint8_t *block, const float *values) {
    part numbers = {.values = values, .length = 32, .lowest = -127, .highest = 127};
    float magnitude = fabsf(extreme_of(numbers));
    grid grids[ABREAST];
    for (int g = 0; g < ABREAST; g++) grids[g] = (grid){.step = storable(magnitude / (float)(127 - g))};
    grid chosen = grids[best_grid(numbers, grids, ABREAST)];
    write_half(block, chosen.step);
    write_codes(block + 2, numbers, chosen, 0);
}

/* The codes reach farther below zero than above, so the step's sign usually puts the extreme there. */
static void pack_q4_0(uint8_t *block, const float *values) {
    enum { TRIES = 8 };
    static const float places[TRIES] = {-8, -8.4f, -8.8f, -7.6f, -7.2f, -6.8f, 7, 7.5f}; /* of the extreme */
    part numbers = {.values = values, .length = 32, .lowest = -8, .highest = 7};
    float extreme = extreme_of(numbers);
    grid grids[TRIES];
    for (int g = 0; g < TRIES; g++) grids[g] = (grid){.step = extreme / places[g]};
    float fitted = best_fitted_grid(numbers, grids, TRIES, false).step;

    /* Rounding the step may spoil the fit, so its neighbours compete, and so does the usual choice. */
    const float steps[ABREAST] = {extreme / -8, fitted, fitted * 1.01f, fitted * 0.99f};
    for (int g = 0; g < ABREAST; g++) grids[g] = (grid){.step = storable(steps[g])};
    grid chosen = grids[best_grid(numbers, grids, ABREAST)];
    uint8_t codes[32];
    write_codes(codes, numbers, chosen, 8);
    write_half(block, chosen.step);
    write_nibbles(block + 2, codes, 16);
}

/* For a part of Q4_K, if its step and its least could be any numbers. Each end of the span is moved in or
 * out. */
static grid ideal_grid(part numbers) {
    enum { ENDS = 4 };
    static const float trims[ENDS] = {0, 0.3f, 0.6f, -0.3f}; /* in steps */
    span all = span_of(numbers);
    all.low = lesser(all.low, 0); /* the least is subtracted, and cannot be negative */
    float step = (all.high - all.low) / numbers.highest;
    grid grids[ENDS * ENDS];
    for (int g = 0; g < ENDS * ENDS; g++) {
        float low = lesser(all.low + trims[g / ENDS] * step, 0), high = all.high - trims[g % ENDS] * step;
        grids[g] = (grid){.step = (high - low) / numbers.highest, .least = -low};
    }
    /* In place of the widest comes one with a code at the middle, which numbers of three levels need. */
    grids[ENDS * ENDS - 1] = (grid){.step = (all.high - all.low) / (numbers.highest - 1), .least = -all.low};
    return best_fitted_grid(numbers, grids, ENDS * ENDS, true);
}

/* Of the grids near `ideal` whose step and least are 6-bit multiples of those of `unit`, the best one's
 * multiples. */
static grid best_multiples(part numbers, grid ideal, grid unit) {
    enum { TRIES = 12 };
    static const grid nudges[TRIES] = {{0, 0},   {0, 1}, {0, -1},  {1, 0},  {1, 1},  {-1, 0},
                                       {-1, -1}, {1, 2}, {-1, -2}, {1, -1}, {-1, 1}, {2, 2}};
    grid multiples[TRIES], grids[TRIES];
    for (int g = 0; g < TRIES; g++) {
        multiples[g].step = rounded_within(ideal.step * inverse_of(unit.step) + nudges[g].step, 0, 63);
        multiples[g].least = rounded_within(ideal.least * inverse_of(unit.least) + nudges[g].least, 0, 63);
        grids[g] = (grid){.step = unit.step * multiples[g].step, .least = unit.least * multiples[g].least};
    }
    return multiples[best_grid(numbers, grids, TRIES)];
}

static void pack_q4_k(uint8_t *block, const float *values) {
    enum { PARTS_IN_BLOCK = 8, LENGTH = 32 };
    part parts[PARTS_IN_BLOCK];
    grid ideals[PARTS_IN_BLOCK], largest = {0};
    for (int64_t p = 0; p < PARTS_IN_BLOCK; p++) {
        parts[p] = (part){.values = values + p * LENGTH, .length = LENGTH, .lowest = 0, .highest = 15};
        ideals[p] = ideal_grid(parts[p]);
        largest.step = greater(ideals[p].step, largest.step);
        largest.least = greater(ideals[p].least, largest.least);
    }
    grid unit = {.step = storable_unit(largest.step / 63), .least = storable_unit(largest.least / 63)};

    uint8_t steps[PARTS_IN_BLOCK], leasts[PARTS_IN_BLOCK], codes[PARTS_IN_BLOCK * LENGTH];
    for (int64_t p = 0; p < PARTS_IN_BLOCK; p++) {
        grid multiples = best_multiples(parts[p], ideals[p], unit);
        steps[p] = (uint8_t)multiples.step;
        leasts[p] = (uint8_t)multiples.least;
        grid chosen = {.step = unit.step * multiples.step, .least = unit.least * multiples.least};
        write_codes(codes + p * LENGTH, parts[p], chosen, 0);
    }

    write_half(block, unit.step);
    write_half(block + 2, unit.least);
    for (int64_t p = 0; p < 4; p++) {
        block[4 + p] = (uint8_t)(steps[p] | steps[4 + p] >> 4 << 6);
        block[8 + p] = (uint8_t)(leasts[p] | leasts[4 + p] >> 4 << 6);
        block[12 + p] = (uint8_t)((steps[4 + p] & 15) | leasts[4 + p] << 4);
        write_nibbles(block + 16 + p * LENGTH, codes + 2 * p * LENGTH, LENGTH);
    }
}

/* A part's step is a signed byte times the block's unit. Gives that byte. The steps that put the extreme at
 * the lowest code are tried, and a few that put it at the highest. */
static float best_signed_multiple(part numbers, float unit) {
    enum { TRIES = 16, FINER = 2, OF_USUAL_SIGN = 12 };
    float in_units = extreme_of(numbers) * inverse_of(unit), multiples[TRIES];
    grid grids[TRIES];
    for (int g = 0; g < TRIES; g++) {
        float spanning = in_units / (g < OF_USUAL_SIGN ? numbers.lowest : numbers.highest);
        int coarser = g < OF_USUAL_SIGN ? g - FINER : g - OF_USUAL_SIGN;
        multiples[g] = rounded_within(spanning + copysignf(1, spanning) * (float)coarser, -128, 127);
        grids[g] = (grid){.step = unit * multiples[g]};
    }
    return multiples[best_grid(numbers, grids, TRIES)];
}

static void pack_q6_k(uint8_t *block, const float *values) {
    enum { PARTS_IN_BLOCK = 16, LENGTH = 16, TOTAL = PARTS_IN_BLOCK * LENGTH };
    /* The largest part would span its grid at a multiple of -124, which leaves it a few coarser ones to try.
     */
    float unit = storable_unit(extreme_of((part){.values = values, .length = TOTAL}) / (32 * 124));
    uint8_t codes[TOTAL];
    for (int64_t p = 0; p < PARTS_IN_BLOCK; p++) {
        part numbers = {.values = values + p * LENGTH, .length = LENGTH, .lowest = -32, .highest = 31};
        float multiple = best_signed_multiple(numbers, unit);
        block[192 + p] = (uint8_t)(int)multiple;
        write_codes(codes + p * LENGTH, numbers, (grid){.step = unit * multiple}, 32);
    }

    write_half(block + 208, unit);
    for (int64_t half = 0; half < 2; half++) {
        const uint8_t *own = codes + 128 * half;
        write_nibbles(block + 64 * half, own, 64);
        for (int i = 0; i < 32; i++)
            block[128 + 32 * half + i] = (uint8_t)(own[i] >> 4 | own[32 + i] >> 4 << 2 |
                                                   own[64 + i] >> 4 << 4 | own[96 + i] >> 4 << 6);
    }
}

/* ---- The launch ---- */

typedef struct {
    block_format format;
    const float *values;
    uint8_t *blocks;
} packing_job;

/* A unit is one block. */
static void pack_blocks(void *context, int64_t begin, int64_t end, int seat) {
    static void (*const packers[BLOCK_FORMATS])(uint8_t *, const float *) = {[BLOCKS_Q8_0] = pack_q8_0,
                                                                             [BLOCKS_Q4_0] = pack_q4_0,
                                                                             [BLOCKS_Q4_K] = pack_q4_k,
                                                                             [BLOCKS_Q6_K] = pack_q6_k};
    const packing_job *job = context;
    const block_traits *traits = &block_table[job->format];
    for (int64_t i = begin; i < end; i++)
        packers[job->format](job->blocks + i * traits->bytes, job->values + i * traits->length);
}

static ct_status run_packing(const launch *what, void *plan, scratch *room) {
    enum { COST_OF_ELEMENT = 64 };
    packing_job job = {.format = (block_format)what->attributes->blocks.format,
                       .values = (const float *)operand_address(&what->operands[UNPACKED_OPERAND]),
                       .blocks = (uint8_t *)operand_address(&what->operands[BLOCKS_OPERAND])};
    int64_t length = block_table[job.format].length, count = product_of_sizes(what->shape) / length;
    parallel_for(parallel_width(count, COST_OF_ELEMENT * length), count, pack_blocks, &job);
    return CT_OK;
}

ct_status cpu_prepare_pack_blocks(const launch *what, prepared_launch *made) {
    made->run = run_packing;
    return CT_OK;
}
