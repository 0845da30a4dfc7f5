/* The objects that own handles. Several may refer to one tensor: the collector sweeps lazily, so the wrapper
 * that a tensor remembered could be dead already. */
#include "handles.h"

#include "errors.h"

enum { VALUE_KINDS = CT_VALUE_PLAN + 1, MOST_DEVICES = 64 };

static VALUE classes[VALUE_KINDS];

static void free_handle(void *value) {
    ct_free(((ct_value *)value)->as.handle);
    xfree(value);
}

static size_t bytes_held(const void *data) {
    const ct_value *value = data;
    bool has_elements = value->kind == CT_VALUE_TENSOR && value->as.handle;
    return sizeof *value +
           (has_elements ? ct_numel(value->as.handle) * ct_dtype_size(ct_dtype_of(value->as.handle)) : 0);
}

static const rb_data_type_t handle_type = {"Corten handle",
                                           {.dfree = free_handle, bytes_held},
                                           .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED};

/* The collector hears of the device's total, which counts a view as nothing and includes what graphs keep. */
static void report_memory(const ct_tensor *tensor) {
    static struct {
        const char *device; /* a static string */
        int64_t bytes;
    } reported[MOST_DEVICES];
    const char *device = ct_device_of(tensor);
    int at = 0;
    while (at + 1 < MOST_DEVICES && reported[at].device && reported[at].device != device) at++;
    int64_t bytes = ct_memory_allocated(reported[at].device = device);
    rb_gc_adjust_memory_usage(bytes - reported[at].bytes);
    reported[at].bytes = bytes;
}

static VALUE allocate(VALUE class) {
    return rb_data_typed_object_zalloc(class, sizeof(ct_value), &handle_type);
}

VALUE wrap(int64_t kind, void *handle) {
    if (!handle) raise_if_failed();
    if (handle == CT_NONE) return Qnil;
    ct_hold(handle);
    if (kind == CT_VALUE_TENSOR) report_memory(handle);
    VALUE self = allocate(classes[kind]);
    *(ct_value *)DATA_PTR(self) = (ct_value){kind, NULL, {.handle = handle}};
    return self;
}

bool is_handle(VALUE object) { return rb_typeddata_is_kind_of(object, &handle_type); }

ct_value value_in(VALUE object) {
    const ct_value *value = rb_check_typeddata(object, &handle_type);
    if (!value->as.handle) rb_raise(rb_eTypeError, "this %s is not initialised", rb_obj_classname(object));
    return *value;
}

ct_tensor *tensor_in(VALUE object) {
    if (!is_handle(object) || value_in(object).kind != CT_VALUE_TENSOR)
        rb_raise(rb_eTypeError, "expected a Corten::Tensor, not %s", rb_obj_classname(object));
    return value_in(object).as.handle;
}

VALUE array_of_tensors(const ct_list *list) {
    VALUE items = rb_ary_new_capa(ct_list_count(list));
    for (int64_t i = 0; i < ct_list_count(list); i++)
        rb_ary_push(items, wrap(CT_VALUE_TENSOR, ct_list_get(list, i)));
    return items;
}

/* How an `initialize` makes its object stand for what an op gave. */
static VALUE adopt(VALUE self, VALUE other) {
    ct_value value = value_in(other), *own = rb_check_typeddata(self, &handle_type);
    if (own->as.handle) rb_raise(rb_eTypeError, "this %s is initialised already", rb_obj_classname(self));
    value.as.handle = ct_hold(ct_ref(value.as.handle));
    raise_if_failed();
    *own = value;
    return self;
}

static VALUE is_same(VALUE self, VALUE other) {
    return is_handle(other) && ct_is_same(value_in(self).as.handle, value_in(other).as.handle) ? Qtrue
                                                                                               : Qfalse;
}

static VALUE serial_number(VALUE self) {
    static uintptr_t latest;
    void *handle = value_in(self).as.handle;
    if (!ct_user_data(handle)) ct_set_user_data(handle, (void *)++latest);
    return ULL2NUM((uintptr_t)ct_user_data(handle));
}

VALUE class_of_tensors(void) { return classes[CT_VALUE_TENSOR]; }

void define_handles(VALUE native_module) {
    static const char *const names[VALUE_KINDS][2] = {
        [CT_VALUE_TENSOR] = {"Corten", "Tensor"},     [CT_VALUE_GENERATOR] = {"Corten", "Generator"},
        [CT_VALUE_HOOK] = {"Corten", "Hook"},         [CT_VALUE_MODULE] = {"Corten::Native", "Module"},
        [CT_VALUE_DICT] = {"Corten::Native", "Dict"}, [CT_VALUE_FUNCTION] = {"Corten::Native", "Function"},
        [CT_VALUE_PLAN] = {"Corten", "Plan"}};
    VALUE base = rb_define_class_under(native_module, "Handle", rb_cObject);
    rb_define_alloc_func(base, allocate);
    rb_define_private_method(base, "adopt", adopt, 1);
    rb_define_method(base, "eql?", is_same, 1);
    rb_define_method(base, "hash", serial_number, 0);
    for (int kind = 0; kind < VALUE_KINDS; kind++)
        if (*names[kind])
            classes[kind] = rb_define_class_under(rb_path2class(names[kind][0]), names[kind][1], base);
}
