/* Factors a length into passes, and computes their twiddles. The tables are constants, which cost more to
 * make than a transform does, so the last few are kept. */
#include "device/cpu/numeric/fourier_plan.h"

#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/cpu/numeric/numeric_kernels.h"
#include "device/cpu/threads/parallel.h"
#include "device/roots.h"

#include <string.h>

enum { PASS_BLOCK = 64 };

typedef struct {
    fourier_pass pass;
    void (*run)(const fourier_pass *pass);
} shared_pass;

/* Units are blocks of the longer of the two loops. */
static void run_part_of_pass(void *context, int64_t begin, int64_t end, int seat) {
    const shared_pass *job = context;
    fourier_pass part = job->pass;
    if (part.groups > part.run) {
        part.first_group = begin * PASS_BLOCK;
        part.end_group = min64(end * PASS_BLOCK, part.groups);
    } else {
        part.first = begin * PASS_BLOCK;
        part.end = min64(end * PASS_BLOCK, part.run);
    }
    job->run(&part);
}

void run_pass(const fourier_plan *plan, fourier_pass pass, bool uses_threads) {
    pass.end_group = pass.groups;
    pass.end = pass.run;
    shared_pass job = {.pass = pass, .run = kernels()->numerics[plan->dtype]->fourier};
    if (uses_threads)
        parallel_for(parallel_width(pass.radix * pass.groups * pass.run, COST_OF_BUTTERFLY),
                     divide_up(max64(pass.groups, pass.run), PASS_BLOCK), run_part_of_pass, &job);
    else
        job.run(&pass);
}

char *run_passes(const fourier_plan *plan, const passing *how, char *out, const char *in) {
    char *to = NULL;
    for (int i = 0; i < plan->pass_count; i++) {
        fourier_pass pass = plan->passes[i];
        pass.run *= how->run;
        pass.is_inverse = how->is_inverse;
        pass.scale = how->scale;
        pass.in = in;
        bool is_last = i == plan->pass_count - 1;
        to = out && is_last ? out : how->spares[in == how->spares[0]];
        pass.out = to;
        run_pass(plan, pass, how->uses_threads);
        in = to;
    }
    return to;
}

enum { KEPT_PLANS = 8, LARGEST_KEPT_BYTES = 32 << 20 };

/* A plan leaves its slot while it is in use, so there is no lock. The key only says which slot is worth a
 * look. */
static struct {
    _Atomic int64_t key;
    _Atomic(fourier_plan *) plan;
} kept[KEPT_PLANS];

static int64_t key_of(int64_t length, ct_dtype dtype) { return 2 * length + (dtype == CT_F64); }

/* The eights come first, so that later passes have runs that fill their vectors: 8, 4, 2, 3, 5, 7 and so on.
 */
static int64_t next_radix(int64_t radix) {
    if (radix % 2) return radix + 2;
    return radix == 2 ? 3 : radix / 2;
}

/* False if a prime factor is too large. */
static bool choose_passes(fourier_plan *plan, int64_t length) {
    plan->passed_length = length;
    plan->pass_count = 0;
    int64_t rest = length;
    int64_t run = 1;
    for (int64_t radix = 8; radix <= LARGEST_RADIX && rest > 1; radix = next_radix(radix))
        while (rest % radix == 0) {
            rest /= radix;
            plan->passes[plan->pass_count++] = (fourier_pass){.radix = radix, .groups = rest, .run = run};
            run *= radix;
        }
    if (length == 1) plan->passes[plan->pass_count++] = (fourier_pass){.radix = 1, .groups = 1, .run = 1};
    return rest == 1;
}

void draft_plan(fourier_plan *plan, int64_t length, ct_dtype dtype) {
    plan->dtype = dtype;
    plan->length = length;
    plan->chirp = NULL;
    plan->filter = NULL;
    if (!choose_passes(plan, length)) choose_passes(plan, convolution_length(length));
    int64_t pairs = plan->passed_length + (int64_t)plan->pass_count * LARGEST_RADIX;
    if (plan->passed_length != length) pairs += length + plan->passed_length;
    plan->bytes = (int64_t)sizeof *plan + pairs * pair_size(plan);
}

/* Gives the end of the tables. */
static char *fill_tables(fourier_plan *plan, char *next) {
    for (fourier_pass *pass = plan->passes; pass < plan->passes + plan->pass_count; pass++) {
        int64_t count = 0;
        for (int64_t k = 1; k < pass->radix; k++)
            for (int64_t group = 0; group < pass->groups; group++)
                store_root(next, plan->dtype, count++, k * group, pass->radix * pass->groups);
        pass->twiddles = next;
        pass->roots = next + count * pair_size(plan);
        for (int64_t k = 0; k < pass->radix; k++) store_root(next, plan->dtype, count++, k, pass->radix);
        next += count * pair_size(plan);
    }
    return next;
}

/* The chirp is wrapped round both ways. */
static void fill_filter(fourier_plan *plan, char *const spares[2]) {
    int64_t size = pair_size(plan);
    int64_t bytes = plan->passed_length * size;
    char *wrapped = spares[1];
    memset(wrapped, 0, bytes);
    memcpy(wrapped, plan->chirp, plan->length * size);
    for (int64_t j = 1; j < plan->length; j++)
        memcpy(wrapped + bytes - j * size, plan->chirp + j * size, size);
    run_passes(plan, &(passing){.run = 1, .is_inverse = true, .scale = 1, .spares = {spares[0], wrapped}},
               plan->filter, wrapped);
}

void complete_plan(fourier_plan *plan, char *const spares[2]) {
    char *next = fill_tables(plan, (char *)(plan + 1));
    if (plan->passed_length == plan->length) return;
    plan->chirp = next;
    store_chirp(plan->chirp, plan->dtype, plan->length);
    plan->filter = next + plan->length * pair_size(plan);
    fill_filter(plan, spares);
}

static fourier_plan *new_plan(int64_t length, ct_dtype dtype, char *const spares[2]) {
    fourier_plan draft;
    draft_plan(&draft, length, dtype);
    fourier_plan *plan = memory_new(draft.bytes);
    if (!plan) return NULL;
    *plan = draft;
    complete_plan(plan, spares);
    return plan;
}

fourier_plan *borrow_plan(int64_t length, ct_dtype dtype, char *const spares[2]) {
    for (int i = 0; i < KEPT_PLANS; i++) {
        fourier_plan *plan =
            atomic_load(&kept[i].key) == key_of(length, dtype) ? atomic_exchange(&kept[i].plan, NULL) : NULL;
        if (plan && plan->length == length && plan->dtype == dtype) return plan;
        memory_free(plan);
    }
    return new_plan(length, dtype, spares);
}

void return_plan(fourier_plan *plan) {
    static atomic_uint evictions;
    if (plan->bytes <= LARGEST_KEPT_BYTES) {
        unsigned at = 0;
        while (at < KEPT_PLANS && atomic_load(&kept[at].plan)) at++;
        if (at == KEPT_PLANS) at = atomic_fetch_add(&evictions, 1) % KEPT_PLANS;
        atomic_store(&kept[at].key, key_of(plan->length, plan->dtype));
        plan = atomic_exchange(&kept[at].plan, plan);
    }
    memory_free(plan);
}

void forget_fourier_plans(void) {
    for (int i = 0; i < KEPT_PLANS; i++) memory_free(atomic_exchange(&kept[i].plan, NULL));
}
