/* The recorded graph.
 *
 * An op whose inputs need gradients calls `record`, which gives its result a node. The node has the op's
 * gradient rule, and a slot for each tensor that the rule deals with. A slot has that tensor's layout, its
 * values only if the rule reads them, and an edge to the node that its gradient goes to. Edges thus point
 * back in time, and end at the nodes of leaves. For y = a * b, where only the leaf `a` requires grad:
 *
 *     y -> node "mul"
 *            slot 0: the layout of a, and an edge -> the node of a, which has no rule and holds a.grad
 *            slot 1: the layout and values of b, and no edge
 *            slot 2: the layout of y, whose values the rule of an op such as exp would read
 *
 * A tensor holds its node, and a node holds those that its edges lead to. A node never holds a user's tensor,
 * only an alias of its own, so there are no cycles to collect. engine.h walks the graph. */
#ifndef AUTOGRAD_GRAPH_H
#define AUTOGRAD_GRAPH_H

#include "core/list.h"
#include "dispatch/dispatch.h"

typedef struct node node;

/* One of the tensors that an op was recorded with. */
typedef struct {
    ct_tensor saved;              /* a private alias, which has storage only if the values were kept */
    uint64_t version;             /* of the storage, when it was saved */
    node *edge;                   /* where its gradient goes, or NULL */
    int result;                   /* 0, or 1 more than its position among the op's own results */
    struct recomputation *debtor; /* that will compute the values again, or NULL */
    int64_t debt;                 /* which of its values they are */
} slot;

/* What a rule is given. It is called once for each slot whose gradient is wanted. */
typedef struct {
    const ct_tensor *grad; /* of the result */
    const ct_list *grads;  /* instead, for an op with several: CT_NONE where none came */
    int wrt;               /* the slot whose gradient is wanted */
    const slot *slots;     /* read them with `saved` */
    int count;
    const void *attributes;       /* the node's copy of the recipe's */
    ct_list **all;                /* for among_all */
    const ct_tensor **sum_so_far; /* for take_sum_so_far */
} gradient_step;

/* While a graph of the gradients is being recorded, this has the history that the op's tensor had. */
static inline const ct_tensor *saved(const gradient_step *step, int at) { return &step->slots[at].saved; }

/* Returns a gradient, which may be a borrowed handle, or CT_NONE. The engine undoes broadcasting and
 * conversion. A rule must be made of recorded ops whenever they would be recorded. */
typedef const ct_tensor *(*gradient_rule)(const gradient_step *step);

/* The rule of an op that only broadcasts or converts. */
const ct_tensor *pass_gradient(const gradient_step *step);
/* For a rule that finds the gradients of its first slots together: `find` runs once for them all. */
const ct_tensor *among_all(const gradient_step *step, ct_list *(*find)(const gradient_step *step));

/* What other ops have sent so far to the input whose gradient is wanted, or CT_NONE. A rule that takes it
 * returns the sum of that and its own gradient, which spares a pass over both. It has the input's shape and
 * dtype, and is only offered while nothing is recorded. The rule may overwrite it if it `is_exclusive`. */
static inline const ct_tensor *peek_sum_so_far(const gradient_step *step) { return *step->sum_so_far; }
static inline const ct_tensor *take_sum_so_far(const gradient_step *step) {
    const ct_tensor *taken = *step->sum_so_far;
    *step->sum_so_far = CT_NONE;
    return taken;
}

struct node {
    object object;
    gradient_rule rule; /* NULL for a leaf, whose one slot tells the leaf's layout */
    const char *name;   /* of the op, for messages and the profiler */
    int64_t sequence;   /* unique, above that of every node it leads to, and negative for a leaf */
    void *attributes;
    object *kept;     /* released with the node */
    int result_count; /* 0 unless the op has several; each then has a node of its own, which leads here */
    const char *nan_maker; /* in anomaly mode, the op that the NaN in this one's result began in */
    node *next_to_free;    /* see node_destroy */

    bool frozen;           /* a leaf that does not require grad */
    bool retains_grad;     /* a node that is no leaf, but keeps `grad` as one does */
    atomic_uint busy;      /* guards all that follows, as far as the hooks; see lock_node */
    bool spent;            /* backward has freed the kept values, or will as soon as they have no readers */
    bool is_claimed;       /* by a pass that will free them */
    int readers;           /* passes that are running its rule; see saved.h */
    uint64_t cast_version; /* the count of writes to a leaf, when `cast` was made */
    /* The targets of these three are NULL if there are none. */
    ct_tensor grad, cast;
    ct_list hooks;

    int count;
    slot slots[];
};

/* What an op says of itself to be recorded. */
typedef struct {
    gradient_rule rule;
    tensors slots;          /* the inputs, and anything else that the rule reads; CT_NONE is allowed */
    uint64_t keep;          /* bit i: the rule reads the values of slot i, not just its shape */
    const void *attributes; /* copied */
    size_t attributes_size;
    int keep_last; /* so many slots at the end are also kept */
} recipe;

#define KEEP(at) ((uint64_t)1 << (at))
#define ATTRIBUTES(value) .attributes = &(value), .attributes_size = sizeof(value)

/* Whether a gradient would flow into `x`, whatever the grad mode. False for CT_NONE. */
bool needs_grad(const ct_tensor *x);
/* Whether an op on these must be recorded. */
bool is_recording(tensors inputs);

/* Makes `result`, a fresh tensor, the output of a new node if the op must be recorded. Returns it. */
ct_tensor *record(ct_tensor *result, const recipe *how);

/* The same for an op with several results, which may be among its slots. Its rule gets `grads`. */
bool record_several(tensors results, const recipe *how);

/* The items of a list, until the scope ends. Its count is -1 after a failure. */
tensors tensors_in(const ct_list *items);

/* ---- For the rest of this folder ---- */

/* A node that no tensor leads to yet. The caller gets its one reference, or NULL after a failure. */
node *node_new(const recipe *how);
/* A node with its one slot laid out as `model`, and an edge that may be NULL. */
node *node_like(const tensor *model, node *edge, gradient_rule rule, const void *attributes,
                size_t attributes_size);
/* Makes `owner` the op of several results, giving each that can have a gradient a node that leads to it. */
bool lead_to(node *owner, tensors results);
/* The node of one of them. Its rule, hand_to_owner, is only a marker that the engine looks for. */
node *result_node_new(node *owner, int position, const tensor *model);
const ct_tensor *hand_to_owner(const gradient_step *step);
/* Threads may share a node. Nothing is freed under its lock, since that can call a host. */
void lock_node(node *self);
void unlock_node(node *self);
/* `grad`, or a contiguous copy. Users' callbacks get these, since they may index ct_data. */
const ct_tensor *dense_gradient(const ct_tensor *grad);
/* A private alias for a slot. */
tensor *snapshot(const tensor *source, bool keep_values);

/* The node that a tensor itself holds, if gradients flow into it. */
static inline node *own_edge(const tensor *self) {
    return self->node && !self->node->frozen ? self->node : NULL;
}

#endif
