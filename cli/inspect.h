#ifndef CLI_INSPECT_H
#define CLI_INSPECT_H

#include <corten/corten.h>

#include <stdio.h>

/* Prints text from a file so that it cannot steer a terminal, and pads it to `width`. Gives how wide it is
 * without that. With no file it only measures. */
int print_escaped(FILE *file, const char *text, int width);
/* The same text, added to a string that has room for this many bytes for each. */
enum { MOST_ESCAPED_BYTES = 4 };
void append_escaped(char *to, const char *text);

/* Prints a file's tensors and metadata. A failure is left in the scope. */
void inspect(const char *path, bool with_statistics, bool as_json);

#endif
