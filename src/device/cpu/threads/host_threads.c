/* Each chunk is one of the host's tasks. The host may run more of them at once than the job has seats, and no
 * task may wait for another. So a task that finds no seat puts its chunk off, for one that has a seat to run.
 * Whatever is left when the host returns, the caller runs. */
#include "device/cpu/threads/host_threads.h"

#include <corten/runtime.h>

static struct {
    ct_parallel_function parallel_for; /* or NULL */
    void *context;
} host;

ct_status ct_set_parallel_for(ct_parallel_function parallel_for, void *context) {
    if (!parallel_for && context)
        return fail_in("set_parallel_for", CT_ERR_ARGUMENT, "a `context` needs a function to be given to");
    host.parallel_for = parallel_for;
    host.context = context;
    return CT_OK;
}

typedef enum { CHUNK_WAITING, CHUNK_PUT_OFF, CHUNK_TAKEN } chunk_state;

typedef struct {
    const chunked_work *work;
    int width;
    atomic_bool has_put_off;
    atomic_bool is_seat_taken[MAX_THREADS];
    atomic_uchar states[MAX_CHUNKS];
} host_job;

static bool change_state(host_job *job, int64_t chunk, chunk_state from, chunk_state to) {
    unsigned char expected = from;
    return atomic_compare_exchange_strong(&job->states[chunk], &expected, to);
}

static void run_chunks_in_state(host_job *job, chunk_state state, int seat) {
    for (int64_t chunk = 0; chunk < job->work->chunks; chunk++)
        if (atomic_load(&job->states[chunk]) == state && change_state(job, chunk, state, CHUNK_TAKEN))
            run_chunk(job->work, chunk, seat);
}

/* The lowest that is free, since its scratch is the likeliest to be in a cache. -1 if there is none. */
static int take_seat(host_job *job) {
    for (int seat = 0; seat < job->width; seat++)
        if (!atomic_load(&job->is_seat_taken[seat]) && !atomic_exchange(&job->is_seat_taken[seat], true))
            return seat;
    return -1;
}

static void run_task(void *tasks, int64_t chunk) {
    host_job *job = tasks;
    if (chunk < 0 || chunk >= job->work->chunks) return;
    int seat = take_seat(job);
    if (seat < 0) {
        change_state(job, chunk, CHUNK_WAITING, CHUNK_PUT_OFF);
        atomic_store(&job->has_put_off, true);
        return;
    }
    uint64_t hosts_mode = get_float_mode();
    set_float_mode(job->work->float_mode);
    if (change_state(job, chunk, CHUNK_WAITING, CHUNK_TAKEN)) run_chunk(job->work, chunk, seat);
    if (atomic_load(&job->has_put_off)) run_chunks_in_state(job, CHUNK_PUT_OFF, seat);
    set_float_mode(hosts_mode);
    atomic_store(&job->is_seat_taken[seat], false);
}

bool run_on_host_threads(const chunked_work *work, int width) {
    if (!host.parallel_for) return false;
    host_job job = {.work = work, .width = width};
    host.parallel_for(host.context, work->chunks, run_task, &job);
    if (atomic_load(&job.has_put_off)) run_chunks_in_state(&job, CHUNK_PUT_OFF, 0);
    run_chunks_in_state(&job, CHUNK_WAITING, 0);
    return true;
}
