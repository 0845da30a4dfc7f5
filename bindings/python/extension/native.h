/* corten._native. It uses only Corten's public API, and has no code for any one op.
 *
 * Each file includes this one first, through its own header, because Python.h must precede the system's
 * headers. A file uses only those on the lines above its own:
 *
 *     errors, package
 *     wrappers
 *     callback
 *     call
 *     data, exchange, indexing, operators, profiler
 *     tensor
 *     module
 */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#include <corten/corten.h>

#endif
