// Calls solution.cpp as a site does. FIRST_NAME and SECOND_NAME are the method's names.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif

using namespace std;

namespace driver {

void write(ostream &out, long long number) { out << number; }

void write(ostream &out, const string &word) {
    out << '"';
    for (unsigned char c : word) {
        if (c < ' ' || c == '"' || c == '\\') out << "\\u" << hex << setw(4) << setfill('0') << +c << dec;
        else out << c;
    }
    out << '"';
}

template <class Item> void write(ostream &out, const vector<Item> &items) {
    out << '[';
    for (const auto &item : items) write(out << (&item == &items[0] ? "" : ","), item);
    out << ']';
}

// Answers every case, if `solve` takes these Words.
template <class Words, class Solve> bool answer_all(Solve solve) {
    if constexpr (is_invocable_v<Solve, string &, string &, Words &>) {
        ofstream answers("answers", ios::app);
        answers << "ready" << endl;
        for (string count, begin, end; getline(cin, count) && getline(cin, begin) && getline(cin, end);) {
            vector<string> lines(stoul(count));
            for (auto &line : lines) getline(cin, line);
            Words words(lines.begin(), lines.end());
            write(answers, solve(begin, end, words));
            fflush(stdout);
            answers << endl;
        }
        return true;
    }
    return false;
}

template <class... Solve> bool answer_with_any(Solve... solve) {
    return ((answer_all<vector<string>>(solve) || answer_all<unordered_set<string>>(solve) ||
             answer_all<set<string>>(solve)) || ...);
}

} // namespace driver

// The solution comes after the driver, so that its macros cannot change it. It may have a main.
#define main solution_main
#include "solution.cpp"
#undef main
#undef int

class Solution;

// Solution, but named so that it may be missing until it is called.
template <class> struct Driven { using Class = Solution; };
#define METHOD(name)                                                                                \
    []<class Words>(string &begin, string &end, Words &words)                                       \
        -> decltype(declval<typename Driven<Words>::Class &>().name(begin, end, words)) {           \
        return make_unique<typename Driven<Words>::Class>()->name(begin, end, words);               \
    }
#define FUNCTION(name) [](auto &...given) -> decltype(name(given...)) { return name(given...); }

int main() {
    if (!driver::answer_with_any(METHOD(FIRST_NAME), METHOD(SECOND_NAME), FUNCTION(FIRST_NAME)))
        ofstream("answers", ios::app) << "missing\n";
}
