/* Files through Windows's wide functions. A descriptor is the C library's number for a handle. Every file is
 * opened so that others may still rename or remove it, as on POSIX. */
#include "platform/temporary.h"
#include "platform/windows/common.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

/* A count has 32 bits. */
static DWORD at_once(int64_t bytes) { return bytes < 1 << 30 ? (DWORD)bytes : 1 << 30; }

static HANDLE handle_of(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); }

/* NULL, with `errno`, on failure. A folder can be opened too. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation) {
    wchar_t wide[LONGEST_PATH];
    if (!widen_path(path, wide)) return NULL;
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE) return file;
    fail_with_last_error();
    return NULL;
}

static int open_descriptor(const char *path, DWORD access, DWORD creation) {
    HANDLE file = open_handle(path, access, creation);
    if (!file) return -1;
    int descriptor = _open_osfhandle((intptr_t)file, _O_NOINHERIT);
    if (descriptor < 0) CloseHandle(file);
    return descriptor;
}

/* ---- Paths ---- */

static bool is_slash(char letter) { return letter == '/' || letter == '\\'; }

static bool has_drive(const char *path) { return isalpha((unsigned char)path[0]) && path[1] == ':'; }

bool is_absolute_path(const char *path) {
    return has_drive(path) ? is_slash(path[2]) : is_slash(path[0]) && is_slash(path[1]);
}

const char *name_in_path(const char *path) {
    const char *name = has_drive(path) ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (is_slash(*at)) name = at + 1;
    return name;
}

/* \\?\C:\file becomes C:/file, and \\?\UNC\server\file becomes //server/file. */
static void respell(char *path) {
    for (char *at = path; *at; at++)
        if (*at == '\\') *at = '/';
    if (!strncmp(path, "//?/UNC/", 8))
        memmove(path + 2, path + 8, strlen(path + 8) + 1);
    else if (!strncmp(path, "//?/", 4) && has_drive(path + 4))
        memmove(path, path + 4, strlen(path + 4) + 1);
}

bool resolve_path(const char *path, char resolved[LONGEST_PATH]) {
    HANDLE file = open_handle(path, 0, OPEN_EXISTING);
    if (!file) return false;
    wchar_t wide[LONGEST_PATH];
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, FILE_NAME_NORMALIZED);
    if (!length) fail_with_last_error();
    if (length >= LONGEST_PATH) errno = ENAMETOOLONG;
    CloseHandle(file);
    if (!length || length >= LONGEST_PATH || !narrow(wide, resolved)) return false;
    respell(resolved);
    return true;
}

/* ---- By name ---- */

static bool describe_handle(HANDLE file, file_facts *facts) {
    *facts = (file_facts){.is_regular = false};
    if (GetFileType(file) != FILE_TYPE_DISK) return true;
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(file, &about)) return fail_with_last_error();
    facts->is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    facts->is_regular = !facts->is_folder;
    facts->size = (int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    return true;
}

bool describe_path(const char *path, file_facts *facts) {
    HANDLE file = open_handle(path, 0, OPEN_EXISTING);
    if (!file) return false;
    bool is_described = describe_handle(file, facts);
    CloseHandle(file);
    return is_described;
}

bool may_write_to(const char *path) {
    HANDLE file = open_handle(path, GENERIC_WRITE, OPEN_EXISTING);
    if (file) CloseHandle(file);
    return file;
}

bool rename_over(const char *from, const char *to) {
    wchar_t wide_from[LONGEST_PATH], wide_to[LONGEST_PATH];
    if (!widen_path(from, wide_from) || !widen_path(to, wide_to)) return false;
    return MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           fail_with_last_error();
}

void remove_file(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (widen_path(path, wide)) DeleteFileW(wide);
}

/* It has the rights of the folder that it is in, as files do. */
void make_private_folder(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (widen_path(path, wide)) CreateDirectoryW(wide, NULL);
}

/* rename_over has written through already. */
void sync_folder(const char *path) {}

typedef struct {
    char **items;
    size_t count;
} name_list;

static bool add_name(name_list *names, const wchar_t *wide) {
    char name[LONGEST_PATH];
    if (!narrow(wide, name)) return true; /* no path that the library is given could lead to it */
    char **longer = realloc(names->items, (names->count + 1) * sizeof *longer);
    if (!longer) return false;
    names->items = longer;
    longer[names->count] = _strdup(name);
    if (!longer[names->count]) return false;
    names->count++;
    return true;
}

static bool list_folder(const char *path, name_list *names) {
    char pattern[LONGEST_PATH + sizeof "/*"];
    wchar_t wide[LONGEST_PATH];
    snprintf(pattern, sizeof pattern, "%s/*", path);
    if (!widen_path(pattern, wide)) return false;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    if (search == INVALID_HANDLE_VALUE) return fail_with_last_error();
    bool is_listed;
    do is_listed = add_name(names, found.cFileName);
    while (is_listed && FindNextFileW(search, &found));
    if (is_listed && GetLastError() != ERROR_NO_MORE_FILES) is_listed = fail_with_last_error();
    FindClose(search);
    return is_listed;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool visit_folder(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    name_list names = {.items = NULL};
    bool is_listed = list_folder(path, &names);
    if (names.count) qsort(names.items, names.count, sizeof *names.items, compare_names);
    bool goes_on = is_listed;
    for (size_t i = 0; i < names.count; i++) {
        goes_on = goes_on && visit(context, names.items[i]);
        free(names.items[i]);
    }
    free(names.items);
    return is_listed;
}

FILE *open_stream_to_write(const char *path) {
    int descriptor = open_descriptor(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (descriptor < 0) return NULL;
    FILE *stream = _fdopen(descriptor, "wb");
    if (!stream) _close(descriptor);
    return stream;
}

/* ---- By descriptor ---- */

int open_to_read(const char *path) { return open_descriptor(path, GENERIC_READ, OPEN_EXISTING); }

int open_temporary(const char *folder, bool is_private, char path[LONGEST_PATH]) {
    while (name_temporary(folder, path)) {
        int descriptor = open_descriptor(path, GENERIC_WRITE, CREATE_NEW);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

bool close_descriptor(int descriptor) { return !_close(descriptor); }

bool describe_descriptor(int descriptor, file_facts *facts) {
    return describe_handle(handle_of(descriptor), facts);
}

static OVERLAPPED starting_at(int64_t position) {
    return (OVERLAPPED){.Offset = (DWORD)position, .OffsetHigh = (DWORD)(position >> 32)};
}

int64_t read_descriptor(int descriptor, int64_t position, void *to, int64_t bytes) {
    OVERLAPPED start = starting_at(position);
    DWORD count;
    if (ReadFile(handle_of(descriptor), to, at_once(bytes), &count, &start)) return count;
    if (GetLastError() == ERROR_HANDLE_EOF) return 0;
    fail_with_last_error();
    return -1;
}

bool write_descriptor(int descriptor, int64_t position, const void *from, int64_t bytes) {
    DWORD count;
    for (int64_t done = 0; done < bytes; done += count) {
        OVERLAPPED start = starting_at(position + done);
        const char *next = (const char *)from + done;
        if (!WriteFile(handle_of(descriptor), next, at_once(bytes - done), &count, &start))
            return fail_with_last_error();
    }
    return true;
}

/* There are no modes. */
void set_mode(int descriptor, unsigned mode) {}

bool sync_descriptor(int descriptor) {
    return FlushFileBuffers(handle_of(descriptor)) || fail_with_last_error();
}
