/* A file's contents are described once, as JSON, and the table is printed from that. */
#include "inspect.h"

#include "values.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Also the marks that reverse the direction of text, U+202A to U+202E and U+2066 to U+2069. */
static int control_bytes(const unsigned char *at) {
    if (at[0] == 0xe2 && ((at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae) ||
                          (at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9)))
        return 3;
    return at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0 ? 2 : at[0] < ' ' || at[0] == 0x7f;
}

/* The format for the byte at `at`. `hidden` counts what is left of a control character. */
static const char *spelling_of(const unsigned char *at, int *hidden) {
    if (!*hidden) *hidden = control_bytes(at);
    if (!*hidden) return *at == '\\' ? "\\%c" : "%c";
    --*hidden;
    return "\\x%02x";
}

void append_escaped(char *to, const char *text) {
    int hidden = 0;
    to += strlen(to);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        to += snprintf(to, MOST_ESCAPED_BYTES + 1, spelling_of(at, &hidden), *at);
}

int print_escaped(FILE *file, const char *text, int width) {
    int columns = 0, hidden = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        char spelled[MOST_ESCAPED_BYTES + 1];
        int length = snprintf(spelled, sizeof spelled, spelling_of(at, &hidden), *at);
        if (file) fputs(spelled, file);
        columns += length > 1 ? length : (*at & 0xc0) != 0x80;
    }
    if (file && columns < width) fprintf(file, "%*s", width - columns, "");
    return columns;
}

/* Of the elements that are not NaN, or of their magnitudes if they are complex. */
static json_t *statistics_of(const ct_tensor *x) {
    if (ct_is_quantized(x)) x = ct_dequantize(x);
    if (ct_dtype_is_complex(ct_dtype_of(x))) x = ct_abs(x);
    if (ct_dtype_is_floating_point(ct_dtype_of(x)) && ct_dtype_size(ct_dtype_of(x)) == 1)
        x = ct_to(x, .dtype = CT_F16);
    ct_tensor *is_number = ct_eq(x, x);
    int64_t count = ct_item_int(ct_count_nonzero(is_number)), nans = ct_numel(x) - count;
    if (count <= 0) return json_pack("{sn sn sn sI}", "min", "max", "mean", "nans", (json_int_t)nans);
    if (nans) x = ct_masked_select(x, is_number);
    return json_pack("{so so so sI}", "min", number_in(ct_amin(x)), "max", number_in(ct_amax(x)), "mean",
                     number_in(ct_mean(x, .dtype = CT_F64)), "nans", (json_int_t)nans);
}

static json_t *describe(const ct_dict *tensors, const char *name, bool with_statistics) {
    ct_scope *temporaries = ct_scope_begin();
    const ct_tensor *x = ct_dict_get(tensors, name);
    json_t *shape = json_array();
    for (int64_t d = 0; d < ct_ndim(x); d++) json_array_append_new(shape, json_integer(ct_size(x, d)));
    bool is_quantized = x && ct_is_quantized(x);
    if (x && !is_quantized && strcmp(ct_layout_of(x), "strided") != 0)
        x = ct_values(x); /* only these are stored */
    const ct_tensor *stored = is_quantized ? ct_quantized_bytes(x) : x;
    json_t *row = json_pack("{ss ss so sI sI}", "name", name, "dtype", ct_dtype_name(ct_dtype_of(x)), "shape",
                            shape, "elements", (json_int_t)ct_numel(x), "bytes",
                            (json_int_t)ct_numel(stored) * ct_dtype_size(ct_dtype_of(stored)));
    if (!row) ct_fail(CT_ERR_FORMAT, "a tensor's name is not UTF-8");
    if (row && is_quantized) json_object_set_new(row, "format", json_string(ct_layout_of(x)));
    if (row && with_statistics) json_object_update_new(row, statistics_of(x));
    ct_scope_end(temporaries);
    return row;
}

enum { NAME, DTYPE, SHAPE, MIN, MAX, MEAN, NANS, COLUMNS };
static const char *const headings[COLUMNS] = {"name", "dtype", "shape", "min", "max", "mean", "nans"};

typedef struct {
    char text[800];
} cell;

/* With no row, the heading. */
static const char *text_of(const json_t *row, int column, cell *room) {
    const json_t *value = json_object_get(row, headings[column]);
    if (column == DTYPE && json_object_get(row, "format")) value = json_object_get(row, "format");
    if (!row || json_is_string(value))
        return !row ? headings[column] : json_string_length(value) ? json_string_value(value) : "(unnamed)";
    memset(room, 0, sizeof *room);
    if (json_is_null(value)) return "-";
    json_dumpb(value, room->text, sizeof room->text - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    return room->text;
}

/* It may hold zero bytes. */
static void print_text(const json_t *value) {
    const char *text = json_string_value(value), *end = text + json_string_length(value);
    for (const char *at = text; at <= end; at += strlen(at) + 1) {
        if (at != text) fputs("\\x00", stdout);
        print_escaped(stdout, at, 0);
    }
}

/* Text is in quotes only inside an array. A long array shows its first items and its length. */
static void print_value(const json_t *value, bool is_item) {
    enum { MOST_ITEMS = 6 };
    size_t count = json_array_size(value);
    if (json_is_string(value)) {
        fputs(is_item ? "\"" : "", stdout);
        print_text(value);
        fputs(is_item ? "\"" : "", stdout);
    } else if (json_is_array(value)) {
        fputs("[", stdout);
        for (size_t i = 0; i < count && i < MOST_ITEMS; i++) {
            fputs(i ? ", " : "", stdout);
            print_value(json_array_get(value, i), true);
        }
        if (count > MOST_ITEMS) printf(", ... %zu in all", count);
        fputs("]", stdout);
    } else if (json_is_null(value)) {
        fputs("nan", stdout);
    } else {
        json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(7));
    }
}

static void print_table(const json_t *rows, json_t *metadata, int columns) {
    enum { WIDEST = 70 };
    int widths[COLUMNS] = {0};
    for (int pass = 0; pass < 2; pass++) /* the first only measures */
        for (size_t i = 0; i <= json_array_size(rows); i++)
            for (int column = 0; column < columns; column++) {
                bool is_last = column == columns - 1;
                const char *text = text_of(i ? json_array_get(rows, i - 1) : NULL, column, &(cell){0});
                int width = print_escaped(pass ? stdout : NULL, text, is_last ? 0 : widths[column]);
                if (width > widths[column] && width <= WIDEST) widths[column] = width;
                if (pass) fputs(is_last ? "\n" : "  ", stdout);
            }
    double elements = 0, bytes = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        elements += json_number_value(json_object_get(json_array_get(rows, i), "elements"));
        bytes += json_number_value(json_object_get(json_array_get(rows, i), "bytes"));
    }
    printf("\n%zu tensor%s, %.0f elements, %.0f bytes\n", json_array_size(rows),
           json_array_size(rows) == 1 ? "" : "s", elements, bytes);
    const char *key;
    json_t *value;
    json_object_foreach(metadata, key, value) {
        print_escaped(stdout, key, 0);
        fputs(": ", stdout);
        print_value(value, false);
        fputs("\n", stdout);
    }
}

/* ---- ONNX models ---- */

static const char *note_on(const ct_dict *ports, const char *name, const char *what) {
    char *key;
    if (asprintf(&key, "%s.%s", name, what) < 0) {
        ct_fail(CT_ERR_MEMORY, "out of memory");
        return NULL;
    }
    const char *note = ct_dict_metadata(ports, key);
    free(key);
    return note;
}

/* A free size is its label, or null, as is all that the file does not say. */
static json_t *describe_ports(const ct_dict *ports) {
    json_t *all = json_array();
    for (int64_t i = 0; i < ct_dict_count(ports); i++) {
        const char *name = ct_dict_name_at(ports, i);
        const ct_tensor *x = ct_dict_get(ports, name);
        json_t *shape = note_on(ports, name, "shape") ? NULL : json_array();
        for (int d = 0; d < ct_ndim(x); d++) {
            char dim[16];
            snprintf(dim, sizeof dim, "%d", d);
            const char *label = note_on(ports, name, dim);
            json_array_append_new(shape, !label   ? json_integer(ct_size(x, d))
                                         : *label ? json_string(label)
                                                  : json_null());
        }
        const char *dtype = note_on(ports, name, "dtype") ? NULL : ct_dtype_name(ct_dtype_of(x));
        if (json_array_append_new(all,
                                  json_pack("{ss ss? so?}", "name", name, "dtype", dtype, "shape", shape)))
            ct_fail(CT_ERR_FORMAT, "the name of an input or an output is not UTF-8");
    }
    return all;
}

static void print_ports(const char *heading, const json_t *ports) {
    for (size_t i = 0; i < json_array_size(ports); i++) {
        const json_t *port = json_array_get(ports, i), *shape = json_object_get(port, "shape");
        printf("%-8s", heading);
        print_text(json_object_get(port, "name"));
        printf(": %s ", json_is_string(json_object_get(port, "dtype"))
                            ? json_string_value(json_object_get(port, "dtype"))
                            : "?");
        fputs(json_is_null(shape) ? "of any shape" : "[", stdout);
        for (size_t d = 0; d < json_array_size(shape); d++) {
            fputs(d ? ", " : "", stdout);
            json_is_null(json_array_get(shape, d)) ? (void)fputs("?", stdout)
                                                   : print_value(json_array_get(shape, d), false);
        }
        puts(json_is_null(shape) ? "" : "]");
    }
}

/* ONNX has no magic number, so its name tells. */
static bool is_onnx(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, ".onnx");
}

void inspect(const char *path, bool with_statistics, bool as_json) {
    const ct_module *model = is_onnx(path) ? ct_onnx_load(path) : CT_NONE;
    const ct_dict *tensors = model == CT_NONE ? ct_load(path, .mmap = true) : ct_state_dict(model);
    json_t *rows = json_array(),
           *metadata = metadata_in(model == CT_NONE ? tensors : ct_onnx_metadata(model));
    for (int64_t i = 0; i < ct_dict_count(tensors); i++) {
        const char *name = ct_dict_name_at(tensors, i);
        if (!ct_dict_is_plain(tensors, name))
            json_array_append_new(rows, describe(tensors, name, with_statistics));
    }
    json_t *all = json_pack("{so so}", "tensors", rows, "metadata", metadata);
    if (!all) ct_fail(CT_ERR_MEMORY, "out of memory");
    if (all && model && model != CT_NONE) {
        json_object_set_new(all, "inputs", describe_ports(ct_onnx_inputs(model)));
        json_object_set_new(all, "outputs", describe_ports(ct_onnx_outputs(model)));
    }
    if (!ct_last_status() && !as_json && model != CT_NONE) {
        print_ports("input", json_object_get(all, "inputs"));
        print_ports("output", json_object_get(all, "outputs"));
        puts("");
    }
    if (!ct_last_status() && as_json) json_dumpf(all, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII), puts("");
    if (!ct_last_status() && !as_json) print_table(rows, metadata, with_statistics ? COLUMNS : MIN);
    json_decref(all);
}
