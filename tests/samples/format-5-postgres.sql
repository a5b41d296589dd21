SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.analyses (
    race text NOT NULL,
    player text NOT NULL,
    keep integer NOT NULL,
    solution text
);
CREATE TABLE public.attempts (
    day text NOT NULL,
    suits integer NOT NULL,
    player text NOT NULL,
    room text NOT NULL,
    race text NOT NULL,
    by_time bigint,
    by_score bigint,
    struck boolean DEFAULT false NOT NULL
);
CREATE TABLE public.dailies (
    day text NOT NULL,
    suits integer NOT NULL,
    seed text NOT NULL,
    solution text NOT NULL,
    entrants integer DEFAULT 0 NOT NULL,
    grade text
);
CREATE TABLE public.documents (
    race text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.entrants (
    race text NOT NULL,
    player text NOT NULL,
    "position" integer NOT NULL,
    status text NOT NULL,
    place integer,
    time_ms bigint,
    score integer,
    standing text,
    struck boolean DEFAULT false NOT NULL
);
CREATE TABLE public.events (
    race text NOT NULL,
    number integer NOT NULL,
    time_ms bigint NOT NULL,
    kind text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.ghosts (
    race text NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    timeline text NOT NULL,
    resigns boolean NOT NULL,
    end_ms bigint NOT NULL,
    source text,
    pace text,
    source_race text
);
CREATE TABLE public.hidden_names (
    room text NOT NULL,
    player text NOT NULL,
    leaves boolean NOT NULL
);
CREATE TABLE public.jobs (
    kind text NOT NULL,
    payload text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    due_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.journal (
    run text NOT NULL,
    uptime_ms bigint NOT NULL,
    actions text NOT NULL
);
CREATE TABLE public.kicks (
    room text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.orders (
    id text NOT NULL,
    kind text NOT NULL,
    player text NOT NULL,
    detail text NOT NULL,
    given_at bigint NOT NULL
);
CREATE TABLE public.owners (
    thing text NOT NULL,
    run text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.pool (
    seed text NOT NULL,
    suits integer NOT NULL,
    solution text NOT NULL,
    run text,
    grade text
);
CREATE TABLE public.races (
    id text NOT NULL,
    room text NOT NULL,
    number integer NOT NULL,
    phase text NOT NULL,
    kind text NOT NULL,
    suits integer NOT NULL,
    options text NOT NULL,
    source text,
    seed text,
    cards text NOT NULL,
    proof text NOT NULL,
    solution text,
    chosen boolean NOT NULL,
    run text,
    origin_ms bigint,
    stopped_ms bigint,
    changed_at bigint NOT NULL,
    clock_waits boolean DEFAULT false NOT NULL,
    seal text,
    starts_at bigint,
    ended_at bigint,
    grade text
);
CREATE TABLE public.rating_history (
    player text NOT NULL,
    suits integer NOT NULL,
    number integer NOT NULL,
    race text NOT NULL,
    mu double precision NOT NULL
);
CREATE TABLE public.ratings (
    player text NOT NULL,
    suits integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    races integer NOT NULL
);
CREATE TABLE public.reviews (
    race text NOT NULL,
    player text NOT NULL,
    accuracy double precision NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.rooms (
    id text NOT NULL,
    invite text NOT NULL,
    host text,
    locked boolean NOT NULL,
    race_number integer NOT NULL,
    changed_at bigint NOT NULL
);
CREATE TABLE public.runs (
    id text NOT NULL,
    lease_until bigint
);
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
CREATE TABLE public.seals (
    seal text NOT NULL
);
CREATE TABLE public.seats (
    room text NOT NULL,
    player text NOT NULL,
    "position" integer NOT NULL,
    plays boolean NOT NULL,
    ready boolean NOT NULL
);
CREATE TABLE public.site (
    one integer NOT NULL,
    id text NOT NULL
);
CREATE TABLE public.timelines (
    race text NOT NULL,
    player text NOT NULL,
    first_seq integer NOT NULL,
    last_seq integer NOT NULL,
    actions text NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.tournament_deals (
    tournament text NOT NULL,
    number integer NOT NULL,
    seed text NOT NULL,
    solution text NOT NULL,
    grade text
);
CREATE TABLE public.tournament_entrants (
    tournament text NOT NULL,
    player text NOT NULL,
    "position" integer NOT NULL,
    status text NOT NULL,
    place integer,
    points integer
);
CREATE TABLE public.tournament_games (
    tournament text NOT NULL,
    player text NOT NULL,
    number integer NOT NULL,
    room text NOT NULL,
    begun_ms bigint,
    cleared integer,
    hidden integer,
    at_ms bigint,
    is_missed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    invite text NOT NULL,
    host text NOT NULL,
    rules text NOT NULL,
    listed boolean NOT NULL,
    starts_at bigint,
    announced_at bigint NOT NULL,
    first_start text,
    empty_in_a_row integer NOT NULL,
    phase text NOT NULL,
    round integer NOT NULL,
    rounds_ended integer NOT NULL,
    clock_ms bigint,
    called_limit_ms bigint,
    is_held boolean NOT NULL,
    host_has_looked boolean NOT NULL,
    cancelled_by text,
    next_id text,
    ended_at bigint,
    due_at bigint
);
INSERT INTO public.analyses VALUES ('c37e2e8f124d29677fa4', '2944ef3ffcc604fd', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '3be8c2b0ab8f0e52', 'bfde1420975b109b', '9ddd71aa0af5b0eb81a6', 188978561024, 4294966797, false);
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '7139e14252bae8e5', '174f3598c2b3da89', 'af7b5e6ff1addef90f26', NULL, NULL, false);
INSERT INTO public.dailies VALUES ('2026-12-29', 2, 'df515f67776bc0d316b564c7ed9bcd2f', '[[2,6,1],[2,0,1],[8,0,1],[7,8,1],[0,7,3],[7,5,4],[0,7,1],[0,1,1],[0,6,1],[0,6,1],[0,9,1],[2,4,1],[7,6,2],[9,3,2],[9,0,1],[1,9,2],[6,1,6],[6,4,1],[4,8,3],[4,7,1],[7,4,2],[7,9,1],[4,7,3],[4,0,1],[1,9,7],[9,0,11],[1,3,1],[6,7,1],[2,0,1],[2,0,1],[8,2,4],[2,4,5],[3,0,4],[8,6,1],[1,8,1],[8,2,2],[8,1,1],[9,7,1],[9,2,1],[6,9,2],[5,6,5],[5,4,1],[3,5,1],[5,1,2],[5,9,1],[0,4,6],[1,0,4],[1,2,1],[7,1,1],"deal",[1,3,2],[2,8,1],[2,8,1],[0,8,1],[3,2,3],[4,2,1],[0,9,4],[6,0,1],[4,2,6],[5,3,1],[6,1,5],[9,6,5],"deal",[0,1,1],[3,9,1],[8,2,1],[2,8,2],[2,8,6],[5,9,1],[5,7,1],[3,5,1],[3,9,1],[7,3,2],[8,7,8],[3,1,3],[3,6,1],[3,5,1],[8,3,3],[9,7,2],[1,2,4],[3,8,3],[1,3,1],[1,2,2],[5,1,2],[1,2,2],[9,5,2],"deal",[5,4,3],[1,8,1],[2,8,1],[3,8,1],[6,3,1],[6,9,2],[9,0,3],[1,3,3],[0,1,4],[7,5,1],"deal",[0,2,1],[5,1,1],[5,9,1],[6,9,1],[8,2,1],[8,7,4],[7,8,5],[4,7,1],[9,4,3],[3,9,1],[3,2,5],[7,1,3],[8,3,8],[1,5,5],[4,7,7],[4,9,1],[5,4,5],[4,5,6],[2,9,6],[3,4,4],[7,3,7],[8,0,1],[8,5,1],[3,1,9],[5,9,2],[6,4,3],[3,0,2],[0,1,2],[0,3,1],[2,4,2],[1,7,1],[2,9,1],[6,8,1],"deal",[3,9,2],[2,1,1],[4,1,1],[5,7,1],[6,4,1],[7,5,2],[4,9,3],[5,9,7],[1,7,3],[1,0,1],[2,8,1],[6,7,2],[7,0,6],[8,0,3],[9,0,1]]', 0, 'easy');
INSERT INTO public.dailies VALUES ('2026-12-29', 4, '80a671b8302acb06e04ccc565c0e5401', '[[0,3,1],[7,0,1],[9,5,1],[2,4,1],[8,2,1],[8,9,1],[7,8,1],[6,4,1],[7,6,1],[5,3,2],[5,8,1],[6,5,2],[5,6,3],[4,5,1],[5,3,2],[0,5,2],[5,0,3],[7,5,1],[3,7,4],[7,9,5],[0,8,4],[0,4,1],[2,7,2],[7,2,2],[6,4,4],[2,7,3],[5,2,1],[2,6,2],[2,5,1],[4,8,6],[2,4,1],[9,2,6],[5,4,1],[9,5,1],[7,9,3],[8,7,6],[2,5,6],[8,2,5],[9,8,4],[7,2,6],[8,7,6],[5,8,6],[9,8,1],[9,3,1],[8,9,8],[0,9,1],[8,0,1],[6,4,3],[1,6,1],[1,0,1],[1,4,1],[5,1,1],[3,5,1],[3,0,2],[1,8,2],[4,1,1],[1,9,2],[1,0,1],[6,1,1],[4,1,3],[6,3,1],[4,3,1],[4,0,2],[4,6,1],[9,4,2],[8,6,2],[9,8,1],[4,9,3],[4,8,1],[3,0,1],[3,4,1],[4,5,2],[1,0,3],[3,7,1],[3,4,1],[1,5,1],[3,1,1],[2,7,6],[2,3,5],[7,3,6],[7,2,1],"deal",[5,3,1],[5,9,1],[2,0,2],[6,3,1],[9,2,2],[9,3,10],[4,7,1],[1,4,1],[8,2,1],[8,2,2],[3,8,6],[3,1,6],[3,0,1],[2,3,2],[2,0,1],[2,1,2],[0,2,1],"deal",[1,0,1],[4,1,1],[4,7,2],[8,4,1],[8,3,6],[2,8,1],[7,2,3],[7,8,1],[7,0,1],[3,7,7],[3,1,2],[0,3,1],[0,9,3],[3,9,1],[1,7,11],[0,3,3],"deal",[3,1,1],[9,3,1],[9,2,1],[2,4,2],[7,5,12],[5,6,1],[0,7,1],[0,3,3],[1,5,2],[4,0,3],[8,1,1],[7,4,1],[9,7,3],[0,9,4],[8,7,2],[9,8,5],[9,4,1],[2,3,1],[3,0,5],[4,0,2],[7,9,2],[7,3,3],[9,3,2],[3,7,2],[3,9,3],[6,1,2],[7,9,2],[1,7,2],[0,4,2],[6,0,1],[7,1,2],[6,7,2],[4,6,2],[7,4,2],[9,7,2],[9,3,3],[7,3,2],[1,7,2],[4,9,2],"deal",[7,4,3],[9,7,1],[9,1,2],[8,1,1],[6,8,1],[0,6,1],[3,0,1],[0,4,2],[1,0,1],[5,1,1],[8,4,6],[3,8,2],[3,9,3],"deal",[0,5,1],[4,0,1],[4,5,6],[4,6,2],[5,4,8],[9,6,1],[1,9,1],[6,1,4],[7,5,1],[7,9,1],[9,1,5],[8,6,1],[5,6,6],[8,6,2],[2,1,1],[0,1,2],[2,3,4],[3,1,8]]', 0, 'easy');
INSERT INTO public.dailies VALUES ('2026-12-30', 1, '7eecc6ffbe84bf04cbcd5298fe97e6ee', '[[1,9,1],[7,0,1],[7,9,1],[7,0,1],[9,6,3],[9,7,1],[9,2,1],[9,2,1],[9,7,1],[6,9,4],[2,6,3],[6,1,4],[6,4,1],[6,7,1],[6,2,1],[3,4,1],[1,6,5],[7,1,4],[7,1,1],[4,2,3],[4,9,1],[4,1,1],[2,7,5],"deal",[1,3,1],[1,3,7],[2,8,1],[6,0,1],[3,6,8],[2,5,1],[9,2,1],[2,6,2],[1,2,1],[2,3,2],[3,1,3],"deal",[6,0,3],[2,4,1],[2,3,1],[3,2,3],[3,5,1],[7,8,1],[8,3,2],[8,1,2],[8,0,1],[1,8,3],[1,6,4],[1,2,1],[0,2,5],[3,1,3],[7,3,1],[2,7,8],[3,7,2],"deal",[1,5,1],[1,2,3],[2,0,4],[3,4,1],[4,3,2],[5,3,2],[5,9,4],[5,0,1],[0,9,6],[9,0,11],[5,4,1],[9,6,1],[9,3,5],[5,1,1],[3,5,10],[4,5,2],[0,3,3],[0,9,1],[0,9,1],[4,0,1],[5,4,1],[6,9,2],[7,5,1],[3,7,3],[8,3,1],[8,6,4],"deal",[3,0,2],[0,6,3],[2,0,1],[4,2,1],[4,2,2],[4,0,1],[6,2,4],[1,6,1],[1,2,1],[6,5,9],[9,8,5],[2,8,7],[8,2,1],[2,8,3],[8,1,4],[8,5,1],[5,2,11],[5,7,1],[7,3,2],[2,7,8],[0,5,4],[0,6,1],[0,1,1],[1,0,1],[1,7,1],[1,8,1],[1,9,1],"deal",[3,1,1],[3,4,2],[1,4,2],[4,2,5],[6,4,1],[2,6,6],[0,2,1],[2,4,4],[6,4,7],[7,9,1],[8,0,1],[9,5,2],[0,7,2],[1,5,1],[7,8,3],[8,9,4],[9,5,5],[5,0,9],[5,0,4]]', 0, 'normal');
INSERT INTO public.dailies VALUES ('2026-12-30', 2, 'ca58147f00079b905d193777abd9ba37', '[[2,6,1],[5,2,1],[7,6,1],[9,8,1],[3,6,1],[2,3,2],[2,3,1],[2,8,1],[4,8,1],[4,3,1],[8,4,4],[1,8,1],[4,8,5],[9,4,1],[9,8,1],[0,9,1],[0,5,1],[8,0,6],[0,7,7],[6,0,1],[3,6,5],[1,5,1],[8,1,2],[8,1,1],[1,8,3],[7,1,8],[0,7,2],[7,0,2],[0,8,3],[0,9,1],[4,0,2],[3,4,1],[4,3,2],[1,4,9],[1,9,1],[1,2,1],[5,1,1],[1,6,2],[6,4,4],[3,2,3],[8,1,7],[8,9,1],[9,4,2],[6,9,6],[5,8,2],"deal",[8,2,3],[0,7,1],[6,9,1],[6,9,1],[7,0,2],[7,6,1],[7,0,1],[6,8,2],[7,3,1],[6,7,1],[6,8,1],[2,3,4],[3,2,2],[5,8,1],[5,6,1],[7,5,1],[3,7,3],[6,3,1],[5,6,1],[4,5,1],"deal",[1,2,1],[1,0,1],[2,7,2],[2,1,6],[4,7,1],[9,3,1],[4,6,2],[5,1,1],[3,5,2],[6,1,4],[5,4,4],[3,6,2],[3,8,1],[3,4,1],[8,6,2],[5,0,1],[8,3,1],[0,5,3],"deal",[6,3,1],[6,9,4],[0,6,1],[8,0,1],[9,8,5],[9,3,3],[6,9,1],[2,6,1],[2,0,1],"deal",[1,6,2],[3,7,6],[3,5,1],[5,1,2],[5,7,1],[4,3,1],[8,4,1],[4,6,2],[7,4,8],[6,1,5],[7,1,1],[7,6,4],[5,0,3],[6,9,5],[0,3,4],[9,0,6],[2,9,1],[3,0,4],[9,1,11],[0,4,1],[0,5,1],[1,6,9],"deal",[2,3,1],[7,2,1],[8,7,1],[8,1,8],[3,1,2],[6,7,1],[4,6,1],[0,4,1],[9,3,1],[6,3,10],[9,3,1],[0,5,2],[2,4,2],[7,4,5],[5,0,3],[4,5,9],[5,0,10]]', 0, 'normal');
INSERT INTO public.dailies VALUES ('2026-12-30', 4, 'ff4de85683c8422d10770a94cdccbaa1', '[[7,1,1],[2,6,1],[3,2,1],[7,3,1],[4,7,1],[4,7,1],[4,6,1],[2,4,2],[7,2,3],[9,7,1],[3,9,1],[5,9,1],[1,9,2],[7,1,2],[5,0,1],[5,7,1],[5,7,1],[0,5,1],[8,9,1],[2,5,4],"deal",[5,1,1],[6,3,1],[9,6,1],[9,0,1],[9,8,2],[6,2,2],[6,4,1],[7,8,1],[7,1,1],[7,4,2],[2,7,2],[2,6,1],[7,6,2],[9,7,1],[9,2,1],[7,2,1],[9,7,1],[9,7,1],[9,4,1],[9,1,1],[7,9,1],[2,9,1],[4,6,1],[7,1,1],[8,7,1],[2,1,1],[9,1,1],[9,2,1],[3,8,1],[8,2,4],[7,8,1],[8,7,2],[4,8,4],[4,9,2],[4,1,1],[9,1,2],[8,9,5],[6,8,1],[4,6,1],[8,4,2],"deal",[8,4,1],[8,2,1],[4,9,2],[4,5,2],[5,2,3],[2,0,5],[2,1,4],[2,7,1],[2,4,1],[2,7,1],[0,8,5],[9,0,3],[2,9,1],[1,2,4],[7,4,2],[1,7,1],[2,7,4],[1,2,2],[1,3,1],[2,3,2],[7,2,4],[1,7,1],[2,1,4],[3,2,2],"deal",[3,8,1],[3,2,2],[3,9,1],[3,8,1],[5,8,1],[5,0,4],[3,5,1],[7,5,1],[7,6,2],[2,7,3],[1,7,1],[1,8,4],[9,6,2],[8,9,7],[0,9,4],[3,5,1],[3,9,1],[3,0,1],[8,4,1],[9,8,1],[5,3,1],[5,0,1],[3,0,1],[6,3,2],[6,8,3],[6,3,1],[6,5,3],[4,0,1],"deal",[0,7,1],[0,1,1],[2,9,1],[2,6,2],[4,2,1],[9,4,2],[8,9,1],[6,8,3],[6,3,2],[2,6,1],[0,2,1],[1,0,2],[6,4,2],[6,1,1],[8,6,12],[1,8,2],[6,1,1],[1,9,2],[4,1,2],[1,3,6],[1,8,3],[1,4,1],[3,1,6],[1,5,7],[1,6,1],[9,1,2],[1,0,3],[8,4,5],[0,6,8],[4,0,9],[3,1,3],[3,7,1],[4,8,2],[4,9,1],[6,4,8],[9,1,5],[3,8,2],[0,3,2],[4,0,8],[0,4,9],[0,8,1],[0,1,1],[5,0,8],"deal",[5,2,1],[1,5,1],[9,1,1],[7,9,1],[7,1,3],[7,6,1],[7,3,4],[8,6,1],[7,2,2],[8,1,3],[6,8,3],[0,6,1],[2,0,4],[4,5,1],[8,5,5],[0,4,1],[1,4,3],[3,0,5],[0,2,6],[2,9,7],[3,9,2],[9,6,11]]', 0, 'normal');
INSERT INTO public.dailies VALUES ('2026-12-29', 1, '8d28506cab92935f524018cf1a48f6b1', '[[1,9,1],[6,0,1],[8,5,1],[9,0,2],[6,9,1],[4,6,1],[4,5,1],[9,7,2],[6,9,2],[5,6,3],[6,0,4],[9,0,3],[5,9,1],[6,5,1],[4,5,1],[9,4,2],[9,4,1],[0,6,11],[0,2,1],[2,5,2],[1,9,1],[1,2,1],[1,5,1],"deal",[0,2,1],[0,6,1],[0,4,1],[0,8,1],[1,9,1],[0,3,1],[1,0,1],[5,1,1],[4,6,2],[4,6,4],[4,5,1],[3,6,2],[6,5,6],[3,4,1],[1,3,2],[3,5,3],[3,1,1],[3,1,1],[0,3,1],[5,1,4],[5,4,1],[3,0,2],[7,5,1],[7,3,3],"deal",[4,9,3],[1,8,1],[2,1,1],[2,7,2],[6,0,1],[8,3,2],[9,3,4],[9,0,2],[9,8,1],[2,4,2],[7,2,3],[0,2,3],[1,2,6],[7,9,1],[0,7,1],"deal",[0,6,1],[0,5,2],[2,5,1],[5,2,4],[5,6,1],[3,5,1],[6,4,3],[6,2,2],[3,2,6],[7,9,1],[7,8,2],[7,8,1],[3,7,1],[4,7,4],[4,9,2],[7,8,6],[9,0,4],[9,5,1],[1,4,1],[8,6,10],[6,0,7],[8,0,2],[8,0,1],[8,7,1],[8,9,1],[4,8,1],[8,0,2],[0,8,3],[8,5,4],[2,0,1],[3,4,1],[3,8,1],"deal",[1,2,1],[2,1,2],[3,9,1],[5,3,1],[7,9,1],[4,7,1],[4,3,1],[8,0,1],[9,3,3],[5,3,6],[8,0,1],[9,7,1],[0,3,3],[6,4,1],[6,4,3],[1,6,1],[1,8,1],[3,9,1],"deal",[6,3,2],[0,7,1],[2,5,1],[1,2,1],[3,1,3],[4,7,1],[5,4,2],[8,9,1],[9,0,2],[0,1,3],[1,4,7],[7,9,3],[2,8,2],[5,9,1],[7,8,3],[8,9,6],[9,3,11]]', 1, 'easy');
INSERT INTO public.documents VALUES ('c37e2e8f124d29677fa4', '{"summary":{"id":"c37e2e8f124d29677fa4","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"3be8c2b0ab8f0e52","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":48},"time_ms":48,"place":1},{"player":"2944ef3ffcc604fd","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":63,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":63,"type":"resign","player":"2944ef3ffcc604fd"}]}');
INSERT INTO public.documents VALUES ('7b84414ed6e84ee635a0', '{"summary":{"id":"7b84414ed6e84ee635a0","phase":"finished","kind":"ghost","rated":false,"source":"c37e2e8f124d29677fa4","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"2944ef3ffcc604fd","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":3,"place":2},{"player":"3be8c2b0ab8f0e52","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":48},"time_ms":48,"place":1,"ghost":true,"bot":null},{"player":"ghost-2944ef3ffcc604fd","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":63,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":3,"type":"resign","player":"2944ef3ffcc604fd"}]}');
INSERT INTO public.documents VALUES ('eac2d0df52cb6529abbd', '{"summary":{"id":"eac2d0df52cb6529abbd","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"0118cbdb6bc5cff6561feec167b4d6437fd0aa56b3458ba051f51f8c5cedf377","chosen":false,"standings":[{"player":"3be8c2b0ab8f0e52","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":1},{"player":"2944ef3ffcc604fd","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":5,"type":"resign","player":"3be8c2b0ab8f0e52"},{"time_ms":8,"type":"resign","player":"2944ef3ffcc604fd"}]}');
INSERT INTO public.documents VALUES ('9ddd71aa0af5b0eb81a6', '{"summary":{"id":"9ddd71aa0af5b0eb81a6","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-29","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"easy"},"commitment":"bdd6b2653e4e0b6aec12fe979721e477c5438f30bc49a02b853b7d8c90a9cd4c","chosen":false,"standings":[{"player":"3be8c2b0ab8f0e52","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"3be8c2b0ab8f0e52"}]}');
INSERT INTO public.documents VALUES ('1c76d2a22427039337e4', '{"summary":{"id":"1c76d2a22427039337e4","phase":"finished","kind":"heat","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":300,"start":"ready","title":"Friday cup","shows_invite":false,"grade":null},"commitment":"587df3d8078ca424711d310ca029a9e10ff3cf5c4c81ae5cb2a84ca98267be71","chosen":false,"standings":[{"player":"9abc3acfbe8e5358","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":18,"place":1},{"player":"b1b4453d5b106a59","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":22,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":18,"type":"resign","player":"9abc3acfbe8e5358"},{"time_ms":22,"type":"resign","player":"b1b4453d5b106a59"}]}');
INSERT INTO public.entrants VALUES ('c37e2e8f124d29677fa4', '3be8c2b0ab8f0e52', 0, 'won', 1, 48, 1199, '{"player":"3be8c2b0ab8f0e52","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":48},"time_ms":48,"place":1}', false);
INSERT INTO public.entrants VALUES ('c37e2e8f124d29677fa4', '2944ef3ffcc604fd', 1, 'resigned', 2, 63, 498, '{"player":"2944ef3ffcc604fd","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":63,"place":2}', false);
INSERT INTO public.entrants VALUES ('7b84414ed6e84ee635a0', '2944ef3ffcc604fd', 0, 'resigned', 2, 3, 500, '{"player":"2944ef3ffcc604fd","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":3,"place":2}', false);
INSERT INTO public.entrants VALUES ('eac2d0df52cb6529abbd', '3be8c2b0ab8f0e52', 0, 'resigned', 1, 5, 500, '{"player":"3be8c2b0ab8f0e52","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":1}', false);
INSERT INTO public.entrants VALUES ('eac2d0df52cb6529abbd', '2944ef3ffcc604fd', 1, 'resigned', 1, 8, 500, '{"player":"2944ef3ffcc604fd","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}', false);
INSERT INTO public.entrants VALUES ('9ddd71aa0af5b0eb81a6', '3be8c2b0ab8f0e52', 0, 'resigned', 1, 4, 499, '{"player":"3be8c2b0ab8f0e52","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}', false);
INSERT INTO public.entrants VALUES ('1c76d2a22427039337e4', '9abc3acfbe8e5358', 0, 'resigned', 1, 18, 500, '{"player":"9abc3acfbe8e5358","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":18,"place":1}', false);
INSERT INTO public.entrants VALUES ('1c76d2a22427039337e4', 'b1b4453d5b106a59', 1, 'resigned', 1, 22, 500, '{"player":"b1b4453d5b106a59","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":22,"place":1}', false);
INSERT INTO public.entrants VALUES ('e1942788dab46b350563', '0704c3af5c5f1517', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('af7b5e6ff1addef90f26', '7139e14252bae8e5', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('28a8acf59596d51e3fa5', '60bba5737037ac96', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('a97a0650e0f694184739', '337bb860439d7783', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('a97a0650e0f694184739', '0db2cae4f52e3b94', 1, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('eed81b77c289f469a05c', '580284daf7e628a1', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('eed81b77c289f469a05c', '2c10d65158a108c5', 1, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('bd1c5e9b34eb84ccb164', '1e8e16e0d5ddaf23', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.events VALUES ('c37e2e8f124d29677fa4', 0, 63, 'resign', '2944ef3ffcc604fd');
INSERT INTO public.events VALUES ('7b84414ed6e84ee635a0', 0, 3, 'resign', '2944ef3ffcc604fd');
INSERT INTO public.events VALUES ('eac2d0df52cb6529abbd', 0, 5, 'resign', '3be8c2b0ab8f0e52');
INSERT INTO public.events VALUES ('eac2d0df52cb6529abbd', 1, 8, 'resign', '2944ef3ffcc604fd');
INSERT INTO public.events VALUES ('9ddd71aa0af5b0eb81a6', 0, 4, 'resign', '3be8c2b0ab8f0e52');
INSERT INTO public.events VALUES ('1c76d2a22427039337e4', 0, 18, 'resign', '9abc3acfbe8e5358');
INSERT INTO public.events VALUES ('1c76d2a22427039337e4', 1, 22, 'resign', 'b1b4453d5b106a59');
INSERT INTO public.ghosts VALUES ('7b84414ed6e84ee635a0', '3be8c2b0ab8f0e52', 0, '[]', false, 48, '3be8c2b0ab8f0e52', NULL, 'c37e2e8f124d29677fa4');
INSERT INTO public.ghosts VALUES ('7b84414ed6e84ee635a0', 'ghost-2944ef3ffcc604fd', 1, '[]', true, 63, '2944ef3ffcc604fd', NULL, 'c37e2e8f124d29677fa4');
INSERT INTO public.ghosts VALUES ('e1942788dab46b350563', 'bot-1', 0, '[[16449,[0,1,1]],[29322,[4,1,1]],[39569,[4,5,1]],[44267,[4,0,1]],[65723,[6,3,1]],[75033,[6,0,1]],[77702,[9,7,1]],[83476,[9,0,1]],[90737,"deal"],[93675,[1,8,1]],[99279,[3,0,1]],[102085,[6,2,1]],[112811,[8,3,2]],[119169,[8,7,1]],[132605,[0,6,2]],[139782,[0,8,4]],[141194,[6,0,3]],[151948,[6,0,1]],[161321,[6,2,1]],[169624,[0,7,5]],[175072,[0,2,1]],[182018,[0,6,1]],[186573,[0,6,1]],[191324,[8,2,5]],[196092,[3,7,2]],[200889,[8,0,1]],[204385,[0,8,1]],[223890,[8,0,2]],[227103,[0,8,2]],[230514,[8,2,3]],[234618,[1,2,1]],[238734,[7,0,9]],[250208,[3,8,2]],[258165,[3,8,1]],[259541,[4,8,1]],[263214,"deal"],[291782,[5,0,1]],[300585,[5,8,1]],[304985,[5,0,2]],[310257,[5,8,1]],[311140,[9,2,1]],[322444,[2,9,2]],[325735,[1,2,1]],[327101,[1,3,2]],[330072,[1,2,1]],[332045,[5,3,1]],[334120,[2,5,3]],[337192,[8,5,3]],[353162,[3,8,4]],[359858,[8,5,6]],[362450,[2,5,1]],[368989,[2,3,1]],[369505,[2,6,1]],[376257,[2,4,1]],[380937,[3,5,2]],[383995,[4,2,2]],[388569,[4,7,1]],[395510,[9,6,3]],[399480,[9,6,1]],[402620,[2,3,3]],[407645,[3,0,4]],[412414,[6,3,6]],[414004,[5,1,4]],[427174,[9,2,1]],[444079,[3,9,7]],[457378,[9,0,8]],[461427,[1,0,1]],[464379,[7,3,2]],[472959,[3,2,3]],[474970,[1,0,4]],[476800,[7,3,2]],[485561,[7,5,1]],[487072,[1,7,1]],[488688,[7,9,2]],[492663,[8,7,2]],[493607,[1,0,1]],[499315,[7,1,3]],[512638,[0,7,5]],[520381,[7,1,6]],[528659,[1,0,1]],[530600,[1,7,1]],[536848,[2,8,1]],[541165,"deal"],[546103,[2,1,1]],[559103,[1,2,10]],[574033,[6,0,1]],[581020,[9,6,1]],[583947,[9,5,2]],[587476,[0,1,2]],[600372,[3,2,1]],[618567,[5,9,3]],[623399,[0,5,1]],[632805,[8,0,1]],[635478,[8,6,1]],[640083,[7,8,1]],[643787,[4,7,1]],[656991,"deal"],[668797,[1,0,3]],[671814,[0,2,4]],[675306,[5,8,1]],[682736,[6,9,1]],[691952,[7,6,1]],[698067,[0,3,1]],[704398,[5,2,2]],[710612,[3,0,2]],[719933,[2,1,7]],[723042,[9,2,2]],[724827,[4,9,1]],[741419,[2,9,3]],[752129,[3,9,2]],[764160,[9,6,8]],[773931,[8,2,2]],[789687,[0,3,1]],[796693,[1,5,1]],[800479,[1,6,5]],[803675,"deal"],[818270,[1,6,2]],[826098,[2,8,1]],[839627,[3,4,1]],[840750,[5,3,1]],[844123,[6,2,3]],[852182,[9,3,1]],[854627,[8,9,2]],[862010,[2,7,5]],[865581,[3,0,3]],[867578,[5,6,1]],[888880,[6,9,6]],[894997,[9,0,9]],[911619,[7,8,6]],[914503,[4,8,3]],[924753,[7,8,2]],[927277,[8,0,12]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('af7b5e6ff1addef90f26', '3be8c2b0ab8f0e52', 0, '[]', true, 4, '3be8c2b0ab8f0e52', NULL, '9ddd71aa0af5b0eb81a6');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 20188, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 20689, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21188, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21507, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21524, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21528, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21539, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21542, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21547, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21559, '[["af7b5e6ff1addef90f26","7139e14252bae8e5",1,6187,"deal"],["af7b5e6ff1addef90f26","7139e14252bae8e5",2,6187,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21561, '[["af7b5e6ff1addef90f26","7139e14252bae8e5",3,6189,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21563, '[["28a8acf59596d51e3fa5","60bba5737037ac96",1,5758,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21563, '[["28a8acf59596d51e3fa5","60bba5737037ac96",2,5758,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21565, '[["28a8acf59596d51e3fa5","60bba5737037ac96",3,5760,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21567, '[["bd1c5e9b34eb84ccb164","1e8e16e0d5ddaf23",1,5469,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21568, '[["bd1c5e9b34eb84ccb164","1e8e16e0d5ddaf23",2,5470,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21569, '[["bd1c5e9b34eb84ccb164","1e8e16e0d5ddaf23",3,5472,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21571, '[["a97a0650e0f694184739","337bb860439d7783",1,64,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21572, '[["a97a0650e0f694184739","337bb860439d7783",2,65,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21573, '[["a97a0650e0f694184739","337bb860439d7783",3,67,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21574, '[["a97a0650e0f694184739","0db2cae4f52e3b94",1,68,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21575, '[["a97a0650e0f694184739","0db2cae4f52e3b94",2,69,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21577, '[["a97a0650e0f694184739","0db2cae4f52e3b94",3,71,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21578, '[["e1942788dab46b350563","0704c3af5c5f1517",1,6230,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21579, '[["e1942788dab46b350563","0704c3af5c5f1517",2,6230,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21581, '[["e1942788dab46b350563","0704c3af5c5f1517",3,6233,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21582, '[["eed81b77c289f469a05c","580284daf7e628a1",1,40,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21583, '[["eed81b77c289f469a05c","580284daf7e628a1",2,40,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21585, '[["eed81b77c289f469a05c","580284daf7e628a1",3,43,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21586, '[["eed81b77c289f469a05c","2c10d65158a108c5",1,43,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21586, '[["eed81b77c289f469a05c","2c10d65158a108c5",2,44,"deal"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21588, '[["eed81b77c289f469a05c","2c10d65158a108c5",3,46,"undo"]]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21589, '[]');
INSERT INTO public.journal VALUES ('13446e3a80c4e6db', 21688, '[]');
INSERT INTO public.players VALUES ('3be8c2b0ab8f0e52', 'Анна', 1798503258091, false, false);
INSERT INTO public.players VALUES ('2944ef3ffcc604fd', 'Bo', 1798503258106, false, false);
INSERT INTO public.players VALUES ('3780df0c81001e72', 'Host', 1798503272388, false, false);
INSERT INTO public.players VALUES ('6363e13c056b8566', 'Host', 1798503272401, false, false);
INSERT INTO public.players VALUES ('9abc3acfbe8e5358', 'Cy', 1798503272410, false, false);
INSERT INTO public.players VALUES ('b1b4453d5b106a59', 'Di', 1798503272425, false, false);
INSERT INTO public.players VALUES ('7139e14252bae8e5', 'daily', 1798503272884, false, false);
INSERT INTO public.players VALUES ('60bba5737037ac96', 'practice', 1798503272887, false, false);
INSERT INTO public.players VALUES ('1e8e16e0d5ddaf23', 'paused practice', 1798503272890, false, false);
INSERT INTO public.players VALUES ('337bb860439d7783', 'match', 1798503272892, false, false);
INSERT INTO public.players VALUES ('0db2cae4f52e3b94', 'match rival', 1798503272895, false, false);
INSERT INTO public.players VALUES ('0704c3af5c5f1517', 'Racer', 1798503272898, false, false);
INSERT INTO public.players VALUES ('f473e2b116c7cb52', 'Host', 1798503279410, false, false);
INSERT INTO public.players VALUES ('580284daf7e628a1', 'heat', 1798503279416, false, false);
INSERT INTO public.players VALUES ('2c10d65158a108c5', 'heat rival', 1798503279433, false, false);
INSERT INTO public.pool VALUES ('e1b53e4a3866bbfd17fac7ac4ac80457', 2, '[[7,5,1],[8,7,1],[9,0,1],[7,9,2],[3,4,1],[5,3,2],[8,5,1],[5,8,1],[4,8,1],[4,5,1],[9,4,3],[8,9,1],[3,1,3],[3,5,1],"deal",[0,1,1],[5,0,1],[5,7,2],[1,7,2],[6,1,1],[6,7,1],[3,0,1],[7,1,6],[1,7,10],[9,4,1],[9,0,2],"deal",[5,7,1],[7,9,2],[7,4,10],[3,9,2],[6,1,1],[8,3,1],"deal",[0,1,1],[0,3,1],[4,1,1],[2,4,1],[2,5,1],[1,2,3],[2,1,4],[3,2,2],[6,7,1],[6,5,1],[0,8,6],[1,8,5],[0,3,1],[3,8,3],[0,7,1],[0,5,1],[3,0,1],[4,3,12],[4,6,1],[8,6,5],[8,1,1],[8,4,1],[1,5,2],[1,8,1],[1,5,1],[1,2,1],[1,5,1],[1,2,1],[0,2,2],[0,5,1],[6,0,7],[7,6,1],[4,7,2],[4,1,4],[5,4,3],[1,5,4],[5,7,8],[2,7,2],[4,2,4],[7,4,3],[6,9,2],[6,7,1],[2,6,9],[2,1,1],[2,3,1],[2,3,1],[2,6,1],[2,9,1],[3,9,1],[5,2,2],[5,2,1],[5,3,1],[9,5,5],[6,5,7],[1,3,2],[4,2,4],[9,1,5],[9,4,1],"deal",[7,9,1],[2,5,1],[2,1,7],[3,9,1],[6,9,1],[8,9,1],[9,8,5],[0,9,1],[5,0,3],[4,2,1],[1,5,8],"deal",[1,4,1],[2,6,1],[6,2,2],[3,6,1],[0,3,1],[0,2,10],[7,1,1],[9,7,1],[1,6,6],[6,7,10],[5,0,1],[8,5,1],[5,4,9],[9,4,2],[0,8,1],[3,8,4],[4,8,2]]', '13446e3a80c4e6db', 'hard');
INSERT INTO public.pool VALUES ('1e8a5f7c8af49d1397ead2b086cc1cc8', 4, '[[3,6,1],[7,3,1],[7,0,1],[9,1,1],[0,4,2],[0,3,1],[7,8,1],[7,0,1],[7,2,1],[1,7,2],[1,3,1],[1,4,1],[8,1,1],[8,2,1],[7,8,2],[3,7,4],[2,3,1],[8,3,3],[1,8,1],[8,2,2],[0,5,2],[0,8,1],[8,7,2],[3,1,3],[3,7,2],[8,0,1],[3,8,1],[3,6,1],[9,3,1],[3,1,2],[5,3,2],[9,5,1],[8,9,1],[4,8,3],[4,2,1],[8,2,3],[9,8,1],[4,9,1],[4,7,1],[3,4,2],[0,3,1],[0,6,1],[0,7,1],[5,0,2],[4,5,3],[9,4,2],[1,9,2],[9,7,3],[5,9,4],[0,5,2],[1,0,3],[3,6,1],[1,3,1],[0,3,3],[5,0,3],[5,9,1],[4,5,2],[1,9,1],[1,6,1],[2,1,3],[4,2,1],[6,4,1],"deal",[3,5,1],[2,9,3],[2,8,3],"deal",[4,5,1],[7,0,1],[7,2,1],[0,5,2],[0,3,1],[7,2,3],[8,3,1],[1,8,1],[3,1,1],"deal",[7,9,1],[4,7,1],[8,7,1],[8,5,5],[8,7,1],[4,8,1],[3,4,1],[4,3,2],[9,4,3],[7,9,1],[9,4,4],[9,3,1],[4,9,7],[6,4,1],[6,3,1],[6,4,1],[6,2,1],[6,4,1],[9,6,9],[4,9,1],[0,2,1],[4,0,1],[6,0,9],[6,4,1],[6,8,2],[6,7,1],[0,6,9],[0,8,1],[6,0,10],[3,8,6],[5,6,6],[5,3,2],[1,0,1],[1,9,2],[1,8,3],[5,1,2],[4,5,2],[5,4,4],[5,6,3],[9,5,3],[6,9,9],[2,9,1],[2,4,2],[9,4,1],[3,9,5],[2,3,5],[3,4,6],[2,3,1],[6,2,1],[6,2,1],[2,6,3],[3,6,1],[2,3,1],[9,2,5],[2,5,6],[1,2,2],[4,1,6],[7,9,1],[4,6,1],[7,2,1],[1,6,6],[7,1,2],[2,1,1],[9,1,1],[7,9,1],[8,7,5],[2,8,3],[1,7,1],[8,0,10],[1,0,1],[2,1,1],[1,9,3],[7,0,1],[0,1,1],[6,2,6],[6,7,1],"deal",[6,5,2],[9,2,1],[9,4,3],[6,2,3],[3,5,1],[4,5,4],[3,0,1],[9,7,1],[2,3,5],[2,5,1],[5,4,7],[8,9,1],[0,8,2],[0,4,1],[0,9,10],[1,0,1],[5,6,2],"deal",[2,0,1],[8,2,1],[4,8,1],[1,4,1],[1,9,1],[3,6,1],[7,3,1],[0,7,2],[4,7,2],[7,3,7],[6,0,2],[5,6,1],[5,8,9],[2,6,6],[6,0,9]]', '13446e3a80c4e6db', 'hard');
INSERT INTO public.races VALUES ('c37e2e8f124d29677fa4', '8d920945f369cc0b', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 63, 1798503258195, false, NULL, NULL, 1798503258195, 'easy');
INSERT INTO public.races VALUES ('7b84414ed6e84ee635a0', '892d5f773d3bd2f8', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"c37e2e8f124d29677fa4","tournament":null}', 'c37e2e8f124d29677fa4', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 3, 1798503266566, false, NULL, NULL, 1798503266566, 'easy');
INSERT INTO public.races VALUES ('eac2d0df52cb6529abbd', 'ccc32a782d0649b4', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '1fc80e17eeff3d7a020ddbf345941aef', '8S 4S JS 3S 5S 3S 5S JS 9S QS JS 6S AS 2S 9S 7S 9S 4S 4S QS JS KS AS 2S 7S 7S 2S 7S 2S KS JS 6S 7S 6S 8S 5S JS 4S AS 6S KS TS TS 8S 3S 5S TS 8S 6S TS 9S QS KS 3S 8S 9S 4S 2S 2S 5S 5S 3S AS 8S 9S 2S 5S JS AS 9S KS AS 7S QS 7S AS 4S QS 5S KS 3S 6S TS 4S 2S KS TS 8S KS JS 6S QS TS 8S QS 9S TS 4S AS 7S 3S QS 6S 3S', 'proven', '[[0,6,1],[1,0,1],[5,8,1],[7,6,1],[7,5,1],[7,6,1],[7,8,1],[7,0,1],[1,0,1],[1,6,1],[3,5,1],[4,8,1],[5,6,3],[5,3,1],[5,4,1],[1,7,1],[1,3,1],[5,1,1],[8,4,4],[0,5,4],[6,0,8],[9,6,1],"deal",[4,1,7],[2,5,1],[3,7,1],[5,3,2],[1,5,8],[8,5,1],[4,0,1],[3,4,5],[3,0,1],[3,1,1],[6,0,1],[4,6,6],[7,6,2],[1,0,3],[2,1,1],[2,5,1],[2,9,1],[2,0,1],[2,3,1],[5,2,1],[9,5,2],[4,9,1],[9,5,2],[9,4,1],[6,9,10],[9,1,11],[8,1,1],[2,9,2],[6,1,1],[6,9,1],[0,9,8],[9,4,12],[8,0,1],[8,5,1],[5,8,5],[0,2,10],[0,4,1],[3,2,1],[3,5,1],[1,3,1],[3,8,2],[0,1,1],[2,3,5],[3,9,1],"deal",[3,9,1],[4,1,1],[9,6,2],[9,3,1],[2,6,6],[3,6,4],[0,9,1],[0,5,1],[8,5,1],[7,8,1],[1,0,2],"deal",[2,4,1],[2,3,1],[3,5,2],[4,7,2],[6,7,1],[7,0,4],[8,4,1],[9,3,1],[8,4,9],[5,2,3],[0,8,5],[0,8,2],[5,0,3],[1,5,1],"deal",[9,2,2],[8,5,1],[8,2,7],[1,2,1],[4,8,1],[4,7,11],[0,4,1],[6,0,1],[0,5,4],[6,5,1],[5,0,7],[3,6,1],[0,7,1],[3,9,1],"deal",[3,8,2],[1,2,1],[2,1,2],[0,2,1],[6,8,1],[0,2,6],[4,8,2],[8,2,5],[5,6,1],[8,6,1],[7,8,1],[1,8,3],[5,9,2],[6,8,3],[7,8,1],[9,8,4]]', false, NULL, NULL, 8, 1798503272350, false, NULL, NULL, 1798503272350, 'easy');
INSERT INTO public.races VALUES ('9ddd71aa0af5b0eb81a6', 'bfde1420975b109b', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '8d28506cab92935f524018cf1a48f6b1', 'AS 3S 5S KS 7S 2S QS 8S 4S 3S 2S TS 3S JS 6S 5S 9S 9S 2S 5S 7S 8S KS 6S JS KS 4S JS AS 5S AS TS KS 7S 6S 4S TS 5S 3S JS 9S AS JS 4S 3S 8S QS QS 7S JS KS TS TS 3S TS 7S JS 2S 8S 2S 2S 7S 3S 8S TS 5S AS 7S AS 3S 9S QS 6S 4S 4S AS 9S 6S 6S QS 5S QS QS KS KS 5S 6S 8S 2S JS KS 7S QS 9S 9S 4S 8S 6S 8S 9S 4S TS AS 2S', 'proven', '[[1,9,1],[6,0,1],[8,5,1],[9,0,2],[6,9,1],[4,6,1],[4,5,1],[9,7,2],[6,9,2],[5,6,3],[6,0,4],[9,0,3],[5,9,1],[6,5,1],[4,5,1],[9,4,2],[9,4,1],[0,6,11],[0,2,1],[2,5,2],[1,9,1],[1,2,1],[1,5,1],"deal",[0,2,1],[0,6,1],[0,4,1],[0,8,1],[1,9,1],[0,3,1],[1,0,1],[5,1,1],[4,6,2],[4,6,4],[4,5,1],[3,6,2],[6,5,6],[3,4,1],[1,3,2],[3,5,3],[3,1,1],[3,1,1],[0,3,1],[5,1,4],[5,4,1],[3,0,2],[7,5,1],[7,3,3],"deal",[4,9,3],[1,8,1],[2,1,1],[2,7,2],[6,0,1],[8,3,2],[9,3,4],[9,0,2],[9,8,1],[2,4,2],[7,2,3],[0,2,3],[1,2,6],[7,9,1],[0,7,1],"deal",[0,6,1],[0,5,2],[2,5,1],[5,2,4],[5,6,1],[3,5,1],[6,4,3],[6,2,2],[3,2,6],[7,9,1],[7,8,2],[7,8,1],[3,7,1],[4,7,4],[4,9,2],[7,8,6],[9,0,4],[9,5,1],[1,4,1],[8,6,10],[6,0,7],[8,0,2],[8,0,1],[8,7,1],[8,9,1],[4,8,1],[8,0,2],[0,8,3],[8,5,4],[2,0,1],[3,4,1],[3,8,1],"deal",[1,2,1],[2,1,2],[3,9,1],[5,3,1],[7,9,1],[4,7,1],[4,3,1],[8,0,1],[9,3,3],[5,3,6],[8,0,1],[9,7,1],[0,3,3],[6,4,1],[6,4,3],[1,6,1],[1,8,1],[3,9,1],"deal",[6,3,2],[0,7,1],[2,5,1],[1,2,1],[3,1,3],[4,7,1],[5,4,2],[8,9,1],[9,0,2],[0,1,3],[1,4,7],[7,9,3],[2,8,2],[5,9,1],[7,8,3],[8,9,6],[9,3,11]]', false, NULL, NULL, 4, 1798503272382, false, 'daily 2026-12-29 1', NULL, 1798503272382, 'easy');
INSERT INTO public.races VALUES ('88dd54986e0c2d7e4dc9', 'e6923284850863e9', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '7f1c851795be9e06ab7115e0f53d0c5a', 'TS 8S 3S TS JS 5S 9S 5S 9S TS JS 3S 7S TS 3S 3S 4S 4S QS TS AS 7S 9S 3S TS 2S 8S 5S 3S 6S AS 7S 3S KS AS 8S QS 2S 4S TS 4S AS 9S 6S 6S 7S 5S KS 8S 8S 7S 9S JS AS TS KS QS KS 5S AS AS 4S QS KS 9S 2S 5S 7S 7S KS JS 6S 4S 5S 2S 2S 2S 2S JS KS 3S 7S JS KS 8S 4S 6S 6S 2S 4S 8S QS QS 6S JS JS 8S 5S 9S AS QS 6S QS 9S', 'proven', '[[0,8,1],[0,6,1],[4,5,1],[6,5,2],[2,6,1],[6,7,2],[6,1,1],[9,2,1],[2,9,2],[2,5,1],[9,7,3],[9,8,1],[2,9,1],[2,1,1],[2,6,1],[7,2,6],[0,7,1],[7,5,2],[5,2,7],[5,9,1],[0,5,1],[6,7,2],[7,8,3],[8,6,6],[9,0,3],[5,6,2],[5,7,1],[8,5,1],[8,5,1],[0,8,4],[6,0,9],[3,2,1],[3,1,1],[8,3,5],[0,3,7],[1,9,4],[5,9,3],[4,5,1],[8,4,1],[1,6,1],[1,0,1],[1,8,1],"deal",[2,1,1],[7,4,1],[8,3,1],"deal",[2,7,1],[2,1,1],[0,6,2],[7,0,2],[1,7,2],[6,1,3],[8,0,1],[1,2,5],[1,0,1],[1,2,1],[8,2,1],[5,1,1],[0,2,4],[7,2,2],[3,2,1],[3,8,2],[7,9,2],"deal",[0,6,1],[0,4,4],[5,0,1],[5,1,1],[5,2,1],[2,5,2],"deal",[2,0,2],[0,2,3],[7,0,1],[7,6,1],[7,2,1],[3,6,1],[3,1,2],[1,2,3],[4,7,1],[4,0,5],[9,0,1],[8,9,1],[1,2,1],[2,0,5],[9,0,2],[7,9,1],[9,2,4],[9,7,1],[9,8,8],[1,8,1],[4,9,1],[4,6,2],[6,4,5],[6,4,2],[6,8,1],[6,2,1],[4,6,9],[4,5,1],[4,0,1],[6,0,9],[2,0,1],[5,0,2],[5,0,2],[3,4,1],[0,5,1],[0,6,1],[0,8,1],"deal",[4,0,2],[0,6,3],[1,8,1],[2,6,1],[3,7,1],[5,2,1],[6,1,5],[2,1,7],[9,3,1],[7,9,2],[8,7,2],[0,9,1],[2,3,1],[3,7,3],[5,6,1],[6,8,2],[8,9,3],[9,7,7]]', false, NULL, NULL, 0, 1798503272391, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('1c76d2a22427039337e4', '485b00ab8ed5b303-1x1', 1, 'finished', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"485b00ab8ed5b303","number":1}', NULL, 'e927952a505d55d57d8b13ea17a1d32f', '3S 3S 3S QS QS AS 4S 6S 9S 8S 2S AS 6S 8S 5S KS 4S 9S 7S 9S 7S 4S JS 6S 4S JS AS 6S 8S 5S QS 2S QS 4S 8S 8S 5S AS TS JS 8S 3S AS 9S AS TS 9S JS 7S QS 2S 4S TS JS 7S 6S 9S QS 7S 7S QS 6S TS KS 3S 5S 8S 5S TS 5S JS KS TS AS 5S TS 7S AS 3S 2S QS TS KS 2S JS 3S 9S 2S 2S KS 9S 8S 4S 6S KS KS 7S 3S JS KS 5S 6S 4S 2S', 'proven', '[[2,3,1],[2,0,1],[3,2,2],[3,2,1],[5,7,1],[5,2,1],[5,9,1],[2,5,5],[6,7,1],[1,6,1],[0,1,2],[0,7,1],[2,0,1],[2,8,1],[2,3,1],[1,6,3],[6,8,5],[8,5,7],[1,3,1],[8,0,1],[5,3,1],[0,2,3],[0,7,1],[4,0,1],[8,5,1],[8,4,1],[5,8,1],[8,2,2],[3,5,4],[3,4,1],[7,2,1],[4,2,1],[7,9,3],[0,8,2],[0,1,1],[8,1,2],[3,0,1],[7,3,1],[7,8,1],[7,4,1],[0,7,1],[9,0,5],"deal",[0,9,6],[1,4,1],[7,5,1],[7,8,2],[7,9,1],[9,0,8],[9,3,1],[1,9,4],[9,0,5],[4,8,2],[4,2,3],[8,3,5],[9,0,1],[5,9,2],[9,0,3],[4,7,1],[4,0,1],[5,0,4],[1,5,1],[1,7,1],[6,1,1],[6,9,1],"deal",[4,6,1],[4,7,1],[6,7,2],[0,6,1],[0,7,9],[6,1,2],[6,3,1],[1,0,3],[2,4,1],[2,8,4],[5,2,1],[0,8,3],[3,0,9],[8,3,8],[7,2,2],[9,6,1],[0,7,2],"deal",[3,5,1],[5,3,2],[3,8,12],[9,4,1],[5,4,1],[1,3,1],[4,5,3],[2,4,1],"deal",[1,8,1],[1,5,1],[0,5,1],[3,8,1],[2,3,1],[4,2,1],[7,3,1],[6,7,1],[7,5,2],[8,0,3],[4,5,2],[8,0,1],[0,5,6],[9,0,1],[5,7,3],[7,0,5],[9,2,1],[6,1,1],[0,4,1],[0,5,1],[0,7,1],[0,8,1],[0,9,1],"deal",[3,8,1],[2,3,1],[2,0,12],[6,0,1],[7,3,1],[8,0,2],[9,0,1],[0,1,11],[6,1,1],[4,1,1],[1,5,2],[3,5,5],[7,8,1],[8,9,2],[9,5,3],[5,0,11],[4,5,1],[5,0,2]]', false, NULL, NULL, 22, 1798503272874, false, 'tournament 485b00ab8ed5b303 1', 1798503272853, 1798503272874, 'normal');
INSERT INTO public.races VALUES ('e1942788dab46b350563', 'f5dc35fe57eb84d0', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '8d5ab49c1624fa9969d764472d041654', 'QS TS QS QS 5S 4S JS 6S 4S 9S KS AS TS 8S TS KS 7S 9S 3S KS TS 7S 6S KS 7S AS TS 8S 2S 2S JS 5S AS 2S AS 7S 6S 2S 9S 5S 8S TS 3S 6S AS 2S 7S 2S QS AS 2S 3S QS 8S 9S 5S KS 8S 5S 8S QS KS 6S 5S 4S JS 4S 4S JS 3S 7S JS 9S 3S 5S 2S AS 5S AS 9S 4S QS QS JS 6S 3S 7S KS 6S 9S 3S 9S TS 4S KS 6S 7S 3S 4S JS 8S JS 8S TS', 'proven', '[[0,1,1],[4,1,1],[4,5,1],[4,0,1],[6,3,1],[6,0,1],[9,7,1],[9,0,1],"deal",[1,8,1],[3,0,1],[6,2,1],[8,3,2],[8,7,1],[0,6,2],[0,8,4],[6,0,3],[6,0,1],[6,2,1],[0,7,5],[0,2,1],[0,6,1],[0,6,1],[8,2,5],[3,7,2],[8,0,1],[0,8,1],[8,0,2],[0,8,2],[8,2,3],[1,2,1],[7,0,9],[3,8,2],[3,8,1],[4,8,1],"deal",[5,0,1],[5,8,1],[5,0,2],[5,8,1],[9,2,1],[2,9,2],[1,2,1],[1,3,2],[1,2,1],[5,3,1],[2,5,3],[8,5,3],[3,8,4],[8,5,6],[2,5,1],[2,3,1],[2,6,1],[2,4,1],[3,5,2],[4,2,2],[4,7,1],[9,6,3],[9,6,1],[2,3,3],[3,0,4],[6,3,6],[5,1,4],[9,2,1],[3,9,7],[9,0,8],[1,0,1],[7,3,2],[3,2,3],[1,0,4],[7,3,2],[7,5,1],[1,7,1],[7,9,2],[8,7,2],[1,0,1],[7,1,3],[0,7,5],[7,1,6],[1,0,1],[1,7,1],[2,8,1],"deal",[2,1,1],[1,2,10],[6,0,1],[9,6,1],[9,5,2],[0,1,2],[3,2,1],[5,9,3],[0,5,1],[8,0,1],[8,6,1],[7,8,1],[4,7,1],"deal",[1,0,3],[0,2,4],[5,8,1],[6,9,1],[7,6,1],[0,3,1],[5,2,2],[3,0,2],[2,1,7],[9,2,2],[4,9,1],[2,9,3],[3,9,2],[9,6,8],[8,2,2],[0,3,1],[1,5,1],[1,6,5],"deal",[1,6,2],[2,8,1],[3,4,1],[5,3,1],[6,2,3],[9,3,1],[8,9,2],[2,7,5],[3,0,3],[5,6,1],[6,9,6],[9,0,9],[7,8,6],[4,8,3],[7,8,2],[8,0,12]]', false, '13446e3a80c4e6db', 15348, NULL, 1798503273250, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('af7b5e6ff1addef90f26', '174f3598c2b3da89', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '8d28506cab92935f524018cf1a48f6b1', 'AS 3S 5S KS 7S 2S QS 8S 4S 3S 2S TS 3S JS 6S 5S 9S 9S 2S 5S 7S 8S KS 6S JS KS 4S JS AS 5S AS TS KS 7S 6S 4S TS 5S 3S JS 9S AS JS 4S 3S 8S QS QS 7S JS KS TS TS 3S TS 7S JS 2S 8S 2S 2S 7S 3S 8S TS 5S AS 7S AS 3S 9S QS 6S 4S 4S AS 9S 6S 6S QS 5S QS QS KS KS 5S 6S 8S 2S JS KS 7S QS 9S 9S 4S 8S 6S 8S 9S 4S TS AS 2S', 'proven', '[[1,9,1],[6,0,1],[8,5,1],[9,0,2],[6,9,1],[4,6,1],[4,5,1],[9,7,2],[6,9,2],[5,6,3],[6,0,4],[9,0,3],[5,9,1],[6,5,1],[4,5,1],[9,4,2],[9,4,1],[0,6,11],[0,2,1],[2,5,2],[1,9,1],[1,2,1],[1,5,1],"deal",[0,2,1],[0,6,1],[0,4,1],[0,8,1],[1,9,1],[0,3,1],[1,0,1],[5,1,1],[4,6,2],[4,6,4],[4,5,1],[3,6,2],[6,5,6],[3,4,1],[1,3,2],[3,5,3],[3,1,1],[3,1,1],[0,3,1],[5,1,4],[5,4,1],[3,0,2],[7,5,1],[7,3,3],"deal",[4,9,3],[1,8,1],[2,1,1],[2,7,2],[6,0,1],[8,3,2],[9,3,4],[9,0,2],[9,8,1],[2,4,2],[7,2,3],[0,2,3],[1,2,6],[7,9,1],[0,7,1],"deal",[0,6,1],[0,5,2],[2,5,1],[5,2,4],[5,6,1],[3,5,1],[6,4,3],[6,2,2],[3,2,6],[7,9,1],[7,8,2],[7,8,1],[3,7,1],[4,7,4],[4,9,2],[7,8,6],[9,0,4],[9,5,1],[1,4,1],[8,6,10],[6,0,7],[8,0,2],[8,0,1],[8,7,1],[8,9,1],[4,8,1],[8,0,2],[0,8,3],[8,5,4],[2,0,1],[3,4,1],[3,8,1],"deal",[1,2,1],[2,1,2],[3,9,1],[5,3,1],[7,9,1],[4,7,1],[4,3,1],[8,0,1],[9,3,3],[5,3,6],[8,0,1],[9,7,1],[0,3,3],[6,4,1],[6,4,3],[1,6,1],[1,8,1],[3,9,1],"deal",[6,3,2],[0,7,1],[2,5,1],[1,2,1],[3,1,3],[4,7,1],[5,4,2],[8,9,1],[9,0,2],[0,1,3],[1,4,7],[7,9,3],[2,8,2],[5,9,1],[7,8,3],[8,9,6],[9,3,11]]', false, '13446e3a80c4e6db', 15372, NULL, 1798503273271, false, 'daily 2026-12-29 1', NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('28a8acf59596d51e3fa5', '687c5e8911933383', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, '158baa28db7de83ee75f80035fbc6982', 'TS 4S KS AS 5S 2S 7S QS 5S 8S QS 8S 5S 9S QS JS 9S KS 9S 6S KS QS KS AS 7S 4S 5S 4S QS 9S 2S 6S 3S TS 9S 3S TS 8S QS 9S QS 4S 3S 2S 6S 8S JS 7S JS 8S 2S 6S TS 6S JS 2S 4S 7S 5S JS TS KS QS 6S JS 7S AS 2S KS KS 6S 4S 2S TS 2S 3S 5S 5S AS 3S AS JS 9S 8S KS 3S 6S 4S AS 3S JS 5S TS 4S 8S 8S AS AS 7S 3S 9S 7S TS 7S', 'proven', '[[1,7,1],[2,6,1],[0,2,1],[6,0,2],[6,8,1],[6,3,1],[6,0,1],[6,5,1],[1,3,1],[2,3,2],[4,5,1],[4,8,1],[3,4,5],[3,2,1],[5,0,3],[7,9,2],[4,7,6],[7,8,7],[2,7,2],[0,2,7],[0,5,1],[4,0,1],[7,4,3],[4,1,4],[7,4,1],[7,4,1],[2,6,8],[2,6,1],[3,7,1],[3,1,1],[3,7,1],[3,8,1],[8,0,11],[1,6,4],[1,3,2],[1,2,1],[1,7,1],[5,1,2],[5,3,1],[5,0,1],[7,0,3],[9,6,3],[6,9,3],[0,6,5],[9,0,4],[8,7,1],"deal",[0,8,1],[0,5,5],[2,4,1],[4,5,2],[5,2,8],[6,8,1],[3,6,1],[9,6,1],[9,8,1],[6,7,7],[9,0,1],[9,8,1],[8,6,5],[8,9,1],"deal",[2,3,1],[6,1,1],[6,4,5],[1,4,2],[9,0,1],[0,9,2],[9,5,3],[4,6,8],[5,9,4],"deal",[0,1,1],[2,0,1],[1,2,2],[4,2,1],[1,5,1],[6,1,1],[3,6,1],[1,6,4],[7,4,1],[5,7,2],[7,0,3],[9,8,1],[0,7,4],[3,7,1],[8,9,2],[3,1,1],[8,2,1],[8,6,1],[8,0,1],[3,8,1],"deal",[1,3,1],[4,1,1],[5,9,1],[7,2,1],[6,7,1],[8,4,1],[9,2,2],[1,2,2],[5,3,1],[6,4,1],[7,0,2],[0,1,3],[8,0,1],[2,5,6],[4,6,2],[0,7,1],[1,8,1],"deal",[3,9,6],[0,6,1],[4,1,1],[6,8,2],[1,6,2],[7,8,1],[5,7,1],[5,6,6],[6,4,10],[0,8,2],[2,7,2],[7,8,4],[8,1,11]]', false, '13446e3a80c4e6db', 15805, NULL, 1798503273703, true, NULL, 1798503273277, NULL, 'normal');
INSERT INTO public.races VALUES ('a97a0650e0f694184739', 'fa4ccb021ae0420e', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '89eaafdf5445c431d1d49e633a2e4c80', '7S KS TS QS 4S 9S 3S 7S JS AS 6S 9S 9S 7S QS TS 9S 2S KS TS 9S 3S AS 6S QS 3S AS 4S 6S 8S KS 9S AS 2S 5S 2S 2S 7S QS 8S 7S JS 2S 6S KS JS 6S JS 7S QS JS TS 2S 5S 4S QS 8S 5S 3S 5S 7S 6S 4S 3S 8S 4S TS TS KS TS 4S QS 6S JS 8S 4S 6S AS 8S 9S 8S TS 8S 2S AS 7S QS 2S 3S KS 3S AS KS KS AS JS 9S JS 5S 5S 5S 4S 3S 5S', 'proven', '[[0,9,1],[6,0,1],[9,4,2],[8,9,1],[7,8,1],[3,0,1],[3,7,1],[1,4,1],"deal",[0,2,4],[1,0,1],[1,0,1],[2,1,5],[2,4,1],[2,9,1],[2,4,1],[4,1,3],[1,4,9],[1,8,1],[2,9,1],[3,7,1],[3,8,1],[4,3,1],[7,6,2],[5,7,1],[8,3,3],[5,4,1],"deal",[2,9,1],[0,2,1],[3,0,1],[7,4,1],[7,2,3],[1,2,1],[9,4,2],[9,2,3],[2,0,9],[0,2,1],[1,4,1],[9,2,2],[9,4,1],[8,2,1],[9,8,1],[9,3,1],[6,4,4],[3,4,3],[8,1,3],[2,4,5],[6,2,1],[6,2,1],[6,1,1],[2,6,2],[6,3,3],[8,2,1],[4,8,7],[3,8,5],[5,8,1],[8,4,2],[7,6,1],[7,8,1],[0,7,1],[2,0,1],[5,2,1],[5,6,1],[2,6,1],[5,2,1],[5,2,1],[3,5,1],[5,3,1],[3,5,2],[0,9,1],"deal",[0,5,1],[0,4,1],[2,4,1],[3,9,1],[4,2,3],[5,4,2],[5,4,2],[1,0,1],[6,1,1],[7,5,1],[7,1,2],[4,7,7],"deal",[0,3,1],[2,5,1],[3,4,2],[3,8,1],[6,0,1],[7,6,1],[8,3,2],[1,8,1],[7,9,7],[9,7,8],[9,0,2],[9,8,1],[8,9,3],"deal",[7,4,1],[6,7,1],[6,7,4],[8,4,1],[0,8,1],[1,6,1],[5,1,1],[0,1,4],[5,0,2],[2,5,1],[4,2,3],[2,3,8],[8,3,2],[4,9,4],[5,6,2],[6,0,3],[9,0,8]]', false, '13446e3a80c4e6db', 21506, NULL, 1798503279405, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('eed81b77c289f469a05c', 'a7a73eefbe3a6305-1x1', 1, 'running', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"a7a73eefbe3a6305","number":1}', NULL, '12bb914dae5a1ae6340385ac16ad2e22', '7S 7S 5S 7S AS 6S 6S 5S 9S KS 8S 8S KS AS KS 2S 8S TS 3S 2S 3S 2S 9S JS 9S 3S 8S 7S 9S 5S 4S 8S KS 9S 4S TS 2S 9S QS TS 8S QS 3S QS 5S 3S 2S 7S 4S QS 2S 6S 7S 8S QS 6S AS JS 7S 6S TS 4S JS QS 4S 3S KS AS AS 2S 5S 4S 5S QS TS JS 9S KS 4S AS TS AS 6S 6S 2S 6S 5S 7S 8S TS 3S 4S TS JS 3S AS JS 5S KS JS QS KS JS 9S', 'proven', '[[0,5,1],[1,2,1],[2,0,2],[2,8,1],[1,2,1],[4,0,1],[4,0,1],[0,4,5],[5,0,2],[4,5,6],[6,8,1],[7,1,1],[3,7,1],[9,4,1],[7,9,2],[7,9,1],"deal",[5,4,1],[5,3,7],[5,3,1],[6,8,1],[6,3,1],[2,3,1],[3,2,11],[1,2,3],[2,8,4],[3,2,1],[6,3,1],[4,3,2],[8,0,6],"deal",[0,6,1],[0,2,7],[0,8,3],[0,6,1],[1,7,1],[1,6,1],[3,6,1],[6,2,5],[4,5,1],[5,7,2],[8,3,4],"deal",[0,1,1],[0,2,1],[0,2,1],[2,1,3],[2,0,2],[2,8,1],[1,0,5],[8,0,2],[8,0,3],[7,0,1],[8,3,1],[1,8,1],[8,6,2],[5,8,2],[8,4,3],[1,6,1],[3,0,2],[3,1,8],[3,0,1],[3,1,1],[6,0,4],[1,0,6],[6,8,1],[9,1,1],[3,8,1],[5,8,1],[4,0,4],[7,2,4],[7,3,1],[1,7,4],[7,1,5],[0,7,4],[7,1,5],[9,0,1],[9,5,1],[6,9,1],[9,6,5],[9,6,1],[2,6,4],[4,2,2],[4,9,1],[9,4,2],[0,9,1],[1,0,1],[1,7,5],"deal",[0,6,1],[2,1,1],[3,4,1],[6,3,2],[6,9,10],[7,1,1],[0,3,1],[7,4,5],[4,0,7],[5,6,1],[8,7,1],[8,6,4],[0,8,1],[0,9,1],"deal",[0,9,6],[6,4,1],[3,6,1],[3,6,4],[5,7,2],[6,7,10],[8,4,1],[7,2,1],[8,9,1],[1,9,1],[9,2,9],[1,4,7],[9,4,1],[4,0,11],[4,0,2]]', false, '13446e3a80c4e6db', 21542, NULL, 1798503279440, false, 'tournament a7a73eefbe3a6305 1', 1798503279440, NULL, 'normal');
INSERT INTO public.races VALUES ('bd1c5e9b34eb84ccb164', '31943cc1306c8c06', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'bcae24367bd45272a6f4f07010f2a64b', '8S 6S 4S 4S KS TS 2S TS QS JS AS QS 8S 4S AS KS 6S AS 4S 9S 4S KS JS QS 6S 4S 5S 3S TS 2S 8S 8S 9S QS 8S QS 3S 7S JS 8S 2S 2S KS TS 3S KS AS 3S 5S JS 6S 2S 5S 6S 3S 9S KS AS QS 6S AS 5S QS 5S JS 7S JS TS KS 2S 8S 5S JS 6S 6S JS 2S AS AS TS 9S 7S 9S TS 5S 4S 9S 9S QS 4S 2S 7S 7S TS 9S 3S KS 7S 7S 7S 3S 5S 8S 3S', 'proven', '[[1,4,1],[1,7,1],[2,0,1],[6,4,1],"deal",[4,2,1],[9,5,1],[9,2,1],[9,1,1],[9,0,1],[3,0,1],[7,3,1],[6,7,1],"deal",[3,0,1],[3,1,2],[1,0,5],[8,4,2],[8,9,1],[3,2,1],[8,3,1],[8,3,1],"deal",[0,7,1],[3,2,1],[5,1,1],[4,5,1],[6,1,1],[6,1,1],[2,6,2],[8,2,1],[6,8,3],[8,0,4],[1,8,4],[1,2,1],[8,1,5],[0,1,7],[0,1,4],[7,1,2],[7,1,1],[9,4,1],[7,8,3],[7,2,1],[9,2,2],[9,3,1],[5,7,2],"deal",[2,9,1],[5,7,3],[1,5,9],[0,1,1],[0,5,3],[1,8,2],[2,4,7],[9,5,3],[2,1,3],[5,2,4],[5,4,1],[4,5,9],[3,4,1],[4,9,5],[4,5,3],[4,2,1],[7,2,4],[7,2,3],[5,1,1],[2,1,1],[7,6,1],[7,2,1],[3,5,4],[2,3,2],[2,1,1],[8,1,3],[2,1,1],[8,1,3],[0,1,2],[0,2,1],[0,5,1],[0,1,1],[0,2,1],[0,9,1],[4,0,1],[4,7,1],[5,4,5],[6,5,2],[6,0,1],[6,8,1],[7,6,1],[3,7,3],[3,0,1],"deal",[1,3,4],[5,8,1],[5,3,2],[3,4,6],[8,0,2],[7,8,1],[0,7,3],[9,0,1],[3,9,1],[6,3,1],[0,7,4],[6,7,2],[7,2,12],[2,3,2],[3,8,4],[8,9,6]]', false, NULL, NULL, 5492, 1798503279487, true, NULL, 1798503273710, NULL, 'hard');
INSERT INTO public.rating_history VALUES ('3be8c2b0ab8f0e52', 1, 1, 'eac2d0df52cb6529abbd', 25);
INSERT INTO public.rating_history VALUES ('2944ef3ffcc604fd', 1, 1, 'eac2d0df52cb6529abbd', 25);
INSERT INTO public.ratings VALUES ('3be8c2b0ab8f0e52', 1, 25, 8.06590141354368, 1);
INSERT INTO public.ratings VALUES ('2944ef3ffcc604fd', 1, 25, 8.06590141354368, 1);
INSERT INTO public.rooms VALUES ('8d920945f369cc0b', 'M447PMCA', '3be8c2b0ab8f0e52', false, 1, 1798503258195);
INSERT INTO public.rooms VALUES ('892d5f773d3bd2f8', 'WAFHTN3A', NULL, false, 1, 1798503266566);
INSERT INTO public.rooms VALUES ('ccc32a782d0649b4', 'D3XJNTMX', NULL, false, 1, 1798503272350);
INSERT INTO public.rooms VALUES ('bfde1420975b109b', 'XCFM7WR9', NULL, false, 1, 1798503272382);
INSERT INTO public.rooms VALUES ('e6923284850863e9', 'YATC4APK', '3780df0c81001e72', false, 1, 1798503272391);
INSERT INTO public.rooms VALUES ('485b00ab8ed5b303-1x1', 'NE7P9WMJ', NULL, false, 1, 1798503272874);
INSERT INTO public.rooms VALUES ('f5dc35fe57eb84d0', '3DRNNTE9', '0704c3af5c5f1517', false, 1, 1798503273250);
INSERT INTO public.rooms VALUES ('174f3598c2b3da89', 'M3DHF7TX', NULL, false, 1, 1798503273271);
INSERT INTO public.rooms VALUES ('687c5e8911933383', 'DMMX7JR3', NULL, false, 1, 1798503273703);
INSERT INTO public.rooms VALUES ('fa4ccb021ae0420e', 'EPEKXJ33', NULL, false, 1, 1798503279405);
INSERT INTO public.rooms VALUES ('a7a73eefbe3a6305-1x1', 'MNEJH3N9', NULL, false, 1, 1798503279440);
INSERT INTO public.rooms VALUES ('31943cc1306c8c06', 'MFN3XTCJ', NULL, false, 1, 1798503279487);
INSERT INTO public.runs VALUES ('13446e3a80c4e6db', NULL);
INSERT INTO public.schema_version VALUES (5);
INSERT INTO public.seals VALUES ('tournament a7a73eefbe3a6305 1');
INSERT INTO public.seats VALUES ('8d920945f369cc0b', '3be8c2b0ab8f0e52', 0, true, false);
INSERT INTO public.seats VALUES ('8d920945f369cc0b', '2944ef3ffcc604fd', 1, true, false);
INSERT INTO public.seats VALUES ('892d5f773d3bd2f8', '2944ef3ffcc604fd', 0, true, false);
INSERT INTO public.seats VALUES ('ccc32a782d0649b4', '3be8c2b0ab8f0e52', 0, true, false);
INSERT INTO public.seats VALUES ('ccc32a782d0649b4', '2944ef3ffcc604fd', 1, true, false);
INSERT INTO public.seats VALUES ('bfde1420975b109b', '3be8c2b0ab8f0e52', 0, true, false);
INSERT INTO public.seats VALUES ('e6923284850863e9', '3780df0c81001e72', 0, true, false);
INSERT INTO public.seats VALUES ('485b00ab8ed5b303-1x1', '9abc3acfbe8e5358', 0, true, false);
INSERT INTO public.seats VALUES ('485b00ab8ed5b303-1x1', 'b1b4453d5b106a59', 1, true, false);
INSERT INTO public.seats VALUES ('f5dc35fe57eb84d0', '0704c3af5c5f1517', 0, true, false);
INSERT INTO public.seats VALUES ('174f3598c2b3da89', '7139e14252bae8e5', 0, true, false);
INSERT INTO public.seats VALUES ('687c5e8911933383', '60bba5737037ac96', 0, true, false);
INSERT INTO public.seats VALUES ('fa4ccb021ae0420e', '337bb860439d7783', 0, true, false);
INSERT INTO public.seats VALUES ('fa4ccb021ae0420e', '0db2cae4f52e3b94', 1, true, false);
INSERT INTO public.seats VALUES ('a7a73eefbe3a6305-1x1', '580284daf7e628a1', 0, true, false);
INSERT INTO public.seats VALUES ('a7a73eefbe3a6305-1x1', '2c10d65158a108c5', 1, true, false);
INSERT INTO public.seats VALUES ('31943cc1306c8c06', '1e8e16e0d5ddaf23', 0, true, false);
INSERT INTO public.site VALUES (1, '46bad587');
INSERT INTO public.timelines VALUES ('c37e2e8f124d29677fa4', '3be8c2b0ab8f0e52', 1, 101, '[[9,"deal"],[10,"deal"],[10,"deal"],[13,"deal"],[14,"deal"],[14,[0,4,1]],[14,[1,4,1]],[14,[2,4,1]],[14,[3,4,1]],[14,[0,4,1]],[14,[1,4,1]],[14,[2,4,1]],[14,[3,4,1]],[14,[5,4,1]],[14,[6,4,1]],[14,[7,4,1]],[15,[8,4,1]],[16,[9,0,1]],[16,[1,0,1]],[16,[2,0,1]],[16,[3,0,1]],[16,[4,0,1]],[16,[5,0,1]],[16,[6,0,1]],[16,[7,0,1]],[16,[8,0,1]],[16,[9,0,1]],[16,[1,0,1]],[17,[2,0,1]],[17,[0,1,1]],[17,[3,1,1]],[27,[4,1,1]],[27,[5,1,1]],[27,[6,1,1]],[27,[7,1,1]],[27,[8,1,1]],[27,[9,1,1]],[27,[0,1,1]],[27,[2,1,1]],[27,[3,1,1]],[28,[4,1,1]],[28,[5,0,1]],[28,[6,0,1]],[28,[7,0,1]],[28,[8,0,1]],[28,[9,0,1]],[28,[1,0,1]],[28,[2,0,1]],[28,[3,0,1]],[28,[4,0,1]],[28,[5,0,1]],[28,[6,0,1]],[28,[7,0,1]],[29,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[30,[2,0,1]],[30,[3,0,1]],[30,[4,0,1]],[30,[5,0,1]],[30,[6,0,1]],[30,[7,0,1]],[30,[8,0,1]],[39,[9,0,1]],[39,[1,0,1]],[39,[0,1,1]],[39,[2,1,1]],[39,[3,1,1]],[39,[4,1,1]],[39,[5,1,1]],[39,[6,1,1]],[39,[7,1,1]],[39,[8,1,1]],[39,[9,1,1]],[39,[0,1,1]],[39,[2,1,1]],[39,[3,1,1]],[40,[4,0,1]],[40,[5,0,1]],[40,[6,0,1]],[40,[7,0,1]],[40,[8,0,1]],[40,[9,0,1]],[40,[1,0,1]],[40,[2,0,1]],[40,[3,0,1]],[40,[4,0,1]],[40,[5,0,1]],[42,[6,0,1]],[42,[7,0,1]],[42,[8,0,1]],[42,[9,0,1]],[42,[1,0,1]],[42,[2,0,1]],[42,[3,0,1]],[48,[4,0,1]],[48,[5,0,1]],[48,[6,0,1]],[48,[7,0,1]],[48,[8,0,1]],[48,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('c37e2e8f124d29677fa4', '2944ef3ffcc604fd', 1, 3, '[[60,"deal"],[60,"hint"],[61,"undo"]]');
INSERT INTO public.timelines VALUES ('9ddd71aa0af5b0eb81a6', '3be8c2b0ab8f0e52', 1, 1, '[[3,"deal"]]');
INSERT INTO public.timelines VALUES ('bd1c5e9b34eb84ccb164', '1e8e16e0d5ddaf23', 1, 3, '[[5469,"deal"],[5470,"deal"],[5472,"undo"]]');
INSERT INTO public.tokens VALUES ('e86ddb2ca69afe31abb1c19b28692ef97964527085213d1102ea8bcca37dc316', '3be8c2b0ab8f0e52');
INSERT INTO public.tokens VALUES ('c8d632d0cd4f0e3fa3ef97f791affb2f67e1e3cdc3b746f3a0fbb482ea843c56', '2944ef3ffcc604fd');
INSERT INTO public.tokens VALUES ('59b40535d434b8eeba884549e1c63cffcf03a5ab67c4e94047deed5f0a25b06e', '3780df0c81001e72');
INSERT INTO public.tokens VALUES ('4f1e831409e9af00a37da85e8e9db7d1f7883a1bb8334893a1231aac629ed911', '6363e13c056b8566');
INSERT INTO public.tokens VALUES ('9622f3e5dfd9ea0532e6932d2c4fd2859c24e86fbc5157ee94195900ef88d3a2', '9abc3acfbe8e5358');
INSERT INTO public.tokens VALUES ('ad6af6fa97b8cd2be52a44c7b5416720916ffc11cf5ba2a2fa9dbfc41986c8f2', 'b1b4453d5b106a59');
INSERT INTO public.tokens VALUES ('819c08a5908cbc0e33f0920b0d2a3b859751d5ff6f7d7daa51caeccba3001f20', '7139e14252bae8e5');
INSERT INTO public.tokens VALUES ('5ee0ca6f8027a773fdca4929866b31a9ddf1beabe444f3cc85de10149d5f0659', '60bba5737037ac96');
INSERT INTO public.tokens VALUES ('c6ea0ac8311d6e4faba85b24d3493208f1c17f977c23f92a34dc1b8dd7e30ba2', '1e8e16e0d5ddaf23');
INSERT INTO public.tokens VALUES ('4c71ca8bf2e3081a1080ce7d97da5cee24dca654ee140d0c9af40de5d0092d7e', '337bb860439d7783');
INSERT INTO public.tokens VALUES ('68ef1d79b0af1965f698bd50d36e81bacab576e993d418d17b50b89d5a0ce9d4', '0db2cae4f52e3b94');
INSERT INTO public.tokens VALUES ('7058aa8c4c38661a6dd788e696318f9d6e341a5086d313dff649c9a70c72dd3e', '0704c3af5c5f1517');
INSERT INTO public.tokens VALUES ('f85106c7cd5e6c003e389f56315e350893a0c69084d6a8295d10019e62b91a7a', 'f473e2b116c7cb52');
INSERT INTO public.tokens VALUES ('5d55bc050abf47028b52bd0b14e49955388de71045b94522d2b2784cfd0d48dd', '580284daf7e628a1');
INSERT INTO public.tokens VALUES ('81dd4ce359887586df2ed23591f9f0cb8e41aec52320b0d22227ad759eda73d7', '2c10d65158a108c5');
INSERT INTO public.tournament_deals VALUES ('a7a73eefbe3a6305', 1, '12bb914dae5a1ae6340385ac16ad2e22', '[[0,5,1],[1,2,1],[2,0,2],[2,8,1],[1,2,1],[4,0,1],[4,0,1],[0,4,5],[5,0,2],[4,5,6],[6,8,1],[7,1,1],[3,7,1],[9,4,1],[7,9,2],[7,9,1],"deal",[5,4,1],[5,3,7],[5,3,1],[6,8,1],[6,3,1],[2,3,1],[3,2,11],[1,2,3],[2,8,4],[3,2,1],[6,3,1],[4,3,2],[8,0,6],"deal",[0,6,1],[0,2,7],[0,8,3],[0,6,1],[1,7,1],[1,6,1],[3,6,1],[6,2,5],[4,5,1],[5,7,2],[8,3,4],"deal",[0,1,1],[0,2,1],[0,2,1],[2,1,3],[2,0,2],[2,8,1],[1,0,5],[8,0,2],[8,0,3],[7,0,1],[8,3,1],[1,8,1],[8,6,2],[5,8,2],[8,4,3],[1,6,1],[3,0,2],[3,1,8],[3,0,1],[3,1,1],[6,0,4],[1,0,6],[6,8,1],[9,1,1],[3,8,1],[5,8,1],[4,0,4],[7,2,4],[7,3,1],[1,7,4],[7,1,5],[0,7,4],[7,1,5],[9,0,1],[9,5,1],[6,9,1],[9,6,5],[9,6,1],[2,6,4],[4,2,2],[4,9,1],[9,4,2],[0,9,1],[1,0,1],[1,7,5],"deal",[0,6,1],[2,1,1],[3,4,1],[6,3,2],[6,9,10],[7,1,1],[0,3,1],[7,4,5],[4,0,7],[5,6,1],[8,7,1],[8,6,4],[0,8,1],[0,9,1],"deal",[0,9,6],[6,4,1],[3,6,1],[3,6,4],[5,7,2],[6,7,10],[8,4,1],[7,2,1],[8,9,1],[1,9,1],[9,2,9],[1,4,7],[9,4,1],[4,0,11],[4,0,2]]', 'normal');
INSERT INTO public.tournament_entrants VALUES ('485b00ab8ed5b303', '9abc3acfbe8e5358', 0, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('485b00ab8ed5b303', 'b1b4453d5b106a59', 1, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('a7a73eefbe3a6305', '580284daf7e628a1', 0, 'active', NULL, NULL);
INSERT INTO public.tournament_entrants VALUES ('a7a73eefbe3a6305', '2c10d65158a108c5', 1, 'active', NULL, NULL);
INSERT INTO public.tournament_games VALUES ('485b00ab8ed5b303', '9abc3acfbe8e5358', 1, '485b00ab8ed5b303-1x1', 0, 0, 44, 0, false);
INSERT INTO public.tournament_games VALUES ('485b00ab8ed5b303', 'b1b4453d5b106a59', 1, '485b00ab8ed5b303-1x1', 0, 0, 44, 0, false);
INSERT INTO public.tournament_games VALUES ('a7a73eefbe3a6305', '580284daf7e628a1', 1, 'a7a73eefbe3a6305-1x1', 0, NULL, NULL, NULL, false);
INSERT INTO public.tournament_games VALUES ('a7a73eefbe3a6305', '2c10d65158a108c5', 1, 'a7a73eefbe3a6305-1x1', 0, NULL, NULL, NULL, false);
INSERT INTO public.tournaments VALUES ('485b00ab8ed5b303', 'APKP74FY', '6363e13c056b8566', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798503272406, NULL, 0, 'finished', 1, 1, NULL, NULL, false, false, NULL, NULL, 1798503272875, NULL);
INSERT INTO public.tournaments VALUES ('a7a73eefbe3a6305', 'DD43ND47', 'f473e2b116c7cb52', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798503279414, NULL, 0, 'running', 1, 0, 1, NULL, false, false, NULL, NULL, NULL, 0);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, day, suits);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day, suits);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (race);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (race, number);
ALTER TABLE ONLY public.ghosts
    ADD CONSTRAINT ghosts_pkey PRIMARY KEY (race, id);
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (kind, payload);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (thing);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (seed);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_room_number_key UNIQUE (room, number);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (player, race);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, suits);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seals
    ADD CONSTRAINT seals_pkey PRIMARY KEY (seal);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.site
    ADD CONSTRAINT site_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.timelines
    ADD CONSTRAINT timelines_pkey PRIMARY KEY (race, player, first_seq);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournament_deals
    ADD CONSTRAINT tournament_deals_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_pkey PRIMARY KEY (tournament, player);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (tournament, player, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
CREATE INDEX analyses_by_player ON public.analyses USING btree (player, race);
CREATE INDEX attempts_by_race ON public.attempts USING btree (race);
CREATE INDEX attempts_by_score ON public.attempts USING btree (day, suits, by_score, player);
CREATE INDEX attempts_by_time ON public.attempts USING btree (day, suits, by_time, player);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player);
CREATE INDEX hidden_names_by_player ON public.hidden_names USING btree (player);
CREATE INDEX kicks_by_player ON public.kicks USING btree (player);
CREATE INDEX lobbies_by_age ON public.races USING btree (changed_at) WHERE ((phase = 'lobby'::text) AND (number = 1));
CREATE INDEX matches_by_age ON public.races USING btree (suits, ended_at) WHERE ((kind = 'match'::text) AND (ended_at IS NOT NULL));
CREATE INDEX owners_by_run ON public.owners USING btree (run);
CREATE INDEX races_by_source ON public.races USING btree (source) WHERE (source IS NOT NULL);
CREATE INDEX races_with_a_running_clock ON public.races USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX ratings_by_mu ON public.ratings USING btree (suits, mu);
CREATE INDEX reviews_by_player ON public.reviews USING btree (player, race);
CREATE INDEX rooms_by_invite ON public.rooms USING btree (invite);
CREATE INDEX scheduled_races ON public.races USING btree (room) WHERE ((phase = 'lobby'::text) AND (starts_at IS NOT NULL));
CREATE INDEX seals_in_force ON public.races USING btree (seal) WHERE ((seal IS NOT NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])));
CREATE INDEX seats_by_player ON public.seats USING btree (player);
CREATE INDEX stranded_races ON public.races USING btree (room) WHERE ((run IS NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])) AND (NOT clock_waits));
CREATE INDEX tokens_by_player ON public.tokens USING btree (player);
CREATE INDEX tournament_entrants_by_player ON public.tournament_entrants USING btree (player);
CREATE INDEX tournament_games_by_player ON public.tournament_games USING btree (player);
CREATE INDEX tournaments_by_host ON public.tournaments USING btree (host);
CREATE INDEX tournaments_by_invite ON public.tournaments USING btree (invite);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (starts_at) WHERE (listed AND (ended_at IS NULL));
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.ghosts
    ADD CONSTRAINT ghosts_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.ghosts
    ADD CONSTRAINT ghosts_source_fkey FOREIGN KEY (source) REFERENCES public.players(id);
ALTER TABLE ONLY public.ghosts
    ADD CONSTRAINT ghosts_source_race_fkey FOREIGN KEY (source_race) REFERENCES public.races(id);
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_fkey FOREIGN KEY (host) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournament_deals
    ADD CONSTRAINT tournament_deals_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT tournament_entrants_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_host_fkey FOREIGN KEY (host) REFERENCES public.players(id);
