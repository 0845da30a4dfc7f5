/* The settings of <corten/runtime.h> and <corten/device.h> that are not in the op table, with exceptions. */
#ifndef CORTEN_CPP_RUNTIME_HPP
#define CORTEN_CPP_RUNTIME_HPP

#include <corten/cpp/arguments.hpp>
#include <corten/device.h>
#include <corten/runtime.h>

namespace corten {

inline std::string version() { return ct_version(); }

inline bool is_grad_enabled() { return ct_is_grad_enabled(); }
inline Dtype get_default_dtype() { return static_cast<Dtype>(ct_get_default_dtype()); }

/* For all threads. DeviceGuard is for one. */
inline std::string get_default_device() { return detail::Call().take<std::string>(ct_get_default_device()); }
inline void set_default_device(const detail::Text &device) {
    detail::Call().check(ct_set_default_device(device.c()));
}

inline int64_t get_num_threads() { return detail::Call().take<int64_t>(ct_get_num_threads()); }
inline void set_num_threads(int64_t count) { detail::Call().check(ct_set_num_threads(count)); }

inline void set_cache_limit(int64_t bytes) { detail::Call().check(ct_set_cache_limit(bytes)); }
inline void empty_cache() { ct_empty_cache(); }

/* No object of the library may be alive. */
inline void shutdown() { detail::Call().check(ct_shutdown()); }

} // namespace corten

#endif
