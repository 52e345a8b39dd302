"""A `do-bilstm` model, trained on the library, as the scorer that picks templates."""

from matchdesk.documents.casework.shelves import TrainedScorer, load_library
from matchdesk.documents.templates.template import opening
from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Pair
from matchdesk.store import uploads
from matchdesk.store.project import Project
from matchdesk.workflows.documents.templates import get_template

KIND = "do-bilstm"


def train_scorer(project: Project, minutes: float = 5.0, job: Job = UNWATCHED) -> None:
    """Train from the library and the clerk's corrections. `use_trained_scorer` puts it to use."""
    from matchdesk.documents.practice import practice_pairs
    from matchdesk.models.training.recipe import Recipe
    from matchdesk.models.training.train import train

    library = load_library(project)
    if len({template.letters for template in library.templates.values()}) < 3:
        raise UserError(tr("Training needs at least three different templates."))
    corrected = [upload for upload in uploads.list_uploads(project) if upload.corrected]
    corrections = [
        (document, upload.chosen)
        for upload in corrected
        if (document := uploads.upload_document(project, upload.id))
    ]
    pairs = practice_pairs(library, corrections, job=job.part(0, 0.1))
    folder = TrainedScorer(project).folder
    train(Recipe(KIND, minutes=minutes), pairs, folder, job=job.part(0.1, 1))
    TrainedScorer(project).record_training(upload.digest for upload in corrected)


def use_trained_scorer(project: Project, used: bool = True) -> None:
    """Pick templates with the model from `train_scorer`, or again with the built-in picker."""
    TrainedScorer(project).use(used)


def explain_choice(project: Project, upload_id: int, template: str) -> tuple[Pair, Explanation]:
    """The two texts that the trained model read, and how alike it finds their regions."""
    model = TrainedScorer(project).load()
    document = uploads.upload_document(project, upload_id)
    if document is None:
        raise UserError(tr("No text was found in the file."))
    pair = opening(document), opening(get_template(project, template).document)
    return pair, model.explain(*pair)
