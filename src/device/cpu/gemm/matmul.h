/* What the matmul driver shares with its part for AMX. */
#ifndef DEVICE_CPU_GEMM_MATMUL_H
#define DEVICE_CPU_GEMM_MATMUL_H

#include "device/cpu/block.h"

/* c[m, n] = a[m, k] b[k, n] + addend. */
typedef struct {
    int64_t m, n, k;
    block a, b, c, addend; /* addend.data is NULL if there is none */
} product;

/* The largest block of c that multiply_on_amx should be given. */
enum { AMX_BLOCK_ROWS = 1024, AMX_BLOCK_COLS = 512 };

/* Whether the product is of bf16 and large enough, and this process may use AMX. */
bool suits_amx(const product *p);
int64_t amx_room_bytes(int64_t m, int64_t n, int64_t k);
void multiply_on_amx(const product *p, char *room);

#endif
