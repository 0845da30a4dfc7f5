/* Attention in which a query's position says which keys it sees. No shape changes as a cache fills, so a step
 * of a decoder keeps its plan, and can be captured. */
#include "dispatch/operands.h"
#include "ops/neural/attention.h"

enum { SEQUENCE_DIM, HEAD_DIM, POSITION_DIM, FEATURE_DIM };

static bool has_kernel_for(const ct_tensor *query, const ct_tensor *keys, const ct_tensor *values) {
    tensors all = TENSORS(query, keys, values);
    bool suits =
        has_kernel(device_of(query), LAUNCH_ATTEND_CACHE) && !is_recording(all) && dtype_of(query) == CT_F32;
    for (int i = 0; i < all.count; i++) {
        const ct_tensor *x = all.items[i];
        suits = suits && rank_of(x) == HEADED_RANK && numel_of(x) && device_of(x) == device_of(query) &&
                lane_of(dtype_of(x)) == CT_F32 && last_size_of(x) <= MAX_ATTENTION_DEPTH &&
                stride_of(x, FEATURE_DIM) == 1 && size_of(x, SEQUENCE_DIM) == size_of(query, SEQUENCE_DIM);
    }
    return suits && agree_but_for(keys, values, FEATURE_DIM) && last_size_of(keys) == last_size_of(query) &&
           size_of(query, HEAD_DIM) % size_of(keys, HEAD_DIM) == 0;
}

const ct_tensor *try_attending_up_to(const ct_tensor *query, const ct_tensor *keys, const ct_tensor *values,
                                     const ct_tensor *positions, cache_rules rules) {
    if (!has_kernel_for(query, keys, values)) return CT_NONE;
    /* The heads of a position lie together, so that joining them needs no copy. */
    const int64_t *shape = shape_of(query).items;
    ct_ints stored = CT_INTS(shape[SEQUENCE_DIM], shape[POSITION_DIM], shape[HEAD_DIM], last_size_of(values));
    ct_tensor *output =
        ct_detach(ct_transpose(new_contiguous(stored, CT_F32, device_of(query)), HEAD_DIM, POSITION_DIM));
    positions = ct_expand(positions, CT_INTS(shape[SEQUENCE_DIM], shape[POSITION_DIM]));
    if (!output || !positions) return NULL;
    launch attending = {.kind = LAUNCH_ATTEND_CACHE,
                        .shape = shape_of(output),
                        .attributes = &(launch_attributes){.cache = rules}};
    return submit_writing(&attending, TENSORS(output), TENSORS(query, keys, values, positions)) ? NULL
                                                                                                : output;
}

ct_tensor *keys_in_sight(const ct_tensor *positions, int64_t keys, int64_t window) {
    if (!positions) return NULL;
    ct_tensor *behind = ct_sub(ct_unsqueeze(positions, -1), new_positions(keys, 0, device_of(positions)));
    return ct_logical_and(ct_ge(behind, ct_int(0)), ct_lt(behind, ct_int(window)));
}

static bool expect_fit_for_cache(const ct_tensor *cache, const ct_tensor *added, const ct_tensor *query,
                                 const char *name) {
    if (!expect_rank(added, HEADED_RANK, HEADED_RANK, name) || !expect_floats(cache) ||
        !expect_same_dtype(query, added))
        return false;
    if (!agree_but_for(cache, added, POSITION_DIM))
        return fail_false(CT_ERR_SHAPE, "the %s %s does not fit its cache %s", name, show_shape(added).text,
                          show_shape(cache).text);
    int64_t heads = size_of(added, HEAD_DIM);
    if (size_of(added, SEQUENCE_DIM) != size_of(query, SEQUENCE_DIM) || !heads ||
        size_of(query, HEAD_DIM) % heads || size_of(added, POSITION_DIM) != size_of(query, POSITION_DIM))
        return fail_false(
            CT_ERR_SHAPE,
            "the %s %s must have the sequences and positions of the query %s, and heads that divide its",
            name, show_shape(added).text, show_shape(query).text);
    return expect_writable(cache);
}

static ct_status write_cache(const ct_tensor *cache, const ct_tensor *added, const ct_tensor *positions) {
    added = to_dtype_of(cache, added);
    if (rank_of(positions) == 1) return ct_index_copy_((ct_tensor *)cache, POSITION_DIM, positions, added);
    if (!added) return failed();
    ct_tensor *places = ct_expand(ct_unsqueeze(ct_unsqueeze(positions, 1), -1), shape_of(added));
    return ct_scatter_((ct_tensor *)cache, POSITION_DIM, places, added);
}

const ct_tensor *op_cached_attention(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                     const ct_tensor *key_cache, const ct_tensor *value_cache,
                                     const ct_tensor *positions, const ct_cached_attention_options *o) {
    if (!expect_rank(query, HEADED_RANK, HEADED_RANK, "query") || !expect_floats(query) ||
        !expect_fit_for_cache(key_cache, key, query, "key") ||
        !expect_fit_for_cache(value_cache, value, query, "value") ||
        !expect_positions(positions, "positions") || !expect_rank(positions, 1, 2, "positions") ||
        !common_device(TENSORS(query, key, value, key_cache, value_cache, positions)))
        return NULL;
    if (!agree_but_for(key_cache, value_cache, FEATURE_DIM) || last_size_of(key) != last_size_of(query))
        return fail_null(
            CT_ERR_SHAPE,
            "the query %s and the caches %s and %s must be [N, G H, L, E], [N, H, S, E] and [N, H, S, V]",
            show_shape(query).text, show_shape(key_cache).text, show_shape(value_cache).text);
    int64_t wanted[] = {size_of(query, SEQUENCE_DIM), size_of(query, POSITION_DIM)};
    if (!expect_shape(positions, ct_ints_of(wanted + 2 - rank_of(positions), rank_of(positions)),
                      "positions"))
        return NULL;
    cache_rules rules = {.scale =
                             isnan(o->scale) ? 1 / sqrt((double)max64(last_size_of(query), 1)) : o->scale,
                         .window = o->window == CT_NO_INT ? INT64_MAX : o->window};
    if (!expect_at_least(rules.window, 1, "window")) return NULL;

    positions = ct_to(positions, .dtype = CT_I64);
    if (!positions || write_cache(key_cache, key, positions) || write_cache(value_cache, value, positions))
        return NULL;
    const ct_tensor *result = try_attending_up_to(query, key_cache, value_cache, positions, rules);
    if (result != CT_NONE) return result;
    ct_tensor *mask = keys_in_sight(positions, size_of(key_cache, POSITION_DIM), rules.window);
    return ct_scaled_dot_product_attention(query, to_dtype_of(query, key_cache),
                                           to_dtype_of(query, value_cache), ct_unsqueeze(mask, -3),
                                           .scale = rules.scale, .enable_gqa = true);
}
