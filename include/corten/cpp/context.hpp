/* A C++ object as a callback's `void *`. The library takes one over only if the call that gives it succeeds.
 */
#ifndef CORTEN_CPP_CONTEXT_HPP
#define CORTEN_CPP_CONTEXT_HPP

#include <utility>

namespace corten::detail {

template <class Object> class Context {
  public:
    template <class... Arguments>
    explicit Context(std::in_place_t, Arguments &&...arguments)
        : object_(new Object(std::forward<Arguments>(arguments)...)) {}
    Context(const Context &) = delete;
    Context &operator=(const Context &) = delete;
    ~Context() { delete object_; }

    Object *get() const noexcept { return object_; }

    /* From now on the library owns the object, and calls `destroy` on it. */
    void hand_over() noexcept { object_ = nullptr; }
    static void destroy(void *context) noexcept { delete static_cast<Object *>(context); }

  private:
    Object *object_;
};

} // namespace corten::detail

#endif
