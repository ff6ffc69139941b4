// Shares one index among threads, each with its own searcher and a time limit.

#include <future>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

#include "wordladder.h"

template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

static void check(wordladder_status status) {
    if (status != WORDLADDER_OK) throw std::runtime_error(wordladder_error());
}

static Owned<wordladder_index> index_of(const std::vector<const char *> &words) {
    wordladder_index *index;
    check(wordladder_index_new(words.data(), words.size(), &index));
    return {index, wordladder_index_free};
}

int main() {
    const auto index = index_of({"cold", "cord", "card", "ward", "warm"});
    const Owned<wordladder_options> options{wordladder_options_new(), wordladder_options_free};
    check(wordladder_options_timeout(options.get(), 60'000'000));

    const auto length_to = [&](const char *end) {
        const Owned<wordladder_searcher> searcher{wordladder_searcher_new(), wordladder_searcher_free};
        size_t length;
        check(wordladder_length(searcher.get(), index.get(), "cold", end, options.get(), &length));
        return length;
    };
    std::vector<std::future<size_t>> lengths;
    for (const char *end : {"card", "warm", "jazz"}) {
        lengths.push_back(std::async(std::launch::async, length_to, end));
    }
    for (auto &length : lengths) std::cout << length.get() << '\n';
}
