/* Runs a plan on the storages and numbers of one tape.
 *
 * Eagerly, an op that fails gives nothing, those that need its result fail too, and the rest go on. So here a
 * step that fails taints what it was to write, and a step that uses anything tainted is skipped and does the
 * same. A tensor that had values keeps them, and one that had none is spoilt. */
#include "core/cache.h"
#include "core/hash.h"
#include "fusion/plan.h"

/* ---- One step ---- */

void lend_memory(plan_buffer *self, storage *memory, int64_t base) {
    self->stand_in.buffer = buffer_of(memory);
    self->stand_in.bytes = memory->bytes;
    self->stand_in.length = memory->length;
    self->base = base;
}

void enter_step(plan_step *self) {
    innermost_scope()->op = self->op;
    this_thread.settings.num_threads = self->threads;
    for (int i = 0; i < self->what.operand_count; i++) {
        launch_operand *each = &self->operands[i];
        int64_t base = buffer_in(each)->base;
        each->offset = self->offsets[i] + (base ? base / dtype_size(each->dtype) : 0);
    }
}

void *new_room_to_pack(const plan_step *self) {
    return memory_new_aligned(self->prepared->packed_bytes, CACHE_LINE);
}

ct_status run_prepared(plan_step *self, scratch *room) {
    if (this_thread.watch) count_work(work_in_launch(&self->what));
    if (!is_profiling()) return self->prepared->run(&self->what, self->prepared->plan, room);
    timing timed;
    timing_begin(&timed, self->name, self->is_backward ? " backward (fused)" : " (fused)");
    timing_note_device(self->what.place);
    ct_status status = self->prepared->run(&self->what, self->prepared->plan, room);
    timing_end(&timed);
    return status;
}

/* ---- Packed weights ---- */

/* It is kept with the weight's storage, which drops it at the first write. */
typedef struct {
    keepsake kept;
    void *packed;
} packed_weight;

enum { MOST_PACKINGS = 512 }; /* one storage may hold all of a model's weights */

static void destroy_packed(object *dying) {
    memory_free(((packed_weight *)dying)->packed);
    memory_free(dying);
}

static keepsake_key key_of_packing(const plan_step *step, const launch_operand *weight) {
    uint64_t layout = hash_bytes(weight->dtype, weight->shape, weight->ndim * sizeof(int64_t));
    layout = hash_bytes(layout, weight->strides, weight->ndim * sizeof(int64_t));
    layout = hash_bytes(layout + step->what.kind, &step->prepared->packed_bytes, sizeof(int64_t));
    return (keepsake_key){{step->prepared->packing, layout, (uint64_t)weight->offset}};
}

/* Sets `room->packed`. Gives a reference, or NULL after a failure. */
static packed_weight *find_or_pack(plan_step *step, scratch *room) {
    static const object_class packed_class = {.kind = KIND_INTERNAL, .destroy = destroy_packed};
    const launch_operand *weight = &step->operands[constant_operand(step)];
    storage *source = buffer_in(weight)->memory;
    keepsake_key key = key_of_packing(step, weight);
    packed_weight *found = (packed_weight *)find_kept(&source->derived, key, false);
    if (found) {
        room->packed = found->packed;
        return found;
    }

    room->packed = new_room_to_pack(step);
    packed_weight *made = room->packed ? memory_new(sizeof *made) : NULL;
    if (!made) {
        memory_free(room->packed);
        return NULL;
    }
    *made =
        (packed_weight){.kept = {.key = key, .bytes = step->prepared->packed_bytes}, .packed = room->packed};
    object_init(&made->kept.object, &packed_class);
    step->prepared->pack(&step->what, step->prepared->plan, room);
    atomic_fetch_or(&source->needs, IS_WATCHED);
    keep(&source->derived, &made->kept, MOST_PACKINGS);
    cache_keep_to_limit(&cpu_device);
    return made;
}

static ct_status run_step(plan_step *step) {
    const prepared_launch *prepared = step->prepared;
    scratch room;
    scratch_begin(&room, step->what.place);
    if (prepared->scratch_bytes && !scratch_take(&room, prepared->scratch_bytes)) return failed();
    room.packed = step->packed;
    bool packs = prepared->packed_bytes && !step->packed;
    packed_weight *weight = packs ? find_or_pack(step, &room) : NULL;
    ct_status status = packs && !weight ? failed() : run_prepared(step, &room);
    release(weight);
    scratch_rewind(&room, 0);
    return status;
}

/* ---- Buffers ---- */

/* False after a failure. */
static bool begin_buffer(plan_buffer *self, bindings *bound) {
    if (self->binding < 0) {
        self->memory = storage_new(self->stand_in.device, self->bytes);
        if (self->memory) lend_memory(self, self->memory, 0);
        return self->memory != NULL;
    }
    const binding *given = &bound->items[self->binding];
    self->memory = given->memory;
    if (!storage_back(self->memory)) return false;
    if (self->is_written) storage_note_change(self->memory);
    lend_memory(self, self->memory, given->base);
    return true;
}

static void end_buffer(plan_buffer *self, bindings *bound) {
    if (self->binding < 0)
        release(self->memory);
    else
        let_go(&bound->items[self->binding], self->is_fresh && self->is_tainted);
    self->memory = NULL;
    self->is_tainted = false;
}

static plan_buffer *take_buffer(const plan_step *step, uint64_t *operands) {
    int position = __builtin_ctzll(*operands);
    *operands &= *operands - 1;
    return buffer_in(&step->operands[position]);
}

static bool uses_tainted(const plan_step *step) {
    for (int i = 0; i < step->what.operand_count; i++)
        if (buffer_in(&step->operands[i])->is_tainted) return true;
    return false;
}

/* ---- All the steps ---- */

static void take_step(plan_step *step, bindings *bound) {
    ct_scope *scope = innermost_scope();
    scope->op = step->op;
    for (uint64_t left = step->first_uses; left;) {
        plan_buffer *first = take_buffer(step, &left);
        first->is_tainted = !begin_buffer(first, bound);
    }
    enter_step(step);
    if ((scope->first.status && uses_tainted(step)) || run_step(step))
        for (uint64_t left = step->what.written; left;) take_buffer(step, &left)->is_tainted = true;
    for (uint64_t left = step->last_uses; left;) end_buffer(take_buffer(step, &left), bound);
}

ct_status run_plan(plan *self, bindings *bound) {
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_override()->fuses = false;
    self->buffers[0].stand_in.buffer = bound->numbers;
    device *batch = NULL;
    for (int at = 0; at < self->step_count; at++) {
        plan_step *step = &self->steps[at];
        bool joins_next = at + 1 < self->step_count && step[1].joins_previous;
        if (joins_next && !step->joins_previous) batch = begin_batch(step->what.place, false);
        take_step(step, bound);
        if (!joins_next && step->joins_previous) end_batch(batch);
    }
    return op_end_status(&scope);
}
