/* Options from a program that was built with another version's header. An older struct is laid over a copy of
 * the defaults, so the fields that it lacks keep those. A newer one is refused, since it may ask for
 * something that this library would ignore. */
#include "core/options.h"

#include "core/error.h"

#include <string.h>

const void *widen_options(const void *given, const void *defaults, void *room) {
    size_t size = *(const size_t *)given;
    size_t known = *(const size_t *)defaults;
    if (size == 0 || size % sizeof size)
        return fail_null(CT_ERR_ARGUMENT,
                         "the options' `size` is %zu; fill the struct with ct_options_init first", size);
    if (size > known)
        return fail_null(
            CT_ERR_UNSUPPORTED,
            "the options take %zu bytes and this library knows %zu; the program needs a newer Corten", size,
            known);
    memcpy(room, defaults, known);
    memcpy(room, given, size);
    return room;
}
