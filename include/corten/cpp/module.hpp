/* Modules: the base of the library's layers and of your own, and Sequential. */
#ifndef CORTEN_CPP_MODULE_HPP
#define CORTEN_CPP_MODULE_HPP

#include <corten/cpp/context.hpp>
#include <corten/cpp/tensor.hpp>

namespace corten {
namespace detail {

/* What the library's module knows of a subclass. All is null until a ModuleHolder gives it an object. */
struct Subclass {
    void *object = nullptr;
    Tensor (*forward)(void *object, const Tensor &input) = nullptr;
    ct_destructor destroy = nullptr;
    const ct_module *self = nullptr; /* a handle that does not keep the module alive */

    static ct_tensor *run(void *context, const ct_module *self, const ct_tensor *input) noexcept {
        Subclass &subclass = *static_cast<Subclass *>(context);
        if (!subclass.self && subclass.object) { /* ModuleHolder's first call, which is only to learn this */
            subclass.self = self;
            return ct_ref(input);
        }
        ct_tensor *output = nullptr;
        Call::fenced([&] {
            if (!subclass.forward)
                throw Error(CT_ERR_ARGUMENT,
                            "forward: the library cannot reach this module's forward(Tensor); call that "
                            "yourself, or make the module as an nn::ModuleHolder");
            output = ct_ref(subclass.forward(subclass.object, Tensor::share(input)).handle());
        });
        return output;
    }

    static void release(void *context) noexcept {
        const Subclass &subclass = *static_cast<Subclass *>(context);
        if (subclass.object) subclass.destroy(subclass.object);
        Context<Subclass>::destroy(context);
    }
};

} // namespace detail

namespace nn {

template <class Derived> class ModuleHolder;

/* A handle to a module; copies refer to the same one. For a module of your own, derive from it, register the
 * members in the constructor, and write a `forward` with any parameters. */
class Module : public detail::ModuleMethods {
  public:
    using ModuleMethods::ModuleMethods;

    /* A new module, with no members. */
    Module() : Module("Module") {}
    explicit Module(const detail::Text &name) : ModuleMethods(nullptr) {
        detail::Context<detail::Subclass> context(std::in_place);
        const ct_nn_module_options options = {sizeof options, detail::Subclass::run, context.get(),
                                              detail::Subclass::release, name.c()};
        ModuleMethods::operator=(detail::Call().take<Module>(ct_nn_module_with(&options)));
        subclass_ = context.get();
        context.hand_over();
    }

    /* The object in a ModuleHolder does not own its handle, so that must be neither moved out nor replaced.
     */
    Module(const Module &) = default;
    Module &operator=(const Module &other) {
        if (this == &other) return *this;
        if (defined() && subclass_ && subclass_->self == handle())
            throw Error(CT_ERR_ARGUMENT,
                        "the object in a ModuleHolder cannot be assigned to; assign the holder");
        ModuleMethods::operator=(other);
        subclass_ = other.subclass_;
        return *this;
    }
    ~Module() = default;

    Tensor operator()(const Tensor &input) const { return forward(input); }

    /* Each gives its argument back, for initialising a member. */
    Tensor register_parameter(const detail::Text &name, Tensor tensor,
                              detail::Flag requires_grad = true) const {
        if (tensor.defined()) tensor.requires_grad_(requires_grad);
        ModuleMethods::register_parameter(name, tensor);
        return tensor;
    }
    Tensor register_buffer(const detail::Text &name, Tensor tensor, detail::Flag persistent = true) const {
        ModuleMethods::register_buffer(name, tensor, persistent);
        return tensor;
    }
    template <class Child> Child register_module(const detail::Text &name, Child child) const {
        ModuleMethods::register_module(name, child);
        return child;
    }

    /* In place, as in PyTorch. */
    void to(const detail::Text &device, std::optional<Dtype> dtype = std::nullopt) const {
        to_(device, dtype);
    }
    void to(Dtype dtype) const { to_(std::nullopt, dtype); }

    void zero_grad() const {
        for (const Tensor &parameter : parameters()) parameter.set_grad_(std::nullopt);
    }

  private:
    template <class Derived> friend class ModuleHolder;

    detail::Subclass *subclass_ = nullptr; /* the library's module owns it */
};

/* Runs its children in turn. They are named "0", "1" and so on. */
class Sequential : public Module {
  public:
    explicit Sequential(detail::Null none) : Module(none) {}
    explicit Sequential(const std::vector<Module> &children)
        : Module(detail::Call().take<Module>(ct_nn_sequential(detail::list_of(children).handle()))) {}
    template <class... Children, detail::Requires<(std::is_base_of_v<Module, Children> && ...)> = 0>
    explicit Sequential(const Children &...children) : Sequential(std::vector<Module>{children...}) {}

    void push_back(const Module &child) const { register_module(std::to_string(member_count()), child); }
};

} // namespace nn
} // namespace corten

#endif
