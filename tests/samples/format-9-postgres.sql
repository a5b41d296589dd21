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
CREATE TABLE public.daily_bands (
    day text NOT NULL,
    suits integer NOT NULL,
    board text NOT NULL,
    shift integer NOT NULL,
    band bigint NOT NULL,
    attempts integer NOT NULL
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
    due_at bigint DEFAULT 0 NOT NULL,
    asked_by text,
    asked_from text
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
CREATE TABLE public.opened_seals (
    seal text NOT NULL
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
CREATE TABLE public.passes (
    place text NOT NULL,
    player text NOT NULL,
    pass text NOT NULL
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
    lease_until bigint,
    address text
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
    id text NOT NULL,
    url text
);
CREATE TABLE public.site_rules (
    one integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tallies (
    player text NOT NULL,
    version integer NOT NULL,
    body text,
    until_at bigint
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
    player text NOT NULL,
    number integer DEFAULT 0 NOT NULL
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
    points integer,
    name_hidden boolean DEFAULT false NOT NULL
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
    club text,
    series text,
    revision integer DEFAULT 0 NOT NULL
);
INSERT INTO public.analyses VALUES ('fad8f8a8588e224ac2c3', 'a7127ad1d89cc1f9', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-30', 1, '2006df2bd583cb20', '3682bac9f0338896', '3d7bb33241bdb954aac6', 188978561024, 4294966797, false, false, false);
INSERT INTO public.attempts VALUES ('2026-12-30', 1, '112ef901a82b91f0', 'b16a3f785d8a2433', '19c772b4d776365a6805', NULL, NULL, false, false, false);
INSERT INTO public.club_members VALUES ('a352b9e639cb902a', '2006df2bd583cb20', 1798613766329, NULL);
INSERT INTO public.club_members VALUES ('a352b9e639cb902a', 'a7127ad1d89cc1f9', 1798613766348, NULL);
INSERT INTO public.clubs VALUES ('a352b9e639cb902a', 'Семья', 'CTJHTDHHXDHE', '2006df2bd583cb20', 1798613766329, 2, 2);
INSERT INTO public.dailies VALUES ('2026-12-30', 2, 'beb691441e0e4f32d3f8c1f60d1252af', '[[0,4,1],[1,4,1],[2,0,1],[6,3,1],[6,4,1],[2,6,1],[6,0,2],[6,4,1],[7,5,1],[8,5,1],[5,7,3],[5,4,1],[5,2,1],[6,5,1],[2,6,2],[1,2,1],[0,1,4],[0,1,1],[9,0,1],[9,6,1],[7,9,3],[0,9,2],[8,0,1],[2,0,2],[2,4,1],[2,4,1],[8,4,1],[8,2,1],[0,8,2],[2,0,1],[8,3,3],[7,2,1],[7,2,1],[7,8,1],[7,4,1],[3,7,5],[7,3,5],[3,7,6],[3,6,1],[9,6,6],[7,6,3],[9,6,1],[9,4,1],[1,9,6],"deal",[8,3,2],[3,7,3],[3,0,1],[3,7,1],[4,8,12],[4,3,1],[4,6,1],[9,3,1],[9,3,6],[6,9,2],[6,9,1],[0,1,2],[7,9,5],[2,7,1],[1,6,3],"deal",[2,4,1],[8,5,1],[8,0,12],[1,7,2],[6,7,1],[2,7,2],[5,2,2],[7,8,6],[4,7,1],[7,9,3],[1,9,1],[3,9,1],[3,8,7],[1,0,1],[4,1,1],[4,8,1],[4,9,1],[5,4,1],"deal",[9,3,1],[9,0,2],[2,0,1],[0,2,4],[5,9,1],[8,5,1],[4,5,1],[3,4,2],[7,9,1],[6,7,4],[5,6,1],[3,5,2],[7,3,4],"deal",[7,2,3],[4,3,1],[4,2,3],[1,5,2],[9,6,1],[9,2,1],[0,9,1],[5,4,8],[3,5,2],[1,5,1],[6,1,2],[8,6,1],[3,4,4],[0,3,4],[4,7,8],"deal",[4,0,5],[2,6,1],[3,0,1],[8,2,1],[5,8,1],[3,8,4],[8,0,6],[7,5,1],[9,3,1],[6,9,2],[1,6,1],[0,5,1],[5,6,6],[6,9,9],[1,2,2],[2,3,4],[7,3,8]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 4, '5e37841ee57ac07a674a18cea851db75', '[[4,9,1],[0,9,1],[1,4,1],[1,9,1],[8,1,1],[8,4,1],[1,7,2],[1,6,1],[1,0,1],[2,1,1],[6,2,1],[1,3,2],[5,0,1],[4,5,2],[8,1,1],[8,4,1],[8,7,1],[3,8,3],[3,8,1],[4,3,2],[3,4,3],[4,2,4],[4,9,1],[4,1,1],[3,4,1],[8,3,1],[0,4,3],[3,0,2],[7,3,3],"deal",[8,5,1],[2,8,1],[2,9,6],[0,2,1],[0,5,3],[0,4,1],[0,5,1],[7,5,1],[6,7,1],[6,0,1],[1,4,1],[6,1,1],[6,8,1],[2,6,1],[6,7,2],[4,8,3],"deal",[4,2,1],[4,5,4],[7,4,1],[5,7,5],[1,5,1],[3,1,1],[5,9,2],[5,7,1],[4,3,1],[9,7,2],[9,1,1],[2,9,1],[1,9,1],[5,4,3],[1,5,3],[4,1,3],[3,4,1],[6,3,1],[9,1,1],"deal",[7,9,3],[7,4,9],[9,7,12],[3,1,3],[6,3,1],[6,2,1],[7,6,1],[7,2,1],[6,2,1],[5,6,1],[5,7,4],[0,2,1],[6,7,1],[0,6,1],"deal",[0,3,3],[3,0,4],[3,0,1],[8,3,1],[8,7,2],[8,9,4],[8,0,4],[1,8,1],[1,0,4],[1,0,1],[7,1,4],[2,0,1],[1,2,7],[1,3,1],[5,7,1],[8,3,1],[2,1,9],[6,2,1],[5,8,1],[5,3,2],[9,3,4],[5,3,1],[6,5,1],[4,6,1],[1,4,3],[0,1,1],[0,9,1],[5,0,2],[5,4,1],[5,7,1],[7,5,7],[7,5,1],[9,7,2],[9,5,1],[9,1,1],[9,7,1],[4,1,1],[4,7,1],[2,4,4],[9,2,2],[0,9,2],[2,3,3],[2,0,1],[7,2,4],[2,7,5],[2,4,1],[2,8,1],[3,8,4],[9,3,3],[9,7,1],[1,2,1],[9,1,1],[0,9,1],[1,0,2],[1,8,1],"deal",[6,9,2],[9,3,3],[0,9,1],[4,6,1],[8,4,1],[8,3,7],[1,3,1],[2,1,1],[2,3,1],[5,3,1],[5,9,9],[9,7,12],[0,1,2],[1,3,9],[4,6,6],[7,6,6]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 1, '9d285e17d3cbeb99948de387aed1f982', '[[0,4,1],[0,4,1],[1,8,1],[1,4,1],[1,3,1],[2,0,1],[6,8,1],[9,2,1],[6,9,1],[0,6,2],[0,1,1],[0,2,1],[0,2,1],[6,4,3],[7,6,1],[7,8,1],[3,7,2],[7,4,3],[4,2,9],[1,4,2],[4,1,3],[6,7,2],[7,5,3],[3,7,1],[3,1,1],[9,7,2],[6,1,1],[2,0,1],[2,4,1],[2,3,1],[0,3,1],[5,0,4],[7,5,4],[5,6,5],[3,5,3],[8,3,4],[3,7,5],[8,3,1],[5,8,4],[5,6,1],[8,1,5],[8,5,1],[4,9,2],"deal",[1,6,1],[1,6,11],[7,0,6],[4,9,1],[8,7,1],[8,0,1],[5,0,1],[4,8,1],"deal",[5,0,1],[5,0,2],[2,0,1],[2,6,1],[3,8,1],[3,7,1],[6,2,2],[8,0,2],[7,8,2],[9,7,1],[4,9,2],[6,7,6],[0,5,7],[3,0,2],[0,2,10],[9,2,4],[9,3,3],[0,6,1],"deal",[0,2,1],[0,9,4],[6,3,1],[4,6,1],[8,7,1],[9,7,5],[5,9,1],[7,5,6],[6,2,2],[2,0,4],[3,5,2],[7,6,1],"deal",[0,1,1],[2,4,1],[2,7,4],[4,3,2],[6,5,1],[3,6,3],[9,6,1],[9,6,2],[1,2,2],[1,8,1],[1,7,1],[6,1,7],[8,6,2],"deal",[2,4,1],[2,6,2],[1,6,1],[3,4,1],[0,3,1],[8,0,1],[1,0,8],[4,3,3],[5,8,1],[6,4,4],[9,5,1],[7,9,1],[3,4,7],[7,4,1],[6,9,2],[8,5,4],[9,5,4]]', 1, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-31', 1, '1732bef4a7cb46556d030eb431299703', '[[0,9,1],[4,3,1],[4,1,1],[5,4,1],[6,3,1],"deal",[1,4,3],[3,0,1],[5,6,1],[6,4,2],[7,0,1],[4,7,6],[4,0,2],[4,3,1],[4,2,1],[7,3,7],[5,4,1],[5,9,1],[5,4,1],[5,2,1],[7,9,1],[7,5,1],[8,7,1],[8,4,1],"deal",[5,3,1],[0,6,6],[1,3,1],[6,0,7],[8,2,1],[8,0,1],[3,7,2],[2,3,2],[0,3,9],[3,5,12],[3,5,1],[3,9,1],[3,2,1],[6,3,1],"deal",[1,8,1],[4,7,1],[8,3,2],[8,2,1],[5,8,1],[9,4,1],[2,9,2],[6,2,1],[3,6,3],"deal",[3,6,1],[6,0,2],[6,1,4],[0,6,5],[5,0,1],[7,3,1],[1,7,5],[1,2,1],[7,9,7],[9,3,8],[9,3,3],[9,0,1],[2,9,2],[7,2,3],[9,2,5],[1,3,1],[1,6,1],[9,6,2],[7,9,2],[9,7,3],[9,1,1],[4,1,1],[6,4,9],[1,6,3],[9,1,1],[9,4,1],[2,4,1],[2,4,1],[2,1,1],[2,5,1],[0,1,3],[0,6,1],[8,0,1],[0,7,2],[6,5,5],[7,5,6],[1,4,6],[2,0,1],[2,4,1],[8,1,2],[4,2,9],[1,5,1],[2,6,1],[2,7,1],[2,9,4],"deal",[2,3,4],[1,8,1],[3,0,5],[4,6,1],[5,6,1],[8,6,2],[9,4,1],[3,6,1],[0,2,6],[6,0,6],[0,2,7],[7,6,1],[1,4,1],[5,4,1],[6,7,2],[7,9,3],[8,9,1],[9,4,8]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-31', 2, 'f499bad2908130a1ea685e4f2c6dfea0', '[[6,5,1],[5,6,2],[7,6,1],[9,5,1],[6,9,4],[5,6,2],[8,7,1],[5,8,1],[1,5,1],[2,4,1],[6,8,3],[8,3,5],[5,2,2],[6,7,1],[2,7,3],[7,2,3],[5,7,1],[4,5,2],[6,4,1],[4,1,2],[4,6,1],[4,9,1],[9,4,6],[6,9,1],[0,4,1],[0,6,1],[2,0,3],[3,2,6],[4,3,8],[7,4,1],[3,7,9],[3,2,1],[7,3,10],[0,1,4],"deal",[5,4,1],[6,8,1],[9,2,1],[4,5,2],[2,4,2],[5,2,2],[2,7,10],"deal",[0,8,3],[0,7,1],[3,7,1],[5,9,1],[2,0,1],[2,8,1],[2,7,1],[4,2,4],[7,6,4],[7,6,8],[9,5,2],[9,4,2],[4,9,2],[9,1,3],[0,4,1],"deal",[0,3,1],[1,5,1],[1,6,4],[6,7,5],[6,4,12],[0,8,1],[3,9,2],[9,4,3],[4,8,4],[1,0,1],[1,4,7],"deal",[6,7,1],[9,5,1],[4,9,1],[9,7,2],[8,9,1],[8,4,4],[5,4,2],[0,5,1],[5,3,3],[5,3,2],[3,8,6],[5,2,2],[6,5,1],[2,4,3],"deal",[1,7,1],[6,1,1],[6,9,1],[7,6,2],[7,1,2],[1,5,4],[1,5,1],[7,6,2],[7,5,6],[2,6,1],[8,5,1],[8,6,8],[1,8,1],[1,7,1],[8,7,5],[2,6,1],[4,2,4],[3,6,1],[8,1,1],[8,4,2],[8,1,1],[2,8,9],[3,8,1],[8,4,11],[7,2,9],[7,6,1],[3,7,11],[7,5,12],[3,6,1],[7,9,1],[0,9,1],[9,8,4],[0,8,1],[1,6,3],[8,6,6],[7,3,1],[2,7,9],[3,7,2],[7,9,12]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-31', 4, '29fef114b78dcd5fd311cc75b2c31d90', '[[6,8,1],[1,6,1],[8,1,2],[8,2,1],[5,8,1],[8,5,1],[5,7,2],[0,5,1],[4,7,1],[5,4,2],[1,5,3],[6,1,1],[0,2,1],[6,0,1],[1,0,1],[6,8,1],[7,8,1],[6,2,1],[6,4,1],[7,6,2],[2,9,1],[7,9,1],[7,4,1],[7,9,1],[1,7,1],[8,1,1],[8,9,1],[8,4,1],[8,4,1],[8,7,1],[7,5,3],[7,5,1],[2,7,1],[5,8,8],[5,2,1],[4,5,2],[4,7,2],[5,7,2],[4,5,3],[2,4,2],"deal",[3,7,1],[3,4,1],[1,7,1],[2,3,1],[4,3,2],[9,3,1],[9,8,1],[9,7,2],[9,4,1],[8,7,1],[1,8,2],[3,1,5],[3,8,1],[3,4,1],[3,6,1],[7,3,1],[0,7,1],[0,6,1],[3,4,2],[0,3,1],[0,8,1],[3,8,1],[1,3,5],[1,4,1],[0,2,1],[7,0,1],[1,7,1],[9,2,1],[6,9,3],[9,1,4],[9,8,1],[4,9,3],[1,9,4],[2,1,1],[6,4,2],[9,6,4],[1,2,1],[4,1,2],[3,9,5],[2,3,1],[1,4,2],[9,1,5],[3,2,1],[9,3,4],[4,9,2],[1,3,5],[4,1,1],[9,4,3],[2,9,1],[0,1,2],[2,0,1],[9,0,1],[2,9,1],[7,2,6],"deal",[3,0,1],[3,5,5],[4,3,1],[5,4,6],[0,8,2],[0,7,1],[9,2,1],[7,9,2],[7,6,2],[7,1,2],[7,0,1],[4,7,1],[0,4,1],[1,0,3],"deal",[1,0,1],[1,8,2],[3,8,1],[3,2,5],[8,5,4],[8,7,3],[6,8,1],[7,6,4],[8,4,2],[0,8,2],[8,3,3],[8,5,2],[8,0,3],[9,0,1],[2,9,6],[8,9,4],[6,1,6],[8,6,4],[4,1,2],[2,4,1],[4,5,2],[2,8,1],[2,9,7],[1,8,2],[2,1,1],[4,2,2],[5,4,8],[1,9,5],[5,2,1],[5,9,1],[2,5,1],[4,5,8],[9,5,1],[2,4,2],"deal",[6,9,1],[9,6,2],[5,9,1],[0,8,8],[5,9,1],[5,2,8],[3,2,1],[3,8,3],[0,3,1],[8,0,12],[8,6,2],[6,4,9],[6,1,4],[2,0,10],[2,6,1],[2,7,1],[2,8,1],[7,6,2],[1,2,7],"deal",[4,1,1],[4,3,12],[5,3,1],[9,5,1],[2,5,8],[1,8,2],[7,1,1],[8,7,3],[1,6,2],[7,6,4],[8,6,2],[9,6,1],[3,0,2],[0,1,3],[0,1,10]]', 0, 'normal', 0);
INSERT INTO public.daily_bands VALUES ('2026-12-30', 1, 'by_time', 32, 44, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-30', 1, 'by_time', 16, 2883584, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-30', 1, 'by_time', 8, 738197504, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-30', 1, 'by_score', 8, 16777214, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-30', 1, 'by_score', 0, 4294966797, 1);
INSERT INTO public.documents VALUES ('fad8f8a8588e224ac2c3', '{"summary":{"id":"fad8f8a8588e224ac2c3","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"2006df2bd583cb20","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":54},"time_ms":54,"place":1},{"player":"a7127ad1d89cc1f9","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":69,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":69,"type":"resign","player":"a7127ad1d89cc1f9"}]}');
INSERT INTO public.documents VALUES ('ef6602aca1368d7ebd1f', '{"summary":{"id":"ef6602aca1368d7ebd1f","phase":"finished","kind":"ghost","rated":false,"source":"fad8f8a8588e224ac2c3","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"a7127ad1d89cc1f9","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":2},{"player":"2006df2bd583cb20","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":54},"time_ms":54,"place":1,"ghost":true,"bot":null},{"player":"ghost-a7127ad1d89cc1f9","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":69,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":5,"type":"resign","player":"a7127ad1d89cc1f9"}]}');
INSERT INTO public.documents VALUES ('a5b78ce756d59f2a75e4', '{"summary":{"id":"a5b78ce756d59f2a75e4","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"0e9f2752552ce651863572b3fae7b556bd995c8d05d600adf413d0dbdde027b4","chosen":false,"standings":[{"player":"2006df2bd583cb20","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":1},{"player":"a7127ad1d89cc1f9","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":10,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":5,"type":"resign","player":"2006df2bd583cb20"},{"time_ms":10,"type":"resign","player":"a7127ad1d89cc1f9"}]}');
INSERT INTO public.documents VALUES ('3d7bb33241bdb954aac6', '{"summary":{"id":"3d7bb33241bdb954aac6","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-30","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"normal"},"commitment":"8e87ecc3ddca278eb3dd6da083ac0904040c58f285b27594eb365029cf7bacee","chosen":false,"standings":[{"player":"2006df2bd583cb20","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":3},{"player":"bot-1","name":"Regular bot","status":"resigned","cleared":1,"hidden":25,"stock":0,"moves":60,"undos":0,"hints":0,"score":540,"best":{"cleared":1,"hidden":25,"at_ms":189673},"time_ms":213789,"place":2,"ghost":true,"bot":"regular"},{"player":"bot-2","name":"Novice bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":116,"undos":0,"hints":0,"score":1184,"best":{"cleared":8,"hidden":0,"at_ms":664106},"time_ms":664106,"place":1,"ghost":true,"bot":"novice"}],"removed":[],"struck":[]},"events":[{"time_ms":7,"type":"resign","player":"2006df2bd583cb20"}]}');
INSERT INTO public.documents VALUES ('907b38e3a69cd99505f4', '{"summary":{"id":"907b38e3a69cd99505f4","phase":"finished","kind":"heat","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":300,"start":"ready","title":"Friday cup","shows_invite":false,"grade":null},"commitment":"64c4b580c9dd6bc88d53b13104d55d41fee40eabec6ed12f14cbfbce2418c44f","chosen":false,"standings":[{"player":"b651b83bd3a04f39","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":28,"place":1},{"player":"ad2fc976003fbf19","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":34,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":28,"type":"resign","player":"b651b83bd3a04f39"},{"time_ms":34,"type":"resign","player":"ad2fc976003fbf19"}]}');
INSERT INTO public.entrants VALUES ('fad8f8a8588e224ac2c3', '2006df2bd583cb20', 0, 'won', 1, 54, 1199, '{"player":"2006df2bd583cb20","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":54},"time_ms":54,"place":1}', false, NULL, false, 1798613757241);
INSERT INTO public.entrants VALUES ('fad8f8a8588e224ac2c3', 'a7127ad1d89cc1f9', 1, 'resigned', 2, 69, 498, '{"player":"a7127ad1d89cc1f9","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":69,"place":2}', false, NULL, false, 1798613757241);
INSERT INTO public.entrants VALUES ('ef6602aca1368d7ebd1f', 'a7127ad1d89cc1f9', 0, 'resigned', 2, 5, 500, '{"player":"a7127ad1d89cc1f9","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":2}', false, NULL, false, 1798613761189);
INSERT INTO public.entrants VALUES ('a5b78ce756d59f2a75e4', '2006df2bd583cb20', 0, 'resigned', 1, 5, 500, '{"player":"2006df2bd583cb20","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":1}', false, NULL, true, 1798613766246);
INSERT INTO public.entrants VALUES ('a5b78ce756d59f2a75e4', 'a7127ad1d89cc1f9', 1, 'resigned', 1, 10, 500, '{"player":"a7127ad1d89cc1f9","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":10,"place":1}', false, NULL, true, 1798613766246);
INSERT INTO public.entrants VALUES ('3d7bb33241bdb954aac6', '2006df2bd583cb20', 0, 'resigned', 3, 7, 499, '{"player":"2006df2bd583cb20","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":3}', false, NULL, true, 1798613766310);
INSERT INTO public.entrants VALUES ('907b38e3a69cd99505f4', 'b651b83bd3a04f39', 0, 'resigned', 1, 28, 500, '{"player":"b651b83bd3a04f39","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":28,"place":1}', false, NULL, false, 1798613767153);
INSERT INTO public.entrants VALUES ('907b38e3a69cd99505f4', 'ad2fc976003fbf19', 1, 'resigned', 1, 34, 500, '{"player":"ad2fc976003fbf19","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":34,"place":1}', false, NULL, false, 1798613767153);
INSERT INTO public.entrants VALUES ('71fe7185d7a727f93312', 'f50e5237d6ec744f', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('19c772b4d776365a6805', '112ef901a82b91f0', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('57f65a72dbe0f27b7863', '2690a35687353c56', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('3bdab44cc9ea6b4b50f0', '2ed9e15638c789b6', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('3bdab44cc9ea6b4b50f0', 'c52b19c5b0a6db22', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('a25e7cdddeaa332ce83a', 'f0e87fe57ff7639e', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('a25e7cdddeaa332ce83a', '883fb8eb888f0fc0', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('9e9af79f80c7967eae91', '3263251187cbe594', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.events VALUES ('fad8f8a8588e224ac2c3', 0, 69, 'resign', 'a7127ad1d89cc1f9');
INSERT INTO public.events VALUES ('ef6602aca1368d7ebd1f', 0, 5, 'resign', 'a7127ad1d89cc1f9');
INSERT INTO public.events VALUES ('a5b78ce756d59f2a75e4', 0, 5, 'resign', '2006df2bd583cb20');
INSERT INTO public.events VALUES ('a5b78ce756d59f2a75e4', 1, 10, 'resign', 'a7127ad1d89cc1f9');
INSERT INTO public.events VALUES ('3d7bb33241bdb954aac6', 0, 7, 'resign', '2006df2bd583cb20');
INSERT INTO public.events VALUES ('907b38e3a69cd99505f4', 0, 28, 'resign', 'b651b83bd3a04f39');
INSERT INTO public.events VALUES ('907b38e3a69cd99505f4', 1, 34, 'resign', 'ad2fc976003fbf19');
INSERT INTO public.ghosts VALUES ('ef6602aca1368d7ebd1f', '2006df2bd583cb20', 0, '[]', false, 54, '2006df2bd583cb20', NULL, 'fad8f8a8588e224ac2c3');
INSERT INTO public.ghosts VALUES ('ef6602aca1368d7ebd1f', 'ghost-a7127ad1d89cc1f9', 1, '[]', true, 69, 'a7127ad1d89cc1f9', NULL, 'fad8f8a8588e224ac2c3');
INSERT INTO public.ghosts VALUES ('3d7bb33241bdb954aac6', 'bot-1', 0, '[[6660,[6,1,1]],[16804,[8,4,1]],[28092,[1,4,2]],[30027,[8,3,1]],[36421,[5,8,1]],[40605,[4,5,4]],[42466,[5,9,5]],[46798,"deal"],[59814,[1,6,1]],[61516,[5,7,2]],[63151,[5,1,1]],[65742,[2,6,1]],[67484,[4,2,1]],[69216,[7,3,3]],[69845,[3,4,4]],[79624,[3,4,2]],[88840,"deal"],[92959,[5,0,1]],[94486,[5,0,1]],[96583,[0,5,3]],[99886,[8,2,1]],[101088,[6,8,1]],[102939,[0,8,1]],[103930,[3,2,1]],[108672,"deal"],[110048,[0,2,1]],[110556,[0,4,1]],[120532,[0,4,1]],[125732,[0,8,1]],[127379,[7,4,1]],[132383,[8,4,2]],[133332,[4,8,6]],[134793,[6,3,1]],[135668,[7,0,1]],[136624,[8,3,7]],[137553,"deal"],[140171,[0,5,1]],[140797,[3,0,1]],[142151,[2,3,1]],[143883,[9,3,1]],[145502,[8,3,1]],[147740,[5,8,2]],[150076,[5,3,1]],[150872,[3,6,1]],[155847,[0,6,3]],[163799,[0,2,1]],[167555,[0,2,1]],[168373,[3,0,1]],[171400,[9,6,1]],[173028,[1,9,1]],[174219,[6,2,5]],[179052,"deal"],[182186,[3,4,2]],[187679,[9,3,1]],[189673,[3,9,2]],[192536,[3,2,1]],[196516,[8,3,5]],[196845,[2,8,2]],[197655,[4,2,3]],[198789,[9,6,3]]]', true, 213789, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('3d7bb33241bdb954aac6', 'bot-2', 1, '[[3745,[0,4,1]],[18075,[1,4,1]],[41126,[1,4,1]],[50731,[7,3,1]],[62982,[7,4,1]],[69852,[3,7,2]],[87424,[0,3,1]],[96643,[0,4,1]],[105504,[2,4,1]],[111526,[7,4,3]],[125782,[7,5,1]],[157619,[3,7,2]],[179561,[6,7,1]],[185678,[9,2,1]],[190539,[3,0,1]],[194717,[6,9,1]],[200206,[9,8,2]],[210450,[6,7,1]],[216673,[6,5,1]],[229393,[1,5,1]],[239067,[0,1,2]],[244417,[4,0,10]],[256476,[0,2,11]],[265692,[8,0,3]],[271041,[4,9,1]],[287238,[6,0,1]],[288809,[5,6,4]],[291373,[0,5,5]],[296169,[2,0,1]],[298350,[2,1,1]],[305343,[2,3,1]],[307559,[8,3,1]],[311806,[8,5,1]],[318972,[1,8,4]],[322916,[8,1,5]],[325545,[3,8,3]],[335316,[6,5,4]],[335732,[3,6,1]],[338114,[0,3,1]],[341114,[1,0,6]],[349061,[5,0,5]],[355330,"deal"],[379700,[7,0,6]],[382722,[0,1,7]],[384468,[1,6,8]],[387934,[0,6,4]],[389353,[9,0,1]],[395487,[9,7,2]],[401626,[9,4,1]],[411437,[4,0,2]],[414100,[6,2,1]],[417857,[4,6,1]],[421477,[4,5,1]],[433951,[3,7,1]],[441876,[5,9,2]],[442650,[3,0,1]],[446241,"deal"],[451418,[2,5,3]],[453035,[5,2,4]],[458013,[5,6,6]],[464113,[6,0,7]],[466311,[6,2,1]],[469062,[5,6,1]],[475917,[5,3,1]],[478634,[3,2,2]],[480369,[5,9,1]],[486369,[7,8,1]],[487802,[1,3,1]],[489357,[4,5,1]],[490984,[9,4,2]],[493129,[3,9,1]],[503761,"deal"],[509852,[6,3,1]],[511168,[6,9,1]],[513400,[9,8,2]],[518374,[9,8,3]],[519762,[0,2,1]],[520590,[8,0,5]],[521616,[0,2,11]],[526687,[7,0,1]],[527563,[1,6,1]],[534655,"deal"],[538050,[9,7,2]],[539548,[8,7,1]],[556378,[4,8,1]],[557826,[2,8,1]],[559002,[7,2,4]],[570818,[0,5,1]],[571453,[3,0,1]],[572805,[1,3,1]],[586297,[6,3,1]],[587416,[6,2,1]],[588456,[0,1,2]],[591951,[3,0,4]],[593392,[8,2,5]],[595737,[8,6,1]],[603350,[5,9,2]],[606253,[8,2,3]],[608889,[5,3,1]],[617925,"deal"],[620027,[9,6,3]],[624190,[4,0,1]],[626661,[1,4,1]],[628496,[1,4,3]],[631052,[0,4,2]],[636107,[7,4,1]],[638445,[7,6,3]],[642443,[3,4,1]],[644885,[3,4,1]],[647862,[5,6,1]],[655078,[8,0,1]],[657314,[8,6,1]],[658919,[2,6,1]],[660498,[2,0,8]],[661789,[3,6,1]],[664106,[5,6,1]]]', true, 679106, NULL, 'novice', NULL);
INSERT INTO public.ghosts VALUES ('71fe7185d7a727f93312', 'bot-1', 0, '[[21709,[3,8,1]],[24359,[3,6,1]],[32110,[3,9,1]],[34466,[2,3,1]],[52498,[4,3,1]],[59790,[4,0,1]],[71611,[6,1,2]],[76444,[4,6,1]],[85622,[4,0,1]],[103230,[4,3,1]],[109640,[0,3,3]],[116839,[8,3,2]],[129353,[7,8,1]],[132995,[9,6,2]],[135135,[9,8,1]],[140859,[1,9,3]],[145161,[9,3,4]],[149658,[3,8,1]],[154841,[7,0,1]],[158638,[8,1,4]],[163135,[6,8,4]],[166014,[9,2,1]],[169757,[3,8,1]],[182669,[1,3,5]],[197875,[1,0,1]],[207229,[9,7,1]],[209642,[8,4,6]],[214413,[8,3,1]],[223453,[4,8,6]],[233095,[8,1,7]],[235395,[0,4,3]],[238792,[0,8,1]],[243833,[1,0,8]],[255827,[7,1,2]],[261283,[1,9,3]],[267100,[1,7,1]],[269513,[6,1,1]],[275085,[1,6,1]],[279532,[6,1,2]],[309475,[6,8,1]],[310804,[5,6,1]],[320554,[6,5,1]],[324141,[5,6,2]],[328025,[6,5,2]],[342031,[0,6,9]],[352211,"deal"],[383934,[4,5,1]],[386669,[4,2,3]],[413696,[6,4,1]],[417871,[2,6,4]],[430206,[7,2,1]],[442884,[9,1,1]],[445850,[9,2,3]],[450597,[0,6,1]],[455894,[7,9,2]],[488106,[7,4,1]],[490746,[0,8,1]],[494903,[1,7,2]],[503875,"deal"],[523652,[2,4,1]],[526743,[2,8,6]],[530156,[3,1,1]],[533441,[3,1,1]],[535658,[8,3,7]],[538136,[2,3,1]],[543196,[3,2,1]],[552404,[4,7,2]],[560948,[7,2,3]],[568033,[8,2,2]],[577131,[2,3,7]],[580167,"deal"],[627509,[3,1,1]],[630751,[3,1,6]],[632570,[0,5,1]],[637716,[0,2,1]],[640669,[5,4,2]],[646056,[5,8,1]],[650217,[5,8,2]],[653302,[6,4,1]],[666418,[6,3,1]],[670341,[9,4,1]],[673451,[8,4,6]],[686650,[9,1,1]],[693415,[9,7,2]],[703819,[2,4,3]],[704947,[2,3,1]],[708852,[5,2,3]],[711148,[5,9,1]],[714596,[7,8,3]],[723974,"deal"],[737169,[0,2,1]],[741485,[2,1,2]],[747462,[7,6,1]],[755566,[3,7,1]],[757780,[2,5,3]],[776740,[5,3,4]],[787496,[3,7,7]],[792759,[7,1,9]],[797385,[5,4,1]],[802104,[4,1,2]],[809585,[4,6,3]],[820615,[6,2,5]],[824676,[1,3,1]],[828008,[2,4,1]],[832336,[2,5,1]],[839659,"deal"],[846359,[9,1,3]],[876710,[1,7,4]],[880510,[3,7,1]],[884029,[4,3,1]],[887336,[5,2,1]],[889527,[7,1,6]],[901196,[0,7,1]],[902349,[2,0,2]],[905419,[8,1,1]],[912953,[1,7,8]],[923349,[7,0,10]],[931886,[2,3,3]],[934216,[3,8,5]],[936041,[4,5,1]],[954702,[5,8,2]],[963668,[8,6,11]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('19c772b4d776365a6805', 'bot-1', 0, '[[6660,[6,1,1]],[16804,[8,4,1]],[28092,[1,4,2]],[30027,[8,3,1]],[36421,[5,8,1]],[40605,[4,5,4]],[42466,[5,9,5]],[46798,"deal"],[59814,[1,6,1]],[61516,[5,7,2]],[63151,[5,1,1]],[65742,[2,6,1]],[67484,[4,2,1]],[69216,[7,3,3]],[69845,[3,4,4]],[79624,[3,4,2]],[88840,"deal"],[92959,[5,0,1]],[94486,[5,0,1]],[96583,[0,5,3]],[99886,[8,2,1]],[101088,[6,8,1]],[102939,[0,8,1]],[103930,[3,2,1]],[108672,"deal"],[110048,[0,2,1]],[110556,[0,4,1]],[120532,[0,4,1]],[125732,[0,8,1]],[127379,[7,4,1]],[132383,[8,4,2]],[133332,[4,8,6]],[134793,[6,3,1]],[135668,[7,0,1]],[136624,[8,3,7]],[137553,"deal"],[140171,[0,5,1]],[140797,[3,0,1]],[142151,[2,3,1]],[143883,[9,3,1]],[145502,[8,3,1]],[147740,[5,8,2]],[150076,[5,3,1]],[150872,[3,6,1]],[155847,[0,6,3]],[163799,[0,2,1]],[167555,[0,2,1]],[168373,[3,0,1]],[171400,[9,6,1]],[173028,[1,9,1]],[174219,[6,2,5]],[179052,"deal"],[182186,[3,4,2]],[187679,[9,3,1]],[189673,[3,9,2]],[192536,[3,2,1]],[196516,[8,3,5]],[196845,[2,8,2]],[197655,[4,2,3]],[198789,[9,6,3]]]', true, 213789, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('19c772b4d776365a6805', 'bot-2', 1, '[[3745,[0,4,1]],[18075,[1,4,1]],[41126,[1,4,1]],[50731,[7,3,1]],[62982,[7,4,1]],[69852,[3,7,2]],[87424,[0,3,1]],[96643,[0,4,1]],[105504,[2,4,1]],[111526,[7,4,3]],[125782,[7,5,1]],[157619,[3,7,2]],[179561,[6,7,1]],[185678,[9,2,1]],[190539,[3,0,1]],[194717,[6,9,1]],[200206,[9,8,2]],[210450,[6,7,1]],[216673,[6,5,1]],[229393,[1,5,1]],[239067,[0,1,2]],[244417,[4,0,10]],[256476,[0,2,11]],[265692,[8,0,3]],[271041,[4,9,1]],[287238,[6,0,1]],[288809,[5,6,4]],[291373,[0,5,5]],[296169,[2,0,1]],[298350,[2,1,1]],[305343,[2,3,1]],[307559,[8,3,1]],[311806,[8,5,1]],[318972,[1,8,4]],[322916,[8,1,5]],[325545,[3,8,3]],[335316,[6,5,4]],[335732,[3,6,1]],[338114,[0,3,1]],[341114,[1,0,6]],[349061,[5,0,5]],[355330,"deal"],[379700,[7,0,6]],[382722,[0,1,7]],[384468,[1,6,8]],[387934,[0,6,4]],[389353,[9,0,1]],[395487,[9,7,2]],[401626,[9,4,1]],[411437,[4,0,2]],[414100,[6,2,1]],[417857,[4,6,1]],[421477,[4,5,1]],[433951,[3,7,1]],[441876,[5,9,2]],[442650,[3,0,1]],[446241,"deal"],[451418,[2,5,3]],[453035,[5,2,4]],[458013,[5,6,6]],[464113,[6,0,7]],[466311,[6,2,1]],[469062,[5,6,1]],[475917,[5,3,1]],[478634,[3,2,2]],[480369,[5,9,1]],[486369,[7,8,1]],[487802,[1,3,1]],[489357,[4,5,1]],[490984,[9,4,2]],[493129,[3,9,1]],[503761,"deal"],[509852,[6,3,1]],[511168,[6,9,1]],[513400,[9,8,2]],[518374,[9,8,3]],[519762,[0,2,1]],[520590,[8,0,5]],[521616,[0,2,11]],[526687,[7,0,1]],[527563,[1,6,1]],[534655,"deal"],[538050,[9,7,2]],[539548,[8,7,1]],[556378,[4,8,1]],[557826,[2,8,1]],[559002,[7,2,4]],[570818,[0,5,1]],[571453,[3,0,1]],[572805,[1,3,1]],[586297,[6,3,1]],[587416,[6,2,1]],[588456,[0,1,2]],[591951,[3,0,4]],[593392,[8,2,5]],[595737,[8,6,1]],[603350,[5,9,2]],[606253,[8,2,3]],[608889,[5,3,1]],[617925,"deal"],[620027,[9,6,3]],[624190,[4,0,1]],[626661,[1,4,1]],[628496,[1,4,3]],[631052,[0,4,2]],[636107,[7,4,1]],[638445,[7,6,3]],[642443,[3,4,1]],[644885,[3,4,1]],[647862,[5,6,1]],[655078,[8,0,1]],[657314,[8,6,1]],[658919,[2,6,1]],[660498,[2,0,8]],[661789,[3,6,1]],[664106,[5,6,1]]]', true, 679106, NULL, 'novice', NULL);
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10450, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10455, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10480, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10486, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10534, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 10543, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11036, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11051, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11077, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11086, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11553, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11562, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11886, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11889, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 11918, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12228, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12242, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12260, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12264, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12277, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 12918, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 13287, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 13417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 13773, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 13917, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 14417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 14917, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 15342, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 15344, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 15417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 15917, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 16063, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 16065, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 16417, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 16918, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 17418, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 17918, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18287, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18317, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18321, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18331, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18340, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18346, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18369, '[["19c772b4d776365a6805","112ef901a82b91f0",1,7292,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18370, '[["19c772b4d776365a6805","112ef901a82b91f0",2,7294,"deal"],["19c772b4d776365a6805","112ef901a82b91f0",3,7294,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18372, '[["57f65a72dbe0f27b7863","2690a35687353c56",1,6820,"deal"],["57f65a72dbe0f27b7863","2690a35687353c56",2,6820,"deal"],["57f65a72dbe0f27b7863","2690a35687353c56",3,6820,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18374, '[["9e9af79f80c7967eae91","3263251187cbe594",1,6146,"deal"],["9e9af79f80c7967eae91","3263251187cbe594",2,6147,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18377, '[["9e9af79f80c7967eae91","3263251187cbe594",3,6150,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18379, '[["3bdab44cc9ea6b4b50f0","2ed9e15638c789b6",1,93,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18380, '[["3bdab44cc9ea6b4b50f0","2ed9e15638c789b6",2,93,"deal"],["3bdab44cc9ea6b4b50f0","2ed9e15638c789b6",3,93,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18381, '[["3bdab44cc9ea6b4b50f0","c52b19c5b0a6db22",1,95,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18382, '[["3bdab44cc9ea6b4b50f0","c52b19c5b0a6db22",2,95,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18384, '[["3bdab44cc9ea6b4b50f0","c52b19c5b0a6db22",3,97,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18385, '[["71fe7185d7a727f93312","f50e5237d6ec744f",1,7353,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18385, '[["71fe7185d7a727f93312","f50e5237d6ec744f",2,7353,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18387, '[["71fe7185d7a727f93312","f50e5237d6ec744f",3,7355,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18388, '[["a25e7cdddeaa332ce83a","f0e87fe57ff7639e",1,49,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18389, '[["a25e7cdddeaa332ce83a","f0e87fe57ff7639e",2,50,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18391, '[["a25e7cdddeaa332ce83a","f0e87fe57ff7639e",3,52,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18392, '[["a25e7cdddeaa332ce83a","883fb8eb888f0fc0",1,53,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18393, '[["a25e7cdddeaa332ce83a","883fb8eb888f0fc0",2,53,"deal"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18395, '[["a25e7cdddeaa332ce83a","883fb8eb888f0fc0",3,56,"undo"]]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18397, '[]');
INSERT INTO public.journal VALUES ('17c17dda9a893d3b', 18420, '[]');
INSERT INTO public.luck VALUES ('2006df2bd583cb20', 0.028977392651573244);
INSERT INTO public.players VALUES ('2006df2bd583cb20', 'Анна', 1798613757113, false, false, false);
INSERT INTO public.players VALUES ('a7127ad1d89cc1f9', 'Bo', 1798613757125, false, false, false);
INSERT INTO public.players VALUES ('2a0805b2bdabcd98', 'Host', 1798613766380, false, false, false);
INSERT INTO public.players VALUES ('7c4dce40a915423e', 'Host', 1798613766402, false, false, false);
INSERT INTO public.players VALUES ('b651b83bd3a04f39', 'Cy', 1798613766418, false, false, false);
INSERT INTO public.players VALUES ('ad2fc976003fbf19', 'Di', 1798613766457, false, false, false);
INSERT INTO public.players VALUES ('112ef901a82b91f0', 'daily', 1798613767171, false, false, false);
INSERT INTO public.players VALUES ('2690a35687353c56', 'practice', 1798613767177, false, false, false);
INSERT INTO public.players VALUES ('3263251187cbe594', 'paused practice', 1798613767182, false, false, false);
INSERT INTO public.players VALUES ('2ed9e15638c789b6', 'match', 1798613767187, false, false, false);
INSERT INTO public.players VALUES ('c52b19c5b0a6db22', 'match rival', 1798613767192, false, false, false);
INSERT INTO public.players VALUES ('f50e5237d6ec744f', 'Racer', 1798613767196, false, false, false);
INSERT INTO public.players VALUES ('d30ce199b228a776', 'Host', 1798613774963, false, false, false);
INSERT INTO public.players VALUES ('f0e87fe57ff7639e', 'heat', 1798613774975, false, false, false);
INSERT INTO public.players VALUES ('883fb8eb888f0fc0', 'heat rival', 1798613774994, false, false, false);
INSERT INTO public.pool VALUES ('edbf5d4563955f39540d8372aa9f46db', 2, '[[4,5,1],[4,5,1],[7,6,1],[0,7,1],[7,5,2],[0,7,1],[0,5,1],[0,5,1],[0,6,1],[3,6,1],[3,1,1],[6,3,3],[0,6,1],[7,0,1],[8,7,1],[8,2,1],[0,8,1],[8,0,2],[4,8,1],[3,4,4],[4,1,5],"deal",[9,0,2],[9,7,1],[9,7,1],[4,6,1],[6,7,2],[2,6,1],[7,4,5],[8,1,1],"deal",[2,0,1],[2,7,1],[0,8,2],[0,2,3],[0,3,2],[6,2,1],[6,1,3],[7,9,2],[8,0,3],[3,8,3],[2,3,5],"deal",[0,2,1],[6,9,1],[6,9,1],[6,1,1],[2,1,2],[9,3,3],[4,3,1],[5,1,1],[3,5,1],[5,6,2],[5,8,1],[5,8,6],[5,2,1],[3,5,4],[8,3,7],[2,8,1],[5,3,4],[3,8,5],"deal",[1,9,1],[1,5,1],[1,8,4],[1,6,4],[1,4,2],[1,3,6],[4,3,3],[9,6,2],[3,9,10],[6,1,7],[6,9,3],[6,4,1],[9,6,4],[7,9,1],[7,2,1],[7,1,2],[7,3,1],[7,4,1],[0,7,1],[1,0,10],[2,0,2],[3,2,1],[3,4,1],[3,5,1],[2,3,2],[4,2,4],[8,4,5],[6,4,2],[2,1,5],[2,4,1],[2,8,1],[8,1,7],[2,8,1],[3,1,2],[5,2,3],[5,1,1],[5,8,1],[1,3,4],[5,1,1],[5,4,1],[1,0,2],[3,1,4],[8,3,3],[8,1,5],[1,8,10],[8,9,11],[1,6,1],[7,6,1],[3,0,3],[0,1,3],[0,3,1],[0,5,1],[0,7,1],[1,9,1],[4,8,1],"deal",[0,6,1],[0,9,1],[1,7,1],[2,4,1],[3,5,1],[5,3,2],[6,3,2],[1,8,2],[9,0,2],[7,9,2],[2,9,3],[3,5,5],[5,7,6],[6,7,4],[7,0,11],[9,8,6],[4,0,2],[4,0,1],[8,0,10]]', '17c17dda9a893d3b', 'easy');
INSERT INTO public.pool VALUES ('f9583b5f32f72766ee48b80ead877967', 4, '[[8,0,1],[8,0,1],[8,0,1],[9,8,1],[1,6,1],[1,9,1],[0,1,1],[9,5,2],[3,6,1],[9,2,1],[9,3,1],[9,5,1],[5,9,4],[2,5,1],[3,1,2],[5,4,2],[3,5,1],[3,8,1],[0,3,2],[4,8,2],[5,4,2],[5,3,1],[5,2,1],[0,9,1],[3,2,4],[8,5,2],[2,8,6],[4,2,3],[1,8,2],[4,8,1],[9,4,5],[7,9,1],[1,7,2],[3,1,1],[6,3,1],[8,6,1],[8,1,2],[3,1,1],[4,3,5],[9,4,1],[8,9,9],[8,0,1],[4,8,1],[7,3,3],[7,4,1],"deal",[0,9,2],[8,4,1],[8,2,1],[7,9,1],[7,8,1],[1,7,1],[1,7,1],[1,9,2],[7,1,3],[0,4,1],[0,7,1],[7,0,1],[0,7,2],[0,2,1],[0,6,1],[1,0,4],[5,1,1],[5,2,2],[3,4,1],[3,6,3],[2,5,5],[9,2,6],"deal",[3,6,1],[3,1,5],[1,4,6],[2,7,1],[6,4,2],[9,6,1],[9,5,9],[0,3,1],[0,4,4],[4,0,6],[4,9,7],[0,9,6],[2,0,10],[2,0,1],[2,4,1],[3,7,1],[2,3,1],[0,2,1],[3,0,1],[5,3,10],"deal",[8,0,1],"deal",[2,9,1],[3,9,1],[6,8,1],[7,2,1],[8,0,2],[8,9,1],[6,8,1],"deal",[2,9,1],[4,3,1],[6,3,1],[9,6,2],[5,3,1],[5,1,1],[0,5,1],[1,4,2],[3,1,1],[8,2,1],[1,3,1],[1,4,1],[3,4,1],[1,2,1],[8,1,1],[3,2,3],[1,8,1],[1,4,2],[1,5,1],[8,4,1],[8,1,1],[4,1,1],[4,2,3],[1,2,1],[5,3,2],[5,8,1],[5,8,5],[6,8,7],[3,5,2],[3,8,1],[9,3,3],[2,9,1],[4,6,1],[0,3,2],[1,0,1],[9,1,2],[2,6,3],[2,9,3],[4,2,2],[6,9,3],[5,8,2],[2,8,3],[4,2,1],[9,6,3],[7,8,1],[4,5,1],[4,9,2],[3,9,2],[4,3,1],[8,4,1],[4,2,3],[2,4,4],[3,8,1],[4,3,6],[2,4,1],[4,5,2],[0,4,2],[0,6,2],[0,2,11],[6,8,5],[6,0,2],[6,8,1],[6,9,1],[7,9,1],[7,5,1],[8,7,10],[6,4,1],[6,5,1],[8,6,2],[9,6,10],[6,3,1],[5,6,4],[7,5,12],[9,0,6],[0,6,8],[2,4,2],[4,9,6],[1,3,3],[3,8,10],[7,8,2]]', '17c17dda9a893d3b', 'easy');
INSERT INTO public.races VALUES ('ef6602aca1368d7ebd1f', '96dc8f580c2eb4e9', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"fad8f8a8588e224ac2c3","tournament":null}', 'fad8f8a8588e224ac2c3', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 5, 1798613761189, false, NULL, NULL, 1798613761189, 'easy');
INSERT INTO public.races VALUES ('fad8f8a8588e224ac2c3', '1d01343e995cfd87', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 69, 1798613757241, false, NULL, NULL, 1798613757241, 'easy');
INSERT INTO public.races VALUES ('a5b78ce756d59f2a75e4', '61d1c0ecff0846d0', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '6687e23ed60d13fe45fdcd1977171100', 'AS TS 4S 2S 4S 3S KS 5S 6S 2S 7S 9S 9S 5S AS KS 9S 8S QS 8S 7S JS JS 3S 9S KS 8S AS TS 4S KS 6S 4S 7S 2S 2S 7S 4S 5S 3S 3S KS 2S TS 2S KS TS KS 3S QS 7S 6S AS JS 4S JS 2S AS 8S 2S 3S JS 6S 8S TS JS 4S 8S 5S 6S 9S 9S 8S 5S 7S 5S QS 6S QS 6S 3S 4S 3S AS 5S TS QS JS QS AS QS 5S 9S AS 6S TS QS 7S 8S KS JS 7S 9S TS', 'proven', '[[1,0,1],[3,9,1],[4,8,1],[9,1,2],[4,9,1],[4,3,1],[4,8,1],[8,4,3],[4,8,4],[3,1,2],[8,0,5],[1,4,5],[1,3,1],[8,1,1],[1,8,2],[8,5,3],[1,5,1],[2,9,1],"deal",[3,2,1],[3,4,2],[3,0,1],[3,4,1],[0,4,2],[2,4,2],[0,9,7],[5,0,1],[9,5,8],[2,6,1],[9,2,3],[6,9,2],[6,1,1],[8,6,1],[1,4,2],[1,7,1],[6,1,2],[1,6,2],[6,1,3],[1,6,3],[6,4,4],[5,1,1],"deal",[0,1,1],[0,2,2],[2,4,3],[3,6,1],[6,1,2],[9,5,1],[9,5,3],[9,7,1],"deal",[1,3,1],[0,1,1],[1,2,5],[2,0,6],[2,3,4],[3,0,6],[1,6,1],[5,0,1],[8,7,1],[0,8,2],[5,0,5],[4,5,1],[4,5,10],[9,5,1],[2,1,1],[8,2,3],[3,7,1],[5,3,1],[9,5,1],[0,4,6],[0,4,1],[2,0,4],[6,2,2],[7,9,3],[4,7,7],[7,4,11],"deal",[3,2,1],[4,3,1],[4,3,11],[8,1,1],[7,8,1],[1,6,3],[9,0,4],[0,6,8],[7,1,1],[7,8,1],[2,1,2],[7,2,1],[7,0,1],[2,7,4],[5,8,3],[0,2,1],[1,3,1],[1,4,1],[7,5,1],[7,6,1],[7,9,1],"deal",[0,3,1],[0,1,1],[1,6,2],[2,1,1],[3,2,2],[4,6,1],[6,1,4],[7,1,1],[8,9,1],[8,1,6],[9,3,2],[2,3,3],[3,4,6],[4,5,7],[6,9,1],[7,5,2],[9,5,2],[5,0,12],[5,0,1]]', false, NULL, NULL, 10, 1798613766246, false, NULL, NULL, 1798613766246, 'easy');
INSERT INTO public.races VALUES ('3d7bb33241bdb954aac6', '3682bac9f0338896', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"normal","kind":"daily","rated":false,"day":"2026-12-30","source":null,"tournament":null}', NULL, '9d285e17d3cbeb99948de387aed1f982', 'TS 8S KS 2S KS JS 6S TS 4S 4S JS JS 2S TS 2S 6S 2S 3S TS 2S 8S 9S 6S 3S 8S 4S 6S 3S 5S 8S 5S AS AS 7S 7S JS 7S 6S AS 8S 8S 7S KS 9S TS 4S 7S AS 9S QS 9S 8S 4S 2S JS QS JS 6S 3S 3S KS 5S KS 4S KS AS 9S 7S AS QS QS 7S 8S QS QS AS KS KS TS AS QS 7S 6S 5S TS JS 4S 6S 5S JS TS 5S 2S 3S 5S 9S 3S 2S 4S 5S QS 3S 9S 9S', 'proven', '[[0,4,1],[0,4,1],[1,8,1],[1,4,1],[1,3,1],[2,0,1],[6,8,1],[9,2,1],[6,9,1],[0,6,2],[0,1,1],[0,2,1],[0,2,1],[6,4,3],[7,6,1],[7,8,1],[3,7,2],[7,4,3],[4,2,9],[1,4,2],[4,1,3],[6,7,2],[7,5,3],[3,7,1],[3,1,1],[9,7,2],[6,1,1],[2,0,1],[2,4,1],[2,3,1],[0,3,1],[5,0,4],[7,5,4],[5,6,5],[3,5,3],[8,3,4],[3,7,5],[8,3,1],[5,8,4],[5,6,1],[8,1,5],[8,5,1],[4,9,2],"deal",[1,6,1],[1,6,11],[7,0,6],[4,9,1],[8,7,1],[8,0,1],[5,0,1],[4,8,1],"deal",[5,0,1],[5,0,2],[2,0,1],[2,6,1],[3,8,1],[3,7,1],[6,2,2],[8,0,2],[7,8,2],[9,7,1],[4,9,2],[6,7,6],[0,5,7],[3,0,2],[0,2,10],[9,2,4],[9,3,3],[0,6,1],"deal",[0,2,1],[0,9,4],[6,3,1],[4,6,1],[8,7,1],[9,7,5],[5,9,1],[7,5,6],[6,2,2],[2,0,4],[3,5,2],[7,6,1],"deal",[0,1,1],[2,4,1],[2,7,4],[4,3,2],[6,5,1],[3,6,3],[9,6,1],[9,6,2],[1,2,2],[1,8,1],[1,7,1],[6,1,7],[8,6,2],"deal",[2,4,1],[2,6,2],[1,6,1],[3,4,1],[0,3,1],[8,0,1],[1,0,8],[4,3,3],[5,8,1],[6,4,4],[9,5,1],[7,9,1],[3,4,7],[7,4,1],[6,9,2],[8,5,4],[9,5,4]]', false, NULL, NULL, 7, 1798613766310, false, 'daily 2026-12-30 1', NULL, 1798613766310, 'normal');
INSERT INTO public.races VALUES ('3830044ebf72163e104c', '395ad219dfa40c20', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '7fd79dc982faecca6f8c744a1a12ea45', '9S 3S QS 3S 5S JS 2S 8S 5S 4S 3S JS JS 9S 6S 9S 7S TS 2S 5S 3S JS 4S 5S 7S 2S AS 3S 6S QS KS QS 4S TS 9S 3S KS 5S 5S AS QS TS 7S 3S KS 7S 4S 6S TS 7S AS 8S KS JS TS 2S 8S 8S 6S 6S 7S 9S 9S 2S 5S KS 8S JS 3S 4S 8S AS AS 4S TS QS KS 4S JS 6S AS 6S 9S KS 2S 8S QS 6S JS QS KS 8S QS AS 7S TS 2S 7S 9S 4S 2S TS 5S AS', 'proven', '[[5,1,1],[5,6,1],[0,5,1],[5,6,2],[5,8,1],[5,0,1],[1,8,2],[1,0,1],[1,2,1],[1,2,1],[7,8,1],[6,7,4],[7,8,5],[8,2,10],[2,5,1],[7,2,1],[7,1,1],[5,7,1],[4,5,1],[7,4,2],[2,8,2],[4,0,3],[4,7,1],[4,0,1],[4,0,1],[2,0,1],[1,4,2],[1,0,1],[6,1,1],[0,1,10],"deal",[2,7,1],[0,2,1],[3,8,1],[4,6,1],[6,7,2],[6,1,1],[5,6,1],[7,2,4],[8,4,2],[9,8,1],[9,4,1],[9,8,1],[3,9,1],[9,0,2],[9,2,1],[3,9,1],[3,0,1],[3,6,1],[2,0,5],[8,0,4],[3,2,1],[9,6,2],[6,1,5],[6,0,1],[8,6,1],[8,4,1],[8,1,1],[6,4,1],[2,6,3],[2,5,1],[4,5,7],[0,2,2],[1,9,4],[0,4,1],"deal",[4,5,1],[9,0,1],[7,9,1],[9,5,2],[4,0,1],[1,4,1],[0,1,3],[2,0,1],[8,2,1],[1,0,5],[7,6,1],[3,1,1],[0,7,5],[6,5,2],"deal",[5,8,3],[0,4,1],[1,2,1],[4,2,2],[8,2,4],[3,8,1],[3,8,1],[8,2,3],[2,3,11],[2,3,2],[9,3,1],[9,7,3],[6,5,1],[7,8,4],[7,0,5],[0,7,1],[0,9,1],"deal",[2,6,1],[0,2,1],[4,5,1],[5,4,2],[9,2,1],[2,9,3],[9,0,4],[6,2,2],[6,2,3],[0,2,8],[1,0,1],[3,2,1],[8,3,1],[1,3,1],[7,1,1],[4,9,2],[8,6,3],"deal",[0,1,3],[4,7,1],[5,8,1],[9,2,1],[1,9,4],[3,1,1],[7,3,2],[2,7,2],[1,3,2],[2,3,1],[5,6,1],[6,3,5],[7,8,3],[8,9,6],[9,4,12]]', false, NULL, NULL, 0, 1798613766389, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('907b38e3a69cd99505f4', 'a08a4931f6491011-1x1', 1, 'finished', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"a08a4931f6491011","number":1,"is_listed":false}', NULL, 'f4cf87ed63f3e0a7bd2421af5a097e3c', '3S 3S KS 7S JS TS 7S QS 9S 6S 2S TS KS 8S QS 4S 8S 7S 4S 9S 8S QS 3S 8S 2S 6S AS QS KS TS 4S 4S 2S AS 6S 8S JS KS 8S QS 5S JS AS 2S 6S 7S 4S 5S 8S 7S 3S 4S 7S AS 3S 3S 3S JS KS 5S 5S 5S 6S AS JS 2S 6S 5S 2S 4S 9S JS 2S QS QS JS TS JS 2S 9S 6S 3S TS TS AS QS KS AS 7S 9S 9S 4S KS TS 6S 7S TS AS 5S 5S 9S KS 9S 8S', 'proven', '[[0,1,1],[0,4,1],[0,4,1],[1,7,2],[2,0,1],[4,0,3],[4,5,1],[4,7,1],[7,5,4],[9,8,1],[9,7,1],[9,1,1],[9,1,1],[9,8,1],[1,7,3],[8,7,3],[7,9,8],[2,5,1],[5,9,5],[8,9,1],[4,8,1],[4,7,1],[3,2,1],[5,9,2],[3,4,1],[3,4,1],"deal",[1,5,2],[1,4,1],[1,3,1],[3,4,2],[6,8,1],[1,6,1],[4,1,4],[4,2,2],[2,5,2],[6,7,2],[5,8,4],[0,4,6],[9,0,1],[5,9,1],[0,2,2],"deal",[4,6,7],[0,9,1],[1,0,1],[3,2,1],[6,1,8],[0,5,2],[6,0,1],[6,1,1],[5,2,3],[6,1,1],[2,6,5],[6,1,6],[3,4,1],[2,1,1],[3,6,1],[3,4,1],[7,3,1],[8,7,1],[8,4,6],[0,8,1],[5,0,1],[7,5,4],"deal",[1,0,1],[1,5,8],[5,8,9],[8,1,1],[8,2,1],[2,0,2],[2,1,2],[2,7,2],[4,2,1],[4,0,8],[5,4,5],[2,5,2],[0,2,12],[9,2,3],[5,9,3],[5,3,1],[3,5,2],[6,8,1],"deal",[5,1,3],[1,2,4],[0,1,1],[4,0,1],[3,4,1],[0,2,2],[4,2,6],[6,2,1],[9,3,1],[9,2,7],[1,2,1],[8,0,1],[7,2,1],[7,2,3],[7,0,2],[7,6,1],[3,7,2],[8,6,1],[0,3,1],[0,4,1],[1,5,1],[1,8,1],[2,9,1],"deal",[1,9,1],[1,4,1],[0,9,1],[4,9,2],[6,2,1],[5,6,1],[3,5,1],[2,3,2],[2,6,3],[3,4,3],[4,7,4],[6,7,7],[5,7,1],[8,7,1],[9,7,5],[5,8,1],[7,0,9],[8,0,2],[9,0,1]]', false, NULL, NULL, 34, 1798613767153, false, 'tournament a08a4931f6491011 1', 0, 1798613767153, 'normal');
INSERT INTO public.races VALUES ('71fe7185d7a727f93312', '6270fca209d02fd1', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '0028433ff3d15dff95bcf074de43498b', 'KS 9S 5S 5S TS 7S 5S QS JS AS AS 3S 3S 9S 7S 5S KS TS 8S 5S KS QS 7S KS 8S 3S QS 2S TS 4S 6S AS 6S 6S 8S 2S 9S 2S QS TS 3S KS 6S AS JS AS 2S JS 6S 7S 9S 3S QS 5S KS TS 4S 9S AS 2S KS 4S 2S 9S AS JS 3S TS 4S 3S 6S 5S 7S KS 9S 8S 2S 7S JS TS 8S JS 4S 7S TS QS JS 8S 8S 4S 5S 4S 8S 4S 9S 6S QS 2S 6S JS QS 7S AS 3S', 'proven', '[[3,8,1],[3,6,1],[3,9,1],[2,3,1],[4,3,1],[4,0,1],[6,1,2],[4,6,1],[4,0,1],[4,3,1],[0,3,3],[8,3,2],[7,8,1],[9,6,2],[9,8,1],[1,9,3],[9,3,4],[3,8,1],[7,0,1],[8,1,4],[6,8,4],[9,2,1],[3,8,1],[1,3,5],[1,0,1],[9,7,1],[8,4,6],[8,3,1],[4,8,6],[8,1,7],[0,4,3],[0,8,1],[1,0,8],[7,1,2],[1,9,3],[1,7,1],[6,1,1],[1,6,1],[6,1,2],[6,8,1],[5,6,1],[6,5,1],[5,6,2],[6,5,2],[0,6,9],"deal",[4,5,1],[4,2,3],[6,4,1],[2,6,4],[7,2,1],[9,1,1],[9,2,3],[0,6,1],[7,9,2],[7,4,1],[0,8,1],[1,7,2],"deal",[2,4,1],[2,8,6],[3,1,1],[3,1,1],[8,3,7],[2,3,1],[3,2,1],[4,7,2],[7,2,3],[8,2,2],[2,3,7],"deal",[3,1,1],[3,1,6],[0,5,1],[0,2,1],[5,4,2],[5,8,1],[5,8,2],[6,4,1],[6,3,1],[9,4,1],[8,4,6],[9,1,1],[9,7,2],[2,4,3],[2,3,1],[5,2,3],[5,9,1],[7,8,3],"deal",[0,2,1],[2,1,2],[7,6,1],[3,7,1],[2,5,3],[5,3,4],[3,7,7],[7,1,9],[5,4,1],[4,1,2],[4,6,3],[6,2,5],[1,3,1],[2,4,1],[2,5,1],"deal",[9,1,3],[1,7,4],[3,7,1],[4,3,1],[5,2,1],[7,1,6],[0,7,1],[2,0,2],[8,1,1],[1,7,8],[7,0,10],[2,3,3],[3,8,5],[4,5,1],[5,8,2],[8,6,11]]', false, '17c17dda9a893d3b', 11032, NULL, 1798613767704, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('19c772b4d776365a6805', 'b16a3f785d8a2433', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"normal","kind":"daily","rated":false,"day":"2026-12-30","source":null,"tournament":null}', NULL, '9d285e17d3cbeb99948de387aed1f982', 'TS 8S KS 2S KS JS 6S TS 4S 4S JS JS 2S TS 2S 6S 2S 3S TS 2S 8S 9S 6S 3S 8S 4S 6S 3S 5S 8S 5S AS AS 7S 7S JS 7S 6S AS 8S 8S 7S KS 9S TS 4S 7S AS 9S QS 9S 8S 4S 2S JS QS JS 6S 3S 3S KS 5S KS 4S KS AS 9S 7S AS QS QS 7S 8S QS QS AS KS KS TS AS QS 7S 6S 5S TS JS 4S 6S 5S JS TS 5S 2S 3S 5S 9S 3S 2S 4S 5S QS 3S 9S 9S', 'proven', '[[0,4,1],[0,4,1],[1,8,1],[1,4,1],[1,3,1],[2,0,1],[6,8,1],[9,2,1],[6,9,1],[0,6,2],[0,1,1],[0,2,1],[0,2,1],[6,4,3],[7,6,1],[7,8,1],[3,7,2],[7,4,3],[4,2,9],[1,4,2],[4,1,3],[6,7,2],[7,5,3],[3,7,1],[3,1,1],[9,7,2],[6,1,1],[2,0,1],[2,4,1],[2,3,1],[0,3,1],[5,0,4],[7,5,4],[5,6,5],[3,5,3],[8,3,4],[3,7,5],[8,3,1],[5,8,4],[5,6,1],[8,1,5],[8,5,1],[4,9,2],"deal",[1,6,1],[1,6,11],[7,0,6],[4,9,1],[8,7,1],[8,0,1],[5,0,1],[4,8,1],"deal",[5,0,1],[5,0,2],[2,0,1],[2,6,1],[3,8,1],[3,7,1],[6,2,2],[8,0,2],[7,8,2],[9,7,1],[4,9,2],[6,7,6],[0,5,7],[3,0,2],[0,2,10],[9,2,4],[9,3,3],[0,6,1],"deal",[0,2,1],[0,9,4],[6,3,1],[4,6,1],[8,7,1],[9,7,5],[5,9,1],[7,5,6],[6,2,2],[2,0,4],[3,5,2],[7,6,1],"deal",[0,1,1],[2,4,1],[2,7,4],[4,3,2],[6,5,1],[3,6,3],[9,6,1],[9,6,2],[1,2,2],[1,8,1],[1,7,1],[6,1,7],[8,6,2],"deal",[2,4,1],[2,6,2],[1,6,1],[3,4,1],[0,3,1],[8,0,1],[1,0,8],[4,3,3],[5,8,1],[6,4,4],[9,5,1],[7,9,1],[3,4,7],[7,4,1],[6,9,2],[8,5,4],[9,5,4]]', false, '17c17dda9a893d3b', 11076, NULL, 1798613767745, false, 'daily 2026-12-30 1', NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('57f65a72dbe0f27b7863', 'f27f507895f5e0e4', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, '4a17830b9a3b83f308c9a7616e7dc711', '3S 7S KS TS 8S 7S 9S 6S 7S 7S JS 4S 2S 8S QS JS AS 5S JS 5S QS QS AS 2S 3S 2S 9S 4S QS 8S KS KS 3S 2S 6S 3S 4S 6S TS 5S 7S 3S 7S 3S KS JS 6S 5S 5S 6S KS 9S TS 8S AS 8S 9S JS JS AS TS 2S QS AS 6S AS TS AS JS 2S JS QS 8S KS 9S 7S 3S 8S TS 4S TS AS 8S 9S 4S 7S 2S 4S 6S 4S 5S 9S TS 5S 9S 2S KS 5S KS 6S 3S QS 4S QS', 'proven', '[[1,2,1],[2,5,2],[2,3,1],[3,5,2],[6,5,1],[3,6,1],[3,1,1],[3,2,1],[6,7,2],[3,6,1],[6,3,2],[6,1,1],[8,5,1],[6,8,1],[0,6,1],[0,3,1],[7,9,3],[7,3,1],[2,7,2],[2,7,1],[2,9,1],[7,5,4],[7,3,1],"deal",[0,7,1],[1,2,1],[2,6,2],[3,8,1],[6,4,3],[8,0,2],[8,0,2],[8,2,1],[8,2,1],[3,2,6],[9,2,4],[9,8,2],[0,2,5],[0,6,1],[0,6,1],[7,0,2],[9,7,1],[9,2,1],[8,2,3],[1,3,3],[1,8,1],[1,8,1],[0,1,3],[1,2,4],[4,8,4],[4,0,1],[4,1,1],[9,1,1],[1,8,3],[7,9,2],[4,1,1],[4,0,1],[9,4,3],[5,2,1],[5,0,11],[5,0,1],[5,0,1],[2,0,1],[5,2,1],[4,9,1],[3,7,1],"deal",[2,7,2],[1,5,1],[5,1,2],[0,5,1],[7,9,3],[5,8,2],[9,2,4],[9,8,1],[6,9,1],[8,5,4],"deal",[5,0,5],[0,6,6],[0,6,3],[1,3,1],[3,9,2],[9,4,3],[4,0,5],[7,5,1],[8,6,1],"deal",[0,6,1],[2,3,2],[3,9,3],[3,5,3],[4,0,1],[6,0,2],[1,6,1],[7,2,1],[9,4,4],[8,9,1],[5,8,4],[4,2,7],[5,2,1],[1,0,3],[0,1,1],[0,2,1],[0,3,1],[0,4,1],[0,5,1],[0,8,4],"deal",[0,7,3],[1,6,1],[3,5,1],[6,8,2],[5,6,2],[7,2,4],[1,8,1],[6,2,4],[8,2,4],[9,4,1],[2,3,1],[5,8,1],[7,3,1],[8,9,5],[9,4,7],[4,0,9],[3,4,3],[4,0,4]]', false, '17c17dda9a893d3b', 11552, NULL, 1798613768220, true, NULL, 0, NULL, 'hard');
INSERT INTO public.races VALUES ('9e9af79f80c7967eae91', '3bfb607074cf7689', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, '2dfd0cb9bb8f2aa624bb5dabf8367ffa', '6S 5S KS 7S 9S KS 4S 3S 3S 4S 5S 2S 9S TS 9S 5S 6S 5S 9S 3S JS QS 5S 6S 7S QS QS 6S 2S 3S 6S JS JS AS 8S JS AS JS 2S TS KS 2S KS 9S 7S 7S TS KS 6S KS TS 8S 8S 6S 4S 4S 2S 3S QS 8S TS 9S 3S 8S QS 4S 5S TS AS QS KS 9S 7S 5S AS 8S 7S TS QS AS 8S 5S 4S 9S 3S KS 2S 6S AS QS 2S 2S AS JS AS JS JS 4S TS 7S 7S 8S 4S 3S', 'proven', '[[3,4,1],[1,3,1],[3,0,2],[3,1,1],[3,5,1],[5,0,2],[3,5,1],[3,2,1],[8,2,1],[7,3,1],[6,7,1],[6,8,1],[6,3,1],[5,3,2],[5,9,1],[5,0,1],[7,9,2],"deal",[2,3,1],[2,7,3],[3,0,2],[4,2,1],[7,3,4],[8,1,1],[0,3,4],[8,3,1],[2,3,2],[0,2,5],[2,3,6],[2,3,1],[1,3,2],[1,3,2],[4,5,2],[4,2,1],[4,2,1],[4,6,1],[7,2,1],[7,2,1],[8,7,1],[5,4,3],[9,6,1],[4,9,4],[9,3,8],[9,1,1],[8,9,1],[8,1,1],[2,3,1],[2,6,2],[2,1,1],[1,4,4],[4,1,4],[1,0,5],[1,8,1],[1,6,1],[0,1,6],[0,4,1],[6,0,6],"deal",[0,6,1],[1,0,1],[7,3,1],[7,0,2],[0,6,10],[4,6,1],[6,8,1],[2,4,1],[8,1,2],[0,1,1],[9,0,1],[9,6,2],[6,0,3],[2,6,1],[0,1,3],[9,7,1],[7,9,1],[9,0,2],[3,7,2],[1,9,7],"deal",[2,1,1],[4,2,1],[8,4,1],[0,8,1],[9,3,1],[4,1,3],[8,1,3],[5,9,1],[3,1,2],[9,3,4],[9,1,4],[7,3,1],[5,4,1],[0,8,1],[2,9,1],"deal",[9,1,2],[2,0,1],[4,0,1],[8,6,1],[4,2,1],[1,4,3],[1,4,6],[0,4,4],[6,8,2],[3,1,1],[3,1,1],[7,3,1],[0,4,1],[1,9,1],"deal",[6,4,3],[4,1,4],[3,4,1],[0,3,1],[5,7,1],[1,5,5],[9,4,1],[0,5,1],[3,4,2],[4,5,5],[8,9,1],[1,7,1],[7,2,5],[8,9,3],[9,2,5]]', false, NULL, NULL, 6169, 1798613775065, true, NULL, 0, NULL, 'normal');
INSERT INTO public.races VALUES ('3bdab44cc9ea6b4b50f0', 'b43dedb538b913f1', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, 'f33656201989bf494264ea0f695f3d8e', 'AS 2S 2S 2S 7S JS 5S 5S AS AS 3S AS 2S 9S 4S AS TS TS JS 6S KS JS 2S 8S AS 7S 2S 3S QS 8S TS 9S JS 8S KS 5S 8S KS 2S 9S 9S AS JS 4S KS 6S 3S 5S QS JS 4S 7S KS 2S TS 3S 3S 9S TS 6S 5S 4S 7S 9S QS 6S 7S 3S KS 4S 9S 8S 6S QS AS QS 4S TS 4S 9S 6S 7S 5S TS KS QS 7S QS 4S 5S TS 3S QS 6S KS 3S 6S 7S 8S 5S 8S JS JS 8S', 'proven', '[[0,7,1],[3,6,1],[5,1,1],[3,5,1],[1,3,2],[1,6,1],[3,0,3],[5,0,2],[5,3,1],[8,2,1],[5,8,1],[5,2,1],[6,0,3],[6,1,1],[6,5,1],[6,2,1],[0,2,9],[0,2,1],[1,2,2],"deal",[1,7,1],[0,1,1],[3,1,1],[5,3,1],[5,2,1],[7,6,2],[7,3,2],[2,3,2],[8,2,1],[8,6,2],[8,0,1],[8,0,1],[4,0,1],[9,0,1],[8,3,1],[3,0,8],[4,5,1],[3,8,1],[3,0,1],[4,3,1],[4,0,1],[0,4,3],"deal",[0,4,1],[2,7,1],[2,4,5],[2,9,1],[0,2,1],[2,3,2],[1,4,1],[3,5,3],[7,1,2],[8,1,1],[9,3,2],[2,0,1],"deal",[9,1,2],[9,1,1],[9,1,1],[2,8,1],[5,3,1],[6,7,1],[7,1,2],[1,7,7],[8,7,2],[5,7,3],[7,4,1],[6,7,1],[6,1,5],[1,3,8],[4,6,2],[0,6,2],[6,4,5],[7,0,2],[4,7,4],[9,4,1],[7,4,5],[1,3,3],[1,2,1],[9,1,1],[5,6,1],[3,9,1],[4,7,4],"deal",[1,0,1],[1,7,2],[5,9,1],[3,5,1],[7,4,3],[9,2,2],[3,0,2],[7,2,4],[9,0,1],[0,1,5],[2,3,7],[6,9,1],[8,7,1],"deal",[7,0,2],[2,3,1],[3,4,2],[5,4,1],[8,5,1],[6,8,1],[1,6,1],[9,1,1],[3,1,7],[0,1,3],[4,0,4],[0,1,6],[2,6,2],[6,1,4],[4,8,7],[8,9,9],[9,5,10]]', false, '17c17dda9a893d3b', 18286, NULL, 1798613774955, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('a25e7cdddeaa332ce83a', 'b942982473b5ff22-1x1', 1, 'running', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"b942982473b5ff22","number":1,"is_listed":false}', NULL, 'd50cf9b95f4d152ec53b957e9e909424', '5S TS KS AS QS 4S QS QS 8S 5S AS 5S AS 7S 8S AS 7S 9S TS JS TS 5S 4S 7S 8S 9S 4S 5S 2S TS AS 6S 2S 3S JS KS KS 4S QS JS JS KS 4S 7S 3S 9S KS 3S 2S KS 9S 3S 2S 6S AS AS 6S TS 5S 9S QS 7S JS 8S JS 3S KS 2S 3S QS 6S 7S QS JS TS AS 2S 4S 3S TS 4S 8S JS 9S 6S 6S 8S 9S QS 5S KS 9S 3S 6S 7S 8S 4S 2S 6S 2S TS 5S 8S 7S', 'proven', '[[2,1,1],[4,2,1],[8,2,1],[4,8,1],[4,0,1],[4,5,1],[4,6,1],[8,9,2],[8,7,1],[0,8,2],[0,6,1],[0,1,1],[0,6,1],[0,2,1],[2,0,4],[5,6,2],[8,9,3],[0,3,5],[5,0,1],[8,5,1],[5,4,2],[5,2,1],[1,5,3],[3,8,6],[8,3,6],[3,6,7],[2,3,2],[3,2,3],[3,4,1],[1,8,1],[1,3,1],[5,1,4],[1,3,5],[3,9,7],[2,1,4],[3,7,1],[1,3,5],[1,9,1],[4,9,3],[6,1,1],[6,4,1],[7,4,3],[6,5,1],[6,0,1],[7,6,1],[4,7,4],[9,0,5],[7,4,5],[7,9,1],[7,1,1],[9,7,2],[7,9,2],[9,1,3],[2,7,1],"deal",[3,8,1],[3,2,5],[2,7,6],[5,8,1],[6,2,1],[8,2,3],[5,9,1],[6,4,1],[9,2,2],[7,2,6],[0,2,1],[1,3,1],[4,5,2],[7,6,1],"deal",[0,5,1],[3,1,1],[3,1,1],[5,2,2],[1,5,3],[5,6,5],[6,0,6],[9,8,1],[2,0,3],[4,3,1],[7,5,1],"deal",[2,4,1],[2,4,1],[4,3,3],[5,8,1],[7,9,1],[9,0,2],[3,9,4],[3,6,1],[5,0,1],[1,2,1],[6,5,2],[8,3,2],"deal",[2,3,1],[4,6,1],[4,0,5],[5,1,1],[3,6,4],[5,1,2],[6,0,6],[6,0,1],[9,0,1],[9,0,5],[7,0,1],[1,3,4],[8,4,1],[1,5,1],[1,9,1],[1,6,1],"deal",[3,0,5],[0,1,6],[1,0,7],[2,7,1],[0,6,8],[2,6,1],[6,1,11],[4,9,1],[5,4,1],[7,9,2],[8,5,1],[9,5,4],[4,5,2],[5,9,8],[7,9,1],[9,8,10]]', false, '17c17dda9a893d3b', 18339, NULL, 1798613775008, false, 'tournament b942982473b5ff22 1', 0, NULL, 'easy');
INSERT INTO public.rating_history VALUES ('2006df2bd583cb20', 1, 1, 'a5b78ce756d59f2a75e4', 25, 'a7127ad1d89cc1f9', 1798613766246, 0, 1, false, false);
INSERT INTO public.rating_history VALUES ('a7127ad1d89cc1f9', 1, 1, 'a5b78ce756d59f2a75e4', 25, '2006df2bd583cb20', 1798613766246, 0, 1, false, false);
INSERT INTO public.ratings VALUES ('2006df2bd583cb20', 1, 25, 8.333333333333334, 0);
INSERT INTO public.ratings VALUES ('a7127ad1d89cc1f9', 1, 25, 8.333333333333334, 0);
INSERT INTO public.recovery_keys VALUES ('a7127ad1d89cc1f9', 'e0c3ef98dd4a9cfeef3f9420b84d7c36e1a2f52a8f6af38aed5514e60579f3e6');
INSERT INTO public.reports VALUES ('a7127ad1d89cc1f9', '2006df2bd583cb20', '', 'Анна', '', 1798613766368);
INSERT INTO public.rooms VALUES ('1d01343e995cfd87', 'N9K74WM4', '2006df2bd583cb20', false, 1, 1798613757241);
INSERT INTO public.rooms VALUES ('96dc8f580c2eb4e9', 'JXXER977', NULL, false, 1, 1798613761189);
INSERT INTO public.rooms VALUES ('61d1c0ecff0846d0', 'EHWYWFCY', NULL, false, 1, 1798613766246);
INSERT INTO public.rooms VALUES ('3682bac9f0338896', '9DJ4THRC', NULL, false, 1, 1798613766310);
INSERT INTO public.rooms VALUES ('395ad219dfa40c20', 'YXKW7RRX', '2a0805b2bdabcd98', false, 1, 1798613766389);
INSERT INTO public.rooms VALUES ('a08a4931f6491011-1x1', 'JACMDJXF', NULL, false, 1, 1798613767153);
INSERT INTO public.rooms VALUES ('6270fca209d02fd1', 'RFH4R9DH', 'f50e5237d6ec744f', false, 1, 1798613767704);
INSERT INTO public.rooms VALUES ('b16a3f785d8a2433', 'D7DNNCEP', NULL, false, 1, 1798613767745);
INSERT INTO public.rooms VALUES ('f27f507895f5e0e4', '4RFTER33', NULL, false, 1, 1798613768220);
INSERT INTO public.rooms VALUES ('b43dedb538b913f1', 'NHKYCER7', NULL, false, 1, 1798613774955);
INSERT INTO public.rooms VALUES ('b942982473b5ff22-1x1', 'WF3PFKTF', NULL, false, 1, 1798613775008);
INSERT INTO public.rooms VALUES ('3bfb607074cf7689', '3YD4TX4J', NULL, false, 1, 1798613775065);
INSERT INTO public.runs VALUES ('17c17dda9a893d3b', NULL, NULL);
INSERT INTO public.schema_version VALUES (9);
INSERT INTO public.seals VALUES ('tournament b942982473b5ff22 1');
INSERT INTO public.seats VALUES ('1d01343e995cfd87', '2006df2bd583cb20', 0, true, false);
INSERT INTO public.seats VALUES ('1d01343e995cfd87', 'a7127ad1d89cc1f9', 1, true, false);
INSERT INTO public.seats VALUES ('96dc8f580c2eb4e9', 'a7127ad1d89cc1f9', 0, true, false);
INSERT INTO public.seats VALUES ('61d1c0ecff0846d0', '2006df2bd583cb20', 0, true, false);
INSERT INTO public.seats VALUES ('61d1c0ecff0846d0', 'a7127ad1d89cc1f9', 1, true, false);
INSERT INTO public.seats VALUES ('3682bac9f0338896', '2006df2bd583cb20', 0, true, false);
INSERT INTO public.seats VALUES ('395ad219dfa40c20', '2a0805b2bdabcd98', 0, true, false);
INSERT INTO public.seats VALUES ('a08a4931f6491011-1x1', 'b651b83bd3a04f39', 0, true, false);
INSERT INTO public.seats VALUES ('a08a4931f6491011-1x1', 'ad2fc976003fbf19', 1, true, false);
INSERT INTO public.seats VALUES ('6270fca209d02fd1', 'f50e5237d6ec744f', 0, true, false);
INSERT INTO public.seats VALUES ('b16a3f785d8a2433', '112ef901a82b91f0', 0, true, false);
INSERT INTO public.seats VALUES ('f27f507895f5e0e4', '2690a35687353c56', 0, true, false);
INSERT INTO public.seats VALUES ('b43dedb538b913f1', '2ed9e15638c789b6', 0, true, false);
INSERT INTO public.seats VALUES ('b43dedb538b913f1', 'c52b19c5b0a6db22', 1, true, false);
INSERT INTO public.seats VALUES ('b942982473b5ff22-1x1', 'f0e87fe57ff7639e', 0, true, false);
INSERT INTO public.seats VALUES ('b942982473b5ff22-1x1', '883fb8eb888f0fc0', 1, true, false);
INSERT INTO public.seats VALUES ('3bfb607074cf7689', '3263251187cbe594', 0, true, false);
INSERT INTO public.site VALUES (1, 'f0f239d5', 'http://127.0.0.1:28002/');
INSERT INTO public.timelines VALUES ('fad8f8a8588e224ac2c3', '2006df2bd583cb20', 1, 101, '[[12,"deal"],[13,"deal"],[17,"deal"],[17,"deal"],[17,"deal"],[17,[0,4,1]],[17,[1,4,1]],[17,[2,4,1]],[17,[3,4,1]],[17,[0,4,1]],[17,[1,4,1]],[17,[2,4,1]],[17,[3,4,1]],[17,[5,4,1]],[18,[6,4,1]],[18,[7,4,1]],[18,[8,4,1]],[18,[9,0,1]],[20,[1,0,1]],[21,[2,0,1]],[21,[3,0,1]],[21,[4,0,1]],[21,[5,0,1]],[21,[6,0,1]],[21,[7,0,1]],[21,[8,0,1]],[21,[9,0,1]],[21,[1,0,1]],[21,[2,0,1]],[21,[0,1,1]],[21,[3,1,1]],[33,[4,1,1]],[33,[5,1,1]],[33,[6,1,1]],[33,[7,1,1]],[33,[8,1,1]],[33,[9,1,1]],[33,[0,1,1]],[33,[2,1,1]],[34,[3,1,1]],[34,[4,1,1]],[34,[5,0,1]],[34,[6,0,1]],[34,[7,0,1]],[34,[8,0,1]],[34,[9,0,1]],[34,[1,0,1]],[34,[2,0,1]],[34,[3,0,1]],[34,[4,0,1]],[34,[5,0,1]],[34,[6,0,1]],[34,[7,0,1]],[34,[8,0,1]],[34,[9,0,1]],[34,[1,0,1]],[34,[2,0,1]],[34,[3,0,1]],[34,[4,0,1]],[34,[5,0,1]],[34,[6,0,1]],[34,[7,0,1]],[34,[8,0,1]],[42,[9,0,1]],[42,[1,0,1]],[42,[0,1,1]],[42,[2,1,1]],[42,[3,1,1]],[42,[4,1,1]],[42,[5,1,1]],[42,[6,1,1]],[42,[7,1,1]],[42,[8,1,1]],[43,[9,1,1]],[43,[0,1,1]],[43,[2,1,1]],[43,[3,1,1]],[43,[4,0,1]],[43,[5,0,1]],[43,[6,0,1]],[43,[7,0,1]],[43,[8,0,1]],[43,[9,0,1]],[43,[1,0,1]],[43,[2,0,1]],[43,[3,0,1]],[43,[4,0,1]],[43,[5,0,1]],[43,[6,0,1]],[43,[7,0,1]],[43,[8,0,1]],[43,[9,0,1]],[43,[1,0,1]],[45,[2,0,1]],[45,[3,0,1]],[53,[4,0,1]],[53,[5,0,1]],[54,[6,0,1]],[54,[7,0,1]],[54,[8,0,1]],[54,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('fad8f8a8588e224ac2c3', 'a7127ad1d89cc1f9', 1, 3, '[[66,"deal"],[66,"hint"],[67,"undo"]]');
INSERT INTO public.timelines VALUES ('3d7bb33241bdb954aac6', '2006df2bd583cb20', 1, 1, '[[6,"deal"]]');
INSERT INTO public.timelines VALUES ('9e9af79f80c7967eae91', '3263251187cbe594', 1, 3, '[[6146,"deal"],[6147,"deal"],[6150,"undo"]]');
INSERT INTO public.tokens VALUES ('c02818cd73679bed99a5ec45b1d2c94816c2181979fbfb6756671da4752a453d', '2006df2bd583cb20', 1);
INSERT INTO public.tokens VALUES ('1decfa1f2e83ee4eb218f304075a2d29bbbe1fb59c96a7a478913923a2e7e27f', 'a7127ad1d89cc1f9', 1);
INSERT INTO public.tokens VALUES ('935e20b4c870fed5bceb4f436d74905a269bacf96d6227b6af4a24f6663898e3', '2a0805b2bdabcd98', 1);
INSERT INTO public.tokens VALUES ('061247f5da24f3ee376206d5d1b8c1487264fc584ae6b9ac10a594c9b7571a5b', '7c4dce40a915423e', 1);
INSERT INTO public.tokens VALUES ('b8b38c1e766477d4d4798df307a65dbfffeafe8f8872d5c224d769f80c93910a', 'b651b83bd3a04f39', 1);
INSERT INTO public.tokens VALUES ('16f7e0a5e0fe6b2dd68576dc33896349d2dd528397cfd37a0240bf7bd3d78cf3', 'ad2fc976003fbf19', 1);
INSERT INTO public.tokens VALUES ('54d4557b611a11a09a349e379800c342b125a48d5be4e308bfb7f49e9cc1bfe1', '112ef901a82b91f0', 1);
INSERT INTO public.tokens VALUES ('58b4aac7e581ed7d0327444876d9a80859f46decd322ca3239926a0c67a79c6d', '2690a35687353c56', 1);
INSERT INTO public.tokens VALUES ('1c5ef1cca1dc1a686236d0e46afa2514ea02886e34d9de7da2e03abe9327dd83', '3263251187cbe594', 1);
INSERT INTO public.tokens VALUES ('b03794c903703ac19387c4ae08bed1cf2751cb841b1193f03160639a832cfacc', '2ed9e15638c789b6', 1);
INSERT INTO public.tokens VALUES ('f30860ce67c0de7263ede9bbece111593663b44ad1e8f5d3f1cc78e5dadab8c8', 'c52b19c5b0a6db22', 1);
INSERT INTO public.tokens VALUES ('86a44b92b2d87e5300c44f1c473eaf74b0465e5abda798d9dc7415decceb1664', 'f50e5237d6ec744f', 1);
INSERT INTO public.tokens VALUES ('5881b815d1f30a6bc5130bd117d319ceceaefbbf724207f85561f7e12c2ae0d8', 'd30ce199b228a776', 1);
INSERT INTO public.tokens VALUES ('58d120574b3cff9df06b910b09685a8db8b4e26995e15ef531393eba3de0ff14', 'f0e87fe57ff7639e', 1);
INSERT INTO public.tokens VALUES ('fc723c5da983c4c3b1066ef748e6e634fab8904f420cb506205f5f1cc4a4f441', '883fb8eb888f0fc0', 1);
INSERT INTO public.tournament_deals VALUES ('b942982473b5ff22', 1, 'd50cf9b95f4d152ec53b957e9e909424', '[[2,1,1],[4,2,1],[8,2,1],[4,8,1],[4,0,1],[4,5,1],[4,6,1],[8,9,2],[8,7,1],[0,8,2],[0,6,1],[0,1,1],[0,6,1],[0,2,1],[2,0,4],[5,6,2],[8,9,3],[0,3,5],[5,0,1],[8,5,1],[5,4,2],[5,2,1],[1,5,3],[3,8,6],[8,3,6],[3,6,7],[2,3,2],[3,2,3],[3,4,1],[1,8,1],[1,3,1],[5,1,4],[1,3,5],[3,9,7],[2,1,4],[3,7,1],[1,3,5],[1,9,1],[4,9,3],[6,1,1],[6,4,1],[7,4,3],[6,5,1],[6,0,1],[7,6,1],[4,7,4],[9,0,5],[7,4,5],[7,9,1],[7,1,1],[9,7,2],[7,9,2],[9,1,3],[2,7,1],"deal",[3,8,1],[3,2,5],[2,7,6],[5,8,1],[6,2,1],[8,2,3],[5,9,1],[6,4,1],[9,2,2],[7,2,6],[0,2,1],[1,3,1],[4,5,2],[7,6,1],"deal",[0,5,1],[3,1,1],[3,1,1],[5,2,2],[1,5,3],[5,6,5],[6,0,6],[9,8,1],[2,0,3],[4,3,1],[7,5,1],"deal",[2,4,1],[2,4,1],[4,3,3],[5,8,1],[7,9,1],[9,0,2],[3,9,4],[3,6,1],[5,0,1],[1,2,1],[6,5,2],[8,3,2],"deal",[2,3,1],[4,6,1],[4,0,5],[5,1,1],[3,6,4],[5,1,2],[6,0,6],[6,0,1],[9,0,1],[9,0,5],[7,0,1],[1,3,4],[8,4,1],[1,5,1],[1,9,1],[1,6,1],"deal",[3,0,5],[0,1,6],[1,0,7],[2,7,1],[0,6,8],[2,6,1],[6,1,11],[4,9,1],[5,4,1],[7,9,2],[8,5,1],[9,5,4],[4,5,2],[5,9,8],[7,9,1],[9,8,10]]', 'easy');
INSERT INTO public.tournament_entrants VALUES ('a08a4931f6491011', 'b651b83bd3a04f39', 0, 'active', 1, 0, false);
INSERT INTO public.tournament_entrants VALUES ('a08a4931f6491011', 'ad2fc976003fbf19', 1, 'active', 1, 0, false);
INSERT INTO public.tournament_entrants VALUES ('b942982473b5ff22', 'f0e87fe57ff7639e', 0, 'active', NULL, NULL, false);
INSERT INTO public.tournament_entrants VALUES ('b942982473b5ff22', '883fb8eb888f0fc0', 1, 'active', NULL, NULL, false);
INSERT INTO public.tournament_games VALUES ('a08a4931f6491011', 'b651b83bd3a04f39', 1, 'a08a4931f6491011-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('a08a4931f6491011', 'ad2fc976003fbf19', 1, 'a08a4931f6491011-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('b942982473b5ff22', 'f0e87fe57ff7639e', 1, 'b942982473b5ff22-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournament_games VALUES ('b942982473b5ff22', '883fb8eb888f0fc0', 1, 'b942982473b5ff22-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournaments VALUES ('a08a4931f6491011', 'EF9R9MJ4', '7c4dce40a915423e', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798613766410, NULL, 0, 'finished', 1, 1, NULL, NULL, false, false, NULL, NULL, 1798613767155, NULL, NULL, NULL, 0);
INSERT INTO public.tournaments VALUES ('b942982473b5ff22', '4A34DEEY', 'd30ce199b228a776', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798613774969, NULL, 0, 'running', 1, 0, 2, NULL, false, false, NULL, NULL, NULL, 0, NULL, NULL, 0);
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
ALTER TABLE ONLY public.daily_bands
    ADD CONSTRAINT daily_bands_pkey PRIMARY KEY (day, suits, board, shift, band);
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
ALTER TABLE ONLY public.opened_seals
    ADD CONSTRAINT opened_seals_pkey PRIMARY KEY (seal);
ALTER TABLE ONLY public.operator_keys
    ADD CONSTRAINT operator_keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.operator_log
    ADD CONSTRAINT operator_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (thing);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pass_key UNIQUE (pass);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (player, place);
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
CREATE INDEX passes_by_place ON public.passes USING btree (place);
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
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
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
