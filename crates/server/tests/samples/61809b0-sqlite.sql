-- What the server of release 61809b0 stored in SQLite, while two of its games played on it.
-- Made by sqlite3's .dump. Never change it.
-- The tokens serve nowhere else.
-- host: 3dc679e02d4a2426d9ba839dd8f7464f21195b214ef541b928bb1dfedaae1c19
-- guest: e14b28aaf40a6431fb213c83a5ddf631326ea037a66a7fb4de3497b65d228c6f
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
INSERT INTO _sqlx_migrations VALUES(1,'start','2026-12-31 22:00:36',1,X'9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837',5956359);
INSERT INTO _sqlx_migrations VALUES(2,'opponents','2026-12-31 22:00:36',1,X'3c0405356f1dcc6943a50f859efacfa65183fa8e6c1f8d189c231843482736e3df14888ff2b2eee8b11ad60baaf706e5',28203698);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);
INSERT INTO players VALUES(-4135417740358419259,'82d0d520d4cc56d63fee6eedab3dc327b51ee2e63691434399f8eb7a388ecda5','Violet Badger 211');
INSERT INTO players VALUES(7856747674287027655,'945baf0296e3b95aa682ab6e2ca97e9d66c0a7daf9d860fb210eef5fc2afffb1','Kind Hare 594');
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL, turns_digest TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, seed)
);
INSERT INTO games VALUES(-4135417740358419259,-4086572409824980319,'31b51a5ade5c4663211a599522a0c93f',6191,1,'9d1a686a2af0a48275dd8fd485b70641');
INSERT INTO games VALUES(7856747674287027655,4480787757369029805,'8d827ea3770db7fc7cd667a56cdc8f09',6192,1,'902ee56c205b4e3046fc62ab77200461');
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
INSERT INTO standings VALUES(-4135417740358419259,'arcs/all',6191,-1798754449326);
INSERT INTO standings VALUES(-4135417740358419259,'arcs/week/2974',6191,-1798754449326);
INSERT INTO standings VALUES(7856747674287027655,'wavy/all',6192,-1798754481994);
INSERT INTO standings VALUES(7856747674287027655,'wavy/week/2974',6192,-1798754481994);
CREATE TABLE tallies (
    board TEXT NOT NULL,
    span BIGINT NOT NULL,
    low BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, span, low)
);
INSERT INTO tallies VALUES('arcs/all',1,6191,1);
INSERT INTO tallies VALUES('arcs/all',100,6100,1);
INSERT INTO tallies VALUES('arcs/week/2974',1,6191,1);
INSERT INTO tallies VALUES('arcs/week/2974',100,6100,1);
INSERT INTO tallies VALUES('wavy/all',1,6192,1);
INSERT INTO tallies VALUES('wavy/all',100,6100,1);
INSERT INTO tallies VALUES('wavy/week/2974',1,6192,1);
INSERT INTO tallies VALUES('wavy/week/2974',100,6100,1);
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
INSERT INTO matches VALUES(971214685,'{"code":"971214685","revision":10,"setup":{"rules":{"version":1,"name":"Kitchen table","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"2020/1313/3131/0202","first":"black"},"seats":{"black":{"occupant":{"player":{"id":7856747674287027655,"name":"Kind Hare 594"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-4135417740358419259,"name":"Violet Badger 211"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w2,1","b3,1"],"to_move":"white","ending":null,"rematch":null,"active_at":1798754485688,"created_at":1798754484122,"review_at":1799359284122}',1799359284122,1,7856747674287027655,-4135417740358419259,NULL,NULL,10,2632317794889786804);
INSERT INTO matches VALUES(75000587,'{"code":"075000587","revision":8,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"20102013/02320231/31013102/02320231/31013102/13231320/31013102/02320231/31013102/02320231","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-4135417740358419259,"name":"Violet Badger 211"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":7856747674287027655,"name":"Kind Hare 594"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w3,1","b5,1"],"to_move":"white","ending":{"type":"resigned","winner":"black"},"rematch":null,"active_at":1798754497961,"created_at":1798754488914,"review_at":1801346497961,"timer":{"pace":"slow","left":{"black":259200000,"white":259198089},"ran_out":false},"ratings":{"black":{"before":{"value":1500,"provisional":true},"after":{"value":1662,"provisional":true}},"white":{"before":{"value":1500,"provisional":true},"after":{"value":1338,"provisional":true}}}}',1801346497961,0,-4135417740358419259,7856747674287027655,NULL,NULL,8,NULL);
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
INSERT INTO instances VALUES(-545778820951632168,1798754496941);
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
INSERT INTO seeks VALUES(-4135417740358419259,6088977187712775751,'slow',0,75000587,1798754486713,1799359286713);
INSERT INTO seeks VALUES(7856747674287027655,762203157279614681,'slow',0,75000587,1798754488906,1799359288906);
CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
INSERT INTO ratings VALUES(-4135417740358419259,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1798754497979);
INSERT INTO ratings VALUES(7856747674287027655,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,1798754497979);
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
