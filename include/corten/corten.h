/* Corten: tensors, autograd and neural networks for C. This header includes the whole API.
 * It also compiles as C++, for which <corten/corten.hpp> adds classes and exceptions.
 *
 * Upper-case macros that end in an underscore, such as CT_SUM_, and functions that begin with ct_private_
 * serve the public macros. They may change in any version. */
#ifndef CORTEN_CORTEN_H
#define CORTEN_CORTEN_H

#include <corten/backend.h>
#include <corten/call.h>
#include <corten/device.h>
#include <corten/error.h>
#include <corten/handle.h>
#include <corten/ops.h>
#include <corten/profiler.h>
#include <corten/runtime.h>
#include <corten/tensor.h>
#include <corten/types.h>

#endif
