-- Each row's verdict on its best match: same, check or different.
CREATE TABLE verdicts (
    task_id INTEGER NOT NULL,
    row_id  INTEGER NOT NULL,
    band    TEXT NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;
