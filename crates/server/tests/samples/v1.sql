-- A SQLite database of version 1, dumped while a match was open. Never change it.
-- The players' tokens are `black` and `white`; white has posted `v1-game.json`.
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
INSERT INTO _sqlx_migrations VALUES(1,'start','2026-12-25 03:14:34',1,X'9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837',6644908);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);
INSERT INTO players VALUES(-4406606455680145675,'c006c7e3ab14d686f63524136f1ec7c5e553d839bc01c851e4dc9de2bdbfc589','Nimble Tiger 235');
INSERT INTO players VALUES(3801379329463537164,'018fa96a44715c90bf93be148069cb28dd45d398f2cc75aa1565311f6e55d174','Wise Lynx 437');
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    PRIMARY KEY (player, seed)
);
INSERT INTO games VALUES(-4406606455680145675,-2063535409116852993,'cee68a0d1176621368ffff761a0bbc93',5000,1);
INSERT INTO games VALUES(3801379329463537164,-1,'12f08bc22bdb75f57dc30f903cf1e340',8000,1);
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
INSERT INTO standings VALUES(-4406606455680145675,'basic/all',5000,-1925035200148);
INSERT INTO standings VALUES(-4406606455680145675,'basic/week/3183',5000,-1925035200148);
INSERT INTO standings VALUES(-4406606455680145675,'basic/day/22280',5000,-1925035200148);
INSERT INTO standings VALUES(3801379329463537164,'basic/all',8000,-1925035200209);
INSERT INTO standings VALUES(3801379329463537164,'basic/week/3183',8000,-1925035200209);
CREATE TABLE tallies (
    board TEXT NOT NULL,
    span BIGINT NOT NULL,
    low BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, span, low)
);
INSERT INTO tallies VALUES('basic/all',1,5000,1);
INSERT INTO tallies VALUES('basic/all',100,5000,1);
INSERT INTO tallies VALUES('basic/day/22280',1,5000,1);
INSERT INTO tallies VALUES('basic/day/22280',100,5000,1);
INSERT INTO tallies VALUES('basic/week/3183',1,5000,1);
INSERT INTO tallies VALUES('basic/week/3183',100,5000,1);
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
);
INSERT INTO matches VALUES(588003824,'{"code":"588003824","revision":24,"setup":{"rules":{"version":1,"name":"Small","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Any","trash":true,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"2010/0232/3101/1323","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-4406606455680145675,"name":"Nimble Tiger 235"}},"socket":null,"done":"2023/1310/2023/1310","wants_rematch":false},"white":{"occupant":{"player":{"id":3801379329463537164,"name":"Wise Lynx 437"}},"socket":null,"done":"0232/2010/1323/2010","wants_rematch":true}},"moves":["b1,1","w3,1","b2,1","w4,1","b1,2","w3,2","b2,2","w1,3","b4,2","w2,3","b3,3","w4,3","b2,4","w1,4","b4,4","w3,4"],"to_move":null,"ending":{"type":"scored","winner":"black","arrangements":{"black":{"board":"2023/1310/2023/1310","score":"100000"},"white":{"board":"0232/2010/1323/2010","score":"2000"}}},"rematch":null,"active_at":1925035200548}',1927627200548,0,-4406606455680145675,3801379329463537164,NULL,NULL);
INSERT INTO matches VALUES(214006976,'{"code":"214006976","revision":4,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"20231323/02013101/31320232/13102010/31320232/02013101/20231323/02013101/20231323/13102010","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-4406606455680145675,"name":"Nimble Tiger 235"}},"socket":{"instance":-7314285319630544188,"number":1939566793},"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":3801379329463537164,"name":"Wise Lynx 437"}},"socket":{"instance":-7314285319630544188,"number":619449067},"done":null,"wants_rematch":false}},"moves":["b1,1"],"to_move":"white","ending":null,"rematch":null,"active_at":1925035200673}',1927627200673,1,-4406606455680145675,3801379329463537164,-7314285319630544188,-7314285319630544188);
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
INSERT INTO instances VALUES(-7314285319630544188,1925035201086);
CREATE INDEX standings_in_order ON standings (board, score, seniority, player);
CREATE INDEX matches_by_expiry ON matches (expires_at);
CREATE INDEX matches_by_black ON matches (black_player);
CREATE INDEX matches_by_white ON matches (white_player);
COMMIT;
