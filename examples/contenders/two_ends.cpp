// A plain contender for `wordladder bench`: two_ends [--length] WORDS < PAIRS
// Build it with: c++ -std=c++17 -O2 -o two_ends two_ends.cpp

#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// Counts have 64 bits, so it is wrong on the workload `diamonds`.
using Ways = std::unordered_map<std::string, std::uint64_t>;
using Groups = std::unordered_map<std::string, std::vector<std::string>>;

// The word with a space for each letter in turn. Two words are a step apart if they share one.
static std::vector<std::string> patterns(const std::string &word) {
    std::vector<std::string> found;
    for (std::size_t start = 0, end = 1; start < word.size(); start = end++) {
        while ((word[end] & 0xC0) == 0x80) end++;  // The rest of a letter in UTF-8.
        found.push_back(word.substr(0, start) + ' ' + word.substr(end));
    }
    return found;
}

// The words in a shortest ladder, and how many such ladders there are.
static std::pair<int, std::uint64_t> measure(const Groups &groups, const std::string &begin, const std::string &end) {
    if (begin == end) return {1, 1};
    Ways near{{begin, 1}}, far{{end, 1}};
    std::unordered_set<std::string> seen{begin, end};
    for (int length = 2; !near.empty() && !far.empty(); length++) {
        if (near.size() > far.size()) near.swap(far);
        Ways ways;
        for (const auto &[word, count] : near)
            for (const auto &pattern : patterns(word)) ways[pattern] += count;

        bool have_met = false;
        std::uint64_t ladders = 0;
        for (const auto &[word, count] : far) {
            for (const auto &pattern : patterns(word)) {
                const auto shared = ways.find(pattern);
                if (shared == ways.end()) continue;
                have_met = true;
                ladders += shared->second * count;
            }
        }
        if (have_met) return {length, ladders};

        near.clear();
        for (const auto &[pattern, count] : ways) {
            const auto group = groups.find(pattern);
            if (group == groups.end()) continue;
            for (const auto &word : group->second)
                if (!seen.count(word)) near[word] += count;
        }
        for (const auto &reached : near) seen.insert(reached.first);
    }
    return {0, 0};
}

int main(int argc, char **argv) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const bool wants_count = argc < 3 || argv[1] != std::string("--length");
    std::ifstream words(argv[argc - 1]);
    Groups groups;
    for (std::string word; words >> word;)
        for (const auto &pattern : patterns(word)) groups[pattern].push_back(word);
    for (std::string begin, end; std::cin >> begin >> end;) {
        const auto [length, count] = measure(groups, begin, end);
        std::cout << length;
        if (wants_count) std::cout << ' ' << count;
        std::cout << '\n';
    }
}
