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

INSERT INTO incidents (task_id, number, row_numbers)
SELECT task_id, member.number, json_group_array(rows.number)
FROM group_members AS member JOIN rows ON rows.id = row_id
WHERE task_id IN (SELECT id FROM tasks) GROUP BY task_id, member.number;

-- Questions that a clerk typed in for a caller, one record a call.
CREATE TABLE typed_questions (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    task_id INTEGER NOT NULL REFERENCES tasks,
    text    TEXT NOT NULL,
    at      TEXT NOT NULL
);
