// Indexes and queries, with good arguments and bad. argv[1] is a path that may be written.

#include "checks.h"

static wordladder_index *words;
static wordladder_searcher *searcher;
static wordladder_ladders *found;

static size_t length_with(const wordladder_options *options) {
    size_t measured, solved;
    OK(wordladder_length(searcher, words, "hit", "cog", options, &measured));
    OK(wordladder_solve(searcher, words, "hit", "cog", options, found));
    OK(wordladder_ladders_length(found, &solved));
    assert(measured == solved);
    return solved;
}

static void options_restrict_and_stop_a_query(void) {
    wordladder_options *options = wordladder_options_new();
    const char *count;
    size_t length;
    OK(wordladder_options_require(options, WORDLADDER_REQUIRE_END));
    assert(length_with(options) == 0);
    OK(wordladder_options_require(options, WORDLADDER_REQUIRE_NONE));
    OK(wordladder_options_max_length(options, 4));
    assert(length_with(options) == 0);
    OK(wordladder_options_max_length(options, 5));
    OK(wordladder_options_avoid(options, "dot"));
    assert(length_with(options) == 5);
    OK(wordladder_ladders_count(found, &count));
    assert(!strcmp(count, "1"));

    OK(wordladder_options_cancel(options, true));
    FAILS(wordladder_solve(searcher, words, "hit", "cog", options, found), WORDLADDER_CANCELLED, "cancel");
    OK(wordladder_ladders_count(found, &count));
    assert(!strcmp(count, "0"));
    OK(wordladder_options_cancel(options, false));
    OK(wordladder_options_timeout(options, 0));
    FAILS(wordladder_length(searcher, words, "hit", "cog", options, &length), WORDLADDER_TIMED_OUT, "time");
    OK(wordladder_options_timeout(options, UINT64_MAX));
    assert(length_with(options) == 5);
    INVALID(wordladder_options_require(options, 3), "ends");
    INVALID(wordladder_options_avoid(options, NULL), "word is null");
    wordladder_options_free(options);
}

static void a_lent_word_can_be_an_end_of_the_next_query(void) {
    const char *const *ladder;
    assert(length_with(NULL) == 5);
    OK(wordladder_ladders_next(found, &ladder));
    OK(wordladder_solve(searcher, words, ladder[2], "d\xc3\xb3t", NULL, found));
    OK(wordladder_ladders_next(found, &ladder));
    assert(!strcmp(ladder[0], "dot") && !strcmp(ladder[1], "d\xc3\xb3t") && !ladder[2]);
    for (int past_the_end = 0; past_the_end < 2; past_the_end++) {
        OK(wordladder_ladders_next(found, &ladder));
        assert(!ladder);
    }
}

static void a_saved_index_opens(const char *path, const char *not_an_index) {
    size_t bytes;
    OK(wordladder_index_save(words, path));
    wordladder_index_free(words);
    OK(wordladder_index_open(path, &words));
    FAILS(wordladder_index_open("", &words), WORDLADDER_IO, "No such file");
    FAILS(wordladder_index_open(not_an_index, &words), WORDLADDER_BAD_INDEX, "not a wordladder index");
    OK(wordladder_index_heap_size(words, &bytes));
    assert(length_with(NULL) == 5 && bytes > 15);
}

static void null_pointers_and_bad_text_are_errors(void) {
    const char *bad[] = {"hot", "\xff", NULL, ""}, *count, *const *ladder;
    wordladder_index *none = NULL;
    size_t size;
    INVALID(wordladder_index_new(bad, 2, &none), "words[1] is not UTF-8");
    INVALID(wordladder_index_new(bad + 2, 1, &none), "words[0] is null");
    INVALID(wordladder_index_new(bad + 3, 1, &none), "empty");
    INVALID(wordladder_index_new(NULL, 1, &none), "words is null");
    INVALID(wordladder_index_new(bad, 1, NULL), "out is null");
    INVALID(wordladder_index_open(NULL, &none), "path is null");
    INVALID(wordladder_index_save(NULL, "unused"), "index is null");
    INVALID(wordladder_index_heap_size(NULL, &size), "index is null");
    INVALID(wordladder_length(NULL, words, "a", "b", NULL, &size), "searcher is null");
    INVALID(wordladder_length(searcher, words, "a", "b", NULL, NULL), "out is null");
    INVALID(wordladder_length(searcher, words, "a", "\xc3", NULL, &size), "end is not UTF-8");
    INVALID(wordladder_solve(searcher, NULL, "a", "b", NULL, found), "index is null");
    INVALID(wordladder_solve(searcher, words, NULL, "b", NULL, found), "begin is null");
    INVALID(wordladder_solve(searcher, words, "a", "b", NULL, NULL), "ladders is null");
    INVALID(wordladder_ladders_length(NULL, &size), "ladders is null");
    INVALID(wordladder_ladders_count(NULL, &count), "ladders is null");
    INVALID(wordladder_ladders_next(NULL, &ladder), "ladders is null");
    INVALID(wordladder_ladders_next(found, NULL), "out is null");
    INVALID(wordladder_options_require(NULL, 0), "options is null");
    INVALID(wordladder_options_max_length(NULL, 0), "options is null");
    INVALID(wordladder_options_timeout(NULL, 0), "options is null");
    INVALID(wordladder_options_cancel(NULL, true), "options is null");
    assert(!none);
    OK(wordladder_index_new(NULL, 0, &none));
    wordladder_index_free(none);
    wordladder_index_free(NULL);
    wordladder_options_free(NULL);
    wordladder_searcher_free(NULL);
    wordladder_ladders_free(NULL);
}

int main(int argc, char **argv) {
    const char *list[] = {"hot", "dot", "dog", "lot", "log"};
    assert(argc == 2 && !*wordladder_error());
    OK(wordladder_index_new(list, 5, &words));
    searcher = wordladder_searcher_new();
    found = wordladder_ladders_new();
    null_pointers_and_bad_text_are_errors();
    options_restrict_and_stop_a_query();
    a_lent_word_can_be_an_end_of_the_next_query();
    a_saved_index_opens(argv[1], argv[0]);
    wordladder_ladders_free(found);
    wordladder_searcher_free(searcher);
    wordladder_index_free(words);
}
