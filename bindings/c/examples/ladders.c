// Prints every shortest ladder from hit to cog.

#include <stdio.h>
#include <stdlib.h>

#include "wordladder.h"

static void check(wordladder_status status) {
    if (status != WORDLADDER_OK) {
        fprintf(stderr, "%s\n", wordladder_error());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log"};
    wordladder_index *index;
    check(wordladder_index_new(words, sizeof words / sizeof *words, &index));
    wordladder_searcher *searcher = wordladder_searcher_new();
    wordladder_ladders *found = wordladder_ladders_new();
    check(wordladder_solve(searcher, index, "hit", "cog", NULL, found));

    const char *count;
    check(wordladder_ladders_count(found, &count));
    printf("%s ladders\n", count);
    for (;;) {
        const char *const *word;
        check(wordladder_ladders_next(found, &word));
        if (!word) break;
        for (; *word; word++) printf("%s%c", *word, word[1] ? ' ' : '\n');
    }

    wordladder_ladders_free(found);
    wordladder_searcher_free(searcher);
    wordladder_index_free(index);
}
