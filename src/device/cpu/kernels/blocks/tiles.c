/* The register tiles of rounded rows by a panel of decoded weights. A tile's tallies fill the registers, so
 * its sums stay in memory, and are touched once for each part. */
#include "device/cpu/kernels/blocks/parts.h"

enum { TILE_ROWS = 4 };

#define EACH_ROW(i) UNROLL for (int64_t i = 0; (i) < rows; (i)++)
#define EACH_VECTOR(j) UNROLL for (int64_t j = 0; (j) < PANEL_VECTORS; (j)++)

/* `rounded` points to the lane of the tile's first row, and `sums` to its corner. */
INLINE void add_codes(const panel_product *product, part_kind kind, int rows, const char *rounded,
                      float *sums) {
    const int64_t pitch = product->sums_pitch;
    const int64_t gap = product->parts * decoded_part_bytes(kind);
    const char *end = product->panel + gap;
    for (const char *part = product->panel; part < end; part += decoded_part_bytes(kind)) {
        vu32 tallies[TILE_ROWS][PANEL_VECTORS];
        EACH_ROW(i) EACH_VECTOR(j) tallies[i][j] = (vu32)spread(rounded + 4 * i, ROW_START);
        UNROLL for (int word = 0; word < words_in_part(kind); word++) {
            vu32 codes[PANEL_VECTORS];
            EACH_VECTOR(j) codes[j] = in_order((vu32)vector_at(part + j * gap, WEIGHT_WORDS + word));
            EACH_ROW(i) {
                vu32 integers = (vu32)spread(rounded + 4 * i, ROW_WORDS + word);
                EACH_VECTOR(j) tallies[i][j] = add_words(kind, tallies[i][j], codes[j], integers);
            }
        }
        vf32 scales[PANEL_VECTORS];
        EACH_VECTOR(j) scales[j] = vector_at(part + j * gap, WEIGHT_SCALE);
        EACH_ROW(i) {
            vf32 scale = spread(rounded + 4 * i, ROW_SCALE);
            EACH_VECTOR(j) {
                float *sum = sums + i * pitch + j * F32_LANES;
                store(sum, add_scaled(kind, load(sum), tallies[i][j], scales[j], scale));
            }
        }
        rounded += rounded_part_bytes(kind);
    }
}

/* The least values make a product of floats, with one step for each part. */
INLINE void take_away_least(const panel_product *product, part_kind kind, int rows, const char *rounded,
                            float *sums) {
    const int64_t pitch = product->sums_pitch;
    const int64_t gap = product->parts * decoded_part_bytes(kind);
    const char *end = product->panel + gap;
    vf32 totals[TILE_ROWS][PANEL_VECTORS];
    EACH_ROW(i) EACH_VECTOR(j) totals[i][j] = load(sums + i * pitch + j * F32_LANES);
    for (const char *part = product->panel; part < end; part += decoded_part_bytes(kind)) {
        EACH_VECTOR(j) {
            vf32 factor = factor_of_mean(kind, vector_at(part + j * gap, WEIGHT_LEAST));
            EACH_ROW(i) totals[i][j] = fma_f32(factor, spread(rounded + 4 * i, ROW_MEAN), totals[i][j]);
        }
        rounded += rounded_part_bytes(kind);
    }
    EACH_ROW(i) EACH_VECTOR(j) store(sums + i * pitch + j * F32_LANES, totals[i][j]);
}

INLINE void multiply_tile(const panel_product *product, part_kind kind, int rows, int64_t row) {
    const char *rounded = product->rounded + row / F32_LANES * product->band_bytes + row % F32_LANES * 4;
    float *sums = product->sums + row * product->sums_pitch;
    add_codes(product, kind, rows, rounded, sums);
    if (kind != PAIRED_PARTS && product->format->has_least)
        take_away_least(product, kind, rows, rounded, sums);
}

INLINE void multiply_rows(const panel_product *product, part_kind kind) {
    int64_t row = 0;
    for (; row + TILE_ROWS <= product->rows; row += TILE_ROWS) multiply_tile(product, kind, TILE_ROWS, row);
    for (; row < product->rows; row++) multiply_tile(product, kind, 1, row);
}

void PER_DOTS(multiply_panel)(const panel_product *product) {
    const part_kind kind = product->format->kind;
    if (kind == SHORT_PARTS)
        multiply_rows(product, SHORT_PARTS);
    else if (kind == LONG_PARTS || HAS_BYTE_DOTS)
        multiply_rows(product, LONG_PARTS);
    else
        multiply_rows(product, PAIRED_PARTS);
}
