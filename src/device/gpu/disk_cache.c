/* A file holds the target, the source, the binary and a checksum of the binary. The first two are compared in
 * full, so the hash in the file's name need not be unique. */
#include "device/gpu/disk_cache.h"

#include "core/hash.h"
#include "core/memory.h"
#include "platform/process.h"

#include <string.h>

enum { LARGEST_ENTRY = 64 << 20 };

static bool find_folder(char folder[LONGEST_PATH]) {
    if (read_path_variable("CORTEN_CACHE_DIR", folder)) return *folder;
    if (!find_user_caches(folder)) return false;
    text_writer path = {.buffer = folder, .size = LONGEST_PATH, .length = strlen(folder)};
    text_add(&path, "/corten");
    return path.length < LONGEST_PATH;
}

static bool find_entry(char buffer[LONGEST_PATH], const char *target, const char *source) {
    if (!find_folder(buffer)) return false;
    text_writer path = {.buffer = buffer, .size = LONGEST_PATH, .length = strlen(buffer)};
    text_add(&path, "/%016" PRIx64 ".kernel",
             hash_bytes(hash_bytes(0, target, strlen(target)), source, strlen(source)));
    return path.length < LONGEST_PATH;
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
    char path[LONGEST_PATH];
    if (!find_entry(path, target, source)) return found;
    int file = open_to_read(path);
    if (file < 0) return found;
    file_facts about;
    bool has_fair_size = describe_descriptor(file, &about) && about.size <= LARGEST_ENTRY;
    char *entry = has_fair_size ? memory_new(about.size) : NULL;
    if (entry && read_descriptor(file, 0, entry, about.size) == about.size)
        found.size = take_binary(entry, about.size, target, source);
    close_descriptor(file);
    if (found.size)
        found.bytes = entry;
    else
        memory_free(entry);
    return found;
}

/* And those that it is in. */
static void make_folders(char *path) {
    char *name = (char *)name_in_path(path);
    if (name > path + 1 && !path_exists(path)) {
        char slash = name[-1];
        name[-1] = '\0';
        make_folders(path);
        name[-1] = slash;
    }
    make_private_folder(path);
}

/* Under a name of its own and then renamed, so that no reader, and no other writer, sees half of it. */
void disk_cache_write(const char *target, const char *source, kernel_binary binary) {
    char folder[LONGEST_PATH], path[LONGEST_PATH], draft[LONGEST_PATH];
    if (!find_folder(folder) || !find_entry(path, target, source)) return;
    make_folders(folder);
    int file = open_temporary(folder, true, draft);
    if (file < 0) return;
    uint64_t checksum = hash_bytes(0, binary.bytes, binary.size);
    const struct {
        const void *bytes;
        size_t size;
    } parts[] = {{.bytes = target, .size = strlen(target) + 1},
                 {.bytes = source, .size = strlen(source) + 1},
                 {.bytes = binary.bytes, .size = binary.size},
                 {.bytes = &checksum, .size = sizeof checksum}};
    bool is_whole = true;
    int64_t position = 0;
    for (size_t i = 0; is_whole && i < sizeof parts / sizeof *parts; i++) {
        is_whole = write_descriptor(file, position, parts[i].bytes, (int64_t)parts[i].size);
        position += (int64_t)parts[i].size;
    }
    if (!close_descriptor(file) || !is_whole || !rename_over(draft, path)) remove_file(draft);
}
