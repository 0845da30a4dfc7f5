/* Between the library's UTF-8 and `errno`, and Windows's UTF-16 and error codes. */
#include "platform/windows/common.h"

#include <errno.h>
#include <wchar.h>

static int errno_for(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return EBUSY;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
    case ERROR_COMMITMENT_LIMIT: return ENOMEM;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION: return EILSEQ;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER: return EINVAL;
    default: return EIO;
    }
}

bool fail_with_last_error(void) {
    errno = errno_for(GetLastError());
    return false;
}

bool widen(const char *text, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, LONGEST_PATH) ||
           fail_with_last_error();
}

bool narrow(const wchar_t *wide, char text[LONGEST_PATH]) {
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1, text, LONGEST_PATH, NULL, NULL) ||
           fail_with_last_error();
}

/* The prefix \\?\ lifts the limit, but only on a path that is absolute and has no "..". */
bool widen_path(const char *path, wchar_t wide[LONGEST_PATH]) {
    enum { PREFIX_ROOM = 8 };
    wchar_t full[LONGEST_PATH];
    if (!widen(path, wide)) return false;
    DWORD length = GetFullPathNameW(wide, LONGEST_PATH, full, NULL);
    if (!length) return fail_with_last_error();
    if (length >= LONGEST_PATH - PREFIX_ROOM) {
        errno = ENAMETOOLONG;
        return false;
    }
    bool is_on_drive = full[1] == L':';
    bool is_on_server = !is_on_drive && full[2] != L'?' && full[2] != L'.'; /* \\server\share */
    wcscpy(wide, is_on_drive ? L"\\\\?\\" : is_on_server ? L"\\\\?\\UNC" : L"");
    wcscat(wide, is_on_server ? full + 1 : full);
    return true;
}
