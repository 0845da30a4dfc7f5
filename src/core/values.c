/* Makers of the API's plain values, for callers that cannot use the header's macros, such as
 * other languages. */
#include <corten/runtime.h>

#define STRING_OF_(token) #token
#define STRING_OF(macro) STRING_OF_(macro)

/* An empty array still needs an address, because NULL items mean a failure. */
ct_ints ct_ints_of(const int64_t *items, int64_t count) {
    static const int64_t nothing;
    return (ct_ints){count ? items : &nothing, count};
}

ct_floats ct_floats_of(const double *items, int64_t count) {
    static const double nothing;
    return (ct_floats){count ? items : &nothing, count};
}

ct_span ct_span_of(const void *data, int64_t count, ct_dtype dtype, bool is_const) {
    return (ct_span){.data = data, .count = count, .dtype = dtype, .is_const = is_const};
}

const char *ct_version(void) {
    return STRING_OF(CT_VERSION_MAJOR) "." STRING_OF(CT_VERSION_MINOR) "." STRING_OF(CT_VERSION_PATCH);
}
