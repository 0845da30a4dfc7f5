/* The limits on GGUF's names and arrays. */
#include "io/gguf/gguf.h"

bool expect_name_within_limit(int64_t length) {
    enum { LONGEST = 65535 };
    return length <= LONGEST ||
           fail_unsupported("a name has %" PRId64 " bytes, past the limit of %d", length, LONGEST);
}

bool expect_values_within_limit(uint64_t count) {
    enum { MOST = 100000 };
    return count <= MOST || fail_unsupported("its metadata is past the limit of %d values", MOST);
}

bool expect_usable_key(const char *key) {
    return !(has_ending(key, OFFSETS_ENDING) || has_ending(key, COUNT_ENDING)) ||
           fail_unsupported("no key may end in " OFFSETS_ENDING " or " COUNT_ENDING);
}

/* Each item's name repeats the key, which is short so that a small file cannot ask for much memory. */
bool expect_nesting_within_limits(const char *key, int depth) {
    enum { LONGEST_KEY = 256 };
    if (depth == MAX_NESTING) return fail_unsupported("it is nested past the limit of %d", MAX_NESTING);
    return strlen(key) <= LONGEST_KEY ||
           fail_unsupported("the key of an array of arrays is past the limit of %d bytes", LONGEST_KEY);
}
