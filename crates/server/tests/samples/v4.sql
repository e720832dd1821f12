-- A SQLite database of version 4, dumped while a paired match waited for one player to open it.
-- Never change it. Two of the players have the tokens `black` and `white`.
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
INSERT INTO _sqlx_migrations VALUES(1,'start','2026-12-31 18:16:15',1,X'9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837',15179213);
INSERT INTO _sqlx_migrations VALUES(2,'opponents','2026-12-31 18:16:15',1,X'3c0405356f1dcc6943a50f859efacfa65183fa8e6c1f8d189c231843482736e3df14888ff2b2eee8b11ad60baaf706e5',23962763);
INSERT INTO _sqlx_migrations VALUES(3,'fair play','2026-12-31 18:16:15',1,X'3e658ac60b1af95666c2b6d99f3384bfc865a9ed08ddb6c0b7b4b635b0677a58b147730be87d5296cd73d03788ddff0c',11959606);
INSERT INTO _sqlx_migrations VALUES(4,'fair boards','2026-12-31 18:16:15',1,X'4092eb885174ce689403f1ccc45df0cc05f9870144075a01374fcb5965a6e0220efac155d74ab2859b162085128ebadc',4545513);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);
INSERT INTO players VALUES(1284561745055725145,'c006c7e3ab14d686f63524136f1ec7c5e553d839bc01c851e4dc9de2bdbfc589','Sunny Moose 245');
INSERT INTO players VALUES(-5239751153609390683,'018fa96a44715c90bf93be148069cb28dd45d398f2cc75aa1565311f6e55d174','Merry Badger 959');
INSERT INTO players VALUES(2608964589523736729,'db93f126056c3dec375a39d07bbb6547743dc8d93501165ea3d35e10d939c68f','Jolly Heron 403');
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL, turns_digest TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, seed)
);
INSERT INTO games VALUES(1284561745055725145,1,'194ec81ca9aee1058f7e1b7a253062b1',5000,1,'447ea540fed17e8ac099d9fb9ad1fb58');
INSERT INTO games VALUES(-5239751153609390683,2,'4d53ce317ea40946d089d6b224a836e3',8000,1,'05f931da600f0ca619b7c4c8b582c323');
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
INSERT INTO standings VALUES(1284561745055725145,'basic/all',5000,-1798827376482);
INSERT INTO standings VALUES(1284561745055725145,'basic/week/2974',5000,-1798827376482);
CREATE TABLE tallies (
    board TEXT NOT NULL,
    span BIGINT NOT NULL,
    low BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, span, low)
);
INSERT INTO tallies VALUES('basic/all',1,5000,1);
INSERT INTO tallies VALUES('basic/all',100,5000,1);
INSERT INTO tallies VALUES('basic/week/2974',1,5000,1);
INSERT INTO tallies VALUES('basic/week/2974',100,5000,1);
CREATE TABLE matches (
    code BIGINT PRIMARY KEY,
    record TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    is_open BIGINT NOT NULL DEFAULT 1,
    black_player BIGINT,
    white_player BIGINT,
    black_instance BIGINT,
    white_instance BIGINT
, revision BIGINT NOT NULL DEFAULT 0, request_key BIGINT, black_awaited BIGINT NOT NULL DEFAULT 0, white_awaited BIGINT NOT NULL DEFAULT 0);
INSERT INTO matches VALUES(606455738,'{"code":"606455738","revision":7,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"31313132/02020201/31313132/02020201/20202023/02020201/31313132/13131310/20202023/02020201","first":"black"},"seats":{"black":{"occupant":{"player":{"id":1284561745055725145,"name":"Sunny Moose 245"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-5239751153609390683,"name":"Merry Badger 959"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w5,5"],"to_move":"black","ending":{"type":"resigned","winner":"black"},"rematch":null,"active_at":1798740975886,"active_on":1798740975888,"created_at":1798740975706,"review_at":1801332975886,"timer":{"pace":"slow","left":{"black":259199977,"white":259200000},"ran_out":false},"ratings":{"black":{"before":{"value":1500,"provisional":true},"after":{"value":1662,"provisional":true}},"white":{"before":{"value":1500,"provisional":true},"after":{"value":1338,"provisional":true}}}}',1801332975886,0,1284561745055725145,-5239751153609390683,NULL,NULL,7,NULL,0,0);
INSERT INTO matches VALUES(839317786,'{"code":"839317786","revision":3,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"13131010/31313232/02020101/31313232/02020101/20202323/13131010/31313232/13131010/20202323","first":"black"},"seats":{"black":{"occupant":{"player":{"id":2608964589523736729,"name":"Jolly Heron 403"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":1284561745055725145,"name":"Sunny Moose 245"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":[],"to_move":"black","ending":{"type":"cancelled"},"rematch":null,"active_at":1798827376213,"active_on":1798827376234,"created_at":1798740976031,"review_at":1801419376213,"timer":{"pace":"slow","left":{"black":259200000,"white":259200000},"ran_out":false,"opening":{"each":{"until":1798827376025,"opened":{"black":false,"white":true}}}},"ratings":{"black":{"before":{"value":1500,"provisional":true},"after":null},"white":{"before":{"value":1662,"provisional":true},"after":null}}}',1801419376213,0,2608964589523736729,1284561745055725145,NULL,NULL,3,NULL,0,0);
INSERT INTO matches VALUES(616852532,'{"code":"616852532","revision":1,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"01013101/23231323/01013101/23231323/01013101/32320232/10102010/32320232/10102010/23231323","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-5239751153609390683,"name":"Merry Badger 959"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":1284561745055725145,"name":"Sunny Moose 245"}},"socket":{"instance":-2247298910989767760,"number":3906656802},"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":[],"to_move":"black","ending":null,"rematch":null,"active_at":1798827376341,"active_on":1798827376350,"created_at":1798827376350,"review_at":1798913776341,"timer":{"pace":"slow","left":{"black":259200000,"white":259200000},"ran_out":false,"opening":{"each":{"until":1798913776341,"opened":{"black":false,"white":true}}}},"ratings":{"black":{"before":{"value":1338,"provisional":true},"after":null},"white":{"before":{"value":1662,"provisional":true},"after":null}}}',1798913776341,1,-5239751153609390683,1284561745055725145,NULL,-2247298910989767760,1,NULL,1,0);
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
, playing BIGINT NOT NULL DEFAULT 0);
INSERT INTO instances VALUES(-2247298910989767760,1798827376582,1);
CREATE TABLE earlier_moves (
    code BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_number BIGINT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (code, last_number)
);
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
INSERT INTO seeks VALUES(1284561745055725145,2173136847069164281,'slow',0,606455738,1798740975630,1799345775630);
INSERT INTO seeks VALUES(-5239751153609390683,2173136847069164281,'slow',0,606455738,1798740975691,1799345775691);
INSERT INTO seeks VALUES(1284561745055725145,1,'slow',0,839317786,1798740975963,1799345775963);
INSERT INTO seeks VALUES(2608964589523736729,1,'slow',0,839317786,1798740976027,1799345776027);
INSERT INTO seeks VALUES(1284561745055725145,-9180319006976356406,'slow',0,616852532,1798827376242,1799432176242);
INSERT INTO seeks VALUES(1284561745055725145,2,'slow',0,616852532,1798827376295,1799432176295);
INSERT INTO seeks VALUES(-5239751153609390683,2,'slow',0,616852532,1798827376342,1799432176342);
CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
INSERT INTO ratings VALUES(1284561745055725145,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1798740975888);
INSERT INTO ratings VALUES(-5239751153609390683,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,1798740975888);
CREATE TABLE transfers (
    player BIGINT PRIMARY KEY REFERENCES players,
    code_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL,
    request_key BIGINT -- of the request that used it
);
CREATE TABLE devices (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    added_at BIGINT NOT NULL
);
CREATE TABLE subscriptions (
    endpoint TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    subscription TEXT NOT NULL,
    added_at BIGINT NOT NULL
);
CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
CREATE TABLE service (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    resumes_at BIGINT NOT NULL,
    lost BIGINT NOT NULL
);
INSERT INTO service VALUES(1,1798740976215,0,0);
CREATE TABLE no_shows (
    player BIGINT NOT NULL REFERENCES players,
    code BIGINT NOT NULL,
    missed_at BIGINT NOT NULL,
    PRIMARY KEY (player, code)
);
INSERT INTO no_shows VALUES(2608964589523736729,839317786,1798827376234);
CREATE TABLE first_moves (
    player BIGINT PRIMARY KEY REFERENCES players,
    surplus BIGINT NOT NULL
);
INSERT INTO first_moves VALUES(1284561745055725145,0);
INSERT INTO first_moves VALUES(-5239751153609390683,0);
INSERT INTO first_moves VALUES(2608964589523736729,0);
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
INSERT INTO rated_games VALUES(1284561745055725145,1,-5239751153609390683,1,2,20818,162.31089390629767876);
INSERT INTO rated_games VALUES(-5239751153609390683,1,1284561745055725145,1,2,20818,-162.31089390629767876);
CREATE TABLE held_standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
INSERT INTO held_standings VALUES(-5239751153609390683,'basic/all',8000,1798827376779,20819);
INSERT INTO held_standings VALUES(-5239751153609390683,'basic/week/2974',8000,1798827376779,20819);
CREATE INDEX standings_in_order ON standings (board, score, seniority, player);
CREATE INDEX matches_by_expiry ON matches (expires_at);
CREATE INDEX matches_by_black ON matches (black_player);
CREATE INDEX matches_by_white ON matches (white_player);
CREATE INDEX games_by_turns ON games (seed, turns_digest);
CREATE INDEX seeks_waiting ON seeks (pace, is_waiting, lapses_at);
CREATE INDEX seeks_by_lapse ON seeks (lapses_at);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
CREATE INDEX rated_games_by_opponent ON rated_games (opponent, player);
CREATE INDEX held_standings_by_day ON held_standings (day);
COMMIT;
