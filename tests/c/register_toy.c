/* Registers the example's back end in whatever it is linked into, so that the Python tests can run on it. */
#include "toy.h"

__attribute__((constructor)) static void register_on_load(void) {
    static toy_device toy = {.free_bytes = (size_t)1 << 32};
    register_toy(&toy);
}
