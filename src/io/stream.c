/* Reading bytes and arrays in order, wherever they come from. */
#include "io/reading.h"

#include <errno.h>

void begin_labelled(labelled_scope *self, const char *label) {
    op_begin(&self->scope, NULL);
    scope_stop_fusing(); /* files are read and written by the host */
    text_add(&(text_writer){self->text, sizeof self->text, 0}, "%s: %s", self->scope.op,
             show_name(label).text);
    self->scope.op = self->text;
}

bool fail_with_errno(const char *action) {
    ct_status status = errno == ENOENT ? CT_ERR_NOT_FOUND : errno == ENOMEM ? CT_ERR_MEMORY : CT_ERR_FILE;
    return fail_false(status, "cannot %s: %s", action, strerror(errno));
}

const char *folder_of(const char *path) {
    if (!path) return NULL;
    int length = (int)(name_in_path(path) - path);
    return length ? scoped_text("%.*s", length, path) : ".";
}

const char *resolved_path(const char *path) {
    char resolved[LONGEST_PATH];
    if (!path) return NULL;
    if (resolve_path(path, resolved)) return scoped_text("%s", resolved);
    const int cause = errno;
    const char *action = scoped_text("find %s", show_name(path).text);
    errno = cause;
    if (action) fail_with_errno(action);
    return NULL;
}

bool open_regular_file(open_file *file, const char *path) {
    *file = (open_file){.path = path, .descriptor = open_to_read(path), .mapped = CT_NONE};
    file_facts about;
    if (file->descriptor < 0 || !describe_descriptor(file->descriptor, &about))
        return fail_with_errno("open it");
    file->size = about.size;
    return about.is_regular || fail_false(CT_ERR_FILE, "it is not a regular file");
}

void close_file(const open_file *file) {
    if (file->descriptor >= 0) close_descriptor(file->descriptor);
}

int64_t read_at(const open_file *file, int64_t position, void *to, int64_t bytes) {
    int64_t count = max64(0, min64(bytes, file->size - position));
    if (!file->path) {
        if (count) memcpy(to, file->bytes + position, count);
        return count;
    }
    count = read_descriptor(file->descriptor, position, to, bytes);
    if (count < 0) fail_with_errno("read it");
    return count;
}

static int64_t read_file(stream *self, void *to, int64_t bytes) {
    return read_at(self->file, self->position, to, min64(bytes, self->left));
}

stream stream_of_file(const open_file *file, int64_t start) {
    return (stream){.read = read_file, .left = file->size - start, .file = file, .position = start};
}

open_file file_in_memory(const void *bytes, int64_t size) {
    return (open_file){.bytes = bytes, .size = size, .mapped = CT_NONE};
}

void skip_bytes(stream *self, int64_t bytes) {
    self->left -= bytes;
    self->position += bytes;
}

static bool expect_left(const stream *self, int64_t bytes) {
    return bytes <= self->left ||
           fail_format("it is truncated: %" PRId64 " more bytes are needed, and at most %" PRId64 " remain",
                       bytes, self->left);
}

bool read_bytes(stream *self, void *to, int64_t bytes) {
    enum { LONGEST_READ = 1 << 30 };
    if (!expect_left(self, bytes)) return false;
    count_work(bytes);
    for (int64_t done = 0, count; done < bytes; done += count, skip_bytes(self, count)) {
        if ((count = self->read(self, (char *)to + done, min64(bytes - done, LONGEST_READ))) < 0)
            return false;
        if (!count) return fail_format("it is truncated: %" PRId64 " more bytes are needed", bytes - done);
    }
    return true;
}

bool expect_end(stream *self) {
    int64_t count = self->read(self, &(char){0}, 1);
    return count > 0 ? fail_format("it has more data than its header declares") : !count;
}

ct_tensor *as_truths(const ct_tensor *bytes) { return ct_ne(bytes, ct_int(0)); }

ct_tensor *read_array(stream *self, ct_dtype dtype, ct_ints shape, bool is_big_endian) {
    int64_t count = checked_numel(shape), size = dtype_size(dtype);
    if (count < 0 || !expect_left(self, count * size)) return NULL;
    if (self->file && self->file->mapped != CT_NONE && dtype != CT_BOOL && (size == 1 || !is_big_endian)) {
        ct_tensor *part = over_mapping(self->file->mapped, self->position, dtype, shape);
        skip_bytes(self, count * size);
        return part;
    }
    ct_tensor *array = new_contiguous(shape, dtype == CT_BOOL ? CT_U8 : dtype, &cpu_device);
    if (!array || !read_bytes(self, first_element(array), count * size)) return NULL;
    int64_t word = dtype_size(part_dtype(dtype));
    for (char *at = first_element(array), *end = at + count * size; is_big_endian && at < end; at += word)
        for (int64_t low = 0, high = word - 1; low < high; low++, high--) {
            char byte = at[low];
            at[low] = at[high], at[high] = byte;
        }
    return dtype == CT_BOOL ? as_truths(array) : array;
}
