/* Generated from the op table by `make generate`. Do not edit. */
#include "call/descriptor.h"
#include "call/spellings.h"
#include "generated/bodies.h"

static void call_empty(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_empty_with(a[0].ints, &(ct_empty_options){sizeof(ct_empty_options), a[1].integer,
                                                             a[2].string, a[3].integer}));
}
static void call_empty_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_empty_out_with(
            a[4].handle, a[0].ints,
            &(ct_empty_options){sizeof(ct_empty_options), a[1].integer, a[2].string, a[3].integer});
}
static const overload empty_overload = {
    call_empty,
    (const parameter[]){
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_empty_out, .out_count = 1};

static void call_zeros(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_zeros_with(a[0].ints, &(ct_zeros_options){sizeof(ct_zeros_options), a[1].integer,
                                                             a[2].string, a[3].integer}));
}
static void call_zeros_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_zeros_out_with(
            a[4].handle, a[0].ints,
            &(ct_zeros_options){sizeof(ct_zeros_options), a[1].integer, a[2].string, a[3].integer});
}
static const overload zeros_overload = {
    call_zeros,
    (const parameter[]){
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_zeros_out, .out_count = 1};

static void call_ones(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_ones_with(a[0].ints, &(ct_ones_options){sizeof(ct_ones_options), a[1].integer, a[2].string,
                                                           a[3].integer}));
}
static void call_ones_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_ones_out_with(
            a[4].handle, a[0].ints,
            &(ct_ones_options){sizeof(ct_ones_options), a[1].integer, a[2].string, a[3].integer});
}
static const overload ones_overload = {
    call_ones,
    (const parameter[]){
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_ones_out, .out_count = 1};

static void call_full(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_full_with(a[0].ints, a[1].handle,
                     &(ct_full_options){sizeof(ct_full_options), a[2].integer, a[3].string, a[4].integer}));
}
static void call_full_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_full_out_with(
            a[5].handle, a[0].ints, a[1].handle,
            &(ct_full_options){sizeof(ct_full_options), a[2].integer, a[3].string, a[4].integer});
}
static const overload full_overload = {
    call_full,
    (const parameter[]){
        {"size", TYPE_INTS, TAKES_ONE, {0}},
        {"fill_value", TYPE_SCALAR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5, .call_out = call_full_out, .out_count = 1};

static void call_empty_like(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_empty_like_with(a[0].handle, &(ct_empty_like_options){sizeof(ct_empty_like_options), a[1].integer,
                                                                 a[2].string, a[3].integer}));
}
static const overload empty_like_overload = {
    call_empty_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_zeros_like(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_zeros_like_with(a[0].handle, &(ct_zeros_like_options){sizeof(ct_zeros_like_options), a[1].integer,
                                                                 a[2].string, a[3].integer}));
}
static const overload zeros_like_overload = {
    call_zeros_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_ones_like(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_ones_like_with(a[0].handle, &(ct_ones_like_options){sizeof(ct_ones_like_options), a[1].integer,
                                                               a[2].string, a[3].integer}));
}
static const overload ones_like_overload = {
    call_ones_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_full_like(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_full_like_with(a[0].handle, a[1].handle,
                                  &(ct_full_like_options){sizeof(ct_full_like_options), a[2].integer,
                                                          a[3].string, a[4].integer}));
}
static const overload full_like_overload = {
    call_full_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"fill_value", TYPE_SCALAR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_new_empty(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_new_empty_with(a[0].handle, a[1].ints,
                                  &(ct_new_empty_options){sizeof(ct_new_empty_options), a[2].integer,
                                                          a[3].string, a[4].integer}));
}
static const overload new_empty_overload = {
    call_new_empty,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_new_zeros(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_new_zeros_with(a[0].handle, a[1].ints,
                                  &(ct_new_zeros_options){sizeof(ct_new_zeros_options), a[2].integer,
                                                          a[3].string, a[4].integer}));
}
static const overload new_zeros_overload = {
    call_new_zeros,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_new_ones(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_new_ones_with(a[0].handle, a[1].ints,
                                 &(ct_new_ones_options){sizeof(ct_new_ones_options), a[2].integer,
                                                        a[3].string, a[4].integer}));
}
static const overload new_ones_overload = {
    call_new_ones,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_new_full(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_new_full_with(a[0].handle, a[1].ints, a[2].handle,
                                 &(ct_new_full_options){sizeof(ct_new_full_options), a[3].integer,
                                                        a[4].string, a[5].integer}));
}
static const overload new_full_overload = {
    call_new_full,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, TAKES_ONE, {0}},
        {"fill_value", TYPE_SCALAR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_arange(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_arange_with(a[0].handle, a[1].handle,
                               &(ct_arange_options){sizeof(ct_arange_options), a[2].handle, a[3].integer,
                                                    a[4].string, a[5].integer}));
}
static void call_arange_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[6].handle))
        ct_arange_out_with(a[6].handle, a[0].handle, a[1].handle,
                           &(ct_arange_options){sizeof(ct_arange_options), a[2].handle, a[3].integer,
                                                a[4].string, a[5].integer});
}
static const overload arange_overload = {
    call_arange,
    (const parameter[]){
        {"start", TYPE_SCALAR, 0, {0}},
        {"end", TYPE_SCALAR, 0, {0}},
        {"step", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6, .call_out = call_arange_out, .out_count = 1};

static void call_linspace(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linspace_with(a[0].handle, a[1].handle, a[2].integer,
                                 &(ct_linspace_options){sizeof(ct_linspace_options), a[3].integer,
                                                        a[4].string, a[5].integer}));
}
static void call_linspace_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[6].handle))
        ct_linspace_out_with(
            a[6].handle, a[0].handle, a[1].handle, a[2].integer,
            &(ct_linspace_options){sizeof(ct_linspace_options), a[3].integer, a[4].string, a[5].integer});
}
static const overload linspace_overload = {
    call_linspace,
    (const parameter[]){
        {"start", TYPE_SCALAR, 0, {0}},
        {"end", TYPE_SCALAR, 0, {0}},
        {"steps", TYPE_INT, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6, .call_out = call_linspace_out, .out_count = 1};

static void call_eye(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_eye_with(a[0].integer, &(ct_eye_options){sizeof(ct_eye_options), a[1].integer,
                                                            a[2].integer, a[3].string, a[4].integer}));
}
static void call_eye_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_eye_out_with(
            a[5].handle, a[0].integer,
            &(ct_eye_options){sizeof(ct_eye_options), a[1].integer, a[2].integer, a[3].string, a[4].integer});
}
static const overload eye_overload = {
    call_eye,
    (const parameter[]){
        {"n", TYPE_INT, 0, {0}},
        {"m", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5, .call_out = call_eye_out, .out_count = 1};

static void call_logspace(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_logspace_with(a[0].handle, a[1].handle, a[2].integer,
                                 &(ct_logspace_options){sizeof(ct_logspace_options), a[3].real, a[4].integer,
                                                        a[5].string, a[6].integer}));
}
static void call_logspace_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[7].handle))
        ct_logspace_out_with(a[7].handle, a[0].handle, a[1].handle, a[2].integer,
                             &(ct_logspace_options){sizeof(ct_logspace_options), a[3].real, a[4].integer,
                                                    a[5].string, a[6].integer});
}
static const overload logspace_overload = {
    call_logspace,
    (const parameter[]){
        {"start", TYPE_SCALAR, 0, {0}},
        {"end", TYPE_SCALAR, 0, {0}},
        {"steps", TYPE_INT, 0, {0}},
        {"base", TYPE_FLOAT, HAS_DEFAULT, {.real = 10.0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7, .call_out = call_logspace_out, .out_count = 1};

static void call_set_default_dtype(const argument *a, ct_outcome *outcome) {
    ct_set_default_dtype(a[0].integer);
}
static const overload set_default_dtype_overload = {
    call_set_default_dtype, (const parameter[]){{"dtype", TYPE_DTYPE, 0, {0}}}, .count = 1};

static void call_arange_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_arange(ct_int(0), a[0].handle, .dtype = a[1].integer, .device = a[2].string,
                          .requires_grad = a[3].integer));
}
static void call_arange_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        copy_to_out(a[4].handle, ct_arange(ct_int(0), a[0].handle, .dtype = a[1].integer,
                                           .device = a[2].string, .requires_grad = a[3].integer));
}
static const overload arange_alias_overload = {
    call_arange_alias,
    (const parameter[]){
        {"end", TYPE_SCALAR, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_arange_alias_out, .out_count = 1};

static void call_generator_new(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_GENERATOR, NULL,
                ct_generator_new_with(&(ct_generator_new_options){sizeof(ct_generator_new_options),
                                                                  a[0].string, a[1].integer}));
}
static const overload generator_new_overload = {
    call_generator_new,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"seed", TYPE_SEED, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 2};

static void call_default_generator(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_GENERATOR, NULL, ct_default_generator());
}
static const overload default_generator_overload = {call_default_generator, NULL, .count = 0};

static void call_generator_manual_seed_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_generator_manual_seed_(a[0].handle, a[1].integer);
}
static const overload generator_manual_seed_inplace_overload = {
    call_generator_manual_seed_inplace,
    (const parameter[]){{"generator", TYPE_GENERATOR, 0, {0}}, {"seed", TYPE_SEED, 0, {0}}}, .count = 2};

static void call_generator_initial_seed(const argument *a, ct_outcome *outcome) {
    give_natural(outcome, ct_generator_initial_seed(a[0].handle));
}
static const overload generator_initial_seed_overload = {
    call_generator_initial_seed, (const parameter[]){{"generator", TYPE_GENERATOR, 0, {0}}}, .count = 1};

static void call_generator_get_state(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_generator_get_state(a[0].handle));
}
static const overload generator_get_state_overload = {
    call_generator_get_state, (const parameter[]){{"generator", TYPE_GENERATOR, 0, {0}}}, .count = 1};

static void call_generator_set_state_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_generator_set_state_(a[0].handle, a[1].handle);
}
static const overload generator_set_state_inplace_overload = {
    call_generator_set_state_inplace,
    (const parameter[]){{"generator", TYPE_GENERATOR, 0, {0}}, {"new_state", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_rand(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_rand_with(a[0].ints, &(ct_rand_options){sizeof(ct_rand_options), a[1].handle, a[2].integer,
                                                           a[3].string, a[4].integer}));
}
static void call_rand_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_rand_out_with(a[5].handle, a[0].ints,
                         &(ct_rand_options){sizeof(ct_rand_options), a[1].handle, a[2].integer, a[3].string,
                                            a[4].integer});
}
static const overload rand_overload = {
    call_rand,
    (const parameter[]){
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5, .call_out = call_rand_out, .out_count = 1};

static void call_randn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_randn_with(a[0].ints, &(ct_randn_options){sizeof(ct_randn_options), a[1].handle,
                                                             a[2].integer, a[3].string, a[4].integer}));
}
static void call_randn_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_randn_out_with(a[5].handle, a[0].ints,
                          &(ct_randn_options){sizeof(ct_randn_options), a[1].handle, a[2].integer,
                                              a[3].string, a[4].integer});
}
static const overload randn_overload = {
    call_randn,
    (const parameter[]){
        {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5, .call_out = call_randn_out, .out_count = 1};

static void call_randint(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_randint_with(a[0].integer, a[1].integer, a[2].ints,
                                &(ct_randint_options){sizeof(ct_randint_options), a[3].handle, a[4].integer,
                                                      a[5].string, a[6].integer}));
}
static void call_randint_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[7].handle))
        ct_randint_out_with(a[7].handle, a[0].integer, a[1].integer, a[2].ints,
                            &(ct_randint_options){sizeof(ct_randint_options), a[3].handle, a[4].integer,
                                                  a[5].string, a[6].integer});
}
static const overload randint_overload = {
    call_randint,
    (const parameter[]){
        {"low", TYPE_INT, 0, {0}},
        {"high", TYPE_INT, 0, {0}},
        {"size", TYPE_INTS, TAKES_ONE, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7, .call_out = call_randint_out, .out_count = 1};

static void call_randperm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_randperm_with(a[0].integer, &(ct_randperm_options){sizeof(ct_randperm_options), a[1].handle,
                                                              a[2].integer, a[3].string, a[4].integer}));
}
static void call_randperm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_randperm_out_with(a[5].handle, a[0].integer,
                             &(ct_randperm_options){sizeof(ct_randperm_options), a[1].handle, a[2].integer,
                                                    a[3].string, a[4].integer});
}
static const overload randperm_overload = {
    call_randperm,
    (const parameter[]){
        {"n", TYPE_INT, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5, .call_out = call_randperm_out, .out_count = 1};

static void call_rand_like(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_rand_like_with(a[0].handle, &(ct_rand_like_options){sizeof(ct_rand_like_options), a[1].handle,
                                                               a[2].integer, a[3].string, a[4].integer}));
}
static const overload rand_like_overload = {
    call_rand_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_randn_like(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_randn_like_with(a[0].handle, &(ct_randn_like_options){sizeof(ct_randn_like_options), a[1].handle,
                                                                 a[2].integer, a[3].string, a[4].integer}));
}
static const overload randn_like_overload = {
    call_randn_like,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_normal(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_normal_with(a[0].handle, a[1].handle,
                               &(ct_normal_options){sizeof(ct_normal_options), a[2].ints, a[3].handle,
                                                    a[4].integer, a[5].string, a[6].integer}));
}
static void call_normal_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[7].handle))
        ct_normal_out_with(a[7].handle, a[0].handle, a[1].handle,
                           &(ct_normal_options){sizeof(ct_normal_options), a[2].ints, a[3].handle,
                                                a[4].integer, a[5].string, a[6].integer});
}
static const overload normal_overload = {
    call_normal,
    (const parameter[]){
        {"mean", TYPE_OPERAND, 0, {0}},
        {"std", TYPE_OPERAND, 0, {0}},
        {"size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7, .call_out = call_normal_out, .out_count = 1};

static void call_bernoulli(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_bernoulli_with(a[0].handle, &(ct_bernoulli_options){sizeof(ct_bernoulli_options), a[1].handle}));
}
static void call_bernoulli_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_bernoulli_out_with(a[2].handle, a[0].handle,
                              &(ct_bernoulli_options){sizeof(ct_bernoulli_options), a[1].handle});
}
static const overload bernoulli_overload = {
    call_bernoulli,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 2, .call_out = call_bernoulli_out, .out_count = 1};

static void call_multinomial(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_multinomial_with(
                    a[0].handle, a[1].integer,
                    &(ct_multinomial_options){sizeof(ct_multinomial_options), a[2].integer, a[3].handle}));
}
static void call_multinomial_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_multinomial_out_with(
            a[4].handle, a[0].handle, a[1].integer,
            &(ct_multinomial_options){sizeof(ct_multinomial_options), a[2].integer, a[3].handle});
}
static const overload multinomial_overload = {
    call_multinomial,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"num_samples", TYPE_INT, 0, {0}},
        {"replacement", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4, .call_out = call_multinomial_out, .out_count = 1};

static void call_uniform_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_uniform_with_(a[0].handle, &(ct_uniform_inplace_options){sizeof(ct_uniform_inplace_options),
                                                                    a[1].real, a[2].real, a[3].handle});
}
static const overload uniform_inplace_overload = {
    call_uniform_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"from", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"to", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_normal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_normal_with_(a[0].handle, &(ct_normal_inplace_options){sizeof(ct_normal_inplace_options),
                                                                  a[1].real, a[2].real, a[3].handle});
}
static const overload normal_inplace_overload = {
    call_normal_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"mean", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"std", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_trunc_normal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_trunc_normal_with_(a[0].handle, &(ct_trunc_normal_inplace_options){
                                               sizeof(ct_trunc_normal_inplace_options), a[1].real, a[2].real,
                                               a[3].real, a[4].real, a[5].handle});
}
static const overload trunc_normal_inplace_overload = {
    call_trunc_normal_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"mean", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"std", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"a", TYPE_FLOAT, HAS_DEFAULT, {.real = -2.0}},
                        {"b", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 6};

static void call_bernoulli_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_bernoulli_with_(a[0].handle, &(ct_bernoulli_inplace_options){sizeof(ct_bernoulli_inplace_options),
                                                                        a[1].handle, a[2].handle});
}
static const overload bernoulli_inplace_overload = {
    call_bernoulli_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_exponential_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_exponential_with_(a[0].handle,
                             &(ct_exponential_inplace_options){sizeof(ct_exponential_inplace_options),
                                                               a[1].real, a[2].handle});
}
static const overload exponential_inplace_overload = {
    call_exponential_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_random_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_random_with_(a[0].handle, &(ct_random_inplace_options){sizeof(ct_random_inplace_options),
                                                                  a[1].integer, a[2].integer, a[3].handle});
}
static const overload random_inplace_overload = {
    call_random_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"from", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"to", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_log_normal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_log_normal_with_(a[0].handle,
                            &(ct_log_normal_inplace_options){sizeof(ct_log_normal_inplace_options), a[1].real,
                                                             a[2].real, a[3].handle});
}
static const overload log_normal_inplace_overload = {
    call_log_normal_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"mean", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"std", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_cauchy_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_cauchy_with_(a[0].handle, &(ct_cauchy_inplace_options){sizeof(ct_cauchy_inplace_options),
                                                                  a[1].real, a[2].real, a[3].handle});
}
static const overload cauchy_inplace_overload = {
    call_cauchy_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"median", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"sigma", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_geometric_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_geometric_with_(
            a[0].handle, a[1].real,
            &(ct_geometric_inplace_options){sizeof(ct_geometric_inplace_options), a[2].handle});
}
static const overload geometric_inplace_overload = {
    call_geometric_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_dropout(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dropout_with(a[0].handle, &(ct_dropout_options){sizeof(ct_dropout_options), a[1].real,
                                                                   a[2].integer, a[3].handle}));
}
static const overload dropout_overload = {
    call_dropout,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_dropout_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dropout_with_(a[0].handle, &(ct_dropout_options){sizeof(ct_dropout_options), a[1].real,
                                                            a[2].integer, a[3].handle});
}
static const overload dropout_inplace_overload = {
    call_dropout_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_dropout1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dropout1d_with(a[0].handle, &(ct_dropout1d_options){sizeof(ct_dropout1d_options),
                                                                       a[1].real, a[2].integer}));
}
static const overload dropout1d_overload = {
    call_dropout1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_dropout1d_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dropout1d_with_(a[0].handle,
                           &(ct_dropout1d_options){sizeof(ct_dropout1d_options), a[1].real, a[2].integer});
}
static const overload dropout1d_inplace_overload = {
    call_dropout1d_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_dropout2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dropout2d_with(a[0].handle, &(ct_dropout2d_options){sizeof(ct_dropout2d_options),
                                                                       a[1].real, a[2].integer}));
}
static const overload dropout2d_overload = {
    call_dropout2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_dropout2d_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dropout2d_with_(a[0].handle,
                           &(ct_dropout2d_options){sizeof(ct_dropout2d_options), a[1].real, a[2].integer});
}
static const overload dropout2d_inplace_overload = {
    call_dropout2d_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_dropout3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dropout3d_with(a[0].handle, &(ct_dropout3d_options){sizeof(ct_dropout3d_options),
                                                                       a[1].real, a[2].integer}));
}
static const overload dropout3d_overload = {
    call_dropout3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_dropout3d_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dropout3d_with_(a[0].handle,
                           &(ct_dropout3d_options){sizeof(ct_dropout3d_options), a[1].real, a[2].integer});
}
static const overload dropout3d_inplace_overload = {
    call_dropout3d_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 3};

static void call_alpha_dropout(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_alpha_dropout_with(a[0].handle, &(ct_alpha_dropout_options){sizeof(ct_alpha_dropout_options),
                                                                       a[1].real, a[2].integer}));
}
static const overload alpha_dropout_overload = {
    call_alpha_dropout,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_alpha_dropout_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_alpha_dropout_with_(a[0].handle, &(ct_alpha_dropout_options){sizeof(ct_alpha_dropout_options),
                                                                        a[1].real, a[2].integer});
}
static const overload alpha_dropout_inplace_overload = {
    call_alpha_dropout_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_manual_seed_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_GENERATOR, NULL, (ct_manual_seed(a[0].integer), ct_default_generator()));
}
static const overload manual_seed_alias_overload = {
    call_manual_seed_alias, (const parameter[]){{"seed", TYPE_SEED, 0, {0}}}, .count = 1};

static void call_initial_seed_alias(const argument *a, ct_outcome *outcome) {
    give_natural(outcome, ct_generator_initial_seed(ct_default_generator()));
}
static const overload initial_seed_alias_overload = {call_initial_seed_alias, NULL, .count = 0};

static void call_get_rng_state_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_generator_get_state(ct_default_generator()));
}
static const overload get_rng_state_alias_overload = {call_get_rng_state_alias, NULL, .count = 0};

static void call_set_rng_state_alias(const argument *a, ct_outcome *outcome) {
    ct_generator_set_state_(ct_default_generator(), a[0].handle);
}
static const overload set_rng_state_alias_overload = {
    call_set_rng_state_alias, (const parameter[]){{"new_state", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_randint_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_randint(0, a[0].integer, a[1].ints, a[2].handle, a[3].integer, a[4].string, a[5].integer));
}
static void call_randint_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[6].handle))
        copy_to_out(a[6].handle, ct_randint(0, a[0].integer, a[1].ints, a[2].handle, a[3].integer,
                                            a[4].string, a[5].integer));
}
static const overload randint_alias_overload = {
    call_randint_alias,
    (const parameter[]){
        {"high", TYPE_INT, 0, {0}},
        {"size", TYPE_INTS, TAKES_ONE, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6, .call_out = call_randint_alias_out, .out_count = 1};

static void call_randint_like_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_randint(a[1].integer, a[2].integer, ct_shape(a[0].handle), a[3].handle,
                           dtype_or(a[4].integer, ct_dtype_of(a[0].handle)),
                           a[5].string ? a[5].string : ct_device_of(a[0].handle), a[6].integer));
}
static const overload randint_like_alias_overload = {
    call_randint_like_alias,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"low", TYPE_INT, 0, {0}},
        {"high", TYPE_INT, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_randint_like_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_randint(0, a[1].integer, ct_shape(a[0].handle), a[2].handle,
                           dtype_or(a[3].integer, ct_dtype_of(a[0].handle)),
                           a[4].string ? a[4].string : ct_device_of(a[0].handle), a[5].integer));
}
static const overload randint_like_alias_too_overload = {
    call_randint_like_alias_too,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"high", TYPE_INT, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_dropout_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL,
                    ct_dropout(a[0].handle, a[1].real, a[2].integer, a[4].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_dropout_(a[0].handle, a[1].real, a[2].integer, a[4].handle);
}
static const overload dropout_alias_overload = {
    call_dropout_alias,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5};

static void call_dropout1d_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dropout1d(a[0].handle, a[1].real, a[2].integer));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_dropout1d_(a[0].handle, a[1].real, a[2].integer);
}
static const overload dropout1d_alias_overload = {
    call_dropout1d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_dropout2d_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dropout2d(a[0].handle, a[1].real, a[2].integer));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_dropout2d_(a[0].handle, a[1].real, a[2].integer);
}
static const overload dropout2d_alias_overload = {
    call_dropout2d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_dropout3d_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dropout3d(a[0].handle, a[1].real, a[2].integer));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_dropout3d_(a[0].handle, a[1].real, a[2].integer);
}
static const overload dropout3d_alias_overload = {
    call_dropout3d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_alpha_dropout_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_alpha_dropout(a[0].handle, a[1].real, a[2].integer));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_alpha_dropout_(a[0].handle, a[1].real, a[2].integer);
}
static const overload alpha_dropout_alias_overload = {
    call_alpha_dropout_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_poisson(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_poisson_with(a[0].handle, &(ct_poisson_options){sizeof(ct_poisson_options), a[1].handle}));
}
static const overload poisson_overload = {
    call_poisson,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 2};

static void call_binomial(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_binomial_with(a[0].handle, a[1].handle,
                                 &(ct_binomial_options){sizeof(ct_binomial_options), a[2].handle}));
}
static const overload binomial_overload = {
    call_binomial,
    (const parameter[]){{"count", TYPE_TENSOR, 0, {0}},
                        {"prob", TYPE_TENSOR, 0, {0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_rand_gamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_rand_gamma_with(a[0].handle, &(ct_rand_gamma_options){sizeof(ct_rand_gamma_options),
                                                                         a[1].handle, a[2].handle}));
}
static const overload rand_gamma_overload = {
    call_rand_gamma,
    (const parameter[]){
        {"concentration", TYPE_TENSOR, 0, {0}},
        {"rate", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_rand_beta(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_rand_beta_with(a[0].handle, a[1].handle,
                                  &(ct_rand_beta_options){sizeof(ct_rand_beta_options), a[2].handle}));
}
static const overload rand_beta_overload = {
    call_rand_beta,
    (const parameter[]){
        {"concentration1", TYPE_TENSOR, 0, {0}},
        {"concentration0", TYPE_TENSOR, 0, {0}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_multivariate_normal(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_multivariate_normal_with(
                    a[0].handle,
                    &(ct_multivariate_normal_options){sizeof(ct_multivariate_normal_options), a[1].handle,
                                                      a[2].handle, a[3].ints, a[4].handle}));
}
static const overload multivariate_normal_overload = {
    call_multivariate_normal,
    (const parameter[]){
        {"loc", TYPE_TENSOR, 0, {0}},
        {"covariance_matrix", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"scale_tril", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"sample_shape",
         TYPE_INTS,
         HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | TAKES_ONE,
         {.ints = {NULL, -1}}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5};

static void call_to(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_to_with(a[0].handle, &(ct_to_options){sizeof(ct_to_options), a[1].string, a[2].integer,
                                                         a[3].integer, a[4].integer}));
}
static const overload to_overload = {
    call_to,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"copy", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_to_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_to_with_(a[0].handle, &(ct_to_inplace_options){sizeof(ct_to_inplace_options), a[1].string,
                                                          a[2].integer, a[3].integer});
}
static const overload to_inplace_overload = {
    call_to_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_clone(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_clone(a[0].handle));
}
static const overload clone_overload = {call_clone, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_contiguous(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_contiguous(a[0].handle));
}
static const overload contiguous_overload = {call_contiguous,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_copy_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_copy_with_(a[0].handle, a[1].handle,
                      &(ct_copy_inplace_options){sizeof(ct_copy_inplace_options), a[2].integer});
}
static const overload copy_inplace_overload = {
    call_copy_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"src", TYPE_OPERAND, 0, {0}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_fill_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_fill_(a[0].handle, a[1].handle);
}
static const overload fill_inplace_overload = {
    call_fill_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"value", TYPE_SCALAR, 0, {0}}},
    .count = 2};

static void call_zero_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_zero_(a[0].handle);
}
static const overload zero_inplace_overload = {
    call_zero_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_to_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_to(a[0].handle, NULL, a[1].integer, a[2].integer, a[3].integer));
}
static const overload to_alias_overload = {
    call_to_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dtype", TYPE_DTYPE, 0, {0}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"copy", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_to_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_to(a[0].handle, ct_device_of(a[1].handle), ct_dtype_of(a[1].handle), a[2].integer, a[3].integer));
}
static const overload to_alias_too_overload = {
    call_to_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_TENSOR, 0, {0}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"copy", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_type_as_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_to(a[0].handle, ct_device_of(a[1].handle), ct_dtype_of(a[1].handle)));
}
static const overload type_as_alias_overload = {
    call_type_as_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_cpu_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, "cpu"));
}
static const overload cpu_alias_overload = {call_cpu_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_cuda_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_to(a[0].handle, a[1].string ? a[1].string : "cuda", .non_blocking = a[2].integer));
}
static const overload cuda_alias_overload = {
    call_cuda_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"non_blocking", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_double_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_F64));
}
static const overload double_alias_overload = {
    call_double_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_float_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_F32));
}
static const overload float_alias_overload = {
    call_float_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_cfloat_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_C64));
}
static const overload cfloat_alias_overload = {
    call_cfloat_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_cdouble_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_C128));
}
static const overload cdouble_alias_overload = {
    call_cdouble_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_half_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_F16));
}
static const overload half_alias_overload = {call_half_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_bfloat16_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_BF16));
}
static const overload bfloat16_alias_overload = {
    call_bfloat16_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_long_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_I64));
}
static const overload long_alias_overload = {call_long_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_int_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_I32));
}
static const overload int_alias_overload = {call_int_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_short_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_I16));
}
static const overload short_alias_overload = {
    call_short_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_char_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_I8));
}
static const overload char_alias_overload = {call_char_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_byte_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_U8));
}
static const overload byte_alias_overload = {call_byte_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_bool_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to(a[0].handle, .dtype = CT_BOOL));
}
static const overload bool_alias_overload = {call_bool_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_view(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_view(a[0].handle, a[1].ints));
}
static const overload view_overload = {
    call_view,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"shape", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_reshape(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_reshape(a[0].handle, a[1].ints));
}
static const overload reshape_overload = {
    call_reshape,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"shape", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_reshape_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_reshape_(a[0].handle, a[1].ints);
}
static const overload reshape_inplace_overload = {
    call_reshape_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"shape", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_flatten(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_flatten_with(a[0].handle, &(ct_flatten_options){sizeof(ct_flatten_options), a[1].integer,
                                                                   a[2].integer}));
}
static const overload flatten_overload = {
    call_flatten,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"start_dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"end_dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}}},
    .count = 3};

static void call_squeeze(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_squeeze_with(a[0].handle, &(ct_squeeze_options){sizeof(ct_squeeze_options), a[1].ints}));
}
static const overload squeeze_overload = {
    call_squeeze,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 2};

static void call_unsqueeze(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_unsqueeze(a[0].handle, a[1].integer));
}
static const overload unsqueeze_overload = {
    call_unsqueeze, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_transpose(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_transpose(a[0].handle, a[1].integer, a[2].integer));
}
static const overload transpose_overload = {call_transpose,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                {"dim0", TYPE_INT, 0, {0}},
                                                                {"dim1", TYPE_INT, 0, {0}}},
                                            .count = 3};

static void call_t(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_t(a[0].handle));
}
static const overload t_overload = {call_t, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_permute(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_permute(a[0].handle, a[1].ints));
}
static const overload permute_overload = {
    call_permute,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dims", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_expand(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_expand(a[0].handle, a[1].ints));
}
static const overload expand_overload = {
    call_expand,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_unflatten(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_unflatten(a[0].handle, a[1].integer, a[2].ints));
}
static const overload unflatten_overload = {call_unflatten,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                {"dim", TYPE_INT, 0, {0}},
                                                                {"sizes", TYPE_INTS, TAKES_ONE, {0}}},
                                            .count = 3};

static void call_movedim(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_movedim(a[0].handle, a[1].ints, a[2].ints));
}
static const overload movedim_overload = {call_movedim,
                                          (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                              {"source", TYPE_INTS, TAKES_ONE, {0}},
                                                              {"destination", TYPE_INTS, TAKES_ONE, {0}}},
                                          .count = 3};

static void call_broadcast_tensors(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_broadcast_tensors(a[0].handle));
}
static const overload broadcast_tensors_overload = {
    call_broadcast_tensors, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_meshgrid(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_LIST, NULL,
        ct_meshgrid_with(a[0].handle, &(ct_meshgrid_options){sizeof(ct_meshgrid_options), a[1].string}));
}
static const overload meshgrid_overload = {
    call_meshgrid,
    (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}},
                        {"indexing", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = "ij"}}},
    .count = 2};

static void call_squeeze_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_squeeze_with_(a[0].handle,
                         &(ct_squeeze_inplace_options){sizeof(ct_squeeze_inplace_options), a[1].ints});
}
static const overload squeeze_inplace_overload = {
    call_squeeze_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 2};

static void call_unsqueeze_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_unsqueeze_(a[0].handle, a[1].integer);
}
static const overload unsqueeze_inplace_overload = {
    call_unsqueeze_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_transpose_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_transpose_(a[0].handle, a[1].integer, a[2].integer);
}
static const overload transpose_inplace_overload = {call_transpose_inplace,
                                                    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                        {"dim0", TYPE_INT, 0, {0}},
                                                                        {"dim1", TYPE_INT, 0, {0}}},
                                                    .count = 3};

static void call_t_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_t_(a[0].handle);
}
static const overload t_inplace_overload = {call_t_inplace,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_select(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_select(a[0].handle, a[1].integer, a[2].integer));
}
static const overload select_overload = {call_select,
                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                             {"dim", TYPE_INT, 0, {0}},
                                                             {"index", TYPE_INT, 0, {0}}},
                                         .count = 3};

static void call_narrow(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_narrow(a[0].handle, a[1].integer, a[2].integer, a[3].integer));
}
static const overload narrow_overload = {call_narrow,
                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                             {"dim", TYPE_INT, 0, {0}},
                                                             {"start", TYPE_INT, 0, {0}},
                                                             {"length", TYPE_INT, 0, {0}}},
                                         .count = 4};

static void call_unfold(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_unfold(a[0].handle, a[1].integer, a[2].integer, a[3].integer));
}
static const overload unfold_overload = {call_unfold,
                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                             {"dimension", TYPE_INT, 0, {0}},
                                                             {"size", TYPE_INT, 0, {0}},
                                                             {"step", TYPE_INT, 0, {0}}},
                                         .count = 4};

static void call_diagonal(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_diagonal_with(a[0].handle, &(ct_diagonal_options){sizeof(ct_diagonal_options), a[1].integer,
                                                             a[2].integer, a[3].integer}));
}
static const overload diagonal_overload = {
    call_diagonal,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"dim1", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"dim2", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 4};

static void call_split(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_split_with(a[0].handle, a[1].integer,
                              &(ct_split_options){sizeof(ct_split_options), a[2].integer}));
}
static const overload split_overload = {call_split,
                                        (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                            {"split_size", TYPE_INT, 0, {0}},
                                                            {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
                                        .count = 3};

static void call_split_with_sizes(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_split_with_sizes_with(
                    a[0].handle, a[1].ints,
                    &(ct_split_with_sizes_options){sizeof(ct_split_with_sizes_options), a[2].integer}));
}
static const overload split_with_sizes_overload = {
    call_split_with_sizes,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"split_sizes", TYPE_INTS, TAKES_ONE, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_chunk(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_chunk_with(a[0].handle, a[1].integer,
                              &(ct_chunk_options){sizeof(ct_chunk_options), a[2].integer}));
}
static const overload chunk_overload = {call_chunk,
                                        (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                            {"chunks", TYPE_INT, 0, {0}},
                                                            {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
                                        .count = 3};

static void call_tensor_split(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_LIST, NULL,
        ct_tensor_split_with(a[0].handle, a[1].integer,
                             &(ct_tensor_split_options){sizeof(ct_tensor_split_options), a[2].integer}));
}
static const overload tensor_split_overload = {
    call_tensor_split,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"sections", TYPE_INT, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_unbind(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_unbind_with(a[0].handle, &(ct_unbind_options){sizeof(ct_unbind_options), a[1].integer}));
}
static const overload unbind_overload = {
    call_unbind,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2};

static void call_as_strided(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_as_strided_with(a[0].handle, a[1].ints, a[2].ints,
                                   &(ct_as_strided_options){sizeof(ct_as_strided_options), a[3].integer}));
}
static const overload as_strided_overload = {
    call_as_strided,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, TAKES_ONE, {0}},
                        {"storage_offset", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_tensor_split_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_tensor_split_indices_with(a[0].handle, a[1].ints,
                                             &(ct_tensor_split_indices_options){
                                                 sizeof(ct_tensor_split_indices_options), a[2].integer}));
}
static const overload tensor_split_indices_overload = {
    call_tensor_split_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"indices", TYPE_INTS, TAKES_ONE, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_view_as_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_view(a[0].handle, ct_shape(a[1].handle)));
}
static const overload view_as_alias_overload = {
    call_view_as_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_reshape_as_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_reshape(a[0].handle, ct_shape(a[1].handle)));
}
static const overload reshape_as_alias_overload = {
    call_reshape_as_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2};

static void call_T_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_t(a[0].handle));
}
static const overload T_alias_overload = {call_T_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1};

static void call_mH_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_conj(ct_transpose(a[0].handle, -2, -1)));
}
static const overload mH_alias_overload = {call_mH_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_adjoint_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_conj(ct_transpose(a[0].handle, -2, -1)));
}
static const overload adjoint_alias_overload = {
    call_adjoint_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_mT_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_transpose(a[0].handle, -2, -1));
}
static const overload mT_alias_overload = {call_mT_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_broadcast_to_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_expand(a[0].handle, a[1].ints));
}
static const overload broadcast_to_alias_overload = {
    call_broadcast_to_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_expand_as_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_expand(a[0].handle, ct_shape(a[1].handle)));
}
static const overload expand_as_alias_overload = {
    call_expand_as_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_dim_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_ndim(a[0].handle));
}
static const overload dim_alias_overload = {call_dim_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_ndim_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_ndim(a[0].handle));
}
static const overload ndim_alias_overload = {call_ndim_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_numel_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_numel(a[0].handle));
}
static const overload numel_alias_overload = {
    call_numel_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_storage_offset_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_storage_offset(a[0].handle));
}
static const overload storage_offset_alias_overload = {
    call_storage_offset_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_element_size_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_dtype_size(ct_dtype_of(a[0].handle)));
}
static const overload element_size_alias_overload = {
    call_element_size_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_contiguous_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_contiguous(a[0].handle));
}
static const overload is_contiguous_alias_overload = {
    call_is_contiguous_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_floating_point_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_dtype_is_floating_point(ct_dtype_of(a[0].handle)));
}
static const overload is_floating_point_alias_overload = {
    call_is_floating_point_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_cpu_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_cpu(a[0].handle));
}
static const overload is_cpu_alias_overload = {
    call_is_cpu_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_view_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_view_dtype(a[0].handle, a[1].integer));
}
static const overload view_alias_overload = {
    call_view_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dtype", TYPE_DTYPE, 0, {0}}},
    .count = 2};

static void call_ravel_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_contiguous(ct_reshape(a[0].handle, CT_INTS(-1))));
}
static const overload ravel_alias_overload = {
    call_ravel_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_H_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_conj(ct_t(a[0].handle)));
}
static const overload H_alias_overload = {call_H_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1};

static void call_split_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_split_with_sizes(a[0].handle, a[1].ints, a[2].integer));
}
static const overload split_alias_overload = {
    call_split_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"split_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_tensor_split_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, split_by_tensor(a[0].handle, a[1].handle, a[2].integer));
}
static const overload tensor_split_alias_overload = {
    call_tensor_split_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"tensor_indices_or_sections", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_narrow_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_narrow(a[0].handle, a[1].integer, ct_item_int(a[2].handle), a[3].integer));
}
static bool allows_narrow_alias(const argument *a) {
    return !ct_ndim(a[2].handle) && is_integer(ct_dtype_of(a[2].handle));
}
static const overload narrow_alias_overload = {call_narrow_alias,
                                               (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                   {"dim", TYPE_INT, 0, {0}},
                                                                   {"start", TYPE_TENSOR, 0, {0}},
                                                                   {"length", TYPE_INT, 0, {0}}},
                                               .count = 4, .allows = allows_narrow_alias};

static void call_hsplit_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                split_evenly(a[0].handle, a[1].integer, ct_ndim(a[0].handle) > 1));
}
static const overload hsplit_alias_overload = {
    call_hsplit_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"sections", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_hsplit_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_tensor_split_indices(a[0].handle, a[1].ints, ct_ndim(a[0].handle) > 1));
}
static const overload hsplit_alias_too_overload = {
    call_hsplit_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"indices", TYPE_INTS, TAKES_ONE, {0}}}, .count = 2};

static void call_vsplit_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, split_evenly(a[0].handle, a[1].integer, 0));
}
static const overload vsplit_alias_overload = {
    call_vsplit_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"sections", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_vsplit_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_tensor_split_indices(a[0].handle, a[1].ints, 0));
}
static const overload vsplit_alias_too_overload = {
    call_vsplit_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"indices", TYPE_INTS, TAKES_ONE, {0}}}, .count = 2};

static void call_dsplit_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, split_evenly(a[0].handle, a[1].integer, 2));
}
static const overload dsplit_alias_overload = {
    call_dsplit_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"sections", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_dsplit_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_tensor_split_indices(a[0].handle, a[1].ints, 2));
}
static const overload dsplit_alias_too_overload = {
    call_dsplit_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"indices", TYPE_INTS, TAKES_ONE, {0}}}, .count = 2};

static void call_linalg_diagonal_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_diagonal(a[0].handle, a[1].integer, a[2].integer, a[3].integer));
}
static const overload linalg_diagonal_alias_overload = {
    call_linalg_diagonal_alias,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}},
                        {"dim1", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -2}},
                        {"dim2", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 4};

static void call_atleast_1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atleast_1d(a[0].handle));
}
static const overload atleast_1d_overload = {call_atleast_1d,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_atleast_2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atleast_2d(a[0].handle));
}
static const overload atleast_2d_overload = {call_atleast_2d,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_atleast_3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atleast_3d(a[0].handle));
}
static const overload atleast_3d_overload = {call_atleast_3d,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_column_stack(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_column_stack(a[0].handle));
}
static const overload column_stack_overload = {
    call_column_stack, (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}}, .count = 1};

static void call_dstack(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dstack(a[0].handle));
}
static const overload dstack_overload = {call_dstack, (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}},
                                         .count = 1};

static void call_block_diag(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_block_diag(a[0].handle));
}
static const overload block_diag_overload = {
    call_block_diag, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_cartesian_prod(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_cartesian_prod(a[0].handle));
}
static const overload cartesian_prod_overload = {
    call_cartesian_prod, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_combinations(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_combinations_with(a[0].handle, &(ct_combinations_options){sizeof(ct_combinations_options),
                                                                             a[1].integer, a[2].integer}));
}
static const overload combinations_overload = {
    call_combinations,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"r", TYPE_INT, HAS_DEFAULT, {.integer = 2}},
                        {"with_replacement", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_diagonal_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_diagonal_scatter_with(a[0].handle, a[1].handle,
                                 &(ct_diagonal_scatter_options){sizeof(ct_diagonal_scatter_options),
                                                                a[2].integer, a[3].integer, a[4].integer}));
}
static const overload diagonal_scatter_overload = {
    call_diagonal_scatter,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"src", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"dim1", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"dim2", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 5};

static void call_select_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_select_scatter(a[0].handle, a[1].handle, a[2].integer, a[3].integer));
}
static const overload select_scatter_overload = {call_select_scatter,
                                                 (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                     {"src", TYPE_TENSOR, 0, {0}},
                                                                     {"dim", TYPE_INT, 0, {0}},
                                                                     {"index", TYPE_INT, 0, {0}}},
                                                 .count = 4};

static void call_slice_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_slice_scatter_with(a[0].handle, a[1].handle,
                              &(ct_slice_scatter_options){sizeof(ct_slice_scatter_options), a[2].integer,
                                                          a[3].integer, a[4].integer, a[5].integer}));
}
static const overload slice_scatter_overload = {
    call_slice_scatter,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"src", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"start", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"end", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"step", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 6};

static void call_atleast_1d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, each_of(ct_atleast_1d, a[0].handle));
}
static const overload atleast_1d_alias_overload = {
    call_atleast_1d_alias, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_atleast_2d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, each_of(ct_atleast_2d, a[0].handle));
}
static const overload atleast_2d_alias_overload = {
    call_atleast_2d_alias, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_atleast_3d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, each_of(ct_atleast_3d, a[0].handle));
}
static const overload atleast_3d_alias_overload = {
    call_atleast_3d_alias, (const parameter[]){{"tensors", TYPE_TENSORS, VARIADIC, {0}}}, .count = 1};

static void call_cat(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cat_with(a[0].handle, &(ct_cat_options){sizeof(ct_cat_options), a[1].integer}));
}
static void call_cat_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_cat_out_with(a[2].handle, a[0].handle, &(ct_cat_options){sizeof(ct_cat_options), a[1].integer});
}
static const overload cat_overload = {
    call_cat,
    (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}, {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_cat_out, .out_count = 1};

static void call_stack(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_stack_with(a[0].handle, &(ct_stack_options){sizeof(ct_stack_options), a[1].integer}));
}
static void call_stack_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_stack_out_with(a[2].handle, a[0].handle,
                          &(ct_stack_options){sizeof(ct_stack_options), a[1].integer});
}
static const overload stack_overload = {
    call_stack,
    (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}, {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_stack_out, .out_count = 1};

static void call_hstack(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hstack(a[0].handle));
}
static void call_hstack_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_hstack_out(a[1].handle, a[0].handle);
}
static const overload hstack_overload = {call_hstack, (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}},
                                         .count = 1, .call_out = call_hstack_out, .out_count = 1};

static void call_vstack(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_vstack(a[0].handle));
}
static void call_vstack_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_vstack_out(a[1].handle, a[0].handle);
}
static const overload vstack_overload = {call_vstack, (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}},
                                         .count = 1, .call_out = call_vstack_out, .out_count = 1};

static void call_repeat(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_repeat(a[0].handle, a[1].ints));
}
static const overload repeat_overload = {
    call_repeat,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"repeats", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_repeat_interleave(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_repeat_interleave_with(a[0].handle, a[1].handle,
                                  &(ct_repeat_interleave_options){sizeof(ct_repeat_interleave_options),
                                                                  a[2].integer, a[3].integer}));
}
static const overload repeat_interleave_overload = {
    call_repeat_interleave,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"repeats", TYPE_OPERAND, 0, {0}},
        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"output_size", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_roll(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_roll_with(a[0].handle, a[1].ints, &(ct_roll_options){sizeof(ct_roll_options), a[2].ints}));
}
static const overload roll_overload = {
    call_roll,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"shifts", TYPE_INTS, TAKES_ONE, {0}},
                        {"dims", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 3};

static void call_flip(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_flip(a[0].handle, a[1].ints));
}
static const overload flip_overload = {
    call_flip,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dims", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_tile(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_tile(a[0].handle, a[1].ints));
}
static const overload tile_overload = {
    call_tile,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dims", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_rot90(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_rot90_with(a[0].handle, &(ct_rot90_options){sizeof(ct_rot90_options), a[1].integer, a[2].ints}));
}
static const overload rot90_overload = {
    call_rot90,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"k", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"dims", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0, 1}, 2}}}},
    .count = 3};

static void call_pixel_shuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_pixel_shuffle(a[0].handle, a[1].integer));
}
static const overload pixel_shuffle_overload = {
    call_pixel_shuffle,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"upscale_factor", TYPE_INT, 0, {0}}}, .count = 2};

static void call_pixel_unshuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_pixel_unshuffle(a[0].handle, a[1].integer));
}
static const overload pixel_unshuffle_overload = {
    call_pixel_unshuffle,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"downscale_factor", TYPE_INT, 0, {0}}}, .count = 2};

static void call_channel_shuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_channel_shuffle(a[0].handle, a[1].integer));
}
static const overload channel_shuffle_overload = {
    call_channel_shuffle, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"groups", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_pad(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_pad_with(a[0].handle, a[1].ints,
                            &(ct_pad_options){sizeof(ct_pad_options), a[2].string, a[3].handle}));
}
static const overload pad_overload = {
    call_pad,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"pad", TYPE_INTS, TAKES_ONE, {0}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "constant"}},
                        {"value", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_diag(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_diag_with(a[0].handle, &(ct_diag_options){sizeof(ct_diag_options), a[1].integer}));
}
static void call_diag_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_diag_out_with(a[2].handle, a[0].handle, &(ct_diag_options){sizeof(ct_diag_options), a[1].integer});
}
static const overload diag_overload = {
    call_diag,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"diagonal", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_diag_out, .out_count = 1};

static void call_tril(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_tril_with(a[0].handle, &(ct_tril_options){sizeof(ct_tril_options), a[1].integer}));
}
static void call_tril_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_tril_out_with(a[2].handle, a[0].handle, &(ct_tril_options){sizeof(ct_tril_options), a[1].integer});
}
static const overload tril_overload = {
    call_tril,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"diagonal", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_tril_out, .out_count = 1};

static void call_tril_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_tril_with_(a[0].handle, &(ct_tril_options){sizeof(ct_tril_options), a[1].integer});
}
static const overload tril_inplace_overload = {
    call_tril_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"diagonal", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2};

static void call_triu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_triu_with(a[0].handle, &(ct_triu_options){sizeof(ct_triu_options), a[1].integer}));
}
static void call_triu_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_triu_out_with(a[2].handle, a[0].handle, &(ct_triu_options){sizeof(ct_triu_options), a[1].integer});
}
static const overload triu_overload = {
    call_triu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"diagonal", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_triu_out, .out_count = 1};

static void call_triu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_triu_with_(a[0].handle, &(ct_triu_options){sizeof(ct_triu_options), a[1].integer});
}
static const overload triu_inplace_overload = {
    call_triu_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"diagonal", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2};

static void call_diag_embed(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_diag_embed_with(a[0].handle, &(ct_diag_embed_options){sizeof(ct_diag_embed_options), a[1].integer,
                                                                 a[2].integer, a[3].integer}));
}
static const overload diag_embed_overload = {
    call_diag_embed,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"dim1", TYPE_INT, HAS_DEFAULT, {.integer = -2}},
                        {"dim2", TYPE_INT, HAS_DEFAULT, {.integer = -1}}},
    .count = 4};

static void call_tril_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_tril_indices_with(a[0].integer, a[1].integer,
                                     &(ct_tril_indices_options){sizeof(ct_tril_indices_options), a[2].integer,
                                                                a[3].integer, a[4].string}));
}
static const overload tril_indices_overload = {
    call_tril_indices,
    (const parameter[]){
        {"row", TYPE_INT, 0, {0}},
        {"col", TYPE_INT, 0, {0}},
        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 5};

static void call_triu_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_triu_indices_with(a[0].integer, a[1].integer,
                                     &(ct_triu_indices_options){sizeof(ct_triu_indices_options), a[2].integer,
                                                                a[3].integer, a[4].string}));
}
static const overload triu_indices_overload = {
    call_triu_indices,
    (const parameter[]){
        {"row", TYPE_INT, 0, {0}},
        {"col", TYPE_INT, 0, {0}},
        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 5};

static void call_concat_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_cat(a[0].handle, a[1].integer));
}
static void call_concat_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) copy_to_out(a[2].handle, ct_cat(a[0].handle, a[1].integer));
}
static const overload concat_alias_overload = {
    call_concat_alias,
    (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}, {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2, .call_out = call_concat_alias_out, .out_count = 1};

static void call_fliplr_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_flip(a[0].handle, CT_INTS(1)));
}
static const overload fliplr_alias_overload = {
    call_fliplr_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_flipud_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_flip(a[0].handle, CT_INTS(0)));
}
static const overload flipud_alias_overload = {
    call_flipud_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_diagflat_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_diag(ct_reshape(a[0].handle, CT_INTS(-1)), a[1].integer));
}
static const overload diagflat_alias_overload = {
    call_diagflat_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2};

static void call_index(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_index(a[0].handle, a[1].indices));
}
static const overload index_overload = {
    call_index, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"indices", TYPE_INDICES, 0, {0}}},
    .count = 2};

static void call_index_set_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_index_set_(a[0].handle, a[1].indices, a[2].handle);
}
static const overload index_set_inplace_overload = {call_index_set_inplace,
                                                    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                        {"indices", TYPE_INDICES, 0, {0}},
                                                                        {"value", TYPE_OPERAND, 0, {0}}},
                                                    .count = 3};

static void call_index_put(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_index_put_with(a[0].handle, a[1].handle, a[2].handle,
                                  &(ct_index_put_options){sizeof(ct_index_put_options), a[3].integer}));
}
static const overload index_put_overload = {
    call_index_put,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"indices", TYPE_TENSORS, 0, {0}},
                        {"values", TYPE_TENSOR, 0, {0}},
                        {"accumulate", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_index_put_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_index_put_with_(a[0].handle, a[1].handle, a[2].handle,
                           &(ct_index_put_options){sizeof(ct_index_put_options), a[3].integer});
}
static const overload index_put_inplace_overload = {
    call_index_put_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"indices", TYPE_TENSORS, 0, {0}},
                        {"values", TYPE_TENSOR, 0, {0}},
                        {"accumulate", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_index_select(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_index_select(a[0].handle, a[1].integer, a[2].handle));
}
static void call_index_select_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_index_select_out(a[3].handle, a[0].handle, a[1].integer, a[2].handle);
}
static const overload index_select_overload = {call_index_select,
                                               (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                   {"dim", TYPE_INT, 0, {0}},
                                                                   {"index", TYPE_TENSOR, 0, {0}}},
                                               .count = 3, .call_out = call_index_select_out, .out_count = 1};

static void call_index_add(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_index_add_with(a[0].handle, a[1].integer, a[2].handle, a[3].handle,
                                  &(ct_index_add_options){sizeof(ct_index_add_options), a[4].handle}));
}
static void call_index_add_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_index_add_out_with(a[5].handle, a[0].handle, a[1].integer, a[2].handle, a[3].handle,
                              &(ct_index_add_options){sizeof(ct_index_add_options), a[4].handle});
}
static const overload index_add_overload = {
    call_index_add,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_index_add_out, .out_count = 1};

static void call_index_add_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_index_add_with_(a[0].handle, a[1].integer, a[2].handle, a[3].handle,
                           &(ct_index_add_options){sizeof(ct_index_add_options), a[4].handle});
}
static const overload index_add_inplace_overload = {
    call_index_add_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5};

static void call_index_copy(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_index_copy(a[0].handle, a[1].integer, a[2].handle, a[3].handle));
}
static void call_index_copy_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_index_copy_out(a[4].handle, a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload index_copy_overload = {call_index_copy,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                 {"dim", TYPE_INT, 0, {0}},
                                                                 {"index", TYPE_TENSOR, 0, {0}},
                                                                 {"source", TYPE_TENSOR, 0, {0}}},
                                             .count = 4, .call_out = call_index_copy_out, .out_count = 1};

static void call_index_copy_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_index_copy_(a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload index_copy_inplace_overload = {call_index_copy_inplace,
                                                     (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                         {"dim", TYPE_INT, 0, {0}},
                                                                         {"index", TYPE_TENSOR, 0, {0}},
                                                                         {"source", TYPE_TENSOR, 0, {0}}},
                                                     .count = 4};

static void call_index_fill(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_index_fill(a[0].handle, a[1].integer, a[2].handle, a[3].handle));
}
static const overload index_fill_overload = {call_index_fill,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                 {"dim", TYPE_INT, 0, {0}},
                                                                 {"index", TYPE_TENSOR, 0, {0}},
                                                                 {"value", TYPE_SCALAR, 0, {0}}},
                                             .count = 4};

static void call_index_fill_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_index_fill_(a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload index_fill_inplace_overload = {call_index_fill_inplace,
                                                     (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                         {"dim", TYPE_INT, 0, {0}},
                                                                         {"index", TYPE_TENSOR, 0, {0}},
                                                                         {"value", TYPE_SCALAR, 0, {0}}},
                                                     .count = 4};

static void call_take(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_take(a[0].handle, a[1].handle));
}
static void call_take_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_take_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload take_overload = {
    call_take, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"index", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_take_out, .out_count = 1};

static void call_put(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_put_with(a[0].handle, a[1].handle, a[2].handle,
                            &(ct_put_options){sizeof(ct_put_options), a[3].integer}));
}
static const overload put_overload = {
    call_put,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"accumulate", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_put_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_put_with_(a[0].handle, a[1].handle, a[2].handle,
                     &(ct_put_options){sizeof(ct_put_options), a[3].integer});
}
static const overload put_inplace_overload = {
    call_put_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"accumulate", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_index_reduce(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_index_reduce_with(a[0].handle, a[1].integer, a[2].handle, a[3].handle, a[4].string,
                             &(ct_index_reduce_options){sizeof(ct_index_reduce_options), a[5].integer}));
}
static const overload index_reduce_overload = {
    call_index_reduce,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"reduce", TYPE_STRING, 0, {0}},
                        {"include_self", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 6};

static void call_index_reduce_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_index_reduce_with_(a[0].handle, a[1].integer, a[2].handle, a[3].handle, a[4].string,
                              &(ct_index_reduce_options){sizeof(ct_index_reduce_options), a[5].integer});
}
static const overload index_reduce_inplace_overload = {
    call_index_reduce_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"source", TYPE_TENSOR, 0, {0}},
                        {"reduce", TYPE_STRING, 0, {0}},
                        {"include_self", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 6};

static void call_unravel_index(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_unravel_index(a[0].handle, a[1].ints));
}
static const overload unravel_index_overload = {
    call_unravel_index,
    (const parameter[]){{"indices", TYPE_TENSOR, 0, {0}}, {"shape", TYPE_INTS, TAKES_ONE, {0}}}, .count = 2};

static void call_gather(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_gather(a[0].handle, a[1].integer, a[2].handle));
}
static void call_gather_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_gather_out(a[3].handle, a[0].handle, a[1].integer, a[2].handle);
}
static const overload gather_overload = {call_gather,
                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                             {"dim", TYPE_INT, 0, {0}},
                                                             {"index", TYPE_TENSOR, 0, {0}}},
                                         .count = 3, .call_out = call_gather_out, .out_count = 1};

static void call_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_scatter(a[0].handle, a[1].integer, a[2].handle, a[3].handle));
}
static void call_scatter_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_scatter_out(a[4].handle, a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload scatter_overload = {call_scatter,
                                          (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                              {"dim", TYPE_INT, 0, {0}},
                                                              {"index", TYPE_TENSOR, 0, {0}},
                                                              {"src", TYPE_OPERAND, 0, {0}}},
                                          .count = 4, .call_out = call_scatter_out, .out_count = 1};

static void call_scatter_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_scatter_(a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload scatter_inplace_overload = {call_scatter_inplace,
                                                  (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                      {"dim", TYPE_INT, 0, {0}},
                                                                      {"index", TYPE_TENSOR, 0, {0}},
                                                                      {"src", TYPE_OPERAND, 0, {0}}},
                                                  .count = 4};

static void call_scatter_add(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_scatter_add(a[0].handle, a[1].integer, a[2].handle, a[3].handle));
}
static void call_scatter_add_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_scatter_add_out(a[4].handle, a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload scatter_add_overload = {call_scatter_add,
                                              (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                  {"dim", TYPE_INT, 0, {0}},
                                                                  {"index", TYPE_TENSOR, 0, {0}},
                                                                  {"src", TYPE_TENSOR, 0, {0}}},
                                              .count = 4, .call_out = call_scatter_add_out, .out_count = 1};

static void call_scatter_add_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_scatter_add_(a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload scatter_add_inplace_overload = {call_scatter_add_inplace,
                                                      (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                          {"dim", TYPE_INT, 0, {0}},
                                                                          {"index", TYPE_TENSOR, 0, {0}},
                                                                          {"src", TYPE_TENSOR, 0, {0}}},
                                                      .count = 4};

static void call_scatter_reduce(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_scatter_reduce_with(
                    a[0].handle, a[1].integer, a[2].handle, a[3].handle, a[4].string,
                    &(ct_scatter_reduce_options){sizeof(ct_scatter_reduce_options), a[5].integer}));
}
static void call_scatter_reduce_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[6].handle))
        ct_scatter_reduce_out_with(
            a[6].handle, a[0].handle, a[1].integer, a[2].handle, a[3].handle, a[4].string,
            &(ct_scatter_reduce_options){sizeof(ct_scatter_reduce_options), a[5].integer});
}
static const overload scatter_reduce_overload = {
    call_scatter_reduce,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"src", TYPE_TENSOR, 0, {0}},
                        {"reduce", TYPE_STRING, 0, {0}},
                        {"include_self", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 6, .call_out = call_scatter_reduce_out, .out_count = 1};

static void call_scatter_reduce_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_scatter_reduce_with_(
            a[0].handle, a[1].integer, a[2].handle, a[3].handle, a[4].string,
            &(ct_scatter_reduce_options){sizeof(ct_scatter_reduce_options), a[5].integer});
}
static const overload scatter_reduce_inplace_overload = {
    call_scatter_reduce_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"index", TYPE_TENSOR, 0, {0}},
                        {"src", TYPE_TENSOR, 0, {0}},
                        {"reduce", TYPE_STRING, 0, {0}},
                        {"include_self", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 6};

static void call_take_along_dim(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_take_along_dim_with(
                    a[0].handle, a[1].handle,
                    &(ct_take_along_dim_options){sizeof(ct_take_along_dim_options), a[2].integer}));
}
static void call_take_along_dim_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_take_along_dim_out_with(
            a[3].handle, a[0].handle, a[1].handle,
            &(ct_take_along_dim_options){sizeof(ct_take_along_dim_options), a[2].integer});
}
static const overload take_along_dim_overload = {
    call_take_along_dim,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"indices", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 3, .call_out = call_take_along_dim_out, .out_count = 1};

static void call_masked_select(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_masked_select(a[0].handle, a[1].handle));
}
static void call_masked_select_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_masked_select_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload masked_select_overload = {
    call_masked_select, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"mask", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_masked_select_out, .out_count = 1};

static void call_nonzero(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_nonzero(a[0].handle));
}
static void call_nonzero_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_nonzero_out(a[1].handle, a[0].handle);
}
static const overload nonzero_overload = {call_nonzero, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_nonzero_out, .out_count = 1};

static void call_where(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_where(a[0].handle, a[1].handle, a[2].handle));
}
static void call_where_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_where_out(a[3].handle, a[0].handle, a[1].handle, a[2].handle);
}
static const overload where_overload = {call_where,
                                        (const parameter[]){{"condition", TYPE_TENSOR, 0, {0}},
                                                            {"input", TYPE_OPERAND, 0, {0}},
                                                            {"other", TYPE_OPERAND, 0, {0}}},
                                        .count = 3, .call_out = call_where_out, .out_count = 1};

static void call_masked_fill(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_masked_fill(a[0].handle, a[1].handle, a[2].handle));
}
static const overload masked_fill_overload = {call_masked_fill,
                                              (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                  {"mask", TYPE_TENSOR, 0, {0}},
                                                                  {"value", TYPE_SCALAR, 0, {0}}},
                                              .count = 3};

static void call_masked_fill_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_masked_fill_(a[0].handle, a[1].handle, a[2].handle);
}
static const overload masked_fill_inplace_overload = {call_masked_fill_inplace,
                                                      (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                          {"mask", TYPE_TENSOR, 0, {0}},
                                                                          {"value", TYPE_SCALAR, 0, {0}}},
                                                      .count = 3};

static void call_masked_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_masked_scatter(a[0].handle, a[1].handle, a[2].handle));
}
static const overload masked_scatter_overload = {call_masked_scatter,
                                                 (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                     {"mask", TYPE_TENSOR, 0, {0}},
                                                                     {"source", TYPE_TENSOR, 0, {0}}},
                                                 .count = 3};

static void call_masked_scatter_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_masked_scatter_(a[0].handle, a[1].handle, a[2].handle);
}
static const overload masked_scatter_inplace_overload = {call_masked_scatter_inplace,
                                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                             {"mask", TYPE_TENSOR, 0, {0}},
                                                                             {"source", TYPE_TENSOR, 0, {0}}},
                                                         .count = 3};

static void call_nonzero_coordinates(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_nonzero_coordinates(a[0].handle));
}
static const overload nonzero_coordinates_overload = {
    call_nonzero_coordinates, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_embedding(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_embedding_with(a[0].handle, a[1].handle,
                                  &(ct_embedding_options){sizeof(ct_embedding_options), a[2].integer,
                                                          a[3].real, a[4].real, a[5].integer, a[6].integer}));
}
static const overload embedding_overload = {
    call_embedding,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"padding_idx", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"max_norm", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"norm_type", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"scale_grad_by_freq", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"sparse", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_one_hot(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_one_hot_with(a[0].handle, &(ct_one_hot_options){sizeof(ct_one_hot_options), a[1].integer}));
}
static const overload one_hot_overload = {
    call_one_hot,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"num_classes", TYPE_INT, HAS_DEFAULT, {.integer = -1}}},
    .count = 2};

static void call_embedding_bag(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_embedding_bag_with(a[0].handle, a[1].handle,
                                      &(ct_embedding_bag_options){sizeof(ct_embedding_bag_options),
                                                                  a[2].handle, a[3].real, a[4].real,
                                                                  a[5].integer, a[6].string, a[7].integer,
                                                                  a[8].handle, a[9].integer, a[10].integer}));
}
static const overload embedding_bag_overload = {
    call_embedding_bag,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"offsets", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"max_norm", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"norm_type", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"scale_grad_by_freq", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"sparse", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"per_sample_weights", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"include_last_offset", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"padding_idx", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 11};

static void call_scatter_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_scatter(a[0].handle, a[1].integer, a[2].handle, a[3].handle));
}
static const overload scatter_alias_overload = {call_scatter_alias,
                                                (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                    {"dim", TYPE_INT, 0, {0}},
                                                                    {"index", TYPE_TENSOR, 0, {0}},
                                                                    {"value", TYPE_SCALAR, 0, {0}}},
                                                .count = 4};

static void call_where_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_where(a[1].handle, a[0].handle, a[2].handle));
}
static const overload where_alias_overload = {call_where_alias,
                                              (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                  {"condition", TYPE_TENSOR, 0, {0}},
                                                                  {"other", TYPE_OPERAND, 0, {0}}},
                                              .count = 3};

static void call_scatter_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_scatter_(a[0].handle, a[1].integer, a[2].handle, a[3].handle);
}
static const overload scatter_inplace_alias_overload = {call_scatter_inplace_alias,
                                                        (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                            {"dim", TYPE_INT, 0, {0}},
                                                                            {"index", TYPE_TENSOR, 0, {0}},
                                                                            {"value", TYPE_SCALAR, 0, {0}}},
                                                        .count = 4};

static void call_nonzero_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_nonzero_coordinates(a[0].handle));
}
static bool allows_nonzero_alias(const argument *a) { return a[1].integer; }
static const overload nonzero_alias_overload = {
    call_nonzero_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"as_tuple", TYPE_BOOL, KEYWORD_ONLY, {0}}},
    .count = 2, .allows = allows_nonzero_alias};

static void call_nonzero_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_nonzero(a[0].handle));
}
static const overload nonzero_alias_too_overload = {
    call_nonzero_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"as_tuple", TYPE_BOOL, KEYWORD_ONLY, {0}}},
    .count = 2};

static void call_argwhere_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_nonzero(a[0].handle));
}
static const overload argwhere_alias_overload = {
    call_argwhere_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_add(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_add_with(a[0].handle, a[1].handle, &(ct_add_options){sizeof(ct_add_options), a[2].handle}));
}
static void call_add_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_add_out_with(a[3].handle, a[0].handle, a[1].handle,
                        &(ct_add_options){sizeof(ct_add_options), a[2].handle});
}
static const overload add_overload = {
    call_add,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}},
                        {"other", TYPE_OPERAND, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3, .call_out = call_add_out, .out_count = 1};

static void call_add_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_add_with_(a[0].handle, a[1].handle, &(ct_add_options){sizeof(ct_add_options), a[2].handle});
}
static const overload add_inplace_overload = {
    call_add_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_OPERAND, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_sub(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_sub_with(a[0].handle, a[1].handle, &(ct_sub_options){sizeof(ct_sub_options), a[2].handle}));
}
static void call_sub_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_sub_out_with(a[3].handle, a[0].handle, a[1].handle,
                        &(ct_sub_options){sizeof(ct_sub_options), a[2].handle});
}
static const overload sub_overload = {
    call_sub,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}},
                        {"other", TYPE_OPERAND, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3, .call_out = call_sub_out, .out_count = 1};

static void call_sub_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_sub_with_(a[0].handle, a[1].handle, &(ct_sub_options){sizeof(ct_sub_options), a[2].handle});
}
static const overload sub_inplace_overload = {
    call_sub_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_OPERAND, 0, {0}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 3};

static void call_mul(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mul(a[0].handle, a[1].handle));
}
static void call_mul_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_mul_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload mul_overload = {
    call_mul, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_mul_out, .out_count = 1};

static void call_mul_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_mul_(a[0].handle, a[1].handle);
}
static const overload mul_inplace_overload = {
    call_mul_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_div(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_div_with(a[0].handle, a[1].handle, &(ct_div_options){sizeof(ct_div_options), a[2].string}));
}
static void call_div_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_div_out_with(a[3].handle, a[0].handle, a[1].handle,
                        &(ct_div_options){sizeof(ct_div_options), a[2].string});
}
static const overload div_overload = {
    call_div,
    (const parameter[]){
        {"input", TYPE_OPERAND, 0, {0}},
        {"other", TYPE_OPERAND, 0, {0}},
        {"rounding_mode", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 3, .call_out = call_div_out, .out_count = 1};

static void call_div_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_div_with_(a[0].handle, a[1].handle, &(ct_div_options){sizeof(ct_div_options), a[2].string});
}
static const overload div_inplace_overload = {
    call_div_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"other", TYPE_OPERAND, 0, {0}},
        {"rounding_mode", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 3};

static void call_remainder(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_remainder(a[0].handle, a[1].handle));
}
static void call_remainder_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_remainder_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload remainder_overload = {
    call_remainder, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_remainder_out, .out_count = 1};

static void call_remainder_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_remainder_(a[0].handle, a[1].handle);
}
static const overload remainder_inplace_overload = {
    call_remainder_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_pow(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_pow(a[0].handle, a[1].handle));
}
static void call_pow_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_pow_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload pow_overload = {
    call_pow, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"exponent", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_pow_out, .out_count = 1};

static void call_pow_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_pow_(a[0].handle, a[1].handle);
}
static const overload pow_inplace_overload = {
    call_pow_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"exponent", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_neg(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_neg(a[0].handle));
}
static void call_neg_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_neg_out(a[1].handle, a[0].handle);
}
static const overload neg_overload = {call_neg, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_neg_out, .out_count = 1};

static void call_neg_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_neg_(a[0].handle);
}
static const overload neg_inplace_overload = {
    call_neg_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_abs(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_abs(a[0].handle));
}
static void call_abs_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_abs_out(a[1].handle, a[0].handle);
}
static const overload abs_overload = {call_abs, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_abs_out, .out_count = 1};

static void call_abs_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_abs_(a[0].handle);
}
static const overload abs_inplace_overload = {
    call_abs_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sign(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sign(a[0].handle));
}
static void call_sign_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sign_out(a[1].handle, a[0].handle);
}
static const overload sign_overload = {call_sign, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_sign_out, .out_count = 1};

static void call_sign_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sign_(a[0].handle);
}
static const overload sign_inplace_overload = {
    call_sign_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_reciprocal(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_reciprocal(a[0].handle));
}
static void call_reciprocal_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_reciprocal_out(a[1].handle, a[0].handle);
}
static const overload reciprocal_overload = {call_reciprocal,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                             .call_out = call_reciprocal_out, .out_count = 1};

static void call_reciprocal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_reciprocal_(a[0].handle);
}
static const overload reciprocal_inplace_overload = {
    call_reciprocal_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_floor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_floor(a[0].handle));
}
static void call_floor_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_floor_out(a[1].handle, a[0].handle);
}
static const overload floor_overload = {call_floor, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_floor_out, .out_count = 1};

static void call_floor_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_floor_(a[0].handle);
}
static const overload floor_inplace_overload = {
    call_floor_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_ceil(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ceil(a[0].handle));
}
static void call_ceil_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_ceil_out(a[1].handle, a[0].handle);
}
static const overload ceil_overload = {call_ceil, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_ceil_out, .out_count = 1};

static void call_ceil_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_ceil_(a[0].handle);
}
static const overload ceil_inplace_overload = {
    call_ceil_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_trunc(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_trunc(a[0].handle));
}
static void call_trunc_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_trunc_out(a[1].handle, a[0].handle);
}
static const overload trunc_overload = {call_trunc, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_trunc_out, .out_count = 1};

static void call_trunc_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_trunc_(a[0].handle);
}
static const overload trunc_inplace_overload = {
    call_trunc_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_maximum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_maximum(a[0].handle, a[1].handle));
}
static void call_maximum_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_maximum_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload maximum_overload = {
    call_maximum, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_maximum_out, .out_count = 1};

static void call_minimum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_minimum(a[0].handle, a[1].handle));
}
static void call_minimum_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_minimum_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload minimum_overload = {
    call_minimum, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_minimum_out, .out_count = 1};

static void call_clamp(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_clamp_with(a[0].handle, &(ct_clamp_options){sizeof(ct_clamp_options), a[1].handle, a[2].handle}));
}
static void call_clamp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_clamp_out_with(a[3].handle, a[0].handle,
                          &(ct_clamp_options){sizeof(ct_clamp_options), a[1].handle, a[2].handle});
}
static const overload clamp_overload = {
    call_clamp,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"max", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3, .call_out = call_clamp_out, .out_count = 1};

static void call_clamp_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_clamp_with_(a[0].handle, &(ct_clamp_options){sizeof(ct_clamp_options), a[1].handle, a[2].handle});
}
static const overload clamp_inplace_overload = {
    call_clamp_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"max", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_round(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_round_with(a[0].handle, &(ct_round_options){sizeof(ct_round_options), a[1].integer}));
}
static void call_round_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_round_out_with(a[2].handle, a[0].handle,
                          &(ct_round_options){sizeof(ct_round_options), a[1].integer});
}
static const overload round_overload = {
    call_round,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"decimals", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 2, .call_out = call_round_out, .out_count = 1};

static void call_round_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_round_with_(a[0].handle, &(ct_round_options){sizeof(ct_round_options), a[1].integer});
}
static const overload round_inplace_overload = {
    call_round_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"decimals", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 2};

static void call_frac(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_frac(a[0].handle));
}
static void call_frac_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_frac_out(a[1].handle, a[0].handle);
}
static const overload frac_overload = {call_frac, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_frac_out, .out_count = 1};

static void call_frac_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_frac_(a[0].handle);
}
static const overload frac_inplace_overload = {
    call_frac_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_fmod(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_fmod(a[0].handle, a[1].handle));
}
static void call_fmod_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_fmod_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload fmod_overload = {
    call_fmod, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_fmod_out, .out_count = 1};

static void call_fmod_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_fmod_(a[0].handle, a[1].handle);
}
static const overload fmod_inplace_overload = {
    call_fmod_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_copysign(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_copysign(a[0].handle, a[1].handle));
}
static void call_copysign_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_copysign_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload copysign_overload = {
    call_copysign, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_copysign_out, .out_count = 1};

static void call_copysign_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_copysign_(a[0].handle, a[1].handle);
}
static const overload copysign_inplace_overload = {
    call_copysign_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_lerp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_lerp(a[0].handle, a[1].handle, a[2].handle));
}
static void call_lerp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_lerp_out(a[3].handle, a[0].handle, a[1].handle, a[2].handle);
}
static const overload lerp_overload = {call_lerp,
                                       (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                           {"end", TYPE_TENSOR, 0, {0}},
                                                           {"weight", TYPE_OPERAND, 0, {0}}},
                                       .count = 3, .call_out = call_lerp_out, .out_count = 1};

static void call_lerp_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_lerp_(a[0].handle, a[1].handle, a[2].handle);
}
static const overload lerp_inplace_overload = {call_lerp_inplace,
                                               (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                   {"end", TYPE_TENSOR, 0, {0}},
                                                                   {"weight", TYPE_OPERAND, 0, {0}}},
                                               .count = 3};

static void call_addcmul(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addcmul_with(a[0].handle, a[1].handle, a[2].handle,
                                &(ct_addcmul_options){sizeof(ct_addcmul_options), a[3].handle}));
}
static void call_addcmul_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_addcmul_out_with(a[4].handle, a[0].handle, a[1].handle, a[2].handle,
                            &(ct_addcmul_options){sizeof(ct_addcmul_options), a[3].handle});
}
static const overload addcmul_overload = {
    call_addcmul,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"tensor1", TYPE_TENSOR, 0, {0}},
                        {"tensor2", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4, .call_out = call_addcmul_out, .out_count = 1};

static void call_addcmul_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_addcmul_with_(a[0].handle, a[1].handle, a[2].handle,
                         &(ct_addcmul_options){sizeof(ct_addcmul_options), a[3].handle});
}
static const overload addcmul_inplace_overload = {
    call_addcmul_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"tensor1", TYPE_TENSOR, 0, {0}},
                        {"tensor2", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_addcdiv(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addcdiv_with(a[0].handle, a[1].handle, a[2].handle,
                                &(ct_addcdiv_options){sizeof(ct_addcdiv_options), a[3].handle}));
}
static void call_addcdiv_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_addcdiv_out_with(a[4].handle, a[0].handle, a[1].handle, a[2].handle,
                            &(ct_addcdiv_options){sizeof(ct_addcdiv_options), a[3].handle});
}
static const overload addcdiv_overload = {
    call_addcdiv,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"tensor1", TYPE_TENSOR, 0, {0}},
                        {"tensor2", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4, .call_out = call_addcdiv_out, .out_count = 1};

static void call_addcdiv_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_addcdiv_with_(a[0].handle, a[1].handle, a[2].handle,
                         &(ct_addcdiv_options){sizeof(ct_addcdiv_options), a[3].handle});
}
static const overload addcdiv_inplace_overload = {
    call_addcdiv_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"tensor1", TYPE_TENSOR, 0, {0}},
                        {"tensor2", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_nan_to_num(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nan_to_num_with(a[0].handle, &(ct_nan_to_num_options){sizeof(ct_nan_to_num_options),
                                                                         a[1].real, a[2].real, a[3].real}));
}
static void call_nan_to_num_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_nan_to_num_out_with(
            a[4].handle, a[0].handle,
            &(ct_nan_to_num_options){sizeof(ct_nan_to_num_options), a[1].real, a[2].real, a[3].real});
}
static const overload nan_to_num_overload = {
    call_nan_to_num,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"nan", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = 0.0}},
                        {"posinf", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"neginf", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 4, .call_out = call_nan_to_num_out, .out_count = 1};

static void call_nan_to_num_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_nan_to_num_with_(a[0].handle, &(ct_nan_to_num_options){sizeof(ct_nan_to_num_options), a[1].real,
                                                                  a[2].real, a[3].real});
}
static const overload nan_to_num_inplace_overload = {
    call_nan_to_num_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"nan", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = 0.0}},
                        {"posinf", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"neginf", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 4};

static void call_square(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_square(a[0].handle));
}
static void call_square_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_square_out(a[1].handle, a[0].handle);
}
static const overload square_overload = {call_square, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1, .call_out = call_square_out, .out_count = 1};

static void call_square_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_square_(a[0].handle);
}
static const overload square_inplace_overload = {
    call_square_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_fmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_fmax(a[0].handle, a[1].handle));
}
static void call_fmax_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_fmax_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload fmax_overload = {
    call_fmax, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_fmax_out, .out_count = 1};

static void call_fmin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_fmin(a[0].handle, a[1].handle));
}
static void call_fmin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_fmin_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload fmin_overload = {
    call_fmin, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_fmin_out, .out_count = 1};

static void call_add_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_add(a[0].handle, a[2].handle, a[1].handle));
}
static const overload add_alias_overload = {call_add_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                {"alpha", TYPE_SCALAR, 0, {0}},
                                                                {"other", TYPE_TENSOR, 0, {0}}},
                                            .count = 3};

static void call_add_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_add_(a[0].handle, a[2].handle, a[1].handle);
}
static const overload add_inplace_alias_overload = {call_add_inplace_alias,
                                                    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                        {"alpha", TYPE_SCALAR, 0, {0}},
                                                                        {"other", TYPE_TENSOR, 0, {0}}},
                                                    .count = 3};

static void call_sub_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sub(a[0].handle, a[2].handle, a[1].handle));
}
static const overload sub_alias_overload = {call_sub_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                {"alpha", TYPE_SCALAR, 0, {0}},
                                                                {"other", TYPE_TENSOR, 0, {0}}},
                                            .count = 3};

static void call_sub_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sub_(a[0].handle, a[2].handle, a[1].handle);
}
static const overload sub_inplace_alias_overload = {call_sub_inplace_alias,
                                                    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                        {"alpha", TYPE_SCALAR, 0, {0}},
                                                                        {"other", TYPE_TENSOR, 0, {0}}},
                                                    .count = 3};

static void call_floor_divide_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_div(a[0].handle, a[1].handle, .rounding_mode = "floor"));
}
static void call_floor_divide_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_div(a[0].handle, a[1].handle, .rounding_mode = "floor"));
}
static const overload floor_divide_alias_overload = {
    call_floor_divide_alias,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2,
    .call_out = call_floor_divide_alias_out, .out_count = 1};

static void call_floor_divide_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_div_(a[0].handle, a[1].handle, .rounding_mode = "floor");
}
static const overload floor_divide_inplace_alias_overload = {
    call_floor_divide_inplace_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_clip_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_clamp(a[0].handle, a[1].handle, a[2].handle));
}
static void call_clip_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        copy_to_out(a[3].handle, ct_clamp(a[0].handle, a[1].handle, a[2].handle));
}
static const overload clip_alias_overload = {
    call_clip_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"max", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3, .call_out = call_clip_alias_out, .out_count = 1};

static void call_clamp_min_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_clamp(a[0].handle, .min = a[1].handle));
}
static void call_clamp_min_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_clamp(a[0].handle, .min = a[1].handle));
}
static const overload clamp_min_alias_overload = {
    call_clamp_min_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"min", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_clamp_min_alias_out, .out_count = 1};

static void call_clamp_min_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_clamp_(a[0].handle, .min = a[1].handle);
}
static const overload clamp_min_inplace_alias_overload = {
    call_clamp_min_inplace_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"min", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_clamp_max_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_clamp(a[0].handle, .max = a[1].handle));
}
static void call_clamp_max_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_clamp(a[0].handle, .max = a[1].handle));
}
static const overload clamp_max_alias_overload = {
    call_clamp_max_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"max", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_clamp_max_alias_out, .out_count = 1};

static void call_clamp_max_inplace_alias(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_clamp_(a[0].handle, .max = a[1].handle);
}
static const overload clamp_max_inplace_alias_overload = {
    call_clamp_max_inplace_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"max", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_positive_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ref(a[0].handle));
}
static const overload positive_alias_overload = {
    call_positive_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sqrt(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sqrt(a[0].handle));
}
static void call_sqrt_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sqrt_out(a[1].handle, a[0].handle);
}
static const overload sqrt_overload = {call_sqrt, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_sqrt_out, .out_count = 1};

static void call_sqrt_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sqrt_(a[0].handle);
}
static const overload sqrt_inplace_overload = {
    call_sqrt_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_rsqrt(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_rsqrt(a[0].handle));
}
static void call_rsqrt_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_rsqrt_out(a[1].handle, a[0].handle);
}
static const overload rsqrt_overload = {call_rsqrt, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_rsqrt_out, .out_count = 1};

static void call_rsqrt_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_rsqrt_(a[0].handle);
}
static const overload rsqrt_inplace_overload = {
    call_rsqrt_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_exp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_exp(a[0].handle));
}
static void call_exp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_exp_out(a[1].handle, a[0].handle);
}
static const overload exp_overload = {call_exp, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_exp_out, .out_count = 1};

static void call_exp_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_exp_(a[0].handle);
}
static const overload exp_inplace_overload = {
    call_exp_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_expm1(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_expm1(a[0].handle));
}
static void call_expm1_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_expm1_out(a[1].handle, a[0].handle);
}
static const overload expm1_overload = {call_expm1, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_expm1_out, .out_count = 1};

static void call_expm1_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_expm1_(a[0].handle);
}
static const overload expm1_inplace_overload = {
    call_expm1_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_log(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_log(a[0].handle));
}
static void call_log_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_log_out(a[1].handle, a[0].handle);
}
static const overload log_overload = {call_log, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_log_out, .out_count = 1};

static void call_log_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_log_(a[0].handle);
}
static const overload log_inplace_overload = {
    call_log_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_log1p(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_log1p(a[0].handle));
}
static void call_log1p_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_log1p_out(a[1].handle, a[0].handle);
}
static const overload log1p_overload = {call_log1p, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_log1p_out, .out_count = 1};

static void call_log1p_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_log1p_(a[0].handle);
}
static const overload log1p_inplace_overload = {
    call_log1p_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sin(a[0].handle));
}
static void call_sin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sin_out(a[1].handle, a[0].handle);
}
static const overload sin_overload = {call_sin, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_sin_out, .out_count = 1};

static void call_sin_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sin_(a[0].handle);
}
static const overload sin_inplace_overload = {
    call_sin_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_cos(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_cos(a[0].handle));
}
static void call_cos_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_cos_out(a[1].handle, a[0].handle);
}
static const overload cos_overload = {call_cos, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_cos_out, .out_count = 1};

static void call_cos_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_cos_(a[0].handle);
}
static const overload cos_inplace_overload = {
    call_cos_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_tanh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_tanh(a[0].handle));
}
static void call_tanh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_tanh_out(a[1].handle, a[0].handle);
}
static const overload tanh_overload = {call_tanh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_tanh_out, .out_count = 1};

static void call_tanh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_tanh_(a[0].handle);
}
static const overload tanh_inplace_overload = {
    call_tanh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_erf(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erf(a[0].handle));
}
static void call_erf_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_erf_out(a[1].handle, a[0].handle);
}
static const overload erf_overload = {call_erf, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_erf_out, .out_count = 1};

static void call_erf_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_erf_(a[0].handle);
}
static const overload erf_inplace_overload = {
    call_erf_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sigmoid(a[0].handle));
}
static void call_sigmoid_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sigmoid_out(a[1].handle, a[0].handle);
}
static const overload sigmoid_overload = {call_sigmoid, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_sigmoid_out, .out_count = 1};

static void call_sigmoid_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sigmoid_(a[0].handle);
}
static const overload sigmoid_inplace_overload = {
    call_sigmoid_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_exp2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_exp2(a[0].handle));
}
static void call_exp2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_exp2_out(a[1].handle, a[0].handle);
}
static const overload exp2_overload = {call_exp2, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_exp2_out, .out_count = 1};

static void call_exp2_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_exp2_(a[0].handle);
}
static const overload exp2_inplace_overload = {
    call_exp2_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_log2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_log2(a[0].handle));
}
static void call_log2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_log2_out(a[1].handle, a[0].handle);
}
static const overload log2_overload = {call_log2, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_log2_out, .out_count = 1};

static void call_log2_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_log2_(a[0].handle);
}
static const overload log2_inplace_overload = {
    call_log2_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_log10(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_log10(a[0].handle));
}
static void call_log10_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_log10_out(a[1].handle, a[0].handle);
}
static const overload log10_overload = {call_log10, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_log10_out, .out_count = 1};

static void call_log10_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_log10_(a[0].handle);
}
static const overload log10_inplace_overload = {
    call_log10_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_tan(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_tan(a[0].handle));
}
static void call_tan_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_tan_out(a[1].handle, a[0].handle);
}
static const overload tan_overload = {call_tan, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1, .call_out = call_tan_out, .out_count = 1};

static void call_tan_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_tan_(a[0].handle);
}
static const overload tan_inplace_overload = {
    call_tan_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_asin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_asin(a[0].handle));
}
static void call_asin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_asin_out(a[1].handle, a[0].handle);
}
static const overload asin_overload = {call_asin, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_asin_out, .out_count = 1};

static void call_asin_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_asin_(a[0].handle);
}
static const overload asin_inplace_overload = {
    call_asin_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_acos(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_acos(a[0].handle));
}
static void call_acos_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_acos_out(a[1].handle, a[0].handle);
}
static const overload acos_overload = {call_acos, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_acos_out, .out_count = 1};

static void call_acos_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_acos_(a[0].handle);
}
static const overload acos_inplace_overload = {
    call_acos_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_atan(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atan(a[0].handle));
}
static void call_atan_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_atan_out(a[1].handle, a[0].handle);
}
static const overload atan_overload = {call_atan, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_atan_out, .out_count = 1};

static void call_atan_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_atan_(a[0].handle);
}
static const overload atan_inplace_overload = {
    call_atan_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sinh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sinh(a[0].handle));
}
static void call_sinh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sinh_out(a[1].handle, a[0].handle);
}
static const overload sinh_overload = {call_sinh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_sinh_out, .out_count = 1};

static void call_sinh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sinh_(a[0].handle);
}
static const overload sinh_inplace_overload = {
    call_sinh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_cosh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_cosh(a[0].handle));
}
static void call_cosh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_cosh_out(a[1].handle, a[0].handle);
}
static const overload cosh_overload = {call_cosh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_cosh_out, .out_count = 1};

static void call_cosh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_cosh_(a[0].handle);
}
static const overload cosh_inplace_overload = {
    call_cosh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_asinh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_asinh(a[0].handle));
}
static void call_asinh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_asinh_out(a[1].handle, a[0].handle);
}
static const overload asinh_overload = {call_asinh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_asinh_out, .out_count = 1};

static void call_asinh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_asinh_(a[0].handle);
}
static const overload asinh_inplace_overload = {
    call_asinh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_acosh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_acosh(a[0].handle));
}
static void call_acosh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_acosh_out(a[1].handle, a[0].handle);
}
static const overload acosh_overload = {call_acosh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_acosh_out, .out_count = 1};

static void call_acosh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_acosh_(a[0].handle);
}
static const overload acosh_inplace_overload = {
    call_acosh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_atanh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atanh(a[0].handle));
}
static void call_atanh_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_atanh_out(a[1].handle, a[0].handle);
}
static const overload atanh_overload = {call_atanh, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_atanh_out, .out_count = 1};

static void call_atanh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_atanh_(a[0].handle);
}
static const overload atanh_inplace_overload = {
    call_atanh_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_erfc(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erfc(a[0].handle));
}
static void call_erfc_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_erfc_out(a[1].handle, a[0].handle);
}
static const overload erfc_overload = {call_erfc, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_erfc_out, .out_count = 1};

static void call_erfc_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_erfc_(a[0].handle);
}
static const overload erfc_inplace_overload = {
    call_erfc_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_erfinv(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erfinv(a[0].handle));
}
static void call_erfinv_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_erfinv_out(a[1].handle, a[0].handle);
}
static const overload erfinv_overload = {call_erfinv, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1, .call_out = call_erfinv_out, .out_count = 1};

static void call_erfinv_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_erfinv_(a[0].handle);
}
static const overload erfinv_inplace_overload = {
    call_erfinv_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_logit(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_logit_with(a[0].handle, &(ct_logit_options){sizeof(ct_logit_options), a[1].real}));
}
static void call_logit_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_logit_out_with(a[2].handle, a[0].handle, &(ct_logit_options){sizeof(ct_logit_options), a[1].real});
}
static const overload logit_overload = {
    call_logit,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 2, .call_out = call_logit_out, .out_count = 1};

static void call_logit_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_logit_with_(a[0].handle, &(ct_logit_options){sizeof(ct_logit_options), a[1].real});
}
static const overload logit_inplace_overload = {
    call_logit_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 2};

static void call_atan2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_atan2(a[0].handle, a[1].handle));
}
static void call_atan2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_atan2_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload atan2_overload = {
    call_atan2, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_atan2_out, .out_count = 1};

static void call_atan2_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_atan2_(a[0].handle, a[1].handle);
}
static const overload atan2_inplace_overload = {
    call_atan2_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_hypot(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hypot(a[0].handle, a[1].handle));
}
static void call_hypot_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_hypot_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload hypot_overload = {
    call_hypot, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_hypot_out, .out_count = 1};

static void call_hypot_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_hypot_(a[0].handle, a[1].handle);
}
static const overload hypot_inplace_overload = {
    call_hypot_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_logaddexp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logaddexp(a[0].handle, a[1].handle));
}
static void call_logaddexp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logaddexp_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload logaddexp_overload = {
    call_logaddexp, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_logaddexp_out, .out_count = 1};

static void call_xlogy(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_xlogy(a[0].handle, a[1].handle));
}
static void call_xlogy_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_xlogy_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload xlogy_overload = {
    call_xlogy, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_xlogy_out, .out_count = 1};

static void call_xlogy_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_xlogy_(a[0].handle, a[1].handle);
}
static const overload xlogy_inplace_overload = {
    call_xlogy_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_deg2rad(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_deg2rad(a[0].handle));
}
static void call_deg2rad_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_deg2rad_out(a[1].handle, a[0].handle);
}
static const overload deg2rad_overload = {call_deg2rad, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_deg2rad_out, .out_count = 1};

static void call_deg2rad_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_deg2rad_(a[0].handle);
}
static const overload deg2rad_inplace_overload = {
    call_deg2rad_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_rad2deg(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_rad2deg(a[0].handle));
}
static void call_rad2deg_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_rad2deg_out(a[1].handle, a[0].handle);
}
static const overload rad2deg_overload = {call_rad2deg, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_rad2deg_out, .out_count = 1};

static void call_rad2deg_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_rad2deg_(a[0].handle);
}
static const overload rad2deg_inplace_overload = {
    call_rad2deg_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_logaddexp2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logaddexp2(a[0].handle, a[1].handle));
}
static void call_logaddexp2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logaddexp2_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload logaddexp2_overload = {
    call_logaddexp2, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_logaddexp2_out, .out_count = 1};

static void call_heaviside(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_heaviside(a[0].handle, a[1].handle));
}
static void call_heaviside_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_heaviside_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload heaviside_overload = {
    call_heaviside, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"values", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_heaviside_out, .out_count = 1};

static void call_float_power(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_float_power(a[0].handle, a[1].handle));
}
static void call_float_power_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_float_power_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload float_power_overload = {
    call_float_power,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"exponent", TYPE_OPERAND, 0, {0}}}, .count = 2,
    .call_out = call_float_power_out, .out_count = 1};

static void call_ldexp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ldexp(a[0].handle, a[1].handle));
}
static void call_ldexp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_ldexp_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload ldexp_overload = {
    call_ldexp, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_ldexp_out, .out_count = 1};

static void call_frexp(const argument *a, ct_outcome *outcome) {
    ct_frexp_result results = ct_frexp(a[0].handle);
    give_handle(outcome, CT_VALUE_TENSOR, "mantissa", results.mantissa);
    give_handle(outcome, CT_VALUE_TENSOR, "exponent", results.exponent);
}
static const overload frexp_overload = {call_frexp, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_nextafter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_nextafter(a[0].handle, a[1].handle));
}
static void call_nextafter_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_nextafter_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload nextafter_overload = {
    call_nextafter, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_nextafter_out, .out_count = 1};

static void call_gcd(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_gcd(a[0].handle, a[1].handle));
}
static void call_gcd_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_gcd_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload gcd_overload = {
    call_gcd, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_gcd_out, .out_count = 1};

static void call_lcm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_lcm(a[0].handle, a[1].handle));
}
static void call_lcm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_lcm_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload lcm_overload = {
    call_lcm, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_lcm_out, .out_count = 1};

static void call_lgamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_lgamma(a[0].handle));
}
static void call_lgamma_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_lgamma_out(a[1].handle, a[0].handle);
}
static const overload lgamma_overload = {call_lgamma, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1, .call_out = call_lgamma_out, .out_count = 1};

static void call_lgamma_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_lgamma_(a[0].handle);
}
static const overload lgamma_inplace_overload = {
    call_lgamma_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_digamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_digamma(a[0].handle));
}
static void call_digamma_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_digamma_out(a[1].handle, a[0].handle);
}
static const overload digamma_overload = {call_digamma, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_digamma_out, .out_count = 1};

static void call_digamma_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_digamma_(a[0].handle);
}
static const overload digamma_inplace_overload = {
    call_digamma_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_polygamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_polygamma(a[0].integer, a[1].handle));
}
static void call_polygamma_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_polygamma_out(a[2].handle, a[0].integer, a[1].handle);
}
static const overload polygamma_overload = {
    call_polygamma, (const parameter[]){{"n", TYPE_INT, 0, {0}}, {"input", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_polygamma_out, .out_count = 1};

static void call_igamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_igamma(a[0].handle, a[1].handle));
}
static void call_igamma_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_igamma_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload igamma_overload = {
    call_igamma, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_igamma_out, .out_count = 1};

static void call_igamma_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_igamma_(a[0].handle, a[1].handle);
}
static const overload igamma_inplace_overload = {
    call_igamma_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_igammac(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_igammac(a[0].handle, a[1].handle));
}
static void call_igammac_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_igammac_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload igammac_overload = {
    call_igammac, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_igammac_out, .out_count = 1};

static void call_igammac_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_igammac_(a[0].handle, a[1].handle);
}
static const overload igammac_inplace_overload = {
    call_igammac_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_special_zeta(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_zeta(a[0].handle, a[1].handle));
}
static const overload special_zeta_overload = {
    call_special_zeta, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_mvlgamma(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mvlgamma(a[0].handle, a[1].integer));
}
static void call_mvlgamma_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_mvlgamma_out(a[2].handle, a[0].handle, a[1].integer);
}
static const overload mvlgamma_overload = {
    call_mvlgamma, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"p", TYPE_INT, 0, {0}}}, .count = 2,
    .call_out = call_mvlgamma_out, .out_count = 1};

static void call_i0(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_i0(a[0].handle));
}
static void call_i0_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_i0_out(a[1].handle, a[0].handle);
}
static const overload i0_overload = {call_i0, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                     .call_out = call_i0_out, .out_count = 1};

static void call_i0_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_i0_(a[0].handle);
}
static const overload i0_inplace_overload = {call_i0_inplace,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_i1(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_i1(a[0].handle));
}
static const overload special_i1_overload = {call_special_i1,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_i0e(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_i0e(a[0].handle));
}
static const overload special_i0e_overload = {
    call_special_i0e, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_i1e(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_i1e(a[0].handle));
}
static const overload special_i1e_overload = {
    call_special_i1e, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_bessel_j0(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_bessel_j0(a[0].handle));
}
static const overload special_bessel_j0_overload = {
    call_special_bessel_j0, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_bessel_j1(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_bessel_j1(a[0].handle));
}
static const overload special_bessel_j1_overload = {
    call_special_bessel_j1, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_bessel_y0(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_bessel_y0(a[0].handle));
}
static const overload special_bessel_y0_overload = {
    call_special_bessel_y0, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_bessel_y1(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_bessel_y1(a[0].handle));
}
static const overload special_bessel_y1_overload = {
    call_special_bessel_y1, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sinc(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sinc(a[0].handle));
}
static void call_sinc_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_sinc_out(a[1].handle, a[0].handle);
}
static const overload sinc_overload = {call_sinc, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1, .call_out = call_sinc_out, .out_count = 1};

static void call_sinc_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_sinc_(a[0].handle);
}
static const overload sinc_inplace_overload = {
    call_sinc_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_erfcx(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_erfcx(a[0].handle));
}
static const overload special_erfcx_overload = {
    call_special_erfcx, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_ndtr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_ndtr(a[0].handle));
}
static const overload special_ndtr_overload = {
    call_special_ndtr, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_log_ndtr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_log_ndtr(a[0].handle));
}
static const overload special_log_ndtr_overload = {
    call_special_log_ndtr, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_ndtri(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_ndtri(a[0].handle));
}
static const overload special_ndtri_overload = {
    call_special_ndtri, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_entr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_entr(a[0].handle));
}
static const overload special_entr_overload = {
    call_special_entr, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_special_xlog1py(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_special_xlog1py(a[0].handle, a[1].handle));
}
static const overload special_xlog1py_overload = {
    call_special_xlog1py,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_polygamma_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_polygamma(a[1].integer, a[0].handle));
}
static const overload polygamma_alias_overload = {
    call_polygamma_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"n", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_erf_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erf(a[0].handle));
}
static const overload erf_alias_overload = {call_erf_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_erfc_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erfc(a[0].handle));
}
static const overload erfc_alias_overload = {call_erfc_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_erfinv_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_erfinv(a[0].handle));
}
static const overload erfinv_alias_overload = {
    call_erfinv_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_exp2_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_exp2(a[0].handle));
}
static const overload exp2_alias_overload = {call_exp2_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_expm1_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_expm1(a[0].handle));
}
static const overload expm1_alias_overload = {
    call_expm1_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_log1p_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_log1p(a[0].handle));
}
static const overload log1p_alias_overload = {
    call_log1p_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_expit_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sigmoid(a[0].handle));
}
static const overload expit_alias_overload = {
    call_expit_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_eq(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_eq(a[0].handle, a[1].handle));
}
static void call_eq_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_eq_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload eq_overload = {
    call_eq, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_eq_out, .out_count = 1};

static void call_eq_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_eq_(a[0].handle, a[1].handle);
}
static const overload eq_inplace_overload = {
    call_eq_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_ne(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ne(a[0].handle, a[1].handle));
}
static void call_ne_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_ne_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload ne_overload = {
    call_ne, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_ne_out, .out_count = 1};

static void call_ne_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_ne_(a[0].handle, a[1].handle);
}
static const overload ne_inplace_overload = {
    call_ne_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_lt(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_lt(a[0].handle, a[1].handle));
}
static void call_lt_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_lt_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload lt_overload = {
    call_lt, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_lt_out, .out_count = 1};

static void call_lt_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_lt_(a[0].handle, a[1].handle);
}
static const overload lt_inplace_overload = {
    call_lt_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_le(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_le(a[0].handle, a[1].handle));
}
static void call_le_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_le_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload le_overload = {
    call_le, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_le_out, .out_count = 1};

static void call_le_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_le_(a[0].handle, a[1].handle);
}
static const overload le_inplace_overload = {
    call_le_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_gt(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_gt(a[0].handle, a[1].handle));
}
static void call_gt_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_gt_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload gt_overload = {
    call_gt, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_gt_out, .out_count = 1};

static void call_gt_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_gt_(a[0].handle, a[1].handle);
}
static const overload gt_inplace_overload = {
    call_gt_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_ge(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ge(a[0].handle, a[1].handle));
}
static void call_ge_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_ge_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload ge_overload = {
    call_ge, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_ge_out, .out_count = 1};

static void call_ge_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_ge_(a[0].handle, a[1].handle);
}
static const overload ge_inplace_overload = {
    call_ge_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2};

static void call_equal(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_equal(a[0].handle, a[1].handle));
}
static const overload equal_overload = {
    call_equal, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_isnan(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isnan(a[0].handle));
}
static const overload isnan_overload = {call_isnan, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_isinf(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isinf(a[0].handle));
}
static const overload isinf_overload = {call_isinf, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_isfinite(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isfinite(a[0].handle));
}
static const overload isfinite_overload = {call_isfinite, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_logical_not(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logical_not(a[0].handle));
}
static void call_logical_not_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_logical_not_out(a[1].handle, a[0].handle);
}
static const overload logical_not_overload = {call_logical_not,
                                              (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                              .call_out = call_logical_not_out, .out_count = 1};

static void call_logical_not_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_logical_not_(a[0].handle);
}
static const overload logical_not_inplace_overload = {
    call_logical_not_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_logical_and(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logical_and(a[0].handle, a[1].handle));
}
static void call_logical_and_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logical_and_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload logical_and_overload = {
    call_logical_and, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_logical_and_out, .out_count = 1};

static void call_logical_and_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_logical_and_(a[0].handle, a[1].handle);
}
static const overload logical_and_inplace_overload = {
    call_logical_and_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2};

static void call_logical_or(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logical_or(a[0].handle, a[1].handle));
}
static void call_logical_or_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logical_or_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload logical_or_overload = {
    call_logical_or, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_logical_or_out, .out_count = 1};

static void call_logical_or_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_logical_or_(a[0].handle, a[1].handle);
}
static const overload logical_or_inplace_overload = {
    call_logical_or_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2};

static void call_logical_xor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logical_xor(a[0].handle, a[1].handle));
}
static void call_logical_xor_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logical_xor_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload logical_xor_overload = {
    call_logical_xor, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_logical_xor_out, .out_count = 1};

static void call_logical_xor_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_logical_xor_(a[0].handle, a[1].handle);
}
static const overload logical_xor_inplace_overload = {
    call_logical_xor_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}}, .count = 2};

static void call_bitwise_not(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_not(a[0].handle));
}
static void call_bitwise_not_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_bitwise_not_out(a[1].handle, a[0].handle);
}
static const overload bitwise_not_overload = {call_bitwise_not,
                                              (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                              .call_out = call_bitwise_not_out, .out_count = 1};

static void call_bitwise_not_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_not_(a[0].handle);
}
static const overload bitwise_not_inplace_overload = {
    call_bitwise_not_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_bitwise_and(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_and(a[0].handle, a[1].handle));
}
static void call_bitwise_and_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_bitwise_and_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bitwise_and_overload = {
    call_bitwise_and, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_bitwise_and_out, .out_count = 1};

static void call_bitwise_and_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_and_(a[0].handle, a[1].handle);
}
static const overload bitwise_and_inplace_overload = {
    call_bitwise_and_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_bitwise_or(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_or(a[0].handle, a[1].handle));
}
static void call_bitwise_or_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_bitwise_or_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bitwise_or_overload = {
    call_bitwise_or, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_bitwise_or_out, .out_count = 1};

static void call_bitwise_or_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_or_(a[0].handle, a[1].handle);
}
static const overload bitwise_or_inplace_overload = {
    call_bitwise_or_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_bitwise_xor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_xor(a[0].handle, a[1].handle));
}
static void call_bitwise_xor_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_bitwise_xor_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bitwise_xor_overload = {
    call_bitwise_xor, (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_bitwise_xor_out, .out_count = 1};

static void call_bitwise_xor_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_xor_(a[0].handle, a[1].handle);
}
static const overload bitwise_xor_inplace_overload = {
    call_bitwise_xor_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_isclose(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_isclose_with(
                    a[0].handle, a[1].handle,
                    &(ct_isclose_options){sizeof(ct_isclose_options), a[2].real, a[3].real, a[4].integer}));
}
static const overload isclose_overload = {
    call_isclose,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_TENSOR, 0, {0}},
                        {"rtol", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"atol", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
                        {"equal_nan", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_allclose(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL,
                 ct_allclose_with(a[0].handle, a[1].handle,
                                  &(ct_allclose_options){sizeof(ct_allclose_options), a[2].real, a[3].real,
                                                         a[4].integer}));
}
static const overload allclose_overload = {
    call_allclose,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_TENSOR, 0, {0}},
                        {"rtol", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"atol", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
                        {"equal_nan", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_signbit(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_signbit(a[0].handle));
}
static void call_signbit_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_signbit_out(a[1].handle, a[0].handle);
}
static const overload signbit_overload = {call_signbit, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                          .count = 1, .call_out = call_signbit_out, .out_count = 1};

static void call_bitwise_left_shift(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_left_shift(a[0].handle, a[1].handle));
}
static void call_bitwise_left_shift_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_bitwise_left_shift_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bitwise_left_shift_overload = {
    call_bitwise_left_shift,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2,
    .call_out = call_bitwise_left_shift_out, .out_count = 1};

static void call_bitwise_left_shift_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_left_shift_(a[0].handle, a[1].handle);
}
static const overload bitwise_left_shift_inplace_overload = {
    call_bitwise_left_shift_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_bitwise_right_shift(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bitwise_right_shift(a[0].handle, a[1].handle));
}
static void call_bitwise_right_shift_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        ct_bitwise_right_shift_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bitwise_right_shift_overload = {
    call_bitwise_right_shift,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2,
    .call_out = call_bitwise_right_shift_out, .out_count = 1};

static void call_bitwise_right_shift_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_bitwise_right_shift_(a[0].handle, a[1].handle);
}
static const overload bitwise_right_shift_inplace_overload = {
    call_bitwise_right_shift_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_OPERAND, 0, {0}}}, .count = 2};

static void call_isposinf(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isposinf(a[0].handle));
}
static const overload isposinf_overload = {call_isposinf, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_isneginf(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isneginf(a[0].handle));
}
static const overload isneginf_overload = {call_isneginf, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_isreal(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_isreal(a[0].handle));
}
static const overload isreal_overload = {call_isreal, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1};

static void call_sum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_sum_with(a[0].handle, &(ct_sum_options){sizeof(ct_sum_options), a[1].ints, a[2].integer,
                                                           a[3].integer}));
}
static void call_sum_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_sum_out_with(a[4].handle, a[0].handle,
                        &(ct_sum_options){sizeof(ct_sum_options), a[1].ints, a[2].integer, a[3].integer});
}
static const overload sum_overload = {
    call_sum,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 4, .call_out = call_sum_out, .out_count = 1};

static void call_mean(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_mean_with(a[0].handle, &(ct_mean_options){sizeof(ct_mean_options), a[1].ints, a[2].integer,
                                                             a[3].integer}));
}
static void call_mean_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_mean_out_with(a[4].handle, a[0].handle,
                         &(ct_mean_options){sizeof(ct_mean_options), a[1].ints, a[2].integer, a[3].integer});
}
static const overload mean_overload = {
    call_mean,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 4, .call_out = call_mean_out, .out_count = 1};

static void call_prod(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_prod_with(a[0].handle, &(ct_prod_options){sizeof(ct_prod_options), a[1].ints, a[2].integer,
                                                             a[3].integer}));
}
static void call_prod_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_prod_out_with(a[4].handle, a[0].handle,
                         &(ct_prod_options){sizeof(ct_prod_options), a[1].ints, a[2].integer, a[3].integer});
}
static const overload prod_overload = {
    call_prod,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 4, .call_out = call_prod_out, .out_count = 1};

static void call_amax(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_amax_with(a[0].handle, &(ct_amax_options){sizeof(ct_amax_options), a[1].ints, a[2].integer}));
}
static void call_amax_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_amax_out_with(a[3].handle, a[0].handle,
                         &(ct_amax_options){sizeof(ct_amax_options), a[1].ints, a[2].integer});
}
static const overload amax_overload = {
    call_amax,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_amax_out, .out_count = 1};

static void call_amin(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_amin_with(a[0].handle, &(ct_amin_options){sizeof(ct_amin_options), a[1].ints, a[2].integer}));
}
static void call_amin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_amin_out_with(a[3].handle, a[0].handle,
                         &(ct_amin_options){sizeof(ct_amin_options), a[1].ints, a[2].integer});
}
static const overload amin_overload = {
    call_amin,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_amin_out, .out_count = 1};

static void call_all(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_all_with(a[0].handle, &(ct_all_options){sizeof(ct_all_options), a[1].ints, a[2].integer}));
}
static void call_all_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_all_out_with(a[3].handle, a[0].handle,
                        &(ct_all_options){sizeof(ct_all_options), a[1].ints, a[2].integer});
}
static const overload all_overload = {
    call_all,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_all_out, .out_count = 1};

static void call_any(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_any_with(a[0].handle, &(ct_any_options){sizeof(ct_any_options), a[1].ints, a[2].integer}));
}
static void call_any_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_any_out_with(a[3].handle, a[0].handle,
                        &(ct_any_options){sizeof(ct_any_options), a[1].ints, a[2].integer});
}
static const overload any_overload = {
    call_any,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_any_out, .out_count = 1};

static void call_nansum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nansum_with(a[0].handle, &(ct_nansum_options){sizeof(ct_nansum_options), a[1].ints,
                                                                 a[2].integer, a[3].integer}));
}
static void call_nansum_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_nansum_out_with(
            a[4].handle, a[0].handle,
            &(ct_nansum_options){sizeof(ct_nansum_options), a[1].ints, a[2].integer, a[3].integer});
}
static const overload nansum_overload = {
    call_nansum,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 4, .call_out = call_nansum_out, .out_count = 1};

static void call_nanmean(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nanmean_with(a[0].handle, &(ct_nanmean_options){sizeof(ct_nanmean_options), a[1].ints,
                                                                   a[2].integer, a[3].integer}));
}
static void call_nanmean_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_nanmean_out_with(
            a[4].handle, a[0].handle,
            &(ct_nanmean_options){sizeof(ct_nanmean_options), a[1].ints, a[2].integer, a[3].integer});
}
static const overload nanmean_overload = {
    call_nanmean,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 4, .call_out = call_nanmean_out, .out_count = 1};

static void call_count_nonzero(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_count_nonzero_with(
                    a[0].handle, &(ct_count_nonzero_options){sizeof(ct_count_nonzero_options), a[1].ints}));
}
static const overload count_nonzero_overload = {
    call_count_nonzero,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 2};

static void call_logsumexp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_logsumexp_with(a[0].handle, a[1].ints,
                                  &(ct_logsumexp_options){sizeof(ct_logsumexp_options), a[2].integer}));
}
static void call_logsumexp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_logsumexp_out_with(a[3].handle, a[0].handle, a[1].ints,
                              &(ct_logsumexp_options){sizeof(ct_logsumexp_options), a[2].integer});
}
static const overload logsumexp_overload = {
    call_logsumexp,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, TAKES_ONE, {0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_logsumexp_out, .out_count = 1};

static void call_trace(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_trace(a[0].handle));
}
static const overload trace_overload = {call_trace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_sum_to_size(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sum_to_size(a[0].handle, a[1].ints));
}
static const overload sum_to_size_overload = {
    call_sum_to_size,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"size", TYPE_INTS, VARIADIC | TAKES_ONE, {0}}},
    .count = 2};

static void call_aminmax(const argument *a, ct_outcome *outcome) {
    ct_aminmax_result results = ct_aminmax_with(
        a[0].handle, &(ct_aminmax_options){sizeof(ct_aminmax_options), a[1].integer, a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "min", results.min);
    give_handle(outcome, CT_VALUE_TENSOR, "max", results.max);
}
static const overload aminmax_overload = {
    call_aminmax,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 3};

static void call_var(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_var_with(a[0].handle,
                            &(ct_var_options){sizeof(ct_var_options), a[1].ints, a[2].real, a[3].integer}));
}
static void call_var_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_var_out_with(a[4].handle, a[0].handle,
                        &(ct_var_options){sizeof(ct_var_options), a[1].ints, a[2].real, a[3].integer});
}
static const overload var_overload = {
    call_var,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"correction", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.real = 1.0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_var_out, .out_count = 1};

static void call_std(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_std_with(a[0].handle,
                            &(ct_std_options){sizeof(ct_std_options), a[1].ints, a[2].real, a[3].integer}));
}
static void call_std_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_std_out_with(a[4].handle, a[0].handle,
                        &(ct_std_options){sizeof(ct_std_options), a[1].ints, a[2].real, a[3].integer});
}
static const overload std_overload = {
    call_std,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"correction", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.real = 1.0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_std_out, .out_count = 1};

static void call_var_mean(const argument *a, ct_outcome *outcome) {
    ct_var_mean_result results = ct_var_mean_with(
        a[0].handle, &(ct_var_mean_options){sizeof(ct_var_mean_options), a[1].ints, a[2].real, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "var", results.var);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload var_mean_overload = {
    call_var_mean,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"correction", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.real = 1.0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_linalg_vector_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_vector_norm_with(a[0].handle, &(ct_linalg_vector_norm_options){
                                                            sizeof(ct_linalg_vector_norm_options), a[1].real,
                                                            a[2].ints, a[3].integer, a[4].integer}));
}
static void call_linalg_vector_norm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_linalg_vector_norm_out_with(a[5].handle, a[0].handle,
                                       &(ct_linalg_vector_norm_options){sizeof(ct_linalg_vector_norm_options),
                                                                        a[1].real, a[2].ints, a[3].integer,
                                                                        a[4].integer});
}
static const overload linalg_vector_norm_overload = {
    call_linalg_vector_norm,
    (const parameter[]){
        {"x", TYPE_TENSOR, 0, {0}},
        {"ord", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 5, .call_out = call_linalg_vector_norm_out, .out_count = 1};

static void call_var_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_var(a[0].handle, a[1].ints, a[2].integer, a[3].integer));
}
static void call_var_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        copy_to_out(a[4].handle, ct_var(a[0].handle, a[1].ints, a[2].integer, a[3].integer));
}
static const overload var_alias_overload = {
    call_var_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"unbiased", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4, .call_out = call_var_alias_out, .out_count = 1};

static void call_var_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_var(a[0].handle, .correction = a[1].integer));
}
static void call_var_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_var(a[0].handle, .correction = a[1].integer));
}
static const overload var_alias_too_overload = {
    call_var_alias_too, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"unbiased", TYPE_BOOL, 0, {0}}},
    .count = 2, .call_out = call_var_alias_too_out, .out_count = 1};

static void call_std_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_std(a[0].handle, a[1].ints, a[2].integer, a[3].integer));
}
static void call_std_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        copy_to_out(a[4].handle, ct_std(a[0].handle, a[1].ints, a[2].integer, a[3].integer));
}
static const overload std_alias_overload = {
    call_std_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"unbiased", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4, .call_out = call_std_alias_out, .out_count = 1};

static void call_std_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_std(a[0].handle, .correction = a[1].integer));
}
static void call_std_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_std(a[0].handle, .correction = a[1].integer));
}
static const overload std_alias_too_overload = {
    call_std_alias_too, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"unbiased", TYPE_BOOL, 0, {0}}},
    .count = 2, .call_out = call_std_alias_too_out, .out_count = 1};

static void call_var_mean_alias(const argument *a, ct_outcome *outcome) {
    ct_var_mean_result results = ct_var_mean(a[0].handle, a[1].ints, a[2].integer, a[3].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "var", results.var);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload var_mean_alias_overload = {
    call_var_mean_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"unbiased", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_var_mean_alias_too(const argument *a, ct_outcome *outcome) {
    ct_var_mean_result results = ct_var_mean(a[0].handle, .correction = a[1].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "var", results.var);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload var_mean_alias_too_overload = {
    call_var_mean_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"unbiased", TYPE_BOOL, 0, {0}}}, .count = 2};

static void call_norm_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_vector_norm(a[0].handle, a[1].real, a[2].ints, a[3].integer, a[4].integer));
}
static void call_norm_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        copy_to_out(a[5].handle,
                    ct_linalg_vector_norm(a[0].handle, a[1].real, a[2].ints, a[3].integer, a[4].integer));
}
static const overload norm_alias_overload = {
    call_norm_alias,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = 2.0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 5, .call_out = call_norm_alias_out, .out_count = 1};

static void call_norm_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_vector_norm(a[0].handle, 2, a[2].ints, a[3].integer, a[4].integer));
}
static void call_norm_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        copy_to_out(a[5].handle,
                    ct_linalg_vector_norm(a[0].handle, 2, a[2].ints, a[3].integer, a[4].integer));
}
static bool allows_norm_alias_too(const argument *a) { return is_named(a[1].string, "fro"); }
static const overload norm_alias_too_overload = {
    call_norm_alias_too,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_STRING, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 5,
    .call_out = call_norm_alias_too_out,
    .out_count = 1,
    .allows = allows_norm_alias_too};

static void call_cumsum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cumsum_with(a[0].handle, a[1].integer,
                               &(ct_cumsum_options){sizeof(ct_cumsum_options), a[2].integer}));
}
static void call_cumsum_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_cumsum_out_with(a[3].handle, a[0].handle, a[1].integer,
                           &(ct_cumsum_options){sizeof(ct_cumsum_options), a[2].integer});
}
static const overload cumsum_overload = {
    call_cumsum,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INT, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 3, .call_out = call_cumsum_out, .out_count = 1};

static void call_cumsum_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_cumsum_with_(a[0].handle, a[1].integer,
                        &(ct_cumsum_options){sizeof(ct_cumsum_options), a[2].integer});
}
static const overload cumsum_inplace_overload = {
    call_cumsum_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INT, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_cumprod(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cumprod_with(a[0].handle, a[1].integer,
                                &(ct_cumprod_options){sizeof(ct_cumprod_options), a[2].integer}));
}
static void call_cumprod_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_cumprod_out_with(a[3].handle, a[0].handle, a[1].integer,
                            &(ct_cumprod_options){sizeof(ct_cumprod_options), a[2].integer});
}
static const overload cumprod_overload = {
    call_cumprod,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INT, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 3, .call_out = call_cumprod_out, .out_count = 1};

static void call_cumprod_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_cumprod_with_(a[0].handle, a[1].integer,
                         &(ct_cumprod_options){sizeof(ct_cumprod_options), a[2].integer});
}
static const overload cumprod_inplace_overload = {
    call_cumprod_inplace,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"dim", TYPE_INT, 0, {0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_cummax(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_cummax(a[0].handle, a[1].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_cummax_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[2].handle) && give_again(outcome, "indices", a[3].handle))
        ct_cummax_out((ct_values_indices){a[2].handle, a[3].handle}, a[0].handle, a[1].integer);
}
static const overload cummax_overload = {
    call_cummax, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, 0, {0}}}, .count = 2,
    .call_out = call_cummax_out, .out_count = 2};

static void call_cummin(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_cummin(a[0].handle, a[1].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_cummin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[2].handle) && give_again(outcome, "indices", a[3].handle))
        ct_cummin_out((ct_values_indices){a[2].handle, a[3].handle}, a[0].handle, a[1].integer);
}
static const overload cummin_overload = {
    call_cummin, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, 0, {0}}}, .count = 2,
    .call_out = call_cummin_out, .out_count = 2};

static void call_logcumsumexp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logcumsumexp(a[0].handle, a[1].integer));
}
static void call_logcumsumexp_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_logcumsumexp_out(a[2].handle, a[0].handle, a[1].integer);
}
static const overload logcumsumexp_overload = {
    call_logcumsumexp, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, 0, {0}}},
    .count = 2, .call_out = call_logcumsumexp_out, .out_count = 1};

static void call_diff(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_diff_with(a[0].handle, &(ct_diff_options){sizeof(ct_diff_options), a[1].integer,
                                                             a[2].integer, a[3].handle, a[4].handle}));
}
static void call_diff_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_diff_out_with(a[5].handle, a[0].handle,
                         &(ct_diff_options){sizeof(ct_diff_options), a[1].integer, a[2].integer, a[3].handle,
                                            a[4].handle});
}
static const overload diff_overload = {
    call_diff,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"prepend", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"append", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_diff_out, .out_count = 1};

static void call_argmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_argmax_with(a[0].handle,
                               &(ct_argmax_options){sizeof(ct_argmax_options), a[1].integer, a[2].integer}));
}
static void call_argmax_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_argmax_out_with(a[3].handle, a[0].handle,
                           &(ct_argmax_options){sizeof(ct_argmax_options), a[1].integer, a[2].integer});
}
static const overload argmax_overload = {
    call_argmax,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_argmax_out, .out_count = 1};

static void call_argmin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_argmin_with(a[0].handle,
                               &(ct_argmin_options){sizeof(ct_argmin_options), a[1].integer, a[2].integer}));
}
static void call_argmin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_argmin_out_with(a[3].handle, a[0].handle,
                           &(ct_argmin_options){sizeof(ct_argmin_options), a[1].integer, a[2].integer});
}
static const overload argmin_overload = {
    call_argmin,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_argmin_out, .out_count = 1};

static void call_max(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_max_with(a[0].handle, a[1].integer, &(ct_max_options){sizeof(ct_max_options), a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_max_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[3].handle) && give_again(outcome, "indices", a[4].handle))
        ct_max_out_with((ct_values_indices){a[3].handle, a[4].handle}, a[0].handle, a[1].integer,
                        &(ct_max_options){sizeof(ct_max_options), a[2].integer});
}
static const overload max_overload = {
    call_max,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_max_out, .out_count = 2};

static void call_min(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_min_with(a[0].handle, a[1].integer, &(ct_min_options){sizeof(ct_min_options), a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_min_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[3].handle) && give_again(outcome, "indices", a[4].handle))
        ct_min_out_with((ct_values_indices){a[3].handle, a[4].handle}, a[0].handle, a[1].integer,
                        &(ct_min_options){sizeof(ct_min_options), a[2].integer});
}
static const overload min_overload = {
    call_min,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_min_out, .out_count = 2};

static void call_sort(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_sort_with(
        a[0].handle, &(ct_sort_options){sizeof(ct_sort_options), a[1].integer, a[2].integer, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_sort_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[4].handle) && give_again(outcome, "indices", a[5].handle))
        ct_sort_out_with(
            (ct_values_indices){a[4].handle, a[5].handle}, a[0].handle,
            &(ct_sort_options){sizeof(ct_sort_options), a[1].integer, a[2].integer, a[3].integer});
}
static const overload sort_overload = {
    call_sort,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"descending", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"stable", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_sort_out, .out_count = 2};

static void call_argsort(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_argsort_with(a[0].handle, &(ct_argsort_options){sizeof(ct_argsort_options), a[1].integer,
                                                                   a[2].integer, a[3].integer}));
}
static const overload argsort_overload = {
    call_argsort,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"descending", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"stable", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_topk(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_topk_with(a[0].handle, a[1].integer,
                     &(ct_topk_options){sizeof(ct_topk_options), a[2].integer, a[3].integer, a[4].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_topk_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[5].handle) && give_again(outcome, "indices", a[6].handle))
        ct_topk_out_with(
            (ct_values_indices){a[5].handle, a[6].handle}, a[0].handle, a[1].integer,
            &(ct_topk_options){sizeof(ct_topk_options), a[2].integer, a[3].integer, a[4].integer});
}
static const overload topk_overload = {
    call_topk,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"k", TYPE_INT, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"largest", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"sorted", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 5, .call_out = call_topk_out, .out_count = 2};

static void call_kthvalue(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_kthvalue_with(a[0].handle, a[1].integer,
                         &(ct_kthvalue_options){sizeof(ct_kthvalue_options), a[2].integer, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_kthvalue_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[4].handle) && give_again(outcome, "indices", a[5].handle))
        ct_kthvalue_out_with((ct_values_indices){a[4].handle, a[5].handle}, a[0].handle, a[1].integer,
                             &(ct_kthvalue_options){sizeof(ct_kthvalue_options), a[2].integer, a[3].integer});
}
static const overload kthvalue_overload = {
    call_kthvalue,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"k", TYPE_INT, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4, .call_out = call_kthvalue_out, .out_count = 2};

static void call_median(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_median_with(a[0].handle, a[1].integer,
                                               &(ct_median_options){sizeof(ct_median_options), a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static void call_median_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, "values", a[3].handle) && give_again(outcome, "indices", a[4].handle))
        ct_median_out_with((ct_values_indices){a[3].handle, a[4].handle}, a[0].handle, a[1].integer,
                           &(ct_median_options){sizeof(ct_median_options), a[2].integer});
}
static const overload median_overload = {
    call_median,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3, .call_out = call_median_out, .out_count = 2};

static void call_searchsorted(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_searchsorted_with(a[0].handle, a[1].handle,
                                     &(ct_searchsorted_options){sizeof(ct_searchsorted_options), a[2].integer,
                                                                a[3].integer, a[4].string, a[5].handle}));
}
static void call_searchsorted_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[6].handle))
        ct_searchsorted_out_with(a[6].handle, a[0].handle, a[1].handle,
                                 &(ct_searchsorted_options){sizeof(ct_searchsorted_options), a[2].integer,
                                                            a[3].integer, a[4].string, a[5].handle});
}
static const overload searchsorted_overload = {
    call_searchsorted,
    (const parameter[]){
        {"sorted_sequence", TYPE_TENSOR, 0, {0}},
        {"values", TYPE_OPERAND, 0, {0}},
        {"out_int32", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"right", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"side", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"sorter", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 6, .call_out = call_searchsorted_out, .out_count = 1};

static void call_isin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_isin_with(a[0].handle, a[1].handle,
                             &(ct_isin_options){sizeof(ct_isin_options), a[2].integer, a[3].integer}));
}
static void call_isin_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_isin_out_with(a[4].handle, a[0].handle, a[1].handle,
                         &(ct_isin_options){sizeof(ct_isin_options), a[2].integer, a[3].integer});
}
static const overload isin_overload = {
    call_isin,
    (const parameter[]){{"elements", TYPE_OPERAND, 0, {0}},
                        {"test_elements", TYPE_OPERAND, 0, {0}},
                        {"assume_unique", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
                        {"invert", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4, .call_out = call_isin_out, .out_count = 1};

static void call_unique(const argument *a, ct_outcome *outcome) {
    ct_unique_result results =
        ct_unique_with(a[0].handle, &(ct_unique_options){sizeof(ct_unique_options), a[1].integer,
                                                         a[2].integer, a[3].integer, a[4].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "inverse_indices", results.inverse_indices);
    give_handle(outcome, CT_VALUE_TENSOR, "counts", results.counts);
}
static const overload unique_overload = {
    call_unique,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"sorted", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"return_inverse", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_counts", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 5};

static void call_bincount(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_bincount_with(a[0].handle, &(ct_bincount_options){sizeof(ct_bincount_options), a[1].handle,
                                                                     a[2].integer}));
}
static const overload bincount_overload = {
    call_bincount,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weights", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"minlength", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_unique_consecutive(const argument *a, ct_outcome *outcome) {
    ct_unique_result results = ct_unique_consecutive_with(
        a[0].handle, &(ct_unique_consecutive_options){sizeof(ct_unique_consecutive_options), a[1].integer,
                                                      a[2].integer, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "inverse_indices", results.inverse_indices);
    give_handle(outcome, CT_VALUE_TENSOR, "counts", results.counts);
}
static const overload unique_consecutive_overload = {
    call_unique_consecutive,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"return_inverse", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_counts", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_max_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_amax(a[0].handle));
}
static void call_max_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) copy_to_out(a[1].handle, ct_amax(a[0].handle));
}
static const overload max_alias_overload = {call_max_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                            .call_out = call_max_alias_out, .out_count = 1};

static void call_max_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_maximum(a[0].handle, a[1].handle));
}
static void call_max_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_maximum(a[0].handle, a[1].handle));
}
static const overload max_alias_too_overload = {
    call_max_alias_too, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_max_alias_too_out, .out_count = 1};

static void call_min_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_amin(a[0].handle));
}
static void call_min_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) copy_to_out(a[1].handle, ct_amin(a[0].handle));
}
static const overload min_alias_overload = {call_min_alias,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1,
                                            .call_out = call_min_alias_out, .out_count = 1};

static void call_min_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_minimum(a[0].handle, a[1].handle));
}
static void call_min_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle))
        copy_to_out(a[2].handle, ct_minimum(a[0].handle, a[1].handle));
}
static const overload min_alias_too_overload = {
    call_min_alias_too, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_min_alias_too_out, .out_count = 1};

static void call_median_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, median_of_all(a[0].handle));
}
static const overload median_alias_overload = {
    call_median_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_msort_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sort(a[0].handle, 0).values);
}
static const overload msort_alias_overload = {
    call_msort_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_bucketize_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_searchsorted(a[1].handle, a[0].handle, a[2].integer, a[3].integer));
}
static const overload bucketize_alias_overload = {
    call_bucketize_alias,
    (const parameter[]){{"input", TYPE_OPERAND, 0, {0}},
                        {"boundaries", TYPE_TENSOR, 0, {0}},
                        {"out_int32", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
                        {"right", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_quantile(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_quantile_with(a[0].handle, a[1].handle,
                                 &(ct_quantile_options){sizeof(ct_quantile_options), a[2].integer,
                                                        a[3].integer, a[4].string}));
}
static const overload quantile_overload = {
    call_quantile,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"q", TYPE_OPERAND, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"interpolation", TYPE_STRING, HAS_DEFAULT | KEYWORD_ONLY, {.string = "linear"}}},
    .count = 5};

static void call_nanmedian(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_nanmedian_with(
        a[0].handle, a[1].integer, &(ct_nanmedian_options){sizeof(ct_nanmedian_options), a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload nanmedian_overload = {
    call_nanmedian,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_nanquantile(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nanquantile_with(a[0].handle, a[1].handle,
                                    &(ct_nanquantile_options){sizeof(ct_nanquantile_options), a[2].integer,
                                                              a[3].integer, a[4].string}));
}
static const overload nanquantile_overload = {
    call_nanquantile,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"q", TYPE_OPERAND, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"interpolation", TYPE_STRING, HAS_DEFAULT | KEYWORD_ONLY, {.string = "linear"}}},
    .count = 5};

static void call_mode(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_mode_with(a[0].handle, &(ct_mode_options){sizeof(ct_mode_options), a[1].integer, a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload mode_overload = {
    call_mode,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_cov(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cov_with(a[0].handle, &(ct_cov_options){sizeof(ct_cov_options), a[1].integer, a[2].handle,
                                                           a[3].handle}));
}
static const overload cov_overload = {
    call_cov,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"correction", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 1}},
        {"fweights", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"aweights", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 4};

static void call_corrcoef(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_corrcoef(a[0].handle));
}
static const overload corrcoef_overload = {call_corrcoef, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_std_mean(const argument *a, ct_outcome *outcome) {
    ct_std_mean_result results = ct_std_mean_with(
        a[0].handle, &(ct_std_mean_options){sizeof(ct_std_mean_options), a[1].ints, a[2].real, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "std", results.std);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload std_mean_overload = {
    call_std_mean,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"correction", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.real = 1.0}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_histc(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_histc_with(a[0].handle, &(ct_histc_options){sizeof(ct_histc_options), a[1].integer,
                                                               a[2].real, a[3].real}));
}
static const overload histc_overload = {call_histc,
                                        (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                            {"bins", TYPE_INT, HAS_DEFAULT, {.integer = 100}},
                                                            {"min", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                                                            {"max", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}}},
                                        .count = 4};

static void call_histogram(const argument *a, ct_outcome *outcome) {
    ct_histogram_result results = ct_histogram_with(
        a[0].handle, &(ct_histogram_options){sizeof(ct_histogram_options), a[1].integer, a[2].floats,
                                             a[3].handle, a[4].integer, a[5].handle});
    give_handle(outcome, CT_VALUE_TENSOR, "hist", results.hist);
    give_handle(outcome, CT_VALUE_TENSOR, "bin_edges", results.bin_edges);
}
static const overload histogram_overload = {
    call_histogram,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"bins", TYPE_INT, HAS_DEFAULT, {.integer = 100}},
        {"range", TYPE_FLOATS, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | TAKES_ONE, {.floats = {NULL, -1}}},
        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"density", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"edges", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 6};

static void call_cdist(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cdist_with(a[0].handle, a[1].handle,
                              &(ct_cdist_options){sizeof(ct_cdist_options), a[2].real, a[3].string}));
}
static const overload cdist_overload = {
    call_cdist,
    (const parameter[]){
        {"x1", TYPE_TENSOR, 0, {0}},
        {"x2", TYPE_TENSOR, 0, {0}},
        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
        {"compute_mode", TYPE_STRING, HAS_DEFAULT, {.string = "use_mm_for_euclid_dist_if_necessary"}}},
    .count = 4};

static void call_dist(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_dist_with(a[0].handle, a[1].handle, &(ct_dist_options){sizeof(ct_dist_options), a[2].real}));
}
static const overload dist_overload = {call_dist,
                                       (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                           {"other", TYPE_TENSOR, 0, {0}},
                                                           {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}}},
                                       .count = 3};

static void call_pairwise_distance(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_pairwise_distance_with(a[0].handle, a[1].handle,
                                  &(ct_pairwise_distance_options){sizeof(ct_pairwise_distance_options),
                                                                  a[2].real, a[3].real, a[4].integer}));
}
static const overload pairwise_distance_overload = {
    call_pairwise_distance,
    (const parameter[]){{"x1", TYPE_TENSOR, 0, {0}},
                        {"x2", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-06}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_pdist(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_pdist_with(a[0].handle, &(ct_pdist_options){sizeof(ct_pdist_options), a[1].real}));
}
static const overload pdist_overload = {
    call_pdist,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}}},
    .count = 2};

static void call_renorm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_renorm(a[0].handle, a[1].real, a[2].integer, a[3].real));
}
static const overload renorm_overload = {call_renorm,
                                         (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                             {"p", TYPE_FLOAT, 0, {0}},
                                                             {"dim", TYPE_INT, 0, {0}},
                                                             {"maxnorm", TYPE_FLOAT, 0, {0}}},
                                         .count = 4};

static void call_renorm_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_renorm_(a[0].handle, a[1].real, a[2].integer, a[3].real);
}
static const overload renorm_inplace_overload = {call_renorm_inplace,
                                                 (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                     {"p", TYPE_FLOAT, 0, {0}},
                                                                     {"dim", TYPE_INT, 0, {0}},
                                                                     {"maxnorm", TYPE_FLOAT, 0, {0}}},
                                                 .count = 4};

static void call_trapezoid(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_trapezoid_with(a[0].handle, &(ct_trapezoid_options){sizeof(ct_trapezoid_options), a[1].handle,
                                                               a[2].handle, a[3].integer}));
}
static const overload trapezoid_overload = {
    call_trapezoid,
    (const parameter[]){{"y", TYPE_TENSOR, 0, {0}},
                        {"x", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"dx", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"dim", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 4};

static void call_gradient(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_gradient_with(a[0].handle, a[1].integer,
                         &(ct_gradient_options){sizeof(ct_gradient_options), a[2].handle, a[3].integer}));
}
static const overload gradient_overload = {
    call_gradient,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"spacing", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"edge_order", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 4};

static void call_cumulative_trapezoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cumulative_trapezoid_with(
                    a[0].handle, &(ct_cumulative_trapezoid_options){sizeof(ct_cumulative_trapezoid_options),
                                                                    a[1].handle, a[2].handle, a[3].integer}));
}
static const overload cumulative_trapezoid_overload = {
    call_cumulative_trapezoid,
    (const parameter[]){{"y", TYPE_TENSOR, 0, {0}},
                        {"x", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"dx", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"dim", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 4};

static void call_nanmedian_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                median_of_all(ct_masked_select(a[0].handle, ct_eq(a[0].handle, a[0].handle))));
}
static const overload nanmedian_alias_overload = {
    call_nanmedian_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_std_mean_alias(const argument *a, ct_outcome *outcome) {
    ct_std_mean_result results = ct_std_mean(a[0].handle, a[1].ints, a[2].integer, a[3].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "std", results.std);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload std_mean_alias_overload = {
    call_std_mean_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"unbiased", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_std_mean_alias_too(const argument *a, ct_outcome *outcome) {
    ct_std_mean_result results = ct_std_mean(a[0].handle, .correction = a[1].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "std", results.std);
    give_handle(outcome, CT_VALUE_TENSOR, "mean", results.mean);
}
static const overload std_mean_alias_too_overload = {
    call_std_mean_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"unbiased", TYPE_BOOL, 0, {0}}}, .count = 2};

static void call_histogram_alias(const argument *a, ct_outcome *outcome) {
    ct_histogram_result results =
        ct_histogram(a[0].handle, .weight = a[2].handle, .density = a[3].integer, .edges = a[1].handle);
    give_handle(outcome, CT_VALUE_TENSOR, "hist", results.hist);
    give_handle(outcome, CT_VALUE_TENSOR, "bin_edges", results.bin_edges);
}
static const overload histogram_alias_overload = {
    call_histogram_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"bins", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"density", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_matmul(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_matmul(a[0].handle, a[1].handle));
}
static void call_matmul_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_matmul_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload matmul_overload = {
    call_matmul, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_matmul_out, .out_count = 1};

static void call_mm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mm(a[0].handle, a[1].handle));
}
static void call_mm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_mm_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload mm_overload = {
    call_mm, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"mat2", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_mm_out, .out_count = 1};

static void call_bmm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_bmm(a[0].handle, a[1].handle));
}
static void call_bmm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_bmm_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload bmm_overload = {
    call_bmm, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"mat2", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_bmm_out, .out_count = 1};

static void call_linear(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linear_with(a[0].handle, a[1].handle,
                               &(ct_linear_options){sizeof(ct_linear_options), a[2].handle}));
}
static const overload linear_overload = {
    call_linear,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_mv(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mv(a[0].handle, a[1].handle));
}
static void call_mv_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_mv_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload mv_overload = {
    call_mv, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"vec", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_mv_out, .out_count = 1};

static void call_dot(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dot(a[0].handle, a[1].handle));
}
static void call_dot_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_dot_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload dot_overload = {
    call_dot, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"tensor", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_dot_out, .out_count = 1};

static void call_addmm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addmm_with(a[0].handle, a[1].handle, a[2].handle,
                              &(ct_addmm_options){sizeof(ct_addmm_options), a[3].handle, a[4].handle}));
}
static void call_addmm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_addmm_out_with(a[5].handle, a[0].handle, a[1].handle, a[2].handle,
                          &(ct_addmm_options){sizeof(ct_addmm_options), a[3].handle, a[4].handle});
}
static const overload addmm_overload = {
    call_addmm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"mat1", TYPE_TENSOR, 0, {0}},
                        {"mat2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_addmm_out, .out_count = 1};

static void call_addmm_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_addmm_with_(a[0].handle, a[1].handle, a[2].handle,
                       &(ct_addmm_options){sizeof(ct_addmm_options), a[3].handle, a[4].handle});
}
static const overload addmm_inplace_overload = {
    call_addmm_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"mat1", TYPE_TENSOR, 0, {0}},
                        {"mat2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5};

static void call_baddbmm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_baddbmm_with(a[0].handle, a[1].handle, a[2].handle,
                                &(ct_baddbmm_options){sizeof(ct_baddbmm_options), a[3].handle, a[4].handle}));
}
static void call_baddbmm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_baddbmm_out_with(a[5].handle, a[0].handle, a[1].handle, a[2].handle,
                            &(ct_baddbmm_options){sizeof(ct_baddbmm_options), a[3].handle, a[4].handle});
}
static const overload baddbmm_overload = {
    call_baddbmm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"batch1", TYPE_TENSOR, 0, {0}},
                        {"batch2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_baddbmm_out, .out_count = 1};

static void call_baddbmm_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_baddbmm_with_(a[0].handle, a[1].handle, a[2].handle,
                         &(ct_baddbmm_options){sizeof(ct_baddbmm_options), a[3].handle, a[4].handle});
}
static const overload baddbmm_inplace_overload = {
    call_baddbmm_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"batch1", TYPE_TENSOR, 0, {0}},
                        {"batch2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5};

static void call_outer(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_outer(a[0].handle, a[1].handle));
}
static void call_outer_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_outer_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload outer_overload = {
    call_outer, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"vec2", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_outer_out, .out_count = 1};

static void call_bilinear(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_bilinear_with(a[0].handle, a[1].handle, a[2].handle,
                                 &(ct_bilinear_options){sizeof(ct_bilinear_options), a[3].handle}));
}
static const overload bilinear_overload = {
    call_bilinear,
    (const parameter[]){{"input1", TYPE_TENSOR, 0, {0}},
                        {"input2", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_kron(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_kron(a[0].handle, a[1].handle));
}
static void call_kron_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_kron_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload kron_overload = {
    call_kron, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_kron_out, .out_count = 1};

static void call_cross(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_cross_with(a[0].handle, a[1].handle, &(ct_cross_options){sizeof(ct_cross_options), a[2].integer}));
}
static void call_cross_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        ct_cross_out_with(a[3].handle, a[0].handle, a[1].handle,
                          &(ct_cross_options){sizeof(ct_cross_options), a[2].integer});
}
static const overload cross_overload = {
    call_cross,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 3, .call_out = call_cross_out, .out_count = 1};

static void call_addmv(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addmv_with(a[0].handle, a[1].handle, a[2].handle,
                              &(ct_addmv_options){sizeof(ct_addmv_options), a[3].handle, a[4].handle}));
}
static void call_addmv_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_addmv_out_with(a[5].handle, a[0].handle, a[1].handle, a[2].handle,
                          &(ct_addmv_options){sizeof(ct_addmv_options), a[3].handle, a[4].handle});
}
static const overload addmv_overload = {
    call_addmv,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"mat", TYPE_TENSOR, 0, {0}},
                        {"vec", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_addmv_out, .out_count = 1};

static void call_addbmm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addbmm_with(a[0].handle, a[1].handle, a[2].handle,
                               &(ct_addbmm_options){sizeof(ct_addbmm_options), a[3].handle, a[4].handle}));
}
static void call_addbmm_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_addbmm_out_with(a[5].handle, a[0].handle, a[1].handle, a[2].handle,
                           &(ct_addbmm_options){sizeof(ct_addbmm_options), a[3].handle, a[4].handle});
}
static const overload addbmm_overload = {
    call_addbmm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"batch1", TYPE_TENSOR, 0, {0}},
                        {"batch2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_addbmm_out, .out_count = 1};

static void call_addr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_addr_with(a[0].handle, a[1].handle, a[2].handle,
                             &(ct_addr_options){sizeof(ct_addr_options), a[3].handle, a[4].handle}));
}
static void call_addr_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[5].handle))
        ct_addr_out_with(a[5].handle, a[0].handle, a[1].handle, a[2].handle,
                         &(ct_addr_options){sizeof(ct_addr_options), a[3].handle, a[4].handle});
}
static const overload addr_overload = {
    call_addr,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"vec1", TYPE_TENSOR, 0, {0}},
                        {"vec2", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"alpha", TYPE_SCALAR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 5, .call_out = call_addr_out, .out_count = 1};

static void call_vdot(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_vdot(a[0].handle, a[1].handle));
}
static void call_vdot_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_vdot_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload vdot_overload = {
    call_vdot, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_vdot_out, .out_count = 1};

static void call_inner(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_inner(a[0].handle, a[1].handle));
}
static void call_inner_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_inner_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload inner_overload = {
    call_inner, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"other", TYPE_TENSOR, 0, {0}}},
    .count = 2, .call_out = call_inner_out, .out_count = 1};

static void call_linalg_vecdot(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_linalg_vecdot_with(a[0].handle, a[1].handle,
                              &(ct_linalg_vecdot_options){sizeof(ct_linalg_vecdot_options), a[2].integer}));
}
static const overload linalg_vecdot_overload = {
    call_linalg_vecdot,
    (const parameter[]){{"x", TYPE_TENSOR, 0, {0}},
                        {"y", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 3};

static void call_linalg_multi_dot(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_multi_dot(a[0].handle));
}
static const overload linalg_multi_dot_overload = {
    call_linalg_multi_dot, (const parameter[]){{"tensors", TYPE_TENSORS, 0, {0}}}, .count = 1};

static void call_einsum(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_einsum(a[0].string, a[1].handle));
}
static const overload einsum_overload = {
    call_einsum,
    (const parameter[]){{"equation", TYPE_STRING, 0, {0}}, {"operands", TYPE_TENSORS, VARIADIC, {0}}},
    .count = 2};

static void call_linalg_cross_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_cross(a[0].handle, a[1].handle, a[2].integer));
}
static const overload linalg_cross_alias_overload = {
    call_linalg_cross_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"other", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 3};

static void call_tensordot_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, tensordot_of_ends(a[0].handle, a[1].handle, a[2].integer));
}
static void call_tensordot_alias_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        copy_to_out(a[3].handle, tensordot_of_ends(a[0].handle, a[1].handle, a[2].integer));
}
static const overload tensordot_alias_overload = {
    call_tensordot_alias,
    (const parameter[]){{"a", TYPE_TENSOR, 0, {0}},
                        {"b", TYPE_TENSOR, 0, {0}},
                        {"dims", TYPE_INT, HAS_DEFAULT, {.integer = 2}}},
    .count = 3, .call_out = call_tensordot_alias_out, .out_count = 1};

static void call_tensordot_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, tensordot_of_pair(a[0].handle, a[1].handle, a[2].ints));
}
static void call_tensordot_alias_too_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[3].handle))
        copy_to_out(a[3].handle, tensordot_of_pair(a[0].handle, a[1].handle, a[2].ints));
}
static const overload tensordot_alias_too_overload = {
    call_tensordot_alias_too,
    (const parameter[]){
        {"a", TYPE_TENSOR, 0, {0}}, {"b", TYPE_TENSOR, 0, {0}}, {"dims", TYPE_INTS_PAIR, 0, {0}}},
    .count = 3, .call_out = call_tensordot_alias_too_out, .out_count = 1};

static void call_relu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_relu(a[0].handle));
}
static const overload relu_overload = {call_relu, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_relu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_relu_(a[0].handle);
}
static const overload relu_inplace_overload = {
    call_relu_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_silu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_silu(a[0].handle));
}
static const overload silu_overload = {call_silu, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_silu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_silu_(a[0].handle);
}
static const overload silu_inplace_overload = {
    call_silu_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_gelu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_gelu_with(a[0].handle, &(ct_gelu_options){sizeof(ct_gelu_options), a[1].string}));
}
static const overload gelu_overload = {
    call_gelu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"approximate", TYPE_STRING, HAS_DEFAULT, {.string = "none"}}},
    .count = 2};

static void call_softmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_softmax_with(a[0].handle, a[1].integer,
                                &(ct_softmax_options){sizeof(ct_softmax_options), a[2].integer}));
}
static const overload softmax_overload = {
    call_softmax,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_log_softmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_log_softmax_with(a[0].handle, a[1].integer,
                                    &(ct_log_softmax_options){sizeof(ct_log_softmax_options), a[2].integer}));
}
static const overload log_softmax_overload = {
    call_log_softmax,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_leaky_relu(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_leaky_relu_with(a[0].handle, &(ct_leaky_relu_options){sizeof(ct_leaky_relu_options), a[1].real}));
}
static const overload leaky_relu_overload = {
    call_leaky_relu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"negative_slope", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}}},
    .count = 2};

static void call_leaky_relu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_leaky_relu_with_(a[0].handle, &(ct_leaky_relu_options){sizeof(ct_leaky_relu_options), a[1].real});
}
static const overload leaky_relu_inplace_overload = {
    call_leaky_relu_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"negative_slope", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}}},
    .count = 2};

static void call_relu6(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_relu6(a[0].handle));
}
static const overload relu6_overload = {call_relu6, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1};

static void call_relu6_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_relu6_(a[0].handle);
}
static const overload relu6_inplace_overload = {
    call_relu6_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_elu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_elu_with(a[0].handle, &(ct_elu_options){sizeof(ct_elu_options), a[1].real}));
}
static const overload elu_overload = {
    call_elu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 2};

static void call_elu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_elu_with_(a[0].handle, &(ct_elu_options){sizeof(ct_elu_options), a[1].real});
}
static const overload elu_inplace_overload = {
    call_elu_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 2};

static void call_selu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_selu(a[0].handle));
}
static const overload selu_overload = {call_selu, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_selu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_selu_(a[0].handle);
}
static const overload selu_inplace_overload = {
    call_selu_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_mish(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mish(a[0].handle));
}
static const overload mish_overload = {call_mish, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_mish_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_mish_(a[0].handle);
}
static const overload mish_inplace_overload = {
    call_mish_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_softplus(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_softplus_with(a[0].handle,
                                 &(ct_softplus_options){sizeof(ct_softplus_options), a[1].real, a[2].real}));
}
static const overload softplus_overload = {
    call_softplus,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"threshold", TYPE_FLOAT, HAS_DEFAULT, {.real = 20.0}}},
    .count = 3};

static void call_logsigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logsigmoid(a[0].handle));
}
static const overload logsigmoid_overload = {call_logsigmoid,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_hardsigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hardsigmoid(a[0].handle));
}
static const overload hardsigmoid_overload = {
    call_hardsigmoid, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_hardsigmoid_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_hardsigmoid_(a[0].handle);
}
static const overload hardsigmoid_inplace_overload = {
    call_hardsigmoid_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_hardswish(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hardswish(a[0].handle));
}
static const overload hardswish_overload = {call_hardswish,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_hardswish_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_hardswish_(a[0].handle);
}
static const overload hardswish_inplace_overload = {
    call_hardswish_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_hardtanh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_hardtanh_with(a[0].handle,
                                 &(ct_hardtanh_options){sizeof(ct_hardtanh_options), a[1].real, a[2].real}));
}
static const overload hardtanh_overload = {
    call_hardtanh,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min_val", TYPE_FLOAT, HAS_DEFAULT, {.real = -1.0}},
                        {"max_val", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 3};

static void call_hardtanh_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_hardtanh_with_(a[0].handle,
                          &(ct_hardtanh_options){sizeof(ct_hardtanh_options), a[1].real, a[2].real});
}
static const overload hardtanh_inplace_overload = {
    call_hardtanh_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min_val", TYPE_FLOAT, HAS_DEFAULT, {.real = -1.0}},
                        {"max_val", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 3};

static void call_prelu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_prelu(a[0].handle, a[1].handle));
}
static const overload prelu_overload = {
    call_prelu, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"weight", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_glu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_glu_with(a[0].handle, &(ct_glu_options){sizeof(ct_glu_options), a[1].integer}));
}
static const overload glu_overload = {
    call_glu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}}},
    .count = 2};

static void call_celu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_celu_with(a[0].handle, &(ct_celu_options){sizeof(ct_celu_options), a[1].real}));
}
static const overload celu_overload = {
    call_celu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 2};

static void call_celu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_celu_with_(a[0].handle, &(ct_celu_options){sizeof(ct_celu_options), a[1].real});
}
static const overload celu_inplace_overload = {
    call_celu_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 2};

static void call_softsign(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_softsign(a[0].handle));
}
static const overload softsign_overload = {call_softsign, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_tanhshrink(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_tanhshrink(a[0].handle));
}
static const overload tanhshrink_overload = {call_tanhshrink,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_threshold(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_threshold(a[0].handle, a[1].real, a[2].real));
}
static const overload threshold_overload = {call_threshold,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                {"threshold", TYPE_FLOAT, 0, {0}},
                                                                {"value", TYPE_FLOAT, 0, {0}}},
                                            .count = 3};

static void call_threshold_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_threshold_(a[0].handle, a[1].real, a[2].real);
}
static const overload threshold_inplace_overload = {call_threshold_inplace,
                                                    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                                                                        {"threshold", TYPE_FLOAT, 0, {0}},
                                                                        {"value", TYPE_FLOAT, 0, {0}}},
                                                    .count = 3};

static void call_softshrink(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_softshrink_with(a[0].handle, &(ct_softshrink_options){sizeof(ct_softshrink_options), a[1].real}));
}
static const overload softshrink_overload = {
    call_softshrink,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}},
    .count = 2};

static void call_hardshrink(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_hardshrink_with(a[0].handle, &(ct_hardshrink_options){sizeof(ct_hardshrink_options), a[1].real}));
}
static const overload hardshrink_overload = {
    call_hardshrink,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}},
    .count = 2};

static void call_softmin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_softmin_with(a[0].handle, a[1].integer,
                                &(ct_softmin_options){sizeof(ct_softmin_options), a[2].integer}));
}
static const overload softmin_overload = {
    call_softmin,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, 0, {0}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_rrelu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_rrelu_with(a[0].handle, &(ct_rrelu_options){sizeof(ct_rrelu_options), a[1].real, a[2].real,
                                                               a[3].integer}));
}
static const overload rrelu_overload = {
    call_rrelu,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"lower", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.125}},
                        {"upper", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3333333333333333}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_rrelu_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_rrelu_with_(a[0].handle,
                       &(ct_rrelu_options){sizeof(ct_rrelu_options), a[1].real, a[2].real, a[3].integer});
}
static const overload rrelu_inplace_overload = {
    call_rrelu_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"lower", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.125}},
                        {"upper", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3333333333333333}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_gumbel_softmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_gumbel_softmax_with(a[0].handle,
                                       &(ct_gumbel_softmax_options){sizeof(ct_gumbel_softmax_options),
                                                                    a[1].real, a[2].integer, a[3].integer}));
}
static const overload gumbel_softmax_overload = {
    call_gumbel_softmax,
    (const parameter[]){{"logits", TYPE_TENSOR, 0, {0}},
                        {"tau", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"hard", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dim", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = -1}}},
    .count = 4};

static void call_relu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_relu(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_relu_(a[0].handle);
}
static const overload relu_alias_overload = {
    call_relu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_silu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_silu(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_silu_(a[0].handle);
}
static const overload silu_alias_overload = {
    call_silu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_leaky_relu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[2].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_leaky_relu(a[0].handle, a[1].real));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_leaky_relu_(a[0].handle, a[1].real);
}
static const overload leaky_relu_alias_overload = {
    call_leaky_relu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"negative_slope", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_relu6_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_relu6(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_relu6_(a[0].handle);
}
static const overload relu6_alias_overload = {
    call_relu6_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_elu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[2].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_elu(a[0].handle, a[1].real));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_elu_(a[0].handle, a[1].real);
}
static const overload elu_alias_overload = {
    call_elu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_selu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_selu(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_selu_(a[0].handle);
}
static const overload selu_alias_overload = {
    call_selu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_mish_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mish(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_mish_(a[0].handle);
}
static const overload mish_alias_overload = {
    call_mish_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_hardsigmoid_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hardsigmoid(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_hardsigmoid_(a[0].handle);
}
static const overload hardsigmoid_alias_overload = {
    call_hardsigmoid_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_hardswish_alias(const argument *a, ct_outcome *outcome) {
    if (!a[1].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hardswish(a[0].handle));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_hardswish_(a[0].handle);
}
static const overload hardswish_alias_overload = {
    call_hardswish_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_hardtanh_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_hardtanh(a[0].handle, a[1].real, a[2].real));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_hardtanh_(a[0].handle, a[1].real, a[2].real);
}
static const overload hardtanh_alias_overload = {
    call_hardtanh_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"min_val", TYPE_FLOAT, HAS_DEFAULT, {.real = -1.0}},
                        {"max_val", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_celu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[2].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_celu(a[0].handle, a[1].real));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_celu_(a[0].handle, a[1].real);
}
static const overload celu_alias_overload = {
    call_celu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_threshold_alias(const argument *a, ct_outcome *outcome) {
    if (!a[3].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_threshold(a[0].handle, a[1].real, a[2].real));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_threshold_(a[0].handle, a[1].real, a[2].real);
}
static const overload threshold_alias_overload = {
    call_threshold_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"threshold", TYPE_FLOAT, 0, {0}},
                        {"value", TYPE_FLOAT, 0, {0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_rrelu_alias(const argument *a, ct_outcome *outcome) {
    if (!a[4].integer)
        give_handle(outcome, CT_VALUE_TENSOR, NULL,
                    ct_rrelu(a[0].handle, a[1].real, a[2].real, a[3].integer));
    else if (give_again(outcome, NULL, a[0].handle))
        ct_rrelu_(a[0].handle, a[1].real, a[2].real, a[3].integer);
}
static const overload rrelu_alias_overload = {
    call_rrelu_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"lower", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.125}},
                        {"upper", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3333333333333333}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_layer_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_layer_norm_with(a[0].handle, a[1].ints,
                                   &(ct_layer_norm_options){sizeof(ct_layer_norm_options), a[2].handle,
                                                            a[3].handle, a[4].real}));
}
static const overload layer_norm_overload = {
    call_layer_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"normalized_shape", TYPE_INTS, TAKES_ONE, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}}},
    .count = 5};

static void call_rms_norm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_rms_norm_with(a[0].handle, a[1].ints,
                         &(ct_rms_norm_options){sizeof(ct_rms_norm_options), a[2].handle, a[3].real}));
}
static const overload rms_norm_overload = {
    call_rms_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"normalized_shape", TYPE_INTS, TAKES_ONE, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 4};

static void call_group_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_group_norm_with(a[0].handle, a[1].integer,
                                   &(ct_group_norm_options){sizeof(ct_group_norm_options), a[2].handle,
                                                            a[3].handle, a[4].real}));
}
static const overload group_norm_overload = {
    call_group_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"num_groups", TYPE_INT, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}}},
    .count = 5};

static void call_batch_norm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_batch_norm_with(a[0].handle, a[1].handle, a[2].handle,
                           &(ct_batch_norm_options){sizeof(ct_batch_norm_options), a[3].handle, a[4].handle,
                                                    a[5].integer, a[6].real, a[7].real}));
}
static const overload batch_norm_overload = {
    call_batch_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"running_mean", TYPE_TENSOR, TAKES_NONE, {.handle = CT_NONE}},
                        {"running_var", TYPE_TENSOR, TAKES_NONE, {.handle = CT_NONE}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"training", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}}},
    .count = 8};

static void call_instance_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_instance_norm_with(
                    a[0].handle, &(ct_instance_norm_options){sizeof(ct_instance_norm_options), a[1].handle,
                                                             a[2].handle, a[3].handle, a[4].handle,
                                                             a[5].integer, a[6].real, a[7].real}));
}
static const overload instance_norm_overload = {
    call_instance_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"running_mean", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"running_var", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"use_input_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}}},
    .count = 8};

static void call_normalize(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_normalize_with(a[0].handle, &(ct_normalize_options){sizeof(ct_normalize_options),
                                                                       a[1].real, a[2].ints, a[3].real}));
}
static void call_normalize_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_normalize_out_with(
            a[4].handle, a[0].handle,
            &(ct_normalize_options){sizeof(ct_normalize_options), a[1].real, a[2].ints, a[3].real});
}
static const overload normalize_overload = {
    call_normalize,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-12}}},
    .count = 4, .call_out = call_normalize_out, .out_count = 1};

static void call_cosine_similarity(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_cosine_similarity_with(
            a[0].handle, a[1].handle,
            &(ct_cosine_similarity_options){sizeof(ct_cosine_similarity_options), a[2].integer, a[3].real}));
}
static const overload cosine_similarity_overload = {
    call_cosine_similarity,
    (const parameter[]){{"x1", TYPE_TENSOR, 0, {0}},
                        {"x2", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}}},
    .count = 4};

static void call_scaled_dot_product_attention(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_scaled_dot_product_attention_with(a[0].handle, a[1].handle, a[2].handle,
                                                     &(ct_scaled_dot_product_attention_options){
                                                         sizeof(ct_scaled_dot_product_attention_options),
                                                         a[3].handle, a[4].real, a[5].integer, a[6].real,
                                                         a[7].integer, a[8].integer, a[9].integer}));
}
static const overload scaled_dot_product_attention_overload = {
    call_scaled_dot_product_attention,
    (const parameter[]){
        {"query", TYPE_TENSOR, 0, {0}},
        {"key", TYPE_TENSOR, 0, {0}},
        {"value", TYPE_TENSOR, 0, {0}},
        {"attn_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"dropout_p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"scale", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.real = NAN}},
        {"enable_gqa", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"align_to_last_key", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"window", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}}},
    .count = 10};

static void call_cached_attention(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cached_attention_with(a[0].handle, a[1].handle, a[2].handle, a[3].handle, a[4].handle,
                                         a[5].handle,
                                         &(ct_cached_attention_options){sizeof(ct_cached_attention_options),
                                                                        a[6].integer, a[7].real}));
}
static const overload cached_attention_overload = {
    call_cached_attention,
    (const parameter[]){{"query", TYPE_TENSOR, 0, {0}},
                        {"key", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_TENSOR, 0, {0}},
                        {"key_cache", TYPE_TENSOR, 0, {0}},
                        {"value_cache", TYPE_TENSOR, 0, {0}},
                        {"positions", TYPE_TENSOR, 0, {0}},
                        {"window", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"scale", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 8};

static void call_local_response_norm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_local_response_norm_with(a[0].handle, a[1].integer,
                                    &(ct_local_response_norm_options){sizeof(ct_local_response_norm_options),
                                                                      a[2].real, a[3].real, a[4].real}));
}
static const overload local_response_norm_overload = {
    call_local_response_norm,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"size", TYPE_INT, 0, {0}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0001}},
                        {"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.75}},
                        {"k", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 5};

static void call_conv1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv1d_with(a[0].handle, a[1].handle,
                               &(ct_conv1d_options){sizeof(ct_conv1d_options), a[2].handle, a[3].ints,
                                                    a[4].ints, a[5].ints, a[6].integer}));
}
static const overload conv1d_overload = {
    call_conv1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_conv2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv2d_with(a[0].handle, a[1].handle,
                               &(ct_conv2d_options){sizeof(ct_conv2d_options), a[2].handle, a[3].ints,
                                                    a[4].ints, a[5].ints, a[6].integer}));
}
static const overload conv2d_overload = {
    call_conv2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_conv3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv3d_with(a[0].handle, a[1].handle,
                               &(ct_conv3d_options){sizeof(ct_conv3d_options), a[2].handle, a[3].ints,
                                                    a[4].ints, a[5].ints, a[6].integer}));
}
static const overload conv3d_overload = {
    call_conv3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_conv_transpose1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv_transpose1d_with(a[0].handle, a[1].handle,
                                         &(ct_conv_transpose1d_options){sizeof(ct_conv_transpose1d_options),
                                                                        a[2].handle, a[3].ints, a[4].ints,
                                                                        a[5].ints, a[6].integer, a[7].ints}));
}
static const overload conv_transpose1d_overload = {
    call_conv_transpose1d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"weight", TYPE_TENSOR, 0, {0}},
        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}}},
    .count = 8};

static void call_conv_transpose2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv_transpose2d_with(a[0].handle, a[1].handle,
                                         &(ct_conv_transpose2d_options){sizeof(ct_conv_transpose2d_options),
                                                                        a[2].handle, a[3].ints, a[4].ints,
                                                                        a[5].ints, a[6].integer, a[7].ints}));
}
static const overload conv_transpose2d_overload = {
    call_conv_transpose2d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"weight", TYPE_TENSOR, 0, {0}},
        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}}},
    .count = 8};

static void call_conv_transpose3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv_transpose3d_with(a[0].handle, a[1].handle,
                                         &(ct_conv_transpose3d_options){sizeof(ct_conv_transpose3d_options),
                                                                        a[2].handle, a[3].ints, a[4].ints,
                                                                        a[5].ints, a[6].integer, a[7].ints}));
}
static const overload conv_transpose3d_overload = {
    call_conv_transpose3d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"weight", TYPE_TENSOR, 0, {0}},
        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}}},
    .count = 8};

static void call_max_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool1d_with(a[0].handle, a[1].ints,
                                   &(ct_max_pool1d_options){sizeof(ct_max_pool1d_options), a[2].ints,
                                                            a[3].ints, a[4].ints, a[5].integer}));
}
static const overload max_pool1d_overload = {
    call_max_pool1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_max_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool2d_with(a[0].handle, a[1].ints,
                                   &(ct_max_pool2d_options){sizeof(ct_max_pool2d_options), a[2].ints,
                                                            a[3].ints, a[4].ints, a[5].integer}));
}
static const overload max_pool2d_overload = {
    call_max_pool2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_max_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool3d_with(a[0].handle, a[1].ints,
                                   &(ct_max_pool3d_options){sizeof(ct_max_pool3d_options), a[2].ints,
                                                            a[3].ints, a[4].ints, a[5].integer}));
}
static const overload max_pool3d_overload = {
    call_max_pool3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_max_pool1d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_max_pool1d_with_indices_with(
        a[0].handle, a[1].ints,
        &(ct_max_pool1d_with_indices_options){sizeof(ct_max_pool1d_with_indices_options), a[2].ints,
                                              a[3].ints, a[4].ints, a[5].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload max_pool1d_with_indices_overload = {
    call_max_pool1d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_max_pool2d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_max_pool2d_with_indices_with(
        a[0].handle, a[1].ints,
        &(ct_max_pool2d_with_indices_options){sizeof(ct_max_pool2d_with_indices_options), a[2].ints,
                                              a[3].ints, a[4].ints, a[5].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload max_pool2d_with_indices_overload = {
    call_max_pool2d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_max_pool3d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_max_pool3d_with_indices_with(
        a[0].handle, a[1].ints,
        &(ct_max_pool3d_with_indices_options){sizeof(ct_max_pool3d_with_indices_options), a[2].ints,
                                              a[3].ints, a[4].ints, a[5].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload max_pool3d_with_indices_overload = {
    call_max_pool3d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 6};

static void call_avg_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_avg_pool1d_with(a[0].handle, a[1].ints,
                           &(ct_avg_pool1d_options){sizeof(ct_avg_pool1d_options), a[2].ints, a[3].ints,
                                                    a[4].integer, a[5].integer, a[6].integer}));
}
static const overload avg_pool1d_overload = {
    call_avg_pool1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 7};

static void call_avg_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_avg_pool2d_with(a[0].handle, a[1].ints,
                           &(ct_avg_pool2d_options){sizeof(ct_avg_pool2d_options), a[2].ints, a[3].ints,
                                                    a[4].integer, a[5].integer, a[6].integer}));
}
static const overload avg_pool2d_overload = {
    call_avg_pool2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 7};

static void call_avg_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_avg_pool3d_with(a[0].handle, a[1].ints,
                           &(ct_avg_pool3d_options){sizeof(ct_avg_pool3d_options), a[2].ints, a[3].ints,
                                                    a[4].integer, a[5].integer, a[6].integer}));
}
static const overload avg_pool3d_overload = {
    call_avg_pool3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 7};

static void call_adaptive_avg_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_avg_pool1d(a[0].handle, a[1].ints));
}
static const overload adaptive_avg_pool1d_overload = {
    call_adaptive_avg_pool1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_avg_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_avg_pool2d(a[0].handle, a[1].ints));
}
static const overload adaptive_avg_pool2d_overload = {
    call_adaptive_avg_pool2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_avg_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_avg_pool3d(a[0].handle, a[1].ints));
}
static const overload adaptive_avg_pool3d_overload = {
    call_adaptive_avg_pool3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool1d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool1d_overload = {
    call_adaptive_max_pool1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool2d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool2d_overload = {
    call_adaptive_max_pool2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool3d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool3d_overload = {
    call_adaptive_max_pool3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool1d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool1d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload adaptive_max_pool1d_with_indices_overload = {
    call_adaptive_max_pool1d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool2d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool2d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload adaptive_max_pool2d_with_indices_overload = {
    call_adaptive_max_pool2d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_adaptive_max_pool3d_with_indices(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool3d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static const overload adaptive_max_pool3d_with_indices_overload = {
    call_adaptive_max_pool3d_with_indices,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_interpolate(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_interpolate_with(a[0].handle, &(ct_interpolate_options){
                                                     sizeof(ct_interpolate_options), a[1].ints, a[2].floats,
                                                     a[3].string, a[4].integer, a[5].integer, a[6].integer}));
}
static const overload interpolate_overload = {
    call_interpolate,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"scale_factor", TYPE_FLOATS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.floats = {NULL, -1}}},
        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "nearest"}},
        {"align_corners", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"recompute_scale_factor", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = false}},
        {"antialias", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_im2col(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_im2col_with(a[0].handle, a[1].ints,
                       &(ct_im2col_options){sizeof(ct_im2col_options), a[2].ints, a[3].ints, a[4].ints}));
}
static const overload im2col_overload = {
    call_im2col,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}}},
    .count = 5};

static void call_col2im(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_col2im_with(a[0].handle, a[1].ints, a[2].ints,
                       &(ct_col2im_options){sizeof(ct_col2im_options), a[3].ints, a[4].ints, a[5].ints}));
}
static const overload col2im_overload = {
    call_col2im,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}}},
    .count = 6};

static void call_grid_sample(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_grid_sample_with(a[0].handle, a[1].handle,
                                    &(ct_grid_sample_options){sizeof(ct_grid_sample_options), a[2].string,
                                                              a[3].string, a[4].integer}));
}
static const overload grid_sample_overload = {
    call_grid_sample,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"grid", TYPE_TENSOR, 0, {0}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "bilinear"}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"align_corners", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = false}}},
    .count = 5};

static void call_affine_grid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_affine_grid_with(a[0].handle, a[1].ints,
                                    &(ct_affine_grid_options){sizeof(ct_affine_grid_options), a[2].integer}));
}
static const overload affine_grid_overload = {
    call_affine_grid,
    (const parameter[]){{"theta", TYPE_TENSOR, 0, {0}},
                        {"size", TYPE_INTS, TAKES_ONE, {0}},
                        {"align_corners", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = false}}},
    .count = 3};

static void call_max_unpool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_unpool1d_with(a[0].handle, a[1].handle, a[2].ints,
                                     &(ct_max_unpool1d_options){sizeof(ct_max_unpool1d_options), a[3].ints,
                                                                a[4].ints, a[5].ints}));
}
static const overload max_unpool1d_overload = {
    call_max_unpool1d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"indices", TYPE_TENSOR, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 6};

static void call_max_unpool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_unpool2d_with(a[0].handle, a[1].handle, a[2].ints,
                                     &(ct_max_unpool2d_options){sizeof(ct_max_unpool2d_options), a[3].ints,
                                                                a[4].ints, a[5].ints}));
}
static const overload max_unpool2d_overload = {
    call_max_unpool2d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"indices", TYPE_TENSOR, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 6};

static void call_max_unpool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_unpool3d_with(a[0].handle, a[1].handle, a[2].ints,
                                     &(ct_max_unpool3d_options){sizeof(ct_max_unpool3d_options), a[3].ints,
                                                                a[4].ints, a[5].ints}));
}
static const overload max_unpool3d_overload = {
    call_max_unpool3d,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"indices", TYPE_TENSOR, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 6};

static void call_lp_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_lp_pool1d_with(a[0].handle, a[1].real, a[2].ints,
                          &(ct_lp_pool1d_options){sizeof(ct_lp_pool1d_options), a[3].ints, a[4].integer}));
}
static const overload lp_pool1d_overload = {
    call_lp_pool1d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"norm_type", TYPE_FLOAT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_lp_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_lp_pool2d_with(a[0].handle, a[1].real, a[2].ints,
                          &(ct_lp_pool2d_options){sizeof(ct_lp_pool2d_options), a[3].ints, a[4].integer}));
}
static const overload lp_pool2d_overload = {
    call_lp_pool2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"norm_type", TYPE_FLOAT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_lp_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_lp_pool3d_with(a[0].handle, a[1].real, a[2].ints,
                          &(ct_lp_pool3d_options){sizeof(ct_lp_pool3d_options), a[3].ints, a[4].integer}));
}
static const overload lp_pool3d_overload = {
    call_lp_pool3d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"norm_type", TYPE_FLOAT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 5};

static void call_conv1d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv1d(a[0].handle, a[1].handle, a[2].handle, a[3].ints, padding_named(a[4].string),
                          a[5].ints, a[6].integer));
}
static const overload conv1d_alias_overload = {
    call_conv1d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_conv2d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv2d(a[0].handle, a[1].handle, a[2].handle, a[3].ints, padding_named(a[4].string),
                          a[5].ints, a[6].integer));
}
static const overload conv2d_alias_overload = {
    call_conv2d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_conv3d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_conv3d(a[0].handle, a[1].handle, a[2].handle, a[3].ints, padding_named(a[4].string),
                          a[5].ints, a[6].integer));
}
static const overload conv3d_alias_overload = {
    call_conv3d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}}},
    .count = 7};

static void call_max_pool1d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_max_pool1d_with_indices(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_max_pool1d_alias(const argument *a) { return a[6].integer; }
static const overload max_pool1d_alias_overload = {
    call_max_pool1d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7, .allows = allows_max_pool1d_alias};

static void call_max_pool2d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_max_pool2d_with_indices(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_max_pool2d_alias(const argument *a) { return a[6].integer; }
static const overload max_pool2d_alias_overload = {
    call_max_pool2d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7, .allows = allows_max_pool2d_alias};

static void call_max_pool3d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results =
        ct_max_pool3d_with_indices(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_max_pool3d_alias(const argument *a) { return a[6].integer; }
static const overload max_pool3d_alias_overload = {
    call_max_pool3d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7, .allows = allows_max_pool3d_alias};

static void call_max_pool1d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool1d(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer));
}
static const overload max_pool1d_alias_too_overload = {
    call_max_pool1d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_max_pool2d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool2d(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer));
}
static const overload max_pool2d_alias_too_overload = {
    call_max_pool2d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_max_pool3d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_max_pool3d(a[0].handle, a[1].ints, a[2].ints, a[3].ints, a[4].ints, a[5].integer));
}
static const overload max_pool3d_alias_too_overload = {
    call_max_pool3d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"return_indices", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_adaptive_max_pool1d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool1d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_adaptive_max_pool1d_alias(const argument *a) { return a[2].integer; }
static const overload adaptive_max_pool1d_alias_overload = {
    call_adaptive_max_pool1d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3, .allows = allows_adaptive_max_pool1d_alias};

static void call_adaptive_max_pool2d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool2d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_adaptive_max_pool2d_alias(const argument *a) { return a[2].integer; }
static const overload adaptive_max_pool2d_alias_overload = {
    call_adaptive_max_pool2d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3, .allows = allows_adaptive_max_pool2d_alias};

static void call_adaptive_max_pool3d_alias(const argument *a, ct_outcome *outcome) {
    ct_values_indices results = ct_adaptive_max_pool3d_with_indices(a[0].handle, a[1].ints);
    give_handle(outcome, CT_VALUE_TENSOR, "values", results.values);
    give_handle(outcome, CT_VALUE_TENSOR, "indices", results.indices);
}
static bool allows_adaptive_max_pool3d_alias(const argument *a) { return a[2].integer; }
static const overload adaptive_max_pool3d_alias_overload = {
    call_adaptive_max_pool3d_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3, .allows = allows_adaptive_max_pool3d_alias};

static void call_adaptive_max_pool1d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool1d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool1d_alias_too_overload = {
    call_adaptive_max_pool1d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3};

static void call_adaptive_max_pool2d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool2d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool2d_alias_too_overload = {
    call_adaptive_max_pool2d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3};

static void call_adaptive_max_pool3d_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_adaptive_max_pool3d(a[0].handle, a[1].ints));
}
static const overload adaptive_max_pool3d_alias_too_overload = {
    call_adaptive_max_pool3d_alias_too,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"return_indices", TYPE_BOOL, 0, {0}}},
    .count = 3};

static void call_nms(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nms_with(a[0].handle, a[1].handle, a[2].real,
                            &(ct_nms_options){sizeof(ct_nms_options), a[3].integer}));
}
static const overload nms_overload = {
    call_nms,
    (const parameter[]){{"boxes", TYPE_TENSOR, 0, {0}},
                        {"scores", TYPE_TENSOR, 0, {0}},
                        {"iou_threshold", TYPE_FLOAT, 0, {0}},
                        {"limit", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_roi_align(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_roi_align_with(a[0].handle, a[1].handle, a[2].ints,
                                  &(ct_roi_align_options){sizeof(ct_roi_align_options), a[3].real,
                                                          a[4].integer, a[5].integer, a[6].string}));
}
static const overload roi_align_overload = {
    call_roi_align,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"boxes", TYPE_TENSOR, 0, {0}},
                        {"output_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"spatial_scale", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"sampling_ratio", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"aligned", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "avg"}}},
    .count = 7};

static void call_deform_conv2d(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_deform_conv2d_with(a[0].handle, a[1].handle, a[2].handle,
                              &(ct_deform_conv2d_options){sizeof(ct_deform_conv2d_options), a[3].handle,
                                                          a[4].ints, a[5].ints, a[6].ints, a[7].handle}));
}
static const overload deform_conv2d_overload = {
    call_deform_conv2d,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, 0, {0}},
                        {"bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 8};

static void call_cross_entropy(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_cross_entropy_with(a[0].handle, a[1].handle,
                              &(ct_cross_entropy_options){sizeof(ct_cross_entropy_options), a[2].handle,
                                                          a[3].integer, a[4].string, a[5].real}));
}
static const overload cross_entropy_overload = {
    call_cross_entropy,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"ignore_index", TYPE_INT, HAS_DEFAULT, {.integer = -100}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"label_smoothing", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}}},
    .count = 6};

static void call_nll_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_nll_loss_with(a[0].handle, a[1].handle,
                                 &(ct_nll_loss_options){sizeof(ct_nll_loss_options), a[2].handle,
                                                        a[3].integer, a[4].string}));
}
static const overload nll_loss_overload = {
    call_nll_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"ignore_index", TYPE_INT, HAS_DEFAULT, {.integer = -100}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 5};

static void call_mse_loss(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_mse_loss_with(a[0].handle, a[1].handle,
                         &(ct_mse_loss_options){sizeof(ct_mse_loss_options), a[2].string, a[3].handle}));
}
static const overload mse_loss_overload = {
    call_mse_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_l1_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_l1_loss_with(a[0].handle, a[1].handle,
                                &(ct_l1_loss_options){sizeof(ct_l1_loss_options), a[2].string, a[3].handle}));
}
static const overload l1_loss_overload = {
    call_l1_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_smooth_l1_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_smooth_l1_loss_with(
                    a[0].handle, a[1].handle,
                    &(ct_smooth_l1_loss_options){sizeof(ct_smooth_l1_loss_options), a[2].string, a[3].real}));
}
static const overload smooth_l1_loss_overload = {
    call_smooth_l1_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 4};

static void call_huber_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_huber_loss_with(a[0].handle, a[1].handle,
                                   &(ct_huber_loss_options){sizeof(ct_huber_loss_options), a[2].string,
                                                            a[3].real, a[4].handle}));
}
static const overload huber_loss_overload = {
    call_huber_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"delta", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_kl_div(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_kl_div_with(a[0].handle, a[1].handle,
                               &(ct_kl_div_options){sizeof(ct_kl_div_options), a[2].string, a[3].integer}));
}
static const overload kl_div_overload = {
    call_kl_div,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"log_target", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_binary_cross_entropy(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_binary_cross_entropy_with(a[0].handle, a[1].handle,
                                     &(ct_binary_cross_entropy_options){
                                         sizeof(ct_binary_cross_entropy_options), a[2].handle, a[3].string}));
}
static const overload binary_cross_entropy_overload = {
    call_binary_cross_entropy,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 4};

static void call_binary_cross_entropy_with_logits(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_binary_cross_entropy_with_logits_with(
            a[0].handle, a[1].handle,
            &(ct_binary_cross_entropy_with_logits_options){
                sizeof(ct_binary_cross_entropy_with_logits_options), a[2].handle, a[3].string, a[4].handle}));
}
static const overload binary_cross_entropy_with_logits_overload = {
    call_binary_cross_entropy_with_logits,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"pos_weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_soft_margin_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_soft_margin_loss_with(
                    a[0].handle, a[1].handle,
                    &(ct_soft_margin_loss_options){sizeof(ct_soft_margin_loss_options), a[2].string}));
}
static const overload soft_margin_loss_overload = {
    call_soft_margin_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 3};

static void call_margin_ranking_loss(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_margin_ranking_loss_with(a[0].handle, a[1].handle, a[2].handle,
                                    &(ct_margin_ranking_loss_options){sizeof(ct_margin_ranking_loss_options),
                                                                      a[3].real, a[4].string}));
}
static const overload margin_ranking_loss_overload = {
    call_margin_ranking_loss,
    (const parameter[]){{"input1", TYPE_TENSOR, 0, {0}},
                        {"input2", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"margin", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 5};

static void call_hinge_embedding_loss(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_hinge_embedding_loss_with(a[0].handle, a[1].handle,
                                     &(ct_hinge_embedding_loss_options){
                                         sizeof(ct_hinge_embedding_loss_options), a[2].real, a[3].string}));
}
static const overload hinge_embedding_loss_overload = {
    call_hinge_embedding_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"margin", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 4};

static void call_cosine_embedding_loss(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_cosine_embedding_loss_with(a[0].handle, a[1].handle, a[2].handle,
                                      &(ct_cosine_embedding_loss_options){
                                          sizeof(ct_cosine_embedding_loss_options), a[3].real, a[4].string}));
}
static const overload cosine_embedding_loss_overload = {
    call_cosine_embedding_loss,
    (const parameter[]){{"input1", TYPE_TENSOR, 0, {0}},
                        {"input2", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"margin", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 5};

static void call_multi_margin_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_multi_margin_loss_with(
                    a[0].handle, a[1].handle,
                    &(ct_multi_margin_loss_options){sizeof(ct_multi_margin_loss_options), a[2].integer,
                                                    a[3].real, a[4].handle, a[5].string}));
}
static const overload multi_margin_loss_overload = {
    call_multi_margin_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"margin", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 6};

static void call_multilabel_margin_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_multilabel_margin_loss_with(a[0].handle, a[1].handle,
                                               &(ct_multilabel_margin_loss_options){
                                                   sizeof(ct_multilabel_margin_loss_options), a[2].string}));
}
static const overload multilabel_margin_loss_overload = {
    call_multilabel_margin_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 3};

static void call_multilabel_soft_margin_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_multilabel_soft_margin_loss_with(
                    a[0].handle, a[1].handle,
                    &(ct_multilabel_soft_margin_loss_options){sizeof(ct_multilabel_soft_margin_loss_options),
                                                              a[2].handle, a[3].string}));
}
static const overload multilabel_soft_margin_loss_overload = {
    call_multilabel_soft_margin_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"weight", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 4};

static void call_triplet_margin_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_triplet_margin_loss_with(
                    a[0].handle, a[1].handle, a[2].handle,
                    &(ct_triplet_margin_loss_options){sizeof(ct_triplet_margin_loss_options), a[3].real,
                                                      a[4].real, a[5].real, a[6].integer, a[7].string}));
}
static const overload triplet_margin_loss_overload = {
    call_triplet_margin_loss,
    (const parameter[]){{"anchor", TYPE_TENSOR, 0, {0}},
                        {"positive", TYPE_TENSOR, 0, {0}},
                        {"negative", TYPE_TENSOR, 0, {0}},
                        {"margin", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-06}},
                        {"swap", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 8};

static void call_poisson_nll_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_poisson_nll_loss_with(a[0].handle, a[1].handle,
                                         &(ct_poisson_nll_loss_options){sizeof(ct_poisson_nll_loss_options),
                                                                        a[2].integer, a[3].integer, a[4].real,
                                                                        a[5].string}));
}
static const overload poisson_nll_loss_overload = {
    call_poisson_nll_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"log_input", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"full", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 6};

static void call_gaussian_nll_loss(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_gaussian_nll_loss_with(a[0].handle, a[1].handle, a[2].handle,
                                  &(ct_gaussian_nll_loss_options){sizeof(ct_gaussian_nll_loss_options),
                                                                  a[3].integer, a[4].real, a[5].string}));
}
static const overload gaussian_nll_loss_overload = {
    call_gaussian_nll_loss,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"target", TYPE_TENSOR, 0, {0}},
                        {"var", TYPE_OPERAND, 0, {0}},
                        {"full", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-06}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}}},
    .count = 6};

static void call_ctc_loss(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_ctc_loss_with(a[0].handle, a[1].handle, a[2].ints, a[3].ints,
                                 &(ct_ctc_loss_options){sizeof(ct_ctc_loss_options), a[4].integer,
                                                        a[5].string, a[6].integer}));
}
static const overload ctc_loss_overload = {
    call_ctc_loss,
    (const parameter[]){{"log_probs", TYPE_TENSOR, 0, {0}},
                        {"targets", TYPE_TENSOR, 0, {0}},
                        {"input_lengths", TYPE_INTS, TAKES_ONE, {0}},
                        {"target_lengths", TYPE_INTS, TAKES_ONE, {0}},
                        {"blank", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"reduction", TYPE_STRING, HAS_DEFAULT, {.string = "mean"}},
                        {"zero_infinity", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 7};

static void call_parameter(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_parameter_with(a[0].handle, &(ct_parameter_options){sizeof(ct_parameter_options), a[1].integer}));
}
static const overload parameter_overload = {
    call_parameter,
    (const parameter[]){{"data", TYPE_TENSOR, 0, {0}},
                        {"requires_grad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_is_parameter(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_parameter(a[0].handle));
}
static const overload is_parameter_overload = {
    call_is_parameter, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_set_data_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_set_data_(a[0].handle, a[1].handle);
}
static const overload set_data_inplace_overload = {
    call_set_data_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"data", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_requires_grad_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_requires_grad_with_(a[0].handle, &(ct_requires_grad_inplace_options){
                                                sizeof(ct_requires_grad_inplace_options), a[1].integer});
}
static const overload requires_grad_inplace_overload = {
    call_requires_grad_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"requires_grad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_detach(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_detach(a[0].handle));
}
static const overload detach_overload = {call_detach, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1};

static void call_backward(const argument *a, ct_outcome *outcome) {
    ct_backward_with(a[0].handle, &(ct_backward_options){sizeof(ct_backward_options), a[1].handle,
                                                         a[2].integer, a[3].handle});
}
static const overload backward_overload = {
    call_backward,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"gradient", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"retain_graph", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = false}},
        {"inputs", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | TAKES_ONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_autograd_backward(const argument *a, ct_outcome *outcome) {
    ct_autograd_backward_with(a[0].handle,
                              &(ct_autograd_backward_options){sizeof(ct_autograd_backward_options),
                                                              a[1].handle, a[2].integer, a[3].handle});
}
static const overload autograd_backward_overload = {
    call_autograd_backward,
    (const parameter[]){
        {"tensors", TYPE_TENSORS, TAKES_ONE, {0}},
        {"grad_tensors",
         TYPE_TENSORS,
         HAS_DEFAULT | TAKES_NONE | TAKES_ONE | TAKES_GAPS,
         {.handle = CT_NONE}},
        {"retain_graph", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = false}},
        {"inputs", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | TAKES_ONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_autograd_grad(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_autograd_grad_with(a[0].handle, a[1].handle,
                                      &(ct_autograd_grad_options){sizeof(ct_autograd_grad_options),
                                                                  a[2].handle, a[3].integer, a[4].integer,
                                                                  a[5].integer, a[6].integer}));
}
static const overload autograd_grad_overload = {
    call_autograd_grad,
    (const parameter[]){
        {"outputs", TYPE_TENSORS, TAKES_ONE, {0}},
        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
        {"grad_outputs",
         TYPE_TENSORS,
         HAS_DEFAULT | TAKES_NONE | TAKES_ONE | TAKES_GAPS,
         {.handle = CT_NONE}},
        {"retain_graph", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"allow_unused", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = false}},
        {"materialize_grads", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_retain_grad(const argument *a, ct_outcome *outcome) { ct_retain_grad(a[0].handle); }
static const overload retain_grad_overload = {
    call_retain_grad, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_detach_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_detach_(a[0].handle);
}
static const overload detach_inplace_overload = {
    call_detach_inplace, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_register_hook(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_HOOK, NULL, ct_register_hook(a[0].handle, a[1].handle));
}
static const overload register_hook_overload = {
    call_register_hook, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"hook", TYPE_FUNCTION, 0, {0}}},
    .count = 2};

static void call_remove_hook(const argument *a, ct_outcome *outcome) { ct_remove_hook(a[0].handle); }
static const overload remove_hook_overload = {call_remove_hook,
                                              (const parameter[]){{"hook", TYPE_HOOK, 0, {0}}}, .count = 1};

static void call_autograd_record(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_autograd_record_with(a[0].handle, a[1].handle, a[2].handle,
                                        &(ct_autograd_record_options){sizeof(ct_autograd_record_options),
                                                                      a[3].handle, a[4].string}));
}
static const overload autograd_record_overload = {
    call_autograd_record,
    (const parameter[]){{"outputs", TYPE_TENSORS, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"backward", TYPE_FUNCTION, 0, {0}},
                        {"saved",
                         TYPE_TENSORS,
                         HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | TAKES_ONE | TAKES_GAPS,
                         {.handle = CT_NONE}},
                        {"name", TYPE_STRING, HAS_DEFAULT | KEYWORD_ONLY, {.string = "function"}}},
    .count = 5};

static void call_checkpoint(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_checkpoint(a[0].handle, a[1].handle));
}
static const overload checkpoint_overload = {
    call_checkpoint,
    (const parameter[]){{"function", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_vjp(const argument *a, ct_outcome *outcome) {
    ct_outputs_products results = ct_vjp_with(
        a[0].handle, a[1].handle, &(ct_vjp_options){sizeof(ct_vjp_options), a[2].handle, a[3].integer});
    give_handle(outcome, CT_VALUE_LIST, "outputs", results.outputs);
    give_handle(outcome, CT_VALUE_LIST, "products", results.products);
}
static const overload vjp_overload = {
    call_vjp,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"v", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.handle = CT_NONE}},
                        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_jvp(const argument *a, ct_outcome *outcome) {
    ct_outputs_products results = ct_jvp_with(
        a[0].handle, a[1].handle, &(ct_jvp_options){sizeof(ct_jvp_options), a[2].handle, a[3].integer});
    give_handle(outcome, CT_VALUE_LIST, "outputs", results.outputs);
    give_handle(outcome, CT_VALUE_LIST, "products", results.products);
}
static const overload jvp_overload = {
    call_jvp,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"v", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.handle = CT_NONE}},
                        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_hvp(const argument *a, ct_outcome *outcome) {
    ct_outputs_products results = ct_hvp_with(
        a[0].handle, a[1].handle, &(ct_hvp_options){sizeof(ct_hvp_options), a[2].handle, a[3].integer});
    give_handle(outcome, CT_VALUE_LIST, "outputs", results.outputs);
    give_handle(outcome, CT_VALUE_LIST, "products", results.products);
}
static const overload hvp_overload = {
    call_hvp,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"v", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.handle = CT_NONE}},
                        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_jacobian(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_jacobian_with(a[0].handle, a[1].handle,
                                 &(ct_jacobian_options){sizeof(ct_jacobian_options), a[2].integer}));
}
static const overload jacobian_overload = {
    call_jacobian,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_hessian(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_hessian_with(a[0].handle, a[1].handle,
                                &(ct_hessian_options){sizeof(ct_hessian_options), a[2].integer}));
}
static const overload hessian_overload = {
    call_hessian,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"create_graph", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_gradcheck(const argument *a, ct_outcome *outcome) {
    ct_gradcheck_with(a[0].handle, a[1].handle,
                      &(ct_gradcheck_options){sizeof(ct_gradcheck_options), a[2].real, a[3].real, a[4].real});
}
static const overload gradcheck_overload = {
    call_gradcheck,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 1e-06}},
                        {"atol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 1e-05}},
                        {"rtol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 0.001}}},
    .count = 5};

static void call_gradgradcheck(const argument *a, ct_outcome *outcome) {
    ct_gradgradcheck_with(
        a[0].handle, a[1].handle,
        &(ct_gradgradcheck_options){sizeof(ct_gradgradcheck_options), a[2].real, a[3].real, a[4].real});
}
static const overload gradgradcheck_overload = {
    call_gradgradcheck,
    (const parameter[]){{"func", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 1e-06}},
                        {"atol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 1e-05}},
                        {"rtol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 0.001}}},
    .count = 5};

static void call_data_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, unchecked_alias(a[0].handle));
}
static const overload data_alias_overload = {call_data_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_leaf_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_leaf(a[0].handle));
}
static const overload is_leaf_alias_overload = {
    call_is_leaf_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_maker_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, maker_of(a[0].handle));
}
static const overload maker_alias_overload = {
    call_maker_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_running_again_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, is_running_again());
}
static const overload is_running_again_alias_overload = {call_is_running_again_alias, NULL, .count = 0};

static void call_whole_storage_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, whole_storage(a[0].handle));
}
static const overload whole_storage_alias_overload = {
    call_whole_storage_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_storage_id_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, (int64_t)(uintptr_t)tensor_of(a[0].handle)->storage);
}
static const overload storage_id_alias_overload = {
    call_storage_id_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_reaches_other_leaves_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, reaches_other_leaves(a[0].handle, a[1].handle));
}
static const overload reaches_other_leaves_alias_overload = {
    call_reaches_other_leaves_alias,
    (const parameter[]){{"outputs", TYPE_TENSORS, 0, {0}}, {"leaves", TYPE_TENSORS, 0, {0}}}, .count = 2};

static void call_complex(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_complex(a[0].handle, a[1].handle));
}
static void call_complex_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_complex_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload complex_overload = {
    call_complex, (const parameter[]){{"real", TYPE_OPERAND, 0, {0}}, {"imag", TYPE_OPERAND, 0, {0}}},
    .count = 2, .call_out = call_complex_out, .out_count = 1};

static void call_polar(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_polar(a[0].handle, a[1].handle));
}
static void call_polar_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[2].handle)) ct_polar_out(a[2].handle, a[0].handle, a[1].handle);
}
static const overload polar_overload = {
    call_polar, (const parameter[]){{"abs", TYPE_TENSOR, 0, {0}}, {"angle", TYPE_TENSOR, 0, {0}}}, .count = 2,
    .call_out = call_polar_out, .out_count = 1};

static void call_real(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_real(a[0].handle));
}
static const overload real_overload = {call_real, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_imag(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_imag(a[0].handle));
}
static const overload imag_overload = {call_imag, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_conj(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_conj(a[0].handle));
}
static const overload conj_overload = {call_conj, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                       .count = 1};

static void call_angle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_angle(a[0].handle));
}
static void call_angle_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[1].handle)) ct_angle_out(a[1].handle, a[0].handle);
}
static const overload angle_overload = {call_angle, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                        .count = 1, .call_out = call_angle_out, .out_count = 1};

static void call_sgn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sgn(a[0].handle));
}
static const overload sgn_overload = {call_sgn, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1};

static void call_view_as_real(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_view_as_real(a[0].handle));
}
static const overload view_as_real_overload = {
    call_view_as_real, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_view_as_complex(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_view_as_complex(a[0].handle));
}
static const overload view_as_complex_overload = {
    call_view_as_complex, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_real_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_real(a[0].handle));
}
static const overload real_alias_overload = {call_real_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_imag_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_imag(a[0].handle));
}
static const overload imag_alias_overload = {call_imag_alias,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_conj_physical_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_conj(a[0].handle));
}
static const overload conj_physical_alias_overload = {
    call_conj_physical_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_resolve_conj_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_ref(a[0].handle));
}
static const overload resolve_conj_alias_overload = {
    call_resolve_conj_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_complex_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_dtype_is_complex(ct_dtype_of(a[0].handle)));
}
static const overload is_complex_alias_overload = {
    call_is_complex_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_fft_fft(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_fft_with(a[0].handle, &(ct_fft_fft_options){sizeof(ct_fft_fft_options), a[1].integer,
                                                                   a[2].integer, a[3].string}));
}
static void call_fft_fft_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_fft_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_fft_options){sizeof(ct_fft_fft_options), a[1].integer, a[2].integer, a[3].string});
}
static const overload fft_fft_overload = {
    call_fft_fft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_fft_out, .out_count = 1};

static void call_fft_ifft(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_fft_ifft_with(a[0].handle, &(ct_fft_ifft_options){sizeof(ct_fft_ifft_options), a[1].integer,
                                                             a[2].integer, a[3].string}));
}
static void call_fft_ifft_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_ifft_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_ifft_options){sizeof(ct_fft_ifft_options), a[1].integer, a[2].integer, a[3].string});
}
static const overload fft_ifft_overload = {
    call_fft_ifft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_ifft_out, .out_count = 1};

static void call_fft_rfft(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_fft_rfft_with(a[0].handle, &(ct_fft_rfft_options){sizeof(ct_fft_rfft_options), a[1].integer,
                                                             a[2].integer, a[3].string}));
}
static void call_fft_rfft_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_rfft_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_rfft_options){sizeof(ct_fft_rfft_options), a[1].integer, a[2].integer, a[3].string});
}
static const overload fft_rfft_overload = {
    call_fft_rfft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_rfft_out, .out_count = 1};

static void call_fft_irfft(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_fft_irfft_with(a[0].handle, &(ct_fft_irfft_options){sizeof(ct_fft_irfft_options), a[1].integer,
                                                               a[2].integer, a[3].string}));
}
static void call_fft_irfft_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_irfft_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_irfft_options){sizeof(ct_fft_irfft_options), a[1].integer, a[2].integer, a[3].string});
}
static const overload fft_irfft_overload = {
    call_fft_irfft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_irfft_out, .out_count = 1};

static void call_fft_fft2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_fft2_with(a[0].handle, &(ct_fft_fft2_options){sizeof(ct_fft_fft2_options), a[1].ints,
                                                                     a[2].ints, a[3].string}));
}
static void call_fft_fft2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_fft2_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_fft2_options){sizeof(ct_fft_fft2_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_fft2_overload = {
    call_fft_fft2,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_fft2_out, .out_count = 1};

static void call_fft_ifft2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_ifft2_with(a[0].handle, &(ct_fft_ifft2_options){sizeof(ct_fft_ifft2_options),
                                                                       a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_ifft2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_ifft2_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_ifft2_options){sizeof(ct_fft_ifft2_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_ifft2_overload = {
    call_fft_ifft2,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_ifft2_out, .out_count = 1};

static void call_fft_rfft2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_rfft2_with(a[0].handle, &(ct_fft_rfft2_options){sizeof(ct_fft_rfft2_options),
                                                                       a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_rfft2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_rfft2_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_rfft2_options){sizeof(ct_fft_rfft2_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_rfft2_overload = {
    call_fft_rfft2,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_rfft2_out, .out_count = 1};

static void call_fft_irfft2(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_irfft2_with(a[0].handle, &(ct_fft_irfft2_options){sizeof(ct_fft_irfft2_options),
                                                                         a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_irfft2_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_irfft2_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_irfft2_options){sizeof(ct_fft_irfft2_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_irfft2_overload = {
    call_fft_irfft2,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_irfft2_out, .out_count = 1};

static void call_fft_fftn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_fftn_with(a[0].handle, &(ct_fft_fftn_options){sizeof(ct_fft_fftn_options), a[1].ints,
                                                                     a[2].ints, a[3].string}));
}
static void call_fft_fftn_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_fftn_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_fftn_options){sizeof(ct_fft_fftn_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_fftn_overload = {
    call_fft_fftn,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_fftn_out, .out_count = 1};

static void call_fft_ifftn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_ifftn_with(a[0].handle, &(ct_fft_ifftn_options){sizeof(ct_fft_ifftn_options),
                                                                       a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_ifftn_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_ifftn_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_ifftn_options){sizeof(ct_fft_ifftn_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_ifftn_overload = {
    call_fft_ifftn,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_ifftn_out, .out_count = 1};

static void call_fft_rfftn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_rfftn_with(a[0].handle, &(ct_fft_rfftn_options){sizeof(ct_fft_rfftn_options),
                                                                       a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_rfftn_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_rfftn_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_rfftn_options){sizeof(ct_fft_rfftn_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_rfftn_overload = {
    call_fft_rfftn,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_rfftn_out, .out_count = 1};

static void call_fft_irfftn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_irfftn_with(a[0].handle, &(ct_fft_irfftn_options){sizeof(ct_fft_irfftn_options),
                                                                         a[1].ints, a[2].ints, a[3].string}));
}
static void call_fft_irfftn_out(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[4].handle))
        ct_fft_irfftn_out_with(
            a[4].handle, a[0].handle,
            &(ct_fft_irfftn_options){sizeof(ct_fft_irfftn_options), a[1].ints, a[2].ints, a[3].string});
}
static const overload fft_irfftn_overload = {
    call_fft_irfftn,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"s", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4, .call_out = call_fft_irfftn_out, .out_count = 1};

static void call_fft_fftshift(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_fftshift_with(a[0].handle,
                                     &(ct_fft_fftshift_options){sizeof(ct_fft_fftshift_options), a[1].ints}));
}
static const overload fft_fftshift_overload = {
    call_fft_fftshift,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 2};

static void call_fft_ifftshift(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_ifftshift_with(
                    a[0].handle, &(ct_fft_ifftshift_options){sizeof(ct_fft_ifftshift_options), a[1].ints}));
}
static const overload fft_ifftshift_overload = {
    call_fft_ifftshift,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 2};

static void call_fft_fftfreq(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_fftfreq_with(a[0].integer,
                                    &(ct_fft_fftfreq_options){sizeof(ct_fft_fftfreq_options), a[1].real,
                                                              a[2].integer, a[3].string, a[4].integer}));
}
static const overload fft_fftfreq_overload = {
    call_fft_fftfreq,
    (const parameter[]){
        {"n", TYPE_INT, 0, {0}},
        {"d", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_fft_rfftfreq(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_fft_rfftfreq_with(a[0].integer,
                                     &(ct_fft_rfftfreq_options){sizeof(ct_fft_rfftfreq_options), a[1].real,
                                                                a[2].integer, a[3].string, a[4].integer}));
}
static const overload fft_rfftfreq_overload = {
    call_fft_rfftfreq,
    (const parameter[]){
        {"n", TYPE_INT, 0, {0}},
        {"d", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_fft_hfft(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_fft_hfft_with(a[0].handle, &(ct_fft_hfft_options){sizeof(ct_fft_hfft_options), a[1].integer,
                                                             a[2].integer, a[3].string}));
}
static const overload fft_hfft_overload = {
    call_fft_hfft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4};

static void call_fft_ihfft(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_fft_ihfft_with(a[0].handle, &(ct_fft_ihfft_options){sizeof(ct_fft_ihfft_options), a[1].integer,
                                                               a[2].integer, a[3].string}));
}
static const overload fft_ihfft_overload = {
    call_fft_ihfft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}},
                        {"norm", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4};

static void call_stft(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_stft_with(a[0].handle, a[1].integer,
                             &(ct_stft_options){sizeof(ct_stft_options), a[2].integer, a[3].integer,
                                                a[4].handle, a[5].integer, a[6].string, a[7].integer,
                                                a[8].integer, a[9].integer}));
}
static const overload stft_overload = {
    call_stft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n_fft", TYPE_INT, 0, {0}},
                        {"hop_length", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"win_length", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"window", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"center", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"pad_mode", TYPE_STRING, HAS_DEFAULT, {.string = "reflect"}},
                        {"normalized", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"onesided", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"return_complex", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 10};

static void call_istft(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_istft_with(a[0].handle, a[1].integer,
                              &(ct_istft_options){sizeof(ct_istft_options), a[2].integer, a[3].integer,
                                                  a[4].handle, a[5].integer, a[6].integer, a[7].integer,
                                                  a[8].integer, a[9].integer}));
}
static const overload istft_overload = {
    call_istft,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"n_fft", TYPE_INT, 0, {0}},
                        {"hop_length", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"win_length", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"window", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"center", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"normalized", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"onesided", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"length", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"return_complex", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 10};

static void call_hann_window(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_hann_window_with(a[0].integer,
                                    &(ct_hann_window_options){sizeof(ct_hann_window_options), a[1].integer,
                                                              a[2].integer, a[3].string, a[4].integer}));
}
static const overload hann_window_overload = {
    call_hann_window,
    (const parameter[]){
        {"window_length", TYPE_INT, 0, {0}},
        {"periodic", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_hamming_window(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_hamming_window_with(a[0].integer, &(ct_hamming_window_options){
                                                         sizeof(ct_hamming_window_options), a[1].integer,
                                                         a[2].integer, a[3].string, a[4].integer}));
}
static const overload hamming_window_overload = {
    call_hamming_window,
    (const parameter[]){
        {"window_length", TYPE_INT, 0, {0}},
        {"periodic", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_blackman_window(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_blackman_window_with(a[0].integer, &(ct_blackman_window_options){
                                                          sizeof(ct_blackman_window_options), a[1].integer,
                                                          a[2].integer, a[3].string, a[4].integer}));
}
static const overload blackman_window_overload = {
    call_blackman_window,
    (const parameter[]){
        {"window_length", TYPE_INT, 0, {0}},
        {"periodic", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_bartlett_window(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_bartlett_window_with(a[0].integer, &(ct_bartlett_window_options){
                                                          sizeof(ct_bartlett_window_options), a[1].integer,
                                                          a[2].integer, a[3].string, a[4].integer}));
}
static const overload bartlett_window_overload = {
    call_bartlett_window,
    (const parameter[]){
        {"window_length", TYPE_INT, 0, {0}},
        {"periodic", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_kaiser_window(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_kaiser_window_with(a[0].integer, &(ct_kaiser_window_options){
                                                        sizeof(ct_kaiser_window_options), a[1].integer,
                                                        a[2].real, a[3].integer, a[4].string, a[5].integer}));
}
static const overload kaiser_window_overload = {
    call_kaiser_window,
    (const parameter[]){
        {"window_length", TYPE_INT, 0, {0}},
        {"periodic", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 12.0}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_linalg_cholesky(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_cholesky_with(a[0].handle, &(ct_linalg_cholesky_options){
                                                         sizeof(ct_linalg_cholesky_options), a[1].integer}));
}
static const overload linalg_cholesky_overload = {
    call_linalg_cholesky,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"upper", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 2};

static void call_linalg_lu(const argument *a, ct_outcome *outcome) {
    ct_lu_result results =
        ct_linalg_lu_with(a[0].handle, &(ct_linalg_lu_options){sizeof(ct_linalg_lu_options), a[1].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "P", results.P);
    give_handle(outcome, CT_VALUE_TENSOR, "L", results.L);
    give_handle(outcome, CT_VALUE_TENSOR, "U", results.U);
}
static const overload linalg_lu_overload = {
    call_linalg_lu,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"pivot", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 2};

static void call_linalg_qr(const argument *a, ct_outcome *outcome) {
    ct_qr_result results =
        ct_linalg_qr_with(a[0].handle, &(ct_linalg_qr_options){sizeof(ct_linalg_qr_options), a[1].string});
    give_handle(outcome, CT_VALUE_TENSOR, "Q", results.Q);
    give_handle(outcome, CT_VALUE_TENSOR, "R", results.R);
}
static const overload linalg_qr_overload = {
    call_linalg_qr,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "reduced"}}},
    .count = 2};

static void call_linalg_lu_factor(const argument *a, ct_outcome *outcome) {
    ct_lu_factor_result results = ct_linalg_lu_factor_with(
        a[0].handle, &(ct_linalg_lu_factor_options){sizeof(ct_linalg_lu_factor_options), a[1].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "LU", results.LU);
    give_handle(outcome, CT_VALUE_TENSOR, "pivots", results.pivots);
}
static const overload linalg_lu_factor_overload = {
    call_linalg_lu_factor,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"pivot", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 2};

static void call_linalg_lu_solve(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_lu_solve_with(a[0].handle, a[1].handle, a[2].handle,
                                        &(ct_linalg_lu_solve_options){sizeof(ct_linalg_lu_solve_options),
                                                                      a[3].integer, a[4].integer}));
}
static const overload linalg_lu_solve_overload = {
    call_linalg_lu_solve,
    (const parameter[]){{"LU", TYPE_TENSOR, 0, {0}},
                        {"pivots", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"left", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}},
                        {"adjoint", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_linalg_cholesky_ex(const argument *a, ct_outcome *outcome) {
    ct_cholesky_ex_result results = ct_linalg_cholesky_ex_with(
        a[0].handle,
        &(ct_linalg_cholesky_ex_options){sizeof(ct_linalg_cholesky_ex_options), a[1].integer, a[2].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "L", results.L);
    give_handle(outcome, CT_VALUE_TENSOR, "info", results.info);
}
static const overload linalg_cholesky_ex_overload = {
    call_linalg_cholesky_ex,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"upper", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
                        {"check_errors", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 3};

static void call_linalg_svd(const argument *a, ct_outcome *outcome) {
    ct_svd_result results = ct_linalg_svd_with(
        a[0].handle, &(ct_linalg_svd_options){sizeof(ct_linalg_svd_options), a[1].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "U", results.U);
    give_handle(outcome, CT_VALUE_TENSOR, "S", results.S);
    give_handle(outcome, CT_VALUE_TENSOR, "Vh", results.Vh);
}
static const overload linalg_svd_overload = {
    call_linalg_svd,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"full_matrices", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_linalg_svdvals(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_svdvals(a[0].handle));
}
static const overload linalg_svdvals_overload = {call_linalg_svdvals,
                                                 (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_linalg_eigh(const argument *a, ct_outcome *outcome) {
    ct_eig_result results = ct_linalg_eigh_with(
        a[0].handle, &(ct_linalg_eigh_options){sizeof(ct_linalg_eigh_options), a[1].string});
    give_handle(outcome, CT_VALUE_TENSOR, "eigenvalues", results.eigenvalues);
    give_handle(outcome, CT_VALUE_TENSOR, "eigenvectors", results.eigenvectors);
}
static const overload linalg_eigh_overload = {
    call_linalg_eigh,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}, {"UPLO", TYPE_STRING, HAS_DEFAULT, {.string = "L"}}},
    .count = 2};

static void call_linalg_eigvalsh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_eigvalsh_with(a[0].handle, &(ct_linalg_eigvalsh_options){
                                                         sizeof(ct_linalg_eigvalsh_options), a[1].string}));
}
static const overload linalg_eigvalsh_overload = {
    call_linalg_eigvalsh,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}, {"UPLO", TYPE_STRING, HAS_DEFAULT, {.string = "L"}}},
    .count = 2};

static void call_linalg_eig(const argument *a, ct_outcome *outcome) {
    ct_eig_result results = ct_linalg_eig(a[0].handle);
    give_handle(outcome, CT_VALUE_TENSOR, "eigenvalues", results.eigenvalues);
    give_handle(outcome, CT_VALUE_TENSOR, "eigenvectors", results.eigenvectors);
}
static const overload linalg_eig_overload = {call_linalg_eig, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}},
                                             .count = 1};

static void call_linalg_eigvals(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_eigvals(a[0].handle));
}
static const overload linalg_eigvals_overload = {call_linalg_eigvals,
                                                 (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_linalg_solve(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_linalg_solve_with(a[0].handle, a[1].handle,
                             &(ct_linalg_solve_options){sizeof(ct_linalg_solve_options), a[2].integer}));
}
static const overload linalg_solve_overload = {
    call_linalg_solve,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"left", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 3};

static void call_linalg_solve_triangular(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_solve_triangular_with(
                    a[0].handle, a[1].handle, a[2].integer,
                    &(ct_linalg_solve_triangular_options){sizeof(ct_linalg_solve_triangular_options),
                                                          a[3].integer, a[4].integer}));
}
static const overload linalg_solve_triangular_overload = {
    call_linalg_solve_triangular,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"upper", TYPE_BOOL, 0, {0}},
                        {"left", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}},
                        {"unitriangular", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_cholesky_solve(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_cholesky_solve_with(
                    a[0].handle, a[1].handle,
                    &(ct_cholesky_solve_options){sizeof(ct_cholesky_solve_options), a[2].integer}));
}
static const overload cholesky_solve_overload = {
    call_cholesky_solve,
    (const parameter[]){{"B", TYPE_TENSOR, 0, {0}},
                        {"L", TYPE_TENSOR, 0, {0}},
                        {"upper", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_linalg_lstsq(const argument *a, ct_outcome *outcome) {
    ct_lstsq_result results = ct_linalg_lstsq_with(
        a[0].handle, a[1].handle,
        &(ct_linalg_lstsq_options){sizeof(ct_linalg_lstsq_options), a[2].real, a[3].string});
    give_handle(outcome, CT_VALUE_TENSOR, "solution", results.solution);
    give_handle(outcome, CT_VALUE_TENSOR, "residuals", results.residuals);
    give_handle(outcome, CT_VALUE_TENSOR, "rank", results.rank);
    give_handle(outcome, CT_VALUE_TENSOR, "singular_values", results.singular_values);
}
static const overload linalg_lstsq_overload = {
    call_linalg_lstsq,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"rcond", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"driver", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 4};

static void call_linalg_inv(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_inv(a[0].handle));
}
static const overload linalg_inv_overload = {call_linalg_inv, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}},
                                             .count = 1};

static void call_linalg_pinv(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_linalg_pinv_with(a[0].handle, &(ct_linalg_pinv_options){sizeof(ct_linalg_pinv_options),
                                                                   a[1].handle, a[2].handle, a[3].integer}));
}
static const overload linalg_pinv_overload = {
    call_linalg_pinv,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"atol", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"rtol", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"hermitian", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_linalg_matrix_rank(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_matrix_rank_with(
                    a[0].handle, &(ct_linalg_matrix_rank_options){sizeof(ct_linalg_matrix_rank_options),
                                                                  a[1].handle, a[2].handle, a[3].integer}));
}
static const overload linalg_matrix_rank_overload = {
    call_linalg_matrix_rank,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"atol", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"rtol", TYPE_OPERAND, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
                        {"hermitian", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_cholesky_inverse(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_cholesky_inverse_with(
            a[0].handle, &(ct_cholesky_inverse_options){sizeof(ct_cholesky_inverse_options), a[1].integer}));
}
static const overload cholesky_inverse_overload = {
    call_cholesky_inverse,
    (const parameter[]){{"L", TYPE_TENSOR, 0, {0}}, {"upper", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_linalg_inv_ex(const argument *a, ct_outcome *outcome) {
    ct_inv_ex_result results = ct_linalg_inv_ex_with(
        a[0].handle, &(ct_linalg_inv_ex_options){sizeof(ct_linalg_inv_ex_options), a[1].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "inverse", results.inverse);
    give_handle(outcome, CT_VALUE_TENSOR, "info", results.info);
}
static const overload linalg_inv_ex_overload = {
    call_linalg_inv_ex,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"check_errors", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 2};

static void call_linalg_solve_ex(const argument *a, ct_outcome *outcome) {
    ct_solve_ex_result results = ct_linalg_solve_ex_with(
        a[0].handle, a[1].handle,
        &(ct_linalg_solve_ex_options){sizeof(ct_linalg_solve_ex_options), a[2].integer, a[3].integer});
    give_handle(outcome, CT_VALUE_TENSOR, "result", results.result);
    give_handle(outcome, CT_VALUE_TENSOR, "info", results.info);
}
static const overload linalg_solve_ex_overload = {
    call_linalg_solve_ex,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"left", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}},
                        {"check_errors", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 4};

static void call_linalg_tensorinv(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_linalg_tensorinv_with(
            a[0].handle, &(ct_linalg_tensorinv_options){sizeof(ct_linalg_tensorinv_options), a[1].integer}));
}
static const overload linalg_tensorinv_overload = {
    call_linalg_tensorinv,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}, {"ind", TYPE_INT, HAS_DEFAULT, {.integer = 2}}},
    .count = 2};

static void call_linalg_tensorsolve(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_tensorsolve_with(
                    a[0].handle, a[1].handle,
                    &(ct_linalg_tensorsolve_options){sizeof(ct_linalg_tensorsolve_options), a[2].ints}));
}
static const overload linalg_tensorsolve_overload = {
    call_linalg_tensorsolve,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"B", TYPE_TENSOR, 0, {0}},
                        {"dims", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 3};

static void call_linalg_det(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_det(a[0].handle));
}
static const overload linalg_det_overload = {call_linalg_det, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}},
                                             .count = 1};

static void call_linalg_slogdet(const argument *a, ct_outcome *outcome) {
    ct_slogdet_result results = ct_linalg_slogdet(a[0].handle);
    give_handle(outcome, CT_VALUE_TENSOR, "sign", results.sign);
    give_handle(outcome, CT_VALUE_TENSOR, "logabsdet", results.logabsdet);
}
static const overload linalg_slogdet_overload = {call_linalg_slogdet,
                                                 (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_linalg_matrix_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_matrix_norm_with(
                    a[0].handle,
                    &(ct_linalg_matrix_norm_options){sizeof(ct_linalg_matrix_norm_options), a[1].real,
                                                     a[2].ints, a[3].integer, a[4].integer, a[5].string}));
}
static const overload linalg_matrix_norm_overload = {
    call_linalg_matrix_norm,
    (const parameter[]){
        {"A", TYPE_TENSOR, 0, {0}},
        {"ord", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"named", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 6};

static void call_linalg_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_norm_with(a[0].handle, &(ct_linalg_norm_options){sizeof(ct_linalg_norm_options),
                                                                           a[1].real, a[2].ints, a[3].integer,
                                                                           a[4].integer, a[5].string}));
}
static const overload linalg_norm_overload = {
    call_linalg_norm,
    (const parameter[]){
        {"A", TYPE_TENSOR, 0, {0}},
        {"ord", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"named", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 6};

static void call_linalg_cond(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_cond_with(a[0].handle, &(ct_linalg_cond_options){sizeof(ct_linalg_cond_options),
                                                                           a[1].real, a[2].string}));
}
static const overload linalg_cond_overload = {
    call_linalg_cond,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"p", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"named", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}}},
    .count = 3};

static void call_linalg_matrix_power(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_matrix_power(a[0].handle, a[1].integer));
}
static const overload linalg_matrix_power_overload = {
    call_linalg_matrix_power, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}, {"n", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_linalg_matrix_exp(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_matrix_exp(a[0].handle));
}
static const overload linalg_matrix_exp_overload = {
    call_linalg_matrix_exp, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_logdet(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_logdet(a[0].handle));
}
static const overload logdet_overload = {call_logdet, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1};

static void call_linalg_vander(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_vander_with(a[0].handle, &(ct_linalg_vander_options){
                                                       sizeof(ct_linalg_vander_options), a[1].integer}));
}
static const overload linalg_vander_overload = {
    call_linalg_vander,
    (const parameter[]){{"x", TYPE_TENSOR, 0, {0}},
                        {"N", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}}},
    .count = 2};

static void call_pinv_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_pinv(a[0].handle, CT_NONE, a[1].handle, a[2].integer));
}
static const overload pinv_alias_overload = {
    call_pinv_alias,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"rcond", TYPE_OPERAND, 0, {0}},
                        {"hermitian", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_matrix_rank_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_matrix_rank(a[0].handle, a[1].handle, CT_NONE, a[2].integer));
}
static const overload matrix_rank_alias_overload = {
    call_matrix_rank_alias,
    (const parameter[]){{"A", TYPE_TENSOR, 0, {0}},
                        {"tol", TYPE_OPERAND, 0, {0}},
                        {"hermitian", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_matrix_norm_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_matrix_norm(a[0].handle, NAN, a[2].ints, a[3].integer, a[4].integer, a[1].string));
}
static const overload matrix_norm_alias_overload = {
    call_matrix_norm_alias,
    (const parameter[]){
        {"A", TYPE_TENSOR, 0, {0}},
        {"ord", TYPE_STRING, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){-2, -1}, 2}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_norm_alias_too_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_linalg_norm(a[0].handle, NAN, a[2].ints, a[3].integer, a[4].integer, a[1].string));
}
static const overload norm_alias_too_too_overload = {
    call_norm_alias_too_too,
    (const parameter[]){
        {"A", TYPE_TENSOR, 0, {0}},
        {"ord", TYPE_STRING, 0, {0}},
        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"keepdim", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_cond_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_linalg_cond(a[0].handle, NAN, a[1].string));
}
static const overload cond_alias_overload = {
    call_cond_alias, (const parameter[]){{"A", TYPE_TENSOR, 0, {0}}, {"p", TYPE_STRING, 0, {0}}}, .count = 2};

static void call_sparse_coo_tensor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_sparse_coo_tensor_with(
                    a[0].handle, a[1].handle,
                    &(ct_sparse_coo_tensor_options){sizeof(ct_sparse_coo_tensor_options), a[2].ints,
                                                    a[3].integer, a[4].string, a[5].integer}));
}
static const overload sparse_coo_tensor_overload = {
    call_sparse_coo_tensor,
    (const parameter[]){
        {"indices", TYPE_TENSOR, 0, {0}},
        {"values", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_sparse_csr_tensor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_sparse_csr_tensor_with(
                    a[0].handle, a[1].handle, a[2].handle,
                    &(ct_sparse_csr_tensor_options){sizeof(ct_sparse_csr_tensor_options), a[3].ints,
                                                    a[4].integer, a[5].string, a[6].integer}));
}
static const overload sparse_csr_tensor_overload = {
    call_sparse_csr_tensor,
    (const parameter[]){
        {"crow_indices", TYPE_TENSOR, 0, {0}},
        {"col_indices", TYPE_TENSOR, 0, {0}},
        {"values", TYPE_TENSOR, 0, {0}},
        {"size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"requires_grad", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_to_sparse(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to_sparse(a[0].handle));
}
static const overload to_sparse_overload = {call_to_sparse,
                                            (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_to_sparse_csr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to_sparse_csr(a[0].handle));
}
static const overload to_sparse_csr_overload = {
    call_to_sparse_csr, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_to_dense(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_to_dense(a[0].handle));
}
static const overload to_dense_overload = {call_to_dense, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_coalesce(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_coalesce(a[0].handle));
}
static const overload coalesce_overload = {call_coalesce, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                           .count = 1};

static void call_is_coalesced(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_coalesced(a[0].handle));
}
static const overload is_coalesced_overload = {
    call_is_coalesced, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_nnz(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_nnz(a[0].handle));
}
static const overload nnz_overload = {call_nnz, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                      .count = 1};

static void call_values(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_values(a[0].handle));
}
static const overload values_overload = {call_values, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}},
                                         .count = 1};

static void call_coo_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_coo_indices(a[0].handle));
}
static const overload coo_indices_overload = {
    call_coo_indices, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_crow_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_crow_indices(a[0].handle));
}
static const overload crow_indices_overload = {
    call_crow_indices, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_col_indices(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_col_indices(a[0].handle));
}
static const overload col_indices_overload = {
    call_col_indices, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_sparse_cg(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_sparse_cg_with(a[0].handle, a[1].handle,
                                  &(ct_sparse_cg_options){sizeof(ct_sparse_cg_options), a[2].handle,
                                                          a[3].real, a[4].real, a[5].integer}));
}
static const overload sparse_cg_overload = {
    call_sparse_cg,
    (const parameter[]){
        {"A", TYPE_TENSOR, 0, {0}},
        {"b", TYPE_TENSOR, 0, {0}},
        {"x0", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"rtol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 1e-05}},
        {"atol", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 0.0}},
        {"maxiter", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}}},
    .count = 6};

static void call_layout_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_layout_of(a[0].handle));
}
static const overload layout_alias_overload = {
    call_layout_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_sparse_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, has_layout(a[0].handle, "sparse_coo"));
}
static const overload is_sparse_alias_overload = {
    call_is_sparse_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_sparse_csr_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, has_layout(a[0].handle, "sparse_csr"));
}
static const overload is_sparse_csr_alias_overload = {
    call_is_sparse_csr_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_mm_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_mm(a[0].handle, a[1].handle));
}
static const overload mm_alias_overload = {
    call_mm_alias, (const parameter[]){{"mat1", TYPE_TENSOR, 0, {0}}, {"mat2", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_sum_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_sum(a[0].handle, a[1].ints, false, a[2].integer));
}
static const overload sum_alias_overload = {
    call_sum_alias,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"dim", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_quantize(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_quantize(a[0].handle, a[1].string));
}
static const overload quantize_overload = {
    call_quantize, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"format", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_quantize_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_quantize_(a[0].handle, a[1].string);
}
static const overload quantize_inplace_overload = {
    call_quantize_inplace,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"format", TYPE_STRING, 0, {0}}}, .count = 2};

static void call_dequantize(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dequantize(a[0].handle));
}
static const overload dequantize_overload = {call_dequantize,
                                             (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_quantized(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_quantized(a[0].handle));
}
static const overload is_quantized_overload = {
    call_is_quantized, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_quantized_bytes(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_quantized_bytes(a[0].handle));
}
static const overload quantized_bytes_overload = {
    call_quantized_bytes, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_from_quantized_bytes(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_from_quantized_bytes(a[0].handle, a[1].string));
}
static const overload from_quantized_bytes_overload = {
    call_from_quantized_bytes,
    (const parameter[]){{"bytes", TYPE_TENSOR, 0, {0}}, {"format", TYPE_STRING, 0, {0}}}, .count = 2};

static void call_int_mm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_int_mm(a[0].handle, a[1].handle));
}
static const overload int_mm_overload = {
    call_int_mm, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"mat2", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_is_stored_transposed_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL,
                 ct_is_quantized(a[0].handle) && quantized_of(a[0].handle)->is_transposed);
}
static const overload is_stored_transposed_alias_overload = {
    call_is_stored_transposed_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_fusion_enabled(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_fusion_enabled());
}
static const overload is_fusion_enabled_overload = {call_is_fusion_enabled, NULL, .count = 0};

static void call_set_fusion_enabled(const argument *a, ct_outcome *outcome) {
    ct_set_fusion_enabled(a[0].integer);
}
static const overload set_fusion_enabled_overload = {
    call_set_fusion_enabled, (const parameter[]){{"enabled", TYPE_BOOL, 0, {0}}}, .count = 1};

static void call_capture(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_PLAN, NULL, ct_capture(a[0].handle, a[1].handle));
}
static const overload capture_overload = {
    call_capture,
    (const parameter[]){{"function", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_plan_run(const argument *a, ct_outcome *outcome) { ct_plan_run(a[0].handle); }
static const overload plan_run_overload = {call_plan_run, (const parameter[]){{"plan", TYPE_PLAN, 0, {0}}},
                                           .count = 1};

static void call_plan_outputs(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, ct_plan_outputs(a[0].handle));
}
static const overload plan_outputs_overload = {call_plan_outputs,
                                               (const parameter[]){{"plan", TYPE_PLAN, 0, {0}}}, .count = 1};

static void call_explain(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_PLAN, NULL, ct_explain(a[0].handle, a[1].handle));
}
static const overload explain_overload = {
    call_explain,
    (const parameter[]){{"function", TYPE_FUNCTION, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 2};

static void call_plan_text(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_plan_text(a[0].handle));
}
static const overload plan_text_overload = {call_plan_text, (const parameter[]){{"plan", TYPE_PLAN, 0, {0}}},
                                            .count = 1};

static void call_plan_graphviz(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_plan_graphviz(a[0].handle));
}
static const overload plan_graphviz_overload = {call_plan_graphviz,
                                                (const parameter[]){{"plan", TYPE_PLAN, 0, {0}}}, .count = 1};

static void call_dict_new(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_dict_new());
}
static const overload dict_new_overload = {call_dict_new, NULL, .count = 0};

static void call_dict_set(const argument *a, ct_outcome *outcome) {
    ct_dict_set(a[0].handle, a[1].string, a[2].handle);
}
static const overload dict_set_overload = {call_dict_set,
                                           (const parameter[]){{"dict", TYPE_DICT, 0, {0}},
                                                               {"name", TYPE_STRING, 0, {0}},
                                                               {"tensor", TYPE_TENSOR, 0, {0}}},
                                           .count = 3};

static void call_dict_set_plain(const argument *a, ct_outcome *outcome) {
    ct_dict_set_plain(a[0].handle, a[1].string, a[2].handle);
}
static const overload dict_set_plain_overload = {call_dict_set_plain,
                                                 (const parameter[]){{"dict", TYPE_DICT, 0, {0}},
                                                                     {"name", TYPE_STRING, 0, {0}},
                                                                     {"value", TYPE_TENSOR, 0, {0}}},
                                                 .count = 3};

static void call_dict_is_plain(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_dict_is_plain(a[0].handle, a[1].string));
}
static const overload dict_is_plain_overload = {
    call_dict_is_plain, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"name", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_get(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dict_get(a[0].handle, a[1].string));
}
static const overload dict_get_overload = {
    call_dict_get, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"name", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_has(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_dict_has(a[0].handle, a[1].string));
}
static const overload dict_has_overload = {
    call_dict_has, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"name", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_remove(const argument *a, ct_outcome *outcome) {
    ct_dict_remove(a[0].handle, a[1].string);
}
static const overload dict_remove_overload = {
    call_dict_remove, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"name", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_count(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_dict_count(a[0].handle));
}
static const overload dict_count_overload = {call_dict_count,
                                             (const parameter[]){{"dict", TYPE_DICT, 0, {0}}}, .count = 1};

static void call_dict_name_at(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_dict_name_at(a[0].handle, a[1].integer));
}
static const overload dict_name_at_overload = {
    call_dict_name_at, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"position", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_dict_update(const argument *a, ct_outcome *outcome) {
    ct_dict_update_with(a[0].handle, a[1].handle,
                        &(ct_dict_update_options){sizeof(ct_dict_update_options), a[2].string});
}
static const overload dict_update_overload = {
    call_dict_update,
    (const parameter[]){{"dict", TYPE_DICT, 0, {0}},
                        {"other", TYPE_DICT, 0, {0}},
                        {"prefix", TYPE_STRING, HAS_DEFAULT, {.string = ""}}},
    .count = 3};

static void call_dict_under(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_dict_under(a[0].handle, a[1].string));
}
static const overload dict_under_overload = {
    call_dict_under, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"prefix", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_set_metadata(const argument *a, ct_outcome *outcome) {
    ct_dict_set_metadata(a[0].handle, a[1].string, a[2].string);
}
static const overload dict_set_metadata_overload = {
    call_dict_set_metadata,
    (const parameter[]){{"dict", TYPE_DICT, 0, {0}},
                        {"key", TYPE_STRING, 0, {0}},
                        {"value", TYPE_STRING, TAKES_NONE, {.string = NULL}}},
    .count = 3};

static void call_dict_metadata(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_dict_metadata(a[0].handle, a[1].string));
}
static const overload dict_metadata_overload = {
    call_dict_metadata, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"key", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_dict_metadata_count(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_dict_metadata_count(a[0].handle));
}
static const overload dict_metadata_count_overload = {
    call_dict_metadata_count, (const parameter[]){{"dict", TYPE_DICT, 0, {0}}}, .count = 1};

static void call_dict_metadata_key_at(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_dict_metadata_key_at(a[0].handle, a[1].integer));
}
static const overload dict_metadata_key_at_overload = {
    call_dict_metadata_key_at,
    (const parameter[]){{"dict", TYPE_DICT, 0, {0}}, {"position", TYPE_INT, 0, {0}}}, .count = 2};

static void call_forward(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_forward(a[0].handle, a[1].handle));
}
static const overload forward_overload = {
    call_forward, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"input", TYPE_TENSOR, 0, {0}}},
    .count = 2};

static void call_nn_function(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_function_with(a[0].handle,
                                    &(ct_nn_function_options){sizeof(ct_nn_function_options), a[1].string}));
}
static const overload nn_function_overload = {
    call_nn_function,
    (const parameter[]){{"function", TYPE_FUNCTION, 0, {0}},
                        {"name", TYPE_STRING, HAS_DEFAULT, {.string = "Module"}}},
    .count = 2};

static void call_nn_sequential(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_sequential(a[0].handle));
}
static const overload nn_sequential_overload = {
    call_nn_sequential, (const parameter[]){{"modules", TYPE_MODULES, VARIADIC, {0}}}, .count = 1};

static void call_module_description(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_module_description(a[0].handle));
}
static const overload module_description_overload = {
    call_module_description, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_register_parameter(const argument *a, ct_outcome *outcome) {
    ct_register_parameter(a[0].handle, a[1].string, a[2].handle);
}
static const overload register_parameter_overload = {
    call_register_parameter,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"name", TYPE_STRING, 0, {0}},
                        {"param", TYPE_TENSOR, TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_register_buffer(const argument *a, ct_outcome *outcome) {
    ct_register_buffer_with(a[0].handle, a[1].string, a[2].handle,
                            &(ct_register_buffer_options){sizeof(ct_register_buffer_options), a[3].integer});
}
static const overload register_buffer_overload = {
    call_register_buffer,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"name", TYPE_STRING, 0, {0}},
                        {"tensor", TYPE_TENSOR, TAKES_NONE, {.handle = CT_NONE}},
                        {"persistent", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 4};

static void call_register_module(const argument *a, ct_outcome *outcome) {
    ct_register_module(a[0].handle, a[1].string, a[2].handle);
}
static const overload register_module_overload = {call_register_module,
                                                  (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                                                                      {"name", TYPE_STRING, 0, {0}},
                                                                      {"child", TYPE_MODULE, 0, {0}}},
                                                  .count = 3};

static void call_unregister(const argument *a, ct_outcome *outcome) {
    ct_unregister(a[0].handle, a[1].string);
}
static const overload unregister_overload = {
    call_unregister, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"name", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_get_parameter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_get_parameter(a[0].handle, a[1].string));
}
static const overload get_parameter_overload = {
    call_get_parameter, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"target", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_get_buffer(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_get_buffer(a[0].handle, a[1].string));
}
static const overload get_buffer_overload = {
    call_get_buffer, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"target", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_get_submodule(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_get_submodule(a[0].handle, a[1].string));
}
static const overload get_submodule_overload = {
    call_get_submodule, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"target", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_member_count(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_member_count(a[0].handle));
}
static const overload member_count_overload = {
    call_member_count, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_member_name_at(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_member_name_at(a[0].handle, a[1].integer));
}
static const overload member_name_at_overload = {
    call_member_name_at, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"position", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_member_kind(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_member_kind(a[0].handle, a[1].string));
}
static const overload member_kind_overload = {
    call_member_kind, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"target", TYPE_STRING, 0, {0}}},
    .count = 2};

static void call_train(const argument *a, ct_outcome *outcome) {
    ct_train_with(a[0].handle, &(ct_train_options){sizeof(ct_train_options), a[1].integer, a[2].integer});
}
static const overload train_overload = {
    call_train,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"mode", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"recurse", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = true}}},
    .count = 3};

static void call_eval(const argument *a, ct_outcome *outcome) { ct_eval(a[0].handle); }
static const overload eval_overload = {call_eval, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}},
                                       .count = 1};

static void call_is_training(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_training(a[0].handle));
}
static const overload is_training_overload = {
    call_is_training, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_parameters(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_parameters_with(a[0].handle,
                                   &(ct_parameters_options){sizeof(ct_parameters_options), a[1].integer}));
}
static const overload parameters_overload = {
    call_parameters,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"recurse", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_named_parameters(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_DICT, NULL,
        ct_named_parameters_with(
            a[0].handle, &(ct_named_parameters_options){sizeof(ct_named_parameters_options), a[1].integer}));
}
static const overload named_parameters_overload = {
    call_named_parameters,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"recurse", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_named_buffers(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL,
                ct_named_buffers_with(a[0].handle, &(ct_named_buffers_options){
                                                       sizeof(ct_named_buffers_options), a[1].integer}));
}
static const overload named_buffers_overload = {
    call_named_buffers,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"recurse", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_state_dict(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_state_dict(a[0].handle));
}
static const overload state_dict_overload = {
    call_state_dict, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_module_to_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_module_to_with_(a[0].handle, &(ct_module_to_inplace_options){sizeof(ct_module_to_inplace_options),
                                                                        a[1].string, a[2].integer});
}
static const overload module_to_inplace_overload = {
    call_module_to_inplace,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_module_requires_grad_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_module_requires_grad_with_(a[0].handle,
                                      &(ct_module_requires_grad_inplace_options){
                                          sizeof(ct_module_requires_grad_inplace_options), a[1].integer});
}
static const overload module_requires_grad_inplace_overload = {
    call_module_requires_grad_inplace,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"requires_grad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_load_state_dict(const argument *a, ct_outcome *outcome) {
    ct_load_state_dict_with(
        a[0].handle, a[1].handle,
        &(ct_load_state_dict_options){sizeof(ct_load_state_dict_options), a[2].integer, a[3].integer});
}
static const overload load_state_dict_overload = {
    call_load_state_dict,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"state_dict", TYPE_DICT, 0, {0}},
                        {"strict", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"assign", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_module_quantize(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_module_quantize(a[0].handle, a[1].string));
}
static const overload module_quantize_overload = {
    call_module_quantize,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}}, {"format", TYPE_STRING, 0, {0}}}, .count = 2};

static void call_calculate_gain(const argument *a, ct_outcome *outcome) {
    give_real(outcome,
              ct_calculate_gain_with(
                  a[0].string, &(ct_calculate_gain_options){sizeof(ct_calculate_gain_options), a[1].real}));
}
static const overload calculate_gain_overload = {
    call_calculate_gain,
    (const parameter[]){{"nonlinearity", TYPE_STRING, 0, {0}},
                        {"param", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 2};

static void call_xavier_uniform_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_xavier_uniform_with_(
            a[0].handle, &(ct_xavier_uniform_inplace_options){sizeof(ct_xavier_uniform_inplace_options),
                                                              a[1].real, a[2].handle});
}
static const overload xavier_uniform_inplace_overload = {
    call_xavier_uniform_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"gain", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_xavier_normal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_xavier_normal_with_(a[0].handle,
                               &(ct_xavier_normal_inplace_options){sizeof(ct_xavier_normal_inplace_options),
                                                                   a[1].real, a[2].handle});
}
static const overload xavier_normal_inplace_overload = {
    call_xavier_normal_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"gain", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_kaiming_uniform_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_kaiming_uniform_with_(a[0].handle, &(ct_kaiming_uniform_inplace_options){
                                                  sizeof(ct_kaiming_uniform_inplace_options), a[1].real,
                                                  a[2].string, a[3].string, a[4].handle});
}
static const overload kaiming_uniform_inplace_overload = {
    call_kaiming_uniform_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"a", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "fan_in"}},
                        {"nonlinearity", TYPE_STRING, HAS_DEFAULT, {.string = "leaky_relu"}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_kaiming_normal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_kaiming_normal_with_(a[0].handle, &(ct_kaiming_normal_inplace_options){
                                                 sizeof(ct_kaiming_normal_inplace_options), a[1].real,
                                                 a[2].string, a[3].string, a[4].handle});
}
static const overload kaiming_normal_inplace_overload = {
    call_kaiming_normal_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"a", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "fan_in"}},
                        {"nonlinearity", TYPE_STRING, HAS_DEFAULT, {.string = "leaky_relu"}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_orthogonal_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_orthogonal_with_(a[0].handle, &(ct_orthogonal_inplace_options){
                                             sizeof(ct_orthogonal_inplace_options), a[1].real, a[2].handle});
}
static const overload orthogonal_inplace_overload = {
    call_orthogonal_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}},
                        {"gain", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_nn_linear(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_linear_with(a[0].integer, a[1].integer,
                                  &(ct_nn_linear_options){sizeof(ct_nn_linear_options), a[2].integer,
                                                          a[3].string, a[4].integer}));
}
static const overload nn_linear_overload = {
    call_nn_linear,
    (const parameter[]){{"in_features", TYPE_INT, 0, {0}},
                        {"out_features", TYPE_INT, 0, {0}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_nn_embedding(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_embedding_with(a[0].integer, a[1].integer,
                                     &(ct_nn_embedding_options){sizeof(ct_nn_embedding_options), a[2].integer,
                                                                a[3].real, a[4].real, a[5].integer,
                                                                a[6].string, a[7].integer}));
}
static const overload nn_embedding_overload = {
    call_nn_embedding,
    (const parameter[]){
        {"num_embeddings", TYPE_INT, 0, {0}},
        {"embedding_dim", TYPE_INT, 0, {0}},
        {"padding_idx", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"max_norm", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | NONE_IS_NAN, {.real = NAN}},
        {"norm_type", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
        {"scale_grad_by_freq", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 8};

static void call_nn_conv1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv1d_with(a[0].integer, a[1].integer, a[2].ints,
                                  &(ct_nn_conv1d_options){sizeof(ct_nn_conv1d_options), a[3].ints, a[4].ints,
                                                          a[5].ints, a[6].integer, a[7].integer, a[8].string,
                                                          a[9].string, a[10].integer}));
}
static const overload nn_conv1d_overload = {
    call_nn_conv1d,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv2d_with(a[0].integer, a[1].integer, a[2].ints,
                                  &(ct_nn_conv2d_options){sizeof(ct_nn_conv2d_options), a[3].ints, a[4].ints,
                                                          a[5].ints, a[6].integer, a[7].integer, a[8].string,
                                                          a[9].string, a[10].integer}));
}
static const overload nn_conv2d_overload = {
    call_nn_conv2d,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv3d_with(a[0].integer, a[1].integer, a[2].ints,
                                  &(ct_nn_conv3d_options){sizeof(ct_nn_conv3d_options), a[3].ints, a[4].ints,
                                                          a[5].ints, a[6].integer, a[7].integer, a[8].string,
                                                          a[9].string, a[10].integer}));
}
static const overload nn_conv3d_overload = {
    call_nn_conv3d,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv_transpose1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv_transpose1d_with(
                    a[0].integer, a[1].integer, a[2].ints,
                    &(ct_nn_conv_transpose1d_options){sizeof(ct_nn_conv_transpose1d_options), a[3].ints,
                                                      a[4].ints, a[5].ints, a[6].integer, a[7].integer,
                                                      a[8].ints, a[9].string, a[10].integer}));
}
static const overload nn_conv_transpose1d_overload = {
    call_nn_conv_transpose1d,
    (const parameter[]){
        {"in_channels", TYPE_INT, 0, {0}},
        {"out_channels", TYPE_INT, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv_transpose2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv_transpose2d_with(
                    a[0].integer, a[1].integer, a[2].ints,
                    &(ct_nn_conv_transpose2d_options){sizeof(ct_nn_conv_transpose2d_options), a[3].ints,
                                                      a[4].ints, a[5].ints, a[6].integer, a[7].integer,
                                                      a[8].ints, a[9].string, a[10].integer}));
}
static const overload nn_conv_transpose2d_overload = {
    call_nn_conv_transpose2d,
    (const parameter[]){
        {"in_channels", TYPE_INT, 0, {0}},
        {"out_channels", TYPE_INT, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv_transpose3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv_transpose3d_with(
                    a[0].integer, a[1].integer, a[2].ints,
                    &(ct_nn_conv_transpose3d_options){sizeof(ct_nn_conv_transpose3d_options), a[3].ints,
                                                      a[4].ints, a[5].ints, a[6].integer, a[7].integer,
                                                      a[8].ints, a[9].string, a[10].integer}));
}
static const overload nn_conv_transpose3d_overload = {
    call_nn_conv_transpose3d,
    (const parameter[]){
        {"in_channels", TYPE_INT, 0, {0}},
        {"out_channels", TYPE_INT, 0, {0}},
        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"output_padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_max_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_max_pool1d_with(a[0].ints,
                                      &(ct_nn_max_pool1d_options){sizeof(ct_nn_max_pool1d_options), a[1].ints,
                                                                  a[2].ints, a[3].ints, a[4].integer}));
}
static const overload nn_max_pool1d_overload = {
    call_nn_max_pool1d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_nn_max_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_max_pool2d_with(a[0].ints,
                                      &(ct_nn_max_pool2d_options){sizeof(ct_nn_max_pool2d_options), a[1].ints,
                                                                  a[2].ints, a[3].ints, a[4].integer}));
}
static const overload nn_max_pool2d_overload = {
    call_nn_max_pool2d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_nn_max_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_max_pool3d_with(a[0].ints,
                                      &(ct_nn_max_pool3d_options){sizeof(ct_nn_max_pool3d_options), a[1].ints,
                                                                  a[2].ints, a[3].ints, a[4].integer}));
}
static const overload nn_max_pool3d_overload = {
    call_nn_max_pool3d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_nn_avg_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_avg_pool1d_with(a[0].ints, &(ct_nn_avg_pool1d_options){
                                                     sizeof(ct_nn_avg_pool1d_options), a[1].ints, a[2].ints,
                                                     a[3].integer, a[4].integer, a[5].integer}));
}
static const overload nn_avg_pool1d_overload = {
    call_nn_avg_pool1d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 6};

static void call_nn_avg_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_avg_pool2d_with(a[0].ints, &(ct_nn_avg_pool2d_options){
                                                     sizeof(ct_nn_avg_pool2d_options), a[1].ints, a[2].ints,
                                                     a[3].integer, a[4].integer, a[5].integer}));
}
static const overload nn_avg_pool2d_overload = {
    call_nn_avg_pool2d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 6};

static void call_nn_avg_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_avg_pool3d_with(a[0].ints, &(ct_nn_avg_pool3d_options){
                                                     sizeof(ct_nn_avg_pool3d_options), a[1].ints, a[2].ints,
                                                     a[3].integer, a[4].integer, a[5].integer}));
}
static const overload nn_avg_pool3d_overload = {
    call_nn_avg_pool3d,
    (const parameter[]){{"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
                        {"padding", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){0}, 1}}},
                        {"ceil_mode", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"count_include_pad", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"divisor_override", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 6};

static void call_nn_adaptive_avg_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_avg_pool1d(a[0].ints));
}
static const overload nn_adaptive_avg_pool1d_overload = {
    call_nn_adaptive_avg_pool1d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_adaptive_avg_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_avg_pool2d(a[0].ints));
}
static const overload nn_adaptive_avg_pool2d_overload = {
    call_nn_adaptive_avg_pool2d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_adaptive_avg_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_avg_pool3d(a[0].ints));
}
static const overload nn_adaptive_avg_pool3d_overload = {
    call_nn_adaptive_avg_pool3d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_adaptive_max_pool1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_max_pool1d(a[0].ints));
}
static const overload nn_adaptive_max_pool1d_overload = {
    call_nn_adaptive_max_pool1d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_adaptive_max_pool2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_max_pool2d(a[0].ints));
}
static const overload nn_adaptive_max_pool2d_overload = {
    call_nn_adaptive_max_pool2d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_adaptive_max_pool3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_adaptive_max_pool3d(a[0].ints));
}
static const overload nn_adaptive_max_pool3d_overload = {
    call_nn_adaptive_max_pool3d, (const parameter[]){{"output_size", TYPE_INTS, TAKES_ONE | TAKES_GAPS, {0}}},
    .count = 1};

static void call_nn_upsample(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_upsample_with(&(ct_nn_upsample_options){sizeof(ct_nn_upsample_options), a[0].ints,
                                                              a[1].floats, a[2].string, a[3].integer}));
}
static const overload nn_upsample_overload = {
    call_nn_upsample,
    (const parameter[]){
        {"size", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}},
        {"scale_factor", TYPE_FLOATS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.floats = {NULL, -1}}},
        {"mode", TYPE_STRING, HAS_DEFAULT, {.string = "nearest"}},
        {"align_corners", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_nn_batch_norm1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_batch_norm1d_with(
                    a[0].integer,
                    &(ct_nn_batch_norm1d_options){sizeof(ct_nn_batch_norm1d_options), a[1].real, a[2].real,
                                                  a[3].integer, a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_batch_norm1d_overload = {
    call_nn_batch_norm1d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | NONE_IS_NAN, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_batch_norm2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_batch_norm2d_with(
                    a[0].integer,
                    &(ct_nn_batch_norm2d_options){sizeof(ct_nn_batch_norm2d_options), a[1].real, a[2].real,
                                                  a[3].integer, a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_batch_norm2d_overload = {
    call_nn_batch_norm2d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | NONE_IS_NAN, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_batch_norm3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_batch_norm3d_with(
                    a[0].integer,
                    &(ct_nn_batch_norm3d_options){sizeof(ct_nn_batch_norm3d_options), a[1].real, a[2].real,
                                                  a[3].integer, a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_batch_norm3d_overload = {
    call_nn_batch_norm3d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | NONE_IS_NAN, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_layer_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_layer_norm_with(a[0].ints, &(ct_nn_layer_norm_options){
                                                     sizeof(ct_nn_layer_norm_options), a[1].real,
                                                     a[2].integer, a[3].integer, a[4].string, a[5].integer}));
}
static const overload nn_layer_norm_overload = {
    call_nn_layer_norm,
    (const parameter[]){{"normalized_shape", TYPE_INTS, TAKES_ONE, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"elementwise_affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 6};

static void call_nn_group_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_group_norm_with(a[0].integer, a[1].integer,
                                      &(ct_nn_group_norm_options){sizeof(ct_nn_group_norm_options), a[2].real,
                                                                  a[3].integer, a[4].string, a[5].integer}));
}
static const overload nn_group_norm_overload = {
    call_nn_group_norm,
    (const parameter[]){{"num_groups", TYPE_INT, 0, {0}},
                        {"num_channels", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 6};

static void call_nn_rms_norm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_rms_norm_with(a[0].ints, &(ct_nn_rms_norm_options){sizeof(ct_nn_rms_norm_options), a[1].real,
                                                                 a[2].integer, a[3].string, a[4].integer}));
}
static const overload nn_rms_norm_overload = {
    call_nn_rms_norm,
    (const parameter[]){{"normalized_shape", TYPE_INTS, TAKES_ONE, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | NONE_IS_NAN, {.real = NAN}},
                        {"elementwise_affine", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_nn_dropout(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_dropout_with(&(ct_nn_dropout_options){sizeof(ct_nn_dropout_options), a[0].real, a[1].integer}));
}
static const overload nn_dropout_overload = {
    call_nn_dropout,
    (const parameter[]){{"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_nn_dropout1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_dropout1d_with(&(ct_nn_dropout1d_options){sizeof(ct_nn_dropout1d_options), a[0].real}));
}
static const overload nn_dropout1d_overload = {
    call_nn_dropout1d, (const parameter[]){{"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}}, .count = 1};

static void call_nn_dropout2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_dropout2d_with(&(ct_nn_dropout2d_options){sizeof(ct_nn_dropout2d_options), a[0].real}));
}
static const overload nn_dropout2d_overload = {
    call_nn_dropout2d, (const parameter[]){{"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}}, .count = 1};

static void call_nn_dropout3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_dropout3d_with(&(ct_nn_dropout3d_options){sizeof(ct_nn_dropout3d_options), a[0].real}));
}
static const overload nn_dropout3d_overload = {
    call_nn_dropout3d, (const parameter[]){{"p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}}, .count = 1};

static void call_nn_identity(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_identity());
}
static const overload nn_identity_overload = {call_nn_identity, NULL, .count = 0};

static void call_nn_flatten(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_flatten_with(
                    &(ct_nn_flatten_options){sizeof(ct_nn_flatten_options), a[0].integer, a[1].integer}));
}
static const overload nn_flatten_overload = {
    call_nn_flatten,
    (const parameter[]){{"start_dim", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"end_dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}}},
    .count = 2};

static void call_nn_unflatten(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_unflatten(a[0].integer, a[1].ints));
}
static const overload nn_unflatten_overload = {
    call_nn_unflatten,
    (const parameter[]){{"dim", TYPE_INT, 0, {0}}, {"unflattened_size", TYPE_INTS, TAKES_ONE, {0}}},
    .count = 2};

static void call_nn_relu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_relu_with(&(ct_nn_relu_options){sizeof(ct_nn_relu_options), a[0].integer}));
}
static const overload nn_relu_overload = {
    call_nn_relu, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}}, .count = 1};

static void call_nn_relu6(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_relu6_with(&(ct_nn_relu6_options){sizeof(ct_nn_relu6_options), a[0].integer}));
}
static const overload nn_relu6_overload = {
    call_nn_relu6, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}}, .count = 1};

static void call_nn_silu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_silu_with(&(ct_nn_silu_options){sizeof(ct_nn_silu_options), a[0].integer}));
}
static const overload nn_silu_overload = {
    call_nn_silu, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}}, .count = 1};

static void call_nn_selu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_selu_with(&(ct_nn_selu_options){sizeof(ct_nn_selu_options), a[0].integer}));
}
static const overload nn_selu_overload = {
    call_nn_selu, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}}, .count = 1};

static void call_nn_mish(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_mish_with(&(ct_nn_mish_options){sizeof(ct_nn_mish_options), a[0].integer}));
}
static const overload nn_mish_overload = {
    call_nn_mish, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}}, .count = 1};

static void call_nn_hardsigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_hardsigmoid_with(
                    &(ct_nn_hardsigmoid_options){sizeof(ct_nn_hardsigmoid_options), a[0].integer}));
}
static const overload nn_hardsigmoid_overload = {
    call_nn_hardsigmoid, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 1};

static void call_nn_hardswish(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_hardswish_with(&(ct_nn_hardswish_options){sizeof(ct_nn_hardswish_options), a[0].integer}));
}
static const overload nn_hardswish_overload = {
    call_nn_hardswish, (const parameter[]){{"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 1};

static void call_nn_tanh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_tanh());
}
static const overload nn_tanh_overload = {call_nn_tanh, NULL, .count = 0};

static void call_nn_sigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_sigmoid());
}
static const overload nn_sigmoid_overload = {call_nn_sigmoid, NULL, .count = 0};

static void call_nn_leaky_relu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_leaky_relu_with(
                    &(ct_nn_leaky_relu_options){sizeof(ct_nn_leaky_relu_options), a[0].real, a[1].integer}));
}
static const overload nn_leaky_relu_overload = {
    call_nn_leaky_relu,
    (const parameter[]){{"negative_slope", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_nn_elu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_elu_with(&(ct_nn_elu_options){sizeof(ct_nn_elu_options), a[0].real, a[1].integer}));
}
static const overload nn_elu_overload = {
    call_nn_elu,
    (const parameter[]){{"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_nn_hardtanh(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_hardtanh_with(&(ct_nn_hardtanh_options){sizeof(ct_nn_hardtanh_options), a[0].real,
                                                              a[1].real, a[2].integer}));
}
static const overload nn_hardtanh_overload = {
    call_nn_hardtanh,
    (const parameter[]){{"min_val", TYPE_FLOAT, HAS_DEFAULT, {.real = -1.0}},
                        {"max_val", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"inplace", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 3};

static void call_nn_gelu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_gelu_with(&(ct_nn_gelu_options){sizeof(ct_nn_gelu_options), a[0].string}));
}
static const overload nn_gelu_overload = {
    call_nn_gelu, (const parameter[]){{"approximate", TYPE_STRING, HAS_DEFAULT, {.string = "none"}}},
    .count = 1};

static void call_nn_softplus(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_softplus_with(&(ct_nn_softplus_options){sizeof(ct_nn_softplus_options), a[0].real, a[1].real}));
}
static const overload nn_softplus_overload = {
    call_nn_softplus,
    (const parameter[]){{"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"threshold", TYPE_FLOAT, HAS_DEFAULT, {.real = 20.0}}},
    .count = 2};

static void call_nn_glu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_glu_with(&(ct_nn_glu_options){sizeof(ct_nn_glu_options), a[0].integer}));
}
static const overload nn_glu_overload = {
    call_nn_glu, (const parameter[]){{"dim", TYPE_INT, HAS_DEFAULT, {.integer = -1}}}, .count = 1};

static void call_nn_softmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_softmax(a[0].integer));
}
static const overload nn_softmax_overload = {call_nn_softmax, (const parameter[]){{"dim", TYPE_INT, 0, {0}}},
                                             .count = 1};

static void call_nn_log_softmax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_log_softmax(a[0].integer));
}
static const overload nn_log_softmax_overload = {call_nn_log_softmax,
                                                 (const parameter[]){{"dim", TYPE_INT, 0, {0}}}, .count = 1};

static void call_nn_prelu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_prelu_with(&(ct_nn_prelu_options){sizeof(ct_nn_prelu_options), a[0].integer, a[1].real,
                                                        a[2].string, a[3].integer}));
}
static const overload nn_prelu_overload = {
    call_nn_prelu,
    (const parameter[]){{"num_parameters", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"init", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.25}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 4};

static void call_nn_instance_norm1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_instance_norm1d_with(
                    a[0].integer, &(ct_nn_instance_norm1d_options){sizeof(ct_nn_instance_norm1d_options),
                                                                   a[1].real, a[2].real, a[3].integer,
                                                                   a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_instance_norm1d_overload = {
    call_nn_instance_norm1d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_instance_norm2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_instance_norm2d_with(
                    a[0].integer, &(ct_nn_instance_norm2d_options){sizeof(ct_nn_instance_norm2d_options),
                                                                   a[1].real, a[2].real, a[3].integer,
                                                                   a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_instance_norm2d_overload = {
    call_nn_instance_norm2d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_instance_norm3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_instance_norm3d_with(
                    a[0].integer, &(ct_nn_instance_norm3d_options){sizeof(ct_nn_instance_norm3d_options),
                                                                   a[1].real, a[2].real, a[3].integer,
                                                                   a[4].integer, a[5].string, a[6].integer}));
}
static const overload nn_instance_norm3d_overload = {
    call_nn_instance_norm3d,
    (const parameter[]){{"num_features", TYPE_INT, 0, {0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"affine", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"track_running_stats", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 7};

static void call_nn_constant_pad1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_constant_pad1d_with(a[0].ints, &(ct_nn_constant_pad1d_options){
                                                         sizeof(ct_nn_constant_pad1d_options), a[1].real}));
}
static const overload nn_constant_pad1d_overload = {
    call_nn_constant_pad1d,
    (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}},
                        {"value", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}}},
    .count = 2};

static void call_nn_constant_pad2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_constant_pad2d_with(a[0].ints, &(ct_nn_constant_pad2d_options){
                                                         sizeof(ct_nn_constant_pad2d_options), a[1].real}));
}
static const overload nn_constant_pad2d_overload = {
    call_nn_constant_pad2d,
    (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}},
                        {"value", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}}},
    .count = 2};

static void call_nn_constant_pad3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_constant_pad3d_with(a[0].ints, &(ct_nn_constant_pad3d_options){
                                                         sizeof(ct_nn_constant_pad3d_options), a[1].real}));
}
static const overload nn_constant_pad3d_overload = {
    call_nn_constant_pad3d,
    (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}},
                        {"value", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}}},
    .count = 2};

static void call_nn_reflection_pad1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_reflection_pad1d(a[0].ints));
}
static const overload nn_reflection_pad1d_overload = {
    call_nn_reflection_pad1d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_reflection_pad2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_reflection_pad2d(a[0].ints));
}
static const overload nn_reflection_pad2d_overload = {
    call_nn_reflection_pad2d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_reflection_pad3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_reflection_pad3d(a[0].ints));
}
static const overload nn_reflection_pad3d_overload = {
    call_nn_reflection_pad3d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_replication_pad1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_replication_pad1d(a[0].ints));
}
static const overload nn_replication_pad1d_overload = {
    call_nn_replication_pad1d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_replication_pad2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_replication_pad2d(a[0].ints));
}
static const overload nn_replication_pad2d_overload = {
    call_nn_replication_pad2d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_replication_pad3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_replication_pad3d(a[0].ints));
}
static const overload nn_replication_pad3d_overload = {
    call_nn_replication_pad3d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_circular_pad1d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_circular_pad1d(a[0].ints));
}
static const overload nn_circular_pad1d_overload = {
    call_nn_circular_pad1d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_circular_pad2d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_circular_pad2d(a[0].ints));
}
static const overload nn_circular_pad2d_overload = {
    call_nn_circular_pad2d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_circular_pad3d(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_circular_pad3d(a[0].ints));
}
static const overload nn_circular_pad3d_overload = {
    call_nn_circular_pad3d, (const parameter[]){{"padding", TYPE_INTS, TAKES_ONE, {0}}}, .count = 1};

static void call_nn_celu(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_celu_with(&(ct_nn_celu_options){sizeof(ct_nn_celu_options), a[0].real}));
}
static const overload nn_celu_overload = {
    call_nn_celu, (const parameter[]){{"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}}, .count = 1};

static void call_nn_softsign(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_softsign());
}
static const overload nn_softsign_overload = {call_nn_softsign, NULL, .count = 0};

static void call_nn_tanhshrink(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_tanhshrink());
}
static const overload nn_tanhshrink_overload = {call_nn_tanhshrink, NULL, .count = 0};

static void call_nn_softshrink(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_softshrink_with(&(ct_nn_softshrink_options){sizeof(ct_nn_softshrink_options), a[0].real}));
}
static const overload nn_softshrink_overload = {
    call_nn_softshrink, (const parameter[]){{"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}}, .count = 1};

static void call_nn_hardshrink(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_nn_hardshrink_with(&(ct_nn_hardshrink_options){sizeof(ct_nn_hardshrink_options), a[0].real}));
}
static const overload nn_hardshrink_overload = {
    call_nn_hardshrink, (const parameter[]){{"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.5}}}, .count = 1};

static void call_nn_threshold(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_threshold(a[0].real, a[1].real));
}
static const overload nn_threshold_overload = {
    call_nn_threshold, (const parameter[]){{"threshold", TYPE_FLOAT, 0, {0}}, {"value", TYPE_FLOAT, 0, {0}}},
    .count = 2};

static void call_nn_softmin(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_softmin(a[0].integer));
}
static const overload nn_softmin_overload = {call_nn_softmin, (const parameter[]){{"dim", TYPE_INT, 0, {0}}},
                                             .count = 1};

static void call_nn_pixel_shuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_pixel_shuffle(a[0].integer));
}
static const overload nn_pixel_shuffle_overload = {
    call_nn_pixel_shuffle, (const parameter[]){{"upscale_factor", TYPE_INT, 0, {0}}}, .count = 1};

static void call_nn_pixel_unshuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_pixel_unshuffle(a[0].integer));
}
static const overload nn_pixel_unshuffle_overload = {
    call_nn_pixel_unshuffle, (const parameter[]){{"downscale_factor", TYPE_INT, 0, {0}}}, .count = 1};

static void call_nn_channel_shuffle(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_channel_shuffle(a[0].integer));
}
static const overload nn_channel_shuffle_overload = {
    call_nn_channel_shuffle, (const parameter[]){{"groups", TYPE_INT, 0, {0}}}, .count = 1};

static void call_nn_local_response_norm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_local_response_norm_with(a[0].integer, &(ct_nn_local_response_norm_options){
                                                                 sizeof(ct_nn_local_response_norm_options),
                                                                 a[1].real, a[2].real, a[3].real}));
}
static const overload nn_local_response_norm_overload = {
    call_nn_local_response_norm,
    (const parameter[]){{"size", TYPE_INT, 0, {0}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0001}},
                        {"beta", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.75}},
                        {"k", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}}},
    .count = 4};

static void call_nn_log_sigmoid(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL, ct_nn_log_sigmoid());
}
static const overload nn_log_sigmoid_overload = {call_nn_log_sigmoid, NULL, .count = 0};

static void call_nn_conv1d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv1d(a[0].integer, a[1].integer, a[2].ints, a[3].ints, padding_named(a[4].string),
                             a[5].ints, a[6].integer, a[7].integer, a[8].string, a[9].string, a[10].integer));
}
static const overload nn_conv1d_alias_overload = {
    call_nn_conv1d_alias,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv2d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv2d(a[0].integer, a[1].integer, a[2].ints, a[3].ints, padding_named(a[4].string),
                             a[5].ints, a[6].integer, a[7].integer, a[8].string, a[9].string, a[10].integer));
}
static const overload nn_conv2d_alias_overload = {
    call_nn_conv2d_alias,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_nn_conv3d_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_conv3d(a[0].integer, a[1].integer, a[2].ints, a[3].ints, padding_named(a[4].string),
                             a[5].ints, a[6].integer, a[7].integer, a[8].string, a[9].string, a[10].integer));
}
static const overload nn_conv3d_alias_overload = {
    call_nn_conv3d_alias,
    (const parameter[]){{"in_channels", TYPE_INT, 0, {0}},
                        {"out_channels", TYPE_INT, 0, {0}},
                        {"kernel_size", TYPE_INTS, TAKES_ONE, {0}},
                        {"stride", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"padding", TYPE_STRING, HAS_DEFAULT, {.string = "valid"}},
                        {"dilation", TYPE_INTS, HAS_DEFAULT | TAKES_ONE, {.ints = {(const int64_t[]){1}, 1}}},
                        {"groups", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"padding_mode", TYPE_STRING, HAS_DEFAULT, {.string = "zeros"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 11};

static void call_forward_attention(const argument *a, ct_outcome *outcome) {
    ct_attention_result results = ct_forward_attention_with(
        a[0].handle, a[1].handle,
        &(ct_forward_attention_options){sizeof(ct_forward_attention_options), a[2].handle, a[3].handle,
                                        a[4].handle, a[5].integer, a[6].handle, a[7].integer, a[8].integer,
                                        a[9].handle});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "weights", results.weights);
}
static const overload forward_attention_overload = {
    call_forward_attention,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"query", TYPE_TENSOR, 0, {0}},
                        {"key", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"value", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"key_padding_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"need_weights", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"attn_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"average_attn_weights", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"cache", TYPE_DICT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 10};

static void call_nn_multihead_attention(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_multihead_attention_with(a[0].integer, a[1].integer,
                                               &(ct_nn_multihead_attention_options){
                                                   sizeof(ct_nn_multihead_attention_options), a[2].real,
                                                   a[3].integer, a[4].integer, a[5].integer, a[6].integer,
                                                   a[7].integer, a[8].integer, a[9].string, a[10].integer,
                                                   a[11].integer, a[12].real}));
}
static const overload nn_multihead_attention_overload = {
    call_nn_multihead_attention,
    (const parameter[]){
        {"embed_dim", TYPE_INT, 0, {0}},
        {"num_heads", TYPE_INT, 0, {0}},
        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"add_bias_kv", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"add_zero_attn", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"kdim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"vdim", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
        {"num_kv_heads", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}},
        {"rotary_base", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | NONE_IS_NAN, {.real = NAN}}},
    .count = 13};

static void call_forward_encoder(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_forward_encoder_with(a[0].handle, a[1].handle,
                                &(ct_forward_encoder_options){sizeof(ct_forward_encoder_options), a[2].handle,
                                                              a[3].handle, a[4].integer, a[5].handle}));
}
static const overload forward_encoder_overload = {
    call_forward_encoder,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"src", TYPE_TENSOR, 0, {0}},
                        {"src_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"src_key_padding_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"cache", TYPE_DICT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 6};

static void call_forward_decoder(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_forward_decoder_with(a[0].handle, a[1].handle, a[2].handle,
                                &(ct_forward_decoder_options){sizeof(ct_forward_decoder_options), a[3].handle,
                                                              a[4].handle, a[5].handle, a[6].handle,
                                                              a[7].integer, a[8].integer, a[9].handle}));
}
static const overload forward_decoder_overload = {
    call_forward_decoder,
    (const parameter[]){
        {"module", TYPE_MODULE, 0, {0}},
        {"tgt", TYPE_TENSOR, 0, {0}},
        {"memory", TYPE_TENSOR, 0, {0}},
        {"tgt_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"memory_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"tgt_key_padding_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"memory_key_padding_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"tgt_is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"memory_is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"cache", TYPE_DICT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}}},
    .count = 10};

static void call_nn_transformer_encoder_layer(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_transformer_encoder_layer_with(
                    a[0].integer, a[1].integer,
                    &(ct_nn_transformer_encoder_layer_options){
                        sizeof(ct_nn_transformer_encoder_layer_options), a[2].integer, a[3].real, a[4].string,
                        a[5].real, a[6].integer, a[7].integer, a[8].integer, a[9].string, a[10].integer,
                        a[11].integer, a[12].real}));
}
static const overload nn_transformer_encoder_layer_overload = {
    call_nn_transformer_encoder_layer,
    (const parameter[]){
        {"d_model", TYPE_INT, 0, {0}},
        {"nhead", TYPE_INT, 0, {0}},
        {"dim_feedforward", TYPE_INT, HAS_DEFAULT, {.integer = 2048}},
        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
        {"activation", TYPE_STRING, HAS_DEFAULT, {.string = "relu"}},
        {"layer_norm_eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"norm_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
        {"num_kv_heads", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}},
        {"rotary_base", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | NONE_IS_NAN, {.real = NAN}}},
    .count = 13};

static void call_nn_transformer_decoder_layer(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_transformer_decoder_layer_with(
                    a[0].integer, a[1].integer,
                    &(ct_nn_transformer_decoder_layer_options){
                        sizeof(ct_nn_transformer_decoder_layer_options), a[2].integer, a[3].real, a[4].string,
                        a[5].real, a[6].integer, a[7].integer, a[8].integer, a[9].string, a[10].integer,
                        a[11].integer, a[12].real}));
}
static const overload nn_transformer_decoder_layer_overload = {
    call_nn_transformer_decoder_layer,
    (const parameter[]){
        {"d_model", TYPE_INT, 0, {0}},
        {"nhead", TYPE_INT, 0, {0}},
        {"dim_feedforward", TYPE_INT, HAS_DEFAULT, {.integer = 2048}},
        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
        {"activation", TYPE_STRING, HAS_DEFAULT, {.string = "relu"}},
        {"layer_norm_eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-05}},
        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"norm_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
        {"num_kv_heads", TYPE_INT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}},
        {"rotary_base", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY | NONE_IS_NAN, {.real = NAN}}},
    .count = 13};

static void call_forward_recurrent(const argument *a, ct_outcome *outcome) {
    ct_recurrent_result results = ct_forward_recurrent_with(
        a[0].handle, a[1].handle,
        &(ct_forward_recurrent_options){sizeof(ct_forward_recurrent_options), a[2].handle, a[3].handle});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "h_n", results.h_n);
    give_handle(outcome, CT_VALUE_TENSOR, "c_n", results.c_n);
}
static const overload forward_recurrent_overload = {
    call_forward_recurrent,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"input", TYPE_TENSOR, 0, {0}},
                        {"h_0", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"c_0", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 4};

static void call_nn_lstm(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_lstm_with(a[0].integer, a[1].integer,
                                &(ct_nn_lstm_options){sizeof(ct_nn_lstm_options), a[2].integer, a[3].integer,
                                                      a[4].integer, a[5].real, a[6].integer, a[7].integer,
                                                      a[8].string, a[9].integer}));
}
static const overload nn_lstm_overload = {
    call_nn_lstm,
    (const parameter[]){{"input_size", TYPE_INT, 0, {0}},
                        {"hidden_size", TYPE_INT, 0, {0}},
                        {"num_layers", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"bidirectional", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"proj_size", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 10};

static void call_nn_gru(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_gru_with(a[0].integer, a[1].integer,
                               &(ct_nn_gru_options){sizeof(ct_nn_gru_options), a[2].integer, a[3].integer,
                                                    a[4].integer, a[5].real, a[6].integer, a[7].string,
                                                    a[8].integer}));
}
static const overload nn_gru_overload = {
    call_nn_gru,
    (const parameter[]){
        {"input_size", TYPE_INT, 0, {0}},
        {"hidden_size", TYPE_INT, 0, {0}},
        {"num_layers", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"bidirectional", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_DTYPE}}},
    .count = 9};

static void call_nn_rnn(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_rnn_with(a[0].integer, a[1].integer,
                               &(ct_nn_rnn_options){sizeof(ct_nn_rnn_options), a[2].integer, a[3].string,
                                                    a[4].integer, a[5].integer, a[6].real, a[7].integer,
                                                    a[8].string, a[9].integer}));
}
static const overload nn_rnn_overload = {
    call_nn_rnn,
    (const parameter[]){{"input_size", TYPE_INT, 0, {0}},
                        {"hidden_size", TYPE_INT, 0, {0}},
                        {"num_layers", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"nonlinearity", TYPE_STRING, HAS_DEFAULT, {.string = "tanh"}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"bidirectional", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 10};

static void call_nn_rnn_cell(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_rnn_cell_with(a[0].integer, a[1].integer,
                                    &(ct_nn_rnn_cell_options){sizeof(ct_nn_rnn_cell_options), a[2].integer,
                                                              a[3].string, a[4].string, a[5].integer}));
}
static const overload nn_rnn_cell_overload = {
    call_nn_rnn_cell,
    (const parameter[]){{"input_size", TYPE_INT, 0, {0}},
                        {"hidden_size", TYPE_INT, 0, {0}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"nonlinearity", TYPE_STRING, HAS_DEFAULT, {.string = "tanh"}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 6};

static void call_nn_lstm_cell(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_lstm_cell_with(a[0].integer, a[1].integer,
                                     &(ct_nn_lstm_cell_options){sizeof(ct_nn_lstm_cell_options), a[2].integer,
                                                                a[3].string, a[4].integer}));
}
static const overload nn_lstm_cell_overload = {
    call_nn_lstm_cell,
    (const parameter[]){{"input_size", TYPE_INT, 0, {0}},
                        {"hidden_size", TYPE_INT, 0, {0}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_nn_gru_cell(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_nn_gru_cell_with(a[0].integer, a[1].integer,
                                    &(ct_nn_gru_cell_options){sizeof(ct_nn_gru_cell_options), a[2].integer,
                                                              a[3].string, a[4].integer}));
}
static const overload nn_gru_cell_overload = {
    call_nn_gru_cell,
    (const parameter[]){{"input_size", TYPE_INT, 0, {0}},
                        {"hidden_size", TYPE_INT, 0, {0}},
                        {"bias", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 5};

static void call_rotary_embedding(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_rotary_embedding_with(a[0].handle,
                                         &(ct_rotary_embedding_options){sizeof(ct_rotary_embedding_options),
                                                                        a[1].integer, a[2].real, a[3].integer,
                                                                        a[4].handle, a[5].handle}));
}
static const overload rotary_embedding_overload = {
    call_rotary_embedding,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"offset", TYPE_INT, HAS_DEFAULT, {.integer = 0}},
                        {"base", TYPE_FLOAT, HAS_DEFAULT, {.real = 10000.0}},
                        {"interleaved", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"positions", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"frequencies", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 6};

static void call_dict_append(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dict_append(a[0].handle, a[1].string, a[2].handle, a[3].integer));
}
static const overload dict_append_overload = {call_dict_append,
                                              (const parameter[]){{"dict", TYPE_DICT, 0, {0}},
                                                                  {"name", TYPE_STRING, 0, {0}},
                                                                  {"input", TYPE_TENSOR, 0, {0}},
                                                                  {"dim", TYPE_INT, 0, {0}}},
                                              .count = 4};

static void call_multi_head_attention(const argument *a, ct_outcome *outcome) {
    ct_attention_result results = ct_multi_head_attention_with(
        a[0].handle, a[1].handle, a[2].handle, a[3].handle, a[4].integer,
        &(ct_multi_head_attention_options){sizeof(ct_multi_head_attention_options), a[5].handle, a[6].handle,
                                           a[7].handle, a[8].integer, a[9].real, a[10].integer, a[11].handle,
                                           a[12].integer, a[13].handle, a[14].integer, a[15].integer,
                                           a[16].real, a[17].handle});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "weights", results.weights);
}
static const overload multi_head_attention_overload = {
    call_multi_head_attention,
    (const parameter[]){{"query", TYPE_TENSOR, 0, {0}},
                        {"key", TYPE_TENSOR, 0, {0}},
                        {"value", TYPE_TENSOR, 0, {0}},
                        {"in_proj_weights", TYPE_TENSORS, 0, {0}},
                        {"num_heads", TYPE_INT, 0, {0}},
                        {"in_proj_bias", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias_k", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"bias_v", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"add_zero_attn", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"dropout_p", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"key_padding_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"need_weights", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"attn_mask", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"average_attn_weights", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"is_causal", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"rotary_base", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"cache", TYPE_DICT, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 18};

static void call_recurrence(const argument *a, ct_outcome *outcome) {
    ct_recurrent_result results = ct_recurrence_with(
        a[0].handle, a[1].handle, a[2].string,
        &(ct_recurrence_options){sizeof(ct_recurrence_options), a[3].handle, a[4].handle, a[5].integer,
                                 a[6].real, a[7].integer, a[8].integer, a[9].ints});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "h_n", results.h_n);
    give_handle(outcome, CT_VALUE_TENSOR, "c_n", results.c_n);
}
static const overload recurrence_overload = {
    call_recurrence,
    (const parameter[]){
        {"input", TYPE_TENSOR, 0, {0}},
        {"weights", TYPE_TENSORS, 0, {0}},
        {"mode", TYPE_STRING, 0, {0}},
        {"h_0", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"c_0", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
        {"num_layers", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
        {"dropout", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"bidirectional", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"batch_first", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"batch_sizes", TYPE_INTS, HAS_DEFAULT | TAKES_NONE | TAKES_ONE, {.ints = {NULL, -1}}}},
    .count = 10};

static void call_recurrence_step(const argument *a, ct_outcome *outcome) {
    ct_recurrent_result results = ct_recurrence_step_with(
        a[0].handle, a[1].handle, a[2].string,
        &(ct_recurrence_step_options){sizeof(ct_recurrence_step_options), a[3].handle, a[4].handle});
    give_handle(outcome, CT_VALUE_TENSOR, "output", results.output);
    give_handle(outcome, CT_VALUE_TENSOR, "h_n", results.h_n);
    give_handle(outcome, CT_VALUE_TENSOR, "c_n", results.c_n);
}
static const overload recurrence_step_overload = {
    call_recurrence_step,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}},
                        {"weights", TYPE_TENSORS, 0, {0}},
                        {"mode", TYPE_STRING, 0, {0}},
                        {"h", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"c", TYPE_TENSOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_optim_sgd(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_sgd_with(a[0].handle,
                                  &(ct_optim_sgd_options){sizeof(ct_optim_sgd_options), a[1].real, a[2].real,
                                                          a[3].real, a[4].real, a[5].integer, a[6].integer}));
}
static const overload optim_sgd_overload = {
    call_optim_sgd,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"dampening", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"nesterov", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_optim_adam(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_OPTIMIZER, NULL,
        ct_optim_adam_with(a[0].handle, &(ct_optim_adam_options){sizeof(ct_optim_adam_options), a[1].real,
                                                                 a[2].floats, a[3].real, a[4].real,
                                                                 a[5].integer, a[6].integer, a[7].integer}));
}
static const overload optim_adam_overload = {
    call_optim_adam,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
        {"betas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.9, 0.999}, 2}}},
        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"amsgrad", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}},
        {"decoupled_weight_decay", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 8};

static void call_optim_adamw(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_adamw_with(a[0].handle, &(ct_optim_adamw_options){
                                                     sizeof(ct_optim_adamw_options), a[1].real, a[2].floats,
                                                     a[3].real, a[4].real, a[5].integer, a[6].integer}));
}
static const overload optim_adamw_overload = {
    call_optim_adamw,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
        {"betas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.9, 0.999}, 2}}},
        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
        {"amsgrad", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_optim_rmsprop(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_rmsprop_with(a[0].handle,
                                      &(ct_optim_rmsprop_options){sizeof(ct_optim_rmsprop_options), a[1].real,
                                                                  a[2].real, a[3].real, a[4].real, a[5].real,
                                                                  a[6].integer, a[7].integer}));
}
static const overload optim_rmsprop_overload = {
    call_optim_rmsprop,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.99}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"centered", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 8};

static void call_optim_adagrad(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_adagrad_with(a[0].handle, &(ct_optim_adagrad_options){
                                                       sizeof(ct_optim_adagrad_options), a[1].real, a[2].real,
                                                       a[3].real, a[4].real, a[5].real, a[6].integer}));
}
static const overload optim_adagrad_overload = {
    call_optim_adagrad,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"lr_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"initial_accumulator_value", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-10}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_optim_adadelta(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_adadelta_with(a[0].handle, &(ct_optim_adadelta_options){
                                                        sizeof(ct_optim_adadelta_options), a[1].real,
                                                        a[2].real, a[3].real, a[4].real, a[5].integer}));
}
static const overload optim_adadelta_overload = {
    call_optim_adadelta,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"rho", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.9}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-06}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_optim_adamax(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_adamax_with(a[0].handle, &(ct_optim_adamax_options){
                                                      sizeof(ct_optim_adamax_options), a[1].real, a[2].floats,
                                                      a[3].real, a[4].real, a[5].integer}));
}
static const overload optim_adamax_overload = {
    call_optim_adamax,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.002}},
        {"betas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.9, 0.999}, 2}}},
        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 6};

static void call_optim_nadam(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_OPTIMIZER, NULL,
        ct_optim_nadam_with(a[0].handle, &(ct_optim_nadam_options){sizeof(ct_optim_nadam_options), a[1].real,
                                                                   a[2].floats, a[3].real, a[4].real,
                                                                   a[5].real, a[6].integer, a[7].integer}));
}
static const overload optim_nadam_overload = {
    call_optim_nadam,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.002}},
        {"betas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.9, 0.999}, 2}}},
        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"momentum_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.004}},
        {"decoupled_weight_decay", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 8};

static void call_optim_radam(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_radam_with(a[0].handle, &(ct_optim_radam_options){
                                                     sizeof(ct_optim_radam_options), a[1].real, a[2].floats,
                                                     a[3].real, a[4].real, a[5].integer, a[6].integer}));
}
static const overload optim_radam_overload = {
    call_optim_radam,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
        {"betas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.9, 0.999}, 2}}},
        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-08}},
        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
        {"decoupled_weight_decay", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_optim_rprop(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_OPTIMIZER, NULL,
        ct_optim_rprop_with(a[0].handle, &(ct_optim_rprop_options){sizeof(ct_optim_rprop_options), a[1].real,
                                                                   a[2].floats, a[3].floats, a[4].integer}));
}
static const overload optim_rprop_overload = {
    call_optim_rprop,
    (const parameter[]){
        {"params", TYPE_TENSORS, 0, {0}},
        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
        {"etas", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){0.5, 1.2}, 2}}},
        {"step_sizes", TYPE_FLOATS, HAS_DEFAULT | TAKES_ONE, {.floats = {(const double[]){1e-06, 50.0}, 2}}},
        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 5};

static void call_optim_asgd(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_asgd_with(
                    a[0].handle, &(ct_optim_asgd_options){sizeof(ct_optim_asgd_options), a[1].real, a[2].real,
                                                          a[3].real, a[4].real, a[5].real, a[6].integer}));
}
static const overload optim_asgd_overload = {
    call_optim_asgd,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"lambd", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0001}},
                        {"alpha", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.75}},
                        {"t0", TYPE_FLOAT, HAS_DEFAULT, {.real = 1000000.0}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 7};

static void call_optim_adafactor(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_adafactor_with(
                    a[0].handle,
                    &(ct_optim_adafactor_options){sizeof(ct_optim_adafactor_options), a[1].real, a[2].real,
                                                  a[3].real, a[4].real, a[5].real, a[6].real, a[7].integer}));
}
static const overload optim_adafactor_overload = {
    call_optim_adafactor,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.01}},
                        {"beta2_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = -0.8}},
                        {"eps1", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"eps2", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
                        {"d", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 8};

static void call_optim_muon(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_OPTIMIZER, NULL,
                ct_optim_muon_with(a[0].handle,
                                   &(ct_optim_muon_options){sizeof(ct_optim_muon_options), a[1].real,
                                                            a[2].real, a[3].real, a[4].integer, a[5].floats,
                                                            a[6].real, a[7].integer, a[8].string}));
}
static const overload optim_muon_overload = {
    call_optim_muon,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.001}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"momentum", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.95}},
                        {"nesterov", TYPE_BOOL, HAS_DEFAULT, {.integer = true}},
                        {"ns_coefficients",
                         TYPE_FLOATS,
                         HAS_DEFAULT | TAKES_ONE,
                         {.floats = {(const double[]){3.4445, -4.775, 2.0315}, 3}}},
                        {"eps", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-07}},
                        {"ns_steps", TYPE_INT, HAS_DEFAULT, {.integer = 5}},
                        {"adjust_lr_fn", TYPE_STRING, HAS_DEFAULT, {.string = "original"}}},
    .count = 9};

static void call_optim_lbfgs_step(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_optim_lbfgs_step_with(a[0].handle, a[1].handle, a[2].handle,
                                         &(ct_optim_lbfgs_step_options){sizeof(ct_optim_lbfgs_step_options),
                                                                        a[3].real, a[4].integer, a[5].integer,
                                                                        a[6].real, a[7].real, a[8].integer,
                                                                        a[9].string, a[10].integer}));
}
static const overload optim_lbfgs_step_overload = {
    call_optim_lbfgs_step,
    (const parameter[]){{"params", TYPE_TENSORS, 0, {0}},
                        {"closure", TYPE_FUNCTION, 0, {0}},
                        {"state", TYPE_DICT, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"max_iter", TYPE_INT, HAS_DEFAULT, {.integer = 20}},
                        {"max_eval", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}},
                        {"tolerance_grad", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-07}},
                        {"tolerance_change", TYPE_FLOAT, HAS_DEFAULT, {.real = 1e-09}},
                        {"history_size", TYPE_INT, HAS_DEFAULT, {.integer = 100}},
                        {"line_search_fn", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"maximize", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 11};

static void call_optim_zero_grad(const argument *a, ct_outcome *outcome) {
    ct_optim_zero_grad_with(a[0].handle,
                            &(ct_optim_zero_grad_options){sizeof(ct_optim_zero_grad_options), a[1].integer});
}
static const overload optim_zero_grad_overload = {
    call_optim_zero_grad,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"set_to_none", TYPE_BOOL, HAS_DEFAULT, {.integer = true}}},
    .count = 2};

static void call_clip_grad_norm(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_TENSOR, NULL,
        ct_clip_grad_norm_with_(a[0].handle, a[1].real,
                                &(ct_clip_grad_norm_inplace_options){
                                    sizeof(ct_clip_grad_norm_inplace_options), a[2].real, a[3].integer}));
}
static const overload clip_grad_norm_overload = {
    call_clip_grad_norm,
    (const parameter[]){{"parameters", TYPE_TENSORS, TAKES_ONE, {0}},
                        {"max_norm", TYPE_FLOAT, 0, {0}},
                        {"norm_type", TYPE_FLOAT, HAS_DEFAULT, {.real = 2.0}},
                        {"error_if_nonfinite", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 4};

static void call_clip_grad_value(const argument *a, ct_outcome *outcome) {
    ct_clip_grad_value_(a[0].handle, a[1].real);
}
static const overload clip_grad_value_overload = {
    call_clip_grad_value,
    (const parameter[]){{"parameters", TYPE_TENSORS, TAKES_ONE, {0}}, {"clip_value", TYPE_FLOAT, 0, {0}}},
    .count = 2};

static void call_optim_step(const argument *a, ct_outcome *outcome) { ct_optim_step(a[0].handle); }
static const overload optim_step_overload = {
    call_optim_step, (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}}}, .count = 1};

static void call_optim_add_param_group(const argument *a, ct_outcome *outcome) {
    give_integer(
        outcome, CT_VALUE_INT,
        ct_optim_add_param_group_with(a[0].handle, a[1].handle,
                                      &(ct_optim_add_param_group_options){
                                          sizeof(ct_optim_add_param_group_options), a[2].real, a[3].real}));
}
static const overload optim_add_param_group_overload = {
    call_optim_add_param_group,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"params", TYPE_TENSORS, 0, {0}},
                        {"lr", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}},
                        {"weight_decay", TYPE_FLOAT, HAS_DEFAULT | TAKES_NONE, {.real = NAN}}},
    .count = 4};

static void call_optim_group_count(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_optim_group_count(a[0].handle));
}
static const overload optim_group_count_overload = {
    call_optim_group_count, (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}}}, .count = 1};

static void call_optim_parameters(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_LIST, NULL,
        ct_optim_parameters_with(
            a[0].handle, &(ct_optim_parameters_options){sizeof(ct_optim_parameters_options), a[1].integer}));
}
static const overload optim_parameters_overload = {
    call_optim_parameters,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"group", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 2};

static void call_optim_get(const argument *a, ct_outcome *outcome) {
    give_real(outcome,
              ct_optim_get_with(a[0].handle, a[1].string,
                                &(ct_optim_get_options){sizeof(ct_optim_get_options), a[2].integer}));
}
static const overload optim_get_overload = {
    call_optim_get,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"name", TYPE_STRING, 0, {0}},
                        {"group", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 3};

static void call_optim_set(const argument *a, ct_outcome *outcome) {
    ct_optim_set_with(a[0].handle, a[1].string, a[2].real,
                      &(ct_optim_set_options){sizeof(ct_optim_set_options), a[3].integer});
}
static const overload optim_set_overload = {
    call_optim_set,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"name", TYPE_STRING, 0, {0}},
                        {"value", TYPE_FLOAT, 0, {0}},
                        {"group", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_optim_state_dict(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_optim_state_dict(a[0].handle));
}
static const overload optim_state_dict_overload = {
    call_optim_state_dict, (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}}}, .count = 1};

static void call_optim_load_state_dict(const argument *a, ct_outcome *outcome) {
    ct_optim_load_state_dict(a[0].handle, a[1].handle);
}
static const overload optim_load_state_dict_overload = {
    call_optim_load_state_dict,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}}, {"state_dict", TYPE_DICT, 0, {0}}},
    .count = 2};

static void call_batches(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                ct_batches_with(a[0].integer, a[1].integer,
                                &(ct_batches_options){sizeof(ct_batches_options), a[2].integer, a[3].integer,
                                                      a[4].handle, a[5].string, a[6].integer, a[7].integer}));
}
static const overload batches_overload = {
    call_batches,
    (const parameter[]){
        {"count", TYPE_INT, 0, {0}},
        {"batch_size", TYPE_INT, 0, {0}},
        {"shuffle", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"drop_last", TYPE_BOOL, HAS_DEFAULT, {.integer = false}},
        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.string = NULL}},
        {"num_replicas", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 1}},
        {"rank", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 8};

static void call_describe_rule_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, describe_rule(a[0].string));
}
static const overload describe_rule_alias_overload = {
    call_describe_rule_alias, (const parameter[]){{"rule", TYPE_STRING, 0, {0}}}, .count = 1};

static void call_step_by_rule_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL,
                step_by_rule(a[0].string, a[1].handle, a[2].handle, a[3].floats));
}
static const overload step_by_rule_alias_overload = {
    call_step_by_rule_alias,
    (const parameter[]){{"rule", TYPE_STRING, 0, {0}},
                        {"params", TYPE_TENSORS, 0, {0}},
                        {"state", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"settings", TYPE_FLOATS, TAKES_ONE, {0}}},
    .count = 4};

static void call_scheduler_step_lr(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_SCHEDULER, NULL,
        ct_scheduler_step_lr_with(
            a[0].handle, a[1].integer,
            &(ct_scheduler_step_lr_options){sizeof(ct_scheduler_step_lr_options), a[2].real, a[3].integer}));
}
static const overload scheduler_step_lr_overload = {
    call_scheduler_step_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"step_size", TYPE_INT, 0, {0}},
                        {"gamma", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 4};

static void call_scheduler_exponential_lr(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_SCHEDULER, NULL,
        ct_scheduler_exponential_lr_with(a[0].handle, a[1].real,
                                         &(ct_scheduler_exponential_lr_options){
                                             sizeof(ct_scheduler_exponential_lr_options), a[2].integer}));
}
static const overload scheduler_exponential_lr_overload = {
    call_scheduler_exponential_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"gamma", TYPE_FLOAT, 0, {0}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 3};

static void call_scheduler_cosine_annealing_lr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_cosine_annealing_lr_with(
                    a[0].handle, a[1].integer,
                    &(ct_scheduler_cosine_annealing_lr_options){
                        sizeof(ct_scheduler_cosine_annealing_lr_options), a[2].real, a[3].integer}));
}
static const overload scheduler_cosine_annealing_lr_overload = {
    call_scheduler_cosine_annealing_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"T_max", TYPE_INT, 0, {0}},
                        {"eta_min", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 4};

static void call_scheduler_linear_lr(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_SCHEDULER, NULL,
        ct_scheduler_linear_lr_with(
            a[0].handle, &(ct_scheduler_linear_lr_options){sizeof(ct_scheduler_linear_lr_options), a[1].real,
                                                           a[2].real, a[3].integer, a[4].integer}));
}
static const overload scheduler_linear_lr_overload = {
    call_scheduler_linear_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"start_factor", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3333333333333333}},
                        {"end_factor", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"total_iters", TYPE_INT, HAS_DEFAULT, {.integer = 5}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 5};

static void call_scheduler_step(const argument *a, ct_outcome *outcome) { ct_scheduler_step(a[0].handle); }
static const overload scheduler_step_overload = {
    call_scheduler_step, (const parameter[]){{"scheduler", TYPE_SCHEDULER, 0, {0}}}, .count = 1};

static void call_scheduler_seek(const argument *a, ct_outcome *outcome) {
    ct_scheduler_seek(a[0].handle, a[1].integer);
}
static const overload scheduler_seek_overload = {
    call_scheduler_seek,
    (const parameter[]){{"scheduler", TYPE_SCHEDULER, 0, {0}}, {"epoch", TYPE_INT, 0, {0}}}, .count = 2};

static void call_scheduler_state_dict(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_scheduler_state_dict(a[0].handle));
}
static const overload scheduler_state_dict_overload = {
    call_scheduler_state_dict, (const parameter[]){{"scheduler", TYPE_SCHEDULER, 0, {0}}}, .count = 1};

static void call_scheduler_load_state_dict(const argument *a, ct_outcome *outcome) {
    ct_scheduler_load_state_dict(a[0].handle, a[1].handle);
}
static const overload scheduler_load_state_dict_overload = {
    call_scheduler_load_state_dict,
    (const parameter[]){{"scheduler", TYPE_SCHEDULER, 0, {0}}, {"state_dict", TYPE_DICT, 0, {0}}},
    .count = 2};

static void call_scheduler_multi_step_lr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_multi_step_lr_with(
                    a[0].handle, a[1].ints,
                    &(ct_scheduler_multi_step_lr_options){sizeof(ct_scheduler_multi_step_lr_options),
                                                          a[2].real, a[3].integer}));
}
static const overload scheduler_multi_step_lr_overload = {
    call_scheduler_multi_step_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"milestones", TYPE_INTS, TAKES_ONE, {0}},
                        {"gamma", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.1}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 4};

static void call_scheduler_constant_lr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_constant_lr_with(
                    a[0].handle, &(ct_scheduler_constant_lr_options){sizeof(ct_scheduler_constant_lr_options),
                                                                     a[1].real, a[2].integer}));
}
static const overload scheduler_constant_lr_overload = {
    call_scheduler_constant_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"factor", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3333333333333333}},
                        {"total_iters", TYPE_INT, HAS_DEFAULT, {.integer = 5}}},
    .count = 3};

static void call_scheduler_polynomial_lr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_polynomial_lr_with(a[0].handle, &(ct_scheduler_polynomial_lr_options){
                                                                 sizeof(ct_scheduler_polynomial_lr_options),
                                                                 a[1].integer, a[2].real, a[3].integer}));
}
static const overload scheduler_polynomial_lr_overload = {
    call_scheduler_polynomial_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"total_iters", TYPE_INT, HAS_DEFAULT, {.integer = 5}},
                        {"power", TYPE_FLOAT, HAS_DEFAULT, {.real = 1.0}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 4};

static void call_scheduler_cosine_annealing_warm_restarts(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_cosine_annealing_warm_restarts_with(
                    a[0].handle, a[1].integer,
                    &(ct_scheduler_cosine_annealing_warm_restarts_options){
                        sizeof(ct_scheduler_cosine_annealing_warm_restarts_options), a[2].integer, a[3].real,
                        a[4].integer}));
}
static const overload scheduler_cosine_annealing_warm_restarts_overload = {
    call_scheduler_cosine_annealing_warm_restarts,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"T_0", TYPE_INT, 0, {0}},
                        {"T_mult", TYPE_INT, HAS_DEFAULT, {.integer = 1}},
                        {"eta_min", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.0}},
                        {"warmup", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 0}}},
    .count = 5};

static void call_scheduler_one_cycle_lr(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_SCHEDULER, NULL,
                ct_scheduler_one_cycle_lr_with(
                    a[0].handle, a[1].integer,
                    &(ct_scheduler_one_cycle_lr_options){sizeof(ct_scheduler_one_cycle_lr_options), a[2].real,
                                                         a[3].real, a[4].real}));
}
static const overload scheduler_one_cycle_lr_overload = {
    call_scheduler_one_cycle_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"total_steps", TYPE_INT, 0, {0}},
                        {"pct_start", TYPE_FLOAT, HAS_DEFAULT, {.real = 0.3}},
                        {"div_factor", TYPE_FLOAT, HAS_DEFAULT, {.real = 25.0}},
                        {"final_div_factor", TYPE_FLOAT, HAS_DEFAULT, {.real = 10000.0}}},
    .count = 5};

static void call_scheduler_cyclic_lr(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_SCHEDULER, NULL,
        ct_scheduler_cyclic_lr_with(a[0].handle, a[1].real,
                                    &(ct_scheduler_cyclic_lr_options){sizeof(ct_scheduler_cyclic_lr_options),
                                                                      a[2].integer, a[3].integer}));
}
static const overload scheduler_cyclic_lr_overload = {
    call_scheduler_cyclic_lr,
    (const parameter[]){{"optimizer", TYPE_OPTIMIZER, 0, {0}},
                        {"base_lr", TYPE_FLOAT, 0, {0}},
                        {"step_size_up", TYPE_INT, HAS_DEFAULT, {.integer = 2000}},
                        {"step_size_down", TYPE_INT, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_INT}}},
    .count = 4};

static void call_load(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_DICT, NULL,
        ct_load_with(a[0].string, &(ct_load_options){sizeof(ct_load_options), a[1].string, a[2].integer}));
}
static const overload load_overload = {
    call_load,
    (const parameter[]){{"path", TYPE_STRING, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"mmap", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 3};

static void call_save(const argument *a, ct_outcome *outcome) {
    ct_save_with(a[0].handle, a[1].string, &(ct_save_options){sizeof(ct_save_options), a[2].string});
}
static const overload save_overload = {
    call_save,
    (const parameter[]){{"tensors", TYPE_DICT, 0, {0}},
                        {"path", TYPE_STRING, 0, {0}},
                        {"format", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 3};

static void call_save_to_memory(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_save_to_memory_with(a[0].handle, &(ct_save_to_memory_options){
                                                        sizeof(ct_save_to_memory_options), a[1].string}));
}
static const overload save_to_memory_overload = {
    call_save_to_memory,
    (const parameter[]){{"tensors", TYPE_DICT, 0, {0}},
                        {"format", TYPE_STRING, HAS_DEFAULT, {.string = "safetensors"}}},
    .count = 2};

static void call_save_checkpoint(const argument *a, ct_outcome *outcome) {
    ct_save_checkpoint_with(a[0].handle, a[1].string,
                            &(ct_save_checkpoint_options){sizeof(ct_save_checkpoint_options), a[2].handle,
                                                          a[3].handle, a[4].handle, a[5].handle});
}
static const overload save_checkpoint_overload = {
    call_save_checkpoint,
    (const parameter[]){{"model", TYPE_MODULE, 0, {0}},
                        {"path", TYPE_STRING, 0, {0}},
                        {"optimizer", TYPE_OPTIMIZER, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"scheduler", TYPE_SCHEDULER, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"extra", TYPE_DICT, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 6};

static void call_load_checkpoint(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_DICT, NULL,
        ct_load_checkpoint_with(a[0].handle, a[1].string,
                                &(ct_load_checkpoint_options){sizeof(ct_load_checkpoint_options), a[2].handle,
                                                              a[3].handle, a[4].handle}));
}
static const overload load_checkpoint_overload = {
    call_load_checkpoint,
    (const parameter[]){{"model", TYPE_MODULE, 0, {0}},
                        {"path", TYPE_STRING, 0, {0}},
                        {"optimizer", TYPE_OPTIMIZER, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"scheduler", TYPE_SCHEDULER, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}},
                        {"generator", TYPE_GENERATOR, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 5};

static void call_load_whole_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, load_whole(a[0].string, a[1].integer));
}
static const overload load_whole_alias_overload = {
    call_load_whole_alias,
    (const parameter[]){{"path", TYPE_STRING, 0, {0}}, {"mmap", TYPE_BOOL, HAS_DEFAULT, {.integer = false}}},
    .count = 2};

static void call_load_whole_alias_too(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, load_whole_from(a[0].handle));
}
static const overload load_whole_alias_too_overload = {
    call_load_whole_alias_too, (const parameter[]){{"data", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_save_pickled_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, save_pickled(a[0].handle, a[1].handle, a[2].string));
}
static const overload save_pickled_alias_overload = {
    call_save_pickled_alias,
    (const parameter[]){{"pickle", TYPE_TENSOR, 0, {0}},
                        {"storages", TYPE_DICT, 0, {0}},
                        {"path", TYPE_STRING, TAKES_NONE, {.string = NULL}}},
    .count = 3};

static void call_pickle_of_tensor_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, pickle_of_tensor(a[0].handle, a[1].handle));
}
static const overload pickle_of_tensor_alias_overload = {
    call_pickle_of_tensor_alias,
    (const parameter[]){{"storages", TYPE_DICT, 0, {0}}, {"tensor", TYPE_TENSOR, 0, {0}}}, .count = 2};

static void call_onnx_load(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_onnx_load_with(a[0].string, &(ct_onnx_load_options){sizeof(ct_onnx_load_options),
                                                                       a[1].string, a[2].integer}));
}
static const overload onnx_load_overload = {
    call_onnx_load,
    (const parameter[]){{"path", TYPE_STRING, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}}},
    .count = 3};

static void call_onnx_inputs(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_onnx_inputs(a[0].handle));
}
static const overload onnx_inputs_overload = {
    call_onnx_inputs, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_onnx_outputs(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_onnx_outputs(a[0].handle));
}
static const overload onnx_outputs_overload = {
    call_onnx_outputs, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_onnx_metadata(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, ct_onnx_metadata(a[0].handle));
}
static const overload onnx_metadata_overload = {
    call_onnx_metadata, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_onnx_export_function(const argument *a, ct_outcome *outcome) {
    ct_onnx_export_function_with(a[0].handle, a[1].handle, a[2].string,
                                 &(ct_onnx_export_function_options){sizeof(ct_onnx_export_function_options),
                                                                    a[3].handle, a[4].handle, a[5].integer,
                                                                    a[6].integer, a[7].integer});
}
static const overload onnx_export_function_overload = {
    call_onnx_export_function,
    (const parameter[]){
        {"function", TYPE_FUNCTION, 0, {0}},
        {"inputs", TYPE_DICT, 0, {0}},
        {"path", TYPE_STRING, 0, {0}},
        {"weights", TYPE_DICT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"output_names", TYPE_DICT, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.handle = CT_NONE}},
        {"free_batch", TYPE_BOOL, HAS_DEFAULT | TAKES_NONE | KEYWORD_ONLY, {.integer = CT_NO_INT}},
        {"opset", TYPE_INT, HAS_DEFAULT | KEYWORD_ONLY, {.integer = 20}},
        {"external_data", TYPE_BOOL, HAS_DEFAULT | KEYWORD_ONLY, {.integer = false}}},
    .count = 8};

static void call_load_bytes_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                load_onnx_bytes(a[0].handle, a[1].string, a[2].integer, a[3].string));
}
static const overload load_bytes_alias_overload = {
    call_load_bytes_alias,
    (const parameter[]){{"data", TYPE_TENSOR, 0, {0}},
                        {"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}},
                        {"dtype", TYPE_DTYPE, HAS_DEFAULT | TAKES_NONE, {.integer = CT_NO_DTYPE}},
                        {"folder", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}},
    .count = 4};

static void call_take_weights_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_DICT, NULL, take_onnx_weights(a[0].handle));
}
static const overload take_weights_alias_overload = {
    call_take_weights_alias, (const parameter[]){{"module", TYPE_MODULE, 0, {0}}}, .count = 1};

static void call_run_alias(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_LIST, NULL, run_onnx_in_order(a[0].handle, a[1].handle, a[2].handle));
}
static const overload run_alias_overload = {
    call_run_alias,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"inputs", TYPE_TENSORS, TAKES_ONE | TAKES_GAPS, {0}},
                        {"weights", TYPE_TENSORS, HAS_DEFAULT | TAKES_NONE, {.handle = CT_NONE}}},
    .count = 3};

static void call_is_parameter_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_parameter(a[0].handle));
}
static const overload is_parameter_alias_overload = {
    call_is_parameter_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_dist_init(const argument *a, ct_outcome *outcome) { ct_dist_init(); }
static const overload dist_init_overload = {call_dist_init, NULL, .count = 0};

static void call_dist_finalize(const argument *a, ct_outcome *outcome) { ct_dist_finalize(); }
static const overload dist_finalize_overload = {call_dist_finalize, NULL, .count = 0};

static void call_dist_rank(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_dist_rank());
}
static const overload dist_rank_overload = {call_dist_rank, NULL, .count = 0};

static void call_dist_world_size(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_dist_world_size());
}
static const overload dist_world_size_overload = {call_dist_world_size, NULL, .count = 0};

static void call_dist_barrier(const argument *a, ct_outcome *outcome) { ct_dist_barrier(); }
static const overload dist_barrier_overload = {call_dist_barrier, NULL, .count = 0};

static void call_dist_all_reduce_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dist_all_reduce_with_(a[0].handle, &(ct_dist_all_reduce_inplace_options){
                                                  sizeof(ct_dist_all_reduce_inplace_options), a[1].string});
}
static const overload dist_all_reduce_inplace_overload = {
    call_dist_all_reduce_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}}, {"op", TYPE_STRING, HAS_DEFAULT, {.string = "sum"}}},
    .count = 2};

static void call_dist_broadcast_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle))
        ct_dist_broadcast_with_(a[0].handle, &(ct_dist_broadcast_inplace_options){
                                                 sizeof(ct_dist_broadcast_inplace_options), a[1].integer});
}
static const overload dist_broadcast_inplace_overload = {
    call_dist_broadcast_inplace,
    (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}}, {"src", TYPE_INT, HAS_DEFAULT, {.integer = 0}}},
    .count = 2};

static void call_dist_all_gather(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL, ct_dist_all_gather(a[0].handle));
}
static const overload dist_all_gather_overload = {
    call_dist_all_gather, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_dist_reduce_scatter(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_TENSOR, NULL,
                ct_dist_reduce_scatter_with(
                    a[0].handle,
                    &(ct_dist_reduce_scatter_options){sizeof(ct_dist_reduce_scatter_options), a[1].string}));
}
static const overload dist_reduce_scatter_overload = {
    call_dist_reduce_scatter,
    (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}, {"op", TYPE_STRING, HAS_DEFAULT, {.string = "sum"}}},
    .count = 2};

static void call_dist_send(const argument *a, ct_outcome *outcome) {
    ct_dist_send(a[0].handle, a[1].integer);
}
static const overload dist_send_overload = {
    call_dist_send, (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}}, {"dst", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_dist_recv_inplace(const argument *a, ct_outcome *outcome) {
    if (give_again(outcome, NULL, a[0].handle)) ct_dist_recv_(a[0].handle, a[1].integer);
}
static const overload dist_recv_inplace_overload = {
    call_dist_recv_inplace, (const parameter[]){{"tensor", TYPE_TENSOR, 0, {0}}, {"src", TYPE_INT, 0, {0}}},
    .count = 2};

static void call_dist_data_parallel(const argument *a, ct_outcome *outcome) {
    give_handle(
        outcome, CT_VALUE_MODULE, NULL,
        ct_dist_data_parallel_with(
            a[0].handle, &(ct_dist_data_parallel_options){sizeof(ct_dist_data_parallel_options), a[1].real}));
}
static const overload dist_data_parallel_overload = {
    call_dist_data_parallel,
    (const parameter[]){{"module", TYPE_MODULE, 0, {0}},
                        {"bucket_cap_mb", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 25.0}}},
    .count = 2};

static void call_dist_set_sync(const argument *a, ct_outcome *outcome) {
    ct_dist_set_sync(a[0].handle, a[1].integer);
}
static const overload dist_set_sync_overload = {
    call_dist_set_sync, (const parameter[]){{"wrapper", TYPE_MODULE, 0, {0}}, {"enabled", TYPE_BOOL, 0, {0}}},
    .count = 2};

static void call_dist_average_gradients(const argument *a, ct_outcome *outcome) {
    give_handle(outcome, CT_VALUE_MODULE, NULL,
                ct_dist_average_gradients_with(a[0].handle, a[1].handle,
                                               &(ct_dist_average_gradients_options){
                                                   sizeof(ct_dist_average_gradients_options), a[2].real}));
}
static const overload dist_average_gradients_overload = {
    call_dist_average_gradients,
    (const parameter[]){{"parameters", TYPE_TENSORS, 0, {0}},
                        {"buffers", TYPE_TENSORS, 0, {0}},
                        {"bucket_cap_mb", TYPE_FLOAT, HAS_DEFAULT | KEYWORD_ONLY, {.real = 25.0}}},
    .count = 3};

static void call_add_library_folder_alias(const argument *a, ct_outcome *outcome) {
    ct_add_library_folder(a[0].string);
}
static const overload add_library_folder_alias_overload = {
    call_add_library_folder_alias, (const parameter[]){{"folder", TYPE_STRING, 0, {0}}}, .count = 1};

static void call_device_count_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_device_count());
}
static const overload device_count_alias_overload = {call_device_count_alias, NULL, .count = 0};

static void call_device_at_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_device_at(a[0].integer));
}
static const overload device_at_alias_overload = {
    call_device_at_alias, (const parameter[]){{"position", TYPE_INT, 0, {0}}}, .count = 1};

static void call_device_is_available_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_device_is_available(a[0].string));
}
static const overload device_is_available_alias_overload = {
    call_device_is_available_alias, (const parameter[]){{"device", TYPE_STRING, 0, {0}}}, .count = 1};

static void call_device_name_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_device_name(a[0].string));
}
static const overload device_name_alias_overload = {
    call_device_name_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_device_description_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_device_description(a[0].string));
}
static const overload device_description_alias_overload = {
    call_device_description_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_device_memory_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_device_memory(a[0].string));
}
static const overload device_memory_alias_overload = {
    call_device_memory_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_device_has_dtype_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_device_has_dtype(a[0].string, a[1].integer));
}
static const overload device_has_dtype_alias_overload = {
    call_device_has_dtype_alias,
    (const parameter[]){{"device", TYPE_STRING, 0, {0}}, {"dtype", TYPE_DTYPE, 0, {0}}}, .count = 2};

static void call_device_is_emulated_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_device_is_emulated(a[0].string));
}
static const overload device_is_emulated_alias_overload = {
    call_device_is_emulated_alias, (const parameter[]){{"device", TYPE_STRING, 0, {0}}}, .count = 1};

static void call_device_library_count_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_device_library_count(a[0].string));
}
static const overload device_library_count_alias_overload = {
    call_device_library_count_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_device_library_at_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_device_library_at(a[0].string, a[1].integer));
}
static const overload device_library_at_alias_overload = {
    call_device_library_at_alias,
    (const parameter[]){{"device", TYPE_STRING, 0, {0}}, {"position", TYPE_INT, 0, {0}}}, .count = 2};

static void call_synchronize_alias(const argument *a, ct_outcome *outcome) { ct_synchronize(a[0].string); }
static const overload synchronize_alias_overload = {
    call_synchronize_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_stream_handle_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, (int64_t)(uintptr_t)ct_stream(a[0].string));
}
static const overload stream_handle_alias_overload = {
    call_stream_handle_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_buffer_handle_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, (int64_t)(uintptr_t)ct_buffer(a[0].handle));
}
static const overload buffer_handle_alias_overload = {
    call_buffer_handle_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_is_gpu_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_BOOL, ct_is_gpu(a[0].handle));
}
static const overload is_gpu_alias_overload = {
    call_is_gpu_alias, (const parameter[]){{"input", TYPE_TENSOR, 0, {0}}}, .count = 1};

static void call_get_float32_matmul_precision_alias(const argument *a, ct_outcome *outcome) {
    give_string(outcome, ct_get_float32_matmul_precision());
}
static const overload get_float32_matmul_precision_alias_overload = {call_get_float32_matmul_precision_alias,
                                                                     NULL, .count = 0};

static void call_set_float32_matmul_precision_alias(const argument *a, ct_outcome *outcome) {
    ct_set_float32_matmul_precision(a[0].string);
}
static const overload set_float32_matmul_precision_alias_overload = {
    call_set_float32_matmul_precision_alias, (const parameter[]){{"precision", TYPE_STRING, 0, {0}}},
    .count = 1};

static void call_memory_allocated_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_memory_allocated(a[0].string));
}
static const overload memory_allocated_alias_overload = {
    call_memory_allocated_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_max_memory_allocated_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_max_memory_allocated(a[0].string));
}
static const overload max_memory_allocated_alias_overload = {
    call_max_memory_allocated_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_memory_reserved_alias(const argument *a, ct_outcome *outcome) {
    give_integer(outcome, CT_VALUE_INT, ct_memory_reserved(a[0].string));
}
static const overload memory_reserved_alias_overload = {
    call_memory_reserved_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

static void call_reset_peak_memory_stats_alias(const argument *a, ct_outcome *outcome) {
    ct_reset_peak_memory_stats(a[0].string);
}
static const overload reset_peak_memory_stats_alias_overload = {
    call_reset_peak_memory_stats_alias,
    (const parameter[]){{"device", TYPE_STRING, HAS_DEFAULT | TAKES_NONE, {.string = NULL}}}, .count = 1};

// clang-format off
const ct_op op_descriptors[] = {
    {"Dict",
     "Dict()\nAn empty dict: tensors by name, in the order in which they were added, and metadata, which is text by key.",
     (const overload *const[]){&dict_new_overload, NULL}, false},
    {"Dict.append",
     "Dict.append(name, input, dim)\nJoins `input` to the tensor with this name, if there is one, and gives the whole. It keeps room to spare, so it seldom copies the old part: what it gave before may be a view of the start of the whole.",
     (const overload *const[]){&dict_append_overload, NULL}, false},
    {"Dict.count",
     "Dict.count()\nHow many tensors it has.",
     (const overload *const[]){&dict_count_overload, NULL}, false},
    {"Dict.get",
     "Dict.get(name)\nFails if no tensor has the name.",
     (const overload *const[]){&dict_get_overload, NULL}, false},
    {"Dict.has",
     "Dict.has(name)\nWhether a tensor has the name.",
     (const overload *const[]){&dict_has_overload, NULL}, false},
    {"Dict.is_plain",
     "Dict.is_plain(name)\nWhether a plain value has the name.",
     (const overload *const[]){&dict_is_plain_overload, NULL}, false},
    {"Dict.metadata",
     "Dict.metadata(key)\nThe text, valid until the dict is changed or freed; or none, with no failure.",
     (const overload *const[]){&dict_metadata_overload, NULL}, false},
    {"Dict.metadata_count",
     "Dict.metadata_count()\nHow many keys the metadata has.",
     (const overload *const[]){&dict_metadata_count_overload, NULL}, false},
    {"Dict.metadata_key_at",
     "Dict.metadata_key_at(position)\nA key, valid until the dict is changed or freed.",
     (const overload *const[]){&dict_metadata_key_at_overload, NULL}, false},
    {"Dict.name_at",
     "Dict.name_at(position)\nA tensor's name, valid until the dict is changed or freed.",
     (const overload *const[]){&dict_name_at_overload, NULL}, false},
    {"Dict.remove",
     "Dict.remove(name)\nDrops the tensor with this name, if there is one.",
     (const overload *const[]){&dict_remove_overload, NULL}, false},
    {"Dict.set",
     "Dict.set(name, tensor)\nShares a tensor under a name, in place of any that had it.",
     (const overload *const[]){&dict_set_overload, NULL}, false},
    {"Dict.set_metadata",
     "Dict.set_metadata(key, value)\nCopies the text. With none, it drops the key.",
     (const overload *const[]){&dict_set_metadata_overload, NULL}, false},
    {"Dict.set_plain",
     "Dict.set_plain(name, value)\nThe same for a number or a vector that a file is to hold as a plain value, such as GGUF's metadata. The name stays plain until it is removed.",
     (const overload *const[]){&dict_set_plain_overload, NULL}, false},
    {"Dict.under",
     "Dict.under(prefix)\nThe tensors and metadata whose names begin with `prefix`, without it.",
     (const overload *const[]){&dict_under_overload, NULL}, false},
    {"Dict.update",
     "Dict.update(other, prefix='')\nSets all the tensors and metadata of `other`, with `prefix` before each name.",
     (const overload *const[]){&dict_update_overload, NULL}, false},
    {"Generator",
     "Generator(*, seed=0)\nA stream of random numbers of its own. It serves every device, whichever is named.",
     (const overload *const[]){&generator_new_overload, NULL}, false},
    {"Generator.get_state",
     "Generator.get_state()\nWhere the stream has reached, as uint8 on the CPU, which any later version accepts.",
     (const overload *const[]){&generator_get_state_overload, NULL}, false},
    {"Generator.initial_seed",
     "Generator.initial_seed()\nThe seed that the stream started from.",
     (const overload *const[]){&generator_initial_seed_overload, NULL}, false},
    {"Generator.manual_seed",
     "Generator.manual_seed(seed)\nRestarts the stream.",
     (const overload *const[]){&generator_manual_seed_inplace_overload, NULL}, false},
    {"Generator.set_state",
     "Generator.set_state(new_state)\nGoes back to a saved state.",
     (const overload *const[]){&generator_set_state_inplace_overload, NULL}, false},
    {"Hook.remove",
     "Hook.remove()\nStops the calls, and lets go of the function. Freeing the handle does not.",
     (const overload *const[]){&remove_hook_overload, NULL}, false},
    {"Module.description",
     "Module.description()\nThe call that makes such a layer, in Python's syntax, or the name of a module of your own. Valid while the module is.",
     (const overload *const[]){&module_description_overload, NULL}, false},
    {"Module.eval",
     "Module.eval()\nTurns them off.",
     (const overload *const[]){&eval_overload, NULL}, false},
    {"Module.forward",
     "Module.forward(input)\nRuns a module, in a scope of its own.",
     (const overload *const[]){&forward_overload, NULL}, false},
    {"Module.forward_attention",
     "Module.forward_attention(query, key=None, value=None, key_padding_mask=None, need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False, *, cache=None)\nRuns an attention layer. The key is the query by default, and the value the key. In a mask, true hides a key. `cache` starts as an empty dict, and gathers \"key\" and \"value\" as [batch, heads, positions, features]; the queries follow those positions.",
     (const overload *const[]){&forward_attention_overload, NULL}, false},
    {"Module.forward_decoder",
     "Module.forward_decoder(tgt, memory, tgt_mask=None, memory_mask=None, tgt_key_padding_mask=None, memory_key_padding_mask=None, tgt_is_causal=False, memory_is_causal=False, *, cache=None)\nRuns a decoder layer, with the options of forward_attention. The cache is that of its self-attention.",
     (const overload *const[]){&forward_decoder_overload, NULL}, false},
    {"Module.forward_encoder",
     "Module.forward_encoder(src, src_mask=None, src_key_padding_mask=None, is_causal=False, *, cache=None)\nRuns an encoder layer, with the options of forward_attention.",
     (const overload *const[]){&forward_encoder_overload, NULL}, false},
    {"Module.forward_recurrent",
     "Module.forward_recurrent(input, h_0=None, c_0=None)\nRuns a recurrent layer or a cell from a state, and also gives the last state.",
     (const overload *const[]){&forward_recurrent_overload, NULL}, false},
    {"Module.get_buffer",
     "Module.get_buffer(target)\nA buffer by its dotted name.",
     (const overload *const[]){&get_buffer_overload, NULL}, false},
    {"Module.get_parameter",
     "Module.get_parameter(target)\nA parameter by its dotted name, such as \"0.weight\". One that was turned off, such as a bias, is none.",
     (const overload *const[]){&get_parameter_overload, NULL}, false},
    {"Module.get_submodule",
     "Module.get_submodule(target)\nA child by its dotted name.",
     (const overload *const[]){&get_submodule_overload, NULL}, false},
    {"Module.is_training",
     "Module.is_training()\nWhether they are on.",
     (const overload *const[]){&is_training_overload, NULL}, false},
    {"Module.load_state_dict",
     "Module.load_state_dict(state_dict, strict=True, assign=False)\nCopies the values in. With `assign` the module's tensors share their memory instead, and take their dtypes and devices. A mismatch changes nothing, and the message lists every misshapen name, and if `strict` every missing and unexpected one.",
     (const overload *const[]){&load_state_dict_overload, NULL}, false},
    {"Module.member_count",
     "Module.member_count()\nHow many parameters, buffers and children it has of its own.",
     (const overload *const[]){&member_count_overload, NULL}, false},
    {"Module.member_kind",
     "Module.member_kind(target)\nA static string: \"parameter\", \"buffer\", \"transient\" for a buffer that is not persistent, or \"module\"; or none, with no failure.",
     (const overload *const[]){&member_kind_overload, NULL}, false},
    {"Module.member_name_at",
     "Module.member_name_at(position)\nValid while that is a member.",
     (const overload *const[]){&member_name_at_overload, NULL}, false},
    {"Module.named_buffers",
     "Module.named_buffers(recurse=True)\nThe buffers of a module and its children, each once, by their dotted names.",
     (const overload *const[]){&named_buffers_overload, NULL}, false},
    {"Module.named_parameters",
     "Module.named_parameters(recurse=True)\nThe parameters of a module and its children, each once, by their dotted names.",
     (const overload *const[]){&named_parameters_overload, NULL}, false},
    {"Module.parameters",
     "Module.parameters(recurse=True)\nThe parameters of a module and its children, each once, in PyTorch's order.",
     (const overload *const[]){&parameters_overload, NULL}, false},
    {"Module.quantize",
     "Module.quantize(format)\nAs quantize_ on the weight of each Linear and Embedding in it whose rows are whole blocks. Gives how many those are, and fails if there are none.",
     (const overload *const[]){&module_quantize_overload, NULL}, false},
    {"Module.register_buffer",
     "Module.register_buffer(name, tensor, persistent=True)\nThe same for a tensor that is not trained. Only a persistent one is in the state dict.",
     (const overload *const[]){&register_buffer_overload, NULL}, false},
    {"Module.register_module",
     "Module.register_module(name, child)\nThe same for a child.",
     (const overload *const[]){&register_module_overload, NULL}, false},
    {"Module.register_parameter",
     "Module.register_parameter(name, param)\nMakes a leaf a member, in place of any that had the name.",
     (const overload *const[]){&register_parameter_overload, NULL}, false},
    {"Module.requires_grad_",
     "Module.requires_grad_(requires_grad=True)\nThaws or freezes every parameter.",
     (const overload *const[]){&module_requires_grad_inplace_overload, NULL}, false},
    {"Module.state_dict",
     "Module.state_dict()\nThe parameters and persistent buffers, by all their dotted names. They share the module's memory, and have no history.",
     (const overload *const[]){&state_dict_overload, NULL}, false},
    {"Module.to_",
     "Module.to_(device=None, dtype=None)\nAs to_ on each parameter and buffer, of which only the floating ones change dtype. All move or none does, so the old and the new must fit in memory together.",
     (const overload *const[]){&module_to_inplace_overload, NULL}, false},
    {"Module.train",
     "Module.train(mode=True, *, recurse=True)\nTurns dropout and the gathering of batch statistics on or off. They start on.",
     (const overload *const[]){&train_overload, NULL}, false},
    {"Module.unregister",
     "Module.unregister(name)\nDrops the member with this name, if there is one.",
     (const overload *const[]){&unregister_overload, NULL}, false},
    {"Optimizer.add_param_group",
     "Optimizer.add_param_group(params, lr=None, weight_decay=None)\nAdds parameters with settings of their own, which start as the optimiser's did. Gives the group's number; the first parameters are group 0.",
     (const overload *const[]){&optim_add_param_group_overload, NULL}, false},
    {"Optimizer.get",
     "Optimizer.get(name, group=0)\nA setting, by the name of its option. `betas` is \"beta1\" and \"beta2\". \"initial_lr\" is what schedules start from, or NaN before there is one.",
     (const overload *const[]){&optim_get_overload, NULL}, false},
    {"Optimizer.group_count",
     "Optimizer.group_count()\nHow many groups it has.",
     (const overload *const[]){&optim_group_count_overload, NULL}, false},
    {"Optimizer.load_state_dict",
     "Optimizer.load_state_dict(state_dict)\nTakes a copy of the state, and such settings as are there. A mismatch changes nothing.",
     (const overload *const[]){&optim_load_state_dict_overload, NULL}, false},
    {"Optimizer.parameters",
     "Optimizer.parameters(group=None)\nThose of one group, or all.",
     (const overload *const[]){&optim_parameters_overload, NULL}, false},
    {"Optimizer.set",
     "Optimizer.set(name, value, group=None)\nChanges a setting in one group, or in all.",
     (const overload *const[]){&optim_set_overload, NULL}, false},
    {"Optimizer.state_dict",
     "Optimizer.state_dict()\nPyTorch's, with dots for its nesting: \"state.0.exp_avg\", \"param_groups.0.lr\". It shares the optimiser's memory.",
     (const overload *const[]){&optim_state_dict_overload, NULL}, false},
    {"Optimizer.step",
     "Optimizer.step()\nUpdates every parameter that has a gradient, or on failure none. Refuses while the caller's scope has a failure pending.",
     (const overload *const[]){&optim_step_overload, NULL}, false},
    {"Optimizer.zero_grad",
     "Optimizer.zero_grad(set_to_none=True)\nDrops the parameters' gradients, or zeroes them.",
     (const overload *const[]){&optim_zero_grad_overload, NULL}, false},
    {"Plan.graphviz",
     "Plan.graphviz()\nThe launches as a graph in Graphviz's language. Valid while the plan is.",
     (const overload *const[]){&plan_graphviz_overload, NULL}, false},
    {"Plan.outputs",
     "Plan.outputs()\nWhat the captured function gave. Each run overwrites these.",
     (const overload *const[]){&plan_outputs_overload, NULL}, false},
    {"Plan.run",
     "Plan.run()\nDoes the captured work on what its tensors now hold. On one CPU thread it makes no allocation, takes no lock and makes no system call.",
     (const overload *const[]){&plan_run_overload, NULL}, false},
    {"Plan.text",
     "Plan.text()\nA line for each launch, with the ops in it, and the memory that they need. Valid while the plan is.",
     (const overload *const[]){&plan_text_overload, NULL}, false},
    {"Scheduler.load_state_dict",
     "Scheduler.load_state_dict(state_dict)\nGoes back to a saved state.",
     (const overload *const[]){&scheduler_load_state_dict_overload, NULL}, false},
    {"Scheduler.seek",
     "Scheduler.seek(epoch)\nGoes to a step, and sets the rates that this schedule alone gives there.",
     (const overload *const[]){&scheduler_seek_overload, NULL}, false},
    {"Scheduler.state_dict",
     "Scheduler.state_dict()\n\"last_epoch\", the steps that it has taken. The rates are in the optimiser's state.",
     (const overload *const[]){&scheduler_state_dict_overload, NULL}, false},
    {"Scheduler.step",
     "Scheduler.step()\nGoes on by one step. It changes the rates as they are, so the factors of several schedules multiply.",
     (const overload *const[]){&scheduler_step_overload, NULL}, false},
    {"Tensor.H",
     "Tensor.H\nA matrix's conjugate transpose.",
     (const overload *const[]){&H_alias_overload, NULL}, true},
    {"Tensor.T",
     "Tensor.T\nAs t.",
     (const overload *const[]){&T_alias_overload, NULL}, true},
    {"Tensor.__getitem__",
     "Tensor.__getitem__(indices)\ninput[indices]: a view, or a copy if any index is a tensor of positions or a mask.",
     (const overload *const[]){&index_overload, NULL}, false},
    {"Tensor.__setitem__",
     "Tensor.__setitem__(indices, value)\ninput[indices] = value, which is broadcast. Where positions repeat, the last one stays.",
     (const overload *const[]){&index_set_inplace_overload, NULL}, false},
    {"Tensor._indices",
     "Tensor._indices()\nA copy of their positions, [rank, count].",
     (const overload *const[]){&coo_indices_overload, NULL}, false},
    {"Tensor._is_stored_transposed",
     "Tensor._is_stored_transposed()",
     (const overload *const[]){&is_stored_transposed_alias_overload, NULL}, false},
    {"Tensor._maker",
     "Tensor._maker()",
     (const overload *const[]){&maker_alias_overload, NULL}, false},
    {"Tensor._nnz",
     "Tensor._nnz()\nHow many elements a sparse tensor stores.",
     (const overload *const[]){&nnz_overload, NULL}, false},
    {"Tensor._storage_id",
     "Tensor._storage_id()",
     (const overload *const[]){&storage_id_alias_overload, NULL}, false},
    {"Tensor._values",
     "Tensor._values()\nA view of the elements that a sparse tensor stores.",
     (const overload *const[]){&values_overload, NULL}, false},
    {"Tensor._whole_storage",
     "Tensor._whole_storage()",
     (const overload *const[]){&whole_storage_alias_overload, NULL}, false},
    {"Tensor.abs",
     "Tensor.abs()\nThe magnitude.",
     (const overload *const[]){&abs_overload, NULL}, false},
    {"Tensor.abs_",
     "Tensor.abs_()\nAs abs, in place.",
     (const overload *const[]){&abs_inplace_overload, NULL}, false},
    {"Tensor.absolute",
     "Tensor.absolute()\nThe magnitude.",
     (const overload *const[]){&abs_overload, NULL}, false},
    {"Tensor.absolute_",
     "Tensor.absolute_()\nAs abs, in place.",
     (const overload *const[]){&abs_inplace_overload, NULL}, false},
    {"Tensor.acos",
     "Tensor.acos()\nThe angle with this cosine.",
     (const overload *const[]){&acos_overload, NULL}, false},
    {"Tensor.acos_",
     "Tensor.acos_()\nAs acos, in place.",
     (const overload *const[]){&acos_inplace_overload, NULL}, false},
    {"Tensor.acosh",
     "Tensor.acosh()\nThe inverse of cosh.",
     (const overload *const[]){&acosh_overload, NULL}, false},
    {"Tensor.acosh_",
     "Tensor.acosh_()\nAs acosh, in place.",
     (const overload *const[]){&acosh_inplace_overload, NULL}, false},
    {"Tensor.add",
     "Tensor.add(other, *, alpha=None)\ninput + alpha * other, with alpha 1 by default.\n\nTensor.add(alpha, other)",
     (const overload *const[]){&add_overload, &add_alias_overload, NULL}, false},
    {"Tensor.add_",
     "Tensor.add_(other, *, alpha=None)\nAs add, in place.\n\nTensor.add_(alpha, other)",
     (const overload *const[]){&add_inplace_overload, &add_inplace_alias_overload, NULL}, false},
    {"Tensor.addbmm",
     "Tensor.addbmm(batch1, batch2, *, beta=None, alpha=None)\nbeta * input + alpha * the sum of the batches' products.",
     (const overload *const[]){&addbmm_overload, NULL}, false},
    {"Tensor.addcdiv",
     "Tensor.addcdiv(tensor1, tensor2, *, value=None)\ninput + value * tensor1 / tensor2, with value 1 by default.",
     (const overload *const[]){&addcdiv_overload, NULL}, false},
    {"Tensor.addcdiv_",
     "Tensor.addcdiv_(tensor1, tensor2, *, value=None)\nAs addcdiv, in place.",
     (const overload *const[]){&addcdiv_inplace_overload, NULL}, false},
    {"Tensor.addcmul",
     "Tensor.addcmul(tensor1, tensor2, *, value=None)\ninput + value * tensor1 * tensor2, with value 1 by default.",
     (const overload *const[]){&addcmul_overload, NULL}, false},
    {"Tensor.addcmul_",
     "Tensor.addcmul_(tensor1, tensor2, *, value=None)\nAs addcmul, in place.",
     (const overload *const[]){&addcmul_inplace_overload, NULL}, false},
    {"Tensor.addmm",
     "Tensor.addmm(mat1, mat2, *, beta=None, alpha=None)\nbeta * input + alpha * mm(mat1, mat2). Both factors are 1 by default, and with beta 0 the input is not read.",
     (const overload *const[]){&addmm_overload, NULL}, false},
    {"Tensor.addmm_",
     "Tensor.addmm_(mat1, mat2, *, beta=None, alpha=None)\nAs addmm, in place.",
     (const overload *const[]){&addmm_inplace_overload, NULL}, false},
    {"Tensor.addmv",
     "Tensor.addmv(mat, vec, *, beta=None, alpha=None)\nbeta * input + alpha * (mat @ vec).",
     (const overload *const[]){&addmv_overload, NULL}, false},
    {"Tensor.addr",
     "Tensor.addr(vec1, vec2, *, beta=None, alpha=None)\nbeta * input + alpha * outer(vec1, vec2).",
     (const overload *const[]){&addr_overload, NULL}, false},
    {"Tensor.adjoint",
     "Tensor.adjoint()\nAs mH.",
     (const overload *const[]){&adjoint_alias_overload, NULL}, false},
    {"Tensor.all",
     "Tensor.all(dim=None, keepdim=False)\nWhether all the elements over `dim` are nonzero.",
     (const overload *const[]){&all_overload, NULL}, false},
    {"Tensor.allclose",
     "Tensor.allclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)\nWhether isclose holds everywhere. False after a failure.",
     (const overload *const[]){&allclose_overload, NULL}, false},
    {"Tensor.amax",
     "Tensor.amax(dim=None, keepdim=False)\nThe largest value over `dim`, or over everything; NaN if there is one. Ties share the gradient.",
     (const overload *const[]){&amax_overload, NULL}, false},
    {"Tensor.amin",
     "Tensor.amin(dim=None, keepdim=False)\nThe smallest value, as amax finds the largest.",
     (const overload *const[]){&amin_overload, NULL}, false},
    {"Tensor.aminmax",
     "Tensor.aminmax(*, dim=None, keepdim=False)\nBoth amin and amax.",
     (const overload *const[]){&aminmax_overload, NULL}, false},
    {"Tensor.angle",
     "Tensor.angle()\nThe argument, from -pi to pi.",
     (const overload *const[]){&angle_overload, NULL}, false},
    {"Tensor.any",
     "Tensor.any(dim=None, keepdim=False)\nWhether any element over `dim` is nonzero.",
     (const overload *const[]){&any_overload, NULL}, false},
    {"Tensor.arccos",
     "Tensor.arccos()\nThe angle with this cosine.",
     (const overload *const[]){&acos_overload, NULL}, false},
    {"Tensor.arccos_",
     "Tensor.arccos_()\nAs acos, in place.",
     (const overload *const[]){&acos_inplace_overload, NULL}, false},
    {"Tensor.arccosh",
     "Tensor.arccosh()\nThe inverse of cosh.",
     (const overload *const[]){&acosh_overload, NULL}, false},
    {"Tensor.arccosh_",
     "Tensor.arccosh_()\nAs acosh, in place.",
     (const overload *const[]){&acosh_inplace_overload, NULL}, false},
    {"Tensor.arcsin",
     "Tensor.arcsin()\nThe angle with this sine.",
     (const overload *const[]){&asin_overload, NULL}, false},
    {"Tensor.arcsin_",
     "Tensor.arcsin_()\nAs asin, in place.",
     (const overload *const[]){&asin_inplace_overload, NULL}, false},
    {"Tensor.arcsinh",
     "Tensor.arcsinh()\nThe inverse of sinh.",
     (const overload *const[]){&asinh_overload, NULL}, false},
    {"Tensor.arcsinh_",
     "Tensor.arcsinh_()\nAs asinh, in place.",
     (const overload *const[]){&asinh_inplace_overload, NULL}, false},
    {"Tensor.arctan",
     "Tensor.arctan()\nThe angle with this tangent.",
     (const overload *const[]){&atan_overload, NULL}, false},
    {"Tensor.arctan2",
     "Tensor.arctan2(other)\nThe angle of the point (other, input), from -pi to pi.",
     (const overload *const[]){&atan2_overload, NULL}, false},
    {"Tensor.arctan2_",
     "Tensor.arctan2_(other)\nAs atan2, in place.",
     (const overload *const[]){&atan2_inplace_overload, NULL}, false},
    {"Tensor.arctan_",
     "Tensor.arctan_()\nAs atan, in place.",
     (const overload *const[]){&atan_inplace_overload, NULL}, false},
    {"Tensor.arctanh",
     "Tensor.arctanh()\nThe inverse of tanh.",
     (const overload *const[]){&atanh_overload, NULL}, false},
    {"Tensor.arctanh_",
     "Tensor.arctanh_()\nAs atanh, in place.",
     (const overload *const[]){&atanh_inplace_overload, NULL}, false},
    {"Tensor.argmax",
     "Tensor.argmax(dim=None, keepdim=False)\nThe first position of the largest value or of NaN, along `dim` or in the flattened tensor.",
     (const overload *const[]){&argmax_overload, NULL}, false},
    {"Tensor.argmin",
     "Tensor.argmin(dim=None, keepdim=False)\nThe first position of the smallest value or of NaN, along `dim` or in the flattened tensor.",
     (const overload *const[]){&argmin_overload, NULL}, false},
    {"Tensor.argsort",
     "Tensor.argsort(dim=-1, descending=False, *, stable=False)\nThe indices of sort.",
     (const overload *const[]){&argsort_overload, NULL}, false},
    {"Tensor.argwhere",
     "Tensor.argwhere()\nAs nonzero.",
     (const overload *const[]){&argwhere_alias_overload, NULL}, false},
    {"Tensor.as_strided",
     "Tensor.as_strided(size, stride, storage_offset=None)\nAny layout over the same storage. The offset counts from the storage's start, and by default is that of `input`.",
     (const overload *const[]){&as_strided_overload, NULL}, false},
    {"Tensor.asin",
     "Tensor.asin()\nThe angle with this sine.",
     (const overload *const[]){&asin_overload, NULL}, false},
    {"Tensor.asin_",
     "Tensor.asin_()\nAs asin, in place.",
     (const overload *const[]){&asin_inplace_overload, NULL}, false},
    {"Tensor.asinh",
     "Tensor.asinh()\nThe inverse of sinh.",
     (const overload *const[]){&asinh_overload, NULL}, false},
    {"Tensor.asinh_",
     "Tensor.asinh_()\nAs asinh, in place.",
     (const overload *const[]){&asinh_inplace_overload, NULL}, false},
    {"Tensor.atan",
     "Tensor.atan()\nThe angle with this tangent.",
     (const overload *const[]){&atan_overload, NULL}, false},
    {"Tensor.atan2",
     "Tensor.atan2(other)\nThe angle of the point (other, input), from -pi to pi.",
     (const overload *const[]){&atan2_overload, NULL}, false},
    {"Tensor.atan2_",
     "Tensor.atan2_(other)\nAs atan2, in place.",
     (const overload *const[]){&atan2_inplace_overload, NULL}, false},
    {"Tensor.atan_",
     "Tensor.atan_()\nAs atan, in place.",
     (const overload *const[]){&atan_inplace_overload, NULL}, false},
    {"Tensor.atanh",
     "Tensor.atanh()\nThe inverse of tanh.",
     (const overload *const[]){&atanh_overload, NULL}, false},
    {"Tensor.atanh_",
     "Tensor.atanh_()\nAs atanh, in place.",
     (const overload *const[]){&atanh_inplace_overload, NULL}, false},
    {"Tensor.backward",
     "Tensor.backward(gradient=None, retain_graph=False, *, inputs=None)\nAdds the gradient of `input` to every leaf that it depends on, or only to `inputs`, or on failure to none. `gradient` weights the elements, and may be left out if there is one. Saved values are freed unless `retain_graph`.",
     (const overload *const[]){&backward_overload, NULL}, false},
    {"Tensor.baddbmm",
     "Tensor.baddbmm(batch1, batch2, *, beta=None, alpha=None)\nAs addmm, with bmm.",
     (const overload *const[]){&baddbmm_overload, NULL}, false},
    {"Tensor.baddbmm_",
     "Tensor.baddbmm_(batch1, batch2, *, beta=None, alpha=None)\nAs baddbmm, in place.",
     (const overload *const[]){&baddbmm_inplace_overload, NULL}, false},
    {"Tensor.bernoulli",
     "Tensor.bernoulli(*, generator=None)\n1 with the probability that each element gives, else 0.",
     (const overload *const[]){&bernoulli_overload, NULL}, false},
    {"Tensor.bernoulli_",
     "Tensor.bernoulli_(p=None, *, generator=None)\nFills with 1 with probability `p`, or a half, and else with 0.",
     (const overload *const[]){&bernoulli_inplace_overload, NULL}, false},
    {"Tensor.bfloat16",
     "Tensor.bfloat16()\nTo bfloat16.",
     (const overload *const[]){&bfloat16_alias_overload, NULL}, false},
    {"Tensor.bincount",
     "Tensor.bincount(weights=None, minlength=0)\nHow often each whole number from 0 up occurs in a vector, or the sum of its weights.",
     (const overload *const[]){&bincount_overload, NULL}, false},
    {"Tensor.bitwise_and",
     "Tensor.bitwise_and(other)\ninput & other.",
     (const overload *const[]){&bitwise_and_overload, NULL}, false},
    {"Tensor.bitwise_and_",
     "Tensor.bitwise_and_(other)\nAs bitwise_and, in place.",
     (const overload *const[]){&bitwise_and_inplace_overload, NULL}, false},
    {"Tensor.bitwise_left_shift",
     "Tensor.bitwise_left_shift(other)\ninput << other. A count that is negative or too large shifts every bit out.",
     (const overload *const[]){&bitwise_left_shift_overload, NULL}, false},
    {"Tensor.bitwise_left_shift_",
     "Tensor.bitwise_left_shift_(other)\nAs bitwise_left_shift, in place.",
     (const overload *const[]){&bitwise_left_shift_inplace_overload, NULL}, false},
    {"Tensor.bitwise_not",
     "Tensor.bitwise_not()\n~input; for bool, logical not.",
     (const overload *const[]){&bitwise_not_overload, NULL}, false},
    {"Tensor.bitwise_not_",
     "Tensor.bitwise_not_()\nAs bitwise_not, in place.",
     (const overload *const[]){&bitwise_not_inplace_overload, NULL}, false},
    {"Tensor.bitwise_or",
     "Tensor.bitwise_or(other)\ninput | other.",
     (const overload *const[]){&bitwise_or_overload, NULL}, false},
    {"Tensor.bitwise_or_",
     "Tensor.bitwise_or_(other)\nAs bitwise_or, in place.",
     (const overload *const[]){&bitwise_or_inplace_overload, NULL}, false},
    {"Tensor.bitwise_right_shift",
     "Tensor.bitwise_right_shift(other)\ninput >> other, keeping the sign.",
     (const overload *const[]){&bitwise_right_shift_overload, NULL}, false},
    {"Tensor.bitwise_right_shift_",
     "Tensor.bitwise_right_shift_(other)\nAs bitwise_right_shift, in place.",
     (const overload *const[]){&bitwise_right_shift_inplace_overload, NULL}, false},
    {"Tensor.bitwise_xor",
     "Tensor.bitwise_xor(other)\ninput ^ other.",
     (const overload *const[]){&bitwise_xor_overload, NULL}, false},
    {"Tensor.bitwise_xor_",
     "Tensor.bitwise_xor_(other)\nAs bitwise_xor, in place.",
     (const overload *const[]){&bitwise_xor_inplace_overload, NULL}, false},
    {"Tensor.bmm",
     "Tensor.bmm(mat2)\nThe products of two equally long batches of matrices.",
     (const overload *const[]){&bmm_overload, NULL}, false},
    {"Tensor.bool",
     "Tensor.bool()\nTo bool.",
     (const overload *const[]){&bool_alias_overload, NULL}, false},
    {"Tensor.broadcast_to",
     "Tensor.broadcast_to(size)\nAs expand.",
     (const overload *const[]){&broadcast_to_alias_overload, NULL}, false},
    {"Tensor.buffer_handle",
     "Tensor.buffer_handle()\nThe address of the storage's native buffer.",
     (const overload *const[]){&buffer_handle_alias_overload, NULL}, false},
    {"Tensor.byte",
     "Tensor.byte()\nTo uint8.",
     (const overload *const[]){&byte_alias_overload, NULL}, false},
    {"Tensor.cauchy_",
     "Tensor.cauchy_(median=0.0, sigma=1.0, *, generator=None)\nFills with numbers from Cauchy's distribution.",
     (const overload *const[]){&cauchy_inplace_overload, NULL}, false},
    {"Tensor.cdouble",
     "Tensor.cdouble()\nTo complex128.",
     (const overload *const[]){&cdouble_alias_overload, NULL}, false},
    {"Tensor.ceil",
     "Tensor.ceil()\nRounds up.",
     (const overload *const[]){&ceil_overload, NULL}, false},
    {"Tensor.ceil_",
     "Tensor.ceil_()\nAs ceil, in place.",
     (const overload *const[]){&ceil_inplace_overload, NULL}, false},
    {"Tensor.cfloat",
     "Tensor.cfloat()\nTo complex64.",
     (const overload *const[]){&cfloat_alias_overload, NULL}, false},
    {"Tensor.char",
     "Tensor.char()\nTo int8.",
     (const overload *const[]){&char_alias_overload, NULL}, false},
    {"Tensor.cholesky_inverse",
     "Tensor.cholesky_inverse(upper=False)\nThe inverse of the matrix whose Cholesky factor this is.",
     (const overload *const[]){&cholesky_inverse_overload, NULL}, false},
    {"Tensor.cholesky_solve",
     "Tensor.cholesky_solve(L, upper=False)\nX with A X = B, from the Cholesky factor of A.",
     (const overload *const[]){&cholesky_solve_overload, NULL}, false},
    {"Tensor.chunk",
     "Tensor.chunk(chunks, dim=0)\nAt most `chunks` pieces of one size; the last may be smaller.",
     (const overload *const[]){&chunk_overload, NULL}, false},
    {"Tensor.clamp",
     "Tensor.clamp(min=None, max=None)\nLimits to a range, of which at least one end must be given.",
     (const overload *const[]){&clamp_overload, NULL}, false},
    {"Tensor.clamp_",
     "Tensor.clamp_(min=None, max=None)\nAs clamp, in place.",
     (const overload *const[]){&clamp_inplace_overload, NULL}, false},
    {"Tensor.clamp_max",
     "Tensor.clamp_max(max)\nAs clamp.",
     (const overload *const[]){&clamp_max_alias_overload, NULL}, false},
    {"Tensor.clamp_max_",
     "Tensor.clamp_max_(max)\nAs clamp_.",
     (const overload *const[]){&clamp_max_inplace_alias_overload, NULL}, false},
    {"Tensor.clamp_min",
     "Tensor.clamp_min(min)\nAs clamp.",
     (const overload *const[]){&clamp_min_alias_overload, NULL}, false},
    {"Tensor.clamp_min_",
     "Tensor.clamp_min_(min)\nAs clamp_.",
     (const overload *const[]){&clamp_min_inplace_alias_overload, NULL}, false},
    {"Tensor.clip",
     "Tensor.clip(min=None, max=None)\nAs clamp.",
     (const overload *const[]){&clip_alias_overload, NULL}, false},
    {"Tensor.clip_",
     "Tensor.clip_(min=None, max=None)\nAs clamp, in place.",
     (const overload *const[]){&clamp_inplace_overload, NULL}, false},
    {"Tensor.clone",
     "Tensor.clone()\nA copy, with the dimensions in the same order in memory.",
     (const overload *const[]){&clone_overload, NULL}, false},
    {"Tensor.coalesce",
     "Tensor.coalesce()\nA sparse tensor with its elements in row-major order, and those at one position added up.",
     (const overload *const[]){&coalesce_overload, NULL}, false},
    {"Tensor.col_indices",
     "Tensor.col_indices()\nA copy of the columns of a CSR matrix's elements.",
     (const overload *const[]){&col_indices_overload, NULL}, false},
    {"Tensor.conj",
     "Tensor.conj()\nThe conjugate, in new memory. A real tensor is its own.",
     (const overload *const[]){&conj_overload, NULL}, false},
    {"Tensor.conj_physical",
     "Tensor.conj_physical()\nAs conj.",
     (const overload *const[]){&conj_physical_alias_overload, NULL}, false},
    {"Tensor.contiguous",
     "Tensor.contiguous()\nThe same tensor if it is row-major without gaps; otherwise such a copy.",
     (const overload *const[]){&contiguous_overload, NULL}, false},
    {"Tensor.copy_",
     "Tensor.copy_(src, non_blocking=False)\nOverwrites with `src`, which is broadcast and may have any dtype and device.",
     (const overload *const[]){&copy_inplace_overload, NULL}, false},
    {"Tensor.copysign",
     "Tensor.copysign(other)\nThe magnitude of `input` with the sign bit of `other`.",
     (const overload *const[]){&copysign_overload, NULL}, false},
    {"Tensor.copysign_",
     "Tensor.copysign_(other)\nAs copysign, in place.",
     (const overload *const[]){&copysign_inplace_overload, NULL}, false},
    {"Tensor.corrcoef",
     "Tensor.corrcoef()\nPearson's correlations of the rows.",
     (const overload *const[]){&corrcoef_overload, NULL}, false},
    {"Tensor.cos",
     "Tensor.cos()\nThe cosine of an angle in radians.",
     (const overload *const[]){&cos_overload, NULL}, false},
    {"Tensor.cos_",
     "Tensor.cos_()\nAs cos, in place.",
     (const overload *const[]){&cos_inplace_overload, NULL}, false},
    {"Tensor.cosh",
     "Tensor.cosh()\nThe hyperbolic cosine.",
     (const overload *const[]){&cosh_overload, NULL}, false},
    {"Tensor.cosh_",
     "Tensor.cosh_()\nAs cosh, in place.",
     (const overload *const[]){&cosh_inplace_overload, NULL}, false},
    {"Tensor.count_nonzero",
     "Tensor.count_nonzero(dim=None)\nHow many elements over `dim` are nonzero.",
     (const overload *const[]){&count_nonzero_overload, NULL}, false},
    {"Tensor.cov",
     "Tensor.cov(*, correction=1, fweights=None, aweights=None)\nThe covariances of the rows. Each column is an observation, repeated `fweights` times and weighted by `aweights`.",
     (const overload *const[]){&cov_overload, NULL}, false},
    {"Tensor.cpu",
     "Tensor.cpu()\nTo the CPU.",
     (const overload *const[]){&cpu_alias_overload, NULL}, false},
    {"Tensor.cross",
     "Tensor.cross(other, dim=None)\nThe vector product along `dim`, or the first dimension of size 3.",
     (const overload *const[]){&cross_overload, NULL}, false},
    {"Tensor.crow_indices",
     "Tensor.crow_indices()\nA copy of where each row of a CSR matrix starts, and of where the last ends.",
     (const overload *const[]){&crow_indices_overload, NULL}, false},
    {"Tensor.cuda",
     "Tensor.cuda(device=None, non_blocking=False)\nTo `device`, or the first CUDA device.",
     (const overload *const[]){&cuda_alias_overload, NULL}, false},
    {"Tensor.cummax",
     "Tensor.cummax(dim)\nThe running maximum along `dim`, and its last position so far.",
     (const overload *const[]){&cummax_overload, NULL}, false},
    {"Tensor.cummin",
     "Tensor.cummin(dim)\nThe running minimum along `dim`, and its last position so far.",
     (const overload *const[]){&cummin_overload, NULL}, false},
    {"Tensor.cumprod",
     "Tensor.cumprod(dim, *, dtype=None)\nThe running product along `dim`, with the dtypes of sum.",
     (const overload *const[]){&cumprod_overload, NULL}, false},
    {"Tensor.cumprod_",
     "Tensor.cumprod_(dim, *, dtype=None)\nAs cumprod, in place.",
     (const overload *const[]){&cumprod_inplace_overload, NULL}, false},
    {"Tensor.cumsum",
     "Tensor.cumsum(dim, *, dtype=None)\nThe running sum along `dim`, with the dtypes of sum.",
     (const overload *const[]){&cumsum_overload, NULL}, false},
    {"Tensor.cumsum_",
     "Tensor.cumsum_(dim, *, dtype=None)\nAs cumsum, in place.",
     (const overload *const[]){&cumsum_inplace_overload, NULL}, false},
    {"Tensor.data",
     "Tensor.data\nAs detach.",
     (const overload *const[]){&data_alias_overload, NULL}, true},
    {"Tensor.deg2rad",
     "Tensor.deg2rad()\nDegrees as radians.",
     (const overload *const[]){&deg2rad_overload, NULL}, false},
    {"Tensor.deg2rad_",
     "Tensor.deg2rad_()\nAs deg2rad, in place.",
     (const overload *const[]){&deg2rad_inplace_overload, NULL}, false},
    {"Tensor.dequantize",
     "Tensor.dequantize()\nThe numbers that a quantised tensor stands for, in float32. Any other tensor is converted to that.",
     (const overload *const[]){&dequantize_overload, NULL}, false},
    {"Tensor.det",
     "Tensor.det()\nThe determinant.",
     (const overload *const[]){&linalg_det_overload, NULL}, false},
    {"Tensor.detach",
     "Tensor.detach()\nThe same memory with no history.",
     (const overload *const[]){&detach_overload, NULL}, false},
    {"Tensor.detach_",
     "Tensor.detach_()\nMakes the tensor itself forget its history.",
     (const overload *const[]){&detach_inplace_overload, NULL}, false},
    {"Tensor.diag",
     "Tensor.diag(diagonal=0)\nA matrix with a vector on a diagonal, or a copy of a diagonal of a matrix.",
     (const overload *const[]){&diag_overload, NULL}, false},
    {"Tensor.diag_embed",
     "Tensor.diag_embed(offset=0, dim1=-2, dim2=-1)\nReplaces the last dimension with two, which have it on a diagonal.",
     (const overload *const[]){&diag_embed_overload, NULL}, false},
    {"Tensor.diagflat",
     "Tensor.diagflat(offset=0)\nA matrix with all the elements on one diagonal.",
     (const overload *const[]){&diagflat_alias_overload, NULL}, false},
    {"Tensor.diagonal",
     "Tensor.diagonal(offset=0, dim1=0, dim2=1)\nReplaces two dimensions with their diagonal, as the last. A positive offset is above the main one.",
     (const overload *const[]){&diagonal_overload, NULL}, false},
    {"Tensor.diagonal_scatter",
     "Tensor.diagonal_scatter(src, offset=0, dim1=0, dim2=1)\nA copy with `src` on that diagonal.",
     (const overload *const[]){&diagonal_scatter_overload, NULL}, false},
    {"Tensor.diff",
     "Tensor.diff(n=1, dim=-1, prepend=None, append=None)\nEach element less the one before it along `dim`, `n` times over.",
     (const overload *const[]){&diff_overload, NULL}, false},
    {"Tensor.digamma",
     "Tensor.digamma()\nThe derivative of lgamma.",
     (const overload *const[]){&digamma_overload, NULL}, false},
    {"Tensor.digamma_",
     "Tensor.digamma_()\nAs digamma, in place.",
     (const overload *const[]){&digamma_inplace_overload, NULL}, false},
    {"Tensor.dim",
     "Tensor.dim()\nThe number of dimensions.",
     (const overload *const[]){&dim_alias_overload, NULL}, false},
    {"Tensor.dist",
     "Tensor.dist(other, p=2.0)\nThe norm of the difference.",
     (const overload *const[]){&dist_overload, NULL}, false},
    {"Tensor.div",
     "Tensor.div(other, *, rounding_mode=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"Tensor.div_",
     "Tensor.div_(other, *, rounding_mode=None)\nAs div, in place.",
     (const overload *const[]){&div_inplace_overload, NULL}, false},
    {"Tensor.divide",
     "Tensor.divide(other, *, rounding_mode=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"Tensor.divide_",
     "Tensor.divide_(other, *, rounding_mode=None)\nAs div, in place.",
     (const overload *const[]){&div_inplace_overload, NULL}, false},
    {"Tensor.dot",
     "Tensor.dot(tensor)\nThe sum of the products of two vectors' elements.",
     (const overload *const[]){&dot_overload, NULL}, false},
    {"Tensor.double",
     "Tensor.double()\nTo float64.",
     (const overload *const[]){&double_alias_overload, NULL}, false},
    {"Tensor.dsplit",
     "Tensor.dsplit(sections)\nEqual parts along dimension 2.\n\nTensor.dsplit(indices)",
     (const overload *const[]){&dsplit_alias_overload, &dsplit_alias_too_overload, NULL}, false},
    {"Tensor.element_size",
     "Tensor.element_size()\nBytes per element.",
     (const overload *const[]){&element_size_alias_overload, NULL}, false},
    {"Tensor.eq",
     "Tensor.eq(other)\ninput == other.",
     (const overload *const[]){&eq_overload, NULL}, false},
    {"Tensor.eq_",
     "Tensor.eq_(other)\nAs eq, in place.",
     (const overload *const[]){&eq_inplace_overload, NULL}, false},
    {"Tensor.equal",
     "Tensor.equal(other)\nWhether the shapes and all the elements are equal. False after a failure.",
     (const overload *const[]){&equal_overload, NULL}, false},
    {"Tensor.erf",
     "Tensor.erf()\nThe error function.",
     (const overload *const[]){&erf_overload, NULL}, false},
    {"Tensor.erf_",
     "Tensor.erf_()\nAs erf, in place.",
     (const overload *const[]){&erf_inplace_overload, NULL}, false},
    {"Tensor.erfc",
     "Tensor.erfc()\n1 - erf(input), accurate where that is small.",
     (const overload *const[]){&erfc_overload, NULL}, false},
    {"Tensor.erfc_",
     "Tensor.erfc_()\nAs erfc, in place.",
     (const overload *const[]){&erfc_inplace_overload, NULL}, false},
    {"Tensor.erfinv",
     "Tensor.erfinv()\nThe inverse of erf.",
     (const overload *const[]){&erfinv_overload, NULL}, false},
    {"Tensor.erfinv_",
     "Tensor.erfinv_()\nAs erfinv, in place.",
     (const overload *const[]){&erfinv_inplace_overload, NULL}, false},
    {"Tensor.exp",
     "Tensor.exp()\ne to the power of input.",
     (const overload *const[]){&exp_overload, NULL}, false},
    {"Tensor.exp2",
     "Tensor.exp2()\n2 to the power of input.",
     (const overload *const[]){&exp2_overload, NULL}, false},
    {"Tensor.exp2_",
     "Tensor.exp2_()\nAs exp2, in place.",
     (const overload *const[]){&exp2_inplace_overload, NULL}, false},
    {"Tensor.exp_",
     "Tensor.exp_()\nAs exp, in place.",
     (const overload *const[]){&exp_inplace_overload, NULL}, false},
    {"Tensor.expand",
     "Tensor.expand(size)\nBroadcasts without copying. A size of -1 stays as it is.",
     (const overload *const[]){&expand_overload, NULL}, false},
    {"Tensor.expand_as",
     "Tensor.expand_as(other)\nTo the shape of `other`.",
     (const overload *const[]){&expand_as_alias_overload, NULL}, false},
    {"Tensor.expm1",
     "Tensor.expm1()\nexp(input) - 1, accurate near 0.",
     (const overload *const[]){&expm1_overload, NULL}, false},
    {"Tensor.expm1_",
     "Tensor.expm1_()\nAs expm1, in place.",
     (const overload *const[]){&expm1_inplace_overload, NULL}, false},
    {"Tensor.exponential_",
     "Tensor.exponential_(lambd=1.0, *, generator=None)\nFills with exponential values, whose mean is 1 / lambd.",
     (const overload *const[]){&exponential_inplace_overload, NULL}, false},
    {"Tensor.fill_",
     "Tensor.fill_(value)\nOverwrites with one value, which must fit the dtype.",
     (const overload *const[]){&fill_inplace_overload, NULL}, false},
    {"Tensor.fix",
     "Tensor.fix()\nRounds towards zero.",
     (const overload *const[]){&trunc_overload, NULL}, false},
    {"Tensor.fix_",
     "Tensor.fix_()\nAs trunc, in place.",
     (const overload *const[]){&trunc_inplace_overload, NULL}, false},
    {"Tensor.flatten",
     "Tensor.flatten(start_dim=0, end_dim=-1)\nMerges a range of dimensions, both ends included. Copies if it must.",
     (const overload *const[]){&flatten_overload, NULL}, false},
    {"Tensor.flip",
     "Tensor.flip(dims)\nA copy, reversed along `dims`.",
     (const overload *const[]){&flip_overload, NULL}, false},
    {"Tensor.fliplr",
     "Tensor.fliplr()\nReverses dimension 1.",
     (const overload *const[]){&fliplr_alias_overload, NULL}, false},
    {"Tensor.flipud",
     "Tensor.flipud()\nReverses dimension 0.",
     (const overload *const[]){&flipud_alias_overload, NULL}, false},
    {"Tensor.float",
     "Tensor.float()\nTo float32.",
     (const overload *const[]){&float_alias_overload, NULL}, false},
    {"Tensor.float_power",
     "Tensor.float_power(exponent)\nAs pow, in float64 or complex128.",
     (const overload *const[]){&float_power_overload, NULL}, false},
    {"Tensor.floor",
     "Tensor.floor()\nRounds down.",
     (const overload *const[]){&floor_overload, NULL}, false},
    {"Tensor.floor_",
     "Tensor.floor_()\nAs floor, in place.",
     (const overload *const[]){&floor_inplace_overload, NULL}, false},
    {"Tensor.floor_divide",
     "Tensor.floor_divide(other)\nAs div, rounding down.",
     (const overload *const[]){&floor_divide_alias_overload, NULL}, false},
    {"Tensor.floor_divide_",
     "Tensor.floor_divide_(other)\nAs floor_divide, in place.",
     (const overload *const[]){&floor_divide_inplace_alias_overload, NULL}, false},
    {"Tensor.fmax",
     "Tensor.fmax(other)\nThe larger of each pair, and not NaN unless both are.",
     (const overload *const[]){&fmax_overload, NULL}, false},
    {"Tensor.fmin",
     "Tensor.fmin(other)\nThe smaller of each pair, and not NaN unless both are.",
     (const overload *const[]){&fmin_overload, NULL}, false},
    {"Tensor.fmod",
     "Tensor.fmod(other)\nWhat truncated division leaves, with the sign of `input`.",
     (const overload *const[]){&fmod_overload, NULL}, false},
    {"Tensor.fmod_",
     "Tensor.fmod_(other)\nAs fmod, in place.",
     (const overload *const[]){&fmod_inplace_overload, NULL}, false},
    {"Tensor.frac",
     "Tensor.frac()\nWhat lies after the point, with the sign of input.",
     (const overload *const[]){&frac_overload, NULL}, false},
    {"Tensor.frac_",
     "Tensor.frac_()\nAs frac, in place.",
     (const overload *const[]){&frac_inplace_overload, NULL}, false},
    {"Tensor.frexp",
     "Tensor.frexp()\nA mantissa whose magnitude is in [0.5, 1), and the int32 power of 2 that it is multiplied by.",
     (const overload *const[]){&frexp_overload, NULL}, false},
    {"Tensor.gather",
     "Tensor.gather(dim, index)\nFor dim 0: result[i][j] = input[index[i][j]][j].",
     (const overload *const[]){&gather_overload, NULL}, false},
    {"Tensor.gcd",
     "Tensor.gcd(other)\nThe greatest common divisor of integers.",
     (const overload *const[]){&gcd_overload, NULL}, false},
    {"Tensor.ge",
     "Tensor.ge(other)\ninput >= other.",
     (const overload *const[]){&ge_overload, NULL}, false},
    {"Tensor.ge_",
     "Tensor.ge_(other)\nAs ge, in place.",
     (const overload *const[]){&ge_inplace_overload, NULL}, false},
    {"Tensor.geometric_",
     "Tensor.geometric_(p, *, generator=None)\nFills with the count of trials up to the first success.",
     (const overload *const[]){&geometric_inplace_overload, NULL}, false},
    {"Tensor.ger",
     "Tensor.ger(vec2)\nThe matrix of every product of two vectors' elements.",
     (const overload *const[]){&outer_overload, NULL}, false},
    {"Tensor.greater",
     "Tensor.greater(other)\ninput > other.",
     (const overload *const[]){&gt_overload, NULL}, false},
    {"Tensor.greater_",
     "Tensor.greater_(other)\nAs gt, in place.",
     (const overload *const[]){&gt_inplace_overload, NULL}, false},
    {"Tensor.greater_equal",
     "Tensor.greater_equal(other)\ninput >= other.",
     (const overload *const[]){&ge_overload, NULL}, false},
    {"Tensor.greater_equal_",
     "Tensor.greater_equal_(other)\nAs ge, in place.",
     (const overload *const[]){&ge_inplace_overload, NULL}, false},
    {"Tensor.gt",
     "Tensor.gt(other)\ninput > other.",
     (const overload *const[]){&gt_overload, NULL}, false},
    {"Tensor.gt_",
     "Tensor.gt_(other)\nAs gt, in place.",
     (const overload *const[]){&gt_inplace_overload, NULL}, false},
    {"Tensor.half",
     "Tensor.half()\nTo float16.",
     (const overload *const[]){&half_alias_overload, NULL}, false},
    {"Tensor.heaviside",
     "Tensor.heaviside(values)\n0 below 0, 1 above it, and `values` at it.",
     (const overload *const[]){&heaviside_overload, NULL}, false},
    {"Tensor.histc",
     "Tensor.histc(bins=100, min=0.0, max=0.0)\nCounts in equal bins from `min` to `max`, or if those are equal over the elements' range. Others are not counted.",
     (const overload *const[]){&histc_overload, NULL}, false},
    {"Tensor.histogram",
     "Tensor.histogram(bins=100, *, range=None, weight=None, density=False, edges=None)\nThe counts or summed weights in equal bins over `range`, or between `edges`, and the edges. The last bin has its upper edge.\n\nTensor.histogram(bins, *, weight=None, density=False)",
     (const overload *const[]){&histogram_overload, &histogram_alias_overload, NULL}, false},
    {"Tensor.hsplit",
     "Tensor.hsplit(sections)\nEqual parts along dimension 1, or a vector along 0.\n\nTensor.hsplit(indices)",
     (const overload *const[]){&hsplit_alias_overload, &hsplit_alias_too_overload, NULL}, false},
    {"Tensor.hypot",
     "Tensor.hypot(other)\nsqrt(input^2 + other^2), without overflow.",
     (const overload *const[]){&hypot_overload, NULL}, false},
    {"Tensor.hypot_",
     "Tensor.hypot_(other)\nAs hypot, in place.",
     (const overload *const[]){&hypot_inplace_overload, NULL}, false},
    {"Tensor.i0",
     "Tensor.i0()\nThe modified Bessel function of the first kind, of order 0.",
     (const overload *const[]){&i0_overload, NULL}, false},
    {"Tensor.i0_",
     "Tensor.i0_()\nAs i0, in place.",
     (const overload *const[]){&i0_inplace_overload, NULL}, false},
    {"Tensor.igamma",
     "Tensor.igamma(other)\nThe regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient.",
     (const overload *const[]){&igamma_overload, NULL}, false},
    {"Tensor.igamma_",
     "Tensor.igamma_(other)\nAs igamma, in place.",
     (const overload *const[]){&igamma_inplace_overload, NULL}, false},
    {"Tensor.igammac",
     "Tensor.igammac(other)\n1 - igamma, accurate where that is small.",
     (const overload *const[]){&igammac_overload, NULL}, false},
    {"Tensor.igammac_",
     "Tensor.igammac_(other)\nAs igammac, in place.",
     (const overload *const[]){&igammac_inplace_overload, NULL}, false},
    {"Tensor.imag",
     "Tensor.imag\nAs imag.",
     (const overload *const[]){&imag_alias_overload, NULL}, true},
    {"Tensor.index_add",
     "Tensor.index_add(dim, index, source, *, alpha=None)\nA copy with alpha * source added at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_add_overload, NULL}, false},
    {"Tensor.index_add_",
     "Tensor.index_add_(dim, index, source, *, alpha=None)\nAs index_add, in place.",
     (const overload *const[]){&index_add_inplace_overload, NULL}, false},
    {"Tensor.index_copy",
     "Tensor.index_copy(dim, index, source)\nA copy with `source` at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_copy_overload, NULL}, false},
    {"Tensor.index_copy_",
     "Tensor.index_copy_(dim, index, source)\nAs index_copy, in place.",
     (const overload *const[]){&index_copy_inplace_overload, NULL}, false},
    {"Tensor.index_fill",
     "Tensor.index_fill(dim, index, value)\nA copy with `value` at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_fill_overload, NULL}, false},
    {"Tensor.index_fill_",
     "Tensor.index_fill_(dim, index, value)\nAs index_fill, in place.",
     (const overload *const[]){&index_fill_inplace_overload, NULL}, false},
    {"Tensor.index_put",
     "Tensor.index_put(indices, values, accumulate=False)\nA copy with result[indices] = values, or += if it accumulates.",
     (const overload *const[]){&index_put_overload, NULL}, false},
    {"Tensor.index_put_",
     "Tensor.index_put_(indices, values, accumulate=False)\nAs index_put, in place.",
     (const overload *const[]){&index_put_inplace_overload, NULL}, false},
    {"Tensor.index_reduce",
     "Tensor.index_reduce(dim, index, source, reduce, *, include_self=True)\nAs index_add, combining in another way.",
     (const overload *const[]){&index_reduce_overload, NULL}, false},
    {"Tensor.index_reduce_",
     "Tensor.index_reduce_(dim, index, source, reduce, *, include_self=True)\nAs index_reduce, in place.",
     (const overload *const[]){&index_reduce_inplace_overload, NULL}, false},
    {"Tensor.index_select",
     "Tensor.index_select(dim, index)\nThe positions of `dim` that a vector lists.",
     (const overload *const[]){&index_select_overload, NULL}, false},
    {"Tensor.indices",
     "Tensor.indices()\nA copy of their positions, [rank, count].",
     (const overload *const[]){&coo_indices_overload, NULL}, false},
    {"Tensor.inner",
     "Tensor.inner(other)\nSums products over the last dimension of each.",
     (const overload *const[]){&inner_overload, NULL}, false},
    {"Tensor.int",
     "Tensor.int()\nTo int32.",
     (const overload *const[]){&int_alias_overload, NULL}, false},
    {"Tensor.inverse",
     "Tensor.inverse()\nThe inverse.",
     (const overload *const[]){&linalg_inv_overload, NULL}, false},
    {"Tensor.is_coalesced",
     "Tensor.is_coalesced()\nWhether a sparse tensor is known to be as coalesce would make it.",
     (const overload *const[]){&is_coalesced_overload, NULL}, false},
    {"Tensor.is_complex",
     "Tensor.is_complex()\nWhether the dtype is complex.",
     (const overload *const[]){&is_complex_alias_overload, NULL}, false},
    {"Tensor.is_contiguous",
     "Tensor.is_contiguous()\nWhether it is row-major without gaps.",
     (const overload *const[]){&is_contiguous_alias_overload, NULL}, false},
    {"Tensor.is_cpu",
     "Tensor.is_cpu\nWhether it is on the CPU.",
     (const overload *const[]){&is_cpu_alias_overload, NULL}, true},
    {"Tensor.is_floating_point",
     "Tensor.is_floating_point()\nWhether the dtype is floating.",
     (const overload *const[]){&is_floating_point_alias_overload, NULL}, false},
    {"Tensor.is_gpu",
     "Tensor.is_gpu\nWhether it is on a GPU of any kind.",
     (const overload *const[]){&is_gpu_alias_overload, NULL}, true},
    {"Tensor.is_leaf",
     "Tensor.is_leaf\nWhether no recorded op made it.",
     (const overload *const[]){&is_leaf_alias_overload, NULL}, true},
    {"Tensor.is_parameter",
     "Tensor.is_parameter()\nWhether `parameter` made it, or a module has had it as one.",
     (const overload *const[]){&is_parameter_overload, NULL}, false},
    {"Tensor.is_quantized",
     "Tensor.is_quantized\nWhether it is stored in blocks.",
     (const overload *const[]){&is_quantized_overload, NULL}, true},
    {"Tensor.is_sparse",
     "Tensor.is_sparse\nWhether the layout is COO.",
     (const overload *const[]){&is_sparse_alias_overload, NULL}, true},
    {"Tensor.is_sparse_csr",
     "Tensor.is_sparse_csr\nWhether the layout is CSR.",
     (const overload *const[]){&is_sparse_csr_alias_overload, NULL}, true},
    {"Tensor.isclose",
     "Tensor.isclose(other, rtol=1e-05, atol=1e-08, equal_nan=False)\nWhere |input - other| <= atol + rtol * |other|.",
     (const overload *const[]){&isclose_overload, NULL}, false},
    {"Tensor.isfinite",
     "Tensor.isfinite()\nWhich elements are neither NaN nor infinite.",
     (const overload *const[]){&isfinite_overload, NULL}, false},
    {"Tensor.isinf",
     "Tensor.isinf()\nWhich elements are infinite.",
     (const overload *const[]){&isinf_overload, NULL}, false},
    {"Tensor.isnan",
     "Tensor.isnan()\nWhich elements are NaN.",
     (const overload *const[]){&isnan_overload, NULL}, false},
    {"Tensor.isneginf",
     "Tensor.isneginf()\nWhether each element is -infinity.",
     (const overload *const[]){&isneginf_overload, NULL}, false},
    {"Tensor.isposinf",
     "Tensor.isposinf()\nWhether each element is infinity.",
     (const overload *const[]){&isposinf_overload, NULL}, false},
    {"Tensor.isreal",
     "Tensor.isreal()\nWhether each element has no imaginary part.",
     (const overload *const[]){&isreal_overload, NULL}, false},
    {"Tensor.istft",
     "Tensor.istft(n_fft, hop_length=None, win_length=None, window=None, center=True, normalized=False, onesided=None, length=None, return_complex=False)\nThe inverse of stft.",
     (const overload *const[]){&istft_overload, NULL}, false},
    {"Tensor.kron",
     "Tensor.kron(other)\nThe Kronecker product: a block of `other` times each element of `input`.",
     (const overload *const[]){&kron_overload, NULL}, false},
    {"Tensor.kthvalue",
     "Tensor.kthvalue(k, dim=-1, keepdim=False)\nThe k-th smallest along `dim`, counting from 1.",
     (const overload *const[]){&kthvalue_overload, NULL}, false},
    {"Tensor.layout",
     "Tensor.layout\n\"strided\", \"sparse_coo\" or \"sparse_csr\".",
     (const overload *const[]){&layout_alias_overload, NULL}, true},
    {"Tensor.lcm",
     "Tensor.lcm(other)\nTheir least common multiple.",
     (const overload *const[]){&lcm_overload, NULL}, false},
    {"Tensor.ldexp",
     "Tensor.ldexp(other)\ninput * 2^other.",
     (const overload *const[]){&ldexp_overload, NULL}, false},
    {"Tensor.le",
     "Tensor.le(other)\ninput <= other.",
     (const overload *const[]){&le_overload, NULL}, false},
    {"Tensor.le_",
     "Tensor.le_(other)\nAs le, in place.",
     (const overload *const[]){&le_inplace_overload, NULL}, false},
    {"Tensor.lerp",
     "Tensor.lerp(end, weight)\ninput + weight * (end - input), exact at both ends.",
     (const overload *const[]){&lerp_overload, NULL}, false},
    {"Tensor.lerp_",
     "Tensor.lerp_(end, weight)\nAs lerp, in place.",
     (const overload *const[]){&lerp_inplace_overload, NULL}, false},
    {"Tensor.less",
     "Tensor.less(other)\ninput < other.",
     (const overload *const[]){&lt_overload, NULL}, false},
    {"Tensor.less_",
     "Tensor.less_(other)\nAs lt, in place.",
     (const overload *const[]){&lt_inplace_overload, NULL}, false},
    {"Tensor.less_equal",
     "Tensor.less_equal(other)\ninput <= other.",
     (const overload *const[]){&le_overload, NULL}, false},
    {"Tensor.less_equal_",
     "Tensor.less_equal_(other)\nAs le, in place.",
     (const overload *const[]){&le_inplace_overload, NULL}, false},
    {"Tensor.lgamma",
     "Tensor.lgamma()\nThe logarithm of the magnitude of the gamma function.",
     (const overload *const[]){&lgamma_overload, NULL}, false},
    {"Tensor.lgamma_",
     "Tensor.lgamma_()\nAs lgamma, in place.",
     (const overload *const[]){&lgamma_inplace_overload, NULL}, false},
    {"Tensor.log",
     "Tensor.log()\nThe natural logarithm.",
     (const overload *const[]){&log_overload, NULL}, false},
    {"Tensor.log10",
     "Tensor.log10()\nThe logarithm to base 10.",
     (const overload *const[]){&log10_overload, NULL}, false},
    {"Tensor.log10_",
     "Tensor.log10_()\nAs log10, in place.",
     (const overload *const[]){&log10_inplace_overload, NULL}, false},
    {"Tensor.log1p",
     "Tensor.log1p()\nlog(1 + input), accurate near 0.",
     (const overload *const[]){&log1p_overload, NULL}, false},
    {"Tensor.log1p_",
     "Tensor.log1p_()\nAs log1p, in place.",
     (const overload *const[]){&log1p_inplace_overload, NULL}, false},
    {"Tensor.log2",
     "Tensor.log2()\nThe logarithm to base 2.",
     (const overload *const[]){&log2_overload, NULL}, false},
    {"Tensor.log2_",
     "Tensor.log2_()\nAs log2, in place.",
     (const overload *const[]){&log2_inplace_overload, NULL}, false},
    {"Tensor.log_",
     "Tensor.log_()\nAs log, in place.",
     (const overload *const[]){&log_inplace_overload, NULL}, false},
    {"Tensor.log_normal_",
     "Tensor.log_normal_(mean=1.0, std=2.0, *, generator=None)\nFills with the exponentials of normal numbers.",
     (const overload *const[]){&log_normal_inplace_overload, NULL}, false},
    {"Tensor.log_softmax",
     "Tensor.log_softmax(dim, dtype=None)\nThe logarithm of softmax, computed without overflow.",
     (const overload *const[]){&log_softmax_overload, NULL}, false},
    {"Tensor.logaddexp",
     "Tensor.logaddexp(other)\nlog(exp(input) + exp(other)), without overflow.",
     (const overload *const[]){&logaddexp_overload, NULL}, false},
    {"Tensor.logaddexp2",
     "Tensor.logaddexp2(other)\nlog2(2^input + 2^other), without overflow.",
     (const overload *const[]){&logaddexp2_overload, NULL}, false},
    {"Tensor.logcumsumexp",
     "Tensor.logcumsumexp(dim)\nlog(cumsum(exp(input))), without overflow.",
     (const overload *const[]){&logcumsumexp_overload, NULL}, false},
    {"Tensor.logdet",
     "Tensor.logdet()\nThe logarithm of the determinant, which is NaN if that is negative.",
     (const overload *const[]){&logdet_overload, NULL}, false},
    {"Tensor.logical_and",
     "Tensor.logical_and(other)\nWhere both are nonzero.",
     (const overload *const[]){&logical_and_overload, NULL}, false},
    {"Tensor.logical_and_",
     "Tensor.logical_and_(other)\nAs logical_and, in place.",
     (const overload *const[]){&logical_and_inplace_overload, NULL}, false},
    {"Tensor.logical_not",
     "Tensor.logical_not()\nWhich elements are zero.",
     (const overload *const[]){&logical_not_overload, NULL}, false},
    {"Tensor.logical_not_",
     "Tensor.logical_not_()\nAs logical_not, in place.",
     (const overload *const[]){&logical_not_inplace_overload, NULL}, false},
    {"Tensor.logical_or",
     "Tensor.logical_or(other)\nWhere either is nonzero.",
     (const overload *const[]){&logical_or_overload, NULL}, false},
    {"Tensor.logical_or_",
     "Tensor.logical_or_(other)\nAs logical_or, in place.",
     (const overload *const[]){&logical_or_inplace_overload, NULL}, false},
    {"Tensor.logical_xor",
     "Tensor.logical_xor(other)\nWhere exactly one is nonzero.",
     (const overload *const[]){&logical_xor_overload, NULL}, false},
    {"Tensor.logical_xor_",
     "Tensor.logical_xor_(other)\nAs logical_xor, in place.",
     (const overload *const[]){&logical_xor_inplace_overload, NULL}, false},
    {"Tensor.logit",
     "Tensor.logit(eps=None)\nThe inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given.",
     (const overload *const[]){&logit_overload, NULL}, false},
    {"Tensor.logit_",
     "Tensor.logit_(eps=None)\nAs logit, in place.",
     (const overload *const[]){&logit_inplace_overload, NULL}, false},
    {"Tensor.logsumexp",
     "Tensor.logsumexp(dim, keepdim=False)\nlog(sum(exp(input))) over `dim`, without overflow.",
     (const overload *const[]){&logsumexp_overload, NULL}, false},
    {"Tensor.long",
     "Tensor.long()\nTo int64.",
     (const overload *const[]){&long_alias_overload, NULL}, false},
    {"Tensor.lt",
     "Tensor.lt(other)\ninput < other.",
     (const overload *const[]){&lt_overload, NULL}, false},
    {"Tensor.lt_",
     "Tensor.lt_(other)\nAs lt, in place.",
     (const overload *const[]){&lt_inplace_overload, NULL}, false},
    {"Tensor.mH",
     "Tensor.mH\nAs mT, conjugated.",
     (const overload *const[]){&mH_alias_overload, NULL}, true},
    {"Tensor.mT",
     "Tensor.mT\nSwaps the last two dimensions.",
     (const overload *const[]){&mT_alias_overload, NULL}, true},
    {"Tensor.masked_fill",
     "Tensor.masked_fill(mask, value)\n`value` where the bool mask holds, else `input`, in the dtype of `input`.",
     (const overload *const[]){&masked_fill_overload, NULL}, false},
    {"Tensor.masked_fill_",
     "Tensor.masked_fill_(mask, value)\nAs masked_fill, in place.",
     (const overload *const[]){&masked_fill_inplace_overload, NULL}, false},
    {"Tensor.masked_scatter",
     "Tensor.masked_scatter(mask, source)\nA copy with the first elements of `source`, in order, where the mask is true.",
     (const overload *const[]){&masked_scatter_overload, NULL}, false},
    {"Tensor.masked_scatter_",
     "Tensor.masked_scatter_(mask, source)\nAs masked_scatter, in place.",
     (const overload *const[]){&masked_scatter_inplace_overload, NULL}, false},
    {"Tensor.masked_select",
     "Tensor.masked_select(mask)\nThe elements where the broadcast mask is true, as a vector.",
     (const overload *const[]){&masked_select_overload, NULL}, false},
    {"Tensor.matmul",
     "Tensor.matmul(other)\nThe matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the left and a column on the right.",
     (const overload *const[]){&matmul_overload, NULL}, false},
    {"Tensor.matrix_exp",
     "Tensor.matrix_exp()\nThe sum of A^k / k!.",
     (const overload *const[]){&linalg_matrix_exp_overload, NULL}, false},
    {"Tensor.matrix_power",
     "Tensor.matrix_power(n)\nThe product of `n` copies, of the inverse if `n` is negative.",
     (const overload *const[]){&linalg_matrix_power_overload, NULL}, false},
    {"Tensor.max",
     "Tensor.max(dim, keepdim=False)\nThe largest values along `dim`, and their first positions.\n\nTensor.max()\nAs amax.\n\nTensor.max(other)\nAs maximum.",
     (const overload *const[]){&max_overload, &max_alias_overload, &max_alias_too_overload, NULL}, false},
    {"Tensor.maximum",
     "Tensor.maximum(other)\nThe larger of each pair, or NaN if either is. A tie shares the gradient.",
     (const overload *const[]){&maximum_overload, NULL}, false},
    {"Tensor.mean",
     "Tensor.mean(dim=None, keepdim=False, *, dtype=None)\nThe mean over `dim`, or over everything. Integers need a floating `dtype`.",
     (const overload *const[]){&mean_overload, NULL}, false},
    {"Tensor.median",
     "Tensor.median(dim, keepdim=False)\nThe middle value along `dim`, or the lower of the two, or the first NaN.\n\nTensor.median()\nOf all the elements.",
     (const overload *const[]){&median_overload, &median_alias_overload, NULL}, false},
    {"Tensor.min",
     "Tensor.min(dim, keepdim=False)\nThe smallest values along `dim`, and their first positions.\n\nTensor.min()\nAs amin.\n\nTensor.min(other)\nAs minimum.",
     (const overload *const[]){&min_overload, &min_alias_overload, &min_alias_too_overload, NULL}, false},
    {"Tensor.minimum",
     "Tensor.minimum(other)\nThe smaller of each pair, or NaN if either is. A tie shares the gradient.",
     (const overload *const[]){&minimum_overload, NULL}, false},
    {"Tensor.mm",
     "Tensor.mm(mat2)\nThe product of two matrices.",
     (const overload *const[]){&mm_overload, NULL}, false},
    {"Tensor.mode",
     "Tensor.mode(dim=-1, keepdim=False)\nThe least of the commonest values, and its last position.",
     (const overload *const[]){&mode_overload, NULL}, false},
    {"Tensor.moveaxis",
     "Tensor.moveaxis(source, destination)\nMoves some dimensions, and keeps the order of the rest.",
     (const overload *const[]){&movedim_overload, NULL}, false},
    {"Tensor.movedim",
     "Tensor.movedim(source, destination)\nMoves some dimensions, and keeps the order of the rest.",
     (const overload *const[]){&movedim_overload, NULL}, false},
    {"Tensor.msort",
     "Tensor.msort()\nSorts along dimension 0.",
     (const overload *const[]){&msort_alias_overload, NULL}, false},
    {"Tensor.mul",
     "Tensor.mul(other)\ninput * other.",
     (const overload *const[]){&mul_overload, NULL}, false},
    {"Tensor.mul_",
     "Tensor.mul_(other)\nAs mul, in place.",
     (const overload *const[]){&mul_inplace_overload, NULL}, false},
    {"Tensor.multinomial",
     "Tensor.multinomial(num_samples, replacement=False, *, generator=None)\nPositions in a vector of weights, or in each row of a matrix, drawn in proportion to them.",
     (const overload *const[]){&multinomial_overload, NULL}, false},
    {"Tensor.multiply",
     "Tensor.multiply(other)\ninput * other.",
     (const overload *const[]){&mul_overload, NULL}, false},
    {"Tensor.multiply_",
     "Tensor.multiply_(other)\nAs mul, in place.",
     (const overload *const[]){&mul_inplace_overload, NULL}, false},
    {"Tensor.mv",
     "Tensor.mv(vec)\nA matrix times a vector.",
     (const overload *const[]){&mv_overload, NULL}, false},
    {"Tensor.mvlgamma",
     "Tensor.mvlgamma(p)\nThe logarithm of the multivariate gamma function of dimension `p`.",
     (const overload *const[]){&mvlgamma_overload, NULL}, false},
    {"Tensor.nan_to_num",
     "Tensor.nan_to_num(nan=0.0, posinf=None, neginf=None)\nReplaces NaN, and each infinity, by default with the dtype's largest number of that sign.",
     (const overload *const[]){&nan_to_num_overload, NULL}, false},
    {"Tensor.nan_to_num_",
     "Tensor.nan_to_num_(nan=0.0, posinf=None, neginf=None)\nAs nan_to_num, in place.",
     (const overload *const[]){&nan_to_num_inplace_overload, NULL}, false},
    {"Tensor.nanmean",
     "Tensor.nanmean(dim=None, keepdim=False, *, dtype=None)\nThe mean of the elements that are not NaN.",
     (const overload *const[]){&nanmean_overload, NULL}, false},
    {"Tensor.nanmedian",
     "Tensor.nanmedian(dim, keepdim=False)\nAs median, of the elements that are not NaN.\n\nTensor.nanmedian()\nOf all of them.",
     (const overload *const[]){&nanmedian_overload, &nanmedian_alias_overload, NULL}, false},
    {"Tensor.nanquantile",
     "Tensor.nanquantile(q, dim=None, keepdim=False, *, interpolation='linear')\nAs quantile, of the elements that are not NaN.",
     (const overload *const[]){&nanquantile_overload, NULL}, false},
    {"Tensor.nansum",
     "Tensor.nansum(dim=None, keepdim=False, *, dtype=None)\nAs sum, with 0 for NaN.",
     (const overload *const[]){&nansum_overload, NULL}, false},
    {"Tensor.narrow",
     "Tensor.narrow(dim, start, length)\nA range of a dimension.\n\nTensor.narrow(dim, start, length)",
     (const overload *const[]){&narrow_overload, &narrow_alias_overload, NULL}, false},
    {"Tensor.ndim",
     "Tensor.ndim\nThe number of dimensions.",
     (const overload *const[]){&ndim_alias_overload, NULL}, true},
    {"Tensor.ndimension",
     "Tensor.ndimension()\nThe number of dimensions.",
     (const overload *const[]){&dim_alias_overload, NULL}, false},
    {"Tensor.ne",
     "Tensor.ne(other)\ninput != other.",
     (const overload *const[]){&ne_overload, NULL}, false},
    {"Tensor.ne_",
     "Tensor.ne_(other)\nAs ne, in place.",
     (const overload *const[]){&ne_inplace_overload, NULL}, false},
    {"Tensor.neg",
     "Tensor.neg()\n-input.",
     (const overload *const[]){&neg_overload, NULL}, false},
    {"Tensor.neg_",
     "Tensor.neg_()\nAs neg, in place.",
     (const overload *const[]){&neg_inplace_overload, NULL}, false},
    {"Tensor.negative",
     "Tensor.negative()\n-input.",
     (const overload *const[]){&neg_overload, NULL}, false},
    {"Tensor.negative_",
     "Tensor.negative_()\nAs neg, in place.",
     (const overload *const[]){&neg_inplace_overload, NULL}, false},
    {"Tensor.nelement",
     "Tensor.nelement()\nThe number of elements.",
     (const overload *const[]){&numel_alias_overload, NULL}, false},
    {"Tensor.new_empty",
     "Tensor.new_empty(size, *, dtype=None, device=None, requires_grad=False)\nAs empty, with the dtype and device of `input`.",
     (const overload *const[]){&new_empty_overload, NULL}, false},
    {"Tensor.new_full",
     "Tensor.new_full(size, fill_value, *, dtype=None, device=None, requires_grad=False)\nAs full, with the dtype and device of `input`.",
     (const overload *const[]){&new_full_overload, NULL}, false},
    {"Tensor.new_ones",
     "Tensor.new_ones(size, *, dtype=None, device=None, requires_grad=False)\nAs ones, with the dtype and device of `input`.",
     (const overload *const[]){&new_ones_overload, NULL}, false},
    {"Tensor.new_zeros",
     "Tensor.new_zeros(size, *, dtype=None, device=None, requires_grad=False)\nAs zeros, with the dtype and device of `input`.",
     (const overload *const[]){&new_zeros_overload, NULL}, false},
    {"Tensor.nextafter",
     "Tensor.nextafter(other)\nThe number next to `input`, towards `other`.",
     (const overload *const[]){&nextafter_overload, NULL}, false},
    {"Tensor.nnz",
     "Tensor.nnz()\nHow many elements a sparse tensor stores.",
     (const overload *const[]){&nnz_overload, NULL}, false},
    {"Tensor.nonzero",
     "Tensor.nonzero()\nThe positions of the nonzero elements, one per row.\n\nTensor.nonzero(*, as_tuple)\nWith `as_tuple`, as where(input).\n\nTensor.nonzero(*, as_tuple)",
     (const overload *const[]){&nonzero_overload, &nonzero_alias_overload, &nonzero_alias_too_overload, NULL}, false},
    {"Tensor.norm",
     "Tensor.norm(p=2.0, dim=None, keepdim=False, *, dtype=None)\nAs linalg.vector_norm.\n\nTensor.norm(p, dim=None, keepdim=False, *, dtype=None)",
     (const overload *const[]){&norm_alias_overload, &norm_alias_too_overload, NULL}, false},
    {"Tensor.normal_",
     "Tensor.normal_(mean=0.0, std=1.0, *, generator=None)\nFills with normal values.",
     (const overload *const[]){&normal_inplace_overload, NULL}, false},
    {"Tensor.not_equal",
     "Tensor.not_equal(other)\ninput != other.",
     (const overload *const[]){&ne_overload, NULL}, false},
    {"Tensor.not_equal_",
     "Tensor.not_equal_(other)\nAs ne, in place.",
     (const overload *const[]){&ne_inplace_overload, NULL}, false},
    {"Tensor.numel",
     "Tensor.numel()\nThe number of elements.",
     (const overload *const[]){&numel_alias_overload, NULL}, false},
    {"Tensor.outer",
     "Tensor.outer(vec2)\nThe matrix of every product of two vectors' elements.",
     (const overload *const[]){&outer_overload, NULL}, false},
    {"Tensor.permute",
     "Tensor.permute(dims)\nReorders the dimensions.",
     (const overload *const[]){&permute_overload, NULL}, false},
    {"Tensor.pinverse",
     "Tensor.pinverse(*, atol=None, rtol=None, hermitian=False)\nThe pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is the longer side times the precision.",
     (const overload *const[]){&linalg_pinv_overload, NULL}, false},
    {"Tensor.polygamma",
     "Tensor.polygamma(n)",
     (const overload *const[]){&polygamma_alias_overload, NULL}, false},
    {"Tensor.positive",
     "Tensor.positive()\nGives its input.",
     (const overload *const[]){&positive_alias_overload, NULL}, false},
    {"Tensor.pow",
     "Tensor.pow(exponent)\ninput to the power of exponent.",
     (const overload *const[]){&pow_overload, NULL}, false},
    {"Tensor.pow_",
     "Tensor.pow_(exponent)\nAs pow, in place.",
     (const overload *const[]){&pow_inplace_overload, NULL}, false},
    {"Tensor.prelu",
     "Tensor.prelu(weight)\nAs leaky_relu, with one slope, or one for each position of dimension 1.",
     (const overload *const[]){&prelu_overload, NULL}, false},
    {"Tensor.prod",
     "Tensor.prod(dim=None, keepdim=False, *, dtype=None)\nThe product over `dim`, or over everything, with the dtypes of sum.",
     (const overload *const[]){&prod_overload, NULL}, false},
    {"Tensor.put",
     "Tensor.put(index, source, accumulate=False)\nA copy with `source` written, or added, at row-major positions.",
     (const overload *const[]){&put_overload, NULL}, false},
    {"Tensor.put_",
     "Tensor.put_(index, source, accumulate=False)\nAs put, in place.",
     (const overload *const[]){&put_inplace_overload, NULL}, false},
    {"Tensor.quantile",
     "Tensor.quantile(q, dim=None, keepdim=False, *, interpolation='linear')\nThe values that fractions `q` of the way through the sorted elements have, or NaN if any element is. A vector `q` becomes the first dimension.",
     (const overload *const[]){&quantile_overload, NULL}, false},
    {"Tensor.quantize",
     "Tensor.quantize(format)\nA float32 tensor that is stored in blocks along its last dimension, as \"q8_0\", \"q4_0\", \"q4_k\" or \"q6_k\". It has no gradient.",
     (const overload *const[]){&quantize_overload, NULL}, false},
    {"Tensor.quantize_",
     "Tensor.quantize_(format)\nQuantises the tensor itself, so that all its handles see the change. It then no longer requires grad.",
     (const overload *const[]){&quantize_inplace_overload, NULL}, false},
    {"Tensor.quantized_bytes",
     "Tensor.quantized_bytes()\nThe blocks of a quantised tensor, as uint8 [..., bytes of a row]. They share its memory.",
     (const overload *const[]){&quantized_bytes_overload, NULL}, false},
    {"Tensor.rad2deg",
     "Tensor.rad2deg()\nRadians as degrees.",
     (const overload *const[]){&rad2deg_overload, NULL}, false},
    {"Tensor.rad2deg_",
     "Tensor.rad2deg_()\nAs rad2deg, in place.",
     (const overload *const[]){&rad2deg_inplace_overload, NULL}, false},
    {"Tensor.random_",
     "Tensor.random_(from_=None, to=None, *, generator=None)\nFills with whole numbers from `from` up to `to`. One number alone is `to`, and by default that is as far as the dtype is exact.",
     (const overload *const[]){&random_inplace_overload, NULL}, false},
    {"Tensor.ravel",
     "Tensor.ravel()\nA contiguous vector.",
     (const overload *const[]){&ravel_alias_overload, NULL}, false},
    {"Tensor.real",
     "Tensor.real\nAs real.",
     (const overload *const[]){&real_alias_overload, NULL}, true},
    {"Tensor.reciprocal",
     "Tensor.reciprocal()\n1 / input.",
     (const overload *const[]){&reciprocal_overload, NULL}, false},
    {"Tensor.reciprocal_",
     "Tensor.reciprocal_()\nAs reciprocal, in place.",
     (const overload *const[]){&reciprocal_inplace_overload, NULL}, false},
    {"Tensor.register_hook",
     "Tensor.register_hook(hook)\nCalls `hook` with the tensor's gradient each time backward has found it. The hook gives another in its place, or nothing.",
     (const overload *const[]){&register_hook_overload, NULL}, false},
    {"Tensor.relu",
     "Tensor.relu()\nmax(input, 0).",
     (const overload *const[]){&relu_overload, NULL}, false},
    {"Tensor.relu_",
     "Tensor.relu_()\nAs relu, in place.",
     (const overload *const[]){&relu_inplace_overload, NULL}, false},
    {"Tensor.remainder",
     "Tensor.remainder(other)\nWhat floored division leaves, with the sign of `other`.",
     (const overload *const[]){&remainder_overload, NULL}, false},
    {"Tensor.remainder_",
     "Tensor.remainder_(other)\nAs remainder, in place.",
     (const overload *const[]){&remainder_inplace_overload, NULL}, false},
    {"Tensor.renorm",
     "Tensor.renorm(p, dim, maxnorm)\nScales down each slice along `dim` whose norm is above `maxnorm`.",
     (const overload *const[]){&renorm_overload, NULL}, false},
    {"Tensor.renorm_",
     "Tensor.renorm_(p, dim, maxnorm)\nAs renorm, in place.",
     (const overload *const[]){&renorm_inplace_overload, NULL}, false},
    {"Tensor.repeat",
     "Tensor.repeat(repeats)\nTiles the whole tensor so many times along each dimension.",
     (const overload *const[]){&repeat_overload, NULL}, false},
    {"Tensor.repeat_interleave",
     "Tensor.repeat_interleave(repeats, dim=None, *, output_size=None)\nRepeats each position of `dim`, or of the flattened tensor, by one count or by its own. `output_size` is checked.",
     (const overload *const[]){&repeat_interleave_overload, NULL}, false},
    {"Tensor.requires_grad_",
     "Tensor.requires_grad_(requires_grad=True)\nStarts or stops gathering gradients in a floating leaf.",
     (const overload *const[]){&requires_grad_inplace_overload, NULL}, false},
    {"Tensor.reshape",
     "Tensor.reshape(shape)\nAs view, but copies if it must.",
     (const overload *const[]){&reshape_overload, NULL}, false},
    {"Tensor.reshape_",
     "Tensor.reshape_(shape)\nReshapes the tensor itself, with its gradient, so that all its handles see the change.",
     (const overload *const[]){&reshape_inplace_overload, NULL}, false},
    {"Tensor.reshape_as",
     "Tensor.reshape_as(other)\nIn the shape of `other`.",
     (const overload *const[]){&reshape_as_alias_overload, NULL}, false},
    {"Tensor.resolve_conj",
     "Tensor.resolve_conj()\nThe same tensor, since no conjugation is ever pending.",
     (const overload *const[]){&resolve_conj_alias_overload, NULL}, false},
    {"Tensor.retain_grad",
     "Tensor.retain_grad()\nMakes backward keep the gradient of a tensor that is no leaf.",
     (const overload *const[]){&retain_grad_overload, NULL}, false},
    {"Tensor.roll",
     "Tensor.roll(shifts, dims=None)\nRotates along `dims`, or through the flattened tensor.",
     (const overload *const[]){&roll_overload, NULL}, false},
    {"Tensor.rot90",
     "Tensor.rot90(k=1, dims=(0, 1))\nTurns by `k` right angles, from the first of `dims` towards the second.",
     (const overload *const[]){&rot90_overload, NULL}, false},
    {"Tensor.round",
     "Tensor.round(*, decimals=0)\nRounds to so many decimal places, ties to even.",
     (const overload *const[]){&round_overload, NULL}, false},
    {"Tensor.round_",
     "Tensor.round_(*, decimals=0)\nAs round, in place.",
     (const overload *const[]){&round_inplace_overload, NULL}, false},
    {"Tensor.rsqrt",
     "Tensor.rsqrt()\n1 / sqrt(input).",
     (const overload *const[]){&rsqrt_overload, NULL}, false},
    {"Tensor.rsqrt_",
     "Tensor.rsqrt_()\nAs rsqrt, in place.",
     (const overload *const[]){&rsqrt_inplace_overload, NULL}, false},
    {"Tensor.scatter",
     "Tensor.scatter(dim, index, src)\nA copy in which, for dim 0, result[index[i][j]][j] = src[i][j].\n\nTensor.scatter(dim, index, value)",
     (const overload *const[]){&scatter_overload, &scatter_alias_overload, NULL}, false},
    {"Tensor.scatter_",
     "Tensor.scatter_(dim, index, src)\nAs scatter, in place.\n\nTensor.scatter_(dim, index, value)",
     (const overload *const[]){&scatter_inplace_overload, &scatter_inplace_alias_overload, NULL}, false},
    {"Tensor.scatter_add",
     "Tensor.scatter_add(dim, index, src)\nAs scatter, but adds, in a fixed order.",
     (const overload *const[]){&scatter_add_overload, NULL}, false},
    {"Tensor.scatter_add_",
     "Tensor.scatter_add_(dim, index, src)\nAs scatter_add, in place.",
     (const overload *const[]){&scatter_add_inplace_overload, NULL}, false},
    {"Tensor.scatter_reduce",
     "Tensor.scatter_reduce(dim, index, src, reduce, *, include_self=True)\nAs scatter, but combines the values that meet, and with `include_self` the one already there.",
     (const overload *const[]){&scatter_reduce_overload, NULL}, false},
    {"Tensor.scatter_reduce_",
     "Tensor.scatter_reduce_(dim, index, src, reduce, *, include_self=True)\nAs scatter_reduce, in place.",
     (const overload *const[]){&scatter_reduce_inplace_overload, NULL}, false},
    {"Tensor.select",
     "Tensor.select(dim, index)\nOne position of a dimension, which is dropped.",
     (const overload *const[]){&select_overload, NULL}, false},
    {"Tensor.select_scatter",
     "Tensor.select_scatter(src, dim, index)\nA copy with `src` in place of that slice.",
     (const overload *const[]){&select_scatter_overload, NULL}, false},
    {"Tensor.set_data_",
     "Tensor.set_data_(data)\nMakes a leaf itself share the memory of `data`, and take its shape, dtype and device.",
     (const overload *const[]){&set_data_inplace_overload, NULL}, false},
    {"Tensor.sgn",
     "Tensor.sgn()\ninput / |input|, and 0 at 0.",
     (const overload *const[]){&sgn_overload, NULL}, false},
    {"Tensor.short",
     "Tensor.short()\nTo int16.",
     (const overload *const[]){&short_alias_overload, NULL}, false},
    {"Tensor.sigmoid",
     "Tensor.sigmoid()\n1 / (1 + exp(-input)).",
     (const overload *const[]){&sigmoid_overload, NULL}, false},
    {"Tensor.sigmoid_",
     "Tensor.sigmoid_()\nAs sigmoid, in place.",
     (const overload *const[]){&sigmoid_inplace_overload, NULL}, false},
    {"Tensor.sign",
     "Tensor.sign()\n-1, 0 or 1.",
     (const overload *const[]){&sign_overload, NULL}, false},
    {"Tensor.sign_",
     "Tensor.sign_()\nAs sign, in place.",
     (const overload *const[]){&sign_inplace_overload, NULL}, false},
    {"Tensor.signbit",
     "Tensor.signbit()\nWhich elements are negative, -0.0 included.",
     (const overload *const[]){&signbit_overload, NULL}, false},
    {"Tensor.sin",
     "Tensor.sin()\nThe sine of an angle in radians.",
     (const overload *const[]){&sin_overload, NULL}, false},
    {"Tensor.sin_",
     "Tensor.sin_()\nAs sin, in place.",
     (const overload *const[]){&sin_inplace_overload, NULL}, false},
    {"Tensor.sinc",
     "Tensor.sinc()\nsin(pi input) / (pi input), and 1 at 0.",
     (const overload *const[]){&sinc_overload, NULL}, false},
    {"Tensor.sinc_",
     "Tensor.sinc_()\nAs sinc, in place.",
     (const overload *const[]){&sinc_inplace_overload, NULL}, false},
    {"Tensor.sinh",
     "Tensor.sinh()\nThe hyperbolic sine.",
     (const overload *const[]){&sinh_overload, NULL}, false},
    {"Tensor.sinh_",
     "Tensor.sinh_()\nAs sinh, in place.",
     (const overload *const[]){&sinh_inplace_overload, NULL}, false},
    {"Tensor.slice_scatter",
     "Tensor.slice_scatter(src, dim=0, start=None, end=None, step=1)\nA copy with `src` in place of that range.",
     (const overload *const[]){&slice_scatter_overload, NULL}, false},
    {"Tensor.slogdet",
     "Tensor.slogdet()\nThe determinant's sign, and the logarithm of its magnitude.",
     (const overload *const[]){&linalg_slogdet_overload, NULL}, false},
    {"Tensor.softmax",
     "Tensor.softmax(dim, dtype=None)\nexp(input), scaled to sum to 1 along `dim`.",
     (const overload *const[]){&softmax_overload, NULL}, false},
    {"Tensor.sort",
     "Tensor.sort(dim=-1, descending=False, *, stable=False)\nSorts along `dim`, always stably, with NaN as the largest.",
     (const overload *const[]){&sort_overload, NULL}, false},
    {"Tensor.split",
     "Tensor.split(split_size, dim=0)\nPieces of one size; the last may be smaller.\n\nTensor.split(split_size, dim=0)\nAs split_with_sizes.",
     (const overload *const[]){&split_overload, &split_alias_overload, NULL}, false},
    {"Tensor.split_with_sizes",
     "Tensor.split_with_sizes(split_sizes, dim=0)\nPieces of the given sizes, which must add up to the whole.",
     (const overload *const[]){&split_with_sizes_overload, NULL}, false},
    {"Tensor.sqrt",
     "Tensor.sqrt()\nThe square root.",
     (const overload *const[]){&sqrt_overload, NULL}, false},
    {"Tensor.sqrt_",
     "Tensor.sqrt_()\nAs sqrt, in place.",
     (const overload *const[]){&sqrt_inplace_overload, NULL}, false},
    {"Tensor.square",
     "Tensor.square()\ninput * input.",
     (const overload *const[]){&square_overload, NULL}, false},
    {"Tensor.square_",
     "Tensor.square_()\nAs square, in place.",
     (const overload *const[]){&square_inplace_overload, NULL}, false},
    {"Tensor.squeeze",
     "Tensor.squeeze(dim=None)\nDrops the dimensions of size 1, or those of them in `dim`.",
     (const overload *const[]){&squeeze_overload, NULL}, false},
    {"Tensor.squeeze_",
     "Tensor.squeeze_(dim=None)\nAs squeeze, in the way of reshape_.",
     (const overload *const[]){&squeeze_inplace_overload, NULL}, false},
    {"Tensor.std",
     "Tensor.std(dim=None, *, correction=1.0, keepdim=False)\nThe square root of var.\n\nTensor.std(dim=None, unbiased=True, keepdim=False)\n\nTensor.std(unbiased)",
     (const overload *const[]){&std_overload, &std_alias_overload, &std_alias_too_overload, NULL}, false},
    {"Tensor.stft",
     "Tensor.stft(n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, return_complex=None)\nThe transforms of windowed frames of [length] or [batch, length], as [..., frequencies, frames]. The hop is n_fft / 4 by default.",
     (const overload *const[]){&stft_overload, NULL}, false},
    {"Tensor.storage_offset",
     "Tensor.storage_offset()\nWhere the first element lies in the storage.",
     (const overload *const[]){&storage_offset_alias_overload, NULL}, false},
    {"Tensor.sub",
     "Tensor.sub(other, *, alpha=None)\ninput - alpha * other, with alpha 1 by default.\n\nTensor.sub(alpha, other)",
     (const overload *const[]){&sub_overload, &sub_alias_overload, NULL}, false},
    {"Tensor.sub_",
     "Tensor.sub_(other, *, alpha=None)\nAs sub, in place.\n\nTensor.sub_(alpha, other)",
     (const overload *const[]){&sub_inplace_overload, &sub_inplace_alias_overload, NULL}, false},
    {"Tensor.subtract",
     "Tensor.subtract(other, *, alpha=None)\ninput - alpha * other, with alpha 1 by default.\n\nTensor.subtract(alpha, other)",
     (const overload *const[]){&sub_overload, &sub_alias_overload, NULL}, false},
    {"Tensor.subtract_",
     "Tensor.subtract_(other, *, alpha=None)\nAs sub, in place.\n\nTensor.subtract_(alpha, other)",
     (const overload *const[]){&sub_inplace_overload, &sub_inplace_alias_overload, NULL}, false},
    {"Tensor.sum",
     "Tensor.sum(dim=None, keepdim=False, *, dtype=None)\nThe sum over `dim`, or over everything. Integers and bool give int64 (uint16 to uint64 give uint64).",
     (const overload *const[]){&sum_overload, NULL}, false},
    {"Tensor.sum_to_size",
     "Tensor.sum_to_size(size)\nSums over the dimensions that `size` would be broadcast along.",
     (const overload *const[]){&sum_to_size_overload, NULL}, false},
    {"Tensor.swapaxes",
     "Tensor.swapaxes(dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"Tensor.swapaxes_",
     "Tensor.swapaxes_(dim0, dim1)\nSwaps two dimensions of the tensor itself, which must not be a leaf that requires grad.",
     (const overload *const[]){&transpose_inplace_overload, NULL}, false},
    {"Tensor.swapdims",
     "Tensor.swapdims(dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"Tensor.swapdims_",
     "Tensor.swapdims_(dim0, dim1)\nSwaps two dimensions of the tensor itself, which must not be a leaf that requires grad.",
     (const overload *const[]){&transpose_inplace_overload, NULL}, false},
    {"Tensor.t",
     "Tensor.t()\nTransposes a matrix; leaves a vector or a 0-d tensor as it is.",
     (const overload *const[]){&t_overload, NULL}, false},
    {"Tensor.t_",
     "Tensor.t_()\nAs t, in the way of transpose_.",
     (const overload *const[]){&t_inplace_overload, NULL}, false},
    {"Tensor.take",
     "Tensor.take(index)\nThe elements at row-major positions, in the shape of `index`.",
     (const overload *const[]){&take_overload, NULL}, false},
    {"Tensor.take_along_dim",
     "Tensor.take_along_dim(indices, dim=None)\nAs gather, but the other dimensions broadcast. With no `dim`, both are flattened.",
     (const overload *const[]){&take_along_dim_overload, NULL}, false},
    {"Tensor.tan",
     "Tensor.tan()\nThe tangent of an angle in radians.",
     (const overload *const[]){&tan_overload, NULL}, false},
    {"Tensor.tan_",
     "Tensor.tan_()\nAs tan, in place.",
     (const overload *const[]){&tan_inplace_overload, NULL}, false},
    {"Tensor.tanh",
     "Tensor.tanh()\nThe hyperbolic tangent.",
     (const overload *const[]){&tanh_overload, NULL}, false},
    {"Tensor.tanh_",
     "Tensor.tanh_()\nAs tanh, in place.",
     (const overload *const[]){&tanh_inplace_overload, NULL}, false},
    {"Tensor.tensor_split",
     "Tensor.tensor_split(sections, dim=0)\nExactly `sections` pieces, whose sizes differ by at most 1.\n\nTensor.tensor_split(indices, dim=0)\nThe slices between neighbouring positions, and those at both ends.\n\nTensor.tensor_split(tensor_indices_or_sections, dim=0)",
     (const overload *const[]){&tensor_split_overload, &tensor_split_indices_overload, &tensor_split_alias_overload, NULL}, false},
    {"Tensor.tile",
     "Tensor.tile(dims)\nAs repeat, where missing counts at the front are 1.",
     (const overload *const[]){&tile_overload, NULL}, false},
    {"Tensor.to",
     "Tensor.to(device=None, dtype=None, non_blocking=False, copy=False)\nOn another device, or in another dtype, where integers wrap. The same tensor if nothing changes, unless `copy`. With `non_blocking`, a copy to a GPU does not wait for it.\n\nTensor.to(dtype, non_blocking=False, copy=False)\n\nTensor.to(other, non_blocking=False, copy=False)\nTo the device and dtype of `other`.",
     (const overload *const[]){&to_overload, &to_alias_overload, &to_alias_too_overload, NULL}, false},
    {"Tensor.to_",
     "Tensor.to_(device=None, dtype=None, non_blocking=False)\nMoves or converts the tensor itself, with its gradient, so that all its handles see the change. Earlier views keep the old storage.",
     (const overload *const[]){&to_inplace_overload, NULL}, false},
    {"Tensor.to_dense",
     "Tensor.to_dense()\nWith its zeros stored. A dense tensor is given back.",
     (const overload *const[]){&to_dense_overload, NULL}, false},
    {"Tensor.to_sparse",
     "Tensor.to_sparse()\nAs COO. Of a dense tensor, it keeps the elements that are not 0.",
     (const overload *const[]){&to_sparse_overload, NULL}, false},
    {"Tensor.to_sparse_coo",
     "Tensor.to_sparse_coo()\nAs COO. Of a dense tensor, it keeps the elements that are not 0.",
     (const overload *const[]){&to_sparse_overload, NULL}, false},
    {"Tensor.to_sparse_csr",
     "Tensor.to_sparse_csr()\nA matrix as CSR.",
     (const overload *const[]){&to_sparse_csr_overload, NULL}, false},
    {"Tensor.topk",
     "Tensor.topk(k, dim=-1, largest=True, sorted=True)\nThe k largest or smallest along `dim`, always in order, with ties by position.",
     (const overload *const[]){&topk_overload, NULL}, false},
    {"Tensor.trace",
     "Tensor.trace()\nThe sum of a matrix's diagonal.",
     (const overload *const[]){&trace_overload, NULL}, false},
    {"Tensor.transpose",
     "Tensor.transpose(dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"Tensor.transpose_",
     "Tensor.transpose_(dim0, dim1)\nSwaps two dimensions of the tensor itself, which must not be a leaf that requires grad.",
     (const overload *const[]){&transpose_inplace_overload, NULL}, false},
    {"Tensor.tril",
     "Tensor.tril(diagonal=0)\nZeroes what lies above a diagonal of the last two dimensions.",
     (const overload *const[]){&tril_overload, NULL}, false},
    {"Tensor.tril_",
     "Tensor.tril_(diagonal=0)\nAs tril, in place.",
     (const overload *const[]){&tril_inplace_overload, NULL}, false},
    {"Tensor.triu",
     "Tensor.triu(diagonal=0)\nZeroes what lies below a diagonal of the last two dimensions.",
     (const overload *const[]){&triu_overload, NULL}, false},
    {"Tensor.triu_",
     "Tensor.triu_(diagonal=0)\nAs triu, in place.",
     (const overload *const[]){&triu_inplace_overload, NULL}, false},
    {"Tensor.true_divide",
     "Tensor.true_divide(other, *, rounding_mode=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"Tensor.true_divide_",
     "Tensor.true_divide_(other, *, rounding_mode=None)\nAs div, in place.",
     (const overload *const[]){&div_inplace_overload, NULL}, false},
    {"Tensor.trunc",
     "Tensor.trunc()\nRounds towards zero.",
     (const overload *const[]){&trunc_overload, NULL}, false},
    {"Tensor.trunc_",
     "Tensor.trunc_()\nAs trunc, in place.",
     (const overload *const[]){&trunc_inplace_overload, NULL}, false},
    {"Tensor.type_as",
     "Tensor.type_as(other)\nTo the device and dtype of `other`.",
     (const overload *const[]){&type_as_alias_overload, NULL}, false},
    {"Tensor.unbind",
     "Tensor.unbind(dim=0)\nEvery position of a dimension, which is dropped.",
     (const overload *const[]){&unbind_overload, NULL}, false},
    {"Tensor.unflatten",
     "Tensor.unflatten(dim, sizes)\nSplits a dimension into several, of which one size may be -1.",
     (const overload *const[]){&unflatten_overload, NULL}, false},
    {"Tensor.unfold",
     "Tensor.unfold(dimension, size, step)\nSliding windows along a dimension. Their elements become a new last dimension.",
     (const overload *const[]){&unfold_overload, NULL}, false},
    {"Tensor.uniform_",
     "Tensor.uniform_(from_=0.0, to=1.0, *, generator=None)\nFills with values uniform on [from, to).",
     (const overload *const[]){&uniform_inplace_overload, NULL}, false},
    {"Tensor.unique",
     "Tensor.unique(sorted=True, return_inverse=False, return_counts=False, dim=None)\nThe distinct elements, or slices along `dim`, always sorted; and if asked, which each one is and how often each occurs.",
     (const overload *const[]){&unique_overload, NULL}, false},
    {"Tensor.unique_consecutive",
     "Tensor.unique_consecutive(return_inverse=False, return_counts=False, dim=None)\nThe first of each run of equal elements or slices, and if asked which run each is in and how long each run is.",
     (const overload *const[]){&unique_consecutive_overload, NULL}, false},
    {"Tensor.unsqueeze",
     "Tensor.unsqueeze(dim)\nInserts a dimension of size 1.",
     (const overload *const[]){&unsqueeze_overload, NULL}, false},
    {"Tensor.unsqueeze_",
     "Tensor.unsqueeze_(dim)\nAs unsqueeze, in the way of reshape_.",
     (const overload *const[]){&unsqueeze_inplace_overload, NULL}, false},
    {"Tensor.values",
     "Tensor.values()\nA view of the elements that a sparse tensor stores.",
     (const overload *const[]){&values_overload, NULL}, false},
    {"Tensor.var",
     "Tensor.var(dim=None, *, correction=1.0, keepdim=False)\nThe variance over `dim`: the squared deviations over (count - correction).\n\nTensor.var(dim=None, unbiased=True, keepdim=False)\n\nTensor.var(unbiased)",
     (const overload *const[]){&var_overload, &var_alias_overload, &var_alias_too_overload, NULL}, false},
    {"Tensor.vdot",
     "Tensor.vdot(other)\nAs dot, with `input` conjugated.",
     (const overload *const[]){&vdot_overload, NULL}, false},
    {"Tensor.view",
     "Tensor.view(shape)\nThe same elements in another shape, of which one size may be -1. Fails if that needs a copy.\n\nTensor.view(dtype)\nAs view_dtype.",
     (const overload *const[]){&view_overload, &view_alias_overload, NULL}, false},
    {"Tensor.view_as",
     "Tensor.view_as(other)\nIn the shape of `other`.",
     (const overload *const[]){&view_as_alias_overload, NULL}, false},
    {"Tensor.vsplit",
     "Tensor.vsplit(sections)\nEqual parts along dimension 0.\n\nTensor.vsplit(indices)",
     (const overload *const[]){&vsplit_alias_overload, &vsplit_alias_too_overload, NULL}, false},
    {"Tensor.where",
     "Tensor.where(condition, other)",
     (const overload *const[]){&where_alias_overload, NULL}, false},
    {"Tensor.xlogy",
     "Tensor.xlogy(other)\ninput * log(other), and 0 where input is 0.",
     (const overload *const[]){&xlogy_overload, NULL}, false},
    {"Tensor.xlogy_",
     "Tensor.xlogy_(other)\nAs xlogy, in place.",
     (const overload *const[]){&xlogy_inplace_overload, NULL}, false},
    {"Tensor.zero_",
     "Tensor.zero_()\nOverwrites with zeros.",
     (const overload *const[]){&zero_inplace_overload, NULL}, false},
    {"_default_generator",
     "_default_generator()\nThe one that ops use when they are given none.",
     (const overload *const[]){&default_generator_overload, NULL}, false},
    {"_gradient",
     "_gradient(input, dim, spacing=None, edge_order=1)\nEstimates the derivative along `dim` by central differences. `spacing` is one step, or a vector of coordinates.",
     (const overload *const[]){&gradient_overload, NULL}, false},
    {"_load",
     "_load(path, device=None, *, mmap=False)\nReads safetensors or its index of shards, GGUF, .npy, .npz, PyTorch's files or IDX, by their content; or the weights in a model's folder. A lone tensor with no name is named \"\". With `mmap`, the tensors follow their file, so it must not be rewritten in place.",
     (const overload *const[]){&load_overload, NULL}, false},
    {"_load_checkpoint",
     "_load_checkpoint(model, path, optimizer=None, scheduler=None, generator=None)\nRestores those that are given, and the default generator. A mismatch changes none. Gives what was `extra`.",
     (const overload *const[]){&load_checkpoint_overload, NULL}, false},
    {"_load_whole",
     "_load_whole(path, mmap=False)\n\n_load_whole(data)",
     (const overload *const[]){&load_whole_alias_overload, &load_whole_alias_too_overload, NULL}, false},
    {"_pickle_of_tensor",
     "_pickle_of_tensor(storages, tensor)",
     (const overload *const[]){&pickle_of_tensor_alias_overload, NULL}, false},
    {"_save",
     "_save(tensors, path, format=None)\nWrites the format that the path's extension names. The old file stays whole until the new one is on disk. Only GGUF holds quantised tensors. NumPy's formats keep no metadata and no bfloat16. It refuses while its scope has a failure pending, as do the other saves.",
     (const overload *const[]){&save_overload, NULL}, false},
    {"_save_checkpoint",
     "_save_checkpoint(model, path, optimizer=None, scheduler=None, generator=None, extra=None)\nSaves all that training needs to go on as if it had never stopped, with the default generator's state and any tensors of your own, as safetensors.",
     (const overload *const[]){&save_checkpoint_overload, NULL}, false},
    {"_save_pickled",
     "_save_pickled(pickle, storages, path)",
     (const overload *const[]){&save_pickled_alias_overload, NULL}, false},
    {"_save_to_memory",
     "_save_to_memory(tensors, format='safetensors')\nThe bytes of such a file, as a uint8 vector on the CPU.",
     (const overload *const[]){&save_to_memory_overload, NULL}, false},
    {"_sparse_coo_tensor",
     "_sparse_coo_tensor(indices, values, size=None, *, dtype=None, device=None, requires_grad=False)\nFrom indices [rank, count], which are checked and copied, and values [count], which are shared. Values at one position add up. With no `size`, it is the least that holds them.",
     (const overload *const[]){&sparse_coo_tensor_overload, NULL}, false},
    {"_sparse_csr_tensor",
     "_sparse_csr_tensor(crow_indices, col_indices, values, size=None, *, dtype=None, device=None, requires_grad=False)\nA matrix whose row i has the elements from crow_indices[i] up to crow_indices[i + 1]. Columns that are out of order or repeated are sorted and added up.",
     (const overload *const[]){&sparse_csr_tensor_overload, NULL}, false},
    {"abs",
     "abs(input, *, out=None)\nThe magnitude.",
     (const overload *const[]){&abs_overload, NULL}, false},
    {"absolute",
     "absolute(input, *, out=None)\nThe magnitude.",
     (const overload *const[]){&abs_overload, NULL}, false},
    {"acos",
     "acos(input, *, out=None)\nThe angle with this cosine.",
     (const overload *const[]){&acos_overload, NULL}, false},
    {"acosh",
     "acosh(input, *, out=None)\nThe inverse of cosh.",
     (const overload *const[]){&acosh_overload, NULL}, false},
    {"add",
     "add(input, other, *, alpha=None, out=None)\ninput + alpha * other, with alpha 1 by default.",
     (const overload *const[]){&add_overload, NULL}, false},
    {"add_library_folder",
     "add_library_folder(folder)\nAdds a folder to those in which GPU vendors' libraries are sought.",
     (const overload *const[]){&add_library_folder_alias_overload, NULL}, false},
    {"addbmm",
     "addbmm(input, batch1, batch2, *, beta=None, alpha=None, out=None)\nbeta * input + alpha * the sum of the batches' products.",
     (const overload *const[]){&addbmm_overload, NULL}, false},
    {"addcdiv",
     "addcdiv(input, tensor1, tensor2, *, value=None, out=None)\ninput + value * tensor1 / tensor2, with value 1 by default.",
     (const overload *const[]){&addcdiv_overload, NULL}, false},
    {"addcmul",
     "addcmul(input, tensor1, tensor2, *, value=None, out=None)\ninput + value * tensor1 * tensor2, with value 1 by default.",
     (const overload *const[]){&addcmul_overload, NULL}, false},
    {"addmm",
     "addmm(input, mat1, mat2, *, beta=None, alpha=None, out=None)\nbeta * input + alpha * mm(mat1, mat2). Both factors are 1 by default, and with beta 0 the input is not read.",
     (const overload *const[]){&addmm_overload, NULL}, false},
    {"addmv",
     "addmv(input, mat, vec, *, beta=None, alpha=None, out=None)\nbeta * input + alpha * (mat @ vec).",
     (const overload *const[]){&addmv_overload, NULL}, false},
    {"addr",
     "addr(input, vec1, vec2, *, beta=None, alpha=None, out=None)\nbeta * input + alpha * outer(vec1, vec2).",
     (const overload *const[]){&addr_overload, NULL}, false},
    {"adjoint",
     "adjoint(input)\nAs mH.",
     (const overload *const[]){&adjoint_alias_overload, NULL}, false},
    {"all",
     "all(input, dim=None, keepdim=False, *, out=None)\nWhether all the elements over `dim` are nonzero.",
     (const overload *const[]){&all_overload, NULL}, false},
    {"allclose",
     "allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)\nWhether isclose holds everywhere. False after a failure.",
     (const overload *const[]){&allclose_overload, NULL}, false},
    {"amax",
     "amax(input, dim=None, keepdim=False, *, out=None)\nThe largest value over `dim`, or over everything; NaN if there is one. Ties share the gradient.",
     (const overload *const[]){&amax_overload, NULL}, false},
    {"amin",
     "amin(input, dim=None, keepdim=False, *, out=None)\nThe smallest value, as amax finds the largest.",
     (const overload *const[]){&amin_overload, NULL}, false},
    {"aminmax",
     "aminmax(input, *, dim=None, keepdim=False)\nBoth amin and amax.",
     (const overload *const[]){&aminmax_overload, NULL}, false},
    {"angle",
     "angle(input, *, out=None)\nThe argument, from -pi to pi.",
     (const overload *const[]){&angle_overload, NULL}, false},
    {"any",
     "any(input, dim=None, keepdim=False, *, out=None)\nWhether any element over `dim` is nonzero.",
     (const overload *const[]){&any_overload, NULL}, false},
    {"arange",
     "arange(start, end, step=None, *, dtype=None, device=None, requires_grad=False, out=None)\nFrom `start` up to but not including `end`, by `step` or 1. int64 if all three are integers, else float32.\n\narange(end, *, dtype=None, device=None, requires_grad=False, out=None)\nFrom 0.",
     (const overload *const[]){&arange_overload, &arange_alias_overload, NULL}, false},
    {"arccos",
     "arccos(input, *, out=None)\nThe angle with this cosine.",
     (const overload *const[]){&acos_overload, NULL}, false},
    {"arccosh",
     "arccosh(input, *, out=None)\nThe inverse of cosh.",
     (const overload *const[]){&acosh_overload, NULL}, false},
    {"arcsin",
     "arcsin(input, *, out=None)\nThe angle with this sine.",
     (const overload *const[]){&asin_overload, NULL}, false},
    {"arcsinh",
     "arcsinh(input, *, out=None)\nThe inverse of sinh.",
     (const overload *const[]){&asinh_overload, NULL}, false},
    {"arctan",
     "arctan(input, *, out=None)\nThe angle with this tangent.",
     (const overload *const[]){&atan_overload, NULL}, false},
    {"arctan2",
     "arctan2(input, other, *, out=None)\nThe angle of the point (other, input), from -pi to pi.",
     (const overload *const[]){&atan2_overload, NULL}, false},
    {"arctanh",
     "arctanh(input, *, out=None)\nThe inverse of tanh.",
     (const overload *const[]){&atanh_overload, NULL}, false},
    {"argmax",
     "argmax(input, dim=None, keepdim=False, *, out=None)\nThe first position of the largest value or of NaN, along `dim` or in the flattened tensor.",
     (const overload *const[]){&argmax_overload, NULL}, false},
    {"argmin",
     "argmin(input, dim=None, keepdim=False, *, out=None)\nThe first position of the smallest value or of NaN, along `dim` or in the flattened tensor.",
     (const overload *const[]){&argmin_overload, NULL}, false},
    {"argsort",
     "argsort(input, dim=-1, descending=False, *, stable=False)\nThe indices of sort.",
     (const overload *const[]){&argsort_overload, NULL}, false},
    {"argwhere",
     "argwhere(input)\nAs nonzero.",
     (const overload *const[]){&argwhere_alias_overload, NULL}, false},
    {"as_strided",
     "as_strided(input, size, stride, storage_offset=None)\nAny layout over the same storage. The offset counts from the storage's start, and by default is that of `input`.",
     (const overload *const[]){&as_strided_overload, NULL}, false},
    {"asin",
     "asin(input, *, out=None)\nThe angle with this sine.",
     (const overload *const[]){&asin_overload, NULL}, false},
    {"asinh",
     "asinh(input, *, out=None)\nThe inverse of sinh.",
     (const overload *const[]){&asinh_overload, NULL}, false},
    {"atan",
     "atan(input, *, out=None)\nThe angle with this tangent.",
     (const overload *const[]){&atan_overload, NULL}, false},
    {"atan2",
     "atan2(input, other, *, out=None)\nThe angle of the point (other, input), from -pi to pi.",
     (const overload *const[]){&atan2_overload, NULL}, false},
    {"atanh",
     "atanh(input, *, out=None)\nThe inverse of tanh.",
     (const overload *const[]){&atanh_overload, NULL}, false},
    {"atleast_1d",
     "atleast_1d(input)\nA view with sizes of 1 added, if it has fewer than 1 dimensions.\n\natleast_1d(tensors)\nOf each.",
     (const overload *const[]){&atleast_1d_overload, &atleast_1d_alias_overload, NULL}, false},
    {"atleast_2d",
     "atleast_2d(input)\nA view with sizes of 1 added, if it has fewer than 2 dimensions.\n\natleast_2d(tensors)\nOf each.",
     (const overload *const[]){&atleast_2d_overload, &atleast_2d_alias_overload, NULL}, false},
    {"atleast_3d",
     "atleast_3d(input)\nA view with sizes of 1 added, if it has fewer than 3 dimensions.\n\natleast_3d(tensors)\nOf each.",
     (const overload *const[]){&atleast_3d_overload, &atleast_3d_alias_overload, NULL}, false},
    {"autograd._is_running_again",
     "autograd._is_running_again()",
     (const overload *const[]){&is_running_again_alias_overload, NULL}, false},
    {"autograd._reaches_other_leaves",
     "autograd._reaches_other_leaves(outputs, leaves)",
     (const overload *const[]){&reaches_other_leaves_alias_overload, NULL}, false},
    {"autograd.backward",
     "autograd.backward(tensors, grad_tensors=None, retain_graph=False, *, inputs=None)\nAs backward, from several tensors at once.",
     (const overload *const[]){&autograd_backward_overload, NULL}, false},
    {"autograd.checkpoint",
     "autograd.checkpoint(function, inputs)\nRuns `function` and keeps none of its intermediate values. Backward runs it again, with the same random numbers.",
     (const overload *const[]){&checkpoint_overload, NULL}, false},
    {"autograd.grad",
     "autograd.grad(outputs, inputs, grad_outputs=None, retain_graph=None, create_graph=False, *, allow_unused=False, materialize_grads=False)\nGives the gradient of each input, and changes none. With `create_graph` they are recorded in turn, and the graph is kept. An input that is not reached is an error, unless it is allowed (none) or materialised (zeros).",
     (const overload *const[]){&autograd_grad_overload, NULL}, false},
    {"autograd.gradcheck",
     "autograd.gradcheck(func, inputs, *, eps=1e-06, atol=1e-05, rtol=0.001)\nFails, naming an element, unless the gradients by the inputs that require grad match finite differences. It moves each element in turn and puts it back. The defaults suit float64.",
     (const overload *const[]){&gradcheck_overload, NULL}, false},
    {"autograd.gradgradcheck",
     "autograd.gradgradcheck(func, inputs, *, eps=1e-06, atol=1e-05, rtol=0.001)\nAs gradcheck, for the gradients of the gradients.",
     (const overload *const[]){&gradgradcheck_overload, NULL}, false},
    {"autograd.hessian",
     "autograd.hessian(func, inputs, create_graph=False)\nThe jacobian of the gradient of a function that gives one number.",
     (const overload *const[]){&hessian_overload, NULL}, false},
    {"autograd.hvp",
     "autograd.hvp(func, inputs, v=None, create_graph=False)\nfunc(inputs), which is one number, and its Hessian times `v`.",
     (const overload *const[]){&hvp_overload, NULL}, false},
    {"autograd.jacobian",
     "autograd.jacobian(func, inputs, create_graph=False)\nFor each output in turn, its derivatives by each input, shaped as the output and then the input.",
     (const overload *const[]){&jacobian_overload, NULL}, false},
    {"autograd.jvp",
     "autograd.jvp(func, inputs, v=None, create_graph=False)\nfunc(inputs), and how fast each output changes as the inputs move along `v`.",
     (const overload *const[]){&jvp_overload, NULL}, false},
    {"autograd.record",
     "autograd.record(outputs, inputs, backward, *, saved=None, name='function')\nMakes an op of your own: gives back `outputs`, which you computed from `inputs`, with a history. `backward` gets each output's gradient and then the `saved` tensors, and gives a gradient or none for each input.",
     (const overload *const[]){&autograd_record_overload, NULL}, false},
    {"autograd.vjp",
     "autograd.vjp(func, inputs, v=None, create_graph=False)\nfunc(inputs), and for each input its gradient, with `v` weighting the outputs. Without `v`, each has one element.",
     (const overload *const[]){&vjp_overload, NULL}, false},
    {"baddbmm",
     "baddbmm(input, batch1, batch2, *, beta=None, alpha=None, out=None)\nAs addmm, with bmm.",
     (const overload *const[]){&baddbmm_overload, NULL}, false},
    {"bartlett_window",
     "bartlett_window(window_length, periodic=True, *, dtype=None, device=None, requires_grad=False)\nThe bartlett window.",
     (const overload *const[]){&bartlett_window_overload, NULL}, false},
    {"batch_norm",
     "batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-05)\nStandardises each channel of input[N, C, ...] by the running statistics. In training it uses the batch's, and moves the running ones towards them in place.",
     (const overload *const[]){&batch_norm_overload, NULL}, false},
    {"batches",
     "batches(count, batch_size, shuffle=False, drop_last=False, *, generator=None, device=None, num_replicas=1, rank=0)\nThe positions 0 to count - 1, cut into batches for index_select. A generator seeded with the epoch gives an order that a resumed run finds again. Replicas take the positions in turn, and to end evenly start over from the first.",
     (const overload *const[]){&batches_overload, NULL}, false},
    {"bernoulli",
     "bernoulli(input, *, generator=None, out=None)\n1 with the probability that each element gives, else 0.",
     (const overload *const[]){&bernoulli_overload, NULL}, false},
    {"bilinear",
     "bilinear(input1, input2, weight, bias=None)\ninput1[..., i] weight[o, i, j] input2[..., j], summed over i and j, plus bias[o].",
     (const overload *const[]){&bilinear_overload, NULL}, false},
    {"bincount",
     "bincount(input, weights=None, minlength=0)\nHow often each whole number from 0 up occurs in a vector, or the sum of its weights.",
     (const overload *const[]){&bincount_overload, NULL}, false},
    {"binomial",
     "binomial(count, prob, generator=None)\nThe successes in `count` trials, each with chance `prob`.",
     (const overload *const[]){&binomial_overload, NULL}, false},
    {"bitwise_and",
     "bitwise_and(input, other, *, out=None)\ninput & other.",
     (const overload *const[]){&bitwise_and_overload, NULL}, false},
    {"bitwise_left_shift",
     "bitwise_left_shift(input, other, *, out=None)\ninput << other. A count that is negative or too large shifts every bit out.",
     (const overload *const[]){&bitwise_left_shift_overload, NULL}, false},
    {"bitwise_not",
     "bitwise_not(input, *, out=None)\n~input; for bool, logical not.",
     (const overload *const[]){&bitwise_not_overload, NULL}, false},
    {"bitwise_or",
     "bitwise_or(input, other, *, out=None)\ninput | other.",
     (const overload *const[]){&bitwise_or_overload, NULL}, false},
    {"bitwise_right_shift",
     "bitwise_right_shift(input, other, *, out=None)\ninput >> other, keeping the sign.",
     (const overload *const[]){&bitwise_right_shift_overload, NULL}, false},
    {"bitwise_xor",
     "bitwise_xor(input, other, *, out=None)\ninput ^ other.",
     (const overload *const[]){&bitwise_xor_overload, NULL}, false},
    {"blackman_window",
     "blackman_window(window_length, periodic=True, *, dtype=None, device=None, requires_grad=False)\nThe blackman window.",
     (const overload *const[]){&blackman_window_overload, NULL}, false},
    {"block_diag",
     "block_diag(tensors)\nA matrix with these along its diagonal. A vector is a row.",
     (const overload *const[]){&block_diag_overload, NULL}, false},
    {"bmm",
     "bmm(input, mat2, *, out=None)\nThe products of two equally long batches of matrices.",
     (const overload *const[]){&bmm_overload, NULL}, false},
    {"broadcast_tensors",
     "broadcast_tensors(tensors)\nEach, expanded to the shape that all broadcast to.",
     (const overload *const[]){&broadcast_tensors_overload, NULL}, false},
    {"broadcast_to",
     "broadcast_to(input, size)\nAs expand.",
     (const overload *const[]){&broadcast_to_alias_overload, NULL}, false},
    {"bucketize",
     "bucketize(input, boundaries, *, out_int32=False, right=False)\nAs searchsorted.",
     (const overload *const[]){&bucketize_alias_overload, NULL}, false},
    {"cartesian_prod",
     "cartesian_prod(tensors)\nA row for each way to take one element from each vector.",
     (const overload *const[]){&cartesian_prod_overload, NULL}, false},
    {"cat",
     "cat(tensors, dim=0, *, out=None)\nJoins along an existing dimension, in the common dtype.",
     (const overload *const[]){&cat_overload, NULL}, false},
    {"cdist",
     "cdist(x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')\nThe p-norm distance from each row of `x1` to each of `x2`. A matrix product is quicker for p = 2 but less exact for near points, and by default is used past 25 rows.",
     (const overload *const[]){&cdist_overload, NULL}, false},
    {"ceil",
     "ceil(input, *, out=None)\nRounds up.",
     (const overload *const[]){&ceil_overload, NULL}, false},
    {"celu",
     "celu(input, alpha=1.0)\ninput if it is positive, else alpha * (exp(input / alpha) - 1).\n\ncelu(input, alpha=1.0, inplace=False)\nAs celu, in place if asked.",
     (const overload *const[]){&celu_overload, &celu_alias_overload, NULL}, false},
    {"channel_shuffle",
     "channel_shuffle(input, groups)\nDeals out the channels of [N, C, ...] from each group in turn.",
     (const overload *const[]){&channel_shuffle_overload, NULL}, false},
    {"cholesky_inverse",
     "cholesky_inverse(L, upper=False)\nThe inverse of the matrix whose Cholesky factor this is.",
     (const overload *const[]){&cholesky_inverse_overload, NULL}, false},
    {"cholesky_solve",
     "cholesky_solve(B, L, upper=False)\nX with A X = B, from the Cholesky factor of A.",
     (const overload *const[]){&cholesky_solve_overload, NULL}, false},
    {"chunk",
     "chunk(input, chunks, dim=0)\nAt most `chunks` pieces of one size; the last may be smaller.",
     (const overload *const[]){&chunk_overload, NULL}, false},
    {"clamp",
     "clamp(input, min=None, max=None, *, out=None)\nLimits to a range, of which at least one end must be given.",
     (const overload *const[]){&clamp_overload, NULL}, false},
    {"clamp_max",
     "clamp_max(input, max, *, out=None)\nAs clamp.",
     (const overload *const[]){&clamp_max_alias_overload, NULL}, false},
    {"clamp_min",
     "clamp_min(input, min, *, out=None)\nAs clamp.",
     (const overload *const[]){&clamp_min_alias_overload, NULL}, false},
    {"clip",
     "clip(input, min=None, max=None, *, out=None)\nAs clamp.",
     (const overload *const[]){&clip_alias_overload, NULL}, false},
    {"clone",
     "clone(input)\nA copy, with the dimensions in the same order in memory.",
     (const overload *const[]){&clone_overload, NULL}, false},
    {"column_stack",
     "column_stack(tensors)\nJoins along dimension 1, taking vectors as columns.",
     (const overload *const[]){&column_stack_overload, NULL}, false},
    {"combinations",
     "combinations(input, r=2, with_replacement=False)\nA row for each choice of `r` of a vector's elements.",
     (const overload *const[]){&combinations_overload, NULL}, false},
    {"compiler.capture",
     "compiler.capture(function, inputs)\nCalls `function` once, with none of its ops run, and gives a plan that does their work on the same tensors.",
     (const overload *const[]){&capture_overload, NULL}, false},
    {"compiler.explain",
     "compiler.explain(function, inputs)\nRuns `function` in a fused scope, and gives the plans that did its work, to be shown.",
     (const overload *const[]){&explain_overload, NULL}, false},
    {"compiler.is_enabled",
     "compiler.is_enabled()\nWhether this thread's ops are put off, to be run together.",
     (const overload *const[]){&is_fusion_enabled_overload, NULL}, false},
    {"compiler.set_enabled",
     "compiler.set_enabled(enabled)\nStarts or stops fusing on this thread. Stopping runs what is waiting, and reports its first failure.",
     (const overload *const[]){&set_fusion_enabled_overload, NULL}, false},
    {"complex",
     "complex(real, imag, *, out=None)\nreal + i imag, from float32 or float64. Two Scalars give a Scalar.",
     (const overload *const[]){&complex_overload, NULL}, false},
    {"concat",
     "concat(tensors, dim=0, *, out=None)\nAs cat.",
     (const overload *const[]){&concat_alias_overload, NULL}, false},
    {"concatenate",
     "concatenate(tensors, dim=0, *, out=None)\nAs cat.",
     (const overload *const[]){&concat_alias_overload, NULL}, false},
    {"conj",
     "conj(input)\nThe conjugate, in new memory. A real tensor is its own.",
     (const overload *const[]){&conj_overload, NULL}, false},
    {"conj_physical",
     "conj_physical(input)\nAs conj.",
     (const overload *const[]){&conj_physical_alias_overload, NULL}, false},
    {"conv1d",
     "conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nconv1d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv1d_overload, &conv1d_alias_overload, NULL}, false},
    {"conv2d",
     "conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nconv2d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv2d_overload, &conv2d_alias_overload, NULL}, false},
    {"conv3d",
     "conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nconv3d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv3d_overload, &conv3d_alias_overload, NULL}, false},
    {"conv_transpose1d",
     "conv_transpose1d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv1d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose1d_overload, NULL}, false},
    {"conv_transpose2d",
     "conv_transpose2d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv2d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose2d_overload, NULL}, false},
    {"conv_transpose3d",
     "conv_transpose3d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv3d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose3d_overload, NULL}, false},
    {"copysign",
     "copysign(input, other, *, out=None)\nThe magnitude of `input` with the sign bit of `other`.",
     (const overload *const[]){&copysign_overload, NULL}, false},
    {"corrcoef",
     "corrcoef(input)\nPearson's correlations of the rows.",
     (const overload *const[]){&corrcoef_overload, NULL}, false},
    {"cos",
     "cos(input, *, out=None)\nThe cosine of an angle in radians.",
     (const overload *const[]){&cos_overload, NULL}, false},
    {"cosh",
     "cosh(input, *, out=None)\nThe hyperbolic cosine.",
     (const overload *const[]){&cosh_overload, NULL}, false},
    {"cosine_similarity",
     "cosine_similarity(x1, x2, dim=1, eps=1e-08)\nThe dot product along `dim` over both lengths, each at least `eps`.",
     (const overload *const[]){&cosine_similarity_overload, NULL}, false},
    {"count_nonzero",
     "count_nonzero(input, dim=None)\nHow many elements over `dim` are nonzero.",
     (const overload *const[]){&count_nonzero_overload, NULL}, false},
    {"cov",
     "cov(input, *, correction=1, fweights=None, aweights=None)\nThe covariances of the rows. Each column is an observation, repeated `fweights` times and weighted by `aweights`.",
     (const overload *const[]){&cov_overload, NULL}, false},
    {"cross",
     "cross(input, other, dim=None, *, out=None)\nThe vector product along `dim`, or the first dimension of size 3.",
     (const overload *const[]){&cross_overload, NULL}, false},
    {"cummax",
     "cummax(input, dim, *, out=None)\nThe running maximum along `dim`, and its last position so far.",
     (const overload *const[]){&cummax_overload, NULL}, false},
    {"cummin",
     "cummin(input, dim, *, out=None)\nThe running minimum along `dim`, and its last position so far.",
     (const overload *const[]){&cummin_overload, NULL}, false},
    {"cumprod",
     "cumprod(input, dim, *, dtype=None, out=None)\nThe running product along `dim`, with the dtypes of sum.",
     (const overload *const[]){&cumprod_overload, NULL}, false},
    {"cumsum",
     "cumsum(input, dim, *, dtype=None, out=None)\nThe running sum along `dim`, with the dtypes of sum.",
     (const overload *const[]){&cumsum_overload, NULL}, false},
    {"cumulative_trapezoid",
     "cumulative_trapezoid(y, x=None, *, dx=None, dim=-1)\nThe running sums of trapezoid.",
     (const overload *const[]){&cumulative_trapezoid_overload, NULL}, false},
    {"deg2rad",
     "deg2rad(input, *, out=None)\nDegrees as radians.",
     (const overload *const[]){&deg2rad_overload, NULL}, false},
    {"dequantize",
     "dequantize(input)\nThe numbers that a quantised tensor stands for, in float32. Any other tensor is converted to that.",
     (const overload *const[]){&dequantize_overload, NULL}, false},
    {"det",
     "det(A)\nThe determinant.",
     (const overload *const[]){&linalg_det_overload, NULL}, false},
    {"detach",
     "detach(input)\nThe same memory with no history.",
     (const overload *const[]){&detach_overload, NULL}, false},
    {"device_at",
     "device_at(position)\nThe name of one of them.",
     (const overload *const[]){&device_at_alias_overload, NULL}, false},
    {"device_count",
     "device_count()\nHow many devices there are: the CPU and every GPU.",
     (const overload *const[]){&device_count_alias_overload, NULL}, false},
    {"device_description",
     "device_description(device=None)\nWhat its maker calls the device.",
     (const overload *const[]){&device_description_alias_overload, NULL}, false},
    {"device_has_dtype",
     "device_has_dtype(device, dtype)\nWhether the device can hold the dtype.",
     (const overload *const[]){&device_has_dtype_alias_overload, NULL}, false},
    {"device_is_available",
     "device_is_available(device)\nWhether the device can be used.",
     (const overload *const[]){&device_is_available_alias_overload, NULL}, false},
    {"device_is_emulated",
     "device_is_emulated(device)\nWhether it is a GPU driver that runs on the CPU, as PoCL and lavapipe do.",
     (const overload *const[]){&device_is_emulated_alias_overload, NULL}, false},
    {"device_library_at",
     "device_library_at(device, position)\nThe name of one, and its file or why it is not in use.",
     (const overload *const[]){&device_library_at_alias_overload, NULL}, false},
    {"device_library_count",
     "device_library_count(device=None)\nHow many vendors' libraries the device's driver can use.",
     (const overload *const[]){&device_library_count_alias_overload, NULL}, false},
    {"device_memory",
     "device_memory(device=None)\nIn bytes, or 0 if the driver does not tell.",
     (const overload *const[]){&device_memory_alias_overload, NULL}, false},
    {"device_name",
     "device_name(device=None)\nThe name that tensors on the device report.",
     (const overload *const[]){&device_name_alias_overload, NULL}, false},
    {"diag",
     "diag(input, diagonal=0, *, out=None)\nA matrix with a vector on a diagonal, or a copy of a diagonal of a matrix.",
     (const overload *const[]){&diag_overload, NULL}, false},
    {"diag_embed",
     "diag_embed(input, offset=0, dim1=-2, dim2=-1)\nReplaces the last dimension with two, which have it on a diagonal.",
     (const overload *const[]){&diag_embed_overload, NULL}, false},
    {"diagflat",
     "diagflat(input, offset=0)\nA matrix with all the elements on one diagonal.",
     (const overload *const[]){&diagflat_alias_overload, NULL}, false},
    {"diagonal",
     "diagonal(input, offset=0, dim1=0, dim2=1)\nReplaces two dimensions with their diagonal, as the last. A positive offset is above the main one.",
     (const overload *const[]){&diagonal_overload, NULL}, false},
    {"diagonal_scatter",
     "diagonal_scatter(input, src, offset=0, dim1=0, dim2=1)\nA copy with `src` on that diagonal.",
     (const overload *const[]){&diagonal_scatter_overload, NULL}, false},
    {"diff",
     "diff(input, n=1, dim=-1, prepend=None, append=None, *, out=None)\nEach element less the one before it along `dim`, `n` times over.",
     (const overload *const[]){&diff_overload, NULL}, false},
    {"digamma",
     "digamma(input, *, out=None)\nThe derivative of lgamma.",
     (const overload *const[]){&digamma_overload, NULL}, false},
    {"dist",
     "dist(input, other, p=2.0)\nThe norm of the difference.",
     (const overload *const[]){&dist_overload, NULL}, false},
    {"distributed.all_gather",
     "distributed.all_gather(input)\nThe ranks' tensors, stacked along a new first dimension.",
     (const overload *const[]){&dist_all_gather_overload, NULL}, false},
    {"distributed.all_reduce",
     "distributed.all_reduce(tensor, op='sum')\nCombines the ranks' tensors, element by element, and overwrites each with the result.",
     (const overload *const[]){&dist_all_reduce_inplace_overload, NULL}, false},
    {"distributed.average_gradients",
     "distributed.average_gradients(parameters, buffers, *, bucket_cap_mb=25.0)\nAs data_parallel, for tensors that are in no module. The wrapper has no child.",
     (const overload *const[]){&dist_average_gradients_overload, NULL}, false},
    {"distributed.barrier",
     "distributed.barrier()\nWaits until every rank has called it.",
     (const overload *const[]){&dist_barrier_overload, NULL}, false},
    {"distributed.broadcast",
     "distributed.broadcast(tensor, src=0)\nOverwrites each rank's tensor with that of rank `src`.",
     (const overload *const[]){&dist_broadcast_inplace_overload, NULL}, false},
    {"distributed.data_parallel",
     "distributed.data_parallel(module, *, bucket_cap_mb=25.0)\nGives every rank the parameters and buffers of rank 0. While the wrapper lives, each backward averages the parameters' gradients over the ranks. Its one child is named \"module\".",
     (const overload *const[]){&dist_data_parallel_overload, NULL}, false},
    {"distributed.finalize",
     "distributed.finalize()\nWaits for the other ranks to do the same, and leaves the job for good. A process that exits with status 0 does so by itself.",
     (const overload *const[]){&dist_finalize_overload, NULL}, false},
    {"distributed.get_rank",
     "distributed.get_rank()\nThis process's number, from 0.",
     (const overload *const[]){&dist_rank_overload, NULL}, false},
    {"distributed.get_world_size",
     "distributed.get_world_size()\nHow many ranks there are.",
     (const overload *const[]){&dist_world_size_overload, NULL}, false},
    {"distributed.init",
     "distributed.init()\nJoins the ranks that an MPI launcher started; with no launcher this process is the only rank. The other calls here do so too, at first use.",
     (const overload *const[]){&dist_init_overload, NULL}, false},
    {"distributed.recv",
     "distributed.recv(tensor, src)\nOverwrites the tensor with the next one that rank `src` sends, which must have its shape and dtype.",
     (const overload *const[]){&dist_recv_inplace_overload, NULL}, false},
    {"distributed.reduce_scatter",
     "distributed.reduce_scatter(input, op='sum')\nCombines the ranks' tensors, cuts the first dimension into equal parts, and gives each rank its own.",
     (const overload *const[]){&dist_reduce_scatter_overload, NULL}, false},
    {"distributed.send",
     "distributed.send(tensor, dst)\nSends a tensor to rank `dst`. It may wait until that rank receives it.",
     (const overload *const[]){&dist_send_overload, NULL}, false},
    {"distributed.set_sync",
     "distributed.set_sync(wrapper, enabled)\nWhile it is off, gradients gather on each rank alone. The next backward with it on averages them all.",
     (const overload *const[]){&dist_set_sync_overload, NULL}, false},
    {"div",
     "div(input, other, *, rounding_mode=None, out=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"divide",
     "divide(input, other, *, rounding_mode=None, out=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"dot",
     "dot(input, tensor, *, out=None)\nThe sum of the products of two vectors' elements.",
     (const overload *const[]){&dot_overload, NULL}, false},
    {"dsplit",
     "dsplit(input, sections)\nEqual parts along dimension 2.\n\ndsplit(input, indices)",
     (const overload *const[]){&dsplit_alias_overload, &dsplit_alias_too_overload, NULL}, false},
    {"dstack",
     "dstack(tensors)\nJoins along dimension 2, after atleast_3d.",
     (const overload *const[]){&dstack_overload, NULL}, false},
    {"einsum",
     "einsum(equation, operands)\nA sum of products in index notation, such as \"ij,jk->ik\". The operands are taken from left to right.",
     (const overload *const[]){&einsum_overload, NULL}, false},
    {"empty",
     "empty(size, *, dtype=None, device=None, requires_grad=False, out=None)\nUninitialised values, float32 by default.",
     (const overload *const[]){&empty_overload, NULL}, false},
    {"empty_like",
     "empty_like(input, *, dtype=None, device=None, requires_grad=False)\nAs empty, with the shape, memory order, dtype and device of `input`.",
     (const overload *const[]){&empty_like_overload, NULL}, false},
    {"eq",
     "eq(input, other, *, out=None)\ninput == other.",
     (const overload *const[]){&eq_overload, NULL}, false},
    {"equal",
     "equal(input, other)\nWhether the shapes and all the elements are equal. False after a failure.",
     (const overload *const[]){&equal_overload, NULL}, false},
    {"erf",
     "erf(input, *, out=None)\nThe error function.",
     (const overload *const[]){&erf_overload, NULL}, false},
    {"erfc",
     "erfc(input, *, out=None)\n1 - erf(input), accurate where that is small.",
     (const overload *const[]){&erfc_overload, NULL}, false},
    {"erfinv",
     "erfinv(input, *, out=None)\nThe inverse of erf.",
     (const overload *const[]){&erfinv_overload, NULL}, false},
    {"exp",
     "exp(input, *, out=None)\ne to the power of input.",
     (const overload *const[]){&exp_overload, NULL}, false},
    {"exp2",
     "exp2(input, *, out=None)\n2 to the power of input.",
     (const overload *const[]){&exp2_overload, NULL}, false},
    {"expm1",
     "expm1(input, *, out=None)\nexp(input) - 1, accurate near 0.",
     (const overload *const[]){&expm1_overload, NULL}, false},
    {"eye",
     "eye(n, m=None, *, dtype=None, device=None, requires_grad=False, out=None)\nAn n by m (or n) matrix with ones on its diagonal.",
     (const overload *const[]){&eye_overload, NULL}, false},
    {"fft.fft",
     "fft.fft(input, n=None, dim=-1, norm=None, *, out=None)\nThe discrete Fourier transform along `dim`, cut or padded with zeros to `n` first. `norm` says which direction divides by n, by default the backward one; with \"ortho\" both divide by its root.",
     (const overload *const[]){&fft_fft_overload, NULL}, false},
    {"fft.fft2",
     "fft.fft2(input, s=None, dim=(-2, -1), norm=None, *, out=None)\nAs fft_fftn, by default over the last two dimensions.",
     (const overload *const[]){&fft_fft2_overload, NULL}, false},
    {"fft.fftfreq",
     "fft.fftfreq(n, d=1.0, *, dtype=None, device=None, requires_grad=False)\nThe frequency of each term of fft, for `n` samples that are `d` apart.",
     (const overload *const[]){&fft_fftfreq_overload, NULL}, false},
    {"fft.fftn",
     "fft.fftn(input, s=None, dim=None, norm=None, *, out=None)\nfft_fft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the input's own. A real transform halves only the last.",
     (const overload *const[]){&fft_fftn_overload, NULL}, false},
    {"fft.fftshift",
     "fft.fftshift(input, dim=None)\nMoves the term of frequency 0 to the middle.",
     (const overload *const[]){&fft_fftshift_overload, NULL}, false},
    {"fft.hfft",
     "fft.hfft(input, n=None, dim=-1, norm=None)\nThe real spectrum of a Hermitian signal, from its first half.",
     (const overload *const[]){&fft_hfft_overload, NULL}, false},
    {"fft.ifft",
     "fft.ifft(input, n=None, dim=-1, norm=None, *, out=None)\nThe inverse of fft.",
     (const overload *const[]){&fft_ifft_overload, NULL}, false},
    {"fft.ifft2",
     "fft.ifft2(input, s=None, dim=(-2, -1), norm=None, *, out=None)\nAs fft_ifftn, by default over the last two dimensions.",
     (const overload *const[]){&fft_ifft2_overload, NULL}, false},
    {"fft.ifftn",
     "fft.ifftn(input, s=None, dim=None, norm=None, *, out=None)\nfft_ifft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the input's own. A real transform halves only the last.",
     (const overload *const[]){&fft_ifftn_overload, NULL}, false},
    {"fft.ifftshift",
     "fft.ifftshift(input, dim=None)\nThe inverse of fftshift.",
     (const overload *const[]){&fft_ifftshift_overload, NULL}, false},
    {"fft.ihfft",
     "fft.ihfft(input, n=None, dim=-1, norm=None)\nThe inverse of hfft.",
     (const overload *const[]){&fft_ihfft_overload, NULL}, false},
    {"fft.irfft",
     "fft.irfft(input, n=None, dim=-1, norm=None, *, out=None)\nThe inverse of rfft, with `n` results: by default twice one less than the terms.",
     (const overload *const[]){&fft_irfft_overload, NULL}, false},
    {"fft.irfft2",
     "fft.irfft2(input, s=None, dim=(-2, -1), norm=None, *, out=None)\nAs fft_irfftn, by default over the last two dimensions.",
     (const overload *const[]){&fft_irfft2_overload, NULL}, false},
    {"fft.irfftn",
     "fft.irfftn(input, s=None, dim=None, norm=None, *, out=None)\nfft_irfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the input's own. A real transform halves only the last.",
     (const overload *const[]){&fft_irfftn_overload, NULL}, false},
    {"fft.rfft",
     "fft.rfft(input, n=None, dim=-1, norm=None, *, out=None)\nThe first n / 2 + 1 terms of the fft of real numbers, which determine the rest.",
     (const overload *const[]){&fft_rfft_overload, NULL}, false},
    {"fft.rfft2",
     "fft.rfft2(input, s=None, dim=(-2, -1), norm=None, *, out=None)\nAs fft_rfftn, by default over the last two dimensions.",
     (const overload *const[]){&fft_rfft2_overload, NULL}, false},
    {"fft.rfftfreq",
     "fft.rfftfreq(n, d=1.0, *, dtype=None, device=None, requires_grad=False)\nThe frequency of each term of rfft, for `n` samples that are `d` apart.",
     (const overload *const[]){&fft_rfftfreq_overload, NULL}, false},
    {"fft.rfftn",
     "fft.rfftn(input, s=None, dim=None, norm=None, *, out=None)\nfft_rfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the input's own. A real transform halves only the last.",
     (const overload *const[]){&fft_rfftn_overload, NULL}, false},
    {"fix",
     "fix(input, *, out=None)\nRounds towards zero.",
     (const overload *const[]){&trunc_overload, NULL}, false},
    {"flatten",
     "flatten(input, start_dim=0, end_dim=-1)\nMerges a range of dimensions, both ends included. Copies if it must.",
     (const overload *const[]){&flatten_overload, NULL}, false},
    {"flip",
     "flip(input, dims)\nA copy, reversed along `dims`.",
     (const overload *const[]){&flip_overload, NULL}, false},
    {"fliplr",
     "fliplr(input)\nReverses dimension 1.",
     (const overload *const[]){&fliplr_alias_overload, NULL}, false},
    {"flipud",
     "flipud(input)\nReverses dimension 0.",
     (const overload *const[]){&flipud_alias_overload, NULL}, false},
    {"float_power",
     "float_power(input, exponent, *, out=None)\nAs pow, in float64 or complex128.",
     (const overload *const[]){&float_power_overload, NULL}, false},
    {"floor",
     "floor(input, *, out=None)\nRounds down.",
     (const overload *const[]){&floor_overload, NULL}, false},
    {"floor_divide",
     "floor_divide(input, other, *, out=None)\nAs div, rounding down.",
     (const overload *const[]){&floor_divide_alias_overload, NULL}, false},
    {"fmax",
     "fmax(input, other, *, out=None)\nThe larger of each pair, and not NaN unless both are.",
     (const overload *const[]){&fmax_overload, NULL}, false},
    {"fmin",
     "fmin(input, other, *, out=None)\nThe smaller of each pair, and not NaN unless both are.",
     (const overload *const[]){&fmin_overload, NULL}, false},
    {"fmod",
     "fmod(input, other, *, out=None)\nWhat truncated division leaves, with the sign of `input`.",
     (const overload *const[]){&fmod_overload, NULL}, false},
    {"frac",
     "frac(input, *, out=None)\nWhat lies after the point, with the sign of input.",
     (const overload *const[]){&frac_overload, NULL}, false},
    {"frexp",
     "frexp(input)\nA mantissa whose magnitude is in [0.5, 1), and the int32 power of 2 that it is multiplied by.",
     (const overload *const[]){&frexp_overload, NULL}, false},
    {"from_quantized_bytes",
     "from_quantized_bytes(bytes, format)\nA quantised tensor over uint8 [..., bytes of a row], in any format that GGUF files are read in. It shares them if they are contiguous.",
     (const overload *const[]){&from_quantized_bytes_overload, NULL}, false},
    {"full",
     "full(size, fill_value, *, dtype=None, device=None, requires_grad=False, out=None)\nOne value throughout: bool, int64 or float32 by default, as the value is.",
     (const overload *const[]){&full_overload, NULL}, false},
    {"full_like",
     "full_like(input, fill_value, *, dtype=None, device=None, requires_grad=False)\nAs full, with the shape, memory order, dtype and device of `input`.",
     (const overload *const[]){&full_like_overload, NULL}, false},
    {"gather",
     "gather(input, dim, index, *, out=None)\nFor dim 0: result[i][j] = input[index[i][j]][j].",
     (const overload *const[]){&gather_overload, NULL}, false},
    {"gcd",
     "gcd(input, other, *, out=None)\nThe greatest common divisor of integers.",
     (const overload *const[]){&gcd_overload, NULL}, false},
    {"ge",
     "ge(input, other, *, out=None)\ninput >= other.",
     (const overload *const[]){&ge_overload, NULL}, false},
    {"ger",
     "ger(input, vec2, *, out=None)\nThe matrix of every product of two vectors' elements.",
     (const overload *const[]){&outer_overload, NULL}, false},
    {"get_float32_matmul_precision",
     "get_float32_matmul_precision()\nWhat set_float32_matmul_precision has set.",
     (const overload *const[]){&get_float32_matmul_precision_alias_overload, NULL}, false},
    {"get_rng_state",
     "get_rng_state()\nOf the default generator.",
     (const overload *const[]){&get_rng_state_alias_overload, NULL}, false},
    {"greater",
     "greater(input, other, *, out=None)\ninput > other.",
     (const overload *const[]){&gt_overload, NULL}, false},
    {"greater_equal",
     "greater_equal(input, other, *, out=None)\ninput >= other.",
     (const overload *const[]){&ge_overload, NULL}, false},
    {"group_norm",
     "group_norm(input, num_groups, weight=None, bias=None, eps=1e-05)\nStandardises each sample of input[N, C, ...] over each group of channels, then scales and shifts each channel.",
     (const overload *const[]){&group_norm_overload, NULL}, false},
    {"gt",
     "gt(input, other, *, out=None)\ninput > other.",
     (const overload *const[]){&gt_overload, NULL}, false},
    {"hamming_window",
     "hamming_window(window_length, periodic=True, *, dtype=None, device=None, requires_grad=False)\nA raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one.",
     (const overload *const[]){&hamming_window_overload, NULL}, false},
    {"hann_window",
     "hann_window(window_length, periodic=True, *, dtype=None, device=None, requires_grad=False)\nA raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one.",
     (const overload *const[]){&hann_window_overload, NULL}, false},
    {"hardshrink",
     "hardshrink(input, lambd=0.5)\ninput, or 0 where it is within `lambd` of that.",
     (const overload *const[]){&hardshrink_overload, NULL}, false},
    {"heaviside",
     "heaviside(input, values, *, out=None)\n0 below 0, 1 above it, and `values` at it.",
     (const overload *const[]){&heaviside_overload, NULL}, false},
    {"histc",
     "histc(input, bins=100, min=0.0, max=0.0)\nCounts in equal bins from `min` to `max`, or if those are equal over the elements' range. Others are not counted.",
     (const overload *const[]){&histc_overload, NULL}, false},
    {"histogram",
     "histogram(input, bins=100, *, range=None, weight=None, density=False, edges=None)\nThe counts or summed weights in equal bins over `range`, or between `edges`, and the edges. The last bin has its upper edge.\n\nhistogram(input, bins, *, weight=None, density=False)",
     (const overload *const[]){&histogram_overload, &histogram_alias_overload, NULL}, false},
    {"hsplit",
     "hsplit(input, sections)\nEqual parts along dimension 1, or a vector along 0.\n\nhsplit(input, indices)",
     (const overload *const[]){&hsplit_alias_overload, &hsplit_alias_too_overload, NULL}, false},
    {"hstack",
     "hstack(tensors, *, out=None)\nJoins vectors end to end, and others along dimension 1.",
     (const overload *const[]){&hstack_overload, NULL}, false},
    {"hypot",
     "hypot(input, other, *, out=None)\nsqrt(input^2 + other^2), without overflow.",
     (const overload *const[]){&hypot_overload, NULL}, false},
    {"i0",
     "i0(input, *, out=None)\nThe modified Bessel function of the first kind, of order 0.",
     (const overload *const[]){&i0_overload, NULL}, false},
    {"igamma",
     "igamma(input, other, *, out=None)\nThe regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient.",
     (const overload *const[]){&igamma_overload, NULL}, false},
    {"igammac",
     "igammac(input, other, *, out=None)\n1 - igamma, accurate where that is small.",
     (const overload *const[]){&igammac_overload, NULL}, false},
    {"imag",
     "imag(input)\nA view of the imaginary parts of a complex tensor.",
     (const overload *const[]){&imag_overload, NULL}, false},
    {"index_add",
     "index_add(input, dim, index, source, *, alpha=None, out=None)\nA copy with alpha * source added at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_add_overload, NULL}, false},
    {"index_copy",
     "index_copy(input, dim, index, source, *, out=None)\nA copy with `source` at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_copy_overload, NULL}, false},
    {"index_fill",
     "index_fill(input, dim, index, value)\nA copy with `value` at the positions of `dim` that a vector lists.",
     (const overload *const[]){&index_fill_overload, NULL}, false},
    {"index_put",
     "index_put(input, indices, values, accumulate=False)\nA copy with result[indices] = values, or += if it accumulates.",
     (const overload *const[]){&index_put_overload, NULL}, false},
    {"index_reduce",
     "index_reduce(input, dim, index, source, reduce, *, include_self=True)\nAs index_add, combining in another way.",
     (const overload *const[]){&index_reduce_overload, NULL}, false},
    {"index_select",
     "index_select(input, dim, index, *, out=None)\nThe positions of `dim` that a vector lists.",
     (const overload *const[]){&index_select_overload, NULL}, false},
    {"initial_seed",
     "initial_seed()\nOf the default generator.",
     (const overload *const[]){&initial_seed_alias_overload, NULL}, false},
    {"inner",
     "inner(input, other, *, out=None)\nSums products over the last dimension of each.",
     (const overload *const[]){&inner_overload, NULL}, false},
    {"int_mm",
     "int_mm(input, mat2)\nThe product of two int8 matrices, summed in int32.",
     (const overload *const[]){&int_mm_overload, NULL}, false},
    {"inverse",
     "inverse(A)\nThe inverse.",
     (const overload *const[]){&linalg_inv_overload, NULL}, false},
    {"is_complex",
     "is_complex(input)\nWhether the dtype is complex.",
     (const overload *const[]){&is_complex_alias_overload, NULL}, false},
    {"is_floating_point",
     "is_floating_point(input)\nWhether the dtype is floating.",
     (const overload *const[]){&is_floating_point_alias_overload, NULL}, false},
    {"isclose",
     "isclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False)\nWhere |input - other| <= atol + rtol * |other|.",
     (const overload *const[]){&isclose_overload, NULL}, false},
    {"isfinite",
     "isfinite(input)\nWhich elements are neither NaN nor infinite.",
     (const overload *const[]){&isfinite_overload, NULL}, false},
    {"isin",
     "isin(elements, test_elements, *, assume_unique=False, invert=False, out=None)\nWhich elements are among the test elements.",
     (const overload *const[]){&isin_overload, NULL}, false},
    {"isinf",
     "isinf(input)\nWhich elements are infinite.",
     (const overload *const[]){&isinf_overload, NULL}, false},
    {"isnan",
     "isnan(input)\nWhich elements are NaN.",
     (const overload *const[]){&isnan_overload, NULL}, false},
    {"isneginf",
     "isneginf(input)\nWhether each element is -infinity.",
     (const overload *const[]){&isneginf_overload, NULL}, false},
    {"isposinf",
     "isposinf(input)\nWhether each element is infinity.",
     (const overload *const[]){&isposinf_overload, NULL}, false},
    {"isreal",
     "isreal(input)\nWhether each element has no imaginary part.",
     (const overload *const[]){&isreal_overload, NULL}, false},
    {"istft",
     "istft(input, n_fft, hop_length=None, win_length=None, window=None, center=True, normalized=False, onesided=None, length=None, return_complex=False)\nThe inverse of stft.",
     (const overload *const[]){&istft_overload, NULL}, false},
    {"kaiser_window",
     "kaiser_window(window_length, periodic=True, beta=12.0, *, dtype=None, device=None, requires_grad=False)\nKaiser's window.",
     (const overload *const[]){&kaiser_window_overload, NULL}, false},
    {"kron",
     "kron(input, other, *, out=None)\nThe Kronecker product: a block of `other` times each element of `input`.",
     (const overload *const[]){&kron_overload, NULL}, false},
    {"kthvalue",
     "kthvalue(input, k, dim=-1, keepdim=False, *, out=None)\nThe k-th smallest along `dim`, counting from 1.",
     (const overload *const[]){&kthvalue_overload, NULL}, false},
    {"layer_norm",
     "layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05)\nStandardises over the last dimensions, whose sizes are `normalized_shape`, then scales and shifts.",
     (const overload *const[]){&layer_norm_overload, NULL}, false},
    {"lcm",
     "lcm(input, other, *, out=None)\nTheir least common multiple.",
     (const overload *const[]){&lcm_overload, NULL}, false},
    {"ldexp",
     "ldexp(input, other, *, out=None)\ninput * 2^other.",
     (const overload *const[]){&ldexp_overload, NULL}, false},
    {"le",
     "le(input, other, *, out=None)\ninput <= other.",
     (const overload *const[]){&le_overload, NULL}, false},
    {"lerp",
     "lerp(input, end, weight, *, out=None)\ninput + weight * (end - input), exact at both ends.",
     (const overload *const[]){&lerp_overload, NULL}, false},
    {"less",
     "less(input, other, *, out=None)\ninput < other.",
     (const overload *const[]){&lt_overload, NULL}, false},
    {"less_equal",
     "less_equal(input, other, *, out=None)\ninput <= other.",
     (const overload *const[]){&le_overload, NULL}, false},
    {"lgamma",
     "lgamma(input, *, out=None)\nThe logarithm of the magnitude of the gamma function.",
     (const overload *const[]){&lgamma_overload, NULL}, false},
    {"linalg.cholesky",
     "linalg.cholesky(A, *, upper=False)\nThe lower triangular L with A = L L^H, from the lower triangle of a positive-definite A. With `upper`, L^H, from the upper.",
     (const overload *const[]){&linalg_cholesky_overload, NULL}, false},
    {"linalg.cholesky_ex",
     "linalg.cholesky_ex(A, *, upper=False, check_errors=False)\nAs cholesky, but a matrix that is not positive-definite is no failure: its `info` is the order of its first minor that is not.",
     (const overload *const[]){&linalg_cholesky_ex_overload, NULL}, false},
    {"linalg.cond",
     "linalg.cond(A, p=None, *, named=None)\nThe condition number: a matrix's norm times its inverse's, by default in the 2-norm.\n\nlinalg.cond(A, p)",
     (const overload *const[]){&linalg_cond_overload, &cond_alias_overload, NULL}, false},
    {"linalg.cross",
     "linalg.cross(input, other, *, dim=-1)\nAs cross.",
     (const overload *const[]){&linalg_cross_alias_overload, NULL}, false},
    {"linalg.det",
     "linalg.det(A)\nThe determinant.",
     (const overload *const[]){&linalg_det_overload, NULL}, false},
    {"linalg.diagonal",
     "linalg.diagonal(A, *, offset=0, dim1=-2, dim2=-1)\nAs diagonal.",
     (const overload *const[]){&linalg_diagonal_alias_overload, NULL}, false},
    {"linalg.eig",
     "linalg.eig(A)\nThe complex eigenvalues of a square matrix, and its eigenvectors as columns of norm 1.",
     (const overload *const[]){&linalg_eig_overload, NULL}, false},
    {"linalg.eigh",
     "linalg.eigh(A, UPLO='L')\nThe ascending eigenvalues of a Hermitian matrix, of which one triangle is read, and its eigenvectors as columns.",
     (const overload *const[]){&linalg_eigh_overload, NULL}, false},
    {"linalg.eigvals",
     "linalg.eigvals(A)\nThe eigenvalues of eig.",
     (const overload *const[]){&linalg_eigvals_overload, NULL}, false},
    {"linalg.eigvalsh",
     "linalg.eigvalsh(A, UPLO='L')\nThe eigenvalues of eigh.",
     (const overload *const[]){&linalg_eigvalsh_overload, NULL}, false},
    {"linalg.inv",
     "linalg.inv(A)\nThe inverse.",
     (const overload *const[]){&linalg_inv_overload, NULL}, false},
    {"linalg.inv_ex",
     "linalg.inv_ex(A, *, check_errors=False)\nAs inv, but a singular matrix gives NaN, and as `info` the first zero pivot, counted from 1.",
     (const overload *const[]){&linalg_inv_ex_overload, NULL}, false},
    {"linalg.lstsq",
     "linalg.lstsq(A, B, rcond=None, *, driver=None)\nThe X of least norm among those that minimise the norm of A X - B, by the SVD whatever the `driver`. Singular values up to `rcond` times the largest count as 0; by default it is the precision times the longer side, but for a very tall or wide A grows only as its root. The residuals are empty unless each A is tall and of full rank.",
     (const overload *const[]){&linalg_lstsq_overload, NULL}, false},
    {"linalg.lu",
     "linalg.lu(A, *, pivot=True)\nA = P L U, by partial pivoting, which cannot be turned off.",
     (const overload *const[]){&linalg_lu_overload, NULL}, false},
    {"linalg.lu_factor",
     "linalg.lu_factor(A, *, pivot=True)\nL and U in one matrix, and LAPACK's swaps of rows, counted from 1.",
     (const overload *const[]){&linalg_lu_factor_overload, NULL}, false},
    {"linalg.lu_solve",
     "linalg.lu_solve(LU, pivots, B, *, left=True, adjoint=False)\nAs solve, from what lu_factor gave.",
     (const overload *const[]){&linalg_lu_solve_overload, NULL}, false},
    {"linalg.matmul",
     "linalg.matmul(input, other, *, out=None)\nThe matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the left and a column on the right.",
     (const overload *const[]){&matmul_overload, NULL}, false},
    {"linalg.matrix_exp",
     "linalg.matrix_exp(A)\nThe sum of A^k / k!.",
     (const overload *const[]){&linalg_matrix_exp_overload, NULL}, false},
    {"linalg.matrix_norm",
     "linalg.matrix_norm(A, ord=None, dim=(-2, -1), keepdim=False, *, dtype=None, named=None)\nWith `ord` 1, 2 or infinity, the largest column sum, singular value or row sum; with its negative, the least. Otherwise the Frobenius norm, or the one `named`.\n\nlinalg.matrix_norm(A, ord, dim=(-2, -1), keepdim=False, *, dtype=None)",
     (const overload *const[]){&linalg_matrix_norm_overload, &matrix_norm_alias_overload, NULL}, false},
    {"linalg.matrix_power",
     "linalg.matrix_power(A, n)\nThe product of `n` copies, of the inverse if `n` is negative.",
     (const overload *const[]){&linalg_matrix_power_overload, NULL}, false},
    {"linalg.matrix_rank",
     "linalg.matrix_rank(A, *, atol=None, rtol=None, hermitian=False)\nHow many singular values pinv would keep.\n\nlinalg.matrix_rank(A, tol, hermitian=False)",
     (const overload *const[]){&linalg_matrix_rank_overload, &matrix_rank_alias_overload, NULL}, false},
    {"linalg.multi_dot",
     "linalg.multi_dot(tensors)\nThe product of matrices, in the order that costs least. The first and the last may be vectors.",
     (const overload *const[]){&linalg_multi_dot_overload, NULL}, false},
    {"linalg.norm",
     "linalg.norm(A, ord=None, dim=None, keepdim=False, *, dtype=None, named=None)\nmatrix_norm over two dimensions, or vector_norm over one. With neither `ord` nor `dim`, the 2-norm of all the elements.\n\nlinalg.norm(A, ord, dim=None, keepdim=False, *, dtype=None)",
     (const overload *const[]){&linalg_norm_overload, &norm_alias_too_too_overload, NULL}, false},
    {"linalg.pinv",
     "linalg.pinv(A, *, atol=None, rtol=None, hermitian=False)\nThe pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is the longer side times the precision.\n\nlinalg.pinv(A, rcond, hermitian=False)",
     (const overload *const[]){&linalg_pinv_overload, &pinv_alias_overload, NULL}, false},
    {"linalg.qr",
     "linalg.qr(A, mode='reduced')\nA = Q R, with orthonormal columns in Q. \"complete\" makes Q square, and \"r\" leaves it empty.",
     (const overload *const[]){&linalg_qr_overload, NULL}, false},
    {"linalg.slogdet",
     "linalg.slogdet(A)\nThe determinant's sign, and the logarithm of its magnitude.",
     (const overload *const[]){&linalg_slogdet_overload, NULL}, false},
    {"linalg.solve",
     "linalg.solve(A, B, *, left=True)\nX with A X = B, or without `left` X A = B. B is a vector for each matrix if it has one dimension, or the shape of A without its last.",
     (const overload *const[]){&linalg_solve_overload, NULL}, false},
    {"linalg.solve_ex",
     "linalg.solve_ex(A, B, *, left=True, check_errors=False)\nThe same for solve.",
     (const overload *const[]){&linalg_solve_ex_overload, NULL}, false},
    {"linalg.solve_triangular",
     "linalg.solve_triangular(A, B, upper, *, left=True, unitriangular=False)\nAs solve, for matrices B, reading one triangle of A. `unitriangular` takes its diagonal to be 1.",
     (const overload *const[]){&linalg_solve_triangular_overload, NULL}, false},
    {"linalg.svd",
     "linalg.svd(A, full_matrices=True)\nA = U diag(S) Vh, with S in descending order. With `full_matrices`, U and Vh are square.",
     (const overload *const[]){&linalg_svd_overload, NULL}, false},
    {"linalg.svdvals",
     "linalg.svdvals(A)\nThe singular values, in descending order.",
     (const overload *const[]){&linalg_svdvals_overload, NULL}, false},
    {"linalg.tensorinv",
     "linalg.tensorinv(A, ind=2)\nThe inverse under tensordot, of the matrix whose rows are the first `ind` dimensions.",
     (const overload *const[]){&linalg_tensorinv_overload, NULL}, false},
    {"linalg.tensorsolve",
     "linalg.tensorsolve(A, B, dims=None)\nX such that tensordot(A, X) is B, after moving `dims` of A to the end.",
     (const overload *const[]){&linalg_tensorsolve_overload, NULL}, false},
    {"linalg.vander",
     "linalg.vander(x, *, N=None)\nThe powers 0 to N - 1 of each element, along a new last dimension.",
     (const overload *const[]){&linalg_vander_overload, NULL}, false},
    {"linalg.vecdot",
     "linalg.vecdot(x, y, *, dim=-1)\nThe sum of conj(x) * y along `dim`.",
     (const overload *const[]){&linalg_vecdot_overload, NULL}, false},
    {"linalg.vector_norm",
     "linalg.vector_norm(x, ord=2.0, dim=None, keepdim=False, *, dtype=None, out=None)\nsum(|x|^ord)^(1 / ord) over `dim`. An infinite `ord` takes the extreme magnitude, and 0 counts the nonzero ones.",
     (const overload *const[]){&linalg_vector_norm_overload, NULL}, false},
    {"linspace",
     "linspace(start, end, steps, *, dtype=None, device=None, requires_grad=False, out=None)\nEvenly spaced values that include both ends exactly.",
     (const overload *const[]){&linspace_overload, NULL}, false},
    {"log",
     "log(input, *, out=None)\nThe natural logarithm.",
     (const overload *const[]){&log_overload, NULL}, false},
    {"log10",
     "log10(input, *, out=None)\nThe logarithm to base 10.",
     (const overload *const[]){&log10_overload, NULL}, false},
    {"log1p",
     "log1p(input, *, out=None)\nlog(1 + input), accurate near 0.",
     (const overload *const[]){&log1p_overload, NULL}, false},
    {"log2",
     "log2(input, *, out=None)\nThe logarithm to base 2.",
     (const overload *const[]){&log2_overload, NULL}, false},
    {"log_softmax",
     "log_softmax(input, dim, dtype=None)\nThe logarithm of softmax, computed without overflow.",
     (const overload *const[]){&log_softmax_overload, NULL}, false},
    {"logaddexp",
     "logaddexp(input, other, *, out=None)\nlog(exp(input) + exp(other)), without overflow.",
     (const overload *const[]){&logaddexp_overload, NULL}, false},
    {"logaddexp2",
     "logaddexp2(input, other, *, out=None)\nlog2(2^input + 2^other), without overflow.",
     (const overload *const[]){&logaddexp2_overload, NULL}, false},
    {"logcumsumexp",
     "logcumsumexp(input, dim, *, out=None)\nlog(cumsum(exp(input))), without overflow.",
     (const overload *const[]){&logcumsumexp_overload, NULL}, false},
    {"logdet",
     "logdet(input)\nThe logarithm of the determinant, which is NaN if that is negative.",
     (const overload *const[]){&logdet_overload, NULL}, false},
    {"logical_and",
     "logical_and(input, other, *, out=None)\nWhere both are nonzero.",
     (const overload *const[]){&logical_and_overload, NULL}, false},
    {"logical_not",
     "logical_not(input, *, out=None)\nWhich elements are zero.",
     (const overload *const[]){&logical_not_overload, NULL}, false},
    {"logical_or",
     "logical_or(input, other, *, out=None)\nWhere either is nonzero.",
     (const overload *const[]){&logical_or_overload, NULL}, false},
    {"logical_xor",
     "logical_xor(input, other, *, out=None)\nWhere exactly one is nonzero.",
     (const overload *const[]){&logical_xor_overload, NULL}, false},
    {"logit",
     "logit(input, eps=None, *, out=None)\nThe inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given.",
     (const overload *const[]){&logit_overload, NULL}, false},
    {"logspace",
     "logspace(start, end, steps, base=10.0, *, dtype=None, device=None, requires_grad=False, out=None)\n`base` to the power of each value of linspace.",
     (const overload *const[]){&logspace_overload, NULL}, false},
    {"logsumexp",
     "logsumexp(input, dim, keepdim=False, *, out=None)\nlog(sum(exp(input))) over `dim`, without overflow.",
     (const overload *const[]){&logsumexp_overload, NULL}, false},
    {"lt",
     "lt(input, other, *, out=None)\ninput < other.",
     (const overload *const[]){&lt_overload, NULL}, false},
    {"manual_seed",
     "manual_seed(seed)\nRestarts the default generator, and gives it.",
     (const overload *const[]){&manual_seed_alias_overload, NULL}, false},
    {"masked_fill",
     "masked_fill(input, mask, value)\n`value` where the bool mask holds, else `input`, in the dtype of `input`.",
     (const overload *const[]){&masked_fill_overload, NULL}, false},
    {"masked_scatter",
     "masked_scatter(input, mask, source)\nA copy with the first elements of `source`, in order, where the mask is true.",
     (const overload *const[]){&masked_scatter_overload, NULL}, false},
    {"masked_select",
     "masked_select(input, mask, *, out=None)\nThe elements where the broadcast mask is true, as a vector.",
     (const overload *const[]){&masked_select_overload, NULL}, false},
    {"matmul",
     "matmul(input, other, *, out=None)\nThe matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the left and a column on the right.",
     (const overload *const[]){&matmul_overload, NULL}, false},
    {"matrix_exp",
     "matrix_exp(A)\nThe sum of A^k / k!.",
     (const overload *const[]){&linalg_matrix_exp_overload, NULL}, false},
    {"matrix_power",
     "matrix_power(A, n)\nThe product of `n` copies, of the inverse if `n` is negative.",
     (const overload *const[]){&linalg_matrix_power_overload, NULL}, false},
    {"max",
     "max(input, dim, keepdim=False, *, out=None)\nThe largest values along `dim`, and their first positions.\n\nmax(input, *, out=None)\nAs amax.\n\nmax(input, other, *, out=None)\nAs maximum.",
     (const overload *const[]){&max_overload, &max_alias_overload, &max_alias_too_overload, NULL}, false},
    {"max_memory_allocated",
     "max_memory_allocated(device=None)\nThe most bytes in live tensors since the last reset.",
     (const overload *const[]){&max_memory_allocated_alias_overload, NULL}, false},
    {"max_pool1d",
     "max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.",
     (const overload *const[]){&max_pool1d_overload, NULL}, false},
    {"max_pool2d",
     "max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.",
     (const overload *const[]){&max_pool2d_overload, NULL}, false},
    {"max_pool3d",
     "max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.",
     (const overload *const[]){&max_pool3d_overload, NULL}, false},
    {"maximum",
     "maximum(input, other, *, out=None)\nThe larger of each pair, or NaN if either is. A tie shares the gradient.",
     (const overload *const[]){&maximum_overload, NULL}, false},
    {"mean",
     "mean(input, dim=None, keepdim=False, *, dtype=None, out=None)\nThe mean over `dim`, or over everything. Integers need a floating `dtype`.",
     (const overload *const[]){&mean_overload, NULL}, false},
    {"median",
     "median(input, dim, keepdim=False, *, out=None)\nThe middle value along `dim`, or the lower of the two, or the first NaN.\n\nmedian(input)\nOf all the elements.",
     (const overload *const[]){&median_overload, &median_alias_overload, NULL}, false},
    {"memory_allocated",
     "memory_allocated(device=None)\nBytes in live tensors.",
     (const overload *const[]){&memory_allocated_alias_overload, NULL}, false},
    {"memory_reserved",
     "memory_reserved(device=None)\nBytes in live tensors and in the cache.",
     (const overload *const[]){&memory_reserved_alias_overload, NULL}, false},
    {"meshgrid",
     "meshgrid(tensors, *, indexing='ij')\nEach vector, expanded along the dimensions of the others. 'xy' swaps the first two dimensions.",
     (const overload *const[]){&meshgrid_overload, NULL}, false},
    {"min",
     "min(input, dim, keepdim=False, *, out=None)\nThe smallest values along `dim`, and their first positions.\n\nmin(input, *, out=None)\nAs amin.\n\nmin(input, other, *, out=None)\nAs minimum.",
     (const overload *const[]){&min_overload, &min_alias_overload, &min_alias_too_overload, NULL}, false},
    {"minimum",
     "minimum(input, other, *, out=None)\nThe smaller of each pair, or NaN if either is. A tie shares the gradient.",
     (const overload *const[]){&minimum_overload, NULL}, false},
    {"mm",
     "mm(input, mat2, *, out=None)\nThe product of two matrices.",
     (const overload *const[]){&mm_overload, NULL}, false},
    {"mode",
     "mode(input, dim=-1, keepdim=False)\nThe least of the commonest values, and its last position.",
     (const overload *const[]){&mode_overload, NULL}, false},
    {"moveaxis",
     "moveaxis(input, source, destination)\nMoves some dimensions, and keeps the order of the rest.",
     (const overload *const[]){&movedim_overload, NULL}, false},
    {"movedim",
     "movedim(input, source, destination)\nMoves some dimensions, and keeps the order of the rest.",
     (const overload *const[]){&movedim_overload, NULL}, false},
    {"msort",
     "msort(input)\nSorts along dimension 0.",
     (const overload *const[]){&msort_alias_overload, NULL}, false},
    {"mul",
     "mul(input, other, *, out=None)\ninput * other.",
     (const overload *const[]){&mul_overload, NULL}, false},
    {"multinomial",
     "multinomial(input, num_samples, replacement=False, *, generator=None, out=None)\nPositions in a vector of weights, or in each row of a matrix, drawn in proportion to them.",
     (const overload *const[]){&multinomial_overload, NULL}, false},
    {"multiply",
     "multiply(input, other, *, out=None)\ninput * other.",
     (const overload *const[]){&mul_overload, NULL}, false},
    {"multivariate_normal",
     "multivariate_normal(loc, covariance_matrix=None, *, scale_tril=None, sample_shape=None, generator=None)\nNormal vectors, [sample_shape..., batch..., n], from their mean and either their covariance or its Cholesky factor. A GPU takes only the factor. It has gradients.",
     (const overload *const[]){&multivariate_normal_overload, NULL}, false},
    {"mv",
     "mv(input, vec, *, out=None)\nA matrix times a vector.",
     (const overload *const[]){&mv_overload, NULL}, false},
    {"mvlgamma",
     "mvlgamma(input, p, *, out=None)\nThe logarithm of the multivariate gamma function of dimension `p`.",
     (const overload *const[]){&mvlgamma_overload, NULL}, false},
    {"nan_to_num",
     "nan_to_num(input, nan=0.0, posinf=None, neginf=None, *, out=None)\nReplaces NaN, and each infinity, by default with the dtype's largest number of that sign.",
     (const overload *const[]){&nan_to_num_overload, NULL}, false},
    {"nanmean",
     "nanmean(input, dim=None, keepdim=False, *, dtype=None, out=None)\nThe mean of the elements that are not NaN.",
     (const overload *const[]){&nanmean_overload, NULL}, false},
    {"nanmedian",
     "nanmedian(input, dim, keepdim=False)\nAs median, of the elements that are not NaN.\n\nnanmedian(input)\nOf all of them.",
     (const overload *const[]){&nanmedian_overload, &nanmedian_alias_overload, NULL}, false},
    {"nanquantile",
     "nanquantile(input, q, dim=None, keepdim=False, *, interpolation='linear')\nAs quantile, of the elements that are not NaN.",
     (const overload *const[]){&nanquantile_overload, NULL}, false},
    {"nansum",
     "nansum(input, dim=None, keepdim=False, *, dtype=None, out=None)\nAs sum, with 0 for NaN.",
     (const overload *const[]){&nansum_overload, NULL}, false},
    {"narrow",
     "narrow(input, dim, start, length)\nA range of a dimension.\n\nnarrow(input, dim, start, length)",
     (const overload *const[]){&narrow_overload, &narrow_alias_overload, NULL}, false},
    {"ne",
     "ne(input, other, *, out=None)\ninput != other.",
     (const overload *const[]){&ne_overload, NULL}, false},
    {"neg",
     "neg(input, *, out=None)\n-input.",
     (const overload *const[]){&neg_overload, NULL}, false},
    {"negative",
     "negative(input, *, out=None)\n-input.",
     (const overload *const[]){&neg_overload, NULL}, false},
    {"nextafter",
     "nextafter(input, other, *, out=None)\nThe number next to `input`, towards `other`.",
     (const overload *const[]){&nextafter_overload, NULL}, false},
    {"nn.AdaptiveAvgPool1d",
     "nn.AdaptiveAvgPool1d(output_size)\nadaptive_avg_pool1d as a layer.",
     (const overload *const[]){&nn_adaptive_avg_pool1d_overload, NULL}, false},
    {"nn.AdaptiveAvgPool2d",
     "nn.AdaptiveAvgPool2d(output_size)\nadaptive_avg_pool2d as a layer.",
     (const overload *const[]){&nn_adaptive_avg_pool2d_overload, NULL}, false},
    {"nn.AdaptiveAvgPool3d",
     "nn.AdaptiveAvgPool3d(output_size)\nadaptive_avg_pool3d as a layer.",
     (const overload *const[]){&nn_adaptive_avg_pool3d_overload, NULL}, false},
    {"nn.AdaptiveMaxPool1d",
     "nn.AdaptiveMaxPool1d(output_size)\nadaptive_max_pool1d as a layer.",
     (const overload *const[]){&nn_adaptive_max_pool1d_overload, NULL}, false},
    {"nn.AdaptiveMaxPool2d",
     "nn.AdaptiveMaxPool2d(output_size)\nadaptive_max_pool2d as a layer.",
     (const overload *const[]){&nn_adaptive_max_pool2d_overload, NULL}, false},
    {"nn.AdaptiveMaxPool3d",
     "nn.AdaptiveMaxPool3d(output_size)\nadaptive_max_pool3d as a layer.",
     (const overload *const[]){&nn_adaptive_max_pool3d_overload, NULL}, false},
    {"nn.AvgPool1d",
     "nn.AvgPool1d(kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\navg_pool1d as a layer.",
     (const overload *const[]){&nn_avg_pool1d_overload, NULL}, false},
    {"nn.AvgPool2d",
     "nn.AvgPool2d(kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\navg_pool2d as a layer.",
     (const overload *const[]){&nn_avg_pool2d_overload, NULL}, false},
    {"nn.AvgPool3d",
     "nn.AvgPool3d(kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\navg_pool3d as a layer.",
     (const overload *const[]){&nn_avg_pool3d_overload, NULL}, false},
    {"nn.BatchNorm1d",
     "nn.BatchNorm1d(num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None)\nbatch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all batches.",
     (const overload *const[]){&nn_batch_norm1d_overload, NULL}, false},
    {"nn.BatchNorm2d",
     "nn.BatchNorm2d(num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None)\nbatch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all batches.",
     (const overload *const[]){&nn_batch_norm2d_overload, NULL}, false},
    {"nn.BatchNorm3d",
     "nn.BatchNorm3d(num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None)\nbatch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all batches.",
     (const overload *const[]){&nn_batch_norm3d_overload, NULL}, false},
    {"nn.CELU",
     "nn.CELU(alpha=1.0)\ncelu as a layer.",
     (const overload *const[]){&nn_celu_overload, NULL}, false},
    {"nn.ChannelShuffle",
     "nn.ChannelShuffle(groups)\nchannel_shuffle as a layer.",
     (const overload *const[]){&nn_channel_shuffle_overload, NULL}, false},
    {"nn.CircularPad1d",
     "nn.CircularPad1d(padding)\nThe same in the mode \"circular\".",
     (const overload *const[]){&nn_circular_pad1d_overload, NULL}, false},
    {"nn.CircularPad2d",
     "nn.CircularPad2d(padding)\nThe same in the mode \"circular\".",
     (const overload *const[]){&nn_circular_pad2d_overload, NULL}, false},
    {"nn.CircularPad3d",
     "nn.CircularPad3d(padding)\nThe same in the mode \"circular\".",
     (const overload *const[]){&nn_circular_pad3d_overload, NULL}, false},
    {"nn.ConstantPad1d",
     "nn.ConstantPad1d(padding, value=0.0)\npad, by one amount or one for each side.",
     (const overload *const[]){&nn_constant_pad1d_overload, NULL}, false},
    {"nn.ConstantPad2d",
     "nn.ConstantPad2d(padding, value=0.0)\npad, by one amount or one for each side.",
     (const overload *const[]){&nn_constant_pad2d_overload, NULL}, false},
    {"nn.ConstantPad3d",
     "nn.ConstantPad3d(padding, value=0.0)\npad, by one amount or one for each side.",
     (const overload *const[]){&nn_constant_pad3d_overload, NULL}, false},
    {"nn.Conv1d",
     "nn.Conv1d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nconv1d, with a weight and a bias.\n\nnn.Conv1d(in_channels, out_channels, kernel_size, stride=1, padding='valid', dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nWith the padding by name.",
     (const overload *const[]){&nn_conv1d_overload, &nn_conv1d_alias_overload, NULL}, false},
    {"nn.Conv2d",
     "nn.Conv2d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nconv2d, with a weight and a bias.\n\nnn.Conv2d(in_channels, out_channels, kernel_size, stride=1, padding='valid', dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nWith the padding by name.",
     (const overload *const[]){&nn_conv2d_overload, &nn_conv2d_alias_overload, NULL}, false},
    {"nn.Conv3d",
     "nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nconv3d, with a weight and a bias.\n\nnn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding='valid', dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)\nWith the padding by name.",
     (const overload *const[]){&nn_conv3d_overload, &nn_conv3d_alias_overload, NULL}, false},
    {"nn.ConvTranspose1d",
     "nn.ConvTranspose1d(in_channels, out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, bias=True, dilation=1, *, device=None, dtype=None)\nconv_transpose1d, with a weight and a bias.",
     (const overload *const[]){&nn_conv_transpose1d_overload, NULL}, false},
    {"nn.ConvTranspose2d",
     "nn.ConvTranspose2d(in_channels, out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, bias=True, dilation=1, *, device=None, dtype=None)\nconv_transpose2d, with a weight and a bias.",
     (const overload *const[]){&nn_conv_transpose2d_overload, NULL}, false},
    {"nn.ConvTranspose3d",
     "nn.ConvTranspose3d(in_channels, out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, bias=True, dilation=1, *, device=None, dtype=None)\nconv_transpose3d, with a weight and a bias.",
     (const overload *const[]){&nn_conv_transpose3d_overload, NULL}, false},
    {"nn.Dropout",
     "nn.Dropout(p=0.5, inplace=False)\ndropout, while the module is in training.",
     (const overload *const[]){&nn_dropout_overload, NULL}, false},
    {"nn.Dropout1d",
     "nn.Dropout1d(p=0.5)\nThe same, for whole channels of an input with 1 dimensions after them.",
     (const overload *const[]){&nn_dropout1d_overload, NULL}, false},
    {"nn.Dropout2d",
     "nn.Dropout2d(p=0.5)\nThe same, for whole channels of an input with 2 dimensions after them.",
     (const overload *const[]){&nn_dropout2d_overload, NULL}, false},
    {"nn.Dropout3d",
     "nn.Dropout3d(p=0.5)\nThe same, for whole channels of an input with 3 dimensions after them.",
     (const overload *const[]){&nn_dropout3d_overload, NULL}, false},
    {"nn.ELU",
     "nn.ELU(alpha=1.0, inplace=False)\nelu as a layer.",
     (const overload *const[]){&nn_elu_overload, NULL}, false},
    {"nn.Embedding",
     "nn.Embedding(num_embeddings, embedding_dim, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, *, device=None, dtype=None)\nembedding, with a weight.",
     (const overload *const[]){&nn_embedding_overload, NULL}, false},
    {"nn.Flatten",
     "nn.Flatten(start_dim=1, end_dim=-1)\nflatten as a layer.",
     (const overload *const[]){&nn_flatten_overload, NULL}, false},
    {"nn.GELU",
     "nn.GELU(approximate='none')\ngelu as a layer.",
     (const overload *const[]){&nn_gelu_overload, NULL}, false},
    {"nn.GLU",
     "nn.GLU(dim=-1)\nglu as a layer.",
     (const overload *const[]){&nn_glu_overload, NULL}, false},
    {"nn.GRU",
     "nn.GRU(input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0, bidirectional=False, *, device=None, dtype=None)\nGated recurrent units. forward starts from zeros, and gives the output at each step.",
     (const overload *const[]){&nn_gru_overload, NULL}, false},
    {"nn.GRUCell",
     "nn.GRUCell(input_size, hidden_size, bias=True, device=None, dtype=None)\nOne step of GRU. forward starts from zeros.",
     (const overload *const[]){&nn_gru_cell_overload, NULL}, false},
    {"nn.GroupNorm",
     "nn.GroupNorm(num_groups, num_channels, eps=1e-05, affine=True, device=None, dtype=None)\ngroup_norm, with a weight and a bias.",
     (const overload *const[]){&nn_group_norm_overload, NULL}, false},
    {"nn.Hardshrink",
     "nn.Hardshrink(lambd=0.5)\nhardshrink as a layer.",
     (const overload *const[]){&nn_hardshrink_overload, NULL}, false},
    {"nn.Hardsigmoid",
     "nn.Hardsigmoid(inplace=False)\nhardsigmoid as a layer.",
     (const overload *const[]){&nn_hardsigmoid_overload, NULL}, false},
    {"nn.Hardswish",
     "nn.Hardswish(inplace=False)\nhardswish as a layer.",
     (const overload *const[]){&nn_hardswish_overload, NULL}, false},
    {"nn.Hardtanh",
     "nn.Hardtanh(min_val=-1.0, max_val=1.0, inplace=False)\nhardtanh as a layer.",
     (const overload *const[]){&nn_hardtanh_overload, NULL}, false},
    {"nn.Identity",
     "nn.Identity()\nGives its input.",
     (const overload *const[]){&nn_identity_overload, NULL}, false},
    {"nn.InstanceNorm1d",
     "nn.InstanceNorm1d(num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None)\ninstance_norm, with a weight, a bias and running statistics if asked.",
     (const overload *const[]){&nn_instance_norm1d_overload, NULL}, false},
    {"nn.InstanceNorm2d",
     "nn.InstanceNorm2d(num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None)\ninstance_norm, with a weight, a bias and running statistics if asked.",
     (const overload *const[]){&nn_instance_norm2d_overload, NULL}, false},
    {"nn.InstanceNorm3d",
     "nn.InstanceNorm3d(num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None)\ninstance_norm, with a weight, a bias and running statistics if asked.",
     (const overload *const[]){&nn_instance_norm3d_overload, NULL}, false},
    {"nn.LSTM",
     "nn.LSTM(input_size, hidden_size, num_layers=1, bias=True, batch_first=False, dropout=0.0, bidirectional=False, proj_size=0, device=None, dtype=None)\nLong short-term memory. forward starts from zeros, and gives the output at each step.",
     (const overload *const[]){&nn_lstm_overload, NULL}, false},
    {"nn.LSTMCell",
     "nn.LSTMCell(input_size, hidden_size, bias=True, device=None, dtype=None)\nOne step of LSTM. forward starts from zeros.",
     (const overload *const[]){&nn_lstm_cell_overload, NULL}, false},
    {"nn.LayerNorm",
     "nn.LayerNorm(normalized_shape, eps=1e-05, elementwise_affine=True, bias=True, device=None, dtype=None)\nlayer_norm, with a weight and a bias.",
     (const overload *const[]){&nn_layer_norm_overload, NULL}, false},
    {"nn.LeakyReLU",
     "nn.LeakyReLU(negative_slope=0.01, inplace=False)\nleaky_relu as a layer.",
     (const overload *const[]){&nn_leaky_relu_overload, NULL}, false},
    {"nn.Linear",
     "nn.Linear(in_features, out_features, bias=True, device=None, dtype=None)\nlinear, with a weight and a bias.",
     (const overload *const[]){&nn_linear_overload, NULL}, false},
    {"nn.LocalResponseNorm",
     "nn.LocalResponseNorm(size, alpha=0.0001, beta=0.75, k=1.0)\nlocal_response_norm as a layer.",
     (const overload *const[]){&nn_local_response_norm_overload, NULL}, false},
    {"nn.LogSigmoid",
     "nn.LogSigmoid()\nlogsigmoid as a layer.",
     (const overload *const[]){&nn_log_sigmoid_overload, NULL}, false},
    {"nn.LogSoftmax",
     "nn.LogSoftmax(dim)\nlog_softmax as a layer.",
     (const overload *const[]){&nn_log_softmax_overload, NULL}, false},
    {"nn.MaxPool1d",
     "nn.MaxPool1d(kernel_size, stride=None, padding=0, dilation=1, *, ceil_mode=False)\nmax_pool1d as a layer.",
     (const overload *const[]){&nn_max_pool1d_overload, NULL}, false},
    {"nn.MaxPool2d",
     "nn.MaxPool2d(kernel_size, stride=None, padding=0, dilation=1, *, ceil_mode=False)\nmax_pool2d as a layer.",
     (const overload *const[]){&nn_max_pool2d_overload, NULL}, false},
    {"nn.MaxPool3d",
     "nn.MaxPool3d(kernel_size, stride=None, padding=0, dilation=1, *, ceil_mode=False)\nmax_pool3d as a layer.",
     (const overload *const[]){&nn_max_pool3d_overload, NULL}, false},
    {"nn.Mish",
     "nn.Mish(inplace=False)\nmish as a layer.",
     (const overload *const[]){&nn_mish_overload, NULL}, false},
    {"nn.MultiheadAttention",
     "nn.MultiheadAttention(embed_dim, num_heads, dropout=0.0, bias=True, add_bias_kv=False, add_zero_attn=False, kdim=None, vdim=None, batch_first=False, device=None, dtype=None, *, num_kv_heads=None, rotary_base=None)\nAttention between projections. Groups of heads share keys and values if `num_kv_heads` is smaller. With `rotary_base`, queries and keys pass through rotary_embedding. forward gives self-attention.",
     (const overload *const[]){&nn_multihead_attention_overload, NULL}, false},
    {"nn.PReLU",
     "nn.PReLU(num_parameters=1, init=0.25, device=None, dtype=None)\nprelu, with a weight.",
     (const overload *const[]){&nn_prelu_overload, NULL}, false},
    {"nn.Parameter",
     "nn.Parameter(data, requires_grad=True)\nA new leaf that shares the memory of `data`.",
     (const overload *const[]){&parameter_overload, NULL}, false},
    {"nn.PixelShuffle",
     "nn.PixelShuffle(upscale_factor)\npixel_shuffle as a layer.",
     (const overload *const[]){&nn_pixel_shuffle_overload, NULL}, false},
    {"nn.PixelUnshuffle",
     "nn.PixelUnshuffle(downscale_factor)\npixel_unshuffle as a layer.",
     (const overload *const[]){&nn_pixel_unshuffle_overload, NULL}, false},
    {"nn.RMSNorm",
     "nn.RMSNorm(normalized_shape, eps=None, elementwise_affine=True, device=None, dtype=None)\nrms_norm, with a weight.",
     (const overload *const[]){&nn_rms_norm_overload, NULL}, false},
    {"nn.RNN",
     "nn.RNN(input_size, hidden_size, num_layers=1, nonlinearity='tanh', bias=True, batch_first=False, dropout=0.0, bidirectional=False, device=None, dtype=None)\nElman's recurrence. forward starts from zeros, and gives the output at each step.",
     (const overload *const[]){&nn_rnn_overload, NULL}, false},
    {"nn.RNNCell",
     "nn.RNNCell(input_size, hidden_size, bias=True, nonlinearity='tanh', device=None, dtype=None)\nOne step of RNN. forward starts from zeros.",
     (const overload *const[]){&nn_rnn_cell_overload, NULL}, false},
    {"nn.ReLU",
     "nn.ReLU(inplace=False)\nrelu as a layer.",
     (const overload *const[]){&nn_relu_overload, NULL}, false},
    {"nn.ReLU6",
     "nn.ReLU6(inplace=False)\nrelu6 as a layer.",
     (const overload *const[]){&nn_relu6_overload, NULL}, false},
    {"nn.ReflectionPad1d",
     "nn.ReflectionPad1d(padding)\nThe same in the mode \"reflect\".",
     (const overload *const[]){&nn_reflection_pad1d_overload, NULL}, false},
    {"nn.ReflectionPad2d",
     "nn.ReflectionPad2d(padding)\nThe same in the mode \"reflect\".",
     (const overload *const[]){&nn_reflection_pad2d_overload, NULL}, false},
    {"nn.ReflectionPad3d",
     "nn.ReflectionPad3d(padding)\nThe same in the mode \"reflect\".",
     (const overload *const[]){&nn_reflection_pad3d_overload, NULL}, false},
    {"nn.ReplicationPad1d",
     "nn.ReplicationPad1d(padding)\nThe same in the mode \"replicate\".",
     (const overload *const[]){&nn_replication_pad1d_overload, NULL}, false},
    {"nn.ReplicationPad2d",
     "nn.ReplicationPad2d(padding)\nThe same in the mode \"replicate\".",
     (const overload *const[]){&nn_replication_pad2d_overload, NULL}, false},
    {"nn.ReplicationPad3d",
     "nn.ReplicationPad3d(padding)\nThe same in the mode \"replicate\".",
     (const overload *const[]){&nn_replication_pad3d_overload, NULL}, false},
    {"nn.SELU",
     "nn.SELU(inplace=False)\nselu as a layer.",
     (const overload *const[]){&nn_selu_overload, NULL}, false},
    {"nn.Sequential",
     "nn.Sequential(modules)\nRuns its children in turn, freeing each result once the next has used it.",
     (const overload *const[]){&nn_sequential_overload, NULL}, false},
    {"nn.SiLU",
     "nn.SiLU(inplace=False)\nsilu as a layer.",
     (const overload *const[]){&nn_silu_overload, NULL}, false},
    {"nn.Sigmoid",
     "nn.Sigmoid()\nsigmoid as a layer.",
     (const overload *const[]){&nn_sigmoid_overload, NULL}, false},
    {"nn.Softmax",
     "nn.Softmax(dim)\nsoftmax as a layer.",
     (const overload *const[]){&nn_softmax_overload, NULL}, false},
    {"nn.Softmin",
     "nn.Softmin(dim)\nsoftmin as a layer.",
     (const overload *const[]){&nn_softmin_overload, NULL}, false},
    {"nn.Softplus",
     "nn.Softplus(beta=1.0, threshold=20.0)\nsoftplus as a layer.",
     (const overload *const[]){&nn_softplus_overload, NULL}, false},
    {"nn.Softshrink",
     "nn.Softshrink(lambd=0.5)\nsoftshrink as a layer.",
     (const overload *const[]){&nn_softshrink_overload, NULL}, false},
    {"nn.Softsign",
     "nn.Softsign()\nsoftsign as a layer.",
     (const overload *const[]){&nn_softsign_overload, NULL}, false},
    {"nn.Tanh",
     "nn.Tanh()\ntanh as a layer.",
     (const overload *const[]){&nn_tanh_overload, NULL}, false},
    {"nn.Tanhshrink",
     "nn.Tanhshrink()\ntanhshrink as a layer.",
     (const overload *const[]){&nn_tanhshrink_overload, NULL}, false},
    {"nn.Threshold",
     "nn.Threshold(threshold, value)\nthreshold as a layer.",
     (const overload *const[]){&nn_threshold_overload, NULL}, false},
    {"nn.TransformerDecoderLayer",
     "nn.TransformerDecoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1, activation='relu', layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True, device=None, dtype=None, *, num_kv_heads=None, rotary_base=None)\nSelf-attention, attention to a memory, and two linear layers. forward takes its input as the memory too.",
     (const overload *const[]){&nn_transformer_decoder_layer_overload, NULL}, false},
    {"nn.TransformerEncoderLayer",
     "nn.TransformerEncoderLayer(d_model, nhead, dim_feedforward=2048, dropout=0.1, activation='relu', layer_norm_eps=1e-05, batch_first=False, norm_first=False, bias=True, device=None, dtype=None, *, num_kv_heads=None, rotary_base=None)\nSelf-attention and then two linear layers, each half with a residual and a layer norm.",
     (const overload *const[]){&nn_transformer_encoder_layer_overload, NULL}, false},
    {"nn.Unflatten",
     "nn.Unflatten(dim, unflattened_size)\nunflatten as a layer.",
     (const overload *const[]){&nn_unflatten_overload, NULL}, false},
    {"nn.Upsample",
     "nn.Upsample(size=None, scale_factor=None, mode='nearest', align_corners=None)\ninterpolate as a layer.",
     (const overload *const[]){&nn_upsample_overload, NULL}, false},
    {"nn.function",
     "nn.function(function, name='Module')\nA module that runs a function from one tensor to one tensor.",
     (const overload *const[]){&nn_function_overload, NULL}, false},
    {"nn.functional._multi_head_attention",
     "nn.functional._multi_head_attention(query, key, value, in_proj_weights, num_heads, in_proj_bias=None, bias_k=None, bias_v=None, add_zero_attn=False, dropout_p=0.0, batch_first=False, key_padding_mask=None, need_weights=True, attn_mask=None, average_attn_weights=True, is_causal=False, rotary_base=None, cache=None)\nWhat an attention layer does before its last projection. The weights are one for all, or those of the query, the key and the value.",
     (const overload *const[]){&multi_head_attention_overload, NULL}, false},
    {"nn.functional._recurrence",
     "nn.functional._recurrence(input, weights, mode, h_0=None, c_0=None, num_layers=1, dropout=0.0, bidirectional=False, batch_first=False, batch_sizes=None)\nWhat a recurrent layer does, with its parameters in their order. With `batch_sizes` the input is packed: each step's rows follow the last's, longest sequence first.",
     (const overload *const[]){&recurrence_overload, NULL}, false},
    {"nn.functional._recurrence_step",
     "nn.functional._recurrence_step(input, weights, mode, h=None, c=None)\nWhat a cell does. The output is the new h.",
     (const overload *const[]){&recurrence_step_overload, NULL}, false},
    {"nn.functional.adaptive_avg_pool1d",
     "nn.functional.adaptive_avg_pool1d(input, output_size)\nThe means of evenly spread windows, so many along each axis. An absent size stays as it is.",
     (const overload *const[]){&adaptive_avg_pool1d_overload, NULL}, false},
    {"nn.functional.adaptive_avg_pool2d",
     "nn.functional.adaptive_avg_pool2d(input, output_size)\nThe means of evenly spread windows, so many along each axis. An absent size stays as it is.",
     (const overload *const[]){&adaptive_avg_pool2d_overload, NULL}, false},
    {"nn.functional.adaptive_avg_pool3d",
     "nn.functional.adaptive_avg_pool3d(input, output_size)\nThe means of evenly spread windows, so many along each axis. An absent size stays as it is.",
     (const overload *const[]){&adaptive_avg_pool3d_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool1d",
     "nn.functional.adaptive_max_pool1d(input, output_size)\nAs adaptive_avg_pool1d, with the largest values.\n\nnn.functional.adaptive_max_pool1d(input, output_size, return_indices)\n\nnn.functional.adaptive_max_pool1d(input, output_size, return_indices)",
     (const overload *const[]){&adaptive_max_pool1d_overload, &adaptive_max_pool1d_alias_overload, &adaptive_max_pool1d_alias_too_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool1d_with_indices",
     "nn.functional.adaptive_max_pool1d_with_indices(input, output_size)\nThe same, with each value's row-major position in its channel.",
     (const overload *const[]){&adaptive_max_pool1d_with_indices_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool2d",
     "nn.functional.adaptive_max_pool2d(input, output_size)\nAs adaptive_avg_pool2d, with the largest values.\n\nnn.functional.adaptive_max_pool2d(input, output_size, return_indices)\n\nnn.functional.adaptive_max_pool2d(input, output_size, return_indices)",
     (const overload *const[]){&adaptive_max_pool2d_overload, &adaptive_max_pool2d_alias_overload, &adaptive_max_pool2d_alias_too_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool2d_with_indices",
     "nn.functional.adaptive_max_pool2d_with_indices(input, output_size)\nThe same, with each value's row-major position in its channel.",
     (const overload *const[]){&adaptive_max_pool2d_with_indices_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool3d",
     "nn.functional.adaptive_max_pool3d(input, output_size)\nAs adaptive_avg_pool3d, with the largest values.\n\nnn.functional.adaptive_max_pool3d(input, output_size, return_indices)\n\nnn.functional.adaptive_max_pool3d(input, output_size, return_indices)",
     (const overload *const[]){&adaptive_max_pool3d_overload, &adaptive_max_pool3d_alias_overload, &adaptive_max_pool3d_alias_too_overload, NULL}, false},
    {"nn.functional.adaptive_max_pool3d_with_indices",
     "nn.functional.adaptive_max_pool3d_with_indices(input, output_size)\nThe same, with each value's row-major position in its channel.",
     (const overload *const[]){&adaptive_max_pool3d_with_indices_overload, NULL}, false},
    {"nn.functional.affine_grid",
     "nn.functional.affine_grid(theta, size, align_corners=False)\nThe grid for grid_sample that affine maps [N, 2, 3] or [N, 3, 4] make.",
     (const overload *const[]){&affine_grid_overload, NULL}, false},
    {"nn.functional.alpha_dropout",
     "nn.functional.alpha_dropout(input, p=0.5, training=False)\nDropout that keeps the mean and variance of selu's results.\n\nnn.functional.alpha_dropout(input, p=0.5, training=False, inplace=False)\nAs alpha_dropout, in place if asked.",
     (const overload *const[]){&alpha_dropout_overload, &alpha_dropout_alias_overload, NULL}, false},
    {"nn.functional.alpha_dropout_",
     "nn.functional.alpha_dropout_(input, p=0.5, training=False)\nAs alpha_dropout, in place.",
     (const overload *const[]){&alpha_dropout_inplace_overload, NULL}, false},
    {"nn.functional.avg_pool1d",
     "nn.functional.avg_pool1d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\nThe mean of each window, or its sum over `divisor_override`.",
     (const overload *const[]){&avg_pool1d_overload, NULL}, false},
    {"nn.functional.avg_pool2d",
     "nn.functional.avg_pool2d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\nThe mean of each window, or its sum over `divisor_override`.",
     (const overload *const[]){&avg_pool2d_overload, NULL}, false},
    {"nn.functional.avg_pool3d",
     "nn.functional.avg_pool3d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\nThe mean of each window, or its sum over `divisor_override`.",
     (const overload *const[]){&avg_pool3d_overload, NULL}, false},
    {"nn.functional.batch_norm",
     "nn.functional.batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-05)\nStandardises each channel of input[N, C, ...] by the running statistics. In training it uses the batch's, and moves the running ones towards them in place.",
     (const overload *const[]){&batch_norm_overload, NULL}, false},
    {"nn.functional.bilinear",
     "nn.functional.bilinear(input1, input2, weight, bias=None)\ninput1[..., i] weight[o, i, j] input2[..., j], summed over i and j, plus bias[o].",
     (const overload *const[]){&bilinear_overload, NULL}, false},
    {"nn.functional.binary_cross_entropy",
     "nn.functional.binary_cross_entropy(input, target, weight=None, reduction='mean')\nThe loss of probabilities against others, with no logarithm below -100.",
     (const overload *const[]){&binary_cross_entropy_overload, NULL}, false},
    {"nn.functional.binary_cross_entropy_with_logits",
     "nn.functional.binary_cross_entropy_with_logits(input, target, weight=None, reduction='mean', pos_weight=None)\nbinary_cross_entropy of sigmoid(input), without overflow. `pos_weight` scales the term for a true target.",
     (const overload *const[]){&binary_cross_entropy_with_logits_overload, NULL}, false},
    {"nn.functional.cached_attention",
     "nn.functional.cached_attention(query, key, value, key_cache, value_cache, positions, window=None, scale=None)\nA decoder's attention. Writes key and value [N, H, L, E] into the caches [N, H, room, E] at `positions`, [L] or [N, L]. Each query then sees the keys up to its position, or the last `window` of them. Neighbouring heads of the query may share keys. The caches begin as zeros, and may be 16-bit. To cut one back, go on from an earlier position.",
     (const overload *const[]){&cached_attention_overload, NULL}, false},
    {"nn.functional.celu",
     "nn.functional.celu(input, alpha=1.0)\ninput if it is positive, else alpha * (exp(input / alpha) - 1).\n\nnn.functional.celu(input, alpha=1.0, inplace=False)\nAs celu, in place if asked.",
     (const overload *const[]){&celu_overload, &celu_alias_overload, NULL}, false},
    {"nn.functional.celu_",
     "nn.functional.celu_(input, alpha=1.0)\nAs celu, in place.",
     (const overload *const[]){&celu_inplace_overload, NULL}, false},
    {"nn.functional.channel_shuffle",
     "nn.functional.channel_shuffle(input, groups)\nDeals out the channels of [N, C, ...] from each group in turn.",
     (const overload *const[]){&channel_shuffle_overload, NULL}, false},
    {"nn.functional.conv1d",
     "nn.functional.conv1d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nnn.functional.conv1d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv1d_overload, &conv1d_alias_overload, NULL}, false},
    {"nn.functional.conv2d",
     "nn.functional.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nnn.functional.conv2d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv2d_overload, &conv2d_alias_overload, NULL}, false},
    {"nn.functional.conv3d",
     "nn.functional.conv3d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)\nCross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or one for each axis. The padding may be CT_SAME_PADDING.\n\nnn.functional.conv3d(input, weight, bias=None, stride=1, padding='valid', dilation=1, groups=1)",
     (const overload *const[]){&conv3d_overload, &conv3d_alias_overload, NULL}, false},
    {"nn.functional.conv_transpose1d",
     "nn.functional.conv_transpose1d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv1d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose1d_overload, NULL}, false},
    {"nn.functional.conv_transpose2d",
     "nn.functional.conv_transpose2d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv2d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose2d_overload, NULL}, false},
    {"nn.functional.conv_transpose3d",
     "nn.functional.conv_transpose3d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1)\nThe gradient of conv3d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.",
     (const overload *const[]){&conv_transpose3d_overload, NULL}, false},
    {"nn.functional.cosine_embedding_loss",
     "nn.functional.cosine_embedding_loss(input1, input2, target, margin=0.0, reduction='mean')\n1 - cosine where the target is 1, and max(0, cosine - margin) where it is -1.",
     (const overload *const[]){&cosine_embedding_loss_overload, NULL}, false},
    {"nn.functional.cosine_similarity",
     "nn.functional.cosine_similarity(x1, x2, dim=1, eps=1e-08)\nThe dot product along `dim` over both lengths, each at least `eps`.",
     (const overload *const[]){&cosine_similarity_overload, NULL}, false},
    {"nn.functional.cross_entropy",
     "nn.functional.cross_entropy(input, target, weight=None, ignore_index=-100, reduction='mean', label_smoothing=0.0)\nThe loss of logits [N, C, ...] or [C] against int64 classes [N, ...], or against probabilities shaped as the logits.",
     (const overload *const[]){&cross_entropy_overload, NULL}, false},
    {"nn.functional.ctc_loss",
     "nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0, reduction='mean', zero_infinity=False)\nConnectionist temporal classification of [T, N, C] or [T, C]. The targets are [N, S], or all in one vector. As in PyTorch, the gradient takes `log_probs` to come from log_softmax.",
     (const overload *const[]){&ctc_loss_overload, NULL}, false},
    {"nn.functional.deform_conv2d",
     "nn.functional.deform_conv2d(input, offset, weight, bias=None, stride=1, padding=0, dilation=1, mask=None)\nA convolution whose taps are each moved by offset[N, groups * taps * 2, H, W], down and then across, and perhaps scaled by mask[N, groups * taps, H, W].",
     (const overload *const[]){&deform_conv2d_overload, NULL}, false},
    {"nn.functional.dropout",
     "nn.functional.dropout(input, p=0.5, training=True, *, generator=None)\nIn training, zeroes each element with probability `p`, and scales the rest by 1 / (1 - p).\n\nnn.functional.dropout(input, p=0.5, training=True, inplace=False, *, generator=None)\nAs dropout, in place if asked.",
     (const overload *const[]){&dropout_overload, &dropout_alias_overload, NULL}, false},
    {"nn.functional.dropout1d",
     "nn.functional.dropout1d(input, p=0.5, training=True)\nAs dropout, for whole channels of an input with 1 dimensions after them.\n\nnn.functional.dropout1d(input, p=0.5, training=True, inplace=False)\nAs dropout1d, in place if asked.",
     (const overload *const[]){&dropout1d_overload, &dropout1d_alias_overload, NULL}, false},
    {"nn.functional.dropout1d_",
     "nn.functional.dropout1d_(input, p=0.5, training=True)\nAs dropout1d, in place.",
     (const overload *const[]){&dropout1d_inplace_overload, NULL}, false},
    {"nn.functional.dropout2d",
     "nn.functional.dropout2d(input, p=0.5, training=True)\nAs dropout, for whole channels of an input with 2 dimensions after them.\n\nnn.functional.dropout2d(input, p=0.5, training=True, inplace=False)\nAs dropout2d, in place if asked.",
     (const overload *const[]){&dropout2d_overload, &dropout2d_alias_overload, NULL}, false},
    {"nn.functional.dropout2d_",
     "nn.functional.dropout2d_(input, p=0.5, training=True)\nAs dropout2d, in place.",
     (const overload *const[]){&dropout2d_inplace_overload, NULL}, false},
    {"nn.functional.dropout3d",
     "nn.functional.dropout3d(input, p=0.5, training=True)\nAs dropout, for whole channels of an input with 3 dimensions after them.\n\nnn.functional.dropout3d(input, p=0.5, training=True, inplace=False)\nAs dropout3d, in place if asked.",
     (const overload *const[]){&dropout3d_overload, &dropout3d_alias_overload, NULL}, false},
    {"nn.functional.dropout3d_",
     "nn.functional.dropout3d_(input, p=0.5, training=True)\nAs dropout3d, in place.",
     (const overload *const[]){&dropout3d_inplace_overload, NULL}, false},
    {"nn.functional.dropout_",
     "nn.functional.dropout_(input, p=0.5, training=True, *, generator=None)\nAs dropout, in place.",
     (const overload *const[]){&dropout_inplace_overload, NULL}, false},
    {"nn.functional.elu",
     "nn.functional.elu(input, alpha=1.0)\ninput if it is positive, else alpha * (exp(input) - 1).\n\nnn.functional.elu(input, alpha=1.0, inplace=False)\nAs elu, in place if asked.",
     (const overload *const[]){&elu_overload, &elu_alias_overload, NULL}, false},
    {"nn.functional.elu_",
     "nn.functional.elu_(input, alpha=1.0)\nAs elu, in place.",
     (const overload *const[]){&elu_inplace_overload, NULL}, false},
    {"nn.functional.embedding",
     "nn.functional.embedding(input, weight, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)\nThe rows of weight[V, D] that `input` lists. Row `padding_idx` gets no gradient. Rows past `max_norm` are first scaled down to it in place. `sparse` must be false.",
     (const overload *const[]){&embedding_overload, NULL}, false},
    {"nn.functional.embedding_bag",
     "nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None, include_last_offset=False, padding_idx=None)\nCombines the embeddings of each row of a matrix, or of each stretch of a vector that starts at one of `offsets`.",
     (const overload *const[]){&embedding_bag_overload, NULL}, false},
    {"nn.functional.fold",
     "nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0, stride=1)\nAdds each column of im2col's form back into its window.",
     (const overload *const[]){&col2im_overload, NULL}, false},
    {"nn.functional.gaussian_nll_loss",
     "nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06, reduction='mean')\nThe negative log-likelihood under normal distributions with these means and variances.",
     (const overload *const[]){&gaussian_nll_loss_overload, NULL}, false},
    {"nn.functional.gelu",
     "nn.functional.gelu(input, approximate='none')\ninput times the normal distribution function of input.",
     (const overload *const[]){&gelu_overload, NULL}, false},
    {"nn.functional.glu",
     "nn.functional.glu(input, dim=-1)\nThe first half along `dim`, times the sigmoid of the second.",
     (const overload *const[]){&glu_overload, NULL}, false},
    {"nn.functional.grid_sample",
     "nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros', align_corners=False)\nSamples input[N, C, ...] at the points of grid[N, ..., 2 or 3], whose coordinates run from -1 to 1, the last axis first.",
     (const overload *const[]){&grid_sample_overload, NULL}, false},
    {"nn.functional.group_norm",
     "nn.functional.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05)\nStandardises each sample of input[N, C, ...] over each group of channels, then scales and shifts each channel.",
     (const overload *const[]){&group_norm_overload, NULL}, false},
    {"nn.functional.gumbel_softmax",
     "nn.functional.gumbel_softmax(logits, tau=1.0, hard=False, *, dim=-1)\nsoftmax of the logits plus Gumbel's noise, over `tau`. If `hard`, its values are one-hot and its gradient is the soft one's.",
     (const overload *const[]){&gumbel_softmax_overload, NULL}, false},
    {"nn.functional.hardshrink",
     "nn.functional.hardshrink(input, lambd=0.5)\ninput, or 0 where it is within `lambd` of that.",
     (const overload *const[]){&hardshrink_overload, NULL}, false},
    {"nn.functional.hardsigmoid",
     "nn.functional.hardsigmoid(input)\ninput / 6 + 1 / 2, clamped to [0, 1].\n\nnn.functional.hardsigmoid(input, inplace=False)\nAs hardsigmoid, in place if asked.",
     (const overload *const[]){&hardsigmoid_overload, &hardsigmoid_alias_overload, NULL}, false},
    {"nn.functional.hardsigmoid_",
     "nn.functional.hardsigmoid_(input)\nAs hardsigmoid, in place.",
     (const overload *const[]){&hardsigmoid_inplace_overload, NULL}, false},
    {"nn.functional.hardswish",
     "nn.functional.hardswish(input)\ninput * hardsigmoid(input).\n\nnn.functional.hardswish(input, inplace=False)\nAs hardswish, in place if asked.",
     (const overload *const[]){&hardswish_overload, &hardswish_alias_overload, NULL}, false},
    {"nn.functional.hardswish_",
     "nn.functional.hardswish_(input)\nAs hardswish, in place.",
     (const overload *const[]){&hardswish_inplace_overload, NULL}, false},
    {"nn.functional.hardtanh",
     "nn.functional.hardtanh(input, min_val=-1.0, max_val=1.0)\nAs clamp, with no gradient at either end.\n\nnn.functional.hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)\nAs hardtanh, in place if asked.",
     (const overload *const[]){&hardtanh_overload, &hardtanh_alias_overload, NULL}, false},
    {"nn.functional.hardtanh_",
     "nn.functional.hardtanh_(input, min_val=-1.0, max_val=1.0)\nAs hardtanh, in place.",
     (const overload *const[]){&hardtanh_inplace_overload, NULL}, false},
    {"nn.functional.hinge_embedding_loss",
     "nn.functional.hinge_embedding_loss(input, target, margin=1.0, reduction='mean')\ninput where the target is 1, and max(0, margin - input) where it is -1.",
     (const overload *const[]){&hinge_embedding_loss_overload, NULL}, false},
    {"nn.functional.huber_loss",
     "nn.functional.huber_loss(input, target, reduction='mean', delta=1.0, weight=None)\nHalf the squared difference, which from `delta` on grows in a straight line.",
     (const overload *const[]){&huber_loss_overload, NULL}, false},
    {"nn.functional.instance_norm",
     "nn.functional.instance_norm(input, running_mean=None, running_var=None, weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)\nAs batch_norm, with statistics for each sample.",
     (const overload *const[]){&instance_norm_overload, NULL}, false},
    {"nn.functional.interpolate",
     "nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest', align_corners=None, recompute_scale_factor=False, antialias=False)\nResizes the axes of input[N, C, ...] to `size`, or by `scale_factor`.",
     (const overload *const[]){&interpolate_overload, NULL}, false},
    {"nn.functional.kl_div",
     "nn.functional.kl_div(input, target, reduction='mean', log_target=False)\ntarget * (log(target) - input), for an input of log-probabilities.",
     (const overload *const[]){&kl_div_overload, NULL}, false},
    {"nn.functional.l1_loss",
     "nn.functional.l1_loss(input, target, reduction='mean', weight=None)\nThe magnitude of the difference. With `weight`, the mean is a weighted one.",
     (const overload *const[]){&l1_loss_overload, NULL}, false},
    {"nn.functional.layer_norm",
     "nn.functional.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05)\nStandardises over the last dimensions, whose sizes are `normalized_shape`, then scales and shifts.",
     (const overload *const[]){&layer_norm_overload, NULL}, false},
    {"nn.functional.leaky_relu",
     "nn.functional.leaky_relu(input, negative_slope=0.01)\ninput if it is positive, else input * negative_slope.\n\nnn.functional.leaky_relu(input, negative_slope=0.01, inplace=False)\nAs leaky_relu, in place if asked.",
     (const overload *const[]){&leaky_relu_overload, &leaky_relu_alias_overload, NULL}, false},
    {"nn.functional.leaky_relu_",
     "nn.functional.leaky_relu_(input, negative_slope=0.01)\nAs leaky_relu, in place.",
     (const overload *const[]){&leaky_relu_inplace_overload, NULL}, false},
    {"nn.functional.linear",
     "nn.functional.linear(input, weight, bias=None)\ninput[..., in] times the transpose of weight[out, in], plus bias[out]. With a float32 input, the weight may be quantised or 16-bit.",
     (const overload *const[]){&linear_overload, NULL}, false},
    {"nn.functional.local_response_norm",
     "nn.functional.local_response_norm(input, size, alpha=0.0001, beta=0.75, k=1.0)\nDivides by (k + alpha * the mean square over `size` neighbouring channels)^beta.",
     (const overload *const[]){&local_response_norm_overload, NULL}, false},
    {"nn.functional.log_softmax",
     "nn.functional.log_softmax(input, dim, dtype=None)\nThe logarithm of softmax, computed without overflow.",
     (const overload *const[]){&log_softmax_overload, NULL}, false},
    {"nn.functional.logsigmoid",
     "nn.functional.logsigmoid(input)\nlog(sigmoid(input)), without overflow.",
     (const overload *const[]){&logsigmoid_overload, NULL}, false},
    {"nn.functional.lp_pool1d",
     "nn.functional.lp_pool1d(input, norm_type, kernel_size, stride=None, ceil_mode=False)\nThe root of the sum of each window's powers.",
     (const overload *const[]){&lp_pool1d_overload, NULL}, false},
    {"nn.functional.lp_pool2d",
     "nn.functional.lp_pool2d(input, norm_type, kernel_size, stride=None, ceil_mode=False)\nThe root of the sum of each window's powers.",
     (const overload *const[]){&lp_pool2d_overload, NULL}, false},
    {"nn.functional.lp_pool3d",
     "nn.functional.lp_pool3d(input, norm_type, kernel_size, stride=None, ceil_mode=False)\nThe root of the sum of each window's powers.",
     (const overload *const[]){&lp_pool3d_overload, NULL}, false},
    {"nn.functional.margin_ranking_loss",
     "nn.functional.margin_ranking_loss(input1, input2, target, margin=0.0, reduction='mean')\nmax(0, margin - target * (input1 - input2)).",
     (const overload *const[]){&margin_ranking_loss_overload, NULL}, false},
    {"nn.functional.max_pool1d",
     "nn.functional.max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.\n\nnn.functional.max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)\n\nnn.functional.max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)",
     (const overload *const[]){&max_pool1d_overload, &max_pool1d_alias_overload, &max_pool1d_alias_too_overload, NULL}, false},
    {"nn.functional.max_pool1d_with_indices",
     "nn.functional.max_pool1d_with_indices(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nAs max_pool1d, with each value's row-major position in its channel.",
     (const overload *const[]){&max_pool1d_with_indices_overload, NULL}, false},
    {"nn.functional.max_pool2d",
     "nn.functional.max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.\n\nnn.functional.max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)\n\nnn.functional.max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)",
     (const overload *const[]){&max_pool2d_overload, &max_pool2d_alias_overload, &max_pool2d_alias_too_overload, NULL}, false},
    {"nn.functional.max_pool2d_with_indices",
     "nn.functional.max_pool2d_with_indices(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nAs max_pool2d, with each value's row-major position in its channel.",
     (const overload *const[]){&max_pool2d_with_indices_overload, NULL}, false},
    {"nn.functional.max_pool3d",
     "nn.functional.max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nThe largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.\n\nnn.functional.max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)\n\nnn.functional.max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False)",
     (const overload *const[]){&max_pool3d_overload, &max_pool3d_alias_overload, &max_pool3d_alias_too_overload, NULL}, false},
    {"nn.functional.max_pool3d_with_indices",
     "nn.functional.max_pool3d_with_indices(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False)\nAs max_pool3d, with each value's row-major position in its channel.",
     (const overload *const[]){&max_pool3d_with_indices_overload, NULL}, false},
    {"nn.functional.max_unpool1d",
     "nn.functional.max_unpool1d(input, indices, kernel_size, stride=None, padding=0, output_size=None)\nPuts each maximum back where max_pool1d found it, among zeros.",
     (const overload *const[]){&max_unpool1d_overload, NULL}, false},
    {"nn.functional.max_unpool2d",
     "nn.functional.max_unpool2d(input, indices, kernel_size, stride=None, padding=0, output_size=None)\nPuts each maximum back where max_pool2d found it, among zeros.",
     (const overload *const[]){&max_unpool2d_overload, NULL}, false},
    {"nn.functional.max_unpool3d",
     "nn.functional.max_unpool3d(input, indices, kernel_size, stride=None, padding=0, output_size=None)\nPuts each maximum back where max_pool3d found it, among zeros.",
     (const overload *const[]){&max_unpool3d_overload, NULL}, false},
    {"nn.functional.mish",
     "nn.functional.mish(input)\ninput * tanh(softplus(input)).\n\nnn.functional.mish(input, inplace=False)\nAs mish, in place if asked.",
     (const overload *const[]){&mish_overload, &mish_alias_overload, NULL}, false},
    {"nn.functional.mish_",
     "nn.functional.mish_(input)\nAs mish, in place.",
     (const overload *const[]){&mish_inplace_overload, NULL}, false},
    {"nn.functional.mse_loss",
     "nn.functional.mse_loss(input, target, reduction='mean', weight=None)\nThe squared difference. With `weight`, the mean is a weighted one.",
     (const overload *const[]){&mse_loss_overload, NULL}, false},
    {"nn.functional.multi_margin_loss",
     "nn.functional.multi_margin_loss(input, target, p=1, margin=1.0, weight=None, reduction='mean')\nThe mean over the classes of max(0, margin - the target's score + another's)^p.",
     (const overload *const[]){&multi_margin_loss_overload, NULL}, false},
    {"nn.functional.multilabel_margin_loss",
     "nn.functional.multilabel_margin_loss(input, target, reduction='mean')\nThe same with a margin of 1, for each of several classes. A row of `target` lists them up to its first negative number.",
     (const overload *const[]){&multilabel_margin_loss_overload, NULL}, false},
    {"nn.functional.multilabel_soft_margin_loss",
     "nn.functional.multilabel_soft_margin_loss(input, target, weight=None, reduction='mean')\nThe mean of binary_cross_entropy_with_logits over the last dimension.",
     (const overload *const[]){&multilabel_soft_margin_loss_overload, NULL}, false},
    {"nn.functional.nll_loss",
     "nn.functional.nll_loss(input, target, weight=None, ignore_index=-100, reduction='mean')\nAs cross_entropy with classes, for an input of log-probabilities.",
     (const overload *const[]){&nll_loss_overload, NULL}, false},
    {"nn.functional.nms",
     "nn.functional.nms(boxes, scores, iou_threshold, *, limit=None)\nThe positions of the boxes [count, 4] that overlap no better one by more than the threshold, best first, and at most `limit`. A box is two corners, the lesser first. It runs on the host.",
     (const overload *const[]){&nms_overload, NULL}, false},
    {"nn.functional.normalize",
     "nn.functional.normalize(input, p=2.0, dim=1, eps=1e-12, *, out=None)\nDivides by the norm over `dim`, or by `eps` if that is more.",
     (const overload *const[]){&normalize_overload, NULL}, false},
    {"nn.functional.one_hot",
     "nn.functional.one_hot(input, num_classes=-1)\nA new last dimension of int64 with a 1 at each class, and by default just long enough.",
     (const overload *const[]){&one_hot_overload, NULL}, false},
    {"nn.functional.pad",
     "nn.functional.pad(input, pad, mode='constant', value=None)\nAdds elements before and after each of the last dimensions, last first: `value` or 0, or copies. A negative amount removes.",
     (const overload *const[]){&pad_overload, NULL}, false},
    {"nn.functional.pairwise_distance",
     "nn.functional.pairwise_distance(x1, x2, p=2.0, eps=1e-06, keepdim=False)\nThe norm of x1 - x2 + eps along the last dimension.",
     (const overload *const[]){&pairwise_distance_overload, NULL}, false},
    {"nn.functional.pdist",
     "nn.functional.pdist(input, p=2.0)\nThe distance between each two of a matrix's rows, in the order of triu_indices.",
     (const overload *const[]){&pdist_overload, NULL}, false},
    {"nn.functional.pixel_shuffle",
     "nn.functional.pixel_shuffle(input, upscale_factor)\n[..., C r r, H, W] to [..., C, H r, W r].",
     (const overload *const[]){&pixel_shuffle_overload, NULL}, false},
    {"nn.functional.pixel_unshuffle",
     "nn.functional.pixel_unshuffle(input, downscale_factor)\nThe inverse of pixel_shuffle.",
     (const overload *const[]){&pixel_unshuffle_overload, NULL}, false},
    {"nn.functional.poisson_nll_loss",
     "nn.functional.poisson_nll_loss(input, target, log_input=True, full=False, eps=1e-08, reduction='mean')\nThe negative log-likelihood of counts, from their rates or those's logarithms. `full` adds Stirling's term.",
     (const overload *const[]){&poisson_nll_loss_overload, NULL}, false},
    {"nn.functional.prelu",
     "nn.functional.prelu(input, weight)\nAs leaky_relu, with one slope, or one for each position of dimension 1.",
     (const overload *const[]){&prelu_overload, NULL}, false},
    {"nn.functional.relu",
     "nn.functional.relu(input)\nmax(input, 0).\n\nnn.functional.relu(input, inplace=False)\nAs relu, in place if asked.",
     (const overload *const[]){&relu_overload, &relu_alias_overload, NULL}, false},
    {"nn.functional.relu6",
     "nn.functional.relu6(input)\ninput clamped to [0, 6].\n\nnn.functional.relu6(input, inplace=False)\nAs relu6, in place if asked.",
     (const overload *const[]){&relu6_overload, &relu6_alias_overload, NULL}, false},
    {"nn.functional.relu6_",
     "nn.functional.relu6_(input)\nAs relu6, in place.",
     (const overload *const[]){&relu6_inplace_overload, NULL}, false},
    {"nn.functional.relu_",
     "nn.functional.relu_(input)\nAs relu, in place.",
     (const overload *const[]){&relu_inplace_overload, NULL}, false},
    {"nn.functional.rms_norm",
     "nn.functional.rms_norm(input, normalized_shape, weight=None, eps=None)\nDivides by the root mean square over the last dimensions, then scales. `eps` is by default that of the dtype computed in.",
     (const overload *const[]){&rms_norm_overload, NULL}, false},
    {"nn.functional.roi_align",
     "nn.functional.roi_align(input, boxes, output_size, spatial_scale=1.0, sampling_ratio=-1, aligned=False, mode='avg')\nPools bilinear samples from each box, which is a row of its image's position, x1, y1, x2 and y2. As in ONNX, `max` takes the largest weighted neighbour of any sample. The boxes are read on the host, and have no gradient.",
     (const overload *const[]){&roi_align_overload, NULL}, false},
    {"nn.functional.rotary_embedding",
     "nn.functional.rotary_embedding(input, offset=0, base=10000.0, interleaved=False, positions=None, frequencies=None)\nTurns each pair of features of input[..., positions, features] by an angle that grows with the position, which starts at `offset`. A pair is one from each half, or if `interleaved` two neighbours. `positions` broadcasts to all but the last dimension, and is added to `offset` in place of a count. `frequencies` has an angle per position for each pair, in place of the powers of `base`; if it has fewer, the later features stay as they are.",
     (const overload *const[]){&rotary_embedding_overload, NULL}, false},
    {"nn.functional.rrelu",
     "nn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False)\nleaky_relu with a random slope for each element, or out of training the mean slope.\n\nnn.functional.rrelu(input, lower=0.125, upper=0.3333333333333333, training=False, inplace=False)\nAs rrelu, in place if asked.",
     (const overload *const[]){&rrelu_overload, &rrelu_alias_overload, NULL}, false},
    {"nn.functional.rrelu_",
     "nn.functional.rrelu_(input, lower=0.125, upper=0.3333333333333333, training=False)\nAs rrelu, in place.",
     (const overload *const[]){&rrelu_inplace_overload, NULL}, false},
    {"nn.functional.scaled_dot_product_attention",
     "nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False, align_to_last_key=False, window=None)\nsoftmax(scale query[..., L, E] key[..., S, E]^T + mask) value[..., S, V], with no [L, S] matrix in memory. A bool mask is true where a key is seen, and a query that sees none gives 0. With `enable_gqa`, neighbouring heads share keys and values. With `is_causal`, the first query lines up with the first key, as in PyTorch, or the last with the last if `align_to_last_key`; and a query sees at most `window` keys. Those two need an [L, S] mask, except in float32 inference on the CPU.",
     (const overload *const[]){&scaled_dot_product_attention_overload, NULL}, false},
    {"nn.functional.selu",
     "nn.functional.selu(input)\nelu, with the constants that keep a network's activations standardised.\n\nnn.functional.selu(input, inplace=False)\nAs selu, in place if asked.",
     (const overload *const[]){&selu_overload, &selu_alias_overload, NULL}, false},
    {"nn.functional.selu_",
     "nn.functional.selu_(input)\nAs selu, in place.",
     (const overload *const[]){&selu_inplace_overload, NULL}, false},
    {"nn.functional.sigmoid",
     "nn.functional.sigmoid(input, *, out=None)\n1 / (1 + exp(-input)).",
     (const overload *const[]){&sigmoid_overload, NULL}, false},
    {"nn.functional.silu",
     "nn.functional.silu(input)\ninput * sigmoid(input).\n\nnn.functional.silu(input, inplace=False)\nAs silu, in place if asked.",
     (const overload *const[]){&silu_overload, &silu_alias_overload, NULL}, false},
    {"nn.functional.silu_",
     "nn.functional.silu_(input)\nAs silu, in place.",
     (const overload *const[]){&silu_inplace_overload, NULL}, false},
    {"nn.functional.smooth_l1_loss",
     "nn.functional.smooth_l1_loss(input, target, reduction='mean', beta=1.0)\nhuber_loss with `beta` for delta, over `beta`.",
     (const overload *const[]){&smooth_l1_loss_overload, NULL}, false},
    {"nn.functional.soft_margin_loss",
     "nn.functional.soft_margin_loss(input, target, reduction='mean')\nlog(1 + exp(-target * input)).",
     (const overload *const[]){&soft_margin_loss_overload, NULL}, false},
    {"nn.functional.softmax",
     "nn.functional.softmax(input, dim, dtype=None)\nexp(input), scaled to sum to 1 along `dim`.",
     (const overload *const[]){&softmax_overload, NULL}, false},
    {"nn.functional.softmin",
     "nn.functional.softmin(input, dim, dtype=None)\nsoftmax of -input.",
     (const overload *const[]){&softmin_overload, NULL}, false},
    {"nn.functional.softplus",
     "nn.functional.softplus(input, beta=1.0, threshold=20.0)\nlog(1 + exp(beta * input)) / beta, or input where beta * input passes `threshold`.",
     (const overload *const[]){&softplus_overload, NULL}, false},
    {"nn.functional.softshrink",
     "nn.functional.softshrink(input, lambd=0.5)\ninput moved towards 0 by `lambd`, and no further.",
     (const overload *const[]){&softshrink_overload, NULL}, false},
    {"nn.functional.softsign",
     "nn.functional.softsign(input)\ninput / (1 + |input|).",
     (const overload *const[]){&softsign_overload, NULL}, false},
    {"nn.functional.tanh",
     "nn.functional.tanh(input, *, out=None)\nThe hyperbolic tangent.",
     (const overload *const[]){&tanh_overload, NULL}, false},
    {"nn.functional.tanhshrink",
     "nn.functional.tanhshrink(input)\ninput - tanh(input).",
     (const overload *const[]){&tanhshrink_overload, NULL}, false},
    {"nn.functional.threshold",
     "nn.functional.threshold(input, threshold, value)\ninput where it is above `threshold`, and else `value`.\n\nnn.functional.threshold(input, threshold, value, inplace=False)\nAs threshold, in place if asked.",
     (const overload *const[]){&threshold_overload, &threshold_alias_overload, NULL}, false},
    {"nn.functional.threshold_",
     "nn.functional.threshold_(input, threshold, value)\nAs threshold, in place.",
     (const overload *const[]){&threshold_inplace_overload, NULL}, false},
    {"nn.functional.triplet_margin_loss",
     "nn.functional.triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2.0, eps=1e-06, swap=False, reduction='mean')\nmax(0, margin + the distance to the positive - that to the negative).",
     (const overload *const[]){&triplet_margin_loss_overload, NULL}, false},
    {"nn.functional.unfold",
     "nn.functional.unfold(input, kernel_size, dilation=1, padding=0, stride=1)\nEach window of input[N, C, H, W] or [C, H, W] as a column: [N, C kH kW, windows].",
     (const overload *const[]){&im2col_overload, NULL}, false},
    {"nn.init.calculate_gain",
     "nn.init.calculate_gain(nonlinearity, param=None)\nThe factor that makes up for an activation's effect on the variance.",
     (const overload *const[]){&calculate_gain_overload, NULL}, false},
    {"nn.init.kaiming_normal_",
     "nn.init.kaiming_normal_(tensor, a=0.0, mode='fan_in', nonlinearity='leaky_relu', generator=None)\nFills a weight with normal values of variance gain^2 / fan. It is never recorded.",
     (const overload *const[]){&kaiming_normal_inplace_overload, NULL}, false},
    {"nn.init.kaiming_uniform_",
     "nn.init.kaiming_uniform_(tensor, a=0.0, mode='fan_in', nonlinearity='leaky_relu', generator=None)\nFills a weight with uniform values of variance gain^2 / fan. It is never recorded.",
     (const overload *const[]){&kaiming_uniform_inplace_overload, NULL}, false},
    {"nn.init.orthogonal_",
     "nn.init.orthogonal_(tensor, gain=1.0, generator=None)\nFills a weight, taken as a matrix of its first dimension by the rest, with random orthonormal rows or columns. It is never recorded.",
     (const overload *const[]){&orthogonal_inplace_overload, NULL}, false},
    {"nn.init.trunc_normal_",
     "nn.init.trunc_normal_(tensor, mean=0.0, std=1.0, a=-2.0, b=2.0, generator=None)\nFills with normal values that lie in [a, b]. It is never recorded, so it can initialise a parameter.",
     (const overload *const[]){&trunc_normal_inplace_overload, NULL}, false},
    {"nn.init.xavier_normal_",
     "nn.init.xavier_normal_(tensor, gain=1.0, generator=None)\nFills a weight with normal values of variance gain^2 * 2 / (fan in + fan out). It is never recorded.",
     (const overload *const[]){&xavier_normal_inplace_overload, NULL}, false},
    {"nn.init.xavier_uniform_",
     "nn.init.xavier_uniform_(tensor, gain=1.0, generator=None)\nFills a weight with uniform values of variance gain^2 * 2 / (fan in + fan out). It is never recorded.",
     (const overload *const[]){&xavier_uniform_inplace_overload, NULL}, false},
    {"nn.utils.clip_grad_norm_",
     "nn.utils.clip_grad_norm_(parameters, max_norm, norm_type=2.0, error_if_nonfinite=False)\nScales the gradients down until their joint norm is at most `max_norm`. Gives the norm that they had.",
     (const overload *const[]){&clip_grad_norm_overload, NULL}, false},
    {"nn.utils.clip_grad_value_",
     "nn.utils.clip_grad_value_(parameters, clip_value)\nClamps each element of the gradients to [-clip_value, clip_value].",
     (const overload *const[]){&clip_grad_value_overload, NULL}, false},
    {"nonzero",
     "nonzero(input, *, out=None)\nThe positions of the nonzero elements, one per row.\n\nnonzero(input, *, as_tuple)\nWith `as_tuple`, as where(input).\n\nnonzero(input, *, as_tuple)",
     (const overload *const[]){&nonzero_overload, &nonzero_alias_overload, &nonzero_alias_too_overload, NULL}, false},
    {"norm",
     "norm(input, p=2.0, dim=None, keepdim=False, *, dtype=None, out=None)\nAs linalg.vector_norm.\n\nnorm(input, p, dim=None, keepdim=False, *, dtype=None, out=None)",
     (const overload *const[]){&norm_alias_overload, &norm_alias_too_overload, NULL}, false},
    {"normal",
     "normal(mean, std, size=None, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\nNormal values, in the shape that `mean`, `std` and `size` broadcast to. No gradient passes through.",
     (const overload *const[]){&normal_overload, NULL}, false},
    {"not_equal",
     "not_equal(input, other, *, out=None)\ninput != other.",
     (const overload *const[]){&ne_overload, NULL}, false},
    {"numel",
     "numel(input)\nThe number of elements.",
     (const overload *const[]){&numel_alias_overload, NULL}, false},
    {"ones",
     "ones(size, *, dtype=None, device=None, requires_grad=False, out=None)\nOnes, float32 by default.",
     (const overload *const[]){&ones_overload, NULL}, false},
    {"ones_like",
     "ones_like(input, *, dtype=None, device=None, requires_grad=False)\nAs ones, with the shape, memory order, dtype and device of `input`.",
     (const overload *const[]){&ones_like_overload, NULL}, false},
    {"onnx._export",
     "onnx._export(function, inputs, path, *, weights=None, output_names=None, free_batch=None, opset=20, external_data=False)\nThe same for a function of several tensors. The metadata NAME.DIM of `inputs` frees a size and labels it, and that of `output_names` names outputs by their positions. Tensors in `weights` keep their names.",
     (const overload *const[]){&onnx_export_function_overload, NULL}, false},
    {"onnx._inputs",
     "onnx._inputs(module)\nEach input as a tensor on \"meta\", in order. A free size is 1, and has its label in the metadata as NAME.DIM.",
     (const overload *const[]){&onnx_inputs_overload, NULL}, false},
    {"onnx._is_parameter",
     "onnx._is_parameter(input)",
     (const overload *const[]){&is_parameter_alias_overload, NULL}, false},
    {"onnx._load",
     "onnx._load(path, device=None, dtype=None)\nAn ONNX model as a module, whose floating initialisers are its parameters. With `dtype`, it computes in that.",
     (const overload *const[]){&onnx_load_overload, NULL}, false},
    {"onnx._load_bytes",
     "onnx._load_bytes(data, device=None, dtype=None, folder=None)",
     (const overload *const[]){&load_bytes_alias_overload, NULL}, false},
    {"onnx._metadata",
     "onnx._metadata(module)\nThe texts that the file keeps beside the model, as a dict's metadata.",
     (const overload *const[]){&onnx_metadata_overload, NULL}, false},
    {"onnx._outputs",
     "onnx._outputs(module)\nThe same for the outputs. Where the file gives no shape or no dtype, the metadata has NAME.shape or NAME.dtype.",
     (const overload *const[]){&onnx_outputs_overload, NULL}, false},
    {"onnx._run",
     "onnx._run(module, inputs, weights=None)",
     (const overload *const[]){&run_alias_overload, NULL}, false},
    {"onnx._take_weights",
     "onnx._take_weights(module)",
     (const overload *const[]){&take_weights_alias_overload, NULL}, false},
    {"optim.ASGD",
     "optim.ASGD(params, lr=0.01, lambd=0.0001, alpha=0.75, t0=1000000.0, weight_decay=0.0, *, maximize=False)\nGradient descent that keeps the mean of the parameters from step `t0` on, as the state \"ax\".",
     (const overload *const[]){&optim_asgd_overload, NULL}, false},
    {"optim.Adadelta",
     "optim.Adadelta(params, lr=1.0, rho=0.9, eps=1e-06, weight_decay=0.0, *, maximize=False)\nScales each gradient by the ratio of the recent steps to the recent gradients.",
     (const overload *const[]){&optim_adadelta_overload, NULL}, false},
    {"optim.Adafactor",
     "optim.Adafactor(params, lr=0.01, beta2_decay=-0.8, eps1=None, eps2=0.001, d=1.0, weight_decay=0.0, *, maximize=False)\nKeeps a matrix's mean squares only by row and by column. `eps1` is by default the dtype's epsilon.",
     (const overload *const[]){&optim_adafactor_overload, NULL}, false},
    {"optim.Adagrad",
     "optim.Adagrad(params, lr=0.01, lr_decay=0.0, weight_decay=0.0, initial_accumulator_value=0.0, eps=1e-10, *, maximize=False)\nDivides each gradient by the root of the sum of its squares.",
     (const overload *const[]){&optim_adagrad_overload, NULL}, false},
    {"optim.Adam",
     "optim.Adam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.0, amsgrad=False, *, maximize=False, decoupled_weight_decay=False)\nAdam, whose weight decay adds to the gradient.",
     (const overload *const[]){&optim_adam_overload, NULL}, false},
    {"optim.AdamW",
     "optim.AdamW(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.01, amsgrad=False, *, maximize=False)\nAdam with decoupled weight decay.",
     (const overload *const[]){&optim_adamw_overload, NULL}, false},
    {"optim.Adamax",
     "optim.Adamax(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.0, *, maximize=False)\nAdam with a decaying maximum in place of the root mean square.",
     (const overload *const[]){&optim_adamax_overload, NULL}, false},
    {"optim.Muon",
     "optim.Muon(params, lr=0.001, weight_decay=0.1, momentum=0.95, nesterov=True, ns_coefficients=(3.4445, -4.775, 2.0315), eps=1e-07, ns_steps=5, adjust_lr_fn='original')\nMoves each matrix along its momentum, made orthogonal.",
     (const overload *const[]){&optim_muon_overload, NULL}, false},
    {"optim.NAdam",
     "optim.NAdam(params, lr=0.002, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.0, momentum_decay=0.004, decoupled_weight_decay=False, *, maximize=False)\nAdam with Nesterov's momentum.",
     (const overload *const[]){&optim_nadam_overload, NULL}, false},
    {"optim.RAdam",
     "optim.RAdam(params, lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.0, decoupled_weight_decay=False, *, maximize=False)\nAdam that needs no warm-up.",
     (const overload *const[]){&optim_radam_overload, NULL}, false},
    {"optim.RMSprop",
     "optim.RMSprop(params, lr=0.01, alpha=0.99, eps=1e-08, weight_decay=0.0, momentum=0.0, centered=False, *, maximize=False)\nDivides each gradient by the root of a moving mean of its squares.",
     (const overload *const[]){&optim_rmsprop_overload, NULL}, false},
    {"optim.Rprop",
     "optim.Rprop(params, lr=0.01, etas=(0.5, 1.2), step_sizes=(1e-06, 50.0), *, maximize=False)\nFollows each gradient's sign, by a step that grows while that stays the same.",
     (const overload *const[]){&optim_rprop_overload, NULL}, false},
    {"optim.SGD",
     "optim.SGD(params, lr=0.001, momentum=0.0, dampening=0.0, weight_decay=0.0, nesterov=False, *, maximize=False)\nStochastic gradient descent.",
     (const overload *const[]){&optim_sgd_overload, NULL}, false},
    {"optim._describe_rule",
     "optim._describe_rule(rule)",
     (const overload *const[]){&describe_rule_alias_overload, NULL}, false},
    {"optim._step_by_rule",
     "optim._step_by_rule(rule, params, state, settings)",
     (const overload *const[]){&step_by_rule_alias_overload, NULL}, false},
    {"optim.lbfgs_step",
     "optim.lbfgs_step(params, closure, state, lr=1.0, max_iter=20, max_eval=None, tolerance_grad=1e-07, tolerance_change=1e-09, history_size=100, line_search_fn=None, *, maximize=False)\nUp to `max_iter` moves of L-BFGS. `closure` drops the gradients, runs backward and gives the loss. `state` starts as an empty dict. Gives the first loss. If it fails, the parameters stay where the last evaluation put them.",
     (const overload *const[]){&optim_lbfgs_step_overload, NULL}, false},
    {"optim.lr_scheduler.ConstantLR",
     "optim.lr_scheduler.ConstantLR(optimizer, factor=0.3333333333333333, total_iters=5)\nMultiplies them by `factor` for the first steps.",
     (const overload *const[]){&scheduler_constant_lr_overload, NULL}, false},
    {"optim.lr_scheduler.CosineAnnealingLR",
     "optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max, eta_min=0.0, *, warmup=0)\nTakes them down to `eta_min` along half a cosine of `T_max` steps.",
     (const overload *const[]){&scheduler_cosine_annealing_lr_overload, NULL}, false},
    {"optim.lr_scheduler.CosineAnnealingWarmRestarts",
     "optim.lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0, T_mult=1, eta_min=0.0, *, warmup=0)\nHalf a cosine again and again, each `T_mult` times as long as the last.",
     (const overload *const[]){&scheduler_cosine_annealing_warm_restarts_overload, NULL}, false},
    {"optim.lr_scheduler.CyclicLR",
     "optim.lr_scheduler.CyclicLR(optimizer, base_lr, step_size_up=2000, step_size_down=None)\nTriangles between `base_lr` and the optimiser's rates. It leaves the momentum alone.",
     (const overload *const[]){&scheduler_cyclic_lr_overload, NULL}, false},
    {"optim.lr_scheduler.ExponentialLR",
     "optim.lr_scheduler.ExponentialLR(optimizer, gamma, *, warmup=0)\nMultiplies them by `gamma` at every step.",
     (const overload *const[]){&scheduler_exponential_lr_overload, NULL}, false},
    {"optim.lr_scheduler.LinearLR",
     "optim.lr_scheduler.LinearLR(optimizer, start_factor=0.3333333333333333, end_factor=1.0, total_iters=5, *, warmup=0)\nMultiplies them by a factor that moves evenly from start to end, and stays there.",
     (const overload *const[]){&scheduler_linear_lr_overload, NULL}, false},
    {"optim.lr_scheduler.MultiStepLR",
     "optim.lr_scheduler.MultiStepLR(optimizer, milestones, gamma=0.1, *, warmup=0)\nMultiplies the rates by `gamma` at each of up to 64 milestones.",
     (const overload *const[]){&scheduler_multi_step_lr_overload, NULL}, false},
    {"optim.lr_scheduler.OneCycleLR",
     "optim.lr_scheduler.OneCycleLR(optimizer, total_steps, pct_start=0.3, div_factor=25.0, final_div_factor=10000.0)\nRises to the optimiser's rates and falls far below them, along cosines. It leaves the momentum alone.",
     (const overload *const[]){&scheduler_one_cycle_lr_overload, NULL}, false},
    {"optim.lr_scheduler.PolynomialLR",
     "optim.lr_scheduler.PolynomialLR(optimizer, total_iters=5, power=1.0, *, warmup=0)\nTakes them down to 0 along a power of the steps that are left.",
     (const overload *const[]){&scheduler_polynomial_lr_overload, NULL}, false},
    {"optim.lr_scheduler.StepLR",
     "optim.lr_scheduler.StepLR(optimizer, step_size, gamma=0.1, *, warmup=0)\nMultiplies the learning rates by `gamma` every `step_size` steps. Any schedule can begin with `warmup` more steps, over which they rise evenly to where it starts.",
     (const overload *const[]){&scheduler_step_lr_overload, NULL}, false},
    {"outer",
     "outer(input, vec2, *, out=None)\nThe matrix of every product of two vectors' elements.",
     (const overload *const[]){&outer_overload, NULL}, false},
    {"pairwise_distance",
     "pairwise_distance(x1, x2, p=2.0, eps=1e-06, keepdim=False)\nThe norm of x1 - x2 + eps along the last dimension.",
     (const overload *const[]){&pairwise_distance_overload, NULL}, false},
    {"pdist",
     "pdist(input, p=2.0)\nThe distance between each two of a matrix's rows, in the order of triu_indices.",
     (const overload *const[]){&pdist_overload, NULL}, false},
    {"permute",
     "permute(input, dims)\nReorders the dimensions.",
     (const overload *const[]){&permute_overload, NULL}, false},
    {"pinverse",
     "pinverse(A, *, atol=None, rtol=None, hermitian=False)\nThe pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is the longer side times the precision.",
     (const overload *const[]){&linalg_pinv_overload, NULL}, false},
    {"pixel_shuffle",
     "pixel_shuffle(input, upscale_factor)\n[..., C r r, H, W] to [..., C, H r, W r].",
     (const overload *const[]){&pixel_shuffle_overload, NULL}, false},
    {"pixel_unshuffle",
     "pixel_unshuffle(input, downscale_factor)\nThe inverse of pixel_shuffle.",
     (const overload *const[]){&pixel_unshuffle_overload, NULL}, false},
    {"poisson",
     "poisson(input, generator=None)\nA Poisson count for each rate.",
     (const overload *const[]){&poisson_overload, NULL}, false},
    {"polar",
     "polar(abs, angle, *, out=None)\nabs * exp(i angle).",
     (const overload *const[]){&polar_overload, NULL}, false},
    {"polygamma",
     "polygamma(n, input, *, out=None)\nDerivative `n` of digamma.",
     (const overload *const[]){&polygamma_overload, NULL}, false},
    {"positive",
     "positive(input)\nGives its input.",
     (const overload *const[]){&positive_alias_overload, NULL}, false},
    {"pow",
     "pow(input, exponent, *, out=None)\ninput to the power of exponent.",
     (const overload *const[]){&pow_overload, NULL}, false},
    {"prelu",
     "prelu(input, weight)\nAs leaky_relu, with one slope, or one for each position of dimension 1.",
     (const overload *const[]){&prelu_overload, NULL}, false},
    {"prod",
     "prod(input, dim=None, keepdim=False, *, dtype=None, out=None)\nThe product over `dim`, or over everything, with the dtypes of sum.",
     (const overload *const[]){&prod_overload, NULL}, false},
    {"put",
     "put(input, index, source, accumulate=False)\nA copy with `source` written, or added, at row-major positions.",
     (const overload *const[]){&put_overload, NULL}, false},
    {"quantile",
     "quantile(input, q, dim=None, keepdim=False, *, interpolation='linear')\nThe values that fractions `q` of the way through the sorted elements have, or NaN if any element is. A vector `q` becomes the first dimension.",
     (const overload *const[]){&quantile_overload, NULL}, false},
    {"quantize",
     "quantize(input, format)\nA float32 tensor that is stored in blocks along its last dimension, as \"q8_0\", \"q4_0\", \"q4_k\" or \"q6_k\". It has no gradient.",
     (const overload *const[]){&quantize_overload, NULL}, false},
    {"quantized_bytes",
     "quantized_bytes(input)\nThe blocks of a quantised tensor, as uint8 [..., bytes of a row]. They share its memory.",
     (const overload *const[]){&quantized_bytes_overload, NULL}, false},
    {"rad2deg",
     "rad2deg(input, *, out=None)\nRadians as degrees.",
     (const overload *const[]){&rad2deg_overload, NULL}, false},
    {"rand",
     "rand(size, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\nUniform on [0, 1).",
     (const overload *const[]){&rand_overload, NULL}, false},
    {"rand_beta",
     "rand_beta(concentration1, concentration0, *, generator=None)\nA beta variable for each pair, with mean concentration1 over their sum. It has gradients.",
     (const overload *const[]){&rand_beta_overload, NULL}, false},
    {"rand_gamma",
     "rand_gamma(concentration, rate=None, *, generator=None)\nA gamma variable for each concentration, with rate 1 by default. It has gradients.",
     (const overload *const[]){&rand_gamma_overload, NULL}, false},
    {"rand_like",
     "rand_like(input, *, generator=None, dtype=None, device=None, requires_grad=False)\nAs rand, with the shape, dtype and device of `input`.",
     (const overload *const[]){&rand_like_overload, NULL}, false},
    {"randint",
     "randint(low, high, size, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\nUniform whole numbers from `low` up to but not including `high`, int64 by default.\n\nrandint(high, size, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\nFrom 0.",
     (const overload *const[]){&randint_overload, &randint_alias_overload, NULL}, false},
    {"randint_like",
     "randint_like(input, low, high, *, generator=None, dtype=None, device=None, requires_grad=False)\nAs randint, shaped as `input`.\n\nrandint_like(input, high, *, generator=None, dtype=None, device=None, requires_grad=False)",
     (const overload *const[]){&randint_like_alias_overload, &randint_like_alias_too_overload, NULL}, false},
    {"randn",
     "randn(size, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\nNormal, with mean 0 and variance 1.",
     (const overload *const[]){&randn_overload, NULL}, false},
    {"randn_like",
     "randn_like(input, *, generator=None, dtype=None, device=None, requires_grad=False)\nAs randn, with the shape, dtype and device of `input`.",
     (const overload *const[]){&randn_like_overload, NULL}, false},
    {"randperm",
     "randperm(n, *, generator=None, dtype=None, device=None, requires_grad=False, out=None)\n0 to n - 1 in random order, int64 by default.",
     (const overload *const[]){&randperm_overload, NULL}, false},
    {"ravel",
     "ravel(input)\nA contiguous vector.",
     (const overload *const[]){&ravel_alias_overload, NULL}, false},
    {"real",
     "real(input)\nA view of the real parts. A real tensor is its own.",
     (const overload *const[]){&real_overload, NULL}, false},
    {"reciprocal",
     "reciprocal(input, *, out=None)\n1 / input.",
     (const overload *const[]){&reciprocal_overload, NULL}, false},
    {"relu",
     "relu(input)\nmax(input, 0).",
     (const overload *const[]){&relu_overload, NULL}, false},
    {"relu_",
     "relu_(input)\nAs relu, in place.",
     (const overload *const[]){&relu_inplace_overload, NULL}, false},
    {"remainder",
     "remainder(input, other, *, out=None)\nWhat floored division leaves, with the sign of `other`.",
     (const overload *const[]){&remainder_overload, NULL}, false},
    {"renorm",
     "renorm(input, p, dim, maxnorm)\nScales down each slice along `dim` whose norm is above `maxnorm`.",
     (const overload *const[]){&renorm_overload, NULL}, false},
    {"repeat_interleave",
     "repeat_interleave(input, repeats, dim=None, *, output_size=None)\nRepeats each position of `dim`, or of the flattened tensor, by one count or by its own. `output_size` is checked.",
     (const overload *const[]){&repeat_interleave_overload, NULL}, false},
    {"reset_peak_memory_stats",
     "reset_peak_memory_stats(device=None)\nStarts max_memory_allocated afresh.",
     (const overload *const[]){&reset_peak_memory_stats_alias_overload, NULL}, false},
    {"reshape",
     "reshape(input, shape)\nAs view, but copies if it must.",
     (const overload *const[]){&reshape_overload, NULL}, false},
    {"resolve_conj",
     "resolve_conj(input)\nThe same tensor, since no conjugation is ever pending.",
     (const overload *const[]){&resolve_conj_alias_overload, NULL}, false},
    {"rms_norm",
     "rms_norm(input, normalized_shape, weight=None, eps=None)\nDivides by the root mean square over the last dimensions, then scales. `eps` is by default that of the dtype computed in.",
     (const overload *const[]){&rms_norm_overload, NULL}, false},
    {"roll",
     "roll(input, shifts, dims=None)\nRotates along `dims`, or through the flattened tensor.",
     (const overload *const[]){&roll_overload, NULL}, false},
    {"rot90",
     "rot90(input, k=1, dims=(0, 1))\nTurns by `k` right angles, from the first of `dims` towards the second.",
     (const overload *const[]){&rot90_overload, NULL}, false},
    {"round",
     "round(input, *, decimals=0, out=None)\nRounds to so many decimal places, ties to even.",
     (const overload *const[]){&round_overload, NULL}, false},
    {"row_stack",
     "row_stack(tensors, *, out=None)\nJoins along dimension 0, with vectors as rows.",
     (const overload *const[]){&vstack_overload, NULL}, false},
    {"rsqrt",
     "rsqrt(input, *, out=None)\n1 / sqrt(input).",
     (const overload *const[]){&rsqrt_overload, NULL}, false},
    {"scatter",
     "scatter(input, dim, index, src, *, out=None)\nA copy in which, for dim 0, result[index[i][j]][j] = src[i][j].\n\nscatter(input, dim, index, value)",
     (const overload *const[]){&scatter_overload, &scatter_alias_overload, NULL}, false},
    {"scatter_add",
     "scatter_add(input, dim, index, src, *, out=None)\nAs scatter, but adds, in a fixed order.",
     (const overload *const[]){&scatter_add_overload, NULL}, false},
    {"scatter_reduce",
     "scatter_reduce(input, dim, index, src, reduce, *, include_self=True, out=None)\nAs scatter, but combines the values that meet, and with `include_self` the one already there.",
     (const overload *const[]){&scatter_reduce_overload, NULL}, false},
    {"searchsorted",
     "searchsorted(sorted_sequence, values, *, out_int32=False, right=False, side=None, sorter=None, out=None)\nWhere each value would go in the last dimension to keep it sorted: before its equals, or on the `right` of them.",
     (const overload *const[]){&searchsorted_overload, NULL}, false},
    {"select",
     "select(input, dim, index)\nOne position of a dimension, which is dropped.",
     (const overload *const[]){&select_overload, NULL}, false},
    {"select_scatter",
     "select_scatter(input, src, dim, index)\nA copy with `src` in place of that slice.",
     (const overload *const[]){&select_scatter_overload, NULL}, false},
    {"selu",
     "selu(input)\nelu, with the constants that keep a network's activations standardised.\n\nselu(input, inplace=False)\nAs selu, in place if asked.",
     (const overload *const[]){&selu_overload, &selu_alias_overload, NULL}, false},
    {"set_default_dtype",
     "set_default_dtype(dtype)\nSets the floating dtype of new tensors and layers, and of functions of integers, for every thread. It starts as float32.",
     (const overload *const[]){&set_default_dtype_overload, NULL}, false},
    {"set_float32_matmul_precision",
     "set_float32_matmul_precision(precision)\nAnything but the highest lets float32 matmul and convolution on CUDA use TensorFloat-32.",
     (const overload *const[]){&set_float32_matmul_precision_alias_overload, NULL}, false},
    {"set_rng_state",
     "set_rng_state(new_state)\nOf the default generator.",
     (const overload *const[]){&set_rng_state_alias_overload, NULL}, false},
    {"sgn",
     "sgn(input)\ninput / |input|, and 0 at 0.",
     (const overload *const[]){&sgn_overload, NULL}, false},
    {"sigmoid",
     "sigmoid(input, *, out=None)\n1 / (1 + exp(-input)).",
     (const overload *const[]){&sigmoid_overload, NULL}, false},
    {"sign",
     "sign(input, *, out=None)\n-1, 0 or 1.",
     (const overload *const[]){&sign_overload, NULL}, false},
    {"signbit",
     "signbit(input, *, out=None)\nWhich elements are negative, -0.0 included.",
     (const overload *const[]){&signbit_overload, NULL}, false},
    {"sin",
     "sin(input, *, out=None)\nThe sine of an angle in radians.",
     (const overload *const[]){&sin_overload, NULL}, false},
    {"sinc",
     "sinc(input, *, out=None)\nsin(pi input) / (pi input), and 1 at 0.",
     (const overload *const[]){&sinc_overload, NULL}, false},
    {"sinh",
     "sinh(input, *, out=None)\nThe hyperbolic sine.",
     (const overload *const[]){&sinh_overload, NULL}, false},
    {"slice_scatter",
     "slice_scatter(input, src, dim=0, start=None, end=None, step=1)\nA copy with `src` in place of that range.",
     (const overload *const[]){&slice_scatter_overload, NULL}, false},
    {"slogdet",
     "slogdet(A)\nThe determinant's sign, and the logarithm of its magnitude.",
     (const overload *const[]){&linalg_slogdet_overload, NULL}, false},
    {"softmax",
     "softmax(input, dim, dtype=None)\nexp(input), scaled to sum to 1 along `dim`.",
     (const overload *const[]){&softmax_overload, NULL}, false},
    {"sort",
     "sort(input, dim=-1, descending=False, *, stable=False, out=None)\nSorts along `dim`, always stably, with NaN as the largest.",
     (const overload *const[]){&sort_overload, NULL}, false},
    {"sparse.cg",
     "sparse.cg(A, b, x0=None, *, rtol=1e-05, atol=0.0, maxiter=None)\nSolves A x = b by conjugate gradients, for a Hermitian positive-definite matrix of any layout and b [n] or [n, k]. Fails unless each residual's norm falls to max(rtol |b|, atol) within `maxiter` steps, by default 10 n.",
     (const overload *const[]){&sparse_cg_overload, NULL}, false},
    {"sparse.mm",
     "sparse.mm(mat1, mat2)\nAs mm.",
     (const overload *const[]){&mm_alias_overload, NULL}, false},
    {"sparse.sum",
     "sparse.sum(input, dim=None, dtype=None)\nAs sum.",
     (const overload *const[]){&sum_alias_overload, NULL}, false},
    {"special.bessel_j0",
     "special.bessel_j0(input)\nThe Bessel function of the first kind, of order 0.",
     (const overload *const[]){&special_bessel_j0_overload, NULL}, false},
    {"special.bessel_j1",
     "special.bessel_j1(input)\nThe Bessel function of the first kind, of order 1.",
     (const overload *const[]){&special_bessel_j1_overload, NULL}, false},
    {"special.bessel_y0",
     "special.bessel_y0(input)\nThe Bessel function of the second kind, of order 0.",
     (const overload *const[]){&special_bessel_y0_overload, NULL}, false},
    {"special.bessel_y1",
     "special.bessel_y1(input)\nThe Bessel function of the second kind, of order 1.",
     (const overload *const[]){&special_bessel_y1_overload, NULL}, false},
    {"special.digamma",
     "special.digamma(input, *, out=None)\nThe derivative of lgamma.",
     (const overload *const[]){&digamma_overload, NULL}, false},
    {"special.entr",
     "special.entr(input)\n-input * log(input): 0 at 0, and -infinity below it.",
     (const overload *const[]){&special_entr_overload, NULL}, false},
    {"special.erf",
     "special.erf(input)\nAs erf.",
     (const overload *const[]){&erf_alias_overload, NULL}, false},
    {"special.erfc",
     "special.erfc(input)\nAs erfc.",
     (const overload *const[]){&erfc_alias_overload, NULL}, false},
    {"special.erfcx",
     "special.erfcx(input)\nexp(input^2) erfc(input), without overflow for a large input.",
     (const overload *const[]){&special_erfcx_overload, NULL}, false},
    {"special.erfinv",
     "special.erfinv(input)\nAs erfinv.",
     (const overload *const[]){&erfinv_alias_overload, NULL}, false},
    {"special.exp2",
     "special.exp2(input)\nAs exp2.",
     (const overload *const[]){&exp2_alias_overload, NULL}, false},
    {"special.expit",
     "special.expit(input)\nAs sigmoid.",
     (const overload *const[]){&expit_alias_overload, NULL}, false},
    {"special.expm1",
     "special.expm1(input)\nAs expm1.",
     (const overload *const[]){&expm1_alias_overload, NULL}, false},
    {"special.gammainc",
     "special.gammainc(input, other, *, out=None)\nThe regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient.",
     (const overload *const[]){&igamma_overload, NULL}, false},
    {"special.gammaincc",
     "special.gammaincc(input, other, *, out=None)\n1 - igamma, accurate where that is small.",
     (const overload *const[]){&igammac_overload, NULL}, false},
    {"special.gammaln",
     "special.gammaln(input, *, out=None)\nThe logarithm of the magnitude of the gamma function.",
     (const overload *const[]){&lgamma_overload, NULL}, false},
    {"special.i0",
     "special.i0(input, *, out=None)\nThe modified Bessel function of the first kind, of order 0.",
     (const overload *const[]){&i0_overload, NULL}, false},
    {"special.i0e",
     "special.i0e(input)\ni0 times exp(-|input|).",
     (const overload *const[]){&special_i0e_overload, NULL}, false},
    {"special.i1",
     "special.i1(input)\nThe same, of order 1.",
     (const overload *const[]){&special_i1_overload, NULL}, false},
    {"special.i1e",
     "special.i1e(input)\ni1 times exp(-|input|).",
     (const overload *const[]){&special_i1e_overload, NULL}, false},
    {"special.log1p",
     "special.log1p(input)\nAs log1p.",
     (const overload *const[]){&log1p_alias_overload, NULL}, false},
    {"special.log_ndtr",
     "special.log_ndtr(input)\nThe logarithm of ndtr, accurate in both tails.",
     (const overload *const[]){&special_log_ndtr_overload, NULL}, false},
    {"special.log_softmax",
     "special.log_softmax(input, dim, dtype=None)\nThe logarithm of softmax, computed without overflow.",
     (const overload *const[]){&log_softmax_overload, NULL}, false},
    {"special.logit",
     "special.logit(input, eps=None, *, out=None)\nThe inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given.",
     (const overload *const[]){&logit_overload, NULL}, false},
    {"special.logsumexp",
     "special.logsumexp(input, dim, keepdim=False, *, out=None)\nlog(sum(exp(input))) over `dim`, without overflow.",
     (const overload *const[]){&logsumexp_overload, NULL}, false},
    {"special.multigammaln",
     "special.multigammaln(input, p, *, out=None)\nThe logarithm of the multivariate gamma function of dimension `p`.",
     (const overload *const[]){&mvlgamma_overload, NULL}, false},
    {"special.ndtr",
     "special.ndtr(input)\nThe chance that a standard normal variable is below input.",
     (const overload *const[]){&special_ndtr_overload, NULL}, false},
    {"special.ndtri",
     "special.ndtri(input)\nThe inverse of ndtr.",
     (const overload *const[]){&special_ndtri_overload, NULL}, false},
    {"special.polygamma",
     "special.polygamma(n, input, *, out=None)\nDerivative `n` of digamma.",
     (const overload *const[]){&polygamma_overload, NULL}, false},
    {"special.psi",
     "special.psi(input, *, out=None)\nThe derivative of lgamma.",
     (const overload *const[]){&digamma_overload, NULL}, false},
    {"special.sinc",
     "special.sinc(input, *, out=None)\nsin(pi input) / (pi input), and 1 at 0.",
     (const overload *const[]){&sinc_overload, NULL}, false},
    {"special.softmax",
     "special.softmax(input, dim, dtype=None)\nexp(input), scaled to sum to 1 along `dim`.",
     (const overload *const[]){&softmax_overload, NULL}, false},
    {"special.xlog1py",
     "special.xlog1py(input, other)\ninput * log1p(other), and 0 where input is 0.",
     (const overload *const[]){&special_xlog1py_overload, NULL}, false},
    {"special.xlogy",
     "special.xlogy(input, other, *, out=None)\ninput * log(other), and 0 where input is 0.",
     (const overload *const[]){&xlogy_overload, NULL}, false},
    {"special.zeta",
     "special.zeta(input, other)\nThe Hurwitz zeta function: the sum of (other + k)^-input over k from 0. Only `other` has a gradient.",
     (const overload *const[]){&special_zeta_overload, NULL}, false},
    {"split",
     "split(input, split_size, dim=0)\nPieces of one size; the last may be smaller.\n\nsplit(input, split_size, dim=0)\nAs split_with_sizes.",
     (const overload *const[]){&split_overload, &split_alias_overload, NULL}, false},
    {"split_with_sizes",
     "split_with_sizes(input, split_sizes, dim=0)\nPieces of the given sizes, which must add up to the whole.",
     (const overload *const[]){&split_with_sizes_overload, NULL}, false},
    {"spmm",
     "spmm(mat1, mat2)\nAs mm.",
     (const overload *const[]){&mm_alias_overload, NULL}, false},
    {"sqrt",
     "sqrt(input, *, out=None)\nThe square root.",
     (const overload *const[]){&sqrt_overload, NULL}, false},
    {"square",
     "square(input, *, out=None)\ninput * input.",
     (const overload *const[]){&square_overload, NULL}, false},
    {"squeeze",
     "squeeze(input, dim=None)\nDrops the dimensions of size 1, or those of them in `dim`.",
     (const overload *const[]){&squeeze_overload, NULL}, false},
    {"stack",
     "stack(tensors, dim=0, *, out=None)\nJoins tensors of one shape along a new dimension.",
     (const overload *const[]){&stack_overload, NULL}, false},
    {"std",
     "std(input, dim=None, *, correction=1.0, keepdim=False, out=None)\nThe square root of var.\n\nstd(input, dim=None, unbiased=True, keepdim=False, *, out=None)\n\nstd(input, unbiased, *, out=None)",
     (const overload *const[]){&std_overload, &std_alias_overload, &std_alias_too_overload, NULL}, false},
    {"std_mean",
     "std_mean(input, dim=None, *, correction=1.0, keepdim=False)\nBoth std and mean.\n\nstd_mean(input, dim=None, unbiased=True, keepdim=False)\n\nstd_mean(input, unbiased)",
     (const overload *const[]){&std_mean_overload, &std_mean_alias_overload, &std_mean_alias_too_overload, NULL}, false},
    {"stft",
     "stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, return_complex=None)\nThe transforms of windowed frames of [length] or [batch, length], as [..., frequencies, frames]. The hop is n_fft / 4 by default.",
     (const overload *const[]){&stft_overload, NULL}, false},
    {"stream_handle",
     "stream_handle(device=None)\nThe address of the device's native stream or queue.",
     (const overload *const[]){&stream_handle_alias_overload, NULL}, false},
    {"sub",
     "sub(input, other, *, alpha=None, out=None)\ninput - alpha * other, with alpha 1 by default.",
     (const overload *const[]){&sub_overload, NULL}, false},
    {"subtract",
     "subtract(input, other, *, alpha=None, out=None)\ninput - alpha * other, with alpha 1 by default.",
     (const overload *const[]){&sub_overload, NULL}, false},
    {"sum",
     "sum(input, dim=None, keepdim=False, *, dtype=None, out=None)\nThe sum over `dim`, or over everything. Integers and bool give int64 (uint16 to uint64 give uint64).",
     (const overload *const[]){&sum_overload, NULL}, false},
    {"swapaxes",
     "swapaxes(input, dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"swapdims",
     "swapdims(input, dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"synchronize",
     "synchronize(device=None)\nWaits until all the ops queued on the device have run.",
     (const overload *const[]){&synchronize_alias_overload, NULL}, false},
    {"t",
     "t(input)\nTransposes a matrix; leaves a vector or a 0-d tensor as it is.",
     (const overload *const[]){&t_overload, NULL}, false},
    {"take",
     "take(input, index, *, out=None)\nThe elements at row-major positions, in the shape of `index`.",
     (const overload *const[]){&take_overload, NULL}, false},
    {"take_along_dim",
     "take_along_dim(input, indices, dim=None, *, out=None)\nAs gather, but the other dimensions broadcast. With no `dim`, both are flattened.",
     (const overload *const[]){&take_along_dim_overload, NULL}, false},
    {"tan",
     "tan(input, *, out=None)\nThe tangent of an angle in radians.",
     (const overload *const[]){&tan_overload, NULL}, false},
    {"tanh",
     "tanh(input, *, out=None)\nThe hyperbolic tangent.",
     (const overload *const[]){&tanh_overload, NULL}, false},
    {"tensor_split",
     "tensor_split(input, sections, dim=0)\nExactly `sections` pieces, whose sizes differ by at most 1.\n\ntensor_split(input, indices, dim=0)\nThe slices between neighbouring positions, and those at both ends.\n\ntensor_split(input, tensor_indices_or_sections, dim=0)",
     (const overload *const[]){&tensor_split_overload, &tensor_split_indices_overload, &tensor_split_alias_overload, NULL}, false},
    {"tensordot",
     "tensordot(a, b, dims=2, *, out=None)\nOver the last `dims` of `a` and the first of `b`.\n\ntensordot(a, b, dims, *, out=None)",
     (const overload *const[]){&tensordot_alias_overload, &tensordot_alias_too_overload, NULL}, false},
    {"tile",
     "tile(input, dims)\nAs repeat, where missing counts at the front are 1.",
     (const overload *const[]){&tile_overload, NULL}, false},
    {"topk",
     "topk(input, k, dim=-1, largest=True, sorted=True, *, out=None)\nThe k largest or smallest along `dim`, always in order, with ties by position.",
     (const overload *const[]){&topk_overload, NULL}, false},
    {"trace",
     "trace(input)\nThe sum of a matrix's diagonal.",
     (const overload *const[]){&trace_overload, NULL}, false},
    {"transpose",
     "transpose(input, dim0, dim1)\nSwaps two dimensions.",
     (const overload *const[]){&transpose_overload, NULL}, false},
    {"trapezoid",
     "trapezoid(y, x=None, *, dx=None, dim=-1)\nThe integral by the trapezoid rule, over points at `x`, or `dx` apart, by default 1.",
     (const overload *const[]){&trapezoid_overload, NULL}, false},
    {"trapz",
     "trapz(y, x=None, *, dx=None, dim=-1)\nThe integral by the trapezoid rule, over points at `x`, or `dx` apart, by default 1.",
     (const overload *const[]){&trapezoid_overload, NULL}, false},
    {"tril",
     "tril(input, diagonal=0, *, out=None)\nZeroes what lies above a diagonal of the last two dimensions.",
     (const overload *const[]){&tril_overload, NULL}, false},
    {"tril_indices",
     "tril_indices(row, col, offset=0, *, dtype=None, device=None)\nThe rows and columns, [2, count], of what tril keeps.",
     (const overload *const[]){&tril_indices_overload, NULL}, false},
    {"triu",
     "triu(input, diagonal=0, *, out=None)\nZeroes what lies below a diagonal of the last two dimensions.",
     (const overload *const[]){&triu_overload, NULL}, false},
    {"triu_indices",
     "triu_indices(row, col, offset=0, *, dtype=None, device=None)\nThe rows and columns, [2, count], of what triu keeps.",
     (const overload *const[]){&triu_indices_overload, NULL}, false},
    {"true_divide",
     "true_divide(input, other, *, rounding_mode=None, out=None)\nTrue division, or with a rounding mode whole division, where an integer divisor of 0 is an error.",
     (const overload *const[]){&div_overload, NULL}, false},
    {"trunc",
     "trunc(input, *, out=None)\nRounds towards zero.",
     (const overload *const[]){&trunc_overload, NULL}, false},
    {"unbind",
     "unbind(input, dim=0)\nEvery position of a dimension, which is dropped.",
     (const overload *const[]){&unbind_overload, NULL}, false},
    {"unflatten",
     "unflatten(input, dim, sizes)\nSplits a dimension into several, of which one size may be -1.",
     (const overload *const[]){&unflatten_overload, NULL}, false},
    {"unique",
     "unique(input, sorted=True, return_inverse=False, return_counts=False, dim=None)\nThe distinct elements, or slices along `dim`, always sorted; and if asked, which each one is and how often each occurs.",
     (const overload *const[]){&unique_overload, NULL}, false},
    {"unique_consecutive",
     "unique_consecutive(input, return_inverse=False, return_counts=False, dim=None)\nThe first of each run of equal elements or slices, and if asked which run each is in and how long each run is.",
     (const overload *const[]){&unique_consecutive_overload, NULL}, false},
    {"unravel_index",
     "unravel_index(indices, shape)\nThe coordinates of row-major positions in a shape.",
     (const overload *const[]){&unravel_index_overload, NULL}, false},
    {"unsqueeze",
     "unsqueeze(input, dim)\nInserts a dimension of size 1.",
     (const overload *const[]){&unsqueeze_overload, NULL}, false},
    {"var",
     "var(input, dim=None, *, correction=1.0, keepdim=False, out=None)\nThe variance over `dim`: the squared deviations over (count - correction).\n\nvar(input, dim=None, unbiased=True, keepdim=False, *, out=None)\n\nvar(input, unbiased, *, out=None)",
     (const overload *const[]){&var_overload, &var_alias_overload, &var_alias_too_overload, NULL}, false},
    {"var_mean",
     "var_mean(input, dim=None, *, correction=1.0, keepdim=False)\nBoth var and mean.\n\nvar_mean(input, dim=None, unbiased=True, keepdim=False)\n\nvar_mean(input, unbiased)",
     (const overload *const[]){&var_mean_overload, &var_mean_alias_overload, &var_mean_alias_too_overload, NULL}, false},
    {"vdot",
     "vdot(input, other, *, out=None)\nAs dot, with `input` conjugated.",
     (const overload *const[]){&vdot_overload, NULL}, false},
    {"view_as_complex",
     "view_as_complex(input)\nThe reverse of view_as_real. The last dimension must have size 2 and stride 1, and the other strides and the offset must be even.",
     (const overload *const[]){&view_as_complex_overload, NULL}, false},
    {"view_as_real",
     "view_as_real(input)\nA view of a complex tensor with its parts along a new last dimension.",
     (const overload *const[]){&view_as_real_overload, NULL}, false},
    {"vsplit",
     "vsplit(input, sections)\nEqual parts along dimension 0.\n\nvsplit(input, indices)",
     (const overload *const[]){&vsplit_alias_overload, &vsplit_alias_too_overload, NULL}, false},
    {"vstack",
     "vstack(tensors, *, out=None)\nJoins along dimension 0, with vectors as rows.",
     (const overload *const[]){&vstack_overload, NULL}, false},
    {"where",
     "where(condition, input, other, *, out=None)\n`input` where the bool condition holds, else `other`.\n\nwhere(input)\nThe columns of nonzero: a vector for each dimension.",
     (const overload *const[]){&where_overload, &nonzero_coordinates_overload, NULL}, false},
    {"xlogy",
     "xlogy(input, other, *, out=None)\ninput * log(other), and 0 where input is 0.",
     (const overload *const[]){&xlogy_overload, NULL}, false},
    {"zeros",
     "zeros(size, *, dtype=None, device=None, requires_grad=False, out=None)\nZeros, float32 by default.",
     (const overload *const[]){&zeros_overload, NULL}, false},
    {"zeros_like",
     "zeros_like(input, *, dtype=None, device=None, requires_grad=False)\nAs zeros, with the shape, memory order, dtype and device of `input`.",
     (const overload *const[]){&zeros_like_overload, NULL}, false},
};
// clang-format on

const named_options options_descriptors[] = {
    {"add", &add_defaults},
    {"addbmm", &addbmm_defaults},
    {"addcdiv", &addcdiv_defaults},
    {"addcmul", &addcmul_defaults},
    {"addmm", &addmm_defaults},
    {"addmv", &addmv_defaults},
    {"addr", &addr_defaults},
    {"affine_grid", &affine_grid_defaults},
    {"all", &all_defaults},
    {"allclose", &allclose_defaults},
    {"alpha_dropout", &alpha_dropout_defaults},
    {"amax", &amax_defaults},
    {"amin", &amin_defaults},
    {"aminmax", &aminmax_defaults},
    {"any", &any_defaults},
    {"arange", &arange_defaults},
    {"argmax", &argmax_defaults},
    {"argmin", &argmin_defaults},
    {"argsort", &argsort_defaults},
    {"as_strided", &as_strided_defaults},
    {"autograd_backward", &autograd_backward_defaults},
    {"autograd_grad", &autograd_grad_defaults},
    {"autograd_record", &autograd_record_defaults},
    {"avg_pool1d", &avg_pool1d_defaults},
    {"avg_pool2d", &avg_pool2d_defaults},
    {"avg_pool3d", &avg_pool3d_defaults},
    {"backward", &backward_defaults},
    {"baddbmm", &baddbmm_defaults},
    {"bartlett_window", &bartlett_window_defaults},
    {"batch_norm", &batch_norm_defaults},
    {"batches", &batches_defaults},
    {"bernoulli", &bernoulli_defaults},
    {"bernoulli_inplace", &bernoulli_inplace_defaults},
    {"bilinear", &bilinear_defaults},
    {"binary_cross_entropy", &binary_cross_entropy_defaults},
    {"binary_cross_entropy_with_logits", &binary_cross_entropy_with_logits_defaults},
    {"bincount", &bincount_defaults},
    {"binomial", &binomial_defaults},
    {"blackman_window", &blackman_window_defaults},
    {"cached_attention", &cached_attention_defaults},
    {"calculate_gain", &calculate_gain_defaults},
    {"cat", &cat_defaults},
    {"cauchy_inplace", &cauchy_inplace_defaults},
    {"cdist", &cdist_defaults},
    {"celu", &celu_defaults},
    {"cholesky_inverse", &cholesky_inverse_defaults},
    {"cholesky_solve", &cholesky_solve_defaults},
    {"chunk", &chunk_defaults},
    {"clamp", &clamp_defaults},
    {"clip_grad_norm_inplace", &clip_grad_norm_inplace_defaults},
    {"col2im", &col2im_defaults},
    {"combinations", &combinations_defaults},
    {"conv1d", &conv1d_defaults},
    {"conv2d", &conv2d_defaults},
    {"conv3d", &conv3d_defaults},
    {"conv_transpose1d", &conv_transpose1d_defaults},
    {"conv_transpose2d", &conv_transpose2d_defaults},
    {"conv_transpose3d", &conv_transpose3d_defaults},
    {"copy_inplace", &copy_inplace_defaults},
    {"cosine_embedding_loss", &cosine_embedding_loss_defaults},
    {"cosine_similarity", &cosine_similarity_defaults},
    {"count_nonzero", &count_nonzero_defaults},
    {"cov", &cov_defaults},
    {"cross", &cross_defaults},
    {"cross_entropy", &cross_entropy_defaults},
    {"ctc_loss", &ctc_loss_defaults},
    {"cumprod", &cumprod_defaults},
    {"cumsum", &cumsum_defaults},
    {"cumulative_trapezoid", &cumulative_trapezoid_defaults},
    {"deform_conv2d", &deform_conv2d_defaults},
    {"diag", &diag_defaults},
    {"diag_embed", &diag_embed_defaults},
    {"diagonal", &diagonal_defaults},
    {"diagonal_scatter", &diagonal_scatter_defaults},
    {"dict_update", &dict_update_defaults},
    {"diff", &diff_defaults},
    {"dist", &dist_defaults},
    {"dist_all_reduce_inplace", &dist_all_reduce_inplace_defaults},
    {"dist_average_gradients", &dist_average_gradients_defaults},
    {"dist_broadcast_inplace", &dist_broadcast_inplace_defaults},
    {"dist_data_parallel", &dist_data_parallel_defaults},
    {"dist_reduce_scatter", &dist_reduce_scatter_defaults},
    {"div", &div_defaults},
    {"dropout", &dropout_defaults},
    {"dropout1d", &dropout1d_defaults},
    {"dropout2d", &dropout2d_defaults},
    {"dropout3d", &dropout3d_defaults},
    {"elu", &elu_defaults},
    {"embedding", &embedding_defaults},
    {"embedding_bag", &embedding_bag_defaults},
    {"empty", &empty_defaults},
    {"empty_like", &empty_like_defaults},
    {"exponential_inplace", &exponential_inplace_defaults},
    {"eye", &eye_defaults},
    {"fft_fft", &fft_fft_defaults},
    {"fft_fft2", &fft_fft2_defaults},
    {"fft_fftfreq", &fft_fftfreq_defaults},
    {"fft_fftn", &fft_fftn_defaults},
    {"fft_fftshift", &fft_fftshift_defaults},
    {"fft_hfft", &fft_hfft_defaults},
    {"fft_ifft", &fft_ifft_defaults},
    {"fft_ifft2", &fft_ifft2_defaults},
    {"fft_ifftn", &fft_ifftn_defaults},
    {"fft_ifftshift", &fft_ifftshift_defaults},
    {"fft_ihfft", &fft_ihfft_defaults},
    {"fft_irfft", &fft_irfft_defaults},
    {"fft_irfft2", &fft_irfft2_defaults},
    {"fft_irfftn", &fft_irfftn_defaults},
    {"fft_rfft", &fft_rfft_defaults},
    {"fft_rfft2", &fft_rfft2_defaults},
    {"fft_rfftfreq", &fft_rfftfreq_defaults},
    {"fft_rfftn", &fft_rfftn_defaults},
    {"flatten", &flatten_defaults},
    {"forward_attention", &forward_attention_defaults},
    {"forward_decoder", &forward_decoder_defaults},
    {"forward_encoder", &forward_encoder_defaults},
    {"forward_recurrent", &forward_recurrent_defaults},
    {"from", &from_defaults},
    {"full", &full_defaults},
    {"full_like", &full_like_defaults},
    {"gaussian_nll_loss", &gaussian_nll_loss_defaults},
    {"gelu", &gelu_defaults},
    {"generator_new", &generator_new_defaults},
    {"geometric_inplace", &geometric_inplace_defaults},
    {"glu", &glu_defaults},
    {"gradcheck", &gradcheck_defaults},
    {"gradgradcheck", &gradgradcheck_defaults},
    {"gradient", &gradient_defaults},
    {"grid_sample", &grid_sample_defaults},
    {"group_norm", &group_norm_defaults},
    {"gumbel_softmax", &gumbel_softmax_defaults},
    {"hamming_window", &hamming_window_defaults},
    {"hann_window", &hann_window_defaults},
    {"hardshrink", &hardshrink_defaults},
    {"hardtanh", &hardtanh_defaults},
    {"hessian", &hessian_defaults},
    {"hinge_embedding_loss", &hinge_embedding_loss_defaults},
    {"histc", &histc_defaults},
    {"histogram", &histogram_defaults},
    {"huber_loss", &huber_loss_defaults},
    {"hvp", &hvp_defaults},
    {"im2col", &im2col_defaults},
    {"index_add", &index_add_defaults},
    {"index_put", &index_put_defaults},
    {"index_reduce", &index_reduce_defaults},
    {"instance_norm", &instance_norm_defaults},
    {"interpolate", &interpolate_defaults},
    {"isclose", &isclose_defaults},
    {"isin", &isin_defaults},
    {"istft", &istft_defaults},
    {"jacobian", &jacobian_defaults},
    {"jvp", &jvp_defaults},
    {"kaiming_normal_inplace", &kaiming_normal_inplace_defaults},
    {"kaiming_uniform_inplace", &kaiming_uniform_inplace_defaults},
    {"kaiser_window", &kaiser_window_defaults},
    {"kl_div", &kl_div_defaults},
    {"kthvalue", &kthvalue_defaults},
    {"l1_loss", &l1_loss_defaults},
    {"layer_norm", &layer_norm_defaults},
    {"leaky_relu", &leaky_relu_defaults},
    {"linalg_cholesky", &linalg_cholesky_defaults},
    {"linalg_cholesky_ex", &linalg_cholesky_ex_defaults},
    {"linalg_cond", &linalg_cond_defaults},
    {"linalg_eigh", &linalg_eigh_defaults},
    {"linalg_eigvalsh", &linalg_eigvalsh_defaults},
    {"linalg_inv_ex", &linalg_inv_ex_defaults},
    {"linalg_lstsq", &linalg_lstsq_defaults},
    {"linalg_lu", &linalg_lu_defaults},
    {"linalg_lu_factor", &linalg_lu_factor_defaults},
    {"linalg_lu_solve", &linalg_lu_solve_defaults},
    {"linalg_matrix_norm", &linalg_matrix_norm_defaults},
    {"linalg_matrix_rank", &linalg_matrix_rank_defaults},
    {"linalg_norm", &linalg_norm_defaults},
    {"linalg_pinv", &linalg_pinv_defaults},
    {"linalg_qr", &linalg_qr_defaults},
    {"linalg_solve", &linalg_solve_defaults},
    {"linalg_solve_ex", &linalg_solve_ex_defaults},
    {"linalg_solve_triangular", &linalg_solve_triangular_defaults},
    {"linalg_svd", &linalg_svd_defaults},
    {"linalg_tensorinv", &linalg_tensorinv_defaults},
    {"linalg_tensorsolve", &linalg_tensorsolve_defaults},
    {"linalg_vander", &linalg_vander_defaults},
    {"linalg_vecdot", &linalg_vecdot_defaults},
    {"linalg_vector_norm", &linalg_vector_norm_defaults},
    {"linear", &linear_defaults},
    {"linspace", &linspace_defaults},
    {"load", &load_defaults},
    {"load_checkpoint", &load_checkpoint_defaults},
    {"load_from_memory", &load_from_memory_defaults},
    {"load_state_dict", &load_state_dict_defaults},
    {"load_tensor", &load_tensor_defaults},
    {"local_response_norm", &local_response_norm_defaults},
    {"log_normal_inplace", &log_normal_inplace_defaults},
    {"log_softmax", &log_softmax_defaults},
    {"logit", &logit_defaults},
    {"logspace", &logspace_defaults},
    {"logsumexp", &logsumexp_defaults},
    {"lp_pool1d", &lp_pool1d_defaults},
    {"lp_pool2d", &lp_pool2d_defaults},
    {"lp_pool3d", &lp_pool3d_defaults},
    {"margin_ranking_loss", &margin_ranking_loss_defaults},
    {"max", &max_defaults},
    {"max_pool1d", &max_pool1d_defaults},
    {"max_pool1d_with_indices", &max_pool1d_with_indices_defaults},
    {"max_pool2d", &max_pool2d_defaults},
    {"max_pool2d_with_indices", &max_pool2d_with_indices_defaults},
    {"max_pool3d", &max_pool3d_defaults},
    {"max_pool3d_with_indices", &max_pool3d_with_indices_defaults},
    {"max_unpool1d", &max_unpool1d_defaults},
    {"max_unpool2d", &max_unpool2d_defaults},
    {"max_unpool3d", &max_unpool3d_defaults},
    {"mean", &mean_defaults},
    {"median", &median_defaults},
    {"meshgrid", &meshgrid_defaults},
    {"min", &min_defaults},
    {"mode", &mode_defaults},
    {"module_requires_grad_inplace", &module_requires_grad_inplace_defaults},
    {"module_to_inplace", &module_to_inplace_defaults},
    {"mse_loss", &mse_loss_defaults},
    {"multi_head_attention", &multi_head_attention_defaults},
    {"multi_margin_loss", &multi_margin_loss_defaults},
    {"multilabel_margin_loss", &multilabel_margin_loss_defaults},
    {"multilabel_soft_margin_loss", &multilabel_soft_margin_loss_defaults},
    {"multinomial", &multinomial_defaults},
    {"multivariate_normal", &multivariate_normal_defaults},
    {"named_buffers", &named_buffers_defaults},
    {"named_parameters", &named_parameters_defaults},
    {"nan_to_num", &nan_to_num_defaults},
    {"nanmean", &nanmean_defaults},
    {"nanmedian", &nanmedian_defaults},
    {"nanquantile", &nanquantile_defaults},
    {"nansum", &nansum_defaults},
    {"new_empty", &new_empty_defaults},
    {"new_full", &new_full_defaults},
    {"new_ones", &new_ones_defaults},
    {"new_zeros", &new_zeros_defaults},
    {"nll_loss", &nll_loss_defaults},
    {"nms", &nms_defaults},
    {"nn_avg_pool1d", &nn_avg_pool1d_defaults},
    {"nn_avg_pool2d", &nn_avg_pool2d_defaults},
    {"nn_avg_pool3d", &nn_avg_pool3d_defaults},
    {"nn_batch_norm1d", &nn_batch_norm1d_defaults},
    {"nn_batch_norm2d", &nn_batch_norm2d_defaults},
    {"nn_batch_norm3d", &nn_batch_norm3d_defaults},
    {"nn_celu", &nn_celu_defaults},
    {"nn_constant_pad1d", &nn_constant_pad1d_defaults},
    {"nn_constant_pad2d", &nn_constant_pad2d_defaults},
    {"nn_constant_pad3d", &nn_constant_pad3d_defaults},
    {"nn_conv1d", &nn_conv1d_defaults},
    {"nn_conv2d", &nn_conv2d_defaults},
    {"nn_conv3d", &nn_conv3d_defaults},
    {"nn_conv_transpose1d", &nn_conv_transpose1d_defaults},
    {"nn_conv_transpose2d", &nn_conv_transpose2d_defaults},
    {"nn_conv_transpose3d", &nn_conv_transpose3d_defaults},
    {"nn_dropout", &nn_dropout_defaults},
    {"nn_dropout1d", &nn_dropout1d_defaults},
    {"nn_dropout2d", &nn_dropout2d_defaults},
    {"nn_dropout3d", &nn_dropout3d_defaults},
    {"nn_elu", &nn_elu_defaults},
    {"nn_embedding", &nn_embedding_defaults},
    {"nn_flatten", &nn_flatten_defaults},
    {"nn_function", &nn_function_defaults},
    {"nn_gelu", &nn_gelu_defaults},
    {"nn_glu", &nn_glu_defaults},
    {"nn_group_norm", &nn_group_norm_defaults},
    {"nn_gru", &nn_gru_defaults},
    {"nn_gru_cell", &nn_gru_cell_defaults},
    {"nn_hardshrink", &nn_hardshrink_defaults},
    {"nn_hardsigmoid", &nn_hardsigmoid_defaults},
    {"nn_hardswish", &nn_hardswish_defaults},
    {"nn_hardtanh", &nn_hardtanh_defaults},
    {"nn_instance_norm1d", &nn_instance_norm1d_defaults},
    {"nn_instance_norm2d", &nn_instance_norm2d_defaults},
    {"nn_instance_norm3d", &nn_instance_norm3d_defaults},
    {"nn_layer_norm", &nn_layer_norm_defaults},
    {"nn_leaky_relu", &nn_leaky_relu_defaults},
    {"nn_linear", &nn_linear_defaults},
    {"nn_local_response_norm", &nn_local_response_norm_defaults},
    {"nn_lstm", &nn_lstm_defaults},
    {"nn_lstm_cell", &nn_lstm_cell_defaults},
    {"nn_max_pool1d", &nn_max_pool1d_defaults},
    {"nn_max_pool2d", &nn_max_pool2d_defaults},
    {"nn_max_pool3d", &nn_max_pool3d_defaults},
    {"nn_mish", &nn_mish_defaults},
    {"nn_module", &nn_module_defaults},
    {"nn_multihead_attention", &nn_multihead_attention_defaults},
    {"nn_prelu", &nn_prelu_defaults},
    {"nn_relu", &nn_relu_defaults},
    {"nn_relu6", &nn_relu6_defaults},
    {"nn_rms_norm", &nn_rms_norm_defaults},
    {"nn_rnn", &nn_rnn_defaults},
    {"nn_rnn_cell", &nn_rnn_cell_defaults},
    {"nn_selu", &nn_selu_defaults},
    {"nn_silu", &nn_silu_defaults},
    {"nn_softplus", &nn_softplus_defaults},
    {"nn_softshrink", &nn_softshrink_defaults},
    {"nn_transformer_decoder_layer", &nn_transformer_decoder_layer_defaults},
    {"nn_transformer_encoder_layer", &nn_transformer_encoder_layer_defaults},
    {"nn_upsample", &nn_upsample_defaults},
    {"normal", &normal_defaults},
    {"normal_inplace", &normal_inplace_defaults},
    {"normalize", &normalize_defaults},
    {"one_hot", &one_hot_defaults},
    {"ones", &ones_defaults},
    {"ones_like", &ones_like_defaults},
    {"onnx_export", &onnx_export_defaults},
    {"onnx_export_function", &onnx_export_function_defaults},
    {"onnx_load", &onnx_load_defaults},
    {"onnx_load_from_memory", &onnx_load_from_memory_defaults},
    {"optim_adadelta", &optim_adadelta_defaults},
    {"optim_adafactor", &optim_adafactor_defaults},
    {"optim_adagrad", &optim_adagrad_defaults},
    {"optim_adam", &optim_adam_defaults},
    {"optim_adamax", &optim_adamax_defaults},
    {"optim_adamw", &optim_adamw_defaults},
    {"optim_add_param_group", &optim_add_param_group_defaults},
    {"optim_asgd", &optim_asgd_defaults},
    {"optim_get", &optim_get_defaults},
    {"optim_lbfgs_step", &optim_lbfgs_step_defaults},
    {"optim_muon", &optim_muon_defaults},
    {"optim_nadam", &optim_nadam_defaults},
    {"optim_parameters", &optim_parameters_defaults},
    {"optim_radam", &optim_radam_defaults},
    {"optim_rmsprop", &optim_rmsprop_defaults},
    {"optim_rprop", &optim_rprop_defaults},
    {"optim_set", &optim_set_defaults},
    {"optim_sgd", &optim_sgd_defaults},
    {"optim_zero_grad", &optim_zero_grad_defaults},
    {"orthogonal_inplace", &orthogonal_inplace_defaults},
    {"pad", &pad_defaults},
    {"pairwise_distance", &pairwise_distance_defaults},
    {"parameter", &parameter_defaults},
    {"parameters", &parameters_defaults},
    {"pdist", &pdist_defaults},
    {"poisson", &poisson_defaults},
    {"poisson_nll_loss", &poisson_nll_loss_defaults},
    {"prod", &prod_defaults},
    {"put", &put_defaults},
    {"quantile", &quantile_defaults},
    {"rand", &rand_defaults},
    {"rand_beta", &rand_beta_defaults},
    {"rand_gamma", &rand_gamma_defaults},
    {"rand_like", &rand_like_defaults},
    {"randint", &randint_defaults},
    {"randn", &randn_defaults},
    {"randn_like", &randn_like_defaults},
    {"random_inplace", &random_inplace_defaults},
    {"randperm", &randperm_defaults},
    {"recurrence", &recurrence_defaults},
    {"recurrence_step", &recurrence_step_defaults},
    {"register_buffer", &register_buffer_defaults},
    {"repeat_interleave", &repeat_interleave_defaults},
    {"requires_grad_inplace", &requires_grad_inplace_defaults},
    {"rms_norm", &rms_norm_defaults},
    {"roi_align", &roi_align_defaults},
    {"roll", &roll_defaults},
    {"rot90", &rot90_defaults},
    {"rotary_embedding", &rotary_embedding_defaults},
    {"round", &round_defaults},
    {"rrelu", &rrelu_defaults},
    {"save", &save_defaults},
    {"save_checkpoint", &save_checkpoint_defaults},
    {"save_to_memory", &save_to_memory_defaults},
    {"scaled_dot_product_attention", &scaled_dot_product_attention_defaults},
    {"scatter_reduce", &scatter_reduce_defaults},
    {"scheduler_constant_lr", &scheduler_constant_lr_defaults},
    {"scheduler_cosine_annealing_lr", &scheduler_cosine_annealing_lr_defaults},
    {"scheduler_cosine_annealing_warm_restarts", &scheduler_cosine_annealing_warm_restarts_defaults},
    {"scheduler_cyclic_lr", &scheduler_cyclic_lr_defaults},
    {"scheduler_exponential_lr", &scheduler_exponential_lr_defaults},
    {"scheduler_linear_lr", &scheduler_linear_lr_defaults},
    {"scheduler_multi_step_lr", &scheduler_multi_step_lr_defaults},
    {"scheduler_one_cycle_lr", &scheduler_one_cycle_lr_defaults},
    {"scheduler_polynomial_lr", &scheduler_polynomial_lr_defaults},
    {"scheduler_step_lr", &scheduler_step_lr_defaults},
    {"searchsorted", &searchsorted_defaults},
    {"slice_scatter", &slice_scatter_defaults},
    {"smooth_l1_loss", &smooth_l1_loss_defaults},
    {"soft_margin_loss", &soft_margin_loss_defaults},
    {"softmax", &softmax_defaults},
    {"softmin", &softmin_defaults},
    {"softplus", &softplus_defaults},
    {"softshrink", &softshrink_defaults},
    {"sort", &sort_defaults},
    {"sparse_cg", &sparse_cg_defaults},
    {"sparse_coo_tensor", &sparse_coo_tensor_defaults},
    {"sparse_csr_tensor", &sparse_csr_tensor_defaults},
    {"split", &split_defaults},
    {"split_with_sizes", &split_with_sizes_defaults},
    {"squeeze", &squeeze_defaults},
    {"squeeze_inplace", &squeeze_inplace_defaults},
    {"stack", &stack_defaults},
    {"std", &std_defaults},
    {"std_mean", &std_mean_defaults},
    {"stft", &stft_defaults},
    {"sub", &sub_defaults},
    {"sum", &sum_defaults},
    {"take_along_dim", &take_along_dim_defaults},
    {"tensor_split", &tensor_split_defaults},
    {"tensor_split_indices", &tensor_split_indices_defaults},
    {"to", &to_defaults},
    {"to_inplace", &to_inplace_defaults},
    {"topk", &topk_defaults},
    {"train", &train_defaults},
    {"trapezoid", &trapezoid_defaults},
    {"tril", &tril_defaults},
    {"tril_indices", &tril_indices_defaults},
    {"triplet_margin_loss", &triplet_margin_loss_defaults},
    {"triu", &triu_defaults},
    {"triu_indices", &triu_indices_defaults},
    {"trunc_normal_inplace", &trunc_normal_inplace_defaults},
    {"unbind", &unbind_defaults},
    {"uniform_inplace", &uniform_inplace_defaults},
    {"unique", &unique_defaults},
    {"unique_consecutive", &unique_consecutive_defaults},
    {"var", &var_defaults},
    {"var_mean", &var_mean_defaults},
    {"vjp", &vjp_defaults},
    {"wrap", &wrap_defaults},
    {"xavier_normal_inplace", &xavier_normal_inplace_defaults},
    {"xavier_uniform_inplace", &xavier_uniform_inplace_defaults},
    {"zeros", &zeros_defaults},
    {"zeros_like", &zeros_like_defaults},
};

const int64_t op_descriptor_count = 1359, options_descriptor_count = 423;
