/* LAUNCH_SEARCH. When one sequence is searched for many values, a guide is made first: for each cell (see
 * sort_kernels.h), how many elements are in earlier ones. A search then only covers the elements of one cell.
 */
#include "device/cpu/cpu.h"
#include "device/cpu/index/sort_kernels.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

typedef struct {
    const sort_kernels *lane;
    int64_t size;   /* of an element */
    int64_t count;  /* of the values in a row */
    int guide_bits; /* 0 if there is none */
    rooms guide;
    searched_sequence first_sequence;
    const char *values;
    int64_t *places;
} search_job;

static void make_guide(search_job *job, uint32_t *guide) {
    enum { BATCH = 512 };
    searched_sequence *sequence = &job->first_sequence;
    int64_t entries = (int64_t)1 << job->guide_bits;
    job->lane->cut_cells(sequence, job->guide_bits);
    memset(guide, 0, entries * sizeof *guide);
    for (int64_t first = 0; first < sequence->length; first += BATCH) {
        uint32_t cells[BATCH];
        int64_t count = min64(BATCH, sequence->length - first);
        job->lane->find_cells(count, cells, (const char *)sequence->elements + first * job->size, sequence);
        for (int64_t i = 0; i < count; i++) guide[cells[i]]++;
    }

    /* Every window is as long as the longest, so the last ones start early. */
    int64_t window = 0;
    for (int64_t cell = 0; cell < entries; cell++) window = max64(window, guide[cell]);
    for (int64_t cell = 0, start = 0; cell < entries; cell++) {
        int64_t count = guide[cell];
        guide[cell] = (uint32_t)min64(start, sequence->length - window);
        start += count;
    }
    sequence->guide = guide;
    sequence->window = window;
}

/* A unit is one value. */
static void search_values(void *context, int64_t begin, int64_t end, int seat) {
    const search_job *job = context;
    searched_sequence sequence = job->first_sequence;
    for (int64_t row = begin / job->count; begin < end; row++) {
        int64_t count = min64(end, (row + 1) * job->count) - begin;
        sequence.elements = (const char *)job->first_sequence.elements + row * sequence.length * job->size;
        job->lane->search(count, job->places + begin, job->values + begin * job->size, &sequence);
        begin += count;
    }
}

static ct_status run_search(const launch *what, void *plan, scratch *room) {
    search_job *job = plan;
    job->first_sequence.elements = operand_address(&what->operands[SEQUENCES_OPERAND]);
    job->values = operand_address(&what->operands[SOUGHT_OPERAND]);
    job->places = (int64_t *)operand_address(&what->operands[PLACES_OPERAND]);
    bind_rooms(&job->guide, room);
    if (job->guide_bits) make_guide(job, room_at(&job->guide, 0));
    int64_t count = product_of_sizes(what->shape);
    int64_t cost = 4 + 4 * bit_length(job->first_sequence.window);
    parallel_for(parallel_width(count, cost), count, search_values, job);
    return CT_OK;
}

ct_status cpu_prepare_search(const launch *what, prepared_launch *made) {
    enum {
        SHORTEST_GUIDED = 4,
        FEWEST_VALUES = 1024,
        VALUES_PER_ENTRY = 16,
        ENTRIES_PER_ELEMENT = 32,
        MOST_BITS = 16
    };
    const launch_operand *sequences = &what->operands[SEQUENCES_OPERAND];
    int64_t rows = what->shape.items[0];
    int64_t length = operand_numel(sequences) / rows;
    search_job *job = JOB_IN(made, search_job);
    *job = (search_job){.lane = kernels()->sorts[sequences->dtype],
                        .size = dtype_size(sequences->dtype),
                        .count = what->shape.items[1],
                        .first_sequence = {.length = length,
                                           .after_equals = what->attributes->search.after_equals,
                                           .window = length}};
    if (rows == 1 && length >= SHORTEST_GUIDED && job->count >= max64(FEWEST_VALUES, length / 2)) {
        int64_t entries = min64(job->count / VALUES_PER_ENTRY, length * ENTRIES_PER_ELEMENT);
        job->guide_bits = (int)min64(bit_length(entries) - 1, MOST_BITS);
        job->guide = reserve_rooms(made, 1, (int64_t)sizeof(uint32_t) << job->guide_bits);
    }
    made->run = run_search;
    return CT_OK;
}
