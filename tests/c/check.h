/* What the C tests share. Those named test_*.c use only the public API. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "system.h"

#include <corten/corten.h>

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) (int64_t)(sizeof(array) / sizeof *(array))

/* Each test runs in a scope, and must leave neither a failure nor a handle behind. */
static inline int open_scope(void **state) {
    ct_manual_seed(0);
    return !(*state = ct_scope_begin());
}

static inline int close_scope(void **state) {
    ct_status status = ct_scope_end(*state);
    if (status) print_error("a failure is pending: %s\n", ct_last_error());
    ct_clear_error();
    return status || ct_live_handles();
}

#define SCOPED(test) cmocka_unit_test_setup_teardown(test, open_scope, close_scope)

/* The elements in row-major order, on the CPU until the scope ends. */
static inline double *values_of(const ct_tensor *x) {
    double *values = ct_data(ct_contiguous(ct_to(x, "cpu", CT_F64)));
    if (!values) fail_msg("%s", ct_last_error());
    return values;
}

/* cmocka's own comparison of floats lets NaN pass. */
static inline bool is_near(double actual, double expected, double tolerance) {
    return actual == expected || (isnan(actual) && isnan(expected)) || fabs(actual - expected) <= tolerance;
}

#define assert_near(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        double found = (actual), wanted = (expected);                                                        \
        if (!is_near(found, wanted, tolerance)) fail_msg("%s is %.17g, not %.17g", #actual, found, wanted);  \
    } while (0)

static inline bool holds(const ct_tensor *x, ct_floats expected) {
    const double *values = values_of(x);
    bool is_equal = ct_numel(x) == expected.count;
    for (int64_t i = 0; is_equal && i < expected.count; i++)
        is_equal = is_near(values[i], expected.items[i], 0);
    return is_equal;
}

#define assert_holds(x, ...) assert_true(holds(x, CT_FLOATS(__VA_ARGS__)))

/* The call failed with `status`, and with `words` in its message. */
#define assert_refused(has_failed, status, words)                                                            \
    do {                                                                                                     \
        assert_true(has_failed);                                                                             \
        if (!strstr(ct_last_error(), words)) fail_msg("\"%s\" lacks \"%s\"", ct_last_error(), words);        \
        assert_int_equal(ct_last_status(), status);                                                          \
        ct_clear_error();                                                                                    \
    } while (0)

static inline ct_tensor *iota(int64_t count) { return ct_arange(ct_int(0), ct_int(count)); }

#endif
