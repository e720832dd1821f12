-- What the server of release cf79442 stored in SQLite, while two of its games played on it.
-- Made by sqlite3's .dump. Never change it.
-- The tokens serve nowhere else.
-- host: 808f8ce60cac6bd84cfe8d5030362df8f2e61add521d2f45287e3301cd51b35f
-- guest: 9d7f1161c5726eb6a4cc87bcc2081c9cba4dfe45701116eb1f8b759923e7f423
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
INSERT INTO _sqlx_migrations VALUES(1,'start','2026-12-31 22:00:36',1,X'9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837',5973114);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);
INSERT INTO players VALUES(-5729344234399502392,'591784fd950724d0c7479c8eb2b039d643da9cb8ab5bc6e0622ccfa58c8a0f84','Sunny Owl 811');
INSERT INTO players VALUES(1780838710892588111,'82e80fc6262d2e54a77bc7537e2c77c739a1e2bffba7a4ab16e06576ddfdf11e','Patient Tapir 876');
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players,
    seed BIGINT NOT NULL, -- its 64 bits, read as signed
    digest TEXT NOT NULL,
    score BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    PRIMARY KEY (player, seed)
);
INSERT INTO games VALUES(-5729344234399502392,-4086572409824980319,'31b51a5ade5c4663211a599522a0c93f',6191,1);
INSERT INTO games VALUES(-5729344234399502392,-1004663041981550541,'b983f70fd48ed47095e5a1bdaa5d54df',6191,1);
INSERT INTO games VALUES(1780838710892588111,4480787757369029805,'8d827ea3770db7fc7cd667a56cdc8f09',6192,1);
CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of posting, so that the whole order runs one way
    PRIMARY KEY (player, board)
);
INSERT INTO standings VALUES(-5729344234399502392,'arcs/all',6191,-1798754444267);
INSERT INTO standings VALUES(-5729344234399502392,'arcs/week/2974',6191,-1798754444267);
INSERT INTO standings VALUES(-5729344234399502392,'arcs/day/20818',6191,-1798754452194);
INSERT INTO standings VALUES(1780838710892588111,'wavy/all',6192,-1798754460950);
INSERT INTO standings VALUES(1780838710892588111,'wavy/week/2974',6192,-1798754460950);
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
INSERT INTO tallies VALUES('arcs/day/20818',1,6191,1);
INSERT INTO tallies VALUES('arcs/day/20818',100,6100,1);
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
);
INSERT INTO matches VALUES(185369646,'{"code":"185369646","revision":8,"setup":{"rules":{"version":1,"name":"Kitchen table","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"0101/3232/1010/3232","first":"black"},"seats":{"black":{"occupant":{"player":{"id":1780838710892588111,"name":"Patient Tapir 876"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-5729344234399502392,"name":"Sunny Owl 811"}},"socket":null,"done":null,"wants_rematch":false}},"moves":["b1,1","w2,1","b3,1"],"to_move":"white","ending":null,"rematch":null,"active_at":1798754464697}',1801346464697,1,1780838710892588111,-5729344234399502392,NULL,NULL);
CREATE TABLE instances (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
INSERT INTO instances VALUES(-1256532126795554833,1798754466720);
CREATE INDEX standings_in_order ON standings (board, score, seniority, player);
CREATE INDEX matches_by_expiry ON matches (expires_at);
CREATE INDEX matches_by_black ON matches (black_player);
CREATE INDEX matches_by_white ON matches (white_player);
COMMIT;
