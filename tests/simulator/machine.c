/* The simulated GPU: its memory, and kernels whose threads take turns between barriers. */
#include "simulator.h"

#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum {
    PAGE = 4096,
    CODE_BYTES = 2 << 20,
    LONGEST_JUNK = 1 << 20,
    MAX_THREADS = 1024,
    STACK_BYTES = 64 << 10
};

void broken_rule(const char *function, const char *rule) {
    fprintf(stderr, "simulator: %s requires %s\n", function, rule);
    abort();
}

void *real_function(const char *library, const char *name) {
    void *function = dlsym(dlopen(library, RTLD_NOW | RTLD_LOCAL), name);
    REQUIRE(function);
    return function;
}

bool is_logging(void) { return getenv("SIMULATOR_LOG"); }

void log_event(const char *what, const char *detail) {
    const char *path = getenv("SIMULATOR_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (!log) return;
    fprintf(log, "%s %s\n", what, detail);
    fclose(log);
}

bool is_dry(void) { return getenv("SIMULATOR_DRY"); }

bool is_broken(const char *function) {
    const char *names = getenv("SIMULATOR_BROKEN");
    return names && strstr(names, function);
}

int setting_or(const char *name, int otherwise) {
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : otherwise;
}

struct simulator_counts simulator_counts;

static atomic_size_t bytes_in_use;

size_t gpu_memory(void) {
    return (size_t)setting_or("SIMULATOR_MEBIBYTES", is_dry() ? 80 << 10 : 6 << 10) << 20;
}

bool gpu_has_room_for_code(void) { return gpu_memory() - bytes_in_use >= CODE_BYTES; }

/* A page before each buffer has its size. */
void *gpu_allocate(size_t bytes) {
    REQUIRE(bytes);
    if (bytes > gpu_memory() - bytes_in_use) return NULL;
    char *page = mmap(NULL, PAGE + bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    REQUIRE(page != MAP_FAILED && !mprotect(page, is_dry() ? PAGE : PAGE + bytes, PROT_READ | PROT_WRITE));
    *(size_t *)page = bytes;
    bytes_in_use += bytes;
    simulator_counts.allocations++;
    if (!is_dry()) memset(page + PAGE, 0xFF, bytes < LONGEST_JUNK ? bytes : LONGEST_JUNK);
    return page + PAGE;
}

void gpu_free(void *buffer) {
    size_t *page = (size_t *)((char *)buffer - PAGE);
    bytes_in_use -= *page;
    munmap(page, PAGE + *page);
}

void gpu_copy(void *to, const void *from, size_t bytes, bool is_download) {
    simulator_counts.copied_bytes += (int64_t)bytes;
    if (!is_dry())
        memcpy(to, from, bytes);
    else if (is_download)
        memset(to, 0, bytes);
}

program *program_new(const char *source, const char *name) {
    return copy_of(&(program){strdup(source), strdup(name), NULL}, sizeof(program));
}

void program_free(program *self) {
    free(self->source);
    free(self->name);
    free(self->log);
    free(self);
}

/* The kernel without its C++, and then a function that runs one thread of it from a block of parameters. */
static void write_as_c(FILE *out, const char *source, const char *linkage) {
    const char *entry = strstr(linkage, "(GROUP_SIZE) ") + strlen("(GROUP_SIZE) ");
    bool is_joined = strstr(source, "buffer_table");
    int buffer_count = 0;
    for (const char *at = source; (at = strstr(at, "  , GLOBAL ")); at++) buffer_count++;
    fprintf(out, "%.*s%s\n", (int)(linkage - source), source, linkage + strlen("extern \"C\""));
    if (is_joined)
        fprintf(out, "typedef struct { all_arguments arg; buffer_table buffers[1]; } parameters;\n");
    else
        fprintf(out, "typedef struct { arguments arg; void *buffers[%d]; } parameters;\n", buffer_count);
    fprintf(out, "const size_t block_bytes = sizeof(parameters);\n");
    fprintf(out, "void run_thread(const parameters *given) { %.*s(given->arg", (int)strcspn(entry, "("),
            entry);
    for (int i = 0; i < (is_joined ? 1 : buffer_count); i++) fprintf(out, ", given->buffers[%d]", i);
    fprintf(out, "); }\n");
}

module *module_load(const char *source) {
    const char *linkage = strstr(source, "extern \"C\"");
    if (!linkage) return NULL;
    module made = {.has_barriers = strstr(source, "BARRIER();")};
    if (is_dry()) return copy_of(&made, sizeof made);
    static atomic_int serial; /* dlopen takes a path that it has seen for the same library */
    char path[64], command[1024];
    snprintf(path, sizeof path, P_tmpdir "/simulator-%d-%d.so", getpid(), serial++);
    snprintf(command, sizeof command,
             "cc -x c -std=c11 -w -O1 -fno-strict-aliasing -fsanitize=alignment,bounds "
             "-fsanitize-undefined-trap-on-error "
             "-shared -fPIC -include '%s' -o %s - -lm",
             KERNEL_SHIM, path);
    FILE *compiler = popen(command, "w"); // NOLINT(cert-env33-c)
    REQUIRE(compiler);
    write_as_c(compiler, source, linkage);
    REQUIRE(pclose(compiler) == 0);
    made.library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    unlink(path);
    REQUIRE(made.library);
    made.block_bytes = *(const size_t *)dlsym(made.library, "block_bytes");
    return copy_of(&made, sizeof made);
}

void module_unload(module *self) {
    if (self->library) dlclose(self->library);
    free(self);
}

bool module_has(const module *self, const char *entry) { return is_dry() || dlsym(self->library, entry); }

static struct {
    void (*run_thread)(const void *);
    const void *block;
    unsigned *thread, waiting;
    ucontext_t scheduler, fibers[MAX_THREADS];
    char stacks[MAX_THREADS][STACK_BYTES];
} group;

static void run_fiber(void) { group.run_thread(group.block); }

static void wait_for_group(void) {
    group.waiting++;
    swapcontext(&group.fibers[*group.thread], &group.scheduler);
}

static void start_fiber(unsigned thread) {
    ucontext_t *fiber = &group.fibers[thread];
    getcontext(fiber);
    fiber->uc_stack = (stack_t){.ss_sp = group.stacks[thread], .ss_size = STACK_BYTES};
    fiber->uc_link = &group.scheduler;
    makecontext(fiber, run_fiber, 0);
}

/* Threads go last to first, the order that is least kind to a missing barrier. */
static void run_in_turns(unsigned threads) {
    for (unsigned i = 0; i < threads; i++) start_fiber(i);
    do {
        group.waiting = 0;
        for (*group.thread = threads; (*group.thread)--;)
            swapcontext(&group.scheduler, &group.fibers[*group.thread]);
        REQUIRE(!group.waiting || group.waiting == threads);
    } while (group.waiting);
}

void module_run(const module *self, const void *block, size_t block_bytes, unsigned groups,
                unsigned threads) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    REQUIRE(groups && groups <= INT32_MAX && threads <= MAX_THREADS);
    simulator_counts.launches++;
    if (is_dry()) return;
    REQUIRE(block_bytes == self->block_bytes);
    pthread_mutex_lock(&lock);
    *(void (**)(void))dlsym(self->library, "wait_for_group") = wait_for_group;
    group.run_thread = (void (*)(const void *))dlsym(self->library, "run_thread");
    group.thread = dlsym(self->library, "threadIdx");
    group.block = block;
    unsigned *number = dlsym(self->library, "blockIdx");
    for (*number = 0; *number < groups; ++*number) {
        if (self->has_barriers)
            run_in_turns(threads);
        else
            for (*group.thread = 0; *group.thread < threads; ++*group.thread) run_fiber();
    }
    pthread_mutex_unlock(&lock);
}

/* Both 16-bit floats are a sign, an exponent and `digits` bits of fraction. */
static const struct { int digits, bias; } formats[] = {[HALF] = {10, 15}, [BRAIN] = {7, 127}};

double read_number(const void *first, number_type type, int64_t at) {
    if (type >= SINGLE) return type == SINGLE ? ((const float *)first)[at] : ((const double *)first)[at];
    int bits = ((const uint16_t *)first)[at], digits = formats[type].digits, bias = formats[type].bias;
    int exponent = (bits & 0x7FFF) >> digits, fraction = bits & ((1 << digits) - 1);
    double size = exponent > 2 * bias ? (fraction ? NAN : INFINITY)
                  : exponent          ? ldexp(fraction + (1 << digits), exponent - bias - digits)
                                      : ldexp(fraction, 1 - bias - digits);
    return bits >> 15 ? -size : size;
}

static int nearest_bits(double size, int digits, int bias) {
    int infinity = (2 * bias + 1) << digits;
    if (!(size < ldexp(2, bias))) return isnan(size) ? infinity + 1 : infinity;
    int exponent = size < ldexp(1, 1 - bias) ? 1 - bias : ilogb(size);
    return ((exponent + bias - 1) << digits) + (int)rint(ldexp(size, digits - exponent));
}

void write_number(void *first, number_type type, int64_t at, double value) {
    if (type == DOUBLE)
        ((double *)first)[at] = value;
    else if (type == SINGLE)
        ((float *)first)[at] = (float)value;
    else
        ((uint16_t *)first)[at] = (signbit(value) ? 0x8000 : 0) |
                                  nearest_bits(fabs(value), formats[type].digits, formats[type].bias);
}
