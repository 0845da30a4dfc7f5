/* A request takes the smallest free piece that holds it. If there is none, a segment is reserved. While that
 * keeps the total within a twelfth of the most that was ever in use, the segment is as large as the request.
 * Otherwise the free segments, all too small, are first traded for one large one. A loop of any shapes thus
 * soon settles on a few segments, and stops calling the driver. */
#include "core/heap.h"

#include "core/device.h"
#include "core/layout.h"
#include "core/memory.h"

enum {
    /* Small tensors have segments of their own, since one that lives long would pin a large segment. */
    LARGEST_SMALL_PIECE = 256 << 10,
    SMALL_SEGMENT_BYTES = 1 << 20,
    SPARE_SHARE = 12 /* the allowance is one part in this many above the peak */
};

static bool is_whole(const piece *self) { return !self->before && !self->after; }

/* A bin holds the free pieces of one size class. All that touches the bins needs the device's lock. */
static struct bins *bins_of(heap *self, const piece *member) {
    return &self->free[member->is_small][is_whole(member)];
}

static void enter_bin(device *place, piece *freed) {
    struct bins *bins = bins_of(place->heap, freed);
    int bin = size_class_of(freed->bytes);
    freed->is_free = true;
    freed->previous = NULL;
    freed->next = bins->first[bin];
    if (freed->next) freed->next->previous = freed;
    bins->first[bin] = freed;
    bins->occupied[bin / 64] |= (uint64_t)1 << bin % 64;
    atomic_fetch_add_explicit(&place->cached, freed->bytes, memory_order_relaxed);
}

static void leave_bin(device *place, piece *taken) {
    struct bins *bins = bins_of(place->heap, taken);
    int bin = size_class_of(taken->bytes);
    taken->is_free = false;
    if (taken->previous)
        taken->previous->next = taken->next;
    else
        bins->first[bin] = taken->next;
    if (taken->next) taken->next->previous = taken->previous;
    if (!bins->first[bin]) bins->occupied[bin / 64] &= ~((uint64_t)1 << bin % 64);
    atomic_fetch_sub_explicit(&place->cached, taken->bytes, memory_order_relaxed);
}

/* The first from `bin` on that has a piece, or HEAP_BINS. */
static int next_occupied(const struct bins *bins, int bin) {
    for (; bin < HEAP_BINS; bin = (bin | 63) + 1) {
        uint64_t later = bins->occupied[bin / 64] >> bin % 64;
        if (later) return bin + __builtin_ctzll(later);
    }
    return HEAP_BINS;
}

/* A bin's pieces are nearly of one size, so a few of them are enough to compare. */
static piece *best_in_bin(piece *first, int64_t bytes) {
    enum { MOST_COMPARED = 64 };
    piece *best = NULL;
    for (int compared = 0; first && compared < MOST_COMPARED && !(best && best->bytes == bytes); compared++) {
        if (first->bytes >= bytes && (!best || first->bytes < best->bytes)) best = first;
        first = first->next;
    }
    return best;
}

static piece *best_among(const heap *self, const struct bins *bins, int64_t bytes) {
    piece *best = best_in_bin(bins->first[size_class_of(bytes)], bytes);
    if (best || !self->cut) return best;
    int larger = next_occupied(bins, size_class_of(bytes) + 1);
    return larger < HEAP_BINS ? best_in_bin(bins->first[larger], bytes) : NULL;
}

/* Segments that are partly in use are filled first, since only the others can be given back. */
static piece *best_fit(const heap *self, int64_t bytes, bool is_small) {
    piece *part = best_among(self, &self->free[is_small][false], bytes);
    return part ? part : best_among(self, &self->free[is_small][true], bytes);
}

static piece *piece_new(void) { return memory_try_aligned(sizeof(piece), sizeof(void *)); }

/* Frees all but the first `bytes` of a piece, in the record `spare`. Returns the record if it is not needed.
 */
static piece *trim(device *place, piece *kept, int64_t bytes, piece *spare) {
    if (kept->bytes == bytes || !place->heap->cut) return spare;
    *spare = *kept;
    spare->offset += bytes;
    spare->bytes -= bytes;
    spare->before = kept;
    if (spare->after) spare->after->before = spare;
    kept->after = spare;
    kept->bytes = bytes;
    enter_bin(place, spare);
    return NULL;
}

/* Takes whole free segments out of the heap, the smallest first, until they have `bytes`. They are linked by
 * `next`. */
static piece *withdraw_segments(device *place, int64_t bytes) {
    piece *withdrawn = NULL;
    for (int is_small = 0; is_small < 2; is_small++) {
        const struct bins *bins = &place->heap->free[is_small][true];
        for (int bin = next_occupied(bins, 0); bytes > 0 && bin < HEAP_BINS;
             bin = next_occupied(bins, bin + 1))
            for (piece *each = bins->first[bin], *next; each && bytes > 0; each = next) {
                next = each->next;
                leave_bin(place, each);
                place->heap->reserved -= each->bytes;
                bytes -= each->bytes;
                each->next = withdrawn;
                withdrawn = each;
            }
    }
    return withdrawn;
}

static void release_segments(device *place, piece *withdrawn) {
    while (withdrawn) {
        piece *next = withdrawn->next;
        place->release(place, withdrawn->segment);
        memory_free(withdrawn);
        withdrawn = next;
    }
}

bool heap_shrink(device *place, int64_t limit) {
    lock_memory(place);
    piece *withdrawn = withdraw_segments(place, atomic_load(&place->cached) - limit);
    if (withdrawn) place->heap->allowance = place->heap->reserved;
    unlock_memory(place);
    release_segments(place, withdrawn);
    return withdrawn != NULL;
}

/* Keeps to the allowance as far as free segments permit, and returns the size for a new one of at least
 * `least`. */
static int64_t trade_segments(device *place, int64_t least, bool is_small) {
    heap *self = place->heap;
    lock_memory(place);
    int64_t in_use = self->reserved - atomic_load(&place->cached) + least;
    self->allowance = max64(self->allowance, in_use + in_use / SPARE_SHARE);
    /* Segments that cannot be cut serve only their own size, so they need more to choose from. */
    int64_t allowance = self->allowance + (self->cut ? 0 : USUAL_CACHE_LIMIT);
    int64_t before = self->reserved, excess = before + least - allowance;
    bool trades = self->cut && !is_small && excess > 0;
    piece *withdrawn = withdraw_segments(place, trades ? INT64_MAX : excess);
    int64_t traded = min64(before, allowance) - self->reserved;
    unlock_memory(place);
    release_segments(place, withdrawn);
    if (place->largest_buffer) traded = min64(traded, place->largest_buffer);
    return trades ? max64(least, traded / self->granule * self->granule) : least;
}

/* A whole segment that holds `bytes`, in no bin. */
static piece *reserve_segment(device *place, int64_t bytes, bool is_small) {
    piece *whole = piece_new();
    if (!whole) return NULL;
    int64_t least = is_small ? SMALL_SEGMENT_BYTES : bytes;
    *whole = (piece){.bytes = trade_segments(place, least, is_small), .is_small = is_small};
    whole->segment = place->allocate(place, (size_t)whole->bytes);
    if (!whole->segment) {
        heap_shrink(place, 0);
        whole->bytes = bytes;
        whole->segment = place->allocate(place, (size_t)bytes);
    }
    if (whole->segment) return whole;
    memory_free(whole);
    return NULL;
}

/* Makes one piece of two neighbours. */
static void absorb_next(piece *first) {
    piece *second = first->after;
    first->bytes += second->bytes;
    first->after = second->after;
    if (first->after) first->after->before = first;
    memory_free(second);
}

static void put_back(device *place, piece *freed) {
    lock_memory(place);
    if (freed->after && freed->after->is_free) {
        leave_bin(place, freed->after);
        absorb_next(freed);
    }
    if (freed->before && freed->before->is_free) {
        freed = freed->before;
        leave_bin(place, freed);
        absorb_next(freed);
    }
    enter_bin(place, freed);
    unlock_memory(place);
}

/* Where nothing is cut, sizes are rounded to the start of a bin, so that near ones can share a segment. */
static int64_t rounded_size(const device *place, int64_t bytes) {
    int64_t rounded = round_up(bytes, place->heap->granule);
    if (!place->heap->cut) rounded = round_to_size_class(rounded);
    return place->largest_buffer ? min64(rounded, place->largest_buffer) : rounded;
}

piece *heap_take(device *place, int64_t bytes) {
    heap *self = place->heap;
    piece *spare = bytes <= INT64_MAX / 4 ? piece_new() : NULL;
    if (!spare) return NULL;
    bytes = rounded_size(place, bytes);
    bool is_small = self->cut && bytes <= LARGEST_SMALL_PIECE;
    lock_memory(place);
    piece *taken = best_fit(self, bytes, is_small);
    if (taken) {
        leave_bin(place, taken);
    } else {
        unlock_memory(place);
        taken = reserve_segment(place, bytes, is_small);
        lock_memory(place);
        if (taken) self->reserved += taken->bytes;
        self->allowance = max64(self->allowance, self->cut ? self->reserved : 0);
    }
    if (taken) spare = trim(place, taken, bytes, spare);
    bool is_cut = taken && !is_whole(taken);
    unlock_memory(place);
    memory_free(spare);
    if (!taken) return NULL;
    taken->buffer = is_cut ? self->cut(place, taken->segment, taken->offset, taken->bytes) : taken->segment;
    if (taken->buffer) return taken;
    put_back(place, taken);
    return NULL;
}

void heap_give(device *place, piece *taken) {
    heap *self = place->heap;
    lock_memory(place);
    bool is_held = self->is_holding;
    if (is_held) {
        taken->next = self->held;
        self->held = taken;
    }
    unlock_memory(place);
    if (is_held) return;
    if (self->uncut && taken->buffer != taken->segment) self->uncut(place, taken->buffer);
    put_back(place, taken);
}

void heap_hold(device *place) {
    lock_memory(place);
    place->heap->is_holding = true;
    unlock_memory(place);
}

void heap_let_go(device *place) {
    lock_memory(place);
    piece *held = place->heap->held;
    place->heap->held = NULL;
    place->heap->is_holding = false;
    unlock_memory(place);
    while (held) {
        piece *next = held->next;
        heap_give(place, held);
        held = next;
    }
}
