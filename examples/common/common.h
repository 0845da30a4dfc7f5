/* What the examples share. Like the library's, these functions leave their failures in the scope. */
#ifndef EXAMPLES_COMMON_H
#define EXAMPLES_COMMON_H

#include <corten/corten.h>

#include <glib.h>
#include <jansson.h>
#include <stdio.h>

/* ---- program.c ---- */

typedef struct {
    const char *arguments, *summary; /* for --help */
    int least, most;                 /* arguments */
    const GOptionEntry *options;     /* besides --device */
    void (*run)(char **arguments);   /* in a scope on that device */
} program;

/* Gives the exit status. */
int run_program(const program *self, int argc, char **argv);

/* Records a failure, and gives NULL. */
void *fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Text that lasts until the scope ends. */
const char *text(const char *format, ...) G_GNUC_PRINTF(1, 2);
double seconds(void);

/* ---- folder.c: a model as Hugging Face lays it out. The caller frees JSON. ---- */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

bool has_file(const char *folder, const char *name);
/* If not, it fails, and says on which line of `what`. */
bool is_utf8(const char *bytes, size_t length, const char *what);
/* Without the byte order mark and the CRLFs that an editor may have added. `folder` may be "". The caller
 * frees the text with g_free. */
char *read_utf8(const char *folder, const char *name);
json_t *read_json(const char *folder, const char *name);
double number_in(const json_t *object, const char *key);
/* An object from each token to its id. */
json_t *read_vocabulary(const char *folder);
/* In float32 on the default device, and without `prefix` if they were saved with it. */
ct_dict *read_weights(const char *folder, const char *prefix);
/* `pairs` has prefixes, each followed by what takes its place, and ends with NULL. The rest is dropped. */
ct_dict *renamed(const ct_dict *weights, const char *const *pairs);
/* Saves a result where the user asked, if `path` is not NULL. */
void save_if_asked(const ct_tensor *result, const char *path);

/* ---- picture.c: [3, height, width], from 0 to 255 ---- */

/* Upright, and over white where it is transparent. */
ct_tensor *read_picture(const char *path);
void write_png(const ct_tensor *picture, const char *path);
/* Bicubic, rounding after each direction as Pillow does. */
ct_tensor *resized(const ct_tensor *picture, int64_t height, int64_t width);

#endif
