/* Has a product or a convolution run the map that alone reads its result, on each tile while that is at hand.
 * Thus a bias, a batch norm, a residual and an activation cost no pass over memory. */
#include "fusion/passes/nest.h"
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

/* Gives the task that has replaced the two, or NULL. */
static task *try_joining(graph *whole, task *product) {
    const launch_operand *result = &product->operands[first_written(&product->what)];
    const block *sums = block_in(result);
    task *reader = is_temporary(sums) && only_writer(sums) ? only_reader(sums) : NULL;
    if (!reader || reader->what.kind != LAUNCH_MAP || reader->position <= product->position) return NULL;
    if (result->ndim > NEST_RANK || result->dtype != product->what.lane || reader->what.lane != result->dtype)
        return NULL;

    nest present, map, joined;
    if (!load_nest(&map, reader) || map.write_count != 1 || map.place != product->what.place) return NULL;
    const nest_access *read = only_read_of(&map, sums);
    if (!read || !adopt_loops(&map, read, result) || !lie_alike(map.writes, read)) return NULL;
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

/* From the last, so that of two products that one map reads, the later takes it. */
void join_epilogues(graph *self) {
    for (task *each = self->last, *previous; each; each = previous) {
        previous = each->previous;
        bool is_product = each->what.kind == LAUNCH_MATMUL || each->what.kind == LAUNCH_CONVOLVE;
        if (!is_product || !has_trait(each->what.place, TAKES_EPILOGUES)) continue;
        for (task *joined = each; joined;) joined = try_joining(self, joined);
    }
}
