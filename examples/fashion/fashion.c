/* Trains a convolutional network on Fashion-MNIST. Stop it at any time, and it goes on from its last
 * checkpoint to the same result. Under mpirun the ranks share the work. */
#include "common/common.h"

enum { TEST_BATCH = 500, STEPS_BETWEEN_SAVES = 100, CLASSES = 10 };

static char *folder = "/usr/share/datasets/fashion-mnist", *checkpoint_path = "fashion.safetensors";
static int epochs = 2, batch_size = 128, last_step = G_MAXINT;
static int64_t rank, ranks;

typedef struct {
    ct_tensor *images, *labels; /* [N, 28, 28] and [N], as bytes */
} dataset;

typedef struct {
    ct_module *net;
    ct_optimizer *optimizer;
    ct_scheduler *schedule;
    int step;
} training;

static ct_tensor *read_idx(const char *name) {
    return ct_load_tensor(text("%s/%s%s", folder, name, has_file(folder, name) ? "" : ".gz"));
}

static dataset read_dataset(const char *part) {
    ct_tensor *images = read_idx(text("%s-images-idx3-ubyte", part));
    return (dataset){images, read_idx(text("%s-labels-idx1-ubyte", part))};
}

static dataset batch_of(dataset data, const ct_tensor *rows) {
    ct_tensor *pixels = ct_div(ct_sub(ct_index_select(data.images, 0, rows), ct_float(73)), ct_int(90));
    return (dataset){ct_unsqueeze(pixels, 1), ct_to(ct_index_select(data.labels, 0, rows), .dtype = CT_I64)};
}

/* Halves the sides. With no kinks in it, as ReLU and max pooling have, runs that round differently stay
 * close. */
static ct_module *new_stage(int64_t from, int64_t to) {
    return ct_nn_sequential(CT_LIST(
        ct_nn_conv2d(from, to, CT_INTS(4), .stride = CT_INTS(2), .padding = CT_INTS(1)), ct_nn_gelu()));
}

static training begin_training(int steps) {
    ct_module *head = ct_nn_sequential(
        CT_LIST(ct_nn_flatten(), ct_nn_linear(3136, 128), ct_nn_gelu(), ct_nn_linear(128, CLASSES)));
    training run = {.net = ct_nn_sequential(CT_LIST(new_stage(1, 32), new_stage(32, 64), head))};
    run.optimizer = ct_optim_adamw(ct_parameters(run.net), .lr = 0.006);
    run.schedule = ct_scheduler_cosine_annealing_lr(run.optimizer, steps - steps / 10, .warmup = steps / 10);
    return run;
}

/* Every rank has the same state, so the first speaks for them all. */
static void save(const training *run) {
    ct_dict *extra = ct_dict_new();
    ct_dict_set(extra, "step", ct_int(run->step));
    ct_dict_set(extra, "epochs", ct_int(epochs));
    ct_dict_set(extra, "batch", ct_int(ranks * batch_size));
    ct_save_checkpoint(run->net, checkpoint_path, run->optimizer, run->schedule, .extra = extra);
}

static void resume(training *run) {
    ct_dict *extra = ct_load_checkpoint(run->net, checkpoint_path, run->optimizer, run->schedule);
    int planned = (int)ct_item_int(ct_dict_get(extra, "epochs"));
    int whole_batch = (int)ct_item_int(ct_dict_get(extra, "batch"));
    run->step = (int)ct_item_int(ct_dict_get(extra, "step"));
    if (!ct_last_status() && (planned != epochs || whole_batch != ranks * batch_size))
        fail("%s is from a run of %d epochs with %d images a step; ask for as many, or name another "
             "checkpoint",
             checkpoint_path, planned, whole_batch);
    if (!ct_last_status() && !rank) printf("going on from step %d in %s\n", run->step, checkpoint_path);
}

static double accuracy_on(dataset data, ct_module *net) {
    ct_list *batches = ct_batches(ct_numel(data.labels), TEST_BATCH);
    double right = 0;
    ct_eval(net);
    for (int64_t i = 0; i < ct_list_count(batches); i++) {
        ct_scope *inference = ct_scope_begin(.no_grad = true, .fuse = true);
        dataset batch = batch_of(data, ct_list_get(batches, i));
        right += ct_item(ct_sum(ct_eq(ct_argmax(ct_forward(net, batch.images), 1), batch.labels)));
        ct_scope_end(inference);
    }
    return 100 * right / (double)ct_numel(data.labels);
}

/* The epoch seeds its order, so a resumed run can skip the batches that are done. */
static void finish_epoch(training *run, dataset data, int per_epoch) {
    int epoch = run->step / per_epoch;
    ct_list *batches = ct_batches(ct_numel(data.labels), batch_size, .shuffle = true, .num_replicas = ranks,
                                  .rank = rank, .generator = ct_generator_new(.seed = epoch + 1));
    ct_train(run->net);
    for (int end = MIN((epoch + 1) * per_epoch, last_step); run->step < end && !ct_last_status();) {
        ct_scope *step = ct_scope_begin(.fuse = true);
        dataset batch = batch_of(data, ct_list_get(batches, run->step++ % per_epoch));
        ct_tensor *loss = ct_cross_entropy(ct_forward(run->net, batch.images), batch.labels);
        ct_optim_zero_grad(run->optimizer);
        ct_backward(loss);
        ct_optim_step(run->optimizer);
        ct_scheduler_step(run->schedule);
        if (!ct_last_status() && !rank && (run->step % STEPS_BETWEEN_SAVES == 0 || run->step == end)) {
            save(run);
            printf("epoch %d/%d  step %4d/%d  loss %.3f\n", epoch + 1, epochs, run->step, epochs * per_epoch,
                   ct_item(loss));
            fflush(stdout);
        }
        ct_scope_end(step);
    }
}

static void train(char **arguments) {
    if (epochs < 1 || epochs > 10000) fail("--epochs must be from 1 to 10000");
    if (batch_size < 1) fail("--batch must be at least 1");
    rank = ct_dist_rank(), ranks = ct_dist_world_size();
    dataset data = read_dataset("train"), test = read_dataset("t10k");
    if (ct_last_status()) return;
    int per_epoch = (int)((ct_numel(data.labels) - 1) / (ranks * batch_size) + 1);
    training run = begin_training(epochs * per_epoch);
    if (g_file_test(checkpoint_path, G_FILE_TEST_EXISTS)) resume(&run);
    ct_dist_data_parallel(run.net); /* from here on, backward averages the gradients over the ranks */
    double began = seconds();
    while (run.step < MIN(epochs * per_epoch, last_step) && !ct_last_status())
        finish_epoch(&run, data, per_epoch);
    if (rank) return;
    double took = seconds() - began, accuracy = ct_last_status() ? 0 : accuracy_on(test, run.net);
    if (!ct_last_status())
        printf("accuracy %.2f%% on %d test images, after %.1f s of training\n", accuracy,
               (int)ct_numel(test.labels), took);
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"data", 0, 0, G_OPTION_ARG_FILENAME, &folder,
         "The IDX files' folder (that of Debian's dataset-fashion-mnist)", "DIR"},
        {"checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &checkpoint_path,
         "Where to save, and to resume from (fashion.safetensors)", "FILE"},
        {"epochs", 0, 0, G_OPTION_ARG_INT, &epochs, "How many passes over the data (2)", "N"},
        {"batch", 0, 0, G_OPTION_ARG_INT, &batch_size, "How many images each rank takes in a step (128)",
         "N"},
        {"steps", 0, 0, G_OPTION_ARG_INT, &last_step, "Pauses after this step", "N"},
        {0}};
    return run_program(&(program){"", "Trains on Fashion-MNIST.", 0, 0, options, train}, argc, argv);
}
