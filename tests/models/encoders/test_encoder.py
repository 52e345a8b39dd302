import subprocess
import sys

import numpy as np
import pytest
import torch

from matchdesk.errors import UserError
from matchdesk.models.encoders import library
from matchdesk.models.encoders.cache import VectorCache
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.encoders.int8_encoder import Int8Encoder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.encoders.pieces import legible_tokens
from matchdesk.models.encoders.reading import sentence_vectors, token_vectors
from matchdesk.models.protocols import Matcher
from matchdesk.paths import RESOURCES
from matchdesk.tables.reading import read_table
from matchdesk.text.wordlists import WordLists
from tests.support.encoders import WIDTH, install_tiny_encoder, write_published_encoder

TEXTS = ["小区停电了", "10kv线路跳闸，请尽快处理", "电", "土豆病害多"]


@pytest.mark.parametrize("architecture", ["bert", "electra"])
@pytest.mark.parametrize(("bf16", "tolerance"), [("0", 0.005), ("1", 0.08)])
def test_token_vectors_equal_those_of_transformers(
    architecture, bf16, tolerance, tmp_path, monkeypatch
):
    import transformers

    monkeypatch.setenv("MATCHDESK_BF16", bf16)
    published = write_published_encoder(tmp_path / "tiny", architecture)
    reference = transformers.AutoModel.from_pretrained(published)
    tokenizer = transformers.AutoTokenizer.from_pretrained(published)
    folder = library.import_encoder(published)
    for tuned_layers in (0, 1):
        encoder = Encoder(folder, tuned_layers=tuned_layers)
        for text, ours in zip(TEXTS, encoder(encoder.encode(TEXTS)), strict=True):
            theirs = reference(**tokenizer(text, return_tensors="pt")).last_hidden_state[0]
            torch.testing.assert_close(ours, theirs, atol=tolerance, rtol=0)


@pytest.mark.parametrize("architecture", ["bert", "electra"])
def test_tuned_layers_are_saved_as_a_whole_encoder(architecture, tmp_path):
    folder = library.import_encoder(write_published_encoder(tmp_path / "tiny", architecture))
    encoder = Encoder(folder, tuned_layers=1)
    before = sentence_vectors(encoder, TEXTS)
    torch.cat(encoder(encoder.encode(TEXTS)))[:, 0].sum().backward()
    torch.optim.SGD([p for p in encoder.parameters() if p.requires_grad], lr=0.01).step()
    tuned = encoder.save(tmp_path / "tuned")
    after = sentence_vectors(Encoder(tuned), TEXTS)
    assert tuned.fingerprint != folder.fingerprint
    assert np.abs(after - before).max() > 0.02
    np.testing.assert_allclose(after, sentence_vectors(encoder, TEXTS), atol=0.01)


def test_transformers_is_never_left_to_fetch_kernels_from_the_hub(tmp_path, monkeypatch):
    import transformers

    published, asked = write_published_encoder(tmp_path / "tiny", "electra"), []
    monkeypatch.setattr(
        transformers.PreTrainedModel, "set_use_kernels", lambda _, use, *__: asked.append(use)
    )
    Encoder(library.import_encoder(published))
    assert asked == [False, False]


def test_vectors_have_unit_length_whatever_the_batch_and_blank_texts_match_nothing():
    matcher = EncoderMatcher(install_tiny_encoder())
    assert isinstance(matcher, Matcher)
    vectors = matcher.vectors([*TEXTS, " ", TEXTS[0]])
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), [1, 1, 1, 1, 0, 1], atol=1e-5)
    np.testing.assert_allclose(vectors[1], matcher.vectors([TEXTS[1]])[0], atol=1e-6)
    assert matcher.vectors([]).shape == (0, WIDTH)
    assert matcher.score([("", ""), ("停電", "停电")]).tolist() == pytest.approx([0, 1])


@pytest.mark.parametrize("load", [Encoder, Int8Encoder])
def test_nothing_of_a_long_text_is_cut_off(load):
    encoder = load(install_tiny_encoder())
    body = "小区停电了。" * 900
    first, second = sentence_vectors(encoder, [body + "请尽快处理。", body + "土豆病害多。"])
    assert not np.array_equal(first, second)
    tokens, vectors = token_vectors(encoder, body)
    assert "".join(token.text for token in tokens) == body
    assert len(vectors) == len(tokens)
    assert len(encoder.read(["电" * 400])[0]) == 402  # more than it has positions for


def test_int8_gives_nearly_the_vectors_of_torch_and_can_be_switched_off(monkeypatch):
    matcher = EncoderMatcher(install_tiny_encoder(), device="cpu")
    quick = matcher.encoder
    monkeypatch.setenv("MATCHDESK_INT8", "0")
    assert (type(quick), type(matcher.encoder)) == (Int8Encoder, Encoder)
    for ours, theirs in zip(quick.read(TEXTS), matcher.encoder.read(TEXTS), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.08)


def test_an_installed_encoder_keeps_its_graph_and_never_runs_a_damaged_one():
    folder = install_tiny_encoder()
    (first,) = Int8Encoder(folder).read(TEXTS[:1])
    (file,) = folder.path.glob("*.onnx")
    whole, written = file.read_bytes(), file.stat().st_ino
    np.testing.assert_array_equal(Int8Encoder(folder).read(TEXTS[:1])[0], first)
    assert file.stat().st_ino == written
    file.write_bytes(whole[:-1])
    np.testing.assert_array_equal(Int8Encoder(folder).read(TEXTS[:1])[0], first)
    assert file.read_bytes() == whole


def test_matching_by_meaning_on_a_cpu_never_waits_for_torch():
    install_tiny_encoder()
    script = """
import sys
from matchdesk.models.encoders import library, matcher
matcher.EncoderMatcher(library.find("minilm"), device="cpu").explain("停电", "没电")
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_heatmap_shows_whole_words_and_lights_the_shared_one():
    matcher = EncoderMatcher(install_tiny_encoder(), WordLists(domain_words=("早疫病",)))
    [heatmap] = matcher.explain("土豆早疫病", "早疫病怎么治").maps
    row, column = np.unravel_index(heatmap.weights.argmax(), heatmap.weights.shape)
    assert heatmap.rows[row] == ("早疫病", 2, 5)
    assert heatmap.columns[column] == ("早疫病", 0, 3)
    assert matcher.explain("", "电").maps[0].weights.shape == (0, 1)


def test_special_tokens_and_word_start_marks_are_not_shown():
    spans = [(0, 0), (0, 1), (0, 1), (1, 3), (0, 0)]
    assert legible_tokens("土豆病", spans) == {2: ("土", 0, 1), 3: ("豆病", 1, 3)}
    assert legible_tokens("", []) == {}


def test_a_text_is_encoded_once_and_the_cache_holds_no_text(tmp_path, monkeypatch):
    matcher = EncoderMatcher(install_tiny_encoder(), cache_folder=tmp_path)
    first, encoded, original = matcher.vectors(TEXTS), [], Int8Encoder.read

    def watched(encoder, texts, job):
        encoded.extend(texts)
        return original(encoder, texts, job)

    monkeypatch.setattr(Int8Encoder, "read", watched)
    assert np.array_equal(matcher.vectors([*TEXTS, "新的", "新的"])[:4], first)
    assert encoded == ["新的"]
    [file] = tmp_path.iterdir()
    assert TEXTS[0].encode() not in file.read_bytes()


@pytest.mark.parametrize("damage", ["header", "tail", "vector"])
def test_a_damaged_cache_gives_no_wrong_vector_and_fills_again(damage, tmp_path):
    cache, vectors = VectorCache(tmp_path, "w"), np.arange(16, dtype=np.float32).reshape(4, 4)
    cache.write(TEXTS, vectors)
    [file] = tmp_path.iterdir()
    stored = file.read_bytes()
    spoilt = {
        "header": b"x" * 200 + stored[200:],
        "tail": stored[: len(stored) // 2],
        "vector": stored.replace(vectors[1].tobytes(), vectors[2].tobytes()),
    }
    file.write_bytes(spoilt[damage])
    assert TEXTS[1] not in cache.read(TEXTS)
    cache.write(TEXTS, vectors)
    assert np.array_equal(cache.read(TEXTS)[TEXTS[1]], vectors[1])


def test_a_cache_that_cannot_be_written_is_passed_over(tmp_path):
    (tmp_path / "file").touch()
    matcher = EncoderMatcher(install_tiny_encoder(), cache_folder=tmp_path / "file" / "cache")
    assert matcher.vectors(TEXTS).shape == (4, WIDTH)


def test_a_device_that_is_not_there_is_refused():
    with pytest.raises(UserError, match=r"Choose from: auto.*cpu"):
        choose_device("abacus")


@pytest.mark.real_encoder
def test_minilm_knows_a_paraphrase():
    try:
        matcher = EncoderMatcher(library.download("minilm"))
    except UserError as error:
        pytest.skip(str(error))
    same, different = matcher.score([("电费怎么交", "如何缴纳电费"), ("电费怎么交", "玉米怎么种")])
    assert same > matcher.threshold > different
    texts = [row[-1] for row in read_table(RESOURCES / "samples" / "farming_library.csv").rows[:30]]
    exact = sentence_vectors(Encoder(matcher.folder), texts)
    assert (sentence_vectors(Int8Encoder(matcher.folder), texts) * exact).sum(axis=1).min() > 0.99


def test_conversion_keeps_the_pooling_that_is_asked_for_and_no_path(tmp_path):
    published = write_published_encoder(tmp_path / "published", characters="停电")
    (published / "1_Pooling").mkdir()
    (published / "1_Pooling/config.json").write_text('{"pooling_mode_lasttoken": true}')
    folder = library.import_encoder(published)
    assert str(tmp_path) not in str(folder.config)
    encoder = Encoder(folder)
    [tokens] = encoder(encoder.encode(["停电"]))
    assert torch.equal(encoder.pool([tokens])[0], tokens[-1])
    last = torch.nn.functional.normalize(tokens[-1:]).numpy()
    np.testing.assert_allclose(EncoderMatcher(folder).vectors(["停电"]), last, atol=0.05)

    (published / "1_Pooling/config.json").write_text('{"pooling_mode_max_tokens": true}')
    with pytest.raises(UserError, match="max_tokens"):
        library.import_encoder(published, name="other")
