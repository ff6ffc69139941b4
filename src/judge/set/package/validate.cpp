void require(bool holds, const string &message) {
    if (!holds) throw Malformed{message};
}

void validate_word(const string &word, const string &first) {
    static const Words alphabet = letters_of(ALPHABET);
    Words letters = letters_of(word);
    require(letters.size() >= FEWEST_LETTERS && letters.size() <= MOST_LETTERS, shown(word) + " has a bad length");
    require(!ONE_LENGTH || letters.size() == letters_of(first).size(), shown(word) + " has another length");
    for (const string &letter : letters) {
        require(alphabet.empty() || std::count(alphabet.begin(), alphabet.end(), letter) > 0, shown(word) + " has a bad letter");
    }
}

void validate(const Case &next) {
    require(next.words.size() + 1 > FEWEST_WORDS && next.words.size() <= MOST_WORDS, "the list has a bad size");
    require(next.pairs.size() <= MOST_PAIRS, "there are too many pairs");
    string first = !next.words.empty() ? next.words[0] : next.pairs.empty() ? "" : next.pairs[0].end;
    std::unordered_set<string> listed;
    for (const string &word : next.words) {
        validate_word(word, first);
        require(listed.insert(word).second || !DISTINCT_WORDS, shown(word) + " is listed twice");
    }
    Graph graph(next.words);
    for (const Pair &pair : next.pairs) {
        for (const string &end : {pair.begin, pair.end}) {
            if (end.empty()) continue;
            validate_word(end, first);
            require(!LISTED_ENDS || graph.has(end), shown(end) + " is not listed");
            require(!UNLISTED_ENDS || !graph.has(end), shown(end) + " is listed");
        }
        require(!DISTINCT_ENDS || pair.begin != pair.end, shown(pair.end) + " is both ends");
        require(!ALWAYS_SOLVABLE || graph.length(pair) > 0, pair.text() + " has no ladder");
    }
}

int main(int count, char **arguments) {
    bool is_testlib = std::any_of(arguments + 1, arguments + count, [](const string &argument) {
        return argument.rfind("--test", 0) == 0 || argument == "--group";
    });
    try {
        string text = read_all(std::cin);
        Scanner input(text);
        std::vector<Case> cases = read_input(input);
        for (const Case &next : cases) validate(next);
        auto has_pair = [](const Case &next) { return !next.pairs.empty(); };
        require(std::any_of(cases.begin(), cases.end(), has_pair), "the input asks about no pair");

        string exact = write_input(cases);
        input.at = std::mismatch(text.begin(), text.end(), exact.begin(), exact.end()).first - text.begin();
        if (text != exact) throw input.expected("the exact form, with no other white space");
        return is_testlib ? 0 : 42;
    } catch (const Malformed &malformed) {
        std::cerr << "FAIL " << malformed.message << "\n";
        return is_testlib ? 3 : 43;
    }
}
