/* `corten convert`: loading a file, changing each tensor's dtype or quantising it, and saving it. */
#include "convert.h"

#include "inspect.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* ---- What to convert to ---- */

typedef struct {
    const char *name;
    ct_dtype dtype;     /* or CT_NO_DTYPE, to quantise */
    int block_length;   /* if it is quantised */
    int gguf_file_type; /* llama.cpp's number for a file that is mostly in it, or -1 */
} target;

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
    if (ct_is_quantized(x)) x = ct_dequantize(x);
    if (!x) return NULL;
    if (strcmp(ct_layout_of(x), "strided") != 0)
        return converted(ct_values(x), dtype) ? ct_to(x, .dtype = dtype) : NULL;
    ct_span values = ct_span_of(ct_data(ct_contiguous(x)), ct_numel(x), ct_dtype_of(x), true);
    return ct_from(values, ct_shape(x), dtype, "cpu");
}

static target dtype_target(const char *name) {
    ct_dtype dtype = dtype_named(name);
    int file_type = dtype == CT_F32 ? 0 : dtype == CT_F16 ? 1 : dtype == CT_BF16 ? 32 : -1;
    return (target){.name = dtype ? ct_dtype_name(dtype) : NULL, .dtype = dtype, .gguf_file_type = file_type};
}

static target format_target(const char *name) {
    static const target formats[] = {{.name = "q8_0", .block_length = 32, .gguf_file_type = 7},
                                     {.name = "q4_0", .block_length = 32, .gguf_file_type = 2},
                                     {.name = "q4_k", .block_length = 256, .gguf_file_type = 14},
                                     {.name = "q6_k", .block_length = 256, .gguf_file_type = 18}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (!strcasecmp(name, formats[i].name)) return formats[i];
    ct_fail(CT_ERR_ARGUMENT, "--quantize must be q8_0, q4_0, q4_k or q6_k");
    return (target){0};
}

/* ---- Which tensors ---- */

typedef enum { CONVERTED, NOT_FLOATING, NOT_A_MATRIX, NORM_OR_BIAS, ROWS_DO_NOT_FIT, FATES } fate;

static bool ends_with(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) && !strcasecmp(text + strlen(text) - strlen(ending), ending);
}

/* `is_model`: the file is for llama.cpp, which needs all but the weights of products in float32. */
static fate fate_of(const char *name, const ct_tensor *x, target to, bool is_model) {
    if (to.dtype && (!is_model || to.dtype == CT_F32)) return CONVERTED;
    if (!ct_dtype_is_floating_point(ct_dtype_of(x))) return NOT_FLOATING;
    if (ct_ndim(x) < 2) return NOT_A_MATRIX;
    if (ends_with(name, "norm.weight") || ends_with(name, ".bias")) return NORM_OR_BIAS;
    return to.block_length && ct_size(x, -1) % to.block_length ? ROWS_DO_NOT_FIT : CONVERTED;
}

typedef struct {
    int64_t count;
    const char *first; /* its name */
} tally;

/* False after a failure. */
static bool convert_tensors(ct_dict *file, target to, bool is_model, tally *tallies) {
    for (int64_t i = 0; i < ct_dict_count(file); i++) {
        const char *name = ct_dict_name_at(file, i);
        if (ct_dict_is_plain(file, name)) continue;
        ct_scope *temporaries = ct_scope_begin();
        const ct_tensor *x = ct_dict_get(file, name);
        fate own = fate_of(name, x, to, is_model);
        if (own == CONVERTED)
            ct_dict_set(file, name, to.dtype ? converted(x, to.dtype) : ct_quantize(x, to.name));
        if (!tallies[own].count++) tallies[own].first = name;
        if (!ct_scope_end(temporaries)) continue;
        fprintf(stderr, "corten: cannot convert ");
        print_escaped(stderr, name, 0);
        fprintf(stderr, " to %s\n", to.name);
        return false;
    }
    return true;
}

static void report_what_was_left(const tally *tallies, target to) {
    static const char *const reasons[FATES] = {[NOT_FLOATING] = "not floating-point",
                                               [NOT_A_MATRIX] = "fewer than two dimensions",
                                               [NORM_OR_BIAS] = "a norm or a bias",
                                               [ROWS_DO_NOT_FIT] = "rows that are not a multiple of "};
    for (fate own = CONVERTED + 1; own < FATES; own++) {
        if (!tallies[own].count) continue;
        fputs("corten: left ", stderr);
        print_escaped(stderr, tallies[own].first, 0);
        if (tallies[own].count > 1) fprintf(stderr, " and %" PRId64 " more", tallies[own].count - 1);
        fprintf(stderr, " unchanged: %s", reasons[own]);
        if (own == ROWS_DO_NOT_FIT) fprintf(stderr, "%d", to.block_length);
        fputs("\n", stderr);
    }
}

/* ---- The file ---- */

static void set_number(ct_dict *file, const char *key, int value) {
    ct_dict_set_plain(file, key, ct_full(CT_INTS(), ct_int(value), .dtype = CT_U32));
}

static void update_file_type(ct_dict *file, target to) {
    enum { QUANTIZATION_VERSION = 2 };
    static const char key[] = "general.file_type";
    if (to.block_length) set_number(file, "general.quantization_version", QUANTIZATION_VERSION);
    if (to.gguf_file_type < 0)
        ct_dict_remove(file, key);
    else if (to.block_length || ct_dict_has(file, key))
        set_number(file, key, to.gguf_file_type);
}

void convert(const char *from, const char *to, const char *dtype_name, const char *format_name) {
    target wanted = dtype_name    ? dtype_target(dtype_name)
                    : format_name ? format_target(format_name)
                                  : (target){0};
    bool is_gguf = ends_with(to, ".gguf");
    if (format_name && !is_gguf) ct_fail(CT_ERR_ARGUMENT, "only a .gguf file holds quantised tensors");
    ct_dict *file = ct_last_status() ? NULL : ct_load(from, "cpu", .mmap = true);
    if (!file) return;

    tally tallies[FATES] = {0};
    if (wanted.name) {
        bool is_model = is_gguf && ct_dict_metadata(file, "general.architecture");
        if (!convert_tensors(file, wanted, is_model, tallies)) return;
        report_what_was_left(tallies, wanted);
        if (format_name && !tallies[CONVERTED].count)
            ct_fail(CT_ERR_ARGUMENT, "no tensor can be quantised so");
        if (is_gguf) update_file_type(file, wanted);
    }
    if (ct_save(file, to)) return;
    if (format_name)
        fprintf(stderr, "corten: quantised %" PRId64 " tensor%s as %s\n", tallies[CONVERTED].count,
                tallies[CONVERTED].count == 1 ? "" : "s", wanted.name);
    if (ct_dict_metadata_count(file) && (ends_with(to, ".npy") || ends_with(to, ".npz")))
        fprintf(stderr, "corten: the metadata was left out; NumPy's formats cannot hold it\n");
}
