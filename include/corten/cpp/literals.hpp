/* What the macros of <corten/types.h> stand on in C++11 and later. Only that header includes this one.
 *
 * C's literal arrays last until the end of their block, but C++'s die with their statement. So here
 * CT_INTS(...) is an object that holds its items, and becomes a plain ct_ints only where that cannot dangle:
 *
 *     ct_zeros(CT_INTS(n, 3));                           each function of the library has an overload for it
 *     auto dim = CT_INTS(n); options.dim = dim;          the variable holds the items
 *     ct_ints shape = CT_INTS(2, 3);                     constants are copied to memory that is never freed
 *     ct_ints shape = CT_INTS(n, 3);                     does not compile
 */
#ifndef CORTEN_CPP_LITERALS_HPP
#define CORTEN_CPP_LITERALS_HPP

extern "C++" {

#include <cstddef>
#include <cstring>
#include <type_traits>

/* ---- Counted arrays ---- */

template <class View, class Item, size_t count, bool is_constant> struct ct_private_literal {
    Item stored[count + 1]; /* one more, since an array cannot be empty */

    operator View() const & { return View{stored, static_cast<int64_t>(count)}; }

    operator View() const && {
        static_assert(is_constant, "these items would be gone at the end of the statement; name them first, "
                                   "as in `auto shape = CT_INTS(n, 3);`");
        return View{lasting_copy(), static_cast<int64_t>(count)};
    }

  private:
    struct kept {
        ct_private_literal literal;
        const kept *next;
    };

    /* Equal lists share a copy, so the memory is bounded by the constants that the program spells. */
    const Item *lasting_copy() const {
        static const kept *latest = nullptr;
        const kept *first = __atomic_load_n(&latest, __ATOMIC_ACQUIRE);
        for (const kept *each = first; each; each = each->next) {
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): NaN must equal itself here
            if (!std::memcmp(each->literal.stored, stored, sizeof stored)) return each->literal.stored;
        }
        kept *added = new kept{*this, first};
        while (!__atomic_compare_exchange_n(&latest, &added->next, added, true, __ATOMIC_RELEASE,
                                            __ATOMIC_ACQUIRE)) {
        }
        return added->literal.stored;
    }
};

template <class View, class Item, bool is_constant, class... Given>
ct_private_literal<View, Item, sizeof...(Given), is_constant> ct_private_literal_of(Given... given) {
    return {{static_cast<Item>(given)...}};
}

/* A call to it is a constant expression only if all its arguments are. */
template <class... Given> constexpr bool ct_private_takes(Given...) { return true; }

/* For the overloads that take a literal. A parameter outlives the call that it is passed on to. */
template <class View, class Given> View ct_private_view(const Given &given) { return given; }

/* ---- Spans ---- */

constexpr ct_dtype ct_private_integer_dtype(size_t size, bool is_signed) {
    return size == 1   ? (is_signed ? CT_I8 : CT_U8)
           : size == 2 ? (is_signed ? CT_I16 : CT_U16)
           : size == 4 ? (is_signed ? CT_I32 : CT_U32)
           : size == 8 ? (is_signed ? CT_I64 : CT_U64)
                       : CT_NO_DTYPE;
}

/* CT_NO_DTYPE for a type that has none. As in C, plain `char` is one, since its sign is the platform's. */
template <class Element, class = void>
struct ct_private_dtype
    : std::integral_constant<ct_dtype,
                             std::is_integral<Element>::value && !std::is_same<Element, char>::value
                                 ? ct_private_integer_dtype(sizeof(Element), std::is_signed<Element>::value)
                                 : CT_NO_DTYPE> {};
template <> struct ct_private_dtype<bool> : std::integral_constant<ct_dtype, CT_BOOL> {};
template <> struct ct_private_dtype<float> : std::integral_constant<ct_dtype, CT_F32> {};
template <> struct ct_private_dtype<double> : std::integral_constant<ct_dtype, CT_F64> {};

/* std::complex, known by its members, since <complex> is slow to compile. */
template <template <class> class Complex, class Part>
struct ct_private_dtype<Complex<Part>, decltype(void(Complex<Part>().imag()))>
    : std::integral_constant<ct_dtype, std::is_same<Part, float>::value    ? CT_C64
                                       : std::is_same<Part, double>::value ? CT_C128
                                                                           : CT_NO_DTYPE> {};

template <class Element> ct_span ct_private_span_at(Element *data, int64_t count) {
    constexpr ct_dtype dtype = ct_private_dtype<typename std::remove_const<Element>::type>::value;
    static_assert(dtype != CT_NO_DTYPE, "no dtype has elements of this type; see ct_span_of");
    return ct_span{data, count, dtype, std::is_const<Element>::value};
}

template <class Pointer> ct_span ct_private_span(Pointer &&data, int64_t count) {
    static_assert(!std::is_array<Pointer>::value,
                  "a literal array would be gone at the end of the statement; name it first");
    return ct_private_span_at(static_cast<typename std::decay<Pointer>::type>(data), count);
}

template <class Array> ct_span ct_private_array(Array &&array) {
    using Plain = typename std::remove_reference<Array>::type;
    static_assert(std::extent<Plain>::value != 0, "CT_ARRAY needs an array; use CT_SPAN for a pointer");
    return ct_private_span(static_cast<Array &&>(array), std::extent<Plain>::value);
}
}

#endif
