/* Blocks of a bf16 product on AMX, whose instructions multiply pairs of neighbours along k and sum in f32.
 * AVX-512 BF16 does that too, a vector at a time, so it takes the same panels.
 *
 * A panel is AMX_SIDE rows of a or columns of b, as [AMX_SIDE, pairs] words. The kernel takes a's by lines
 * and b's by pairs. An operand is read in the order that it lies in, and then transposed if need be. A whole
 * panel of a that lies by lines is used where it is. */
#include "device/cpu/gemm/amx_product.h"

#include "core/memory.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "platform/processor.h"

#include <string.h>

enum { WORD = 4 };

/* The size of each part of a thread's room. */
typedef struct {
    int64_t depth; /* of a slice of k */
    int64_t panel_bytes, b_bytes, sums_pitch, sums_bytes;
    bool keeps_sums; /* of all the rows, from one slice to the next */
} room_plan;

static room_plan plan_room(int64_t m, int64_t n, int64_t k) {
    room_plan plan = {.depth = even_piece(k, AMX_DEPTH, AMX_SIDE), .keeps_sums = k > AMX_DEPTH};
    /* The extra cache line keeps a panel's lines from all falling in one cache set. */
    plan.panel_bytes = AMX_SIDE * (plan.depth / 2 * WORD + CACHE_LINE);
    plan.b_bytes = divide_up(n, AMX_SIDE) * plan.panel_bytes;
    plan.sums_pitch = round_up(n, AMX_SIDE) + CACHE_LINE / WORD;
    plan.sums_bytes = (plan.keeps_sums ? round_up(m, AMX_SIDE) : AMX_SIDE) * plan.sums_pitch * WORD;
    return plan;
}

int64_t amx_room_bytes(int64_t m, int64_t n, int64_t k) {
    /* A smaller k may have deeper slices, so the room is for the deepest. */
    room_plan plan = plan_room(m, n, k > AMX_DEPTH ? 2 * AMX_DEPTH : k);
    return 2 * plan.panel_bytes + plan.b_bytes + plan.sums_bytes;
}

static block panel_at(const room_plan *plan, char *data, bool by_pairs) {
    if (by_pairs) return block_transposed(plain_block(data, CT_I32, AMX_SIDE));
    return plain_block(data, CT_I32, plan->panel_bytes / AMX_SIDE / WORD);
}

static bool lies_by_pairs(block operand) { return operand.row_stride == 1 && operand.col_stride != 1; }

/* `from` is [lines, depth]. Zeros fill the last step of k; the lines past the last are never looked at. */
static void pack_panel(const room_plan *plan, block panel, block from, int64_t lines, int64_t depth,
                       char *spare) {
    int64_t padded = round_up(depth, AMX_SIDE);
    bool by_pairs = lies_by_pairs(from);
    bool is_direct = by_pairs == lies_by_pairs(panel);
    block read = is_direct ? panel : panel_at(plan, spare, by_pairs);
    if (by_pairs) {
        kernels()->amx->pair_up(read.data, from.data, from.col_stride, lines, depth);
    } else {
        block elements = plain_block(read.data, CT_BF16, 2 * read.row_stride);
        copy_block(elements, from, lines, depth);
        for (int64_t line = 0; padded > depth && line < lines; line++)
            memset(block_from(elements, line, depth).data, 0, (padded - depth) * WORD / 2);
    }
    if (!is_direct) copy_block(panel, read, lines, padded / 2);
}

/* `from` is [n, depth]. */
static void pack_b_by_pairs(const room_plan *plan, char *packed, block from, int64_t n, int64_t depth,
                            char *spare) {
    int64_t band = lies_by_pairs(from) ? AMX_SIDE : depth; /* so that memory is walked along its rows */
    for (int64_t done = 0; done < depth; done += band)
        for (int64_t col = 0; col < n; col += AMX_SIDE) {
            block panel = panel_at(plan, packed + col / AMX_SIDE * plan->panel_bytes, true);
            pack_panel(plan, block_from(panel, 0, done / 2), block_from(from, col, done),
                       min64(AMX_SIDE, n - col), min64(band, depth - done), spare);
        }
}

/* Words are transposed faster than the halves that they are rounded to. */
static void store_sums(block c, block sums, int64_t rows, int64_t cols) {
    if (c.col_stride == 1)
        copy_block(c, sums, rows, cols);
    else
        copy_block(block_transposed(c), block_transposed(sums), cols, rows);
}

void multiply_on_amx(const product *p, char *room) {
    const amx_kernels *amx = kernels()->amx;
    const room_plan plan = plan_room(p->m, p->n, p->k);
    char *spare = room + plan.panel_bytes;
    char *packed_b = spare + plan.panel_bytes;
    const block packed_a = panel_at(&plan, room, false);
    const block all_sums = plain_block(packed_b + plan.b_bytes, CT_F32, plan.sums_pitch);
    bool has_tiles = may_use_amx();
    void (*multiply)(const amx_strip *) = has_tiles ? amx->multiply : amx->multiply_by_pairs;
    if (has_tiles) amx->begin();
    for (int64_t done = 0; done < p->k; done += plan.depth) {
        int64_t depth = min64(plan.depth, p->k - done);
        pack_b_by_pairs(&plan, packed_b, block_transposed(block_from(p->b, done, 0)), p->n, depth, spare);
        for (int64_t row = 0; row < p->m; row += AMX_SIDE) {
            int64_t rows = min64(AMX_SIDE, p->m - row);
            block sums = block_from(all_sums, plan.keeps_sums ? row : 0, 0);
            block a = block_from(p->a, row, done);
            if (a.col_stride != 1 || rows < AMX_SIDE || depth % AMX_SIDE) {
                pack_panel(&plan, packed_a, a, rows, depth, spare);
                a = packed_a;
            }
            if (!done && p->addend.data) copy_block(sums, block_from(p->addend, row, 0), rows, p->n);
            multiply(&(amx_strip){.cols = p->n,
                                  .depth = depth,
                                  .a = a.data,
                                  .a_pitch = a.row_stride * dtype_size(a.dtype),
                                  .b = packed_b,
                                  .b_pitch = plan.panel_bytes,
                                  .sums = sums.data,
                                  .sums_pitch = sums.row_stride * WORD,
                                  .adds = done || p->addend.data});
            if (done + depth == p->k) store_sums(block_from(p->c, row, 0), sums, rows, p->n);
        }
    }
    if (has_tiles) amx->end();
}

/* Only on AMD's processors is that faster than widening to f32. */
static bool has_fast_pair_products(void) {
    return kernels()->amx && processor_has(MADE_BY_AMD) && processor_has(FEATURE_AVX512_BF16);
}

/* A few rows or columns are bound by reading the other operand, which the f32 kernels do with no packing. */
bool suits_amx(const product *p) {
    enum { FEWEST_PRODUCTS = 32 * 32 * 32, SHALLOWEST = 8 };
    int64_t shorter = min64(p->m, p->n);
    if (p->a.dtype != CT_BF16 || p->b.dtype != CT_BF16 || p->k < SHALLOWEST || shorter <= GEMM_BF16_ROWS ||
        max64(p->m, p->n) < AMX_SIDE / 2 || (double)p->m * (double)p->n * (double)p->k < FEWEST_PRODUCTS)
        return false;
    return may_use_amx() || (shorter >= AMX_SIDE && has_fast_pair_products());
}

double estimate_amx_cycles(const product *p) {
    enum { COST_OF_TRANSPOSED_C = 4 };
    double m = (double)p->m, n = (double)p->n, k = (double)p->k;
    return (p->a.col_stride != 1) * m * k + (p->b.col_stride != 1) * k * n +
           COST_OF_TRANSPOSED_C * (p->c.col_stride != 1) * m * n;
}
