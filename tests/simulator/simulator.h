/* Stands in for the CUDA and HIP libraries, so that those drivers run where there is no GPU. It follows the
 * vendors' headers and manuals, and aborts on a call that they forbid. Kernels are compiled as C and run on
 * the CPU. It shows nothing about speed, or about where real libraries depart from their manuals.
 *
 * It takes these settings from the environment:
 *   SIMULATOR_LOG     A file. Each kernel also goes to the real NVRTC or hipRTC, and the file gets a line for
 * each that they compile, each call of a vendor's library, and each of cuDNN's descriptors. SIMULATOR_DRY
 * Nothing is computed, and the GPUs have 80 GiB of memory that cannot be touched. Downloads give zeros.
 *   SIMULATOR_MEBIBYTES   Another size for that memory.
 *   SIMULATOR_BROKEN  The names of functions that fail.
 *   SIMULATOR_ARCHITECTURE, SIMULATOR_DRIVER   Of the first CUDA GPU, such as 61, and of the driver, such as
 * 12080. */
#ifndef TESTS_SIMULATOR_H
#define TESTS_SIMULATOR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : broken_rule(__func__, #condition))
_Noreturn void broken_rule(const char *function, const char *rule);

/* The vendor's own function of this name. */
#define REAL(library, name) ((__typeof__(name) *)real_function(library, #name))
void *real_function(const char *library, const char *name);
bool is_logging(void);
void log_event(const char *what, const char *detail);

bool is_dry(void);
bool is_broken(const char *function);
int setting_or(const char *name, int otherwise);

/* What the GPUs have been asked to do, for tests to read. A call of a vendor's library counts as a launch. */
extern struct simulator_counts {
    int64_t launches, waits, allocations, copied_bytes, contexts;
} simulator_counts;

size_t gpu_memory(void);
/* Whether a kernel's code would still fit. */
bool gpu_has_room_for_code(void);
void gpu_copy(void *to, const void *from, size_t bytes, bool is_download);

/* NULL when the GPUs, which share their memory, are full. Fresh memory holds junk. */
void *gpu_allocate(size_t bytes);
void gpu_free(void *buffer);

/* What the run-time compilers hand out. Its "machine code" is its source. */
typedef struct {
    char *source, *name, *log;
} program;

program *program_new(const char *source, const char *name);
void program_free(program *self);

typedef struct {
    void *library;
    size_t block_bytes; /* the block has the arguments, and then the buffers */
    bool has_barriers;
} module;

/* NULL if `source` is no kernel. */
module *module_load(const char *source);
void module_unload(module *self);
bool module_has(const module *self, const char *entry);
void module_run(const module *self, const void *block, size_t block_bytes, unsigned groups, unsigned threads);

/* Elements of the vendors' libraries. */
typedef enum { HALF, BRAIN, SINGLE, DOUBLE } number_type;

double read_number(const void *first, number_type type, int64_t at);
void write_number(void *first, number_type type, int64_t at, double value);

/* An alpha or a beta, which is a double for doubles and otherwise a float. */
static inline double read_scale(const void *scale, number_type type) {
    return read_number(scale, type == DOUBLE ? DOUBLE : SINGLE, 0);
}

/* The arithmetic of cublasLtMatmul, on its descriptors. */
void run_lt_matmul(void *how, const void *alpha, const void *a, void *a_layout, const void *b, void *b_layout,
                   const void *beta, const void *c, void *c_layout, void *d, void *d_layout);

static inline void *copy_of(const void *value, size_t size) { return memcpy(malloc(size), value, size); }
static inline void copy_text(char *to, const char *from) { memcpy(to, from, strlen(from) + 1); }

/* The stream of the CUDA context that is current, which there must be, and that of the current HIP device. */
void *current_stream(void);
void *current_hip_stream(void);

#endif
