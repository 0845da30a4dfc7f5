/* Sums of products over labelled dimensions. Each pair of factors becomes one batch of matrix products. */
#include "ops/ops.h"

/* The letters come first, in ASCII's order. Then come an ellipsis's dimensions, counted from its end. */
enum { LETTERS = 52, LABELS = LETTERS + MAX_RANK };

typedef struct {
    const ct_tensor *values;
    int rank;
    int labels[MAX_RANK];
} factor;

static int find_label(const factor *self, int label) {
    for (int d = 0; d < self->rank; d++)
        if (self->labels[d] == label) return d;
    return -1;
}

static void drop_label(factor *self, int dim) {
    memmove(self->labels + dim, self->labels + dim + 1, (--self->rank - dim) * sizeof *self->labels);
}

/* Sums over the labels that neither `other` nor anything later has. */
static void sum_out(factor *self, const factor *other, const int *uses_left) {
    for (int d = self->rank - 1; self->values && d >= 0; d--) {
        if (uses_left[self->labels[d]] || find_label(other, self->labels[d]) >= 0) continue;
        self->values = ct_sum(self->values, CT_INTS(d));
        drop_label(self, d);
    }
}

/* A summed dimension of size 1 broadcasts, which is the same as summing the other factor's alone. */
static void drop_broadcast_labels(factor *self, const int *uses_left) {
    for (int d = self->rank - 1; self->values && d >= 0; d--) {
        if (uses_left[self->labels[d]] || size_of(self->values, d) != 1) continue;
        self->values = ct_squeeze(self->values, CT_INTS(d));
        drop_label(self, d);
    }
}

typedef enum { SHARED_KEPT, LEFT_ONLY, SHARED_SUMMED, RIGHT_ONLY } role;

static role role_of(int label, const factor *left, const factor *right, const int *uses_left) {
    if (find_label(right, label) < 0) return LEFT_ONLY;
    return find_label(left, label) < 0 ? RIGHT_ONLY : uses_left[label] ? SHARED_KEPT : SHARED_SUMMED;
}

/* As [batch..., rows, cols]. The labels and sizes of the side that is not summed are added to the product's.
 */
static ct_tensor *as_matrices(const factor *pair, int side, const int *uses_left, factor *product,
                              int64_t *sizes) {
    const role roles[] = {SHARED_KEPT, side ? SHARED_SUMMED : LEFT_ONLY, side ? RIGHT_ONLY : SHARED_SUMMED};
    int64_t order[MAX_RANK], shape[MAX_RANK + 2];
    int placed = 0, rank = 0;
    for (int part = 0; part < 3; part++) {
        const factor *leader = &pair[roles[part] == RIGHT_ONLY];
        if (part) shape[rank++] = 1;
        for (int d = 0; d < leader->rank; d++) {
            int label = leader->labels[d];
            if (role_of(label, pair, pair + 1, uses_left) != roles[part]) continue;
            int64_t size =
                size_of(pair[side].values, (int)(order[placed++] = find_label(&pair[side], label)));
            if (part)
                shape[rank - 1] *= size;
            else
                shape[rank++] = size;
            if (roles[part] == SHARED_SUMMED || (side && !part)) continue;
            if (!expect_rank_within_limit(product->rank + 1)) return NULL;
            sizes[product->rank] = size;
            product->labels[product->rank++] = label;
        }
    }
    return ct_reshape(ct_permute(pair[side].values, ct_ints_of(order, placed)), ct_ints_of(shape, rank));
}

/* Replaces the first of the pair by their product. */
static void contract(factor *pair, const int *uses_left) {
    for (int side = 0; side < 2; side++) drop_broadcast_labels(&pair[side], uses_left);
    for (int side = 0; side < 2; side++) sum_out(&pair[side], &pair[!side], uses_left);
    factor product = {0};
    int64_t sizes[MAX_RANK];
    const ct_tensor *left =
        pair[0].values && pair[1].values ? as_matrices(pair, 0, uses_left, &product, sizes) : NULL;
    const ct_tensor *right = left ? as_matrices(pair, 1, uses_left, &product, sizes) : NULL;
    if (right) {
        ct_dtype dtype = result_dtype(TENSORS(left, right), 0);
        const ct_tensor *whole = last_size_of(left) == 1
                                     ? ct_mul(left, right)
                                     : ct_matmul(ct_to(left, .dtype = dtype), ct_to(right, .dtype = dtype));
        for (int d = 0; whole && d < rank_of(whole) - 2; d++) sizes[d] = size_of(whole, d);
        product.values = ct_reshape(whole, ct_ints_of(sizes, product.rank));
    }
    pair[0] = product;
}

static bool take_diagonals(factor *self) {
    for (int d = 0; self->values && d < self->rank; d++) {
        int label = self->labels[d], first = find_label(self, label);
        if (first == d) continue;
        if (size_of(self->values, first) != size_of(self->values, d))
            return fail_false(CT_ERR_SHAPE, "a repeated index needs equal sizes, but the operand is %s",
                              show_shape(self->values).text);
        self->values = ct_diagonal(self->values, 0, first, d);
        drop_label(self, d);
        drop_label(self, first);
        self->labels[self->rank++] = label;
        d = 0;
    }
    return self->values;
}

static bool expect_one_size(int64_t *sizes, const factor *each, int64_t position) {
    for (int d = 0; d < each->rank; d++) {
        int64_t *known = &sizes[each->labels[d]], size = size_of(each->values, d);
        if (*known != 1 && size != 1 && size != *known)
            return fail_false(CT_ERR_SHAPE,
                              "operand %" PRId64 " is %s, but an earlier one has size %" PRId64
                              " where it has %" PRId64,
                              position, show_shape(each->values).text, *known, size);
        if (size != 1) *known = size;
    }
    return true;
}

static const ct_tensor *sum_of_products(factor *factors, int64_t count, const factor *wanted) {
    int uses_left[LABELS] = {0};
    int64_t sizes[LABELS], order[MAX_RANK];
    for (int label = 0; label < LABELS; label++) sizes[label] = 1;
    for (int d = 0; d < wanted->rank; d++) uses_left[wanted->labels[d]]++;
    for (int64_t i = 0; i < count; i++) {
        if (!take_diagonals(&factors[i]) || !expect_one_size(sizes, &factors[i], i)) return NULL;
        for (int d = 0; i && d < factors[i].rank; d++) uses_left[factors[i].labels[d]]++;
    }
    factor pair[2] = {factors[0]};
    for (int64_t i = 1; pair->values && i < count; i++) {
        pair[1] = factors[i];
        for (int d = 0; d < pair[1].rank; d++) uses_left[pair[1].labels[d]]--;
        contract(pair, uses_left);
    }
    sum_out(pair, wanted, uses_left);
    for (int d = 0; d < wanted->rank; d++) order[d] = find_label(pair, wanted->labels[d]);
    return ct_permute(pair->values, ct_ints_of(order, wanted->rank));
}

/* Reads one term. Its ellipsis has `spread` dimensions, or if that is negative, as many as its operand
 * leaves. */
static bool read_term(const char **at, factor *term, int spread) {
    size_t length = strcspn(*at, ",-"), letters = 0;
    for (size_t i = 0; i < length; i++) letters += !strchr(". ", (*at)[i]);
    if (spread < 0) spread = (int)max64(rank_of(term->values) - (int64_t)letters, 0);
    const char *start = *at;
    bool has_ellipsis = false;
    for (term->rank = 0; *at < start + length; ++*at) {
        char next = **at;
        bool is_ellipsis = !has_ellipsis && !strncmp(*at, "...", 3);
        bool is_upper = next >= 'A' && next <= 'Z', is_letter = is_upper || (next >= 'a' && next <= 'z');
        if (!is_ellipsis && !is_letter && next != ' ')
            return fail_false(CT_ERR_ARGUMENT, "the term \"%.*s\" may have only letters and one ellipsis",
                              (int)min64(length, 80), start);
        if (!expect_rank_within_limit(term->rank + (is_ellipsis ? spread : is_letter))) return false;
        if (is_letter) term->labels[term->rank++] = is_upper ? next - 'A' : LETTERS / 2 + next - 'a';
        for (int d = spread - 1; is_ellipsis && d >= 0; d--) term->labels[term->rank++] = LETTERS + d;
        if (is_ellipsis) has_ellipsis = true, *at += 2;
    }
    return !term->values || term->rank == rank_of(term->values) ||
           fail_false(CT_ERR_SHAPE, "the term \"%.*s\" does not suit an operand of shape %s",
                      (int)min64(length, 80), start, show_shape(term->values).text);
}

/* With no arrow, it is the ellipsis and then the letters that occur once. */
static bool read_output(const char *at, const int *uses, factor *wanted) {
    int spread = 0;
    while (spread < MAX_RANK && uses[LETTERS + spread]) spread++;
    if (!*at) {
        for (int d = spread - 1; d >= 0; d--) wanted->labels[wanted->rank++] = LETTERS + d;
        for (int label = 0; label < LETTERS; label++) {
            if (!expect_rank_within_limit(wanted->rank + (uses[label] == 1))) return false;
            if (uses[label] == 1) wanted->labels[wanted->rank++] = label;
        }
        return true;
    }
    bool is_valid = !strncmp(at, "->", 2);
    if (is_valid && (at += 2) && !read_term(&at, wanted, spread)) return false;
    for (int d = 0; d < wanted->rank; d++)
        is_valid &= uses[wanted->labels[d]] && find_label(wanted, wanted->labels[d]) == d;
    return (is_valid && !*at) ||
           fail_false(CT_ERR_ARGUMENT,
                      "the equation must end in \"->\" and distinct letters that the operands have");
}

const ct_tensor *op_einsum(const char *equation, const ct_list *operands) {
    int64_t count = count_of(operands), terms = 1;
    for (const char *at = equation; *at && *at != '-'; at++) terms += *at == ',';
    if (terms != count)
        return fail_null(CT_ERR_ARGUMENT,
                         "\"%.80s\" has %" PRId64 " terms, but there are %" PRId64 " operands", equation,
                         terms, count);
    factor *factors = scoped_array(count * (int64_t)sizeof *factors, CT_U8), wanted = {0};
    int uses[LABELS] = {0};
    const char *at = equation;
    for (int64_t i = 0; factors && i < count; i++, at += *at == ',') {
        factors[i].values = item_of(operands, i);
        if (!read_term(&at, &factors[i], -1)) return NULL;
        for (int d = 0; d < factors[i].rank; d++) uses[factors[i].labels[d]]++;
    }
    return factors && read_output(at, uses, &wanted) ? sum_of_products(factors, count, &wanted) : NULL;
}

const ct_tensor *op_tensordot(const ct_tensor *a, const ct_tensor *b, ct_ints dims_a, ct_ints dims_b) {
    if (dims_a.count != dims_b.count || dims_a.count > min64(rank_of(a), rank_of(b)))
        return fail_null(CT_ERR_ARGUMENT, "cannot pair the dimensions %s of %s with %s of %s",
                         show_ints(dims_a).text, show_shape(a).text, show_ints(dims_b).text,
                         show_shape(b).text);
    dim_set distinct;
    if (!expect_same_dtype(a, b) || !wrap_dims(dims_a, rank_of(a), &distinct) ||
        !wrap_dims(dims_b, rank_of(b), &distinct) ||
        !expect_rank_within_limit(rank_of(a) + rank_of(b) - 2 * dims_a.count))
        return NULL;
    factor pair[] = {{a, .rank = rank_of(a)}, {b, .rank = rank_of(b)}}, wanted = {0};
    for (int side = 0; side < 2; side++)
        for (int d = 0; d < pair[side].rank; d++) pair[side].labels[d] = side * MAX_RANK + d;
    for (int64_t i = 0; i < dims_a.count; i++)
        pair[1].labels[wrap_dim(dims_b.items[i], rank_of(b))] = wrap_dim(dims_a.items[i], rank_of(a));
    for (int side = 0; side < 2; side++)
        for (int d = 0; d < pair[side].rank; d++)
            if (find_label(&pair[!side], pair[side].labels[d]) < 0)
                wanted.labels[wanted.rank++] = pair[side].labels[d];
    return sum_of_products(pair, 2, &wanted);
}
