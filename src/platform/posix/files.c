/* Files through POSIX. A call that a signal interrupts is made again. */
#include "platform/files.h"

#include "platform/temporary.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(PATH_MAX <= LONGEST_PATH, "realpath may write that much");

/* macOS refuses a read or a write of 2 GiB. */
static size_t at_once(int64_t bytes) { return bytes < 1 << 30 ? (size_t)bytes : 1 << 30; }

bool is_absolute_path(const char *path) { return *path == '/'; }

const char *name_in_path(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool resolve_path(const char *path, char resolved[LONGEST_PATH]) { return realpath(path, resolved); }

static file_facts facts_in(const struct stat *about) {
    return (file_facts){.is_regular = S_ISREG(about->st_mode),
                        .is_folder = S_ISDIR(about->st_mode),
                        .size = about->st_size,
                        .mode = about->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)};
}

bool describe_path(const char *path, file_facts *facts) {
    struct stat about;
    if (stat(path, &about)) return false;
    *facts = facts_in(&about);
    return true;
}

bool may_write_to(const char *path) { return !access(path, W_OK); }

bool rename_over(const char *from, const char *to) {
#ifdef __EMSCRIPTEN__ /* its files in memory would keep the old one, to be found again once the new has gone \
                       */
    unlink(to);
#endif
    return !rename(from, to);
}

void remove_file(const char *path) { unlink(path); }

void make_private_folder(const char *path) { mkdir(path, S_IRWXU); }

void sync_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool visit_folder(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    struct dirent **names;
    int count = scandir(path, &names, NULL, alphasort);
    if (count < 0) return false;
    bool goes_on = true;
    for (int i = 0; i < count; i++) {
        goes_on = goes_on && visit(context, names[i]->d_name);
        free(names[i]);
    }
    free(names);
    return true;
}

FILE *open_stream_to_write(const char *path) { return fopen(path, "we"); }

int open_to_read(const char *path) { return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); }

int open_temporary(const char *folder, bool is_private, char path[LONGEST_PATH]) {
    mode_t mode = S_IRUSR | S_IWUSR | (is_private ? 0 : S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH);
    while (name_temporary(folder, path)) {
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

bool close_descriptor(int descriptor) { return !close(descriptor); }

bool describe_descriptor(int descriptor, file_facts *facts) {
    struct stat about;
    if (fstat(descriptor, &about)) return false;
    *facts = facts_in(&about);
    return true;
}

int64_t read_descriptor(int descriptor, int64_t position, void *to, int64_t bytes) {
    for (;;) {
        ssize_t count = pread(descriptor, to, at_once(bytes), position);
        if (count >= 0 || errno != EINTR) return count;
    }
}

bool write_descriptor(int descriptor, int64_t position, const void *from, int64_t bytes) {
    for (int64_t done = 0; done < bytes;) {
        ssize_t count = pwrite(descriptor, (const char *)from + done, at_once(bytes - done), position + done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += count;
    }
    return true;
}

void set_mode(int descriptor, unsigned mode) { fchmod(descriptor, mode); }

bool sync_descriptor(int descriptor) {
#ifdef __APPLE__ /* its fsync stops at the drive's cache, but not every file system can do better */
    if (!fcntl(descriptor, F_FULLFSYNC)) return true;
#endif
    return !fsync(descriptor);
}
