/* MinGW's own sine and cosine are the x87's, whose 66 bits of pi give a wrong answer for a large angle. The
 * kernels leave just those angles to the C library, so these take their place with msvcrt.dll's. */
#include <math.h>

#if defined(__x86_64__) && !defined(_UCRT)
#define FROM_MSVCRT(type, name)                                                                              \
    extern type (*const __imp_##name)(type);                                                                 \
    type name(type angle) { return __imp_##name(angle); }

FROM_MSVCRT(double, sin)
FROM_MSVCRT(double, cos)
FROM_MSVCRT(float, sinf)
FROM_MSVCRT(float, cosf)
#endif
