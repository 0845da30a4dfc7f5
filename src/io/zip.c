/* Reading and writing zip archives. libzip does the format's work, through callbacks that give it a file or a
 * block of memory. Members are written uncompressed and aligned, so that a reader can map them. */
#include "io/zip.h"

#ifdef CORTEN_WITH_LIBZIP
#include "core/library.h"

#include <zip.h>

/* It is loaded at its first use, because the cryptography that it links would add milliseconds to the start
 * of every program. */
// clang-format off
#define FUNCTIONS(X)                                                                                         \
    X(zip_source_function_create) X(zip_open_from_source) X(zip_close) X(zip_discard) X(zip_get_error)       \
    X(zip_get_num_entries) X(zip_get_name) X(zip_name_locate) X(zip_stat_index) X(zip_fopen_index)           \
    X(zip_fread) X(zip_fclose) X(zip_file_get_error) X(zip_error_init) X(zip_error_set) X(zip_error_to_data) \
    X(zip_error_strerror) X(zip_error_fini) X(zip_source_buffer_fragment) X(zip_source_free) X(zip_file_add) \
    X(zip_set_file_compression) X(zip_file_extra_field_set) X(zip_source_seek_compute_offset) X(zip_stat_init)
// clang-format on

static struct { FUNCTIONS(FUNCTION_POINTER) } api;

static bool expect_libzip(void) {
    static const char *const names[] = {FUNCTIONS(FUNCTION_NAME) NULL};
    /* Debian 12 numbers it 4, and others 5, for one interface. */
    static const char *const files[] = {
        LIBZIP_FILE, LIBRARY_NAME("libzip.so.5", "libzip.5.dylib", "libzip.dll"), "libzip.so.4", NULL};
    static optional_library library = {files, LIBZIP_FOLDER, names, .pointers = &api};
    return has_library(&library) || fail_unsupported("zip files need libzip, which cannot be loaded");
}

static bool fail_in_zip(ct_status status, zip_error_t *error) {
    if (error->zip_err == ZIP_ER_MEMORY) return fail_false(CT_ERR_MEMORY, "out of memory for its archive");
    return fail_false(status, "%s: %s",
                      status == CT_ERR_FORMAT ? "it is damaged or truncated" : "cannot write it",
                      api.zip_error_strerror(error));
}

/* ---- What libzip reads from and writes to ---- */

typedef struct {
    const open_file *from; /* one of these two */
    draft *to;
    int64_t position;
    zip_error_t error;
} medium;

static zip_int64_t fail_on_medium(medium *self, int code) {
    api.zip_error_set(&self->error, code, 0);
    return -1;
}

static zip_int64_t serve_libzip(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command) {
    medium *self = context;
    int64_t size = self->from ? self->from->size : self->to->size, count;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return self->from ? ZIP_SOURCE_SUPPORTS_SEEKABLE : ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_ERROR: return api.zip_error_to_data(&self->error, data, length);
    case ZIP_SOURCE_STAT:
        api.zip_stat_init(data);
        ((zip_stat_t *)data)->valid = ZIP_STAT_SIZE;
        ((zip_stat_t *)data)->size = size;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_READ:
        count = self->from ? read_at(self->from, self->position, data, (int64_t)length) : 0;
        if (count < 0) return fail_on_medium(self, ZIP_ER_READ);
        self->position += count;
        return count;
    case ZIP_SOURCE_WRITE:
        if (!write_at(self->to, self->position, data, (int64_t)length))
            return fail_on_medium(self, ZIP_ER_WRITE);
        self->position += (int64_t)length;
        return (zip_int64_t)length;
    case ZIP_SOURCE_SEEK:
    case ZIP_SOURCE_SEEK_WRITE:
        count = api.zip_source_seek_compute_offset(self->position, size, data, length, &self->error);
        if (count < 0) return -1;
        self->position = count;
        return 0;
    case ZIP_SOURCE_TELL:
    case ZIP_SOURCE_TELL_WRITE: return self->position;
    default: return 0; /* opening, closing, committing and freeing are for the medium's owner */
    }
}

static zip_t *open_medium(medium *self) {
    if (!expect_libzip()) return NULL;
    api.zip_error_init(&self->error);
    zip_error_t error;
    api.zip_error_init(&error);
    zip_source_t *source = api.zip_source_function_create(serve_libzip, self, &error);
    zip_t *zip =
        source ? api.zip_open_from_source(source, self->from ? ZIP_RDONLY : ZIP_TRUNCATE, &error) : NULL;
    if (!zip) {
        fail_in_zip(self->from ? CT_ERR_FORMAT : CT_ERR_FILE, &error);
        api.zip_source_free(source);
    }
    api.zip_error_fini(&error);
    return zip;
}

/* ---- Reading ---- */

struct zip_reader {
    zip_t *zip;
    medium medium;
    int64_t unclaimed; /* bytes of the file; members that overlap would claim more than there are */
};

bool with_archive(const open_file *file, bool (*read)(zip_reader *archive, void *context), void *context) {
    zip_reader self = {.medium.from = file, .unclaimed = file->size};
    if (!(self.zip = open_medium(&self.medium))) return false;
    bool is_read = expect_entries_within_limit(member_count(&self)) && read(&self, context);
    api.zip_discard(self.zip);
    return is_read;
}

int64_t member_count(const zip_reader *self) { return api.zip_get_num_entries(self->zip, 0); }

const char *member_name(const zip_reader *self, int64_t index) {
    const char *name = api.zip_get_name(self->zip, index, 0);
    if (!name) fail_in_zip(CT_ERR_FORMAT, api.zip_get_error(self->zip));
    return name;
}

int64_t find_member(const zip_reader *self, const char *name) {
    return name ? api.zip_name_locate(self->zip, name, 0) : -1;
}

static int64_t read_member(stream *from, void *to, int64_t bytes) {
    int64_t count = api.zip_fread(from->source, to, bytes);
    if (count < 0) fail_in_zip(CT_ERR_FORMAT, api.zip_file_get_error(from->source));
    return count;
}

/* PyTorch can leave the checksums as 0. libzip checks one only when it is asked for more than there is. */
static int64_t read_unchecked(stream *from, void *to, int64_t bytes) {
    return from->left ? read_member(from, to, min64(bytes, from->left)) : 0;
}

static bool expect_plausible(zip_reader *self, const zip_stat_t *about) {
    bool is_stored = about->comp_method == ZIP_CM_STORE;
    if (!is_stored && about->comp_method != ZIP_CM_DEFLATE)
        return fail_unsupported("it is compressed with something other than deflate");
    if (about->comp_size > (uint64_t)self->unclaimed ||
        about->size > about->comp_size * (is_stored ? 1 : MAX_INFLATION))
        return fail_format("it declares %" PRIu64 " bytes, more than the file can hold",
                           (uint64_t)about->size);
    self->unclaimed -= (int64_t)about->comp_size;
    return true;
}

/* Makes it a stream of the file's own bytes, which can be mapped. libzip does not tell where a member lies,
 * but the medium sees where its first byte is read from. */
static bool find_in_file(const zip_reader *self, stream *member) {
    int64_t size = member->left;
    if (!read_bytes(member, &(char){0}, 1)) return false;
    *member = stream_of_file(self->medium.from, self->medium.position - 1);
    member->left = min64(member->left, size);
    return true;
}

const ct_tensor *with_member(zip_reader *self, int64_t index,
                             const ct_tensor *(*read)(stream *from, void *context), void *context) {
    zip_stat_t about;
    if (api.zip_stat_index(self->zip, index, 0, &about))
        return fail_in_zip(CT_ERR_FORMAT, api.zip_get_error(self->zip)), NULL;
    labelled_scope labelled;
    begin_labelled(&labelled, about.name);
    zip_file_t *opened = NULL;
    if (expect_plausible(self, &about) && !(opened = api.zip_fopen_index(self->zip, index, 0)))
        fail_in_zip(CT_ERR_FORMAT, api.zip_get_error(self->zip));
    stream from = {
        .read = about.crc ? read_member : read_unchecked, .source = opened, .left = (int64_t)about.size};
    bool maps = self->medium.from->mapped != CT_NONE && about.comp_method == ZIP_CM_STORE && about.size;
    const ct_tensor *result = opened && (!maps || find_in_file(self, &from)) ? read(&from, context) : NULL;
    if (opened) api.zip_fclose(opened);
    return op_end(&labelled.scope, result);
}

/* ---- Writing ---- */

/* Pads the member's header, as PyTorch does, and moves `position` from its start to the member's end. */
static bool align_member(zip_t *zip, int64_t index, const char *name, int64_t bytes, int64_t *position) {
    enum { ALIGNMENT = 64, HEADER = 30, FIELD_HEADER = 4, ZIP64_FIELD = 20, PADDING_ID = 0x4246 };
    static const uint8_t zeros[ALIGNMENT];
    *position += HEADER + (int64_t)strlen(name) + FIELD_HEADER + (bytes >= UINT32_MAX ? ZIP64_FIELD : 0);
    int64_t padding = round_up(*position, ALIGNMENT) - *position;
    *position += padding + bytes;
    return !api.zip_file_extra_field_set(zip, index, PADDING_ID, ZIP_EXTRA_FIELD_NEW, zeros, padding,
                                         ZIP_FL_LOCAL);
}

static bool add_member(zip_t *zip, const zip_member *member, int64_t *position) {
    zip_buffer_fragment_t parts[2];
    int64_t count = 0, bytes = 0;
    for (int i = 0; i < 2; i++) {
        const ct_tensor *part = i ? member->body : member->head;
        if (part == CT_NONE || !numel_of(part)) continue;
        parts[count++] = (zip_buffer_fragment_t){first_element(part), bytes_in(part)};
        bytes += bytes_in(part);
    }
    zip_source_t *source = api.zip_source_buffer_fragment(zip, parts, count, 0);
    zip_int64_t index = source ? api.zip_file_add(zip, member->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) api.zip_source_free(source);
    if (index < 0 && api.zip_get_error(zip)->zip_err == ZIP_ER_INVAL)
        return fail_false(CT_ERR_ARGUMENT, "a zip file cannot have the name \"%s\"; use .safetensors",
                          show_name(member->name).text);
    return (index >= 0 && !api.zip_set_file_compression(zip, index, ZIP_CM_STORE, 0) &&
            align_member(zip, index, member->name, bytes, position)) ||
           fail_in_zip(CT_ERR_FILE, api.zip_get_error(zip));
}

bool write_archive(draft *file, const zip_member *members, int64_t count) {
    static const char empty_archive[22] = "PK\5\6"; /* libzip writes nothing for one */
    if (!count) return write_bytes(file, empty_archive, sizeof empty_archive);
    medium target = {.to = file};
    zip_t *zip = expect_entries_within_limit(count) ? open_medium(&target) : NULL;
    if (!zip) return false;
    bool is_written = true;
    int64_t position = 0;
    for (int64_t i = 0; is_written && i < count; i++) is_written = add_member(zip, &members[i], &position);
    is_written = is_written && (!api.zip_close(zip) || fail_in_zip(CT_ERR_FILE, api.zip_get_error(zip)));
    if (!is_written) api.zip_discard(zip);
    return is_written;
}
#else
static bool fail_without_libzip(void) { return fail_unsupported("Corten was built without libzip"); }

bool with_archive(const open_file *file, bool (*read)(zip_reader *archive, void *context), void *context) {
    return fail_without_libzip();
}
bool write_archive(draft *file, const zip_member *members, int64_t count) { return fail_without_libzip(); }

/* No archive is ever open, so none of these is called. */
int64_t member_count(const zip_reader *archive) { return 0; }
const char *member_name(const zip_reader *archive, int64_t index) { return NULL; }
int64_t find_member(const zip_reader *archive, const char *name) { return -1; }
const ct_tensor *with_member(zip_reader *archive, int64_t index,
                             const ct_tensor *(*read)(stream *from, void *context), void *context) {
    return NULL;
}
#endif
