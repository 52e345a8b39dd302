"""What a cell says: a stored value as the text that Excel shows for it."""

from datetime import datetime, timedelta
from decimal import Decimal

_HALF_SECOND = timedelta(milliseconds=500)


def as_text(value: object) -> str:
    if isinstance(value, float):
        if not -1e15 < value < 1e15:
            return format(Decimal(repr(value)), "f").removesuffix(".0")
        # Excel keeps 15 digits; what follows them is the noise of binary fractions.
        return str(int(value)) if value.is_integer() else format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, datetime):
        return (value + _HALF_SECOND).isoformat(" ", "seconds")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value).upper() if isinstance(value, bool) else str(value)
