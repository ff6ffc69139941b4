std::vector<Case> read_input(Scanner &input) {
    std::vector<Case> cases;
    long long count = input.integer("the number of cases");
    if (count < 1) throw Malformed{"there must be at least one case"};
    while (count-- > 0) {
        Case &next = cases.emplace_back();
        while (!input.eat({"*"})) {
            if (input.is_done()) throw input.expected("a word list that ends with *");
            next.words.push_back(input.line(1, 1, "one word, or *")[0]);
        }
        input.line(0, 0, "the end of the line");
        for (Words ends; !(ends = input.line(2, 2, "two words, or a blank line")).empty();) {
            next.pairs.push_back({ends[0], ends[1]});
        }
    }
    input.finish();
    return cases;
}

string write_input(const std::vector<Case> &cases) {
    string text = std::to_string(cases.size()) + "\n";
    for (const Case &next : cases) text += "\n" + next.as_lines("*");
    return text;
}

void check_answer(Scanner &output, const Graph &graph, const Pair &pair) {
    if (!output.eat({pair.begin, pair.end})) throw output.expected(pair.text());
    graph.check_length(pair, std::min(output.integer("the number of steps"), 1LL << 60) + 1);
}
