"""The public Python API. What is listed here keeps working in every later release.

docs/python-api.md shows it in use. Every other module of the package is private.
"""

from matchdesk.documents.casework.office import NoticeKind, Office
from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import DocumentVerdict, Finding
from matchdesk.documents.templates.slots import Need
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Cancelled, Job, Progress
from matchdesk.labelling.questions import Question
from matchdesk.matching.verdicts import Band
from matchdesk.models.protocols import Explanation, Heatmap
from matchdesk.models.training.recipe import Recipe
from matchdesk.store.backups import Backup, back_up, list_backups
from matchdesk.store.datasets import Dataset, Row, list_datasets, list_rows
from matchdesk.store.groups import IncidentStatus
from matchdesk.store.imports import Import, list_imports, set_import_removed
from matchdesk.store.labels import Label, Verdict, list_labels
from matchdesk.store.matches import Match, MatchFilter, list_matches
from matchdesk.store.models import StoredModel, list_models, list_runs, rename_model
from matchdesk.store.project import Project
from matchdesk.store.settings import set_word_lists, word_lists
from matchdesk.store.tasks import Task, TaskKind, list_tasks
from matchdesk.tables.columns import Roles
from matchdesk.tables.labelled import PairColumns
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tasks.incidents import Group
from matchdesk.tasks.library import LibraryEntry
from matchdesk.tasks.quality import Comparison
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.results import RowResult
from matchdesk.tasks.types import TypedRow, predict_types, typed_rows
from matchdesk.text.wordlists import WordLists
from matchdesk.workflows.answers import add_answer, add_entry, edit_entry, remove_entry, unanswered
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
from matchdesk.workflows.documents.erasing import erase_case, erase_upload
from matchdesk.workflows.documents.exports import export_checks, export_notice, export_notices
from matchdesk.workflows.documents.office import get_office, set_office, use_notice_form
from matchdesk.workflows.documents.review import (
    choose_matter,
    decide,
    dismiss_for_template,
    give_verdict,
    list_cases,
    move_upload,
    set_case_number,
)
from matchdesk.workflows.documents.scorer import explain_choice, train_scorer, use_trained_scorer
from matchdesk.workflows.documents.standalone import check_files
from matchdesk.workflows.documents.templates import (
    add_templates,
    get_template,
    mark_passage,
    mark_slot,
    matters,
    remove_matter,
    remove_standing_rule,
    remove_template,
    save_matter,
    standing_rules,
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
    export_by_type,
    export_groups,
    export_labels,
    export_library,
    export_matches,
    export_own_sheet,
    export_unanswered,
    export_weekly_report,
)
from matchdesk.workflows.groups import (
    describe_group,
    group_rows,
    join_rows,
    merge_groups,
    move_rows,
    split_rows,
)
from matchdesk.workflows.importing import append_file, create_task, import_file
from matchdesk.workflows.labels import Edit, give_types, label_pair, undo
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
    TableResult,
    classify_table,
    evaluate_examples,
    explain_texts,
    group_table,
    match_table,
    score_pairs,
)
from matchdesk.workflows.training import carry_out_run, discard_run, train_model, train_task

__all__ = [
    "Backup",
    "Band",
    "Cancelled",
    "Case",
    "CheckedFile",
    "Comparison",
    "Dataset",
    "DocumentVerdict",
    "Edit",
    "Explanation",
    "Finding",
    "Group",
    "Heatmap",
    "Import",
    "IncidentStatus",
    "Job",
    "Label",
    "LabelledPair",
    "LabelledText",
    "LibraryEntry",
    "Match",
    "MatchFilter",
    "Need",
    "NoticeKind",
    "Office",
    "PairColumns",
    "Progress",
    "Project",
    "Question",
    "ReadOptions",
    "Recipe",
    "Roles",
    "Row",
    "RowResult",
    "StoredModel",
    "Table",
    "TableResult",
    "Task",
    "TaskKind",
    "Template",
    "TypedRow",
    "UserError",
    "ValueType",
    "Verdict",
    "WordLists",
    "add_answer",
    "add_entry",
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
    "describe_group",
    "discard_run",
    "dismiss_for_template",
    "download_encoder",
    "edit_entry",
    "erase_case",
    "erase_import",
    "erase_rows",
    "erase_upload",
    "evaluate_examples",
    "explain_choice",
    "explain_pair",
    "explain_texts",
    "export_batch",
    "export_by_type",
    "export_checks",
    "export_groups",
    "export_labels",
    "export_library",
    "export_matches",
    "export_model",
    "export_notice",
    "export_notices",
    "export_own_sheet",
    "export_quality",
    "export_unanswered",
    "export_weekly_report",
    "find_matches",
    "get_office",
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
    "merge_groups",
    "merge_labels",
    "move_rows",
    "move_upload",
    "next_question",
    "open_project",
    "predict_types",
    "read_label_file",
    "read_table",
    "recheck",
    "refresh_task",
    "remove_entry",
    "remove_matter",
    "remove_standing_rule",
    "remove_template",
    "rename_model",
    "rename_task",
    "restore_project",
    "save_matter",
    "score_pairs",
    "search",
    "second_look",
    "set_case_number",
    "set_import_removed",
    "set_office",
    "set_precision",
    "set_rules",
    "set_threshold",
    "set_word_lists",
    "split_rows",
    "standing_rules",
    "template_names",
    "train_model",
    "train_scorer",
    "train_task",
    "typed_rows",
    "unanswered",
    "undo",
    "use_encoder",
    "use_model",
    "use_notice_form",
    "use_trained_scorer",
    "word_lists",
]
