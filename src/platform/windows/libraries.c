/* Libraries through LoadLibrary. A bare name is sought beside the program, in the system's folder and in
 * those given to AddDllDirectory. It is never sought in the current folder, where a download may have put
 * one. */
#include "platform/libraries.h"

#include "platform/process.h"
#include "platform/windows/common.h"

#include <string.h>

static _Thread_local char complaint[512];

static void note_complaint(const char *file, DWORD code) {
    wchar_t wide[256];
    char cause[LONGEST_PATH];
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
    if (!FormatMessageW(flags, NULL, code, 0, wide, ARRAYSIZE(wide), NULL) || !narrow(wide, cause))
        snprintf(cause, sizeof cause, "error %lu", code);
    cause[strcspn(cause, "\r\n")] = '\0';
    snprintf(complaint, sizeof complaint, "%.300s: %.200s", file, cause);
}

void *open_library(const char *file) {
    bool is_bare = name_in_path(file) == file;
    DWORD search = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | (is_bare ? 0 : LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR);
    DWORD hosts_mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &hosts_mode); /* or a broken file would open a dialog */
    wchar_t wide[LONGEST_PATH];
    bool is_widened = is_bare ? widen(file, wide) : widen_path(file, wide);
    HMODULE library = is_widened ? LoadLibraryExW(wide, NULL, search) : NULL;
    if (!library) note_complaint(file, is_widened ? GetLastError() : ERROR_INVALID_NAME);
    SetThreadErrorMode(hosts_mode, NULL);
    return library;
}

const char *loader_complaint(void) { return complaint; }

void *find_in_library(void *library, const char *name) {
    return (void *)(uintptr_t)GetProcAddress(library, name);
}

const char *file_holding(const void *address) {
    static _Thread_local char file[LONGEST_PATH];
    DWORD flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    HMODULE library;
    wchar_t wide[LONGEST_PATH];
    bool is_known = GetModuleHandleExW(flags, address, &library) &&
                    GetModuleFileNameW(library, wide, LONGEST_PATH) && narrow(wide, file);
    return is_known ? file : "";
}

bool try_usual_library_folders(bool (*attempt)(void *context, const char *folder), void *context) {
    char folder[LONGEST_PATH + sizeof "/Library/bin"];
    return read_path_variable("CONDA_PREFIX", folder) && attempt(context, strcat(folder, "/Library/bin"));
}
