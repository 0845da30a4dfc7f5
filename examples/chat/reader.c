/* A prompt is read in fused scopes, a few hundred tokens at a time. Writing the answer is the same work for
 * each token, so that is captured, and costs nothing but its kernels. */
#include "reader.h"

enum { TOKENS_AT_ONCE = 512 };

reader new_reader(model *source) {
    return (reader){.model = source,
                    .ids = g_array_new(false, false, sizeof(int64_t)),
                    .id = ct_zeros(CT_INTS(1, 1), CT_I64),
                    .position = ct_zeros(CT_INTS(1), CT_I64)};
}

void free_reader(reader *self) {
    g_array_unref(self->ids);
    ct_free(self->step);
    free_cache(self->model);
}

static ct_list *predict(void *context, const ct_list *given) {
    const model *source = context;
    ct_tensor *x = run_layers(source, ct_list_get(given, 0), ct_list_get(given, 1));
    return CT_LIST(logits_of(source, ct_select(x, 0, 0)));
}

static ct_tensor *read_one(reader *self, int64_t id) {
    if (!self->step) {
        ct_function *function = ct_function_of(predict, self->model, NULL);
        self->step = ct_hold(ct_capture(function, CT_LIST(self->id, self->position)));
    }
    ct_fill_(self->id, ct_int(id));
    ct_fill_(self->position, ct_int(self->ids->len));
    return ct_plan_run(self->step) ? NULL : ct_list_get(ct_plan_outputs(self->step), 0);
}

static ct_tensor *read_many(reader *self, const int64_t *ids, int64_t count, bool each) {
    ct_scope *fused = ct_scope_begin(.fuse = true);
    ct_tensor *positions = ct_arange(ct_int(self->ids->len), ct_int(self->ids->len + count));
    ct_tensor *x =
        ct_select(run_layers(self->model, ct_from(CT_SPAN(ids, count), CT_INTS(1, count)), positions), 0, 0);
    ct_tensor *logits = ct_keep(logits_of(self->model, each ? x : ct_narrow(x, 0, count - 1, 1)));
    return ct_scope_end(fused) ? NULL : logits;
}

ct_tensor *read_tokens(reader *self, const int64_t *ids, int64_t count, bool each) {
    if (count < 1) return fail("there are no tokens to read");
    if (self->ids->len + count > self->model->context)
        return fail("the model reads at most %d tokens", (int)self->model->context);
    if (make_room(self->model, self->ids->len + count)) g_clear_pointer(&self->step, (ct_free));
    ct_tensor *logits = NULL;
    for (int64_t done = 0; done < count && !ct_last_status(); done += TOKENS_AT_ONCE) {
        int64_t taken = MIN(count - done, TOKENS_AT_ONCE);
        ct_tensor *more = count == 1 ? read_one(self, *ids) : read_many(self, ids + done, taken, each);
        logits = each && done ? ct_cat(CT_LIST(logits, more)) : more;
        g_array_append_vals(self->ids, ids + done, (guint)taken);
    }
    return logits;
}

/* Cutting the cache back is only forgetting: later tokens overwrite it. */
ct_tensor *read_text(reader *self, const GArray *ids) {
    const int64_t *wanted = (const int64_t *)ids->data;
    guint shared = 0;
    while (shared < self->ids->len && shared + 1 < ids->len &&
           g_array_index(self->ids, int64_t, shared) == wanted[shared])
        shared++;
    g_array_set_size(self->ids, shared);
    return read_tokens(self, wanted + shared, ids->len - shared, false);
}
