/* Philox-4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). Block i is a function of the seed and i alone, so any
 * thread or device can make any part of the stream. Each 64-bit lane works on a block of its own. A word is
 * the lane's low half; the high half holds what a product left there, and is ignored. */
#include "device/cpu/kernels/vector.h"

enum { ROUNDS = 10, WAYS = 3, GROUP = WAYS * F64_LANES, BLOCK_WORDS = 4 };

typedef struct {
    vu64 a, b, c, d;
} blocks_in_lanes;

typedef struct {
    vu64 low[ROUNDS], high[ROUNDS];
} round_keys;

INLINE void make_group(uint32_t *out, const round_keys *keys, uint64_t first) {
    static const uint64_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    blocks_in_lanes ways[WAYS];
    UNROLL for (uint64_t way = 0; way < WAYS; way++) {
        vu64 counter = (vu64)load(numbers) + (first + way * F64_LANES);
        ways[way] = (blocks_in_lanes){.a = counter, .b = counter >> 32};
    }
    UNROLL for (int round = 0; round < ROUNDS; round++) {
        UNROLL for (int way = 0; way < WAYS; way++) {
            blocks_in_lanes old = ways[way];
            vu64 left = low_product(old.a, 0xD2511F53);
            vu64 right = low_product(old.c, 0xCD9E8D57);
            ways[way] = (blocks_in_lanes){.a = right >> 32 ^ (old.b ^ keys->low[round]),
                                          .b = right,
                                          .c = left >> 32 ^ (old.d ^ keys->high[round]),
                                          .d = left};
        }
    }
    UNROLL for (int64_t way = 0; way < WAYS; way++) {
        vf32 front = (vf32)((ways[way].a & UINT32_MAX) | ways[way].b << 32);
        vf32 back = (vf32)((ways[way].c & UINT32_MAX) | ways[way].d << 32);
        zip64(&front, &back);
        store(out + 2 * way * F32_LANES, front);
        store(out + (2 * way + 1) * F32_LANES, back);
    }
}

void PER_ISA(philox)(uint32_t *out, int64_t blocks, uint64_t seed, uint64_t first) {
    round_keys keys;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        keys.low[round] = (seed + round * 0x9E3779B9) + (vu64){0};
        keys.high[round] = ((seed >> 32) + round * 0xBB67AE85) + (vu64){0};
    }
    for (int64_t done = 0; done < blocks; done += GROUP) {
        uint32_t last[GROUP * BLOCK_WORDS];
        bool is_whole = done + GROUP <= blocks;
        make_group(is_whole ? out + done * BLOCK_WORDS : last, &keys, first + (uint64_t)done);
        if (!is_whole) memcpy(out + done * BLOCK_WORDS, last, (blocks - done) * BLOCK_WORDS * sizeof *last);
    }
}
