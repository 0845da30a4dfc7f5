/* First for Windows, and then for the rest. */
#include "system.h"

#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef bool (*plugin_function)(void);

static bool writes_comma_in(const char *locale) {
    if (setlocale(LC_NUMERIC, locale) && !strcmp(localeconv()->decimal_point, ",")) return true;
    setlocale(LC_NUMERIC, "C");
    return false;
}

#ifdef _WIN32
#include <windows.h>

#include <tlhelp32.h>

void *new_aligned(size_t size, size_t alignment) { return _aligned_malloc(size, alignment); }

void free_aligned(void *block) { _aligned_free(block); }

char *new_fenced(size_t size) {
    char *both = VirtualAlloc(NULL, 2 * size, MEM_RESERVE, PAGE_NOACCESS);
    return both ? VirtualAlloc(both, size, MEM_COMMIT, PAGE_READWRITE) : NULL;
}

/* In the form that may be long. It is good until the next call. */
static const wchar_t *wide_path(const char *path) {
    enum { LONGEST = 2048, PREFIX = 4 };
    static wchar_t full[PREFIX + LONGEST] = L"\\\\?\\";
    wchar_t relative[LONGEST];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, relative, LONGEST);
    GetFullPathNameW(relative, LONGEST, full + PREFIX, NULL);
    return full;
}

void make_folder(const char *path) { CreateDirectoryW(wide_path(path), NULL); }

bool remove_folder(const char *path) { return RemoveDirectoryW(wide_path(path)); }

bool remove_named(const char *path) { return DeleteFileW(wide_path(path)); }

int count_threads(void) {
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    THREADENTRY32 thread = {.dwSize = sizeof thread};
    int count = 0;
    for (bool is_found = Thread32First(all, &thread); is_found; is_found = Thread32Next(all, &thread))
        count += thread.th32OwnerProcessID == GetCurrentProcessId();
    CloseHandle(all);
    return count;
}

bool use_decimal_comma(void) { return writes_comma_in("German_Germany"); }

bool has_fork(void) { return false; }

bool holds_in_child(bool (*work)(void *context), void *context) { return false; }

void *load_plugin(const char *path) { return LoadLibraryA(path); }

bool call_plugin(void *plugin, const char *name) {
    return ((plugin_function)(uintptr_t)GetProcAddress(plugin, name))();
}

bool unload_plugin(void *plugin) { return FreeLibrary(plugin); }

bool is_plugin_loaded(const char *path) { return GetModuleHandleA(path); }

bool has_unloading(void) { return false; }
#else
#include <dirent.h>
#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void *new_aligned(size_t size, size_t alignment) {
    void *block;
    return posix_memalign(&block, alignment, size) ? NULL : block;
}

void free_aligned(void *block) { free(block); }

char *new_fenced(size_t size) {
#ifdef __EMSCRIPTEN__
    return new_aligned(size, 4096);
#else
    char *both = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return both == MAP_FAILED || mprotect(both + size, size, PROT_NONE) ? NULL : both;
#endif
}

void make_folder(const char *path) { mkdir(path, S_IRWXU); }

bool remove_folder(const char *path) { return !rmdir(path); }

bool remove_named(const char *path) { return !unlink(path); }

int count_threads(void) {
    DIR *folder = opendir("/proc/self/task");
    int count = 0;
    while (folder && readdir(folder)) count++;
    if (folder) closedir(folder);
    return count;
}

bool use_decimal_comma(void) { return writes_comma_in("de_DE.UTF-8"); }

bool has_fork(void) {
#ifdef __EMSCRIPTEN__
    return false;
#else
    return !getenv("QEMU_LD_PREFIX"); /* qemu-user cannot start a thread after a threaded fork */
#endif
}

bool holds_in_child(bool (*work)(void *context), void *context) {
    pid_t child = fork();
    if (!child) _exit(!work(context));
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && !status;
}

void *load_plugin(const char *path) { return dlopen(path, RTLD_NOW); }

bool call_plugin(void *plugin, const char *name) {
    return ((plugin_function)(uintptr_t)dlsym(plugin, name))();
}

bool unload_plugin(void *plugin) { return !dlclose(plugin); }

bool is_plugin_loaded(const char *path) { return dlopen(path, RTLD_NOW | RTLD_NOLOAD); }

bool has_unloading(void) {
#ifdef __GLIBC__
    return true;
#else
    return false;
#endif
}
#endif
