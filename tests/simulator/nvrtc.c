/* NVRTC 12 or 13, as RELEASE says. Its "machine code" is the source, after a comment that says what it is
 * for. */
#include "simulator.h"

#include <nvrtc.h>

#if RELEASE == 12
static const int architectures[] = {50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90};
#else
static const int architectures[] = {75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121};
#endif
enum { ARCHITECTURES = sizeof architectures / sizeof *architectures, MINOR = RELEASE == 12 ? 4 : 0 };

nvrtcResult nvrtcVersion(int *major, int *minor) {
    *major = RELEASE;
    *minor = MINOR;
    return is_broken(RELEASE == 12 ? "nvrtc12" : "nvrtc13") ? NVRTC_ERROR_INTERNAL_ERROR : NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetNumSupportedArchs(int *count) {
    *count = ARCHITECTURES;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetSupportedArchs(int *listed) {
    memcpy(listed, architectures, sizeof architectures);
    return NVRTC_SUCCESS;
}

static bool is_supported(const char *option) {
    long wanted = strtol(strrchr(option, '_') + 1, NULL, 10);
    for (int i = 0; i < ARCHITECTURES; i++)
        if (architectures[i] == wanted) return true;
    return false;
}

const char *nvrtcGetErrorString(nvrtcResult result) { return "a simulated error"; }

nvrtcResult nvrtcCreateProgram(nvrtcProgram *made, const char *source, const char *name, int header_count,
                               const char *const *headers, const char *const *header_names) {
    return *made = (nvrtcProgram)program_new(source, name), NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram given, int option_count, const char *const *options) {
    program *self = (program *)given;
    REQUIRE(is_supported(options[0]));
    char *image;
    REQUIRE(asprintf(&image, "/* %d %s */\n%s", 1000 * RELEASE + 10 * MINOR, options[0], self->source) > 0);
    free(self->source);
    self->source = image;
    if (!is_logging() || is_dry()) return NVRTC_SUCCESS;
    nvrtcProgram real;
    size_t log_size = 0, code_size = 0;
    REQUIRE(!REAL(REAL_NVRTC, nvrtcCreateProgram)(&real, self->source, self->name, 0, NULL, NULL));
    nvrtcResult result = REAL(REAL_NVRTC, nvrtcCompileProgram)(real, option_count, options);
    REAL(REAL_NVRTC, nvrtcGetProgramLogSize)(real, &log_size);
    REAL(REAL_NVRTC, nvrtcGetProgramLog)(real, self->log = calloc(log_size + 1, 1));
    if (!result && !REAL(REAL_NVRTC, nvrtcGetCUBINSize)(real, &code_size) && code_size)
        log_event(self->name, options[0]);
    REAL(REAL_NVRTC, nvrtcDestroyProgram)(&real);
    return result;
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram self, size_t *size) {
    return *size = strlen(((program *)self)->log) + 1, NVRTC_SUCCESS;
}
nvrtcResult nvrtcGetProgramLog(nvrtcProgram self, char *log) {
    return copy_text(log, ((program *)self)->log), NVRTC_SUCCESS;
}
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram self, size_t *size) {
    return *size = strlen(((program *)self)->source) + 1, NVRTC_SUCCESS;
}
nvrtcResult nvrtcGetCUBIN(nvrtcProgram self, char *code) {
    REQUIRE(!strstr(((program *)self)->source, "--gpu-architecture=compute_"));
    return copy_text(code, ((program *)self)->source), NVRTC_SUCCESS;
}
nvrtcResult nvrtcGetPTXSize(nvrtcProgram self, size_t *size) { return nvrtcGetCUBINSize(self, size); }
nvrtcResult nvrtcGetPTX(nvrtcProgram self, char *code) {
    copy_text(code, ((program *)self)->source);
    return NVRTC_SUCCESS;
}
nvrtcResult nvrtcDestroyProgram(nvrtcProgram *self) { return program_free((program *)*self), NVRTC_SUCCESS; }
