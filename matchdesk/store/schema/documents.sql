-- A digest is the SHA-256 of a file, and names its untouched copy under documents/.

CREATE TABLE templates (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    name    TEXT NOT NULL UNIQUE,
    digest  TEXT NOT NULL,
    marks   TEXT NOT NULL,  -- JSON: the clerk's corrections to its slots
    content TEXT NOT NULL   -- JSON: its text, block by block
);

CREATE TABLE matters (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT NOT NULL UNIQUE,
    basis TEXT NOT NULL DEFAULT ''  -- the law that its notices cite
);

CREATE TABLE matter_templates (
    matter_id   INTEGER NOT NULL REFERENCES matters ON DELETE CASCADE,
    template_id INTEGER NOT NULL REFERENCES templates ON DELETE CASCADE,
    PRIMARY KEY (matter_id, template_id)
);

-- A case is named after the folder that its first uploads came in.
-- It has a row here once its matter is chosen.
CREATE TABLE cases (
    name      TEXT PRIMARY KEY,
    matter_id INTEGER REFERENCES matters ON DELETE CASCADE  -- NULL: it is for no matter
);

CREATE TABLE uploads (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    case_name TEXT NOT NULL,  -- empty for a file that came on its own
    name      TEXT NOT NULL,
    digest    TEXT NOT NULL,
    added_at  TEXT NOT NULL,
    basis     TEXT NOT NULL,  -- which library and scorer `result` came from
    result    TEXT NOT NULL,  -- JSON: the template, findings and values
    landmarks TEXT NOT NULL,  -- JSON: offsets that correspond in the template and the upload
    content   TEXT,           -- JSON, as for a template; NULL if unreadable
    folder    TEXT NOT NULL DEFAULT '',    -- that it came in, which need not be its case's
    hand_in   INTEGER NOT NULL DEFAULT 1,  -- which of the case's hand-ins it came with
    replaced_by INTEGER REFERENCES uploads ON DELETE SET NULL
);

CREATE INDEX uploads_by_name ON uploads (case_name, name);

-- What the clerk decided is keyed to the file's bytes, so it outlives any re-check.
CREATE TABLE document_reviews (
    digest      TEXT PRIMARY KEY,
    corrected   INTEGER NOT NULL DEFAULT 0,  -- whether the clerk chose the template
    template_id INTEGER REFERENCES templates ON DELETE SET NULL,  -- NULL: none fits
    verdict     TEXT,
    note        TEXT NOT NULL DEFAULT '',
    who         TEXT NOT NULL,
    at          TEXT NOT NULL,
    corrected_by TEXT,  -- `who` and `at` are for the verdict and the note
    corrected_at TEXT
);

CREATE TABLE finding_decisions (
    digest   TEXT NOT NULL,
    finding  TEXT NOT NULL,  -- the finding's key
    accepted INTEGER NOT NULL,
    who      TEXT NOT NULL,
    at       TEXT NOT NULL,
    PRIMARY KEY (digest, finding)
);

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
