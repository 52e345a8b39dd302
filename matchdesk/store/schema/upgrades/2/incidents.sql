-- Every incident that a task has had. One that loses its rows stays, and may get them back.
CREATE TABLE incidents (
    task_id        INTEGER NOT NULL REFERENCES tasks,
    number         INTEGER NOT NULL,
    row_numbers    TEXT NOT NULL,  -- JSON: the rows that it held last
    name           TEXT NOT NULL DEFAULT '',  -- empty: named after its rows
    note           TEXT NOT NULL DEFAULT '',
    status         TEXT NOT NULL DEFAULT 'open',
    closed_through INTEGER NOT NULL DEFAULT 0,  -- the table's last row when it was closed
    PRIMARY KEY (task_id, number)
);

-- A result: the incident that each row is in now.
CREATE TABLE group_members (
    task_id INTEGER NOT NULL,
    row_id  INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    typical INTEGER NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;

-- Questions that a clerk typed in for a caller, one record a call.
CREATE TABLE typed_questions (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    task_id INTEGER NOT NULL REFERENCES tasks,
    text    TEXT NOT NULL,
    at      TEXT NOT NULL
);
