ALTER TABLE imports ADD COLUMN columns TEXT NOT NULL DEFAULT '[]';

-- An import's rows are as wide as the table was then. One that brought none may have had any.
UPDATE imports SET columns = (
    SELECT json_group_array(name.value)
    FROM datasets, json_each(datasets.columns) AS name
    LEFT JOIN (
        SELECT import_id, max(json_array_length(cells)) AS width FROM rows GROUP BY import_id
    ) AS own ON own.import_id = imports.id
    WHERE datasets.id = imports.dataset_id AND (own.width IS NULL OR name.key < own.width)
);

-- These rows hold their cells as the file stored them, with markup and without number formats.
INSERT INTO settings SELECT 'last_literal_row', coalesce(max(id), 0) FROM rows;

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
