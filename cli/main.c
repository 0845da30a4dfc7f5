/* The `corten` command. */
#include "inspect.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char usage[] =
    "usage: corten info                            the version, instruction set, threads and devices\n"
    "       corten inspect FILE [--stats] [--json] the tensors in a file; --stats adds min, max, mean and "
    "NaNs\n"
    "       corten convert IN OUT [--dtype DTYPE]  rewrites it as .safetensors, .pt, .npy or .npz; a "
    "floating\n"
    "                                              DTYPE changes only floating tensors, and any other all\n"
    "FILE and IN are safetensors, .npy, .npz, PyTorch or IDX files, or a model's folder.\n"
    "DTYPE is a name such as bfloat16, or a short one such as bf16, f32, i64, c64 or e4m3.\n";

/* Asking for a device that is not there gives the reason. */
static void print_missing_gpus(void) {
    static const char *const kinds[] = {"cuda", "hip", "opencl", "webgpu"};
    const char *heading = "missing";
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds && !ct_last_status(); i++) {
        if (ct_device_name(kinds[i])) continue;
        printf("%-16s %s\n", heading, strchr(ct_last_error(), ' ') + 1);
        ct_clear_error();
        heading = "";
    }
}

static void print_info(void) {
    printf("version          %s\ninstruction set  %s\nthreads          %" PRId64 "\n", ct_version(),
           ct_cpu_isa(), ct_get_num_threads());
    for (int64_t i = 0; i < ct_device_count(); i++) {
        const char *name = ct_device_at(i);
        printf("%-16s %-9s %s", i ? "" : "devices", name, ct_device_description(name));
        ct_device_memory(name) > 0 ? printf(", %.1f GiB\n", (double)ct_device_memory(name) / 0x1p30)
                                   : printf("\n");
        for (int64_t at = 0; at < ct_device_library_count(name); at++) {
            const char *library = ct_device_library_at(name, at);
            if (library) printf("%26s %s\n", "", library);
        }
    }
    print_missing_gpus();
}

/* The usual short names come second. */
static ct_dtype dtype_named(const char *name) {
    static const char *const short_names[] = {"bool", "i8",  "i16",  "i32",  "i64",  "u8",
                                              "u16",  "u32", "u64",  "f16",  "bf16", "f32",
                                              "f64",  "c64", "c128", "e4m3", "e5m2"};
    for (ct_dtype dtype = CT_BOOL; dtype <= CT_F8_E5M2; dtype++)
        if (!strcasecmp(name, ct_dtype_name(dtype)) || !strcasecmp(name, short_names[dtype - CT_BOOL]))
            return dtype;
    ct_fail(CT_ERR_ARGUMENT, "--dtype must be bool, int8 to int64, uint8 to uint64, float16, bfloat16, "
                             "float32, float64, complex64, complex128, float8_e4m3fn or float8_e5m2");
    return CT_NO_DTYPE;
}

/* Through ct_from, which refuses a value that does not fit where ct_to would wrap it or make it infinite. */
static ct_tensor *converted(const ct_tensor *x, ct_dtype dtype) {
    if (!x || (ct_dtype_is_floating_point(dtype) && !ct_dtype_is_floating_point(ct_dtype_of(x))) ||
        (ct_dtype_is_complex(dtype) && !ct_dtype_is_complex(ct_dtype_of(x))))
        return ct_ref(x);
    if (strcmp(ct_layout_of(x), "strided") != 0)
        return converted(ct_values(x), dtype) ? ct_to(x, .dtype = dtype) : NULL;
    ct_span values = ct_span_of(ct_data(ct_contiguous(x)), ct_numel(x), ct_dtype_of(x), true);
    return ct_from(values, ct_shape(x), dtype, "cpu");
}

static void convert(const char *from, const char *to, const char *dtype_name) {
    ct_dtype dtype = dtype_name ? dtype_named(dtype_name) : CT_NO_DTYPE;
    ct_dict *tensors = ct_last_status() ? NULL : ct_load(from, "cpu", .mmap = true);
    for (int64_t i = 0; dtype && i < ct_dict_count(tensors); i++) {
        ct_scope *temporaries = ct_scope_begin();
        const char *name = ct_dict_name_at(tensors, i);
        ct_dict_set(tensors, name, converted(ct_dict_get(tensors, name), dtype));
        if (!ct_scope_end(temporaries)) continue;
        fprintf(stderr, "corten: cannot convert ");
        print_escaped(stderr, name, 0);
        fprintf(stderr, " to %s\n", ct_dtype_name(dtype));
        return;
    }
    if (!ct_save(tensors, to) && ct_dict_metadata_count(tensors) && !strncasecmp(strrchr(to, '.'), ".np", 3))
        fprintf(stderr, "corten: the metadata was left out; NumPy's formats cannot hold it\n");
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"stats", no_argument, NULL, 's'},       {"json", no_argument, NULL, 'j'},
        {"dtype", required_argument, NULL, 'd'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},     {0}};
    bool with_statistics = false, as_json = false;
    const char *dtype = NULL;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'h') return fputs(usage, stdout) < 0;
        if (option == 'v') return printf("corten %s\n", ct_version()) < 0;
        if (option == '?') return fputs(usage, stderr), 2;
        with_statistics |= option == 's';
        as_json |= option == 'j';
        if (option == 'd') dtype = optarg;
    }
    char **words = argv + optind;
    int count = argc - optind;
    bool inspects = with_statistics || as_json;
    ct_scope *all = ct_scope_begin(.device = "cpu");
    if (count == 1 && !strcmp(words[0], "info") && !inspects && !dtype)
        print_info();
    else if (count == 2 && !strcmp(words[0], "inspect") && !dtype)
        inspect(words[1], with_statistics, as_json);
    else if (count == 3 && !strcmp(words[0], "convert") && !inspects)
        convert(words[1], words[2], dtype);
    else
        return fputs(usage, stderr), ct_scope_end(all), 2;
    if (fflush(stdout) || ferror(stdout)) ct_fail(CT_ERR_FILE, "cannot write the output");
    return ct_scope_end(all) ? fprintf(stderr, "corten: %s\n", ct_last_error()), 1 : 0;
}
