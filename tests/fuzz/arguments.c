#include "arguments.h"

#include <stdio.h>

#define CHOOSE(self, array) (array)[choose(self, COUNT_OF(array))]

int choose(chooser *self, int count) {
    int chosen = 0;
    for (int reach = 1; reach < count && self->at < self->end; reach *= 256) chosen += reach * *self->at++;
    return chosen % count;
}

void remember(chooser *self, ct_value_kind kind, void *handle) {
    memmove(self->kept[kind] + 1, self->kept[kind], (KEPT_OF_A_KIND - 1) * sizeof handle);
    self->kept[kind][0] = handle;
}

static int64_t choose_int(chooser *self) {
    static const int64_t usual[] = {1, 0, 2, 3, -1, 4, -2, 5, -3, 7, 33},
                         extreme[] = {INT64_MAX, INT64_MAX / 2 + 1, INT64_MIN, INT64_MIN + 1,
                                      INT32_MAX, INT32_MAX + 1LL,   1LL << 32, -(1LL << 32) - 1};
    return choose(self, 8) < 7 ? CHOOSE(self, usual) : CHOOSE(self, extreme);
}

static double choose_float(chooser *self) {
    static const double all[] = {0.5,  0,      1,    2,      -1,       0.1,       3,
                                 -2.5, 1e-300, 1e19, -1e300, INFINITY, -INFINITY, NAN};
    return CHOOSE(self, all);
}

static ct_dtype choose_dtype(chooser *self) {
    static const ct_dtype usual[] = {CT_F32, CT_I64, CT_F64, CT_BOOL, CT_C64};
    return choose(self, 4) < 3 ? CHOOSE(self, usual) : (ct_dtype)(1 + choose(self, CT_F8_E5M2));
}

/* NULL if the tensor cannot take that form. */
static ct_tensor *in_some_form(chooser *self, ct_tensor *x) {
    switch (choose(self, 12)) {
    case 1:
    case 2: return ct_requires_grad_(x), x;
    case 3: return ct_requires_grad_(x), ct_clone(x);
    case 4: return ct_transpose(x, 0, -1);
    case 5: return ct_expand(ct_narrow(x, 0, 0, 1), ct_shape(x));
    case 6: return ct_to(x, "meta");
    case 7: return choose(self, 2) ? ct_to_sparse(x) : ct_to_sparse_csr(x);
    default: return x;
    }
}

static ct_tensor *new_tensor(chooser *self) {
    static const int64_t sizes[] = {2, 3, 1, 4, 0}, ranks[] = {2, 1, 3, 0, 4, 5};
    int64_t shape[MOST_ITEMS], rank = CHOOSE(self, ranks), usual = CHOOSE(self, sizes);
    bool is_cube = !choose(self, 2);
    for (int d = 0; d < rank; d++) shape[d] = is_cube ? usual : CHOOSE(self, sizes);
    ct_ints dims = ct_ints_of(shape, rank);
    int filling = choose(self, 4);
    ct_tensor *x = filling == 0   ? ct_mul(ct_rand(dims), ct_int(2))
                   : filling == 1 ? ct_randn(dims)
                   : filling == 2 ? ct_full(dims, ct_float(choose_float(self)), CT_F64)
                                  : ct_full(dims, ct_int(choose_int(self)));
    ct_tensor *formed = in_some_form(self, x = ct_to(x, .dtype = choose_dtype(self)));
    return formed ? formed : x;
}

static ct_list *double_first(void *context, const ct_list *arguments) {
    return CT_LIST(ct_mul(ct_list_get(arguments, 0), ct_int(2)));
}

static void *new_handle(chooser *self, ct_value_kind kind) {
    switch (kind) {
    case CT_VALUE_TENSOR: return new_tensor(self);
    case CT_VALUE_MODULE: return ct_nn_linear(2, 2);
    case CT_VALUE_OPTIMIZER: return ct_optim_adam(ct_parameters(ct_nn_linear(2, 2)));
    case CT_VALUE_GENERATOR: return ct_generator_new();
    case CT_VALUE_FUNCTION: return ct_function_of(double_first, NULL, NULL);
    case CT_VALUE_PLAN:
        return ct_capture(ct_function_of(double_first, NULL, NULL), CT_LIST(new_tensor(self)));
    case CT_VALUE_DICT: return ct_dict_new();
    default: return NULL;
    }
}

static ct_value choose_handle(chooser *self, ct_value_kind kind) {
    int at = choose(self, 2 * KEPT_OF_A_KIND);
    void *handle = at % 2 ? self->kept[kind][at / 2] : NULL;
    if (!handle && (handle = new_handle(self, kind))) remember(self, kind, handle);
    ct_clear_error();
    return (ct_value){kind, NULL, {.handle = handle}};
}

/* One that the op's description quotes, or one of those that ops have in common. */
static const char *choose_word(chooser *self, argument_room *room) {
    static const char *const common[] = {"cpu",      "meta", "weight", "bias", "0",
                                         "0.weight", "lr",   "key",    "",     "."};
    const char *quote = self->doc;
    for (int passes = 2 * choose(self, 12); (quote = strpbrk(quote + 1, "'\"")) && passes--;) continue;
    if (!quote || choose(self, 2)) return CHOOSE(self, common);
    snprintf(room->word, sizeof room->word, "%.*s", (int)strcspn(quote + 1, "'\""), quote + 1);
    return room->word;
}

static ct_value choose_one(chooser *self, parameter_type type) {
    static const ct_value_kind handles[] = {[TYPE_TENSOR] = CT_VALUE_TENSOR,
                                            [TYPE_MODULE] = CT_VALUE_MODULE,
                                            [TYPE_OPTIMIZER] = CT_VALUE_OPTIMIZER,
                                            [TYPE_GENERATOR] = CT_VALUE_GENERATOR,
                                            [TYPE_FUNCTION] = CT_VALUE_FUNCTION,
                                            [TYPE_HOOK] = CT_VALUE_HOOK,
                                            [TYPE_DICT] = CT_VALUE_DICT,
                                            [TYPE_SCHEDULER] = CT_VALUE_SCHEDULER,
                                            [TYPE_PLAN] = CT_VALUE_PLAN};
    if (type == TYPE_OPERAND) type = choose(self, 2) ? TYPE_SCALAR : TYPE_TENSOR;
    if (type == TYPE_SCALAR) type = choose(self, 2) ? TYPE_FLOAT : TYPE_INT;
    switch (type) {
    case TYPE_BOOL: return (ct_value){CT_VALUE_BOOL, NULL, {.integer = choose(self, 2)}};
    case TYPE_SEED:
    case TYPE_INT: return (ct_value){CT_VALUE_INT, NULL, {.integer = choose_int(self)}};
    case TYPE_FLOAT: return (ct_value){CT_VALUE_FLOAT, NULL, {.real = choose_float(self)}};
    case TYPE_DTYPE: return (ct_value){CT_VALUE_DTYPE, NULL, {.integer = choose_dtype(self)}};
    default: return choose_handle(self, handles[type]);
    }
}

static ct_value sequence_of(const ct_value *items, int count) {
    return (ct_value){CT_VALUE_SEQUENCE, NULL, {.sequence = {items, count}}};
}

static ct_value choose_several(chooser *self, parameter_type type, argument_room *room) {
    int count = (1 + choose(self, MOST_ITEMS + 1)) % (MOST_ITEMS + 1);
    for (int i = 0; i < count; i++) room->values[i] = choose_one(self, type);
    return sequence_of(room->values, count);
}

static ct_value choose_indices(chooser *self, argument_room *room) {
    int count = choose(self, MOST_ITEMS + 1);
    for (ct_index_item *item = room->indices; item < room->indices + count; item++) {
        *item = (ct_index_item){.kind = 1 + choose(self, CT_INDEX_BY)};
        if (item->kind <= CT_INDEX_SLICE) item->start = choose_int(self);
        if (item->kind == CT_INDEX_SLICE) item->stop = choose_int(self), item->step = choose_int(self);
        if (item->kind == CT_INDEX_BY) item->tensor = choose_handle(self, CT_VALUE_TENSOR).as.handle;
    }
    return (ct_value){CT_VALUE_INDICES, NULL, {.indices = {room->indices, count}}};
}

ct_value choose_argument(chooser *self, const parameter *wanted, argument_room *room) {
    if (wanted->flags & TAKES_NONE && choose(self, 8) == 1) return (ct_value){.kind = CT_VALUE_NONE};
    switch (wanted->type) {
    case TYPE_TENSORS: return choose_several(self, TYPE_TENSOR, room);
    case TYPE_MODULES: return choose_several(self, TYPE_MODULE, room);
    case TYPE_INTS: return choose_several(self, TYPE_INT, room);
    case TYPE_FLOATS: return choose_several(self, TYPE_FLOAT, room);
    case TYPE_INTS_PAIR: {
        int half = (int)choose_several(self, TYPE_INT, room).as.sequence.count / 2;
        for (int i = 0; i < 2; i++) room->halves[i] = sequence_of(room->values + i * half, half);
        return sequence_of(room->halves, 2);
    }
    case TYPE_INDICES: return choose_indices(self, room);
    case TYPE_STRING: return (ct_value){CT_VALUE_STRING, NULL, {.string = choose_word(self, room)}};
    default: return choose_one(self, wanted->type);
    }
}
