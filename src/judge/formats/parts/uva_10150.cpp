std::vector<Case> read_input(Scanner &input) {
    Case only;
    for (Words word; !(word = input.line(1, 1, "one word, or a blank line")).empty();) {
        only.words.push_back(word[0]);
    }
    while (!input.is_done()) {
        Words ends = input.line(2, 2, "two words");
        only.pairs.push_back({ends[0], ends[1]});
    }
    return {only};
}

string write_input(const std::vector<Case> &cases) { return cases[0].as_lines(""); }

Words read_ladder(Scanner &output, const string &end) {
    Words ladder;
    auto is_whole = [&] { return !ladder.empty() && ladder.back() == end; };
    if (output.ignores_spacing) {
        while (!is_whole() && !output.is_done()) ladder.push_back(output.word());
        return ladder;
    }
    for (;;) {
        size_t start = output.at;
        string next = output.word();
        output.at = start;
        if (is_whole() && !next.empty() && !is_step(end, next)) {
            throw output.expected("a blank line after the ladder");
        }
        if (output.line(1, 1, "one word, or a blank line").empty()) return ladder;
        ladder.push_back(next);
    }
}

void check_answer(Scanner &output, const Graph &graph, const Pair &pair) {
    if (output.is_done()) throw output.expected("a ladder, or \"No solution.\"");
    if (!output.eat({"No", "solution."})) return graph.check_ladder(pair, read_ladder(output, pair.end));
    if (!output.ignores_spacing) output.line(0, 0, "the end of the line");
    graph.check_ladder(pair, {});
}
