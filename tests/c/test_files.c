/* What saving and loading need of the file system, which differs between systems. The formats themselves are
 * tested from Python. A folder that can be removed at the end shows that no temporary file was left. */
#include "check.h"

#include <stdio.h>

/* No one code page has all of these, and the last needs two units of UTF-16. */
#define FOREIGN "gr\u00f6\u00dfe-\u91cd\u307f-\U0001F9EE"

static void paths_are_utf8(void **state) {
    make_folder(FOREIGN);
    assert_int_equal(ct_save_tensor(iota(3), FOREIGN "/" FOREIGN ".npy"), CT_OK);
    assert_holds(ct_load_tensor(FOREIGN "/" FOREIGN ".npy"), 0, 1, 2);
    ct_profiler_start();
    ct_profiler_stop();
    assert_int_equal(ct_profiler_export_chrome_trace(FOREIGN "/trace.json"), CT_OK);
    assert_true(remove_named(FOREIGN "/" FOREIGN ".npy") && remove_named(FOREIGN "/trace.json"));
    assert_true(remove_folder(FOREIGN));
}

/* Windows stops at 260 characters unless it is asked not to. */
static void a_path_may_be_long(void **state) {
    char folder[201] = {0}, path[640];
    make_folder(memset(folder, 'f', sizeof folder - 1));
    snprintf(path, sizeof path, "%s/../%s/%s.npy", folder, folder, folder);
    assert_int_equal(ct_save_tensor(iota(2), path), CT_OK);
    assert_holds(ct_load_tensor(path), 0, 1);
    assert_true(remove_named(path) && remove_folder(folder));
}

static void saving_replaces_a_file_and_nothing_else(void **state) {
    make_folder("replaced");
    make_folder("replaced/folder.npy");
    ct_save_tensor(iota(5), "replaced/x.npy");
    ct_save_tensor(iota(2), "replaced/x.npy");
    assert_holds(ct_load_tensor("replaced/x.npy"), 0, 1);
    assert_refused(ct_save_tensor(iota(2), "replaced/folder.npy"), CT_ERR_FILE, "not a regular file");
    assert_refused(ct_save_tensor(iota(2), "replaced/absent/x.npy"), CT_ERR_NOT_FOUND, "its folder");
    assert_true(remove_named("replaced/x.npy") && remove_folder("replaced/folder.npy"));
    assert_true(remove_folder("replaced"));
}

static void a_write_to_a_mapped_tensor_stays_out_of_its_file(void **state) {
    ct_save_tensor(iota(3), "mapped.npy");
    ct_scope *scope = ct_scope_begin();
    ct_tensor *mapped = ct_dict_get(ct_load("mapped.npy", "cpu", .mmap = true), "");
    ct_neg_(mapped);
    assert_holds(mapped, 0, -1, -2);
    assert_holds(ct_load_tensor("mapped.npy"), 0, 1, 2);
    ct_scope_end(scope);
    assert_true(remove_named("mapped.npy"));
}

static void a_pipeline_is_listed_in_order(void **state) {
    const char *const folders[] = {"pipeline/" FOREIGN, "pipeline/a"};
    const char *const files[] = {"pipeline/" FOREIGN "/model.safetensors", "pipeline/a/model.safetensors"};
    make_folder("pipeline");
    assert_int_equal(fclose(fopen("pipeline/model_index.json", "w")), 0);
    ct_dict *weights = ct_dict_new();
    ct_dict_set(weights, "w", iota(2));
    for (int i = 0; i < 2; i++) {
        make_folder(folders[i]);
        ct_save(weights, files[i]);
    }
    const ct_dict *loaded = ct_load("pipeline");
    assert_int_equal(ct_dict_count(loaded), 2);
    assert_string_equal(ct_dict_name_at(loaded, 0), "a.w");
    assert_string_equal(ct_dict_name_at(loaded, 1), FOREIGN ".w");
    for (int i = 0; i < 2; i++) assert_true(remove_named(files[i]) && remove_folder(folders[i]));
    assert_true(remove_named("pipeline/model_index.json") && remove_folder("pipeline"));
}

#ifdef WITH_PROTOBUF
/* This also loads a library at run time. */
static void an_onnx_model_finds_the_data_beside_it(void **state) {
    ct_module *net = ct_nn_linear(40, 30);
    ct_tensor *x = ct_randn(CT_INTS(2, 40));
    make_folder("exported");
    ct_onnx_export(net, x, "exported/" FOREIGN ".onnx", .external_data = true);
    ct_scope *scope = ct_scope_begin();
    ct_module *loaded = ct_onnx_load("exported/" FOREIGN ".onnx");
    assert_true(ct_allclose(ct_forward(loaded, x), ct_forward(net, x), .atol = 1e-6));
    ct_scope_end(scope);
    assert_true(remove_named("exported/" FOREIGN ".onnx") && remove_named("exported/" FOREIGN ".onnx.data"));
    assert_true(remove_folder("exported"));
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(paths_are_utf8),
        SCOPED(a_path_may_be_long),
        SCOPED(saving_replaces_a_file_and_nothing_else),
        SCOPED(a_write_to_a_mapped_tensor_stays_out_of_its_file),
        SCOPED(a_pipeline_is_listed_in_order),
#ifdef WITH_PROTOBUF
        SCOPED(an_onnx_model_finds_the_data_beside_it),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
