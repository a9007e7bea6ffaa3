"""The tables. To change them, append a step to `MIGRATIONS`, whose length is the format."""

_FORMAT_1 = """
CREATE TABLE room (
    id TEXT NOT NULL,
    code TEXT NOT NULL,
    salt BLOB NOT NULL,
    teacher_key BLOB,  -- hashed
    open INTEGER NOT NULL DEFAULT 1,
    solutions INTEGER NOT NULL DEFAULT 0,
    lesson TEXT NOT NULL DEFAULT 'null'
);
-- The hash of each roster's file, so that it is still known when it is no longer named.
CREATE TABLE rosters (digest BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE roster_lines (digest BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    class_group TEXT NOT NULL,
    roster_id TEXT,
    secret BLOB UNIQUE,  -- hashed
    revision INTEGER NOT NULL DEFAULT 0,
    saved INTEGER,
    work_bytes INTEGER NOT NULL DEFAULT 0,
    work_records INTEGER NOT NULL DEFAULT 0,
    hand TEXT NOT NULL DEFAULT 'null'
);
CREATE TABLE records (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
CREATE TABLE checks (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    question TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (student, revision)
);
-- What the board shows, kept up to date at each save so that it never has to read the work.
CREATE TABLE standings (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    question TEXT NOT NULL,
    revision INTEGER NOT NULL,
    saved INTEGER NOT NULL,
    answer BLOB,  -- this and the next two are hashes of texts
    passing BLOB,
    failing BLOB,
    failures INTEGER NOT NULL,
    since INTEGER,
    status TEXT,
    mistake TEXT,
    message TEXT,
    PRIMARY KEY (student, question)
) WITHOUT ROWID;
CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    time INTEGER NOT NULL,
    lesson TEXT NOT NULL
);
CREATE TABLE copies (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    value TEXT NOT NULL,
    PRIMARY KEY (collection, student)
);
CREATE TABLE marks (
    student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    value TEXT NOT NULL
);
CREATE TABLE feedback (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    collection INTEGER REFERENCES collections ON DELETE CASCADE,  -- null for the current work
    time INTEGER NOT NULL,
    value TEXT NOT NULL
);
CREATE INDEX feedback_by_student ON feedback (student, time);
"""

MIGRATIONS = [_FORMAT_1]
