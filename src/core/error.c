/* Failures, as scopes hold them. A scope keeps two: its first, which is the cause of the rest and is what
 * passes outwards when it ends, and its latest, which is what ct_last_error tells.
 *
 * A message is written into the failure itself, so that running out of memory can be reported too. One that
 * is too long for that is cut, and written again in full to a block that belongs to the thread. */
#include "core/error.h"

#include "core/scope.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Each thread's latest long message. It comes from malloc, so that it may outlive ct_shutdown. */
static pthread_key_t long_message;
static bool has_long_messages;

__attribute__((constructor)) static void make_long_message_key(void) {
    has_long_messages = !pthread_key_create(&long_message, free);
}

__attribute__((destructor)) static void delete_long_message_key(void) {
    if (!has_long_messages) return;
    has_long_messages = false;
    free(pthread_getspecific(long_message));
    pthread_key_delete(long_message);
}

/* Takes over `text` as the thread's long message, even if that fails. */
static void set_long_message(char *text) {
    char *old = pthread_getspecific(long_message);
    bool has_failed = pthread_setspecific(long_message, text) != 0;
    free(has_failed ? text : old);
}

const char *whole_message(const failure *cut) {
    const char *whole = cut->is_cut && has_long_messages ? pthread_getspecific(long_message) : NULL;
    return whole && !strncmp(whole, cut->message, strlen(cut->message)) ? whole : NULL;
}

/* The latest failure that this thread's caller may see, or NULL. */
static const failure *pending_failure(void) {
    for (const ct_scope *scope = innermost_scope(); scope; scope = scope->parent) {
        if (scope->first.status) return &scope->latest;
        if (scope->isolated) break;
    }
    return NULL;
}

void adopt_failure(const failure *inner) {
    ct_scope *scope = innermost_scope();
    if (!scope->first.status) scope->first = *inner;
    scope->latest = *inner;
}

PRINTF_LIKE(3, 0)
static void write_message(text_writer *writer, const char *op, const char *format, va_list arguments) {
    if (op) text_add(writer, "%s: ", op);
    text_add_list(writer, format, arguments);
}

void record_failure(const char *op, ct_status status, const char *format, ...) {
    if (innermost_scope()->op) op = innermost_scope()->op;
    failure fresh = {.status = status};
    text_writer writer = {.buffer = fresh.message, .size = sizeof fresh.message};
    va_list arguments;
    va_start(arguments, format);
    write_message(&writer, op, format, arguments);
    va_end(arguments);

    fresh.is_cut = writer.length >= writer.size;
    if (fresh.is_cut && has_long_messages) {
        size_t size = writer.length + 1;
        text_writer whole = {.buffer = malloc(size), .size = size};
        if (whole.buffer) {
            va_start(arguments, format);
            write_message(&whole, op, format, arguments);
            va_end(arguments);
            set_long_message(whole.buffer); /* only now, since an argument may be the old one */
        }
    }
    adopt_failure(&fresh);
}

ct_status fail_on_null(const char *op, const char *argument) {
    const failure *pending = pending_failure();
    if (!pending) return fail_in(op, CT_ERR_ARGUMENT, "`%s` is NULL", argument);
    if (!innermost_scope()->first.status) adopt_failure(pending);
    return pending->status;
}

bool caller_has_failed(void) {
    const ct_scope *callers = innermost_scope()->parent;
    if (callers->first.status) adopt_failure(&callers->latest);
    return callers->first.status;
}

const char *ct_last_error(void) {
    const failure *pending = pending_failure();
    if (!pending) return "";
    const char *whole = whole_message(pending);
    return whole ? whole : pending->message;
}

ct_status ct_last_status(void) {
    const failure *pending = pending_failure();
    return pending ? pending->status : CT_OK;
}

void ct_clear_error(void) { innermost_scope()->first.status = CT_OK; }

ct_status ct_fail(ct_status status, const char *message) {
    if (status == CT_OK) return fail_in("fail", CT_ERR_ARGUMENT, "`status` must not be CT_OK");
    if (!message) return fail_on_null("fail", "message");
    return fail(status, "%s", message);
}
