-- What the server of release 61809b0 stored in PostgreSQL, while two of its games played on it.
-- Made by pg_dump --inserts, less its comments and psql's settings. Never change it.
-- The tokens serve nowhere else.
-- host: d7ba2edbec65fce1d9249d181bf6c47dddd26f4ebc39d3e864bccf8a0e4cb2b0
-- guest: 64ec583a9875db89afc6ac97a30a11b0eefdb7125f816e71aee8a0e33d6c841a
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.devices (
    token_hash text NOT NULL,
    player bigint NOT NULL,
    added_at bigint NOT NULL
);
CREATE TABLE public.earlier_moves (
    code bigint NOT NULL,
    last_number bigint NOT NULL,
    moves text NOT NULL
);
CREATE TABLE public.games (
    player bigint NOT NULL,
    seed bigint NOT NULL,
    digest text NOT NULL,
    score bigint NOT NULL,
    rank bigint NOT NULL,
    turns_digest text DEFAULT ''::text NOT NULL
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
    white_instance bigint,
    revision bigint DEFAULT 0 NOT NULL,
    request_key bigint
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    token_hash text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.ratings (
    player bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games bigint NOT NULL,
    rated_at bigint NOT NULL
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.seeks (
    player bigint NOT NULL,
    request_key bigint NOT NULL,
    pace text NOT NULL,
    is_waiting bigint NOT NULL,
    code bigint,
    made_at bigint NOT NULL,
    lapses_at bigint NOT NULL
);
CREATE TABLE public.standings (
    player bigint NOT NULL,
    board text NOT NULL,
    score bigint NOT NULL,
    seniority bigint NOT NULL
);
CREATE TABLE public.subscriptions (
    endpoint text NOT NULL,
    player bigint NOT NULL,
    subscription text NOT NULL,
    added_at bigint NOT NULL
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    span bigint NOT NULL,
    low bigint NOT NULL,
    players bigint NOT NULL
);
CREATE TABLE public.transfers (
    player bigint NOT NULL,
    code_hash text NOT NULL,
    expires_at bigint NOT NULL,
    request_key bigint
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 22:02:08.138795+00', true, '\x9970ac16d727d9252c60344f68315fb1b6e945f111d294791103d4a9600926dc2108f65050406acbb11167b6a3a38837', 83412373);
INSERT INTO public._sqlx_migrations VALUES (2, 'opponents', '2026-12-31 22:02:08.225918+00', true, '\x3c0405356f1dcc6943a50f859efacfa65183fa8e6c1f8d189c231843482736e3df14888ff2b2eee8b11ad60baaf706e5', 99871194);
INSERT INTO public.games VALUES (-2929688705003182962, -4086572409824980319, '31b51a5ade5c4663211a599522a0c93f', 6191, 1, '9d1a686a2af0a48275dd8fd485b70641');
INSERT INTO public.games VALUES (-8557674274396112572, 4480787757369029805, '8d827ea3770db7fc7cd667a56cdc8f09', 6192, 1, '902ee56c205b4e3046fc62ab77200461');
INSERT INTO public.instances VALUES (5097995558773474609, 1798754558479);
INSERT INTO public.matches VALUES (670225029, '{"code":"670225029","revision":10,"setup":{"rules":{"version":1,"name":"Kitchen table","size":[4,4],"mask_turns":0,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[]},"board":"1023/3201/0132/3201","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-8557674274396112572,"name":"Lucky Marten 884"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-2929688705003182962,"name":"Wise Bison 277"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w2,1","b3,1"],"to_move":"white","ending":null,"rematch":null,"active_at":1798754549326,"created_at":1798754548538,"review_at":1799359348538}', 1799359348538, 1, -8557674274396112572, -2929688705003182962, NULL, NULL, 10, 2632317794889786804);
INSERT INTO public.matches VALUES (254932386, '{"code":"254932386","revision":7,"setup":{"rules":{"version":1,"name":"Tournament","size":[8,10],"mask_turns":2,"mask_shape":"Eight","free_at":9,"move_stones":"Never","trash":false,"trash_takes_turn":true,"scoring":{"Power":10},"blocked":[[2,2],[5,3],[7,6],[4,9]]},"board":"23101323/10232010/32010232/10232010/23101323/10232010/23101323/01323101/32010232/01323101","first":"black"},"seats":{"black":{"occupant":{"player":{"id":-8557674274396112572,"name":"Lucky Marten 884"}},"socket":null,"done":null,"wants_rematch":false},"white":{"occupant":{"player":{"id":-2929688705003182962,"name":"Wise Bison 277"}},"socket":null,"done":null,"wants_rematch":false}},"earlier_moves":0,"latest_moves":["b1,1","w3,1"],"to_move":"black","ending":{"type":"resigned","winner":"white"},"rematch":null,"active_at":1798754557542,"created_at":1798754551218,"review_at":1801346557542,"timer":{"pace":"slow","left":{"black":259198664,"white":259200000},"ran_out":false},"ratings":{"black":{"before":{"value":1500,"provisional":true},"after":{"value":1338,"provisional":true}},"white":{"before":{"value":1500,"provisional":true},"after":{"value":1662,"provisional":true}}}}', 1801346557542, 0, -8557674274396112572, -2929688705003182962, NULL, NULL, 7, NULL);
INSERT INTO public.players VALUES (-2929688705003182962, 'd6ac44fb0aacf076a178ac6b0394bf84793a56531d7ac510cc71f87c19889a15', 'Wise Bison 277');
INSERT INTO public.players VALUES (-8557674274396112572, '690ccca8bb4dc5744c1bd74b4e86de3a10cc1fd5cb8040a09c3fa6fe8634d12d', 'Lucky Marten 884');
INSERT INTO public.ratings VALUES (-8557674274396112572, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1, 1798754557544);
INSERT INTO public.ratings VALUES (-2929688705003182962, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1798754557544);
INSERT INTO public.seeks VALUES (-8557674274396112572, 762203157279614681, 'slow', 0, 254932386, 1798754551216, 1799359351216);
INSERT INTO public.seeks VALUES (-2929688705003182962, 6088977187712775751, 'slow', 0, 254932386, 1798754549706, 1799359349706);
INSERT INTO public.standings VALUES (-2929688705003182962, 'arcs/all', 6191, -1798754532943);
INSERT INTO public.standings VALUES (-2929688705003182962, 'arcs/week/2974', 6191, -1798754532943);
INSERT INTO public.standings VALUES (-8557674274396112572, 'wavy/all', 6192, -1798754547086);
INSERT INTO public.standings VALUES (-8557674274396112572, 'wavy/week/2974', 6192, -1798754547086);
INSERT INTO public.tallies VALUES ('arcs/all', 1, 6191, 1);
INSERT INTO public.tallies VALUES ('arcs/all', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('arcs/week/2974', 1, 6191, 1);
INSERT INTO public.tallies VALUES ('arcs/week/2974', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('wavy/all', 1, 6192, 1);
INSERT INTO public.tallies VALUES ('wavy/all', 100, 6100, 1);
INSERT INTO public.tallies VALUES ('wavy/week/2974', 1, 6192, 1);
INSERT INTO public.tallies VALUES ('wavy/week/2974', 100, 6100, 1);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.earlier_moves
    ADD CONSTRAINT earlier_moves_pkey PRIMARY KEY (code, last_number);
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
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (player, request_key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, span, low);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (player);
CREATE INDEX devices_by_player ON public.devices USING btree (player);
CREATE INDEX games_by_turns ON public.games USING btree (seed, turns_digest);
CREATE INDEX matches_by_black ON public.matches USING btree (black_player);
CREATE INDEX matches_by_expiry ON public.matches USING btree (expires_at);
CREATE INDEX matches_by_white ON public.matches USING btree (white_player);
CREATE INDEX seeks_by_lapse ON public.seeks USING btree (lapses_at);
CREATE INDEX seeks_waiting ON public.seeks USING btree (pace, is_waiting, lapses_at);
CREATE INDEX standings_in_order ON public.standings USING btree (board, score, seniority, player);
CREATE INDEX subscriptions_by_player ON public.subscriptions USING btree (player);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.earlier_moves
    ADD CONSTRAINT earlier_moves_code_fkey FOREIGN KEY (code) REFERENCES public.matches(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
