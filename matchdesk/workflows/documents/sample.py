"""The documents of the sample project."""

from matchdesk.documents.casework.office import Office
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.paths import RESOURCES
from matchdesk.store.project import Project
from matchdesk.workflows.documents.checking import check_uploads
from matchdesk.workflows.documents.office import set_office
from matchdesk.workflows.documents.templates import add_templates, save_matter, template_names

SAMPLES = RESOURCES / "samples" / "documents"
_OFFICE = Office("示例市东区政务服务中心", phone="12345", address="示例市东区政务路1号", days=5)


def add_sample_documents(project: Project, job: Job = UNWATCHED) -> None:
    add_templates(project, [SAMPLES / "templates"], job.part(0, 0.1))
    required = [name for name in template_names(project) if "西区" not in name]
    save_matter(project, "个体工商户登记（东区）", required)
    set_office(project, _OFFICE)
    check_uploads(project, sorted((SAMPLES / "uploads").iterdir()), job.part(0.1, 1))
