/* Tensors as text, laid out as PyTorch prints them. */
#include "autograd/leaf.h"
#include "core/sparse.h"
#include "ops/support/entry.h"

enum { LINE_WIDTH = 80, EDGE_ITEMS = 3, MOST_SHOWN_IN_FULL = 1000, INDENT = sizeof "tensor(" - 1 };

typedef struct {
    enum { AS_WHOLE, AS_FIXED, AS_SCIENTIFIC } notation; /* of floats */
    int width;
} style;

typedef struct {
    text_writer out;
    size_t line_start;
    const ct_tensor *shown; /* contiguous, on the CPU, without what is elided */
    dim_set elided;
    int indent;
    style styles[PARTS]; /* the second is for imaginary parts */
} printer;

static number value_at(const printer *self, int64_t at, int part) {
    return number_at(first_element(self->shown), part_dtype(dtype_of(self->shown)),
                     holds_complex(self->shown) ? PARTS * at + part : at);
}

static void add_value(const printer *self, text_writer *out, int64_t at, int part, int width) {
    number value = value_at(self, at, part);
    double real = part == IMAGINARY_PART ? fabs(value.real) : number_to_double(value);
    if (part == IMAGINARY_PART) text_add(out, signbit(value.real) && !isnan(real) ? "-" : "+");
    if (dtype_of(self->shown) == CT_BOOL)
        text_add(out, "%*s", width, value.integer ? "True" : "False");
    else if (value.dtype == CT_I64)
        text_add(out, "%*" PRId64, width, value.integer);
    else if (value.dtype == CT_U64)
        text_add(out, "%*" PRIu64, width, value.natural);
    else if (!isfinite(real))
        text_add(out, "%*s", width, isnan(real) ? "nan" : real < 0 ? "-inf" : "inf");
    else if (self->styles[part].notation == AS_WHOLE)
        text_add(out, "%#*.0f", width, real);
    else if (self->styles[part].notation == AS_FIXED)
        text_add(out, "%*.4f", width, real);
    else
        text_add(out, "%*.4e", width, real);
}

/* Among floats, only the finite ones other than zero decide the notation and the width. */
static bool sets_the_style(number value) {
    return value.dtype != CT_F64 || (isfinite(value.real) && value.real != 0);
}

static void choose_style(printer *self, int part) {
    double least = INFINITY, most = 0;
    bool all_whole = true;
    for (int64_t i = 0; i < numel_of(self->shown); i++) {
        if (!sets_the_style(value_at(self, i, part))) continue;
        double magnitude = fabs(number_to_double(value_at(self, i, part)));
        least = fmin(least, magnitude);
        most = fmax(most, magnitude);
        all_whole &= magnitude == ceil(magnitude);
    }
    style *chosen = &self->styles[part];
    *chosen = (style){most > 1000 * least || most > 1e8 || least < 1e-4 ? AS_SCIENTIFIC
                      : all_whole                                       ? AS_WHOLE
                                                                        : AS_FIXED,
                      1};
    for (int64_t i = 0; i < numel_of(self->shown); i++) {
        text_writer counter = {0};
        if (sets_the_style(value_at(self, i, part))) add_value(self, &counter, i, part, 0);
        /* PyTorch does not count the plus between the parts. */
        bool has_plus = part == IMAGINARY_PART && value_at(self, i, part).real > 0;
        chosen->width = (int)max64(chosen->width, (int64_t)counter.length - has_plus);
    }
}

static void break_line(printer *self, int newlines, int indent) {
    text_add(&self->out, ",");
    while (newlines--) text_add(&self->out, "\n");
    self->line_start = self->out.length;
    text_add(&self->out, "%*s", indent, "");
}

static void add_block(printer *self, int dim, int64_t offset) {
    int below = rank_of(self->shown) - dim - 1, indent = self->indent + dim;
    bool has_parts = holds_complex(self->shown);
    if (below < 0) {
        add_value(self, &self->out, offset, REAL_PART, self->styles[REAL_PART].width);
        if (has_parts) add_value(self, &self->out, offset, IMAGINARY_PART, 0), text_add(&self->out, "j");
        return;
    }
    bool is_elided = has_dim(self->elided, dim);
    int width = self->styles[REAL_PART].width + (has_parts ? self->styles[IMAGINARY_PART].width + 1 : 0);
    int64_t per_line = below ? 1 : max64(1, (LINE_WIDTH - indent) / (width + 2));
    text_add(&self->out, "[");
    for (int64_t item = 0, position = 0; item < size_of(self->shown, dim) + is_elided; item++) {
        if (item % per_line) text_add(&self->out, ", ");
        if (item && item % per_line == 0) break_line(self, below ? below : 1, indent + 1);
        if (is_elided && item == EDGE_ITEMS)
            text_add(&self->out, "%s...", below ? "" : " ");
        else
            add_block(self, dim + 1, offset + position++ * stride_of(self->shown, dim));
    }
    text_add(&self->out, "]");
}

static bool add_values(printer *self, const ct_tensor *x) {
    /* Only the edges are read, in one gather, so that the cost does not depend on what is elided. */
    picks edges = {.ndim = rank_of(x), .allow_negative = true};
    const ct_tensor *positions[MAX_RANK];
    const int64_t ends[] = {0, 1, 2, -3, -2, -1};
    int count = 0;
    self->elided = 0;
    self->indent = (int)(self->out.length - self->line_start);
    for (int d = 0; d < rank_of(x); d++) {
        bool is_elided = numel_of(x) > MOST_SHOWN_IN_FULL && size_of(x, d) > 2 * (int64_t)EDGE_ITEMS;
        edges.shape[d] = is_elided ? 2 * (int64_t)EDGE_ITEMS : size_of(x, d);
        edges.walks[d] = is_elided ? NO_WALK : d;
        if (!is_elided) continue;
        self->elided |= only_dim(d);
        positions[count] = ct_from(CT_ARRAY(ends), CT_INTS(edges.shape[d]), .device = device_of(x)->name);
        for (int later = d + 1; later < rank_of(x); later++)
            positions[count] = ct_unsqueeze(positions[count], -1);
        edges.dims[count++] = d;
    }
    self->shown = on_host(gather_new(x, &edges, (tensors){positions, count}));
    if (!self->shown) return false;
    for (int part = 0; part <= holds_complex(x); part++) choose_style(self, part);
    add_block(self, 0, 0);
    return true;
}

static void add_note(printer *self, const char *before, const char *detail, const char *after) {
    size_t length = strlen(before) + strlen(detail) + strlen(after),
           used = self->out.length - self->line_start;
    if (used + length + 4 > LINE_WIDTH)
        break_line(self, 1, INDENT);
    else
        text_add(&self->out, ", ");
    text_add(&self->out, "%s%s%s", before, detail, after);
}

static bool add_array(printer *self, const char *label, const ct_tensor *x) {
    bool is_meta = device_of(x) == &meta_device, has_values = !is_meta && numel_of(x);
    text_add(&self->out, "%stensor(%s", label, has_values ? "" : is_meta ? "..." : "[]");
    return !has_values || add_values(self, x);
}

static bool add_sparse_arrays(printer *self, const ct_tensor *x) {
    const char *const labels[] = {"crow_indices=", is_csr(x) ? "col_indices=" : "indices=", "values="};
    const ct_tensor *arrays[] = {&tensor_of(x)->sparse->row_starts, indices_of(x), values_of(x)};
    text_add(&self->out, "tensor(");
    for (int i = !is_csr(x); i < 3; i++) {
        if (!add_array(self, labels[i], arrays[i])) return false;
        text_add(&self->out, ")");
        if (i < 2) break_line(self, 1, INDENT);
    }
    return true;
}

static void add_tensor(printer *self, const ct_tensor *x) {
    bool is_meta = device_of(x) == &meta_device, has_values = !is_meta && numel_of(values_of(x));
    const ct_tensor *numbers = is_quantized(x) ? ct_dequantize(x) : x;
    if (!numbers || !(is_sparse(x) ? add_sparse_arrays(self, x) : add_array(self, "", numbers))) return;
    if (device_of(x) != &cpu_device) add_note(self, "device='", device_of(x)->name, "'");
    if (is_meta || is_sparse(x) || (!has_values && rank_of(x) != 1)) {
        char sizes[MAX_RANK * 24] = "";
        text_writer list = {sizes, sizeof sizes, 0};
        for (int d = 0; d < rank_of(x); d++)
            text_add(&list, "%s%" PRId64 "%s", d ? ", " : "", size_of(x, d), rank_of(x) == 1 ? "," : "");
        add_note(self, "size=(", sizes, ")");
    }
    short_text count;
    text_add(&(text_writer){count.text, sizeof count.text, 0}, "%" PRId64, numel_of(values_of(x)));
    if (is_sparse(x)) add_note(self, "nnz=", count.text, "");
    bool is_evident =
        dtype_of(x) == default_float ||
        (has_values && (dtype_of(x) == CT_C64 || dtype_of(x) == CT_I64 || dtype_of(x) == CT_BOOL));
    if (!is_evident) add_note(self, "dtype=corten.", dtype_name(dtype_of(x)), "");
    if (is_sparse(x)) add_note(self, "layout=corten.", op_layout_of(x), "");
    if (is_quantized(x)) add_note(self, "layout='", ct_layout_of(x), "'");
    if (!is_leaf(values_of(x)))
        add_note(self, "grad_fn=<", name_of_maker(values_of(x)), ">");
    else if (needs_grad(values_of(x)))
        add_note(self, "requires_grad=", "True", "");
    text_add(&self->out, ")");
}

int64_t ct_format(char *buffer, size_t size, const ct_tensor *x) {
    ct_scope scope;
    op_begin(&scope, "format");
    printer self = {.out = {buffer, size, 0}};
    if (size && !buffer)
        fail_on_null(NULL, "buffer");
    else if (check_tensor(x, "tensor", ANY_DTYPE | FORM_SPARSE | FORM_QUANTIZED))
        add_tensor(&self, x);
    if (!op_end_status(&scope)) return (int64_t)self.out.length;
    if (size && buffer) *buffer = '\0';
    return -1;
}
