-- A SQLite database of version 2, dumped while a match was open. Never change it.
-- The players' tokens are `black` and `white`, and white's other device has `added`.
-- The push key was made for this sample, and serves nowhere else.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'start','2026-12-25 17:27:53',1,X'9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837',21771374);
INSERT INTO _sqlx_migrations VALUES(2,'opponents','2026-12-25 17:27:53',1,X'3c0405356f1dcc6943a50f859efacfa65183fa8e6c1f8d189c231843482736e3df14888ff2b2eee8b11ad60baaf706e5',11032678);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);
INSERT INTO players VALUES(1284561745055725145,'c006c7e3ab14d686f63524136f1ec7c5e553d839bc01c851e4dc9de2bdbfc589','Sunny Moose 245');
INSERT INTO players VALUES(5239751153609390683,'018fa96a44715c90bf93be148069cb28dd45d398f2cc75aa1565311f6e55d174','Merry Badger 959');
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL, turns_digest TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, seed)
);
INSERT INTO games VALUES(1284561745055725145,1,'64b8431f07d4d238de4129295a7af6e1',8000,1,'447ea540fed17e8ac099d9fb9ad1fb58');
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
INSERT INTO standings VALUES(1284561745055725145,'basic/all',8000,-1925035200729);
INSERT INTO standings VALUES(1284561745055725145,'basic/week/3183',8000,-1925035200729);
CREATE TABLE tallies (
    board TEXT NOT NULL,
    span BIGINT NOT NULL,
    low BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, span, low)
);
INSERT INTO tallies VALUES('basic/all',1,8000,1);
INSERT INTO tallies VALUES('basic/all',100,8000,1);
INSERT INTO tallies VALUES('basic/week/3183',1,8000,1);
INSERT INTO tallies VALUES('basic/week/3183',100,8000,1);
CREATE TABLE matches (
    code BIGINT PRIMARY KEY,
    record TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    is_open BIGINT NOT NULL DEFAULT 1,
    black_player BIGINT,
    white_player BIGINT,
    black_instance BIGINT,
    white_instance BIGINT
, revision BIGINT NOT NULL DEFAULT 0, request_key BIGINT);
INSERT INTO matches VALUES(414943798,'{"code":"414943798","revision":7,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"23131010/01313232/32020101/10202323/23131010/10202323/32020101/10202323/32020101/01313232","first":"black"},"seats":{"black":{"occupant":{"player":{"id":1284561745055725145,"name":"Sunny Moose 245"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":5239751153609390683,"name":"Merry Badger 959"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w5,5"],"to_move":"black","ending":{"type":"resigned","winner":"black"},"rematch":null,"active_at":1925035200265,"created_at":1925035200180,"review_at":1927627200265,"timer":{"pace":"live","left":{"black":304928,"white":304987},"ran_out":false},"ratings":{"black":{"before":{"value":1500,"provisional":true},"after":{"value":1662,"provisional":true}},"white":{"before":{"value":1500,"provisional":true},"after":{"value":1338,"provisional":true}}}}',1927627200265,0,1284561745055725145,5239751153609390683,NULL,NULL,7,NULL);
INSERT INTO matches VALUES(747612951,'{"code":"747612951","revision":43,"setup":{"rules":{"version":1,"name":"Small","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Any","trash":true,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"0202/3131/0202/3131","first":"black"},"seats":{"black":{"occupant":{"player":{"id":1284561745055725145,"name":"Sunny Moose 245"}},"socket":{"instance":-7163841527979501179,"number":560187614},"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":5239751153609390683,"name":"Merry Badger 959"}},"socket":{"instance":-7163841527979501179,"number":725003631},"done":null,"wants_rematch":false}},"earlier_moves":29,"latest_moves":["1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash"],"to_move":"black","ending":null,"rematch":null,"active_at":1925035200708,"created_at":1925035200280,"review_at":1925294400304,"timer":{"pace":"slow","left":{"black":259200000,"white":259200000},"ran_out":false}}',1925294400304,1,1284561745055725145,5239751153609390683,-7163841527979501179,-7163841527979501179,43,7);
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
INSERT INTO instances VALUES(-7163841527979501179,1925035200970);
CREATE TABLE earlier_moves (
    code BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_number BIGINT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (code, last_number)
);
INSERT INTO earlier_moves VALUES(747612951,29,'["b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1","1,1:trash","b1,1"]');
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
INSERT INTO seeks VALUES(1284561745055725145,-6170974972012735573,'live',0,414943798,1925035200163,1925035215163);
INSERT INTO seeks VALUES(5239751153609390683,-6170974972012735573,'live',0,414943798,1925035200176,1925035215176);
INSERT INTO seeks VALUES(1284561745055725145,1,'slow',1,NULL,1925035200716,1925640000716);
CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
INSERT INTO ratings VALUES(1284561745055725145,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1925035200268);
INSERT INTO ratings VALUES(5239751153609390683,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,1925035200268);
CREATE TABLE transfers (
    player BIGINT PRIMARY KEY REFERENCES players,
    code_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL,
    request_key BIGINT -- of the request that used it
);
INSERT INTO transfers VALUES(5239751153609390683,'5865d10bfb175c531cae703c91f2098706f218987e876b6da915604c4eaa5a40',1925035800901,3);
CREATE TABLE devices (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    added_at BIGINT NOT NULL
);
INSERT INTO devices VALUES('279b8a60f444fa8b6275687ce7e44363d97f72f88e4a3285baf0d9ed812e4061',5239751153609390683,1925035200905);
CREATE TABLE subscriptions (
    endpoint TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    subscription TEXT NOT NULL,
    added_at BIGINT NOT NULL
);
INSERT INTO subscriptions VALUES('http://127.0.0.1:36947/201/a',1284561745055725145,'{"endpoint":"http://127.0.0.1:36947/201/a","keys":{"p256dh":"BB4YUy_UdUwC8wQdnHXOszuD_9gax85P6ILMscmLxYlupGwxHE4v9A3ZajZT5uRURdMt_khuztdcepDGoYiBwKM","auth":"CQkJCQkJCQkJCQkJCQkJCQ"}}',1925035200913);
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
INSERT INTO secrets VALUES('push','74959ae6b655f25e2e855428e040d0eec9744b746300ce76794e4449ee33965f');
CREATE INDEX standings_in_order ON standings (board, score, seniority, player);
CREATE INDEX matches_by_expiry ON matches (expires_at);
CREATE INDEX matches_by_black ON matches (black_player);
CREATE INDEX matches_by_white ON matches (white_player);
CREATE INDEX games_by_turns ON games (seed, turns_digest);
CREATE INDEX seeks_waiting ON seeks (pace, is_waiting, lapses_at);
CREATE INDEX seeks_by_lapse ON seeks (lapses_at);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
COMMIT;
