/* The caching allocator. */
#include "check.h"

static void freed_blocks_are_reused_up_to_the_limit(void **state) {
    enum { BYTES = 1 << 20 };
    ct_empty_cache();
    ct_reset_peak_memory_stats("cpu");
    ct_tensor *first = ct_empty(CT_INTS(BYTES), CT_U8, "cpu");
    void *address = ct_data(first);
    assert_int_equal(ct_memory_allocated("cpu"), BYTES);
    ct_free(first);
    assert_int_equal(ct_memory_allocated("cpu"), 0);
    assert_int_equal(ct_memory_reserved("cpu"), BYTES);
    ct_tensor *second = ct_empty(CT_INTS(BYTES - 5), CT_U8, "cpu");
    assert_ptr_equal(ct_data(second), address);
    assert_int_equal(ct_max_memory_allocated("cpu"), BYTES);
    ct_set_cache_limit(BYTES - 1);
    ct_free(second);
    assert_int_equal(ct_memory_reserved("cpu"), 0);
    ct_set_cache_limit(1 << 30);
}

/* Cut to 32 bits, its size would be small. Nothing touches it, so with 64 it takes no real memory. */
static void a_size_past_32_bits_is_counted_or_refused(void **state) {
    const int64_t bytes = (INT64_C(1) << 32) + 1024;
    ct_tensor *large = ct_empty(CT_INTS(bytes), CT_U8, "cpu");
    if (sizeof(size_t) < sizeof bytes || !large)
        assert_refused(!large, CT_ERR_MEMORY, "out of memory");
    else
        assert_true(ct_memory_allocated("cpu") >= bytes);
    assert_int_equal(ct_numel(ct_empty(CT_INTS(bytes), CT_U8, "meta")), bytes);
}

static void the_host_cannot_pull_memory_from_under_a_tensor(void **state) {
    iota(1);
    assert_refused(ct_shutdown(), CT_ERR_ARGUMENT, "still open");
    assert_refused(ct_set_allocator(NULL, NULL, NULL), CT_ERR_ARGUMENT, "already");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(freed_blocks_are_reused_up_to_the_limit),
        SCOPED(a_size_past_32_bits_is_counted_or_refused),
        SCOPED(the_host_cannot_pull_memory_from_under_a_tensor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
