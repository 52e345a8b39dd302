CREATE TABLE tasks (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    dataset_id  INTEGER NOT NULL REFERENCES datasets,
    library_id  INTEGER REFERENCES datasets,
    model_id    INTEGER REFERENCES models ON DELETE SET NULL,
    threshold   REAL,  -- NULL: the model's own
    precision   REAL NOT NULL DEFAULT 0.95,
    same_column TEXT,
    within_days INTEGER
);

-- Append-only. A pair's label is its newest event that stands.
CREATE TABLE label_events (
    id       INTEGER PRIMARY KEY,
    task_id  INTEGER NOT NULL REFERENCES tasks,
    pair_key INTEGER NOT NULL,
    text_a   TEXT NOT NULL,
    text_b   TEXT NOT NULL,
    verdict  TEXT,  -- NULL: taken back
    note     TEXT NOT NULL,
    who      TEXT NOT NULL,
    at       TEXT NOT NULL,
    source   TEXT NOT NULL,
    stands   INTEGER NOT NULL  -- 0: a colleague's verdict that the pair's label does not follow
);
CREATE INDEX label_events_by_pair ON label_events (task_id, pair_key);

CREATE VIEW labels AS
SELECT * FROM label_events AS event
WHERE verdict IS NOT NULL AND id = (
    SELECT max(id) FROM label_events
    WHERE task_id = event.task_id AND pair_key = event.pair_key AND stands
);

-- Append-only, like label_events: the types that clerks gave by keyboard.
CREATE TABLE type_events (
    id       INTEGER PRIMARY KEY,
    task_id  INTEGER NOT NULL REFERENCES tasks,
    text     TEXT NOT NULL,
    category TEXT,  -- NULL: taken back
    who      TEXT NOT NULL,
    at       TEXT NOT NULL
);

-- Once a model has learned from an example, or been judged on it, the example keeps that side.
CREATE TABLE sides (
    task_id     INTEGER NOT NULL REFERENCES tasks,
    example_key INTEGER NOT NULL,
    held_out    INTEGER NOT NULL,
    PRIMARY KEY (task_id, example_key)
) WITHOUT ROWID;

CREATE TABLE models (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    task_id    INTEGER NOT NULL REFERENCES tasks,
    name       TEXT NOT NULL,
    folder     TEXT NOT NULL,  -- under models/
    created_at TEXT NOT NULL,
    figures    TEXT NOT NULL   -- JSON: its results on the task's held-out labels
);

-- Training that is waiting, under way or interrupted. Its checkpoints are under runs/ID.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    task_id    INTEGER NOT NULL REFERENCES tasks,
    created_at TEXT NOT NULL,
    recipe     TEXT NOT NULL,  -- JSON
    examples   TEXT            -- JSON: what it learns from, fixed when it first starts
);

-- Small values that belong to a task: what its results were made from, the pair on show, and such.
CREATE TABLE outcomes (
    task_id INTEGER NOT NULL REFERENCES tasks,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL,  -- JSON
    PRIMARY KEY (task_id, name)
);

-- The tables below are results, which can always be computed again.

CREATE TABLE matches (
    id       INTEGER PRIMARY KEY,
    task_id  INTEGER NOT NULL,
    row_id   INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    score    REAL NOT NULL,
    pair_key INTEGER NOT NULL
);
CREATE INDEX matches_by_row ON matches (task_id, row_id, rank);

-- Each row's verdict on its best match: same, check or different.
CREATE TABLE verdicts (
    task_id INTEGER NOT NULL,
    row_id  INTEGER NOT NULL,
    band    TEXT NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;

CREATE TABLE predictions (
    task_id    INTEGER NOT NULL,
    row_id     INTEGER NOT NULL,
    category   TEXT NOT NULL,
    confidence REAL NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;
