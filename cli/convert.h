#ifndef CLI_CONVERT_H
#define CLI_CONVERT_H

/* Rewrites a file, in another dtype or quantised if one of those is not NULL. A failure is left in the scope.
 */
void convert(const char *from, const char *to, const char *dtype_name, const char *format_name);

#endif
