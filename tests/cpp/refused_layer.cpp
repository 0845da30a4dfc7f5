/* Uses of the C++ layer that would do nothing, dangle or be misread. Each line that says so must fail to
 * compile. */
#include <corten/corten.hpp>

using namespace corten;

struct WithoutForward : nn::Module {};

void misuse(const Tensor &x, const Dict &dict) {
    x.select(0, 1) = x;                         // refused
    x.grad() = x;                               // refused
    dict["weight"] = x;                         // refused
    static_cast<bool>(x == x);                  // refused
    x.sum(0, 1);                                // refused
    x.view(2.5);                                // refused
    x[0.5];                                     // refused
    x.narrow(0, 0, kFloat32);                   // refused
    nn::Linear(2, 3, "cuda");                   // refused
    cat({0});                                   // refused
    wrap(std::vector<float>(2), {2});           // refused
    wrap(std::vector<int>(2), {2}, {1}, [] {}); // refused
    x.item<char>();                             // refused
    x.register_hook([](const char *) {});       // refused
    nn::ModuleHolder<WithoutForward>();         // refused
}
