/* The base class of nn.Module, with the two things that every call of a layer does. */
#ifndef MEMBERS_H
#define MEMBERS_H

#include "native.h"

bool add_module_base(PyObject *module);

#endif
