#include "fusion/passes/passes.h"
void recognise_attention(graph *self) {}
