/* A plug-in's back end offers each launch to the plug-in, and runs on the host any that is not accepted. The
 * plug-ins themselves are a fixed table that only grows, so finding one takes no lock. */
#include "device/plugin/plugins.h"

#include "core/options.h"
#include "core/scope.h"
#include "device/plugin/offer.h"
#include "device/plugin/on_host.h"
#include "launch/backend.h"

#include <string.h>

/* ---- The back end ---- */

typedef struct {
    ct_launch offer;
    loop work;
} offer_plan;

_Static_assert(sizeof(offer_plan) <= PLAN_BYTES, "it must fit a prepared launch");

static ct_status run_accepted(const launch *what, void *prepared, scratch *room) {
    offer_plan *plan = prepared;
    return run_offer(&plan->offer, &plan->work, what, room);
}

static ct_status run_declined(const launch *what, void *plan, scratch *room) {
    plugin *self = (plugin *)what->place;
    pthread_mutex_lock(&self->lock);
    ct_status status = run_on_host(what);
    pthread_mutex_unlock(&self->lock);
    if (!is_profiling()) return status;
    timing_note_device(what->place);
    profile_note("%s: a launch ran on the CPU", self->name);
    return status;
}

static ct_status prepare_for_plugin(const launch *what, prepared_launch *made) {
    offer_plan *plan = (offer_plan *)made->plan;
    ct_status status = DECLINED;
    if (make_offer(&plan->offer, &plan->work, what))
        status = plugin_accepts((plugin *)what->place, &plan->offer);
    if (status == DECLINED) {
        made->run = run_declined;
        return CT_OK;
    }
    made->run = run_accepted;
    /* What it accepted is the bare product, so `submit` must split the epilogue off. */
    return !status && what->epilogue ? DECLINED : status;
}

/* Convolution, attention and joining are left to their composite forms, whose products and copies the plug-in
 * may accept. Any other kind is one trip to the host, where its composite form would be several. */
static const backend plugin_backend = {
    .prepare =
        {
            [LAUNCH_MAP] = prepare_for_plugin,
            [LAUNCH_REDUCE] = prepare_for_plugin,
            [LAUNCH_ARG_REDUCE] = prepare_for_plugin,
            [LAUNCH_SCAN] = prepare_for_plugin,
            [LAUNCH_SORT] = prepare_for_plugin,
            [LAUNCH_GATHER] = prepare_for_plugin,
            [LAUNCH_SCATTER] = prepare_for_plugin,
            [LAUNCH_MATMUL] = prepare_for_plugin,
            [LAUNCH_RANDOM_BITS] = prepare_for_plugin,
            [LAUNCH_ROWS] = prepare_for_plugin,
            [LAUNCH_MAX_POOL] = prepare_for_plugin,
            [LAUNCH_COUNT_CHOSEN] = prepare_for_plugin,
            [LAUNCH_COMPACT] = prepare_for_plugin,
            [LAUNCH_FOURIER] = prepare_for_plugin,
            [LAUNCH_SPARSE_PRODUCT] = prepare_for_plugin,
            [LAUNCH_RANK] = prepare_for_plugin,
            [LAUNCH_SEARCH] = prepare_for_plugin,
            [LAUNCH_DECOMPOSE] = prepare_for_plugin,
        },
    .upload = plugin_upload,
    .download = plugin_download,
    .synchronize = plugin_synchronize,
};

bool is_plugin(const device *place) { return place->backend == &plugin_backend; }

/* ---- The table ---- */

enum { MAX_PLUGINS = 16 };

static plugin plugins[MAX_PLUGINS];
static atomic_int plugin_count;
static pthread_mutex_t registering = PTHREAD_MUTEX_INITIALIZER;

/* The length of a name without its ":0", if it has that. */
static size_t plain_length(const char *name) {
    size_t length = strlen(name);
    return length > 2 && !strcmp(name + length - 2, ":0") ? length - 2 : length;
}

device *find_plugin(const char *name) {
    size_t length = plain_length(name);
    for (int i = 0; i < atomic_load(&plugin_count); i++)
        if (plain_length(plugins[i].name) == length && !strncmp(plugins[i].name, name, length))
            return &plugins[i].device;
    return NULL;
}

device *plugin_at(int64_t position) {
    return position >= 0 && position < atomic_load(&plugin_count) ? &plugins[position].device : NULL;
}

static bool is_well_formed(const char *name) {
    const char *after_word = name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (name[0] < 'a' || name[0] > 'z' || strlen(name) >= PLUGIN_NAME_BYTES) return false;
    if (!*after_word) return true;
    const char *number = after_word + 1;
    size_t digits = strspn(number, "0123456789");
    return *after_word == ':' && digits && !number[digits] && (number[0] != '0' || digits == 1);
}

static bool is_built_in(const char *name) {
    static const char *const words[] = {"cpu", "meta", "gpu", "cuda", "hip", "opencl", "webgpu"};
    size_t length = strcspn(name, ":");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strlen(words[i]) == length && !strncmp(words[i], name, length)) return true;
    return false;
}

static ct_status check_callbacks(const ct_backend *given) {
    if (!given->allocate || !given->release || !given->upload || !given->download)
        return fail(CT_ERR_ARGUMENT, "a back end needs `allocate`, `release`, `upload` and `download`");
    if (!given->accepts != !given->run)
        return fail(CT_ERR_ARGUMENT, "give both `accepts` and `run`, or neither");
    return CT_OK;
}

/* A record is used again after ct_shutdown, but is enlisted and given its lock only once. */
static void set_up_plugin(plugin *self) {
    self->device.name = self->name;
    self->device.backend = &plugin_backend;
    self->device.allocate = plugin_allocate;
    self->device.release = plugin_release;
    self->device.cache_limit = USUAL_CACHE_LIMIT;
    pthread_mutexattr_t nesting;
    pthread_mutexattr_init(&nesting);
    pthread_mutexattr_settype(&nesting, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&self->lock, &nesting);
    pthread_mutexattr_destroy(&nesting);
    device_enlist(&self->device);
}

static ct_status add_plugin(const char *name, const ct_backend *callbacks) {
    if (!is_well_formed(name))
        return fail(
            CT_ERR_ARGUMENT,
            "the name \"%.80s\" must be at most %d lower-case letters, digits and underscores, start with a "
            "letter, and have at most a number after it, as in \"npu:1\"",
            name, PLUGIN_NAME_BYTES - 1);
    if (is_built_in(name) || find_plugin(name))
        return fail(CT_ERR_ARGUMENT, "the name \"%s\" is taken", name);
    int count = atomic_load(&plugin_count);
    if (count == MAX_PLUGINS)
        return fail(CT_ERR_UNSUPPORTED, "there can be at most %d plug-ins", MAX_PLUGINS);

    plugin *added = &plugins[count];
    if (!added->device.backend) set_up_plugin(added);
    memcpy(added->name, name, strlen(name) + 1);
    added->callbacks = *callbacks;
    atomic_store(&added->device.peak, 0);
    atomic_store(&plugin_count, count + 1);
    return CT_OK;
}

ct_status ct_register_backend(const char *name, const ct_backend *given) {
    static const ct_backend defaults = {.size = sizeof defaults};
    if (!name || !given) return fail_on_null("register_backend", name ? "backend" : "name");
    if (!given->size) return fail_in("register_backend", CT_ERR_ARGUMENT, "set `size` to sizeof(ct_backend)");
    ct_scope scope;
    op_begin(&scope, "register_backend");
    ct_backend room;
    const ct_backend *callbacks = read_options(given, &defaults, &room);
    if (callbacks && !check_callbacks(callbacks)) {
        pthread_mutex_lock(&registering);
        add_plugin(name, callbacks);
        pthread_mutex_unlock(&registering);
    }
    return op_end_status(&scope);
}

void destroy_plugins(void) {
    for (int i = atomic_exchange(&plugin_count, 0) - 1; i >= 0; i--) plugin_destroy(&plugins[i]);
}
