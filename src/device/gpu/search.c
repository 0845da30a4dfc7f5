/* A library is first asked of the system's loader by name, and then tried in each folder that has a file of
 * that name. Of the loader's complaints, the one that would help a user most is kept. */
#include "device/gpu/search.h"

#include "core/error.h"

#include <corten/device.h>

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each is a pattern for glob. One that begins with a variable's value counts only if the variable is set. */
static const struct {
    const char *variable, *pattern;
} usual_folders[] = {
    {.variable = "VIRTUAL_ENV", .pattern = "/lib/python3*/site-packages/nvidia/*/lib"},
    {.variable = "CONDA_PREFIX", .pattern = "/lib/python3*/site-packages/nvidia/*/lib"},
    {.variable = "CONDA_PREFIX", .pattern = "/lib"},
    {.variable = "CUDA_HOME", .pattern = "/lib*"},
    {.variable = "CUDA_PATH", .pattern = "/lib*"},
    {.variable = "ROCM_PATH", .pattern = "/lib"},
    {.pattern = "/usr/local/cuda/lib64"},
    {.pattern = "/opt/rocm/lib"},
#ifdef WEBGPU_FOLDER
    {.pattern = WEBGPU_FOLDER},
#endif
};

/* The program's own folders, each ended by a zero. They only grow, so they are read without the lock. */
static struct {
    pthread_mutex_t lock;
    atomic_size_t length;
    char text[16 * PATH_MAX];
} added = {.lock = PTHREAD_MUTEX_INITIALIZER};

ct_status ct_add_library_folder(const char *folder) {
    const char *op = "add_library_folder";
    if (!folder) return fail_on_null(op, "folder");
    if (*folder != '/')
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
    char path[PATH_MAX]; /* of the last attempt */
    char complaint[256]; /* the loader's, about the first attempt, or about a file that is there but broken */
} hunt;

static bool opens(hunt *self, bool is_there) {
    if (dlopen(self->path, RTLD_NOW | RTLD_LOCAL)) return true;
    const char *complaint = dlerror();
    if (is_there || !*self->complaint) snprintf(self->complaint, sizeof self->complaint, "%s", complaint);
    return false;
}

static bool opens_in(hunt *self, const char *folder) {
    snprintf(self->path, sizeof self->path, "%s/%s", folder, self->file);
    return !access(self->path, F_OK) && opens(self, true);
}

static bool opens_in_any(hunt *self, const char *root, const char *rest) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s%s", root, rest);
    glob_t folders;
    bool is_open = false;
    if (!glob(pattern, GLOB_NOCHECK, NULL, &folders))
        for (size_t i = 0; !is_open && i < folders.gl_pathc; i++)
            is_open = opens_in(self, folders.gl_pathv[i]);
    globfree(&folders);
    return is_open;
}

static bool opens_anywhere(hunt *self) {
    snprintf(self->path, sizeof self->path, "%s", self->file);
    if (opens(self, false)) return true;
    for (size_t at = 0; at < added.length; at += strlen(added.text + at) + 1)
        if (opens_in(self, added.text + at)) return true;
    for (size_t i = 0; i < sizeof usual_folders / sizeof *usual_folders; i++) {
        const char *variable = usual_folders[i].variable;
        const char *root = variable ? secure_getenv(variable) : "";
        if (root && opens_in_any(self, root, usual_folders[i].pattern)) return true;
    }
    return false;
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
    Dl_info about;
    return dladdr(function, &about) ? about.dli_fname : "";
}
