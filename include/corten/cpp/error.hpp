/* The exception that a failure in the library becomes. */
#ifndef CORTEN_CPP_ERROR_HPP
#define CORTEN_CPP_ERROR_HPP

#include <corten/error.h>

#include <stdexcept>
#include <string>

namespace corten {

class Error : public std::runtime_error {
  public:
    Error(ct_status status, const std::string &message) : std::runtime_error(message), status_(status) {}

    /* What kind of failure it is, such as CT_ERR_SHAPE. */
    ct_status status() const noexcept { return status_; }

  private:
    ct_status status_;
};

} // namespace corten

#endif
