/* IDX, as in MNIST: two zero bytes, a type, a rank, the sizes and the elements, all big-endian. */
#include "io/reading.h"

static ct_tensor *read_contents(stream *from) {
    static const ct_dtype dtypes[256] = {[8] = CT_U8, [9] = CT_I8, [11] = CT_I16, CT_I32, CT_F32, CT_F64};
    uint8_t magic[4];
    uint32_t sizes[MAX_RANK];
    int64_t shape[MAX_RANK];
    if (!read_bytes(from, magic, sizeof magic)) return NULL;
    if (magic[0] || magic[1]) return fail_null(CT_ERR_FORMAT, "it is gzipped, and not IDX; unpack it first");
    if (!dtypes[magic[2]])
        return fail_null(CT_ERR_FORMAT, "it begins as IDX does, but 0x%02x is no type of IDX", magic[2]);
    if (!expect_rank_within_limit(magic[3]) || !read_bytes(from, sizes, magic[3] * (int64_t)sizeof *sizes))
        return NULL;
    for (int d = 0; d < magic[3]; d++) shape[d] = __builtin_bswap32(sizes[d]);
    ct_tensor *array = read_array(from, dtypes[magic[2]], ct_ints_of(shape, magic[3]), true);
    return array && expect_end(from) ? array : NULL;
}

#ifdef CORTEN_WITH_ZLIB
#include <zlib.h>

typedef struct {
    z_stream zlib;
    stream packed;
    bool is_between_members;
    uint8_t buffer[8192];
} gunzip;

static bool refill(gunzip *self) {
    self->zlib.avail_in = (unsigned)min64(sizeof self->buffer, self->packed.left);
    self->zlib.next_in = self->buffer;
    return read_bytes(&self->packed, self->buffer, self->zlib.avail_in);
}

/* A gzip file is one or more members, and perhaps padding after them. */
static int64_t read_gzip(stream *from, void *to, int64_t bytes) {
    gunzip *self = from->source;
    self->zlib.next_out = to;
    self->zlib.avail_out = (unsigned)bytes;
    while (self->zlib.avail_out == bytes) {
        if (!self->zlib.avail_in && !refill(self)) return -1;
        if (self->is_between_members) {
            if (!self->zlib.avail_in || *self->zlib.next_in != 0x1f) return 0;
            inflateReset(&self->zlib);
        }
        int code = inflate(&self->zlib, Z_NO_FLUSH);
        self->is_between_members = code == Z_STREAM_END;
        if (code == Z_BUF_ERROR) return fail_with(-1, CT_ERR_FORMAT, "it is truncated");
        if (code == Z_MEM_ERROR) return fail_with(-1, CT_ERR_MEMORY, "out of memory to unpack it");
        if (code != Z_OK && code != Z_STREAM_END)
            return fail_with(-1, CT_ERR_FORMAT, "it is damaged: %s",
                             self->zlib.msg ? self->zlib.msg : "not gzip");
    }
    return bytes - self->zlib.avail_out;
}

static ct_tensor *read_gzipped(const open_file *file) {
    enum { GZIP_WRAPPER = 16 };
    gunzip source = {.packed = stream_of_file(file, 0)};
    if (inflateInit2(&source.zlib, GZIP_WRAPPER + MAX_WBITS) != Z_OK)
        return fail_null(CT_ERR_MEMORY, "out of memory to unpack it");
    ct_tensor *array =
        read_contents(&(stream){.read = read_gzip, .source = &source, .left = file->size * MAX_INFLATION});
    inflateEnd(&source.zlib);
    return array;
}
#else
static ct_tensor *read_gzipped(const open_file *file) {
    return fail_null(CT_ERR_UNSUPPORTED, "Corten was built without zlib");
}
#endif

ct_tensor *read_idx(const open_file *file) {
    char first = 0;
    if (read_at(file, 0, &first, 1) < 0) return NULL;
    stream plain = stream_of_file(file, 0);
    return first ? read_gzipped(file) : read_contents(&plain);
}
