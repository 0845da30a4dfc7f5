/* The toy has memory of its own, and can multiply float32 matrices. It accepts nothing else, so Corten runs
 * all the rest on the CPU, through `download` and `upload`. */
#include "toy.h"

#include <stdlib.h>
#include <string.h>

/* Corten only passes a buffer back, so it could as well be a driver's handle. */
typedef struct {
    size_t size;
    char *bytes;
} toy_buffer;

static void *allocate(void *context, size_t size) {
    toy_device *toy = context;
    toy_buffer *buffer = size <= toy->free_bytes ? malloc(sizeof *buffer + size) : NULL;
    if (!buffer) return NULL;
    *buffer = (toy_buffer){.size = size, .bytes = (char *)(buffer + 1)};
    toy->free_bytes -= size;
    return buffer;
}

static void release(void *context, void *buffer) {
    ((toy_device *)context)->free_bytes += ((toy_buffer *)buffer)->size;
    free(buffer);
}

static ct_status upload(void *context, void *buffer, size_t offset, const void *from, size_t size) {
    memcpy(((toy_buffer *)buffer)->bytes + offset, from, size);
    return CT_OK;
}

static ct_status download(void *context, void *to, void *buffer, size_t offset, size_t size) {
    memcpy(to, ((toy_buffer *)buffer)->bytes + offset, size);
    return CT_OK;
}

static bool accepts(void *context, const ct_launch *launch) {
    return !strcmp(ct_launch_name(launch), "matmul") && ct_launch_dtype(launch) == CT_F32;
}

/* An operand of a product: [batch, rows, cols], with any strides. */
typedef struct {
    float *first;
    const int64_t *shape, *strides;
} matrices;

static matrices operand(const ct_launch *launch, int64_t position) {
    const toy_buffer *buffer = ct_launch_buffer(launch, position);
    return (matrices){.first = (float *)buffer->bytes + ct_launch_offset(launch, position),
                      .shape = ct_launch_shape(launch, position).items,
                      .strides = ct_launch_strides(launch, position).items};
}

static float *element(matrices of, int64_t batch, int64_t row, int64_t col) {
    return of.first + batch * of.strides[0] + row * of.strides[1] + col * of.strides[2];
}

static ct_status multiply(void *context, const ct_launch *launch) {
    matrices product = operand(launch, 0);
    matrices left = operand(launch, 1);
    matrices right = operand(launch, 2);
    for (int64_t b = 0; b < product.shape[0]; b++)
        for (int64_t m = 0; m < product.shape[1]; m++)
            for (int64_t n = 0; n < product.shape[2]; n++) {
                double sum = 0;
                for (int64_t k = 0; k < left.shape[2]; k++)
                    sum += (double)*element(left, b, m, k) * *element(right, b, k, n);
                *element(product, b, m, n) = (float)sum;
            }
    ((toy_device *)context)->products++;
    return CT_OK;
}

ct_status register_toy(toy_device *toy) {
    return ct_register_backend("toy", &(ct_backend){.size = sizeof(ct_backend),
                                                    .context = toy,
                                                    .allocate = allocate,
                                                    .release = release,
                                                    .upload = upload,
                                                    .download = download,
                                                    .accepts = accepts,
                                                    .run = multiply});
}
