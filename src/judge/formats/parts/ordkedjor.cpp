std::vector<Case> read_input(Scanner &input) {
    Case only;
    while (!input.eat({"#"})) {
        if (input.is_done()) throw input.expected("a word list that ends with #");
        only.words.push_back(input.line(1, 1, "one word, or #")[0]);
    }
    while (!input.is_done()) {
        Words ends = input.line(1, 2, "one or two words");
        only.pairs.push_back({ends.size() == 2 ? ends[0] : "", ends.back()});
    }
    return {only};
}

string write_input(const std::vector<Case> &cases) { return cases[0].as_lines("#"); }

void check_answer(Scanner &output, const Graph &graph, const Pair &pair) {
    Words question{pair.end + ":"};
    if (!pair.begin.empty()) question.insert(question.begin(), pair.begin);
    if (!output.eat(question)) throw output.expected(pair.text() + ":");
    if (output.eat({"ingen", "l\xC3\xB6sning"})) return graph.check_ladder(pair, {});

    long long length = output.integer("the number of words");
    if (!output.eat({"ord"})) throw output.expected("\"ord\"");
    Words ladder;
    while (ladder.empty() || output.eat({"->"})) {
        if (output.is_done()) throw output.expected("a word of the chain");
        ladder.push_back(output.word());
    }
    if (length != static_cast<long long>(ladder.size())) {
        throw Malformed{pair.text() + ": the chain does not have " + std::to_string(length) + " words"};
    }
    graph.check_ladder(pair, ladder);
}
