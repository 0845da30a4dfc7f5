/* The accuracy of the functions, against the C library's in long double, and of 16-bit rounding. */
#include "check.h"

#include <float.h>

/* Of 2^100. */
#define SINE_OF_HUGE (-0x1.be8ed97ac1f59p-1)
#define COSINE_OF_HUGE 0x1.f4eb3ff66e36dp-2

typedef struct {
    const char *name;
    ct_tensor *(*function)(const ct_tensor *);
    long double (*exact)(long double);
    ct_tensor *(*binary)(const ct_tensor *, const ct_tensor *);
    long double (*exact_binary)(long double, long double);
    double ulps[2]; /* in f32 and in f64 */
} bounded_function;

static long double floored_remainder(long double a, long double b) {
    long double leftover = fmodl(a, b);
    return leftover != 0 && (leftover < 0) != (b < 0) ? leftover + b : leftover;
}

/* musl's powl loses the sign of a result that is too small or too large. */
static long double signed_power(long double a, long double b) {
    return copysignl(powl(a, b), pow((double)a, (double)b));
}

#define UNARY(f, ...)                                                                                        \
    {                                                                                                        \
        .name = #f, .function = ct_##f, .exact = f##l, .ulps = { __VA_ARGS__ }                               \
    }
#define BINARY(f, oracle, ...)                                                                               \
    {                                                                                                        \
        .name = #f, .binary = ct_##f, .exact_binary = (oracle), .ulps = { __VA_ARGS__ }                      \
    }

static const bounded_function functions[] = {
    UNARY(exp, 1.5, 1.5),
    UNARY(exp2, 1.5, 1.5),
    UNARY(log, 1.5, 1.5),
    UNARY(sin, 2.5, 2),
    UNARY(cos, 2.5, 2),
    UNARY(tanh, 3, 3),
    UNARY(erf, 2, 2),
    UNARY(erfc, 5, 6),
    UNARY(expm1, 1.5, 1.5),
    UNARY(log1p, 1.5, 1.5),
    UNARY(sqrt, 0.5, 0.501),
    UNARY(log2, 1, 1),
    UNARY(log10, 2.5, 2),
    BINARY(pow, signed_power, 1, 1.5),
    BINARY(atan2, atan2l, 2, 2),
    BINARY(hypot, hypotl, 1.5, 1.5),
    BINARY(fmod, fmodl, 0, 0),
    BINARY(remainder, floored_remainder, 0.5, 0.501),
};

static ct_tensor *result_of(const bounded_function *f, const ct_tensor *x, const ct_tensor *y) {
    return f->binary ? f->binary(x, y) : f->function(x);
}

/* Every pair of special values, bit patterns spread over every exponent and both signs, and then ordinary
 * numbers. Each `side` of a function gets its own. */
static ct_tensor *spread_numbers(ct_dtype dtype, int side) {
    enum { COUNT = 30011 };
    const bool is_wide = dtype == CT_F64;
    const double special[] = {0,
                              -0.0,
                              INFINITY,
                              -INFINITY,
                              NAN,
                              1,
                              -1,
                              2,
                              -3,
                              0.5,
                              is_wide ? DBL_TRUE_MIN : FLT_TRUE_MIN,
                              is_wide ? DBL_MAX : FLT_MAX};
    const int kinds = COUNT_OF(special);
    static double values[COUNT];
    for (int i = 0; i < COUNT; i++) {
        uint64_t bits = (uint64_t)i * (side ? 0xd1b54a32d192ed03 : 0x9e3779b97f4a7c15);
        float narrow;
        memcpy(&narrow, &(uint32_t){bits >> 32}, sizeof narrow);
        memcpy(&values[i], &bits, sizeof bits);
        if (!is_wide) values[i] = narrow;
        if (i < kinds * kinds) values[i] = special[side ? i / kinds : i % kinds];
    }
    ct_tensor *noise = ct_randn(CT_INTS(COUNT), .dtype = CT_F64);
    ct_tensor *far = side ? ct_round(ct_mul(noise, ct_int(30))) : ct_mul(noise, ct_int(is_wide ? 300 : 40));
    ct_tensor *middling = side ? ct_mul(noise, ct_int(is_wide ? 200 : 25)) : ct_mul(noise, ct_int(6));
    return ct_to(
        ct_cat(CT_LIST(ct_from(CT_ARRAY(values), CT_INTS(COUNT), .dtype = CT_F64), noise, middling, far)),
        .dtype = dtype);
}

static double error_in_ulps(double actual, long double exact, ct_dtype dtype) {
    double rounded = dtype == CT_F64 ? (double)exact : (float)exact;
    if (is_near(actual, rounded, 0))
        return !isnan(rounded) && !signbit(actual) != !signbit(rounded) ? INFINITY : 0;
    long double ulp = dtype == CT_F64 ? ldexpl(1, (int)fmaxl(logbl(exact), -1022) - 52)
                                      : ldexpl(1, (int)fmaxl(logbl(exact), -126) - 23);
    return (double)(fabsl(actual - exact) / ulp);
}

/* MinGW's sinl and cosl are the x87's, which knows too few bits of pi. */
static bool has_true_oracle(const bounded_function *f) {
    volatile long double huge = 0x1p100L; /* so that the C library is asked, and not the compiler */
    if ((f->exact != sinl && f->exact != cosl) || (double)sinl(huge) == SINE_OF_HUGE) return true;
    print_message("Skipped the bounds of %s: there is no exact %sl here\n", f->name, f->name);
    return false;
}

static void check_bounds(ct_dtype dtype) {
    ct_tensor *x = spread_numbers(dtype, 0), *y = spread_numbers(dtype, 1);
    const double *xs = values_of(x), *ys = values_of(y);
    for (const bounded_function *f = functions; f < functions + COUNT_OF(functions); f++) {
        if (!has_true_oracle(f)) continue;
        const double *results = values_of(result_of(f, x, y));
        for (int64_t i = 0, count = ct_numel(x); i < count; i++) {
            double error =
                error_in_ulps(results[i], f->binary ? f->exact_binary(xs[i], ys[i]) : f->exact(xs[i]), dtype);
            if (!(error <= f->ulps[dtype == CT_F64]))
                fail_msg("%s(%a, %a) is %a, off by %g ulps", f->name, xs[i], ys[i], results[i], error);
        }
    }
}

static void float32_functions_stay_within_their_bounds(void **state) { check_bounds(CT_F32); }

static void float64_functions_stay_within_their_bounds(void **state) {
    volatile long double half = 0.5; /* so that the C library is asked, and not the compiler */
    skip_without(log1pl(half) != (double)log1pl(half), "mathematics beyond double to compare with");
    check_bounds(CT_F64);
}

static void a_huge_angle_is_reduced_exactly(void **state) {
    ct_tensor *wide = ct_full(CT_INTS(1), ct_float(0x1p100), CT_F64);
    assert_near(ct_item(ct_sin(wide)), SINE_OF_HUGE, DBL_EPSILON);
    assert_near(ct_item(ct_cos(wide)), COSINE_OF_HUGE, DBL_EPSILON);
    ct_tensor *narrow = ct_to(wide, .dtype = CT_F32);
    assert_near(ct_item(ct_sin(narrow)), SINE_OF_HUGE, FLT_EPSILON);
    assert_near(ct_item(ct_cos(narrow)), COSINE_OF_HUGE, FLT_EPSILON);
}

static void check_exact_powers(ct_dtype dtype, double largest) {
    for (int base = 2; base <= 100; base++) {
        double powers[64] = {1};
        int count = 1;
        for (; powers[count - 1] * base <= largest; count++) powers[count] = powers[count - 1] * base;
        ct_tensor *exponents = ct_to(iota(count), .dtype = dtype);
        ct_tensor *results = ct_pow(ct_int(base), exponents);
        assert_memory_equal(values_of(results), powers, count * sizeof *powers);
        if (base == 2) assert_true(ct_equal(ct_log2(results), exponents));
        if (base == 10) assert_true(ct_equal(ct_log10(results), exponents));
    }
}

static void powers_and_logarithms_that_can_be_exact_are(void **state) {
    check_exact_powers(CT_F32, 0x1p24);
    check_exact_powers(CT_F64, 0x1p53);
}

static void a_result_does_not_depend_on_position(void **state) {
    for (int wide = 0; wide < 2; wide++) {
        ct_tensor *x = ct_mul(ct_randn(CT_INTS(150), .dtype = wide ? CT_F64 : CT_F32), ct_int(3));
        ct_tensor *y = ct_round(ct_flip(x, CT_INTS(0)));
        ct_set_flat_(x, 40, ct_float(1e30));
        for (const bounded_function *f = functions; f < functions + COUNT_OF(functions); f++) {
            const double *whole = values_of(result_of(f, x, y));
            for (int64_t i = 0; i < 150; i++)
                assert_holds(result_of(f, ct_select(x, 0, i), ct_select(y, 0, i)), whole[i]);
        }
    }
}

/* Every finite positive value survives widening, and a midpoint goes to its even neighbour. */
static void check_rounding(ct_dtype dtype, int infinity_bits, double least) {
    static uint16_t patterns[1 << 15], rounded[1 << 15];
    for (int i = 0; i < infinity_bits; i++) patterns[i] = (uint16_t)i;
    ct_tensor *narrow = ct_from(ct_span_of(patterns, infinity_bits, dtype, true), CT_INTS(infinity_bits));
    ct_tensor *wide = ct_to(narrow, .dtype = CT_F32);
    assert_near(ct_get_flat(wide, 1), least, 0);
    ct_read(ct_to(wide, .dtype = dtype), ct_span_of(rounded, infinity_bits, dtype, false));
    assert_memory_equal(rounded, patterns, infinity_bits * sizeof *rounded);

    int count = infinity_bits - 1;
    ct_tensor *lower = ct_narrow(wide, 0, 0, count), *gaps = ct_sub(ct_narrow(wide, 0, 1, count), lower);
    ct_read(ct_to(ct_add(lower, gaps, ct_float(0.5)), .dtype = dtype),
            ct_span_of(rounded, count, dtype, false));
    for (int i = 0; i < count; i++) assert_int_equal(rounded[i], i + i % 2);
    assert_holds(ct_to(ct_full(CT_INTS(1), ct_float(0x1.fffffep127)), .dtype = dtype), INFINITY);
    assert_holds(ct_to(ct_full(CT_INTS(1), ct_float(NAN)), .dtype = dtype), NAN);
}

static void sixteen_bit_floats_round_to_even(void **state) {
    check_rounding(CT_F16, 0x7c00, 0x1p-24);
    check_rounding(CT_BF16, 0x7f80, 0x1p-133);
}

static void long_sums_do_not_drift(void **state) {
    enum { COUNT = 3000000 };
    ct_tensor *tenths = ct_expand(ct_full(CT_INTS(COUNT, 1), ct_float(0.1)), CT_INTS(COUNT, 2));
    assert_near(ct_item(ct_mean(tenths)), 0.1, 1e-7);
    assert_near(ct_get_flat(ct_mean(ct_contiguous(tenths), CT_INTS(0)), 1), 0.1, 1e-7);
    assert_holds(ct_sum(ct_ones(CT_INTS(4096), CT_BF16)), 4096);
    assert_near(ct_item(ct_var(ct_add(ct_to(iota(3), .dtype = CT_F32), ct_float(1e6)))), 1, 0);
}

/* The first block of Philox-4x32-10 for a zero key and counter, as its authors publish it. */
static void random_bits_are_philox(void **state) {
    const uint32_t words[] = {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8};
    const double *units = values_of(ct_rand(CT_INTS(4)));
    for (int i = 0; i < 4; i++) assert_near(units[i], (words[i] & 0xffffff) * 0x1p-24, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(float32_functions_stay_within_their_bounds),
        SCOPED(float64_functions_stay_within_their_bounds),
        SCOPED(a_huge_angle_is_reduced_exactly),
        SCOPED(powers_and_logarithms_that_can_be_exact_are),
        SCOPED(a_result_does_not_depend_on_position),
        SCOPED(sixteen_bit_floats_round_to_even),
        SCOPED(long_sums_do_not_drift),
        SCOPED(random_bits_are_philox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
