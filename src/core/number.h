/* One element of any dtype, held exactly on the host. A double would lose the low bits of a large integer,
 * and so could not tell whether a Scalar fits the dtype that it is to be stored in. */
#ifndef CORE_NUMBER_H
#define CORE_NUMBER_H

#include "core/dtype.h"
#include "core/text.h"

typedef struct {
    ct_dtype dtype; /* CT_F64, CT_C128, CT_I64, or CT_U64 past INT64_MAX */
    union {
        double real;
        int64_t integer;
        uint64_t natural;
    };
    double imaginary;
} number;

/* Element `position` of a host array. */
number number_at(const void *elements, ct_dtype dtype, int64_t position);
/* Without the imaginary part. */
double number_to_double(number value);

/* Whether `dtype` holds the value: exactly if it is an integer dtype, short of overflow if floating. */
bool number_fits(number value, ct_dtype dtype);
/* The same, recording a failure if it does not. */
bool expect_fit(number value, ct_dtype dtype);

#endif
