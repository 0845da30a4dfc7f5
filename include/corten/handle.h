/* Ownership: handles, scopes and lists.
 *
 * Arguments are borrowed. Every function that returns a handle returns a new one, owned by the thread's
 * innermost scope, or by the caller if there is none. Several handles may refer to one object, which lives
 * until the last of them is freed. Using a handle that has been freed is an error that says so. A handle is
 * not an address: keep all of its bits. */
#ifndef CORTEN_HANDLE_H
#define CORTEN_HANDLE_H

#include <corten/error.h>

/* An absent handle. It is not NULL, because NULL means that a call failed. */
CT_API void *ct_none(void);
#ifdef __cplusplus
extern "C++" {
struct ct_none_value {
    template <typename handle> operator handle *() const { return static_cast<handle *>(ct_none()); }
    template <typename handle> friend bool operator==(handle *given, ct_none_value) {
        return given == ct_none();
    }
    template <typename handle> friend bool operator!=(handle *given, ct_none_value) {
        return given != ct_none();
    }
};
}
#define CT_NONE (ct_none_value{})
#else
#define CT_NONE ((void *)1)
#endif
CT_API bool ct_is_none(const void *handle);

/* ---- Scopes ---- */

typedef struct ct_scope ct_scope;

/* Settings that last until the scope ends. Inner scopes inherit them. */
typedef struct ct_scope_options {
    size_t size;
    ct_flag no_grad;          /* record nothing for autograd */
    ct_flag enable_grad;      /* record again, inside a no_grad scope */
    const char *device;       /* where new tensors are made */
    int64_t num_threads;      /* how many threads an op may use */
    ct_flag detect_anomaly;   /* see ct_set_detect_anomaly */
    ct_dtype_option autocast; /* see ct_set_autocast_dtype */
    ct_flag no_autocast;      /* stop casting, inside an autocast scope */
    ct_flag fuse;             /* put off the ops' work, and do it together; see docs/fusion.md */
} ct_scope_options;
#define CT_SCOPE_DEFAULTS .num_threads = CT_NO_INT, .size = sizeof(ct_scope_options)

/* Opens a scope on this thread. An invalid option is the scope's first failure. */
CT_API ct_scope *ct_scope_begin(void);
CT_API ct_scope *ct_scope_begin_with(const ct_scope_options *options);

/* Frees what the scope still owns, after ending any scope left open inside it. Returns the first failure
 * inside it, which ct_last_error then describes and which stays pending in the enclosing scope. */
CT_API ct_status ct_scope_end(ct_scope *scope);

/* ---- Any handle. All of these pass NULL and CT_NONE through. ---- */

/* Frees a live handle now. Only a held or unscoped handle may be freed on another thread. */
CT_API void ct_free(void *handle);
/* Moves a handle from the innermost scope to the enclosing one; otherwise does nothing. Returns it. */
CT_API void *ct_keep(void *handle);
/* Takes a handle out of all scopes, so that the caller must free it. Returns it. */
CT_API void *ct_hold(void *handle);
/* A new handle to the same object. */
CT_API void *ct_ref(const void *handle);
/* Holds `value`, frees the handle in `*slot` and stores `value` there. If `value` is NULL, the slot stays. */
CT_API ct_status ct_assign(void *slot, void *value);

/* Whether two handles refer to one object. */
CT_API bool ct_is_same(const void *a, const void *b);
/* Handles not yet freed, on all threads. For finding leaks. */
CT_API int64_t ct_live_handles(void);

/* One pointer per object, shared by its handles and never followed by the library. With it a binding keeps
 * one wrapper per object. */
CT_API void *ct_user_data(const void *handle);
CT_API void ct_set_user_data(void *handle, void *data);

/* ---- Lists: fixed sequences of tensors or modules. CT_NONE stands for a missing gradient. ---- */

/* A list that shares the objects behind `handles`. */
CT_API ct_list *ct_list_of(const void *const *handles, int64_t count);
CT_API int64_t ct_list_count(const ct_list *list);
/* A new handle to a tensor in the list, or CT_NONE. A negative index counts from the end. */
CT_API ct_tensor *ct_list_get(const ct_list *list, int64_t index);

/* ---- Functions: your code, for the ops that call back ---- */

/* Runs on the calling thread, in a scope of its own. It borrows `arguments`, and returns a new list; or
 * CT_NONE for no results; or NULL after a failure, which may be one from ct_fail. */
typedef ct_list *(*ct_callback)(void *context, const ct_list *arguments);

/* Once nothing uses the function, release(context) is called, unless it is NULL. If this fails, it is not. */
CT_API ct_function *ct_function_of(ct_callback callback, void *context, ct_destructor release);

#ifndef __cplusplus
#define ct_scope_begin(...) ct_scope_begin_with(&(ct_scope_options){CT_SCOPE_DEFAULTS, __VA_ARGS__})
#define CT_LIST(...)                                                                                         \
    (CT_CHECK_16_(__VA_ARGS__, , , , , , , , , , , , , , , , ),                                              \
     ct_list_of(CT_COUNTED_(const void *, NULL, __VA_ARGS__)))

/* Compiles only if each of the first 16 items is a tensor or a module. The braces let an item be empty. */
typedef union __attribute__((transparent_union)) {
    const ct_tensor *tensor;
    const ct_module *module;
} ct_private_item;
static inline int ct_private_items(ct_private_item a, ct_private_item b, ct_private_item c,
                                   ct_private_item d) {
    return (void)a, (void)b, (void)c, (void)d, 0;
}
// clang-format off
#define CT_CHECK_4_(a, b, c, d)                                                                              \
    ct_private_items(({ ct_none(); a; }), ({ ct_none(); b; }), ({ ct_none(); c; }), ({ ct_none(); d; }))
#define CT_CHECK_16_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...) (void)__extension__ sizeof(        \
    CT_CHECK_4_(a, b, c, d) + CT_CHECK_4_(e, f, g, h) + CT_CHECK_4_(i, j, k, l) + CT_CHECK_4_(m, n, o, p))
// clang-format on

/* These macros accept only handles, and give back the type they were given. */
static inline ct_tensor *ct_private_as_tensor(void *handle) { return (ct_tensor *)handle; }
static inline ct_list *ct_private_as_list(void *handle) { return (ct_list *)handle; }
static inline ct_module *ct_private_as_module(void *handle) { return (ct_module *)handle; }
static inline ct_optimizer *ct_private_as_optimizer(void *handle) { return (ct_optimizer *)handle; }
static inline ct_generator *ct_private_as_generator(void *handle) { return (ct_generator *)handle; }
static inline ct_function *ct_private_as_function(void *handle) { return (ct_function *)handle; }
static inline ct_hook *ct_private_as_hook(void *handle) { return (ct_hook *)handle; }
static inline ct_dict *ct_private_as_dict(void *handle) { return (ct_dict *)handle; }
static inline ct_scheduler *ct_private_as_scheduler(void *handle) { return (ct_scheduler *)handle; }
static inline ct_plan *ct_private_as_plan(void *handle) { return (ct_plan *)handle; }
static inline void *ct_private_as_any(void *handle) { return handle; }

// clang-format off
#define CT_HANDLE_TYPES_(qualifier)                                                                          \
    qualifier ct_tensor *: ct_private_as_tensor, qualifier ct_list *: ct_private_as_list,                                  \
    qualifier ct_module *: ct_private_as_module, qualifier ct_optimizer *: ct_private_as_optimizer,                        \
    qualifier ct_generator *: ct_private_as_generator, qualifier ct_function *: ct_private_as_function,                    \
    qualifier ct_hook *: ct_private_as_hook, qualifier ct_dict *: ct_private_as_dict,                                      \
    qualifier ct_scheduler *: ct_private_as_scheduler, qualifier ct_plan *: ct_private_as_plan, \
    qualifier void *: ct_private_as_any
#define CT_AS_OWNED_(handle) _Generic((handle), CT_HANDLE_TYPES_())
#define CT_AS_BORROWED_(handle) _Generic((handle), CT_HANDLE_TYPES_(), CT_HANDLE_TYPES_(const))
// clang-format on

#define ct_free(handle) ct_free(CT_AS_OWNED_(handle)(handle))
#define ct_keep(handle) CT_AS_OWNED_(handle)(ct_keep(handle))
#define ct_hold(handle) CT_AS_OWNED_(handle)(ct_hold(handle))
#define ct_ref(handle) CT_AS_BORROWED_(handle)(ct_ref(handle))
#define ct_assign(slot, value) ct_assign(slot, CT_AS_OWNED_ (*(slot))(1 ? (value) : *(slot)))

#else /* The same checks and types in C++. */
extern "C++" {
struct ct_private_item {
    const void *handle;
    ct_private_item(const ct_tensor *tensor) : handle(tensor) {}
    ct_private_item(const ct_module *module) : handle(module) {}
    ct_private_item(ct_none_value none) : handle(none) {}
};

/* It is made with braces, in which the items are evaluated in their order. */
struct ct_private_list {
    ct_list *made;
    template <class... Given> ct_private_list(Given... given) {
        const void *handles[] = {nullptr, ct_private_item(given).handle...};
        made = ct_list_of(handles + 1, sizeof...(given));
    }
    ct_list *get() const { return made; }
};

/* The type of handle that owns what a `Given` refers to. There is none for a pointer to anything else. */
template <class Given> struct ct_private_owned;
#define CT_HANDLE_TYPE_(given, owned)                                                                        \
    template <> struct ct_private_owned<given> { using type = owned; }
#define CT_HANDLE_TYPES_(object)                                                                             \
    CT_HANDLE_TYPE_(object *, object *);                                                                     \
    CT_HANDLE_TYPE_(const object *, object *)
CT_HANDLE_TYPES_(ct_tensor);
CT_HANDLE_TYPES_(ct_list);
CT_HANDLE_TYPES_(ct_module);
CT_HANDLE_TYPES_(ct_optimizer);
CT_HANDLE_TYPES_(ct_generator);
CT_HANDLE_TYPES_(ct_function);
CT_HANDLE_TYPES_(ct_hook);
CT_HANDLE_TYPES_(ct_dict);
CT_HANDLE_TYPES_(ct_scheduler);
CT_HANDLE_TYPES_(ct_plan);
CT_HANDLE_TYPES_(void);
CT_HANDLE_TYPE_(std::nullptr_t, void *);
CT_HANDLE_TYPE_(ct_none_value, void *);

template <class Given, class Parameter, class Owned = typename ct_private_owned<Given>::type>
Owned ct_private_through(void *(*function)(Parameter), Given handle) {
    return static_cast<Owned>(function(handle));
}

template <class Given, class Owned = typename ct_private_owned<Given>::type>
void ct_private_free(Given handle) {
    ct_free(handle);
}

template <class Owned>
ct_status ct_private_assign(Owned *slot, typename ct_private_owned<Owned>::type value) {
    return ct_assign(slot, value);
}
}

#define CT_LIST(...) (ct_private_list{__VA_ARGS__}.get())

/* These are macros, not overloads, so that `&ct_free` still names one function, as a deleter must. */
#define ct_free(...) ct_private_free(__VA_ARGS__)
#define ct_keep(...) ct_private_through(ct_keep, __VA_ARGS__)
#define ct_hold(...) ct_private_through(ct_hold, __VA_ARGS__)
#define ct_ref(...) ct_private_through(ct_ref, __VA_ARGS__)
#define ct_assign(...) ct_private_assign(__VA_ARGS__)
#endif

#endif
