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
    struck boolean DEFAULT false NOT NULL,
    has_history boolean DEFAULT false NOT NULL,
    is_clean boolean DEFAULT false NOT NULL
);
CREATE TABLE public.backups (
    made_at bigint NOT NULL,
    file text NOT NULL,
    problem text
);
CREATE TABLE public.club_members (
    club text NOT NULL,
    player text NOT NULL,
    joined_at bigint NOT NULL,
    left_at bigint
);
CREATE TABLE public.club_rooms (
    club text NOT NULL,
    room text NOT NULL,
    opened_at bigint NOT NULL
);
CREATE TABLE public.club_seasons (
    club text NOT NULL,
    suits integer NOT NULL,
    month text NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    champions text,
    results text NOT NULL
);
CREATE TABLE public.clubs (
    id text NOT NULL,
    name text NOT NULL,
    invite text NOT NULL,
    owner text,
    created_at bigint NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    past_version integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.dailies (
    day text NOT NULL,
    suits integer NOT NULL,
    seed text NOT NULL,
    solution text NOT NULL,
    entrants integer DEFAULT 0 NOT NULL,
    grade text,
    regulars integer DEFAULT 0 NOT NULL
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
    struck boolean DEFAULT false NOT NULL,
    held text,
    is_checked boolean DEFAULT false NOT NULL,
    ended_at bigint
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
CREATE TABLE public.holds (
    race text NOT NULL,
    player text NOT NULL,
    reason text NOT NULL,
    evidence text NOT NULL,
    held_at bigint NOT NULL,
    asked_at bigint,
    is_decided boolean DEFAULT false NOT NULL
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
CREATE TABLE public.luck (
    player text NOT NULL,
    luck double precision NOT NULL
);
CREATE TABLE public.operator_keys (
    hash text NOT NULL,
    is_link boolean NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.operator_log (
    id text NOT NULL,
    done_at bigint NOT NULL,
    origin text NOT NULL,
    kind text NOT NULL,
    player text NOT NULL,
    detail text NOT NULL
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
    deleted boolean DEFAULT false NOT NULL,
    name_is_fixed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.pool (
    seed text NOT NULL,
    suits integer NOT NULL,
    solution text NOT NULL,
    run text,
    grade text
);
CREATE TABLE public.positions (
    fingerprint bigint NOT NULL,
    race text NOT NULL,
    player text NOT NULL,
    ended_at bigint NOT NULL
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
    mu double precision NOT NULL,
    rival text,
    rated_at bigint,
    gain double precision DEFAULT 0 NOT NULL,
    narrowing double precision DEFAULT 1 NOT NULL,
    is_earned boolean DEFAULT true NOT NULL,
    is_void boolean DEFAULT false NOT NULL
);
CREATE TABLE public.ratings (
    player text NOT NULL,
    suits integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    races integer NOT NULL
);
CREATE TABLE public.recovery_keys (
    player text NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.reports (
    reporter text NOT NULL,
    player text NOT NULL,
    race text NOT NULL,
    name text NOT NULL,
    note text NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.reviews (
    race text NOT NULL,
    player text NOT NULL,
    accuracy double precision NOT NULL,
    body text NOT NULL,
    ended_at bigint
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
CREATE TABLE public.site_rules (
    one integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tallies (
    player text NOT NULL,
    version integer NOT NULL,
    body text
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
    is_missed boolean DEFAULT false NOT NULL,
    held text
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
    due_at bigint,
    club text
);
INSERT INTO public.analyses VALUES ('b3cb66a8b4166afb7809', '6c9ee31937f2294a', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '15e3a8019deaf8d1', '9f551e0475f03e71', '5c4aec553c28d0fcbd9b', 188978561024, 4294966797, false, false, false);
INSERT INTO public.attempts VALUES ('2026-12-29', 1, 'fdf538864bfa2c4c', 'c9f3aedfe2724a88', '3c01688f7537d4b5f09d', NULL, NULL, false, false, false);
INSERT INTO public.club_members VALUES ('d522c8b594e44362', '15e3a8019deaf8d1', 1798507912997, NULL);
INSERT INTO public.club_members VALUES ('d522c8b594e44362', '6c9ee31937f2294a', 1798507913007, NULL);
INSERT INTO public.clubs VALUES ('d522c8b594e44362', 'Семья', 'JHT77ED7AH7J', '15e3a8019deaf8d1', 1798507912997, 2, 2);
INSERT INTO public.dailies VALUES ('2026-12-29', 2, '8f183b31e8cad3857bb8ec1fbe0e7a96', '[[8,5,1],[8,1,1],[5,8,1],[1,5,2],[2,8,1],[2,8,1],[5,6,3],[6,2,4],[7,8,1],[0,7,1],[0,9,1],[0,7,1],[8,0,1],[0,2,2],[2,7,7],[6,2,1],[7,3,10],[7,3,1],[1,3,1],[8,1,4],[8,0,1],[6,8,1],[6,7,1],"deal",[0,1,1],[7,0,1],[1,0,7],[5,7,1],[5,0,1],[6,8,1],[6,5,1],[1,6,1],[1,5,1],[4,1,1],[4,3,1],[9,4,1],[4,9,2],[6,5,1],[7,6,3],[7,8,1],[9,7,3],[9,2,1],[1,9,2],[0,1,10],[7,2,3],[0,7,1],[1,0,10],[2,1,3],[2,9,1],[5,6,3],[2,5,1],[2,1,1],[9,5,1],[1,5,4],[9,7,3],[9,1,1],[8,2,3],[9,8,1],[9,4,1],[2,9,3],[2,4,1],[4,2,2],[9,2,3],[5,9,4],[5,7,1],[9,7,4],[8,9,2],[0,8,11],[5,0,1],[5,9,1],[0,9,1],[5,0,1],[8,5,12],[2,5,3],[7,8,4],[2,4,2],[2,7,1],[2,6,1],[4,7,2],[4,2,1],"deal",[2,6,1],[2,4,1],[8,7,1],[8,1,4],[7,2,2],[7,5,2],[7,8,2],[7,3,3],[7,2,1],[1,3,5],[6,2,2],[3,7,9],"deal",[3,6,1],[3,5,2],[3,7,1],[7,6,11],[8,1,3],[3,7,11],[9,3,1],[0,9,1],[0,9,1],[7,0,11],[5,0,1],[5,0,2],[1,7,4],[2,8,1],[7,2,4],[3,7,2],[0,5,2],[9,0,3],[9,4,1],[1,5,1],[3,1,1],[3,1,1],[3,9,1],"deal",[1,9,1],[3,1,1],[4,3,1],[4,1,2],[3,4,2],[3,5,1],[9,3,2],[9,3,4],[4,3,4],[5,9,2],[5,9,1],[5,2,2],[0,2,1],[5,2,3],[5,3,3],[6,0,1],[8,6,1],[4,3,1],[7,5,1],"deal",[0,7,1],[0,2,4],[2,9,5],[4,9,1],[5,7,1],[8,3,1],[9,8,7],[3,0,2],[1,3,1],[6,1,1],[7,6,3],[6,3,11],[0,7,2],[5,8,1],[8,7,9],[1,4,6],[2,4,3],[9,4,3]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 4, 'f70f0287644ccb9dce8ecff2f13f613a', '[[0,8,1],[2,6,1],[0,2,1],[0,2,1],[0,6,1],[5,0,1],[2,5,1],[0,1,2],[8,0,1],[5,8,2],[4,8,1],[1,4,2],[2,6,2],[7,3,1],[3,7,1],[5,3,1],[9,5,1],[5,1,2],[5,2,1],[7,5,2],[8,7,1],[4,8,3],[7,6,2],[0,9,1],[0,7,1],[2,0,1],[2,4,1],[3,2,1],[4,3,2],[9,7,1],[0,3,1],[9,0,1],[9,6,1],[1,9,2],[4,6,1],[7,0,1],[4,7,1],[7,4,2],[8,7,6],[8,4,1],[9,4,3],[9,5,1],[8,0,1],[8,9,1],[2,9,1],[2,8,1],[1,0,1],[2,1,1],[5,9,1],[6,0,2],[6,1,5],[6,3,1],[6,9,1],[6,8,1],[5,6,2],[3,9,1],[1,9,5],[1,5,2],[1,5,1],[1,2,1],"deal",[3,1,2],[7,6,1],[7,1,7],[6,7,1],[7,0,2],[6,7,1],[6,8,2],[3,6,3],[4,2,1],[4,0,3],[4,5,3],[3,4,1],[5,3,4],[5,6,3],[0,6,6],[3,2,5],[3,5,1],[7,3,1],[8,7,3],[1,7,10],[3,1,2],[3,6,1],[1,3,3],[2,1,5],[6,8,2],[6,9,1],[2,6,1],[1,2,6],[8,1,2],[2,8,7],[2,8,2],[9,2,2],"deal",[3,4,1],[4,0,2],[6,3,1],[6,8,1],[2,8,1],[7,2,1],[7,2,10],[8,7,3],[8,3,2],[0,6,3],[0,5,2],[5,8,3],[5,7,1],[0,5,1],[0,8,1],[3,0,3],[8,3,1],[5,3,1],[0,5,4],[2,8,11],"deal",[8,6,1],[8,0,11],[0,9,12],[9,3,1],[0,5,1],[3,9,2],[9,7,5],[9,0,2],[5,9,2],[9,7,3],[9,6,1],[9,2,1],[4,8,1],[5,0,4],[4,0,1],[3,5,1],[9,4,1],"deal",[3,7,2],[0,2,1],[0,9,1],[3,4,3],[5,3,1],[5,2,1],[1,7,2],[9,2,2],[9,3,1],[8,5,1],[6,8,1],[4,6,4],[4,8,1],[0,4,4],[2,0,5],[1,9,1],[6,1,4],[1,8,6],[6,3,3],[6,2,3],[7,3,8],[2,1,3],[3,7,8],[3,6,3],"deal",[8,3,1],[4,8,1],[9,8,1],[6,9,1],[9,8,2],[2,6,1],[7,2,1],[7,2,8],[0,4,1],[0,6,7],[6,5,11],[1,3,4],[4,3,5]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 1, '6b0aaf5bcdb3472ad9769e446aac0624', '[[0,1,1],[1,0,2],[6,8,1],[8,2,2],[2,8,3],[8,1,4],[7,8,1],[7,9,1],[5,7,1],[5,1,1],[9,4,2],[5,9,1],[5,3,1],[5,0,1],[1,0,6],[8,5,2],[8,4,1],[8,5,1],[0,5,10],[0,1,1],[9,2,2],[1,5,2],[1,3,1],[3,8,3],[3,9,1],[6,3,1],[0,6,1],"deal",[0,5,1],[3,2,1],[8,1,1],[9,3,1],"deal",[3,8,4],[3,7,1],[3,2,1],[3,2,1],[0,6,1],[1,8,1],[1,2,2],[7,2,2],[1,7,1],[0,1,1],[2,0,9],[5,7,1],[0,7,10],[5,6,2],[7,0,2],[9,7,1],[7,3,2],[6,7,4],"deal",[0,1,3],[2,3,1],[2,1,3],[1,3,7],[3,6,9],[4,6,1],[1,6,2],[4,5,2],[4,8,4],[8,2,5],[4,0,1],[4,1,1],[2,4,6],[4,1,7],[6,4,1],[4,2,2],[2,4,3],[7,2,1],[1,7,8],[6,1,2],[2,9,2],[5,9,2],[6,7,1],[3,6,2],[6,0,3],[5,3,1],[8,6,6],"deal",[9,5,6],[4,9,1],[6,4,1],[6,5,6],[9,7,3],[9,4,1],[2,4,1],[1,6,1],[8,1,1],[4,0,6],[0,8,7],[7,4,4],[3,7,1],"deal",[1,7,1],[1,0,3],[3,6,1],[6,3,2],[7,2,2],[3,2,3],[9,1,1],[5,9,1],[8,5,1],[8,5,10],[7,0,2],[9,2,2],[0,2,5],[4,2,1],[0,4,1],[0,6,4],[2,1,2],[4,1,5],[6,1,5]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 2, '142bded80286694e38cedad989fd8f88', '[[1,9,1],[6,5,1],[1,6,1],[6,9,2],[6,1,1],[1,5,2],[0,1,1],[0,4,1],[1,4,2],[0,1,1],[3,0,1],[5,4,4],"deal",[0,9,1],[4,5,1],[7,4,1],[7,8,1],[8,5,2],[8,9,1],[7,1,1],[7,8,1],[9,7,3],[7,4,4],[1,8,1],[9,7,4],[3,2,1],[9,3,1],[4,9,1],[4,3,1],[4,8,1],[3,4,1],[4,0,2],[7,4,4],[7,8,1],[0,7,4],[4,8,4],[0,4,1],[0,1,1],[8,0,4],[8,4,1],[8,1,1],[4,8,2],[2,4,1],[0,8,4],[2,0,1],[4,0,1],[8,4,4],[8,2,3],[4,2,4],[8,4,1],[8,7,1],[7,8,1],[8,3,2],[8,6,1],[2,8,4],[8,1,5],[0,8,1],[3,0,4],[3,6,1],[5,3,4],[6,5,2],[4,0,1],[9,4,1],[5,9,3],[5,2,1],[5,2,1],[8,5,1],[2,0,5],[2,8,1],[3,2,5],"deal",[9,5,1],[9,3,4],[9,6,1],[2,6,1],[2,4,6],[4,1,7],[2,4,1],[0,2,1],[0,9,5],[1,0,7],[2,9,2],[2,4,1],"deal",[5,8,1],[1,5,1],[1,6,1],[1,5,8],[7,8,1],[4,7,1],[7,5,2],[2,7,1],[2,8,1],[0,2,1],[0,7,8],[1,6,2],[3,7,1],[3,6,5],[6,0,8],[6,0,1],[6,3,1],[8,1,4],[8,2,1],[8,9,1],[6,8,2],[3,7,2],[3,6,1],[7,3,2],[1,9,5],[6,1,2],[2,6,2],[9,2,5],[3,7,2],[9,3,2],[9,0,8],[7,9,2],"deal",[1,2,3],[7,6,1],[8,0,1],[9,7,1],[4,9,1],[4,6,3],[9,5,3],[5,1,4],[0,4,2],[6,9,5],[2,6,4],[0,1,9],[6,0,7],[0,6,7],[6,4,8],[2,0,1],[2,1,1],[8,6,1],"deal",[1,6,1],[4,9,1],[4,7,10],[2,0,1],[3,5,1],[8,3,1],[9,0,2],[1,2,1],[3,6,4],[6,8,7],[9,8,5],[0,1,4],[5,0,2],[0,2,3],[1,5,4],[2,5,7]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 4, 'bb04bcedefed34f6171f0cc6a1be7107', '[[3,8,1],"deal",[6,4,1],[6,3,1],[3,9,2],[3,4,1],[3,6,1],[3,8,1],[3,4,1],[9,4,3],[3,9,1],[6,1,2],[9,3,2],[6,9,1],[6,8,1],[6,4,1],[1,6,3],[7,1,1],[4,7,1],[7,2,2],[7,4,1],[2,7,3],[2,6,1],[2,8,1],[2,0,1],[2,7,1],[2,3,1],[5,4,1],[2,5,1],[9,2,2],[9,6,1],[4,9,1],[2,6,2],[4,2,1],[9,4,2],[9,3,1],[7,3,5],[1,8,2],[1,9,1],[1,6,1],[0,1,2],[0,2,1],[0,7,1],[2,7,2],[0,2,1],[8,0,2],[4,8,5],"deal",[4,1,1],[2,4,1],[8,2,1],[3,8,1],[3,6,7],[1,6,2],[1,8,3],[1,3,1],[6,1,10],[6,1,2],[6,1,1],[8,6,3],[6,4,8],[8,6,6],[1,6,1],[8,1,4],[0,1,1],[0,2,3],[8,5,1],[8,0,1],[7,2,1],[7,2,2],[0,2,2],[0,7,1],[7,0,2],[9,7,1],[9,0,1],[4,9,11],[8,4,1],[5,2,1],[7,1,2],"deal",[8,5,1],[5,8,2],[7,5,1],[7,6,1],[9,7,1],[9,8,10],[1,6,1],[8,1,1],[4,7,3],[8,3,1],[4,8,1],[0,4,1],[0,1,1],[0,4,2],[4,0,4],[4,2,1],[4,1,1],[4,7,1],[4,0,1],[6,2,3],[2,4,4],[2,7,1],[2,6,1],[5,2,1],[4,7,4],[5,7,1],[5,2,1],[3,5,1],[2,0,4],[1,2,1],[6,7,1],[5,6,2],[5,4,1],[4,5,1],[5,2,2],[2,4,5],[5,2,1],[0,1,4],[5,0,1],[2,5,2],[2,8,5],[7,2,1],[7,0,1],[7,8,4],[5,7,2],[3,0,1],[6,5,3],[1,6,3],[6,7,5],[7,3,10],[7,3,2],[4,8,2],"deal",[0,9,1],[3,2,1],[0,7,8],[9,0,2],[7,9,9],[6,7,1],[4,2,4],[1,8,2],[5,1,1],[5,1,3],[1,4,8],[2,1,6],[1,5,7],"deal",[9,8,1],[8,2,4],[3,9,1],[1,3,1],[6,1,1],[2,6,5],[3,0,3],[6,0,9],[9,0,11],[7,4,1],[4,7,2],[4,1,8],[5,2,1],[2,5,2],[5,7,9]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 1, '92f84c872767d1a673bd118c920e0975', '[[0,2,1],[1,0,1],[1,7,1],[6,1,1],[6,5,1],[0,6,2],[6,3,3],[7,0,2],[1,7,2],[1,0,1],[9,0,1],[5,9,2],[9,5,3],[7,9,3],[7,2,1],[3,7,4],[6,3,1],[6,3,1],[7,0,5],[0,6,10],[0,2,1],[7,0,1],[9,2,4],[0,7,2],[0,9,1],[1,9,1],[8,0,1],[9,8,3],[3,9,3],"deal",[1,3,1],[2,3,1],[4,5,1],[5,3,2],[6,7,1],[7,5,2],[7,9,2],[9,6,3],[2,6,8],[2,8,1],[8,2,2],[8,5,4],[8,3,1],[5,7,10],[8,5,1],[8,5,1],[5,2,3],[5,3,1],[0,8,1],"deal",[8,2,2],[2,7,9],[4,2,1],[4,0,1],[0,7,2],[7,1,12],[0,9,1],[2,0,2],[2,7,1],[9,7,2],[4,3,1],[3,4,2],[3,7,7],[3,0,1],[3,5,1],[3,5,1],[2,0,1],[3,7,1],[4,2,3],[2,4,3],[4,2,4],[1,4,1],[4,7,2],[7,2,9],[5,1,3],[6,2,1],[0,3,1],[0,4,1],[1,8,1],"deal",[1,7,3],[0,8,1],[8,3,2],[9,7,1],[7,3,6],[8,0,1],[3,1,9],[3,0,1],[2,3,1],[4,7,1],[6,8,1],[5,6,1],"deal",[0,3,1],[4,9,1],[8,0,1],[9,1,2],[8,1,1],[6,1,1],[5,6,1],[2,5,1],[2,6,1],[6,9,9],[0,3,5],[4,5,1],[7,3,2],[3,0,9],[5,2,2],[0,4,1],[0,7,1],[0,8,1],[0,9,1],"deal",[0,1,6],[1,4,7],[4,1,8],[5,3,1],[3,9,3],[9,1,4],[6,8,1],[2,6,1],[7,4,1],[2,5,2],[4,7,2],[5,6,3],[6,8,6],[9,8,1],[8,0,9],[7,8,3],[8,0,4]]', 1, 'easy', 0);
INSERT INTO public.documents VALUES ('b3cb66a8b4166afb7809', '{"summary":{"id":"b3cb66a8b4166afb7809","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"15e3a8019deaf8d1","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":52},"time_ms":52,"place":1},{"player":"6c9ee31937f2294a","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":73,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":73,"type":"resign","player":"6c9ee31937f2294a"}]}');
INSERT INTO public.documents VALUES ('a19f130e2e25bf4bf6fd', '{"summary":{"id":"a19f130e2e25bf4bf6fd","phase":"finished","kind":"ghost","rated":false,"source":"b3cb66a8b4166afb7809","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"6c9ee31937f2294a","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":2},{"player":"15e3a8019deaf8d1","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":52},"time_ms":52,"place":1,"ghost":true,"bot":null},{"player":"ghost-6c9ee31937f2294a","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":73,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":7,"type":"resign","player":"6c9ee31937f2294a"}]}');
INSERT INTO public.documents VALUES ('7aa8aaa3d46451ed4fdf', '{"summary":{"id":"7aa8aaa3d46451ed4fdf","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"f9da09b8c050ad0db6ab2343da96a738d5801148bc0a0c666fba61cbea7bd150","chosen":false,"standings":[{"player":"15e3a8019deaf8d1","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1},{"player":"6c9ee31937f2294a","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"15e3a8019deaf8d1"},{"time_ms":8,"type":"resign","player":"6c9ee31937f2294a"}]}');
INSERT INTO public.documents VALUES ('5c4aec553c28d0fcbd9b', '{"summary":{"id":"5c4aec553c28d0fcbd9b","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-29","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"easy"},"commitment":"c3ca55cdaf19526ee0eeb0975611a6d14e9821ccb8dc0702a4f534d1e3e72cf4","chosen":false,"standings":[{"player":"15e3a8019deaf8d1","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":3},{"player":"bot-1","name":"Regular bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":131,"undos":0,"hints":0,"score":1169,"best":{"cleared":8,"hidden":0,"at_ms":459958},"time_ms":459958,"place":1,"ghost":true,"bot":"regular"},{"player":"bot-2","name":"Novice bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":133,"undos":0,"hints":0,"score":1167,"best":{"cleared":8,"hidden":0,"at_ms":719052},"time_ms":719052,"place":2,"ghost":true,"bot":"novice"}],"removed":[],"struck":[]},"events":[{"time_ms":6,"type":"resign","player":"15e3a8019deaf8d1"}]}');
INSERT INTO public.documents VALUES ('538c1f10bf99eaf77081', '{"summary":{"id":"538c1f10bf99eaf77081","phase":"finished","kind":"heat","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":300,"start":"ready","title":"Friday cup","shows_invite":false,"grade":null},"commitment":"288f58773b37c72b763a89f57390670a8c94d203980595c368b4b6ba7e1083e7","chosen":false,"standings":[{"player":"d32ddb9d58da9739","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":121,"place":1},{"player":"01ba6aae2c2729ca","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":148,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":121,"type":"resign","player":"d32ddb9d58da9739"},{"time_ms":148,"type":"resign","player":"01ba6aae2c2729ca"}]}');
INSERT INTO public.entrants VALUES ('b3cb66a8b4166afb7809', '15e3a8019deaf8d1', 0, 'won', 1, 52, 1199, '{"player":"15e3a8019deaf8d1","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":52},"time_ms":52,"place":1}', false, NULL, false, 1798507897115);
INSERT INTO public.entrants VALUES ('b3cb66a8b4166afb7809', '6c9ee31937f2294a', 1, 'resigned', 2, 73, 498, '{"player":"6c9ee31937f2294a","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":73,"place":2}', false, NULL, false, 1798507897115);
INSERT INTO public.entrants VALUES ('a19f130e2e25bf4bf6fd', '6c9ee31937f2294a', 0, 'resigned', 2, 7, 500, '{"player":"6c9ee31937f2294a","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":2}', false, NULL, false, 1798507907890);
INSERT INTO public.entrants VALUES ('7aa8aaa3d46451ed4fdf', '15e3a8019deaf8d1', 0, 'resigned', 1, 4, 500, '{"player":"15e3a8019deaf8d1","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}', false, NULL, true, 1798507912934);
INSERT INTO public.entrants VALUES ('7aa8aaa3d46451ed4fdf', '6c9ee31937f2294a', 1, 'resigned', 1, 8, 500, '{"player":"6c9ee31937f2294a","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}', false, NULL, true, 1798507912934);
INSERT INTO public.entrants VALUES ('5c4aec553c28d0fcbd9b', '15e3a8019deaf8d1', 0, 'resigned', 3, 6, 499, '{"player":"15e3a8019deaf8d1","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":3}', false, NULL, true, 1798507912985);
INSERT INTO public.entrants VALUES ('538c1f10bf99eaf77081', 'd32ddb9d58da9739', 0, 'resigned', 1, 121, 500, '{"player":"d32ddb9d58da9739","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":121,"place":1}', false, NULL, false, 1798507913537);
INSERT INTO public.entrants VALUES ('538c1f10bf99eaf77081', '01ba6aae2c2729ca', 1, 'resigned', 1, 148, 500, '{"player":"01ba6aae2c2729ca","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":148,"place":1}', false, NULL, false, 1798507913537);
INSERT INTO public.entrants VALUES ('85623d38fe71993594a0', 'fe781faf560ede38', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('3c01688f7537d4b5f09d', 'fdf538864bfa2c4c', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('5a7afb9ac02c7e8f9dd3', '32ec1223abdc1046', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('7fc74358a259d196c522', '2de84f5deb63e084', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('7fc74358a259d196c522', 'ad04c6660d7eb88a', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('1917a9f769164dc2ecdf', '3bdf90080cc6c625', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('1917a9f769164dc2ecdf', '20525fcab2aae2cb', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('27e919803f8705d996fe', '60085c183cbb4731', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.events VALUES ('b3cb66a8b4166afb7809', 0, 73, 'resign', '6c9ee31937f2294a');
INSERT INTO public.events VALUES ('a19f130e2e25bf4bf6fd', 0, 7, 'resign', '6c9ee31937f2294a');
INSERT INTO public.events VALUES ('7aa8aaa3d46451ed4fdf', 0, 4, 'resign', '15e3a8019deaf8d1');
INSERT INTO public.events VALUES ('7aa8aaa3d46451ed4fdf', 1, 8, 'resign', '6c9ee31937f2294a');
INSERT INTO public.events VALUES ('5c4aec553c28d0fcbd9b', 0, 6, 'resign', '15e3a8019deaf8d1');
INSERT INTO public.events VALUES ('538c1f10bf99eaf77081', 0, 121, 'resign', 'd32ddb9d58da9739');
INSERT INTO public.events VALUES ('538c1f10bf99eaf77081', 1, 148, 'resign', '01ba6aae2c2729ca');
INSERT INTO public.ghosts VALUES ('a19f130e2e25bf4bf6fd', '15e3a8019deaf8d1', 0, '[]', false, 52, '15e3a8019deaf8d1', NULL, 'b3cb66a8b4166afb7809');
INSERT INTO public.ghosts VALUES ('a19f130e2e25bf4bf6fd', 'ghost-6c9ee31937f2294a', 1, '[]', true, 73, '6c9ee31937f2294a', NULL, 'b3cb66a8b4166afb7809');
INSERT INTO public.ghosts VALUES ('5c4aec553c28d0fcbd9b', 'bot-1', 0, '[[12926,[5,7,1]],[35908,[7,5,2]],[40321,[0,5,1]],[42301,[9,5,1]],[47804,[7,3,1]],[50863,[0,3,1]],[54062,[6,3,1]],[59255,[6,2,1]],[64480,[9,0,1]],[67332,[2,0,2]],[72219,[2,0,1]],[73857,[6,9,1]],[81931,[3,9,2]],[83908,"deal"],[93253,[9,2,5]],[97061,[2,7,6]],[99544,[9,5,1]],[103871,[7,3,7]],[107233,[7,8,1]],[108774,[7,8,1]],[121051,[3,2,8]],[122134,[3,8,2]],[125502,[6,1,1]],[126422,[6,3,1]],[140319,[3,9,2]],[148334,[6,9,1]],[149220,[3,6,1]],[152073,[3,1,1]],[155991,[3,1,1]],[161935,[3,0,1]],[164033,[2,3,9]],[167984,[5,2,2]],[168665,[2,5,3]],[173745,[1,9,4]],[176738,[2,1,1]],[191594,[2,5,1]],[192358,[1,5,2]],[200808,[5,2,11]],[202311,[8,1,5]],[205200,[3,9,3]],[208058,"deal"],[211144,[6,9,1]],[211825,[1,9,1]],[213595,[1,7,6]],[223217,[0,1,3]],[226473,[1,7,4]],[250042,[1,3,1]],[255257,[1,2,1]],[262289,[1,7,1]],[263833,[7,0,8]],[266014,[0,7,1]],[270535,[2,6,2]],[272532,[0,2,1]],[276123,[4,7,1]],[276540,[4,7,1]],[277967,[4,2,1]],[281261,[4,1,1]],[283839,[4,9,1]],[289238,[0,7,1]],[291187,[4,0,1]],[304992,[8,6,1]],[305768,[8,4,1]],[312899,[4,6,2]],[313799,[8,5,1]],[316325,[3,9,2]],[317313,[8,3,1]],[320515,[6,5,6]],[324427,[8,2,1]],[332832,[5,7,4]],[339619,[7,0,12]],[340196,[8,2,1]],[341248,[5,0,4]],[342726,[5,4,1]],[351224,[5,3,1]],[353643,[3,9,6]],[355542,[2,4,2]],[357457,[4,2,1]],[358202,[4,6,1]],[359795,[3,8,1]],[363578,"deal"],[367263,[9,1,1]],[367628,[2,9,1]],[368364,[0,8,1]],[369392,[0,7,4]],[370729,[8,3,2]],[378390,[7,8,5]],[379988,[8,3,6]],[380859,[6,0,1]],[381668,[1,6,2]],[384402,[3,8,9]],[385004,[1,3,1]],[385562,[4,1,1]],[389202,[6,4,3]],[391661,[5,6,1]],[394062,"deal"],[397366,[9,8,1]],[398913,[4,8,1]],[402459,[5,9,1]],[403067,[4,0,4]],[404994,[1,0,1]],[406688,[1,0,1]],[407297,[7,0,1]],[408560,[7,0,1]],[409276,[0,3,9]],[410725,[0,8,1]],[413955,[2,5,1]],[414747,[2,5,1]],[416858,[3,0,10]],[417603,[0,3,9]],[418132,[6,1,1]],[421784,[9,2,1]],[423431,[3,4,1]],[424877,[9,7,1]],[429947,[3,8,1]],[432091,"deal"],[435045,[3,6,10]],[437739,[6,8,11]],[438902,[5,8,1]],[439874,[9,0,1]],[441584,[6,9,1]],[443189,[8,9,1]],[449308,[0,5,2]],[449816,[5,2,5]],[450301,[2,0,6]],[452493,[0,1,7]],[454149,[1,4,8]],[455163,[7,2,1]],[456328,[7,4,1]],[457608,[2,4,2]],[458381,[4,1,12]],[459958,[4,9,1]]]', true, 474958, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('5c4aec553c28d0fcbd9b', 'bot-2', 1, '[[2420,[0,2,1]],[6152,[2,7,2]],[12186,[2,7,1]],[18505,[1,0,1]],[21355,"deal"],[42866,[6,7,1]],[47013,[7,3,2]],[51881,[2,7,1]],[53794,[5,7,1]],[54524,[3,2,3]],[55491,[3,2,1]],[60091,[2,3,5]],[67906,[2,1,1]],[73472,[2,0,1]],[83487,[6,2,1]],[91954,[6,5,1]],[104476,[6,3,1]],[117282,[2,3,2]],[120400,[6,2,1]],[130893,[9,3,1]],[131689,[9,5,1]],[141437,[5,9,3]],[150585,[3,5,10]],[165110,[3,7,1]],[167039,[3,1,1]],[171032,[3,1,1]],[176822,[6,2,1]],[177935,[7,6,7]],[184905,[1,2,4]],[186710,[8,1,1]],[187699,[2,9,3]],[197240,"deal"],[205840,[6,0,1]],[208526,[6,1,7]],[211948,[2,1,1]],[215898,[0,1,4]],[217062,[1,7,2]],[232652,[0,6,2]],[235579,[7,0,3]],[238764,[1,7,1]],[268157,[7,4,2]],[283052,[7,0,1]],[287943,[7,0,1]],[305195,[1,3,1]],[308388,[1,4,1]],[337280,[4,0,4]],[342196,[6,4,2]],[343865,[0,6,10]],[347813,[0,2,1]],[353135,[0,8,1]],[359887,[8,6,2]],[361058,[8,6,1]],[363479,[8,2,1]],[371078,[8,6,1]],[379580,[8,5,1]],[392751,[4,2,3]],[395058,[4,9,1]],[403306,[8,5,1]],[404673,[4,8,1]],[414750,[2,4,8]],[419563,[4,2,9]],[427676,[2,4,9]],[428955,[4,2,10]],[447035,[0,5,1]],[448927,[1,4,1]],[452016,[3,0,2]],[457312,[3,2,1]],[458029,[4,2,2]],[460806,[5,1,4]],[464069,[9,5,2]],[467628,[9,2,7]],[473573,[9,5,1]],[478041,[9,5,1]],[489261,[5,3,3]],[499995,[5,1,1]],[505307,[2,9,7]],[508756,[6,9,1]],[517951,[1,9,1]],[522875,[0,2,1]],[525741,[3,4,1]],[527694,[3,6,1]],[532476,"deal"],[540009,[0,8,1]],[541616,[8,3,2]],[545222,[8,3,1]],[546985,[9,1,1]],[549827,[5,9,1]],[550538,[7,3,1]],[552496,[5,3,1]],[553823,[1,5,2]],[554921,[1,3,3]],[557026,[6,8,1]],[560038,"deal"],[563579,[9,1,1]],[571763,[5,9,1]],[579845,[5,2,2]],[581264,[1,2,2]],[581964,[2,1,5]],[586267,[1,0,6]],[588555,[0,3,7]],[591985,[3,0,8]],[592729,[7,0,1]],[599707,[7,9,1]],[602089,[8,3,1]],[605107,[4,3,2]],[606454,[8,3,1]],[621110,[2,1,1]],[623259,[6,5,1]],[624277,[6,3,1]],[627392,[4,3,1]],[631577,[3,4,1]],[632979,[3,6,1]],[635056,[0,7,1]],[637455,[0,8,1]],[639262,[0,9,1]],[652782,"deal"],[660139,[2,1,2]],[661491,[1,4,3]],[665640,[4,8,4]],[672305,[0,4,1]],[679306,[9,0,1]],[681199,[0,6,8]],[683052,[1,6,1]],[685578,[7,6,2]],[693844,[6,8,8]],[699439,[3,8,1]],[700893,[3,6,1]],[703743,[5,8,1]],[713939,[6,5,5]],[714522,[6,5,1]],[716621,[4,5,2]],[717383,[9,5,1]],[719052,[8,5,3]]]', true, 734052, NULL, 'novice', NULL);
INSERT INTO public.ghosts VALUES ('85623d38fe71993594a0', 'bot-1', 0, '[[10698,[0,1,1]],[13855,[0,1,1]],[27689,[1,5,3]],[30632,[2,6,1]],[36012,[5,4,4]],[43705,[5,0,1]],[48333,[5,0,1]],[50552,[5,0,1]],[67988,[5,3,1]],[81143,[3,6,2]],[87756,[3,5,1]],[96286,[4,3,5]],[100140,[5,4,1]],[106789,[1,5,1]],[113429,[6,1,4]],[118557,[3,6,6]],[122361,[3,0,1]],[129505,[6,0,7]],[133619,"deal"],[156957,[0,3,1]],[163286,[0,9,12]],[165562,[0,3,1]],[169348,[0,4,1]],[181283,[0,8,1]],[184639,[1,7,1]],[187130,[1,4,5]],[188270,[2,5,1]],[194848,[3,1,3]],[211734,[1,0,4]],[214599,[1,7,1]],[231886,[3,1,1]],[235070,[3,1,1]],[238008,[5,1,2]],[245563,[7,2,3]],[252767,[7,3,1]],[259269,[3,7,1]],[263150,[7,8,2]],[268768,[7,3,1]],[275267,[5,7,1]],[282226,[2,5,4]],[289894,[5,2,4]],[298232,[2,5,5]],[301484,"deal"],[336959,[2,0,1]],[346458,[2,1,1]],[350373,[6,1,1]],[372280,[2,6,1]],[383092,[2,0,1]],[385587,[3,1,1]],[395089,[6,1,2]],[396232,[0,6,3]],[399134,[8,0,1]],[406022,[0,1,5]],[409139,[1,0,11]],[416189,[4,2,1]],[421164,[4,0,2]],[425390,[5,0,1]],[428214,"deal"],[433740,[0,5,1]],[438979,[2,8,1]],[447084,[7,4,1]],[451560,[7,6,1]],[458217,[7,9,2]],[459608,[2,3,1]],[461571,[3,7,2]],[466983,[9,7,3]],[485153,[7,5,6]],[486770,[9,4,1]],[491517,[9,2,1]],[494699,[9,4,1]],[501972,[9,3,1]],[523476,[9,5,1]],[526472,[9,8,1]],[529232,[6,7,2]],[534895,[6,9,4]],[540483,[6,8,1]],[553810,[1,6,1]],[559691,[6,3,2]],[568582,[4,1,3]],[572635,[9,8,1]],[574804,[4,6,1]],[577243,[3,4,2]],[584345,[4,1,5]],[592067,[4,1,2]],[619007,"deal"],[632478,[0,7,1]],[636199,[0,9,1]],[640559,[1,4,1]],[644017,[2,7,1]],[649402,[4,9,2]],[656859,[4,3,2]],[665239,[3,1,3]],[667567,[7,5,3]],[673342,[8,5,1]],[674680,[5,8,5]],[677227,[8,9,9]],[681080,[3,6,2]],[682453,[4,0,1]],[695099,[4,9,1]],[698922,[6,9,3]],[702414,[2,4,1]],[705650,[8,2,1]],[721465,[8,0,4]],[724814,[4,9,2]],[728340,[9,0,8]],[735942,[8,0,1]],[745317,[8,3,1]],[774357,[8,7,1]],[783133,[8,1,1]],[787382,[0,1,1]],[795587,[2,7,1]],[799375,[6,7,1]],[801329,[1,0,1]],[807120,[1,2,1]],[809684,[1,4,1]],[827531,[1,6,1]],[830961,"deal"],[848098,[0,3,1]],[852440,[0,7,1]],[863239,[2,5,1]],[866963,[5,9,2]],[868607,[6,3,1]],[869666,[7,8,2]],[877100,[1,7,1]],[882333,[8,9,3]],[888792,[9,8,6]],[904943,[8,7,7]],[913852,[4,9,1]],[917055,[1,9,3]],[939857,[2,4,1]],[946016,[4,6,2]],[948260,[5,6,1]],[950951,[6,9,4]],[957465,[9,3,9]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('3c01688f7537d4b5f09d', 'bot-1', 0, '[[12926,[5,7,1]],[35908,[7,5,2]],[40321,[0,5,1]],[42301,[9,5,1]],[47804,[7,3,1]],[50863,[0,3,1]],[54062,[6,3,1]],[59255,[6,2,1]],[64480,[9,0,1]],[67332,[2,0,2]],[72219,[2,0,1]],[73857,[6,9,1]],[81931,[3,9,2]],[83908,"deal"],[93253,[9,2,5]],[97061,[2,7,6]],[99544,[9,5,1]],[103871,[7,3,7]],[107233,[7,8,1]],[108774,[7,8,1]],[121051,[3,2,8]],[122134,[3,8,2]],[125502,[6,1,1]],[126422,[6,3,1]],[140319,[3,9,2]],[148334,[6,9,1]],[149220,[3,6,1]],[152073,[3,1,1]],[155991,[3,1,1]],[161935,[3,0,1]],[164033,[2,3,9]],[167984,[5,2,2]],[168665,[2,5,3]],[173745,[1,9,4]],[176738,[2,1,1]],[191594,[2,5,1]],[192358,[1,5,2]],[200808,[5,2,11]],[202311,[8,1,5]],[205200,[3,9,3]],[208058,"deal"],[211144,[6,9,1]],[211825,[1,9,1]],[213595,[1,7,6]],[223217,[0,1,3]],[226473,[1,7,4]],[250042,[1,3,1]],[255257,[1,2,1]],[262289,[1,7,1]],[263833,[7,0,8]],[266014,[0,7,1]],[270535,[2,6,2]],[272532,[0,2,1]],[276123,[4,7,1]],[276540,[4,7,1]],[277967,[4,2,1]],[281261,[4,1,1]],[283839,[4,9,1]],[289238,[0,7,1]],[291187,[4,0,1]],[304992,[8,6,1]],[305768,[8,4,1]],[312899,[4,6,2]],[313799,[8,5,1]],[316325,[3,9,2]],[317313,[8,3,1]],[320515,[6,5,6]],[324427,[8,2,1]],[332832,[5,7,4]],[339619,[7,0,12]],[340196,[8,2,1]],[341248,[5,0,4]],[342726,[5,4,1]],[351224,[5,3,1]],[353643,[3,9,6]],[355542,[2,4,2]],[357457,[4,2,1]],[358202,[4,6,1]],[359795,[3,8,1]],[363578,"deal"],[367263,[9,1,1]],[367628,[2,9,1]],[368364,[0,8,1]],[369392,[0,7,4]],[370729,[8,3,2]],[378390,[7,8,5]],[379988,[8,3,6]],[380859,[6,0,1]],[381668,[1,6,2]],[384402,[3,8,9]],[385004,[1,3,1]],[385562,[4,1,1]],[389202,[6,4,3]],[391661,[5,6,1]],[394062,"deal"],[397366,[9,8,1]],[398913,[4,8,1]],[402459,[5,9,1]],[403067,[4,0,4]],[404994,[1,0,1]],[406688,[1,0,1]],[407297,[7,0,1]],[408560,[7,0,1]],[409276,[0,3,9]],[410725,[0,8,1]],[413955,[2,5,1]],[414747,[2,5,1]],[416858,[3,0,10]],[417603,[0,3,9]],[418132,[6,1,1]],[421784,[9,2,1]],[423431,[3,4,1]],[424877,[9,7,1]],[429947,[3,8,1]],[432091,"deal"],[435045,[3,6,10]],[437739,[6,8,11]],[438902,[5,8,1]],[439874,[9,0,1]],[441584,[6,9,1]],[443189,[8,9,1]],[449308,[0,5,2]],[449816,[5,2,5]],[450301,[2,0,6]],[452493,[0,1,7]],[454149,[1,4,8]],[455163,[7,2,1]],[456328,[7,4,1]],[457608,[2,4,2]],[458381,[4,1,12]],[459958,[4,9,1]]]', true, 474958, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('3c01688f7537d4b5f09d', 'bot-2', 1, '[[2420,[0,2,1]],[6152,[2,7,2]],[12186,[2,7,1]],[18505,[1,0,1]],[21355,"deal"],[42866,[6,7,1]],[47013,[7,3,2]],[51881,[2,7,1]],[53794,[5,7,1]],[54524,[3,2,3]],[55491,[3,2,1]],[60091,[2,3,5]],[67906,[2,1,1]],[73472,[2,0,1]],[83487,[6,2,1]],[91954,[6,5,1]],[104476,[6,3,1]],[117282,[2,3,2]],[120400,[6,2,1]],[130893,[9,3,1]],[131689,[9,5,1]],[141437,[5,9,3]],[150585,[3,5,10]],[165110,[3,7,1]],[167039,[3,1,1]],[171032,[3,1,1]],[176822,[6,2,1]],[177935,[7,6,7]],[184905,[1,2,4]],[186710,[8,1,1]],[187699,[2,9,3]],[197240,"deal"],[205840,[6,0,1]],[208526,[6,1,7]],[211948,[2,1,1]],[215898,[0,1,4]],[217062,[1,7,2]],[232652,[0,6,2]],[235579,[7,0,3]],[238764,[1,7,1]],[268157,[7,4,2]],[283052,[7,0,1]],[287943,[7,0,1]],[305195,[1,3,1]],[308388,[1,4,1]],[337280,[4,0,4]],[342196,[6,4,2]],[343865,[0,6,10]],[347813,[0,2,1]],[353135,[0,8,1]],[359887,[8,6,2]],[361058,[8,6,1]],[363479,[8,2,1]],[371078,[8,6,1]],[379580,[8,5,1]],[392751,[4,2,3]],[395058,[4,9,1]],[403306,[8,5,1]],[404673,[4,8,1]],[414750,[2,4,8]],[419563,[4,2,9]],[427676,[2,4,9]],[428955,[4,2,10]],[447035,[0,5,1]],[448927,[1,4,1]],[452016,[3,0,2]],[457312,[3,2,1]],[458029,[4,2,2]],[460806,[5,1,4]],[464069,[9,5,2]],[467628,[9,2,7]],[473573,[9,5,1]],[478041,[9,5,1]],[489261,[5,3,3]],[499995,[5,1,1]],[505307,[2,9,7]],[508756,[6,9,1]],[517951,[1,9,1]],[522875,[0,2,1]],[525741,[3,4,1]],[527694,[3,6,1]],[532476,"deal"],[540009,[0,8,1]],[541616,[8,3,2]],[545222,[8,3,1]],[546985,[9,1,1]],[549827,[5,9,1]],[550538,[7,3,1]],[552496,[5,3,1]],[553823,[1,5,2]],[554921,[1,3,3]],[557026,[6,8,1]],[560038,"deal"],[563579,[9,1,1]],[571763,[5,9,1]],[579845,[5,2,2]],[581264,[1,2,2]],[581964,[2,1,5]],[586267,[1,0,6]],[588555,[0,3,7]],[591985,[3,0,8]],[592729,[7,0,1]],[599707,[7,9,1]],[602089,[8,3,1]],[605107,[4,3,2]],[606454,[8,3,1]],[621110,[2,1,1]],[623259,[6,5,1]],[624277,[6,3,1]],[627392,[4,3,1]],[631577,[3,4,1]],[632979,[3,6,1]],[635056,[0,7,1]],[637455,[0,8,1]],[639262,[0,9,1]],[652782,"deal"],[660139,[2,1,2]],[661491,[1,4,3]],[665640,[4,8,4]],[672305,[0,4,1]],[679306,[9,0,1]],[681199,[0,6,8]],[683052,[1,6,1]],[685578,[7,6,2]],[693844,[6,8,8]],[699439,[3,8,1]],[700893,[3,6,1]],[703743,[5,8,1]],[713939,[6,5,5]],[714522,[6,5,1]],[716621,[4,5,2]],[717383,[9,5,1]],[719052,[8,5,3]]]', true, 734052, NULL, 'novice', NULL);
INSERT INTO public.journal VALUES ('63e757e794457341', 20353, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 20853, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 21353, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 21853, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 22353, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 22853, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 23352, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 23853, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24216, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24353, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24371, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24378, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24395, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24403, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24414, '[]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24437, '[["3c01688f7537d4b5f09d","fdf538864bfa2c4c",1,7072,"deal"],["3c01688f7537d4b5f09d","fdf538864bfa2c4c",2,7072,"deal"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24442, '[["3c01688f7537d4b5f09d","fdf538864bfa2c4c",3,7077,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24447, '[["5a7afb9ac02c7e8f9dd3","32ec1223abdc1046",1,6565,"deal"],["5a7afb9ac02c7e8f9dd3","32ec1223abdc1046",2,6565,"deal"],["5a7afb9ac02c7e8f9dd3","32ec1223abdc1046",3,6565,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24449, '[["27e919803f8705d996fe","60085c183cbb4731",1,6069,"deal"],["27e919803f8705d996fe","60085c183cbb4731",2,6069,"deal"],["27e919803f8705d996fe","60085c183cbb4731",3,6070,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24455, '[["7fc74358a259d196c522","2de84f5deb63e084",1,239,"deal"],["7fc74358a259d196c522","2de84f5deb63e084",2,239,"deal"],["7fc74358a259d196c522","2de84f5deb63e084",3,239,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24458, '[["7fc74358a259d196c522","ad04c6660d7eb88a",1,242,"deal"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24459, '[["7fc74358a259d196c522","ad04c6660d7eb88a",2,243,"deal"],["7fc74358a259d196c522","ad04c6660d7eb88a",3,243,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24463, '[["85623d38fe71993594a0","fe781faf560ede38",1,7138,"deal"],["85623d38fe71993594a0","fe781faf560ede38",2,7138,"deal"],["85623d38fe71993594a0","fe781faf560ede38",3,7138,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24466, '[["1917a9f769164dc2ecdf","3bdf90080cc6c625",1,62,"deal"],["1917a9f769164dc2ecdf","3bdf90080cc6c625",2,62,"deal"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24470, '[["1917a9f769164dc2ecdf","3bdf90080cc6c625",3,63,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24475, '[["1917a9f769164dc2ecdf","20525fcab2aae2cb",1,72,"deal"],["1917a9f769164dc2ecdf","20525fcab2aae2cb",2,72,"deal"],["1917a9f769164dc2ecdf","20525fcab2aae2cb",3,72,"undo"]]');
INSERT INTO public.journal VALUES ('63e757e794457341', 24477, '[]');
INSERT INTO public.luck VALUES ('15e3a8019deaf8d1', 0);
INSERT INTO public.players VALUES ('15e3a8019deaf8d1', 'Анна', 1798507896982, false, false, false);
INSERT INTO public.players VALUES ('6c9ee31937f2294a', 'Bo', 1798507896995, false, false, false);
INSERT INTO public.players VALUES ('f23419050f391cbb', 'Host', 1798507913021, false, false, false);
INSERT INTO public.players VALUES ('8ee66115ce5f4144', 'Host', 1798507913037, false, false, false);
INSERT INTO public.players VALUES ('d32ddb9d58da9739', 'Cy', 1798507913050, false, false, false);
INSERT INTO public.players VALUES ('01ba6aae2c2729ca', 'Di', 1798507913068, false, false, false);
INSERT INTO public.players VALUES ('fdf538864bfa2c4c', 'daily', 1798507913553, false, false, false);
INSERT INTO public.players VALUES ('32ec1223abdc1046', 'practice', 1798507913556, false, false, false);
INSERT INTO public.players VALUES ('60085c183cbb4731', 'paused practice', 1798507913563, false, false, false);
INSERT INTO public.players VALUES ('2de84f5deb63e084', 'match', 1798507913566, false, false, false);
INSERT INTO public.players VALUES ('ad04c6660d7eb88a', 'match rival', 1798507913571, false, false, false);
INSERT INTO public.players VALUES ('fe781faf560ede38', 'Racer', 1798507913575, false, false, false);
INSERT INTO public.players VALUES ('5a50be74773ee516', 'Host', 1798507920918, false, false, false);
INSERT INTO public.players VALUES ('3bdf90080cc6c625', 'heat', 1798507920950, false, false, false);
INSERT INTO public.players VALUES ('20525fcab2aae2cb', 'heat rival', 1798507920992, false, false, false);
INSERT INTO public.pool VALUES ('a6120202c573d2ec2aa0252b24e9bd0c', 4, '[[1,8,1],[1,6,1],[5,0,1],[5,6,1],[5,1,1],[9,3,1],[9,1,1],[9,2,1],[4,5,1],[0,5,1],[9,5,1],[4,9,1],[6,4,3],[9,6,1],[4,9,4],[9,4,5],[3,9,1],[3,5,1],[8,3,2],[9,5,1],[4,9,5],[4,8,1],[1,4,3],[4,1,4],[6,4,2],[6,5,1],[2,3,2],[2,8,1],[7,2,1],[7,1,1],[2,7,2],[6,2,1],[7,6,3],[6,8,4],[7,6,1],[7,2,1],[0,6,1],[5,7,2],[0,5,1],"deal",[9,2,1],[9,0,5],[0,2,6],[5,9,1],[5,7,2],[7,9,3],[0,3,1],[7,0,2],[3,7,1],[2,0,6],[8,5,1],[8,1,4],[7,6,1],[8,7,1],[8,9,2],[1,7,4],[8,6,1],[8,1,1],[9,8,6],[3,1,1],[3,1,2],[3,8,3],[5,9,1],[0,5,9],[1,8,2],[3,1,1],[0,3,1],"deal",[7,4,1],[7,2,4],[5,6,1],[5,0,10],[0,3,11],[3,0,12],[1,7,1],[1,7,2],[3,8,2],[1,4,2],[1,0,1],[1,3,5],[1,5,1],[1,7,1],[3,1,6],[2,3,5],[2,6,2],[0,1,1],[2,0,3],[4,2,4],[4,9,1],[6,5,3],[6,0,1],[3,1,6],[2,3,5],[2,8,1],[9,2,2],[9,0,1],[6,9,1],[1,5,6],[1,8,1],[5,8,6],[3,0,5],[6,3,1],[2,6,2],[6,0,3],[5,2,3],[9,3,1],[5,9,1],[5,6,1],[8,2,6],[9,6,1],[8,9,1],[8,5,4],"deal",[6,8,1],[6,1,1],[6,7,1],[3,0,1],[3,4,1],[3,9,1],[5,3,1],[8,5,2],[8,3,2],[8,5,3],[4,5,2],[4,8,2],[5,4,12],[7,5,2],[7,0,4],[9,8,2],[2,5,1],[2,9,6],[2,5,3],[1,6,2],[4,1,7],[0,5,6],[5,1,10],[5,2,3],[1,2,10],[8,1,4],[8,5,7],[0,5,5],[2,5,10],[6,8,2],"deal",[0,1,4],[9,1,1],[7,8,1],[5,7,1],[5,3,10],[6,5,1],[3,6,11],[9,2,6],[3,6,2],[3,1,1],[1,3,7],[8,1,1],[8,3,1],[4,8,1],[9,4,1],[8,9,1],[3,8,8],[4,3,1],[2,4,7],"deal",[0,4,1],[4,0,2],[4,1,12],[8,5,11],[2,0,1],[1,0,5],[9,2,1],[7,9,1],[6,7,1],[3,9,2],[6,7,2],[7,9,5],[9,2,9]]', '63e757e794457341', 'easy');
INSERT INTO public.pool VALUES ('bbebdc84e049ba043c7bcaf80e952982', 2, '[[0,7,1],[3,2,1],[6,3,1],[6,2,1],[6,7,1],[6,8,1],[2,6,3],[2,3,1],[2,5,1],[7,0,3],[1,2,1],[1,2,1],[2,1,2],[8,5,2],[9,5,1],[5,9,1],[6,0,4],[8,6,1],[9,8,2],"deal",[2,0,1],[2,5,1],[3,7,1],[7,3,2],[8,2,1],[0,8,2],[0,6,4],[2,0,2],[6,7,5],"deal",[7,0,7],[1,0,1],[0,1,9],[4,9,1],[5,6,3],[6,5,4],[2,5,2],[1,2,10],[1,2,2],[5,2,1],[1,2,1],[1,6,1],[2,1,1],[5,2,1],[5,0,5],[3,2,1],[3,0,2],[5,8,3],[0,5,1],[7,5,1],"deal",[7,8,1],[7,4,1],[9,4,1],[9,4,2],[7,9,1],[4,8,5],[1,4,1],[9,7,2],[9,1,1],[0,5,2],[9,0,1],"deal",[0,1,1],[1,6,2],[5,4,1],[5,8,2],[3,6,1],[7,0,1],[8,9,3],[8,0,5],[6,9,2],[9,7,6],[1,7,3],[9,1,1],[8,9,5],[8,1,1],[8,9,2],[7,8,3],[5,1,1],[5,1,3],[9,5,7],[4,5,3],[8,1,4],[0,1,2],[7,9,6],[1,7,11],[8,7,2],[8,1,1],[8,7,1],[1,8,2],"deal",[2,0,1],[8,6,1],[5,8,1],[5,1,11],[3,5,1],[3,0,1],[9,6,1],[4,1,1],[4,5,1],[1,4,1],[3,9,3],[4,2,2],[5,4,3],[0,4,3],[0,5,6],[7,3,1],[0,2,1],[4,0,7],[6,4,3],[6,4,2],[0,4,7],[3,6,2],[6,4,3],[5,4,7],[2,4,2],[6,4,1],[3,8,1],[3,9,1],[2,3,2],[2,0,1],[2,9,1],[9,4,11],[0,2,1],[2,3,2],[3,7,5],[7,8,8],[8,6,12]]', '63e757e794457341', 'normal');
INSERT INTO public.races VALUES ('b3cb66a8b4166afb7809', '31b1f340b535732d', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 73, 1798507897115, false, NULL, NULL, 1798507897115, 'easy');
INSERT INTO public.races VALUES ('a19f130e2e25bf4bf6fd', '4b497c034a7351e5', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"b3cb66a8b4166afb7809","tournament":null}', 'b3cb66a8b4166afb7809', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 7, 1798507907890, false, NULL, NULL, 1798507907890, 'easy');
INSERT INTO public.races VALUES ('7aa8aaa3d46451ed4fdf', '0541235da551f526', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '9d9623e1231031564a6fb87f1583642b', '7S TS QS 9S QS KS JS 7S AS 6S 5S KS 9S 6S 4S QS 8S 4S 2S JS AS JS 3S 5S 5S 3S 4S 3S 2S 9S 8S 2S 6S 4S 3S KS TS JS 7S AS JS KS 9S AS KS 8S TS 3S 8S 2S 5S 6S 4S JS QS 5S 3S 8S 7S 7S 8S QS 3S TS AS 4S 6S KS 9S 5S QS 6S 9S TS JS 6S QS 5S 8S 2S 7S 2S 4S TS 2S TS 7S AS 7S 8S JS 5S 9S AS KS KS TS 6S QS 2S 3S 4S 9S AS', 'proven', '[[0,1,1],[2,1,1],[2,6,1],[5,6,1],[6,0,3],[6,3,1],[7,1,1],[9,1,1],[9,1,1],[8,9,1],[2,8,1],[2,6,1],[2,3,1],[2,4,1],[0,4,4],[8,4,2],[1,4,5],[0,3,1],[0,8,1],[0,1,1],[1,0,2],[6,0,2],[8,0,2],[8,4,1],[0,3,7],[8,4,1],[1,0,1],[5,2,1],[1,5,1],[5,8,2],[3,5,11],[5,0,12],[3,8,1],[4,3,3],[3,4,4],[4,0,5],[8,4,3],[4,3,4],[1,4,1],[4,1,2],[1,4,3],[9,1,2],[1,4,3],[9,1,1],[3,9,5],[0,3,5],[3,0,6],[6,3,1],[3,8,1],"deal",[5,3,1],[7,5,1],[9,7,1],[9,4,6],[7,0,2],[3,0,3],[7,3,1],[2,7,1],[0,2,6],[0,2,6],[7,1,2],[7,6,1],[1,0,3],[1,5,1],[8,1,1],[6,2,2],[0,4,1],[0,7,1],[5,9,1],"deal",[2,4,3],[1,5,1],[4,9,4],[5,7,2],[6,3,1],[1,7,1],[6,3,1],[9,5,6],[3,1,3],[0,2,1],[0,5,1],[7,0,4],[3,7,1],[7,5,2],[8,3,1],[8,3,1],[0,6,1],[0,7,1],[0,8,1],[1,9,1],"deal",[8,1,2],[0,2,1],[1,6,3],[3,0,1],[6,3,4],[2,8,2],[2,5,1],[7,6,1],[3,9,6],[6,7,2],[7,0,3],[9,1,8],[4,2,1],[4,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[1,7,1],[1,9,7],"deal",[4,5,1],[0,4,1],[5,8,2],[7,0,1],[8,1,3],[0,1,2],[9,4,1],[4,5,3],[5,1,4],[3,7,2],[7,9,3],[9,6,10],[6,0,11],[0,1,10],[1,3,1],[1,4,1],[1,5,1],[1,9,1],[1,7,1],"deal",[5,7,2],[4,0,1],[8,2,1],[2,8,2],[3,2,1],[9,4,1],[2,8,3],[3,7,1],[7,8,5],[8,1,12],[6,9,1],[4,9,2],[6,1,1],[9,1,4],[0,2,2],[0,2,1],[1,2,10]]', false, NULL, NULL, 8, 1798507912934, false, NULL, NULL, 1798507912934, 'easy');
INSERT INTO public.races VALUES ('5c4aec553c28d0fcbd9b', '9f551e0475f03e71', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '92f84c872767d1a673bd118c920e0975', '5S AS 5S 3S 2S 8S TS AS 6S KS 2S 4S 3S 6S KS 4S JS 8S 7S 6S 8S TS 8S 7S QS 8S 6S 9S 5S 7S KS 5S JS 6S TS KS TS 6S 7S QS 5S JS 9S QS AS JS 4S QS AS 9S TS 4S JS 7S 4S 9S 8S TS 6S 7S 8S 9S TS 3S 2S KS 5S JS 7S 8S AS QS 3S 2S JS 6S 3S KS 3S 3S AS 9S QS 5S 9S 4S 7S TS 2S 2S KS 2S 4S 3S 5S JS 9S 2S QS AS QS AS KS 4S', 'proven', '[[0,2,1],[1,0,1],[1,7,1],[6,1,1],[6,5,1],[0,6,2],[6,3,3],[7,0,2],[1,7,2],[1,0,1],[9,0,1],[5,9,2],[9,5,3],[7,9,3],[7,2,1],[3,7,4],[6,3,1],[6,3,1],[7,0,5],[0,6,10],[0,2,1],[7,0,1],[9,2,4],[0,7,2],[0,9,1],[1,9,1],[8,0,1],[9,8,3],[3,9,3],"deal",[1,3,1],[2,3,1],[4,5,1],[5,3,2],[6,7,1],[7,5,2],[7,9,2],[9,6,3],[2,6,8],[2,8,1],[8,2,2],[8,5,4],[8,3,1],[5,7,10],[8,5,1],[8,5,1],[5,2,3],[5,3,1],[0,8,1],"deal",[8,2,2],[2,7,9],[4,2,1],[4,0,1],[0,7,2],[7,1,12],[0,9,1],[2,0,2],[2,7,1],[9,7,2],[4,3,1],[3,4,2],[3,7,7],[3,0,1],[3,5,1],[3,5,1],[2,0,1],[3,7,1],[4,2,3],[2,4,3],[4,2,4],[1,4,1],[4,7,2],[7,2,9],[5,1,3],[6,2,1],[0,3,1],[0,4,1],[1,8,1],"deal",[1,7,3],[0,8,1],[8,3,2],[9,7,1],[7,3,6],[8,0,1],[3,1,9],[3,0,1],[2,3,1],[4,7,1],[6,8,1],[5,6,1],"deal",[0,3,1],[4,9,1],[8,0,1],[9,1,2],[8,1,1],[6,1,1],[5,6,1],[2,5,1],[2,6,1],[6,9,9],[0,3,5],[4,5,1],[7,3,2],[3,0,9],[5,2,2],[0,4,1],[0,7,1],[0,8,1],[0,9,1],"deal",[0,1,6],[1,4,7],[4,1,8],[5,3,1],[3,9,3],[9,1,4],[6,8,1],[2,6,1],[7,4,1],[2,5,2],[4,7,2],[5,6,3],[6,8,6],[9,8,1],[8,0,9],[7,8,3],[8,0,4]]', false, NULL, NULL, 6, 1798507912985, false, 'daily 2026-12-29 1', NULL, 1798507912985, 'easy');
INSERT INTO public.races VALUES ('e8cb66a0b29f6acfc12f', 'b2ec67a2fea3cd69', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '47026ef196364f3d5587a0de1cc857ba', '9S QS 2S 8S KS TS TS 5S 4S 8S 5S 2S 9S JS QS 8S 6S 4S JS KS TS 7S 8S 3S 6S 8S QS 2S 6S 3S 3S TS 4S 7S 9S TS 6S JS 9S AS QS 8S 8S 5S TS 6S 9S AS 7S 6S 3S 2S 6S 7S KS AS 5S 9S 4S QS 4S 3S 9S 6S 7S KS KS JS 4S 7S JS 2S JS 2S 3S AS 2S KS 3S QS 2S 4S QS 5S AS KS 4S 7S TS 7S KS TS AS AS 8S JS JS 5S 5S QS 9S AS 5S 3S', 'proven', '[[1,0,1],[1,6,1],[2,3,1],[3,2,2],[3,2,1],[3,6,1],[5,6,1],[6,1,4],[6,8,1],[7,0,1],[1,7,5],[7,6,6],[7,3,1],[3,7,2],[4,3,1],[2,4,4],[0,2,3],[3,0,2],[8,3,2],[3,8,3],[2,4,4],[1,2,1],[4,0,9],[8,5,4],[9,2,1],[9,1,1],[1,9,2],[8,3,1],[8,1,1],[9,8,3],[1,9,2],[0,9,10],[7,1,3],[1,7,3],[5,0,5],[7,0,4],[0,1,11],[5,7,1],"deal",[1,0,12],[0,4,1],[3,0,1],[4,2,2],[7,6,1],[7,0,1],[0,1,3],[0,3,1],[6,3,2],[2,0,6],[2,7,1],[2,0,1],[5,2,1],[5,7,1],[0,5,8],[9,0,1],[9,8,1],[3,9,1],"deal",[9,4,2],[1,9,1],[1,3,3],[0,3,1],[0,3,1],[2,0,1],[6,2,1],[6,0,7],[6,5,1],[2,9,2],[6,8,1],[3,1,6],[4,2,3],[4,6,1],[8,4,2],[5,8,2],[5,9,9],[8,4,4],[8,9,1],[4,5,7],[5,4,7],[7,5,1],[0,9,6],"deal",[9,5,7],[0,7,1],[1,2,1],[2,4,2],[5,3,8],[1,0,6],[2,3,3],[4,3,1],[5,7,1],[4,3,2],[6,1,1],[8,2,1],[7,5,3],[3,9,2],"deal",[9,2,3],[6,9,1],[6,3,1],[4,6,1],"deal",[2,5,1],[2,4,4],[0,6,1],[1,2,1],[5,1,2],[5,6,1],[0,5,1],[8,0,1],[5,0,4],[6,1,4],[8,3,4],[3,1,6],[7,1,1],[7,2,1],[3,7,1],[9,3,1],[1,3,2],[2,9,3],[3,7,6],[7,9,9]]', false, NULL, NULL, 0, 1798507913025, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('538c1f10bf99eaf77081', '37e39dc5ee1a795f-1x1', 1, 'finished', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"37e39dc5ee1a795f","number":1,"is_listed":false}', NULL, '08bed26dafc8fc6c9438d325ff35f1ed', 'QS 3S 8S 6S 7S KS JS 5S QS 2S 5S QS JS 9S 2S JS 6S AS 8S TS JS 9S JS AS 2S 4S 7S 9S 8S 5S JS 4S QS 7S 3S 8S KS AS 7S 6S KS 9S 2S 2S 9S 3S 5S AS 4S QS 7S 6S AS QS 8S KS 8S 7S 4S 9S 6S TS KS 4S AS KS JS 2S KS 4S 6S JS 3S 7S 3S KS 4S TS AS TS 7S QS 5S 6S QS 3S TS 2S 4S 3S AS 8S TS TS 9S 5S 2S 3S 6S TS 5S 8S 5S 9S', 'proven', '[[1,0,1],[5,8,1],[0,5,2],[3,0,1],[3,8,1],[5,1,3],[5,6,1],[5,0,1],[6,1,2],[7,8,1],[9,5,1],[9,3,1],[9,3,1],[4,9,1],[9,0,2],[9,4,1],[4,1,2],[7,1,1],[1,0,8],[0,5,1],[8,3,4],[2,4,1],[2,9,1],[0,2,1],[2,6,2],"deal",[0,5,1],[3,2,1],[3,5,7],[5,7,9],[7,5,10],[0,6,1],[2,7,2],[2,0,1],[6,7,2],[9,7,1],[3,9,1],[0,1,2],[2,0,1],[2,3,1],[6,2,3],[3,5,2],[3,6,1],[8,3,1],[8,5,1],[6,8,2],[6,5,1],"deal",[0,3,1],[3,8,2],[6,9,1],[8,5,3],"deal",[0,2,1],[0,7,1],[2,8,2],[3,2,1],[5,7,1],[7,1,3],[9,6,1],[8,0,6],[9,8,2],[9,0,2],[8,9,3],[7,8,1],[7,1,6],[0,1,3],[8,1,2],[7,8,1],[7,6,1],[5,6,4],[5,2,4],[2,1,5],[6,1,5],[1,5,3],[0,1,5],[1,0,6],[1,7,1],[9,1,3],[1,9,4],[1,3,1],[1,0,1],[2,3,1],[4,1,1],"deal",[1,4,1],[3,4,1],[6,4,1],[6,7,2],[6,0,1],[8,0,1],[9,3,1],[4,6,4],[0,4,3],[0,2,7],[9,3,4],[4,0,4],[5,4,1],[4,9,2],[4,2,2],[4,9,1],[1,9,1],[7,1,3],[3,2,1],"deal",[1,0,4],[6,4,1],[6,0,4],[2,3,1],[7,9,1],[3,7,2],[8,2,1],[9,5,2],[2,3,2],[9,3,4],[4,5,3],[7,5,3],[8,5,1]]', false, NULL, NULL, 148, 1798507913537, false, 'tournament 37e39dc5ee1a795f 1', 1798507913389, 1798507913537, 'hard');
INSERT INTO public.races VALUES ('85623d38fe71993594a0', '5d8f9606a4c8824d', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'c44ea683322e356bb8247affaa8f3d94', 'JS KS 6S JS 2S AS 2S 6S 7S 8S 6S 9S 8S QS 6S 9S 7S 2S 2S AS 4S 7S QS 8S KS TS 9S 4S JS 3S QS 5S KS 6S 4S JS 7S TS KS 6S AS AS QS 3S 5S 4S 4S 9S AS AS 2S 3S 3S 2S 5S TS 9S 6S 7S TS 9S JS QS KS 8S KS 7S TS 4S QS JS QS 3S 7S 7S AS 9S 5S 9S 8S KS 8S TS 3S 3S TS 2S 5S JS 5S 5S 4S AS KS JS 8S 4S QS 8S 5S TS 2S 3S 6S', 'proven', '[[0,1,1],[0,1,1],[1,5,3],[2,6,1],[5,4,4],[5,0,1],[5,0,1],[5,0,1],[5,3,1],[3,6,2],[3,5,1],[4,3,5],[5,4,1],[1,5,1],[6,1,4],[3,6,6],[3,0,1],[6,0,7],"deal",[0,3,1],[0,9,12],[0,3,1],[0,4,1],[0,8,1],[1,7,1],[1,4,5],[2,5,1],[3,1,3],[1,0,4],[1,7,1],[3,1,1],[3,1,1],[5,1,2],[7,2,3],[7,3,1],[3,7,1],[7,8,2],[7,3,1],[5,7,1],[2,5,4],[5,2,4],[2,5,5],"deal",[2,0,1],[2,1,1],[6,1,1],[2,6,1],[2,0,1],[3,1,1],[6,1,2],[0,6,3],[8,0,1],[0,1,5],[1,0,11],[4,2,1],[4,0,2],[5,0,1],"deal",[0,5,1],[2,8,1],[7,4,1],[7,6,1],[7,9,2],[2,3,1],[3,7,2],[9,7,3],[7,5,6],[9,4,1],[9,2,1],[9,4,1],[9,3,1],[9,5,1],[9,8,1],[6,7,2],[6,9,4],[6,8,1],[1,6,1],[6,3,2],[4,1,3],[9,8,1],[4,6,1],[3,4,2],[4,1,5],[4,1,2],"deal",[0,7,1],[0,9,1],[1,4,1],[2,7,1],[4,9,2],[4,3,2],[3,1,3],[7,5,3],[8,5,1],[5,8,5],[8,9,9],[3,6,2],[4,0,1],[4,9,1],[6,9,3],[2,4,1],[8,2,1],[8,0,4],[4,9,2],[9,0,8],[8,0,1],[8,3,1],[8,7,1],[8,1,1],[0,1,1],[2,7,1],[6,7,1],[1,0,1],[1,2,1],[1,4,1],[1,6,1],"deal",[0,3,1],[0,7,1],[2,5,1],[5,9,2],[6,3,1],[7,8,2],[1,7,1],[8,9,3],[9,8,6],[8,7,7],[4,9,1],[1,9,3],[2,4,1],[4,6,2],[5,6,1],[6,9,4],[9,3,9]]', false, '63e757e794457341', 17325, NULL, 1798507913932, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('3c01688f7537d4b5f09d', 'c9f3aedfe2724a88', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '92f84c872767d1a673bd118c920e0975', '5S AS 5S 3S 2S 8S TS AS 6S KS 2S 4S 3S 6S KS 4S JS 8S 7S 6S 8S TS 8S 7S QS 8S 6S 9S 5S 7S KS 5S JS 6S TS KS TS 6S 7S QS 5S JS 9S QS AS JS 4S QS AS 9S TS 4S JS 7S 4S 9S 8S TS 6S 7S 8S 9S TS 3S 2S KS 5S JS 7S 8S AS QS 3S 2S JS 6S 3S KS 3S 3S AS 9S QS 5S 9S 4S 7S TS 2S 2S KS 2S 4S 3S 5S JS 9S 2S QS AS QS AS KS 4S', 'proven', '[[0,2,1],[1,0,1],[1,7,1],[6,1,1],[6,5,1],[0,6,2],[6,3,3],[7,0,2],[1,7,2],[1,0,1],[9,0,1],[5,9,2],[9,5,3],[7,9,3],[7,2,1],[3,7,4],[6,3,1],[6,3,1],[7,0,5],[0,6,10],[0,2,1],[7,0,1],[9,2,4],[0,7,2],[0,9,1],[1,9,1],[8,0,1],[9,8,3],[3,9,3],"deal",[1,3,1],[2,3,1],[4,5,1],[5,3,2],[6,7,1],[7,5,2],[7,9,2],[9,6,3],[2,6,8],[2,8,1],[8,2,2],[8,5,4],[8,3,1],[5,7,10],[8,5,1],[8,5,1],[5,2,3],[5,3,1],[0,8,1],"deal",[8,2,2],[2,7,9],[4,2,1],[4,0,1],[0,7,2],[7,1,12],[0,9,1],[2,0,2],[2,7,1],[9,7,2],[4,3,1],[3,4,2],[3,7,7],[3,0,1],[3,5,1],[3,5,1],[2,0,1],[3,7,1],[4,2,3],[2,4,3],[4,2,4],[1,4,1],[4,7,2],[7,2,9],[5,1,3],[6,2,1],[0,3,1],[0,4,1],[1,8,1],"deal",[1,7,3],[0,8,1],[8,3,2],[9,7,1],[7,3,6],[8,0,1],[3,1,9],[3,0,1],[2,3,1],[4,7,1],[6,8,1],[5,6,1],"deal",[0,3,1],[4,9,1],[8,0,1],[9,1,2],[8,1,1],[6,1,1],[5,6,1],[2,5,1],[2,6,1],[6,9,9],[0,3,5],[4,5,1],[7,3,2],[3,0,9],[5,2,2],[0,4,1],[0,7,1],[0,8,1],[0,9,1],"deal",[0,1,6],[1,4,7],[4,1,8],[5,3,1],[3,9,3],[9,1,4],[6,8,1],[2,6,1],[7,4,1],[2,5,2],[4,7,2],[5,6,3],[6,8,6],[9,8,1],[8,0,9],[7,8,3],[8,0,4]]', false, '63e757e794457341', 17365, NULL, 1798507913968, false, 'daily 2026-12-29 1', NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('5a7afb9ac02c7e8f9dd3', 'c4529f7765ac1296', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'db36b7e8f91d156b708a2283eaaff849', '9S 6S 6S 7S 8S 4S 3S 3S KS 7S JS 5S QS TS 4S 2S AS 4S 2S AS KS 9S 9S 3S 8S KS TS 5S KS 7S JS 5S JS AS AS 2S 5S KS 4S QS 2S AS 6S 4S 5S 2S JS JS 9S 3S 8S 7S 4S 7S 2S AS TS 8S 5S 7S 3S 6S 9S JS KS JS TS 8S 6S 9S 9S QS 7S QS 9S JS 3S 5S QS 2S 6S KS AS 8S 4S 3S 2S 8S 7S QS TS QS 5S 6S QS KS TS 3S AS 4S 6S TS 8S TS', 'proven', '[[0,8,1],[0,9,1],[1,8,1],[1,5,1],[2,1,1],[1,2,2],[2,3,3],[9,3,2],[0,9,1],[9,0,2],"deal",[1,0,1],[1,2,1],[3,2,1],[3,2,6],[3,1,1],[3,2,1],[0,3,2],[2,0,10],[1,7,2],[1,5,1],[3,7,3],[3,0,1],[4,5,1],[2,1,1],[2,0,1],[1,2,1],[2,1,2],[2,3,1],[4,3,1],[4,2,1],[3,4,3],[4,0,4],[4,0,1],[5,4,3],[5,6,2],[6,0,3],[2,5,1],[4,8,4],[5,2,2],[1,5,2],[0,5,10],[6,1,1],[6,3,1],[6,0,1],[6,5,1],[5,6,2],[8,0,5],[5,0,1],[8,4,3],[8,3,1],[7,4,6],[6,0,3],[8,5,1],[7,6,1],"deal",[1,7,1],[1,9,1],[2,7,1],[3,5,1],[4,8,1],[4,7,9],[7,8,1],[8,5,3],[9,0,2],[0,1,3],[0,1,10],[7,5,1],[8,7,1],[7,3,2],[0,1,1],[9,4,1],[9,7,1],"deal",[1,4,1],[3,6,1],[4,7,2],[5,2,1],[2,5,2],[8,3,1],[9,0,1],[9,5,1],[9,0,1],[6,0,2],[5,9,9],"deal",[0,6,6],[1,6,1],[2,6,1],[3,0,1],[4,0,1],[6,1,9],[8,9,1],[7,8,1],[9,0,2],[1,5,10],[2,5,1],[4,8,1],[6,1,1],[7,4,3],[0,5,2],"deal",[0,1,1],[3,5,1],[6,0,1],[0,2,4],[2,6,5],[3,6,5],[6,1,11],[4,2,1],[9,4,1],[9,4,9],[8,1,1],[7,8,1],[1,8,2],[2,5,2],[5,7,6],[7,8,7]]', false, '63e757e794457341', 17881, NULL, 1798507914484, true, NULL, 1798507913976, NULL, 'easy');
INSERT INTO public.races VALUES ('27e919803f8705d996fe', 'c058153187d8236d', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'c7b9dfa48d2cc2cb8a87db5dff68186b', 'JS 8S KS KS QS 4S KS 9S 6S JS 2S 2S TS QS 8S TS TS 2S 7S 9S 8S 6S 4S JS JS 4S 7S TS TS QS 5S QS 4S 8S 8S TS 9S 7S KS 3S 6S JS 5S TS 3S JS 4S 2S 5S 8S 9S QS 5S 6S AS 3S 2S AS AS AS KS JS 7S QS 4S 7S 3S 6S 2S KS AS 4S 3S 3S 8S AS 6S 9S 7S 2S 5S 5S 2S AS 8S 6S KS AS QS 5S 5S QS 9S 7S 4S 6S 9S TS 3S 7S JS 9S KS 3S', 'proven', '[[2,3,1],[4,6,1],[4,0,1],[4,1,1],[6,2,2],[4,6,1],[5,4,1],[0,5,2],[8,0,1],[4,8,2],[5,1,3],[5,0,1],[5,8,1],[6,8,2],[0,6,3],[6,1,4],[7,2,1],[3,7,2],[7,8,3],[5,0,1],[1,4,9],[6,1,1],[4,6,9],[8,4,9],[8,5,1],[8,9,1],[8,9,1],[2,9,4],[2,4,1],[9,8,7],[9,0,1],[1,9,2],"deal",[0,2,1],[2,0,2],[1,2,1],[1,6,1],[1,8,1],[4,1,1],[0,4,3],[0,8,2],[7,6,1],[7,6,1],[7,2,1],[3,2,1],[8,0,4],[7,6,1],[8,6,7],[5,6,1],[2,6,3],[0,4,5],[0,6,1],[2,7,1],[2,0,1],[9,2,1],[0,2,2],[9,0,3],[9,0,1],[3,9,1],[3,0,1],[5,3,1],[3,5,2],[5,3,2],[3,5,3],[0,3,5],[1,0,2],[4,8,1],"deal",[6,2,2],[2,0,3],[3,1,1],[4,8,1],[0,4,4],[4,3,7],[9,7,1],[0,7,2],[5,0,1],[5,0,3],[7,3,4],[1,6,2],[0,5,1],"deal",[0,3,1],[1,5,1],[2,4,1],[3,2,2],[7,4,1],[9,8,1],[3,6,4],[6,2,7],[7,4,1],[5,2,2],[5,0,1],[8,3,2],[8,5,1],[0,6,1],[3,7,1],"deal",[0,8,1],[1,9,1],[4,2,1],[5,9,1],[9,1,3],[8,9,2],[3,8,2],[8,1,4],[9,2,4],[1,2,7],[6,3,1],[6,0,1],[7,6,1],[7,5,1],[0,7,1],[0,8,1],[0,9,1],"deal",[4,2,6],[1,5,1],[2,3,7],[3,6,8],[2,6,2],[6,8,12],[0,3,1],[5,1,2],[9,3,1],[1,7,3],[3,7,3],[5,7,2],[7,8,10],[8,9,11],[9,0,12]]', false, NULL, NULL, 6098, 1798507921080, true, NULL, 1798507914499, NULL, 'easy');
INSERT INTO public.races VALUES ('7fc74358a259d196c522', 'cd6c3ed5bad97ffb', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '4b86ff40666ceb98956d3d5acaca811a', 'QS 2S KS 8S 9S KS 3S 8S KS TS 6S QS 5S QS 2S TS 3S AS 3S 7S 4S 6S TS 6S 5S QS 9S 8S 2S AS TS 5S 7S KS AS 7S 9S QS 5S 4S 5S 6S 4S 8S TS 4S 2S TS 2S 2S JS 3S AS 8S AS KS JS AS JS 8S 5S 3S 6S KS 7S 4S JS TS QS KS 5S 9S KS 9S 9S 4S JS 3S 8S 7S 2S QS 5S 8S 6S 4S 6S 7S JS QS 9S 7S JS 7S 3S 9S AS 6S 3S AS JS 4S TS 2S', 'proven', '[[1,5,1],[2,6,1],[4,0,1],[4,8,1],[4,1,1],[4,5,1],[4,0,1],[2,1,1],[1,2,3],[2,3,4],[3,0,5],[5,1,3],[5,3,1],[0,5,8],[6,4,2],[6,2,1],[6,7,1],[4,6,2],[3,2,2],[5,3,9],[6,3,3],[0,3,1],[3,2,2],[9,6,1],[9,2,1],[9,1,1],[6,2,2],[5,4,1],[3,5,1],[9,3,1],[3,7,2],[0,3,1],[2,6,9],[0,2,1],[1,0,5],[1,7,1],[2,7,2],[1,2,1],"deal",[6,8,1],[6,2,9],[0,2,1],[7,4,8],[7,1,1],[4,1,9],[0,1,2],[3,1,1],[1,0,2],[0,1,6],[0,9,1],[9,0,2],[7,2,1],[5,6,1],"deal",[9,2,2],[1,6,1],[2,4,3],[0,2,1],[4,5,4],[7,3,1],[1,2,6],[2,5,8],[7,1,1],[7,3,1],[8,2,1],[3,7,3],[6,9,2],"deal",[1,8,1],[1,6,1],[2,7,1],[3,8,1],[0,3,1],[4,3,1],[5,3,1],[6,8,2],[7,2,2],[3,2,4],[8,1,5],[8,2,2],[1,2,4],[8,2,2],[8,3,1],"deal",[1,0,2],[0,3,3],[2,7,1],[4,0,1],[6,4,1],[3,6,4],[8,5,1],[9,4,2],[3,7,1],[4,0,4],[7,5,6],[8,1,1],[8,6,1],[2,6,2],[6,0,6],[5,8,8],[5,0,1],[6,2,1],[8,3,1],[8,4,1],[8,7,4],"deal",[1,8,1],[1,0,1],[0,7,2],[2,7,1],[3,2,1],[5,9,1],[6,0,1],[7,3,4],[0,5,2],[2,6,2],[3,6,5],[6,8,8],[9,4,2],[4,9,3],[4,7,1],[7,5,5],[9,5,5]]', false, '63e757e794457341', 24216, NULL, 1798507920819, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('1917a9f769164dc2ecdf', '43874195a7ed301f-1x1', 1, 'running', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"43874195a7ed301f","number":1,"is_listed":false}', NULL, 'a812c3e6f1f1669104e5fa283f19b096', '7S 5S 8S KS 9S 3S QS AS KS 6S 5S JS 8S 8S TS AS 3S JS 7S QS 2S 4S QS 6S 4S 6S AS 5S 5S AS KS 3S 7S JS 5S QS 3S 8S 4S 4S TS 9S 9S JS AS JS AS KS TS 5S TS 6S 8S QS 4S QS 8S AS 9S 5S 6S 7S 6S 9S TS 9S KS 7S 2S AS 5S 3S 6S TS 2S 2S 3S 2S 9S 7S JS TS KS 2S JS 2S 9S JS 2S 6S 7S 4S 4S TS 3S 8S QS KS 8S QS 3S KS 7S 4S', 'proven', '[[0,5,1],[3,7,1],[0,3,1],[3,7,2],[8,3,1],[8,9,1],[8,1,1],[1,8,2],[1,3,1],[2,3,1],[2,5,1],[2,3,1],[2,0,1],[2,5,1],[3,0,5],[3,0,1],[8,2,3],[9,0,2],[9,2,1],[1,0,1],"deal",[2,4,1],[2,9,5],[0,5,1],[5,6,2],[6,7,3],[7,4,4],[0,2,11],[0,2,1],[6,2,1],[0,8,1],[6,4,1],[8,0,2],[1,8,1],[1,0,1],[1,8,1],[4,7,7],[0,5,4],[6,0,1],[6,5,1],[5,6,9],[5,2,1],[1,5,1],[7,1,11],"deal",[1,0,1],[4,1,1],[4,1,1],[4,8,1],[4,6,1],[7,6,1],[7,0,1],[8,3,2],[4,8,1],[3,0,3],[4,8,1],[7,1,1],[9,7,1],[9,7,6],[9,4,1],[9,2,1],[1,9,1],[7,2,8],[6,1,3],"deal",[3,2,1],[3,2,1],[2,8,1],[3,4,1],[4,7,2],[5,7,1],[5,0,1],[6,8,1],[0,6,2],[6,3,12],[5,7,2],[5,1,1],[0,8,6],[1,8,4],[9,5,1],[0,5,1],[7,0,6],[8,2,3],[0,3,1],[2,6,1],"deal",[5,6,1],[5,7,3],[9,0,1],[8,9,1],[3,8,1],[7,3,4],[3,6,5],[7,1,1],[0,3,2],[0,8,5],[6,8,5],[1,0,2],[1,6,1],[4,1,1],[4,1,1],[6,4,3],[6,3,1],[0,5,1],[1,6,1],[2,7,1],[9,8,1],"deal",[9,8,3],[0,8,1],[2,3,1],[5,7,1],[8,1,5],[6,8,1],[0,1,1],[3,0,2],[1,3,7],[1,8,1],[3,7,10],[5,7,1],[4,7,1],[2,0,2],[4,7,3],[6,8,1],[7,0,5],[8,0,4]]', false, '63e757e794457341', 24403, NULL, 1798507921006, false, 'tournament 43874195a7ed301f 1', 1798507921006, NULL, 'hard');
INSERT INTO public.rating_history VALUES ('15e3a8019deaf8d1', 1, 1, '7aa8aaa3d46451ed4fdf', 25, '6c9ee31937f2294a', 1798507912934, 0, 1, false, false);
INSERT INTO public.rating_history VALUES ('6c9ee31937f2294a', 1, 1, '7aa8aaa3d46451ed4fdf', 25, '15e3a8019deaf8d1', 1798507912934, 0, 1, false, false);
INSERT INTO public.ratings VALUES ('15e3a8019deaf8d1', 1, 25, 8.333333333333334, 0);
INSERT INTO public.ratings VALUES ('6c9ee31937f2294a', 1, 25, 8.333333333333334, 0);
INSERT INTO public.recovery_keys VALUES ('6c9ee31937f2294a', 'a684f7f458255ad74623e247db73536e1db734e7b26829d699560884c1da0a5d');
INSERT INTO public.reports VALUES ('6c9ee31937f2294a', '15e3a8019deaf8d1', '', 'Анна', '', 1798507913017);
INSERT INTO public.rooms VALUES ('31b1f340b535732d', 'PXDNFTWN', '15e3a8019deaf8d1', false, 1, 1798507897115);
INSERT INTO public.rooms VALUES ('4b497c034a7351e5', 'P7PD7T73', NULL, false, 1, 1798507907890);
INSERT INTO public.rooms VALUES ('0541235da551f526', 'TXP3RNNF', NULL, false, 1, 1798507912934);
INSERT INTO public.rooms VALUES ('9f551e0475f03e71', 'NDF3ETNK', NULL, false, 1, 1798507912985);
INSERT INTO public.rooms VALUES ('b2ec67a2fea3cd69', 'TXME7EFT', 'f23419050f391cbb', false, 1, 1798507913025);
INSERT INTO public.rooms VALUES ('37e39dc5ee1a795f-1x1', 'NWEXFARF', NULL, false, 1, 1798507913537);
INSERT INTO public.rooms VALUES ('5d8f9606a4c8824d', '3KKPKFED', 'fe781faf560ede38', false, 1, 1798507913932);
INSERT INTO public.rooms VALUES ('c9f3aedfe2724a88', 'MDHTCKW7', NULL, false, 1, 1798507913968);
INSERT INTO public.rooms VALUES ('c4529f7765ac1296', 'NA7DRWHP', NULL, false, 1, 1798507914484);
INSERT INTO public.rooms VALUES ('cd6c3ed5bad97ffb', 'AN4HARJ7', NULL, false, 1, 1798507920819);
INSERT INTO public.rooms VALUES ('43874195a7ed301f-1x1', 'CDF3MDNF', NULL, false, 1, 1798507921006);
INSERT INTO public.rooms VALUES ('c058153187d8236d', 'W39E7WPH', NULL, false, 1, 1798507921080);
INSERT INTO public.runs VALUES ('63e757e794457341', NULL);
INSERT INTO public.schema_version VALUES (7);
INSERT INTO public.seals VALUES ('tournament 43874195a7ed301f 1');
INSERT INTO public.seats VALUES ('31b1f340b535732d', '15e3a8019deaf8d1', 0, true, false);
INSERT INTO public.seats VALUES ('31b1f340b535732d', '6c9ee31937f2294a', 1, true, false);
INSERT INTO public.seats VALUES ('4b497c034a7351e5', '6c9ee31937f2294a', 0, true, false);
INSERT INTO public.seats VALUES ('0541235da551f526', '15e3a8019deaf8d1', 0, true, false);
INSERT INTO public.seats VALUES ('0541235da551f526', '6c9ee31937f2294a', 1, true, false);
INSERT INTO public.seats VALUES ('9f551e0475f03e71', '15e3a8019deaf8d1', 0, true, false);
INSERT INTO public.seats VALUES ('b2ec67a2fea3cd69', 'f23419050f391cbb', 0, true, false);
INSERT INTO public.seats VALUES ('37e39dc5ee1a795f-1x1', 'd32ddb9d58da9739', 0, true, false);
INSERT INTO public.seats VALUES ('37e39dc5ee1a795f-1x1', '01ba6aae2c2729ca', 1, true, false);
INSERT INTO public.seats VALUES ('5d8f9606a4c8824d', 'fe781faf560ede38', 0, true, false);
INSERT INTO public.seats VALUES ('c9f3aedfe2724a88', 'fdf538864bfa2c4c', 0, true, false);
INSERT INTO public.seats VALUES ('c4529f7765ac1296', '32ec1223abdc1046', 0, true, false);
INSERT INTO public.seats VALUES ('cd6c3ed5bad97ffb', '2de84f5deb63e084', 0, true, false);
INSERT INTO public.seats VALUES ('cd6c3ed5bad97ffb', 'ad04c6660d7eb88a', 1, true, false);
INSERT INTO public.seats VALUES ('43874195a7ed301f-1x1', '3bdf90080cc6c625', 0, true, false);
INSERT INTO public.seats VALUES ('43874195a7ed301f-1x1', '20525fcab2aae2cb', 1, true, false);
INSERT INTO public.seats VALUES ('c058153187d8236d', '60085c183cbb4731', 0, true, false);
INSERT INTO public.site VALUES (1, '4f17ba1e');
INSERT INTO public.timelines VALUES ('b3cb66a8b4166afb7809', '15e3a8019deaf8d1', 1, 101, '[[12,"deal"],[12,"deal"],[13,"deal"],[13,"deal"],[13,"deal"],[13,[0,4,1]],[13,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[0,4,1]],[13,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[5,4,1]],[13,[6,4,1]],[13,[7,4,1]],[13,[8,4,1]],[13,[9,0,1]],[14,[1,0,1]],[21,[2,0,1]],[21,[3,0,1]],[21,[4,0,1]],[21,[5,0,1]],[21,[6,0,1]],[21,[7,0,1]],[21,[8,0,1]],[21,[9,0,1]],[21,[1,0,1]],[21,[2,0,1]],[21,[0,1,1]],[21,[3,1,1]],[26,[4,1,1]],[27,[5,1,1]],[27,[6,1,1]],[27,[7,1,1]],[27,[8,1,1]],[27,[9,1,1]],[27,[0,1,1]],[27,[2,1,1]],[27,[3,1,1]],[27,[4,1,1]],[27,[5,0,1]],[27,[6,0,1]],[27,[7,0,1]],[27,[8,0,1]],[27,[9,0,1]],[27,[1,0,1]],[27,[2,0,1]],[27,[3,0,1]],[27,[4,0,1]],[27,[5,0,1]],[28,[6,0,1]],[28,[7,0,1]],[29,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[29,[2,0,1]],[29,[3,0,1]],[29,[4,0,1]],[29,[5,0,1]],[29,[6,0,1]],[29,[7,0,1]],[29,[8,0,1]],[44,[9,0,1]],[44,[1,0,1]],[44,[0,1,1]],[44,[2,1,1]],[44,[3,1,1]],[44,[4,1,1]],[44,[5,1,1]],[44,[6,1,1]],[44,[7,1,1]],[44,[8,1,1]],[44,[9,1,1]],[44,[0,1,1]],[44,[2,1,1]],[44,[3,1,1]],[44,[4,0,1]],[44,[5,0,1]],[44,[6,0,1]],[44,[7,0,1]],[44,[8,0,1]],[44,[9,0,1]],[44,[1,0,1]],[44,[2,0,1]],[44,[3,0,1]],[44,[4,0,1]],[45,[5,0,1]],[45,[6,0,1]],[45,[7,0,1]],[45,[8,0,1]],[46,[9,0,1]],[46,[1,0,1]],[46,[2,0,1]],[46,[3,0,1]],[51,[4,0,1]],[51,[5,0,1]],[51,[6,0,1]],[51,[7,0,1]],[52,[8,0,1]],[52,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('b3cb66a8b4166afb7809', '6c9ee31937f2294a', 1, 3, '[[68,"deal"],[68,"hint"],[68,"undo"]]');
INSERT INTO public.timelines VALUES ('5c4aec553c28d0fcbd9b', '15e3a8019deaf8d1', 1, 1, '[[5,"deal"]]');
INSERT INTO public.timelines VALUES ('27e919803f8705d996fe', '60085c183cbb4731', 1, 3, '[[6069,"deal"],[6069,"deal"],[6070,"undo"]]');
INSERT INTO public.tokens VALUES ('6cc58ddce0b4f8c179553b8a5d425d2eab5e71f15ecdbeec7e0c9220c9f6e3e6', '15e3a8019deaf8d1');
INSERT INTO public.tokens VALUES ('d293da4ebbf3e2fd9d21985c7e23916314486ba4e115f47250da04e21f253e17', '6c9ee31937f2294a');
INSERT INTO public.tokens VALUES ('3af3572d2d931e1261168a1dd4edce89e1d4b080b192288801e1f43db34cacfb', 'f23419050f391cbb');
INSERT INTO public.tokens VALUES ('7e82f7bf58b5e9ca77a99148f9b80c521f50b9a0071be76a64b82f21d0f9eaab', '8ee66115ce5f4144');
INSERT INTO public.tokens VALUES ('ee3d34487d9587113cbae6c3587052b153e28b8599f457ca0c917693c681bcce', 'd32ddb9d58da9739');
INSERT INTO public.tokens VALUES ('764a2ff69b7d40feeda6b2ea7a93ee8e1e32c822d505f4af7340a17e83016f29', '01ba6aae2c2729ca');
INSERT INTO public.tokens VALUES ('a2ee014df19e788b4a6ffe09a589d0a4189ff6f4bc4ddc16233f325640b2a4e7', 'fdf538864bfa2c4c');
INSERT INTO public.tokens VALUES ('64218381e413bd42db1276881c4cf463e85624327f1ac31f777f561c058fee69', '32ec1223abdc1046');
INSERT INTO public.tokens VALUES ('6bd6b218568701586a11c465618e0d2f909bce68a128f836edd02f35193ac7d4', '60085c183cbb4731');
INSERT INTO public.tokens VALUES ('37e0ada5f310584f2655646b31e33721527b64a758c17af41f3f1167036d53b9', '2de84f5deb63e084');
INSERT INTO public.tokens VALUES ('ac4d69139bd11e2eed775bc63e75e605af98e4eaf4af314796710b6f7112fc1a', 'ad04c6660d7eb88a');
INSERT INTO public.tokens VALUES ('d185a4c98a45b0340b01d70b32eb30597f3176670ae4987a0be095919e91e258', 'fe781faf560ede38');
INSERT INTO public.tokens VALUES ('a0e6ba5c70c90dfc20074ced7fa1ed0acd46c3d7328c9c6e4bce5682f498a73a', '5a50be74773ee516');
INSERT INTO public.tokens VALUES ('c5be3721e932cbb9b53a4e4e2e8198b6b5cac72a38a8f20a10e81ba55cabf3c4', '3bdf90080cc6c625');
INSERT INTO public.tokens VALUES ('472d177530e8dda9e48e529c5e47f147fd9c413288f4c0b7c4721de4a124ca92', '20525fcab2aae2cb');
INSERT INTO public.tournament_deals VALUES ('43874195a7ed301f', 1, 'a812c3e6f1f1669104e5fa283f19b096', '[[0,5,1],[3,7,1],[0,3,1],[3,7,2],[8,3,1],[8,9,1],[8,1,1],[1,8,2],[1,3,1],[2,3,1],[2,5,1],[2,3,1],[2,0,1],[2,5,1],[3,0,5],[3,0,1],[8,2,3],[9,0,2],[9,2,1],[1,0,1],"deal",[2,4,1],[2,9,5],[0,5,1],[5,6,2],[6,7,3],[7,4,4],[0,2,11],[0,2,1],[6,2,1],[0,8,1],[6,4,1],[8,0,2],[1,8,1],[1,0,1],[1,8,1],[4,7,7],[0,5,4],[6,0,1],[6,5,1],[5,6,9],[5,2,1],[1,5,1],[7,1,11],"deal",[1,0,1],[4,1,1],[4,1,1],[4,8,1],[4,6,1],[7,6,1],[7,0,1],[8,3,2],[4,8,1],[3,0,3],[4,8,1],[7,1,1],[9,7,1],[9,7,6],[9,4,1],[9,2,1],[1,9,1],[7,2,8],[6,1,3],"deal",[3,2,1],[3,2,1],[2,8,1],[3,4,1],[4,7,2],[5,7,1],[5,0,1],[6,8,1],[0,6,2],[6,3,12],[5,7,2],[5,1,1],[0,8,6],[1,8,4],[9,5,1],[0,5,1],[7,0,6],[8,2,3],[0,3,1],[2,6,1],"deal",[5,6,1],[5,7,3],[9,0,1],[8,9,1],[3,8,1],[7,3,4],[3,6,5],[7,1,1],[0,3,2],[0,8,5],[6,8,5],[1,0,2],[1,6,1],[4,1,1],[4,1,1],[6,4,3],[6,3,1],[0,5,1],[1,6,1],[2,7,1],[9,8,1],"deal",[9,8,3],[0,8,1],[2,3,1],[5,7,1],[8,1,5],[6,8,1],[0,1,1],[3,0,2],[1,3,7],[1,8,1],[3,7,10],[5,7,1],[4,7,1],[2,0,2],[4,7,3],[6,8,1],[7,0,5],[8,0,4]]', 'hard');
INSERT INTO public.tournament_entrants VALUES ('37e39dc5ee1a795f', 'd32ddb9d58da9739', 0, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('37e39dc5ee1a795f', '01ba6aae2c2729ca', 1, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('43874195a7ed301f', '3bdf90080cc6c625', 0, 'active', NULL, NULL);
INSERT INTO public.tournament_entrants VALUES ('43874195a7ed301f', '20525fcab2aae2cb', 1, 'active', NULL, NULL);
INSERT INTO public.tournament_games VALUES ('37e39dc5ee1a795f', 'd32ddb9d58da9739', 1, '37e39dc5ee1a795f-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('37e39dc5ee1a795f', '01ba6aae2c2729ca', 1, '37e39dc5ee1a795f-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('43874195a7ed301f', '3bdf90080cc6c625', 1, '43874195a7ed301f-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournament_games VALUES ('43874195a7ed301f', '20525fcab2aae2cb', 1, '43874195a7ed301f-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournaments VALUES ('37e39dc5ee1a795f', 'FKJTHEKT', '8ee66115ce5f4144', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798507913046, NULL, 0, 'finished', 1, 1, NULL, NULL, false, false, NULL, NULL, 1798507913538, NULL, NULL);
INSERT INTO public.tournaments VALUES ('43874195a7ed301f', '4P37P7RM', '5a50be74773ee516', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798507920935, NULL, 0, 'running', 1, 0, 0, NULL, false, false, NULL, NULL, NULL, 0, NULL);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, day, suits);
ALTER TABLE ONLY public.backups
    ADD CONSTRAINT backups_pkey PRIMARY KEY (made_at);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_pkey PRIMARY KEY (club, player, joined_at);
ALTER TABLE ONLY public.club_rooms
    ADD CONSTRAINT club_rooms_pkey PRIMARY KEY (club, room);
ALTER TABLE ONLY public.club_seasons
    ADD CONSTRAINT club_seasons_pkey PRIMARY KEY (club, suits, month);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_invite_key UNIQUE (invite);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (player, race);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (kind, payload);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.luck
    ADD CONSTRAINT luck_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.operator_keys
    ADD CONSTRAINT operator_keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.operator_log
    ADD CONSTRAINT operator_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (thing);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (seed);
ALTER TABLE ONLY public.positions
    ADD CONSTRAINT positions_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_room_number_key UNIQUE (room, number);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (player, race);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, suits);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (reporter, player, race);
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
ALTER TABLE ONLY public.site_rules
    ADD CONSTRAINT site_rules_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player);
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
CREATE INDEX club_members_by_player ON public.club_members USING btree (player);
CREATE UNIQUE INDEX club_members_now ON public.club_members USING btree (club, player) WHERE (left_at IS NULL);
CREATE INDEX clubs_without_members ON public.clubs USING btree (id) WHERE (owner IS NULL);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player, ended_at, race);
CREATE INDEX hidden_names_by_player ON public.hidden_names USING btree (player);
CREATE INDEX holds_undecided ON public.holds USING btree (held_at) WHERE (NOT is_decided);
CREATE INDEX kicks_by_player ON public.kicks USING btree (player);
CREATE INDEX lobbies_by_age ON public.races USING btree (changed_at) WHERE ((phase = 'lobby'::text) AND (number = 1));
CREATE INDEX matches_by_age ON public.races USING btree (suits, ended_at) WHERE ((kind = 'match'::text) AND (ended_at IS NOT NULL));
CREATE INDEX operator_log_by_age ON public.operator_log USING btree (done_at);
CREATE INDEX owners_by_run ON public.owners USING btree (run);
CREATE INDEX positions_by_age ON public.positions USING btree (ended_at);
CREATE INDEX races_by_end ON public.races USING btree (ended_at, id) WHERE (ended_at IS NOT NULL);
CREATE INDEX races_by_source ON public.races USING btree (source) WHERE (source IS NOT NULL);
CREATE INDEX races_with_a_running_clock ON public.races USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX rating_history_in_order ON public.rating_history USING btree (player, suits, number);
CREATE INDEX ratings_by_mu ON public.ratings USING btree (suits, mu);
CREATE INDEX reports_by_player ON public.reports USING btree (player, race);
CREATE INDEX reviews_by_age ON public.reviews USING btree (player, ended_at);
CREATE INDEX reviews_by_player ON public.reviews USING btree (player, race);
CREATE INDEX rooms_by_invite ON public.rooms USING btree (invite);
CREATE INDEX scheduled_races ON public.races USING btree (room) WHERE ((phase = 'lobby'::text) AND (starts_at IS NOT NULL));
CREATE INDEX seals_in_force ON public.races USING btree (seal) WHERE ((seal IS NOT NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])));
CREATE INDEX seats_by_player ON public.seats USING btree (player);
CREATE INDEX stranded_races ON public.races USING btree (room) WHERE ((run IS NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])) AND (NOT clock_waits));
CREATE INDEX tokens_by_player ON public.tokens USING btree (player);
CREATE INDEX tournament_entrants_by_player ON public.tournament_entrants USING btree (player);
CREATE INDEX tournament_games_by_player ON public.tournament_games USING btree (player);
CREATE INDEX tournament_games_held ON public.tournament_games USING btree (tournament) WHERE (held IS NOT NULL);
CREATE INDEX tournaments_by_club ON public.tournaments USING btree (club, ended_at) WHERE (club IS NOT NULL);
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
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_club_fkey FOREIGN KEY (club) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT club_members_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.club_rooms
    ADD CONSTRAINT club_rooms_club_fkey FOREIGN KEY (club) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_seasons
    ADD CONSTRAINT club_seasons_club_fkey FOREIGN KEY (club) REFERENCES public.clubs(id);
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
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.kicks
    ADD CONSTRAINT kicks_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.luck
    ADD CONSTRAINT luck_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_race_fkey FOREIGN KEY (race) REFERENCES public.races(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES public.players(id);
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
