/* Owning a handle. Every object of the C++ layer has one, which is held: it belongs to no scope, so it
 * outlasts any that is open, and may be freed on any thread. A copy is another handle to the same object. */
#ifndef CORTEN_CPP_HANDLE_HPP
#define CORTEN_CPP_HANDLE_HPP

#include <corten/cpp/call.hpp>

#include <type_traits>

namespace corten::detail {

template <bool condition> using Requires = std::enable_if_t<condition, int>;

/* Takes `nullptr`, but not the 0 that a std::nullptr_t parameter would. */
struct Null {
    template <class Given, Requires<std::is_null_pointer_v<Given>> = 0> Null(Given) {}
};

/* A new handle from the library, on its way to its owner. */
template <class Object> struct Taken { Object *handle; };

template <class Object> class Handle {
  public:
    using object_type = Object;

    explicit Handle(Null) noexcept {}
    explicit Handle(Taken<Object> taken) noexcept
        : handle_(taken.handle && !ct_is_none(taken.handle) ? ct_hold(taken.handle) : nullptr) {}
    Handle(const Handle &other) : Handle(Call().take<Handle>(ct_ref(other.handle()))) {}
    Handle(Handle &&other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    ~Handle() {
        if (handle_) ct_free(handle_);
    }

    Handle &operator=(const Handle &other) {
        if (this != &other) *this = Handle(other);
        return *this;
    }
    Handle &operator=(Handle &&other) noexcept {
        Handle taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }

    /* False where C has CT_NONE, as for a missing gradient, and after a move. */
    bool defined() const noexcept { return handle_ != nullptr; }
    bool is_same(const Handle &other) const {
        return defined() && other.defined() && ct_is_same(handle_, other.handle_);
    }

    /* Lends the handle, or CT_NONE, to a C function. */
    Object *handle() const noexcept { return handle_ ? handle_ : static_cast<Object *>(CT_NONE); }

    /* Gives the handle up. It is in no scope, so the caller frees it. */
    [[nodiscard]] Object *release() noexcept {
        Object *given = handle();
        handle_ = nullptr;
        return given;
    }

  private:
    Object *handle_ = nullptr;
};

template <class Value> struct Result<Value, std::void_t<typename Value::object_type>> {
    using Object = typename Value::object_type;
    static Value from(Object *made) noexcept { return Value(Taken<Object>{made}); }
};

/* A handle with the ways in from C. Given NULL, each throws the failure that is pending. */
template <class Self, class Object> class Owner : public Handle<Object> {
  public:
    using Handle<Object>::Handle;

    /* Takes over a handle, which its scope then no longer frees. */
    static Self adopt(Object *handle) {
        if (!handle) throw_pending();
        return Call().take<Self>(handle);
    }

    /* Refers to the same object, and leaves the handle with its owner. */
    static Self share(const Object *handle) {
        if (!handle) throw_pending();
        return Call().take<Self>(ct_ref(handle));
    }
};

} // namespace corten::detail

#endif
