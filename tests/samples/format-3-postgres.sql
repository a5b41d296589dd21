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
    entrants integer DEFAULT 0 NOT NULL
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
    run text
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
    ended_at bigint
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
CREATE TABLE public.seats (
    room text NOT NULL,
    player text NOT NULL,
    "position" integer NOT NULL,
    plays boolean NOT NULL,
    ready boolean NOT NULL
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
INSERT INTO public.analyses VALUES ('72e68db4bea0f411142f', '0f7e506d0c330de7', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-26', 1, '5578b7a6ac9f9e83', '3f882275314ef0e2', '805aa8d837ebb4395507', 188978561024, 4294966797, false);
INSERT INTO public.attempts VALUES ('2026-12-26', 1, '87a27b07e109059d', 'db2a1f08f2dcca31', 'f30994f37565aa9b90f3', NULL, NULL, false);
INSERT INTO public.dailies VALUES ('2026-12-26', 2, 'a484faf7314a57557149539cc4b82e9c', '[[3,6,1],[4,3,1],[0,3,1],[0,1,1],[0,9,1],[4,2,1],[5,6,1],[8,6,1],[6,8,4],[8,6,4],[9,3,2],[9,2,1],[5,2,1],[5,3,1],"deal",[5,4,1],[5,1,1],[5,0,1],[9,5,1],[3,9,1],[3,8,3],"deal",[5,1,1],[1,6,2],[4,1,1],[8,4,1],[2,8,1],"deal",[7,8,1],[9,6,2],[8,9,2],[1,4,1],[9,1,4],[9,5,1],[9,3,1],[1,5,5],[8,5,4],[6,1,3],[4,6,1],[4,8,1],[4,8,3],[4,0,1],[3,6,2],[4,3,1],[1,4,3],[1,9,1],[1,0,1],[5,1,11],[8,1,4],[4,0,4],[1,4,5],[4,1,5],[1,0,6],[0,4,1],[3,0,2],"deal",[3,9,1],[3,7,3],[0,3,1],[0,8,4],[1,7,1],[5,9,1],[6,5,1],[6,0,2],[0,7,3],[8,5,5],[7,5,6],[1,5,1],[1,9,1],[6,1,3],[1,0,4],[0,9,5],[6,7,1],[9,3,9],[6,1,1],[0,4,1],[6,0,5],[6,7,1],[5,6,1],[6,3,2],[7,0,4],[8,3,1],[8,5,1],[9,8,1],[7,6,1],[4,7,1],[6,9,1],[6,4,1],[2,6,1],[9,4,1],[2,7,1],[3,2,2],[3,5,1],[2,3,3],[2,9,1],[6,2,1],[8,5,2],[2,6,4],[2,8,1],[2,0,1],[3,2,4],[2,5,5],[7,3,1],[7,0,2],[2,0,1],[4,2,1],[7,0,1],[7,4,1],[7,9,1],[6,7,4],[7,8,5],[8,7,7],[8,0,1],[4,6,2],[2,4,2],[4,2,3],[7,4,8],[0,7,1],[4,8,1],"deal",[0,5,1],[1,3,1],[2,6,1],[7,5,1],[5,7,3],[3,5,2],[9,5,1],[3,5,1],[4,9,1],[2,8,3],[8,4,5],[6,1,2],[0,1,1],[6,9,2],[7,1,4],[9,1,5]]', 0);
INSERT INTO public.dailies VALUES ('2026-12-26', 4, '32df278884c2db457698b5c954471513', '[[4,1,1],[7,9,1],[4,5,1],[7,4,1],[4,1,2],[4,9,1],[4,7,1],[6,9,1],[3,6,1],[6,3,2],[2,6,1],[2,6,1],[0,4,1],[0,6,1],[6,0,4],[1,6,2],[8,0,1],[4,6,1],[8,4,1],[9,8,1],[3,6,3],[5,6,1],[5,9,1],[1,5,2],[3,2,1],[2,4,2],[5,4,3],[3,5,1],[3,9,1],[2,3,1],[5,4,2],[5,2,1],[8,5,2],[8,0,1],[8,2,1],[9,8,2],[9,4,3],[9,0,1],[2,9,3],[8,4,2],[1,8,1],[2,1,1],[5,2,2],[7,5,2],[6,7,1],"deal","deal",[2,0,1],[5,3,1],[6,5,1],[6,7,1],[6,2,3],[6,3,1],[6,0,3],[4,7,1],[6,4,1],[2,0,4],[1,2,1],[4,8,2],[4,6,2],[9,4,1],[8,1,3],[8,4,1],[9,8,1],[3,9,1],[4,3,5],"deal",[2,3,1],"deal",[0,4,1],[7,1,1],[9,2,2],[9,6,1],[4,9,2],[4,3,1],[4,7,2],[2,3,3],[2,8,3],[4,2,3],[4,0,2],[6,7,1],[1,6,2],[8,1,4],[9,8,6],[2,0,3],[3,2,3],[3,0,1],[2,0,3],[8,2,7],"deal",[2,4,1],[2,6,7],[0,2,4],[0,1,1],[0,7,3],[4,3,2],[2,1,4],[0,2,3],[0,2,9],[5,2,1],[1,0,4],[0,7,5],[0,1,1],[8,2,1],[8,9,2],[1,9,3],[1,9,5],[1,4,3],[1,8,1],[9,1,11],[9,3,1],[9,2,1],[1,0,1],[5,9,1],[5,1,1],[7,5,9],[7,0,1],[1,5,2],[1,6,1],[3,1,1],[7,3,3],[9,7,1],[5,9,2],[7,5,2],[9,7,2],[6,9,1],[7,6,3],[7,0,1],[7,4,1],[7,9,2],[3,7,6],[3,4,1],[6,3,11],[7,8,7],[0,7,3],[3,0,6],[0,6,1],[5,0,3],[0,8,4],[6,0,4],[6,8,1],[9,0,2],[3,1,1],[3,2,1],[3,5,1],[4,3,5],[0,3,7],[1,2,2],[2,5,5],[5,4,6],[6,9,2],[7,4,3],[9,4,3]]', 0);
INSERT INTO public.dailies VALUES ('2026-12-27', 1, '1e444453e7b55cc146f68ef9761bd0c2', '[[0,9,1],[1,0,1],[1,4,1],[2,4,1],[1,2,1],[6,2,1],[1,6,1],[1,8,1],[8,4,2],[1,8,1],[5,4,1],[8,6,2],[8,6,1],[2,1,3],[6,2,5],"deal",[3,0,2],[3,2,1],[5,1,1],[5,2,1],[6,9,1],[8,6,1],[5,3,1],"deal",[2,0,1],[1,2,1],[1,8,2],[4,7,2],[5,3,1],[6,1,1],[6,7,2],[4,5,6],[0,4,2],[7,8,5],[6,9,1],[5,6,7],"deal",[2,1,1],[3,5,1],[3,5,2],[6,3,1],[6,8,8],[8,2,9],[8,1,7],[3,8,3],[0,1,1],[0,1,3],[0,9,2],[0,1,1],[8,1,4],[2,1,4],[0,2,1],[0,5,1],[9,1,3],[2,9,3],[4,9,1],[4,2,3],[4,2,1],[0,1,1],[4,0,1],[4,0,1],[2,4,5],[3,2,1],[2,6,2],[2,0,1],[4,0,5],[8,2,1],[7,8,1],[3,4,1],[8,3,2],[7,8,2],[2,7,1],[7,2,2],[4,7,1],[7,6,2],[5,9,2],[8,2,1],[6,5,2],[9,4,8],[2,3,1],[7,6,1],[7,6,1],[9,7,2],[9,1,2],[0,9,8],[9,3,9],[4,1,7],[9,0,1],[9,2,1],[0,2,1],[4,2,1],[5,0,5],[6,1,2],[0,3,1],[0,4,2],"deal",[3,2,1],[3,8,1],[4,1,1],[5,9,1],[1,5,2],[7,4,1],[8,0,2],[4,2,3],[9,3,2],[6,9,1],[1,6,2],[5,3,3],[7,3,2],[2,1,5],[2,4,2],[0,5,1],[2,7,1],"deal",[0,6,1],[3,1,1],[4,2,1],[5,3,1],[6,4,2],[7,3,1],[6,3,4],[0,4,4],[2,9,4],[5,4,1],[4,9,8],[8,9,1],[4,7,1],[7,8,2],[8,1,3],[9,1,3],[1,0,8],[1,0,5]]', 0);
INSERT INTO public.dailies VALUES ('2026-12-27', 2, 'b95bcf302f3178c4bf5d209bf5917bf0', '[[0,2,1],[0,6,1],[0,6,1],[1,0,1],[1,6,1],[5,6,1],[5,4,1],[5,4,1],[5,0,1],[5,6,1],[1,0,1],[8,5,1],[6,8,2],[8,0,3],[6,8,2],[2,8,2],[3,2,1],[6,3,2],[8,6,2],[2,5,2],[2,8,1],[4,8,3],[3,5,3],[2,3,1],[2,0,1],[7,0,1],[7,3,1],[7,3,1],[7,2,1],[3,7,4],[6,3,3],[6,7,1],[8,7,7],[3,5,4],[0,3,7],[8,4,1],[5,8,7],[4,7,2],[4,6,1],[7,6,2],[0,2,2],[0,7,1],[0,1,1],[8,1,8],[9,0,1],[2,5,2],[3,1,2],[9,8,1],[9,4,1],[5,9,5],[9,5,6],[8,9,1],[9,4,2],[1,8,12],[1,9,1],"deal",[9,6,2],[0,6,1],[8,9,1],[8,1,12],[2,8,1],[6,2,4],[6,5,4],[5,2,5],[2,5,7],[0,3,1],[4,0,1],[4,5,3],[1,8,1],[4,1,1],[0,1,1],[8,0,1],[3,8,8],"deal",[4,2,2],[0,3,1],[1,7,1],[1,4,1],[6,1,1],[6,8,1],[3,6,2],[9,3,1],[7,9,2],[8,0,2],[8,2,9],[1,3,2],[0,1,2],[7,8,1],"deal",[0,3,1],[0,7,1],[5,1,1],[1,0,2],[1,4,2],[2,5,1],[5,4,2],[5,4,3],[3,1,4],[4,5,5],[5,3,4],[1,5,4],[2,1,12],[2,0,4],[5,2,4],[9,5,1],[7,9,3],[4,7,3],"deal",[5,7,2],[5,8,1],[0,7,1],[1,5,1],[1,6,12],[3,5,1],[6,7,1],[2,6,1],[8,1,2],[4,8,1],[2,9,4],[8,2,2],"deal",[6,8,4],[1,9,1],[0,1,1],[5,0,1],[2,5,1],[4,2,1],[7,4,1],[7,8,8],[9,5,2],[9,2,5],[2,5,8],[3,9,1],[3,0,6],[1,9,3],[4,9,2],[8,9,1]]', 0);
INSERT INTO public.dailies VALUES ('2026-12-27', 4, '81767a39ab3d4787757ce9f06215f8a9', '[[0,2,1],[0,1,1],[9,0,1],[9,4,1],[9,7,1],[9,3,1],[9,8,1],[1,8,2],[4,8,1],[5,4,1],[5,8,1],[5,9,1],[5,7,1],[5,7,1],[7,1,4],[4,6,2],[4,5,1],[4,2,1],[2,0,3],[2,4,1],[2,5,1],[2,0,1],[7,0,1],[7,2,1],[7,4,1],[1,7,5],[0,1,5],[9,1,1],[8,9,2],[0,5,2],[0,7,1],[8,7,4],[6,8,2],[8,0,3],[8,0,1],[9,7,2],[3,9,1],[8,3,1],[4,1,3],[8,4,1],[2,8,1],[6,4,1],[6,5,1],[2,6,1],[8,6,1],[4,8,1],[4,2,2],[1,8,3],[1,2,1],[1,4,6],[1,5,1],[8,1,3],[2,4,1],[2,5,3],[7,2,2],[8,5,1],[6,8,1],[3,7,2],[6,3,2],[8,3,1],[0,8,5],[9,0,1],[4,9,1],[1,4,4],"deal",[4,6,1],[6,0,2],[8,6,1],[8,3,5],[6,7,2],[7,8,3],[4,2,10],[7,4,2],[7,6,4],[3,7,6],[3,8,1],[4,6,2],[0,4,2],[7,0,7],[4,7,2],[3,4,3],"deal",[2,6,1],[2,6,10],[3,4,1],[3,2,1],[6,3,12],[6,7,2],[6,0,5],[3,6,1],[3,4,1],[0,6,6],[8,3,1],[5,8,1],[7,6,2],"deal",[6,7,1],[6,7,2],[0,5,1],[9,8,1],[4,9,1],[4,3,2],[7,4,4],[6,9,7],[1,6,1],[3,5,2],[2,1,1],[6,2,1],[9,6,7],[2,9,1],[5,3,2],[2,8,2],[2,3,2],[6,8,7],[3,2,2],[8,6,7],"deal",[8,9,3],[2,4,1],[2,3,2],[0,2,1],[0,9,8],[0,6,1],[4,8,2],[4,7,5],[6,8,9],[9,2,12],[9,6,1],[1,9,1],[7,1,6],[0,7,1],[8,0,9],[6,8,1],[9,6,3],[9,7,1],[3,9,3],[7,3,2],"deal",[3,5,1],[3,8,2],[1,3,1],[1,9,6],[5,1,1],[6,1,1],[6,0,3],[5,7,1],[5,6,1],[5,7,2],[5,2,1],[8,5,3],[7,8,4],[2,7,2],[2,6,12],[0,2,4],[0,4,9],[5,1,4],[3,5,3],[7,0,3],[1,7,5],[3,1,1],[5,3,6],[7,5,7],[7,4,5],[6,7,12],[1,4,3],[3,2,7],[5,3,8],[1,5,1],[1,2,1],[0,1,3],[1,4,4],[4,6,12],[5,0,2],[8,5,5],[8,1,2],[5,8,7],[9,0,7],[9,8,4],[3,8,8],[0,1,9],[1,5,11]]', 0);
INSERT INTO public.dailies VALUES ('2026-12-26', 1, '677c6662550472ced0a54fa83b7e0976', '[[0,2,1],[0,4,1],[2,0,2],[0,2,3],[0,4,1],[0,5,1],[1,5,1],[1,8,1],[2,7,4],[2,5,1],[4,5,3],[5,2,7],[7,2,5],[2,3,1],[2,8,1],[3,7,2],[8,9,3],[8,1,1],[3,2,1],[3,1,1],[3,1,1],[3,6,1],[7,1,3],[8,3,1],"deal",[5,2,2],[0,1,1],[1,2,2],[5,1,1],[2,6,5],[3,5,1],[3,4,2],[1,3,8],[1,5,1],[1,9,1],[1,0,1],[5,0,3],[4,3,3],[3,0,8],[8,9,2],[4,0,1],[4,8,1],[4,6,1],[6,7,7],[6,9,2],[6,1,1],[8,6,2],[6,8,3],[6,9,1],[7,3,8],"deal",[2,8,1],[3,7,1],[5,2,1],[3,2,11],[7,1,2],[0,7,1],[8,5,2],[9,4,1],[9,6,7],[9,8,4],[6,7,9],[9,2,1],[9,3,1],[7,9,11],[9,0,12],[7,3,1],[3,9,2],[7,4,1],[1,0,3],[4,3,3],[3,7,2],[8,6,5],"deal",[8,0,3],[0,1,4],[4,2,1],[6,4,1],[9,2,1],[6,3,5],[9,4,3],[0,2,2],[2,3,4],[3,1,8],[2,6,1],[3,8,2],[7,9,1],[7,0,2],[5,7,1],"deal",[3,2,2],[0,5,1],[1,7,1],[2,8,3],[5,1,2],[6,8,1],[9,5,1],[0,5,3],[4,0,1],[7,4,2],[5,4,6],[8,3,5],[8,0,2],[0,4,1],[0,8,1],"deal",[0,8,2],[1,9,1],[8,2,3],[9,2,2],[3,9,1],[3,9,5],[9,2,7],[5,2,1],[7,5,1],[4,0,1],[6,4,1],[0,6,1],[2,6,2],[4,8,2],[5,8,2],[6,8,4],[7,8,1],[8,1,10]]', 1);
INSERT INTO public.documents VALUES ('72e68db4bea0f411142f', '{"summary":{"id":"72e68db4bea0f411142f","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200},"commitment":null,"chosen":true,"standings":[{"player":"5578b7a6ac9f9e83","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":38},"time_ms":38,"place":1},{"player":"0f7e506d0c330de7","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":55,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":55,"type":"resign","player":"0f7e506d0c330de7"}]}');
INSERT INTO public.documents VALUES ('48a56d07064cbe3698d5', '{"summary":{"id":"48a56d07064cbe3698d5","phase":"finished","kind":"ghost","rated":false,"source":"72e68db4bea0f411142f","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200},"commitment":null,"chosen":true,"standings":[{"player":"0f7e506d0c330de7","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":2},{"player":"5578b7a6ac9f9e83","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":38},"time_ms":38,"place":1,"ghost":true,"bot":null},{"player":"ghost-0f7e506d0c330de7","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":55,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"0f7e506d0c330de7"}]}');
INSERT INTO public.documents VALUES ('4ef35a1ac95eed0fb9df', '{"summary":{"id":"4ef35a1ac95eed0fb9df","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200},"commitment":"cbf6c6a2796b4f9c7a24a6a04ca987fa3b5e2a9355000a5f68082c7450de244e","chosen":false,"standings":[{"player":"5578b7a6ac9f9e83","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1},{"player":"0f7e506d0c330de7","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":4,"type":"resign","player":"5578b7a6ac9f9e83"},{"time_ms":8,"type":"resign","player":"0f7e506d0c330de7"}]}');
INSERT INTO public.documents VALUES ('805aa8d837ebb4395507', '{"summary":{"id":"805aa8d837ebb4395507","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-26","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200},"commitment":"4bb989dde339205bd644407dc9097b031bd22bcaf604f053d951195f83ee59de","chosen":false,"standings":[{"player":"5578b7a6ac9f9e83","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":6,"type":"resign","player":"5578b7a6ac9f9e83"}]}');
INSERT INTO public.entrants VALUES ('72e68db4bea0f411142f', '5578b7a6ac9f9e83', 0, 'won', 1, 38, 1199, '{"player":"5578b7a6ac9f9e83","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":38},"time_ms":38,"place":1}', false);
INSERT INTO public.entrants VALUES ('72e68db4bea0f411142f', '0f7e506d0c330de7', 1, 'resigned', 2, 55, 498, '{"player":"0f7e506d0c330de7","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":55,"place":2}', false);
INSERT INTO public.entrants VALUES ('48a56d07064cbe3698d5', '0f7e506d0c330de7', 0, 'resigned', 2, 4, 500, '{"player":"0f7e506d0c330de7","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":2}', false);
INSERT INTO public.entrants VALUES ('4ef35a1ac95eed0fb9df', '5578b7a6ac9f9e83', 0, 'resigned', 1, 4, 500, '{"player":"5578b7a6ac9f9e83","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}', false);
INSERT INTO public.entrants VALUES ('4ef35a1ac95eed0fb9df', '0f7e506d0c330de7', 1, 'resigned', 1, 8, 500, '{"player":"0f7e506d0c330de7","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}', false);
INSERT INTO public.entrants VALUES ('805aa8d837ebb4395507', '5578b7a6ac9f9e83', 0, 'resigned', 1, 6, 499, '{"player":"5578b7a6ac9f9e83","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":1}', false);
INSERT INTO public.entrants VALUES ('f0356fcb96bd5199a501', '5a11906fac0a992d', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('f30994f37565aa9b90f3', '87a27b07e109059d', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('50b5265b20393a8651a5', '990e079f6ee27af0', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('ef7efda2c51c5ec209fd', 'f99d2cb6e9447ab5', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('ef7efda2c51c5ec209fd', '2b28a7fbacd7c576', 1, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('07f2ba389ebfc33cca2b', '39eaddc412ddf265', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.events VALUES ('72e68db4bea0f411142f', 0, 55, 'resign', '0f7e506d0c330de7');
INSERT INTO public.events VALUES ('48a56d07064cbe3698d5', 0, 4, 'resign', '0f7e506d0c330de7');
INSERT INTO public.events VALUES ('4ef35a1ac95eed0fb9df', 0, 4, 'resign', '5578b7a6ac9f9e83');
INSERT INTO public.events VALUES ('4ef35a1ac95eed0fb9df', 1, 8, 'resign', '0f7e506d0c330de7');
INSERT INTO public.events VALUES ('805aa8d837ebb4395507', 0, 6, 'resign', '5578b7a6ac9f9e83');
INSERT INTO public.ghosts VALUES ('48a56d07064cbe3698d5', '5578b7a6ac9f9e83', 0, '[]', false, 38, '5578b7a6ac9f9e83', NULL, '72e68db4bea0f411142f');
INSERT INTO public.ghosts VALUES ('48a56d07064cbe3698d5', 'ghost-0f7e506d0c330de7', 1, '[]', true, 55, '0f7e506d0c330de7', NULL, '72e68db4bea0f411142f');
INSERT INTO public.ghosts VALUES ('f0356fcb96bd5199a501', 'bot-1', 0, '[[23835,[1,7,1]],[35533,[5,9,1]],[42358,[6,9,1]],[45710,[7,4,2]],[66174,[7,8,1]],[72840,[1,7,1]],[80855,[1,3,1]],[82226,[2,3,1]],[86323,[2,0,1]],[96171,[6,0,1]],[101933,[6,1,1]],[107589,[7,4,2]],[109645,[7,1,1]],[116417,[3,7,3]],[133217,[9,7,3]],[140075,[0,9,3]],[146961,[0,2,1]],[153112,[0,3,1]],[154374,[0,8,1]],[155597,[0,6,1]],[157166,[6,2,2]],[166503,[6,0,1]],[170546,[8,6,3]],[191030,[9,8,4]],[194326,[9,2,1]],[195728,[3,9,2]],[197414,[5,0,1]],[203323,"deal"],[221847,[0,1,1]],[227268,[0,9,3]],[229335,[2,1,1]],[235619,[4,7,1]],[241231,[3,0,1]],[250828,[3,0,1]],[258321,[3,0,1]],[264731,[5,3,1]],[271661,"deal"],[279515,[1,2,1]],[288512,[0,1,1]],[294001,[2,0,2]],[309851,[2,1,5]],[315811,[1,0,8]],[320274,[1,7,1]],[321503,[5,2,1]],[339760,[5,7,1]],[351361,[3,4,1]],[364719,[7,3,3]],[367997,[2,0,2]],[373709,[2,0,1]],[382008,[2,3,1]],[388879,[4,0,2]],[398208,[4,2,5]],[402799,[4,5,1]],[410415,[4,5,1]],[413432,[4,5,1]],[422172,[6,5,1]],[428509,[9,4,1]],[431423,[4,1,2]],[456802,[0,1,4]],[461089,[1,9,6]],[463113,[1,4,3]],[475214,"deal"],[486203,[0,1,1]],[488525,[0,1,1]],[490217,[1,3,3]],[492838,[2,5,1]],[500516,[3,1,4]],[511144,[5,1,2]],[514551,[6,3,1]],[516574,[8,9,1]],[519914,[9,5,2]],[522721,[2,3,5]],[526547,[6,0,1]],[540312,[3,6,10]],[545191,[9,4,1]],[548182,[3,2,2]],[558047,[3,5,1]],[560914,[1,3,7]],[566913,[1,2,1]],[578819,[7,1,1]],[584415,[7,2,2]],[588198,[8,6,1]],[591945,[3,2,5]],[607690,[2,7,4]],[612664,[8,9,1]],[619833,[8,7,2]],[627085,[8,7,3]],[642591,[8,3,1]],[646881,[8,4,1]],[667485,[5,8,8]],[673858,"deal"],[678971,[1,3,1]],[682327,[4,0,1]],[694201,[5,8,1]],[701604,[3,5,2]],[706901,[1,9,1]],[712126,[8,1,2]],[716066,[7,8,1]],[723889,[5,8,3]],[729063,[9,7,2]],[732994,[3,6,3]],[743993,[6,0,5]],[751102,[7,2,5]],[751805,[2,1,11]],[761484,[9,2,1]],[766878,[0,1,7]],[774177,[1,3,1]],[779863,[1,5,1]],[791009,[1,6,1]],[797996,[1,7,1]],[811025,[1,9,1]],[817945,[4,8,1]],[831810,"deal"],[867371,[8,6,2]],[870374,[0,2,1]],[878111,[1,2,1]],[880848,[3,6,1]],[895690,[5,3,1]],[898333,[6,3,4]],[904901,[7,2,1]],[907356,[0,3,1]],[909393,[4,0,1]],[911082,[2,4,4]],[917898,[4,9,9]],[920351,[9,1,11]],[931562,[2,0,2]],[935545,[3,5,7]],[939522,[5,6,8]],[948100,[6,7,9]],[952106,[7,0,10]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('f30994f37565aa9b90f3', '5578b7a6ac9f9e83', 0, '[]', true, 6, '5578b7a6ac9f9e83', NULL, '805aa8d837ebb4395507');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 10161, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 10661, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 11161, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 11661, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 12162, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 12662, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13163, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13663, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13852, '[]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13857, '[["f30994f37565aa9b90f3","87a27b07e109059d",1,5094,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13857, '[["f30994f37565aa9b90f3","87a27b07e109059d",2,5095,"deal"],["f30994f37565aa9b90f3","87a27b07e109059d",3,5095,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13859, '[["50b5265b20393a8651a5","990e079f6ee27af0",1,5068,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13859, '[["50b5265b20393a8651a5","990e079f6ee27af0",2,5069,"deal"],["50b5265b20393a8651a5","990e079f6ee27af0",3,5069,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13860, '[["07f2ba389ebfc33cca2b","39eaddc412ddf265",1,5038,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13861, '[["07f2ba389ebfc33cca2b","39eaddc412ddf265",2,5039,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13863, '[["07f2ba389ebfc33cca2b","39eaddc412ddf265",3,5041,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13864, '[["ef7efda2c51c5ec209fd","f99d2cb6e9447ab5",1,12,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13865, '[["ef7efda2c51c5ec209fd","f99d2cb6e9447ab5",2,13,"deal"],["ef7efda2c51c5ec209fd","f99d2cb6e9447ab5",3,13,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13866, '[["ef7efda2c51c5ec209fd","2b28a7fbacd7c576",1,14,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13867, '[["ef7efda2c51c5ec209fd","2b28a7fbacd7c576",2,14,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13869, '[["ef7efda2c51c5ec209fd","2b28a7fbacd7c576",3,17,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13870, '[["f0356fcb96bd5199a501","5a11906fac0a992d",1,5135,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13871, '[["f0356fcb96bd5199a501","5a11906fac0a992d",2,5135,"deal"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13873, '[["f0356fcb96bd5199a501","5a11906fac0a992d",3,5137,"undo"]]');
INSERT INTO public.journal VALUES ('6eb61688c20c909a', 13874, '[]');
INSERT INTO public.players VALUES ('5578b7a6ac9f9e83', 'Анна', 1798285213060, false, false);
INSERT INTO public.players VALUES ('0f7e506d0c330de7', 'Bo', 1798285213073, false, false);
INSERT INTO public.players VALUES ('c1422a05e0f867b2', 'Host', 1798285221470, false, false);
INSERT INTO public.players VALUES ('87a27b07e109059d', 'daily', 1798285221484, false, false);
INSERT INTO public.players VALUES ('990e079f6ee27af0', 'practice', 1798285221487, false, false);
INSERT INTO public.players VALUES ('39eaddc412ddf265', 'paused practice', 1798285221491, false, false);
INSERT INTO public.players VALUES ('f99d2cb6e9447ab5', 'match', 1798285221494, false, false);
INSERT INTO public.players VALUES ('2b28a7fbacd7c576', 'match rival', 1798285221497, false, false);
INSERT INTO public.players VALUES ('5a11906fac0a992d', 'Racer', 1798285221500, false, false);
INSERT INTO public.pool VALUES ('903d31608f4466162fb5c34bfcae42b2', 2, '[[6,5,1],[8,5,1],[8,9,1],[8,2,1],[9,8,1],[7,3,1],[8,4,2],[1,8,1],[1,8,1],[6,5,1],[6,8,1],[9,6,1],[8,5,4],[2,8,2],[2,5,1],[2,3,1],[2,8,1],[2,4,1],[2,6,1],[1,4,1],[9,1,1],[9,2,1],[9,0,1],[9,6,1],[1,9,2],[5,1,5],[0,6,2],[5,0,1],[1,5,6],[9,1,2],[0,6,2],[6,9,4],[5,6,9],[6,5,1],[5,6,2],[9,5,4],[0,7,1],[5,9,5],[5,2,1],[5,6,1],[4,5,5],[1,7,3],[4,5,1],[4,1,1],[5,4,1],[9,5,3],[4,9,1],[6,1,3],[3,6,3],[4,1,1],[4,3,1],[3,4,2],[6,3,3],[7,6,3],[3,7,4],[7,5,5],[9,5,1],"deal",[0,8,1],[1,3,1],[7,9,1],[3,7,2],[9,4,4],[3,6,1],[7,4,3],[8,3,2],[8,4,3],[2,8,1],[4,2,11],[1,2,1],[1,8,3],[3,5,3],[7,9,1],[7,9,1],[6,0,2],"deal",[1,4,1],[3,7,1],[5,0,1],[7,6,2],[7,2,1],[6,4,3],[9,6,1],[0,9,2],[2,7,2],"deal",[5,2,1],[1,7,1],[8,1,1],[8,1,1],"deal",[2,3,3],[2,7,1],[0,6,1],[0,5,1],[1,0,1],[3,7,4],[7,1,6],[7,2,1],[5,7,2],[5,1,4],[0,8,4],[7,0,3],[2,7,1],[5,9,1],[6,1,2],[4,2,1],[4,1,1],[2,4,1],[6,2,1],[6,8,4],[9,5,2],[9,6,1],[9,4,4],[4,1,10],[0,1,4],[1,8,1],[1,9,1],"deal",[7,4,4],[0,5,1],[3,8,1],[5,3,2],[1,5,1],[6,0,1],[8,6,2],[0,5,2],[1,5,2],[9,0,1],[2,1,1],[4,2,5],[2,6,6],[6,3,9],[1,4,1],[4,0,3],[5,0,7],[8,9,1],[9,0,2]]', '6eb61688c20c909a');
INSERT INTO public.pool VALUES ('f2b1cb6f30841f2172a093a569062484', 4, '[[1,5,1],[7,0,1],[8,2,1],[8,4,1],[9,4,1],[8,1,1],[5,1,2],[6,5,1],[5,6,2],[5,4,1],[9,5,1],[8,4,1],[3,8,1],[3,2,1],[8,3,1],[3,6,2],[3,7,1],[8,3,1],[3,4,2],[0,8,2],[0,6,1],[7,0,1],[5,7,2],[5,3,1],[0,5,2],[0,7,1],[0,5,1],[9,6,1],[4,7,3],[0,9,1],[4,0,4],[4,5,1],"deal",[4,1,1],[3,4,1],[3,2,1],[3,6,1],[2,4,2],[2,0,2],[1,3,2],[5,1,1],[2,5,1],"deal",[6,2,1],[7,6,1],[3,7,1],[3,9,2],[1,9,1],[1,4,3],[0,1,1],[2,9,2],[2,3,1],[2,8,1],[2,7,1],[2,0,1],[1,7,2],[1,0,1],[2,1,1],[1,8,2],[1,3,1],[1,2,1],[6,1,1],[7,0,2],[6,7,3],[7,3,6],[7,8,3],[6,9,1],[6,7,4],[1,0,2],[6,1,1],[6,2,1],[8,6,6],[7,8,7],[5,3,1],[5,2,2],[1,5,1],[7,1,1],[3,5,9],[0,3,2],[0,7,2],[3,7,2],[4,3,3],[4,0,1],[3,0,3],[7,3,2],[4,7,2],[7,8,5],[3,4,2],[0,3,3],[4,0,3],[9,0,1],[9,7,2],[9,2,1],[9,8,3],[2,8,1],[2,9,3],[9,1,4],[5,1,8],[7,1,2],[7,5,1],[9,7,1],[4,9,1],[4,8,1],[4,8,1],[7,8,2],[6,4,7],[5,6,1],[9,1,2],[9,6,1],[1,9,2],[5,7,1],"deal",[7,5,2],[0,1,1],[1,7,2],[2,1,1],[8,2,1],[8,5,4],[2,9,2],[4,8,1],[6,5,1],[9,2,3],"deal",[9,1,3],[0,6,1],[5,6,1],[6,3,3],[8,4,1],[1,8,4],[1,2,3],[8,1,6],[8,9,4],[8,5,2],[2,9,4],[3,9,4],[5,2,10],[6,5,3],[5,6,3],[3,8,1],"deal",[8,4,1],[2,8,1],[8,4,2],[2,0,10],[7,2,1],[7,1,1],[0,7,11],[5,0,1],[6,5,1],[1,5,8],[3,6,1],[0,6,2],[3,6,3],[6,2,9],[9,0,1],[9,0,12]]', '6eb61688c20c909a');
INSERT INTO public.pool VALUES ('f605e11c33d58de9f2bc12ae0168e1e4', 1, '[[1,5,1],[1,6,1],[6,7,2],[6,4,1],[1,6,1],[6,0,2],[6,5,1],[4,6,2],[4,1,1],[7,4,3],[1,7,2],[7,0,3],[7,0,1],[1,7,1],[1,3,1],[4,8,4],[9,5,1],[9,7,1],[9,6,1],[7,9,3],[9,0,4],[7,4,1],[2,1,1],[3,2,2],[2,4,3],[2,3,1],[2,5,1],[5,0,2],[0,7,1],[2,0,1],[2,5,1],[0,2,2],[0,8,1],[3,0,2],[3,8,1],[9,3,1],[0,1,3],[3,9,2],[3,7,1],[3,9,1],[8,3,7],[0,8,1],[5,0,4],"deal",[1,5,1],[0,1,1],[2,6,1],[3,5,1],[4,3,1],[3,1,8],[5,7,4],[6,8,2],[7,2,5],[5,1,1],[9,3,1],"deal",[3,5,2],[8,0,1],[8,6,3],[6,8,4],[7,6,1],[7,0,2],[0,3,4],[9,0,1],[0,8,2],[8,7,8],[8,1,1],[2,8,8],[8,3,9],[8,0,1],[1,2,2],[4,3,1],[4,8,5],[5,4,3],[7,8,6],[8,4,9],[0,4,1],"deal",[1,6,1],[1,6,1],[0,6,1],[2,7,1],[5,3,1],[6,3,4],[7,0,2],[0,3,5],[2,9,2],[4,0,1],[8,1,1],[9,8,3],[4,9,1],[5,2,1],[3,4,1],"deal",[3,1,11],[0,5,1],[4,5,1],[5,0,3],[7,1,1],[2,7,1],[2,7,1],[6,2,1],[6,8,5],[8,0,9],[9,0,1],[4,9,1],[9,0,5],[0,4,1],[0,9,1],[0,6,2],"deal",[0,1,3],[3,2,1],[4,2,1],[5,3,1],[8,5,1],[7,8,1],[3,2,2],[4,5,1],[5,1,3],[7,2,4],[1,2,4],[1,2,3],[6,1,1],[2,8,4],[6,8,2],[8,1,9],[9,1,2]]', '6eb61688c20c909a');
INSERT INTO public.races VALUES ('72e68db4bea0f411142f', '314df71cae8773da', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"race","rated":false,"day":null,"source":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 55, 1798285213160, false, NULL, NULL, 1798285213160);
INSERT INTO public.races VALUES ('48a56d07064cbe3698d5', 'aad21bb90ea1f050', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":null,"bots":[],"kind":"ghost","rated":false,"day":null,"source":"72e68db4bea0f411142f"}', '72e68db4bea0f411142f', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 4, 1798285216384, false, NULL, NULL, 1798285216384);
INSERT INTO public.races VALUES ('4ef35a1ac95eed0fb9df', '8b5517f105bd0b7e', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"kind":"match","rated":true,"day":null,"source":null}', NULL, 'ba49c7a47de8268deee16b01b03b1fba', '7S AS 2S TS 6S QS 2S 9S 3S 2S 4S AS 7S AS 9S QS JS 5S KS TS 5S 2S 5S 3S JS 5S KS KS 5S TS 8S JS 3S 2S 8S 7S 4S AS 6S 7S 3S KS 7S AS AS QS 7S 8S KS KS 6S 4S JS 4S JS KS 8S 8S 3S TS 7S 9S 9S JS 9S 5S 9S 9S 4S AS AS 2S 6S QS JS 7S QS TS 4S QS JS 6S 6S QS 8S 9S TS QS TS 6S 8S 3S 5S 4S 4S 5S TS 6S 8S 3S KS 3S 2S 2S', 'proven', '[[0,6,1],[0,1,1],[2,5,1],[2,0,1],[2,3,1],[2,6,1],[2,7,1],[2,1,1],[1,6,3],[4,6,1],[5,1,2],[5,4,1],[8,2,1],[5,8,1],[5,2,1],[5,9,1],[3,8,2],[8,0,4],[1,5,3],[1,2,1],[1,0,1],[3,0,1],[1,3,1],"deal",[2,7,1],[6,3,1],[6,7,7],[7,5,9],[7,8,2],[4,6,1],[9,5,3],"deal",[4,1,1],[4,0,2],[4,9,1],[1,8,2],[6,7,1],[7,6,2],[9,1,2],"deal",[0,2,1],[0,3,3],[0,5,1],[3,2,4],[0,3,8],[6,9,1],[6,0,4],[2,6,6],[3,6,6],[7,1,1],[8,3,1],"deal",[0,1,1],[1,2,2],[1,2,2],[2,1,5],[0,1,5],[6,2,1],[6,3,1],[1,6,1],[0,8,1],[2,4,2],[4,2,3],[5,0,1],[0,2,2],[6,7,2],[7,8,3],[8,2,5],[7,0,1],[3,7,2],[7,1,3],[7,3,1],[4,3,1],[3,2,6],[3,4,2],[3,6,2],[6,3,2],[3,8,3],[3,6,1],[8,3,9],[3,1,10],[4,1,3],[8,4,1],[9,4,1],[9,8,2],[4,1,3],[9,3,1],[9,5,1],[9,8,1],[0,9,1],[1,5,6],[2,8,6],[8,0,10],[8,0,1],[9,0,2],[5,0,9],[0,1,1],[5,2,1],[0,4,1],[0,8,1],[0,9,1],"deal",[3,4,2],[0,1,1],[1,4,2],[5,1,1],[2,5,1],[7,4,1],[4,7,6],[8,1,1],[9,7,1],[2,7,1],[7,5,9],[0,6,5],[1,4,3],[4,8,4],[8,9,5],[9,6,6],[6,0,12],[6,0,1]]', false, NULL, NULL, 8, 1798285221426, false, NULL, NULL, 1798285221426);
INSERT INTO public.races VALUES ('805aa8d837ebb4395507', '3f882275314ef0e2', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"kind":"daily","rated":false,"day":"2026-12-26","source":null}', NULL, '677c6662550472ced0a54fa83b7e0976', 'KS QS 5S 2S KS 7S 9S AS TS JS JS 6S 5S 2S AS JS AS 9S 5S QS 6S 9S KS 8S 9S 4S JS JS AS TS 3S JS 9S 9S KS 5S KS 7S TS 3S 7S 6S 4S KS 8S QS 3S 5S 7S 8S AS TS 2S 6S 2S 3S 6S TS 3S 4S 7S 8S 4S 7S TS 3S 5S AS 3S QS 8S 2S 6S 2S QS KS 5S TS 4S AS QS 7S 9S 3S JS 7S 4S 2S JS QS AS 8S 5S 4S TS 8S KS 6S 4S 2S 8S 6S QS 9S', 'proven', '[[0,2,1],[0,4,1],[2,0,2],[0,2,3],[0,4,1],[0,5,1],[1,5,1],[1,8,1],[2,7,4],[2,5,1],[4,5,3],[5,2,7],[7,2,5],[2,3,1],[2,8,1],[3,7,2],[8,9,3],[8,1,1],[3,2,1],[3,1,1],[3,1,1],[3,6,1],[7,1,3],[8,3,1],"deal",[5,2,2],[0,1,1],[1,2,2],[5,1,1],[2,6,5],[3,5,1],[3,4,2],[1,3,8],[1,5,1],[1,9,1],[1,0,1],[5,0,3],[4,3,3],[3,0,8],[8,9,2],[4,0,1],[4,8,1],[4,6,1],[6,7,7],[6,9,2],[6,1,1],[8,6,2],[6,8,3],[6,9,1],[7,3,8],"deal",[2,8,1],[3,7,1],[5,2,1],[3,2,11],[7,1,2],[0,7,1],[8,5,2],[9,4,1],[9,6,7],[9,8,4],[6,7,9],[9,2,1],[9,3,1],[7,9,11],[9,0,12],[7,3,1],[3,9,2],[7,4,1],[1,0,3],[4,3,3],[3,7,2],[8,6,5],"deal",[8,0,3],[0,1,4],[4,2,1],[6,4,1],[9,2,1],[6,3,5],[9,4,3],[0,2,2],[2,3,4],[3,1,8],[2,6,1],[3,8,2],[7,9,1],[7,0,2],[5,7,1],"deal",[3,2,2],[0,5,1],[1,7,1],[2,8,3],[5,1,2],[6,8,1],[9,5,1],[0,5,3],[4,0,1],[7,4,2],[5,4,6],[8,3,5],[8,0,2],[0,4,1],[0,8,1],"deal",[0,8,2],[1,9,1],[8,2,3],[9,2,2],[3,9,1],[3,9,5],[9,2,7],[5,2,1],[7,5,1],[4,0,1],[6,4,1],[0,6,1],[2,6,2],[4,8,2],[5,8,2],[6,8,4],[7,8,1],[8,1,10]]', false, NULL, NULL, 6, 1798285221462, false, 'daily 2026-12-26 1', NULL, 1798285221462);
INSERT INTO public.races VALUES ('f67a711e587ed5d5b8c4', '4e8b35f913c2c5fe', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"kind":"race","rated":false,"day":null,"source":null}', NULL, '71e952ace191f248e0ea668f3e5349bc', 'AS 3S 9S 7S KS 9S TS 2S 4S 9S JS 5S 6S KS QS JS TS TS KS TS KS 2S 6S 3S 7S TS 4S 9S 2S AS 9S QS 6S 7S JS 8S 9S 3S 6S 3S QS 7S 4S 7S AS AS QS 8S 2S 8S 7S 5S 4S 3S KS 8S 9S 6S 2S AS KS 2S JS TS 8S KS 7S AS 5S 6S AS 8S 5S JS 5S QS JS 3S 2S 4S JS 2S 7S 4S TS 4S AS 5S 6S KS 4S QS 8S 3S JS 5S 9S 3S TS QS 5S 8S 6S QS', 'proven', '[[0,7,1],[2,1,1],[3,1,1],[3,9,1],[4,8,1],[4,0,1],[8,1,2],[1,8,5],[8,1,6],[5,8,1],[3,5,1],[3,2,1],[0,3,2],[5,0,2],[8,2,2],[6,8,1],[6,5,1],[7,5,2],[7,6,1],[5,3,4],[1,3,6],[5,8,1],[9,5,2],"deal",[1,2,1],[1,2,1],[1,0,1],[2,9,3],[5,1,1],[9,8,4],[1,9,2],[2,1,4],[2,8,1],[8,0,6],[1,0,5],[2,0,1],[2,5,1],[4,1,1],"deal",[2,0,1],[4,5,1],[4,7,1],[0,2,2],[5,2,2],[8,0,1],[9,4,1],"deal",[2,1,1],[3,5,1],[3,4,1],[0,3,1],[4,5,2],[5,0,4],[9,2,1],[9,2,3],[9,7,1],[0,9,9],[9,1,10],[4,0,2],"deal",[1,3,1],[2,1,1],[2,0,9],[3,4,2],[6,3,1],[6,7,1],[7,5,2],[7,9,2],[4,7,3],[9,3,3],[7,9,5],[6,7,1],[1,9,3],[3,8,7],[5,1,3],[6,2,1],[6,3,2],[9,6,9],[6,1,10],[7,3,2],[7,6,1],[7,0,1],[8,6,8],[5,0,4],[8,1,1],[6,8,10],[0,5,6],[0,7,1],[3,0,1],[3,6,1],[3,9,1],"deal",[3,1,2],[0,5,1],[1,8,3],[2,4,1],[4,5,2],[5,2,4],[6,5,1],[7,2,1],[8,1,4],[1,2,5],[7,2,2],[9,4,1],[0,6,1],[5,4,7],[6,9,2],[8,4,1],[9,4,3]]', false, NULL, NULL, 0, 1798285221474, false, NULL, NULL, NULL);
INSERT INTO public.races VALUES ('f0356fcb96bd5199a501', '6f7b666f7340e9b1', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"kind":"race","rated":false,"day":null,"source":null}', NULL, 'ee63dba83351212fdcc0ecf336365df4', '9S TS 7S 5S 6S 3S 8S KS KS 5S 2S 9S 3S QS 9S QS 3S 7S 4S KS JS 9S 5S JS TS 8S 8S 2S 7S AS JS JS 5S QS JS 7S AS QS 5S 4S 4S AS 2S QS 5S 8S 7S 4S KS 9S 3S 3S TS QS 8S 9S 7S KS 8S JS AS 9S JS TS 6S 9S TS AS 2S 4S 8S TS JS 5S 6S 7S 3S 8S 6S 4S 6S AS 6S 7S KS AS 6S 2S QS QS TS 4S KS 2S 3S 2S 4S 2S KS 6S 5S AS 3S TS', 'proven', '[[1,7,1],[5,9,1],[6,9,1],[7,4,2],[7,8,1],[1,7,1],[1,3,1],[2,3,1],[2,0,1],[6,0,1],[6,1,1],[7,4,2],[7,1,1],[3,7,3],[9,7,3],[0,9,3],[0,2,1],[0,3,1],[0,8,1],[0,6,1],[6,2,2],[6,0,1],[8,6,3],[9,8,4],[9,2,1],[3,9,2],[5,0,1],"deal",[0,1,1],[0,9,3],[2,1,1],[4,7,1],[3,0,1],[3,0,1],[3,0,1],[5,3,1],"deal",[1,2,1],[0,1,1],[2,0,2],[2,1,5],[1,0,8],[1,7,1],[5,2,1],[5,7,1],[3,4,1],[7,3,3],[2,0,2],[2,0,1],[2,3,1],[4,0,2],[4,2,5],[4,5,1],[4,5,1],[4,5,1],[6,5,1],[9,4,1],[4,1,2],[0,1,4],[1,9,6],[1,4,3],"deal",[0,1,1],[0,1,1],[1,3,3],[2,5,1],[3,1,4],[5,1,2],[6,3,1],[8,9,1],[9,5,2],[2,3,5],[6,0,1],[3,6,10],[9,4,1],[3,2,2],[3,5,1],[1,3,7],[1,2,1],[7,1,1],[7,2,2],[8,6,1],[3,2,5],[2,7,4],[8,9,1],[8,7,2],[8,7,3],[8,3,1],[8,4,1],[5,8,8],"deal",[1,3,1],[4,0,1],[5,8,1],[3,5,2],[1,9,1],[8,1,2],[7,8,1],[5,8,3],[9,7,2],[3,6,3],[6,0,5],[7,2,5],[2,1,11],[9,2,1],[0,1,7],[1,3,1],[1,5,1],[1,6,1],[1,7,1],[1,9,1],[4,8,1],"deal",[8,6,2],[0,2,1],[1,2,1],[3,6,1],[5,3,1],[6,3,4],[7,2,1],[0,3,1],[4,0,1],[2,4,4],[4,9,9],[9,1,11],[2,0,2],[3,5,7],[5,6,8],[6,7,9],[7,0,10]]', false, '6eb61688c20c909a', 8735, NULL, 1798285221625, false, NULL, NULL, NULL);
INSERT INTO public.races VALUES ('f30994f37565aa9b90f3', 'db2a1f08f2dcca31', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"kind":"daily","rated":false,"day":"2026-12-26","source":null}', NULL, '677c6662550472ced0a54fa83b7e0976', 'KS QS 5S 2S KS 7S 9S AS TS JS JS 6S 5S 2S AS JS AS 9S 5S QS 6S 9S KS 8S 9S 4S JS JS AS TS 3S JS 9S 9S KS 5S KS 7S TS 3S 7S 6S 4S KS 8S QS 3S 5S 7S 8S AS TS 2S 6S 2S 3S 6S TS 3S 4S 7S 8S 4S 7S TS 3S 5S AS 3S QS 8S 2S 6S 2S QS KS 5S TS 4S AS QS 7S 9S 3S JS 7S 4S 2S JS QS AS 8S 5S 4S TS 8S KS 6S 4S 2S 8S 6S QS 9S', 'proven', '[[0,2,1],[0,4,1],[2,0,2],[0,2,3],[0,4,1],[0,5,1],[1,5,1],[1,8,1],[2,7,4],[2,5,1],[4,5,3],[5,2,7],[7,2,5],[2,3,1],[2,8,1],[3,7,2],[8,9,3],[8,1,1],[3,2,1],[3,1,1],[3,1,1],[3,6,1],[7,1,3],[8,3,1],"deal",[5,2,2],[0,1,1],[1,2,2],[5,1,1],[2,6,5],[3,5,1],[3,4,2],[1,3,8],[1,5,1],[1,9,1],[1,0,1],[5,0,3],[4,3,3],[3,0,8],[8,9,2],[4,0,1],[4,8,1],[4,6,1],[6,7,7],[6,9,2],[6,1,1],[8,6,2],[6,8,3],[6,9,1],[7,3,8],"deal",[2,8,1],[3,7,1],[5,2,1],[3,2,11],[7,1,2],[0,7,1],[8,5,2],[9,4,1],[9,6,7],[9,8,4],[6,7,9],[9,2,1],[9,3,1],[7,9,11],[9,0,12],[7,3,1],[3,9,2],[7,4,1],[1,0,3],[4,3,3],[3,7,2],[8,6,5],"deal",[8,0,3],[0,1,4],[4,2,1],[6,4,1],[9,2,1],[6,3,5],[9,4,3],[0,2,2],[2,3,4],[3,1,8],[2,6,1],[3,8,2],[7,9,1],[7,0,2],[5,7,1],"deal",[3,2,2],[0,5,1],[1,7,1],[2,8,3],[5,1,2],[6,8,1],[9,5,1],[0,5,3],[4,0,1],[7,4,2],[5,4,6],[8,3,5],[8,0,2],[0,4,1],[0,8,1],"deal",[0,8,2],[1,9,1],[8,2,3],[9,2,2],[3,9,1],[3,9,5],[9,2,7],[5,2,1],[7,5,1],[4,0,1],[6,4,1],[0,6,1],[2,6,2],[4,8,2],[5,8,2],[6,8,4],[7,8,1],[8,1,10]]', false, '6eb61688c20c909a', 8762, NULL, 1798285221651, false, 'daily 2026-12-26 1', NULL, NULL);
INSERT INTO public.races VALUES ('50b5265b20393a8651a5', 'ac3ed8750caec3f0', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"practice","rated":false,"day":null,"source":null}', NULL, '45064211919f79db2ca9f74ec6b0d382', '7S JS 3S JS 8S 5S TS TS 4S 5S 3S TS 7S 2S AS 8S 2S KS JS 5S KS JS 4S JS 6S AS 7S 6S KS 7S 6S 8S TS 5S TS 9S 8S AS QS KS TS 9S 2S 4S KS 5S 4S 5S 6S QS 3S 3S 7S 5S 9S 7S 7S 4S JS QS 4S 8S 2S 2S 6S KS 6S 4S 9S TS 8S 9S 5S 6S QS QS 8S JS 2S 7S QS QS 8S 2S 9S AS 3S AS AS 3S 3S 6S TS KS 2S AS JS KS 9S QS 9S 4S 3S AS', 'proven', '[[0,6,1],[3,8,1],[1,3,1],[1,0,1],[1,0,1],[0,1,3],[0,2,1],[1,9,4],[2,9,2],[2,3,1],[5,9,1],[5,1,1],[5,3,1],[6,7,2],[6,1,1],[6,1,1],[3,9,4],[9,0,12],[6,0,1],[8,1,2],[8,4,1],"deal",[1,7,1],[6,1,1],[6,4,1],[0,4,1],[0,1,2],[7,4,2],[8,7,1],[5,8,1],[0,5,1],[8,0,2],[8,0,1],[4,6,7],[4,0,1],[7,4,4],[7,4,1],[4,6,6],[4,1,1],[1,0,9],[3,7,2],[7,2,3],[2,4,4],[2,3,1],[5,0,2],[8,5,1],[7,6,1],[2,8,1],"deal",[0,4,3],[2,6,2],[3,8,1],[4,3,4],[6,7,3],[2,4,1],[3,0,6],[3,4,1],[5,3,1],[8,0,2],[5,7,2],[9,2,1],[9,5,1],"deal",[3,0,1],[3,1,2],[5,2,1],[1,3,4],[1,0,1],[1,6,1],[0,1,3],[0,7,8],[2,0,2],[2,0,1],[7,2,9],[7,6,7],[8,7,1],"deal",[0,8,1],[4,2,2],[0,8,3],[1,4,1],[2,9,12],[3,9,1],[9,6,2],[1,9,3],[4,8,5],[8,9,9],[7,9,1],[9,7,2],[9,4,1],[9,7,1],[5,0,1],[5,0,1],[8,1,1],[0,8,2],[8,4,3],[3,0,1],[3,2,1],[3,5,1],[4,6,1],[4,9,1],[4,8,1],"deal",[7,4,5],[0,8,1],[1,8,1],[2,5,1],[4,0,6],[5,3,2],[0,3,7],[8,3,3],[6,1,1],[9,6,1],[1,2,2],[2,5,3],[4,5,4],[5,3,8],[6,9,2],[8,3,1],[9,3,3]]', false, '6eb61688c20c909a', 8790, NULL, 1798285221679, true, NULL, 1798285221659, NULL);
INSERT INTO public.races VALUES ('07f2ba389ebfc33cca2b', '5b8faceb88827c6d', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"practice","rated":false,"day":null,"source":null}', NULL, '1129e472e002b662e839486db73a8806', 'TS JS AS 3S 2S TS JS 6S 5S 2S AS 5S 7S JS AS 8S 6S AS AS KS 3S 8S 6S 8S 9S QS 5S 7S KS 3S JS 9S QS JS 2S QS 7S TS KS AS KS KS 4S 9S 8S JS 2S 7S 7S 2S 2S 9S 4S KS 9S 8S KS 4S 4S 8S 3S 6S TS 6S AS TS 6S 5S TS QS 5S TS QS JS KS JS 4S 7S 4S 9S 5S QS 9S 7S 3S 5S 2S 6S 4S 2S 3S 5S 3S 8S 3S AS QS 7S 8S QS 4S TS 9S 6S', 'proven', '[[4,1,1],[7,1,1],[1,7,3],[7,5,4],"deal",[7,1,2],[0,8,1],[7,0,1],[5,8,1],[7,5,1],[6,3,1],[6,3,1],[6,8,1],[6,1,1],[6,8,1],[3,1,3],[8,6,5],[9,8,1],[9,7,1],[9,1,1],[7,9,1],[9,4,2],[3,7,1],[1,3,8],"deal",[6,5,7],[3,2,1],[3,1,9],[3,8,1],[1,8,10],[8,1,12],[3,1,1],[8,1,2],[1,4,4],[4,3,5],[0,4,1],[4,5,4],[5,8,12],[8,6,1],[8,4,1],[8,3,1],[3,8,7],[4,3,2],[1,4,1],[1,5,1],[4,7,2],[7,1,3],"deal",[1,7,1],[2,3,3],[3,1,4],[3,1,3],[2,3,1],[2,6,1],[1,7,10],[2,7,1],[1,2,1],[2,0,2],[6,2,2],[0,1,3],[2,9,3],"deal",[0,4,1],[2,4,1],[2,9,1],[2,4,1],[1,3,1],[3,9,2],[4,7,4],[4,9,1],[5,6,1],[6,9,2],[9,5,7],[8,9,1],[4,5,1],[4,9,1],[5,2,9],[2,5,4],[5,1,10],[5,1,1],[5,3,1],[5,6,1],[5,8,1],[8,5,2],[1,3,1],[8,6,7],[7,6,4],[9,5,6],[5,3,9],[0,3,1],[0,1,1],[0,3,1],[0,4,1],[1,0,1],[7,1,1],[0,7,2],[0,7,1],[0,4,1],[2,4,5],[7,1,4],[9,0,1],[1,2,1],[9,5,1],[1,6,1],[1,7,1],[4,8,4],"deal",[4,2,4],[0,6,1],[3,2,1],[2,3,6],[7,0,1],[8,0,1],[6,8,2],[1,6,1],[0,5,3],[6,8,2],[8,5,8],[9,3,1],[1,3,2],[2,9,1],[7,3,1],[9,3,2]]', false, NULL, NULL, 5052, 1798285226762, true, NULL, 1798285221686, NULL);
INSERT INTO public.races VALUES ('ef7efda2c51c5ec209fd', '54869752e328dfed', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"kind":"match","rated":true,"day":null,"source":null}', NULL, 'cafaf9b793b35ad460ff3c9aea6f5d65', 'KS AS 6S 6S 7S 6S 9S AS TS AS 2S 6S 7S KS 4S 3S QS 3S 5S 9S 7S 4S 9S JS 2S 6S 5S 3S JS 4S QS 4S AS 7S AS 2S JS KS AS JS 7S QS TS QS 8S AS 8S 8S KS JS 5S TS KS 4S 2S 4S 2S TS AS QS 6S 5S JS 9S KS 9S 8S KS 3S 7S 5S TS 7S KS 8S 9S 6S 2S 5S 3S 2S 2S 5S QS JS 8S 3S 9S 8S TS 6S 3S 4S 7S JS 5S 4S QS 9S QS TS 8S 3S TS', 'proven', '[[1,9,1],[1,2,1],[3,0,1],[3,8,1],[3,4,1],[9,2,2],[9,8,1],"deal",[1,7,1],[4,0,1],[6,4,1],[6,9,1],[6,5,1],[6,4,1],[3,6,2],[6,3,3],[6,3,1],[1,4,1],[3,6,5],[7,3,2],[7,6,1],[5,7,2],[5,2,1],"deal",[1,7,1],[1,6,1],[1,5,1],[5,2,2],[1,5,1],[4,7,6],[5,7,2],[5,8,1],[6,2,2],[8,6,2],[0,1,1],[0,5,2],[0,6,2],[5,6,3],[9,6,1],[0,9,1],[5,9,1],[0,1,1],[7,2,1],[3,5,1],[3,0,3],[7,0,1],[0,3,5],[7,0,1],[0,2,2],[8,1,1],[2,7,8],[2,3,2],[9,2,4],[3,2,5],[2,1,1],"deal",[3,5,1],[3,0,2],[0,1,3],[4,1,1],[9,0,1],[9,1,1],[5,1,2],[4,1,1],[8,2,1],[8,1,3],[8,4,1],[8,0,1],[8,3,1],[8,0,1],[9,0,1],[9,6,1],[4,8,2],[4,2,1],[2,4,3],[7,9,1],[7,0,8],[2,9,1],[2,0,1],[2,7,1],[2,7,1],[6,2,2],"deal",[2,8,1],[2,7,2],[1,3,1],[3,5,2],[5,0,3],[6,9,1],[8,3,2],[9,0,2],[3,0,3],[8,0,2],[0,1,10],[0,1,1],[4,0,1],[7,4,3],[4,0,7],[0,2,1],[0,3,1],[0,4,1],[0,8,1],"deal",[8,1,2],[0,3,1],[2,0,1],[4,6,1],[6,3,2],[3,6,4],[7,6,1],[0,9,6],[2,3,1],[3,1,2],[7,6,2],[1,6,5],[9,1,7],[1,5,8],[4,5,1],[9,5,2]]', false, '6eb61688c20c909a', 13852, NULL, 1798285226740, false, NULL, NULL, NULL);
INSERT INTO public.rating_history VALUES ('5578b7a6ac9f9e83', 1, 1, '4ef35a1ac95eed0fb9df', 25);
INSERT INTO public.rating_history VALUES ('0f7e506d0c330de7', 1, 1, '4ef35a1ac95eed0fb9df', 25);
INSERT INTO public.ratings VALUES ('5578b7a6ac9f9e83', 1, 25, 8.06590141354368, 1);
INSERT INTO public.ratings VALUES ('0f7e506d0c330de7', 1, 25, 8.06590141354368, 1);
INSERT INTO public.rooms VALUES ('314df71cae8773da', '9R9M7TFC', '5578b7a6ac9f9e83', false, 1, 1798285213160);
INSERT INTO public.rooms VALUES ('aad21bb90ea1f050', 'HFJRCJCR', NULL, false, 1, 1798285216384);
INSERT INTO public.rooms VALUES ('8b5517f105bd0b7e', 'AXTKYFRF', NULL, false, 1, 1798285221426);
INSERT INTO public.rooms VALUES ('3f882275314ef0e2', 'AC7KHN9K', NULL, false, 1, 1798285221462);
INSERT INTO public.rooms VALUES ('4e8b35f913c2c5fe', '4RR47FKJ', 'c1422a05e0f867b2', false, 1, 1798285221474);
INSERT INTO public.rooms VALUES ('6f7b666f7340e9b1', 'T3MNXHEA', '5a11906fac0a992d', false, 1, 1798285221625);
INSERT INTO public.rooms VALUES ('db2a1f08f2dcca31', 'J34YRC4E', NULL, false, 1, 1798285221651);
INSERT INTO public.rooms VALUES ('ac3ed8750caec3f0', 'TE79C39D', NULL, false, 1, 1798285221679);
INSERT INTO public.rooms VALUES ('54869752e328dfed', 'WK4FK73T', NULL, false, 1, 1798285226740);
INSERT INTO public.rooms VALUES ('5b8faceb88827c6d', '4WXFPTD7', NULL, false, 1, 1798285226762);
INSERT INTO public.runs VALUES ('6eb61688c20c909a', NULL);
INSERT INTO public.schema_version VALUES (3);
INSERT INTO public.seats VALUES ('314df71cae8773da', '5578b7a6ac9f9e83', 0, true, false);
INSERT INTO public.seats VALUES ('314df71cae8773da', '0f7e506d0c330de7', 1, true, false);
INSERT INTO public.seats VALUES ('aad21bb90ea1f050', '0f7e506d0c330de7', 0, true, false);
INSERT INTO public.seats VALUES ('8b5517f105bd0b7e', '5578b7a6ac9f9e83', 0, true, false);
INSERT INTO public.seats VALUES ('8b5517f105bd0b7e', '0f7e506d0c330de7', 1, true, false);
INSERT INTO public.seats VALUES ('3f882275314ef0e2', '5578b7a6ac9f9e83', 0, true, false);
INSERT INTO public.seats VALUES ('4e8b35f913c2c5fe', 'c1422a05e0f867b2', 0, true, false);
INSERT INTO public.seats VALUES ('6f7b666f7340e9b1', '5a11906fac0a992d', 0, true, false);
INSERT INTO public.seats VALUES ('db2a1f08f2dcca31', '87a27b07e109059d', 0, true, false);
INSERT INTO public.seats VALUES ('ac3ed8750caec3f0', '990e079f6ee27af0', 0, true, false);
INSERT INTO public.seats VALUES ('54869752e328dfed', 'f99d2cb6e9447ab5', 0, true, false);
INSERT INTO public.seats VALUES ('54869752e328dfed', '2b28a7fbacd7c576', 1, true, false);
INSERT INTO public.seats VALUES ('5b8faceb88827c6d', '39eaddc412ddf265', 0, true, false);
INSERT INTO public.timelines VALUES ('72e68db4bea0f411142f', '5578b7a6ac9f9e83', 1, 101, '[[8,"deal"],[8,"deal"],[8,"deal"],[9,"deal"],[9,"deal"],[9,[0,4,1]],[9,[1,4,1]],[9,[2,4,1]],[9,[3,4,1]],[9,[0,4,1]],[9,[1,4,1]],[9,[2,4,1]],[9,[3,4,1]],[9,[5,4,1]],[9,[6,4,1]],[9,[7,4,1]],[9,[8,4,1]],[9,[9,0,1]],[9,[1,0,1]],[9,[2,0,1]],[9,[3,0,1]],[9,[4,0,1]],[9,[5,0,1]],[9,[6,0,1]],[9,[7,0,1]],[9,[8,0,1]],[9,[9,0,1]],[12,[1,0,1]],[13,[2,0,1]],[13,[0,1,1]],[13,[3,1,1]],[23,[4,1,1]],[24,[5,1,1]],[24,[6,1,1]],[24,[7,1,1]],[24,[8,1,1]],[24,[9,1,1]],[24,[0,1,1]],[24,[2,1,1]],[24,[3,1,1]],[24,[4,1,1]],[24,[5,0,1]],[24,[6,0,1]],[24,[7,0,1]],[24,[8,0,1]],[24,[9,0,1]],[24,[1,0,1]],[24,[2,0,1]],[24,[3,0,1]],[24,[4,0,1]],[24,[5,0,1]],[24,[6,0,1]],[24,[7,0,1]],[24,[8,0,1]],[24,[9,0,1]],[24,[1,0,1]],[24,[2,0,1]],[24,[3,0,1]],[24,[4,0,1]],[24,[5,0,1]],[24,[6,0,1]],[24,[7,0,1]],[24,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[29,[0,1,1]],[29,[2,1,1]],[29,[3,1,1]],[29,[4,1,1]],[29,[5,1,1]],[29,[6,1,1]],[29,[7,1,1]],[29,[8,1,1]],[29,[9,1,1]],[29,[0,1,1]],[29,[2,1,1]],[29,[3,1,1]],[29,[4,0,1]],[29,[5,0,1]],[29,[6,0,1]],[29,[7,0,1]],[29,[8,0,1]],[29,[9,0,1]],[29,[1,0,1]],[29,[2,0,1]],[29,[3,0,1]],[29,[4,0,1]],[29,[5,0,1]],[29,[6,0,1]],[29,[7,0,1]],[29,[8,0,1]],[30,[9,0,1]],[30,[1,0,1]],[30,[2,0,1]],[30,[3,0,1]],[38,[4,0,1]],[38,[5,0,1]],[38,[6,0,1]],[38,[7,0,1]],[38,[8,0,1]],[38,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('72e68db4bea0f411142f', '0f7e506d0c330de7', 1, 3, '[[51,"deal"],[53,"hint"],[53,"undo"]]');
INSERT INTO public.timelines VALUES ('805aa8d837ebb4395507', '5578b7a6ac9f9e83', 1, 1, '[[4,"deal"]]');
INSERT INTO public.timelines VALUES ('07f2ba389ebfc33cca2b', '39eaddc412ddf265', 1, 3, '[[5038,"deal"],[5039,"deal"],[5041,"undo"]]');
INSERT INTO public.tokens VALUES ('f2d55b3a43430e55d61daee6881ceeaf3961a61b1a466323df0f903f4f05306a', '5578b7a6ac9f9e83');
INSERT INTO public.tokens VALUES ('9d564df2d29294c2598f2ac2b6948177b9545dcb4e3a165d5eee0ef88b75258d', '0f7e506d0c330de7');
INSERT INTO public.tokens VALUES ('c7d4860d4fe8b988018a20cc1824e4f072341741e11fa8d7b06979e066272df4', 'c1422a05e0f867b2');
INSERT INTO public.tokens VALUES ('5025f2155753217927b8e812b477e6ac14b5ef3b96967ea8fe96fe9270fb9617', '87a27b07e109059d');
INSERT INTO public.tokens VALUES ('596a3101761dd6a515b822c5601d933481e7a9f19c862128c608b44d23ceed6a', '990e079f6ee27af0');
INSERT INTO public.tokens VALUES ('3928efe4c95c85f80423a2991cbae15e026a8ca2778266854975a9d2a6294ea7', '39eaddc412ddf265');
INSERT INTO public.tokens VALUES ('876fa1a84d9e2820a3cc1df6b2317de6c99ae4657fcb96ecf82d757a6423d642', 'f99d2cb6e9447ab5');
INSERT INTO public.tokens VALUES ('920491a8dc1897d257b6ea3278b059db9bc58efc7bc896232027e6aceaaeda9e', '2b28a7fbacd7c576');
INSERT INTO public.tokens VALUES ('122650875c52712dc138fef3516bad8fa145e29e1c995a62663ce3a03401d6b6', '5a11906fac0a992d');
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
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.timelines
    ADD CONSTRAINT timelines_pkey PRIMARY KEY (race, player, first_seq);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX analyses_by_player ON public.analyses USING btree (player, race);
CREATE INDEX attempts_by_race ON public.attempts USING btree (race);
CREATE INDEX attempts_by_score ON public.attempts USING btree (day, suits, by_score, player);
CREATE INDEX attempts_by_time ON public.attempts USING btree (day, suits, by_time, player);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player);
CREATE INDEX kicks_by_player ON public.kicks USING btree (player);
CREATE INDEX lobbies_by_age ON public.races USING btree (changed_at) WHERE ((phase = 'lobby'::text) AND (number = 1));
CREATE INDEX matches_by_age ON public.races USING btree (suits, ended_at) WHERE ((kind = 'match'::text) AND (ended_at IS NOT NULL));
CREATE INDEX owners_by_run ON public.owners USING btree (run);
CREATE INDEX races_by_source ON public.races USING btree (source) WHERE (source IS NOT NULL);
CREATE INDEX races_with_a_running_clock ON public.races USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX ratings_by_mu ON public.ratings USING btree (suits, mu);
CREATE INDEX rooms_by_invite ON public.rooms USING btree (invite);
CREATE INDEX scheduled_races ON public.races USING btree (room) WHERE ((phase = 'lobby'::text) AND (starts_at IS NOT NULL));
CREATE INDEX seals_in_force ON public.races USING btree (seal) WHERE ((seal IS NOT NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])));
CREATE INDEX seats_by_player ON public.seats USING btree (player);
CREATE INDEX stranded_races ON public.races USING btree (room) WHERE ((run IS NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])) AND (NOT clock_waits));
CREATE INDEX tokens_by_player ON public.tokens USING btree (player);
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
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_fkey FOREIGN KEY (host) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);
