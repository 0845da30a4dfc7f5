/* Plug-in back ends: registering, what they are offered, and how they fail. */
#include "check.h"

#include <corten/dlpack.h>

#include <pthread.h>
#include <stdio.h>

/* A device whose memory is scrambled, so that any access that bypasses it gives nonsense. */
typedef struct {
    int64_t buffers, bytes, capacity;
    int64_t calls_before_failure; /* of upload, download and run; negative for never */
    bool fails_silently, was_destroyed;
    const char *accepted; /* the name of the launches that it takes, or NULL */
    int64_t runs;
} mock;

typedef struct {
    size_t size;
    uint8_t bytes[];
} mock_buffer;

enum { SCRAMBLE = 0x5a };

static mock state_of_mock;

static void *allocate(void *context, size_t bytes) {
    mock *self = context;
    if (self->bytes + (int64_t)bytes > self->capacity) return NULL;
    mock_buffer *made = malloc(sizeof *made + bytes);
    made->size = bytes;
    self->buffers++;
    self->bytes += (int64_t)bytes;
    return made;
}

static void release(void *context, void *buffer) {
    mock *self = context;
    self->buffers--;
    self->bytes -= (int64_t)((mock_buffer *)buffer)->size;
    free(buffer);
}

static ct_status maybe_fail(mock *self) {
    if (self->calls_before_failure < 0 || self->calls_before_failure--) return CT_OK;
    return self->fails_silently ? (ct_status)-1 : ct_fail(CT_ERR_DEVICE, "the cable is loose");
}

static void scramble(uint8_t *to, const uint8_t *from, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) to[i] = from[i] ^ SCRAMBLE;
}

static ct_status upload(void *context, void *buffer, size_t offset, const void *from, size_t bytes) {
    mock_buffer *to = buffer;
    if (offset + bytes > to->size) return ct_fail(CT_ERR_INDEX, "past the end");
    ct_status status = maybe_fail(context);
    if (!status) scramble(to->bytes + offset, from, bytes);
    return status;
}

static ct_status download(void *context, void *to, void *buffer, size_t offset, size_t bytes) {
    const mock_buffer *from = buffer;
    if (offset + bytes > from->size) return ct_fail(CT_ERR_INDEX, "past the end");
    scramble(to, from->bytes + offset, bytes);
    return maybe_fail(context);
}

static bool accepts(void *context, const ct_launch *launch) {
    const mock *self = context;
    return self->accepted && !strcmp(ct_launch_name(launch), self->accepted) &&
           ct_launch_dtype(launch) == CT_F32;
}

/* The operand as a view of a plain copy of its buffer, so that the CPU's ops can stand in for kernels. */
static ct_tensor *view_of(const ct_launch *launch, int64_t operand, ct_tensor **whole) {
    const mock_buffer *buffer = ct_launch_buffer(launch, operand);
    *whole = ct_empty(CT_INTS((int64_t)(buffer->size / sizeof(float))), .device = "cpu");
    scramble(ct_data(*whole), buffer->bytes, buffer->size);
    return ct_as_strided(*whole, ct_launch_shape(launch, operand), ct_launch_strides(launch, operand),
                         ct_launch_offset(launch, operand));
}

static ct_tensor *compute(const char *name, const ct_tensor *output, ct_tensor *const *inputs) {
    if (!strcmp(name, "matmul")) return ct_bmm(inputs[0], inputs[1]);
    if (!strcmp(name, "sub")) return ct_sub(inputs[0], inputs[1]);
    if (!strcmp(name, "maximum")) return ct_maximum(inputs[0], inputs[1]);
    if (!strcmp(name, "exp")) return ct_exp(inputs[0]);
    if (!strcmp(name, "sum")) return ct_sum_to_size(inputs[0], ct_shape(output));
    return inputs[0];
}

static ct_status run(void *context, const ct_launch *launch) {
    mock *self = context;
    self->runs++;
    ct_tensor *operands[3], *wholes[3];
    for (int64_t i = 0; i < ct_launch_operand_count(launch); i++)
        operands[i] = view_of(launch, i, &wholes[i]);
    ct_copy_(operands[0], compute(ct_launch_name(launch), operands[0], operands + 1));
    mock_buffer *output = ct_launch_buffer(launch, 0);
    scramble(output->bytes, ct_data(wholes[0]), output->size);
    return maybe_fail(self);
}

static void destroy(void *context) { ((mock *)context)->was_destroyed = true; }

static const ct_backend mock_backend = {.size = sizeof mock_backend,
                                        .context = &state_of_mock,
                                        .destroy = destroy,
                                        .allocate = allocate,
                                        .release = release,
                                        .upload = upload,
                                        .download = download,
                                        .accepts = accepts,
                                        .run = run};

static int plug_in(void **state) {
    state_of_mock = (mock){.capacity = INT64_MAX / 2, .calls_before_failure = -1};
    return ct_register_backend("mock", &mock_backend) || open_scope(state);
}

/* Every test must leave no buffer behind. */
static int unplug(void **state) {
    return close_scope(state) || ct_shutdown() || state_of_mock.buffers || !state_of_mock.was_destroyed;
}

#define PLUGGED(test) cmocka_unit_test_setup_teardown(test, plug_in, unplug)

static void it_is_a_device_like_any_other(void **state) {
    ct_tensor *x = ct_ones(CT_INTS(3), .device = "mock:0");
    assert_string_equal(ct_device_of(x), "mock");
    assert_string_equal(ct_device_at(ct_device_count() - 1), "mock");
    assert_true(ct_memory_allocated("mock") > 0 && !ct_synchronize("mock") && ct_buffer(x));
    assert_holds(ct_cumsum(x, 0), 1, 2, 3);
    assert_refused(!ct_add(x, ct_ones(CT_INTS(3), .device = "cpu")), CT_ERR_DEVICE, "mock and cpu");
    assert_refused(!ct_data(x), CT_ERR_DEVICE, "mock");
    assert_int_equal(ct_set_default_device("mock"), CT_OK);
}

static void shutdown_has_forgotten_the_default(void **state) {
    assert_string_not_equal(ct_get_default_device(), "mock");
    assert_false(ct_device_is_available("mock"));
}

static void bad_registrations_are_refused(void **state) {
    const char *malformed[] = {
        "", "Npu", "1npu", "npu:", "npu:01", "npu:1:2", "n pu", "a_name_of_just_thirty_two_bytes_"};
    for (int64_t i = 0; i < COUNT_OF(malformed); i++)
        assert_refused(ct_register_backend(malformed[i], &mock_backend), CT_ERR_ARGUMENT, "lower-case");
    const char *taken[] = {"mock", "mock:0", "cpu", "cuda:3", "gpu"};
    for (int64_t i = 0; i < COUNT_OF(taken); i++)
        assert_refused(ct_register_backend(taken[i], &mock_backend), CT_ERR_ARGUMENT, "is taken");

    ct_backend odd = mock_backend;
    odd.download = NULL;
    assert_refused(ct_register_backend("odd", &odd), CT_ERR_ARGUMENT, "`download`");
    odd = mock_backend;
    odd.run = NULL;
    assert_refused(ct_register_backend("odd", &odd), CT_ERR_ARGUMENT, "or neither");
    odd.size = 0;
    assert_refused(ct_register_backend("odd", &odd), CT_ERR_ARGUMENT, "sizeof");
    odd.size = sizeof odd + 8;
    assert_refused(ct_register_backend("odd", &odd), CT_ERR_UNSUPPORTED, "newer");

    char name[16];
    for (int i = 1; i < 16; i++) {
        snprintf(name, sizeof name, "hippo:%d", i);
        assert_int_equal(ct_register_backend(name, &mock_backend), CT_OK);
    }
    assert_refused(ct_register_backend("odd", &mock_backend), CT_ERR_UNSUPPORTED, "at most 16");
    assert_refused(!ct_to_dlpack(ct_ones(CT_INTS(1), .device = "hippo:1")), CT_ERR_DEVICE, "cannot share");
}

/* It meets each of the accepted launches with broadcast, transposed and offset operands, and with numbers. */
static ct_tensor *mixed_work(const char *device) {
    ct_scope *scope = ct_scope_begin(.device = device);
    ct_manual_seed(1);
    ct_tensor *a = ct_narrow(ct_randn(CT_INTS(3, 1, 5, 9)), 3, 2, 4);
    ct_tensor *b = ct_transpose(ct_randn(CT_INTS(2, 6, 4)), 1, 2);
    ct_tensor *y = ct_linear(ct_matmul(a, b), ct_randn(CT_INTS(7, 6)), ct_randn(CT_INTS(7)));
    y = ct_maximum(ct_sub(ct_float(0.5), ct_sub(y, ct_narrow(y, 1, 0, 1))), ct_int(0));
    ct_fill_(ct_select(y, 3, 2), ct_float(0.25));
    ct_tensor *result = ct_sum(ct_exp(ct_neg(ct_contiguous(ct_transpose(y, 0, 2)))), CT_INTS(0, 3));
    result = ct_keep(ct_to(result, "cpu"));
    ct_scope_end(scope);
    return result;
}

static void accepted_launches_give_what_the_cpu_does(void **state) {
    const char *names[] = {"matmul", "copy", "sub", "maximum", "exp", "sum"};
    for (int64_t i = 0; i < COUNT_OF(names); i++) {
        state_of_mock.accepted = names[i];
        state_of_mock.runs = 0;
        assert_true(ct_allclose(mixed_work("mock"), mixed_work("cpu"), .rtol = 1e-5, .atol = 1e-5));
        assert_true(state_of_mock.runs > 0);
    }
}

static void every_failure_is_clean(void **state) {
    state_of_mock.accepted = "matmul";
    int64_t failures = 0;
    for (;; failures++) {
        state_of_mock.calls_before_failure = failures;
        state_of_mock.fails_silently = failures % 2;
        if (mixed_work("mock") && !ct_last_status()) break;
        assert_refused(true, CT_ERR_DEVICE, failures % 2 ? "and no message" : "the cable is loose");
        assert_int_equal(ct_memory_allocated("mock"), 0);
    }
    assert_true(failures > 20 && state_of_mock.calls_before_failure >= 0);
    state_of_mock.calls_before_failure = -1;
}

static void running_out_of_memory_is_clean(void **state) {
    state_of_mock.capacity = 1 << 20;
    ct_tensor *kept = ct_ones(CT_INTS(100000), .device = "mock");
    ct_free(ct_empty(CT_INTS(150000), .device = "mock"));
    assert_non_null(ct_add(kept, kept)); /* which needs the idle block to be released */
    assert_refused(!ct_add(kept, kept), CT_ERR_MEMORY, "bytes on mock");
    assert_holds(ct_sum(kept), 100000);
}

static void *fill_column(void *column) {
    ct_scope *scope = ct_scope_begin();
    for (int i = 0; i < 200; i++) ct_add_(column, ct_int(1));
    ct_scope_end(scope);
    return NULL;
}

/* Each trip to the host writes back the other thread's elements too. */
static void threads_may_write_interleaved_views(void **state) {
    ct_tensor *table = ct_zeros(CT_INTS(500, 2), .device = "mock");
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, fill_column, ct_select(table, 1, i));
    for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
    assert_holds(ct_amin(table), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLUGGED(it_is_a_device_like_any_other),
        SCOPED(shutdown_has_forgotten_the_default),
        PLUGGED(bad_registrations_are_refused),
        PLUGGED(accepted_launches_give_what_the_cpu_does),
        PLUGGED(every_failure_is_clean),
        PLUGGED(running_out_of_memory_is_clean),
        PLUGGED(threads_may_write_interleaved_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
