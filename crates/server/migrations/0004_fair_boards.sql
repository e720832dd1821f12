-- What a place on the ladder rests on, and scores that wait for their place on a leaderboard.
-- A released migration never changes, not even a comment: databases hold its checksum.

-- Each rated game, once for each of its players. `ratings.games` also counts older ones.
CREATE TABLE rated_games (
    player BIGINT NOT NULL REFERENCES players,
    number BIGINT NOT NULL, -- rises with each game of this player's
    opponent BIGINT REFERENCES players, -- null once they are deleted
    first_meeting BIGINT NOT NULL, -- `number` of the pair's first game, which tells those apart
    moves BIGINT NOT NULL,
    day BIGINT NOT NULL, -- on which it ended, in days since 1970
    rating_change DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, number)
);
CREATE INDEX rated_games_by_opponent ON rated_games (opponent, player);

-- Standings that join `standings` once `day` is over.
CREATE TABLE held_standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX held_standings_by_day ON held_standings (day);
