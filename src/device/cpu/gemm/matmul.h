/* Lets another kind of launch run as a batch of matrix products. */
#ifndef DEVICE_CPU_GEMM_MATMUL_H
#define DEVICE_CPU_GEMM_MATMUL_H

#include "device/cpu/gemm/matmul_job.h"

/* The caller fills this in as product_loop_start would, and then prepares the launch. */
loop *loop_of_products(prepared_launch *made);
ct_status prepare_products(const launch *what, product_operands roles, prepared_launch *made);

#endif
