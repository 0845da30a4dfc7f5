/* Libraries through the system's loader. A caller's struct of function pointers is filled as if it were an
 * array, which is sound because one macro lists both its fields and their names. One lock serves every
 * optional library, and each is tried only once. */
#include "core/library.h"

#include "core/scope.h"
#include "platform/threads.h"

#include <stdio.h>
#include <string.h>

bool load_library(const char *file, const char *folder, const char *const *names, void *pointers) {
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%s%s%s", folder, *name_in_path(folder) ? "/" : "", file);
    void *library = open_library(file);
    if (!library && *folder) library = open_library(path);
    if (!library) return fail_false(CT_ERR_DEVICE, "cannot load %s", loader_complaint());
    for (int i = 0; names[i]; i++) {
        void *function = find_in_library(library, names[i]);
        if (!function) return fail_false(CT_ERR_DEVICE, "%s is too old: it lacks %s", file, names[i]);
        memcpy((char *)pointers + i * sizeof function, &function, sizeof function);
    }
    return true;
}

static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;

/* Fork does not wait for the lock, since a library that is being loaded may itself be waiting for fork. */
static void reset_loading(void) { pthread_mutex_init(&loading, NULL); }

__attribute__((constructor)) static void keep_loading_usable_after_fork(void) {
    around_fork(NULL, NULL, reset_loading);
}

bool has_library(optional_library *self) {
    pthread_mutex_lock(&loading);
    if (!self->was_tried) {
        ct_scope scope;
        op_begin_quietly(&scope);
        for (const char *const *file = self->files; *file && !self->is_loaded; file++)
            self->is_loaded = load_library(*file, self->folder, self->names, self->pointers);
        self->was_tried = true;
        op_end_status(&scope);
    }
    pthread_mutex_unlock(&loading);
    return self->is_loaded;
}
