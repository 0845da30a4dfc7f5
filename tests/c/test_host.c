/* Between tensors and the caller's memory: copies, elements, wrapping, DLPack and text. */
#include "check.h"

#include <corten/dlpack.h>

#include <locale.h>

static void copies_convert_and_check(void **state) {
    const int64_t wide[] = {1, 2, 300, INT64_MAX};
    int64_t back[4];
    uint8_t narrow[4] = {9, 9, 9, 9};
    ct_tensor *x = ct_from(CT_ARRAY(wide), CT_INTS(2, 2));
    assert_int_equal(ct_read(ct_t(x), CT_ARRAY(back)), CT_OK);
    assert_memory_equal(back, ((int64_t[]){1, 300, 2, INT64_MAX}), sizeof back);
    assert_refused(ct_read(x, CT_ARRAY(narrow)), CT_ERR_RANGE, "300");
    assert_int_equal(narrow[0], 9);
    assert_refused(ct_read(x, CT_SPAN(back, 3)), CT_ERR_SHAPE, "[2, 2]");
    assert_refused(ct_read(x, CT_ARRAY(wide)), CT_ERR_ARGUMENT, "const");
    const float fraction[] = {2.5f};
    assert_refused(!ct_from(CT_ARRAY(fraction), CT_INTS(1), CT_I32), CT_ERR_RANGE, "2.5");
    assert_holds(ct_to(ct_select(x, 1, 0), .dtype = CT_U8), 1, 44);
}

static void a_long_has_the_width_that_the_system_gives_it(void **state) {
    const long values[] = {1, -2, 3};
    unsigned long back[3] = {0};
    assert_holds(ct_from(CT_ARRAY(values), CT_INTS(3)), 1, -2, 3);
    assert_int_equal(ct_read(iota(3), CT_ARRAY(back)), CT_OK);
    assert_memory_equal(back, ((unsigned long[]){0, 1, 2}), sizeof back);
}

static void elements_follow_the_strides(void **state) {
    ct_tensor *x = ct_view(iota(6), CT_INTS(2, 3)), *flipped = ct_t(x);
    ct_set_flat_(flipped, 1, ct_int(-7));
    ct_set_at_(flipped, CT_INTS(-1, 0), ct_int(8));
    assert_holds(x, 0, 1, 8, -7, 4, 5);
    assert_near(ct_get_flat(flipped, -2), 8, 0);
    assert_near(ct_get(flipped, CT_INTS(1, 1)), 4, 0);
    assert_refused(isnan(ct_get_flat(x, 6)), CT_ERR_INDEX, "6");
    assert_refused(ct_item_int(ct_uint(UINT64_MAX)) == INT64_MIN, CT_ERR_RANGE, "18446744073709551615");
}

static void count_call(void *context) { ++*(int *)context; }

static void wrapped_memory_is_given_back_after_its_last_view(void **state) {
    float values[] = {1, 2, 3, 4, 5, 6};
    int calls = 0;
    ct_tensor *x = ct_wrap(CT_ARRAY(values), CT_INTS(3, 2), CT_INTS(1, 3), count_call, &calls);
    ct_tensor *row = ct_select(x, 0, 2);
    ct_free(x);
    ct_neg_(row);
    assert_memory_equal(values, ((float[]){1, 2, -3, 4, 5, -6}), sizeof values);
    assert_int_equal(calls, 0);
    ct_free(row);
    assert_int_equal(calls, 1);
    assert_refused(!ct_wrap(CT_ARRAY(values), CT_INTS(3, 2), CT_INTS(2, 2), count_call, &calls), CT_ERR_SHAPE,
                   "reaches past");
    assert_int_equal(calls, 1);
    assert_refused(ct_zero_(ct_wrap(CT_SPAN((const float *)values, 1), CT_INTS())), CT_ERR_ARGUMENT,
                   "read-only");
}

static void dlpack_round_trips_without_a_copy(void **state) {
    ct_tensor *x = ct_t(ct_ones(CT_INTS(2, 3), CT_BF16, "cpu"));
    DLManagedTensorVersioned *managed = ct_to_dlpack(x);
    assert_int_equal(managed->dl_tensor.dtype.code, kDLBfloat);
    assert_int_equal(managed->dl_tensor.strides[1], 3);
    managed->dl_tensor.dtype.lanes = 2;
    assert_refused(!ct_from_dlpack(managed), CT_ERR_DTYPE, "2 lanes");
    managed->dl_tensor.dtype.lanes = 1;
    assert_ptr_equal(ct_data(ct_from_dlpack(managed)), ct_data(x));
}

static void text_is_cut_as_snprintf_does(void **state) {
    char text[10];
    ct_tensor *x = ct_to(iota(3), "cpu");
    assert_int_equal(ct_format(NULL, 0, x), strlen("tensor([0, 1, 2])"));
    assert_int_equal(ct_format(text, sizeof text, x), strlen("tensor([0, 1, 2])"));
    assert_string_equal(text, "tensor([0");
}

static void text_ignores_the_locale(void **state) {
    skip_without(use_decimal_comma(), "locale with a decimal comma");
    char text[32];
    ct_format(text, sizeof text, ct_full(CT_INTS(2), ct_float(1.5), .device = "cpu"));
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(text, "tensor([1.5000, 1.5000])");
}

static void a_literal_is_an_array_and_a_scalar_is_constant(void **state) {
    assert_holds(ct_from(CT_ARRAY((float[]){1, 2}), CT_INTS(2)), 1, 2);
    assert_refused(ct_set_flat_(ct_int(1), 0, ct_int(2)), CT_ERR_ARGUMENT, "Scalar");
    assert_refused(ct_set_at_(ct_int(1), CT_INTS(), ct_int(2)), CT_ERR_ARGUMENT, "Scalar");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(a_literal_is_an_array_and_a_scalar_is_constant),
        SCOPED(copies_convert_and_check),
        SCOPED(a_long_has_the_width_that_the_system_gives_it),
        SCOPED(elements_follow_the_strides),
        SCOPED(wrapped_memory_is_given_back_after_its_last_view),
        SCOPED(dlpack_round_trips_without_a_copy),
        SCOPED(text_is_cut_as_snprintf_does),
        SCOPED(text_ignores_the_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
