/* libcorten-mpi: the transport on MPI. It needs nothing from libcorten. */
#include "dist/transport.h"

#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* MPI counts in ints, and takes scratch memory in proportion, so long messages go in pieces. */
enum { PIECE_BYTES = 1 << 28 };

static MPI_Comm world = MPI_COMM_NULL;
static job_place here;
static pid_t starter; /* the process that initialised MPI, if this library did */

struct channel {
    MPI_Comm ranks;
    MPI_Request *requests;
    int count;
};

static const char *explain(int code) {
    static char message[MPI_MAX_ERROR_STRING];
    int length;
    return !code ? NULL : MPI_Error_string(code, message, &length) ? "an unknown error" : message;
}

/* Unless MPI granted MPI_THREAD_SERIALIZED, only the thread that started it may call it. NULL if this one
 * may. */
static const char *wrong_thread(void) {
    int level = MPI_THREAD_SINGLE, is_main = 0;
    MPI_Query_thread(&level);
    MPI_Is_thread_main(&is_main);
    if (level >= MPI_THREAD_SERIALIZED || is_main) return NULL;
    return "only the thread that started it may call it; start it with MPI_Init_thread and "
           "MPI_THREAD_SERIALIZED";
}

static MPI_Datatype type_of(ct_dtype lane) {
    switch (lane) {
    case CT_F32: return MPI_FLOAT;
    case CT_F64: return MPI_DOUBLE;
    case CT_I32: return MPI_UINT32_T; /* which wraps */
    default: return MPI_UINT64_T;
    }
}

static int64_t size_of(ct_dtype lane) { return lane == CT_F32 || lane == CT_I32 ? 4 : 8; }

static int piece_of(int64_t bytes_left) { return (int)(bytes_left < PIECE_BYTES ? bytes_left : PIECE_BYTES); }

static int count_core_sharers(void) {
    MPI_Comm host;
    int ranks = 0, code = MPI_Comm_split_type(world, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    if (code || (code = MPI_Comm_size(host, &ranks))) return code;
    cpu_set_t own = {0}, *all = calloc(ranks, sizeof own);
    sched_getaffinity(0, sizeof own, &own);
    code = all ? MPI_Allgather(&own, sizeof own, MPI_BYTE, all, sizeof own, MPI_BYTE, host) : MPI_ERR_NO_MEM;
    for (int i = 0; !code && i < ranks; i++) {
        CPU_AND(&all[i], &all[i], &own);
        here.core_sharers += CPU_COUNT(&all[i]) > 0;
    }
    free(all);
    return code ? code : MPI_Comm_free(&host);
}

/* Answers each call of the others with an empty intent, until they too are leaving. */
static const char *leave(void) {
    if (world == MPI_COMM_NULL) return NULL;
    if (wrong_thread()) return wrong_thread();
    intent own = {0}, *all = calloc(here.size, sizeof own);
    int code = all ? MPI_SUCCESS : MPI_ERR_NO_MEM;
    for (bool some_stay = true; !code && some_stay;) {
        code = MPI_Allgather(&own, sizeof own, MPI_BYTE, all, sizeof own, MPI_BYTE, world);
        some_stay = false;
        for (int i = 0; i < here.size; i++) some_stay |= *all[i].text != '\0';
    }
    free(all);
    world = MPI_COMM_NULL;
    return explain(code || !starter ? code : MPI_Finalize());
}

/* A rank that fails does not wait for the others, so the launcher ends them. */
static void leave_on_success(int status, void *unused) {
    if (!status && getpid() == starter) leave();
}

static const char *join(job_place *place) {
    int was_started, level, code = MPI_Initialized(&was_started);
    if (!code && !was_started) {
        if (MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level)) return "it did not start";
        starter = getpid();
        on_exit(leave_on_success, NULL);
    }
    if (!code && wrong_thread()) return wrong_thread();
    if (!code) code = MPI_Comm_dup(MPI_COMM_WORLD, &world);
    if (!code) code = MPI_Comm_set_errhandler(world, MPI_ERRORS_RETURN);
    if (!code) code = MPI_Comm_rank(world, &here.rank);
    if (!code) code = MPI_Comm_size(world, &here.size);
    if (!code) code = count_core_sharers();
    *place = here;
    return explain(code);
}

static const char *broadcast(void *data, int64_t bytes, int root) {
    int code = MPI_SUCCESS;
    for (int64_t at = 0; !code && at < bytes; at += PIECE_BYTES)
        code = MPI_Bcast((char *)data + at, piece_of(bytes - at), MPI_BYTE, root, world);
    return explain(code);
}

/* Every collective begins with one of these, in which the ranks agree on it. */
static const char *gather(void *all, const void *own, int64_t bytes_each) {
    if (wrong_thread()) return wrong_thread();
    if (bytes_each * here.size <= PIECE_BYTES)
        return explain(MPI_Allgather(own, (int)bytes_each, MPI_BYTE, all, (int)bytes_each, MPI_BYTE, world));
    memcpy((char *)all + here.rank * bytes_each, own, bytes_each);
    const char *error = NULL;
    for (int root = 0; !error && root < here.size; root++)
        error = broadcast((char *)all + root * bytes_each, bytes_each, root);
    return error;
}

static const char *sum(void *data, int64_t count, ct_dtype lane) {
    int code = MPI_SUCCESS;
    for (int64_t at = 0, size = size_of(lane); !code && at < count * size; at += PIECE_BYTES)
        code = MPI_Allreduce(MPI_IN_PLACE, (char *)data + at, piece_of(count * size - at) / (int)size,
                             type_of(lane), MPI_SUM, world);
    return explain(code);
}

static const char *scatter_sum(void *own, const void *all, int64_t count_each, ct_dtype lane) {
    int64_t size = size_of(lane), bytes = count_each * size;
    if (bytes * here.size <= PIECE_BYTES)
        return explain(MPI_Reduce_scatter_block(all, own, (int)count_each, type_of(lane), MPI_SUM, world));
    int code = MPI_SUCCESS;
    for (int root = 0; root < here.size; root++)
        for (int64_t at = 0; !code && at < bytes; at += PIECE_BYTES)
            code = MPI_Reduce((const char *)all + root * bytes + at, (char *)own + at,
                              piece_of(bytes - at) / (int)size, type_of(lane), MPI_SUM, root, world);
    return explain(code);
}

static const char *send_to(const void *data, int64_t bytes, int peer) {
    if (wrong_thread()) return wrong_thread();
    int code = MPI_SUCCESS;
    for (int64_t at = 0; !code && at < bytes; at += PIECE_BYTES)
        code = MPI_Send((const char *)data + at, piece_of(bytes - at), MPI_BYTE, peer, 0, world);
    return explain(code);
}

static const char *receive_from(void *data, int64_t bytes, int peer) {
    if (wrong_thread()) return wrong_thread();
    int code = MPI_SUCCESS;
    for (int64_t at = 0; !code && at < bytes; at += PIECE_BYTES)
        code = MPI_Recv((char *)data + at, piece_of(bytes - at), MPI_BYTE, peer, 0, world, MPI_STATUS_IGNORE);
    return explain(code);
}

static const char *open_channel(channel **opened) {
    *opened = calloc(1, sizeof **opened);
    return explain(*opened ? MPI_Comm_dup(world, &(*opened)->ranks) : MPI_ERR_NO_MEM);
}

static const char *begin_sum(channel *self, void *data, int64_t count, ct_dtype lane) {
    if (wrong_thread()) return wrong_thread();
    int code = MPI_SUCCESS;
    for (int64_t at = 0, size = size_of(lane); !code && at < count * size; at += PIECE_BYTES) {
        MPI_Request *requests = realloc(self->requests, (self->count + 1) * sizeof *requests);
        if (!requests) return explain(MPI_ERR_NO_MEM);
        self->requests = requests;
        code = MPI_Iallreduce(MPI_IN_PLACE, (char *)data + at, piece_of(count * size - at) / (int)size,
                              type_of(lane), MPI_SUM, self->ranks, &requests[self->count]);
        self->count += !code;
    }
    return explain(code);
}

static const char *advance(channel *self, bool waits) {
    if (wrong_thread()) return wrong_thread();
    int are_done = waits;
    int code = waits ? MPI_Waitall(self->count, self->requests, MPI_STATUSES_IGNORE)
                     : MPI_Testall(self->count, self->requests, &are_done, MPI_STATUSES_IGNORE);
    if (!code && are_done) self->count = 0;
    return explain(code);
}

/* The communicator stays: freeing it takes every rank, and a collector frees at a time of its own. */
static void close_channel(channel *self) {
    if (self) free(self->requests);
    free(self);
}

const transport *corten_mpi_transport(void) {
    static const transport on_mpi = {
        TRANSPORT_VERSION, join,         leave,        gather,    broadcast, sum,          scatter_sum,
        send_to,           receive_from, open_channel, begin_sum, advance,   close_channel};
    return &on_mpi;
}
