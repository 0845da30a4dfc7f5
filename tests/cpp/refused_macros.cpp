/* Uses of the C header that would dangle or be misread in C++. Each line that says so must fail to compile.
 */
#include <corten/corten.h>

void own_function(ct_ints);

void misuse(int64_t n, double real, float *pointer, ct_tensor *x, const ct_tensor *lent,
            ct_sum_options options) {
    ct_ints shape = CT_INTS(n, 3);         // refused
    options.dim = CT_INTS(n);              // refused
    own_function(CT_INTS(n, n, n));        // refused
    ct_floats rates = CT_FLOATS(real);     // refused
    ct_indices where = CT_INDEX(CT_AT(n)); // refused
    CT_INTS(pointer);                      // refused
    CT_ARRAY(pointer);                     // refused
    CT_ARRAY((int[]){1, 2});               // refused
    CT_SPAN("text", 4);                    // refused
    CT_LIST(x, pointer);                   // refused
    ct_free(pointer);                      // refused
    ct_free(lent);                         // refused
    ct_keep(&x);                           // refused
    ct_assign(x, x);                       // refused
    ct_assign(&x, ct_nn_relu());           // refused
    ct_sum(x, 0);                          // refused
}
