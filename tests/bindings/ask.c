#include <assert.h>
#include <stdio.h>

#include "wordladder.h"

int main(int argc, char **argv) {
    wordladder_index *words;
    wordladder_searcher *searcher = wordladder_searcher_new();
    wordladder_ladders *found = wordladder_ladders_new();
    const char *notes, *const *word;
    assert(!wordladder_index_read(argv[1], NULL, &words) && !wordladder_index_notes(words, &notes));
    fputs(notes, stderr);
    for (int at = 2; at < argc; at += 2) {
        char begin[WORDLADDER_WORD_SIZE], end[WORDLADDER_WORD_SIZE];
        assert(!wordladder_normalize(words, argv[at], begin, sizeof begin));
        assert(!wordladder_normalize(words, argv[at + 1], end, sizeof end));
        assert(!wordladder_solve(searcher, words, begin, end, NULL, found));
        assert(!wordladder_ladders_familiar(found, words, &word));
        for (; word && *word; word++) printf("%s%c", *word, word[1] ? ' ' : '\n');
    }
}
