/* protobuf-c is loaded at its first use, so a program that reads no ONNX runs without it. The code that the
 * build makes from schema.proto is included here, where its calls can be sent through the loaded pointers. */
#include "onnx/protobuf.h"

#include "core/library.h"
#include "core/memory.h"

// clang-format off
#define FUNCTIONS(X)                                                                                         \
    X(protobuf_c_message_unpack) X(protobuf_c_message_free_unpacked) X(protobuf_c_message_get_packed_size)   \
    X(protobuf_c_message_pack) X(protobuf_c_message_pack_to_buffer)
// clang-format on

static struct { FUNCTIONS(FUNCTION_POINTER) } api;

static bool expect_protobuf(void) {
    static const char *const names[] = {FUNCTIONS(FUNCTION_NAME) NULL};
    static const char *const files[] = {PROTOBUF_FILE, NULL};
    static optional_library library = {files, PROTOBUF_FOLDER, names, .pointers = &api};
    return has_library(&library) || fail_unsupported("ONNX needs protobuf-c, which cannot be loaded");
}

#define protobuf_c_message_unpack api.protobuf_c_message_unpack
#define protobuf_c_message_free_unpacked api.protobuf_c_message_free_unpacked
#define protobuf_c_message_get_packed_size api.protobuf_c_message_get_packed_size
#define protobuf_c_message_pack api.protobuf_c_message_pack
#define protobuf_c_message_pack_to_buffer api.protobuf_c_message_pack_to_buffer

#include <schema.pb-c.c> // NOLINT(bugprone-suspicious-include)

bool spend(allowance *from, int64_t bytes) {
    if (bytes < 0 || bytes > from->left)
        return fail_unsupported("it would take far more memory than its size explains");
    from->left -= bytes;
    return true;
}

/* ---- Parsing ---- */

static void *allocate_for_parser(void *budget, size_t size) {
    return spend(budget, (int64_t)size) ? memory_new(size + 1) : NULL;
}

static void free_for_parser(void *budget, void *block) { memory_free(block); }

void *parse_message(const ProtobufCMessageDescriptor *kind, const void *bytes, size_t size,
                    allowance *budget) {
    if (!expect_protobuf()) return NULL;
    ProtobufCAllocator allocator = {
        .alloc = allocate_for_parser, .free = free_for_parser, .allocator_data = budget};
    void *message = protobuf_c_message_unpack(kind, &allocator, size, size ? bytes : "");
    if (message || innermost_scope()->first.status) return message;
    return fail_null(CT_ERR_FORMAT, "it is not an ONNX model, or is damaged or truncated");
}

void free_message(void *message) {
    if (message) protobuf_c_message_free_unpacked(message, &(ProtobufCAllocator){.free = free_for_parser});
}

/* ---- Writing ---- */

/* The library hands over each field by itself, so small ones are collected. */
typedef struct {
    ProtobufCBuffer base;
    draft *file;
    bool has_failed;
    size_t count;
    uint8_t waiting[1 << 12];
} message_sink;

static void pass_on(message_sink *self, const uint8_t *bytes, size_t count) {
    if (!self->has_failed) self->has_failed = !write_bytes(self->file, bytes, (int64_t)count);
}

static void append_to_sink(ProtobufCBuffer *buffer, size_t count, const uint8_t *bytes) {
    message_sink *self = (message_sink *)buffer;
    if (self->count + count > sizeof self->waiting) {
        pass_on(self, self->waiting, self->count);
        self->count = 0;
    }
    if (count > sizeof self->waiting) {
        pass_on(self, bytes, count);
    } else if (count) {
        memcpy(self->waiting + self->count, bytes, count);
        self->count += count;
    }
}

bool write_message_to(draft *file, const void *message) {
    if (!expect_protobuf()) return false;
    message_sink sink = {.base.append = append_to_sink, .file = file};
    protobuf_c_message_pack_to_buffer(message, &sink.base);
    pass_on(&sink, sink.waiting, sink.count);
    return !sink.has_failed;
}
