/* The passes of the FFT. A vector holds complex numbers as memory does, with their parts side by side. The
 * including file defines `element`, `vector`, `splat` and `fused`. */

typedef struct {
    element real, imaginary;
} pair;

enum { PAIRS = VECTOR_BYTES / sizeof(pair), PART_WORDS = sizeof(element) / 4 };

INLINE vector shuffled(vector z, vi32 words) { return (vector)permute32((vf32)z, words); }
INLINE vector swapped(vector z) { return shuffled(z, lane_numbers() ^ PART_WORDS); }

/* `turn` is (1, -1) over and over, so that a swap and a product by it multiply by -i; for an inverse, (-1,
 * 1). */
INLINE vector turned(vector z, vector turn) { return swapped(z) * turn; }

/* z (real + i imaginary), or for an inverse z (real - i imaginary). */
INLINE vector times(vector z, vector real, vector imaginary, vector turn) {
    return fused(z, real, swapped(z) * (imaginary * -turn));
}

INLINE void sum_and_difference(vector *a, vector *b) {
    vector sum = *a + *b;
    *b = *a - *b;
    *a = sum;
}

INLINE void butterfly_4(vector *x, vector turn) {
    sum_and_difference(&x[0], &x[2]);
    sum_and_difference(&x[1], &x[3]);
    vector even = x[1], odd = turned(x[3], turn);
    x[1] = x[2] + odd, x[3] = x[2] - odd;
    x[2] = x[0] - even, x[0] += even;
}

INLINE void butterfly_8(vector *x, vector turn) {
    const vector half = splat((element)M_SQRT1_2);
    vector sums[4], gaps[4];
    UNROLL for (int j = 0; j < 4; j++) sums[j] = x[j] + x[j + 4], gaps[j] = x[j] - x[j + 4];
    gaps[1] = fused(swapped(gaps[1]), turn, gaps[1]) * half;
    gaps[2] = turned(gaps[2], turn);
    gaps[3] = fused(swapped(gaps[3]), turn, -gaps[3]) * half;
    butterfly_4(sums, turn);
    butterfly_4(gaps, turn);
    UNROLL for (int64_t k = 0; k < 4; k++) x[2 * k] = sums[k], x[2 * k + 1] = gaps[k];
}

/* Outputs k and radix - k share their cosine and sine terms. */
INLINE void butterfly_odd(vector *x, int radix, const pair *roots, vector turn) {
    vector sums[LARGEST_RADIX / 2 + 1], gaps[LARGEST_RADIX / 2 + 1], first = x[0];
    for (int j = 1; j <= radix / 2; j++) {
        sums[j] = x[j] + x[radix - j];
        gaps[j] = turned(x[radix - j] - x[j], turn);
        x[0] += sums[j];
    }
    for (int k = 1; k <= radix / 2; k++) {
        vector cosines = first, sines = splat(0);
        for (int j = 1, power = k; j <= radix / 2; j++, power += power + k < radix ? k : k - radix) {
            cosines = fused(sums[j], splat(roots[power].real), cosines);
            sines = fused(gaps[j], splat(roots[power].imaginary), sines);
        }
        x[k] = cosines + sines, x[radix - k] = cosines - sines;
    }
}

INLINE void load_transformed(vector *x, int radix, const pair *in, int64_t pitch, int64_t bytes,
                             const pair *roots, vector turn) {
    for (int j = 0; j < radix; j++) x[j] = (vector)load_up_to(in + j * pitch, bytes);
    if (radix == 2) sum_and_difference(&x[0], &x[1]);
    if (radix == 4) butterfly_4(x, turn);
    if (radix == 8) butterfly_8(x, turn);
    if (radix % 2) butterfly_odd(x, radix, roots, turn);
}

/* Lanes go along the run, and share their twiddles. */
INLINE void along_run(const fourier_pass *pass, int radix, int64_t group, int64_t at, int64_t bytes,
                      vector turn) {
    const int64_t run = pass->run, groups = pass->groups, skipped = radix > 1;
    const pair *twiddles = (const pair *)pass->twiddles + group;
    pair *out = (pair *)pass->out + group * radix * run + at;
    vector x[LARGEST_RADIX];
    load_transformed(x, radix, (const pair *)pass->in + group * run + at, groups * run, bytes, pass->roots,
                     turn);
    for (int k = 0; k < radix; k++) {
        if (groups == 1)
            x[k] *= (element)pass->scale;
        else if (k >= skipped)
            x[k] = times(x[k], splat(twiddles[(k - skipped) * groups].real),
                         splat(twiddles[(k - skipped) * groups].imaginary), turn);
        store_up_to(out + k * run, (vf32)x[k], bytes);
    }
}

/* For a run of 1, lanes go across the groups, and the results are transposed as they are stored. */
INLINE void across_groups(const fourier_pass *pass, int radix, int64_t group, int64_t count, vector turn) {
    const int64_t bytes = count * (int64_t)sizeof(pair), skipped = radix > 1;
    pair *out = (pair *)pass->out + group * radix;
    vector x[LARGEST_RADIX];
    load_transformed(x, radix, (const pair *)pass->in + group, pass->groups, bytes, pass->roots, turn);
    for (int k = (int)skipped; k < radix; k++) {
        vector w =
            (vector)load_up_to((const pair *)pass->twiddles + (k - skipped) * pass->groups + group, bytes);
        x[k] = times(x[k], shuffled(w, lane_numbers() & ~PART_WORDS),
                     shuffled(w, lane_numbers() | PART_WORDS), turn);
    }
    for (int64_t lane = 0; lane < count; lane++)
        for (int k = 0; k < radix; k++)
            memcpy(out + lane * radix + k, (const pair *)&x[k] + lane, sizeof(pair));
}

/* The pass is a copy, which no store can change. */
INLINE void run_radix(fourier_pass pass, int radix) {
    const vector sign = splat(pass.is_inverse ? -1 : 1),
                 turn = (vector)choose((lane_numbers() & PART_WORDS) == 0, (vf32)sign, (vf32)-sign);
    if (pass.run == 1 && pass.groups > 1) {
        for (int64_t group = pass.first_group; group < pass.end_group; group += PAIRS)
            across_groups(&pass, radix, group, min64(PAIRS, pass.end_group - group), turn);
        return;
    }
    for (int64_t group = pass.first_group; group < pass.end_group; group++) {
        int64_t at = pass.first;
        for (; at + PAIRS <= pass.end; at += PAIRS) along_run(&pass, radix, group, at, VECTOR_BYTES, turn);
        if (at < pass.end) along_run(&pass, radix, group, at, (pass.end - at) * (int64_t)sizeof(pair), turn);
    }
}

static void run_pass(const fourier_pass *pass) {
    switch (pass->radix) {
    case 1: run_radix(*pass, 1); break;
    case 2: run_radix(*pass, 2); break;
    case 3: run_radix(*pass, 3); break;
    case 4: run_radix(*pass, 4); break;
    case 5: run_radix(*pass, 5); break;
    case 8: run_radix(*pass, 8); break;
    default: run_radix(*pass, (int)pass->radix | 1);
    }
}
