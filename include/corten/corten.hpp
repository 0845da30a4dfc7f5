/* Corten for C++17: objects that own their handles, ops as functions and methods, and exceptions. It is all
 * in headers, over the C API, so a program links only libcorten. docs/cpp.md is the guide.
 *
 * Include this header, and not its parts. What is in `corten::detail` may change in any version. */
#ifndef CORTEN_CORTEN_HPP
#define CORTEN_CORTEN_HPP

#if __cplusplus < 201703L
#error "<corten/corten.hpp> needs C++17; <corten/corten.h> works from C++11"
#endif

#include <corten/cpp/backend.hpp>
#include <corten/cpp/data.hpp>
#include <corten/cpp/generated/classes.hpp>
#include <corten/cpp/generated/functions.hpp>
#include <corten/cpp/guards.hpp>
#include <corten/cpp/holder.hpp>
#include <corten/cpp/operators.hpp>
#include <corten/cpp/printing.hpp>
#include <corten/cpp/runtime.hpp>

#endif
