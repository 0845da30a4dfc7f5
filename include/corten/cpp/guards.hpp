/* Guards, each of which changes a setting of this thread until its block ends. They nest. */
#ifndef CORTEN_CPP_GUARDS_HPP
#define CORTEN_CPP_GUARDS_HPP

#include <corten/cpp/arguments.hpp>
#include <corten/device.h>
#include <corten/runtime.h>

namespace corten {
namespace detail {

/* What it guards belongs to one block of one thread. */
class Guard {
  public:
    Guard(const Guard &) = delete;
    Guard &operator=(const Guard &) = delete;

  protected:
    Guard() = default;
    ~Guard() = default;
};

} // namespace detail

/* Whether ops are recorded for autograd. */
class AutoGradMode : detail::Guard {
  public:
    [[nodiscard]] explicit AutoGradMode(bool enabled) { ct_set_grad_enabled(enabled); }
    ~AutoGradMode() { ct_set_grad_enabled(before_); }

  private:
    bool before_ = ct_is_grad_enabled();
};

class NoGradGuard : public AutoGradMode {
  public:
    [[nodiscard]] NoGradGuard() : AutoGradMode(false) {}
};

/* Backward fails at a NaN, and names the op that made the first one. */
class DetectAnomalyGuard : detail::Guard {
  public:
    [[nodiscard]] DetectAnomalyGuard() { ct_set_detect_anomaly(true); }
    ~DetectAnomalyGuard() { ct_set_detect_anomaly(before_); }

  private:
    bool before_ = ct_is_anomaly_enabled();
};

/* Products, convolutions and attention run in kBFloat16 or kFloat16. std::nullopt stops that. */
class AutocastGuard : detail::Guard {
  public:
    [[nodiscard]] explicit AutocastGuard(std::optional<Dtype> dtype) {
        detail::Call().check(ct_set_autocast_dtype(detail::c_dtype(dtype)));
    }
    ~AutocastGuard() { ct_set_autocast_dtype(before_); }

  private:
    ct_dtype before_ = ct_get_autocast_dtype();
};

/* Ops are put off, and run together; see docs/fusion.md. Those that are still waiting run as the outermost
 * guard ends, so its destructor throws their failure, unless another exception is already on its way. */
class FuseGuard : detail::Guard {
  public:
    [[nodiscard]] explicit FuseGuard(bool enabled = true) {
        try {
            set(enabled);
        } catch (...) { /* stopping ran an outer guard's ops, and one of them failed */
            set(before_);
            throw;
        }
    }
    ~FuseGuard() noexcept(false) {
        try {
            set(before_);
        } catch (...) {
            if (std::uncaught_exceptions() == exceptions_before_) throw;
        }
    }

  private:
    static void set(bool enabled) { detail::Call().check(ct_set_fusion_enabled(enabled)); }

    bool before_ = ct_is_fusion_enabled();
    int exceptions_before_ = std::uncaught_exceptions();
};

/* Where new tensors are made. This one is a C scope, so it also frees the bare handles that C calls make in
 * it. */
class DeviceGuard : detail::Guard {
  public:
    [[nodiscard]] explicit DeviceGuard(const detail::Text &device) {
        const std::string name = detail::Call().take<std::string>(ct_device_name(device.c()));
        ct_scope_options options;
        detail::Call().check(ct_options_init("scope", &options, sizeof options));
        options.device = name.c_str();
        scope_ = ct_scope_begin_with(&options);
        if (!scope_) detail::throw_pending();
    }
    ~DeviceGuard() { ct_scope_end(scope_); }

  private:
    ct_scope *scope_;
};

} // namespace corten

#endif
