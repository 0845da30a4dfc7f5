/* What a zip file holds: NumPy's .npz has an .npy for each array, and PyTorch's has a pickle and a record for
 * each storage, in one folder. */
#include "io/pickle.h"
#include "io/zip.h"

typedef struct {
    ct_dict *found;
    load_settings how;
    zip_reader *archive;
    const char *name; /* of PyTorch's folder, or of the array that is being read */
    bool is_big_endian;
} contents;

/* ---- PyTorch ---- */

typedef struct {
    ct_dtype dtype;
    int64_t count; /* -1 for all its bytes */
    bool is_big_endian;
} record_form;

static const ct_tensor *read_elements(stream *from, void *context) {
    const record_form *form = context;
    const ct_tensor *all = read_array(from, form->dtype, CT_INTS(form->count < 0 ? from->left : form->count),
                                      form->is_big_endian);
    return all && expect_end(from) ? all : NULL;
}

/* CT_NONE if there is no such record. */
static const ct_tensor *read_record(const contents *self, const char *kind, const char *key, ct_dtype dtype,
                                    int64_t count) {
    const char *name = scoped_text("%s/%s%s", self->name, kind, key);
    int64_t index = find_member(self->archive, name);
    if (index < 0) return name ? CT_NONE : NULL;
    return with_member(self->archive, index, read_elements,
                       &(record_form){dtype, count, self->is_big_endian});
}

static const ct_tensor *read_storage(void *context, const char *key, ct_dtype dtype, int64_t count) {
    return read_record(context, "data/", key, dtype, count);
}

static bool read_metadata(const contents *self) {
    const ct_tensor *record = read_record(self, METADATA_RECORD, "", CT_U8, -1);
    if (!record || record == CT_NONE) return record;
    for (const char *key = first_element(record), *end = key + numel_of(record); key < end;) {
        const char *key_end = memchr(key, 0, end - key),
                   *text_end = key_end ? memchr(key_end + 1, 0, end - key_end - 1) : NULL;
        if (!text_end) return fail_format("its metadata is damaged");
        if (!table_find(metadata_of(self->found), key) &&
            !add_text(self->found, key, key_end + 1, text_end - key_end - 1))
            return false;
        key = text_end + 1;
    }
    return true;
}

static bool read_torch(contents *self) {
    if (find_member(self->archive, scoped_text("%s/constants.pkl", self->name)) >= 0)
        return fail_unsupported(
            "it is a TorchScript program; load it with torch.jit.load, and save its state_dict()");
    const ct_tensor *order = read_record(self, "byteorder", "", CT_U8, -1);
    const ct_tensor *pickle = order ? read_record(self, "data.pkl", "", CT_U8, -1) : NULL;
    if (!pickle || pickle == CT_NONE) return pickle && fail_format("it lacks data.pkl");
    self->is_big_endian = order != CT_NONE && numel_of(order) == 3 && !memcmp(first_element(order), "big", 3);
    return add_pickle(self->found, "", pickle, &(storage_source){.read = read_storage, .context = self},
                      self->how) &&
           read_metadata(self);
}

/* ---- Either ---- */

static const ct_tensor *read_npz_member(stream *from, void *context) {
    const contents *self = context;
    return add_npy(self->found, self->name, from, self->how) ? CT_NONE : NULL;
}

/* What comes before `suffix` in a member's name. NULL if that does not end in it, or macOS added the member.
 */
static const char *stem_of(const contents *self, int64_t index, const char *suffix) {
    const char *name = member_name(self->archive, index);
    int length = name ? (int)strlen(name) - (int)strlen(suffix) : -1;
    bool is_wanted = length >= 0 && is_named(name + length, suffix) && strncmp(name, "__MACOSX/", 9) != 0;
    return is_wanted ? scoped_text("%.*s", length, name) : NULL;
}

static bool read_members(zip_reader *archive, void *context) {
    contents *self = context;
    self->archive = archive;
    int64_t count = member_count(archive), arrays = 0;
    for (int64_t i = 0; i < count; i++)
        if ((self->name = stem_of(self, i, "/data.pkl"))) return read_torch(self);
    for (int64_t i = 0; i < count; i++) {
        if (!(self->name = stem_of(self, i, ".npy"))) continue;
        if (!with_member(archive, i, read_npz_member, self)) return false;
        arrays++;
    }
    if (arrays || !count) return !innermost_scope()->first.status && assemble_scipy_matrix(self->found);
    if (find_member(archive, "model.weights.h5") >= 0)
        return fail_unsupported(
            "it is a Keras model, which is not supported; save its weights with numpy.savez");
    return fail_format("it is a zip file, but neither NumPy's nor PyTorch's");
}

bool read_archive(ct_dict *found, const open_file *file) {
    return with_archive(file, read_members, &(contents){.found = found, .how = file->how});
}

bool write_npz(draft *file, const ct_dict *tensors) {
    const table *all = tensors_of(tensors);
    zip_member *members = scoped_array(all->count * (int64_t)sizeof *members, CT_U8);
    for (int64_t i = 0; members && i < all->count; i++) {
        const table_entry *entry = all->entries[i];
        members[i].name = scoped_text("%s.npy", *entry->name ? entry->name : "arr_0");
        members[i].head = npy_header_for(value_in(entry));
        members[i].body = members[i].head ? packed_on_host(value_in(entry)) : NULL;
        if (!members[i].name || !members[i].body) return false;
    }
    return members && write_archive(file, members, all->count);
}
