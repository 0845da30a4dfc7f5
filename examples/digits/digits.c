/* Trains a small convolutional network to read handwritten digits.
 *
 * Usage: digits digits.csv        CORTEN_DEVICE chooses the device.
 *
 * No call below is checked on its own. A failure passes through later calls as NULL, and the end of the scope
 * reports the first one. The end of a scope also frees everything that was made inside it. */
#include <corten/corten.h>

#include <stdio.h>
#include <sys/time.h>

enum { IMAGES = 1797, SIDE = 8, PIXELS = SIDE * SIDE, FULL_INK = 16, CLASSES = 10 };
enum { HELD_OUT = 360, EPOCHS = 12, BATCH = 32, DRAWN = 4 };

typedef struct {
    ct_tensor *images; /* [N, 1, 8, 8], from 0 to 1 */
    ct_tensor *labels; /* [N] */
} dataset;

/* Each line of the file is 64 pixels and then the digit. */
static dataset read_digits(const char *path) {
    static uint8_t numbers[IMAGES * (PIXELS + 1)];
    FILE *file = fopen(path, "r");
    size_t count = 0;
    while (file && count < sizeof numbers && fscanf(file, "%hhu,", &numbers[count]) == 1) count++;
    if (file) fclose(file);
    if (count < sizeof numbers) {
        ct_fail(CT_ERR_ARGUMENT, file ? "the file does not hold 1,797 digits" : "cannot open the file");
        return (dataset){NULL, NULL};
    }
    ct_tensor *table = ct_from(CT_ARRAY(numbers), CT_INTS(IMAGES, PIXELS + 1), .dtype = CT_I64);
    ct_tensor *pixels = ct_div(ct_narrow(table, 1, 0, PIXELS), ct_int(FULL_INK));
    return (dataset){ct_view(pixels, CT_INTS(-1, 1, SIDE, SIDE)), ct_select(table, 1, PIXELS)};
}

static dataset subset(dataset data, const ct_tensor *rows) {
    return (dataset){ct_index_select(data.images, 0, rows), ct_index_select(data.labels, 0, rows)};
}

/* [N, 1, 8, 8] -> [N, 16, 8, 8] -> [N, 32, 8, 8] -> [N, 32, 4, 4] -> [N, 10] */
static ct_module *new_network(void) {
    ct_module *first = ct_nn_conv2d(1, 16, CT_INTS(3), .padding = CT_INTS(1));
    ct_module *second = ct_nn_conv2d(16, 32, CT_INTS(3), .padding = CT_INTS(1));
    ct_module *last = ct_nn_linear(512, CLASSES);
    return ct_nn_sequential(CT_LIST(first, ct_nn_relu(), second, ct_nn_relu(), ct_nn_max_pool2d(CT_INTS(2)),
                                    ct_nn_flatten(), last));
}

/* One pass over the data in a random order. Returns the mean loss, or NaN after a failure. */
static double train_epoch(const ct_module *net, ct_optimizer *optimizer, dataset data) {
    ct_scope *epoch = ct_scope_begin();
    ct_list *batches = ct_batches(ct_numel(data.labels), BATCH, .shuffle = true);
    ct_tensor *total = ct_zeros(CT_INTS());
    for (int64_t i = 0; i < ct_list_count(batches); i++) {
        ct_scope *step = ct_scope_begin(.fuse = true); /* its ops run together, as it ends */
        dataset batch = subset(data, ct_list_get(batches, i));
        ct_tensor *loss =
            ct_cross_entropy(ct_forward(net, batch.images), batch.labels, .label_smoothing = 0.1);
        ct_optim_zero_grad(optimizer);
        ct_backward(loss);
        ct_optim_step(optimizer);
        ct_add_(total, ct_detach(loss));
        if (ct_scope_end(step)) break;
    }
    double mean = ct_item(total) / (double)ct_list_count(batches);
    return ct_scope_end(epoch) ? NAN : mean;
}

static ct_tensor *guess(const ct_module *net, const ct_tensor *images) {
    ct_scope *inference = ct_scope_begin(.no_grad = true, .fuse = true);
    ct_tensor *digits = ct_keep(ct_argmax(ct_forward(net, images), .dim = 1));
    ct_scope_end(inference);
    return digits;
}

static void draw(dataset data, const ct_tensor *guesses) {
    static const char shades[] = " .:+#@";
    for (int row = 0; row < SIDE; row++) {
        for (int image = 0; image < DRAWN; image++) {
            float ink[SIDE];
            if (ct_read(ct_index(data.images, CT_INDEX(CT_AT(image), CT_AT(0), CT_AT(row))), CT_ARRAY(ink)))
                return;
            for (int col = 0; col < SIDE; col++) {
                char shade = shades[(int)(ink[col] < 1 ? ink[col] * 5 : 5)];
                printf("%c%c", shade, shade);
            }
            printf("   ");
        }
        printf("\n");
    }
    for (int image = 0; image < DRAWN; image++)
        printf(" guess %.0f, truth %.0f  ", ct_get_flat(guesses, image), ct_get_flat(data.labels, image));
    printf("\n");
}

static double seconds(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec + 1e-6 * (double)now.tv_usec;
}

static void run(const char *path) {
    dataset all = read_digits(path);
    ct_tensor *order = ct_randperm(IMAGES);
    dataset test = subset(all, ct_index(order, CT_INDEX(CT_RANGE(0, HELD_OUT))));
    dataset train = subset(all, ct_index(order, CT_INDEX(CT_RANGE(HELD_OUT, CT_END))));
    ct_module *net = new_network();
    ct_optimizer *optimizer = ct_optim_adamw(ct_parameters(net), .lr = 0.01);
    ct_scheduler *schedule = ct_scheduler_cosine_annealing_lr(optimizer, EPOCHS);
    if (ct_last_status()) return;
    printf("Corten %s on %s (CPU: %s, %d threads)\n", ct_version(), ct_device_of(all.images), ct_cpu_isa(),
           (int)ct_get_num_threads());

    double start = seconds();
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        double loss = train_epoch(net, optimizer, train);
        ct_scheduler_step(schedule);
        if (ct_last_status()) return;
        printf("epoch %2d/%d  loss %.4f  %5.2f s\n", epoch + 1, EPOCHS, loss, seconds() - start);
        fflush(stdout);
    }

    ct_tensor *guesses = guess(net, test.images);
    double accuracy = ct_item(ct_mean(ct_eq(guesses, test.labels), .dtype = CT_F32));
    if (ct_last_status()) return;
    printf("\naccuracy %.1f%% on %d held-out images\n\n", 100 * accuracy, HELD_OUT);
    draw(test, guesses);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s digits.csv\n", argv[0]);
        return 2;
    }
    ct_scope *all = ct_scope_begin();
    run(argv[1]);
    if (ct_scope_end(all) == CT_OK) return 0;
    fprintf(stderr, "%s %s: %s\n", argv[0], argv[1], ct_last_error());
    return 1;
}
