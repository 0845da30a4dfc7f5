/* What the C++ tests are written in. cmocka runs them, but its assertions jump over destructors, so these
 * throw. */
#ifndef TESTS_CPP_CHECK_HPP
#define TESTS_CPP_CHECK_HPP

#include <string>

/* One link in the list of all tests. */
struct Test {
    Test(const char *name, void (*run)()) noexcept : name(name), run(run), next(latest) { latest = this; }

    const char *name;
    void (*run)();
    Test *next;
    static inline Test *latest = nullptr;
};

/* Not a std::exception, so that no test catches it by mistake. */
struct Unmet {
    std::string message;
};

inline void check(bool holds, const char *text, const char *file, int line) {
    if (!holds) throw Unmet{std::string(file) + ":" + std::to_string(line) + ": " + text};
}

/* The message of the `Exception` that `work` throws. */
template <class Exception, class Work> std::string message_of(Work work) {
    try {
        work();
    } catch (const Exception &exception) {
        return exception.what();
    }
    return "nothing was thrown";
}

#define TEST(name)                                                                                           \
    static void name();                                                                                      \
    static Test name##_test(#name, name);                                                                    \
    static void name()

#define CHECK(...) check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/* The statement throws an `Exception` whose message has `part` in it. */
#define CHECK_THROWS(Exception, part, ...)                                                                   \
    do {                                                                                                     \
        const std::string message = message_of<Exception>([&] { __VA_ARGS__; });                             \
        check(message.find(part) != std::string::npos, message.c_str(), __FILE__, __LINE__);                 \
    } while (false)

#endif
