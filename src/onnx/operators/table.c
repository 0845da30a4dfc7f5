/* Finding an operator by its name, and checking a node against its row. */
#include "onnx/operators/operator.h"
#include "onnx/operators/tables.h"
#include "onnx/types.h"

const onnx_operator *find_operator(const char *domain, const char *name) {
    static const struct {
        const char *domain;
        const onnx_operator *rows;
    } tables[] = {
#define LIST_TABLE(domain, rows) {domain, rows},
        EACH_OPERATOR_TABLE(LIST_TABLE)};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        if (!is_named(tables[i].domain, domain)) continue;
        for (const onnx_operator *each = tables[i].rows; each->name; each++)
            if (*each->name == *name && is_named(each->name, name)) return each;
    }
    return NULL;
}

/* ---- Attributes ---- */

typedef struct {
    const char *start;
    size_t length;
} word;

/* Takes the text up to any of `ends`, and moves past it. */
static word take_word(const char **text, const char *ends) {
    word taken = {.start = *text, .length = strcspn(*text, ends)};
    *text += taken.length;
    return taken;
}

static bool is_word(word self, const char *text) {
    return !strncmp(self.start, text, self.length) && !text[self.length];
}

/* One item of a row's `attributes`. */
typedef struct {
    word type, name, choices;
    bool is_required;
} attribute_rule;

static bool take_rule(const char **text, attribute_rule *rule) {
    *text += strspn(*text, ", ");
    if (!**text) return false;
    rule->type = take_word(text, " ");
    ++*text;
    rule->name = take_word(text, "!=,");
    rule->is_required = **text == '!';
    *text += strspn(*text, "!=");
    rule->choices = take_word(text, ",");
    return true;
}

static bool is_among(const char *text, word choices) {
    for (const char *at = choices.start; at < choices.start + choices.length; at++)
        if (is_word(take_word(&at, "|,"), text)) return true;
    return false;
}

/* A "dtype" is an integer that names a type of elements, and a "code" one that may also name integers of a
 * few bits. */
static bool has_type(const onnx_attribute *given, word type) {
    static const char *const names[] = {
        [FLOAT_ATTRIBUTE] = "float",   [INT_ATTRIBUTE] = "int",     [TEXT_ATTRIBUTE] = "text",
        [TENSOR_ATTRIBUTE] = "tensor", [GRAPH_ATTRIBUTE] = "graph", [FLOATS_ATTRIBUTE] = "floats",
        [INTS_ATTRIBUTE] = "ints",     [TEXTS_ATTRIBUTE] = "texts", [TYPE_ATTRIBUTE] = "type"};
    if (is_word(type, "dtype") || is_word(type, "code")) return given->type == INT_ATTRIBUTE;
    return (size_t)given->type < sizeof names / sizeof *names && names[given->type] &&
           is_word(type, names[given->type]);
}

/* The value as text, if the rule does not allow it. */
static const char *refused_value(const onnx_attribute *given, const attribute_rule *rule) {
    if (given->type == INT_ATTRIBUTE && !is_word(rule->type, "int") && given->integer) {
        const element_type type = element_type_of(given->integer);
        return !type.dtype || (type.bits && is_word(rule->type, "dtype")) ? type.name : NULL;
    }
    if (!rule->choices.length) return NULL;
    for (int i = 0; given->type == TEXTS_ATTRIBUTE && given->texts[i]; i++)
        if (!is_among(given->texts[i], rule->choices)) return given->texts[i];
    if (given->type == TEXTS_ATTRIBUTE) return NULL;
    const char *value = given->type == TEXT_ATTRIBUTE ? given->text : scoped_text("%" PRId64, given->integer);
    return value && !is_among(value, rule->choices) ? value : NULL;
}

static bool check_attributes(const onnx_node *node, const char **lack) {
    const char *const rules = node->op->attributes ? node->op->attributes : "";
    attribute_rule rule;
    for (const onnx_attribute *given = node->attributes; given < node->attributes + node->attribute_count;
         given++) {
        bool is_listed = false;
        for (const char *text = rules; !is_listed && take_rule(&text, &rule);)
            is_listed = is_word(rule.name, given->name);
        if (is_listed && !has_type(given, rule.type))
            return fail_format("the attribute \"%s\" of %s has the wrong type", given->name, node->label);
        const char *value = is_listed ? refused_value(given, &rule) : "";
        if (!value) continue;
        *lack = scoped_text("%s with %s%s%s", node->op->name, given->name, *value ? " " : "", value);
        return false;
    }
    for (const char *text = rules; take_rule(&text, &rule);) {
        bool is_there = !rule.is_required;
        for (int i = 0; i < node->attribute_count; i++)
            is_there |= is_word(rule.name, node->attributes[i].name);
        if (!is_there)
            return fail_format("%s lacks the attribute \"%.*s\"", node->label, (int)rule.name.length,
                               rule.name.start);
    }
    return true;
}

/* ---- Nodes ---- */

bool check_node(const onnx_node *node, const char *domain, const char **lack) {
    const onnx_operator *op = node->op;
    const bool is_standard = !*domain;
    if (!node->version) return fail_format("it does not say which version of %s it means", node->label);
    /* In sets before 9, an operator that differs from its later form has attributes that no row lists. */
    if (node->version > (is_standard ? NEWEST_OPSET : 1)) {
        *lack = scoped_text("%s of operator set %d", op->name, node->version);
        return false;
    }
    if (node->inputs.count < op->least_inputs || node->inputs.count > op->most_inputs)
        return fail_format("%s cannot have %d inputs", node->label, node->inputs.count);
    for (int i = 0; i < node->inputs.count; i++) {
        if (!has_input(op->refused, i) || node->inputs.items[i] == ABSENT) continue;
        *lack = scoped_text("%s with input %d", op->name, i);
        return false;
    }
    for (int i = (int)max64(op->most_outputs, 1); i < node->outputs.count; i++) {
        if (node->outputs.items[i] == ABSENT) continue;
        *lack = scoped_text("%s with output %d", op->name, i);
        return false;
    }
    return check_attributes(node, lack);
}
