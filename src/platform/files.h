/* Files and folders. Paths are UTF-8 on Windows too, and may have either kind of slash there. A function that
 * fails gives false, NULL or -1, and says why in `errno`. No child process inherits a descriptor. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LONGEST_PATH = 4096 }; /* in bytes, with its zero */

/* ---- Paths ---- */

bool is_absolute_path(const char *path);
/* What follows the last folder, or all of it if it names none. */
const char *name_in_path(const char *path);
/* The absolute path of a file that exists, with every link followed. It has only forward slashes. */
bool resolve_path(const char *path, char resolved[LONGEST_PATH]);

/* ---- By name ---- */

typedef struct {
    bool is_regular, is_folder;
    int64_t size;
    unsigned mode; /* POSIX's permissions, where there are any */
} file_facts;

bool describe_path(const char *path, file_facts *facts);
static inline bool path_exists(const char *path) { return describe_path(path, &(file_facts){0}); }
bool may_write_to(const char *path);

/* A reader sees the old file or the new one, and never neither, except under Emscripten. */
bool rename_over(const char *from, const char *to);
void remove_file(const char *path);
/* Only its owner may use it. */
void make_private_folder(const char *path);
/* Makes a rename in it outlast a crash, if the file system can. */
void sync_folder(const char *path);

/* Calls `visit` with each name, in alphabetical order, until it gives false. That is no failure. */
bool visit_folder(const char *path, bool (*visit)(void *context, const char *name), void *context);

/* Empties it, or makes it. */
FILE *open_stream_to_write(const char *path);

/* ---- By descriptor ---- */

/* A pipe does not make it wait. */
int open_to_read(const char *path);
/* Makes an empty file in `folder` with a name of its own, which it puts in `path`. */
int open_temporary(const char *folder, bool is_private, char path[LONGEST_PATH]);
bool close_descriptor(int descriptor);

bool describe_descriptor(int descriptor, file_facts *facts);
/* Gives a count, which may be short, and is 0 at the end. */
int64_t read_descriptor(int descriptor, int64_t position, void *to, int64_t bytes);
/* All of them. */
bool write_descriptor(int descriptor, int64_t position, const void *from, int64_t bytes);
/* If the file system has modes. */
void set_mode(int descriptor, unsigned mode);
/* Waits until its contents are on the disk. */
bool sync_descriptor(int descriptor);

#endif
