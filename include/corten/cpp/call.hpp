/* Crossing between C++ and the library, in both directions.
 *
 * Going in, a Call turns a failure into an exception, and leaves none pending. Coming back out, `fenced`
 * turns a callback's exception into a failure, so that the library cleans up in its usual way, and leaves the
 * exception with the Call, which throws it again. */
#ifndef CORTEN_CPP_CALL_HPP
#define CORTEN_CPP_CALL_HPP

#include <corten/cpp/error.hpp>
#include <corten/handle.h>

#include <exception>
#include <new>
#include <optional>
#include <string>
#include <utility>

namespace corten::detail {

/* `Result<Value>::from(made)` takes over what a C function returned. It must bear a failed call's NULL. */
template <class Value, class = void> struct Result {
    static Value from(Value made) { return made; }
};

template <> struct Result<std::string> {
    static std::string from(const char *made) { return made ? made : ""; }
};

template <> struct Result<std::optional<std::string>> {
    static std::optional<std::string> from(const char *made) {
        if (!made) return std::nullopt;
        return made;
    }
};

/* Lasts for one call of a C function, as in Call().take<Tensor>(ct_relu(x)). C++17 makes it before it
 * evaluates the argument. */
class Call {
  public:
    Call() : outer_(innermost) {
        if (ct_last_status()) open_shield();
        innermost = this;
    }
    Call(const Call &) = delete;
    Call &operator=(const Call &) = delete;
    ~Call() {
        innermost = outer_;
        if (shield_) ct_scope_end(shield_);
    }

    template <class Value, class Made> Value take(const Made &made) {
        Value value = Result<Value>::from(made);
        finish();
        return value;
    }

    /* A failure is pending whenever the status is not CT_OK, so the status itself says nothing more. */
    void check(ct_status) { finish(); }

    void finish() {
        ct_status status = shield_ ? ct_scope_end(watch_) : ct_last_status();
        if (status || thrown_) fail(status);
    }

    /* Runs a callback's code, and gives its status. */
    template <class Work> static ct_status fenced(Work &&work) noexcept {
        /* C functions that the callback calls directly are no part of the Call outside. */
        Call *caller = std::exchange(innermost, nullptr);
        ct_status status = CT_OK;
        try {
            work();
        } catch (...) {
            if (caller && !caller->thrown_) caller->thrown_ = std::current_exception();
            status = record_exception();
        }
        innermost = caller;
        return status;
    }

  private:
    /* The program's C code has a failure pending, which must be neither thrown as this call's nor cleared.
     * The end of the inner scope tells whether this call failed, and the outer one is where that is cleared.
     */
    void open_shield() {
        shield_ = ct_scope_begin();
        watch_ = ct_scope_begin();
        if (shield_ && watch_) return;
        if (shield_ || watch_) ct_scope_end(shield_ ? shield_ : watch_);
        throw std::bad_alloc();
    }

    [[noreturn]] void fail(ct_status status) {
        const std::string message = ct_last_error();
        ct_clear_error();
        if (thrown_) std::rethrow_exception(thrown_);
        throw Error(status, message);
    }

    /* Makes a failure of the exception that is being handled. A caller in C sees only this. */
    static ct_status record_exception() noexcept {
        try {
            throw;
        } catch (const Error &error) {
            return ct_fail(error.status(), error.what());
        } catch (const std::bad_alloc &) {
            return ct_fail(CT_ERR_MEMORY, "a callback ran out of memory");
        } catch (const std::exception &error) {
            return ct_fail(CT_ERR_ARGUMENT, error.what());
        } catch (...) {
            return ct_fail(CT_ERR_ARGUMENT, "a callback threw an exception");
        }
    }

    static inline thread_local Call *innermost = nullptr;

    Call *outer_;
    ct_scope *shield_ = nullptr;
    ct_scope *watch_ = nullptr;
    std::exception_ptr thrown_;
};

/* Throws the failure that made one of the program's own C calls return NULL. */
[[noreturn]] inline void throw_pending() {
    if (!ct_last_status()) throw Error(CT_ERR_ARGUMENT, "the handle is NULL");
    const ct_status status = ct_last_status();
    const std::string message = ct_last_error();
    ct_clear_error();
    throw Error(status, message);
}

} // namespace corten::detail

#endif
