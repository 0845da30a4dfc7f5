/* The library's objects other than tensors, functions and modules. Their methods are generated. Like a
 * Tensor, each is a handle, and copies refer to the same object. */
#ifndef CORTEN_CPP_OBJECTS_HPP
#define CORTEN_CPP_OBJECTS_HPP

#include <corten/cpp/tensor.hpp>

namespace corten {

/* Tensors by name, in the order in which they were set: a state dict, or the contents of a file. */
class Dict : public detail::DictMethods {
  public:
    using Item = std::pair<std::string, Tensor>;
    using DictMethods::DictMethods;

    Dict() : Dict(detail::Call().take<Dict>(ct_dict_new())) {}
    Dict(std::initializer_list<Item> items) : Dict() {
        for (const auto &[name, tensor] : items) set(name, tensor);
    }

    /* Throws if no tensor has the name. */
    Tensor operator[](const detail::Text &name) const { return get(name); }

    /* As they are now: for (auto [name, tensor] : dict.items()). */
    std::vector<Item> items() const {
        std::vector<Item> all(static_cast<size_t>(count()));
        int64_t position = 0;
        for (auto &[name, tensor] : all) {
            name = name_at(position++);
            tensor = get(name);
        }
        return all;
    }
};

/* A stream of random numbers of its own. */
class Generator : public detail::GeneratorMethods {
  public:
    using GeneratorMethods::GeneratorMethods;

    explicit Generator(uint64_t seed = 0) : Generator(detail::Call().take<Generator>(ct_generator_new())) {
        manual_seed(seed);
    }
};

/* From Tensor::register_hook. The hook stays until remove() is called, whatever becomes of this. */
class Hook : public detail::HookMethods {
  public:
    using HookMethods::HookMethods;
};

/* From compiler::capture or compiler::explain. */
class Plan : public detail::PlanMethods {
  public:
    using PlanMethods::PlanMethods;
};

namespace optim {

/* The base of SGD, Adam and the rest. */
class Optimizer : public detail::OptimizerMethods {
  public:
    using OptimizerMethods::OptimizerMethods;
};

namespace lr_scheduler {

/* The base of StepLR and the rest. */
class LRScheduler : public detail::SchedulerMethods {
  public:
    using SchedulerMethods::SchedulerMethods;
};

} // namespace lr_scheduler
} // namespace optim
} // namespace corten

#endif
