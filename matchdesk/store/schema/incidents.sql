CREATE TABLE group_members (
    task_id INTEGER NOT NULL,
    row_id  INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    typical INTEGER NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;
