std::vector<Case> read_input(Scanner &input) {
    Case only;
    for (int number = 1000; number < 10000; number++) {
        int factor = 2;
        while (factor < 100 && number % factor != 0) factor++;
        if (factor == 100) only.words.push_back(std::to_string(number));
    }
    for (long long count = input.integer("the number of cases"); count > 0; count--) {
        if (input.is_done()) throw input.expected("two primes");
        Words ends = input.line(2, 2, "two primes");
        only.pairs.push_back({ends[0], ends[1]});
    }
    input.finish();
    return {only};
}

string write_input(const std::vector<Case> &cases) {
    string text = std::to_string(cases[0].pairs.size()) + "\n";
    for (const Pair &pair : cases[0].pairs) text += pair.text() + "\n";
    return text;
}

void check_answer(Scanner &output, const Graph &graph, const Pair &pair) {
    if (output.eat({"Impossible"})) return graph.check_length(pair, 0);
    long long steps = output.integer("the number of steps, or Impossible");
    if (steps < 0) throw Malformed{"the number of steps is negative"};
    graph.check_length(pair, std::min(steps, 1LL << 60) + 1);
}
