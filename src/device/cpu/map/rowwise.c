/* The families and fused ops that are one kernel call per line. */
#include "device/cpu/cpu.h"
#include "device/cpu/kernels.h"
#include "device/cpu/map/lines.h"

static void run_line_loop(const void *context, int64_t length, void *const *lines, void *scratch) {
    (*(const line_loop *)context)(length, lines[0], lines[1]);
}

ct_status cpu_arg_reduce(device *self, loop *work, map_function extreme) {
    ct_dtype lane = lane_of(work->operands[1].dtype);
    const line_loop *find = &kernels()->lanes[lane]->arg_fold[extreme];
    return for_each_line(self, work, &(line_kernel){CT_I64, lane, 1, .cost = 1, run_line_loop, find});
}

ct_status cpu_scan(device *self, loop *work, map_function combine) {
    ct_dtype lane = lane_of(work->operands[0].dtype);
    const line_loop *scan = &kernels()->lanes[lane]->scan[combine];
    return for_each_line(self, work,
                         &(line_kernel){lane, lane, line_length(work), .cost = 3, run_line_loop, scan});
}

static void run_softmax(const void *logarithm, int64_t length, void *const *lines, void *scratch) {
    kernels()->fused->softmax(length, lines[0], lines[1], *(const bool *)logarithm);
}

ct_status cpu_softmax(device *self, loop *work, bool logarithm) {
    return for_each_line(
        self, work, &(line_kernel){CT_F32, CT_F32, line_length(work), .cost = 5, run_softmax, &logarithm});
}
