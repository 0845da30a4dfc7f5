/* Simulates many cores, on one. Usage: scaling [WORD], for only the cases with that word in their names.
 *
 * Corten is told that it has 16 or 64 threads, and is given a parallel-for that runs the tasks in turn and
 * times each. Each task is then put on whichever ideal core is free first. An op's simulated time is what it
 * spends outside its tasks, plus the time that each of its parallel-fors would take on those cores. Memory
 * bandwidth, the cores' caches and waking the threads are all left out. */
#include <corten/corten.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_CORES = 64, MOST_TASKS = 1 << 20, REPEATS = 7 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* A run is a list of stretches: serial ones, and tasks. Every repeat has the same list, so each stretch keeps
 * its shortest time, which leaves out what the system took. */
static struct {
    int64_t count;
    double last_end;
    double nanoseconds[MOST_TASKS];
    bool is_task[MOST_TASKS];
} trace;

static void end_stretch(bool is_task) {
    double end = now();
    int64_t at = trace.count++;
    if (at >= MOST_TASKS) return;
    trace.nanoseconds[at] = fmin(trace.nanoseconds[at], end - trace.last_end);
    trace.is_task[at] = is_task;
    trace.last_end = now();
}

static void run_in_turn(void *context, int64_t count, ct_task_function run, void *tasks) {
    end_stretch(false);
    for (int64_t i = 0; i < count; i++) {
        run(tasks, i);
        end_stretch(true);
    }
}

typedef struct {
    double elapsed, work; /* on the ideal cores, and summed over them */
} simulated;

static simulated schedule_trace(int cores) {
    simulated total = {0};
    double free_at[MOST_CORES] = {0};
    for (int64_t at = 0; at < trace.count; at++) {
        total.work += trace.nanoseconds[at];
        if (!trace.is_task[at]) { /* it waits for all the tasks before it, and all after it wait for it */
            total.elapsed += trace.nanoseconds[at];
            for (int core = 0; core < cores; core++) free_at[core] = total.elapsed;
            continue;
        }
        int first_free = 0;
        for (int core = 1; core < cores; core++)
            if (free_at[core] < free_at[first_free]) first_free = core;
        free_at[first_free] += trace.nanoseconds[at];
        total.elapsed = fmax(total.elapsed, free_at[first_free]);
    }
    return total;
}

/* ---- The cases. Each is called first to make its inputs, which it leaves in these, and then to run. ---- */

static ct_tensor *a, *b, *c, *d;

static ct_tensor *leaf(ct_ints shape) { return ct_randn(shape, .requires_grad = true); }

static void make_square(void) { a = ct_randn(CT_INTS(1024, 1024)); }
static void multiply_square(void) { ct_mm(a, a); }
static void multiply_turned(void) { ct_mm(ct_t(a), ct_t(a)); }

static void make_deep(void) {
    a = ct_randn(CT_INTS(64, 65536));
    b = ct_randn(CT_INTS(65536, 64));
}
static void multiply_deep(void) { ct_mm(a, b); }

static void make_image(void) {
    a = ct_randn(CT_INTS(1, 256, 28, 28));
    b = ct_randn(CT_INTS(256, 256, 3, 3));
}
static void convolve(void) { ct_conv2d(a, b, .padding = CT_INTS(1)); }

static void make_convolved(void) {
    b = leaf(CT_INTS(64, 64, 3, 3));
    c = ct_conv2d(ct_randn(CT_INTS(16, 64, 56, 56)), b, .padding = CT_INTS(1));
    d = ct_randn(ct_shape(c));
}
static void find_weight_gradient(void) {
    ct_autograd_grad(CT_LIST(c), CT_LIST(b), CT_LIST(d), .retain_graph = true);
}

static void make_attended(void) {
    a = leaf(CT_INTS(1, 4, 2048, 64));
    b = leaf(ct_shape(a));
    c = leaf(ct_shape(a));
    d = ct_scaled_dot_product_attention(a, b, c, .is_causal = true);
}
static void find_attention_gradients(void) {
    ct_autograd_grad(CT_LIST(d), CT_LIST(a, b, c), CT_LIST(ct_detach(d)), .retain_graph = true);
}

static void make_cache(void) {
    a = ct_randn(CT_INTS(1, 8, 1, 128));
    b = ct_randn(CT_INTS(1, 8, 4096, 128));
    c = ct_randn(ct_shape(b));
}
static void decode(void) { ct_scaled_dot_product_attention(a, b, c); }

enum { LINE = 1 << 24 };

static void make_line(void) { a = ct_randn(CT_INTS(LINE)); }
static void find_argmax(void) { ct_argmax(a); }
static void find_cumsum(void) { ct_cumsum(a, 0); }
static void find_softmax(void) { ct_softmax(a, 0); }
static void find_top(void) { ct_topk(a, 50); }

static void make_bins(int64_t bins) {
    a = ct_zeros(CT_INTS(bins));
    b = ct_randint(0, bins, CT_INTS(LINE / 4));
    c = ct_randn(ct_shape(b));
}
static void make_few_bins(void) { make_bins(1000); }
static void make_many_bins(void) { make_bins(LINE); }
static void scatter(void) { ct_scatter_add_(a, 0, b, c); }

static void make_systems(void) { a = ct_randn(CT_INTS(1024, 32, 32)); }
static void invert(void) { ct_linalg_inv(a); }

enum { WORDS = 8192, WIDTH = 512, SAMPLES = 8, LENGTH = 256, LAYERS = 2 };
static ct_module *net;
static ct_optimizer *optimizer;

static void make_transformer(void) {
    ct_module *layers[LAYERS + 2] = {ct_nn_embedding(WORDS, WIDTH)};
    for (int i = 1; i <= LAYERS; i++)
        layers[i] = ct_nn_transformer_encoder_layer(WIDTH, 8, 4 * WIDTH, .dropout = 0, .batch_first = true);
    layers[LAYERS + 1] = ct_nn_linear(WIDTH, WORDS);
    net = ct_nn_sequential(ct_list_of((const void *const *)layers, LAYERS + 2));
    optimizer = ct_optim_adamw(ct_parameters(net));
    a = ct_randint(0, WORDS, CT_INTS(SAMPLES, LENGTH));
}
static void train(void) {
    ct_optim_zero_grad(optimizer);
    ct_backward(ct_cross_entropy(ct_flatten(ct_forward(net, a), 0, 1), ct_flatten(a)));
    ct_optim_step(optimizer);
}

typedef struct {
    const char *name;
    void (*make)(void), (*run)(void);
} scaling_case;

static const scaling_case cases[] = {
    {"matmul 1024x1024x1024", make_square, multiply_square},
    {"matmul 1024x1024x1024, both transposed", make_square, multiply_turned},
    {"matmul 64x65536x64", make_deep, multiply_deep},
    {"conv2d 3x3 (Winograd), one image 256x28x28", make_image, convolve},
    {"conv2d weight gradient, 16x64x56x56", make_convolved, find_weight_gradient},
    {"causal attention backward, 4 heads of 2048", make_attended, find_attention_gradients},
    {"attention decoding, 8 heads, 4096 keys", make_cache, decode},
    {"argmax of 2^24", make_line, find_argmax},
    {"cumsum of 2^24", make_line, find_cumsum},
    {"softmax of 2^24", make_line, find_softmax},
    {"top 50 of 2^24", make_line, find_top},
    {"scatter_add of 2^22 into 1000", make_few_bins, scatter},
    {"scatter_add of 2^22 into 2^24", make_many_bins, scatter},
    {"inverse of 1024 matrices 32x32", make_systems, invert},
    {"transformer step, 2 layers of 512, 8x256 tokens", make_transformer, train},
};

static simulated simulate(const scaling_case *chosen, int cores) {
    for (int repeat = -1; repeat < REPEATS; repeat++) {
        /* The first run makes state, such as an optimiser's, so its stretches differ. */
        for (int64_t at = 0; repeat <= 0 && at < MOST_TASKS; at++) trace.nanoseconds[at] = INFINITY;
        ct_scope *scope = ct_scope_begin(.num_threads = cores);
        trace.count = 0;
        trace.last_end = now();
        chosen->run();
        end_stretch(false);
        ct_scope_end(scope);
    }
    if (trace.count <= MOST_TASKS) return schedule_trace(cores);
    ct_fail(CT_ERR_UNSUPPORTED, "there are too many tasks to trace");
    return (simulated){.elapsed = NAN, .work = NAN};
}

int main(int argc, char **argv) {
    ct_set_parallel_for(run_in_turn, NULL);
    puts("| Simulated | One core, ms | Speed-up on 16 | Work | Speed-up on 64 | Work "
         "|\n|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (argc > 1 && !strstr(cases[i].name, argv[1])) continue;
        ct_scope *scope = ct_scope_begin(.device = "cpu", .num_threads = 1);
        cases[i].make();
        double alone = simulate(&cases[i], 1).elapsed;
        printf("| %s | %.1f |", cases[i].name, alone / 1e6);
        for (int cores = 16; cores <= MOST_CORES; cores *= 4) {
            simulated found = simulate(&cases[i], cores);
            printf(" %.1f | %.2f |", alone / found.elapsed, found.work / alone);
        }
        puts("");
        if (ct_scope_end(scope)) {
            fprintf(stderr, "%s\n", ct_last_error());
            return 1;
        }
    }
    return 0;
}
