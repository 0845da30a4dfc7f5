/* Python's pickle, read as data: a call is only noted, with its name and arguments, and never made. */
#ifndef IO_PICKLE_H
#define IO_PICKLE_H

#include "io/reading.h"

/* Bindings know these numbers; see pickle_tape.c. */
typedef enum {
    PICKLED_NONE,
    PICKLED_BOOL,
    PICKLED_INT,
    PICKLED_FLOAT,   /* `number` has its bits */
    PICKLED_BIG_INT, /* past 64 bits; its text is little-endian, in two's complement */
    PICKLED_TEXT,
    PICKLED_BYTES,
    PICKLED_NAME, /* items: a module and a name in it */
    PICKLED_TUPLE,
    PICKLED_LIST,
    PICKLED_SET,
    PICKLED_DICT,       /* items: key, value, key, ... */
    PICKLED_CALL,       /* items: see below. `number` has the flags below. */
    PICKLED_PERSISTENT, /* items: its id */
    PICKLED_KINDS
} pickled_kind;

/* A call's items. Whatever was then put into its result follows them. */
enum { CALLEE, ARGUMENTS, KEYWORDS, FIRST_PUT };
enum {
    HAS_PAIRS = 1, /* the result was filled as a dict is */
    IS_NEW = 2     /* it is a class's __new__ that is called */
};

typedef struct pickled {
    pickled_kind kind;
    int64_t number; /* or the length of the text, which is in the pickle and not terminated */
    const char *text;
    struct pickled **items;
    int64_t count, room;
    struct pickled *state; /* what a call's result was then given, usually its attributes; or NULL */
    struct pickled *older;

    object *made;                /* the tensor that it stands for, once one is made */
    int64_t place;               /* on a tape, or 0 */
    struct pickled *next_placed; /* on that tape */
} pickled;

typedef struct {
    pickled *root; /* NULL after a failure; values may be shared, and contain themselves */
    pickled *newest;
    const char *start;
    int64_t length; /* of the bytes that it took */
    bool is_truncated;
} pickle;

/* ---- pickle.c ---- */

/* It reads up to the first pickle's end. */
pickle unpickle(const void *bytes, int64_t size);
void pickle_free(pickle *self);

/* None, if there is no such item. That one must not be changed. */
pickled *item_in(const pickled *whole, int64_t at);
bool is_text(const pickled *value, const char *text);
/* Whether it is a name in a module whose own begins with `package`. */
bool is_name(const pickled *value, const char *package, const char *name);
static inline bool is_call_of(const pickled *value, const char *package, const char *name) {
    return value->kind == PICKLED_CALL && is_name(item_in(value, CALLEE), package, name);
}
static inline pickled *argument_of(const pickled *call, int64_t at) {
    return item_in(item_in(call, ARGUMENTS), at);
}
/* Its text, until the scope ends. */
const char *text_of_pickled(const pickled *value);

/* ---- pickle_arrays.c: the values that stand for tensors, storages and NumPy's arrays ---- */

/* Where a PyTorch file's storages are. All zeros is a file that has none. */
typedef struct {
    /* Gives a storage's elements as a vector, or NULL with a failure. */
    const ct_tensor *(*read)(void *context, const char *key, ct_dtype dtype, int64_t count);
    void *context;
    table known; /* by key */
} storage_source;

typedef enum { NO_ARRAY, TORCH_ARRAY, NUMPY_ARRAY, NUMPY_SCALAR } array_kind;
array_kind array_kind_of(const pickled *value);
/* Adds one of those under `name`. Each value is made once, so a tie stays one. */
bool add_array(ct_dict *found, const char *name, pickled *value, storage_source *storages);
bool requires_grad_when_saved(const pickled *array);
/* The dtype of a storage's class. CT_NO_DTYPE with a failure. */
ct_dtype dtype_of_storage(const pickled *class);
/* A bytes object as uint8, in any of the ways that protocols write one. CT_NONE if it is something else. */
const ct_tensor *bytes_of_pickled(const pickled *value);
/* The name of the class of storage for each dtype that has one. */
extern const char *const storage_classes[DTYPE_END];

/* ---- pickle_names.c, pickle_tape.c: the two ways to give a pickle's values, under `name` ---- */

bool add_named_values(ct_dict *found, const char *name, pickle *parsed, storage_source *storages);
bool add_tape(ct_dict *found, const char *name, pickle *parsed, storage_source *storages);

static inline bool add_parsed(ct_dict *found, const char *name, pickle *parsed, storage_source *storages,
                              load_settings how) {
    return parsed->root && (how.keeps_pickles ? add_tape : add_named_values)(found, name, parsed, storages);
}

/* The same from the pickle's bytes. It clears what `storages` knows. */
bool add_pickle(ct_dict *found, const char *name, const ct_tensor *bytes, storage_source *storages,
                load_settings how);

#endif
