/* Copying contiguous bytes, while fetching those that come next. */
#ifndef DEVICE_CPU_KERNELS_CONTIGUOUS_H
#define DEVICE_CPU_KERNELS_CONTIGUOUS_H

#include "device/cpu/kernels/vector.h"

/* How far on, in bytes, each side's next elements lie. */
typedef struct {
    int64_t to, from;
} lead;

/* For `piece` to twice that many bytes. The two pieces may overlap, which costs less than a mask or a loop.
 */
INLINE void move_ends(char *to, const char *from, int64_t bytes, int64_t piece) {
    memcpy(to, from, piece);
    memcpy(to + bytes - piece, from + bytes - piece, piece);
}

/* For 1 byte up to a vector. */
INLINE void move_short(char *to, const char *from, int64_t bytes) {
    if (VECTOR_BYTES > 32 && bytes >= 32)
        move_ends(to, from, bytes, 32);
    else if (VECTOR_BYTES > 16 && bytes >= 16)
        move_ends(to, from, bytes, 16);
    else if (bytes >= 8)
        move_ends(to, from, bytes, 8);
    else if (bytes >= 4)
        move_ends(to, from, bytes, 4);
    else if (bytes >= 2)
        move_ends(to, from, bytes, 2);
    else
        *to = *from;
}

INLINE void move_contiguous(char *to, const char *from, int64_t bytes, lead ahead) {
    prefetch_at(to + bytes, ahead.to - 1);
    prefetch_at(from + bytes, ahead.from - 1);
    if (bytes < VECTOR_BYTES) {
        move_short(to, from, bytes);
        return;
    }
    int64_t at = 0;
    for (; at + LINE_BYTES < bytes; at += LINE_BYTES) {
        prefetch_at(to + at, ahead.to);
        prefetch_at(from + at, ahead.from);
        UNROLL for (int64_t part = 0; part < LINE_BYTES; part += VECTOR_BYTES)
            store(to + at + part, load(from + at + part));
    }
    for (; at + VECTOR_BYTES < bytes; at += VECTOR_BYTES) store(to + at, load(from + at));
    store(to + bytes - VECTOR_BYTES, load(from + bytes - VECTOR_BYTES));
}

#endif
