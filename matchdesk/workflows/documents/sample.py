"""The documents of the sample project."""

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.paths import RESOURCES
from matchdesk.store.project import Project
from matchdesk.workflows.documents.checking import check_uploads
from matchdesk.workflows.documents.templates import add_templates, save_matter, template_names

SAMPLES = RESOURCES / "samples" / "documents"


def add_sample_documents(project: Project, job: Job = UNWATCHED) -> None:
    add_templates(project, [SAMPLES / "templates"], job.part(0, 0.1))
    required = [name for name in template_names(project) if "西区" not in name]
    save_matter(project, "个体工商户登记（东区）", required)
    check_uploads(project, sorted((SAMPLES / "uploads").iterdir()), job.part(0.1, 1))
