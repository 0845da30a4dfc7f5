/* A device of your own, as a subclass. <corten/backend.h> lists the launches, and says when each function is
 * called. What one of them throws is thrown again by the op that needed it. */
#ifndef CORTEN_CPP_BACKEND_HPP
#define CORTEN_CPP_BACKEND_HPP

#include <corten/backend.h>
#include <corten/cpp/context.hpp>
#include <corten/cpp/tensor.hpp>

namespace corten {

/* One piece of work. Operand 0 is written, and the others are read. Valid until `accepts` or `run` returns.
 */
class Launch {
  public:
    explicit Launch(const ct_launch *launch) noexcept : launch_(launch) {}

    std::string_view name() const { return detail::Call().take<const char *>(ct_launch_name(launch_)); }
    Dtype dtype() const {
        return static_cast<Dtype>(detail::Call().take<ct_dtype>(ct_launch_dtype(launch_)));
    }
    int64_t operand_count() const { return detail::Call().take<int64_t>(ct_launch_operand_count(launch_)); }
    Ints sizes(int64_t operand) const { return detail::Call().take<Ints>(ct_launch_shape(launch_, operand)); }
    Ints strides(int64_t operand) const {
        return detail::Call().take<Ints>(ct_launch_strides(launch_, operand));
    }

    /* What `allocate` returned, and how many elements into it the operand begins. Only `run` may ask. */
    void *buffer(int64_t operand) const {
        return detail::Call().take<void *>(ct_launch_buffer(launch_, operand));
    }
    int64_t offset(int64_t operand) const {
        return detail::Call().take<int64_t>(ct_launch_offset(launch_, operand));
    }

  private:
    const ct_launch *launch_;
};

class Backend {
  public:
    Backend() = default;
    Backend(const Backend &) = delete;
    Backend &operator=(const Backend &) = delete;
    virtual ~Backend() = default;

    /* nullptr or std::bad_alloc says that there is no room. Corten then releases its cache, and asks again.
     */
    virtual void *allocate(size_t bytes) = 0;
    virtual void release(void *buffer) noexcept = 0;

    /* Offsets count bytes. */
    virtual void upload(void *buffer, size_t offset, const void *from, size_t bytes) = 0;
    virtual void download(void *to, void *buffer, size_t offset, size_t bytes) = 0;
    virtual void synchronize() {}

    /* Override both or neither. What is not accepted runs on the CPU. */
    virtual bool accepts(const Launch &) { return false; }
    virtual void run(const Launch &launch) {
        throw Error(CT_ERR_UNSUPPORTED,
                    "the back end accepted " + std::string(launch.name()) + ", but does not override run");
    }
};

namespace detail {

/* The functions of a ct_backend whose context is a `Derived`. */
template <class Derived> struct BackendFunctions {
    static Backend &of(void *context) noexcept { return *static_cast<Derived *>(context); }

    static void *allocate(void *context, size_t bytes) noexcept {
        void *buffer = nullptr;
        Call::fenced([&] {
            try {
                buffer = of(context).allocate(bytes);
            } catch (const std::bad_alloc &) {
                buffer = nullptr; /* a failure would stop the second try */
            }
        });
        return buffer;
    }
    static void release(void *context, void *buffer) noexcept { of(context).release(buffer); }

    static ct_status upload(void *context, void *buffer, size_t offset, const void *from,
                            size_t bytes) noexcept {
        return Call::fenced([&] { of(context).upload(buffer, offset, from, bytes); });
    }
    static ct_status download(void *context, void *to, void *buffer, size_t offset, size_t bytes) noexcept {
        return Call::fenced([&] { of(context).download(to, buffer, offset, bytes); });
    }
    static ct_status synchronize(void *context) noexcept {
        return Call::fenced([&] { of(context).synchronize(); });
    }

    static bool accepts(void *context, const ct_launch *launch) noexcept {
        bool is_accepted = false;
        Call::fenced([&] { is_accepted = of(context).accepts(Launch(launch)); });
        return is_accepted;
    }
    static ct_status run(void *context, const ct_launch *launch) noexcept {
        return Call::fenced([&] { of(context).run(Launch(launch)); });
    }
};

} // namespace detail

/* Makes a `Derived` of the arguments, and adds it as the device `name`. It lasts until shutdown(). */
template <class Derived, class... Arguments>
Derived &register_backend(const detail::Text &name, Arguments &&...arguments) {
    static_assert(std::is_base_of_v<Backend, Derived>, "a back end is a subclass of corten::Backend");
    using Functions = detail::BackendFunctions<Derived>;
    detail::Context<Derived> context(std::in_place, std::forward<Arguments>(arguments)...);
    Derived &made = *context.get();

    ct_backend table = {};
    table.size = sizeof table;
    table.context = &made;
    table.destroy = context.destroy;
    table.allocate = Functions::allocate;
    table.release = Functions::release;
    table.upload = Functions::upload;
    table.download = Functions::download;
    table.synchronize = Functions::synchronize;
    table.accepts = Functions::accepts;
    table.run = Functions::run;
    detail::Call().check(ct_register_backend(name.c(), &table));
    context.hand_over();
    return made;
}

} // namespace corten

#endif
