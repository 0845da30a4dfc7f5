/* Lays out a conversation without a Jinja engine. Two families of template are known: ChatML (SmolLM2, Qwen 2
 * and Qwen 3) and Llama 3. A template belongs to one if it writes a turn and opens the answer as that family
 * does, and shows no sign of writing more. What differs within a family is then taken from its text. */
#include "template.h"

#include "tokenizer_tables.h"

#include <time.h>

/* A turn is: begin_turn, the role, end_role if there is one, after_role, the message, end_turn, after_turn.
 */
typedef struct {
    const char *begin_turn, *end_role, *end_turn; /* control tokens */
    const char *after_role, *after_turn;          /* text */
    bool begins_text;                             /* with the beginning-of-text token */
    bool trims;                                   /* white space from both ends of each message */
    bool forgets_thoughts;                        /* drops what earlier answers have up to </think> */
    const char *default_system;                   /* for a conversation without one, or NULL */
    const char *before_system, *before_answer;    /* text */
} layout;

/* ---- Recognising a template ---- */

/* One spelling for what Jinja lets authors write in several ways: no comments, no white space outside
 * strings, each string unescaped and between backticks, and message.role for message['role']. */
static const char *simplified(const char *source) {
    g_autoptr(GString) result = g_string_new("");
    char quote = 0;
    for (const char *at = source; *at; at++) {
        if (*at == '\r') continue; /* to Jinja, CRLF is a newline */
        if (quote && *at == '\\' && at[1]) {
            at++;
            g_string_append_c(result, *at == 'n' ? '\n' : *at == 't' ? '\t' : *at);
        } else if (quote ? *at == quote : *at == '\'' || *at == '"') {
            quote = (char)(quote ? 0 : *at);
            g_string_append_c(result, '`');
        } else if (!quote && g_str_has_prefix(at, "{#") && strstr(at, "#}")) {
            at = strstr(at, "#}") + 1;
        } else if (quote || !(g_ascii_isspace(*at) || *at == '-')) { /* a dash there trims white space */
            g_string_append_c(result, *at);
        }
    }
    g_string_replace(result, "[`role`]", ".role", 0);
    g_string_replace(result, "[`content`]", ".content", 0);
    g_string_replace(result, "`+`", "", 0);
    return text("%s", result->str);
}

/* The first group of the first match, or the whole match if the pattern has no group, or NULL. */
static const char *find(const char *source, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, source, 0, &match)) return NULL;
    g_autofree char *found = g_match_info_fetch(match, g_regex_get_capture_count(regex));
    return text("%s", found);
}

static bool is_chatml(const char *source, layout *result) {
    *result = (layout){
        .begin_turn = "<|im_start|>", .after_role = "\n", .end_turn = "<|im_end|>", .after_turn = "\n"};
    result->default_system = find(source, "\\{\\{`<\\|im_start\\|>system\n([^`]*)<\\|im_end\\|>\n`\\}\\}");
    result->forgets_thoughts = find(source, "content\\.split\\(`</think>`\\)");
    result->before_system = "";
    result->before_answer = find(
        source,
        "\\{%ifadd_generation_prompt%\\}\\{\\{`<\\|im_start\\|>assistant\n((?:<think>\n)?)`\\}\\}"
        "(?:\\{%ifenable_thinkingisdefinedandenable_thinkingisfalse%\\}\\{\\{`[^`]*`\\}\\}\\{%endif%\\})?"
        "\\{%endif%\\}$");
    const char *turn =
        "`<\\|im_start\\|>`\\+message\\.role\\+`\n`\\+(?:message\\.)?content\\+`<\\|im_end\\|>\n`";
    const char *signs_of_more[] = {
        "<\\|(?!im_start\\||im_end\\|)|[be]os_token",      /* other control tokens */
        "\\|trim|strftime_now", "(?:^|\\})[^{}`]+\\{[{%]", /* text outside the tags */
        /* a system message that is put together from parts, except to describe tools */
        "(?<!\\{%iftools%\\}\\{\\{`)<\\|im_start\\|>system\n`(?!\\+messages\\[0\\]\\.content)"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs_of_more); i++)
        if (find(source, signs_of_more[i])) return false;
    return result->before_answer && find(source, turn);
}

static bool is_llama3(const char *source, layout *result) {
    *result = (layout){.begin_turn = "<|start_header_id|>",
                       .end_role = "<|end_header_id|>",
                       .after_role = "\n\n",
                       .end_turn = "<|eot_id|>",
                       .after_turn = "",
                       .begins_text = true,
                       .trims = true,
                       .before_system = "",
                       .before_answer = ""};
    const char *turn = "`<\\|start_header_id\\|>`\\+message\\.role\\+`<\\|end_header_id\\|>\n\n`"
                       "\\+message\\.content\\|trim\\+`<\\|eot_id\\|>`";
    const char *answer =
        "\\{\\{`<\\|start_header_id\\|>assistant<\\|end_header_id\\|>\n\n`\\}\\}(?:\\{%endif%\\})?$";
    if (!find(source, turn) || !find(source, answer) || !strstr(source, "bos_token")) return false;
    if (!strstr(source, "system")) return true; /* Llama 3.0 treats it as any other turn */

    /* From 3.1 on there is always a system turn, which begins with two dates. From 3.2 on, one is today's. */
    const char *knowledge = find(source, "\\{\\{`(Cutting Knowledge Date: [^`]*)`\\}\\}"
                                         "\\{\\{`Today Date: `\\+date_string\\+`\n\n`\\}\\}");
    const char *date = find(source, "setdate_string=`([^`]*)`");
    char today[32];
    if (strstr(source, "setdate_string=strftime_now(`%d %b %Y`)")) {
        strftime(today, sizeof today, "%d %b %Y", localtime(&(time_t){time(NULL)}));
        date = today;
    }
    result->default_system = find(source, "setsystem_message=`([^`]*)`");
    if (!knowledge || !date || !result->default_system) return false;
    result->before_system = text("%sToday Date: %s\n\n", knowledge, date);
    return true;
}

static bool recognise(const tokenizer *self, layout *result) {
    if (!self->chat_template) return fail("the model has no chat template; is it an instruction-tuned one?");
    if (!is_utf8(self->chat_template, strlen(self->chat_template), "the chat template")) return false;
    const char *source = simplified(self->chat_template);
    if (is_chatml(source, result) || is_llama3(source, result)) return true;
    /* Templates have no names, but people know them by their markers. */
    const char *marker = find(self->chat_template, "<[^<>\\s'\"]{2,40}>|\\[[A-Z_]{3,40}\\]");
    if (!marker) marker = find(self->chat_template, "(?s)^.{0,60}");
    return fail("the chat template with \"%s\" is not supported; only those of SmolLM2, Qwen 2 and 3, and "
                "Llama 3 are",
                marker);
}

/* ---- Writing a conversation ---- */

static bool is_white(gunichar character) { /* as for Python's strip */
    return g_unichar_isspace(character) || character == '\v' || character == 0x85 ||
           (character >= 0x1c && character <= 0x1f);
}

static const char *trimmed(const char *begin) {
    while (is_white(g_utf8_get_char(begin))) begin = g_utf8_next_char(begin);
    const char *end = begin + strlen(begin);
    while (end > begin && is_white(g_utf8_get_char(g_utf8_prev_char(end)))) end = g_utf8_prev_char(end);
    return text("%.*s", (int)(end - begin), begin);
}

static const char *without_thoughts(const char *answer) {
    const char *end = g_strrstr(answer, "</think>");
    if (!end) return answer;
    end += strlen("</think>");
    return end + strspn(end, "\n");
}

static void append_control(const tokenizer *self, const char *name, GArray *ids) {
    int64_t id = token_named(self, name);
    if (id == NO_TOKEN)
        fail("the chat template uses %s, which is not in the vocabulary", name);
    else
        g_array_append_val(ids, id);
}

/* All the text between two control tokens is encoded at once, since words can span its parts. */
static void open_turn(const tokenizer *self, const layout *form, message turn, GArray *ids) {
    append_control(self, form->begin_turn, ids);
    if (form->end_role) {
        encode_text(self, turn.role, ids);
        append_control(self, form->end_role, ids);
    }
    encode_text(self, text("%s%s%s", form->end_role ? "" : turn.role, form->after_role, turn.text), ids);
}

static void append_turn(const tokenizer *self, const layout *form, message turn, bool is_first, GArray *ids) {
    if (form->trims) turn.text = trimmed(turn.text);
    if (form->forgets_thoughts && g_str_equal(turn.role, "assistant"))
        turn.text = without_thoughts(turn.text);
    if (is_first) turn.text = text("%s%s", form->before_system, turn.text);
    open_turn(self, form, turn, ids);
    append_control(self, form->end_turn, ids);
    encode_text(self, form->after_turn, ids);
}

static bool is_conversation(const message *messages, int count) {
    for (int i = 0; i < count; i++) {
        if (!g_strv_contains((const char *[]){"system", "user", "assistant", NULL}, messages[i].role))
            return fail("the role \"%s\" is not system, user or assistant", messages[i].role);
        if (!is_utf8(messages[i].text, strlen(messages[i].text), "the message")) return false;
    }
    if (count < 1 || !g_str_equal(messages[count - 1].role, "user"))
        return fail("a conversation must end with a message from the user");
    return true;
}

static void append_conversation(const tokenizer *self, const layout *form, const message *messages, int count,
                                GArray *ids) {
    if (form->begins_text && kind_of_token(self, self->beginning) == TOKEN_ABSENT)
        fail("the chat template uses a beginning-of-text token, and the tokeniser names none");
    else if (form->begins_text)
        g_array_append_vals(ids, &(int64_t){self->beginning}, 1);
    bool adds_system = form->default_system && !g_str_equal(messages[0].role, "system");
    if (adds_system) append_turn(self, form, (message){"system", form->default_system}, true, ids);
    for (int i = 0; i < count; i++) append_turn(self, form, messages[i], i == 0 && !adds_system, ids);
    open_turn(self, form, (message){"assistant", form->before_answer}, ids);
}

void encode_chat(const tokenizer *self, const message *messages, int count, GArray *ids) {
    ct_scope *texts = ct_scope_begin();
    layout form = {0};
    if (self && recognise(self, &form) && is_conversation(messages, count))
        append_conversation(self, &form, messages, count, ids);
    ct_scope_end(texts);
}
