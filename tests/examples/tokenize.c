/* Lets test_tokenizer.py call the examples' tokeniser. It answers each request of a JSON array on a line. */
#include "common/template.h"

static void print_ids(const GArray *ids) {
    putchar('[');
    for (guint i = 0; i < ids->len; i++)
        printf("%s%lld", i ? "," : "", (long long)g_array_index(ids, int64_t, i));
    putchar(']');
}

static void encode_messages(const tokenizer *words, const json_t *list, GArray *ids) {
    message *messages = g_new0(message, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++) {
        messages[i].role = json_string_value(json_object_get(json_array_get(list, i), "role"));
        messages[i].text = json_string_value(json_object_get(json_array_get(list, i), "content"));
    }
    encode_chat(words, messages, (int)json_array_size(list), ids);
    g_free(messages);
}

static void print_tokens(const tokenizer *words, const json_t *list) {
    g_autoptr(GString) bytes = g_string_new("");
    for (size_t i = 0; i < json_array_size(list); i++) {
        spell_token(words, json_integer_value(json_array_get(list, i)), bytes);
        print_whole_characters(bytes);
    }
}

static void answer(const tokenizer *words, const char *verb, const json_t *argument) {
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(int64_t));
    if (g_str_equal(verb, "print")) {
        print_tokens(words, argument);
        return;
    }
    if (g_str_equal(verb, "chat")) {
        encode_messages(words, argument, ids);
    } else if (g_str_equal(verb, "ends")) { /* among the ids below the argument */
        for (int64_t id = -1; id < json_integer_value(argument); id++)
            if (ends_turn(words, id)) g_array_append_val(ids, id);
    } else if (g_str_equal(verb, "escaped")) { /* JSON cannot hold text that is not UTF-8 */
        g_autofree char *bytes = g_strcompress(json_string_value(argument));
        encode_text(words, bytes, ids);
    } else {
        begin_text(words, ids);
        if (g_str_equal(verb, "controls"))
            encode_with_controls(words, json_string_value(argument), ids);
        else
            encode_text(words, json_string_value(argument), ids);
    }
    print_ids(ids);
}

static void run(char **arguments) {
    g_autoptr(tokenizer) words = g_file_test(arguments[0], G_FILE_TEST_IS_DIR)
                                     ? tokenizer_from_folder(arguments[0])
                                     : tokenizer_from_gguf(ct_load(arguments[0], .mmap = true));
    g_autoptr(json_t) requests = read_json("", arguments[2]);
    for (size_t i = 0; i < json_array_size(requests) && !ct_last_status(); i++) {
        answer(words, arguments[1], json_array_get(requests, i));
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    const program self = {.arguments = "MODEL text|controls|escaped|chat|ends|print REQUESTS.json",
                          .least = 3,
                          .most = 3,
                          .options = (const GOptionEntry[]){{0}},
                          .run = run};
    return run_program(&self, argc, argv);
}
