/* Trains LoRA adapters for a quantised language model on a text. The end of the text is held out, to show
 * what was gained. Stop it at any time, and it goes on from its last checkpoint to the same result. */
#include "finetune.h"

#include "common/tokenizer.h"

#include <errno.h>
#include <math.h>

#define CHECKPOINT "checkpoint.safetensors"

static char *output = "adapter", *format;
static int rank = 8, epochs = 1, length = 256, batch_size = 1, seed, save_every = 10, last_step = G_MAXINT;
static double alpha = 16, rate = 5e-4, held_out_share = 0.1;

/* A stretch of text, which is read in windows of `length` tokens. The last may be shorter. */
typedef struct {
    const ct_tensor *inputs, *targets; /* [tokens]; each target is the token after its input */
} passage;

typedef struct {
    const model *model;
    const char *model_path;
    passage taught, held_out;
    ct_module *adapters;
    ct_optimizer *optimizer;
    ct_scheduler *schedule;
    const char *settings; /* all that a resumed run must share with the first */
    int64_t step, steps_per_epoch, steps;
    double loss_before;
} training;

/* ---- The text ---- */

static int64_t windows_in(passage self) { return (ct_numel(self.targets) + length - 1) / length; }

static int64_t length_of_window(passage self, int64_t window) {
    return MIN(length, ct_numel(self.targets) - window * length);
}

static double loss_of_window(const model *decoder, passage self, int64_t window, double weight) {
    ct_scope *views = ct_scope_begin();
    int64_t first = window * length, count = length_of_window(self, window);
    double sum = loss_of(decoder, ct_narrow(self.inputs, 0, first, count),
                         ct_narrow(self.targets, 0, first, count), weight);
    ct_scope_end(views);
    return sum;
}

/* A model that has a beginning-of-text token expects it at the start of every window. */
static passage passage_of(const GArray *ids, int64_t first, int64_t count, const GArray *beginning) {
    const int64_t *start = &g_array_index(ids, int64_t, first);
    g_autofree int64_t *inputs = g_memdup2(start, count * sizeof *start);
    for (int64_t i = 0; beginning->len && i < count; i += length)
        inputs[i] = g_array_index(beginning, int64_t, 0);
    return (passage){.inputs = ct_from(CT_SPAN(inputs, count), CT_INTS(count)),
                     .targets = ct_from(CT_SPAN(start + 1, count), CT_INTS(count))};
}

static void read_passages(training *self, const tokenizer *words, const char *path) {
    g_autofree char *contents = read_utf8("", path);
    g_autoptr(GArray) beginning = g_array_new(false, false, sizeof(int64_t));
    begin_text(words, beginning);
    g_autoptr(GArray) ids = g_array_copy(beginning);
    encode_with_controls(words, contents, ids);
    int64_t count = (int64_t)ids->len - 1, held_out = (int64_t)ceil(held_out_share * (double)count);
    if (!ct_last_status() && held_out >= count)
        fail("%s has too few tokens to train on some and hold out others", path);
    if (ct_last_status()) return;
    self->taught = passage_of(ids, 0, count - held_out, beginning);
    self->held_out = passage_of(ids, count - held_out, held_out, beginning);
}

static double held_out_loss(const training *self) {
    double sum = 0;
    for (int64_t window = 0; window < windows_in(self->held_out) && !ct_last_status(); window++)
        sum += loss_of_window(self->model, self->held_out, window, 0);
    return sum / (double)ct_numel(self->held_out.targets);
}

/* ---- Checkpoints ---- */

static const char *fingerprint(const ct_tensor *x) {
    ct_tensor *bytes = ct_view_dtype(ct_contiguous(ct_to(x, .device = "cpu")), CT_U8);
    if (!bytes) return "";
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, ct_data(bytes), ct_numel(bytes));
    return text("%.8s", sum);
}

/* One matrix is enough to tell a model from another, or from itself in another format. */
static const char *describe_settings(const training *self) {
    const ct_tensor *matrix = self->model->layers[0].projections[KEY].weight;
    return text("--rank %d --alpha %g --rate %g --epochs %d --length %d --batch %d --held-out %g --seed %d, "
                "text %s, model %s",
                rank, alpha, rate, epochs, length, batch_size, held_out_share, seed,
                fingerprint(self->taught.targets),
                fingerprint(ct_is_quantized(matrix) ? ct_quantized_bytes(matrix) : matrix));
}

static void save(const training *self) {
    ct_dict *extra = ct_dict_new();
    int64_t size = (int64_t)strlen(self->settings);
    ct_dict_set(extra, "settings", ct_from(CT_SPAN((const uint8_t *)self->settings, size), CT_INTS(size)));
    ct_dict_set(extra, "step", ct_int(self->step));
    ct_dict_set(extra, "loss_before", ct_float(self->loss_before));
    const char *path = text("%s/" CHECKPOINT, output);
    if (!ct_save_checkpoint(self->adapters, path, self->optimizer, self->schedule, .extra = extra))
        save_adapters(self->model, output, self->model_path);
}

static void resume(training *self) {
    ct_scope *temporaries = ct_scope_begin();
    const char *path = text("%s/" CHECKPOINT, output);
    const ct_dict *extra = ct_dict_under(ct_load(path, .device = "cpu", .mmap = true), "extra.");
    ct_tensor *bytes = ct_contiguous(ct_dict_get(extra, "settings"));
    const char *settings = bytes ? text("%.*s", (int)ct_numel(bytes), (const char *)ct_data(bytes)) : "";
    if (bytes && !g_str_equal(settings, self->settings))
        fail("%s is from another run; give its settings, or another --output\n  then: %s\n  now:  %s", path,
             settings, self->settings);
    if (!ct_last_status()) ct_load_checkpoint(self->adapters, path, self->optimizer, self->schedule);
    self->step = ct_item_int(ct_dict_get(extra, "step"));
    self->loss_before = ct_item(ct_dict_get(extra, "loss_before"));
    if (self->step < 0 || self->step > self->steps) fail("%s is at a step that this run does not have", path);
    if (!ct_last_status()) printf("going on from step %lld in %s\n", (long long)self->step, path);
    ct_scope_end(temporaries);
}

/* ---- Training ---- */

/* The windows of a batch take turns and their gradients add up, so a larger batch needs no more memory. The
 * epoch seeds their order, so a resumed run can skip those that are done. Gives the count of tokens. */
static int64_t take_step(training *self, double *loss) {
    ct_generator *shuffler =
        ct_generator_new(.seed = (uint32_t)seed + (self->step / self->steps_per_epoch << 32));
    ct_tensor *order = ct_randperm(windows_in(self->taught), .generator = shuffler, .device = "cpu");
    if (!order) return 0;
    const int64_t *windows = ct_data(order);
    int64_t first = self->step % self->steps_per_epoch * batch_size,
            end = MIN(first + batch_size, ct_numel(order));
    int64_t tokens = 0;
    for (int64_t i = first; i < end; i++) tokens += length_of_window(self->taught, windows[i]);

    double weight = 1 / (double)tokens;
    *loss = 0;
    ct_optim_zero_grad(self->optimizer);
    for (int64_t i = first; i < end && !ct_last_status(); i++)
        *loss += weight * loss_of_window(self->model, self->taught, windows[i], weight);
    double norm = ct_item(ct_clip_grad_norm_(ct_parameters(self->adapters), 1));
    if (!isfinite(*loss + norm)) fail("the loss or its gradient is not finite; try a lower --rate");
    ct_optim_step(self->optimizer);
    ct_scheduler_step(self->schedule);
    self->step++;
    return tokens;
}

static void train(training *self) {
    int64_t end = MIN(self->steps, last_step), steps_before = self->step, tokens = 0;
    double began = seconds();
    while (self->step < end && !ct_last_status()) {
        ct_scope *step = ct_scope_begin();
        double loss = 0;
        tokens += take_step(self, &loss);
        if (self->step % save_every == 0 && self->step < end) save(self);
        if (ct_scope_end(step)) return;
        double took = seconds() - began;
        double left = took / (double)(self->step - steps_before) * (double)(self->steps - self->step);
        printf("step %4lld/%lld  loss %.4f  %.0f tokens/s  %.0f s left\n", (long long)self->step,
               (long long)self->steps, loss, (double)tokens / took, left);
    }
    save(self);
}

static void begin_training(training *self, model *decoder) {
    self->steps_per_epoch = (windows_in(self->taught) + batch_size - 1) / batch_size;
    self->steps = epochs * self->steps_per_epoch;
    ct_manual_seed((uint32_t)seed);
    self->adapters = add_adapters(decoder, rank, alpha);
    self->optimizer = ct_optim_adam(ct_parameters(self->adapters), .lr = rate);
    int64_t warmup = self->steps / 10;
    self->schedule =
        ct_scheduler_cosine_annealing_lr(self->optimizer, self->steps - warmup, .warmup = warmup);
    self->settings = describe_settings(self);
    if (ct_last_status()) return;
    printf("%lld tokens to train on, and %lld held out\n", (long long)ct_numel(self->taught.targets),
           (long long)ct_numel(self->held_out.targets));
    if (has_file(output, CHECKPOINT))
        resume(self);
    else if (has_file(output, "adapter_model.safetensors"))
        fail("%s has an adapter already, and no checkpoint to go on from; name another --output", output);
    else if (g_mkdir_with_parents(output, 0777) != 0)
        fail("cannot make the folder %s: %s", output, g_strerror(errno));
    else
        self->loss_before = held_out_loss(self);
}

/* ---- The program ---- */

static void check_options(bool is_folder) {
    if (rank < 1 || epochs < 1 || length < 2 || batch_size < 1 || save_every < 1 || last_step < 0)
        fail("--rank, --epochs, --batch and --save-every must be at least 1, --length 2, and --steps 0");
    if (!(alpha > 0 && rate > 0 && isfinite(alpha + rate))) fail("--alpha and --rate must be positive");
    if (!(held_out_share > 0 && held_out_share < 1)) fail("--held-out must be between 0 and 1");
    if (format && !is_folder) fail("--quantize is for a folder; a GGUF file is used as it is");
}

static void run(char **arguments) {
    static model decoder;
    training self = {.model = &decoder, .model_path = arguments[0]};
    bool is_folder = g_file_test(self.model_path, G_FILE_TEST_IS_DIR);
    check_options(is_folder);
    if (ct_last_status()) return;
    const ct_dict *file = is_folder ? NULL : read_model(&decoder, self.model_path);
    tokenizer *words = is_folder ? tokenizer_from_folder(self.model_path) : tokenizer_from_gguf(file);
    read_passages(&self, words, arguments[1]);
    tokenizer_free(words);
    if (is_folder) read_quantized_model(&decoder, self.model_path, format ? format : "q8_0");
    if (length > decoder.context)
        fail("the model reads at most %lld tokens; lower --length", (long long)decoder.context);
    if (ct_last_status()) return;

    begin_training(&self, &decoder);
    if (ct_last_status()) return;
    printf("held-out loss before: %.4f\n", self.loss_before);
    train(&self);
    double loss = held_out_loss(&self);
    if (!ct_last_status()) printf("held-out loss after: %.4f\nthe adapter is in %s\n", loss, output);
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output, "Where to save, and to resume from (adapter)",
         "DIR"},
        {"quantize", 0, 0, G_OPTION_ARG_STRING, &format, "For a folder: q8_0, q4_0, q4_k or q6_k (q8_0)",
         "FORMAT"},
        {"rank", 0, 0, G_OPTION_ARG_INT, &rank, "The adapters' inner size (8)", "N"},
        {"alpha", 0, 0, G_OPTION_ARG_DOUBLE, &alpha, "Their product is scaled by this over the rank (16)",
         "A"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The highest learning rate (0.0005)", "R"},
        {"epochs", 0, 0, G_OPTION_ARG_INT, &epochs, "How many passes over the text (1)", "N"},
        {"length", 0, 0, G_OPTION_ARG_INT, &length, "How many tokens a window of the text has (256)", "N"},
        {"batch", 0, 0, G_OPTION_ARG_INT, &batch_size, "How many windows a step takes (1)", "N"},
        {"held-out", 0, 0, G_OPTION_ARG_DOUBLE, &held_out_share,
         "The share of the text that is only tested on (0.1)", "S"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the first adapters and the order of windows (0)",
         "N"},
        {"save-every", 0, 0, G_OPTION_ARG_INT, &save_every, "The steps between checkpoints (10)", "N"},
        {"steps", 0, 0, G_OPTION_ARG_INT, &last_step, "Pauses after this step", "N"},
        {0}};
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that progress shows through a pipe */
    const char *summary = "Trains an adapter on a text file. MODEL is a GGUF file or a Hugging Face folder.";
    return run_program(&(program){"MODEL TEXT", summary, 2, 2, options, run}, argc, argv);
}
