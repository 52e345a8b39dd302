"""Turning a published checkpoint, whatever its age and layout, into an `EncoderFolder`."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.models.encoders.folder import CONFIG, POOLINGS, TOKENIZER, WEIGHTS, EncoderFolder
from matchdesk.models.encoders.tensor_files import write_tensors

_NO_CODE_NO_NETWORK = {"trust_remote_code": False, "local_files_only": True}
_POOLING_NAMES = {"cls_token": "cls", "mean_tokens": "mean", "lasttoken": "last"}


def convert(source: Path, target: Path, name: str) -> EncoderFolder:
    """Write the checkpoint in `source` to `target`, in half precision and without task heads."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model, tokenizer = _load(source)
        pooling = _pooling(source)
    except Exception as error:  # transformers and the readers under it raise every kind
        raise UserError(
            tr(
                "{name} is not a text encoder that MatchDesk can run, or is damaged. It needs "
                "config.json, the weights and the vocabulary, and no program code of its own.",
                name=name,
            )
        ) from error
    if pooling not in POOLINGS:
        raise UserError(
            tr(
                "{name} makes its sentence vectors by “{pooling}” pooling, which MatchDesk does "
                "not have. Choose another encoder.",
                name=name,
                pooling=pooling,
            )
        )
    weights = {
        key: tensor.to(torch.float16 if tensor.is_floating_point() else tensor.dtype, copy=True)
        for key, tensor in model.state_dict().items()
        if not key.startswith("pooler.")
    }
    write_tensors(target / WEIGHTS, weights, {"format": "pt"})
    model.config.name_or_path = name  # not the path, which tells of this PC and its user
    model.config.to_json_file(target / CONFIG, use_diff=False)
    (target / TOKENIZER).write_text(tokenizer.to_str(), encoding="utf-8")
    return EncoderFolder.seal(target, name, pooling)


def _load(source: Path) -> tuple[Any, Any]:
    model, report = transformers.AutoModel.from_pretrained(
        source,
        dtype=torch.float32,
        weights_only=True,
        use_kernels=False,  # or transformers may fetch code from the hub
        output_loading_info=True,
        **_NO_CODE_NO_NETWORK,
    )
    # transformers fills what is missing with random weights, or with an empty vocabulary.
    if any(not key.startswith("pooler.") for key in report["missing_keys"]):
        raise ValueError("weights are missing")
    tokenizer = transformers.AutoTokenizer.from_pretrained(source, **_NO_CODE_NO_NETWORK)
    if not len(tokenizer.all_special_ids) < len(tokenizer) <= model.config.vocab_size:
        raise ValueError("the vocabulary does not fit the weights")
    sample = tokenizer("", return_tensors="pt").input_ids
    if model(input_ids=sample).last_hidden_state.shape[-1] != model.config.hidden_size:
        raise ValueError("it gives no token vectors")
    return model, tokenizer.backend_tokenizer


def _pooling(source: Path) -> str:
    """The pooling that sentence-transformers would use."""
    file = source / "1_Pooling" / CONFIG
    chosen = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    flags = [key.removeprefix("pooling_mode_") for key, on in chosen.items() if on is True]
    modes = chosen.get("pooling_mode") or [flag for flag in flags if flag != "include_prompt"]
    modes = [modes] if isinstance(modes, str) else modes
    return "+".join(_POOLING_NAMES.get(mode, mode) for mode in modes) or "mean"
