-- What the server of release cf79442 stored in PostgreSQL, while two of its games played on it.
-- Made by pg_dump --inserts, less its comments and psql's settings. Never change it.
-- The tokens serve nowhere else.
-- host: 443cfd10471b358a85b691af848ffc55f7d8d1f5140ad766b8e7224ec1cfbf55
-- guest: 0e13751db59cc832c4bc91a5b6f915b57cb19a1cad09139aea360b3f6f5cd593
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.games (
    player bigint NOT NULL,
    seed bigint NOT NULL,
    digest text NOT NULL,
    score bigint NOT NULL,
    rank bigint NOT NULL
);
CREATE TABLE public.instances (
    id bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.matches (
    code bigint NOT NULL,
    record text NOT NULL,
    expires_at bigint NOT NULL,
    is_open bigint DEFAULT 1 NOT NULL,
    black_player bigint,
    white_player bigint,
    black_instance bigint,
    white_instance bigint
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    token_hash text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.standings (
    player bigint NOT NULL,
    board text NOT NULL,
    score bigint NOT NULL,
    seniority bigint NOT NULL
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    span bigint NOT NULL,
    low bigint NOT NULL,
    players bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 22:01:52.674392+00', true, '\x9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837', 171542051);
INSERT INTO public.games VALUES (-22919138780800247, -4086572409824980319, '31b51a5ade5c4663211a599522a0c93f', 6191, 1);
INSERT INTO public.games VALUES (-22919138780800247, -1004663041981550541, 'b983f70fd48ed47095e5a1bdaa5d54df', 6191, 1);
INSERT INTO public.games VALUES (1670887331496828915, 4480787757369029805, '8d827ea3770db7fc7cd667a56cdc8f09', 6192, 1);
INSERT INTO public.instances VALUES (-6416645957462694959, 1798754522995);
INSERT INTO public.matches VALUES (737623194, '{"code":"737623194","revision":8,"setup":{"rules":{"version":1,"name":"Kitchen table","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"2323/1010/3232/0101","first":"black"},"seats":{"black":{"occupant":{"player":{"id":1670887331496828915,"name":"Copper Falcon 781"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-22919138780800247,"name":"Amber Crane 713"}},"socket":null,"done":null,"wants_rematch":false}},"moves":["b1,1","w2,1","b3,1"],"to_move":"white","ending":null,"rematch":null,"active_at":1798754524409}', 1801346524409, 1, 1670887331496828915, -22919138780800247, NULL, NULL);
INSERT INTO public.players VALUES (-22919138780800247, '25aad2cdfde69e5e83d72f2de7eb03b2a5d42edb27c9169e90a6beb5a27f5b7e', 'Amber Crane 713');
INSERT INTO public.players VALUES (1670887331496828915, 'f10102f390ed36d676fb3b49edae6f38c0312671e6abfcc5b6ca15d99b1d88f5', 'Copper Falcon 781');
INSERT INTO public.standings VALUES (-22919138780800247, 'arcs/all', 6191, -1798754516683);
INSERT INTO public.standings VALUES (-22919138780800247, 'arcs/week/2974', 6191, -1798754516683);
INSERT INTO public.standings VALUES (-22919138780800247, 'arcs/day/20818', 6191, -1798754519467);
INSERT INTO public.standings VALUES (1670887331496828915, 'wavy/all', 6192, -1798754522285);
INSERT INTO public.standings VALUES (1670887331496828915, 'wavy/week/2974', 6192, -1798754522285);
INSERT INTO public.tallies VALUES ('arcs/all', 1, 6191, 1);
INSERT INTO public.tallies VALUES ('arcs/all', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('arcs/week/2974', 1, 6191, 1);
INSERT INTO public.tallies VALUES ('arcs/week/2974', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('arcs/day/20818', 1, 6191, 1);
INSERT INTO public.tallies VALUES ('arcs/day/20818', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('wavy/all', 1, 6192, 1);
INSERT INTO public.tallies VALUES ('wavy/all', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('wavy/week/2974', 1, 6192, 1);
INSERT INTO public.tallies VALUES ('wavy/week/2974', 100, 6100, 1);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (player, seed);
ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, span, low);
CREATE INDEX matches_by_black ON public.matches USING btree (black_player);
CREATE INDEX matches_by_expiry ON public.matches USING btree (expires_at);
CREATE INDEX matches_by_white ON public.matches USING btree (white_player);
CREATE INDEX standings_in_order ON public.standings USING btree (board, score, seniority, player);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
