/* A launch is one piece of work for one device, as a value: what kind it is, the storage that it reads and
 * writes, and the programs that it runs. It knows nothing of tensors or autograd, and holds no address of an
 * element. All work goes through `submit`, which is thus the one place to defer, record or redirect it.
 *
 * A launch borrows its shapes, operands and programs, as a ct_ints borrows its items, so making one costs a
 * few stores. */
#ifndef LAUNCH_LAUNCH_H
#define LAUNCH_LAUNCH_H

#include "core/storage.h"
#include "launch/kinds.h"

enum { MAX_OPERANDS = MAX_RANK + 2 };

/* Strided elements of a storage. The offset and the strides count elements. */
typedef struct {
    storage *storage;
    int64_t offset;
    const int64_t *shape, *strides;
    int ndim;
    ct_dtype dtype;
} launch_operand;

/* An operand that is written overlaps neither itself nor any other, unless the two lie identically. */
typedef struct launch {
    launch_kind kind;
    ct_dtype lane; /* that the programs compute in */
    device *place;
    ct_ints shape; /* of the positions that it works over */

    const launch_operand *operands;
    int operand_count;
    uint64_t written; /* bit i: it writes operand i */

    /* A plan runs its launches many times, so the device may pack for them; see backend.h. */
    bool is_planned;
    uint64_t constant; /* bit i: operand i of such a launch is likely to hold the same values each time */

    const map_program *program; /* of a map or of rows, or a reduction's prologue */
    /* Of a product or a convolution, or NULL. Its first input is the sums, its others are the operands from
     * FIRST_EPILOGUE_OPERAND on, and its one output is what is stored. */
    const map_program *epilogue;

    const launch_attributes *attributes; /* NULL for a kind that has none */
} launch;

static inline uint64_t only_operand(int position) { return (uint64_t)1 << position; }
static inline uint64_t first_operands(int count) { return only_operand(count) - 1; }

/* The position of the first operand that it writes. */
static inline int first_written(const launch *self) { return __builtin_ctzll(self->written); }

static inline purpose use_of_operand(const launch *self, int position) {
    return self->written >> position & 1 ? FOR_WRITING : FOR_READING;
}

static inline ct_ints operand_shape(const launch_operand *self) { return (ct_ints){self->shape, self->ndim}; }

static inline int64_t product_of_sizes(ct_ints shape) {
    int64_t count = 1;
    for (int64_t d = 0; d < shape.count; d++) count *= shape.items[d];
    return count;
}

static inline int64_t operand_numel(const launch_operand *self) {
    return product_of_sizes(operand_shape(self));
}

/* A 0-d operand on the CPU, which a launch on any device may read. */
static inline bool operand_is_host_scalar(const launch_operand *self) {
    return !self->ndim && self->storage->device == &cpu_device;
}

/* The address of its first element, for a kernel that is running and an operand in host memory. */
static inline char *operand_address(const launch_operand *self) {
    return (char *)buffer_of(self->storage) + self->offset * dtype_size(self->dtype);
}

/* Of a uint64 host scalar. */
static inline uint64_t operand_word(const launch_operand *self) {
    return *(const uint64_t *)operand_address(self);
}

/* What an optional kernel gives, with no failure recorded, for a launch that it leaves to another form. */
#define DECLINED ((ct_status)0x7f)

/* Has the device prepare the launch and run it, or in a fused scope, queues it. There is nothing to do on
 * "meta", or if the shape is empty. After a failure, nothing that existed before the op has been written.
 * Only the kinds that say so are ever DECLINED: an epilogue that the device declines becomes a map of its
 * own. */
ct_status submit(const launch *what);
/* The same, even in a fused scope. */
ct_status submit_now(const launch *what);
/* Whether `submit` would give DECLINED as it prepared the launch. */
bool would_decline(const launch *what);
/* In the units of count_work. */
int64_t work_in_launch(const launch *what);

/* The two halves of a launch with an epilogue, for a device that does only the first. */
launch without_epilogue(const launch *whole);
launch epilogue_alone(const launch *whole, launch_operand operands[MAX_OPERANDS]);
ct_status submit_epilogue(const launch *whole);

/* ---- What a device can do. Ops ask these, and never look into its back end. ---- */

bool has_kernel(const device *place, launch_kind kind);

typedef enum {
    WIDENS_PRODUCTS = 2,      /* the product of 16-bit factors, with its addend, may be f32 */
    KEEPS_CHANNELS_LAST = 4,  /* convolution, pooling and batch norm keep the layout of such tensors */
    ATTENDS_WITH_DROPOUT = 8, /* LAUNCH_ATTEND takes dropout */
    ATTENDS_IN_F64 = 32,      /* LAUNCH_ATTEND takes float64 */
    TAKES_EPILOGUES = 16,     /* any epilogue is faster than a map of its own */
    LIKES_CHANNELS_LAST = 1,  /* a forward convolution is fastest so, and takes either layout on each side */
    READS_BACKWARDS = 64,     /* the input of a copy may have negative strides */
} device_trait;

bool has_trait(const device *place, device_trait trait);

/* How far fusion may go. */
typedef struct {
    int operands;        /* of one launch, not counting host scalars. With 0, no programs are joined. */
    int row_values;      /* of a program that folds */
    int shortest_row;    /* that it goes along at full speed */
    int64_t launch_cost; /* in steps on one element */
} fusion_limits;

fusion_limits limits_of(const device *place);

/* ---- Batches ---- */

/* Until end_batch, a GPU joins launches on different tensors into as few as it can. Memory that is freed
 * meanwhile is not reused. `writes_apart` promises that no two launches write the same element. Batches nest.
 * Returns what end_batch takes. */
device *begin_batch(device *place, bool writes_apart);
ct_status end_batch(device *begun);

/* ---- Bytes to and from an accelerator ---- */

/* A GPU writes whole 4-byte words, from an offset that is a multiple of 4. `from` may be reused once it
 * returns. */
ct_status upload_bytes(storage *to, int64_t offset, const void *from, int64_t bytes, bool non_blocking);
/* Waits for the device's kernels, and reports what went wrong in them. */
ct_status download_bytes(void *to, storage *from, int64_t offset, int64_t bytes);

#endif
