/* AMX has eight registers of 16 rows by 64 bytes. Four hold a square of sums, two hold a, and two hold b. */
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/kernels/vector.h"

#ifdef __AMX_BF16__

#define PAIRS_FUNCTION static inline __attribute__((target("avx512bf16")))
#include "device/cpu/kernels/pair_products.h"

PAIRS_FUNCTION void add_pair_products(paired_sums *sums, uint32_t a, const paired_words *b) {
    *sums = _mm512_dpbf16_ps(*sums, (__m512bh)_mm512_set1_epi32((int)a), (__m512bh)*b);
}

enum { HALF = AMX_SIDE / 2, ROW_BYTES = 64, PAIR_BYTES = 2 * ROW_BYTES };

/* gcc's own intrinsics for these pass the pitch as a long, which on Windows is too narrow for an address. */
#define MOVE_TILE(instruction, start, pitch)                                                                 \
    __asm__ volatile(instruction : : "r"(start), "r"((int64_t)(pitch)))
#define LOAD_TILE(tile, from, pitch) MOVE_TILE("tileloadd (%0,%1,1), %%tmm" #tile, from, pitch)
#define STREAM_TILE(tile, from, pitch) MOVE_TILE("tileloaddt1 (%0,%1,1), %%tmm" #tile, from, pitch)
#define STORE_TILE(tile, to, pitch) MOVE_TILE("tilestored %%tmm" #tile ", (%0,%1,1)", to, pitch)

/* Those do not tell the compiler that they read and write memory. */
INLINE void order_memory(void) { __asm__ volatile("" ::: "memory"); }

static void begin(void) {
    static const struct {
        uint8_t palette, reserved[15];
        uint16_t row_bytes[16];
        uint8_t rows[16];
    } shapes = {1, .row_bytes = {64, 64, 64, 64, 64, 64, 64, 64}, .rows = {16, 16, 16, 16, 16, 16, 16, 16}};
    _tile_loadconfig(&shapes);
}

/* Until this, each switch of threads saves the registers. */
static void end(void) { _tile_release(); }

static void pair_up(void *to, const void *from, int64_t pitch, int64_t lines, int64_t depth) {
    static const uint16_t order[] = {0, 32, 1, 33, 2,  34, 3,  35, 4,  36, 5,  37, 6,  38, 7,  39,
                                     8, 40, 9, 41, 10, 42, 11, 43, 12, 44, 13, 45, 14, 46, 15, 47};
    const __m512i low = _mm512_loadu_si512(order), high = _mm512_add_epi16(low, _mm512_set1_epi16(HALF));
    const __mmask32 present = (__mmask32)((UINT64_C(1) << lines) - 1);
    char *out = to;
    for (int64_t k = 0; k < round_up(depth, AMX_SIDE); k += 2, out += PAIR_BYTES) {
        __m512i pair[2] = {0};
        UNROLL for (int i = 0; i < 2; i++) if (k + i < depth) {
            const uint16_t *row = (const uint16_t *)from + (k + i) * pitch;
            prefetch_to_level_2(row, PAIR_BYTES);
            pair[i] = _mm512_maskz_loadu_epi16(present, row);
        }
        _mm512_storeu_si512(out, _mm512_permutex2var_epi16(pair[0], low, pair[1]));
        _mm512_storeu_si512(out + ROW_BYTES, _mm512_permutex2var_epi16(pair[0], high, pair[1]));
    }
}

static void multiply(const amx_strip *strip) {
    const int64_t a_pitch = strip->a_pitch, pitch = strip->sums_pitch, depth = strip->depth;
    order_memory();
    for (int64_t panel = 0; panel * AMX_SIDE < strip->cols; panel++) {
        char *top = strip->sums + panel * PAIR_BYTES, *bottom = top + HALF * pitch;
        if (strip->adds) {
            LOAD_TILE(0, top, pitch);
            LOAD_TILE(1, top + ROW_BYTES, pitch);
            LOAD_TILE(2, bottom, pitch);
            LOAD_TILE(3, bottom + ROW_BYTES, pitch);
        } else {
            _tile_zero(0);
            _tile_zero(1);
            _tile_zero(2);
            _tile_zero(3);
        }
        const char *a = strip->a, *b = strip->b + panel * strip->b_pitch;
        for (int64_t k = 0; k < depth; k += AMX_SIDE, a += ROW_BYTES, b += (int64_t)HALF * PAIR_BYTES) {
            LOAD_TILE(4, a, a_pitch);
            STREAM_TILE(6, b, PAIR_BYTES);
            _tile_dpbf16ps(0, 4, 6);
            STREAM_TILE(7, b + ROW_BYTES, PAIR_BYTES);
            _tile_dpbf16ps(1, 4, 7);
            LOAD_TILE(5, a + HALF * a_pitch, a_pitch);
            _tile_dpbf16ps(2, 5, 6);
            _tile_dpbf16ps(3, 5, 7);
        }
        STORE_TILE(0, top, pitch);
        STORE_TILE(1, top + ROW_BYTES, pitch);
        STORE_TILE(2, bottom, pitch);
        STORE_TILE(3, bottom + ROW_BYTES, pitch);
    }
    order_memory();
}

const amx_kernels PER_ISA(amx) = {.begin = begin,
                                  .end = end,
                                  .pair_up = pair_up,
                                  .multiply = multiply,
                                  .multiply_by_pairs = multiply_by_pairs};

#endif
