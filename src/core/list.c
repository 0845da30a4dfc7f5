/* A list is one allocation: a count, and a bare handle for each item. An item whose target is NULL is
 * CT_NONE. The capacity is not kept, so staying within it is up to the code that fills the list. */
#include "core/list.h"

#include "core/memory.h"
#include "core/scope.h"
#include "core/tensor.h"

#include <assert.h>

static void list_destroy(object *self) {
    list *dying = (list *)self;
    for (int64_t i = 0; i < dying->count; i++) release(dying->items[i].target);
    memory_free(dying);
}

ct_list *list_new(int64_t capacity) {
    static const object_class list_class = {.kind = KIND_LIST, .destroy = list_destroy};
    if (capacity < 0 || capacity > INT32_MAX)
        return fail_null(CT_ERR_ARGUMENT, "a list cannot hold %" PRId64 " items", capacity);
    list *self = memory_new(sizeof *self + capacity * sizeof(handle));
    if (!self) return NULL;
    object_init(&self->object, &list_class);
    self->count = 0;
    return handle_new(self);
}

void list_append(ct_list *self, const void *item) {
    if (!self) return;
    list *growing = target_of(self);
    object *shared = is_given(item) ? retain(target_of(item)) : NULL;
    growing->items[growing->count] = (handle){.target = shared};
    growing->count++;
}

void list_set(ct_list *self, int64_t at, const void *item) {
    if (!self || !item) return;
    assert(at >= 0 && at < count_of(self));
    handle *entry = &((list *)target_of(self))->items[at];
    object *old = entry->target;
    entry->target = item == CT_NONE ? NULL : retain(target_of(item));
    release(old);
}

ct_list *list_of_none(int64_t count) {
    ct_list *self = list_new(count);
    for (int64_t i = 0; self && i < count; i++) list_append(self, CT_NONE);
    return self;
}

ct_list *list_joined(const ct_list *first, const ct_list *second) {
    if (!first || !second) return NULL;
    ct_list *self = list_new(count_of(first) + count_of(second));
    if (!self) return NULL;
    for (int64_t i = 0; i < count_of(first); i++) list_append(self, item_of(first, i));
    for (int64_t i = 0; i < count_of(second); i++) list_append(self, item_of(second, i));
    return self;
}

ct_list *list_slice(const ct_list *self, int64_t begin, int64_t end) {
    ct_list *part = self ? list_new(end - begin) : NULL;
    for (int64_t i = begin; part && i < end; i++) list_append(part, item_of(self, i));
    return part;
}

int64_t list_find(const ct_list *self, const void *item) {
    for (int64_t i = 0; i < count_of(self); i++)
        if (((list *)target_of(self))->items[i].target == target_of(item)) return i;
    return -1;
}

bool expect_list_of(const ct_list *self, object_kind kind, const char *argument) {
    if (!expect_handle(NULL, self, KIND_LIST, argument)) return false;
    for (int64_t i = 0; i < count_of(self); i++) {
        const void *item = item_of(self, i);
        if (!expect_handle(NULL, item, kind, argument)) return false;
        if (kind == KIND_TENSOR && !expect_dense(item)) return false;
    }
    return true;
}

bool expect_gradients(const ct_list *self, const char *argument) {
    if (!expect_handle(NULL, self, KIND_LIST, argument)) return false;
    for (int64_t i = 0; i < count_of(self); i++) {
        const void *item = item_of(self, i);
        if (item == CT_NONE) continue;
        if (!expect_handle(NULL, item, KIND_TENSOR, argument) || !expect_dense(item)) return false;
    }
    return true;
}

/* A user's list may hold tensors, modules and CT_NONE. */
static ct_list *collect(const void *const *handles, int64_t count) {
    if (count > 0 && !handles) {
        fail_on_null(NULL, "handles");
        return NULL;
    }
    ct_list *self = list_new(count);
    for (int64_t i = 0; self && i < count; i++) {
        bool is_module = is_given(handles[i]) && !was_freed(handles[i]) &&
                         ((object *)target_of(handles[i]))->class->kind == KIND_MODULE;
        if (!is_module && handles[i] != CT_NONE && !expect_handle(NULL, handles[i], KIND_TENSOR, "handles"))
            return NULL;
        list_append(self, handles[i]);
    }
    return self;
}

ct_list *ct_list_of(const void *const *handles, int64_t count) {
    ct_scope scope;
    op_begin(&scope, "list_of");
    return op_end(&scope, collect(handles, count));
}

int64_t ct_list_count(const ct_list *self) {
    return expect_handle("list_count", self, KIND_LIST, "list") ? count_of(self) : -1;
}

ct_tensor *ct_list_get(const ct_list *self, int64_t index) {
    if (!expect_handle("list_get", self, KIND_LIST, "list")) return NULL;
    int64_t count = count_of(self);
    if (index < -count || index >= count) {
        record_failure("list_get", CT_ERR_INDEX, "index %" PRId64 " is out of range for a list of %" PRId64,
                       index, count);
        return NULL;
    }
    const void *item = item_of(self, index < 0 ? index + count : index);
    return item == CT_NONE || expect_handle("list_get", item, KIND_TENSOR, "list") ? ct_ref(item) : NULL;
}
