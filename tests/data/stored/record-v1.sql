PRAGMA user_version = 1;
CREATE TABLE games (
    number      INTEGER PRIMARY KEY,
    ticket      TEXT NOT NULL UNIQUE,
    ended       TEXT NOT NULL,
    mode        TEXT NOT NULL,
    result      TEXT NOT NULL,
    verdict     TEXT NOT NULL,
    assisted    INTEGER NOT NULL,
    seconds     REAL NOT NULL,
    bbbv        INTEGER NOT NULL,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    mines       INTEGER NOT NULL,
    neighbours  INTEGER NOT NULL,
    first_click TEXT NOT NULL,
    win         TEXT NOT NULL
);
INSERT INTO games VALUES
(1, 't1', '2026-01-01T12:00:00+00:00', 'solo', 'won', 'won', 0, 12.5, 14, 9, 9, 10, 8, 'opening', 'clear'),
(2, 't2', '2026-01-02T12:00:00+00:00', 'assisted', 'won', 'won', 1, 3.0, 9, 9, 9, 10, 8, 'opening', 'clear'),
(3, 't3', '2026-01-03T12:00:00+00:00', 'solo', 'lost', 'needless-guess', 0, 7.25, 21, 9, 9, 10, 8, 'opening', 'clear'),
(4, 't4', '2026-01-04T12:00:00+00:00', 'solo', 'lost', 'forced-guess', 0, 95.0, 170, 30, 16, 99, 8, 'opening', 'clear'),
(5, 't5', '2026-01-05T12:00:00+00:00', 'solo', 'lost', 'blunder', 0, 40.0, 155, 30, 16, 99, 8, 'opening', 'clear'),
(6, 't6', '2026-01-06T12:00:00+00:00', 'versus', 'drawn', 'won', 1, 300.0, 161, 30, 16, 99, 8, 'opening', 'clear');
