-- Seeks, clocks, ratings, push messages and more than one device.
-- A released migration never changes, not even a comment: databases hold its checksum.

-- From here on `expires_at` of an open match is when to look at it again, which may be early.
ALTER TABLE matches ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN request_key BIGINT;

-- A record holds only its latest moves. `moves` is a JSON list that ends with move `last_number`.
-- A record of version 1 holds them all, until it is next changed.
CREATE TABLE earlier_moves (
    code BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_number BIGINT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (code, last_number)
);

-- Of the turns alone, to recognise a copy. For older games only the whole game's digest is known.
ALTER TABLE games ADD COLUMN turns_digest TEXT NOT NULL DEFAULT '';
UPDATE games SET turns_digest = digest;
CREATE INDEX games_by_turns ON games (seed, turns_digest);

-- A seek is kept for a while after it is over, so that a late copy of it changes nothing.
CREATE TABLE seeks (
    player BIGINT NOT NULL REFERENCES players,
    request_key BIGINT NOT NULL,
    pace TEXT NOT NULL,
    is_waiting BIGINT NOT NULL,
    code BIGINT, -- the match, if it was paired
    made_at BIGINT NOT NULL,
    lapses_at BIGINT NOT NULL,
    PRIMARY KEY (player, request_key)
);
CREATE INDEX seeks_waiting ON seeks (pace, is_waiting, lapses_at);
CREATE INDEX seeks_by_lapse ON seeks (lapses_at);

-- The ladder is the board 'ladder' in `standings`.
CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);

CREATE TABLE transfers (
    player BIGINT PRIMARY KEY REFERENCES players,
    code_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL,
    request_key BIGINT -- of the request that used it
);

-- The tokens that transfers have added to a player's first.
CREATE TABLE devices (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    added_at BIGINT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player);

-- `subscription` is the request, in JSON.
CREATE TABLE subscriptions (
    endpoint TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    subscription TEXT NOT NULL,
    added_at BIGINT NOT NULL
);
CREATE INDEX subscriptions_by_player ON subscriptions (player);

-- What all instances must share: the key that signs push messages.
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
