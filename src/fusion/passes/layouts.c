/* Lays the images between convolutions channels-last, on a device that likes them so. No one else sees a
 * temporary block, so its order is free, as long as every use can follow.
 *
 * A convolution takes either order on each side. A pool, a resampling or a map wants all its images alike, so
 * those form a group, which changes as one. It changes if its convolutions gain more than is lost by the maps
 * that would have to transpose. */
#include "fusion/passes/overlap.h"
#include "fusion/passes/passes.h"

enum { IMAGES, CHANNELS, PIXELS, IMAGE_DIMS };
enum { FEWEST_CHANNELS = 8, GAIN_OF_CONVOLUTION = 1, LOSS_OF_TRANSPOSING = 2 };

/* The note of a block that is a dense batch of images. The last two fields count only in a group's leader. */
typedef struct image_batch {
    int64_t shape[IMAGE_DIMS];
    ct_dtype dtype;
    struct image_batch *leader; /* or one that is nearer to it */
    int gain;
    bool is_fixed;
} image_batch;

static image_batch *batch_in(const block *self) { return self->note; }

static image_batch *leader_of(image_batch *self) {
    while (self->leader != self) self = self->leader = self->leader->leader;
    return self;
}

static bool changes(const block *self) {
    const image_batch *leader = batch_in(self) ? leader_of(batch_in(self)) : NULL;
    return leader && !leader->is_fixed && leader->gain > 0;
}

/* The first may be NULL. Gives the leader. */
static image_batch *join_groups(image_batch *a, image_batch *b) {
    b = leader_of(b);
    a = a ? leader_of(a) : b;
    if (a == b) return a;
    b->leader = a;
    a->gain += b->gain;
    a->is_fixed |= b->is_fixed;
    return a;
}

/* ---- Finding the images ---- */

static bool is_dense(const launch_operand *self) {
    return !self->offset && strides_are_contiguous(operand_shape(self), self->strides) &&
           operand_numel(self) * dtype_size(self->dtype) == self->storage->length;
}

static void note_images(graph *whole, block *held, int64_t images, int64_t channels, ct_dtype dtype) {
    int64_t pixels = held->stand_in.length / dtype_size(dtype) / images / channels;
    if (batch_in(held) || !is_temporary(held) || channels < FEWEST_CHANNELS || pixels < 2) return;
    image_batch *made = arena_take(&whole->memory, sizeof *made);
    if (made) *made = (image_batch){.shape = {images, channels, pixels}, .dtype = dtype, .leader = made};
    held->note = made;
}

static bool is_forward_convolution(const task *self) {
    return self->what.kind == LAUNCH_CONVOLVE && first_written(&self->what) == CONVOLVED_OUTPUT &&
           has_trait(self->what.place, LIKES_CHANNELS_LAST) && self->operands->dtype == self->what.lane;
}

static void find_images(graph *whole, const task *user) {
    const launch_operand *operands = user->operands;
    bool pools = user->what.kind == LAUNCH_MAX_POOL && batch_in(block_of(user, POOLED_OPERAND));
    for (int i = 0; (pools || is_forward_convolution(user)) && i < (pools ? 2 : CONVOLVED_COUNT); i++)
        if ((pools || i != CONVOLVED_WEIGHT) && is_dense(&operands[i]))
            note_images(whole, block_of(user, i), operands[i].shape[0], operands[i].shape[1],
                        operands[i].dtype);

    const image_batch *original =
        user->what.kind == LAUNCH_RESAMPLE ? batch_in(block_of(user, ORIGINAL_OPERAND)) : NULL;
    if (original && operands->shape[0] == original->shape[IMAGES] * original->shape[CHANNELS] &&
        is_dense(operands))
        note_images(whole, block_in(operands), original->shape[IMAGES], original->shape[CHANNELS],
                    operands->dtype);
}

/* ---- Uses by kernels on images ---- */

static bool is_whole_batch(const task *user, int position) {
    const launch_operand *self = &user->operands[position];
    const image_batch *batch = batch_in(block_in(self));
    if (!batch || self->dtype != batch->dtype || self->ndim < IMAGE_DIMS || !is_dense(self)) return false;
    if (user->what.kind == LAUNCH_RESAMPLE)
        return self->shape[0] == batch->shape[IMAGES] * batch->shape[CHANNELS] &&
               self->shape[self->ndim - 1] == 1;
    return self->shape[0] == batch->shape[IMAGES] && self->shape[1] == batch->shape[CHANNELS];
}

/* The operands that must lie alike. */
static uint64_t images_of(const task *user) {
    if (user->what.kind == LAUNCH_RESAMPLE) return first_operands(2);
    if (user->what.kind == LAUNCH_MAX_POOL) return user->what.operand_count == 2 ? first_operands(2) : 0;
    if (!is_forward_convolution(user)) return 0;
    uint64_t images = 0;
    for (int i = CONVOLVED_OUTPUT; i < user->what.operand_count; i++)
        if (operand_numel(&user->operands[i]) == operand_numel(&user->operands[CONVOLVED_OUTPUT]))
            images |= only_operand(i);
    return images;
}

static void weigh_kernel(const task *user) {
    uint64_t images = images_of(user);
    bool convolves = is_forward_convolution(user);
    image_batch *group = NULL;
    bool all_follow = true;
    for (int i = 0; i < user->what.operand_count; i++) {
        image_batch *batch = batch_in(block_of(user, i));
        bool is_input = convolves && i == CONVOLVED_INPUT;
        bool can_follow = batch && (is_input || images >> i & 1) && is_whole_batch(user, i);
        if (batch && !can_follow) leader_of(batch)->is_fixed = true;
        if (can_follow && convolves && i < CONVOLVED_COUNT) leader_of(batch)->gain += GAIN_OF_CONVOLUTION;
        if (!(images >> i & 1)) continue;
        all_follow &= can_follow && (!group || group->shape[CHANNELS] == batch->shape[CHANNELS]);
        if (can_follow && !group) group = batch;
        if (can_follow) join_groups(group, batch);
    }
    if (group && !all_follow) leader_of(group)->is_fixed = true;
}

/* The operand's arrays are the task's own. */
static void change_operand(task *user, int position) {
    const launch_operand *self = &user->operands[position];
    const image_batch *batch = batch_in(block_in(self));
    int64_t *shape = (int64_t *)self->shape, *strides = (int64_t *)self->strides;
    bool resamples = user->what.kind == LAUNCH_RESAMPLE;
    if (resamples) {
        shape[0] = batch->shape[IMAGES];
        shape[self->ndim - 1] = batch->shape[CHANNELS];
        if (position == RESAMPLED_OPERAND) user->what.shape = operand_shape(self);
    }
    int64_t stride = resamples ? 1 : batch->shape[CHANNELS];
    for (int d = self->ndim - 1; d >= 0; d--) {
        bool is_channel = !resamples && d == 1;
        strides[d] = is_channel ? 1 : stride;
        if (!is_channel) stride *= shape[d];
    }
}

/* ---- Uses by nests ---- */

/* Restates an access in the other order. Sets the loops that go over channels. */
static bool change_access(nest *within, nest_access *self, dim_set *over_channels) {
    const image_batch *batch = batch_in(self->block);
    const int64_t *shape = batch->shape;
    nest frame;
    begin_nest_over(&frame, (ct_ints){shape, IMAGE_DIMS}, within->place, within->lane);
    int64_t image = shape[CHANNELS] * shape[PIXELS];
    nest_access planar = {.block = self->block, .strides = {image, shape[PIXELS], 1}, .dtype = batch->dtype};
    nest_access interleaved = {
        .block = self->block, .strides = {image, 1, shape[CHANNELS]}, .dtype = batch->dtype};
    overlap found = find_overlap(within, self, &frame, &planar);
    if (found.kind != LIES_INSIDE) return false;
    *self = seen_from_reader(&found, within->rank, &interleaved);
    *over_channels = 0;
    for (int d = 0; d < within->rank; d++)
        if (found.moves_in[d] == CHANNELS) *over_channels |= only_dim(d);
    return true;
}

/* A fold over a few channels at a time, as in a group norm, would go in very short runs. */
static void weigh_nest(const graph *whole, nest *self) {
    image_batch *group = NULL;
    bool can_follow = true;
    int loss = 0;
    for (int i = 0; i < access_count(self); i++) {
        nest_access *each = access_at(self, i);
        if (!batch_in(each->block)) {
            loss += LOSS_OF_TRANSPOSING * (span_of(each) == first_dims(self->rank));
            continue;
        }
        group = join_groups(group, batch_in(each->block));
        dim_set over_channels = 0;
        can_follow &= change_access(self, each, &over_channels);
        can_follow &= !(over_channels & self->folded) || !(over_channels & ~self->folded);
    }
    if (!group) return;
    group->gain -= loss;
    group->is_fixed |= !can_follow || !is_launchable(self, whole);
}

static void change_nest(graph *whole, task *user, nest *self) {
    bool is_changed = false;
    for (int i = 0; i < access_count(self); i++) {
        dim_set over_channels;
        if (changes(access_at(self, i)->block))
            is_changed |= change_access(self, access_at(self, i), &over_channels);
    }
    if (!is_changed) return;
    simplify_loops(self);
    replace_with_nest(whole, user, self);
}

void choose_layouts(graph *self) {
    for (block *each = self->blocks; each; each = each->next) each->note = NULL;
    bool convolves = false;
    for (const task *each = self->first; each; each = each->next) {
        convolves |= is_forward_convolution(each);
        find_images(self, each);
    }
    if (!convolves) return;

    nest loaded;
    for (const task *each = self->first; each; each = each->next)
        if (load_nest(&loaded, each))
            weigh_nest(self, &loaded);
        else
            weigh_kernel(each);

    for (task *each = self->first; each; each = each->next) {
        if (load_nest(&loaded, each)) {
            change_nest(self, each, &loaded);
            continue;
        }
        for (int i = 0; i < each->what.operand_count; i++)
            if (changes(block_of(each, i))) change_operand(each, i);
    }
}
