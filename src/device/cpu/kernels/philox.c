/* Philox-4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). Block i is a function of the seed and i alone, so any
 * thread or device can make any part of the stream. The compiler vectorises across blocks. */
#include "device/cpu/kernels/vector.h"

void PER_ISA(philox)(uint32_t *out, int64_t blocks, uint64_t seed, uint64_t first) {
    for (int64_t i = 0; i < blocks; i++) {
        uint64_t counter = first + (uint64_t)i;
        uint32_t a = (uint32_t)counter, b = (uint32_t)(counter >> 32), c = 0, d = 0;
        uint32_t low_key = (uint32_t)seed, high_key = (uint32_t)(seed >> 32);
        UNROLL for (int round = 0; round < 10; round++) {
            uint64_t left = (uint64_t)a * 0xD2511F53, right = (uint64_t)c * 0xCD9E8D57;
            a = (uint32_t)(right >> 32) ^ b ^ low_key;
            b = (uint32_t)right;
            c = (uint32_t)(left >> 32) ^ d ^ high_key;
            d = (uint32_t)left;
            low_key += 0x9E3779B9;
            high_key += 0xBB67AE85;
        }
        out[4 * i] = a;
        out[4 * i + 1] = b;
        out[4 * i + 2] = c;
        out[4 * i + 3] = d;
    }
}
