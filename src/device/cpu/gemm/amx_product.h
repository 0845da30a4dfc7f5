/* One bfloat16 matrix product, on one thread, by Intel's AMX. */
#ifndef DEVICE_CPU_GEMM_AMX_PRODUCT_H
#define DEVICE_CPU_GEMM_AMX_PRODUCT_H

#include "device/cpu/gemm/product.h"

/* The largest block of c that multiply_on_amx should be given, and the depth of its slices. */
enum { AMX_BLOCK_ROWS = 1024, AMX_BLOCK_COLS = 512, AMX_DEPTH = 1024 };

/* Whether the product is of bf16 and large enough, and this process may use AMX or its like. */
bool suits_amx(const product *p);
/* As estimate_cycles. Only the transposing differs between the two ways round. */
double estimate_amx_cycles(const product *p);

/* For any product of at most these sizes. */
int64_t amx_room_bytes(int64_t m, int64_t n, int64_t k);
void multiply_on_amx(const product *p, char *room);

#endif
