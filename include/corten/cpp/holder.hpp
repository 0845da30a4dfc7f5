/* Giving a module of your own to the library, so that a Sequential, the ONNX exporter or C can run it.
 *
 * The library's module must then own your object, since it may outlive every C++ variable. But your object is
 * itself a handle to that module, and the two would keep each other alive. So the holder takes that handle,
 * and leaves the object the uncounted one that the library lends to a forward function. */
#ifndef CORTEN_CPP_HOLDER_HPP
#define CORTEN_CPP_HOLDER_HPP

#include <corten/cpp/module.hpp>

namespace corten::detail {

/* Whether its only forward is Module's, which would call the library, and so itself, for ever. */
template <class Derived, class = void> inline constexpr bool lacks_forward = false;
template <class Derived>
inline constexpr bool lacks_forward<Derived, std::void_t<decltype(&Derived::forward)>> =
    std::is_same_v<decltype(&Derived::forward), decltype(&nn::Module::forward)>;

} // namespace corten::detail

namespace corten::nn {

/* A Module whose forward is Derived::forward(Tensor). `->` reaches the one Derived that all copies share. */
template <class Derived> class ModuleHolder : public Module {
    static_assert(std::is_base_of_v<Module, Derived>, "a ModuleHolder holds a subclass of nn::Module");
    static_assert(!detail::lacks_forward<Derived>, "a ModuleHolder needs a class with a forward(Tensor)");

    using AnyHandle = detail::Handle<ct_module>;

    /* Whether the arguments are for one of the holder's other constructors. */
    template <class... Arguments>
    static constexpr bool are_its_own = sizeof...(Arguments) == 1 &&
                                        ((std::is_base_of_v<ModuleHolder, std::decay_t<Arguments>> ||
                                          std::is_null_pointer_v<std::decay_t<Arguments>>)&&...);

  public:
    explicit ModuleHolder(detail::Null none) : Module(none) {}

    /* Passes the arguments to Derived's constructor. */
    template <class... Arguments, detail::Requires<!are_its_own<Arguments...>> = 0>
    explicit ModuleHolder(Arguments &&...arguments) : Module(nullptr) {
        detail::Context<Derived> made(std::in_place, std::forward<Arguments>(arguments)...);
        Module &inner = *made.get();
        detail::Subclass *subclass = inner.defined() ? inner.subclass_ : nullptr;
        if (!subclass || subclass->object)
            throw Error(CT_ERR_ARGUMENT, "ModuleHolder: the class must make a new module, by a constructor "
                                         "of nn::Module that takes nothing or a name");

        AnyHandle &inner_handle = inner;
        AnyHandle::operator=(std::move(inner_handle));
        object_ = made.get();
        subclass->object = object_;
        subclass->destroy = destroy;
        made.hand_over();

        /* The library tells its uncounted handle only to a forward function, so it is asked to run one. */
        Module::forward(Tensor::share(Scalar(0).c()));
        subclass->forward = run;
        inner_handle = AnyHandle(detail::Taken<ct_module>{const_cast<ct_module *>(subclass->self)});
    }

    Derived *operator->() const { return &**this; }
    Derived &operator*() const {
        if (!defined()) throw Error(CT_ERR_ARGUMENT, "ModuleHolder: it holds no module");
        return *object_;
    }

  private:
    static Tensor run(void *object, const Tensor &input) {
        return static_cast<Derived *>(object)->forward(input);
    }

    static void destroy(void *object) noexcept {
        static_cast<void>(static_cast<Module *>(static_cast<Derived *>(object))->release()); /* only lent */
        detail::Context<Derived>::destroy(object);
    }

    Derived *object_ = nullptr;
};

} // namespace corten::nn

#endif
