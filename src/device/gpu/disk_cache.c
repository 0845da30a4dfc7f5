/* A file holds the target, the source, the binary and a checksum of the binary. The first two are compared in
 * full, so the hash in the file's name need not be unique. */
#include "device/gpu/disk_cache.h"

#include "core/hash.h"
#include "core/memory.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { LARGEST_ENTRY = 64 << 20 };

static bool find_folder(text_writer *path) {
    const char *chosen = secure_getenv("CORTEN_CACHE_DIR");
    const char *caches = secure_getenv("XDG_CACHE_HOME");
    const char *home = secure_getenv("HOME");
    if (chosen)
        text_add(path, "%s", chosen);
    else if (caches && *caches)
        text_add(path, "%s/corten", caches);
    else if (home && *home)
        text_add(path, "%s/.cache/corten", home);
    return path->length;
}

static bool find_entry(char *buffer, const char *target, const char *source) {
    text_writer path = {.buffer = buffer, .size = PATH_MAX};
    if (!find_folder(&path)) return false;
    text_add(&path, "/%016" PRIx64 ".kernel",
             hash_bytes(hash_bytes(0, target, strlen(target)), source, strlen(source)));
    return path.length < PATH_MAX;
}

/* Leaves the binary at the start of `entry` and returns its size, or returns 0. */
static size_t take_binary(char *entry, size_t size, const char *target, const char *source) {
    size_t target_size = strlen(target) + 1;
    size_t key_size = target_size + strlen(source) + 1;
    uint64_t checksum;
    if (size <= key_size + sizeof checksum || memcmp(entry, target, target_size) != 0 ||
        memcmp(entry + target_size, source, key_size - target_size) != 0)
        return 0;
    size_t binary_size = size - key_size - sizeof checksum;
    memcpy(&checksum, entry + size - sizeof checksum, sizeof checksum);
    memmove(entry, entry + key_size, binary_size);
    return hash_bytes(0, entry, binary_size) == checksum ? binary_size : 0;
}

kernel_binary disk_cache_read(const char *target, const char *source) {
    kernel_binary found = {.bytes = NULL};
    char path[PATH_MAX];
    if (!find_entry(path, target, source)) return found;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* a pipe by that name must not make it wait */
    if (file < 0) return found;
    struct stat about;
    bool has_fair_size = !fstat(file, &about) && about.st_size <= LARGEST_ENTRY;
    char *entry = has_fair_size ? memory_new(about.st_size) : NULL;
    if (entry && read(file, entry, about.st_size) == about.st_size)
        found.size = take_binary(entry, about.st_size, target, source);
    close(file);
    if (found.size)
        found.bytes = entry;
    else
        memory_free(entry);
    return found;
}

static void make_folders_for(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

/* Under a name of its own and then renamed, so that no reader, and no other writer, sees half of it. */
void disk_cache_write(const char *target, const char *source, kernel_binary binary) {
    char path[PATH_MAX], draft[PATH_MAX + sizeof ".XXXXXX"];
    if (!find_entry(path, target, source)) return;
    make_folders_for(path);
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) return;
    uint64_t checksum = hash_bytes(0, binary.bytes, binary.size);
    const struct iovec parts[] = {{.iov_base = (char *)target, .iov_len = strlen(target) + 1},
                                  {.iov_base = (char *)source, .iov_len = strlen(source) + 1},
                                  {.iov_base = binary.bytes, .iov_len = binary.size},
                                  {.iov_base = &checksum, .iov_len = sizeof checksum}};
    size_t size = parts[0].iov_len + parts[1].iov_len + binary.size + sizeof checksum;
    bool is_whole = writev(file, parts, sizeof parts / sizeof *parts) == (ssize_t)size;
    if (close(file) || !is_whole || rename(draft, path)) unlink(draft);
}
