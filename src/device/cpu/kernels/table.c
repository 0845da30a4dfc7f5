#include "device/cpu/kernels/vector.h"

const cpu_kernels PER_ISA(kernels) = {
    .name = ISA_NAME,
    .lanes = {[CT_F32] = &PER_ISA(f32),
              [CT_F64] = &PER_ISA(f64),
              [CT_I32] = &PER_ISA(i32),
              [CT_I64] = &PER_ISA(i64),
              [CT_U64] = &PER_ISA(u64)},
    .gemm = {[CT_F32] = &PER_ISA(gemm_f32), [CT_F64] = &PER_ISA(gemm_f64)},
#ifdef __AMX_BF16__
    .amx = &PER_ISA(amx),
#endif
    .numerics = {[CT_F32] = &PER_ISA(numerics_f32), [CT_F64] = &PER_ISA(numerics_f64)},
    .compiled = PER_ISA(compiled),
    .copy = &PER_ISA(copy),
    .fused = &PER_ISA(fused),
    .winograd = &PER_ISA(winograd),
    .philox = PER_ISA(philox),
};
