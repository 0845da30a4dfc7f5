/* A program is made from the source, compiled, asked for its code or its log, and destroyed. */
#include "device/gpu/drivers/rtc.h"

#include "core/memory.h"

/* From memory_new, or NULL if there is none. */
static char *log_new(const rtc_functions *rtc, void *program) {
    size_t size = 0;
    if (rtc->get_log_size(program, &size) || size < 2) return NULL;
    char *log = memory_new(size + 1);
    if (!log) return NULL;
    if (rtc->get_log(program, log)) {
        memory_free(log);
        return NULL;
    }
    log[size] = '\0'; /* in case the size does not count one */
    return log;
}

static ct_status fail_with_log(const gpu *self, const rtc_functions *rtc, const kernel_source *source,
                               void *program, int code) {
    char *log = log_new(rtc, program);
    ct_status status = fail_to_compile(self, source, log ? log : rtc->error_text(code));
    memory_free(log);
    return status;
}

ct_status rtc_compile(const gpu *self, const rtc_functions *rtc, const kernel_source *source,
                      const char *const *options, int option_count, kernel_binary *made) {
    void *program;
    int code = rtc->create(&program, source->text, source->entry, 0, NULL, NULL);
    if (code) return fail_to_compile(self, source, rtc->error_text(code));

    ct_status status = CT_OK;
    code = rtc->compile(program, option_count, options);
    if (!code) code = rtc->get_code_size(program, &made->size);
    if (!code) {
        made->bytes = memory_new(made->size);
        if (made->bytes)
            code = rtc->get_code(program, made->bytes);
        else
            status = failed();
    }
    if (code) status = fail_with_log(self, rtc, source, program, code);
    rtc->destroy(&program);
    return status;
}
