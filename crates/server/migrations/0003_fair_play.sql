-- Clocks that stop for an outage, and pairing that knows who keeps others waiting.
-- A released migration never changes, not even a comment: databases hold its checksum.

-- One row, which every instance renews each second. From here on the times of a match, `expires_at`
-- among them, are in served time: the later of now and `resumes_at`, less `lost`.
CREATE TABLE service (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    resumes_at BIGINT NOT NULL,
    lost BIGINT NOT NULL
);
-- The update to this version is an outage like any other.
INSERT INTO service SELECT 1, seen_at, 0, 0 FROM instances ORDER BY seen_at DESC LIMIT 1;

ALTER TABLE instances ADD COLUMN playing BIGINT NOT NULL DEFAULT 0;

-- 1 while a paired slow match waits for that player to open it, or to make their first move.
ALTER TABLE matches ADD COLUMN black_awaited BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN white_awaited BIGINT NOT NULL DEFAULT 0;

-- The paired matches of the last two days that a player didn't open, or left before their first move.
CREATE TABLE no_shows (
    player BIGINT NOT NULL REFERENCES players,
    code BIGINT NOT NULL,
    missed_at BIGINT NOT NULL,
    PRIMARY KEY (player, code)
);

-- In how many more paired matches a player has moved first than second.
CREATE TABLE first_moves (
    player BIGINT PRIMARY KEY REFERENCES players,
    surplus BIGINT NOT NULL
);
