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
INSERT INTO public.analyses VALUES ('b4583b5d739c7379a7ba', 'ed73ba9284076618', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '39e064bce7d8efd5', 'a26f6e290740264c', 'cbdd3243b05c0fa39f3e', 188978561024, 4294966797, false, false, false);
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '3fba13907e2cc623', '5c63d95c612d9cdf', 'c5c7c48962efabc264c6', NULL, NULL, false, false, false);
INSERT INTO public.club_members VALUES ('5f079c7a89af0eb1', '39e064bce7d8efd5', 1798508716219, NULL);
INSERT INTO public.club_members VALUES ('5f079c7a89af0eb1', 'ed73ba9284076618', 1798508716229, NULL);
INSERT INTO public.clubs VALUES ('5f079c7a89af0eb1', 'Семья', 'CHF9J94N9E7T', '39e064bce7d8efd5', 1798508716219, 2, 2);
INSERT INTO public.dailies VALUES ('2026-12-29', 2, '1d12f90b7ed916b96dd2ef2559541a7f', '[[2,4,1],[4,5,2],[4,2,1],[2,4,2],[2,5,1],[0,2,1],[2,9,2],[9,0,3],[6,9,1],[6,1,1],[6,1,1],[6,4,1],[8,6,1],[3,8,1],[3,2,1],[0,6,4],[3,8,1],[0,3,1],[0,6,1],"deal",[9,6,1],[6,0,2],[6,2,1],[7,6,1],[1,4,1],[8,9,1],[4,8,1],"deal",[0,5,1],[8,9,1],[4,8,1],[9,3,2],"deal",[0,2,1],[1,5,1],[4,0,1],[4,6,1],[8,5,1],[2,8,2],[8,5,7],[1,3,1],[1,0,3],[8,1,1],[1,8,2],[3,1,1],[6,0,2],[2,4,1],[2,4,2],[4,2,3],[2,0,4],[4,7,4],[8,7,3],[5,9,10],[4,5,1],[4,3,1],[7,0,8],[3,4,2],[9,3,10],[9,4,1],[3,4,10],[8,5,1],[9,1,1],[9,8,2],[4,9,10],[9,8,11],[3,8,3],[9,3,1],[7,9,1],"deal",[0,1,1],[0,2,9],[3,0,1],[3,4,1],[3,1,1],[5,7,1],[8,3,1],[3,8,3],[9,0,1],[9,0,2],[7,9,2],[7,3,1],[7,9,1],[2,9,10],[5,9,1],[5,8,1],[1,2,3],[3,1,2],[0,3,5],[3,8,6],[1,0,2],[1,3,1],[1,8,2],[4,1,2],[0,4,2],[7,0,1],[5,7,2],[1,5,3],[3,8,1],[1,3,1],[1,3,1],[8,3,1],[4,3,2],[5,1,4],[5,7,4],[5,2,1],[7,5,4],[7,4,3],[7,5,1],[5,0,6],[2,5,5],[5,2,6],[3,7,2],[3,5,1],[6,0,1],[5,6,2],[6,5,3],[6,4,7],[7,5,2],[4,7,10],[5,6,2],"deal",[0,6,1],[7,0,1],[0,4,9],[7,3,10],[1,8,1],[2,8,1],[5,0,1],[8,5,3],[2,5,7],[9,8,1],[0,9,1],[1,9,4],[6,8,4],[9,8,6]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 4, '2fb51f4b4f9583968d93fa4e8afa58ba', '[[3,8,1],[3,4,1],[0,1,1],[1,8,2],[7,9,1],[9,1,2],[5,9,1],[8,1,4],[2,8,1],[3,2,1],[2,0,2],[7,2,1],[9,6,2],[2,9,2],[5,2,1],[2,8,2],[2,0,1],[7,6,1],[7,2,1],[0,7,3],[7,9,4],[0,7,1],[2,0,1],[2,7,1],[9,2,7],[9,7,1],[1,9,4],[5,7,1],[9,2,5],[6,9,1],[4,0,1],[9,2,1],[4,9,1],[1,9,2],[4,9,1],[2,4,1],[4,5,2],[4,1,1],[0,4,3],[4,0,4],[6,4,2],[6,9,1],[6,3,1],[2,1,5],[4,9,2],[6,4,1],[6,4,1],[6,9,1],[0,6,4],[0,4,1],[6,0,4],[0,3,5],[0,8,1],[7,0,2],[7,6,1],[7,4,1],[9,7,3],[6,4,1],[1,4,7],[5,1,2],[3,6,7],[9,3,1],[1,3,3],"deal",[4,2,1],[4,6,7],[4,5,1],[4,8,1],[5,4,2],[0,5,1],[6,8,8],[9,8,1],[9,3,1],[0,4,2],[9,0,2],[9,2,1],[1,2,1],[1,9,1],"deal",[3,1,1],[3,4,1],[1,0,2],[6,1,1],[4,6,2],[1,2,2],[1,9,1],[8,1,1],[8,5,11],[0,3,2],[8,3,3],[8,0,2],[0,4,3],[1,0,1],[8,1,1],[1,8,1],[5,1,12],[5,4,2],[8,9,2],[3,8,3],[8,6,4],[3,8,2],[3,5,1],[4,6,2],[2,4,3],[0,5,1],[4,2,6],[8,0,2],[9,8,2],[6,0,2],[9,6,1],[8,6,2],[9,8,1],[2,4,6],[1,8,12],[6,1,2],"deal",[6,9,1],[7,6,1],[8,7,1],[8,3,12],[5,8,1],[2,5,1],[7,9,2],[2,6,4],[0,2,1],[3,2,5],[9,3,4],[9,5,1],[5,2,3],[1,8,3],[6,1,4],[8,9,3],"deal",[0,9,1],[0,1,2],[5,0,1],[5,4,2],[1,6,3],[6,4,4],[3,6,1],[4,3,7],[8,3,1],[0,3,3],[0,2,2],[7,5,1],[7,3,1],[4,3,1],[4,9,6],[4,0,2],[2,4,3],[2,4,3],[6,5,3],[9,8,11],[5,2,3],[4,9,3],[8,6,11],"deal",[2,3,1],[1,2,1],[4,1,1],[3,4,2],[3,9,1],[0,3,1],[7,0,1],[7,4,3],[0,2,3],[2,5,7],[3,5,5],[6,5,1],[6,5,11],[1,8,5],[9,8,5]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 1, '8da0d093ee2f1a60a5c65990661da359', '[[0,1,1],[2,8,1],[0,2,1],[4,7,1],[4,5,1],[8,7,2],[9,0,1],[9,2,1],[0,9,2],[9,5,3],"deal",[3,5,1],[3,1,1],[3,7,1],[3,1,1],[3,7,1],[1,3,3],[8,2,1],[8,3,1],[8,2,1],[8,0,1],[8,6,1],[3,0,5],[4,8,1],[4,3,1],[0,2,7],[5,7,1],[7,2,3],"deal",[4,8,2],[4,2,1],[2,5,2],[6,0,1],[6,0,2],[6,5,1],[6,0,1],[5,0,4],[5,8,1],[0,5,8],[2,3,3],[5,0,1],[5,9,1],[5,1,1],[6,0,1],[3,2,4],[3,1,2],[2,3,5],[2,6,1],[1,6,4],[8,1,4],[5,6,1],[1,4,6],[7,1,1],[7,9,1],[7,6,4],[6,3,8],[0,7,3],[0,3,1],[0,5,1],[0,9,1],[7,5,4],[7,0,1],[7,9,1],[7,4,1],[2,7,1],[2,1,1],[4,1,7],[1,2,10],[1,0,1],[2,5,6],[2,6,2],[1,4,1],[0,1,2],[1,6,3],[1,3,1],[5,3,11],[9,0,6],[9,1,1],[1,9,1],[6,1,8],[0,5,4],[0,3,1],"deal",[1,0,1],[2,4,1],[3,0,1],[5,1,1],[6,5,1],[2,4,2],[3,9,1],[5,9,5],[6,0,1],[0,2,4],[4,3,4],[7,5,1],[8,6,1],[2,8,4],[1,8,6],[9,8,2],[9,2,5],[9,6,2],[1,8,1],[2,9,2],"deal",[2,0,4],[1,3,1],[4,7,1],[5,8,1],[9,2,1],[7,9,2],[3,7,2],[0,3,5],[0,6,1],[3,2,9],[9,2,3],[1,8,2],[9,4,1],[8,0,4],[8,0,1],[0,1,1],[0,2,1],[0,3,1],[0,8,1],[6,9,1],"deal",[9,2,2],[1,8,1],[2,1,3],[3,6,1],[5,6,1],[7,8,1],[8,7,3],[1,2,4],[4,1,1],[6,4,3],[2,3,5],[3,0,6],[4,0,5],[5,7,1],[6,8,4],[7,8,7],[8,1,12]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 2, 'a6facd12c4cf57bd1b38a1d85c007bec', '[[7,5,1],[6,7,1],[9,2,1],[8,9,1],[3,8,1],[6,3,1],[6,3,1],[6,7,1],[3,6,3],[3,4,1],[0,3,1],[2,0,2],[6,2,4],[2,0,5],[3,1,2],[4,3,2],[4,6,1],[7,4,3],[8,7,2],[3,8,3],[5,1,2],[0,5,8],[3,0,1],[0,7,2],[4,0,4],[4,3,1],[3,4,1],[9,3,2],"deal",[1,6,1],[2,1,1],[3,5,1],[3,5,2],[6,2,2],[6,1,1],[1,3,4],[1,6,3],[3,6,4],[5,1,4],[5,1,6],[6,1,2],[1,3,1],[1,2,1],[1,6,1],[1,3,1],[4,6,1],[2,5,3],[0,7,1],[0,1,5],[0,3,1],[5,0,6],[1,0,5],[4,1,1],[4,3,1],[6,4,4],[8,6,1],[1,3,1],[8,1,4],"deal",[3,5,1],[8,3,1],[0,8,1],[0,1,5],[9,4,1],[6,9,1],[6,8,4],[3,6,2],[8,3,6],[1,3,3],[9,6,2],[8,1,1],[9,3,1],[9,7,1],[2,9,1],[4,8,1],[1,9,3],[3,4,1],[7,3,2],[4,7,1],[7,9,2],[4,7,1],[8,7,1],[2,8,1],[2,1,1],"deal",[2,4,1],[4,2,2],[6,3,1],[7,6,1],[7,1,1],[4,0,4],[7,9,2],[7,6,2],[7,4,3],[7,4,1],[9,7,2],[4,2,3],[7,6,1],[1,7,2],[1,4,2],[9,4,1],"deal",[1,2,5],[4,1,1],[4,0,4],[3,0,1],[3,1,2],[5,4,1],[5,4,1],[5,7,2],[0,5,6],[0,9,12],[9,2,7],[7,0,3],[7,5,2],[5,9,9],[9,5,9],[5,0,10],[8,2,1],[8,7,1],[5,2,1],[2,0,8],[2,7,1],[6,2,1],[6,5,2],[5,9,1],"deal",[8,2,1],[8,1,1],[0,1,1],[3,0,1],[0,4,9],[3,6,2],[4,6,10],[2,4,2],[5,1,1],[7,2,1],[2,1,2],[7,1,4],[5,6,1],[6,4,7],[9,4,2]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 4, '5b9029812c3deb1597a6416fa43f1bb7', '[[2,3,1],[3,8,2],[3,8,1],[3,0,1],[3,9,1],[4,0,1],[6,8,1],"deal",[5,7,1],[2,5,1],[6,7,1],[1,6,1],[9,5,1],[9,6,2],[1,9,1],[9,2,2],[2,9,3],[9,2,4],"deal",[0,1,1],[1,3,2],[1,5,1],[1,7,1],[6,2,1],[9,0,1],[4,9,1],[5,3,2],[9,5,2],[5,9,3],[5,1,2],[6,0,2],[1,4,3],[8,4,1],[8,6,1],[8,3,1],[8,5,1],[8,2,2],[1,2,1],[3,2,1],[3,0,2],[3,1,2],[8,3,1],[2,0,1],[1,8,3],[4,1,1],[4,0,3],[1,0,1],[6,1,3],[6,4,1],[9,6,3],[4,2,2],[7,9,2],[2,1,5],[7,1,3],[9,7,3],[4,9,1],[7,4,3],[8,9,3],[2,8,2],[2,7,4],[6,2,4],[1,6,3],[4,1,4],[6,4,4],[5,6,1],[5,9,1],[8,5,2],[3,8,2],[6,9,1],[0,6,1],[7,0,3],[6,7,1],[0,6,6],[0,9,1],[6,9,6],[8,6,3],[8,3,1],[0,8,2],[4,8,5],[9,4,6],"deal",[3,0,1],[0,3,2],[0,6,2],[8,2,1],[8,3,5],[3,0,9],[8,3,3],[1,6,1],[4,9,1],[5,9,1],[7,3,1],[7,8,1],[7,9,2],[7,9,1],[7,1,1],[0,1,10],[6,0,4],"deal",[1,0,11],[3,4,1],[5,3,1],[5,1,3],[5,0,1],[3,9,6],[3,5,1],[4,3,2],[4,3,7],[3,0,8],[9,4,7],[9,5,1],[0,9,1],[9,2,3],[5,9,3],[9,3,6],[8,9,1],[8,0,1],[0,9,3],[0,1,1],[0,9,1],[0,5,1],[0,6,1],[0,4,1],[9,0,6],[9,5,1],[8,4,1],[7,3,1],[9,1,1],[0,5,6],[3,1,7],[3,9,1],[9,0,4],[4,9,9],[7,5,1],[1,3,7],[1,4,1],[5,8,7],"deal",[2,6,4],[0,8,5],[6,0,5],[6,4,2],[7,6,1],[0,7,5],[9,4,1],[5,9,1],[2,0,1],[2,9,2],[2,0,5],[2,7,1],[7,8,7],[4,7,4],[3,4,1],[2,3,1],[3,1,8],[4,7,2],[8,7,7],[0,2,6],[2,5,7],[5,6,9]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 1, 'f208e9552a1522bebdddc9bf1856f491', '[[0,2,1],[0,7,1],[2,1,2],[3,6,1],[5,8,1],[5,0,1],[6,2,2],[5,6,1],[1,5,3],[1,2,1],[5,0,4],[6,1,2],[6,7,1],[1,6,3],[1,0,1],[2,0,4],[0,2,11],[2,1,12],[1,4,1],[0,6,1],[0,8,1],[2,9,1],[2,3,1],[4,3,2],[6,3,5],[8,0,3],[0,3,4],[8,0,1],[3,8,1],[6,2,1],[3,1,1],[3,4,1],[0,4,1],[4,0,3],[8,6,2],"deal",[0,2,4],[1,7,1],[2,1,5],[5,3,1],[6,7,1],[7,6,3],[9,4,1],[9,6,2],[9,1,1],[1,6,6],[9,1,1],[4,1,2],[8,2,1],[4,0,1],[5,1,1],[4,5,1],[4,2,1],[8,4,1],[7,6,3],[6,7,3],[7,4,4],[2,7,4],[7,2,5],[9,6,1],"deal",[6,1,2],[0,2,1],[2,1,2],[4,8,1],[3,4,1],[0,4,1],[8,0,2],[8,5,1],[1,6,5],[5,1,2],[3,8,2],"deal",[3,7,1],[3,1,1],[4,9,1],[6,0,1],[7,0,2],[4,0,7],[5,7,1],[7,9,2],[8,7,1],[9,7,4],[7,1,6],[6,1,5],[5,2,1],[9,0,1],[2,3,2],[1,4,1],[1,5,1],[1,6,1],"deal",[0,6,2],[2,8,1],[1,2,1],[8,2,2],[1,3,4],[6,0,3],[4,6,1],[4,6,1],[6,8,3],[8,2,5],[7,1,1],[7,5,1],[3,2,5],[5,4,2],[9,6,1],[2,9,5],[0,2,1],[0,7,1],[3,8,1],"deal",[9,5,7],[0,4,1],[2,0,1],[3,8,1],[4,1,2],[1,4,3],[5,2,8],[2,0,9],[3,0,1],[7,0,1],[6,4,1],[8,6,2],[4,6,6],[5,6,1],[6,7,10],[7,1,11],[8,1,1]]', 1, 'easy', 0);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 32, 44, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 16, 2883584, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 8, 738197504, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_score', 8, 16777214, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_score', 0, 4294966797, 1);
INSERT INTO public.documents VALUES ('b4583b5d739c7379a7ba', '{"summary":{"id":"b4583b5d739c7379a7ba","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"39e064bce7d8efd5","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":47},"time_ms":47,"place":1},{"player":"ed73ba9284076618","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":61,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":61,"type":"resign","player":"ed73ba9284076618"}]}');
INSERT INTO public.documents VALUES ('0f151dde6293468ff50d', '{"summary":{"id":"0f151dde6293468ff50d","phase":"finished","kind":"ghost","rated":false,"source":"b4583b5d739c7379a7ba","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"ed73ba9284076618","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":2},{"player":"39e064bce7d8efd5","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":47},"time_ms":47,"place":1,"ghost":true,"bot":null},{"player":"ghost-ed73ba9284076618","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":61,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"ed73ba9284076618"}]}');
INSERT INTO public.documents VALUES ('2eb084da46182a708d7a', '{"summary":{"id":"2eb084da46182a708d7a","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"5cd6ded3e83839d0c0d4d5d1b03054537375216232706dae20e66e03d15f9a8f","chosen":false,"standings":[{"player":"39e064bce7d8efd5","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1},{"player":"ed73ba9284076618","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"39e064bce7d8efd5"},{"time_ms":8,"type":"resign","player":"ed73ba9284076618"}]}');
INSERT INTO public.documents VALUES ('cbdd3243b05c0fa39f3e', '{"summary":{"id":"cbdd3243b05c0fa39f3e","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-29","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"easy"},"commitment":"abb94c98ab18dfc0ddb91fe70a795d6f50d26a53a19bab6b616a9d8b5ec5b269","chosen":false,"standings":[{"player":"39e064bce7d8efd5","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":3},{"player":"bot-1","name":"Regular bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":128,"undos":0,"hints":0,"score":1172,"best":{"cleared":8,"hidden":0,"at_ms":450425},"time_ms":450425,"place":1,"ghost":true,"bot":"regular"},{"player":"bot-2","name":"Novice bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":125,"undos":0,"hints":0,"score":1175,"best":{"cleared":8,"hidden":0,"at_ms":692078},"time_ms":692078,"place":2,"ghost":true,"bot":"novice"}],"removed":[],"struck":[]},"events":[{"time_ms":6,"type":"resign","player":"39e064bce7d8efd5"}]}');
INSERT INTO public.documents VALUES ('a0d7cf94fe175fe8e38b', '{"summary":{"id":"a0d7cf94fe175fe8e38b","phase":"finished","kind":"heat","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":300,"start":"ready","title":"Friday cup","shows_invite":false,"grade":null},"commitment":"7a1a906ce9ad7f18fdaa5892fc19a8919b07c89d495d1687eb6d67a4cd99d9ed","chosen":false,"standings":[{"player":"304759babc920df0","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":19,"place":1},{"player":"4314fdc402a5b90d","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":23,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":19,"type":"resign","player":"304759babc920df0"},{"time_ms":23,"type":"resign","player":"4314fdc402a5b90d"}]}');
INSERT INTO public.entrants VALUES ('b4583b5d739c7379a7ba', '39e064bce7d8efd5', 0, 'won', 1, 47, 1199, '{"player":"39e064bce7d8efd5","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":47},"time_ms":47,"place":1}', false, NULL, false, 1798508700889);
INSERT INTO public.entrants VALUES ('b4583b5d739c7379a7ba', 'ed73ba9284076618', 1, 'resigned', 2, 61, 498, '{"player":"ed73ba9284076618","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":61,"place":2}', false, NULL, false, 1798508700889);
INSERT INTO public.entrants VALUES ('0f151dde6293468ff50d', 'ed73ba9284076618', 0, 'resigned', 2, 4, 500, '{"player":"ed73ba9284076618","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":2}', false, NULL, false, 1798508711110);
INSERT INTO public.entrants VALUES ('2eb084da46182a708d7a', '39e064bce7d8efd5', 0, 'resigned', 1, 4, 500, '{"player":"39e064bce7d8efd5","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}', false, NULL, true, 1798508716148);
INSERT INTO public.entrants VALUES ('2eb084da46182a708d7a', 'ed73ba9284076618', 1, 'resigned', 1, 8, 500, '{"player":"ed73ba9284076618","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}', false, NULL, true, 1798508716148);
INSERT INTO public.entrants VALUES ('cbdd3243b05c0fa39f3e', '39e064bce7d8efd5', 0, 'resigned', 3, 6, 499, '{"player":"39e064bce7d8efd5","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":3}', false, NULL, true, 1798508716204);
INSERT INTO public.entrants VALUES ('a0d7cf94fe175fe8e38b', '304759babc920df0', 0, 'resigned', 1, 19, 500, '{"player":"304759babc920df0","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":19,"place":1}', false, NULL, false, 1798508716729);
INSERT INTO public.entrants VALUES ('a0d7cf94fe175fe8e38b', '4314fdc402a5b90d', 1, 'resigned', 1, 23, 500, '{"player":"4314fdc402a5b90d","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":23,"place":1}', false, NULL, false, 1798508716729);
INSERT INTO public.entrants VALUES ('53e9af2d9efa49fd16ef', 'ca3dfb1d1d58c9be', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('c5c7c48962efabc264c6', '3fba13907e2cc623', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('aba64eb09752453fb040', 'b6f29dc9d056f633', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('c1df9182c09574b1299d', '495013d6663018c5', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('c1df9182c09574b1299d', 'e1bf7e4b12474439', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('38de4dd9f7766477e424', '5bce4a983e56522b', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('38de4dd9f7766477e424', '0a43469250f9e367', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('dd3216aea734f68a6ad4', 'b70c50f41e4ba33d', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.events VALUES ('b4583b5d739c7379a7ba', 0, 61, 'resign', 'ed73ba9284076618');
INSERT INTO public.events VALUES ('0f151dde6293468ff50d', 0, 4, 'resign', 'ed73ba9284076618');
INSERT INTO public.events VALUES ('2eb084da46182a708d7a', 0, 4, 'resign', '39e064bce7d8efd5');
INSERT INTO public.events VALUES ('2eb084da46182a708d7a', 1, 8, 'resign', 'ed73ba9284076618');
INSERT INTO public.events VALUES ('cbdd3243b05c0fa39f3e', 0, 6, 'resign', '39e064bce7d8efd5');
INSERT INTO public.events VALUES ('a0d7cf94fe175fe8e38b', 0, 19, 'resign', '304759babc920df0');
INSERT INTO public.events VALUES ('a0d7cf94fe175fe8e38b', 1, 23, 'resign', '4314fdc402a5b90d');
INSERT INTO public.ghosts VALUES ('0f151dde6293468ff50d', '39e064bce7d8efd5', 0, '[]', false, 47, '39e064bce7d8efd5', NULL, 'b4583b5d739c7379a7ba');
INSERT INTO public.ghosts VALUES ('0f151dde6293468ff50d', 'ghost-ed73ba9284076618', 1, '[]', true, 61, 'ed73ba9284076618', NULL, 'b4583b5d739c7379a7ba');
INSERT INTO public.ghosts VALUES ('cbdd3243b05c0fa39f3e', 'bot-1', 0, '[[12926,[7,0,1]],[35908,[7,2,1]],[40321,[5,6,1]],[42301,[5,4,1]],[47804,[2,1,2]],[50863,[2,0,1]],[54062,[6,0,2]],[59255,[2,7,1]],[64480,[0,6,5]],[67332,[6,9,6]],[72219,[4,7,2]],[73857,[4,1,1]],[81931,[4,9,1]],[83908,[0,1,1]],[93253,[8,1,1]],[97061,[3,1,1]],[104509,[4,1,1]],[108836,[4,7,1]],[112198,[9,7,8]],[113739,[5,2,1]],[126016,[1,5,8]],[129265,[3,4,1]],[132633,[7,3,1]],[135394,[3,4,2]],[149291,"deal"],[157306,[6,8,1]],[158192,[6,5,1]],[161045,[6,1,1]],[164963,[4,2,1]],[166944,[8,4,2]],[169042,[8,9,1]],[172993,[5,2,2]],[173674,[5,4,8]],[175367,[8,4,1]],[184346,[9,3,2]],[189298,[9,0,1]],[191591,[9,8,1]],[200041,[3,8,3]],[200542,[0,8,2]],[203431,[2,3,4]],[204384,[1,0,2]],[207470,"deal"],[209512,[0,3,1]],[211282,[0,4,3]],[220904,[9,8,1]],[224160,[9,0,1]],[247729,[2,6,1]],[249467,[1,2,1]],[251811,[1,6,1]],[256442,[3,1,7]],[258623,[1,4,8]],[263144,[3,2,1]],[269136,[6,2,3]],[270333,[1,4,1]],[271585,[6,3,1]],[273012,[1,6,1]],[276306,[1,3,1]],[277165,[0,1,2]],[282564,[9,3,1]],[284513,[0,5,1]],[298318,[3,6,4]],[299094,[2,3,7]],[306225,[0,4,1]],[307125,[2,0,1]],[309651,[7,9,1]],[310639,[7,8,1]],[313841,"deal"],[325578,[7,8,1]],[328380,[4,8,1]],[335167,[7,8,1]],[335744,[5,8,1]],[336796,[4,8,2]],[338274,[6,0,1]],[341107,[3,6,1]],[341913,[3,8,3]],[343812,[8,6,7]],[349556,[9,0,1]],[350301,[0,1,4]],[351894,[5,0,2]],[353155,[5,4,1]],[356840,[5,3,1]],[357205,[2,3,1]],[357941,[8,3,1]],[358969,[1,5,5]],[360306,[1,6,1]],[367967,[0,7,1]],[369565,[5,8,4]],[372178,"deal"],[374606,[8,1,1]],[377340,[1,8,2]],[377942,[8,7,6]],[378500,[2,7,1]],[382140,[1,7,1]],[384599,[6,1,1]],[385399,[6,7,1]],[386500,[9,2,1]],[388047,[2,1,2]],[391593,[9,5,1]],[392201,[7,2,10]],[394128,[7,4,1]],[395822,[4,6,2]],[396431,[3,4,1]],[397694,[3,4,7]],[398410,[4,2,3]],[399859,[0,2,1]],[403089,[5,3,2]],[403881,[3,7,1]],[405992,[6,8,1]],[406737,[1,9,2]],[408324,"deal"],[419279,[4,1,1]],[420926,[4,5,6]],[422372,[9,5,1]],[427442,[5,9,8]],[428157,[0,1,1]],[429142,[0,9,1]],[431836,[7,9,1]],[432999,[6,1,1]],[433971,[1,7,4]],[435681,[3,8,1]],[437286,[7,3,5]],[443405,[3,8,6]],[443913,[2,1,1]],[444398,[8,2,8]],[446590,[2,1,9]],[448246,[6,1,1]],[449260,[8,1,1]],[450425,[9,5,12]]]', true, 465425, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('cbdd3243b05c0fa39f3e', 'bot-2', 1, '[[2420,[0,2,1]],[6152,[2,1,2]],[12186,[7,1,1]],[18505,[0,1,1]],[21355,[6,1,1]],[42866,[3,1,1]],[55307,[5,8,1]],[69910,[8,2,2]],[75650,[5,0,1]],[77840,[7,6,1]],[80742,[6,9,2]],[85342,"deal"],[93157,[6,1,1]],[95012,[6,5,1]],[105027,[6,8,1]],[113494,[8,6,2]],[117668,[8,9,1]],[130474,[1,7,2]],[133592,[1,6,7]],[144085,[1,6,1]],[146474,[1,7,1]],[156222,[1,2,1]],[165370,[5,2,2]],[170212,[0,2,1]],[170855,[9,3,2]],[172186,[3,9,3]],[174116,[9,7,5]],[175229,[4,5,1]],[177552,[2,7,1]],[182968,"deal"],[185935,[2,7,5]],[189115,[2,1,3]],[197715,[2,8,1]],[205773,[0,7,1]],[209195,[0,8,2]],[221045,[5,6,1]],[222209,[5,2,2]],[237799,[5,8,1]],[240726,[3,5,1]],[243911,[4,3,1]],[253709,[4,3,1]],[268604,[1,2,3]],[270234,[8,3,2]],[287486,"deal"],[290679,[9,8,1]],[300310,[4,8,1]],[305226,[4,5,1]],[310233,[4,2,1]],[314181,[6,0,1]],[315955,[4,6,1]],[322707,[4,0,1]],[323878,[3,4,6]],[326299,[3,1,1]],[333898,[3,4,1]],[342400,[3,5,1]],[355571,[5,4,3]],[357878,[6,4,3]],[360627,[6,1,11]],[361994,[0,3,3]],[365353,[0,4,1]],[379792,[0,5,1]],[387905,[5,0,3]],[389184,[0,1,4]],[395211,[2,0,2]],[397103,[2,8,6]],[406371,[2,5,1]],[422258,[0,8,1]],[422975,[8,6,1]],[431305,[3,6,4]],[434568,[8,3,1]],[438127,[8,0,1]],[440109,[1,8,5]],[441598,[9,1,1]],[445338,[9,6,1]],[456072,[3,6,1]],[457843,[9,3,1]],[468189,[9,6,1]],[495775,[8,6,5]],[500699,[9,4,1]],[509297,[1,6,2]],[515155,[9,1,1]],[516749,[7,8,1]],[519260,[7,9,7]],[520867,[7,6,10]],[524473,[0,6,1]],[526236,[7,6,1]],[534761,[7,2,1]],[536893,[1,2,2]],[538851,[2,6,4]],[540178,[3,0,1]],[541276,[0,1,1]],[543381,[4,2,1]],[544385,[9,3,1]],[547926,"deal"],[572478,[2,8,1]],[580560,[8,1,2]],[581979,[1,8,3]],[582679,[1,4,1]],[586982,[4,1,2]],[593847,"deal"],[604137,[4,1,1]],[604881,[3,5,1]],[611859,[0,1,1]],[614241,[0,2,1]],[617259,[0,6,1]],[618606,[6,1,2]],[633262,[5,2,2]],[635411,[2,6,4]],[636429,[5,6,1]],[639544,[7,1,1]],[643729,[5,7,1]],[645131,[9,2,1]],[647208,[9,7,1]],[649607,[9,6,6]],[651414,[1,6,1]],[655921,[8,7,1]],[658373,[8,7,4]],[659725,[1,7,4]],[663874,[3,6,1]],[670539,[3,7,1]],[677540,[7,6,1]],[679433,[1,6,1]],[681286,[4,6,1]],[683812,[2,6,2]],[692078,[1,6,2]]]', true, 707078, NULL, 'novice', NULL);
INSERT INTO public.ghosts VALUES ('53e9af2d9efa49fd16ef', 'bot-1', 0, '[[5452,[0,4,1]],[15289,[0,8,1]],[19259,[2,3,1]],[22261,[5,0,1]],[26320,[8,4,2]],[29889,[8,5,1]],[35595,[9,5,1]],[36728,[8,9,1]],[38790,[6,8,1]],[44236,[7,6,1]],[48076,[8,0,2]],[55433,[8,7,1]],[57296,[7,1,2]],[59353,[7,1,1]],[62622,[2,7,1]],[63976,[5,2,3]],[72051,[7,4,2]],[77921,[5,7,1]],[81528,[5,2,1]],[91969,[4,5,6]],[94170,[9,2,2]],[95254,[2,9,7]],[99513,[9,6,8]],[102057,[9,2,1]],[116051,[5,0,7]],[120409,[6,5,10]],[124609,[4,6,1]],[129414,[0,4,11]],[136688,[6,1,2]],[152529,[4,6,12]],[160422,[4,8,1]],[163009,[4,6,1]],[169948,[3,2,2]],[175637,[2,4,4]],[181077,"deal"],[194856,[1,4,1]],[196592,[1,4,6]],[199929,[1,3,1]],[205917,[1,5,1]],[212351,[3,6,2]],[218972,[3,9,1]],[230891,[2,3,1]],[239318,[2,0,1]],[245818,[1,2,1]],[251572,[1,4,1]],[255939,[0,9,2]],[263317,[9,4,4]],[265488,[0,2,1]],[271345,[0,3,1]],[272668,[0,9,1]],[274888,[6,1,3]],[286344,[3,0,3]],[298178,[9,3,2]],[301415,[3,9,3]],[303697,[3,8,1]],[307688,[3,7,1]],[309057,[5,3,2]],[312928,[7,5,2]],[322703,[5,2,10]],[327506,[8,2,2]],[332979,"deal"],[346615,[0,7,1]],[351081,[1,3,1]],[352695,[2,7,1]],[360013,[3,5,2]],[364448,[4,0,1]],[370009,[7,1,3]],[378206,[9,1,1]],[379579,[1,5,8]],[385761,[2,0,2]],[396239,[5,1,11]],[398595,[6,2,1]],[407917,"deal"],[423203,[3,2,3]],[427289,[0,2,1]],[430194,[2,5,5]],[438016,[4,0,1]],[447781,[7,8,1]],[452687,[4,0,4]],[459553,[7,1,2]],[464914,[0,1,10]],[466805,[1,6,11]],[468368,[6,1,12]],[479203,[5,3,6]],[486288,[8,4,2]],[489660,[8,3,2]],[492904,[9,7,1]],[498595,[9,4,3]],[501013,[1,8,1]],[504001,[1,9,6]],[513332,"deal"],[530511,[3,1,7]],[535454,[2,0,1]],[547414,[4,5,1]],[558285,[6,2,1]],[570584,[5,6,2]],[578904,[8,5,1]],[581877,[9,4,1]],[583909,[2,0,2]],[587855,[3,0,2]],[597252,[6,0,4]],[613819,[4,0,3]],[619733,[5,7,3]],[621856,[8,9,1]],[625150,[7,1,4]],[634284,[7,1,1]],[642223,[9,1,7]],[643888,[1,2,1]],[647136,[1,3,1]],[665535,[1,5,1]],[669794,[1,6,1]],[674261,[1,7,1]],[676108,[1,8,1]],[681922,[1,9,1]],[698755,"deal"],[705512,[0,9,1]],[710310,[0,6,1]],[715548,[3,6,1]],[730645,[4,1,1]],[736313,[5,6,1]],[739353,[6,2,4]],[755131,[7,4,1]],[760703,[9,4,2]],[767409,[4,1,6]],[774655,[2,0,5]],[783536,[8,2,1]],[790634,[2,3,2]],[794773,[3,5,3]],[803150,[5,6,4]],[808908,[6,7,5]],[812085,[7,8,6]],[817690,[8,9,7]],[820988,[9,0,8]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('c5c7c48962efabc264c6', 'bot-1', 0, '[[12926,[7,0,1]],[35908,[7,2,1]],[40321,[5,6,1]],[42301,[5,4,1]],[47804,[2,1,2]],[50863,[2,0,1]],[54062,[6,0,2]],[59255,[2,7,1]],[64480,[0,6,5]],[67332,[6,9,6]],[72219,[4,7,2]],[73857,[4,1,1]],[81931,[4,9,1]],[83908,[0,1,1]],[93253,[8,1,1]],[97061,[3,1,1]],[104509,[4,1,1]],[108836,[4,7,1]],[112198,[9,7,8]],[113739,[5,2,1]],[126016,[1,5,8]],[129265,[3,4,1]],[132633,[7,3,1]],[135394,[3,4,2]],[149291,"deal"],[157306,[6,8,1]],[158192,[6,5,1]],[161045,[6,1,1]],[164963,[4,2,1]],[166944,[8,4,2]],[169042,[8,9,1]],[172993,[5,2,2]],[173674,[5,4,8]],[175367,[8,4,1]],[184346,[9,3,2]],[189298,[9,0,1]],[191591,[9,8,1]],[200041,[3,8,3]],[200542,[0,8,2]],[203431,[2,3,4]],[204384,[1,0,2]],[207470,"deal"],[209512,[0,3,1]],[211282,[0,4,3]],[220904,[9,8,1]],[224160,[9,0,1]],[247729,[2,6,1]],[249467,[1,2,1]],[251811,[1,6,1]],[256442,[3,1,7]],[258623,[1,4,8]],[263144,[3,2,1]],[269136,[6,2,3]],[270333,[1,4,1]],[271585,[6,3,1]],[273012,[1,6,1]],[276306,[1,3,1]],[277165,[0,1,2]],[282564,[9,3,1]],[284513,[0,5,1]],[298318,[3,6,4]],[299094,[2,3,7]],[306225,[0,4,1]],[307125,[2,0,1]],[309651,[7,9,1]],[310639,[7,8,1]],[313841,"deal"],[325578,[7,8,1]],[328380,[4,8,1]],[335167,[7,8,1]],[335744,[5,8,1]],[336796,[4,8,2]],[338274,[6,0,1]],[341107,[3,6,1]],[341913,[3,8,3]],[343812,[8,6,7]],[349556,[9,0,1]],[350301,[0,1,4]],[351894,[5,0,2]],[353155,[5,4,1]],[356840,[5,3,1]],[357205,[2,3,1]],[357941,[8,3,1]],[358969,[1,5,5]],[360306,[1,6,1]],[367967,[0,7,1]],[369565,[5,8,4]],[372178,"deal"],[374606,[8,1,1]],[377340,[1,8,2]],[377942,[8,7,6]],[378500,[2,7,1]],[382140,[1,7,1]],[384599,[6,1,1]],[385399,[6,7,1]],[386500,[9,2,1]],[388047,[2,1,2]],[391593,[9,5,1]],[392201,[7,2,10]],[394128,[7,4,1]],[395822,[4,6,2]],[396431,[3,4,1]],[397694,[3,4,7]],[398410,[4,2,3]],[399859,[0,2,1]],[403089,[5,3,2]],[403881,[3,7,1]],[405992,[6,8,1]],[406737,[1,9,2]],[408324,"deal"],[419279,[4,1,1]],[420926,[4,5,6]],[422372,[9,5,1]],[427442,[5,9,8]],[428157,[0,1,1]],[429142,[0,9,1]],[431836,[7,9,1]],[432999,[6,1,1]],[433971,[1,7,4]],[435681,[3,8,1]],[437286,[7,3,5]],[443405,[3,8,6]],[443913,[2,1,1]],[444398,[8,2,8]],[446590,[2,1,9]],[448246,[6,1,1]],[449260,[8,1,1]],[450425,[9,5,12]]]', true, 465425, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('c5c7c48962efabc264c6', 'bot-2', 1, '[[2420,[0,2,1]],[6152,[2,1,2]],[12186,[7,1,1]],[18505,[0,1,1]],[21355,[6,1,1]],[42866,[3,1,1]],[55307,[5,8,1]],[69910,[8,2,2]],[75650,[5,0,1]],[77840,[7,6,1]],[80742,[6,9,2]],[85342,"deal"],[93157,[6,1,1]],[95012,[6,5,1]],[105027,[6,8,1]],[113494,[8,6,2]],[117668,[8,9,1]],[130474,[1,7,2]],[133592,[1,6,7]],[144085,[1,6,1]],[146474,[1,7,1]],[156222,[1,2,1]],[165370,[5,2,2]],[170212,[0,2,1]],[170855,[9,3,2]],[172186,[3,9,3]],[174116,[9,7,5]],[175229,[4,5,1]],[177552,[2,7,1]],[182968,"deal"],[185935,[2,7,5]],[189115,[2,1,3]],[197715,[2,8,1]],[205773,[0,7,1]],[209195,[0,8,2]],[221045,[5,6,1]],[222209,[5,2,2]],[237799,[5,8,1]],[240726,[3,5,1]],[243911,[4,3,1]],[253709,[4,3,1]],[268604,[1,2,3]],[270234,[8,3,2]],[287486,"deal"],[290679,[9,8,1]],[300310,[4,8,1]],[305226,[4,5,1]],[310233,[4,2,1]],[314181,[6,0,1]],[315955,[4,6,1]],[322707,[4,0,1]],[323878,[3,4,6]],[326299,[3,1,1]],[333898,[3,4,1]],[342400,[3,5,1]],[355571,[5,4,3]],[357878,[6,4,3]],[360627,[6,1,11]],[361994,[0,3,3]],[365353,[0,4,1]],[379792,[0,5,1]],[387905,[5,0,3]],[389184,[0,1,4]],[395211,[2,0,2]],[397103,[2,8,6]],[406371,[2,5,1]],[422258,[0,8,1]],[422975,[8,6,1]],[431305,[3,6,4]],[434568,[8,3,1]],[438127,[8,0,1]],[440109,[1,8,5]],[441598,[9,1,1]],[445338,[9,6,1]],[456072,[3,6,1]],[457843,[9,3,1]],[468189,[9,6,1]],[495775,[8,6,5]],[500699,[9,4,1]],[509297,[1,6,2]],[515155,[9,1,1]],[516749,[7,8,1]],[519260,[7,9,7]],[520867,[7,6,10]],[524473,[0,6,1]],[526236,[7,6,1]],[534761,[7,2,1]],[536893,[1,2,2]],[538851,[2,6,4]],[540178,[3,0,1]],[541276,[0,1,1]],[543381,[4,2,1]],[544385,[9,3,1]],[547926,"deal"],[572478,[2,8,1]],[580560,[8,1,2]],[581979,[1,8,3]],[582679,[1,4,1]],[586982,[4,1,2]],[593847,"deal"],[604137,[4,1,1]],[604881,[3,5,1]],[611859,[0,1,1]],[614241,[0,2,1]],[617259,[0,6,1]],[618606,[6,1,2]],[633262,[5,2,2]],[635411,[2,6,4]],[636429,[5,6,1]],[639544,[7,1,1]],[643729,[5,7,1]],[645131,[9,2,1]],[647208,[9,7,1]],[649607,[9,6,6]],[651414,[1,6,1]],[655921,[8,7,1]],[658373,[8,7,4]],[659725,[1,7,4]],[663874,[3,6,1]],[670539,[3,7,1]],[677540,[7,6,1]],[679433,[1,6,1]],[681286,[4,6,1]],[683812,[2,6,2]],[692078,[1,6,2]]]', true, 707078, NULL, 'novice', NULL);
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 20264, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 20765, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 21265, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 21765, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22265, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22765, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22963, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22983, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22985, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 22994, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23000, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23005, '[]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23021, '[["c5c7c48962efabc264c6","3fba13907e2cc623",1,6334,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23022, '[["c5c7c48962efabc264c6","3fba13907e2cc623",2,6335,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23024, '[["c5c7c48962efabc264c6","3fba13907e2cc623",3,6338,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23025, '[["aba64eb09752453fb040","b6f29dc9d056f633",1,5900,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23026, '[["aba64eb09752453fb040","b6f29dc9d056f633",2,5901,"deal"],["aba64eb09752453fb040","b6f29dc9d056f633",3,5901,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23028, '[["dd3216aea734f68a6ad4","b70c50f41e4ba33d",1,5623,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23029, '[["dd3216aea734f68a6ad4","b70c50f41e4ba33d",2,5624,"deal"],["dd3216aea734f68a6ad4","b70c50f41e4ba33d",3,5624,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23031, '[["c1df9182c09574b1299d","495013d6663018c5",1,69,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23032, '[["c1df9182c09574b1299d","495013d6663018c5",2,70,"deal"],["c1df9182c09574b1299d","495013d6663018c5",3,70,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23036, '[["c1df9182c09574b1299d","e1bf7e4b12474439",1,75,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23037, '[["c1df9182c09574b1299d","e1bf7e4b12474439",2,75,"deal"],["c1df9182c09574b1299d","e1bf7e4b12474439",3,76,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23038, '[["53e9af2d9efa49fd16ef","ca3dfb1d1d58c9be",1,6394,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23040, '[["53e9af2d9efa49fd16ef","ca3dfb1d1d58c9be",2,6395,"deal"],["53e9af2d9efa49fd16ef","ca3dfb1d1d58c9be",3,6395,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23042, '[["38de4dd9f7766477e424","5bce4a983e56522b",1,43,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23043, '[["38de4dd9f7766477e424","5bce4a983e56522b",2,43,"deal"],["38de4dd9f7766477e424","5bce4a983e56522b",3,44,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23048, '[["38de4dd9f7766477e424","0a43469250f9e367",1,49,"deal"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23049, '[["38de4dd9f7766477e424","0a43469250f9e367",2,49,"deal"],["38de4dd9f7766477e424","0a43469250f9e367",3,50,"undo"]]');
INSERT INTO public.journal VALUES ('2d9db1dcd4699894', 23052, '[]');
INSERT INTO public.luck VALUES ('39e064bce7d8efd5', 0.01434593353941524);
INSERT INTO public.players VALUES ('39e064bce7d8efd5', 'Анна', 1798508700779, false, false, false);
INSERT INTO public.players VALUES ('ed73ba9284076618', 'Bo', 1798508700790, false, false, false);
INSERT INTO public.players VALUES ('087654759f9f5453', 'Host', 1798508716246, false, false, false);
INSERT INTO public.players VALUES ('78399ca58fbbb9e6', 'Host', 1798508716266, false, false, false);
INSERT INTO public.players VALUES ('304759babc920df0', 'Cy', 1798508716278, false, false, false);
INSERT INTO public.players VALUES ('4314fdc402a5b90d', 'Di', 1798508716299, false, false, false);
INSERT INTO public.players VALUES ('3fba13907e2cc623', 'daily', 1798508716741, false, false, false);
INSERT INTO public.players VALUES ('b6f29dc9d056f633', 'practice', 1798508716745, false, false, false);
INSERT INTO public.players VALUES ('b70c50f41e4ba33d', 'paused practice', 1798508716748, false, false, false);
INSERT INTO public.players VALUES ('495013d6663018c5', 'match', 1798508716757, false, false, false);
INSERT INTO public.players VALUES ('e1bf7e4b12474439', 'match rival', 1798508716764, false, false, false);
INSERT INTO public.players VALUES ('ca3dfb1d1d58c9be', 'Racer', 1798508716768, false, false, false);
INSERT INTO public.players VALUES ('4cc3caf8a12e326e', 'Host', 1798508723462, false, false, false);
INSERT INTO public.players VALUES ('5bce4a983e56522b', 'heat', 1798508723469, false, false, false);
INSERT INTO public.players VALUES ('0a43469250f9e367', 'heat rival', 1798508723484, false, false, false);
INSERT INTO public.pool VALUES ('284cdf0b6ca30e26c27ec4a044e54c78', 2, '[[0,5,1],[0,8,1],[0,8,1],[3,1,1],[6,7,1],[7,3,2],[7,1,1],[5,7,2],[5,6,1],[9,3,1],[0,9,1],[1,0,3],[9,1,1],[1,4,2],[6,1,2],[6,2,1],[6,5,1],[6,8,1],[0,6,4],[8,0,1],[0,4,2],[3,4,4],[3,0,1],[4,3,8],[3,6,9],[2,5,2],[9,4,1],[9,0,1],[9,0,1],[4,9,2],[9,7,3],[4,6,1],[4,8,1],[5,8,4],[8,7,7],[3,9,1],[3,6,1],[7,3,1],[7,3,1],[5,7,1],[4,5,1],[1,7,3],[5,1,2],[1,6,3],[1,5,1],[1,3,1],[8,1,1],[4,3,1],[0,4,1],"deal",[9,1,1],[8,4,1],[2,4,1],[7,0,1],[7,6,3],[0,7,1],[3,6,1],[3,6,1],[3,7,3],[6,7,1],[2,6,1],[4,3,1],[2,4,1],[2,3,1],[0,3,1],[1,0,2],"deal",[0,3,1],[2,8,1],[5,9,1],[6,4,1],[7,8,1],[8,4,3],[1,8,1],[1,3,1],[3,1,1],"deal",[1,4,2],[0,3,1],[4,0,3],[5,1,1],[3,5,2],[3,5,2],[2,3,1],[3,0,2],[3,5,2],[0,5,2],[4,0,3],[6,5,1],[6,8,1],[6,3,1],[8,6,2],[9,8,1],"deal",[7,0,1],[2,7,1],[0,2,2],[6,0,1],[6,5,6],[7,2,2],[9,1,1],[8,6,1],[8,1,3],[1,8,5],[5,8,7],[6,5,1],[6,2,5],[7,6,1],[4,7,1],[7,0,2],[5,0,2],[8,5,1],[3,4,1],[3,0,1],[8,0,1],[2,3,5],[5,8,3],[5,2,2],[3,5,5],[7,2,4],[2,3,11],[2,3,1],[0,3,1],[6,0,1],[9,2,2],[0,3,1],[5,6,10],[4,7,3],"deal",[3,6,1],[3,6,1],[7,0,1],[1,7,1],[8,1,1],[0,8,2],[5,0,1],[0,7,4],[2,1,3],[7,1,8],[4,0,1],[9,4,1],[0,9,1],[4,9,5],[5,8,1],[8,9,6]]', '2d9db1dcd4699894', 'easy');
INSERT INTO public.pool VALUES ('24c186d2af194d45d9da2a272f280315', 4, '[[4,8,1],[3,4,1],[7,3,1],[7,3,1],[1,6,1],[3,1,3],[8,1,2],[2,8,1],[8,1,2],[3,4,1],[2,3,1],[6,2,1],"deal",[1,5,1],[1,3,4],[8,7,1],[8,2,1],[8,9,1],[8,3,1],[4,8,1],[6,4,1],[6,9,1],[6,5,1],[6,2,1],[7,6,2],[7,3,1],[0,7,1],[3,5,7],[6,3,2],[6,0,1],[6,3,1],[9,3,3],[9,6,1],[6,9,1],[0,6,2],[0,4,1],[3,6,6],[9,3,2],[9,6,1],[9,8,1],[9,6,1],[0,9,1],[0,1,1],[0,6,1],[4,7,3],[4,0,2],[4,9,1],[8,4,1],[4,6,2],[4,2,1],[3,4,4],[1,3,1],[0,3,2],[1,4,3],[0,4,1],[1,0,1],[1,4,1],[1,8,1],[6,1,4],[5,2,7],"deal",[5,1,1],[6,5,1],[6,2,7],[9,6,1],[9,3,1],[3,1,2],[3,0,2],[5,6,4],[3,6,1],[3,8,1],[3,5,1],[4,3,1],[4,8,2],[0,4,3],[0,7,1],[1,0,2],[1,8,2],[0,8,2],[5,0,2],"deal",[5,0,1],[5,7,1],[9,5,1],[9,0,1],[7,5,2],[7,9,1],[7,6,1],[9,6,1],[0,9,2],[7,0,3],[7,5,2],[4,7,1],[4,3,6],[9,3,2],[2,9,1],[0,2,4],"deal",[0,4,1],[9,0,1],[9,3,1],[2,9,1],[2,3,11],[5,2,1],[5,9,2],[5,1,2],[5,8,1],[7,9,1],[3,0,9],[2,3,2],[2,4,7],[1,2,2],[2,5,3],[2,3,2],[2,7,1],[2,5,1],[2,4,1],[2,8,1],[6,5,1],[2,6,1],[0,7,9],[6,0,2],[3,6,2],[8,2,3],[7,8,10],[2,3,4],[3,2,6],[6,3,4],[6,2,1],[9,6,4],[1,3,1],[1,6,1],[1,4,5],[5,9,1],[1,5,1],[6,1,1],[5,0,5],"deal",[8,3,12],[1,4,2],[7,0,1],[0,7,2],[4,0,3],[8,9,2],[5,0,1],[5,7,1],[5,8,1],[8,5,5],[8,3,1],[4,3,6],[2,5,1],[8,7,1],[5,7,7],[6,2,1],[8,6,2],[2,0,8],[9,0,4]]', '2d9db1dcd4699894', 'normal');
INSERT INTO public.races VALUES ('b4583b5d739c7379a7ba', '85159ade6ddb3b33', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 61, 1798508700889, false, NULL, NULL, 1798508700889, 'easy');
INSERT INTO public.races VALUES ('0f151dde6293468ff50d', '45f61c35260678cb', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"b4583b5d739c7379a7ba","tournament":null}', 'b4583b5d739c7379a7ba', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 4, 1798508711110, false, NULL, NULL, 1798508711110, 'easy');
INSERT INTO public.races VALUES ('2eb084da46182a708d7a', '62dfb7acdc4da2f1', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '891017ce1066bc4a90b3b465947362f1', '8S JS KS 3S JS 6S 5S TS QS KS KS 9S 7S 8S TS TS 8S 3S 8S 7S 3S JS JS 3S 5S AS AS 2S 7S 9S 8S AS KS 5S 4S TS 6S 3S 4S 9S AS QS 4S 6S 4S KS 6S 2S TS TS 7S 5S 2S 5S 4S KS 5S 3S AS 7S QS 3S 5S 8S 2S QS 9S QS 4S 8S 2S 2S 6S QS 6S 5S 3S KS 9S TS QS 4S 9S JS 7S JS AS 8S 2S 6S AS AS TS JS QS 7S JS 7S 6S 9S 2S 4S KS 9S', 'proven', '[[1,6,1],[1,5,1],[1,2,1],[1,5,1],[1,8,1],[4,3,1],[6,0,2],[8,1,2],[8,0,1],[6,8,1],[6,7,1],[6,1,1],[6,8,1],[0,1,4],[9,5,1],[9,5,1],[0,6,1],[0,5,1],[2,0,2],[2,8,1],[8,5,4],[0,5,3],[8,9,1],[1,8,8],[9,5,2],[9,5,1],[8,0,9],[2,1,1],[5,2,4],[7,8,2],[8,7,2],[7,0,3],[6,7,1],[3,6,2],[3,2,1],[3,2,1],[3,4,1],[7,4,2],[7,6,1],[2,8,7],[2,0,1],[4,8,4],"deal",[0,2,1],[3,2,1],[5,3,1],[6,1,1],"deal",[6,8,4],[5,2,1],[5,0,1],[2,5,2],[0,2,2],[7,4,2],[8,0,5],[4,8,3],[4,0,1],[5,6,3],[8,5,4],[8,1,11],[2,8,5],[1,2,12],[1,2,2],[3,1,1],[5,3,5],[4,5,1],"deal",[4,9,2],[4,6,1],[1,0,1],[2,7,1],[5,6,1],[6,3,3],[7,0,2],[3,4,4],[3,8,7],[8,4,8],[8,4,1],[9,4,4],[9,4,1],[4,9,5],[0,4,4],[0,9,7],[2,9,1],"deal",[4,0,5],[6,0,1],[6,1,3],[0,1,7],[8,9,1],[2,8,1],[8,5,5],[9,2,3],[5,1,6],[3,4,1],[7,6,1],[1,8,1],[2,9,2],"deal",[9,0,3],[0,8,4],[1,0,1],[4,0,1],[3,4,1],[6,3,1],[0,5,3],[1,4,5],[4,8,7],[6,8,1],[5,0,4],[7,5,1],[0,7,4],[3,5,2],[5,7,4],[7,2,9],[8,2,1]]', false, NULL, NULL, 8, 1798508716148, false, NULL, NULL, 1798508716148, 'normal');
INSERT INTO public.races VALUES ('cbdd3243b05c0fa39f3e', 'a26f6e290740264c', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, 'f208e9552a1522bebdddc9bf1856f491', '4S TS QS QS 9S 3S JS 7S AS 9S AS KS QS 4S AS 9S 9S JS 7S 4S 5S 5S 7S 7S AS 6S 3S KS KS 6S JS 8S QS QS 5S TS 7S 6S 3S AS 4S AS 4S KS JS 2S 3S 5S 3S 8S 6S 8S 7S 2S 2S TS 6S 5S 5S 4S 9S JS TS 4S AS 5S 2S 2S QS 2S 3S 7S KS QS JS KS 2S 8S 8S 6S TS 9S TS 9S JS 8S 6S 8S 2S 8S KS KS 7S JS 4S 6S QS 9S 5S TS 3S AS TS 3S', 'proven', '[[0,2,1],[0,7,1],[2,1,2],[3,6,1],[5,8,1],[5,0,1],[6,2,2],[5,6,1],[1,5,3],[1,2,1],[5,0,4],[6,1,2],[6,7,1],[1,6,3],[1,0,1],[2,0,4],[0,2,11],[2,1,12],[1,4,1],[0,6,1],[0,8,1],[2,9,1],[2,3,1],[4,3,2],[6,3,5],[8,0,3],[0,3,4],[8,0,1],[3,8,1],[6,2,1],[3,1,1],[3,4,1],[0,4,1],[4,0,3],[8,6,2],"deal",[0,2,4],[1,7,1],[2,1,5],[5,3,1],[6,7,1],[7,6,3],[9,4,1],[9,6,2],[9,1,1],[1,6,6],[9,1,1],[4,1,2],[8,2,1],[4,0,1],[5,1,1],[4,5,1],[4,2,1],[8,4,1],[7,6,3],[6,7,3],[7,4,4],[2,7,4],[7,2,5],[9,6,1],"deal",[6,1,2],[0,2,1],[2,1,2],[4,8,1],[3,4,1],[0,4,1],[8,0,2],[8,5,1],[1,6,5],[5,1,2],[3,8,2],"deal",[3,7,1],[3,1,1],[4,9,1],[6,0,1],[7,0,2],[4,0,7],[5,7,1],[7,9,2],[8,7,1],[9,7,4],[7,1,6],[6,1,5],[5,2,1],[9,0,1],[2,3,2],[1,4,1],[1,5,1],[1,6,1],"deal",[0,6,2],[2,8,1],[1,2,1],[8,2,2],[1,3,4],[6,0,3],[4,6,1],[4,6,1],[6,8,3],[8,2,5],[7,1,1],[7,5,1],[3,2,5],[5,4,2],[9,6,1],[2,9,5],[0,2,1],[0,7,1],[3,8,1],"deal",[9,5,7],[0,4,1],[2,0,1],[3,8,1],[4,1,2],[1,4,3],[5,2,8],[2,0,9],[3,0,1],[7,0,1],[6,4,1],[8,6,2],[4,6,6],[5,6,1],[6,7,10],[7,1,11],[8,1,1]]', false, NULL, NULL, 6, 1798508716204, false, 'daily 2026-12-29 1', NULL, 1798508716204, 'easy');
INSERT INTO public.races VALUES ('9635ca78acbb471452b6', 'f8fcf924e89497d2', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '19a74e4f059b2c40076fa467c3330983', '9S 2S AS AS 6S 7S 4S 6S 4S JS 3S 8S KS AS 8S KS 5S 5S 8S 8S 2S QS 9S TS QS 4S 3S AS 2S JS QS TS 3S AS 7S 7S 3S 9S JS 8S 6S 3S AS QS KS 4S 5S QS QS QS 9S 3S KS KS JS 9S 7S 5S 2S TS 5S 8S 8S JS 9S 2S 4S TS TS TS 2S 7S JS 3S 6S AS 7S AS JS JS QS 9S TS 6S TS 5S 5S 2S 6S 8S KS 2S 5S 4S 6S KS 3S 7S 4S 9S 7S 6S KS 4S', 'proven', '[[1,5,1],[5,6,2],[7,2,1],[8,3,1],[8,2,1],[8,1,1],[5,8,1],[1,5,2],[0,1,1],[0,8,1],[1,2,2],[1,4,1],[1,7,1],[1,6,1],[6,8,4],[8,2,7],[2,1,12],[2,1,1],[2,8,1],[7,1,2],[7,5,1],[5,7,4],[9,5,1],[9,2,1],[9,0,1],"deal",[2,5,3],[5,0,4],[0,5,5],[8,1,1],[8,3,2],[0,2,2],[2,8,3],[2,0,1],[4,3,1],[5,2,7],[5,1,1],[9,4,1],[0,3,1],[0,5,1],[5,0,1],[0,5,2],[9,0,1],"deal",[0,3,1],[0,4,2],[1,9,1],[1,5,3],[5,8,4],[5,2,2],[4,0,6],[4,0,1],[4,5,1],[4,3,1],[4,0,1],[8,5,5],[3,8,3],[3,0,5],[3,0,2],[3,4,1],[3,2,1],[1,3,2],[3,1,3],[3,6,1],[3,9,1],[6,3,2],[2,6,4],"deal",[0,2,1],[5,0,1],[7,8,1],[7,8,2],[8,0,4],[2,8,2],[7,8,5],[7,0,1],[1,7,1],[6,8,1],[6,0,5],[1,4,3],[6,0,1],[6,1,1],[6,9,1],[9,2,2],[9,6,3],[6,2,4],[9,8,1],[3,2,1],[3,0,2],[0,3,1],[0,6,1],[5,9,2],"deal",[5,6,5],[1,4,1],[3,1,1],[9,2,1],[4,9,2],[1,2,2],[3,2,1],[2,9,4],[9,6,7],[0,1,1],[7,0,1],[7,0,1],[2,3,1],[2,6,1],[8,2,1],[1,8,1],[0,1,1],[0,5,1],[4,7,1],"deal",[0,3,1],[0,4,1],[2,9,1],[4,2,2],[7,6,1],[3,7,2],[9,3,2],[6,9,2],[2,7,3],[3,9,3],[4,1,4],[6,7,2],[7,1,8],[8,0,1],[5,8,1],[1,5,1],[5,9,2],[8,0,4],[9,0,8]]', false, NULL, NULL, 0, 1798508716250, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('a0d7cf94fe175fe8e38b', '7032af7e00370184-1x1', 1, 'finished', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"7032af7e00370184","number":1,"is_listed":false}', NULL, '2df400cf26e04f251c2b2758dd5ccfb9', 'JS 2S 2S 7S 9S 3S 2S 4S QS 9S 2S 8S 9S 5S 4S 8S 2S AS KS 3S QS AS TS QS KS QS 9S TS 3S 2S TS 5S KS JS 2S 7S KS 5S 8S 3S 4S TS JS 8S 3S 8S 3S TS 6S 8S 7S 6S KS AS 9S 4S TS QS 7S 4S QS 9S 7S 6S 3S 9S KS 5S AS AS JS 4S 5S 7S 7S JS 6S 3S AS 5S 8S 8S QS AS AS TS JS 6S 6S 2S 7S JS TS 5S 6S 6S 4S KS JS 9S 4S KS 5S QS', 'proven', '[[0,5,1],[4,0,1],[3,4,1],[4,0,2],[8,5,1],"deal",[8,0,2],[8,1,1],[3,8,1],[3,7,1],[7,3,3],[7,9,1],[0,2,3],[0,9,4],[4,3,1],[6,4,1],[9,3,6],[3,4,11],[6,4,1],[3,6,1],[1,3,2],[3,1,3],[3,9,1],[1,2,4],[6,3,2],[6,0,1],[6,2,1],[6,4,1],[9,0,2],[9,5,1],[7,6,1],[7,2,1],[9,5,1],[9,7,1],[9,1,1],[1,9,2],[5,1,3],[1,5,4],[1,4,1],[1,9,1],[1,7,1],[4,1,4],[4,6,1],[5,6,7],[5,9,1],[2,4,10],[5,2,1],"deal",[0,7,1],[0,6,4],[0,2,1],[0,7,1],[0,2,1],[4,7,1],[4,2,10],[6,2,5],[5,6,1],[6,2,6],[5,1,1],[7,3,4],[9,1,1],[6,2,4],[7,8,3],[2,0,5],[2,4,1],[2,6,1],[2,6,1],[2,5,1],[1,2,3],[8,7,4],[0,8,5],[8,0,7],[8,4,1],[3,8,5],"deal",[6,1,3],[0,1,1],[1,8,5],[5,2,1],[4,5,1],[7,6,1],[9,7,1],[1,2,4],[2,0,6],[3,0,1],[8,1,6],"deal",[0,5,1],[1,2,1],[3,1,1],[2,3,2],[2,3,3],[4,3,1],[7,4,1],[7,3,5],[8,4,1],[8,1,5],[1,4,9],[5,0,2],[9,2,1],[9,3,3],[0,4,1],[0,7,1],[1,8,1],"deal",[2,0,2],[4,9,1],[6,8,1],[0,6,3],[8,1,2],[5,8,1],[9,3,2],[0,1,1],[5,6,3],[6,8,8],[8,3,10],[1,3,4],[1,7,2],[3,9,7],[9,7,8],[7,0,11],[4,7,1],[7,0,2]]', false, NULL, NULL, 23, 1798508716729, false, 'tournament 7032af7e00370184 1', 1798508716705, 1798508716729, 'hard');
INSERT INTO public.races VALUES ('53e9af2d9efa49fd16ef', '7f79c8411382b821', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'd7e3e227200324dfe93cdecfc5bb1129', '2S 9S KS AS 6S 7S 7S QS 9S 3S 9S 5S AS 6S 3S 5S KS 2S 9S 3S JS QS 4S 4S QS JS 7S 8S 3S TS JS 6S 9S JS 6S 8S QS TS 7S 4S 3S 6S AS 3S 6S TS 8S JS 4S 6S 5S JS AS 2S 2S QS TS 7S KS 7S 8S 2S 7S 4S 4S TS 3S JS 8S QS JS 5S 2S 2S 4S KS 8S 5S 5S 9S KS 5S 6S 9S KS 8S QS AS 4S 5S TS KS TS AS AS 8S KS TS 7S 9S QS 3S AS 2S', 'proven', '[[0,4,1],[0,8,1],[2,3,1],[5,0,1],[8,4,2],[8,5,1],[9,5,1],[8,9,1],[6,8,1],[7,6,1],[8,0,2],[8,7,1],[7,1,2],[7,1,1],[2,7,1],[5,2,3],[7,4,2],[5,7,1],[5,2,1],[4,5,6],[9,2,2],[2,9,7],[9,6,8],[9,2,1],[5,0,7],[6,5,10],[4,6,1],[0,4,11],[6,1,2],[4,6,12],[4,8,1],[4,6,1],[3,2,2],[2,4,4],"deal",[1,4,1],[1,4,6],[1,3,1],[1,5,1],[3,6,2],[3,9,1],[2,3,1],[2,0,1],[1,2,1],[1,4,1],[0,9,2],[9,4,4],[0,2,1],[0,3,1],[0,9,1],[6,1,3],[3,0,3],[9,3,2],[3,9,3],[3,8,1],[3,7,1],[5,3,2],[7,5,2],[5,2,10],[8,2,2],"deal",[0,7,1],[1,3,1],[2,7,1],[3,5,2],[4,0,1],[7,1,3],[9,1,1],[1,5,8],[2,0,2],[5,1,11],[6,2,1],"deal",[3,2,3],[0,2,1],[2,5,5],[4,0,1],[7,8,1],[4,0,4],[7,1,2],[0,1,10],[1,6,11],[6,1,12],[5,3,6],[8,4,2],[8,3,2],[9,7,1],[9,4,3],[1,8,1],[1,9,6],"deal",[3,1,7],[2,0,1],[4,5,1],[6,2,1],[5,6,2],[8,5,1],[9,4,1],[2,0,2],[3,0,2],[6,0,4],[4,0,3],[5,7,3],[8,9,1],[7,1,4],[7,1,1],[9,1,7],[1,2,1],[1,3,1],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[1,9,1],"deal",[0,9,1],[0,6,1],[3,6,1],[4,1,1],[5,6,1],[6,2,4],[7,4,1],[9,4,2],[4,1,6],[2,0,5],[8,2,1],[2,3,2],[3,5,3],[5,6,4],[6,7,5],[7,8,6],[8,9,7],[9,0,8]]', false, '2d9db1dcd4699894', 16644, NULL, 1798508717143, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('c5c7c48962efabc264c6', '5c63d95c612d9cdf', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, 'f208e9552a1522bebdddc9bf1856f491', '4S TS QS QS 9S 3S JS 7S AS 9S AS KS QS 4S AS 9S 9S JS 7S 4S 5S 5S 7S 7S AS 6S 3S KS KS 6S JS 8S QS QS 5S TS 7S 6S 3S AS 4S AS 4S KS JS 2S 3S 5S 3S 8S 6S 8S 7S 2S 2S TS 6S 5S 5S 4S 9S JS TS 4S AS 5S 2S 2S QS 2S 3S 7S KS QS JS KS 2S 8S 8S 6S TS 9S TS 9S JS 8S 6S 8S 2S 8S KS KS 7S JS 4S 6S QS 9S 5S TS 3S AS TS 3S', 'proven', '[[0,2,1],[0,7,1],[2,1,2],[3,6,1],[5,8,1],[5,0,1],[6,2,2],[5,6,1],[1,5,3],[1,2,1],[5,0,4],[6,1,2],[6,7,1],[1,6,3],[1,0,1],[2,0,4],[0,2,11],[2,1,12],[1,4,1],[0,6,1],[0,8,1],[2,9,1],[2,3,1],[4,3,2],[6,3,5],[8,0,3],[0,3,4],[8,0,1],[3,8,1],[6,2,1],[3,1,1],[3,4,1],[0,4,1],[4,0,3],[8,6,2],"deal",[0,2,4],[1,7,1],[2,1,5],[5,3,1],[6,7,1],[7,6,3],[9,4,1],[9,6,2],[9,1,1],[1,6,6],[9,1,1],[4,1,2],[8,2,1],[4,0,1],[5,1,1],[4,5,1],[4,2,1],[8,4,1],[7,6,3],[6,7,3],[7,4,4],[2,7,4],[7,2,5],[9,6,1],"deal",[6,1,2],[0,2,1],[2,1,2],[4,8,1],[3,4,1],[0,4,1],[8,0,2],[8,5,1],[1,6,5],[5,1,2],[3,8,2],"deal",[3,7,1],[3,1,1],[4,9,1],[6,0,1],[7,0,2],[4,0,7],[5,7,1],[7,9,2],[8,7,1],[9,7,4],[7,1,6],[6,1,5],[5,2,1],[9,0,1],[2,3,2],[1,4,1],[1,5,1],[1,6,1],"deal",[0,6,2],[2,8,1],[1,2,1],[8,2,2],[1,3,4],[6,0,3],[4,6,1],[4,6,1],[6,8,3],[8,2,5],[7,1,1],[7,5,1],[3,2,5],[5,4,2],[9,6,1],[2,9,5],[0,2,1],[0,7,1],[3,8,1],"deal",[9,5,7],[0,4,1],[2,0,1],[3,8,1],[4,1,2],[1,4,3],[5,2,8],[2,0,9],[3,0,1],[7,0,1],[6,4,1],[8,6,2],[4,6,6],[5,6,1],[6,7,10],[7,1,11],[8,1,1]]', false, '2d9db1dcd4699894', 16686, NULL, 1798508717180, false, 'daily 2026-12-29 1', NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('aba64eb09752453fb040', '948e58a812bfc4a7', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'd2ed04b563f29670fc1427c414d2dfee', 'KS 6S 3S 3S KS 8S AS 9S TS 9S QS 6S 9S 4S 4S 6S QS 8S 2S AS KS JS JS 8S 5S 7S 9S 3S 7S AS AS KS 9S 5S 6S AS TS 5S 9S 7S 5S 8S QS 5S 2S 3S 2S 8S JS 8S 6S TS TS 8S 7S QS JS JS QS 2S 5S QS 4S KS 4S JS 5S 4S 4S TS 8S QS AS JS AS 9S TS 7S 7S 7S TS KS 2S 2S 6S 2S QS 6S KS 5S 4S 4S 3S 9S AS KS TS JS 7S 2S 6S 3S 3S 3S', 'proven', '[[2,8,1],[4,5,1],[8,2,2],[3,8,1],[3,0,1],[8,1,2],[0,8,2],[0,4,1],[0,5,1],[2,0,3],[2,0,1],[1,2,3],[8,1,3],[9,0,1],[4,9,2],[9,0,3],[9,6,1],[9,8,1],[7,9,1],"deal",[2,1,1],[2,4,4],[0,4,1],[1,9,2],[3,7,1],[8,0,1],"deal",[0,2,1],[1,7,1],[4,1,1],[5,7,1],[8,5,1],"deal",[0,8,1],[1,2,1],"deal",[1,8,1],[2,4,1],[5,0,1],[0,5,2],[6,5,1],[8,0,2],[8,0,1],[9,6,1],[1,2,5],[0,1,1],"deal",[0,5,1],[2,3,1],[5,7,2],[6,4,1],[8,2,1],[8,2,1],[9,5,1],[9,5,1],[6,9,2],[4,6,2],[6,9,3],[6,9,1],[7,9,4],[9,4,11],[2,9,9],[6,9,1],[9,3,2],[4,3,1],[4,1,6],[5,1,5],[8,1,1],[1,9,2],[1,9,1],[1,3,1],[1,5,1],[2,3,2],[7,1,1],[2,7,1],[2,3,1],[4,5,1],[6,3,1],[6,9,1],[6,9,1],[6,0,1],[3,0,10],[6,0,1],[4,5,1],[7,1,4],[7,4,2],[7,3,1],[7,5,1],[5,7,5],[5,7,2],[7,1,8],[5,0,3],[5,8,1],[5,1,1],[5,1,1],[3,5,3],[3,1,2],[3,7,1],[3,5,1],[0,5,3],[5,9,8],[8,3,2],[1,7,4],[3,7,3],[7,8,9],[8,4,10]]', false, '2d9db1dcd4699894', 17125, NULL, 1798508717619, true, NULL, 1798508717188, NULL, 'normal');
INSERT INTO public.races VALUES ('dd3216aea734f68a6ad4', '7e3cd1cc948139cc', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, '45d988a07521fbf4b619a93f1aa5cfe5', 'TS 5S QS 3S 8S 5S TS AS 9S JS 9S 6S 8S 9S 2S 6S KS 5S QS AS 5S JS JS 6S AS QS 8S KS 7S 2S 8S JS 7S 6S 7S 6S TS AS 9S QS 3S 4S 8S KS 3S KS JS JS AS 8S 4S 3S 8S 7S 2S KS 2S AS 9S TS 4S 6S JS KS QS 2S 4S TS 9S 7S 4S QS KS 7S 3S 8S AS TS 4S QS 4S 7S KS 4S 5S 2S 2S TS 3S QS 7S 9S 3S 6S 6S 2S 5S 9S AS JS 5S 3S 5S TS', 'proven', '[[3,2,1],[1,0,1],[4,1,1],[4,9,1],"deal",[3,0,1],[4,5,1],[5,8,2],[4,2,1],"deal",[4,3,1],[7,8,1],[7,5,1],[7,0,1],[7,1,1],[0,7,2],[3,7,2],"deal",[0,4,1],[5,8,1],[7,1,1],[1,7,2],[1,4,2],"deal",[0,9,1],[0,9,4],[1,0,1],[2,4,1],[2,0,1],[4,2,2],[7,3,1],[9,7,6],[0,9,3],[4,7,4],[4,8,1],[0,3,1],[5,1,1],[0,5,1],[4,0,1],[2,5,3],[5,0,6],[5,4,1],[7,5,5],[7,0,1],[5,6,6],[5,4,1],[6,3,7],[8,6,2],[1,7,2],[2,1,2],[5,2,1],[1,5,4],[3,1,10],[1,8,11],[5,2,5],[8,5,2],[2,8,8],[8,4,11],[1,5,1],[3,5,1],[0,5,9],[8,6,1],[2,8,1],[1,2,1],[2,8,2],[2,7,1],[8,0,4],[6,1,4],[0,7,5],[1,7,5],[8,2,1],[8,3,1],[2,8,2],[3,0,2],[3,8,1],[6,1,1],[6,4,1],[6,0,1],[6,0,1],[9,5,4],[3,9,1],[3,0,1],[6,0,1],[9,0,2],[2,6,1],[3,1,1],[9,2,1],[9,3,2],[9,2,1],[9,1,1],[9,1,1],[9,2,1],[6,7,2],[6,2,1],[8,2,4],[0,6,1],[0,8,1],[1,9,2],"deal",[1,2,3],[4,2,1],[3,9,1],[0,3,1],[7,4,1],[5,7,1],[8,3,1],[9,7,2],[3,7,4],[5,7,4],[4,6,2],[6,8,4],[8,0,5],[9,0,2]]', false, NULL, NULL, 5647, 1798508723546, true, NULL, 1798508717626, NULL, 'hard');
INSERT INTO public.races VALUES ('c1df9182c09574b1299d', '70b85e238e207f8b', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, 'fd4bfe9ce69162952a9cbd9a964e433d', 'AS AS JS KS 4S 2S 4S KS 8S AS 4S 4S QS KS AS QS 7S 9S 9S 5S TS 2S TS 5S 9S 5S 6S 8S 7S TS JS 9S TS QS 9S 8S 4S KS 6S 6S 6S 3S 2S 5S 5S 3S 7S KS AS 3S 9S 7S JS 8S 6S 7S 2S QS 2S 3S 3S 3S 6S 8S 7S 5S 8S KS JS TS 6S 4S TS 3S 8S KS TS 2S QS JS 7S 9S 5S QS JS AS AS 2S 4S 5S KS JS TS 4S 3S AS 7S QS QS 2S 8S JS 6S 9S', 'proven', '[[3,0,1],[6,0,1],[5,6,1],[1,5,1],[6,3,2],[3,6,3],[2,3,1],[2,1,1],[0,2,3],[0,2,1],[2,0,5],[2,3,1],[0,2,6],[2,7,7],[0,2,1],[0,4,1],[0,1,1],[1,4,3],[4,7,5],[1,2,1],[1,6,1],[3,7,3],[1,3,1],[4,7,1],[5,2,2],[8,6,1],[3,8,2],[9,8,1],[5,9,1],[5,3,1],[2,3,5],[6,3,6],[9,6,2],[4,9,1],[4,5,1],[7,0,5],[6,7,3],[5,8,2],[8,7,4],[7,0,8],[4,8,1],[9,0,2],[6,9,1],[7,2,1],[8,4,3],[4,8,3],[8,4,4],[8,5,1],[4,8,4],[8,0,5],[9,4,2],[0,8,5],[8,6,2],"deal",[6,0,3],[0,1,4],[1,9,5],[2,5,1],[4,7,1],[5,4,2],[9,0,6],[1,4,1],[7,1,2],[8,6,1],"deal",[2,5,2],[0,5,1],[1,6,1],[5,4,4],[6,4,2],[7,4,1],[9,4,1],[3,2,1],[4,3,9],[4,3,2],[4,6,3],[5,8,1],[9,1,1],[8,3,2],[8,3,3],[0,4,1],[0,5,1],[0,8,1],[0,9,3],"deal",[0,5,3],[4,1,1],[3,4,1],[5,1,4],[6,1,1],[7,2,1],[8,3,1],[9,7,1],[4,5,2],[5,3,3],[6,1,4],[1,0,11],[1,0,2],[8,9,1],[9,2,4],[2,0,6],[3,4,5],[0,5,1],[0,6,1],[0,8,1],[4,9,3],"deal",[1,3,1],[1,4,1],[3,4,2],[3,7,4],[4,7,6],[8,0,1],[9,5,1],[2,9,1],[6,1,1],[5,6,2],[6,8,3],[9,5,4],[0,3,2],[8,0,4],[0,4,1],[0,6,1],[0,7,1],[0,8,1],[3,9,1],"deal",[8,6,2],[1,5,1],[3,1,1],[5,0,2],[6,9,3],[7,1,1],[5,9,5],[9,1,10],[0,1,3],[2,0,1],[4,2,1],[0,3,4],[1,4,3],[3,2,5],[4,6,4],[6,7,5],[7,2,6]]', false, '2d9db1dcd4699894', 22961, NULL, 1798508723456, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('38de4dd9f7766477e424', 'd855c1dab83cf520-1x1', 1, 'running', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"d855c1dab83cf520","number":1,"is_listed":false}', NULL, 'df47c05bb54c0f2a700b7310a1d76313', 'AS 5S TS 5S AS JS 2S 3S JS AS KS 2S TS 7S KS TS 4S QS 6S 8S 3S 6S 7S 2S QS 8S 5S TS QS 4S JS 9S JS 2S 9S 2S 8S 9S QS 7S TS 8S 8S 6S 4S 5S QS 3S 6S 7S 9S KS 3S TS 7S 9S JS 4S QS KS KS 4S 6S 9S 4S 8S TS 3S 3S 4S KS 9S 8S 6S AS 2S AS 9S 5S 2S KS 7S 4S AS KS 3S AS QS 3S QS 2S 6S 5S AS JS 8S 5S 5S 6S 7S JS TS JS 7S', 'proven', '[[2,4,1],[2,0,1],[2,6,1],[2,0,1],[2,6,1],[4,5,2],[4,2,1],[5,8,3],[5,7,1],[6,1,3],[6,2,1],[8,0,4],[9,2,1],[9,5,1],[7,9,2],[9,6,3],[9,7,1],[9,6,1],[3,9,1],[3,2,1],[6,2,5],[2,1,9],[3,0,1],[0,2,8],[7,0,2],"deal",[0,2,4],[9,0,2],[0,4,3],[0,3,1],[4,0,4],[8,2,1],[8,5,1],[8,6,1],[2,5,6],[0,9,5],[0,2,1],[2,5,5],[5,1,2],[8,1,1],[1,5,4],[2,8,5],[8,4,6],[6,0,2],[3,2,2],[3,2,1],[3,1,1],[7,3,1],[3,4,2],[1,9,2],[1,7,1],[1,9,1],[1,3,1],[6,1,1],[1,5,2],[7,1,2],[7,8,1],[3,7,1],[7,4,2],[4,3,11],[3,4,11],[4,3,12],[4,3,1],[5,3,7],[1,5,2],[5,0,3],[0,1,1],[0,4,1],[0,5,1],[9,7,1],"deal",[1,2,2],[4,0,1],[7,4,1],[8,4,1],[8,6,1],[6,1,2],[6,0,1],[0,6,3],[5,8,1],[3,5,8],[5,0,9],[2,3,3],[0,5,1],"deal",[0,5,1],[5,0,3],[9,1,1],[4,9,1],[2,9,4],[7,4,1],[7,4,1],[1,0,2],[6,2,1],[3,5,1],[8,7,1],[6,9,1],"deal",[6,8,3],[2,8,1],[3,0,1],[5,2,1],[8,7,5],[1,8,1],[9,4,2],[0,6,2],[7,9,6],[4,7,3],[0,8,2],[4,0,1],"deal",[4,0,5],[2,0,1],[0,2,7],[7,6,1],[7,2,4],[3,0,1],[5,1,1],[1,5,2],[8,1,1],[9,3,1],[3,1,4],[9,1,6],[0,5,2],[5,6,5],[8,6,4]]', false, '2d9db1dcd4699894', 22999, NULL, 1798508723494, false, 'tournament d855c1dab83cf520 1', 1798508723493, NULL, 'normal');
INSERT INTO public.rating_history VALUES ('39e064bce7d8efd5', 1, 1, '2eb084da46182a708d7a', 25, 'ed73ba9284076618', 1798508716148, 0, 1, false, false);
INSERT INTO public.rating_history VALUES ('ed73ba9284076618', 1, 1, '2eb084da46182a708d7a', 25, '39e064bce7d8efd5', 1798508716148, 0, 1, false, false);
INSERT INTO public.ratings VALUES ('39e064bce7d8efd5', 1, 25, 8.333333333333334, 0);
INSERT INTO public.ratings VALUES ('ed73ba9284076618', 1, 25, 8.333333333333334, 0);
INSERT INTO public.recovery_keys VALUES ('ed73ba9284076618', '355e44c7ad05681bd4741480e8afd39c3f04c1cac6b4e8c74291f79eb072a363');
INSERT INTO public.reports VALUES ('ed73ba9284076618', '39e064bce7d8efd5', '', 'Анна', '', 1798508716242);
INSERT INTO public.rooms VALUES ('85159ade6ddb3b33', 'NHAPFA9F', '39e064bce7d8efd5', false, 1, 1798508700889);
INSERT INTO public.rooms VALUES ('45f61c35260678cb', 'ECPAJFPH', NULL, false, 1, 1798508711110);
INSERT INTO public.rooms VALUES ('62dfb7acdc4da2f1', 'A4DJX4CJ', NULL, false, 1, 1798508716148);
INSERT INTO public.rooms VALUES ('a26f6e290740264c', 'PR7RWMFH', NULL, false, 1, 1798508716204);
INSERT INTO public.rooms VALUES ('f8fcf924e89497d2', 'HDMMJ474', '087654759f9f5453', false, 1, 1798508716250);
INSERT INTO public.rooms VALUES ('7032af7e00370184-1x1', '94FTAYWX', NULL, false, 1, 1798508716729);
INSERT INTO public.rooms VALUES ('7f79c8411382b821', 'DRNJ7P7F', 'ca3dfb1d1d58c9be', false, 1, 1798508717143);
INSERT INTO public.rooms VALUES ('5c63d95c612d9cdf', 'K4XMYAHX', NULL, false, 1, 1798508717180);
INSERT INTO public.rooms VALUES ('948e58a812bfc4a7', 'NKDPF39W', NULL, false, 1, 1798508717619);
INSERT INTO public.rooms VALUES ('70b85e238e207f8b', 'PENWY7N4', NULL, false, 1, 1798508723456);
INSERT INTO public.rooms VALUES ('d855c1dab83cf520-1x1', 'CPFKTDX9', NULL, false, 1, 1798508723494);
INSERT INTO public.rooms VALUES ('7e3cd1cc948139cc', 'PPD933KA', NULL, false, 1, 1798508723546);
INSERT INTO public.runs VALUES ('2d9db1dcd4699894', NULL);
INSERT INTO public.schema_version VALUES (7);
INSERT INTO public.seals VALUES ('tournament d855c1dab83cf520 1');
INSERT INTO public.seats VALUES ('85159ade6ddb3b33', '39e064bce7d8efd5', 0, true, false);
INSERT INTO public.seats VALUES ('85159ade6ddb3b33', 'ed73ba9284076618', 1, true, false);
INSERT INTO public.seats VALUES ('45f61c35260678cb', 'ed73ba9284076618', 0, true, false);
INSERT INTO public.seats VALUES ('62dfb7acdc4da2f1', '39e064bce7d8efd5', 0, true, false);
INSERT INTO public.seats VALUES ('62dfb7acdc4da2f1', 'ed73ba9284076618', 1, true, false);
INSERT INTO public.seats VALUES ('a26f6e290740264c', '39e064bce7d8efd5', 0, true, false);
INSERT INTO public.seats VALUES ('f8fcf924e89497d2', '087654759f9f5453', 0, true, false);
INSERT INTO public.seats VALUES ('7032af7e00370184-1x1', '304759babc920df0', 0, true, false);
INSERT INTO public.seats VALUES ('7032af7e00370184-1x1', '4314fdc402a5b90d', 1, true, false);
INSERT INTO public.seats VALUES ('7f79c8411382b821', 'ca3dfb1d1d58c9be', 0, true, false);
INSERT INTO public.seats VALUES ('5c63d95c612d9cdf', '3fba13907e2cc623', 0, true, false);
INSERT INTO public.seats VALUES ('948e58a812bfc4a7', 'b6f29dc9d056f633', 0, true, false);
INSERT INTO public.seats VALUES ('70b85e238e207f8b', '495013d6663018c5', 0, true, false);
INSERT INTO public.seats VALUES ('70b85e238e207f8b', 'e1bf7e4b12474439', 1, true, false);
INSERT INTO public.seats VALUES ('d855c1dab83cf520-1x1', '5bce4a983e56522b', 0, true, false);
INSERT INTO public.seats VALUES ('d855c1dab83cf520-1x1', '0a43469250f9e367', 1, true, false);
INSERT INTO public.seats VALUES ('7e3cd1cc948139cc', 'b70c50f41e4ba33d', 0, true, false);
INSERT INTO public.site VALUES (1, '6399b2d1');
INSERT INTO public.timelines VALUES ('b4583b5d739c7379a7ba', '39e064bce7d8efd5', 1, 101, '[[13,"deal"],[13,"deal"],[13,"deal"],[13,"deal"],[13,"deal"],[13,[0,4,1]],[13,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[0,4,1]],[14,[1,4,1]],[14,[2,4,1]],[14,[3,4,1]],[15,[5,4,1]],[15,[6,4,1]],[15,[7,4,1]],[15,[8,4,1]],[16,[9,0,1]],[16,[1,0,1]],[16,[2,0,1]],[16,[3,0,1]],[16,[4,0,1]],[16,[5,0,1]],[16,[6,0,1]],[16,[7,0,1]],[16,[8,0,1]],[16,[9,0,1]],[16,[1,0,1]],[16,[2,0,1]],[16,[0,1,1]],[16,[3,1,1]],[26,[4,1,1]],[26,[5,1,1]],[27,[6,1,1]],[27,[7,1,1]],[27,[8,1,1]],[27,[9,1,1]],[27,[0,1,1]],[27,[2,1,1]],[27,[3,1,1]],[27,[4,1,1]],[27,[5,0,1]],[27,[6,0,1]],[27,[7,0,1]],[27,[8,0,1]],[27,[9,0,1]],[27,[1,0,1]],[27,[2,0,1]],[27,[3,0,1]],[27,[4,0,1]],[27,[5,0,1]],[27,[6,0,1]],[27,[7,0,1]],[27,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[29,[2,0,1]],[29,[3,0,1]],[29,[4,0,1]],[29,[5,0,1]],[29,[6,0,1]],[29,[7,0,1]],[29,[8,0,1]],[36,[9,0,1]],[36,[1,0,1]],[36,[0,1,1]],[36,[2,1,1]],[36,[3,1,1]],[36,[4,1,1]],[36,[5,1,1]],[36,[6,1,1]],[36,[7,1,1]],[37,[8,1,1]],[37,[9,1,1]],[37,[0,1,1]],[37,[2,1,1]],[37,[3,1,1]],[37,[4,0,1]],[37,[5,0,1]],[37,[6,0,1]],[37,[7,0,1]],[37,[8,0,1]],[37,[9,0,1]],[37,[1,0,1]],[37,[2,0,1]],[37,[3,0,1]],[39,[4,0,1]],[39,[5,0,1]],[39,[6,0,1]],[39,[7,0,1]],[39,[8,0,1]],[39,[9,0,1]],[40,[1,0,1]],[40,[2,0,1]],[40,[3,0,1]],[46,[4,0,1]],[47,[5,0,1]],[47,[6,0,1]],[47,[7,0,1]],[47,[8,0,1]],[47,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('b4583b5d739c7379a7ba', 'ed73ba9284076618', 1, 3, '[[57,"deal"],[57,"hint"],[58,"undo"]]');
INSERT INTO public.timelines VALUES ('cbdd3243b05c0fa39f3e', '39e064bce7d8efd5', 1, 1, '[[5,"deal"]]');
INSERT INTO public.timelines VALUES ('dd3216aea734f68a6ad4', 'b70c50f41e4ba33d', 1, 3, '[[5623,"deal"],[5624,"deal"],[5624,"undo"]]');
INSERT INTO public.tokens VALUES ('9a819bc44c16ba58fde38c8a039a80974cc4e8799cbc928676a72f1c1757c357', '39e064bce7d8efd5');
INSERT INTO public.tokens VALUES ('22e0211501aa9fa98301049f4fb30d8f954c6b14493c412c7c5840cc9e1a09e6', 'ed73ba9284076618');
INSERT INTO public.tokens VALUES ('5a27f4968d26142150b509281dbb7692e74a29d1d8065703b8f7b6507641d0f3', '087654759f9f5453');
INSERT INTO public.tokens VALUES ('d71f91844061990bb0ba26aaa5be8ab9cabab387598e265340110bd192512f70', '78399ca58fbbb9e6');
INSERT INTO public.tokens VALUES ('89bd196a1e1f9065d64e5615b339acad74b307f9f5a9848ea240670c4d97323c', '304759babc920df0');
INSERT INTO public.tokens VALUES ('8b5cd8dabd76093cbafa6bc32ecc40cdcb0555731ceb3c7749fc6baac7cd7c2e', '4314fdc402a5b90d');
INSERT INTO public.tokens VALUES ('e2da068de5fe76d4b7a3724fc21de5b29c4243cb3c2f290c67e0182f9ccb4038', '3fba13907e2cc623');
INSERT INTO public.tokens VALUES ('2466b0758de0b6e338a3b9757ee7377a48c2c6ad1f332723616e5b4821d2d165', 'b6f29dc9d056f633');
INSERT INTO public.tokens VALUES ('7d85a23f52e70cd92c0403097ec54f09a2256c0a252df8a78af4ad69bd2d233b', 'b70c50f41e4ba33d');
INSERT INTO public.tokens VALUES ('bf03c81781f0920d2530529036e9b883a52db929db37c83046a21f2556322a33', '495013d6663018c5');
INSERT INTO public.tokens VALUES ('8c9d3eae07247c76da4b8a0cc3c8e1b9e9fca041208e5e282669e78e6adeb76e', 'e1bf7e4b12474439');
INSERT INTO public.tokens VALUES ('db89c389083805ad7a2627170fb6fc04a61b4eee785c8e711e17e8485dd9d9f0', 'ca3dfb1d1d58c9be');
INSERT INTO public.tokens VALUES ('c9e6f17f94a0dbda4ad9d5c6046b74db5320ba753022ae9fd0e1b2b025ed5d97', '4cc3caf8a12e326e');
INSERT INTO public.tokens VALUES ('c40eded65cd36b610937572c74adf0f81525b623355c91e39cd8d9353c8413b2', '5bce4a983e56522b');
INSERT INTO public.tokens VALUES ('ddf863b9b464c8c1c7a73468beac1c1377efea4f39323744b6f1907cdc4c593d', '0a43469250f9e367');
INSERT INTO public.tournament_deals VALUES ('d855c1dab83cf520', 1, 'df47c05bb54c0f2a700b7310a1d76313', '[[2,4,1],[2,0,1],[2,6,1],[2,0,1],[2,6,1],[4,5,2],[4,2,1],[5,8,3],[5,7,1],[6,1,3],[6,2,1],[8,0,4],[9,2,1],[9,5,1],[7,9,2],[9,6,3],[9,7,1],[9,6,1],[3,9,1],[3,2,1],[6,2,5],[2,1,9],[3,0,1],[0,2,8],[7,0,2],"deal",[0,2,4],[9,0,2],[0,4,3],[0,3,1],[4,0,4],[8,2,1],[8,5,1],[8,6,1],[2,5,6],[0,9,5],[0,2,1],[2,5,5],[5,1,2],[8,1,1],[1,5,4],[2,8,5],[8,4,6],[6,0,2],[3,2,2],[3,2,1],[3,1,1],[7,3,1],[3,4,2],[1,9,2],[1,7,1],[1,9,1],[1,3,1],[6,1,1],[1,5,2],[7,1,2],[7,8,1],[3,7,1],[7,4,2],[4,3,11],[3,4,11],[4,3,12],[4,3,1],[5,3,7],[1,5,2],[5,0,3],[0,1,1],[0,4,1],[0,5,1],[9,7,1],"deal",[1,2,2],[4,0,1],[7,4,1],[8,4,1],[8,6,1],[6,1,2],[6,0,1],[0,6,3],[5,8,1],[3,5,8],[5,0,9],[2,3,3],[0,5,1],"deal",[0,5,1],[5,0,3],[9,1,1],[4,9,1],[2,9,4],[7,4,1],[7,4,1],[1,0,2],[6,2,1],[3,5,1],[8,7,1],[6,9,1],"deal",[6,8,3],[2,8,1],[3,0,1],[5,2,1],[8,7,5],[1,8,1],[9,4,2],[0,6,2],[7,9,6],[4,7,3],[0,8,2],[4,0,1],"deal",[4,0,5],[2,0,1],[0,2,7],[7,6,1],[7,2,4],[3,0,1],[5,1,1],[1,5,2],[8,1,1],[9,3,1],[3,1,4],[9,1,6],[0,5,2],[5,6,5],[8,6,4]]', 'normal');
INSERT INTO public.tournament_entrants VALUES ('7032af7e00370184', '304759babc920df0', 0, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('7032af7e00370184', '4314fdc402a5b90d', 1, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('d855c1dab83cf520', '5bce4a983e56522b', 0, 'active', NULL, NULL);
INSERT INTO public.tournament_entrants VALUES ('d855c1dab83cf520', '0a43469250f9e367', 1, 'active', NULL, NULL);
INSERT INTO public.tournament_games VALUES ('7032af7e00370184', '304759babc920df0', 1, '7032af7e00370184-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('7032af7e00370184', '4314fdc402a5b90d', 1, '7032af7e00370184-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('d855c1dab83cf520', '5bce4a983e56522b', 1, 'd855c1dab83cf520-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournament_games VALUES ('d855c1dab83cf520', '0a43469250f9e367', 1, 'd855c1dab83cf520-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournaments VALUES ('7032af7e00370184', '9YK4WDT3', '78399ca58fbbb9e6', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798508716273, NULL, 0, 'finished', 1, 1, NULL, NULL, false, false, NULL, NULL, 1798508716730, NULL, NULL);
INSERT INTO public.tournaments VALUES ('d855c1dab83cf520', 'FCPFAKW7', '4cc3caf8a12e326e', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798508723466, NULL, 0, 'running', 1, 0, 2, NULL, false, false, NULL, NULL, NULL, 0, NULL);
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
