/* What the kernels of products share: vectors of the lane dtype, reading bfloat16 as float32, and
 * transposing within the 16-byte pieces of vectors, which every instruction set does quickly. */
#ifndef DEVICE_CPU_KERNELS_PRODUCT_LANES_H
#define DEVICE_CPU_KERNELS_PRODUCT_LANES_H

#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/kernels/math.h"

/* For a function whose inner loop needs every register. */
#define APART static __attribute__((noinline))

/* Hides where a pointer came from. GCC would otherwise keep an index for each offset from it, in memory. */
#define OPAQUE(pointer) __asm__("" : "+r"(pointer))

/* A line that is fetched only to be read must be asked for again if another core has it. The compiler would
 * need a flag for this instruction, which the few processors without it ignore. */
INLINE void prefetch_to_write(const void *to, int64_t bytes) {
#ifdef __x86_64__
    __asm__ volatile("prefetchw (%0)" : : "r"((uintptr_t)to + bytes));
#else
    __builtin_prefetch((const void *)((uintptr_t)to + bytes), 1);
#endif
}

enum { ELEMENT_BYTES = sizeof(element), PIECE_BYTES = 16, PIECE_LANES = PIECE_BYTES / ELEMENT_BYTES };

typedef float piece __attribute__((vector_size(PIECE_BYTES)));

INLINE lanes everywhere(element value) { return JOIN(splat, LANE)(value); }
INLINE lanes read_lanes(const element *from) { return (lanes)load(from); }
INLINE void write_lanes(element *to, lanes value) { store(to, (vf32)value); }

/* Fewer than LANES elements. The rest read as 0. */
INLINE lanes read_few(const element *from, int64_t count) {
    return (lanes)load_part(from, count * ELEMENT_BYTES);
}

/* Masked stores of 32 bytes are slow on AMD's processors, so those vectors are stored in parts. */
INLINE void write_few(element *to, lanes value, int64_t count) {
    if (VECTOR_BYTES != 32) {
        store_part(to, (vf32)value, count * ELEMENT_BYTES);
        return;
    }
    element all[LANES];
    write_lanes(all, value);
    int64_t done = 0;
    UNROLL for (int64_t part = LANES / 2; part; part /= 2) {
        if (!(count & part)) continue;
        memcpy(to + done, all + done, part * ELEMENT_BYTES);
        done += part;
    }
}

/* A bfloat16 is the high half of a float32. Only the f32 lane has a use for these. */
INLINE lanes read_bf16(const void *from) {
#if VECTOR_BYTES == 64
    vu32 words = (vu32)_mm512_cvtepu16_epi32(_mm256_loadu_si256(from));
#elif VECTOR_BYTES == 32
    vu32 words = (vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128(from));
#else
    uint16_t __attribute__((vector_size(VECTOR_BYTES / 2))) halves;
    memcpy(&halves, from, sizeof halves);
    vu32 words = __builtin_convertvector(halves, vu32);
#endif
    return (lanes)(words << 16);
}

INLINE lanes read_few_bf16(const void *from, int64_t count) {
    uint16_t halves[F32_LANES] = {0};
    for (int64_t i = 0; i < F32_LANES; i++)
        if (i < count) halves[i] = ((const uint16_t *)from)[i];
    return read_bf16(halves);
}

INLINE piece read_piece(const char *from) {
    piece value;
    memcpy(&value, from, sizeof value);
    return value;
}

/* A vector whose pieces lie `gap` bytes apart. */
INLINE vf32 read_pieces(const char *from, int64_t gap) {
#if VECTOR_BYTES == 64
    vf32 all = _mm512_broadcast_f32x4(read_piece(from));
    all = _mm512_insertf32x4(all, read_piece(from + gap), 1);
    all = _mm512_insertf32x4(all, read_piece(from + 2 * gap), 2);
    return _mm512_insertf32x4(all, read_piece(from + 3 * gap), 3);
#elif VECTOR_BYTES == 32
    return _mm256_insertf128_ps(_mm256_castps128_ps256(read_piece(from)), read_piece(from + gap), 1);
#else
    return read_piece(from);
#endif
}

/* The same choice of four words from each piece of a and of b. Those of b are numbered from OF_B. */
enum { OF_B = F32_LANES };
#define IN_PIECE(p, i, j, k, l) 4 * (p) + (i), 4 * (p) + (j), 4 * (p) + (k), 4 * (p) + (l)
#if VECTOR_BYTES == 64
#define IN_PIECES(...)                                                                                       \
    IN_PIECE(0, __VA_ARGS__), IN_PIECE(1, __VA_ARGS__), IN_PIECE(2, __VA_ARGS__), IN_PIECE(3, __VA_ARGS__)
#elif VECTOR_BYTES == 32
#define IN_PIECES(...) IN_PIECE(0, __VA_ARGS__), IN_PIECE(1, __VA_ARGS__)
#else
#define IN_PIECES(...) IN_PIECE(0, __VA_ARGS__)
#endif
#define PICK_WORDS(a, b, ...) __builtin_shufflevector(a, b, IN_PIECES(__VA_ARGS__))

/* The same piece of PIECE_LANES vectors is a square of elements. This transposes each such square. */
INLINE void transpose_pieces(vf32 *x) {
    if (IS_F32) {
        vf32 upper_left = PICK_WORDS(x[0], x[1], 0, 1, OF_B, OF_B + 1);
        vf32 upper_right = PICK_WORDS(x[0], x[1], 2, 3, OF_B + 2, OF_B + 3);
        vf32 lower_left = PICK_WORDS(x[2], x[3], 0, 1, OF_B, OF_B + 1);
        vf32 lower_right = PICK_WORDS(x[2], x[3], 2, 3, OF_B + 2, OF_B + 3);
        x[0] = PICK_WORDS(upper_left, lower_left, 0, 2, OF_B, OF_B + 2);
        x[1] = PICK_WORDS(upper_left, lower_left, 1, 3, OF_B + 1, OF_B + 3);
        x[2] = PICK_WORDS(upper_right, lower_right, 0, 2, OF_B, OF_B + 2);
        x[3] = PICK_WORDS(upper_right, lower_right, 1, 3, OF_B + 1, OF_B + 3);
    } else {
        vf32 first = PICK_WORDS(x[0], x[1], 0, 1, OF_B, OF_B + 1);
        x[1] = PICK_WORDS(x[0], x[1], 2, 3, OF_B + 2, OF_B + 3);
        x[0] = first;
    }
}

/* The members of gemm_kernels that other files than gemm.c define. */
void PER_LANE(multiply_panels)(const gemm_panels *panels);
void PER_LANE(finish_block)(const finishing *finish, block to, block sums, int64_t rows, int64_t cols);
void PER_LANE(multiply_by_dots)(const gemm_dots *dots);
void PER_LANE(multiply_tiny)(const gemm_batch *batch);
bool PER_LANE(pack)(block to, block from, int64_t rows, int64_t cols);
/* Likewise of convolution_kernels. */
void PER_LANE(filter_plane)(const depthwise_plane *plane);
void PER_LANE(filter_strip)(const depthwise_strip *strip);

#endif
