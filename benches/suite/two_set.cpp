// The usual two-set solution to LeetCode 127. It reads the whole file at once and copies no word
// twice, so that its time goes to the solution and not to input.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

using Words = std::unordered_set<std::string_view>;

static int ladder_length(std::string_view begin, std::string_view end, const std::vector<std::string_view> &list) {
    Words unseen(list.begin(), list.end(), list.size()), near{begin}, far{end};
    if (!unseen.erase(end)) return 0;
    unseen.erase(begin);
    for (int length = 2; !near.empty() && !far.empty(); length++) {
        if (near.size() > far.size()) near.swap(far);
        Words next;
        for (auto word : near) {
            std::string trial(word);
            for (char &letter : trial) {
                const char own = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (far.count(trial)) return length;
                    if (auto found = unseen.find(trial); found != unseen.end()) next.insert(unseen.extract(found));
                }
                letter = own;
            }
        }
        near.swap(next);
    }
    return 0;
}

int main(int, char **argv) {
    std::string text(std::filesystem::file_size(argv[1]), '\0');
    std::ifstream(argv[1]).read(text.data(), text.size());
    size_t at = 0;
    const auto word = [&] {
        const size_t start = text.find('"', at) + 1;
        at = text.find('"', start) + 1;
        return std::string_view(text).substr(start, at - 1 - start);
    };
    std::vector<std::string_view> list;
    while (text.find('"', at) != text.npos) {
        const auto begin = word(), end = word();
        for (list.clear(); text[at] != ']';) list.push_back(word());
        std::printf("%d\n", ladder_length(begin, end, list));
    }
}
