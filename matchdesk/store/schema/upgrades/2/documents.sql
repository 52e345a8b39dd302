ALTER TABLE matters ADD COLUMN basis TEXT NOT NULL DEFAULT '';
ALTER TABLE uploads ADD COLUMN folder TEXT NOT NULL DEFAULT '';
UPDATE uploads SET folder = case_name;
ALTER TABLE uploads ADD COLUMN hand_in INTEGER NOT NULL DEFAULT 1;
ALTER TABLE uploads ADD COLUMN replaced_by INTEGER REFERENCES uploads ON DELETE SET NULL;
ALTER TABLE document_reviews ADD COLUMN corrected_by TEXT;
ALTER TABLE document_reviews ADD COLUMN corrected_at TEXT;

-- Where each page is from, for an upload made of several photos or of part of a file. Its own
-- digest then names no file.
CREATE TABLE upload_pages (
    upload_id   INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
    page        INTEGER NOT NULL,
    digest      TEXT NOT NULL,
    name        TEXT NOT NULL,
    source_page INTEGER NOT NULL,
    PRIMARY KEY (upload_id, page)
);

CREATE INDEX uploads_by_digest ON uploads (digest);
CREATE INDEX uploads_by_successor ON uploads (replaced_by);

CREATE TABLE case_numbers (
    name   TEXT PRIMARY KEY,
    number TEXT NOT NULL
);

-- An office's own Word file for a kind of notice.
CREATE TABLE notice_forms (
    kind TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    file BLOB NOT NULL
);
