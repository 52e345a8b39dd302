-- Times are ISO 8601 with their offset. A *_key is a hash from store/keys.py.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
);

CREATE TABLE datasets (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    name    TEXT NOT NULL,
    columns TEXT NOT NULL,  -- JSON list; imports add to its end, and removing them takes away
    roles   TEXT NOT NULL,  -- JSON: which columns hold the text, id, answer, category and date
    options TEXT NOT NULL   -- JSON: the sheet, header row and encoding that the clerk chose
);

CREATE TABLE imports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id  INTEGER NOT NULL REFERENCES datasets,
    name        TEXT NOT NULL,
    original    TEXT,           -- the untouched copy under originals/; NULL for pasted rows
    imported_at TEXT NOT NULL,
    added       INTEGER NOT NULL,
    unchanged   INTEGER NOT NULL,
    changed     TEXT NOT NULL,  -- JSON list of the row numbers whose cells changed
    skipped     TEXT NOT NULL,  -- JSON list of the lines that were not rows, with reasons
    row_ranges  TEXT NOT NULL,  -- JSON [[first id, last id], ...] of every row the file held
    removed     INTEGER NOT NULL DEFAULT 0,
    columns     TEXT NOT NULL DEFAULT '[]'  -- JSON list of the table's columns that the file had
);

-- A row whose text, date or rule column changes is stored again under the same number. The current
-- version of a number is the one in the newest import that is not removed.
CREATE TABLE rows (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets,
    import_id  INTEGER NOT NULL REFERENCES imports,
    number     INTEGER NOT NULL,
    current    INTEGER NOT NULL DEFAULT 1,
    text_key   INTEGER NOT NULL,
    text       TEXT NOT NULL,
    cells      TEXT NOT NULL  -- JSON list
);
CREATE INDEX rows_in_order ON rows (dataset_id, current, number);
CREATE INDEX rows_by_text ON rows (text_key);

-- Each value of a cell that has changed, under the import that brought it.
CREATE TABLE cell_history (
    import_id   INTEGER NOT NULL,
    row_id      INTEGER NOT NULL,
    column_name TEXT NOT NULL,
    value       TEXT NOT NULL,
    PRIMARY KEY (import_id, row_id, column_name)
) WITHOUT ROWID;

-- All that is kept of an erased row: hashes, by which it is known when a file brings it again.
-- The hash of an erased text or note belongs to no table and no row, which are then 0.
CREATE TABLE erased_rows (
    key        INTEGER NOT NULL,
    dataset_id INTEGER NOT NULL,
    was        INTEGER NOT NULL,  -- the id that the row had
    PRIMARY KEY (key, dataset_id, was)
) WITHOUT ROWID;
