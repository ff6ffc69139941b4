"""What people who benchmark and study a list ask for, against scipy and networkx."""

from importlib.metadata import version

import networkx
import pytest
import scipy.sparse
from wordladder import Dictionary, __version__


def test_the_matrix_and_the_centrality_describe_one_graph():
    dictionary = Dictionary.english(letters=3)
    assert dictionary.word_lengths == [3]
    words, buffers = dictionary.matrix()
    matrix = scipy.sparse.csr_array(buffers, shape=(len(words), len(words)))
    graph = networkx.relabel_nodes(networkx.from_scipy_sparse_array(matrix), dict(enumerate(words)))
    assert all(sorted(graph[word]) == dictionary.neighbors(word) for word in words)
    assert len(graph) == len(dictionary) and networkx.number_of_isolates(graph) > 0

    found = dictionary.centrality()
    assert list(found) == words
    for word in words[::9]:
        steps = networkx.single_source_shortest_path_length(graph, word).values()
        assert found[word] == (len(steps) - 1, max(steps), sum(steps))


def test_uniform_pairs_have_ladders_and_repeat_with_their_seed():
    dictionary = Dictionary.english(letters=4)
    pairs = dictionary.uniform_pairs(200, seed=1)
    assert pairs == dictionary.uniform_pairs(200, seed=1) != dictionary.uniform_pairs(200, seed=2)
    assert all(length > 1 for length, _ in dictionary.batch(pairs))
    with pytest.raises(ValueError, match="no two"):
        Dictionary(["cold", "warm"]).uniform_pairs(1)


def test_a_result_has_the_words_that_its_search_visited():
    chain = ["aaa", "baa", "bba", "bbb", "zzz"]
    assert Dictionary(chain).solve("aaa", "bbb").words_visited == 4
    assert Dictionary.english(letters=4, tables=[4]).solve("cold", "warm").words_visited == 0


def test_the_version_is_the_packages():
    assert __version__ == version("wordladder")
