/* Rounds rows of floats to integers with a scale for each part, a vector's lanes of parts at a time. */
#include "device/cpu/kernels/blocks/parts.h"

enum {
    LONGEST_PART = 32,
    MAGNITUDE_BITS = 0x7fffffff,
    LEAST_NORMAL_BITS = 0x00800000,
    INFINITY_BITS = 0x7f800000
};

/* Magnitudes are compared as integers, among which a NaN is the largest. */
INLINE vi32 larger_magnitude(vi32 largest, vf32 value) {
    vi32 bits = (vi32)value & MAGNITUDE_BITS;
#if VECTOR_BYTES == 32
    return (vi32)_mm256_max_epi32((__m256i)largest, (__m256i)bits);
#else
    return (vi32)choose(bits > largest, (vf32)bits, (vf32)largest);
#endif
}

/* A subnormal scale is coarse, and is rounded up to keep the integers in range. What is not finite gets NaN.
 */
INLINE vf32 scale_for(part_kind kind, vi32 largest) {
    vi32 bits = (vi32)((vf32)largest / (kind == PAIRED_PARTS ? 16383.0f : 127.0f));
    bits -= (bits < LEAST_NORMAL_BITS) & (largest > 0);
    return (vf32)(bits | (largest >= INFINITY_BITS));
}

/* The integer nearest to a * b, which is below 2^14. The sum has 8 bits of fraction, and these are cut off,
 * so the processor's rounding mode cannot push it out of range. */
INLINE vu32 nearest_to_product(vf32 a, vf32 b) {
    const float anchor = 0x1.8p15f;
    vu32 fixed_point = (vu32)fma_f32(a, b, splat_f32(anchor + 0.5f)) - (vu32)splat_f32(anchor);
    return (vu32)((vi32)fixed_point >> 8);
}

/* The vectors that it writes are `pitch` bytes apart. */
INLINE void round_part(part_kind kind, uint8_t centre, char *rounded, int64_t pitch, const lane_rows *rows) {
    const int length = part_length(kind);
    vf32 values[LONGEST_PART];
    vi32 largest = {0};
    for (int first = 0; first < length; first += PIECE_WORDS) {
        quartet four = read_quartet(rows, first * (int64_t)sizeof(float));
        EACH_WORD(i) values[first + i] = (vf32)four.words[i];
        EACH_WORD(i) largest = larger_magnitude(largest, (vf32)four.words[i]);
    }

    /* The reciprocal of a tiny scale would overflow, so both sides are made larger first. */
    const vf32 scale = scale_for(kind, largest);
    const vf32 boost = choose(scale < 0x1p-64f, splat_f32(0x1p64f), splat_f32(1));
    const vf32 reciprocal = 1 / choose(scale > 0, scale * boost, splat_f32(1));

    const vu32 ones = splat_word(kind == PAIRED_PARTS ? 0x00010001 : 0x01010101);
    const int words_in_four = kind == PAIRED_PARTS ? 2 : 1;
    vu32 tally = {0};
    char *words = rounded + ROW_WORDS * pitch;
    for (int first = 0; first < length; first += PIECE_WORDS) {
        vu32 x[PIECE_WORDS], joined[2];
        EACH_WORD(i) x[i] = nearest_to_product(values[first + i] * boost, reciprocal);
        joined[0] = (x[0] & 0xffff) | x[2] << 16;
        joined[1] = (x[1] & 0xffff) | x[3] << 16;
        if (kind != PAIRED_PARTS) joined[0] = (joined[0] & 0x00ff00ff) | (vu32)((vu16)joined[1] << 8);
        UNROLL for (int i = 0; i < words_in_four; i++) {
            tally = add_words(kind, tally, ones, joined[i]);
            store(words, (vf32)joined[i]);
            words += pitch;
        }
    }
    bool is_whole = kind == PAIRED_PARTS || HAS_BYTE_DOTS;
    vu32 start = is_whole ? -tally * centre : (vu32)(-(vu16)tally * centre);
    store(rounded + ROW_SCALE * pitch, scale);
    store(rounded + ROW_START * pitch, (vf32)start);
    store(rounded + ROW_MEAN * pitch, value_of_tally(kind, tally) * (1.0f / (float)length) * scale);
}

static void round_parts(const format_kernels *format, char *rounded, int64_t pitch, lane_rows rows,
                        int64_t parts) {
    const part_kind kind = format->kind;
    for (int64_t part = 0; part < parts; part++) {
        if (kind == SHORT_PARTS)
            round_part(SHORT_PARTS, format->centre, rounded, pitch, &rows);
        else if (kind == LONG_PARTS || HAS_BYTE_DOTS)
            round_part(LONG_PARTS, format->centre, rounded, pitch, &rows);
        else
            round_part(PAIRED_PARTS, format->centre, rounded, pitch, &rows);
        rounded += (ROW_WORDS + words_in_part(kind)) * pitch;
        rows.first += part_length(kind) * sizeof(float);
    }
}

void PER_DOTS(round_band)(const format_kernels *format, char *rounded, const float *rows, int64_t pitch,
                          int64_t count, int64_t parts) {
    round_parts(format, rounded, VECTOR_BYTES, rows_in_lanes(rows, pitch * (int64_t)sizeof(float), count),
                parts);
}

void PER_DOTS(round_row)(const format_kernels *format, char *rounded, const float *row, int64_t blocks,
                         int64_t length) {
    const int64_t pitch = pitch_of_rounded_row(blocks, F32_LANES);
    int64_t block = 0;
    for (int64_t done = 0; done < pitch; done += VECTOR_BYTES) {
        lane_rows some = {.first = (const char *)row};
        for (int i = 0; i < F32_LANES; i++) {
            some.offsets[i] = block * length * (int64_t)sizeof(float);
            if (++block == blocks) block = 0;
        }
        round_parts(format, rounded + done, pitch, some, length / part_length(format->kind));
    }
}
