/* Reading an element as a `number`, and telling whether a dtype can hold one. Integers are compared as
 * integers, since near 2^63 doubles are too coarse. */
#include "core/number.h"

#include "core/error.h"
#include "core/float8.h"

static number real(double value) { return (number){.dtype = CT_F64, .real = value}; }
static number integer(int64_t value) { return (number){.dtype = CT_I64, .integer = value}; }
static number natural(uint64_t value) {
    return (number){.dtype = value > INT64_MAX ? CT_U64 : CT_I64, .natural = value};
}

number number_at(const void *elements, ct_dtype dtype, int64_t position) {
    switch (dtype) {
    case CT_BOOL: return integer(((const uint8_t *)elements)[position] != 0);
    case CT_I8: return integer(((const int8_t *)elements)[position]);
    case CT_I16: return integer(((const int16_t *)elements)[position]);
    case CT_I32: return integer(((const int32_t *)elements)[position]);
    case CT_I64: return integer(((const int64_t *)elements)[position]);
    case CT_U8: return natural(((const uint8_t *)elements)[position]);
    case CT_U16: return natural(((const uint16_t *)elements)[position]);
    case CT_U32: return natural(((const uint32_t *)elements)[position]);
    case CT_U64: return natural(((const uint64_t *)elements)[position]);
    case CT_F16: return real(f16_to_float(((const uint16_t *)elements)[position]));
    case CT_BF16: return real(bf16_to_float(((const uint16_t *)elements)[position]));
    case CT_F32: return real(((const float *)elements)[position]);
    case CT_F64: return real(((const double *)elements)[position]);
    case CT_F8_E4M3: return real(e4m3_to_float(((const uint8_t *)elements)[position]));
    case CT_F8_E5M2: return real(e5m2_to_float(((const uint8_t *)elements)[position]));
    case CT_C64:
    case CT_C128:
        return (number){.dtype = CT_C128,
                        .real = number_at(elements, part_dtype(dtype), 2 * position).real,
                        .imaginary = number_at(elements, part_dtype(dtype), 2 * position + 1).real};
    case CT_NO_DTYPE: break;
    }
    return real(NAN);
}

double number_to_double(number value) {
    if (is_inexact(value.dtype)) return value.real;
    return value.dtype == CT_I64 ? (double)value.integer : (double)value.natural;
}

bool number_fits(number value, ct_dtype dtype) {
    if (value.dtype == CT_C128) {
        if (!number_fits(real(value.real), dtype)) return false;
        return is_complex(dtype) ? number_fits(real(value.imaginary), dtype) : value.imaginary == 0;
    }
    const dtype_traits *traits = &dtype_table[dtype];
    double rough = number_to_double(value);
    if (is_inexact(dtype))
        return isnan(rough) || (isinf(rough) && dtype != CT_F8_E4M3) || fabs(rough) < traits->overflow;
    /* `highest` may round up as a double, so the bound is the power of two just above it. */
    if (value.dtype == CT_F64)
        return rough == trunc(rough) && rough >= (double)traits->lowest && rough < ldexp(1, traits->digits);
    return rough < 0 ? value.integer >= traits->lowest : value.natural <= traits->highest;
}

bool expect_fit(number value, ct_dtype dtype) {
    if (number_fits(value, dtype)) return true;
    short_text shown;
    text_writer writer = {.buffer = shown.text, .size = sizeof shown.text};
    if (value.dtype == CT_F64) text_add(&writer, "%.15g", value.real);
    if (value.dtype == CT_C128) text_add(&writer, "%.15g%+.15gj", value.real, value.imaginary);
    if (value.dtype == CT_I64) text_add(&writer, "%" PRId64, value.integer);
    if (value.dtype == CT_U64) text_add(&writer, "%" PRIu64, value.natural);
    return fail_false(CT_ERR_RANGE, "%s does not fit in %s", shown.text, dtype_name(dtype));
}
