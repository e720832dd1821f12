-- One schema for SQLite and PostgreSQL. Times are milliseconds since 1970, in UTC.
-- A released migration never changes, not even a comment: databases hold its checksum.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);

-- Every game that was counted, with the answer that it got.
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    PRIMARY KEY (player, seed)
);

-- Each player's best on each board, such as 'basic/all', 'basic/week/2973' or 'basic/day/20812'.
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
CREATE INDEX standings_in_order ON standings (board, score, seniority, player);

-- How many standings have a score from `low` to `low + span - 1`, for the spans 1 and 100.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    span BIGINT NOT NULL,
    low BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, span, low)
);

-- `record` is the match, in JSON. The columns after it repeat what queries look for.
CREATE TABLE matches (
    code BIGINT PRIMARY KEY,
    record TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    is_open BIGINT NOT NULL DEFAULT 1,
    black_player BIGINT,
    white_player BIGINT,
    black_instance BIGINT,
    white_instance BIGINT
);
CREATE INDEX matches_by_expiry ON matches (expires_at);
CREATE INDEX matches_by_black ON matches (black_player);
CREATE INDEX matches_by_white ON matches (white_player);

-- The running servers. The players on one that falls silent are marked absent.
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
