/* A checkpoint is safetensors, with each part's state dict under a prefix and a version in its metadata. */
#include "io/reading.h"
#include "nn/module.h"
#include "ops/random/generator.h"
#include "optim/optimizer.h"

static const char version_key[] = "corten.checkpoint", version[] = "1";

ct_status op_save_checkpoint(const ct_module *model, const char *path, const ct_save_checkpoint_options *o) {
    if (caller_has_failed()) return failed();
    ct_dict *all = ct_dict_new();
    ct_dict_set_metadata(all, version_key, version);
    ct_dict_update(all, ct_state_dict(model), "model.");
    if (o->optimizer != CT_NONE) ct_dict_update(all, ct_optim_state_dict(o->optimizer), "optimizer.");
    if (o->scheduler != CT_NONE) ct_dict_update(all, ct_scheduler_state_dict(o->scheduler), "scheduler.");
    ct_dict_set(all, "random.default", ct_generator_get_state(ct_default_generator()));
    if (o->generator != CT_NONE) ct_dict_set(all, "random.own", ct_generator_get_state(o->generator));
    if (o->extra != CT_NONE) ct_dict_update(all, o->extra, "extra.");
    return ct_save(all, path, "safetensors");
}

static const ct_dict *part_of_checkpoint(const ct_dict *all, const char *name) {
    const ct_dict *part = ct_dict_under(all, scoped_text("%s.", name));
    return !part || tensors_of(part)->count ? part
                                            : fail_null(CT_ERR_ARGUMENT, "it was saved with no %s", name);
}

static const ct_generator *generator_in(const ct_dict *all, const char *name) {
    ct_generator *spare = ct_generator_new();
    return ct_generator_set_state_(spare, ct_dict_get(all, name)) ? NULL : spare;
}

/* The optimiser loads whole or not at all, so it is the last thing that can fail and the first to change. */
static ct_dict *restore(const ct_dict *all, ct_module *model, const ct_load_checkpoint_options *o) {
    const char *found = ct_dict_metadata(all, version_key);
    if (!found) return fail_null(CT_ERR_FORMAT, "it is not a checkpoint; read it with load");
    if (!is_named(found, version))
        return fail_null(CT_ERR_UNSUPPORTED, "it is a checkpoint of version %s, which needs a later Corten",
                         show_name(found).text);
    const ct_dict *schedule = o->scheduler == CT_NONE ? NULL : part_of_checkpoint(all, "scheduler");
    int64_t epoch = schedule ? epoch_in(schedule) : 0;
    const ct_generator *saved_default = generator_in(all, "random.default");
    const ct_generator *saved_own = o->generator == CT_NONE ? NULL : generator_in(all, "random.own");
    ct_generator *default_generator = ct_default_generator();
    ct_dict *extra = ct_dict_under(all, "extra.");
    planned_loading weights;
    if (!plan_loading(&weights, model, ct_dict_under(all, "model."), &load_state_dict_defaults)) return NULL;
    if (o->optimizer != CT_NONE &&
        ct_optim_load_state_dict(o->optimizer, part_of_checkpoint(all, "optimizer")))
        return NULL;
    commit_loading(&weights);
    if (schedule) set_epoch(o->scheduler, epoch);
    copy_generator(default_generator, saved_default);
    if (saved_own) copy_generator(o->generator, saved_own);
    return extra;
}

ct_dict *op_load_checkpoint(ct_module *model, const char *path, const ct_load_checkpoint_options *o) {
    const ct_dict *all = ct_load(path, "cpu");
    if (!all) return NULL;
    labelled_scope labelled;
    begin_labelled(&labelled, path);
    return op_end(&labelled.scope, restore(all, model, o));
}
