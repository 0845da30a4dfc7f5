/* The table of formats, and the loops that run each one's decoder along rows of blocks. */
#include "device/cpu/kernels/blocks/decoders.h"

#define BYTE_PARTS (HAS_BYTE_DOTS ? LONG_PARTS : PAIRED_PARTS)

/* X(format, a block's length and bytes, its kind of part, centre, whether it has least values). The sizes
 * repeat block_table, to be known at compile time. */
// clang-format off
#define EACH_FORMAT(X)                                   \
    X(Q4_0,    32,  18, LONG_PARTS,  8,            false) \
    X(Q4_1,    32,  20, LONG_PARTS,  0,            true)  \
    X(Q5_0,    32,  22, LONG_PARTS,  16,           false) \
    X(Q5_1,    32,  24, SHORT_PARTS, 0,            true)  \
    X(Q8_0,    32,  34, BYTE_PARTS,  BYTE_CENTRE,  false) \
    X(Q2_K,   256,  84, SHORT_PARTS, 0,            true)  \
    X(Q3_K,   256, 110, SHORT_PARTS, 4,            false) \
    X(Q4_K,   256, 144, LONG_PARTS,  0,            true)  \
    X(Q5_K,   256, 176, SHORT_PARTS, 0,            true)  \
    X(Q6_K,   256, 210, SHORT_PARTS, 32,           false) \
    X(IQ4_NL,  32,  18, BYTE_PARTS,  BYTE_CENTRE,  false) \
    X(IQ4_XS, 256, 136, BYTE_PARTS,  BYTE_CENTRE,  false) \
    X(MXFP4,   32,  17, LONG_PARTS,  MXFP4_CENTRE, false)
// clang-format on

typedef struct {
    int length, bytes;
    void (*read)(reader *self);
} decoder;

INLINE reader start_reader(decoder format, part_kind kind, bool has_least) {
    const int parts = format.length / part_length(kind);
    return (reader){.kind = kind, .has_least = has_least, .bytes_in_parts = F32_LANES * format.bytes / parts};
}

/* Several rows are read side by side, which the hardware's prefetcher follows badly. So what comes next is
 * fetched in the order of its bytes. */
INLINE void decode_blocks(reader self, decoder format, const weight_rows *weights) {
    self.rows = rows_in_lanes(weights->first, weights->pitch, weights->count);
    for (int64_t left = weights->blocks; left > 0; left--) {
        format.read(&self);
        self.rows.first += format.bytes;
        self.decoded += format.length / part_length(self.kind) * decoded_part_bytes(self.kind);
    }
}

/* The products of a vector's lanes of neighbouring blocks with the rounded row, from its block `phase` on. */
INLINE vf32 dot_neighbours(reader self, decoder format, const char *blocks, int64_t phase) {
    self.rows = rows_in_lanes(blocks, format.bytes, F32_LANES);
    self.rounded += phase * (int64_t)sizeof(float);
    self.sums = splat_f32(0);
    self.sums_of_least = splat_f32(0);
    format.read(&self);
    return self.has_least ? self.sums + factor_of_mean(self.kind, self.sums_of_least) : self.sums;
}

/* One row's products are bound by memory, which is fastest when it is read in order. So here the lanes take
 * neighbouring blocks, straight through the ends of the weights' rows, and their products are then dealt to
 * the rows. */
INLINE void dot_blocks(reader self, decoder format, const weight_rows *weights, float *sums) {
    enum { MOST_BLOCK_BYTES = 210 };
    const int64_t blocks = weights->blocks, step = (int64_t)F32_LANES * format.bytes;
    const char *next = weights->first, *end = next + weights->count * weights->pitch;
    char last_few[F32_LANES * MOST_BLOCK_BYTES];
    vf32 totals[PIECE_WORDS], total = splat_f32(0);
    vi32 lane_numbers;
    UNROLL for (int i = 0; i < F32_LANES; i++) lane_numbers[i] = i;
    self.multiplies = true;
    self.rounded_pitch = pitch_of_rounded_row(blocks, F32_LANES);

    int64_t row = 0;
    for (int64_t left_in_row = blocks; next < end; next += step, left_in_row -= F32_LANES) {
        self.upcoming = (uintptr_t)next + WEIGHTS_AHEAD;
        /* Long blocks are read a piece of each at a time, so the next ones are brought nearer first. */
        if (format.bytes > LINE_BYTES)
            UNROLL for (int64_t at = 0; at < step; at += LINE_BYTES) prefetch_at(next, step + at);
        const char *own = end - next < step ? memcpy(memset(last_few, 0, step), next, end - next) : next;
        vf32 products = dot_neighbours(self, format, own, blocks - left_in_row);
        for (; left_in_row <= F32_LANES && row < weights->count; left_in_row += blocks) {
            vi32 is_in_row = lane_numbers < (int32_t)left_in_row;
            totals[row++ % PIECE_WORDS] = total + (vf32)((vi32)products & is_in_row);
            products = (vf32)((vi32)products & ~is_in_row);
            total = splat_f32(0);
            if (row % PIECE_WORDS && row < weights->count) continue;
            for (int64_t spare = row; spare % PIECE_WORDS; spare++) totals[spare % PIECE_WORDS] = total;
            store_totals(sums + (row - 1) / PIECE_WORDS * PIECE_WORDS, totals);
        }
        total += products;
    }
}

#define DEFINE_LOOPS(name, length, bytes, parts, centre, least)                                              \
    static void dot_##name(const weight_rows *weights, const char *rounded, float *sums) {                   \
        const decoder format = {length, bytes, read_##name};                                                 \
        reader self = start_reader(format, parts, least);                                                    \
        self.rounded = rounded;                                                                              \
        dot_blocks(self, format, weights, sums);                                                             \
    }                                                                                                        \
    static void decode_##name(const weight_rows *weights, char *decoded, uintptr_t upcoming) {               \
        const decoder format = {length, bytes, read_##name};                                                 \
        reader self = start_reader(format, parts, least);                                                    \
        self.decoded = decoded;                                                                              \
        self.upcoming = upcoming;                                                                            \
        decode_blocks(self, format, weights);                                                                \
    }
#define LIST_FORMAT(name, length, bytes, parts, middle, least)                                               \
    [BLOCKS_##name] = {.kind = (parts),                                                                      \
                       .centre = (middle),                                                                   \
                       .has_least = (least),                                                                 \
                       .dot = dot_##name,                                                                    \
                       .decode = decode_##name},

EACH_FORMAT(DEFINE_LOOPS)
static const format_kernels formats[QUANTIZED_FORMATS] = {EACH_FORMAT(LIST_FORMAT)};

/* ---- Unpacking ---- */

/* Writes the values of a decoded part, for each lane at its own offset in bytes. */
INLINE void unpack_part(const format_kernels *format, const char *part, char *values,
                        const int64_t *offsets) {
    const vf32 scale = vector_at(part, WEIGHT_SCALE);
    const vf32 least = format->has_least ? vector_at(part, WEIGHT_LEAST) : splat_f32(0);
    for (int64_t word = 0; word < part_length(format->kind) / 4; word++) {
        vu32 codes = (vu32)vector_at(part, WEIGHT_WORDS + word);
        if (format->kind == PAIRED_PARTS)
            codes = (vu32)vector_at(part, WEIGHT_WORDS + 2 * word) |
                    (vu32)vector_at(part, WEIGHT_WORDS + 2 * word + 1) << 8;
        codes = (vu32)((vu8)codes - format->centre);
        quartet four;
        EACH_WORD(i)
        four.words[i] = (vu32)(to_floats((vu32)((vi32)(codes << (24 - 8 * i)) >> 24)) * scale - least);
        four = transposed(four);
        UNROLL for (int64_t lane = 0; lane < F32_LANES; lane++) memcpy(
            values + offsets[lane] + word * PIECE_BYTES,
            (const char *)&four.words[lane % PIECE_WORDS] + lane / PIECE_WORDS * PIECE_BYTES, PIECE_BYTES);
    }
}

/* Each lane takes a block, as if that were a row. */
static void unpack(block_format which, float *values, const char *blocks, int64_t count) {
    enum { MOST_VECTORS = 256 / 32 * (WEIGHT_WORDS + MOST_PART_WORDS) };
    const format_kernels format = formats[which];
    const int64_t length = block_table[which].length, bytes = block_table[which].bytes;
    vf32 decoded[MOST_VECTORS];
    for (int64_t first = 0; first < count; first += F32_LANES) {
        weight_rows some = {
            .first = blocks + first * bytes, .pitch = bytes, .count = count - first, .blocks = 1};
        format.decode(&some, (char *)decoded, (uintptr_t)some.first + PREFETCH_BYTES);
        const lane_rows places = rows_in_lanes(values, length * (int64_t)sizeof(float), some.count);
        const char *part = (const char *)decoded;
        for (int64_t at = 0; at < length; at += part_length(format.kind)) {
            unpack_part(&format, part, (char *)(values + first * length + at), places.offsets);
            part += decoded_part_bytes(format.kind);
        }
    }
}

const block_kernels PER_DOTS(blocks) = {
    .lanes = F32_LANES,
    .panel_cols = (int64_t)PANEL_VECTORS * F32_LANES,
    .formats = formats,
    .round_band = PER_DOTS(round_band),
    .round_row = PER_DOTS(round_row),
    .multiply_panel = PER_DOTS(multiply_panel),
    .unpack = unpack,
    .dot_halves = PER_DOTS(dot_halves),
};
