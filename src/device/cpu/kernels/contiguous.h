/* Copying contiguous bytes, while fetching those that come next. */
#ifndef DEVICE_CPU_KERNELS_CONTIGUOUS_H
#define DEVICE_CPU_KERNELS_CONTIGUOUS_H

#include "device/cpu/kernels/vector.h"

/* How far on, in bytes, each side's next elements lie. */
typedef struct {
    int64_t to, from;
} lead;

INLINE void move_contiguous(int64_t size, char *to, const char *from, int64_t bytes, lead ahead) {
    int64_t at = 0;
    for (; at + VECTOR_BYTES <= bytes; at += VECTOR_BYTES) {
        prefetch_at(to + at, ahead.to), prefetch_at(from + at, ahead.from);
        store(to + at, load(from + at));
    }
    prefetch_at(to + bytes, ahead.to - 1), prefetch_at(from + bytes, ahead.from - 1);
    if (at == bytes) return;
    if (size < 4)
        memcpy(to + at, from + at, bytes - at);
    else
        store_part(to + at, load_part(from + at, bytes - at), bytes - at);
}

#endif
