/* Python's operators on tensors, with a number on either side. A comparison gives a tensor, and `%` is
 * `remainder`, which takes the sign of the divisor. */
#ifndef CORTEN_CPP_OPERATORS_HPP
#define CORTEN_CPP_OPERATORS_HPP

#include <corten/cpp/generated/functions.hpp>

namespace corten {

inline Tensor operator-(const Tensor &input) { return neg(input); }
inline Tensor operator~(const Tensor &input) { return bitwise_not(input); }

inline Tensor operator==(const Scalar &left, const Scalar &right) { return eq(left, right); }
inline Tensor operator!=(const Scalar &left, const Scalar &right) { return ne(left, right); }
inline Tensor operator<(const Scalar &left, const Scalar &right) { return lt(left, right); }
inline Tensor operator<=(const Scalar &left, const Scalar &right) { return le(left, right); }
inline Tensor operator>(const Scalar &left, const Scalar &right) { return gt(left, right); }
inline Tensor operator>=(const Scalar &left, const Scalar &right) { return ge(left, right); }

/* The operator, and its in-place form. As in Python, x[indices] += y changes x[indices] and then assigns it
 * to x, since it may be a copy. */
#define CT_OPERATOR_(symbol, in_place_symbol, op)                                                            \
    inline Tensor operator symbol(const Scalar &left, const Scalar &right) { return op(left, right); }       \
    inline Tensor operator in_place_symbol(const Tensor &left, const Scalar &right) {                        \
        return op##_(left, right);                                                                           \
    }                                                                                                        \
    inline Tensor operator in_place_symbol(detail::Indexed &&left, const Scalar &right) {                    \
        const Tensor changed = op##_(left, right);                                                           \
        return std::move(left) = changed;                                                                    \
    }

CT_OPERATOR_(+, +=, add)
CT_OPERATOR_(-, -=, sub)
CT_OPERATOR_(*, *=, mul)
CT_OPERATOR_(/, /=, div)
CT_OPERATOR_(%, %=, remainder)
CT_OPERATOR_(&, &=, bitwise_and)
CT_OPERATOR_(|, |=, bitwise_or)
CT_OPERATOR_(^, ^=, bitwise_xor)
CT_OPERATOR_(<<, <<=, bitwise_left_shift)
CT_OPERATOR_(>>, >>=, bitwise_right_shift)

#undef CT_OPERATOR_

} // namespace corten

#endif
