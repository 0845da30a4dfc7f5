/* A callback is a stranger's code. It runs under the plug-in's lock, in a scope that keeps its failures,
 * handles and settings from reaching the op. If it fails, the op gets one failure that names the device. */
#include "device/plugin/plugin.h"

#include "core/scope.h"
#include "launch/launch.h"

typedef struct {
    plugin *callee;
    ct_scope scope;
    thread_settings settings;
} callback_frame;

static const ct_backend *enter_callback(callback_frame *frame, plugin *callee) {
    frame->callee = callee;
    frame->settings = this_thread.settings;
    pthread_mutex_lock(&callee->lock);
    op_begin_quietly(&frame->scope);
    return &callee->callbacks;
}

static void leave_callback(callback_frame *frame) {
    while (innermost_scope() != &frame->scope) ct_scope_end(innermost_scope());
    op_end_status(&frame->scope);
    this_thread.settings = frame->settings;
    pthread_mutex_unlock(&frame->callee->lock);
}

/* The callback has failed if it returned a status, or recorded a failure and did not clear it. */
static ct_status leave_and_report(callback_frame *frame, ct_status returned, const char *task) {
    leave_callback(frame);
    const char *name = frame->callee->name;
    const failure *own = &frame->scope.latest;
    if (frame->scope.first.status) return fail(own->status, "%s failed to %s: %s", name, task, own->message);
    if (!returned) return CT_OK;
    ct_status status = returned == CT_ERR_MEMORY ? CT_ERR_MEMORY : CT_ERR_DEVICE;
    return fail(status, "%s failed to %s, with status %d and no message", name, task, (int)returned);
}

void *plugin_allocate(device *place, size_t bytes) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, (plugin *)place);
    void *buffer = given->allocate(given->context, bytes);
    leave_callback(&frame);
    return buffer;
}

void plugin_release(device *place, void *buffer) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, (plugin *)place);
    given->release(given->context, buffer);
    leave_callback(&frame);
}

ct_status plugin_upload(device *place, void *buffer, int64_t offset, const void *from, int64_t bytes,
                        bool non_blocking) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, (plugin *)place);
    ct_status status = given->upload(given->context, buffer, (size_t)offset, from, (size_t)bytes);
    return leave_and_report(&frame, status, "upload");
}

ct_status plugin_download(device *place, void *to, void *buffer, int64_t offset, int64_t bytes) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, (plugin *)place);
    ct_status status = given->download(given->context, to, buffer, (size_t)offset, (size_t)bytes);
    return leave_and_report(&frame, status, "download");
}

ct_status plugin_synchronize(device *place) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, (plugin *)place);
    ct_status status = given->synchronize ? given->synchronize(given->context) : CT_OK;
    return leave_and_report(&frame, status, "synchronize");
}

ct_status plugin_accepts(plugin *self, const ct_launch *offered) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, self);
    bool is_accepted = given->accepts && given->accepts(given->context, offered);
    ct_status status = leave_and_report(&frame, CT_OK, "consider a launch");
    return status || is_accepted ? status : DECLINED;
}

ct_status plugin_run(plugin *self, const ct_launch *offered) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, self);
    ct_status status = given->run(given->context, offered);
    return leave_and_report(&frame, status, "run a launch");
}

void plugin_destroy(plugin *self) {
    callback_frame frame;
    const ct_backend *given = enter_callback(&frame, self);
    if (given->destroy) given->destroy(given->context);
    leave_callback(&frame);
}
