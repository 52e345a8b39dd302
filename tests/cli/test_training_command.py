from tests.support.training import save_library


def test_a_library_with_other_wordings_trains_a_matcher(matchdesk, tmp_path):
    small = "--set", "encoder=none", "--set", "epochs=1", "--set", "vector_size=8"
    done = matchdesk("train", "feature-enhanced", save_library(tmp_path), *small, "-o", "model")
    assert done.status == 0, done.err
    assert "90 other wordings" in done.err
    assert (
        0 < matchdesk("explain", "停电", "停电了", "--model", "model", "--json").json["score"] < 1
    )
