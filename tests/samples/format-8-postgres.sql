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
INSERT INTO public.analyses VALUES ('e90761377f8b9cb8be80', '83a2a1423fcd4abe', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '6aa65c20c277e808', '3d1aa3a49df1ec10', '378a2a5ae6da87f0b6df', 188978561024, 4294966797, false, false, false);
INSERT INTO public.attempts VALUES ('2026-12-29', 1, '3f68187209be5897', '4e62e3dad82e3646', '1abf97497332d5856294', NULL, NULL, false, false, false);
INSERT INTO public.club_members VALUES ('5ad521d5685246e9', '6aa65c20c277e808', 1798517457251, NULL);
INSERT INTO public.club_members VALUES ('5ad521d5685246e9', '83a2a1423fcd4abe', 1798517457265, NULL);
INSERT INTO public.clubs VALUES ('5ad521d5685246e9', 'Семья', 'AMD3DNA9M7XP', '6aa65c20c277e808', 1798517457251, 2, 2);
INSERT INTO public.dailies VALUES ('2026-12-29', 2, 'fe88655d673e249678391a4f6e8be242', '[[5,4,1],[6,9,1],[6,1,1],[6,3,1],[6,5,1],[6,5,1],[0,4,1],[3,5,2],[1,3,2],[3,5,3],[2,6,1],[5,2,7],[5,6,1],[5,0,1],[1,5,1],[1,0,1],[9,1,2],[8,1,1],[8,6,1],[8,9,1],[6,8,2],[9,0,2],"deal",[1,2,1],[1,0,1],[0,6,7],[0,3,1],[0,9,1],[2,9,2],[9,6,4],[5,8,1],[5,8,1],[9,6,1],[9,2,1],[9,4,1],[0,4,1],[2,9,1],[0,3,1],[2,0,7],[9,0,1],[2,9,1],[9,2,1],[0,9,1],[0,2,7],[4,0,3],[4,9,3],[4,6,1],[9,2,4],[3,9,1],[4,3,1],[4,3,1],[4,9,1],[7,3,1],[6,9,2],[7,4,1],[7,3,1],[1,6,3],[1,9,1],[1,3,1],[7,9,1],[5,7,1],[2,9,4],[2,1,7],[2,5,1],[1,5,7],[2,1,1],[5,2,7],[5,1,1],[9,2,4],[3,5,7],[3,7,1],[2,3,4],[3,0,5],[3,5,1],[3,1,1],[1,3,2],[9,3,6],[5,9,8],[0,9,4],[9,1,12],[8,9,3],[1,8,10],[2,5,8],[2,0,1],"deal",[2,0,1],[5,2,1],[7,2,1],[2,3,3],[8,2,1],[8,0,1],[7,3,1],[0,1,3],[7,0,2],[6,8,1],"deal",[1,6,1],[2,6,1],[4,2,1],[8,1,2],[0,3,1],[4,6,1],[4,5,1],[0,3,7],[7,0,1],[3,8,7],[3,4,1],"deal",[3,7,1],[6,3,1],[6,1,1],[5,6,1],[1,5,2],[6,0,4],[0,6,5],[6,3,8],[1,5,2],[1,6,3],[1,9,1],[1,0,2],[3,0,10],[3,7,1],[3,4,3],[3,5,1],[3,9,6],[9,1,8],[9,3,1],[2,9,1],[3,2,2],[6,2,2],[8,2,7],[4,0,4],[4,9,1],[8,9,1],[5,9,3],[9,2,3],[9,4,1],[7,5,3],[1,8,8],"deal",[9,1,4],[9,0,3],[4,6,1],[6,4,2],[7,6,1],[8,9,1],[0,8,4],[8,7,12],[2,0,1],[3,2,1],[5,3,1],[2,1,4],[5,1,3],[0,4,5],[3,9,2],[4,6,8],[6,9,10]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 4, '8c454849fd729a070e108b6aefaecce2', '[[1,9,1],[5,1,1],[5,2,1],[6,5,1],[5,7,2],[5,1,1],[2,7,1],[2,6,1],[2,6,1],[6,2,2],[2,1,3],[4,5,1],[6,0,1],[6,1,1],[4,1,1],[8,4,1],[2,0,1],[4,2,2],[1,4,1],[4,7,2],[9,2,2],[9,6,1],[9,0,1],[9,0,1],[3,5,1],[3,6,1],[2,3,2],[2,0,3],[9,2,1],[8,9,1],[8,9,1],[1,8,6],[2,1,2],[8,2,7],[8,0,1],[7,8,3],[7,1,2],[4,2,1],[7,4,1],[8,1,3],[7,8,1],[9,7,2],[5,9,1],[7,4,3],[7,5,1],[5,7,3],[0,5,7],[0,6,1],[5,6,7],[0,5,1],[0,8,1],[9,6,1],[0,8,1],[0,9,1],[0,2,1],[7,2,3],[7,0,1],[1,7,3],[5,8,1],[1,5,5],[1,9,1],[7,5,3],[1,7,1],[2,1,5],[1,4,6],[8,1,1],[4,1,9],[0,2,2],[8,0,1],[1,4,9],[1,8,2],[2,1,2],[9,1,2],[6,9,1],"deal",[1,8,3],[1,0,2],[6,4,1],[6,4,7],[8,1,4],[4,8,8],[3,8,1],[6,4,1],[6,9,1],[6,5,1],[3,2,3],[4,5,2],[9,6,2],[7,8,1],[5,7,4],[2,5,4],[9,3,1],[5,9,7],[8,5,1],[6,8,3],"deal",[5,2,1],[3,1,1],[3,2,1],[7,0,1],[0,6,2],[0,8,2],[1,0,1],[9,3,1],[1,5,1],[1,0,4],[6,1,2],[6,8,1],[6,5,1],[5,6,2],[1,8,2],[5,1,1],[6,1,2],[9,5,7],[1,9,2],[5,6,7],"deal",[5,3,1],[5,0,5],[4,0,1],[4,2,1],[8,2,1],[4,5,9],[4,6,1],[8,4,2],[3,8,2],[3,7,2],[6,3,2],[8,9,3],[7,8,3],[5,3,9],[0,5,1],[3,0,7],[5,3,1],[8,5,5],[8,3,1],[5,3,5],[0,5,12],[8,0,3],[1,0,1],[9,8,3],[9,1,3],[0,9,5],[8,1,3],[2,8,3],"deal",[7,2,1],[3,7,1],[3,9,5],[3,7,2],[5,3,1],[5,0,12],[3,6,3],[0,5,4],[1,0,1],[1,4,3],[1,6,3],[9,1,6],[2,9,1],[2,3,1],[2,0,3],[2,8,7],[0,2,6],[6,0,7],[1,9,7],[3,9,1],[7,1,3],"deal",[8,5,8],[4,0,1],[4,5,4],[9,1,2],[6,8,1],[6,1,7],[8,6,2],[1,8,10],[3,1,1],[2,3,1],[7,8,1],[0,7,2],[2,7,6],[0,6,8],[4,8,2],[8,6,3],[1,3,4],[5,3,4],[3,0,12],[0,3,12]]', 0, 'easy', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 1, '584c740330e8aabeff385b71d164e0c6', '[[8,9,1],[9,5,2],"deal",[7,1,2],[1,9,3],[4,2,1],[6,7,1],"deal",[0,5,1],[3,1,1],[4,8,1],[6,8,1],[6,1,1],[1,6,3],[7,0,1],[6,7,4],[7,5,6],[5,8,8],[8,0,11],[7,0,1],[5,0,1],[5,9,3],[0,5,3],[0,9,1],[5,8,4],[8,0,5],[8,7,1],[5,8,1],[8,5,2],[9,1,5],"deal",[2,1,1],[1,2,2],[4,0,1],[5,4,1],[8,6,1],[8,2,1],[8,5,1],[4,8,2],[4,0,1],[4,2,1],[4,3,1],[4,3,1],[5,4,4],[5,9,1],[6,1,2],[1,5,8],[1,0,1],[1,2,1],[9,8,2],"deal",[0,5,1],[0,4,4],[2,3,1],[6,2,1],[6,2,1],[4,2,5],[6,7,1],[1,2,1],[2,3,3],[7,2,2],[7,8,1],[1,7,1],[0,1,6],[1,3,7],[3,0,12],[1,5,1],[0,5,1],[7,0,3],[3,7,3],[8,5,2],[5,8,6],[4,8,3],[3,1,1],[3,4,1],[3,4,1],[3,7,1],[7,5,5],[9,1,1],[9,1,4],[9,6,1],[9,4,1],[2,5,3],[2,7,1],[9,2,1],[4,2,4],[6,3,2],[2,4,6],[2,1,1],[4,1,6],[2,3,1],[3,1,4],[1,3,4],[3,1,5],[2,3,1],[0,2,1],[0,4,1],[0,6,1],[5,8,1],"deal",[1,5,6],[2,7,1],[4,0,1],[5,2,7],[2,4,8],[4,8,9],[8,5,11],[6,7,1],[7,9,3],[0,7,2],[3,1,1],[9,3,4],[0,1,1],[1,9,2],[3,6,6],[6,9,7],[7,9,3]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 2, '3998b3899e247909f13ea9c01bf6cfba', '[[1,4,1],[1,4,1],[4,0,3],[5,1,1],[9,2,1],[9,5,1],[9,7,1],[9,2,1],[9,6,1],[7,9,1],[7,6,1],[5,7,2],[7,0,3],[9,6,1],[2,9,3],[2,0,1],[5,4,1],[5,3,1],[3,2,2],[3,5,1],[5,3,2],[8,5,1],[5,8,1],[2,5,2],[2,4,1],[5,4,2],[2,5,1],[6,2,1],[2,1,2],[2,1,1],[0,1,8],[6,2,3],[8,6,1],[5,2,1],[7,1,1],[7,8,1],[3,5,2],[6,3,2],[7,6,1],[0,7,1],[7,0,1],[4,7,2],[1,4,2],"deal",[6,4,1],[6,9,2],[0,9,1],[0,4,2],[4,0,4],[4,3,3],[7,3,1],[7,5,2],[0,2,5],[0,2,1],[5,4,3],[6,5,1],[0,3,1],[8,0,1],[4,7,4],[4,6,1],[4,0,1],[2,0,7],[9,0,4],[3,6,6],[3,4,3],[6,1,8],[3,0,1],[3,4,1],[4,1,3],[8,6,2],[8,3,1],[8,4,1],[5,8,3],[4,5,3],"deal",[1,4,1],[2,4,1],[0,2,1],[4,6,3],[4,0,1],[6,4,4],[6,3,2],[3,6,3],[3,9,2],[7,3,1],[7,0,4],[2,7,2],"deal",[7,0,3],[1,6,1],[8,7,1],[8,9,1],[8,4,4],[9,6,5],[0,8,4],[4,0,5],[5,4,1],[5,3,1],[3,4,2],[4,8,1],[6,4,7],[9,6,1],[3,9,1],[2,3,1],[0,2,10],[4,2,7],"deal",[8,9,6],[2,9,1],[4,7,1],[2,7,7],[3,2,1],[3,0,1],[4,3,1],[7,4,8],[9,2,8],[9,4,1],[1,9,1],[3,7,1],[7,8,1],[0,3,2],[8,7,1],[6,8,1],[6,2,4],[7,2,1],[7,6,1],[3,7,2],[2,6,1],[6,3,1],[5,2,1],"deal",[2,0,2],[4,3,1],[9,7,1],[4,5,1],[0,2,3],[3,0,2],[7,3,2],[1,7,1],[8,1,1],[6,8,1],[0,1,3],[2,6,3],[5,6,5],[6,7,9],[3,1,3],[8,1,2],[9,1,3]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-30', 4, '05bf5a6846eab894a04cf53d3c2cad55', '[[4,6,1],[4,9,1],[4,5,1],[2,8,1],[3,6,1],[3,6,1],[4,7,1],[4,3,1],[0,4,1],[0,4,1],[0,3,1],[2,3,1],[1,5,1],[0,1,1],[8,0,2],[3,1,3],[0,3,3],[4,0,2],[3,4,4],[3,7,1],"deal",[1,8,1],[2,1,1],[6,2,1],[6,8,1],[6,4,2],[1,4,4],[1,6,2],[1,8,1],[0,1,3],[5,0,1],[5,3,1],[5,0,2],[6,7,3],[6,8,1],[6,0,1],[6,9,1],[3,5,2],[6,3,1],[7,6,3],[7,9,1],[7,3,2],[6,9,3],[3,6,4],[3,8,1],[5,3,2],[5,7,1],"deal",[0,6,1],[7,0,1],[7,3,1],[9,7,1],[9,0,3],[7,1,2],[7,2,1],[3,7,2],[3,1,2],[9,7,3],[9,8,2],[6,2,1],[9,6,1],[6,7,2],[4,6,1],[4,0,4],[4,3,2],[2,4,1],[3,2,2],[4,3,2],[9,4,1],[4,7,5],[2,4,2],[9,2,1],"deal",[9,5,2],[4,9,1],[4,0,2],[1,0,1],[2,0,1],[3,4,1],"deal",[5,2,1],[3,8,3],[2,3,2],[2,3,2],[6,3,1],[0,7,1],[0,2,5],[0,7,4],[2,9,5],[8,5,4],[4,8,1],[8,0,2],[9,2,5],"deal",[3,8,1],[0,3,1],[8,0,2],[8,3,3],[8,7,1],[2,4,1],[8,2,1],[8,4,1],[6,1,1],[6,2,1],[5,6,5],[4,0,3],[1,4,2],[1,8,1],[3,1,8],[7,0,2],[7,6,3],[8,6,3],[7,8,2],[7,9,1],[7,1,1],[7,9,5],[6,7,3],[7,6,5],[2,7,7],[7,4,10],[5,7,2],[2,7,1],[2,6,2],[7,4,6],[9,4,7],[9,1,1],[2,9,1],[3,2,1],[1,3,2],[1,7,3],[2,5,2],[2,7,1],[1,2,1],[4,1,7],[1,7,8],[0,1,2],[5,7,2],[1,8,3],[8,1,6],[8,2,1],[3,8,2],[8,5,3],[8,5,1],[5,9,5],[1,9,6],[5,1,1],[5,8,1],[5,0,1],[0,8,4],[1,8,1],[8,4,7],[5,7,1],[6,7,7],[7,2,11]]', 0, 'normal', 0);
INSERT INTO public.dailies VALUES ('2026-12-29', 1, '4c498dcf4caae97c4bef996250190dc9', '[[0,3,1],[0,9,1],[2,6,1],[3,9,2],[3,1,1],[4,0,1],[0,4,2],[4,3,3],[1,4,2],[1,0,1],[1,2,1],[4,3,3],[5,0,1],[5,1,1],[8,7,1],[6,8,2],[7,6,2],[9,0,4],[5,9,1],[5,9,1],[5,8,1],[9,1,3],[3,9,7],[9,6,8],[8,6,2],[9,2,1],[3,9,1],[3,8,1],[3,2,1],[0,3,7],[0,1,1],[2,0,4],[4,8,1],[2,4,1],[8,2,4],[2,5,5],[2,6,1],[2,7,1],[7,2,2],[7,2,1],[9,7,2],[6,9,2],[4,6,2],[1,4,6],[6,1,3],[0,6,5],[6,3,6],[1,0,4],[1,9,1],[7,1,3],[8,3,1],[8,6,1],"deal",[6,8,1],[6,4,1],[9,2,1],[1,9,1],[0,1,1],[0,3,4],[9,8,4],[8,0,6],[8,1,1],[2,6,2],[3,8,5],[3,0,1],[4,9,2],[5,3,1],"deal",[2,6,1],[6,1,2],[5,6,1],[5,1,5],[7,2,1],[7,4,1],[8,2,1],[4,0,8],[8,0,4],[3,9,2],[9,1,3],[9,6,2],[0,3,1],[0,4,1],[0,5,1],[0,9,1],"deal",[1,0,1],[1,0,3],[3,9,1],[4,5,1],[7,0,1],[3,0,1],[7,4,1],[0,1,7],[6,3,1],[5,7,2],[4,5,2],[9,4,2],"deal",[4,2,3],[0,3,1],[1,8,1],[2,7,5],[7,1,6],[6,3,1],[8,5,3],[3,1,3],[5,3,4],[9,4,1],[5,9,3],[9,0,4],[1,0,2],[6,0,4],[2,0,1],[2,5,1],[7,9,1],"deal",[0,2,2],[4,1,1],[8,3,1],[1,8,2],[6,1,1],[3,6,2],[9,5,1],[2,5,6],[6,5,3],[7,5,2],[1,5,2],[4,8,1],[5,3,3],[8,3,4],[9,3,1]]', 1, 'easy', 0);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 32, 44, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 16, 2883584, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_time', 8, 738197504, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_score', 8, 16777214, 1);
INSERT INTO public.daily_bands VALUES ('2026-12-29', 1, 'by_score', 0, 4294966797, 1);
INSERT INTO public.documents VALUES ('e90761377f8b9cb8be80', '{"summary":{"id":"e90761377f8b9cb8be80","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"6aa65c20c277e808","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":45},"time_ms":45,"place":1},{"player":"83a2a1423fcd4abe","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":60,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":60,"type":"resign","player":"83a2a1423fcd4abe"}]}');
INSERT INTO public.documents VALUES ('a744da83654fa5cfd19d', '{"summary":{"id":"a744da83654fa5cfd19d","phase":"finished","kind":"ghost","rated":false,"source":"e90761377f8b9cb8be80","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"83a2a1423fcd4abe","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":2},{"player":"6aa65c20c277e808","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":45},"time_ms":45,"place":1,"ghost":true,"bot":null},{"player":"ghost-83a2a1423fcd4abe","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":60,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":5,"type":"resign","player":"83a2a1423fcd4abe"}]}');
INSERT INTO public.documents VALUES ('fbe2f72b03ee0b6d74c5', '{"summary":{"id":"fbe2f72b03ee0b6d74c5","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"0089de73460b9449f034585806f228a31b129c782533499dce048de7f4ed34f4","chosen":false,"standings":[{"player":"6aa65c20c277e808","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":1},{"player":"83a2a1423fcd4abe","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":11,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":6,"type":"resign","player":"6aa65c20c277e808"},{"time_ms":11,"type":"resign","player":"83a2a1423fcd4abe"}]}');
INSERT INTO public.documents VALUES ('378a2a5ae6da87f0b6df', '{"summary":{"id":"378a2a5ae6da87f0b6df","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-29","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"easy"},"commitment":"e9267da5d190d1c02cfc7f04475d7cd1de821b4507392eb56c64bd19a91e856f","chosen":false,"standings":[{"player":"6aa65c20c277e808","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":3},{"player":"bot-1","name":"Regular bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":137,"undos":0,"hints":0,"score":1163,"best":{"cleared":8,"hidden":0,"at_ms":464018},"time_ms":464018,"place":1,"ghost":true,"bot":"regular"},{"player":"bot-2","name":"Novice bot","status":"won","cleared":8,"hidden":0,"stock":0,"moves":127,"undos":0,"hints":0,"score":1173,"best":{"cleared":8,"hidden":0,"at_ms":647015},"time_ms":647015,"place":2,"ghost":true,"bot":"novice"}],"removed":[],"struck":[]},"events":[{"time_ms":8,"type":"resign","player":"6aa65c20c277e808"}]}');
INSERT INTO public.documents VALUES ('b914f4eeffd3b2cd24cb', '{"summary":{"id":"b914f4eeffd3b2cd24cb","phase":"finished","kind":"heat","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":300,"start":"ready","title":"Friday cup","shows_invite":false,"grade":null},"commitment":"f2e796154363fe52cb056b5c3cc8891cc8165592d5f97ff893d9df2ef13a314b","chosen":false,"standings":[{"player":"8c055ce1d995cd69","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":24,"place":1},{"player":"9c5b8b893ac1e3b8","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":29,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":24,"type":"resign","player":"8c055ce1d995cd69"},{"time_ms":29,"type":"resign","player":"9c5b8b893ac1e3b8"}]}');
INSERT INTO public.entrants VALUES ('e90761377f8b9cb8be80', '6aa65c20c277e808', 0, 'won', 1, 45, 1199, '{"player":"6aa65c20c277e808","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":45},"time_ms":45,"place":1}', false, NULL, false, 1798517441817);
INSERT INTO public.entrants VALUES ('e90761377f8b9cb8be80', '83a2a1423fcd4abe', 1, 'resigned', 2, 60, 498, '{"player":"83a2a1423fcd4abe","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":60,"place":2}', false, NULL, false, 1798517441817);
INSERT INTO public.entrants VALUES ('a744da83654fa5cfd19d', '83a2a1423fcd4abe', 0, 'resigned', 2, 5, 500, '{"player":"83a2a1423fcd4abe","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":5,"place":2}', false, NULL, false, 1798517451058);
INSERT INTO public.entrants VALUES ('fbe2f72b03ee0b6d74c5', '6aa65c20c277e808', 0, 'resigned', 1, 6, 500, '{"player":"6aa65c20c277e808","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":1}', false, NULL, true, 1798517457163);
INSERT INTO public.entrants VALUES ('fbe2f72b03ee0b6d74c5', '83a2a1423fcd4abe', 1, 'resigned', 1, 11, 500, '{"player":"83a2a1423fcd4abe","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":11,"place":1}', false, NULL, true, 1798517457163);
INSERT INTO public.entrants VALUES ('378a2a5ae6da87f0b6df', '6aa65c20c277e808', 0, 'resigned', 3, 8, 499, '{"player":"6aa65c20c277e808","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":3}', false, NULL, true, 1798517457233);
INSERT INTO public.entrants VALUES ('b914f4eeffd3b2cd24cb', '8c055ce1d995cd69', 0, 'resigned', 1, 24, 500, '{"player":"8c055ce1d995cd69","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":24,"place":1}', false, NULL, false, 1798517458006);
INSERT INTO public.entrants VALUES ('b914f4eeffd3b2cd24cb', '9c5b8b893ac1e3b8', 1, 'resigned', 1, 29, 500, '{"player":"9c5b8b893ac1e3b8","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":29,"place":1}', false, NULL, false, 1798517458006);
INSERT INTO public.entrants VALUES ('14d883b36765a7f9c71f', '6908b482d5aa8839', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('1abf97497332d5856294', '3f68187209be5897', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('d7232deeb70256f9dd5d', '139b77d2d2ca191d', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('994d759d51310872a96e', 'f4469460d7ff4e92', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('994d759d51310872a96e', '071875e3c0f13de8', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('7b75f69bd71b585a3e56', '4555f6af179bffa3', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('7b75f69bd71b585a3e56', 'edc598fc4b91407c', 1, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.entrants VALUES ('a6a2f90be6ad48eef9a7', '96864373e9a0955b', 0, 'playing', NULL, NULL, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.events VALUES ('e90761377f8b9cb8be80', 0, 60, 'resign', '83a2a1423fcd4abe');
INSERT INTO public.events VALUES ('a744da83654fa5cfd19d', 0, 5, 'resign', '83a2a1423fcd4abe');
INSERT INTO public.events VALUES ('fbe2f72b03ee0b6d74c5', 0, 6, 'resign', '6aa65c20c277e808');
INSERT INTO public.events VALUES ('fbe2f72b03ee0b6d74c5', 1, 11, 'resign', '83a2a1423fcd4abe');
INSERT INTO public.events VALUES ('378a2a5ae6da87f0b6df', 0, 8, 'resign', '6aa65c20c277e808');
INSERT INTO public.events VALUES ('b914f4eeffd3b2cd24cb', 0, 24, 'resign', '8c055ce1d995cd69');
INSERT INTO public.events VALUES ('b914f4eeffd3b2cd24cb', 1, 29, 'resign', '9c5b8b893ac1e3b8');
INSERT INTO public.ghosts VALUES ('a744da83654fa5cfd19d', '6aa65c20c277e808', 0, '[]', false, 45, '6aa65c20c277e808', NULL, 'e90761377f8b9cb8be80');
INSERT INTO public.ghosts VALUES ('a744da83654fa5cfd19d', 'ghost-83a2a1423fcd4abe', 1, '[]', true, 60, '83a2a1423fcd4abe', NULL, 'e90761377f8b9cb8be80');
INSERT INTO public.ghosts VALUES ('378a2a5ae6da87f0b6df', 'bot-1', 0, '[[12926,[5,7,1]],[35908,[9,7,1]],[40321,[9,8,1]],[42301,[4,0,1]],[47804,[6,1,1]],[50863,[7,6,3]],[54062,[0,3,2]],[59255,[0,6,1]],[64480,[4,6,1]],[67332,[0,6,1]],[72219,[4,3,1]],[73857,[1,3,2]],[81931,[2,3,1]],[83908,[4,3,1]],[93253,[3,6,6]],[97061,[5,1,1]],[104509,[9,1,1]],[108836,[5,1,1]],[118921,[5,1,1]],[120462,[5,4,1]],[124554,[1,0,5]],[127803,[9,1,1]],[131171,[1,2,2]],[133932,[7,9,1]],[147829,[7,8,1]],[155844,[3,8,2]],[158503,[8,1,5]],[161356,[1,7,6]],[165274,[3,1,1]],[171218,[0,5,6]],[177513,[4,1,2]],[178830,[0,5,1]],[180873,[1,0,4]],[185953,[7,4,7]],[194932,"deal"],[209788,[6,8,1]],[210552,[6,8,1]],[219002,[6,9,1]],[220505,[2,6,1]],[223394,[2,6,3]],[226252,[5,8,1]],[227281,[6,5,5]],[227962,[2,5,1]],[233272,[8,5,4]],[236479,[8,3,1]],[246247,[1,5,2]],[254103,[8,5,1]],[259318,[9,7,2]],[261662,[8,4,1]],[266293,[2,1,1]],[268474,[8,2,1]],[269981,[2,9,2]],[275973,[3,6,2]],[277170,[3,0,1]],[278422,[2,3,1]],[279849,[3,2,2]],[283143,[3,7,1]],[285721,[3,7,1]],[287521,[7,3,5]],[289470,[4,8,2]],[294072,[0,2,1]],[296399,"deal"],[303530,[6,1,1]],[304430,[6,4,2]],[305272,[5,4,1]],[306260,[2,5,1]],[307327,[1,2,2]],[311239,[1,5,1]],[314041,[8,7,1]],[320828,[8,4,2]],[321405,[0,1,1]],[322457,[3,0,1]],[323935,[3,5,4]],[326768,[9,4,1]],[327574,[7,9,2]],[329473,[9,1,6]],[331388,[0,4,2]],[332133,[4,5,1]],[333726,[4,6,1]],[334987,[0,8,4]],[336215,[8,9,1]],[336580,[5,6,1]],[337316,[8,5,1]],[338344,[6,4,2]],[339681,[8,6,1]],[362663,"deal"],[367457,[1,0,1]],[368328,[8,0,1]],[369137,[5,9,1]],[371871,[4,9,1]],[372473,[7,4,1]],[373031,[7,4,1]],[376671,[9,8,3]],[379130,[8,2,4]],[379930,[4,0,4]],[381031,[6,7,1]],[382578,[3,6,1]],[386124,[9,6,1]],[386732,[0,8,7]],[388659,[2,0,4]],[390353,[2,9,1]],[392179,"deal"],[395969,[1,8,1]],[396685,[0,1,1]],[398134,[0,1,5]],[401364,[2,6,1]],[402156,[7,2,1]],[404267,[6,2,2]],[405012,[6,2,3]],[405541,[2,5,11]],[409193,[5,7,12]],[410840,[4,5,1]],[412286,[8,4,2]],[417356,[3,0,1]],[418071,[9,1,1]],[419056,[5,2,1]],[421750,[4,6,1]],[422913,[4,7,1]],[425830,"deal"],[430960,[3,0,2]],[432565,[8,0,1]],[438684,[0,8,4]],[439192,[9,5,1]],[439677,[1,9,1]],[441869,[1,8,1]],[443525,[7,8,1]],[444539,[4,9,1]],[445704,[9,6,3]],[446984,[6,0,4]],[447757,[0,2,5]],[449334,[2,6,6]],[458248,[6,7,7]],[458756,[7,4,8]],[459975,[4,5,9]],[460867,[5,0,11]],[462565,[5,0,1]],[464018,[2,0,1]]]', true, 479018, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('378a2a5ae6da87f0b6df', 'bot-2', 1, '[[2420,[0,3,1]],[6152,[3,0,2]],[12186,[0,9,3]],[18505,[4,9,1]],[21355,[9,5,5]],[42866,[5,7,6]],[55307,[2,3,1]],[69910,[3,1,2]],[75650,[6,2,1]],[77840,[7,6,7]],[80742,[0,4,1]],[85342,[4,3,2]],[93157,[1,4,3]],[98723,[4,6,4]],[108738,[4,6,1]],[117205,[3,9,3]],[129727,[9,3,4]],[142533,[1,0,1]],[151887,[3,0,5]],[162380,[3,2,1]],[164769,[9,5,1]],[174517,[9,1,1]],[183665,[8,9,1]],[198190,[1,8,2]],[200119,[5,1,2]],[204112,[5,1,1]],[209902,[5,1,1]],[213242,[3,2,1]],[215565,[2,3,4]],[220981,[2,8,1]],[223948,[8,2,4]],[233489,[8,1,1]],[242089,[8,4,1]],[250147,"deal"],[260414,[9,2,1]],[264364,[9,8,2]],[265528,[0,8,1]],[270725,[0,9,7]],[273652,[0,1,1]],[283208,"deal"],[312601,[4,6,1]],[317566,[1,3,1]],[319196,[6,3,2]],[324947,[9,6,1]],[326011,[2,9,1]],[335642,[2,9,2]],[340558,[2,3,5]],[345565,[2,6,1]],[349513,[3,9,3]],[351287,[3,6,6]],[353538,[6,0,9]],[354709,[6,9,1]],[357130,[6,0,1]],[364729,[4,0,1]],[367563,[4,0,1]],[371953,[2,9,1]],[374260,[6,1,1]],[377009,[3,1,1]],[378376,[3,1,4]],[381735,[8,7,1]],[386548,[4,5,1]],[389252,[7,2,2]],[390531,[8,3,4]],[396558,[1,8,8]],[398450,[8,3,9]],[401539,[1,3,6]],[417426,[1,0,1]],[419577,[5,0,2]],[422354,[1,9,1]],[425617,[2,9,2]],[426803,[7,1,1]],[428785,[7,2,1]],[433253,[7,5,1]],[444473,[7,4,1]],[455207,[3,4,6]],[456978,[5,2,2]],[460427,[5,0,1]],[469622,[0,3,1]],[474546,[0,5,1]],[477412,[0,6,1]],[479365,[0,8,1]],[484147,"deal"],[491680,[1,0,1]],[493287,[8,0,1]],[496893,[8,1,1]],[498656,[5,9,1]],[501498,[9,1,2]],[502209,[4,1,1]],[504167,[9,0,4]],[505494,[7,8,1]],[508787,"deal"],[515103,[2,0,2]],[516107,[2,5,3]],[517287,[4,9,1]],[525471,[6,7,1]],[533553,[5,6,4]],[534972,[7,4,2]],[535672,[1,8,1]],[539975,[1,4,4]],[542263,[9,2,2]],[545693,[8,9,2]],[546437,[8,6,1]],[553415,[3,6,1]],[555797,[3,4,1]],[558815,[3,4,1]],[560162,[0,3,10]],[574818,[6,8,7]],[581264,"deal"],[584317,[1,0,2]],[587432,[8,0,1]],[591617,[0,8,4]],[593019,[3,0,1]],[595096,[4,3,1]],[597495,[4,3,2]],[599302,[9,5,1]],[603809,[9,5,3]],[606261,[2,5,1]],[607613,[2,8,2]],[611762,[0,6,2]],[618427,[6,0,3]],[625428,[6,0,1]],[627321,[7,1,1]],[629174,[7,5,1]],[631700,[0,5,4]],[639966,[5,0,11]],[645561,[5,0,1]],[647015,[1,0,1]]]', true, 662015, NULL, 'novice', NULL);
INSERT INTO public.ghosts VALUES ('14d883b36765a7f9c71f', 'bot-1', 0, '[[21998,[2,7,1]],[25878,[2,5,1]],[31392,[5,8,2]],[33538,[6,0,1]],[40068,[0,6,2]],[43454,[6,7,3]],[51812,[7,0,5]],[81875,[7,0,1]],[84468,[7,3,1]],[89000,[7,6,1]],[99758,[1,3,1]],[101697,[7,1,1]],[107851,[1,4,2]],[113455,[1,2,1]],[116307,[1,9,1]],[123207,[8,2,3]],[125167,[8,6,1]],[133357,[9,3,2]],[138865,[2,0,2]],[146449,[3,0,4]],[150306,[8,7,1]],[161717,[8,6,1]],[166388,[8,2,1]],[175372,[2,6,4]],[182943,[0,2,1]],[191582,[0,6,1]],[196425,[2,6,2]],[200395,[2,7,1]],[211309,[5,2,1]],[222398,[9,5,1]],[225335,[5,6,2]],[230572,[0,5,1]],[242826,[3,7,1]],[246942,[2,5,2]],[253330,[3,2,1]],[258029,[4,7,2]],[262139,[9,8,1]],[269361,[9,3,1]],[275749,[4,9,1]],[282133,"deal"],[309382,[1,7,1]],[320800,[1,2,1]],[329951,[3,4,1]],[335983,[1,3,1]],[341420,[3,9,3]],[347691,[0,9,1]],[357947,[5,3,1]],[362203,[9,1,5]],[365087,[9,6,2]],[369968,[4,9,3]],[371168,"deal"],[386276,[3,0,3]],[396853,[5,2,1]],[415340,[5,3,4]],[434898,[5,9,1]],[441485,[6,2,1]],[452587,[3,5,5]],[457800,"deal"],[480414,[3,8,2]],[484687,[0,9,1]],[488903,[6,1,1]],[490529,[6,2,3]],[492253,[7,8,1]],[494908,[4,7,1]],[498545,[0,7,5]],[500273,[8,7,4]],[508614,[1,7,2]],[520490,[5,0,1]],[534299,[2,5,4]],[547578,[7,5,4]],[550701,[2,3,3]],[552906,[2,3,2]],[564296,[4,5,1]],[573782,[4,9,1]],[583508,[2,4,1]],[588866,[8,2,1]],[592851,[8,0,1]],[595223,[9,0,3]],[600376,"deal"],[647907,[0,1,1]],[655999,[1,3,2]],[664256,[6,4,1]],[668154,[6,3,1]],[670656,[4,3,2]],[678291,[4,3,2]],[681921,[2,8,1]],[683864,[7,1,1]],[693030,[8,5,2]],[694307,[2,1,1]],[704922,[4,9,1]],[705846,[6,9,1]],[708902,[1,2,3]],[714416,[5,3,3]],[716138,[9,4,3]],[722174,[9,6,2]],[728229,"deal"],[740645,[2,3,4]],[749797,[1,0,1]],[758486,[3,1,5]],[761061,[4,5,1]],[764087,[4,1,3]],[765878,[5,6,2]],[768929,[0,5,2]],[780833,[6,0,3]],[787494,[5,0,3]],[792147,[6,0,2]],[799595,[9,3,1]],[801764,[7,0,1]],[803640,[8,7,1]],[818572,[0,8,1]],[846686,[7,8,4]],[851587,[8,3,6]],[853734,[9,3,3]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('1abf97497332d5856294', 'bot-1', 0, '[[12926,[5,7,1]],[35908,[9,7,1]],[40321,[9,8,1]],[42301,[4,0,1]],[47804,[6,1,1]],[50863,[7,6,3]],[54062,[0,3,2]],[59255,[0,6,1]],[64480,[4,6,1]],[67332,[0,6,1]],[72219,[4,3,1]],[73857,[1,3,2]],[81931,[2,3,1]],[83908,[4,3,1]],[93253,[3,6,6]],[97061,[5,1,1]],[104509,[9,1,1]],[108836,[5,1,1]],[118921,[5,1,1]],[120462,[5,4,1]],[124554,[1,0,5]],[127803,[9,1,1]],[131171,[1,2,2]],[133932,[7,9,1]],[147829,[7,8,1]],[155844,[3,8,2]],[158503,[8,1,5]],[161356,[1,7,6]],[165274,[3,1,1]],[171218,[0,5,6]],[177513,[4,1,2]],[178830,[0,5,1]],[180873,[1,0,4]],[185953,[7,4,7]],[194932,"deal"],[209788,[6,8,1]],[210552,[6,8,1]],[219002,[6,9,1]],[220505,[2,6,1]],[223394,[2,6,3]],[226252,[5,8,1]],[227281,[6,5,5]],[227962,[2,5,1]],[233272,[8,5,4]],[236479,[8,3,1]],[246247,[1,5,2]],[254103,[8,5,1]],[259318,[9,7,2]],[261662,[8,4,1]],[266293,[2,1,1]],[268474,[8,2,1]],[269981,[2,9,2]],[275973,[3,6,2]],[277170,[3,0,1]],[278422,[2,3,1]],[279849,[3,2,2]],[283143,[3,7,1]],[285721,[3,7,1]],[287521,[7,3,5]],[289470,[4,8,2]],[294072,[0,2,1]],[296399,"deal"],[303530,[6,1,1]],[304430,[6,4,2]],[305272,[5,4,1]],[306260,[2,5,1]],[307327,[1,2,2]],[311239,[1,5,1]],[314041,[8,7,1]],[320828,[8,4,2]],[321405,[0,1,1]],[322457,[3,0,1]],[323935,[3,5,4]],[326768,[9,4,1]],[327574,[7,9,2]],[329473,[9,1,6]],[331388,[0,4,2]],[332133,[4,5,1]],[333726,[4,6,1]],[334987,[0,8,4]],[336215,[8,9,1]],[336580,[5,6,1]],[337316,[8,5,1]],[338344,[6,4,2]],[339681,[8,6,1]],[362663,"deal"],[367457,[1,0,1]],[368328,[8,0,1]],[369137,[5,9,1]],[371871,[4,9,1]],[372473,[7,4,1]],[373031,[7,4,1]],[376671,[9,8,3]],[379130,[8,2,4]],[379930,[4,0,4]],[381031,[6,7,1]],[382578,[3,6,1]],[386124,[9,6,1]],[386732,[0,8,7]],[388659,[2,0,4]],[390353,[2,9,1]],[392179,"deal"],[395969,[1,8,1]],[396685,[0,1,1]],[398134,[0,1,5]],[401364,[2,6,1]],[402156,[7,2,1]],[404267,[6,2,2]],[405012,[6,2,3]],[405541,[2,5,11]],[409193,[5,7,12]],[410840,[4,5,1]],[412286,[8,4,2]],[417356,[3,0,1]],[418071,[9,1,1]],[419056,[5,2,1]],[421750,[4,6,1]],[422913,[4,7,1]],[425830,"deal"],[430960,[3,0,2]],[432565,[8,0,1]],[438684,[0,8,4]],[439192,[9,5,1]],[439677,[1,9,1]],[441869,[1,8,1]],[443525,[7,8,1]],[444539,[4,9,1]],[445704,[9,6,3]],[446984,[6,0,4]],[447757,[0,2,5]],[449334,[2,6,6]],[458248,[6,7,7]],[458756,[7,4,8]],[459975,[4,5,9]],[460867,[5,0,11]],[462565,[5,0,1]],[464018,[2,0,1]]]', true, 479018, NULL, 'regular', NULL);
INSERT INTO public.ghosts VALUES ('1abf97497332d5856294', 'bot-2', 1, '[[2420,[0,3,1]],[6152,[3,0,2]],[12186,[0,9,3]],[18505,[4,9,1]],[21355,[9,5,5]],[42866,[5,7,6]],[55307,[2,3,1]],[69910,[3,1,2]],[75650,[6,2,1]],[77840,[7,6,7]],[80742,[0,4,1]],[85342,[4,3,2]],[93157,[1,4,3]],[98723,[4,6,4]],[108738,[4,6,1]],[117205,[3,9,3]],[129727,[9,3,4]],[142533,[1,0,1]],[151887,[3,0,5]],[162380,[3,2,1]],[164769,[9,5,1]],[174517,[9,1,1]],[183665,[8,9,1]],[198190,[1,8,2]],[200119,[5,1,2]],[204112,[5,1,1]],[209902,[5,1,1]],[213242,[3,2,1]],[215565,[2,3,4]],[220981,[2,8,1]],[223948,[8,2,4]],[233489,[8,1,1]],[242089,[8,4,1]],[250147,"deal"],[260414,[9,2,1]],[264364,[9,8,2]],[265528,[0,8,1]],[270725,[0,9,7]],[273652,[0,1,1]],[283208,"deal"],[312601,[4,6,1]],[317566,[1,3,1]],[319196,[6,3,2]],[324947,[9,6,1]],[326011,[2,9,1]],[335642,[2,9,2]],[340558,[2,3,5]],[345565,[2,6,1]],[349513,[3,9,3]],[351287,[3,6,6]],[353538,[6,0,9]],[354709,[6,9,1]],[357130,[6,0,1]],[364729,[4,0,1]],[367563,[4,0,1]],[371953,[2,9,1]],[374260,[6,1,1]],[377009,[3,1,1]],[378376,[3,1,4]],[381735,[8,7,1]],[386548,[4,5,1]],[389252,[7,2,2]],[390531,[8,3,4]],[396558,[1,8,8]],[398450,[8,3,9]],[401539,[1,3,6]],[417426,[1,0,1]],[419577,[5,0,2]],[422354,[1,9,1]],[425617,[2,9,2]],[426803,[7,1,1]],[428785,[7,2,1]],[433253,[7,5,1]],[444473,[7,4,1]],[455207,[3,4,6]],[456978,[5,2,2]],[460427,[5,0,1]],[469622,[0,3,1]],[474546,[0,5,1]],[477412,[0,6,1]],[479365,[0,8,1]],[484147,"deal"],[491680,[1,0,1]],[493287,[8,0,1]],[496893,[8,1,1]],[498656,[5,9,1]],[501498,[9,1,2]],[502209,[4,1,1]],[504167,[9,0,4]],[505494,[7,8,1]],[508787,"deal"],[515103,[2,0,2]],[516107,[2,5,3]],[517287,[4,9,1]],[525471,[6,7,1]],[533553,[5,6,4]],[534972,[7,4,2]],[535672,[1,8,1]],[539975,[1,4,4]],[542263,[9,2,2]],[545693,[8,9,2]],[546437,[8,6,1]],[553415,[3,6,1]],[555797,[3,4,1]],[558815,[3,4,1]],[560162,[0,3,10]],[574818,[6,8,7]],[581264,"deal"],[584317,[1,0,2]],[587432,[8,0,1]],[591617,[0,8,4]],[593019,[3,0,1]],[595096,[4,3,1]],[597495,[4,3,2]],[599302,[9,5,1]],[603809,[9,5,3]],[606261,[2,5,1]],[607613,[2,8,2]],[611762,[0,6,2]],[618427,[6,0,3]],[625428,[6,0,1]],[627321,[7,1,1]],[629174,[7,5,1]],[631700,[0,5,4]],[639966,[5,0,11]],[645561,[5,0,1]],[647015,[1,0,1]]]', true, 662015, NULL, 'novice', NULL);
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 20766, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 21266, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 21766, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 22266, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 22766, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23267, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23608, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23634, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23638, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23649, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23656, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23660, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23679, '[["1abf97497332d5856294","3f68187209be5897",1,6617,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23681, '[["1abf97497332d5856294","3f68187209be5897",2,6618,"deal"],["1abf97497332d5856294","3f68187209be5897",3,6619,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23683, '[["d7232deeb70256f9dd5d","139b77d2d2ca191d",1,6134,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23684, '[["d7232deeb70256f9dd5d","139b77d2d2ca191d",2,6135,"deal"],["d7232deeb70256f9dd5d","139b77d2d2ca191d",3,6136,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23686, '[["a6a2f90be6ad48eef9a7","96864373e9a0955b",1,5621,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23687, '[["a6a2f90be6ad48eef9a7","96864373e9a0955b",2,5622,"deal"],["a6a2f90be6ad48eef9a7","96864373e9a0955b",3,5622,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23689, '[["994d759d51310872a96e","f4469460d7ff4e92",1,82,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23690, '[["994d759d51310872a96e","f4469460d7ff4e92",2,82,"deal"],["994d759d51310872a96e","f4469460d7ff4e92",3,83,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23692, '[["994d759d51310872a96e","071875e3c0f13de8",1,84,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23693, '[["994d759d51310872a96e","071875e3c0f13de8",2,85,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23694, '[["994d759d51310872a96e","071875e3c0f13de8",3,86,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23695, '[["14d883b36765a7f9c71f","6908b482d5aa8839",1,6670,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23696, '[["14d883b36765a7f9c71f","6908b482d5aa8839",2,6671,"deal"],["14d883b36765a7f9c71f","6908b482d5aa8839",3,6671,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23697, '[["7b75f69bd71b585a3e56","4555f6af179bffa3",1,41,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23698, '[["7b75f69bd71b585a3e56","4555f6af179bffa3",2,42,"deal"],["7b75f69bd71b585a3e56","4555f6af179bffa3",3,42,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23700, '[["7b75f69bd71b585a3e56","edc598fc4b91407c",1,43,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23701, '[["7b75f69bd71b585a3e56","edc598fc4b91407c",2,44,"deal"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23702, '[["7b75f69bd71b585a3e56","edc598fc4b91407c",3,45,"undo"]]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23703, '[]');
INSERT INTO public.journal VALUES ('d8af7e91a3079dac', 23766, '[]');
INSERT INTO public.luck VALUES ('6aa65c20c277e808', 0.01896017309304133);
INSERT INTO public.players VALUES ('6aa65c20c277e808', 'Анна', 1798517441718, false, false, false);
INSERT INTO public.players VALUES ('83a2a1423fcd4abe', 'Bo', 1798517441727, false, false, false);
INSERT INTO public.players VALUES ('fb6687875ed1ca82', 'Host', 1798517457286, false, false, false);
INSERT INTO public.players VALUES ('00df4ab8f8b7267a', 'Host', 1798517457306, false, false, false);
INSERT INTO public.players VALUES ('8c055ce1d995cd69', 'Cy', 1798517457319, false, false, false);
INSERT INTO public.players VALUES ('9c5b8b893ac1e3b8', 'Di', 1798517457342, false, false, false);
INSERT INTO public.players VALUES ('3f68187209be5897', 'daily', 1798517458020, false, false, false);
INSERT INTO public.players VALUES ('139b77d2d2ca191d', 'practice', 1798517458024, false, false, false);
INSERT INTO public.players VALUES ('96864373e9a0955b', 'paused practice', 1798517458029, false, false, false);
INSERT INTO public.players VALUES ('f4469460d7ff4e92', 'match', 1798517458033, false, false, false);
INSERT INTO public.players VALUES ('071875e3c0f13de8', 'match rival', 1798517458037, false, false, false);
INSERT INTO public.players VALUES ('6908b482d5aa8839', 'Racer', 1798517458042, false, false, false);
INSERT INTO public.players VALUES ('a8b8d349d06ba212', 'Host', 1798517465048, false, false, false);
INSERT INTO public.players VALUES ('4555f6af179bffa3', 'heat', 1798517465058, false, false, false);
INSERT INTO public.players VALUES ('edc598fc4b91407c', 'heat rival', 1798517465076, false, false, false);
INSERT INTO public.pool VALUES ('1b8e7961f679e9cce22e24c5b6750c9a', 2, '[[0,3,1],[5,9,1],[7,4,1],[2,7,1],[7,2,2],[7,3,1],[7,5,1],[1,7,1],[6,5,1],[6,2,1],[8,5,1],[8,7,1],[2,8,4],[8,0,5],"deal",[3,0,1],[3,2,3],[3,5,1],[1,6,1],[3,1,1],[5,0,2],[5,3,1],[5,6,1],[4,6,1],[4,5,2],[2,4,4],[4,2,5],[0,1,4],[6,9,5],"deal",[2,5,1],[0,5,1],[1,8,1],[5,0,2],[8,9,2],[6,8,1],[6,3,1],[6,1,1],[4,6,2],[8,4,1],[4,3,2],[9,4,2],[4,8,3],[0,4,8],[8,0,4],[6,8,2],[8,6,3],[3,1,4],[3,1,2],[8,3,1],[3,8,2],[8,3,2],[5,3,1],[5,9,2],[1,5,2],[5,8,4],[5,1,1],"deal",[0,4,1],[5,9,1],[4,5,2],[9,1,2],[7,1,1],[7,8,1],[1,8,1],[9,7,3],[9,5,5],[9,3,1],[2,1,1],[5,2,7],"deal",[0,8,1],[0,6,4],[1,8,1],[4,1,1],[6,4,5],[5,1,2],[2,1,1],[2,1,1],[2,5,1],[6,2,1],[1,6,6],[2,5,2],[5,6,4],[1,2,3],[1,4,5],[1,5,7],[1,5,1],[1,8,1],[3,8,1],[7,8,1],[8,5,5],[3,9,3],[1,2,1],[9,2,4],[1,4,1],[7,1,3],[7,5,1],[7,3,1],[3,9,4],[9,3,6],[9,5,1],[9,6,1],[4,9,6],[9,3,7],[8,3,1],[8,4,1],[8,6,1],[7,6,2],[0,2,1],[0,6,1],[0,7,1],[0,2,1],[1,2,3],[2,0,5],[8,1,1],"deal",[2,5,1],[6,2,1],[6,9,5],[1,9,1],[4,1,1],[3,4,1],[8,3,1],[3,9,2],[8,9,4],[7,3,1],[5,7,2],[0,5,1],[5,2,3],[9,2,1],[0,7,5],[1,3,2],[4,3,2],[7,3,8]]', 'd8af7e91a3079dac', 'hard');
INSERT INTO public.pool VALUES ('31a11dc5a3f697ade52d06ba5731389e', 4, '[[1,7,1],[9,1,1],[7,9,1],[8,0,1],"deal",[1,0,1],[8,1,1],[1,0,2],[2,3,1],[7,2,1],[7,9,1],[1,4,1],[0,4,2],[0,7,1],[0,3,1],[0,7,2],[7,0,4],[0,1,5],[2,0,1],[2,7,1],[0,7,1],"deal",[5,9,1],[7,5,1],[3,7,1],[3,7,1],[7,6,3],[7,8,2],[3,7,1],[7,8,2],[2,6,1],[2,7,1],[2,0,1],[2,5,1],[1,7,1],[1,2,5],[0,5,2],[0,5,1],[2,5,6],[2,7,1],[0,2,1],[0,6,1],[9,0,1],[0,8,2],[6,8,1],[4,8,1],[4,6,2],[8,0,1],[8,4,1],[0,4,1],[7,0,1],[7,2,1],[0,2,1],[5,0,6],[3,5,1],[3,2,1],[3,9,1],[3,7,1],[3,8,1],[3,5,1],[8,5,3],[0,8,4],[4,5,1],[3,0,1],[2,3,1],[2,7,1],[5,4,1],[3,7,1],[5,3,3],[9,5,2],[8,7,8],"deal",[0,2,1],[8,2,1],[3,8,1],[8,1,2],[5,8,1],[5,9,4],[5,4,4],[2,0,3],[1,2,3],[1,4,1],[6,5,1],[8,4,1],[3,4,3],[1,3,1],[6,1,6],[3,6,1],[1,2,7],[2,3,11],[2,1,1],[8,2,1],[8,5,1],[8,4,1],[7,5,1],[3,1,11],[7,3,8],[7,8,1],[5,7,2],[3,7,7],[4,7,4],[4,2,1],[3,8,1],[6,8,2],[2,6,1],[6,3,2],[6,5,1],[7,6,4],[6,4,5],[9,7,5],[4,9,11],[9,6,2],[9,2,1],[0,9,3],[0,2,1],[9,2,3],[9,0,1],[9,6,1],[4,9,1],[4,3,3],[4,3,1],"deal",[5,0,1],[5,6,4],[5,7,1],[1,8,1],[1,5,11],[5,9,12],[3,5,1],[3,8,6],[6,3,5],[6,4,1],[0,6,2],[5,0,2],[5,4,1],[0,5,5],[4,1,3],[4,5,1],[8,0,7],[8,1,1],[8,1,2],[5,8,7],[8,3,8],[8,2,2],[4,5,1],[4,8,1],[1,4,6],[1,8,1],[4,8,6],[2,4,3],[4,1,4],[2,4,3],[2,5,3],[1,2,4],[4,5,3],[6,4,2],[6,1,2],[2,6,4],[6,2,5],[3,6,8],[4,1,2],[6,4,9],[4,6,9],[1,4,2],[6,1,10],[5,6,3],"deal",[1,3,1],[1,2,12],[8,2,1],[8,9,6],[0,9,1],[0,6,7],[4,8,1],[5,4,1],[3,5,2],[6,3,8],[7,9,1],[9,1,9],[6,1,3],[4,8,3],[7,8,7],[5,2,6],[9,2,1]]', 'd8af7e91a3079dac', 'hard');
INSERT INTO public.races VALUES ('e90761377f8b9cb8be80', '3c11719576959792', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 60, 1798517441817, false, NULL, NULL, 1798517441817, 'easy');
INSERT INTO public.races VALUES ('a744da83654fa5cfd19d', '7276109a9efc81aa', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"e90761377f8b9cb8be80","tournament":null}', 'e90761377f8b9cb8be80', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 5, 1798517451058, false, NULL, NULL, 1798517451058, 'easy');
INSERT INTO public.races VALUES ('fbe2f72b03ee0b6d74c5', 'a4878c6815061f9e', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '7fc7db90193f25a080618aea0afb1bfa', '5S QS 3S 7S 6S 3S 2S 4S 9S QS 7S 6S 8S 8S JS KS 3S 3S 5S 9S 7S 5S 4S 2S 6S TS AS JS 6S 4S 6S 5S 4S KS QS JS JS KS 4S TS QS AS 3S 2S 9S KS TS TS QS 3S 6S 2S QS 4S JS 8S KS 8S 5S AS 9S 5S KS AS AS QS 5S 7S 8S 7S 2S 9S KS 4S 8S AS 8S 9S 5S AS 6S 8S TS 3S 7S 6S 3S QS 9S TS JS KS 4S 7S JS AS 9S TS TS 7S JS 2S 2S 2S', 'proven', '[[1,9,1],[1,9,1],[1,0,1],[2,5,1],[3,0,1],[3,2,1],[4,6,1],[8,3,1],[8,1,1],[9,0,3],[2,1,2],"deal",[1,6,1],[9,1,1],[9,0,1],[9,4,1],[9,0,1],[9,2,1],[0,2,3],[3,2,1],[8,9,1],[4,8,2],[4,9,1],[7,4,1],[6,7,2],"deal",[0,6,1],[0,3,6],[0,8,1],[2,0,1],[3,2,7],[2,0,1],[4,7,1],[2,4,1],[4,5,3],[5,2,4],"deal",[0,3,1],[3,8,2],[4,6,1],[4,3,1],[8,3,3],[9,6,2],"deal",[1,0,1],[2,8,1],[0,2,2],[2,4,3],[3,7,1],[4,5,4],[5,6,5],[6,7,6],[6,9,4],[6,9,2],[9,3,7],[2,6,5],[2,0,1],[3,0,1],[1,0,1],[0,7,5],[0,2,1],[2,0,1],[0,3,2],[0,7,1],[8,0,2],[0,3,3],[8,0,2],[8,7,3],[8,4,1],[3,8,6],[4,3,2],[6,2,7],[6,0,1],[2,0,7],[6,2,1],[6,0,1],[5,6,1],[6,0,2],[1,0,1],[5,4,1],[5,6,2],[5,0,1],[8,5,7],[5,0,8],[0,5,10],[1,5,2],[5,7,1],[7,0,6],[3,7,3],[7,3,5],[7,5,3],[7,8,1],[5,7,3],[7,6,4],[7,5,1],[5,7,1],[7,3,2],[1,5,3],[5,1,3],[1,5,4],[1,8,1],[0,1,1],[3,7,4],"deal",[7,5,5],[1,5,1],[2,3,1],[3,0,2],[8,1,1],[6,8,1],[5,6,7],[4,8,1],[9,5,1],[2,5,1],[3,8,3],[5,8,6],[0,9,3],[0,9,5],[1,9,2],[4,9,1]]', false, NULL, NULL, 11, 1798517457163, false, NULL, NULL, 1798517457163, 'normal');
INSERT INTO public.races VALUES ('378a2a5ae6da87f0b6df', '3d1aa3a49df1ec10', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '4c498dcf4caae97c4bef996250190dc9', '5S 9S TS AS 2S AS 6S 7S 9S QS 7S 4S TS 2S AS 8S 3S KS AS 2S KS QS 5S JS 5S 9S JS 9S 7S TS 7S 3S AS 9S 8S JS KS JS 4S TS 9S QS 4S 3S 6S JS 3S QS JS TS 7S 4S 2S 8S TS 8S 5S 5S 2S TS QS 5S KS 4S KS 8S 6S 9S 6S 3S 7S 8S 7S JS KS QS 5S 2S AS 2S KS 8S JS 3S 6S 9S 4S 7S AS QS 5S 6S TS 2S 6S 4S 8S 4S 3S KS 6S AS 3S QS', 'proven', '[[0,3,1],[0,9,1],[2,6,1],[3,9,2],[3,1,1],[4,0,1],[0,4,2],[4,3,3],[1,4,2],[1,0,1],[1,2,1],[4,3,3],[5,0,1],[5,1,1],[8,7,1],[6,8,2],[7,6,2],[9,0,4],[5,9,1],[5,9,1],[5,8,1],[9,1,3],[3,9,7],[9,6,8],[8,6,2],[9,2,1],[3,9,1],[3,8,1],[3,2,1],[0,3,7],[0,1,1],[2,0,4],[4,8,1],[2,4,1],[8,2,4],[2,5,5],[2,6,1],[2,7,1],[7,2,2],[7,2,1],[9,7,2],[6,9,2],[4,6,2],[1,4,6],[6,1,3],[0,6,5],[6,3,6],[1,0,4],[1,9,1],[7,1,3],[8,3,1],[8,6,1],"deal",[6,8,1],[6,4,1],[9,2,1],[1,9,1],[0,1,1],[0,3,4],[9,8,4],[8,0,6],[8,1,1],[2,6,2],[3,8,5],[3,0,1],[4,9,2],[5,3,1],"deal",[2,6,1],[6,1,2],[5,6,1],[5,1,5],[7,2,1],[7,4,1],[8,2,1],[4,0,8],[8,0,4],[3,9,2],[9,1,3],[9,6,2],[0,3,1],[0,4,1],[0,5,1],[0,9,1],"deal",[1,0,1],[1,0,3],[3,9,1],[4,5,1],[7,0,1],[3,0,1],[7,4,1],[0,1,7],[6,3,1],[5,7,2],[4,5,2],[9,4,2],"deal",[4,2,3],[0,3,1],[1,8,1],[2,7,5],[7,1,6],[6,3,1],[8,5,3],[3,1,3],[5,3,4],[9,4,1],[5,9,3],[9,0,4],[1,0,2],[6,0,4],[2,0,1],[2,5,1],[7,9,1],"deal",[0,2,2],[4,1,1],[8,3,1],[1,8,2],[6,1,1],[3,6,2],[9,5,1],[2,5,6],[6,5,3],[7,5,2],[1,5,2],[4,8,1],[5,3,3],[8,3,4],[9,3,1]]', false, NULL, NULL, 8, 1798517457233, false, 'daily 2026-12-29 1', NULL, 1798517457233, 'easy');
INSERT INTO public.races VALUES ('a893d955479afb4d1588', '47f2d212500ebae1', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '2f4012dc1741435231e06a8915a609ba', '8S 4S AS QS TS KS TS AS 8S 6S 6S 7S 5S 9S 5S 8S 2S 3S 7S 6S 9S 8S 7S 9S 4S 6S 4S 6S AS AS QS 7S 5S JS KS QS 4S TS 2S 4S 2S 8S 5S QS 4S KS KS TS JS QS 6S AS AS JS 8S 9S JS 8S 3S AS KS 6S 3S 9S 2S 5S 5S 4S 7S 4S 3S JS KS 2S KS 6S QS JS TS 3S 5S 2S 2S AS 3S QS 9S 2S 9S 7S 8S QS 7S 5S TS KS 3S TS JS 9S TS 3S JS 7S', 'proven', '[[7,3,1],[7,8,1],[8,9,2],[2,8,1],[2,0,1],[2,7,1],[0,2,2],[1,0,1],[2,1,3],[4,1,1],[9,4,3],[9,2,1],"deal",[0,1,1],[0,4,2],[0,6,1],[2,6,1],[3,0,1],[1,3,2],[1,9,5],[4,9,3],[0,4,2],[9,4,7],[0,1,1],[2,1,2],[8,1,1],[8,1,2],[1,3,7],[3,6,10],"deal",[0,6,1],[3,1,1],[4,0,1],[6,1,2],[4,2,1],[5,4,1],[5,1,1],"deal",[2,0,1],[2,1,2],[2,7,1],[3,0,1],[4,0,1],[5,1,1],[5,2,1],[5,2,1],[4,5,2],[4,3,1],[8,1,1],[3,2,2],[3,8,1],[3,8,1],[0,4,4],[0,3,2],[3,2,3],[3,4,1],[5,2,3],[5,4,1],[3,5,1],[8,0,3],[8,1,1],[1,8,6],[8,4,7],[1,2,3],[1,2,2],[1,3,1],[1,3,1],[7,4,2],[7,5,1],[1,6,1],[7,3,1],[2,3,2],[7,1,2],[7,3,1],[4,3,2],[6,1,1],[6,2,1],[6,4,1],[6,2,1],"deal",[8,2,2],[3,0,1],[6,4,1],[6,9,1],[0,9,2],[6,8,1],[6,0,1],[4,0,2],[3,0,7],[1,4,1],[5,3,1],[1,2,3],[2,0,6],[7,1,1],[7,8,1],[9,6,4],[9,7,2],"deal",[0,4,1],[3,8,1],[5,4,1],[6,5,1],[9,5,3],[9,6,1],[6,9,5],[9,5,6],[7,0,1],[7,0,2],[0,4,8],[1,4,1],[8,1,2],[0,1,1],[1,4,4],[2,9,3],[3,4,2],[8,9,2],[9,4,6]]', false, NULL, NULL, 0, 1798517457291, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('b914f4eeffd3b2cd24cb', 'f268db380859d1ea-1x1', 1, 'finished', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"f268db380859d1ea","number":1,"is_listed":false}', NULL, 'e618d4537e14ba8dd0da2f1158e45321', '6S 4S 2S QS KS KS 3S 7S 9S QS 2S 8S 9S QS JS TS 4S JS JS 6S 8S 6S 3S QS AS 7S KS 2S 4S 6S 3S 5S AS 4S TS 5S KS QS JS 5S TS 7S AS 3S TS JS TS TS 5S 2S 5S KS AS 8S 7S 3S 4S 8S 4S AS 8S 9S 9S 7S 2S 6S 5S 7S 9S 5S 3S 6S 4S AS 9S QS 6S 5S QS 7S AS 2S AS TS 8S 4S 9S KS 2S QS 3S JS 6S 3S 2S KS JS 9S KS JS TS 8S 7S 8S', 'proven', '[[2,9,1],[7,5,1],[5,7,2],[7,1,3],[2,7,1],"deal",[0,3,1],[1,2,1],[3,7,2],[3,8,1],[2,0,2],[7,1,3],[7,0,2],[9,6,1],[9,3,2],[4,9,1],[8,4,2],[3,9,3],[3,8,1],[7,3,1],[7,4,1],[4,3,4],[2,7,1],[2,8,1],[2,4,1],[2,8,1],[6,4,2],[7,8,1],[6,2,1],[3,6,6],[8,7,5],[2,8,1],[8,3,2],[5,2,1],[8,5,1],[4,8,4],"deal",[0,6,1],[0,1,5],[4,0,1],[4,6,1],[0,4,2],[0,8,1],[0,4,1],[0,8,1],[0,1,1],[2,1,1],[3,4,1],[5,7,1],[6,5,3],[7,6,2],[5,6,4],[3,6,3],[4,3,5],[8,1,3],[9,1,1],[3,4,6],[1,4,6],[6,0,4],[6,5,1],[6,5,1],[8,3,5],[8,0,1],[1,4,1],[1,6,1],[1,3,1],[3,0,3],[7,0,5],[1,3,1],[5,0,3],[5,3,1],[1,6,1],[9,1,5],[9,3,1],[9,4,1],[0,3,3],[1,4,5],[3,9,9],[5,0,1],[9,5,10],[4,1,1],[4,3,1],[4,7,1],[4,8,1],[5,9,5],"deal",[2,5,1],[3,5,1],[6,3,1],[8,7,1],[7,6,3],[8,5,1],[1,7,1],[9,8,1],[3,9,2],[6,5,3],[4,3,1],[9,5,3],"deal",[0,7,3],[4,6,1],[1,4,1],[5,3,1],[1,6,1],[4,7,4],[5,7,3],[7,3,11],[6,8,5],[2,0,1],[8,1,6],[0,8,1],[1,0,1],[1,4,1],[1,5,1],[1,6,1],"deal",[3,6,1],[3,1,1],[2,1,1],[6,1,2],[7,1,1],[5,7,1],[0,5,1],[8,1,1],[9,8,1],[0,5,1],[7,4,2],[8,4,3],[9,4,5],[5,4,2],[2,4,1],[4,5,2],[5,6,3],[1,0,7],[1,0,2],[6,0,4]]', false, NULL, NULL, 29, 1798517458006, false, 'tournament f268db380859d1ea 1', 1798517457976, 1798517458006, 'easy');
INSERT INTO public.races VALUES ('14d883b36765a7f9c71f', 'a516b2d2d5d580c0', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null,"tournament":null}', NULL, '1e0f0abe522c5c730f4d87e192b8c729', '9S TS TS 3S 2S AS AS 3S 6S 6S JS 9S 6S KS 2S QS 5S QS TS JS 5S AS 4S 7S 9S 2S KS 4S 7S 9S 3S 8S 9S QS 3S 9S TS 7S JS AS KS 4S 5S AS 5S 6S 8S QS 7S 2S 9S 3S JS 5S 9S QS TS AS 2S 6S 7S KS QS KS 8S 7S KS 5S 5S QS JS JS 5S 2S TS 2S 8S 2S TS KS AS AS 4S JS 6S 7S JS 8S 4S KS 3S 6S QS 3S 4S 3S 4S 8S 6S 7S 8S 8S 4S TS', 'proven', '[[2,7,1],[2,5,1],[5,8,2],[6,0,1],[0,6,2],[6,7,3],[7,0,5],[7,0,1],[7,3,1],[7,6,1],[1,3,1],[7,1,1],[1,4,2],[1,2,1],[1,9,1],[8,2,3],[8,6,1],[9,3,2],[2,0,2],[3,0,4],[8,7,1],[8,6,1],[8,2,1],[2,6,4],[0,2,1],[0,6,1],[2,6,2],[2,7,1],[5,2,1],[9,5,1],[5,6,2],[0,5,1],[3,7,1],[2,5,2],[3,2,1],[4,7,2],[9,8,1],[9,3,1],[4,9,1],"deal",[1,7,1],[1,2,1],[3,4,1],[1,3,1],[3,9,3],[0,9,1],[5,3,1],[9,1,5],[9,6,2],[4,9,3],"deal",[3,0,3],[5,2,1],[5,3,4],[5,9,1],[6,2,1],[3,5,5],"deal",[3,8,2],[0,9,1],[6,1,1],[6,2,3],[7,8,1],[4,7,1],[0,7,5],[8,7,4],[1,7,2],[5,0,1],[2,5,4],[7,5,4],[2,3,3],[2,3,2],[4,5,1],[4,9,1],[2,4,1],[8,2,1],[8,0,1],[9,0,3],"deal",[0,1,1],[1,3,2],[6,4,1],[6,3,1],[4,3,2],[4,3,2],[2,8,1],[7,1,1],[8,5,2],[2,1,1],[4,9,1],[6,9,1],[1,2,3],[5,3,3],[9,4,3],[9,6,2],"deal",[2,3,4],[1,0,1],[3,1,5],[4,5,1],[4,1,3],[5,6,2],[0,5,2],[6,0,3],[5,0,3],[6,0,2],[9,3,1],[7,0,1],[8,7,1],[0,8,1],[7,8,4],[8,3,6],[9,3,3]]', false, 'd8af7e91a3079dac', 17024, NULL, 1798517458460, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('1abf97497332d5856294', '4e62e3dad82e3646', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"easy","kind":"daily","rated":false,"day":"2026-12-29","source":null,"tournament":null}', NULL, '4c498dcf4caae97c4bef996250190dc9', '5S 9S TS AS 2S AS 6S 7S 9S QS 7S 4S TS 2S AS 8S 3S KS AS 2S KS QS 5S JS 5S 9S JS 9S 7S TS 7S 3S AS 9S 8S JS KS JS 4S TS 9S QS 4S 3S 6S JS 3S QS JS TS 7S 4S 2S 8S TS 8S 5S 5S 2S TS QS 5S KS 4S KS 8S 6S 9S 6S 3S 7S 8S 7S JS KS QS 5S 2S AS 2S KS 8S JS 3S 6S 9S 4S 7S AS QS 5S 6S TS 2S 6S 4S 8S 4S 3S KS 6S AS 3S QS', 'proven', '[[0,3,1],[0,9,1],[2,6,1],[3,9,2],[3,1,1],[4,0,1],[0,4,2],[4,3,3],[1,4,2],[1,0,1],[1,2,1],[4,3,3],[5,0,1],[5,1,1],[8,7,1],[6,8,2],[7,6,2],[9,0,4],[5,9,1],[5,9,1],[5,8,1],[9,1,3],[3,9,7],[9,6,8],[8,6,2],[9,2,1],[3,9,1],[3,8,1],[3,2,1],[0,3,7],[0,1,1],[2,0,4],[4,8,1],[2,4,1],[8,2,4],[2,5,5],[2,6,1],[2,7,1],[7,2,2],[7,2,1],[9,7,2],[6,9,2],[4,6,2],[1,4,6],[6,1,3],[0,6,5],[6,3,6],[1,0,4],[1,9,1],[7,1,3],[8,3,1],[8,6,1],"deal",[6,8,1],[6,4,1],[9,2,1],[1,9,1],[0,1,1],[0,3,4],[9,8,4],[8,0,6],[8,1,1],[2,6,2],[3,8,5],[3,0,1],[4,9,2],[5,3,1],"deal",[2,6,1],[6,1,2],[5,6,1],[5,1,5],[7,2,1],[7,4,1],[8,2,1],[4,0,8],[8,0,4],[3,9,2],[9,1,3],[9,6,2],[0,3,1],[0,4,1],[0,5,1],[0,9,1],"deal",[1,0,1],[1,0,3],[3,9,1],[4,5,1],[7,0,1],[3,0,1],[7,4,1],[0,1,7],[6,3,1],[5,7,2],[4,5,2],[9,4,2],"deal",[4,2,3],[0,3,1],[1,8,1],[2,7,5],[7,1,6],[6,3,1],[8,5,3],[3,1,3],[5,3,4],[9,4,1],[5,9,3],[9,0,4],[1,0,2],[6,0,4],[2,0,1],[2,5,1],[7,9,1],"deal",[0,2,2],[4,1,1],[8,3,1],[1,8,2],[6,1,1],[3,6,2],[9,5,1],[2,5,6],[6,5,3],[7,5,2],[1,5,2],[4,8,1],[5,3,3],[8,3,4],[9,3,1]]', false, 'd8af7e91a3079dac', 17062, NULL, 1798517458496, false, 'daily 2026-12-29 1', NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('d7232deeb70256f9dd5d', '69d98f753e57f7f0', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, '4d9f24d091850387ae45d3e6eb2c40de', '3S 8S QS 5S 6S 6S 9S JS KS 2S 2S AS TS QS 6S TS 2S 3S 6S JS TS 8S JS AS KS QS 3S 9S TS 5S 7S JS TS QS AS KS 7S 2S 3S 3S JS KS 2S 5S KS AS 4S 8S 5S QS 5S QS 6S 4S 9S 4S 3S 4S 8S KS 4S 5S 6S 6S 3S 7S 4S 7S 9S KS 4S 8S 8S TS 2S 7S 9S 2S 8S 3S 6S 2S JS QS JS 8S AS AS 7S KS QS TS JS 9S AS 7S 5S 9S AS 4S 5S 7S 9S TS', 'proven', '[[0,2,1],[0,1,1],[0,7,1],[0,1,1],[2,7,2],[5,0,1],[6,7,1],[9,4,1],[0,9,2],[0,3,1],[2,3,1],[9,7,3],[5,0,1],[1,0,3],[5,1,1],[3,8,3],"deal",[1,7,1],[2,3,1],[7,8,2],[7,0,8],[3,9,3],[3,5,1],[3,7,1],[7,9,2],[7,2,1],[7,6,1],[7,1,1],[1,0,3],[1,3,1],[1,2,1],[2,0,3],[2,5,1],[2,3,1],[3,7,3],[6,3,2],[6,0,1],[9,0,6],[6,8,1],[6,3,1],[6,7,1],[5,0,3],[5,0,1],[9,5,1],[9,2,1],[4,7,1],[1,3,1],[9,8,1],[4,6,2],[4,8,1],[2,4,2],[4,2,3],[3,4,5],[4,3,6],[8,9,6],[8,4,4],"deal",[0,2,1],[3,7,1],[4,0,1],[7,0,2],[3,0,6],[5,0,1],[2,5,2],[8,3,1],[8,6,1],[8,2,1],[8,1,1],[7,0,5],[1,0,2],[9,7,1],[9,0,5],[6,0,2],"deal",[1,2,2],[3,5,1],[6,2,1],[8,6,1],[9,8,1],[5,1,2],[7,5,1],[7,6,1],[4,7,1],"deal",[0,6,1],[1,9,1],[2,0,1],[4,9,1],[4,9,5],[3,9,1],[9,2,5],[6,5,2],[7,5,1],[9,5,4],[5,4,8],[0,5,1],[5,4,5],[0,2,1],[1,4,1],"deal",[7,3,2],[3,9,3],[1,3,1],[5,2,1],[6,5,1],[8,6,1],[9,8,4],[2,9,2],[1,9,1],[4,9,2],[9,8,6],[0,2,1],[0,5,2],[2,5,2],[3,6,2],[5,6,6]]', false, 'd8af7e91a3079dac', 17548, NULL, 1798517458981, true, NULL, 1798517458504, NULL, 'easy');
INSERT INTO public.races VALUES ('a6a2f90be6ad48eef9a7', '57a005ebd2561c7a', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null,"tournament":null}', NULL, 'b45cf2c0edd94fb2afd326a360398e80', '6S QS 2S 4S 4S 5S 9S 2S 2S 5S KS JS 3S 8S TS 9S JS AS 3S KS QS 9S 8S AS 5S 7S 3S AS QS 7S JS TS TS 3S 7S 8S 7S 9S 8S 6S 6S 8S 6S 5S 5S 6S KS 2S AS 8S TS 3S 6S KS 4S QS TS 9S JS 5S JS KS 9S 4S 7S 3S TS 2S 2S JS KS 9S 8S QS 3S JS TS 8S AS QS TS 4S KS 6S 4S 4S 3S 5S KS QS 7S 2S AS 6S 5S AS JS 7S 9S 4S QS 2S 7S AS', 'proven', '[[4,2,1],[2,4,2],[4,9,3],[4,2,1],[7,1,1],[7,0,1],[8,1,1],[8,0,1],[8,3,1],"deal",[9,3,5],[1,7,1],[1,0,3],[1,8,1],[1,4,1],[0,5,4],[2,6,1],[3,4,6],[4,3,8],[5,3,3],[1,4,1],[4,1,2],[4,2,1],[3,9,1],[3,2,1],[8,6,2],[8,5,1],[3,8,1],[6,7,4],[8,2,2],[6,4,1],[2,6,6],[6,7,7],[3,1,1],[6,3,1],[0,6,3],[3,9,2],[6,3,4],[6,2,1],[5,6,4],[5,2,1],[5,1,1],[9,1,4],[0,9,1],[2,0,3],[9,0,2],[9,8,1],[9,0,1],[2,5,1],[2,9,1],[2,1,1],[7,1,1],[0,2,7],[0,4,1],[1,4,11],[1,0,1],[2,0,7],[0,1,9],[5,2,2],[5,0,1],[7,4,1],[4,7,1],[7,6,2],[6,1,4],[0,1,1],[2,4,1],[3,5,2],[3,7,1],"deal",[7,5,2],[0,8,1],[3,1,1],[2,3,1],[5,9,3],[8,2,2],[9,6,4],[4,9,1],[0,2,1],[2,3,4],[4,6,1],[6,0,6],[1,2,2],[1,3,1],[0,1,1],[0,4,1],[3,7,4],"deal",[3,5,4],[0,7,1],[2,1,1],[4,2,1],[4,0,1],[7,0,6],[2,0,2],[5,8,5],[5,1,2],[1,0,4],[8,3,6],[6,4,1],[9,5,1],[0,7,1],"deal",[0,3,1],[2,1,1],[3,9,2],[5,4,1],[6,3,1],[1,6,2],[7,2,1],[8,2,1],[9,3,3],[2,3,3],[0,4,3],[1,4,1],[4,0,6],[0,1,1],[0,2,1],[0,3,1],"deal",[4,2,2],[1,7,1],[2,6,3],[5,0,1],[0,5,2],[8,1,1],[6,8,4],[7,6,2],[1,8,2],[6,8,6],[3,7,1],[2,3,1],[3,0,2],[5,7,3],[7,0,5],[9,0,3]]', false, NULL, NULL, 5638, 1798517465136, true, NULL, 1798517458989, NULL, 'easy');
INSERT INTO public.races VALUES ('994d759d51310872a96e', '6deb8592862e4d73', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null,"tournament":null}', NULL, '111cb1baa490475520eac7cf5d6138e1', '6S AS KS KS 9S 7S JS JS JS QS 6S 4S 2S 7S AS 2S KS 3S TS QS 7S JS 7S 3S 5S 9S 8S 3S 4S 2S 2S 2S TS 2S 3S QS KS 8S 6S 6S 3S 8S TS TS JS 8S AS 9S 8S 8S 6S QS JS 3S KS KS 6S 3S AS QS JS 3S 4S 4S 5S 9S AS 5S 9S KS 4S 4S QS 5S TS 6S 2S AS 9S 8S 8S 9S QS AS 5S 7S TS 7S 9S TS 7S 2S 7S 6S JS AS 5S KS 5S 4S 4S TS 5S QS', 'proven', '[[2,1,1],[2,1,1],[2,4,1],[0,2,1],[2,5,2],[2,0,1],[1,2,3],[5,7,3],[4,5,2],[6,0,1],[5,6,3],[5,2,1],[5,3,1],[5,1,1],[7,6,4],[8,2,1],[8,1,1],[4,8,1],[4,6,1],[8,6,2],[0,6,2],[4,3,1],[1,4,3],[1,0,1],[4,8,4],[1,4,1],[3,1,3],[8,4,5],[3,8,1],[1,5,4],[1,0,1],[0,1,3],"deal",[3,8,1],[4,3,1],[4,5,6],[5,0,7],[7,9,1],[0,4,8],[0,8,1],[0,7,1],[0,7,1],[3,9,2],"deal",[6,0,1],[7,3,1],[7,1,3],[3,1,2],[3,0,1],[0,3,4],[7,1,1],[6,8,1],[3,6,5],[8,3,2],[2,8,1],[8,9,4],[4,8,1],[9,4,5],[6,8,6],[8,3,8],[9,3,2],[6,0,1],[5,3,1],[5,1,2],[2,4,1],[1,2,7],[9,2,2],"deal",[3,2,1],[4,0,1],[5,0,1],[6,7,1],[6,8,1],[0,8,3],[8,0,5],[7,6,2],"deal",[0,9,1],[1,0,1],[1,0,1],[1,2,2],[3,2,1],[4,5,1],[9,2,2],[9,7,1],[9,5,1],[9,6,1],[8,5,1],[2,8,6],[2,8,4],[8,0,5],[7,0,3],[5,7,4],[9,5,1],[9,1,1],[4,7,1],[7,1,6],[8,9,6],[9,3,7],[1,2,8],[2,4,6],[0,7,1],[0,8,1],[1,9,1],"deal",[1,5,3],[0,9,1],[5,2,4],[6,4,1],[2,6,5],[7,9,1],[9,3,3],[6,3,9],[8,3,1],[5,3,3],[7,3,1],[0,4,1],[4,2,9],[8,2,1],[9,2,1]]', false, 'd8af7e91a3079dac', 23607, NULL, 1798517465040, false, NULL, NULL, NULL, 'easy');
INSERT INTO public.races VALUES ('7b75f69bd71b585a3e56', '212cf3516beca40a-1x1', 1, 'running', 'heat', 1, '{"suits":1,"seats":8,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":300,"bots":[],"start":"ready","title":"Friday cup","shows_invite":false,"grade":null,"kind":"heat","rated":false,"day":null,"source":null,"tournament":"212cf3516beca40a","number":1,"is_listed":false}', NULL, '5a596f387d59c77a98bd02ca2da69ec7', '8S 2S 3S TS 9S AS 8S 4S 7S 5S 7S 7S AS 7S 7S 3S AS 8S 7S 4S 9S QS 9S 8S 3S 5S 2S JS QS 6S 3S AS 4S 8S 5S 6S QS AS 8S 6S 7S KS QS AS QS JS 3S 6S 9S KS TS 5S 2S 6S 5S TS 5S JS 4S 6S JS JS TS AS KS 2S 3S KS 9S 4S JS 4S 2S QS 4S 9S 7S 2S QS KS 5S KS QS 4S 6S 2S TS KS 9S 6S 3S 9S 8S JS JS 5S 3S 8S 2S KS TS TS AS TS', 'proven', '[[0,5,1],[1,3,1],[2,6,1],[2,1,1],[2,3,1],[2,5,1],[2,6,1],[2,3,1],[4,9,1],[4,7,1],[5,1,3],[5,0,1],[5,0,1],[4,2,1],[7,4,2],"deal",[0,5,1],[1,3,1],[8,6,1],[8,3,1],[4,8,4],[8,1,5],[6,8,2],[6,1,3],[4,8,1],[3,6,3],[6,4,4],[6,3,1],[6,3,1],[6,4,1],[0,4,3],[8,6,4],[3,8,6],"deal",[1,2,1],[1,2,1],[1,0,1],[2,5,3],[5,1,6],[5,7,1],[5,8,1],[6,0,1],[7,2,2],[7,9,1],[8,2,2],[6,3,4],[1,5,7],[7,1,1],[7,6,1],[5,7,7],[7,3,8],[0,5,3],[1,0,2],[0,7,3],[3,1,1],[3,0,1],[3,4,1],[3,0,1],[3,6,1],[4,6,2],[7,4,4],[4,5,10],[8,6,7],[2,3,5],[9,5,2],[9,7,1],[6,9,11],[9,0,1],[9,8,1],[2,9,1],[3,0,5],[9,2,2],[2,9,2],[9,8,3],[0,2,9],[2,3,1],[0,6,1],[2,9,6],"deal",[0,6,1],[0,1,1],[4,5,1],[8,7,1],[3,8,1],[3,8,1],[8,1,7],[5,0,2],[7,3,2],[1,8,9],"deal",[1,6,1],[1,6,1],[2,9,1],[0,2,1],[6,2,5],[2,9,9],[9,0,11],[5,6,1],[8,4,1],[5,3,2],[6,4,2],[3,0,3],[4,1,4],[7,2,1],[9,5,1],[7,9,1],[0,6,1],[4,7,1],"deal",[8,4,1],[9,0,1],[8,0,9],[4,2,2],[1,6,5],[4,5,1],[6,5,7],[9,5,4],[2,5,3],[3,2,1],[2,7,2],[5,9,4],[7,3,4],[9,3,7]]', false, 'd8af7e91a3079dac', 23656, NULL, 1798517465090, false, 'tournament 212cf3516beca40a 1', 1798517465089, NULL, 'normal');
INSERT INTO public.rating_history VALUES ('6aa65c20c277e808', 1, 1, 'fbe2f72b03ee0b6d74c5', 25, '83a2a1423fcd4abe', 1798517457163, 0, 1, false, false);
INSERT INTO public.rating_history VALUES ('83a2a1423fcd4abe', 1, 1, 'fbe2f72b03ee0b6d74c5', 25, '6aa65c20c277e808', 1798517457163, 0, 1, false, false);
INSERT INTO public.ratings VALUES ('6aa65c20c277e808', 1, 25, 8.333333333333334, 0);
INSERT INTO public.ratings VALUES ('83a2a1423fcd4abe', 1, 25, 8.333333333333334, 0);
INSERT INTO public.recovery_keys VALUES ('83a2a1423fcd4abe', '9a9489015b2a620affee4e21beb312bc925690f094f2fee9f754daafcc030fd5');
INSERT INTO public.reports VALUES ('83a2a1423fcd4abe', '6aa65c20c277e808', '', 'Анна', '', 1798517457281);
INSERT INTO public.rooms VALUES ('3c11719576959792', 'FP7NFMYR', '6aa65c20c277e808', false, 1, 1798517441817);
INSERT INTO public.rooms VALUES ('7276109a9efc81aa', 'WPENYJTM', NULL, false, 1, 1798517451058);
INSERT INTO public.rooms VALUES ('a4878c6815061f9e', 'DHWPA4EN', NULL, false, 1, 1798517457163);
INSERT INTO public.rooms VALUES ('3d1aa3a49df1ec10', 'P3XT9K9J', NULL, false, 1, 1798517457233);
INSERT INTO public.rooms VALUES ('47f2d212500ebae1', 'EWJKDDAH', 'fb6687875ed1ca82', false, 1, 1798517457291);
INSERT INTO public.rooms VALUES ('f268db380859d1ea-1x1', '7FR9CDRM', NULL, false, 1, 1798517458006);
INSERT INTO public.rooms VALUES ('a516b2d2d5d580c0', 'ERPME3JD', '6908b482d5aa8839', false, 1, 1798517458460);
INSERT INTO public.rooms VALUES ('4e62e3dad82e3646', 'W3E3KJJT', NULL, false, 1, 1798517458496);
INSERT INTO public.rooms VALUES ('69d98f753e57f7f0', 'RCEHCDFW', NULL, false, 1, 1798517458981);
INSERT INTO public.rooms VALUES ('6deb8592862e4d73', 'XNKWWMHM', NULL, false, 1, 1798517465040);
INSERT INTO public.rooms VALUES ('212cf3516beca40a-1x1', '3PNH73JY', NULL, false, 1, 1798517465090);
INSERT INTO public.rooms VALUES ('57a005ebd2561c7a', '7XHWNYYY', NULL, false, 1, 1798517465136);
INSERT INTO public.runs VALUES ('d8af7e91a3079dac', NULL, NULL);
INSERT INTO public.schema_version VALUES (8);
INSERT INTO public.seals VALUES ('tournament 212cf3516beca40a 1');
INSERT INTO public.seats VALUES ('3c11719576959792', '6aa65c20c277e808', 0, true, false);
INSERT INTO public.seats VALUES ('3c11719576959792', '83a2a1423fcd4abe', 1, true, false);
INSERT INTO public.seats VALUES ('7276109a9efc81aa', '83a2a1423fcd4abe', 0, true, false);
INSERT INTO public.seats VALUES ('a4878c6815061f9e', '6aa65c20c277e808', 0, true, false);
INSERT INTO public.seats VALUES ('a4878c6815061f9e', '83a2a1423fcd4abe', 1, true, false);
INSERT INTO public.seats VALUES ('3d1aa3a49df1ec10', '6aa65c20c277e808', 0, true, false);
INSERT INTO public.seats VALUES ('47f2d212500ebae1', 'fb6687875ed1ca82', 0, true, false);
INSERT INTO public.seats VALUES ('f268db380859d1ea-1x1', '8c055ce1d995cd69', 0, true, false);
INSERT INTO public.seats VALUES ('f268db380859d1ea-1x1', '9c5b8b893ac1e3b8', 1, true, false);
INSERT INTO public.seats VALUES ('a516b2d2d5d580c0', '6908b482d5aa8839', 0, true, false);
INSERT INTO public.seats VALUES ('4e62e3dad82e3646', '3f68187209be5897', 0, true, false);
INSERT INTO public.seats VALUES ('69d98f753e57f7f0', '139b77d2d2ca191d', 0, true, false);
INSERT INTO public.seats VALUES ('6deb8592862e4d73', 'f4469460d7ff4e92', 0, true, false);
INSERT INTO public.seats VALUES ('6deb8592862e4d73', '071875e3c0f13de8', 1, true, false);
INSERT INTO public.seats VALUES ('212cf3516beca40a-1x1', '4555f6af179bffa3', 0, true, false);
INSERT INTO public.seats VALUES ('212cf3516beca40a-1x1', 'edc598fc4b91407c', 1, true, false);
INSERT INTO public.seats VALUES ('57a005ebd2561c7a', '96864373e9a0955b', 0, true, false);
INSERT INTO public.site VALUES (1, '5534ca76');
INSERT INTO public.timelines VALUES ('e90761377f8b9cb8be80', '6aa65c20c277e808', 1, 101, '[[8,"deal"],[9,"deal"],[9,"deal"],[10,"deal"],[10,"deal"],[10,[0,4,1]],[13,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[0,4,1]],[13,[1,4,1]],[14,[2,4,1]],[14,[3,4,1]],[14,[5,4,1]],[14,[6,4,1]],[14,[7,4,1]],[14,[8,4,1]],[14,[9,0,1]],[14,[1,0,1]],[14,[2,0,1]],[14,[3,0,1]],[14,[4,0,1]],[14,[5,0,1]],[17,[6,0,1]],[17,[7,0,1]],[17,[8,0,1]],[17,[9,0,1]],[17,[1,0,1]],[17,[2,0,1]],[17,[0,1,1]],[17,[3,1,1]],[26,[4,1,1]],[26,[5,1,1]],[26,[6,1,1]],[26,[7,1,1]],[26,[8,1,1]],[26,[9,1,1]],[26,[0,1,1]],[26,[2,1,1]],[26,[3,1,1]],[27,[4,1,1]],[27,[5,0,1]],[27,[6,0,1]],[27,[7,0,1]],[27,[8,0,1]],[27,[9,0,1]],[27,[1,0,1]],[27,[2,0,1]],[27,[3,0,1]],[27,[4,0,1]],[27,[5,0,1]],[27,[6,0,1]],[29,[7,0,1]],[29,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[29,[2,0,1]],[30,[3,0,1]],[30,[4,0,1]],[30,[5,0,1]],[30,[6,0,1]],[30,[7,0,1]],[30,[8,0,1]],[35,[9,0,1]],[35,[1,0,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,1,1]],[35,[5,1,1]],[35,[6,1,1]],[35,[7,1,1]],[35,[8,1,1]],[35,[9,1,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[36,[4,0,1]],[36,[5,0,1]],[36,[6,0,1]],[36,[7,0,1]],[36,[8,0,1]],[36,[9,0,1]],[36,[1,0,1]],[36,[2,0,1]],[36,[3,0,1]],[39,[4,0,1]],[39,[5,0,1]],[39,[6,0,1]],[40,[7,0,1]],[40,[8,0,1]],[40,[9,0,1]],[40,[1,0,1]],[40,[2,0,1]],[40,[3,0,1]],[45,[4,0,1]],[45,[5,0,1]],[45,[6,0,1]],[45,[7,0,1]],[45,[8,0,1]],[45,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('e90761377f8b9cb8be80', '83a2a1423fcd4abe', 1, 3, '[[57,"deal"],[58,"hint"],[58,"undo"]]');
INSERT INTO public.timelines VALUES ('378a2a5ae6da87f0b6df', '6aa65c20c277e808', 1, 1, '[[6,"deal"]]');
INSERT INTO public.timelines VALUES ('a6a2f90be6ad48eef9a7', '96864373e9a0955b', 1, 3, '[[5621,"deal"],[5622,"deal"],[5622,"undo"]]');
INSERT INTO public.tokens VALUES ('7b65653e6126a4d7bcfd62a6c4f738a4971c640be326d9237e842dae1ceaf697', '6aa65c20c277e808');
INSERT INTO public.tokens VALUES ('93a49519ffc3ed844d275b4fe712d564ab8b4a7dac018b0f52e71847ef6e3be2', '83a2a1423fcd4abe');
INSERT INTO public.tokens VALUES ('dd6126550f7a87fe20d7fcdb2274e0894a4a77cafc342a12b99321b8f8d79ddc', 'fb6687875ed1ca82');
INSERT INTO public.tokens VALUES ('e86f0139fcb80320524ae8e98b5536ec0bf42c0d684c4ea2d37fa1fb0c357df8', '00df4ab8f8b7267a');
INSERT INTO public.tokens VALUES ('a51f8b239e97a983dcb18e8c49c2ec341fda1733b354d6b7a5b863d688ac1b39', '8c055ce1d995cd69');
INSERT INTO public.tokens VALUES ('6e82ee0b48e1f842e91ab3e6d84ca2d74c23d185f38e7ad80fc18892be1b2982', '9c5b8b893ac1e3b8');
INSERT INTO public.tokens VALUES ('4c47d40ac63f572ca4b2327a41d03fc00de02dfc3c8fa7e5305d9410c2b90289', '3f68187209be5897');
INSERT INTO public.tokens VALUES ('ebe0bbb42d86a354a8e037ecdb33a568f30de980fbfe4f695b8b3ec79af66194', '139b77d2d2ca191d');
INSERT INTO public.tokens VALUES ('e68ca7e0b87b35275bc0b7d4fdcd79943c07f05221b20494e4ed2cfa3a76a6b2', '96864373e9a0955b');
INSERT INTO public.tokens VALUES ('c5b787686dd05792c8e8ef934e184ef793e29c249d634856ec0bb0f02af55b95', 'f4469460d7ff4e92');
INSERT INTO public.tokens VALUES ('4890a1a4c3d166986016702c15b6f5227d4be4df27380ecd663ca5b317db7655', '071875e3c0f13de8');
INSERT INTO public.tokens VALUES ('e2817ddbad1338ba539c50fc2456673b40f340c2fc2c04c3eba883a4a9b77fb3', '6908b482d5aa8839');
INSERT INTO public.tokens VALUES ('72e30129305c14bc21a8dfccf8d370c9b394deb436d042ad3b999729f55db8ed', 'a8b8d349d06ba212');
INSERT INTO public.tokens VALUES ('64d3f4d1ef2413ed95b5f01183a970fec891c86bad2781590a9bf434e0e1ec91', '4555f6af179bffa3');
INSERT INTO public.tokens VALUES ('a5e6c127cd8bae4681d64ca2a8bb9427b053e64cfd1d5553653a1fcd6357aa5b', 'edc598fc4b91407c');
INSERT INTO public.tournament_deals VALUES ('212cf3516beca40a', 1, '5a596f387d59c77a98bd02ca2da69ec7', '[[0,5,1],[1,3,1],[2,6,1],[2,1,1],[2,3,1],[2,5,1],[2,6,1],[2,3,1],[4,9,1],[4,7,1],[5,1,3],[5,0,1],[5,0,1],[4,2,1],[7,4,2],"deal",[0,5,1],[1,3,1],[8,6,1],[8,3,1],[4,8,4],[8,1,5],[6,8,2],[6,1,3],[4,8,1],[3,6,3],[6,4,4],[6,3,1],[6,3,1],[6,4,1],[0,4,3],[8,6,4],[3,8,6],"deal",[1,2,1],[1,2,1],[1,0,1],[2,5,3],[5,1,6],[5,7,1],[5,8,1],[6,0,1],[7,2,2],[7,9,1],[8,2,2],[6,3,4],[1,5,7],[7,1,1],[7,6,1],[5,7,7],[7,3,8],[0,5,3],[1,0,2],[0,7,3],[3,1,1],[3,0,1],[3,4,1],[3,0,1],[3,6,1],[4,6,2],[7,4,4],[4,5,10],[8,6,7],[2,3,5],[9,5,2],[9,7,1],[6,9,11],[9,0,1],[9,8,1],[2,9,1],[3,0,5],[9,2,2],[2,9,2],[9,8,3],[0,2,9],[2,3,1],[0,6,1],[2,9,6],"deal",[0,6,1],[0,1,1],[4,5,1],[8,7,1],[3,8,1],[3,8,1],[8,1,7],[5,0,2],[7,3,2],[1,8,9],"deal",[1,6,1],[1,6,1],[2,9,1],[0,2,1],[6,2,5],[2,9,9],[9,0,11],[5,6,1],[8,4,1],[5,3,2],[6,4,2],[3,0,3],[4,1,4],[7,2,1],[9,5,1],[7,9,1],[0,6,1],[4,7,1],"deal",[8,4,1],[9,0,1],[8,0,9],[4,2,2],[1,6,5],[4,5,1],[6,5,7],[9,5,4],[2,5,3],[3,2,1],[2,7,2],[5,9,4],[7,3,4],[9,3,7]]', 'normal');
INSERT INTO public.tournament_entrants VALUES ('f268db380859d1ea', '8c055ce1d995cd69', 0, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('f268db380859d1ea', '9c5b8b893ac1e3b8', 1, 'active', 1, 0);
INSERT INTO public.tournament_entrants VALUES ('212cf3516beca40a', '4555f6af179bffa3', 0, 'active', NULL, NULL);
INSERT INTO public.tournament_entrants VALUES ('212cf3516beca40a', 'edc598fc4b91407c', 1, 'active', NULL, NULL);
INSERT INTO public.tournament_games VALUES ('f268db380859d1ea', '8c055ce1d995cd69', 1, 'f268db380859d1ea-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('f268db380859d1ea', '9c5b8b893ac1e3b8', 1, 'f268db380859d1ea-1x1', 0, 0, 44, 0, false, NULL);
INSERT INTO public.tournament_games VALUES ('212cf3516beca40a', '4555f6af179bffa3', 1, '212cf3516beca40a-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournament_games VALUES ('212cf3516beca40a', 'edc598fc4b91407c', 1, '212cf3516beca40a-1x1', 0, NULL, NULL, NULL, false, NULL);
INSERT INTO public.tournaments VALUES ('f268db380859d1ea', 'RATTEN4J', '00df4ab8f8b7267a', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798517457314, NULL, 0, 'finished', 1, 1, NULL, NULL, false, false, NULL, NULL, 1798517458007, NULL, NULL);
INSERT INTO public.tournaments VALUES ('212cf3516beca40a', 'DWKXX7AT', 'a8b8d349d06ba212', '{"name":"Friday cup","format":"rounds","rounds":1,"time_limit_s":null,"break_s":30,"starts_at":null,"repeat":null,"time_zone":null,"listed":false,"shows_invite":false,"suits":1,"grade":null,"hints":3,"undo":"free","countdown_s":0}', false, NULL, 1798517465054, NULL, 0, 'running', 1, 0, 1, NULL, false, false, NULL, NULL, NULL, 0, NULL);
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
