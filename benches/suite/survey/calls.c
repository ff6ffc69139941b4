/* The calls of measure/survey.rs that C has. Usage: calls LIST INDEX LETTERS LADDER... */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wordladder.h>

#define ENOUGH_SECONDS 0.04

/* Times the statements, which leave a number in `answer`. */
#define TIME(name, ...)                                                      \
  for (long calls = 1;; calls *= 2) {                                        \
    double started = now();                                                  \
    for (long made = 0; made < calls; made++) { __VA_ARGS__; }               \
    double seconds = now() - started;                                        \
    if (seconds > ENOUGH_SECONDS) {                                          \
      printf("[\"%s\", %g, %zu]\n", name, seconds / (double)calls, answer);  \
      break;                                                                 \
    }                                                                        \
  }

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void ok(wordladder_status status) {
  if (status == WORDLADDER_OK) return;
  fprintf(stderr, "%s\n", wordladder_error());
  exit(1);
}

static size_t count_of(const char *const *words) {
  size_t count = 0;
  while (words && words[count]) count++;
  return count;
}

static const char **lines_of(const char *path, size_t *count) {
  FILE *file = fopen(path, "rb");
  char *text = NULL;
  size_t room = 0;
  const char **lines = malloc(sizeof *lines * (size_t)getdelim(&text, &room, '\0', file));
  for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) lines[(*count)++] = line;
  return lines;
}

int main(int argc, char **argv) {
  const char *const *ladder = (const char *const *)argv + 4, *const *words;
  const char *begin = ladder[0], *end = argv[argc - 1], *new_word = "qqqqq";
  size_t count = 0, answer = 0;
  const char **lines = lines_of(argv[1], &count);
  char copy[4096];
  snprintf(copy, sizeof copy, "%s.copy", argv[2]);
  wordladder_index *index, *made_index;
  wordladder_distances *distances, *made_distances;
  wordladder_searcher *searcher = wordladder_searcher_new();
  wordladder_ladders *found = wordladder_ladders_new();
  wordladder_review review;
  bool is_listed;
  double number;
  ok(wordladder_index_open(argv[2], &index));
  ok(wordladder_distances_new(searcher, index, end, NULL, &distances));

  /* C cannot ask an index for its size, so the queries below are what is compared. */
  answer = count;
  TIME("new", ok(wordladder_index_new(lines, count, &made_index)); wordladder_index_free(made_index))
  TIME("read", ok(wordladder_index_read(argv[1], NULL, &made_index)); wordladder_index_free(made_index))
  TIME("open", ok(wordladder_index_open(argv[2], &made_index)); wordladder_index_free(made_index))
  answer = count + 1;
  TIME("edited", ok(wordladder_index_edited(index, &new_word, NULL, 1, NULL, 0, NULL, &made_index));
       wordladder_index_free(made_index))
  answer = 1;
  TIME("save", ok(wordladder_index_save_forced(index, copy)))

  TIME("contains", ok(wordladder_index_contains(index, begin, &is_listed)); answer = is_listed)
  TIME("number", ok(wordladder_index_number(index, begin, &number)); answer = (size_t)number)
  TIME("neighbors", ok(wordladder_neighbors(searcher, index, begin, &words)); answer = count_of(words))
  TIME("length", ok(wordladder_length(searcher, index, begin, end, NULL, &answer)))
  TIME("solve", ok(wordladder_solve(searcher, index, begin, end, NULL, found));
       ok(wordladder_ladders_length(found, &answer)))
  TIME("nth", ok(wordladder_ladders_nth(found, "0", &words)); answer = count_of(words))
  TIME("sample", ok(wordladder_ladders_sample(found, 0, &words)); answer = count_of(words))
  TIME("common", ok(wordladder_ladders_common(found, index, &words)); answer = count_of(words))
  TIME("familiar", ok(wordladder_ladders_familiar(found, index, &words)); answer = count_of(words))
  TIME("distances", ok(wordladder_distances_new(searcher, index, end, NULL, &made_distances));
       ok(wordladder_distances_length(made_distances, begin, &answer));
       wordladder_distances_free(made_distances))
  TIME("a distance", ok(wordladder_distances_length(distances, begin, &answer)))
  TIME("hints", ok(wordladder_distances_hints(searcher, distances, begin, &words)); answer = count_of(words))
  TIME("ladders", ok(wordladder_distances_ladders(searcher, distances, begin, found));
       ok(wordladder_ladders_length(found, &answer)))
  TIME("review", ok(wordladder_distances_review(searcher, distances, ladder, 3, &review)); answer = review.par)
  return 0;
}
