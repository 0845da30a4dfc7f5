/* The `corten` command. */
#include "convert.h"
#include "inspect.h"
#include "run.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: corten info                            the version, instruction set, threads and devices\n"
    "       corten inspect FILE [--stats] [--json] the tensors in a file; --stats adds min, max, mean and "
    "NaNs\n"
    "       corten convert IN OUT                  rewrites it as .safetensors, .gguf, .pt, .npy or .npz\n"
    "              [--dtype DTYPE]                 a floating DTYPE changes only floating tensors, and any "
    "other all\n"
    "              [--quantize FORMAT]             or stores its matrices as q8_0, q4_0, q4_k or q6_k, in a "
    ".gguf\n"
    "       corten run MODEL NAME=FILE...          runs an ONNX model on the tensors in those files\n"
    "              [--out OUT] [--device DEVICE]   OUT gets the outputs: .npy for one, or .npz or "
    ".safetensors\n"
    "              [--bench]                       times it\n"
    "FILE and IN are safetensors, GGUF, .npy, .npz, PyTorch or IDX files, or a model's folder; FILE may be "
    "ONNX.\n"
    "DTYPE is a name such as bfloat16, or a short one such as bf16, f32, i64, c64 or e4m3.\n";

/* Asking for a device that is not there gives the reason. */
static void print_missing_gpus(void) {
    static const char *const kinds[] = {"cuda", "hip", "opencl", "webgpu"};
    const char *heading = "missing";
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds && !ct_last_status(); i++) {
        if (ct_device_name(kinds[i])) continue;
        printf("%-16s %s\n", heading, strchr(ct_last_error(), ' ') + 1);
        ct_clear_error();
        heading = "";
    }
}

static void print_info(void) {
    printf("version          %s\ninstruction set  %s\nthreads          %" PRId64 "\n", ct_version(),
           ct_cpu_isa(), ct_get_num_threads());
    for (int64_t i = 0; i < ct_device_count(); i++) {
        const char *name = ct_device_at(i);
        printf("%-16s %-9s %s", i ? "" : "devices", name, ct_device_description(name));
        ct_device_memory(name) > 0 ? printf(", %.1f GiB\n", (double)ct_device_memory(name) / 0x1p30)
                                   : printf("\n");
        for (int64_t at = 0; at < ct_device_library_count(name); at++) {
            const char *library = ct_device_library_at(name, at);
            if (library) printf("%26s %s\n", "", library);
        }
    }
    print_missing_gpus();
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"stats", no_argument, NULL, 's'},       {"json", no_argument, NULL, 'j'},
        {"dtype", required_argument, NULL, 'd'}, {"quantize", required_argument, NULL, 'q'},
        {"out", required_argument, NULL, 'o'},   {"device", required_argument, NULL, 'D'},
        {"bench", no_argument, NULL, 'b'},       {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},     {0}};
    bool with_statistics = false, as_json = false;
    const char *dtype = NULL, *format = NULL;
    run_request running = {.device = NULL};
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'h') return fputs(usage, stdout) < 0;
        if (option == 'v') return printf("corten %s\n", ct_version()) < 0;
        if (option == '?') return fputs(usage, stderr), 2;
        with_statistics |= option == 's';
        as_json |= option == 'j';
        if (option == 'd') dtype = optarg;
        if (option == 'q') format = optarg;
        if (option == 'o') running.out = optarg;
        if (option == 'D') running.device = optarg;
        running.benches |= option == 'b';
    }
    char **words = argv + optind;
    int count = argc - optind;
    bool inspects = with_statistics || as_json, converts = dtype || format;
    bool runs = running.out || running.device || running.benches;
    const char *command = count ? words[0] : "";
    ct_scope *all = ct_scope_begin(.device = "cpu");
    if (count == 1 && !strcmp(command, "info") && !inspects && !converts && !runs) {
        print_info();
    } else if (count == 2 && !strcmp(command, "inspect") && !converts && !runs) {
        inspect(words[1], with_statistics, as_json);
    } else if (count == 3 && !strcmp(command, "convert") && !inspects && !runs && !(dtype && format)) {
        convert(words[1], words[2], dtype, format);
    } else if (count >= 2 && !strcmp(command, "run") && !inspects && !converts) {
        running.model = words[1];
        running.inputs = words + 2;
        running.input_count = count - 2;
        run_model(&running);
    } else {
        fputs(usage, stderr);
        ct_scope_end(all);
        return 2;
    }
    if (fflush(stdout) || ferror(stdout)) ct_fail(CT_ERR_FILE, "cannot write the output");
    return ct_scope_end(all) ? fprintf(stderr, "corten: %s\n", ct_last_error()), 1 : 0;
}
