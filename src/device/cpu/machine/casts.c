/* Narrow elements are moved by VPSHUFB, which works within each half of a vector. A short load fills both
 * halves with the same bytes, so each can pick its own elements from them. */
#include "device/cpu/machine/casts.h"

enum { HALF_BYTES = X86_VECTOR_BYTES / 2, ZERO_BYTE = 0x80 };

static bool is_16_bit_float(ct_dtype dtype) { return dtype == CT_F16 || dtype == CT_BF16; }

/* Whether its every value is an int32. */
static bool fits_in_word(ct_dtype dtype) {
    return is_integer(dtype) && (dtype_size(dtype) < 4 || dtype == CT_I32);
}

/* The same conversions go both ways, but for those of floats to an integer lane. */
bool can_store(ct_dtype dtype, ct_dtype lane) {
    if (dtype == lane || dtype == CT_BOOL) return true;
    if (dtype_size(dtype) > dtype_size(lane)) return false;
    if (is_16_bit_float(dtype) || dtype == CT_F32) return is_floating(lane) || lane == CT_I32;
    return is_floating(lane) ? fits_in_word(dtype) : is_integer(dtype);
}

bool can_load(ct_dtype dtype, ct_dtype lane) {
    return can_store(dtype, lane) && (is_floating(lane) || !is_floating(dtype));
}

static int convert(const lowering *self, x86_op op, int node) {
    return listing_op(self->body, op, node, NO_NODE);
}

static int shifted(const lowering *self, x86_op op, int node, int count) {
    return listing_op_with(self->body, op, node, NO_NODE, count);
}

static pattern no_bytes(void) {
    pattern none;
    for (int i = 0; i < X86_VECTOR_BYTES; i++) none.bytes[i] = ZERO_BYTE;
    return none;
}

/* Puts each loaded element of `size` bytes `at` bytes into a lane of `lane_size`, among zeros. */
static int spread(const lowering *self, int node, int size, int lane_size, int at) {
    if (size == lane_size) return node;
    pattern sources = no_bytes();
    for (int lane = 0; lane < self->body->lanes; lane++)
        for (int i = 0; i < size; i++) sources.bytes[lane * lane_size + at + i] = (uint8_t)(lane * size + i);
    return listing_op(self->body, VPSHUFB, node, listing_pattern(self->body, sources));
}

/* The reverse. Each half moves its elements to their final places, and the two are then merged. */
static int pack(const lowering *self, int node, int size, int lane_size, int at) {
    if (size == lane_size) return node;
    pattern sources = no_bytes();
    for (int lane = 0; lane < self->body->lanes; lane++) {
        int half = lane * lane_size & HALF_BYTES;
        for (int i = 0; i < size; i++)
            sources.bytes[half + lane * size + i] = (uint8_t)(lane * lane_size - half + at + i);
    }
    int placed = listing_op(self->body, VPSHUFB, node, listing_pattern(self->body, sources));
    if (self->body->lanes * lane_size == HALF_BYTES) return placed;
    return listing_op(self->body, VPOR, placed, shifted(self, VEXTRACTI128, placed, 1));
}

/* ---- Loads ---- */

static int load_truth(const lowering *self, int loaded) {
    int lane_size = (int)dtype_size(self->lane);
    int zeros = listing_repeat(self->body, 0, 1);
    if (lane_size == 1)
        return listing_op(self->body, VPCMPEQB, listing_op(self->body, VPCMPEQB, loaded, zeros), zeros);
    return listing_op(self->body, lane_size == 4 ? VPCMPGTD : VPCMPGTQ, spread(self, loaded, 1, lane_size, 0),
                      zeros);
}

/* As f32 or as int32. */
static int load_words(const lowering *self, int loaded, ct_dtype dtype) {
    int size = (int)dtype_size(dtype);
    if (dtype == CT_F16) return convert(self, VCVTPH2PS, loaded);
    if (dtype == CT_BF16) return spread(self, loaded, size, 4, 2);
    if (dtype != CT_I8 && dtype != CT_I16) return spread(self, loaded, size, 4, 0);
    return shifted(self, VPSRAD, spread(self, loaded, size, 4, 4 - size), 32 - 8 * size);
}

lowered lower_load(const lowering *self, int stream, ct_dtype dtype) {
    ct_dtype lane = self->lane;
    int loaded = listing_add(
        self->body, (node){.kind = NODE_LOAD, .detail = stream, .arguments = {NO_NODE, NO_NODE, NO_NODE}});
    if (dtype == CT_BOOL) return (lowered){.node = load_truth(self, loaded), .is_truth = true};
    if (dtype == lane || (is_integer(lane) && !fits_in_word(dtype)))
        return (lowered){.node = spread(self, loaded, (int)dtype_size(dtype), (int)dtype_size(lane), 0)};

    int words = load_words(self, loaded, dtype);
    if (lane == CT_F64)
        return (lowered){.node = convert(self, is_floating(dtype) ? VCVTPS2PD : VCVTDQ2PD, words)};
    if (dtype_size(lane) == 8) return (lowered){.node = convert(self, VPMOVSXDQ, words)};
    return (lowered){.node = lane == CT_F32 && !is_floating(dtype) ? convert(self, VCVTDQ2PS, words) : words};
}

/* ---- Stores ---- */

/* As float_to_bf16, which leaves it in each word's high half. */
static int rounded_to_bf16(const lowering *self, int bits) {
    listing *body = self->body;
    int is_odd = listing_op(body, VPAND, shifted(self, VPSRLD, bits, 16), listing_repeat(body, 1, 4));
    int rounded =
        listing_op(body, VPADDD, is_odd, listing_op(body, VPADDD, bits, listing_repeat(body, 0x7fff, 4)));
    int is_nan = listing_op_with(body, VCMPPS, bits, bits, X86_UNORDERED);
    return listing_choose(body, is_nan, listing_op(body, VPOR, bits, listing_repeat(body, 0x400000, 4)),
                          rounded);
}

int lower_for_store(const lowering *self, lowered value, ct_dtype dtype) {
    ct_dtype lane = self->lane;
    int size = (int)dtype_size(dtype);
    int lane_size = (int)dtype_size(lane);
    if (dtype == CT_BOOL) {
        int bytes = pack(self, as_mask(self, value), 1, lane_size, 0);
        return listing_op(self->body, VPAND, bytes, listing_repeat(self->body, 1, 1));
    }
    int number = as_number(self, value);
    if (dtype == lane || (is_integer(lane) && is_integer(dtype)))
        return pack(self, number, size, lane_size, 0);
    if (is_integer(dtype))
        return pack(self, convert(self, lane == CT_F32 ? VCVTTPS2DQ : VCVTTPD2DQ, number), size, 4, 0);

    if (lane != CT_F32) number = convert(self, lane == CT_F64 ? VCVTPD2PS : VCVTDQ2PS, number);
    if (dtype == CT_F16) return shifted(self, VCVTPS2PH, number, 0); /* to nearest, whatever mode is set */
    return dtype == CT_BF16 ? pack(self, rounded_to_bf16(self, number), size, 4, 2) : number;
}
