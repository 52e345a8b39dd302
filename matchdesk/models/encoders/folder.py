"""An encoder on disk, in the one form that MatchDesk runs."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from matchdesk.errors import UserError
from matchdesk.language import tr

FORMAT = 1
MANIFEST = "encoder.json"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
FILES = (MANIFEST, CONFIG, TOKENIZER, WEIGHTS)
POOLINGS = {"mean": slice(None), "cls": slice(1), "last": slice(-1, None)}  # tokens to average


@dataclass(frozen=True)
class EncoderFolder:
    path: Path
    name: str
    pooling: str  # how token vectors become a sentence vector: a key of POOLINGS
    fingerprint: str  # of the weights and the tokenizer

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            manifest = json.loads((path / MANIFEST).read_text(encoding="utf-8"))
            if manifest["format"] > FORMAT:
                raise UserError(
                    tr("{path} was made by a newer MatchDesk. Update this one.", path=path)
                )
            folder = cls(path, *(str(manifest[key]) for key in ("name", "pooling", "fingerprint")))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(path) from error
        # The fingerprint names a cache file, so it must not be able to spell a path.
        if not folder.fingerprint.isalnum() or not all((path / file).is_file() for file in FILES):
            raise damaged(path)
        if folder.pooling not in POOLINGS:
            raise damaged(path)
        return folder

    @classmethod
    def seal(cls, path: Path, name: str, pooling: str) -> Self:
        """Write the manifest of a folder that holds the other files."""
        digest = hashlib.sha256(pooling.encode())
        for file in (TOKENIZER, WEIGHTS):
            with (path / file).open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
        folder = cls(path, name, pooling, digest.hexdigest()[:24])
        manifest = {"format": FORMAT} | asdict(folder)
        del manifest["path"]
        (path / MANIFEST).write_text(json.dumps(manifest, indent=2), encoding="utf-8")
        return folder

    @property
    def size(self) -> int:
        """Bytes on disk."""
        return sum((self.path / file).stat().st_size for file in FILES)

    @property
    def config(self) -> dict[str, Any]:
        """The architecture, as transformers describes it."""
        config: dict[str, Any] = json.loads((self.path / CONFIG).read_text(encoding="utf-8"))
        return config

    @property
    def is_plain_bert(self) -> bool:
        """MatchDesk runs this architecture itself, and leaves any other to transformers."""
        config = self.config
        layout = config["model_type"], config.get("hidden_act")
        positions = config.get("position_embedding_type") or "absolute"
        return layout == ("bert", "gelu") and positions == "absolute"

    def copy_to(self, target: Path) -> None:
        target.mkdir(exist_ok=True)
        for file in FILES:
            shutil.copyfile(self.path / file, target / file)


@contextmanager
def naming_damage(folder: EncoderFolder) -> Iterator[None]:
    """For loading its files. tokenizers and safetensors raise plain exceptions."""
    try:
        yield
    except (MemoryError, UserError):
        raise
    except Exception as error:
        raise damaged(folder.path) from error


def damaged(path: Path) -> UserError:
    return UserError(
        tr("The encoder in {path} is damaged. Download or import it again.", path=path)
    )
