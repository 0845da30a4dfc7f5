/* Dtypes. Unlike C's, they do not convert to integers, so one cannot be taken for a size or a dimension. */
#ifndef CORTEN_CPP_DTYPE_HPP
#define CORTEN_CPP_DTYPE_HPP

#include <corten/types.h>

#include <optional>

namespace corten {

/* Its values are those of ct_dtype. */
enum class Dtype : int {};

inline constexpr Dtype kBool{CT_BOOL};
inline constexpr Dtype kInt8{CT_I8};
inline constexpr Dtype kInt16{CT_I16};
inline constexpr Dtype kInt32{CT_I32};
inline constexpr Dtype kInt64{CT_I64};
inline constexpr Dtype kUInt8{CT_U8};
inline constexpr Dtype kUInt16{CT_U16};
inline constexpr Dtype kUInt32{CT_U32};
inline constexpr Dtype kUInt64{CT_U64};
inline constexpr Dtype kFloat16{CT_F16};
inline constexpr Dtype kBFloat16{CT_BF16};
inline constexpr Dtype kFloat32{CT_F32};
inline constexpr Dtype kFloat64{CT_F64};
inline constexpr Dtype kComplexFloat{CT_C64};
inline constexpr Dtype kComplexDouble{CT_C128};
inline constexpr Dtype kFloat8_e4m3fn{CT_F8_E4M3};
inline constexpr Dtype kFloat8_e5m2{CT_F8_E5M2};

/* LibTorch's other names for them. */
inline constexpr Dtype kByte = kUInt8;
inline constexpr Dtype kChar = kInt8;
inline constexpr Dtype kShort = kInt16;
inline constexpr Dtype kInt = kInt32;
inline constexpr Dtype kLong = kInt64;
inline constexpr Dtype kHalf = kFloat16;
inline constexpr Dtype kFloat = kFloat32;
inline constexpr Dtype kDouble = kFloat64;

namespace detail {

constexpr ct_dtype c_dtype(Dtype dtype) { return static_cast<ct_dtype>(dtype); }
constexpr ct_dtype c_dtype(const std::optional<Dtype> &dtype) {
    return dtype ? c_dtype(*dtype) : CT_NO_DTYPE;
}

/* CT_NO_DTYPE for a type that has none. */
template <class Element>
inline constexpr ct_dtype dtype_of = ct_private_dtype<std::remove_const_t<Element>>::value;

template <class Element>
inline constexpr bool is_complex = dtype_of<Element> == CT_C64 || dtype_of<Element> == CT_C128;

} // namespace detail
} // namespace corten

#endif
