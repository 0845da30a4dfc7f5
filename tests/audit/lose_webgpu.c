/* Destroys the WebGPU device under Corten, which must then give errors and not let wgpu abort the process.
 *
 *     lose_webgpu LIBRARY busy|idle read|wait|add|write */
#include <corten/corten.h>

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static bool reports_loss(void) {
    bool does = ct_last_status() == CT_ERR_DEVICE && strstr(ct_last_error(), "lost");
    puts(ct_last_error());
    ct_clear_error();
    return does;
}

int main(int count, char **words) {
    void (*destroy)(void *device) = (void (*)(void *))dlsym(dlopen(words[1], RTLD_NOW), "wgpuDeviceDestroy");
    ct_scope *scope = ct_scope_begin(.device = "webgpu");
    /* Asking for it makes Corten submit each launch at once. */
    void *device = ct_device_context(NULL);
    ct_tensor *x = ct_ones(CT_INTS(3)), *host = ct_ones(CT_INTS(3), .device = "cpu");
    ct_add_(x, x);
    if (!strcmp(words[2], "idle")) ct_synchronize(NULL);
    if (ct_last_status()) return 2;
    destroy(device);

    if (!strcmp(words[3], "read")) ct_copy_(host, x);
    if (!strcmp(words[3], "wait")) ct_synchronize(NULL);
    if (!strcmp(words[3], "add")) ct_add_(x, x);
    if (!strcmp(words[3], "write")) ct_copy_(x, host);
    bool first = reports_loss();
    ct_synchronize(NULL);
    bool second = reports_loss();
    ct_scope_end(scope);
    return !(first && second);
}
