/* Printing, to a string or to any stream of char. The operators are templates, so that a program that
 * prints nothing need not compile <ostream>. */
#ifndef CORTEN_CPP_PRINTING_HPP
#define CORTEN_CPP_PRINTING_HPP

#include <corten/cpp/module.hpp>

#include <iosfwd>

namespace corten {

/* As PyTorch prints it. */
inline std::string to_string(const Tensor &tensor) {
    if (!tensor.defined()) return "None";
    /* Another thread may change the values, and so the length, between two tries. */
    std::string text;
    for (size_t length = 255;;) {
        text.resize(length);
        const auto whole = static_cast<size_t>(
            detail::Call().take<int64_t>(ct_format(text.data(), length + 1, tensor.handle())));
        if (whole <= length) return text.substr(0, whole);
        length = whole;
    }
}

inline std::string to_string(Dtype dtype) {
    const char *name = ct_dtype_name(detail::c_dtype(dtype));
    if (!name)
        throw Error(CT_ERR_DTYPE,
                    "to_string: no dtype has the value " + std::to_string(static_cast<int>(dtype)));
    return name;
}

/* [2, 3] */
inline std::string to_string(const Ints &sizes) {
    std::string items;
    for (const int64_t size : sizes) items += (items.empty() ? "" : ", ") + std::to_string(size);
    return "[" + items + "]";
}

namespace detail {

inline std::string tree_of(const nn::Module &module, const std::string &indent) {
    std::string children;
    for (int64_t i = 0; i < module.member_count(); i++) {
        const std::string name = module.member_name_at(i);
        if (module.member_kind(name) != "module") continue;
        children.append("\n").append(indent).append("  (").append(name).append("): ");
        children += tree_of(module.get_submodule(name), indent + "  ");
    }
    std::string text = module.description();
    if (children.empty()) return text;
    const size_t bracket = text.find('(');
    if (bracket == std::string::npos)
        text += '(';
    else
        text.pop_back(); /* the children go inside its brackets */
    return text + children + "\n" + indent + ")";
}

} // namespace detail

/* With its children, as PyTorch prints it. */
inline std::string to_string(const nn::Module &module) {
    return module.defined() ? detail::tree_of(module, "") : "None";
}

template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream, const Tensor &tensor) {
    return stream << to_string(tensor);
}

template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream, Dtype dtype) {
    return stream << to_string(dtype);
}

/* Argument-dependent look-up finds each of these only in its class's own namespace. */
namespace detail {

template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream, const Ints &sizes) {
    return stream << corten::to_string(sizes);
}

} // namespace detail

namespace nn {

template <class Traits>
std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream, const Module &module) {
    return stream << corten::to_string(module);
}

} // namespace nn
} // namespace corten

#endif
