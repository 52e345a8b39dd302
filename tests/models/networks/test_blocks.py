"""Each published block against its formula, written out in loops on small tensors."""

import math

import pytest
import torch
from torch import nn
from torch.testing import assert_close

from matchdesk.models.networks.bert_bilstm_attn import SelfAttention
from matchdesk.models.networks.bert_mvlstm import Highway, Interaction, Whitening, k_max
from matchdesk.models.networks.do_bilstm import WINDOWS, Convolutions, compare
from matchdesk.models.networks.feature_enhanced import (
    DistanceAttention,
    Fusion,
    Matching,
    align,
    enhance,
)
from matchdesk.models.networks.layers import Recurrent, pad


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def mask_of(*lengths):
    return torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]


def test_the_bilstm_equals_torchs_on_each_text_alone():
    ours, theirs = Recurrent(3, 4, layers=2), nn.LSTM(3, 4, 2, bidirectional=True)
    for depth, layer in enumerate(ours.layers):
        for lstm, suffix in zip(layer, ("", "_reverse"), strict=True):
            for name, value in lstm.named_parameters():
                getattr(theirs, name.replace("l0", f"l{depth}") + suffix).data = value.data
    texts = [torch.randn(5, 3), torch.randn(2, 3)]
    states = ours(*pad(texts))
    for text, row in zip(texts, states, strict=True):
        assert_close(row[: len(text)], theirs(text)[0])


def test_whitened_vectors_have_mean_zero_and_identity_covariance():
    vectors = torch.randn(200, 4) @ torch.randn(4, 4) + 3
    whitening = Whitening(4, 4)
    whitening.fit(vectors)
    white = whitening(vectors)
    assert_close(white.mean(0), torch.zeros(4), atol=1e-4, rtol=0)
    assert_close(white.T @ white / 200, torch.eye(4), atol=1e-3, rtol=0)


@pytest.mark.parametrize("vectors", [torch.ones(5, 8), torch.eye(8)[:4], torch.ones(1, 8)])
def test_whitening_stays_bounded_with_fewer_texts_than_dimensions(vectors):
    whitening = Whitening(8, 8)
    whitening.fit(vectors)
    assert whitening(torch.randn(3, 8)).abs().max() < 100


def test_refitted_whitening_keeps_its_axes():
    vectors = torch.randn(400, 6)  # equal variances: the SVD's own axes are arbitrary
    whitening = Whitening(6, 6)
    whitening.fit(vectors)
    before = whitening(vectors)
    moved = vectors + 0.05 * torch.randn(400, 6)
    whitening.fit(moved)
    assert (whitening(vectors) - before).abs().max() < 0.1
    assert_close(whitening(moved).T @ whitening(moved) / 400, torch.eye(6), atol=1e-3, rtol=0)


def test_tensor_interaction():
    block, a, b = Interaction(3, slices=2), torch.randn(1, 4, 3), torch.randn(1, 2, 3)
    nn.init.normal_(block.tensor)
    cells = block(a, b)[0]
    for i, u in enumerate(a[0]):
        for j, v in enumerate(b[0]):
            bilinear = torch.stack([u @ matrix @ v for matrix in block.tensor])
            assert_close(cells[:, i, j], torch.relu(bilinear + block.linear(torch.cat([u, v]))))


def test_an_untrained_interaction_is_strongest_where_a_token_meets_itself():
    states = torch.randn(1, 6, 256) / 5
    cells = Interaction(256, slices=5)(states, states.flip(1))[0]
    assert cells.argmax(-1).tolist() == [[5, 4, 3, 2, 1, 0]] * 5


def test_k_max_skips_padding_and_fills_a_short_pair_with_zeros():
    cells = torch.tensor([[[[1.0, 9.0], [3.0, 9.0]], [[4.0, 9.0], [2.0, 9.0]]]])
    values, places = k_max(cells, torch.tensor([[[True, False], [True, False]]]), k=3)
    assert values.tolist() == [[3, 1, 0, 4, 2, 0]]
    assert places.tolist() == [[2, 0, -1, 0, 2, -1]]


def test_highway():
    block, z = Highway(4), torch.randn(2, 4)
    gate = 1 / (1 + torch.exp(-(z @ block.gate.weight.T + block.gate.bias)))
    assert_close(block(z), gate * block.transform(z).clamp(min=0) + (1 - gate) * z)


def test_self_attention():
    block, states = SelfAttention(4, size=3, rows=2), torch.randn(2, 5, 4)
    summary, weights = block(states, mask_of(5, 3))
    h = states[1, :3]
    a = torch.softmax(block.second.weight @ torch.tanh(block.first.weight @ h.T), dim=1)
    assert_close(weights[1], torch.cat([a, torch.zeros(2, 2)], 1))
    assert_close(summary[1], a @ h)


def test_inference_enhancement():
    a, b = torch.randn(4, 3), torch.randn(2, 3)
    states, mask = pad([a, b])
    aligned, _ = align(states @ states.flip(0).mT, states, mask)
    for side, (own, other) in enumerate([(a, b), (b, a)]):
        for i, state in enumerate(own):
            e = torch.stack([(state @ each).exp() for each in other])
            tilde = (e / e.sum()) @ other
            expected = torch.cat([state, tilde, state - tilde, state * tilde])
            assert_close(enhance(states, aligned)[side, i], expected)


@pytest.mark.parametrize(("penalty", "cost"), [("linear", float), ("exponential", math.exp)])
def test_distance_attention(penalty, cost):
    block, states = DistanceAttention(3, window=2, penalty=penalty), torch.randn(2, 6, 3)
    near, _ = block(states, mask_of(6, 5))
    g = states[1, :5]
    for i in range(5):
        m = [0 if abs(i - j) < 2 else -cost(abs(i - j)) for j in range(5)]
        s = torch.stack([torch.tanh(block.own(g[i]) + block.other(g[j])) + m[j] for j in range(5)])
        assert_close(near[1, i], (s.exp() / s.exp().sum(0) * g).sum(0))


def test_fusion_lies_between_its_inputs_by_the_gate():
    block, a, b = Fusion(3), torch.randn(3), torch.randn(3)
    assert_close(block(a, b), torch.lerp(b, a, block.gate(torch.cat([a, b])).sigmoid()))


def test_the_three_matching_functions():
    block = Matching(4, cosine=True, projected=True, joined=True)
    p, q = torch.randn(4), torch.randn(4)
    centred = torch.corrcoef(torch.stack([p, q]))[0, 1]
    projected = torch.sigmoid((p @ block.own.weight.T) @ (q @ block.other.weight.T))
    expected = torch.cat([centred[None], projected[None], p, q, p * q, p - q, p + q])
    assert_close(block(p, q), expected)


def test_convolutions_take_each_filters_strongest_window():
    block, words = Convolutions(3, filters=2), torch.randn(4, 3)
    pooled = block(*pad([words, torch.randn(9, 3)]))[0].view(len(WINDOWS), 2)
    padded = torch.cat([words, torch.zeros(4, 3)])
    for window, conv, got in zip(WINDOWS, block.windows, pooled, strict=True):
        each = [
            (conv.weight * padded[at : at + window].T).sum((1, 2)) + conv.bias for at in range(4)
        ]
        assert_close(got, torch.stack(each).clamp(min=0).amax(0))


def test_comparing_two_documents():
    got = compare(torch.tensor([[3.0, 4.0]]), torch.tensor([[4.0, 3.0]]))
    assert_close(got, torch.tensor([[1, 1, 12, 12, 24 / 25]]))
