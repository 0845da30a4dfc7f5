/* The process: its number, its clock and its environment. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "platform/files.h"

int process_number(void);

/* From any start. It never goes back. */
int64_t now_in_nanoseconds(void);

/* Whether the environment variable is set. One that is too long for a path reads as "". A program with
 * raised privileges sees none, since its user must not choose what it loads. */
bool read_path_variable(const char *name, char value[LONGEST_PATH]);

/* Where the user's programs keep their caches. False if there is no such place. */
bool find_user_caches(char folder[LONGEST_PATH]);

#endif
