/* A schedule is a curve that each learning rate follows: floor + (initial rate - floor) * curve(step). */
#include "optim/optimizer.h"

#include "core/memory.h"

struct ct_scheduler {
    handle handle;
};

enum { MOST_MILESTONES = 64 };

typedef struct schedule {
    object object;
    double (*curve)(const struct schedule *self, int64_t step);
    int64_t warmup, period;
    double gamma, floor, start, end;
    ct_optimizer optimizer;
    int64_t epoch;
    int64_t rise,
        growth; /* the steps that a cycle rises for, and how many times longer each is than the last */
    int64_t milestone_count, milestones[MOST_MILESTONES];
} schedule;

static double stairs(const schedule *self, int64_t step) {
    int64_t falls = step / self->period;
    return pow(self->gamma, (double)falls);
}

static double wave(const schedule *self, int64_t step) {
    return (1 + cos(M_PI * (double)step / (double)self->period)) / 2;
}

static double ramp(const schedule *self, int64_t step) {
    return self->start + (self->end - self->start) * (double)min64(step, self->period) / (double)self->period;
}

static double uneven_stairs(const schedule *self, int64_t step) {
    int falls = 0;
    for (int64_t i = 0; i < self->milestone_count; i++) falls += self->milestones[i] <= step;
    return pow(self->gamma, falls);
}

static double one_stair(const schedule *self, int64_t step) { return step < self->period ? self->start : 1; }

static double polynomial(const schedule *self, int64_t step) {
    return pow(1 - (double)min64(step, self->period) / (double)self->period, self->gamma);
}

/* Half a cosine, from `from` at 0 to `to` at 1. */
static double eased(double from, double to, double share) {
    return to + (from - to) * (1 + cos(M_PI * fmin(share, 1))) / 2;
}

static double restarting_wave(const schedule *self, int64_t step) {
    double left = (double)(self->growth == 1 ? step % self->period : step), period = (double)self->period;
    while (left >= period) {
        left -= period;
        period *= (double)self->growth;
    }
    return eased(1, 0, left / period);
}

/* `gamma` is the share of the steps that it rises for. */
static double one_cycle(const schedule *self, int64_t step) {
    double peak = self->gamma * (double)self->period - 1;
    if ((double)step < peak) return eased(self->start, 1, (double)step / peak);
    return eased(1, self->end, ((double)step - peak) / ((double)self->period - 1 - peak));
}

static double triangles(const schedule *self, int64_t step) {
    int64_t at = step % self->period;
    return at <= self->rise ? (double)at / (double)self->rise
                            : (double)(self->period - at) / (double)(self->period - self->rise);
}

static double height_at(const schedule *self, int64_t epoch) {
    if (epoch >= self->warmup) return self->curve(self, epoch - self->warmup);
    return self->curve(self, 0) * (double)(epoch + 1) / (double)(self->warmup + 1);
}

/* `from` is the height at which the rates are now, or 0 to start again from the initial ones. */
static void move_to(schedule *self, int64_t epoch, double from) {
    optimizer *target = optimizer_of(&self->optimizer);
    double floor = epoch > self->warmup || !self->warmup ? self->floor : 0, height = height_at(self, epoch);
    for (int64_t group = 0; group < target->group_count; group++) {
        double *h = target->groups[group].settings.values;
        if (isnan(h[INITIAL_LR])) h[INITIAL_LR] = h[LR];
        h[LR] = floor + (from > 0 ? (h[LR] - floor) * (height / from) : (h[INITIAL_LR] - floor) * height);
    }
    self->epoch = epoch;
}

static void schedule_destroy(object *dying) {
    release(target_of(&((schedule *)dying)->optimizer));
    memory_free(dying);
}

static bool expect_factor(double value, const char *argument) {
    return (value >= 0 && isfinite(value)) ||
           fail_false(CT_ERR_ARGUMENT, "`%s` must be finite and not negative, but is %g", argument, value);
}

static ct_scheduler *scheduler_new(ct_optimizer *target, const char *period_name, schedule given) {
    static const object_class schedule_class = {KIND_SCHEDULER, .destroy = schedule_destroy};
    if (!expect_at_least(given.period, 1, period_name) || !expect_step_count(given.warmup, "warmup") ||
        !expect_factor(given.gamma, "gamma") || !expect_factor(given.floor, "eta_min") ||
        !expect_factor(given.start, "start_factor") || !expect_factor(given.end, "end_factor"))
        return NULL;
    schedule *self = memory_new(sizeof *self);
    if (!self) return NULL;
    memcpy(self, &given, sizeof given);
    object_init(&self->object, &schedule_class);
    self->optimizer.handle.target = retain(target_of(target));
    ct_scheduler *made = handle_new(self);
    if (made) move_to(self, 0, 1);
    return made;
}

ct_scheduler *op_scheduler_step_lr(ct_optimizer *target, int64_t step_size,
                                   const ct_scheduler_step_lr_options *o) {
    return scheduler_new(target, "step_size",
                         (schedule){.curve = stairs, o->warmup, step_size, .gamma = o->gamma});
}

ct_scheduler *op_scheduler_exponential_lr(ct_optimizer *target, double gamma,
                                          const ct_scheduler_exponential_lr_options *o) {
    return ct_scheduler_step_lr(target, 1, gamma, o->warmup);
}

ct_scheduler *op_scheduler_cosine_annealing_lr(ct_optimizer *target, int64_t steps,
                                               const ct_scheduler_cosine_annealing_lr_options *o) {
    return scheduler_new(target, "T_max", (schedule){.curve = wave, o->warmup, steps, .floor = o->eta_min});
}

ct_scheduler *op_scheduler_linear_lr(ct_optimizer *target, const ct_scheduler_linear_lr_options *o) {
    return scheduler_new(
        target, "total_iters",
        (schedule){.curve = ramp, o->warmup, o->total_iters, .start = o->start_factor, o->end_factor});
}

ct_scheduler *op_scheduler_multi_step_lr(ct_optimizer *target, ct_ints milestones,
                                         const ct_scheduler_multi_step_lr_options *o) {
    if (milestones.count > MOST_MILESTONES)
        return fail_null(CT_ERR_ARGUMENT, "there may be at most %d milestones", MOST_MILESTONES);
    schedule given = {.curve = uneven_stairs,
                      .warmup = o->warmup,
                      .period = 1,
                      .gamma = o->gamma,
                      .milestone_count = milestones.count};
    for (int64_t i = 0; i < milestones.count; i++) given.milestones[i] = milestones.items[i];
    return scheduler_new(target, "", given);
}

ct_scheduler *op_scheduler_constant_lr(ct_optimizer *target, const ct_scheduler_constant_lr_options *o) {
    return scheduler_new(target, "total_iters",
                         (schedule){.curve = one_stair, .period = o->total_iters, .start = o->factor});
}

ct_scheduler *op_scheduler_polynomial_lr(ct_optimizer *target, const ct_scheduler_polynomial_lr_options *o) {
    return scheduler_new(
        target, "total_iters",
        (schedule){.curve = polynomial, .warmup = o->warmup, .period = o->total_iters, .gamma = o->power});
}

ct_scheduler *
op_scheduler_cosine_annealing_warm_restarts(ct_optimizer *target, int64_t steps,
                                            const ct_scheduler_cosine_annealing_warm_restarts_options *o) {
    if (!expect_at_least(o->T_mult, 1, "T_mult")) return NULL;
    return scheduler_new(target, "T_0",
                         (schedule){.curve = restarting_wave,
                                    .warmup = o->warmup,
                                    .period = steps,
                                    .growth = o->T_mult,
                                    .floor = o->eta_min});
}

ct_scheduler *op_scheduler_one_cycle_lr(ct_optimizer *target, int64_t total_steps,
                                        const ct_scheduler_one_cycle_lr_options *o) {
    if (!expect_probability(o->pct_start, "pct_start")) return NULL;
    return scheduler_new(target, "total_steps",
                         (schedule){.curve = one_cycle,
                                    .period = total_steps,
                                    .gamma = o->pct_start,
                                    .start = 1 / o->div_factor,
                                    .end = 1 / (o->div_factor * o->final_div_factor)});
}

ct_scheduler *op_scheduler_cyclic_lr(ct_optimizer *target, double base_lr,
                                     const ct_scheduler_cyclic_lr_options *o) {
    int64_t fall = o->step_size_down == CT_NO_INT ? o->step_size_up : o->step_size_down;
    if (!expect_at_least(o->step_size_up, 1, "step_size_up") ||
        !expect_step_count(o->step_size_up, "step_size_up") || !expect_step_count(fall, "step_size_down"))
        return NULL;
    return scheduler_new(
        target, "",
        (schedule){
            .curve = triangles, .period = o->step_size_up + fall, .rise = o->step_size_up, .floor = base_lr});
}

ct_status op_scheduler_step(ct_scheduler *handle) {
    schedule *self = target_of(handle);
    return move_to(self, self->epoch + 1, height_at(self, self->epoch)), CT_OK;
}

ct_status op_scheduler_seek(ct_scheduler *handle, int64_t epoch) {
    return expect_step_count(epoch, "epoch") ? move_to(target_of(handle), epoch, 0), CT_OK : CT_ERR_ARGUMENT;
}

ct_dict *op_scheduler_state_dict(const ct_scheduler *handle) {
    ct_dict *state = ct_dict_new();
    ct_dict_set(state, "last_epoch", ct_to(ct_int(((schedule *)target_of(handle))->epoch), .dtype = CT_I64));
    return state;
}

int64_t epoch_in(const ct_dict *state) {
    int64_t epoch = ct_item_int(ct_dict_get(state, "last_epoch"));
    return !innermost_scope()->first.status && expect_step_count(epoch, "last_epoch") ? epoch : -1;
}

void set_epoch(ct_scheduler *handle, int64_t epoch) { ((schedule *)target_of(handle))->epoch = epoch; }

ct_status op_scheduler_load_state_dict(ct_scheduler *handle, const ct_dict *state) {
    int64_t epoch = epoch_in(state);
    return epoch < 0 ? failed() : (set_epoch(handle, epoch), CT_OK);
}
