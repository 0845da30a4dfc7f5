/* Unloading a plug-in that uses the library. The arguments are plugin.c linked with the shared library, and
 * with the static one. */
#include "system.h"

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

static void *load(const char *path) {
    void *plugin = load_plugin(path);
    if (!plugin) fail_msg("cannot load %s", path);
    return plugin;
}

static bool do_nothing(void *context) { return true; }

/* It would call any handler that the library had left. */
static void assert_fork_works(void) {
    if (has_fork()) assert_true(holds_in_child(do_nothing, NULL));
}

static void the_shared_library_may_go_while_its_workers_spin(void **path) {
    for (int round = 0; round < 20; round++) {
        void *plugin = load(*path);
        assert_true(call_plugin(plugin, "plugin_work"));
        assert_true(unload_plugin(plugin));
    }
    assert_fork_works();
}

static void the_static_library_leaves_nothing_behind(void **path) {
    enum { ROUNDS = 1025 }; /* enough to use up glibc's keys if one were kept */
    skip_without(has_unloading(), "unloading of a library with thread-local variables");
    for (int round = 0; round < ROUNDS; round++) {
        void *plugin = load(*path);
        assert_true(call_plugin(plugin, "plugin_work") && call_plugin(plugin, "plugin_stop"));
        assert_true(unload_plugin(plugin));
        assert_false(is_plugin_loaded(*path));
    }
    assert_fork_works();
}

static void *use_and_unload(void *path) {
    void *plugin = load_plugin(path);
    bool has_worked = plugin && call_plugin(plugin, "plugin_work") && call_plugin(plugin, "plugin_stop");
    return has_worked && unload_plugin(plugin) ? path : NULL;
}

static void a_thread_may_end_after_the_library_has_gone(void **path) {
    pthread_t thread;
    void *result;
    pthread_create(&thread, NULL, use_and_unload, *path);
    pthread_join(thread, &result);
    assert_non_null(result);
}

int main(int count, char **paths) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_static_library_leaves_nothing_behind, paths[2]),
        cmocka_unit_test_prestate(a_thread_may_end_after_the_library_has_gone, paths[2]),
        cmocka_unit_test_prestate(the_shared_library_may_go_while_its_workers_spin, paths[1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
