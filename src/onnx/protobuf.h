/* Parsing and writing the messages of schema.proto, with protobuf-c. */
#ifndef ONNX_PROTOBUF_H
#define ONNX_PROTOBUF_H

#include "io/writing.h"

#include <schema.pb-c.h>

/* The bytes that reading a model may still allocate. A few bytes of a file can ask for any number, so all
 * that is made from it is paid for from here. */
typedef struct {
    int64_t left;
} allowance;

/* False, with a failure, if there is not that much. */
bool spend(allowance *from, int64_t bytes);

/* NULL after a failure. */
void *parse_message(const ProtobufCMessageDescriptor *kind, const void *bytes, size_t size,
                    allowance *budget);
/* It takes NULL. A block of the message may be freed sooner with memory_free, if it is then set to NULL. */
void free_message(void *message);

bool write_message_to(draft *file, const void *message);

static inline const char *or_empty(const char *field) { return field ? field : ""; }

#endif
