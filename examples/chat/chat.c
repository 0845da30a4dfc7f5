/* A chat in the terminal, with a model of the Llama family from a GGUF file or a Hugging Face folder. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for getline */

#include "common/template.h"
#include "reader.h"

#include <unistd.h>

static char *prompt, *system_text, *adapter, *ids_path, *logits_path;
static int token_limit = 1024, seed;
static double temperature = 0.7, top_p = 0.9;
static gboolean benches;

/* ---- Answering ---- */

/* Draws from the likeliest tokens whose chances add up to top_p. */
static int64_t choose(const ct_tensor *logits) {
    ct_tensor *row = ct_flatten(logits);
    if (temperature == 0) return ct_item_int(ct_argmax(row));
    ct_tensor *chances = ct_softmax(ct_div(ct_sub(row, ct_amax(row)), ct_float(temperature)), 0);
    ct_values_indices sorted = ct_sort(chances, 0, .descending = true);
    ct_tensor *is_within = ct_lt(ct_sub(ct_cumsum(sorted.values, 0), sorted.values), ct_float(top_p));
    return ct_item_int(
        ct_index_select(sorted.indices, 0, ct_multinomial(ct_mul(sorted.values, is_within), 1)));
}

/* Prints the answer as it comes, and gives it. The caller frees that. */
static char *answer(reader *source, const tokenizer *words, const GArray *asked) {
    g_autoptr(GString) whole = g_string_new(NULL);
    g_autoptr(GString) unprinted = g_string_new(NULL);
    int64_t id = 0;
    for (int count = 0; count < token_limit && (!count || source->ids->len < source->model->context);
         count++) {
        ct_scope *step = ct_scope_begin();
        id = choose(count ? read_tokens(source, &id, 1, false) : read_text(source, asked));
        if (ct_scope_end(step) || ends_turn(words, id)) break;
        spell_token(words, id, whole);
        spell_token(words, id, unprinted);
        print_whole_characters(unprinted);
    }
    puts("");
    fflush(stdout);
    return g_utf8_make_valid(whole->str, (gssize)whole->len);
}

/* The earliest turns are forgotten if that is the only way to leave room for an answer. */
static GArray *encode_conversation(const tokenizer *words, GArray *messages, int64_t context) {
    GArray *ids = g_array_new(false, false, sizeof(int64_t));
    guint first_turn = system_text != NULL;
    for (;;) {
        encode_chat(words, (const message *)messages->data, (int)messages->len, ids);
        bool fits = ids->len + MIN(token_limit, context / 4) <= context;
        if (fits || messages->len == first_turn + 1 || ct_last_status()) return ids;
        fprintf(stderr, "(The earliest turn is forgotten, to make room.)\n");
        g_array_remove_range(messages, first_turn, 2);
        g_array_set_size(ids, 0);
    }
}

static void take_turn(reader *source, const tokenizer *words, GArray *messages, const char *said) {
    g_array_append_vals(messages, &(message){.role = "user", .text = text("%s", said)}, 1);
    g_autoptr(GArray) ids = encode_conversation(words, messages, source->model->context);
    if (ct_last_status()) return;
    g_autofree char *reply = answer(source, words, ids);
    g_array_append_vals(messages, &(message){.role = "assistant", .text = text("%s", reply)}, 1);
}

static void converse(reader *source, const tokenizer *words) {
    g_autoptr(GArray) messages = g_array_new(false, false, sizeof(message));
    if (system_text) g_array_append_vals(messages, &(message){.role = "system", .text = system_text}, 1);
    if (prompt) take_turn(source, words, messages, prompt);
    g_autofree char *line = NULL;
    size_t room = 0;
    while (!prompt && !ct_last_status()) {
        if (isatty(STDIN_FILENO)) fputs("> ", stderr);
        if (getline(&line, &room, stdin) < 0) break;
        const char *said = g_strchomp(line) + (g_str_has_prefix(line, "\xef\xbb\xbf") ? 3 : 0);
        if (*said) take_turn(source, words, messages, said);
    }
}

/* ---- Measuring ---- */

/* From an empty context. */
static double tokens_per_second(reader *source, const int64_t *ids, int count, int at_once) {
    g_array_set_size(source->ids, 0);
    double began = seconds();
    for (int done = 0; done < count; done += at_once) {
        ct_scope *step = ct_scope_begin();
        read_tokens(source, ids + done, at_once, false);
        ct_synchronize(NULL);
        if (ct_scope_end(step)) return 0;
    }
    return count / (seconds() - began);
}

/* As llama-bench does, it runs each once before it is timed. */
static void bench(reader *source) {
    enum { PROMPT = 512, GENERATED = 128 };
    int64_t ids[PROMPT];
    ct_read(ct_randint(0, ct_size(source->model->embedding, 0), CT_INTS(PROMPT)), CT_ARRAY(ids));
    tokens_per_second(source, ids, PROMPT, PROMPT);
    double reading = tokens_per_second(source, ids, PROMPT, PROMPT);
    tokens_per_second(source, ids, 1, 1);
    double writing = tokens_per_second(source, ids, GENERATED, 1);
    if (!ct_last_status())
        printf("prompt %d: %.1f tokens/s\ngenerate %d: %.1f tokens/s\n", PROMPT, reading, GENERATED, writing);
}

static void save_all_logits(reader *source) {
    ct_tensor *given = ct_load_tensor(ids_path, .device = "cpu");
    if (given && (ct_ndim(given) != 1 || ct_dtype_is_floating_point(ct_dtype_of(given))))
        fail("%s must hold a vector of whole numbers", ids_path);
    const int64_t *ids = ct_last_status() ? NULL : ct_data(ct_contiguous(ct_to(given, .dtype = CT_I64)));
    if (ids) ct_save_tensor(read_tokens(source, ids, ct_numel(given), true), logits_path);
}

/* ---- The program ---- */

static void run(char **arguments) {
    if (token_limit < 1 || !(temperature >= 0) || !(top_p > 0 && top_p <= 1))
        fail("--tokens must be positive, --temperature not negative, and --top-p above 0 and at most 1");
    if (!ids_path != !logits_path) fail("--ids and --save go together");
    if (benches + !!ids_path + (prompt || system_text) > 1)
        fail("give only one of --bench, --ids and a conversation");
    static model decoder;
    const ct_dict *file = ct_last_status() ? NULL : read_model(&decoder, arguments[0]);
    if (file && adapter) read_adapter(&decoder, adapter);
    if (ct_last_status()) return;

    ct_set_grad_enabled(false);
    ct_manual_seed(seed ? (uint64_t)seed : g_random_int());
    g_auto(reader) source = new_reader(&decoder);
    if (benches) {
        bench(&source);
    } else if (ids_path) {
        save_all_logits(&source);
    } else {
        bool is_folder = g_file_test(arguments[0], G_FILE_TEST_IS_DIR);
        g_autoptr(tokenizer) words =
            is_folder ? tokenizer_from_folder(arguments[0]) : tokenizer_from_gguf(file);
        if (!ct_last_status()) converse(&source, words);
    }
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"prompt", 0, 0, G_OPTION_ARG_FILENAME, &prompt, "Answers this one message, and reads no others",
         "TEXT"},
        {"system", 0, 0, G_OPTION_ARG_FILENAME, &system_text,
         "The system message, in place of the model's own", "TEXT"},
        {"tokens", 0, 0, G_OPTION_ARG_INT, &token_limit, "The most tokens in an answer (1024)", "N"},
        {"temperature", 0, 0, G_OPTION_ARG_DOUBLE, &temperature,
         "How freely to choose; 0 takes the likeliest (0.7)", "T"},
        {"top-p", 0, 0, G_OPTION_ARG_DOUBLE, &top_p,
         "Chooses among the likeliest that have this much chance (0.9)", "P"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Makes those choices repeat", "N"},
        {"adapter", 0, 0, G_OPTION_ARG_FILENAME, &adapter, "A LoRA adapter, from finetune or PEFT", "DIR"},
        {"bench", 0, 0, G_OPTION_ARG_NONE, &benches,
         "Times a prompt of 512 tokens, and 128 tokens one by one", NULL},
        {"ids", 0, 0, G_OPTION_ARG_FILENAME, &ids_path, "Reads these tokens, and saves the logits after each",
         "FILE.npy"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &logits_path, "Where those go", "FILE.npy"},
        {0}};
    const char *summary = "Answers each line of the input. MODEL is a GGUF file or a Hugging Face folder.";
    return run_program(&(program){"MODEL", summary, 1, 1, options, run}, argc, argv);
}
