/* Names what a picture shows, and draws the pixels that made the network say so. */
#include "resnet.h"

enum { SHOWN = 5, PATH_BATCH = 8 };

static char *heat_map_path = "heatmap.png", *labels_path, *logits_path;
static int path_steps = 32;

/* The middle of the picture, [3, side, side], as timm cuts it. */
static ct_tensor *cropped(const ct_tensor *picture, const json_t *recipe) {
    enum { LONGEST_RATIO = 100 };
    int64_t side = json_integer_value(json_array_get(json_object_get(recipe, "input_size"), 1));
    double share = number_in(recipe, "crop_pct");
    if (!picture || side < 1 || !(share > 0)) return fail("the model's configuration has no input size");
    int64_t height = ct_size(picture, 1), width = ct_size(picture, 2), shorter = MIN(height, width),
            target = (int64_t)((double)side / share);
    if (MAX(height, width) > LONGEST_RATIO * shorter)
        return fail("the picture is over %d times as long as it is wide", LONGEST_RATIO);
    ct_tensor *x = resized(picture, height * target / shorter, width * target / shorter);
    for (int dim = 1; dim <= 2; dim++)
        x = ct_narrow(x, dim, (int64_t)nearbyint((double)(ct_size(x, dim) - side) / 2), side);
    return x;
}

/* [3, 1, 1], in levels of 255. */
static ct_tensor *per_channel(const json_t *recipe, const char *key) {
    double values[3];
    if (json_unpack(json_object_get(recipe, key), "[FFF]", &values[0], &values[1], &values[2]))
        return fail("the model's configuration has no \"%s\"", key);
    return ct_mul(ct_from(CT_ARRAY(values), CT_INTS(3, 1, 1), CT_F32), ct_int(255));
}

/* Integrated Gradients (Sundararajan, Taly and Yan, 2017): the input times the mean gradient of one logit, on
 * the straight path to it from a grey picture. */
static ct_tensor *attributions(const ct_module *net, const ct_tensor *input, int64_t class) {
    ct_tensor *total = ct_zeros_like(input);
    ct_list *batches = ct_batches(path_steps, PATH_BATCH);
    for (int64_t i = 0; i < ct_list_count(batches); i++) {
        ct_scope *step = ct_scope_begin(.fuse = true);
        ct_tensor *fractions = ct_div(ct_add(ct_list_get(batches, i), ct_float(0.5)), ct_int(path_steps));
        ct_tensor *points = ct_parameter(ct_mul(ct_view(fractions, CT_INTS(-1, 1, 1, 1)), input));
        ct_backward(ct_sum(ct_select(ct_forward(net, points), 1, class)));
        ct_add_(total, ct_sum(ct_grad(points), CT_INTS(0)));
        if (ct_scope_end(step)) return NULL;
        fprintf(stderr, "\rheat map: %d of %d steps", (int)MIN((i + 1) * PATH_BATCH, path_steps), path_steps);
    }
    fprintf(stderr, "\n");
    return ct_div(ct_mul(total, input), ct_int(path_steps));
}

/* The picture, and beside it a dim copy that glows through red to yellow where the attributions are large. */
static ct_tensor *heat_map(const ct_tensor *picture, const ct_tensor *found) {
    ct_tensor *heat = ct_sum(ct_abs(found), CT_INTS(0), true);
    for (int i = 0; i < 2; i++) heat = ct_avg_pool2d(heat, CT_INTS(5), CT_INTS(1), CT_INTS(2));
    ct_tensor *high = ct_kthvalue(ct_flatten(heat), ct_numel(heat) * 199 / 200 + 1).values;
    heat = ct_square(ct_clamp(ct_div(heat, ct_add(high, ct_float(1e-20))), .max = ct_int(1)));
    ct_tensor *glow =
        ct_sub(ct_mul(heat, ct_float(2.5)), ct_view(ct_arange(ct_int(0), ct_int(3)), CT_INTS(3, 1, 1)));
    ct_tensor *dim = ct_mul(ct_mean(picture, CT_INTS(0), true), ct_float(0.35));
    return ct_cat(CT_LIST(picture, ct_add(dim, ct_clamp(glow, ct_int(0), ct_int(1)), .alpha = ct_int(255))),
                  2);
}

static const char *label_of(const json_t *config, int class) {
    const char *label =
        json_string_value(json_object_get(json_object_get(config, "id2label"), text("%d", class)));
    if (!label) label = json_string_value(json_array_get(json_object_get(config, "label_names"), class));
    return label ? label : "";
}

static void run(char **arguments) {
    if (path_steps < 0) fail("--steps must not be negative");
    g_autoptr(json_t) config = read_json(arguments[0], "config.json");
    g_autoptr(json_t) labels = labels_path ? read_json("", labels_path) : json_incref(config);
    const json_t *recipe = json_object_get(config, "pretrained_cfg");
    const ct_module *net = resnet_holding(read_weights(arguments[0], "module."));
    const ct_tensor *picture = cropped(read_picture(arguments[1]), recipe);
    const ct_tensor *input = ct_div(ct_sub(picture, per_channel(recipe, "mean")), per_channel(recipe, "std"));

    const ct_tensor *logits = ct_select(ct_forward(net, ct_unsqueeze(input, 0)), 0, 0);
    ct_values_indices best = ct_topk(ct_softmax(logits, 0), MIN(SHOWN, ct_numel(logits)));
    save_if_asked(logits, logits_path);
    for (int i = 0; i < ct_numel(best.values) && !ct_last_status(); i++) {
        int class = (int)ct_get_flat(best.indices, i);
        printf("%5.1f%%  class %3d  %s\n", 100 * ct_get_flat(best.values, i), class, label_of(labels, class));
    }
    fflush(stdout);
    if (ct_last_status() || !path_steps) return;
    write_png(heat_map(picture, attributions(net, input, (int64_t)ct_get_flat(best.indices, 0))),
              heat_map_path);
    if (!ct_last_status()) fprintf(stderr, "wrote %s\n", heat_map_path);
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &heat_map_path, "Where to write the heat map (heatmap.png)",
         "FILE"},
        {"steps", 0, 0, G_OPTION_ARG_INT, &path_steps,
         "How many gradients make the heat map; 0 for none (32)", "N"},
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &labels_path,
         "A config.json that names the classes, such as microsoft/resnet-50's", "FILE"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &logits_path, "Saves the logits", "FILE.npy"},
        {0}};
    return run_program(
        &(program){"DIR IMAGE", "Classifies a picture. DIR holds timm/resnet18.a1_in1k.", 2, 2, options, run},
        argc, argv);
}
