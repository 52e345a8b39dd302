"""How much one upload may ask of the machine. All are well above what offices bring."""

from matchdesk.errors import UserError
from matchdesk.language import tr

MB = 1 << 20

FILE_BYTES = 200 * MB
XML_BYTES = 64 * MB  # the text of one Word file, unpacked
CHARACTERS = 500_000
PAGES = 500
PIXELS = 120_000_000

ARCHIVE_BYTES = 2048 * MB  # one archive with those inside it, unpacked
ARCHIVE_FILES = 5_000
ARCHIVE_DEPTH = 3


def check_size(size: int, limit: int = FILE_BYTES) -> None:
    if size > limit:
        raise UserError(tr("The file holds more than the limit of {limit} MB.", limit=limit // MB))


def check_characters(count: int) -> None:
    if count > CHARACTERS:
        raise UserError(
            tr("The file has more than the limit of {limit:,} characters.", limit=CHARACTERS)
        )


def check_pages(count: int) -> None:
    if count > PAGES:
        raise UserError(
            tr("The file has {count} pages, and the limit is {limit}.", count=count, limit=PAGES)
        )


def too_many_pixels() -> UserError:
    return UserError(
        tr("The picture has more than the limit of {limit:,} pixels. Scale it down.", limit=PIXELS)
    )


def encrypted() -> UserError:
    return UserError(tr("The file is protected by a password. Ask for a copy without one."))


def unsupported() -> UserError:
    return UserError(
        tr("This kind of file cannot be checked. Save it as docx, PDF, OFD, txt or a picture.")
    )


def damaged() -> UserError:
    return UserError(tr("The file is damaged or incomplete. Ask for it again."))
