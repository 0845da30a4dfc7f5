/* Comparing a tensor with the numbers that a test expects. */
#ifndef TESTS_CPP_VALUES_HPP
#define TESTS_CPP_VALUES_HPP

#include "check.hpp"

#include <corten/corten.hpp>

/* In row-major order, and exactly. */
inline bool holds(const corten::Tensor &tensor, const std::vector<double> &expected) {
    return tensor.to_vector<double>() == expected;
}

inline bool has_shape(const corten::Tensor &tensor, const corten::Ints &expected) {
    return tensor.sizes() == expected;
}

#endif
