/* A library is first asked of the system's loader by name, and then tried in each folder that has a file of
 * that name. Of the loader's complaints, the one that would help a user most is kept. */
#include "device/gpu/search.h"

#include "core/error.h"

#include <corten/device.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

/* Where the build was told that wgpu-native is. */
#ifndef WEBGPU_FOLDER
#define WEBGPU_FOLDER ""
#endif

/* The program's own folders, each ended by a zero. They only grow, so they are read without the lock. */
static struct {
    pthread_mutex_t lock;
    atomic_size_t length;
    char text[16 * LONGEST_PATH];
} added = {.lock = PTHREAD_MUTEX_INITIALIZER};

ct_status ct_add_library_folder(const char *folder) {
    const char *op = "add_library_folder";
    if (!folder) return fail_on_null(op, "folder");
    if (!is_absolute_path(folder))
        return fail_in(op, CT_ERR_ARGUMENT, "%s is not an absolute path", show_name(folder).text);
    size_t size = strlen(folder) + 1;
    pthread_mutex_lock(&added.lock);
    bool fits = size <= sizeof added.text - added.length;
    if (fits) {
        memcpy(added.text + added.length, folder, size);
        added.length += size;
    }
    pthread_mutex_unlock(&added.lock);
    if (fits) return CT_OK;
    return fail_in(op, CT_ERR_UNSUPPORTED, "the folders may have %zu bytes in all", sizeof added.text);
}

typedef struct {
    const char *file;
    char path[LONGEST_PATH]; /* of the last attempt */
    char complaint[256]; /* the loader's, about the first attempt, or about a file that is there but broken */
} hunt;

static bool opens(hunt *self, bool is_there) {
    if (open_library(self->path)) return true;
    const char *complaint = loader_complaint();
    if (is_there || !*self->complaint) snprintf(self->complaint, sizeof self->complaint, "%s", complaint);
    return false;
}

static bool opens_in(void *context, const char *folder) {
    hunt *self = context;
    snprintf(self->path, sizeof self->path, "%s/%s", folder, self->file);
    return path_exists(self->path) && opens(self, true);
}

static bool opens_anywhere(hunt *self) {
    snprintf(self->path, sizeof self->path, "%s", self->file);
    if (opens(self, false)) return true;
    for (size_t at = 0; at < added.length; at += strlen(added.text + at) + 1)
        if (opens_in(self, added.text + at)) return true;
    return try_usual_library_folders(opens_in, self) || (*WEBGPU_FOLDER && opens_in(self, WEBGPU_FOLDER));
}

bool load_vendor_library(const char *const *files, const char *const *names, void *pointers) {
    hunt search = {.complaint = ""};
    for (; *files; files++) {
        search.file = *files;
        if (opens_anywhere(&search)) return load_library(search.path, "", names, pointers);
    }
    return fail_false(CT_ERR_DEVICE, "cannot load %s", search.complaint);
}

const char *file_of_library(const void *pointers) {
    void *function;
    memcpy(&function, pointers, sizeof function);
    return file_holding(function);
}
