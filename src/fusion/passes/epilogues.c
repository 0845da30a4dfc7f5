/* Has a product or a convolution run the map that alone reads its result, on each tile while that is at hand.
 * Thus a bias, a batch norm, a residual and an activation cost no pass over memory. */
#include "fusion/passes/overlap.h"
#include "fusion/passes/passes.h"

#include <string.h>

/* A nest over the result, whose first read stands for the sums, and which does the present epilogue. */
static void load_epilogue(nest *self, const task *product) {
    const launch *what = &product->what;
    const launch_operand *result = &what->operands[first_written(what)];
    ct_ints shape = operand_shape(result);
    begin_nest_over(self, shape, what->place, what->lane);
    nest_access sums = access_of(result, shape);
    int values[MAX_PROGRAM_VALUES] = {add_read(self, &sums)};
    for (int i = FIRST_EPILOGUE_OPERAND; i < what->operand_count; i++) {
        nest_access read = access_of(&what->operands[i], shape);
        values[1 + i - FIRST_EPILOGUE_OPERAND] = add_read(self, &read);
    }
    if (what->epilogue) add_program(self, what->epilogue, values);
    add_write(self, &sums, values[what->epilogue ? what->epilogue->outputs[0] : 0]);
}

static int take_result(term_copier *copier, const term *original) {
    term_copier *of_epilogue = copier->context;
    const nest *epilogue = of_epilogue->from;
    bool is_result =
        original->kind == TERM_READ && copier->from->reads[original->read].block == epilogue->writes->block;
    return is_result ? copy_term(of_epilogue, epilogue->stored[0]) : NO_TERM;
}

static task *new_product(graph *whole, const task *product, const nest *epilogue) {
    if (epilogue->is_too_large || FIRST_EPILOGUE_OPERAND + epilogue->read_count - 1 > MAX_OPERANDS)
        return NULL;
    launch what = product->what;
    launch_operand operands[MAX_OPERANDS];
    operand_room layouts[MAX_OPERANDS];
    memcpy(operands, what.operands, FIRST_EPILOGUE_OPERAND * sizeof *operands);
    what.operands = operands;
    what.operand_count = FIRST_EPILOGUE_OPERAND;
    for (int i = 1; i < epilogue->read_count; i++)
        operands[what.operand_count++] = operand_from(epilogue, &epilogue->reads[i], false, &layouts[i]);

    /* A kernel may leave partial sums in its result, so that can be none of its inputs. */
    int result = first_written(&what);
    operands[result].storage = &epilogue->writes->block->stand_in;
    operands[result].offset = epilogue->writes->offset;
    for (int i = 0; i < what.operand_count; i++)
        if (i != result && may_be_same_memory(block_in(&operands[i]), epilogue->writes->block)) return NULL;

    program_room room;
    what.epilogue = program_from(epilogue, &room);
    if (value_count(what.epilogue) == 1) what.epilogue = NULL;
    if (what.epilogue && value_count(what.epilogue) == 3 && what.epilogue->input_count == 2 &&
        what.epilogue->step_count == 1 && what.epilogue->steps->function == MAP_ADD)
        what.epilogue = &addend_program;
    return would_decline(&what) ? NULL : new_task(whole, &what, product);
}

/* ---- A result that lies otherwise ---- */

/* Makes a reader of what `map` writes fit for that to lie as `wanted`. */
static bool follow_layout(nest *reader, const nest *map, const nest_access *wanted) {
    for (nest_access *read = reader->reads; read < reader->reads + reader->read_count; read++) {
        if (read->block != wanted->block) continue;
        overlap found = find_overlap(reader, read, map, map->writes);
        if (found.kind != LIES_INSIDE) return false;
        *read = seen_from_reader(&found, reader->rank, wanted);
    }
    simplify_loops(reader);
    return true;
}

/* A sum takes the layout of its first term, so one transposed tensor would keep every residual after it out
 * of its epilogue. If only nests read what the map writes, that can lie as the product does instead. */
static bool lay_out_like(graph *whole, task *writer, nest *map, const nest_access *sums) {
    enum { MOST_READERS = 8 };
    block *old = map->writes->block;
    if (!is_temporary(old) || only_writer(old) != writer || map->writes->dtype != sums->dtype) return false;
    nest_access wanted = *sums;
    wanted.block = old;
    wanted.offset = 0;
    if (position_count(map) * dtype_size(wanted.dtype) != sums->block->stand_in.length ||
        old->stand_in.length < sums->block->stand_in.length)
        return false;

    nest simple = *map;
    add_read(&simple, &wanted); /* so that it keeps the loops that this needs */
    simplify_loops(&simple);
    wanted = simple.reads[simple.read_count - 1];
    task *readers[MOST_READERS], *changed[MOST_READERS];
    int count = 0;
    for (const use *each = old->uses; each; each = each->next) {
        bool is_listed = each->by == writer;
        for (int i = 0; i < count; i++) is_listed |= readers[i] == each->by;
        if (each->by == writer && is_read(each)) return false;
        if (is_listed) continue;
        nest reader;
        if (count == MOST_READERS || !load_nest(&reader, each->by) ||
            !follow_layout(&reader, &simple, &wanted) || !is_launchable(&reader, whole))
            return false;
        readers[count] = each->by;
        changed[count] = task_from(whole, &reader, each->by);
        if (!changed[count++]) return false;
    }
    for (int i = 0; i < count; i++) {
        insert_beside(whole, changed[i], readers[i]);
        remove_task(whole, readers[i]);
    }
    memcpy(map->writes->strides, sums->strides, sizeof sums->strides);
    map->writes->offset = 0;
    return true;
}

/* ---- Joining ---- */

/* Finds the map that alone reads a product's result, loads it with the loops of that, and gives its read. Or
 * gives NULL. */
static const nest_access *find_reader(const task *product, task **reader, nest *map) {
    launch_kind kind = product->what.kind;
    bool is_product = kind == LAUNCH_MATMUL || kind == LAUNCH_BLOCK_PRODUCT || kind == LAUNCH_CONVOLVE;
    if (!is_product || !has_trait(product->what.place, TAKES_EPILOGUES)) return NULL;
    const launch_operand *result = &product->operands[first_written(&product->what)];
    const block *sums = block_in(result);
    *reader = is_temporary(sums) && only_writer(sums) ? only_reader(sums) : NULL;
    if (!*reader || (*reader)->what.kind != LAUNCH_MAP || (*reader)->position <= product->position)
        return NULL;
    if (!load_nest(map, *reader) || map->write_count != 1 || map->place != product->what.place) return NULL;
    if (result->dtype != product->what.lane || map->lane != result->dtype) return NULL;
    const nest_access *read = only_read_of(map, sums);
    return read && adopt_loops(map, read, result) ? read : NULL;
}

static void try_laying_out(graph *whole, const task *product) {
    task *reader;
    nest map;
    const nest_access *read = find_reader(product, &reader, &map);
    if (!read || lie_alike(map.writes, read) || !is_launchable(&map, whole)) return;
    if (!lay_out_like(whole, reader, &map, read)) return;
    simplify_loops(&map);
    replace_with_nest(whole, reader, &map);
}

/* Gives the task that has replaced the two, or NULL. */
static task *try_joining(graph *whole, task *product) {
    task *reader;
    nest present, map, joined;
    const nest_access *read = find_reader(product, &reader, &map);
    if (!read || !lie_alike(map.writes, read)) return NULL;
    load_epilogue(&present, product);
    begin_nest(&joined, &present);
    add_read(&joined, present.reads);
    term_copier of_present = {.to = &joined, .from = &present};
    copy_writes(&(term_copier){.to = &joined, .from = &map, .replace = take_result, .context = &of_present},
                0);

    task *place = meeting_place(product, reader);
    task *made = place ? new_product(whole, product, &joined) : NULL;
    if (!made) return NULL;
    made->made_of = reader->made_of;
    inherit(made, product);
    insert_beside(whole, made, place);
    remove_task(whole, product);
    remove_task(whole, reader);
    return made;
}

/* Joining goes from the last, so that of two products that one map reads, the later takes it. */
void join_epilogues(graph *self) {
    for (const task *each = self->first; each; each = each->next) try_laying_out(self, each);
    for (task *each = self->last, *previous; each; each = previous) {
        previous = each->previous;
        for (task *joined = each; joined;) joined = try_joining(self, joined);
    }
}
