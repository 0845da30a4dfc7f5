/* Libraries through dlopen. WebAssembly is linked whole, and has none. */
#include "platform/libraries.h"

#include "platform/process.h"

#include <dlfcn.h>
#include <glob.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
static _Thread_local char complaint[256];

void *open_library(const char *file) {
    snprintf(complaint, sizeof complaint, "%s: WebAssembly has no shared libraries", file);
    return NULL;
}

const char *loader_complaint(void) { return complaint; }

/* No library is ever open, so this is not called. */
void *find_in_library(void *library, const char *name) { return NULL; }

const char *file_holding(const void *address) { return ""; }

bool try_usual_library_folders(bool (*attempt)(void *context, const char *folder), void *context) {
    return false;
}
#else
void *open_library(const char *file) { return dlopen(file, RTLD_NOW | RTLD_LOCAL); }

const char *loader_complaint(void) { return dlerror(); }

void *find_in_library(void *library, const char *name) { return dlsym(library, name); }

const char *file_holding(const void *address) {
    Dl_info about;
    return dladdr(address, &about) ? about.dli_fname : "";
}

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
#ifdef __APPLE__
    {.pattern = "/opt/homebrew/lib"},
    {.pattern = "/usr/local/lib"},
#endif
};

static bool try_matches(const char *pattern, bool (*attempt)(void *, const char *), void *context) {
    glob_t folders;
    bool is_done = false;
    if (!glob(pattern, GLOB_NOCHECK, NULL, &folders))
        for (size_t i = 0; !is_done && i < folders.gl_pathc; i++)
            is_done = attempt(context, folders.gl_pathv[i]);
    globfree(&folders);
    return is_done;
}

bool try_usual_library_folders(bool (*attempt)(void *context, const char *folder), void *context) {
    for (size_t i = 0; i < sizeof usual_folders / sizeof *usual_folders; i++) {
        char pattern[LONGEST_PATH] = "";
        if (usual_folders[i].variable && !read_path_variable(usual_folders[i].variable, pattern)) continue;
        size_t length = strlen(pattern);
        snprintf(pattern + length, sizeof pattern - length, "%s", usual_folders[i].pattern);
        if (try_matches(pattern, attempt, context)) return true;
    }
    return false;
}
#endif
