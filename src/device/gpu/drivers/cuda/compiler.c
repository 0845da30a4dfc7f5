/* Each release of NVRTC is loaded when a GPU first needs it. A GPU gets the newest that makes machine code
 * for it, and failing that, PTX for the nearest older architecture. */
#include "device/gpu/drivers/cuda/compiler.h"

#include "core/scope.h"
#include "device/gpu/drivers/cuda/cuda_api.h"
#include "device/gpu/drivers/rtc.h"
#include "device/gpu/search.h"

#include <stdio.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X)                                                                                         \
    X(nvrtcVersion) X(nvrtcGetErrorString) X(nvrtcGetNumSupportedArchs) X(nvrtcGetSupportedArchs)            \
    X(nvrtcCreateProgram) X(nvrtcCompileProgram) X(nvrtcGetProgramLogSize) X(nvrtcGetProgramLog)             \
    X(nvrtcGetCUBINSize) X(nvrtcGetCUBIN) X(nvrtcGetPTXSize) X(nvrtcGetPTX) X(nvrtcDestroyProgram)
// clang-format on

enum { MAX_ARCHITECTURES = 128, RELEASES = 2 };

typedef struct {
    int release; /* CUDA's major version */
    const char *file;
    bool was_sought;
    failure why_missing;
    struct {
        FUNCTIONS(FUNCTION_POINTER)
    } api;
    int major, minor;
    int architecture_count;
    int architectures[MAX_ARCHITECTURES]; /* ascending */
} compiler;

/* The newest first. CUDA 13 has dropped the GPUs before sm_75, and needs driver 580. */
static compiler compilers[RELEASES] = {{.release = 13, .file = "libnvrtc.so.13"},
                                       {.release = 12, .file = "libnvrtc.so.12"}};

static struct {
    const compiler *by;
    bool makes_ptx;
    char option[48]; /* that names the architecture */
} choices[MAX_DRIVER_GPUS];

/* NVRTC loads this by name, and pip's copy of NVRTC 12 does not look beside itself. */
static void load_builtins(const compiler *self) {
    const char *file = file_of_library(&self->api);
    int folder_length = (int)(name_in_path(file) - file);
    char path[LONGEST_PATH];
    snprintf(path, sizeof path, "%.*slibnvrtc-builtins.so.%d.%d", folder_length, file, self->major,
             self->minor);
    open_library(path);
}

static ct_status load_compiler(compiler *self) {
    if (!load_vendor_library(FILE_NAMES(self->file), FUNCTION_NAMES(FUNCTIONS), &self->api)) return failed();
    if (self->api.nvrtcVersion(&self->major, &self->minor) ||
        self->api.nvrtcGetNumSupportedArchs(&self->architecture_count) ||
        self->architecture_count > MAX_ARCHITECTURES || self->api.nvrtcGetSupportedArchs(self->architectures))
        return fail(CT_ERR_DEVICE, "%s does not tell what it compiles for", self->file);
    load_builtins(self);
    return CT_OK;
}

static bool is_installed(compiler *self) {
    if (!self->was_sought) {
        ct_scope scope;
        op_begin_quietly(&scope);
        if (load_compiler(self)) self->why_missing = scope.latest;
        op_end_status(&scope);
        self->was_sought = true;
    }
    return !self->why_missing.status;
}

/* The newest that the compiler knows and the GPU can run, or 0. */
static int nearest_architecture(const compiler *self, int architecture) {
    int nearest = 0;
    for (int i = 0; i < self->architecture_count; i++)
        if (self->architectures[i] <= architecture) nearest = self->architectures[i];
    return nearest;
}

static void choose(gpu *self, const compiler *by, int architecture, int driver, bool makes_ptx) {
    choices[self->ordinal].by = by;
    choices[self->ordinal].makes_ptx = makes_ptx;
    char *option = choices[self->ordinal].option;
    snprintf(option, sizeof choices->option, "--gpu-architecture=%s_%d", makes_ptx ? "compute" : "sm",
             architecture);
    snprintf(self->target, sizeof self->target, "%s, NVRTC %d.%d %s", self->description, by->major, by->minor,
             option);
    /* CUDA 12.1 raised the limit, from sm_70 on. */
    bool has_room = min64(driver, by->major * 1000 + by->minor * 10) >= 12010 && architecture >= 70;
    self->parameter_bytes = has_room ? MAX_PARAMETER_BYTES : 4096;
}

/* Says why a compiler that has no machine code for the GPU cannot serve it with PTX either. */
static void explain(text_writer *out, compiler *self, int architecture, int driver) {
    if (driver / 1000 < self->release)
        text_add(out, "NVRTC %d needs a newer driver than this one for CUDA %d.%d", self->release,
                 driver / 1000, driver % 1000 / 10);
    else if (!is_installed(self))
        text_add(out, "%.150s", self->why_missing.message);
    else if (!nearest_architecture(self, architecture))
        text_add(out, "NVRTC %d.%d begins at sm_%d", self->major, self->minor, self->architectures[0]);
    else
        text_add(out, "NVRTC %d.%d does not know it, and is newer than the driver", self->major, self->minor);
}

/* Machine code is best, since any driver of the same major version loads it at once. A GPU that is newer than
 * every compiler gets PTX, which only a driver as new as the compiler can read. */
ct_status nvrtc_choose(gpu *self, int architecture, int driver) {
    for (int makes_ptx = 0; makes_ptx < 2; makes_ptx++)
        for (compiler *each = compilers; each < compilers + RELEASES; each++) {
            if (driver / 1000 < each->release || !is_installed(each)) continue;
            int nearest = nearest_architecture(each, architecture);
            bool reads_ptx = driver >= each->major * 1000 + each->minor * 10;
            bool serves = makes_ptx ? nearest && reads_ptx : nearest == architecture;
            if (!serves) continue;
            choose(self, each, nearest, driver, makes_ptx);
            return CT_OK;
        }
    char reasons[sizeof(failure)];
    text_writer out = {.buffer = reasons, .size = sizeof reasons};
    for (compiler *each = compilers; each < compilers + RELEASES; each++) {
        text_add(&out, "; ");
        explain(&out, each, architecture, driver);
    }
    return fail(CT_ERR_DEVICE, "nothing compiles for sm_%d%s", architecture, reasons);
}

int cuda_release(void) {
    int release = compilers[0].release;
    for (int i = 0; i < MAX_DRIVER_GPUS; i++)
        if (choices[i].by) release = (int)min64(release, choices[i].by->release);
    return release;
}

/* Products and sums stay apart, as on the CPU. */
ct_status nvrtc_compile(gpu *self, const kernel_source *source, kernel_binary *made) {
    const compiler *by = choices[self->ordinal].by;
    bool makes_ptx = choices[self->ordinal].makes_ptx;
    const char *options[] = {choices[self->ordinal].option, "--fmad=false", "--disable-warnings"};
    rtc_functions rtc = {.error_text = by->api.nvrtcGetErrorString,
                         .create = by->api.nvrtcCreateProgram,
                         .compile = by->api.nvrtcCompileProgram,
                         .get_log_size = by->api.nvrtcGetProgramLogSize,
                         .get_log = by->api.nvrtcGetProgramLog,
                         .get_code_size = makes_ptx ? by->api.nvrtcGetPTXSize : by->api.nvrtcGetCUBINSize,
                         .get_code = makes_ptx ? by->api.nvrtcGetPTX : by->api.nvrtcGetCUBIN,
                         .destroy = by->api.nvrtcDestroyProgram};
    return rtc_compile(self, &rtc, source, options, sizeof options / sizeof *options, made);
}
