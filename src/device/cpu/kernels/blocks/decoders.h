/* One decoder for each format. It reads a block for each lane, and gives its parts to a `reader`, in
 * any order. ops/quantized/unpack.c says the same in ops. No decoder reads outside its block. */
#ifndef DEVICE_CPU_KERNELS_BLOCKS_DECODERS_H
#define DEVICE_CPU_KERNELS_BLOCKS_DECODERS_H

#include "device/cpu/kernels/blocks/parts.h"

/* It either multiplies parts by a rounded row or stores them. The first four are known at compile time. */
typedef struct {
    part_kind kind;
    bool has_least, multiplies;
    int bytes_in_parts; /* that one part takes, in all the lanes together */
    lane_rows rows;     /* at the block */
    uintptr_t
        upcoming; /* where to fetch from. A little is fetched with each part, since a burst would stall */
    const char *rounded;
    int64_t rounded_pitch;
    vf32 sums, sums_of_least;
    char *decoded;
} reader;

typedef struct {
    vf32 scale, least;
} factors;

/* Part `index` of the block. A short one has only the first quartet of codes. */
INLINE void take_part(reader *self, int index, factors by, quartet first, quartet second) {
    const part_kind kind = self->kind;
#ifdef IN_REGISTER /* GCC would gather a block's fetches, unless each seemed to need the part before it */
    if (self->multiplies) __asm__("" : "+r"(self->upcoming), IN_REGISTER(self->sums));
#endif
    UNROLL for (int at = 0; at < self->bytes_in_parts; at += LINE_BYTES) fetch_weights(self->upcoming + at);
    self->upcoming += self->bytes_in_parts;

    vu32 words[MOST_PART_WORDS];
    UNROLL for (int64_t i = 0; i < part_length(kind) / 4; i++) {
        vu32 codes = i < PIECE_WORDS ? first.words[i] : second.words[i - PIECE_WORDS];
        if (kind == PAIRED_PARTS) {
            words[2 * i] = codes & 0x00ff00ff;
            words[2 * i + 1] = (vu32)((vu16)codes >> 8);
        } else {
            words[i] = codes;
        }
    }

    if (self->multiplies) {
        const int64_t pitch = self->rounded_pitch;
        const char *part = self->rounded + (int64_t)index * (ROW_WORDS + words_in_part(kind)) * pitch;
        const char *integers = part + ROW_WORDS * pitch;
        vu32 tally = (vu32)load(part + ROW_START * pitch);
        UNROLL for (int i = 0; i < words_in_part(kind); i++) {
            tally = add_words(kind, tally, words[i], (vu32)load(integers));
            integers += pitch;
            __asm__("" : "+r"(integers)); /* or each multiple of the pitch would be kept */
        }
        self->sums = add_scaled(kind, self->sums, tally, by.scale, load(part + ROW_SCALE * pitch));
        if (self->has_least)
            self->sums_of_least = fma_f32(by.least, load(part + ROW_MEAN * pitch), self->sums_of_least);
    } else {
        char *part = self->decoded + index * decoded_part_bytes(kind);
        set_vector(part, WEIGHT_SCALE, by.scale);
        if (self->has_least) set_vector(part, WEIGHT_LEAST, by.least);
        UNROLL for (int i = 0; i < words_in_part(kind); i++)
            set_vector(part, WEIGHT_WORDS + i, (vf32)words[i]);
    }
}

INLINE void take_16(reader *self, int index, factors by, quartet codes) {
    take_part(self, index, by, codes, codes);
}

/* The 32 codes from 32 * index on, as one part or as two. */
INLINE void take_32(reader *self, int index, factors by, quartet first, quartet second) {
    if (self->kind == SHORT_PARTS) {
        take_16(self, 2 * index, by, first);
        take_16(self, 2 * index + 1, by, second);
    } else {
        take_part(self, index, by, first, second);
    }
}

/* ---- Fields ---- */

INLINE quartet bytes_at(const reader *self, int64_t at) { return read_quartet(&self->rows, at); }

/* `width` bits of a word, or of each of its bytes, from bit `first` on. */
INLINE vu32 field(vu32 word, int first, int width) { return word >> first & ((1u << width) - 1); }
INLINE vu32 byte_fields(vu32 word, int first, int width) {
    return word >> first & 0x01010101u * ((1u << width) - 1);
}

INLINE quartet fields(quartet bytes, int first, int width) {
    EACH_WORD(i) bytes.words[i] = byte_fields(bytes.words[i], first, width);
    return bytes;
}

/* Puts such fields of `high` above the `low_width` bits of each code. */
INLINE quartet topped(quartet codes, int low_width, quartet high, int first, int width) {
    const uint32_t mask = 0x01010101u * ((1u << width) - 1) << low_width;
    EACH_WORD(i) {
        vu32 moved =
            first > low_width ? high.words[i] >> (first - low_width) : high.words[i] << (low_width - first);
        codes.words[i] |= moved & mask;
    }
    return codes;
}

/* Bit i of `bits` becomes the fifth bit of code i. The product moves each of four bits to a byte of its own.
 */
INLINE quartet with_fifth_bits(quartet codes, vu32 bits) {
    EACH_WORD(i) codes.words[i] |= field(bits, 4 * i, 4) * 0x02040810 & 0x10101010;
    return codes;
}

INLINE quartet levels_of(quartet codes, const int8_t levels[16], uint8_t centre) {
    vu32 table = (vu32)((vu8)load_blocks((const char *)levels, 0) + centre);
    EACH_WORD(i) codes.words[i] = look_up(table, codes.words[i]);
    return codes;
}

INLINE vf32 high_halves(vu32 words) { return low_halves(words >> 16); }

/* ---- Blocks of 32 ---- */

enum { MXFP4_CENTRE = 16 };

INLINE factors first_scale(const reader *self) {
    return (factors){.scale = low_halves(bytes_at(self, 0).words[0])};
}

INLINE factors scale_and_addend(const reader *self) {
    vu32 both = bytes_at(self, 0).words[0];
    return (factors){.scale = low_halves(both), .least = -high_halves(both)};
}

INLINE void take_nibbles(reader *self, factors by, quartet bytes) {
    take_32(self, 0, by, fields(bytes, 0, 4), fields(bytes, 4, 4));
}

INLINE void take_five_bits(reader *self, factors by, quartet bytes, vu32 fifth) {
    take_32(self, 0, by, with_fifth_bits(fields(bytes, 0, 4), fifth),
            with_fifth_bits(fields(bytes, 4, 4), fifth >> 16));
}

INLINE void take_levels(reader *self, int index, factors by, quartet bytes, const int8_t levels[16],
                        uint8_t centre) {
    take_32(self, index, by, levels_of(fields(bytes, 0, 4), levels, centre),
            levels_of(fields(bytes, 4, 4), levels, centre));
}

INLINE void read_Q4_0(reader *self) { take_nibbles(self, first_scale(self), bytes_at(self, 2)); }
INLINE void read_Q4_1(reader *self) { take_nibbles(self, scale_and_addend(self), bytes_at(self, 4)); }

INLINE void read_Q5_0(reader *self) {
    quartet head = bytes_at(self, 0);
    take_five_bits(self, first_scale(self), bytes_at(self, 6), head.words[0] >> 16 | head.words[1] << 16);
}

INLINE void read_Q5_1(reader *self) {
    take_five_bits(self, scale_and_addend(self), bytes_at(self, 8), bytes_at(self, 0).words[1]);
}

INLINE void read_Q8_0(reader *self) {
    quartet first = bytes_at(self, 2), second = bytes_at(self, 18);
    EACH_WORD(i) first.words[i] ^= 0x01010101u * BYTE_CENTRE;
    EACH_WORD(i) second.words[i] ^= 0x01010101u * BYTE_CENTRE;
    take_32(self, 0, first_scale(self), first, second);
}

INLINE void read_IQ4_NL(reader *self) {
    take_levels(self, 0, first_scale(self), bytes_at(self, 2), iq4_levels, BYTE_CENTRE);
}

/* The scale is 2^(byte - 128), of which the two least are subnormal. */
INLINE void read_MXFP4(reader *self) {
    vu32 exponent = field(bytes_at(self, 0).words[0], 0, 8);
    vf32 scale = choose((vi32)exponent < 2, (vf32)((exponent + 1) << 21), (vf32)((exponent - 1) << 23));
    take_levels(self, 0, (factors){.scale = scale}, bytes_at(self, 1), mxfp4_levels, MXFP4_CENTRE);
}

/* ---- Blocks of 256 ---- */

/* In these three, each `half` of 128 codes takes two bits at a time from 32 bytes, one `side` of 16 bytes for
 * each part. So a part's number is 8 * half + 2 * quarter + side. */

INLINE vu32 byte_of(const quartet *bytes, int index) {
    return field(bytes->words[index / 4], index % 4 * 8, 8);
}

INLINE void read_Q2_K(reader *self) {
    const vu32 both = bytes_at(self, 68).words[3];
    const vf32 scale = low_halves(both), least = high_halves(both);
    const quartet small = bytes_at(self, 0);
    for (int half = 0; half < 2; half++)
        for (int side = 0; side < 2; side++) {
            quartet bytes = bytes_at(self, 16 + 32 * half + 16 * side);
            UNROLL for (int quarter = 0; quarter < 4; quarter++) {
                int index = 8 * half + 2 * quarter + side;
                vu32 own = byte_of(&small, index);
                factors by = {.scale = scale * to_floats(own & 15), .least = least * to_floats(own >> 4)};
                take_16(self, index, by, fields(bytes, 2 * quarter, 2));
            }
        }
}

INLINE void read_Q3_K(reader *self) {
    const vf32 scale = high_halves(bytes_at(self, 94).words[3]);
    const quartet packed = bytes_at(self, 92);
    quartet small;
    EACH_WORD(i)
    small.words[i] =
        byte_fields(packed.words[1 + i % 2], i / 2 * 4, 4) | byte_fields(packed.words[3], 2 * i, 2) << 4;
    for (int side = 0; side < 2; side++) {
        quartet high = bytes_at(self, 16 * (int64_t)side);
        for (int half = 0; half < 2; half++) {
            quartet bytes = bytes_at(self, 32 + 32 * half + 16 * side);
            UNROLL for (int quarter = 0; quarter < 4; quarter++) {
                int index = 8 * half + 2 * quarter + side;
                factors by = {.scale = scale * to_floats(byte_of(&small, index) - 32)};
                take_16(self, index, by, topped(fields(bytes, 2 * quarter, 2), 2, high, quarter, 1));
            }
            EACH_WORD(i) high.words[i] >>= 4;
        }
    }
}

INLINE void read_Q6_K(reader *self) {
    const vf32 scale = high_halves(bytes_at(self, 194).words[3]);
    const quartet small = bytes_at(self, 192);
    for (int half = 0; half < 2; half++) UNROLL for (int side = 0; side < 2; side++) {
            quartet high = bytes_at(self, 128 + 32 * half + 16 * side);
            UNROLL for (int run = 0; run < 2; run++) {
                quartet bytes = bytes_at(self, 64 * half + 32 * run + 16 * side);
                UNROLL for (int nibble = 0; nibble < 2; nibble++) {
                    int quarter = 2 * nibble + run;
                    vu32 on_top = small.words[2 * half + nibble] << (24 - 16 * run - 8 * side);
                    factors by = {.scale = scale * to_floats((vu32)((vi32)on_top >> 24))};
                    take_16(self, 8 * half + 2 * quarter + side, by,
                            topped(fields(bytes, 4 * nibble, 4), 4, high, 2 * quarter, 2));
                }
            }
        }
}

/* Q4_K and Q5_K. Each `run` of 32 bytes has the low bits of 64 codes. */
INLINE void read_with_six_bit_factors(reader *self, bool has_fifth_bits) {
    const quartet head = bytes_at(self, 0);
    const vf32 scale = low_halves(head.words[0]), least = high_halves(head.words[0]);
    vu32 scales = byte_fields(head.words[1], 0, 6), leasts = byte_fields(head.words[2], 0, 6);
    quartet high[2];
    UNROLL for (int side = 0; side < 2 && has_fifth_bits; side++) high[side] = bytes_at(self, 16 + 16 * side);
    for (int run = 0; run < 4; run++) {
        if (run == 2) {
            scales = byte_fields(head.words[3], 0, 4) | byte_fields(head.words[1], 6, 2) << 4;
            leasts = byte_fields(head.words[3], 4, 4) | byte_fields(head.words[2], 6, 2) << 4;
        }
        const int64_t at = (has_fifth_bits ? 48 : 16) + 32 * run;
        const quartet bytes[2] = {bytes_at(self, at), bytes_at(self, at + 16)};
        UNROLL for (int nibble = 0; nibble < 2; nibble++) {
            quartet codes[2];
            UNROLL for (int side = 0; side < 2; side++) {
                codes[side] = fields(bytes[side], 4 * nibble, 4);
                if (!has_fifth_bits) continue;
                codes[side] = topped(codes[side], 4, high[side], nibble, 1);
                EACH_WORD(i) high[side].words[i] >>= 2 * nibble;
            }
            factors by = {.scale = scale * to_floats(scales & 0xff),
                          .least = least * to_floats(leasts & 0xff)};
            take_32(self, 2 * run + nibble, by, codes[0], codes[1]);
            scales >>= 8;
            leasts >>= 8;
        }
    }
}

INLINE void read_Q4_K(reader *self) { read_with_six_bit_factors(self, false); }
INLINE void read_Q5_K(reader *self) { read_with_six_bit_factors(self, true); }

INLINE void read_IQ4_XS(reader *self) {
    const quartet head = bytes_at(self, 0);
    const vf32 scale = low_halves(head.words[0]);
    for (int index = 0; index < 8; index++) {
        vu32 own = field(head.words[1], 4 * index, 4) | field(head.words[0], 16 + 2 * index, 2) << 4;
        factors by = {.scale = scale * to_floats(own - 32)};
        take_levels(self, index, by, bytes_at(self, 8 + 16 * index), iq4_levels, BYTE_CENTRE);
    }
}

#endif
