/* The CPU back end. Each kind of launch has a planner here, which cuts the work into units for the threads
 * and leaves the arithmetic to kernels.h. A planner keeps what it decides in a `job`, in the launch's plan.
 */
#ifndef DEVICE_CPU_CPU_H
#define DEVICE_CPU_CPU_H

#include "device/problems.h"
#include "launch/backend.h"

/* Fails if CORTEN_ISA or CORTEN_NUM_THREADS holds something that means nothing. */
ct_status cpu_check_environment(void);

/* Each is a prepare_function. */
ct_status cpu_prepare_map(const launch *what, prepared_launch *made);
ct_status cpu_prepare_count_up(const launch *what, prepared_launch *made);
ct_status cpu_prepare_random_bits(const launch *what, prepared_launch *made);
ct_status cpu_prepare_reduce(const launch *what, prepared_launch *made);
ct_status cpu_prepare_rows(const launch *what, prepared_launch *made);
ct_status cpu_prepare_join(const launch *what, prepared_launch *made);
ct_status cpu_prepare_arg_reduce(const launch *what, prepared_launch *made);
ct_status cpu_prepare_scan(const launch *what, prepared_launch *made);
ct_status cpu_prepare_sort(const launch *what, prepared_launch *made);
ct_status cpu_prepare_search(const launch *what, prepared_launch *made);
ct_status cpu_prepare_indexed(const launch *what, prepared_launch *made);
ct_status cpu_prepare_count_chosen(const launch *what, prepared_launch *made);
ct_status cpu_prepare_compact(const launch *what, prepared_launch *made);
ct_status cpu_prepare_matmul(const launch *what, prepared_launch *made);
ct_status cpu_prepare_pack_blocks(const launch *what, prepared_launch *made);
ct_status cpu_prepare_block_product(const launch *what, prepared_launch *made);
ct_status cpu_prepare_unpack_blocks(const launch *what, prepared_launch *made);
ct_status cpu_prepare_attention(const launch *what, prepared_launch *made);
ct_status cpu_prepare_cached_attention(const launch *what, prepared_launch *made);
ct_status cpu_prepare_convolution(const launch *what, prepared_launch *made);
ct_status cpu_prepare_weight_gradient(const launch *what, prepared_launch *made);
ct_status cpu_prepare_max_pool(const launch *what, prepared_launch *made);
ct_status cpu_prepare_unpool(const launch *what, prepared_launch *made);
ct_status cpu_prepare_resample(const launch *what, prepared_launch *made);
ct_status cpu_prepare_grid_sample(const launch *what, prepared_launch *made);
ct_status cpu_prepare_pad(const launch *what, prepared_launch *made);
ct_status cpu_prepare_shuffle_pixels(const launch *what, prepared_launch *made);
ct_status cpu_prepare_unfold(const launch *what, prepared_launch *made);
ct_status cpu_prepare_fourier(const launch *what, prepared_launch *made);
ct_status cpu_prepare_sparse_product(const launch *what, prepared_launch *made);
ct_status cpu_prepare_decomposition(const launch *what, prepared_launch *made);

/* A map that is one step of another kernel. The loop is bound, and is rewritten. */
void map_loop_now(loop *work, const map_program *program, ct_dtype lane);

void forget_fourier_plans(void);

/* The plan's room, for a job of this type. */
#define JOB_IN(made, type) ((type *)(made)->plan + 0 * sizeof(char[sizeof(type) <= PLAN_BYTES ? 1 : -1]))

/* Equal parts of the scratch, such as one for each thread. */
typedef struct {
    int64_t offset, bytes; /* of the first in the scratch, and of each */
    char *first;           /* once the launch runs */
} rooms;

static inline rooms reserve_rooms(prepared_launch *made, int64_t count, int64_t bytes) {
    bytes = round_up(bytes, CACHE_LINE);
    return (rooms){.offset = reserve_scratch(made, count * bytes), .bytes = bytes};
}

static inline void bind_rooms(rooms *self, const scratch *room) {
    self->first = room->count ? (char *)room->blocks[0]->buffer + self->offset : NULL;
}

/* NULL if there is no scratch at all. */
static inline void *room_at(const rooms *self, int64_t index) {
    return self->first ? self->first + index * self->bytes : NULL;
}

#endif
