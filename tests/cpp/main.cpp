/* Runs the tests of all the files beside this one. Each must also leave no handle alive and no failure
 * pending. */
#include "check.hpp"

#include <corten/corten.h>

#include <csetjmp>
#include <cstdarg>
#include <exception>
#include <vector>

extern "C" {
#include <cmocka.h>
}

static bool passes(const Test &test) {
    const int64_t handles = ct_live_handles();
    try {
        test.run();
        CHECK(ct_last_status() == CT_OK);
        CHECK(ct_live_handles() == handles);
        return true;
    } catch (const Unmet &unmet) {
        print_error("%s\n", unmet.message.c_str());
    } catch (const std::exception &exception) {
        print_error("%s\n", exception.what());
    }
    ct_clear_error();
    return false;
}

static void run(void **test) { assert_true(passes(*static_cast<const Test *>(*test))); }

int main() {
    std::vector<CMUnitTest> tests;
    for (Test *test = Test::latest; test; test = test->next)
        tests.insert(tests.begin(), CMUnitTest{test->name, run, nullptr, nullptr, test});
    return _cmocka_run_group_tests("C++", tests.data(), tests.size(), nullptr, nullptr);
}
