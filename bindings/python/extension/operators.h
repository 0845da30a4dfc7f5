/* Tensor's operators. */
#ifndef PYTHON_OPERATORS_H
#define PYTHON_OPERATORS_H

#include "native.h"

/* Writes the slots of the operators: fewer than 40. */
void add_operator_slots(PyType_Slot *slots);

#endif
