"""The public Python API. What is listed here keeps working in every later release.

docs/python-api.md shows it in use. Every other module of the package is private.
"""

from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.templates.slots import Need
from matchdesk.documents.vocabulary import ValueType
from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Cancelled, Job
from matchdesk.matching.verdicts import Band
from matchdesk.models.training.recipe import Recipe
from matchdesk.store.backups import back_up, list_backups
from matchdesk.store.datasets import list_datasets, list_rows
from matchdesk.store.imports import list_imports, set_import_removed
from matchdesk.store.labels import Verdict, list_labels
from matchdesk.store.matches import MatchFilter, list_matches
from matchdesk.store.models import list_models, list_runs, rename_model
from matchdesk.store.project import Project
from matchdesk.store.settings import set_word_lists, word_lists
from matchdesk.store.tasks import TaskKind, list_tasks
from matchdesk.tables.columns import Roles
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.types import predict_types, typed_rows
from matchdesk.text.wordlists import WordLists
from matchdesk.workflows.answers import add_answer, unanswered
from matchdesk.workflows.asking import answer_question, next_question, second_look
from matchdesk.workflows.colleagues import (
    agreement,
    conflicts,
    export_batch,
    import_labels,
    merge_labels,
    read_label_file,
)
from matchdesk.workflows.documents.checking import check_uploads, choose_template, recheck
from matchdesk.workflows.documents.erasing import erase_upload
from matchdesk.workflows.documents.exports import export_checks, export_notice, export_notices
from matchdesk.workflows.documents.review import choose_matter, decide, give_verdict, list_cases
from matchdesk.workflows.documents.scorer import explain_choice, train_scorer, use_trained_scorer
from matchdesk.workflows.documents.standalone import check_files
from matchdesk.workflows.documents.templates import (
    add_templates,
    get_template,
    mark_passage,
    mark_slot,
    matters,
    remove_matter,
    remove_template,
    save_matter,
    template_names,
)
from matchdesk.workflows.encoders import (
    download_encoder,
    import_encoder,
    list_encoders,
    use_encoder,
)
from matchdesk.workflows.erasing import erase_import, erase_rows
from matchdesk.workflows.exports import (
    export_groups,
    export_labels,
    export_matches,
    export_own_sheet,
    export_unanswered,
    export_weekly_report,
)
from matchdesk.workflows.groups import group_rows, join_rows, split_rows
from matchdesk.workflows.importing import append_file, create_task, import_file
from matchdesk.workflows.labels import give_types, label_pair, undo
from matchdesk.workflows.matching import (
    calibrate_task,
    explain_pair,
    find_matches,
    list_results,
    search,
)
from matchdesk.workflows.models import delete_model, export_model, import_model, use_model
from matchdesk.workflows.projects import (
    create_project,
    delete_task,
    open_project,
    rename_task,
    restore_project,
)
from matchdesk.workflows.quality import assess, compare, export_quality
from matchdesk.workflows.rules import set_precision, set_rules, set_threshold
from matchdesk.workflows.standalone import (
    classify_table,
    evaluate_examples,
    explain_texts,
    group_table,
    match_table,
    score_pairs,
)
from matchdesk.workflows.training import carry_out_run, discard_run, train_model, train_task

__all__ = [
    "Band",
    "Cancelled",
    "DocumentVerdict",
    "Job",
    "LabelledPair",
    "LabelledText",
    "MatchFilter",
    "Need",
    "Project",
    "ReadOptions",
    "Recipe",
    "Roles",
    "TaskKind",
    "UserError",
    "ValueType",
    "Verdict",
    "WordLists",
    "add_answer",
    "add_templates",
    "agreement",
    "answer_question",
    "append_file",
    "assess",
    "back_up",
    "calibrate_task",
    "carry_out_run",
    "check_files",
    "check_uploads",
    "choose_matter",
    "choose_template",
    "classify_table",
    "compare",
    "conflicts",
    "create_project",
    "create_task",
    "decide",
    "delete_model",
    "delete_task",
    "discard_run",
    "download_encoder",
    "erase_import",
    "erase_rows",
    "erase_upload",
    "evaluate_examples",
    "explain_choice",
    "explain_pair",
    "explain_texts",
    "export_batch",
    "export_checks",
    "export_groups",
    "export_labels",
    "export_matches",
    "export_model",
    "export_notice",
    "export_notices",
    "export_own_sheet",
    "export_quality",
    "export_unanswered",
    "export_weekly_report",
    "find_matches",
    "get_template",
    "give_types",
    "give_verdict",
    "group_rows",
    "group_table",
    "import_encoder",
    "import_file",
    "import_labels",
    "import_model",
    "join_rows",
    "label_pair",
    "list_backups",
    "list_cases",
    "list_datasets",
    "list_encoders",
    "list_imports",
    "list_labels",
    "list_matches",
    "list_models",
    "list_results",
    "list_rows",
    "list_runs",
    "list_tasks",
    "mark_passage",
    "mark_slot",
    "match_table",
    "matters",
    "merge_labels",
    "next_question",
    "open_project",
    "predict_types",
    "read_label_file",
    "read_table",
    "recheck",
    "refresh_task",
    "remove_matter",
    "remove_template",
    "rename_model",
    "rename_task",
    "restore_project",
    "save_matter",
    "score_pairs",
    "search",
    "second_look",
    "set_import_removed",
    "set_precision",
    "set_rules",
    "set_threshold",
    "set_word_lists",
    "split_rows",
    "template_names",
    "train_model",
    "train_scorer",
    "train_task",
    "typed_rows",
    "unanswered",
    "undo",
    "use_encoder",
    "use_model",
    "use_trained_scorer",
    "word_lists",
]
