/* The functions behind corten.profiler. */
#ifndef PYTHON_PROFILER_H
#define PYTHON_PROFILER_H

#include "native.h"

extern PyMethodDef profiler_functions[];

#endif
