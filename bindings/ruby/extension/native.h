/* The Ruby extension. It uses only Corten's public API, and has no code for any one op.
 *
 * Ruby raises by a long jump, so whatever must be freed belongs to a Ruby object before anything can raise.
 *
 * A file uses only those on the lines above its own:
 *
 *     errors, global_lock
 *     handles
 *     callback
 *     call
 *     tensor, memory_view
 *     module
 */
#ifndef RUBY_NATIVE_H
#define RUBY_NATIVE_H

#include <ruby.h>

#include <corten/corten.h>

#endif
