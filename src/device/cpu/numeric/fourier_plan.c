#include "device/cpu/numeric/fourier_plan.h"

#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/roots.h"

#include <string.h>

enum { KEPT_PLANS = 8, LARGEST_KEPT_BYTES = 32 << 20 };

/* A plan leaves its slot while it is in use, so there is no lock. The key only says which slot is worth a
 * look. */
static struct {
    atomic_long key;
    _Atomic(fourier_plan *) plan;
} kept[KEPT_PLANS];

static int64_t key_of(int64_t length, ct_dtype dtype) { return 2 * length + (dtype == CT_F64); }

/* The eights come first, so that later passes have runs that fill their vectors. False if a prime is too
 * large. */
static bool choose_passes(fourier_plan *plan, int64_t length) {
    plan->passed_length = length;
    plan->pass_count = 0;
    int64_t rest = length, run = 1;
    for (int64_t radix = 8; radix <= LARGEST_RADIX; radix = radix % 2    ? radix + 2
                                                            : radix == 2 ? 3
                                                                         : radix / 2)
        for (; rest % radix == 0; run *= radix)
            plan->passes[plan->pass_count++] = (fourier_pass){radix, rest /= radix, .run = run};
    if (length == 1) plan->passes[plan->pass_count++] = (fourier_pass){1, 1, .run = 1};
    return rest == 1;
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
static bool fill_filter(fourier_plan *plan) {
    int64_t size = pair_size(plan), bytes = plan->passed_length * size;
    char *room = memory_new(2 * (size_t)bytes);
    if (!room) return false;
    char *wrapped = memcpy(memset(room + bytes, 0, bytes), plan->chirp, plan->length * size);
    for (int64_t j = 1; j < plan->length; j++)
        memcpy(wrapped + bytes - j * size, plan->chirp + j * size, size);
    run_passes(plan, &(passing){1, .is_inverse = true, .scale = 1, .spares = {room, wrapped}}, plan->filter,
               wrapped);
    memory_free(room);
    return true;
}

static fourier_plan *new_plan(int64_t length, ct_dtype dtype) {
    fourier_plan draft = {dtype, .length = length};
    bool is_direct = choose_passes(&draft, length);
    if (!is_direct) choose_passes(&draft, convolution_length(length));
    int64_t pairs = draft.passed_length + (int64_t)draft.pass_count * LARGEST_RADIX +
                    (is_direct ? 0 : length + draft.passed_length);
    draft.bytes = (int64_t)sizeof draft + pairs * pair_size(&draft);
    fourier_plan *plan = memory_new(draft.bytes);
    if (!plan) return NULL;
    *plan = draft;
    char *next = fill_tables(plan, (char *)(plan + 1));
    if (is_direct) return plan;
    store_chirp(plan->chirp = next, dtype, length);
    plan->filter = next + length * pair_size(plan);
    return fill_filter(plan) ? plan : (memory_free(plan), NULL);
}

fourier_plan *borrow_plan(int64_t length, ct_dtype dtype) {
    for (int i = 0; i < KEPT_PLANS; i++) {
        fourier_plan *plan =
            atomic_load(&kept[i].key) == key_of(length, dtype) ? atomic_exchange(&kept[i].plan, NULL) : NULL;
        if (plan && plan->length == length && plan->dtype == dtype) return plan;
        memory_free(plan);
    }
    return new_plan(length, dtype);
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
