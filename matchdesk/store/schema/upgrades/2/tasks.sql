-- Each row's verdict on its best match: same, check or different.
CREATE TABLE verdicts (
    task_id INTEGER NOT NULL,
    row_id  INTEGER NOT NULL,
    band    TEXT NOT NULL,
    PRIMARY KEY (task_id, row_id)
) WITHOUT ROWID;

-- The built-in score is another one, so a threshold that was set for it goes on record.
INSERT OR REPLACE INTO outcomes
SELECT id, 'lapsed_threshold', json_object('threshold', threshold, 'told', json('false'))
FROM tasks WHERE threshold IS NOT NULL AND model_id IS NULL;
UPDATE tasks SET threshold = NULL WHERE model_id IS NULL;
DELETE FROM outcomes WHERE name IN ('results', 'calibration')
AND task_id IN (SELECT id FROM tasks WHERE kind != 'sorting');
