/* Calling ops: Ruby objects to boxed values and back. */
#include "call.h"

#include "callback.h"
#include "errors.h"
#include "global_lock.h"
#include "handles.h"

static VALUE dtypes_by_name, indices_class;
static const rb_data_type_t op_type = {"Corten op", .flags = RUBY_TYPED_FREE_IMMEDIATELY};

/* CT_NO_DTYPE if it names none. */
static ct_dtype dtype_named(VALUE symbol) {
    return (ct_dtype)NUM2INT(rb_hash_lookup2(dtypes_by_name, symbol, INT2FIX(CT_NO_DTYPE)));
}

ct_dtype expect_dtype(VALUE symbol) {
    if (!dtype_named(symbol)) rb_raise(rb_eArgError, "%+" PRIsVALUE " is not a dtype", symbol);
    return dtype_named(symbol);
}

/* `kept` is an Array of what the boxed values borrow from. Memory from a buffer object never moves. */
static void *reserve(VALUE kept, long count, size_t size) {
    VALUE buffer;
    void *memory = rb_alloc_tmp_buffer2(&buffer, count + 1, size);
    rb_ary_push(kept, buffer);
    return memory;
}

static const char *copy_text(VALUE kept, VALUE text) {
    const char *bytes = StringValueCStr(text);
    char *copy = memcpy(reserve(kept, RSTRING_LEN(text), 1), bytes, RSTRING_LEN(text) + 1);
    RB_GC_GUARD(text);
    return copy;
}

/* Tensor#[] has made each a position, [start, stop, step], nil, :"..." or a tensor. */
static ct_index_item box_index(VALUE item) {
    if (RB_INTEGER_TYPE_P(item)) return CT_AT(NUM2LL(item));
    if (RB_TYPE_P(item, T_ARRAY))
        return CT_SLICE(NUM2LL(rb_ary_entry(item, 0)), NUM2LL(rb_ary_entry(item, 1)),
                        NUM2LL(rb_ary_entry(item, 2)));
    return NIL_P(item) ? CT_NEWAXIS : SYMBOL_P(item) ? CT_ELLIPSIS : CT_BY(tensor_in(item));
}

static ct_value box_integer(VALUE number) {
    bool is_huge = !FIXNUM_P(number) && RBIGNUM_POSITIVE_P(number) && NUM2ULL(number) > INT64_MAX;
    return is_huge ? (ct_value){CT_VALUE_UINT, NULL, {.natural = NUM2ULL(number)}}
                   : (ct_value){CT_VALUE_INT, NULL, {.integer = NUM2LL(number)}};
}

static ct_value box(VALUE kept, VALUE object, int depth) {
    enum { DEEPEST_SEQUENCE = 1 };
    if (is_handle(object)) return value_in(object);
    if (NIL_P(object)) return (ct_value){.kind = CT_VALUE_NONE};
    if (object == Qtrue || object == Qfalse)
        return (ct_value){CT_VALUE_BOOL, NULL, {.integer = RTEST(object)}};
    if (RB_INTEGER_TYPE_P(object)) return box_integer(object);
    if (RB_TYPE_P(object, T_COMPLEX))
        return (ct_value){CT_VALUE_COMPLEX,
                          NULL,
                          {.parts = {NUM2DBL(rb_complex_real(object)), NUM2DBL(rb_complex_imag(object))}}};
    if (rb_obj_is_kind_of(object, rb_cNumeric))
        return (ct_value){CT_VALUE_FLOAT, NULL, {.real = NUM2DBL(object)}};
    if (SYMBOL_P(object) && dtype_named(object))
        return (ct_value){CT_VALUE_DTYPE, NULL, {.integer = dtype_named(object)}};
    if (SYMBOL_P(object) || RB_TYPE_P(object, T_STRING))
        return (ct_value){CT_VALUE_STRING, NULL, {.string = copy_text(kept, rb_String(object))}};
    if (rb_obj_is_proc(object) || rb_obj_is_method(object))
        return value_in(rb_ary_entry(rb_ary_push(kept, function_of(object)), -1));
    if (!RB_TYPE_P(object, T_ARRAY) && rb_respond_to(object, rb_intern("to_str"))) /* as a Device does */
        return box(kept, rb_str_to_str(object), depth);
    if (!RB_TYPE_P(object, T_ARRAY) || depth > DEEPEST_SEQUENCE)
        rb_raise(rb_eTypeError, "cannot take %s of class %s", depth ? "an item" : "an argument",
                 rb_obj_classname(object));

    VALUE items = rb_ary_dup(object); /* a callback could change the original */
    long count = RARRAY_LEN(items);
    rb_ary_push(kept, items);
    if (rb_obj_is_kind_of(object, indices_class)) {
        ct_index_item *indices = reserve(kept, count, sizeof *indices);
        for (long i = 0; i < count; i++) indices[i] = box_index(RARRAY_AREF(items, i));
        return (ct_value){CT_VALUE_INDICES, NULL, {.indices = {indices, count}}};
    }
    ct_value *boxes = reserve(kept, count, sizeof *boxes);
    for (long i = 0; i < count; i++) boxes[i] = box(kept, RARRAY_AREF(items, i), depth + 1);
    return (ct_value){CT_VALUE_SEQUENCE, NULL, {.sequence = {boxes, count}}};
}

/* An op that gives back its first argument gives back the same object. */
static VALUE unbox(const ct_value *value, VALUE first) {
    switch (value->kind) {
    case CT_VALUE_BOOL: return value->as.integer ? Qtrue : Qfalse;
    case CT_VALUE_INT: return LL2NUM(value->as.integer);
    case CT_VALUE_UINT: return ULL2NUM(value->as.natural);
    case CT_VALUE_FLOAT: return DBL2NUM(value->as.real);
    case CT_VALUE_STRING: return rb_utf8_str_new_cstr(value->as.string);
    case CT_VALUE_LIST: first = array_of_tensors(value->as.handle); break;
    default:
        if (!is_handle(first) || !ct_is_same(value_in(first).as.handle, value->as.handle))
            return wrap(value->kind, value->as.handle);
    }
    ct_free(value->as.handle);
    return first;
}

/* A block is one more positional argument. */
static VALUE call_op(int argc, VALUE *argv, VALUE self) {
    VALUE kept = rb_ary_new(), buffer,
          keywords = rb_keyword_given_p() ? rb_funcall(argv[--argc], rb_intern("flatten"), 0) : Qnil;
    long count = 0, named = NIL_P(keywords) ? 0 : RARRAY_LEN(keywords) / 2;
    ct_value *values = ALLOCV_N(ct_value, buffer, argc + named + 1);
    for (; count < argc; count++) values[count] = box(kept, argv[count], 0);
    if (rb_block_given_p()) values[count++] = box(kept, rb_block_proc(), 0);
    for (long i = 0; i < named; i++) {
        values[count] = box(kept, rb_ary_entry(keywords, 2 * i + 1), 0);
        values[count++].name = copy_text(kept, rb_String(rb_ary_entry(keywords, 2 * i)));
    }
    ct_outcome outcome;
    ct_status status = call_sharing_lock(rb_check_typeddata(self, &op_type), values, count, &outcome);
    ALLOCV_END(buffer);
    RB_GC_GUARD(kept);
    RB_GC_GUARD(keywords);

    VALUE results[sizeof outcome.values / sizeof *outcome.values] = {Qnil};
    for (int64_t i = 0; i < outcome.count; i++) results[i] = unbox(&outcome.values[i], argc ? *argv : Qnil);
    resume_callback_exit();
    if (status) raise_status(status, outcome.long_error ? outcome.long_error : outcome.error);
    return outcome.count > 1 ? rb_ary_new_from_values(outcome.count, results) : *results;
}

void define_calls(VALUE native_module) {
    VALUE op_class = rb_define_class_under(native_module, "Op", rb_cObject), ops = rb_hash_new();
    rb_undef_alloc_func(op_class);
    rb_define_method(op_class, "call", call_op, -1);
    rb_define_const(native_module, "OPS", ops);
    for (int64_t i = 0; i < ct_op_count(); i++)
        rb_hash_aset(ops, rb_usascii_str_new_cstr(ct_op_name(ct_op_at(i))),
                     TypedData_Wrap_Struct(op_class, &op_type, (void *)ct_op_at(i)));
    rb_obj_freeze(ops);

    indices_class = rb_define_class_under(native_module, "Indices", rb_cArray);
    rb_gc_register_address(&dtypes_by_name);
    rb_define_const(native_module, "DTYPES", dtypes_by_name = rb_hash_new());
    for (ct_dtype dtype = CT_BOOL; ct_dtype_name(dtype); dtype++)
        rb_hash_aset(dtypes_by_name, ID2SYM(rb_intern(ct_dtype_name(dtype))), INT2FIX(dtype));
}
