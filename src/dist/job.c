/* Joining and leaving the job. If the environment shows that a launcher started this process, libcorten-mpi
 * is loaded to reach the other ranks. Otherwise the process is rank 0 of 1, and needs no MPI. */
#include "dist/job.h"

#include "core/library.h"
#include "device/cpu/threads/thread_count.h"

#include <pthread.h>
#include <stdlib.h>

static job only_job;
static _Atomic enum { APART, JOINED, LEFT } membership;

/* These are how MPI itself tells that a launcher started it: Open MPI's, PMIx and MPICH's PMI. */
static bool was_launched(void) {
    return getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMIX_RANK") || getenv("PMI_RANK");
}

/* torchrun and its like start processes that expect to find each other. Each would train alone, as rank 0
 * of 1. */
static bool expect_no_other_launcher(void) {
    const char *size = getenv("WORLD_SIZE");
    return !getenv("RANK") || !size || atoi(size) < 2 ||
           fail_false(
               CT_ERR_DISTRIBUTED,
               "RANK and WORLD_SIZE are set, as by torchrun, which cannot connect Corten's ranks; start the "
               "program with `mpirun -n %d`",
               atoi(size));
}

static const transport *load_transport(void) {
    const char *own = file_holding(&only_job);
    const char *folder = scoped_text("%.*s", (int)(name_in_path(own) - own), own);
    const transport *(*find)(void);
    if (!folder) return NULL;
    ct_scope attempt;
    op_begin_quietly(&attempt);
    const char *file = LIBRARY_NAME("libcorten-mpi.so.0", "libcorten-mpi.0.dylib", "libcorten-mpi.dll");
    bool is_loaded = load_library(file, folder, (const char *const[]){"corten_mpi_transport", NULL}, &find);
    op_end_status(&attempt);
    if (!is_loaded)
        return fail_null(CT_ERR_UNSUPPORTED,
                         "%s; build Corten where MPI is installed (Debian: libopenmpi-dev)",
                         attempt.first.message);
    return find()->version == TRANSPORT_VERSION
               ? find()
               : fail_null(CT_ERR_UNSUPPORTED, "libcorten-mpi is from another version of Corten");
}

static bool join_launched(void) {
    const transport *link = load_transport();
    if (!link) return false;
    membership = LEFT; /* MPI cannot start twice */
    if (!went_well(link->join(&only_job.place))) return false;
    const char *launched =
        getenv("OMPI_COMM_WORLD_SIZE") ? getenv("OMPI_COMM_WORLD_SIZE") : getenv("PMI_SIZE");
    if (launched && atoi(launched) != only_job.place.size)
        return fail_false(CT_ERR_DISTRIBUTED,
                          "the launcher started %d ranks but MPI sees %d; use the launcher of the MPI that "
                          "libcorten-mpi was built with",
                          atoi(launched), only_job.place.size);
    if (only_job.place.size > 1) only_job.link = link;
    share_cores(only_job.place.core_sharers);
    return true;
}

static const job *join_if_apart(void) {
    if (membership == LEFT) return fail_null(CT_ERR_DISTRIBUTED, "this rank has left the job");
    if (membership == JOINED) return &only_job;
    only_job.place = (job_place){0, 1, 1};
    if (was_launched() ? !join_launched() : !expect_no_other_launcher()) return NULL;
    membership = JOINED;
    return &only_job;
}

const job *current_job(void) {
    static pthread_mutex_t joining = PTHREAD_MUTEX_INITIALIZER;
    if (membership == JOINED) return &only_job;
    pthread_mutex_lock(&joining);
    const job *joined = join_if_apart();
    pthread_mutex_unlock(&joining);
    return joined;
}

ct_status op_dist_init(void) { return current_job() ? CT_OK : failed(); }

ct_status op_dist_finalize(void) {
    if (membership != JOINED || !only_job.link) return CT_OK;
    membership = LEFT;
    return went_well(only_job.link->leave()) ? CT_OK : failed();
}

int64_t op_dist_rank(void) { return current_job() ? only_job.place.rank : -1; }

int64_t op_dist_world_size(void) { return current_job() ? only_job.place.size : -1; }

intent intent_of(const char *action, const ct_tensor *x) {
    intent made = {0};
    text_writer writer = {made.text, sizeof made.text, 0};
    text_add(&writer, "%s", action);
    if (x == CT_NONE) return made;
    text_add(&writer, " of %s %s", dtype_name(dtype_of(x)), show_shape(x).text);
    for (int d = 0; d < rank_of(x); d++)
        made.shape_hash = (made.shape_hash + (uint64_t)size_of(x, d) + 1) * 0x9E3779B97F4A7C15;
    return made;
}

bool is_same_intent(const intent *a, const intent *b) {
    return a->shape_hash == b->shape_hash && !strcmp(a->text, b->text);
}

const intent *agree(const job *ranks, intent own) {
    intent *all = scoped_array(ranks->place.size * (int64_t)sizeof own, CT_U8);
    if (!all) return NULL;
    *all = own;
    count_work(INT32_MAX); /* the wait may be long */
    if (ranks->link && !went_well(ranks->link->gather(all, &own, sizeof own))) return NULL;
    for (int i = 0; i < ranks->place.size; i++)
        if (!is_same_intent(&all[i], &own))
            return fail_null(CT_ERR_DISTRIBUTED, "the ranks disagree: rank %d is at %s, but rank %d %s%s",
                             ranks->place.rank, own.text, i, *all[i].text ? "is at " : "has left the job",
                             all[i].text);
    return all;
}
