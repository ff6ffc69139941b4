#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using std::string;
using Words = std::vector<string>;

// A text is not in the problem's form.
struct Malformed {
    string message;
};

// An output is in the form, and is not right.
struct Wrong {
    string message;
};

// The letters of a word in UTF-8.
Words letters_of(const string &word) {
    Words letters;
    for (char byte : word) {
        if (letters.empty() || (byte & 0xC0) != 0x80) letters.emplace_back();
        letters.back() += byte;
    }
    return letters;
}

bool is_step(const string &from, const string &to) {
    Words before = letters_of(from), after = letters_of(to);
    if (before.size() != after.size()) return false;
    int changes = 0;
    for (size_t at = 0; at < before.size(); at++) changes += before[at] != after[at];
    return changes == 1;
}

// A contestant's text may be long, and may hold anything.
string shown(const string &text) {
    string start = text.substr(0, 40);
    for (char &byte : start) {
        if (byte < ' ' || byte > '~') byte = '?';
    }
    return '"' + start + '"';
}

// An empty begin asks for a farthest word from the end.
struct Pair {
    string begin, end;

    string text() const { return begin.empty() ? end : begin + " " + end; }
};

struct Case {
    Words words;
    std::vector<Pair> pairs;

    string as_lines(const string &divider) const {
        string text;
        for (const string &word : words) text += word + "\n";
        text += divider + "\n";
        for (const Pair &pair : pairs) text += pair.text() + "\n";
        return text;
    }
};

class Graph {
  public:
    explicit Graph(const Words &words) : listed(words.begin(), words.end()) {
        for (const string &word : listed) {
            for (const string &pattern : patterns(word)) alike[pattern].push_back(word);
        }
    }

    bool has(const string &word) const { return listed.count(word) > 0; }

    // For a problem whose ends need not be listed.
    Graph with_ends(const Pair &pair) const {
        Words words(listed.begin(), listed.end());
        words.insert(words.end(), {pair.begin, pair.end});
        return Graph(words);
    }

    // The words in a shortest ladder, or 0.
    long long length(const Pair &pair) const {
        if (pair.begin == pair.end) return 1;
        if (!has(pair.end)) return 0;
        std::unordered_set<string> seen{pair.end}, opened;
        long long length = 0;
        for (Words level{pair.end}; !level.empty();) {
            length++;
            Words next;
            for (const string &word : level) {
                if (word == pair.begin) return length;
                for (const string &pattern : patterns(word)) {
                    if (!opened.insert(pattern).second) continue;
                    for (const string &other : alike.at(pattern)) {
                        if (seen.insert(other).second) next.push_back(other);
                    }
                }
            }
            level = next;
        }
        return pair.begin.empty() ? length : 0;
    }

    void check_length(const Pair &pair, long long claimed) const {
        long long right = length(pair);
        if (claimed == right) return;
        auto describe = [](long long words) {
            return words == 0 ? "no ladder" : "a ladder of " + std::to_string(words - 1) + " steps";
        };
        throw Wrong{pair.text() + ": expected " + describe(right) + ", found " + describe(claimed)};
    }

    // An empty ladder claims that there is none.
    void check_ladder(const Pair &pair, const Words &ladder) const {
        if (!ladder.empty()) {
            bool has_begin = pair.begin.empty() || ladder.front() == pair.begin;
            if (!has_begin || ladder.back() != pair.end) throw Wrong{pair.text() + ": wrong ends"};
        }
        for (size_t at = 1; at < ladder.size(); at++) {
            const string &from = ladder[at - 1], &to = ladder[at];
            if (!has(from) || !has(to) || !is_step(from, to)) {
                throw Wrong{pair.text() + ": " + shown(from) + " to " + shown(to) + " is not a step in the list"};
            }
        }
        check_length(pair, ladder.size());
        if (pair.begin.empty() && !ladder.empty()) check_length({ladder.front(), pair.end}, ladder.size());
    }

  private:
    // The word with a space for each letter in turn.
    static Words patterns(const string &word) {
        Words patterns;
        size_t at = 0;
        for (const string &letter : letters_of(word)) {
            patterns.push_back(string(word).replace(at, letter.size(), " "));
            at += letter.size();
        }
        return patterns;
    }

    std::unordered_set<string> listed;
    std::unordered_map<string, Words> alike;
};

class Scanner {
  public:
    // Whether any white space will do where an output should have a line end or a blank line.
    bool ignores_spacing = false;
    size_t at = 0;

    explicit Scanner(string whole) : text(std::move(whole)) {
        if (text.rfind("\xEF\xBB\xBF", 0) == 0) at = 3;
    }

    Malformed expected(const string &what) const {
        auto line = std::count(text.begin(), text.begin() + at, '\n') + 1;
        string found = at == text.size() ? "the end" : shown(text.substr(at, text.find('\n', at) - at));
        return {"line " + std::to_string(line) + ": expected " + what + ", found " + found};
    }

    void skip_space() { at = std::min(text.find_first_not_of(SPACE, at), text.size()); }

    // Passes over white space, and says whether it held a blank line.
    bool eat_blank_line() {
        int line_ends = 0;
        size_t start = at;
        for (skip_space(); start < at; start++) {
            line_ends += text[start] == '\n' || (text[start] == '\r' && text[start + 1] != '\n');
        }
        return line_ends > 1;
    }

    bool is_done() {
        skip_space();
        return at == text.size();
    }

    void finish() {
        if (!is_done()) throw expected("the end");
    }

    // The next word on this line, or an empty one.
    string word() {
        size_t start = std::min(text.find_first_not_of(" \t\f", at), text.size());
        at = std::min(text.find_first_of(SPACE, start), text.size());
        return text.substr(start, at - start);
    }

    // The words of a line, which has none or from `fewest` to `most`.
    Words line(size_t fewest, size_t most, const string &what) {
        size_t start = at;
        Words words;
        for (string next; words.size() <= most && !(next = word()).empty();) words.push_back(next);
        if (!words.empty() && (words.size() < fewest || words.size() > most)) {
            at = start;
            throw expected(what);
        }
        at = std::min(at + (text.compare(at, 2, "\r\n") == 0 ? 2 : 1), text.size());
        return words;
    }

    // Passes over these words, if they come next.
    bool eat(const Words &wanted) {
        size_t start = at;
        for (const string &next : wanted) {
            skip_space();
            if (word() != next) {
                at = start;
                skip_space();
                return false;
            }
        }
        return true;
    }

    long long integer(const string &what) {
        skip_space();
        size_t start = at;
        string digits = word();
        long long number = std::strtoll(digits.c_str(), nullptr, 10);
        if (std::to_string(number) == digits) return number;
        at = start;
        throw expected(what);
    }

  private:
    static constexpr const char *SPACE = " \t\f\r\n";
    string text;
};

// Reads no more than a little over `most` bytes.
string read_all(std::istream &stream, size_t most = string::npos) {
    string text;
    for (char buffer[1 << 16]; text.size() <= most && (stream.read(buffer, sizeof buffer) || stream.gcount());) {
        text.append(buffer, stream.gcount());
    }
    return text;
}
