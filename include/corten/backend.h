/* Plug-in back ends: a device of your own, on which every op, gradient and layer then works.
 *
 * A back end holds memory and moves bytes. That is enough, since whatever it does not accept runs on the CPU,
 * with its operands copied there and back. It gets faster with each kind of launch that it takes over.
 * examples/backend is a whole one. */
#ifndef CORTEN_BACKEND_H
#define CORTEN_BACKEND_H

#include <corten/error.h>

/* ---- Launches ----
 *
 * A launch is one piece of work. Operand 0 is written, and the others are read. They all have one dtype,
 * which is a floating one except in a copy. An input overlaps the output only if the two lie identically.
 *
 *     Name                         Operands
 *     matmul                       product [batch, m, n] = left [batch, m, k] times right [batch, k, n]
 *     copy                         output and input, of one shape
 *     add sub mul div              output and two inputs, of one shape
 *     maximum minimum              the same. NaN wins, here and in amax and amin.
 *     neg abs sqrt exp log         output and input, of one shape
 *     sin cos tanh                 the same
 *     sum amax amin                output and input. The output has size 1 in the dimensions that are
 * reduced.
 *
 * Later versions may add names, so accept only those that you know. The launch, and all that these functions
 * return, is valid until the callback returns. */
typedef struct ct_launch ct_launch;

CT_API const char *ct_launch_name(const ct_launch *launch);
CT_API ct_dtype ct_launch_dtype(const ct_launch *launch);
CT_API int64_t ct_launch_operand_count(const ct_launch *launch);

/* No size is 0. Strides count elements, and are 0 where an input is broadcast. */
CT_API ct_ints ct_launch_shape(const ct_launch *launch, int64_t operand);
CT_API ct_ints ct_launch_strides(const ct_launch *launch, int64_t operand);

/* What `allocate` returned, and how many elements into it the operand begins. Only `run` may ask. */
CT_API void *ct_launch_buffer(const ct_launch *launch, int64_t operand);
CT_API int64_t ct_launch_offset(const ct_launch *launch, int64_t operand);

/* ---- The back end ----
 *
 * The callbacks are called one at a time, on whichever thread runs the op, each in a scope of its own. They
 * may queue their work, if it takes effect in the order of the calls. One that fails returns ct_fail(status,
 * message), and the op then fails with that message. */
typedef struct ct_backend {
    size_t size; /* sizeof(ct_backend) */
    void *context;
    ct_destructor destroy; /* optional; ct_shutdown calls it last */

    /* A buffer is any pointer but NULL, which says that there is no room. Corten never follows it. It keeps
     * freed buffers for reuse, and releases them before it reports that memory has run out. */
    void *(*allocate)(void *context, size_t bytes);
    void (*release)(void *context, void *buffer);

    /* Offsets count bytes. When either returns, it has finished with the host's memory. */
    ct_status (*upload)(void *context, void *buffer, size_t offset, const void *from, size_t bytes);
    ct_status (*download)(void *context, void *to, void *buffer, size_t offset, size_t bytes);
    /* Optional: waits for all that has been queued. */
    ct_status (*synchronize)(void *context);

    /* Optional, but give both or neither. `run` gets only the launches that were accepted. */
    bool (*accepts)(void *context, const ct_launch *launch);
    ct_status (*run)(void *context, const ct_launch *launch);
} ct_backend;

/* Adds a device, until ct_shutdown. Both arguments are copied. A name is at most 31 lower-case letters,
 * digits and underscores, and starts with a letter. It may end in a number, as in "npu:1"; "npu" and "npu:0"
 * are one device. There can be 16. After a failure, `destroy` is not called. */
CT_API ct_status ct_register_backend(const char *name, const ct_backend *backend);

#endif
