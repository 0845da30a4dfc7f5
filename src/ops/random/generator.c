/* A generator is a Philox key and the number of its next block, so every device draws the same bits. */
#include "ops/random/generator.h"

#include "core/memory.h"

typedef struct {
    object object;
    _Atomic uint64_t seed, next_block;
} generator;

/* A saved state is this tag, the seed and the next block, as little-endian words. */
static const char state_tag[8] = "Philox01";
enum { STATE_WORDS = 3, STATE_BYTES = STATE_WORDS * sizeof(uint64_t) };

static void generator_destroy(object *dying) { memory_free(dying); }

static const object_class generator_class = {KIND_GENERATOR, .destroy = generator_destroy};
static generator shared = {.object = {.references = 1, .class = &generator_class}};

static void move_to(generator *self, uint64_t seed, uint64_t block) {
    if (!expect_no_capture("sets the state of a generator")) return;
    atomic_store(&self->seed, seed);
    atomic_store(&self->next_block, block);
}

void ct_manual_seed(uint64_t seed) {
    ct_scope scope;
    op_begin(&scope, "manual_seed");
    move_to(&shared, seed, 0);
    op_end_status(&scope);
}

ct_generator *op_default_generator(void) { return handle_new(retain(&shared)); }

ct_generator *op_generator_new(const ct_generator_new_options *o) {
    generator *self = !o->device || find_device(o->device) ? memory_new(sizeof *self) : NULL;
    if (!self) return NULL;
    object_init(&self->object, &generator_class);
    move_to(self, o->seed, 0);
    return handle_new(self);
}

ct_status op_generator_manual_seed_(ct_generator *source, uint64_t seed) {
    return move_to(target_of(source), seed, 0), CT_OK;
}

uint64_t op_generator_initial_seed(const ct_generator *source) {
    return ((generator *)target_of(source))->seed;
}

const ct_tensor *op_generator_get_state(const ct_generator *source) {
    generator *self = target_of(source);
    uint64_t words[STATE_WORDS] = {0, self->seed, self->next_block};
    memcpy(words, state_tag, sizeof state_tag);
    return ct_from(ct_span_of(words, STATE_BYTES, CT_U8, true), CT_INTS(STATE_BYTES), .device = "cpu");
}

ct_status op_generator_set_state_(ct_generator *source, const ct_tensor *new_state) {
    uint64_t words[STATE_WORDS] = {0};
    bool is_shaped = dtype_of(new_state) == CT_U8 && numel_of(new_state) == STATE_BYTES;
    if (is_shaped && ct_read(new_state, ct_span_of(words, STATE_BYTES, CT_U8, false))) return failed();
    if (memcmp(words, state_tag, sizeof state_tag) != 0)
        return fail(CT_ERR_ARGUMENT, "this %s %s tensor is not a state that a Corten generator saved",
                    show_shape(new_state).text, dtype_name(dtype_of(new_state)));
    return move_to(target_of(source), words[1], words[2]), CT_OK;
}

void copy_generator(ct_generator *to, const ct_generator *from) {
    const generator *source = target_of(from);
    move_to(target_of(to), source->seed, source->next_block);
}

typedef struct {
    generator *source;
    uint64_t blocks;
} request;

static random_draw take_blocks(object *source, uint64_t blocks) {
    generator *self = (generator *)source;
    return (random_draw){.seed = self->seed, .first = atomic_fetch_add(&self->next_block, blocks)};
}

static random_draw reserve(void *context) {
    const request *asked = context;
    object *source = &asked->source->object;
    return this_thread.capture ? capture_draw(source, asked->blocks, take_blocks)
                               : take_blocks(source, asked->blocks);
}

bool reserve_words(random_draw *drawn, ct_generator *source, int64_t count, ct_dtype word) {
    request asked = {.source = source == CT_NONE ? &shared : target_of(source),
                     .blocks = divide_up(count, 16 / dtype_size(word))};
    return draw_repeatably(drawn, reserve, &asked);
}

ct_tensor *draw_bits(ct_generator *source, ct_ints shape, ct_dtype word, device *place) {
    int64_t count = place ? checked_numel(shape) : -1;
    random_draw drawn;
    if (count < 0 || !reserve_words(&drawn, source, count, word)) return NULL;
    return random_bits_new(shape, word, place, drawn.seed, drawn.first);
}
