// The jury's or the checker's fault, never the contestant's.
struct Failure {
    string message;
};

struct Verdict {
    int status;
    string outcome, message;
};

string read_file(const string &path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Failure{"cannot read " + path};
    return read_all(file);
}

Verdict judge(const std::vector<Case> &cases, const string &text, bool ignores_spacing) {
    Scanner output(text);
    output.ignores_spacing = ignores_spacing;
    try {
        bool has_answers = false;
        for (const Case &next : cases) {
            if (next.pairs.empty()) continue;
            if (has_answers && !ignores_spacing && !output.eat_blank_line()) {
                throw output.expected("a blank line, and the next data set's answers");
            }
            has_answers = true;
            Graph graph(next.words);
            for (const Pair &pair : next.pairs) check_answer(output, graph, pair);
        }
        output.finish();
        return {0, "accepted", "ok every answer is right"};
    } catch (const Wrong &wrong) {
        return {1, "wrong-answer", "wrong answer " + wrong.message};
    } catch (const Malformed &malformed) {
        return {2, "presentation-error", "wrong output format " + malformed.message};
    }
}

// The jury's files are checked first, so that a fault in them is never taken for the contestant's.
Verdict check(const string &input_path, const string &answer_path, std::istream &output, bool is_icpc) {
    try {
        Scanner input(read_file(input_path));
        std::vector<Case> cases = read_input(input);
        string answer = read_file(answer_path);
        bool has_answer = !is_icpc || !Scanner(answer).is_done();
        if (has_answer) {
            Verdict jury = judge(cases, answer, is_icpc);
            if (jury.status != 0) throw Failure{"the jury's answer is not right: " + jury.message};
        }
        if (!output) return {2, "presentation-error", "wrong output format there is no output"};
        size_t most = has_answer ? (4 << 20) + 8 * answer.size() : 256 << 20;
        string text = read_all(output, most);
        if (text.size() > most) return {1, "wrong-answer", "wrong answer the output is far too long"};
        return judge(cases, text, is_icpc);
    } catch (const Malformed &malformed) {
        return {3, "fail", "FAIL the input, " + malformed.message};
    } catch (const Failure &failure) {
        return {3, "fail", "FAIL " + failure.message};
    }
}

string as_xml(const Verdict &verdict) {
    string text;
    for (char byte : verdict.message) {
        bool is_markup = byte == '<' || byte == '>' || byte == '&';
        text += is_markup ? "&#" + std::to_string(+byte) + ";" : string(1, byte < ' ' || byte > '~' ? '?' : byte);
    }
    return "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"" + verdict.outcome + "\">" + text + "</result>";
}

int main(int count, char **given) {
    Words arguments;
    for (int at = 1; at < count; at++) {
        string argument = given[at];
        if (argument == "--testset" || argument == "--group") at++;
        else arguments.push_back(argument);
    }
    if (arguments.size() < 3) {
        std::cerr << "FAIL give INPUT OUTPUT ANSWER [REPORT [-appes]], or INPUT ANSWER FEEDBACK_DIR\n";
        return 3;
    }
    std::error_code unknown;
    if (std::filesystem::is_directory(arguments[2], unknown)) {
        Verdict verdict = check(arguments[0], arguments[1], std::cin, true);
        std::ofstream(arguments[2] + "/judgemessage.txt") << verdict.message << "\n";
        return verdict.status == 0 ? 42 : verdict.status == 3 ? 3 : 43;
    }
    std::ifstream output(arguments[1], std::ios::binary);
    Verdict verdict = check(arguments[0], arguments[2], output, false);
    if (arguments.size() > 3) {
        std::ofstream(arguments[3]) << (arguments.size() > 4 ? as_xml(verdict) : verdict.message) << "\n";
    }
    std::cerr << verdict.message << "\n";
    return verdict.status;
}
