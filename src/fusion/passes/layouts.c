#include "fusion/passes/passes.h"
void choose_layouts(graph *self) {}
