import os
import subprocess
import sys

import pytest
import torch
import torch.nn.functional as F

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Cancelled, Job
from matchdesk.models.networks.document_vectors import DocumentVectors
from matchdesk.models.networks.word_vectors import WordTable, starting_vectors, train_word2vec
from tests.support.encoders import install_tiny_encoder

GRID, FARM = [f"电{at}" for at in range(40)], [f"农{at}" for at in range(40)]
DOCUMENTS = [(words * 2)[at : at + 20] for at in range(40) for words in (GRID, FARM)] * 3


@pytest.mark.parametrize("method", ["dbow", "dm"])
def test_doc2vec_infers_one_vector_for_a_text_and_a_near_one_for_a_like_text(method):
    model = DocumentVectors.train_on(DOCUMENTS, 16, method, 0, UNWATCHED)
    first, near, far = model.infer(GRID[:15]), model.infer(GRID[1:16]), model.infer(FARM[:15])
    assert torch.equal(model.infer(GRID[:15]), first)
    assert F.cosine_similarity(first, near, dim=0) > F.cosine_similarity(first, far, dim=0) + 0.3
    assert not model.infer(["unknown"]).any()


def test_vectors_do_not_depend_on_the_string_hash_of_the_process():
    code = (
        "from matchdesk.jobs import UNWATCHED as job;"
        "from matchdesk.models.networks.document_vectors import DocumentVectors as D;"
        "print(D.train_on([list('abcdefgh' * 20)] * 9, 4, 'dbow', 0, job).infer('abc').tolist())"
    )
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", code],
            env=os.environ | {"PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in "12"
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert first.startswith(b"[")
    assert first == second


def test_an_unknown_word_matches_itself_and_no_other():
    vectors = F.normalize(WordTable([], 300, tuned=False)(["早疫病", "早疫病", "晚疫病"]))
    assert vectors[0] @ vectors[1] == pytest.approx(1)
    assert abs(vectors[0] @ vectors[2]) < 0.2


def test_a_corpus_in_which_no_word_recurs_gives_an_empty_vocabulary():
    vocabulary, vectors = train_word2vec([["a"], ["b"]], 8, 0, UNWATCHED)
    assert (vocabulary, vectors.shape) == ([], (0, 8))
    assert not DocumentVectors.train_on([["a"], ["b"]], 8, "dm", 0, UNWATCHED).infer(["a"]).any()


def test_word2vec_can_be_cancelled_half_way():
    job = Job(on_progress=lambda progress: progress.fraction > 0.5 and job.cancel())
    with pytest.raises(Cancelled):
        train_word2vec(DOCUMENTS, 8, 0, job)


def test_pretrained_vectors_come_from_a_file_or_from_the_encoder(tmp_path):
    file, sentences = tmp_path / "词向量.txt", [["停电", "没电"], ["玉米", "生词"]]
    file.write_text("4 3\n停电 1 0 0\n没电 1 0.1 0\n玉米 0 0 1\n别的 0 1 0\n", "utf-8")
    words, vectors = starting_vectors(sentences, str(file), 4, 0, UNWATCHED)
    assert (words, vectors.shape) == (["停电", "没电", "玉米", "生词"], (4, 4))
    distances = [float(((vectors[0] - other) ** 2).sum()) for other in vectors[1:3]]
    assert distances == pytest.approx([0.01, 2], abs=1e-4)
    assert not vectors[3].any()

    file.write_text("停电，没电", "utf-8")
    for source, message in (
        (file, "not a file of word2vec"),
        (tmp_path / "无", "not exist"),
        ("encoder", "not installed"),
    ):
        with pytest.raises(UserError, match=message):
            starting_vectors(sentences, str(source), 4, 0, UNWATCHED)
    install_tiny_encoder()
    off, no, corn, _ = starting_vectors(sentences, "encoder", 4, 0, UNWATCHED)[1]
    assert off @ no > off @ corn
