"""What an office puts on its notices."""

from dataclasses import dataclass
from enum import StrEnum

from matchdesk.language import tr


class NoticeKind(StrEnum):
    """Which of the letters to an applicant."""

    CORRECTIONS = "corrections"
    ACCEPTANCE = "acceptance"

    def describe(self) -> str:
        if self is NoticeKind.CORRECTIONS:
            return tr("Notice of All Corrections Needed")
        return tr("Notice of Acceptance")


@dataclass(frozen=True)
class Office:
    """The office's details for its notices. What is left empty becomes a line to fill by hand."""

    name: str = ""
    basis: str = ""  # the law that it acts under, unless the matter names its own
    contact: str = ""
    phone: str = ""
    address: str = ""
    days: int = 0  # working days that an applicant has for corrections
