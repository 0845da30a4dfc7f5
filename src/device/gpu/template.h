/* Expands the kernel templates. WGSL has no preprocessor, and C's cannot repeat a line for each operand.
 *
 *   ${name}                 a parameter, a loop's word or a fact; nothing if there is none
 *   ${name.part}            the fact called `part` of whatever `name` stands for
 *   %define BLOCK NAME...   starts a block with parameters. Text outside any block is commentary
 *   %use BLOCK WORD...      expands one, from any file
 *   %for NAME in WORD...
 *   %if WORD [in WORD...]   true if there is a word, or it is among the others; with %elif and %else
 *   %end                    closes a %define, a %for or an %if */
#ifndef DEVICE_GPU_TEMPLATE_H
#define DEVICE_GPU_TEMPLATE_H

#include "core/text.h"

/* All the files in kernels/, which the build embeds. */
extern const char kernel_templates[];

/* `facts` is lines of a name, a space and a value, each with a newline before it. */
void expand_template(text_writer *out, const char *block, const char *facts);

#endif
