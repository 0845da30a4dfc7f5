/* Paints a picture with 2-D Gaussians, whose places, shapes and colours are found by gradient descent.
 * Shapes: G Gaussians and P pixels. Places run from -1 to 1 along the longer side. */
#include "common/common.h"

enum { FITTED_SIDE = 128, DRAWN_SIDE = 512, PIXELS_AT_ONCE = 4096 };

static char *output_path = "splat.png";
static int count = 512, steps = 600;

typedef struct {
    ct_tensor *centres, *log_sharpness; /* [2, G] */
    ct_tensor *angles;                  /* [G] */
    ct_tensor *colours;                 /* [G, 3] */
} gaussians;

/* [P, 6]: x^2, xy, y^2, x, y and 1, in which the exponent of any Gaussian is linear. */
static ct_tensor *monomials(int64_t height, int64_t width) {
    ct_tensor *axes[2];
    for (int i = 0; i < 2; i++) {
        int64_t size = i ? width : height;
        double end = (double)(size - 1) / (double)MAX(height, width);
        axes[i] = ct_linspace(ct_float(-end), ct_float(end), size);
    }
    ct_list *grid = ct_meshgrid(CT_LIST(axes[0], axes[1]));
    ct_tensor *y = ct_flatten(ct_list_get(grid, 0)), *x = ct_flatten(ct_list_get(grid, 1));
    return ct_stack(CT_LIST(ct_square(x), ct_mul(x, y), ct_square(y), x, y, ct_ones_like(x)), 1);
}

/* [6, G]. Along each of its two axes, a Gaussian's exponent is -(a x + b y + c)^2. */
static ct_tensor *coefficients(gaussians all) {
    ct_tensor *sharpness = ct_exp(all.log_sharpness), *cosine = ct_cos(all.angles),
              *sine = ct_sin(all.angles);
    ct_tensor *a = ct_mul(sharpness, ct_stack(CT_LIST(cosine, ct_neg(sine)))),
              *b = ct_mul(sharpness, ct_stack(CT_LIST(sine, cosine)));
    ct_tensor *c =
        ct_neg(ct_addcmul(ct_mul(a, ct_select(all.centres, 0, 0)), b, ct_select(all.centres, 0, 1)));
    ct_tensor *twice_a = ct_add(a, a), *twice_b = ct_add(b, b);
    ct_list *terms = CT_LIST(ct_square(a), ct_mul(twice_a, b), ct_square(b), ct_mul(twice_a, c),
                             ct_mul(twice_b, c), ct_square(c));
    return ct_neg(ct_sum(ct_stack(terms), CT_INTS(1)));
}

/* [P, 3]: each pixel mixes the colours in proportion to the Gaussians' values there. */
static ct_tensor *paint(gaussians all, const ct_tensor *pixels) {
    return ct_matmul(ct_softmax(ct_matmul(pixels, coefficients(all)), 1), all.colours);
}

/* Each starts round, on a random pixel, with its colour. */
static gaussians scattered_over(const ct_tensor *pixels, const ct_tensor *target) {
    ct_tensor *chosen = ct_randint(0, ct_size(pixels, 0), CT_INTS(count));
    return (gaussians){
        ct_parameter(ct_contiguous(ct_t(ct_narrow(ct_index_select(pixels, 0, chosen), 1, 3, 2)))),
        ct_parameter(ct_full(CT_INTS(2, count), ct_float(log(count) / 2 - 0.3))),
        ct_parameter(ct_mul(ct_rand(CT_INTS(count)), ct_float(G_PI))),
        ct_parameter(ct_index_select(target, 0, chosen))};
}

static void fit(gaussians all, const ct_tensor *pixels, const ct_tensor *target) {
    ct_optimizer *optimizer = ct_optim_adam(CT_LIST(all.log_sharpness, all.angles), .lr = 0.05);
    ct_optim_add_param_group(optimizer, CT_LIST(all.colours), .lr = 0.02);
    ct_optim_add_param_group(optimizer, CT_LIST(all.centres), .lr = 0.005);
    ct_scheduler *schedule = ct_scheduler_cosine_annealing_lr(optimizer, steps);
    for (int done = 0; done < steps && !ct_last_status(); done++) {
        ct_scope *step = ct_scope_begin(.fuse = true);
        ct_tensor *some = ct_randint(0, ct_size(pixels, 0), CT_INTS(PIXELS_AT_ONCE));
        ct_tensor *loss =
            ct_mse_loss(paint(all, ct_index_select(pixels, 0, some)), ct_index_select(target, 0, some));
        ct_optim_zero_grad(optimizer);
        ct_backward(loss);
        ct_optim_step(optimizer);
        ct_scheduler_step(schedule);
        if ((done + 1) % 100 == 0 || done + 1 == steps)
            printf("step %4d/%d  PSNR %.1f dB\n", done + 1, steps, -10 * log10(ct_item(loss)));
        fflush(stdout);
        ct_scope_end(step);
    }
}

/* Gaussians have no pixels, so they can be drawn larger than they were fitted. */
static ct_tensor *drawn(gaussians all, int64_t height, int64_t width) {
    ct_tensor *canvas = ct_empty(CT_INTS(height * width, 3));
    ct_list *pixels = ct_split(monomials(height, width), PIXELS_AT_ONCE),
            *parts = ct_split(canvas, PIXELS_AT_ONCE);
    for (int64_t i = 0; i < ct_list_count(parts); i++) {
        ct_scope *part = ct_scope_begin(.no_grad = true, .fuse = true);
        ct_copy_(ct_list_get(parts, i), paint(all, ct_list_get(pixels, i)));
        ct_scope_end(part);
    }
    return ct_mul(ct_unflatten(ct_t(canvas), 1, CT_INTS(height, width)), ct_int(255));
}

static void run(char **arguments) {
    if (count < 1 || steps < 1) fail("--gaussians and --steps must be at least 1");
    const ct_tensor *picture = read_picture(arguments[0]);
    if (ct_last_status()) return;
    int64_t longer = MAX(ct_size(picture, 1), ct_size(picture, 2));
    int64_t height = MAX(1, ct_size(picture, 1) * FITTED_SIDE / longer),
            width = MAX(1, ct_size(picture, 2) * FITTED_SIDE / longer);
    ct_tensor *target = ct_div(ct_t(ct_flatten(resized(picture, height, width), 1)), ct_int(255)),
              *pixels = monomials(height, width);
    gaussians all = scattered_over(pixels, target);
    fit(all, pixels, target);
    if (!ct_last_status())
        write_png(drawn(all, height * DRAWN_SIDE / FITTED_SIDE, width * DRAWN_SIDE / FITTED_SIDE),
                  output_path);
    if (!ct_last_status()) printf("wrote %s\n", output_path);
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output_path, "Where to write the result (splat.png)",
         "FILE"},
        {"gaussians", 0, 0, G_OPTION_ARG_INT, &count, "How many to use (512)", "N"},
        {"steps", 0, 0, G_OPTION_ARG_INT, &steps, "How many steps of descent (600)", "N"},
        {0}};
    return run_program(&(program){"IMAGE", "Fits 2-D Gaussians to a picture.", 1, 1, options, run}, argc,
                       argv);
}
