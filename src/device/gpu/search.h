/* Finding a GPU vendor's library, which is seldom where the system looks. */
#ifndef DEVICE_GPU_SEARCH_H
#define DEVICE_GPU_SEARCH_H

#include "core/library.h"

/* A list that ends with NULL. */
#define FILE_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Loads the first of `files` that is found, as load_library does. Each is sought as the system seeks it, then
 * in the folders given to ct_add_library_folder, and then where toolkits, conda and pip install it. */
bool load_vendor_library(const char *const *files, const char *const *names, void *pointers);

/* The file that holds the first function of a table that has been loaded. */
const char *file_of_library(const void *pointers);

#endif
