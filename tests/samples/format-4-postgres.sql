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
INSERT INTO public.analyses VALUES ('56da3cba587b64152494', '8dd2d9eeb6beccec', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-27', 1, 'ccc59e82fe4ac5b6', '9ec3f0c29d99c7bb', '5d9ee4b4fafdb07f1717', 188978561024, 4294966797, false);
INSERT INTO public.attempts VALUES ('2026-12-27', 1, '76203314d674300a', '1a42a6cc8a5f984e', '81892b1acb3e62abc3a0', NULL, NULL, false);
INSERT INTO public.dailies VALUES ('2026-12-27', 2, '5eae3d113c642aca6400d10e18421651', '[[5,0,1],[5,3,1],[1,2,1],[2,8,2],[6,0,1],[6,7,1],[4,6,1],[6,2,2],[8,2,3],[7,8,1],[6,4,1],"deal",[5,3,1],[5,3,1],[1,5,1],[0,1,1],[3,0,2],[1,6,2],[5,1,2],[4,5,1],[4,7,2],[9,4,1],[0,1,3],[6,8,2],[7,1,1],[9,5,1],[9,0,1],[1,9,7],[2,1,1],[0,2,1],[9,1,8],[9,5,1],[4,6,2],[1,4,10],[1,9,1],[9,1,2],[0,1,2],[2,0,4],[3,1,1],[7,0,2],[7,9,1],[4,7,11],[4,5,1],[7,4,12],[9,7,1],[0,1,2],[3,9,2],[0,3,5],[0,7,1],[3,0,6],[5,3,1],"deal",[4,3,1],[4,7,12],[7,5,1],[7,1,2],[9,0,1],[9,0,2],[0,7,4],[0,1,7],[7,1,3],[2,5,1],[0,4,1],[3,9,1],[3,2,1],[3,6,2],[3,6,1],[6,3,4],[6,3,2],[0,4,1],[3,0,7],[5,3,3],[5,2,2],[9,5,1],[2,9,6],[2,6,1],[0,5,5],[7,9,1],[7,0,1],[7,2,1],[2,3,2],[1,9,2],[1,0,1],[1,3,2],[8,1,1],[0,7,1],[5,1,5],[0,5,1],[7,3,1],[9,3,2],[5,0,1],[9,0,1],[3,0,2],[3,9,1],[6,9,2],[3,6,8],[2,0,1],[8,7,2],[8,3,1],"deal",[0,3,1],[0,8,3],[5,1,1],[7,1,1],[2,9,1],[1,2,3],[1,2,9],[0,1,1],[8,0,4],[6,8,1],[0,6,4],[8,2,3],[8,4,1],[8,6,1],[6,8,1],[8,1,2],[1,0,3],[5,2,3],[0,1,3],[0,5,1],[9,6,1],[9,8,1],"deal",[2,7,4],[2,5,3],[4,5,1],[5,9,5],[3,5,1],[9,2,6],[9,5,2],[9,7,1],[7,4,6],[8,4,1],[7,4,2],[5,0,4],[1,4,1],[0,5,5],[3,5,1],[6,7,1],[5,9,4],[9,2,7],[0,7,2],[8,4,1],[9,6,3],[1,5,3],[6,4,4],[4,0,4],[5,1,3],[0,2,1],[0,6,1],[0,8,1],[1,9,1],"deal",[0,2,1],[0,8,1],[2,3,2],[7,2,1],[1,7,1],[8,9,2],[1,7,2],[9,0,3],[5,9,1],[4,5,1],[3,4,3],[7,4,6],[9,4,2],[6,3,1],[2,6,2],[3,5,3],[5,6,6],[6,8,9],[8,0,10]]', 0, 'hard');
INSERT INTO public.dailies VALUES ('2026-12-27', 4, '47cb1da14bf8dafa43e5c6df4cecf49f', '[[5,4,1],[5,4,1],[5,0,1],[5,1,1],[5,2,1],[8,5,1],[1,8,1],[0,1,2],[7,9,1],[8,7,2],[0,6,1],[3,9,1],[0,3,1],[0,8,1],[5,0,1],[3,5,2],[3,8,1],[3,8,1],[5,3,2],[6,5,1],[6,8,1],[6,0,1],[5,8,1],[2,5,2],[2,4,1],[2,3,1],[9,2,1],[9,0,1],[2,9,2],[2,9,1],[2,0,1],[3,2,1],[3,0,3],[2,0,1],[4,2,3],[4,9,1],[1,4,3],[6,1,1],[3,5,1],[6,3,1],[6,5,1],[4,6,4],[2,4,3],[9,2,1],[4,9,4],[3,5,1],[4,3,1],[4,9,1],[8,3,1],[8,9,1],[8,4,4],[8,9,1],[8,2,1],[1,4,2],[3,8,1],"deal",[3,8,1],[1,3,1],[5,2,1],[9,7,1],[9,0,2],[9,2,8],[9,7,1],[9,7,1],[4,7,1],[3,2,2],[7,3,3],"deal",[3,0,4],[0,8,5],[4,8,1],[4,8,6],[0,3,2],[0,9,1],[3,9,2],[0,3,1],[0,4,7],[3,4,1],[0,3,1],[0,2,1],[1,3,1],[9,0,2],[9,2,1],[0,2,2],[5,0,1],[5,6,1],[5,3,2],[1,3,1],"deal",[6,0,1],[6,1,2],[9,1,1],[2,9,1],[9,4,3],[2,4,2],[6,0,1],[6,1,4],[2,1,1],[2,3,2],[9,6,1],[2,1,2],[2,5,8],[9,2,1],[1,9,2],[1,3,1],[9,3,2],[2,6,3],[4,5,2],[4,2,3],[1,9,4],[2,1,5],[8,2,1],[1,8,9],[4,1,1],[4,1,1],"deal",[0,1,1],[1,0,2],[1,0,2],[8,9,1],[6,0,1],[9,6,2],[9,4,4],[3,9,1],[3,8,2],[3,7,1],[3,1,3],[1,6,4],[4,3,5],[4,1,7],[0,4,1],[7,0,2],[9,0,1],[7,9,1],[7,0,1],[9,7,1],[7,9,3],[4,7,1],[7,2,4],[7,9,1],[7,1,1],[0,4,1],[7,0,1],[1,7,9],[0,1,2],[1,3,3],[0,9,7],[5,7,1],[5,9,2],[6,3,9],[2,1,5],"deal",[7,1,1],[9,7,1],[9,3,2],[3,6,12],[8,9,1],[8,7,2],[5,8,1],[4,5,1],[4,8,1],[8,5,1],[0,6,1],[0,6,2],[0,9,1],[2,6,1],[1,6,7],[2,6,1]]', 0, 'hard');
INSERT INTO public.dailies VALUES ('2026-12-28', 1, 'acb2c8a4355969a95ae5f1ce5336eac9', '[[1,3,1],[2,4,1],[2,6,1],[3,1,2],[3,7,1],[1,3,3],[1,8,1],[1,4,1],[4,2,3],[3,4,4],[1,3,1],[3,1,2],[4,5,5],[4,7,1],[5,2,6],[9,3,1],[9,2,1],[6,2,2],[4,8,1],[5,6,1],[5,1,1],[3,5,2],[8,3,3],[1,8,4],[6,2,2],[0,2,1],[0,8,1],[0,1,1],[8,0,6],[1,8,1],[2,1,4],[5,2,3],[9,5,1],[6,9,1],[7,6,3],[8,7,2],[2,3,4],[0,3,4],[1,3,1],[9,3,2],"deal",[4,3,2],[0,8,1],[0,3,3],[9,5,1],[0,9,1],[0,6,1],[6,0,6],[2,4,1],[5,2,2],[5,0,2],[6,4,1],[8,5,3],[8,4,1],[7,6,1],[7,8,3],"deal",[7,2,2],[0,4,1],[3,9,1],[9,1,2],[5,9,1],[2,5,3],[5,0,5],[7,2,1],[4,8,2],[2,1,4],[1,0,7],[1,0,1],[5,8,1],[7,1,1],[8,2,4],[0,7,5],[0,5,1],"deal",[1,2,1],[1,4,4],[5,9,1],[5,2,1],[2,1,3],[6,2,1],[8,6,1],[8,2,3],[3,5,1],[2,3,4],[4,2,5],[7,8,1],[2,3,1],[7,1,5],[0,3,1],[9,7,2],"deal",[3,7,2],[0,2,1],[2,0,2],[2,0,8],[7,0,1],[4,6,1],[5,0,1],[8,5,1],[4,1,3],[8,0,1],[6,2,2],[6,9,3],[7,3,2],[1,4,9],[0,6,1],[1,8,1],"deal",[4,9,5],[1,2,1],[0,1,1],[7,4,1],[5,7,1],[8,4,1],[4,1,7],[7,1,3],[3,1,1],[6,3,1],[0,8,1],[1,6,1],[2,6,4],[3,6,3],[6,8,9],[8,5,11]]', 0, 'easy');
INSERT INTO public.dailies VALUES ('2026-12-28', 2, '125fa23668b1fd7bad8d7bdc71396d28', '[[0,9,1],[7,0,1],[7,2,1],[7,3,1],[9,0,2],[6,9,1],[6,4,1],[0,6,2],[6,5,3],[6,8,1],[1,5,1],[6,1,1],[1,4,2],[3,4,2],[9,3,2],[9,6,1],[9,2,1],[4,9,5],"deal",[9,1,1],[9,1,6],[3,1,4],[3,7,1],[3,9,1],[3,1,1],[3,0,1],[0,2,2],[5,7,1],[5,9,1],[5,3,4],[4,5,1],[4,2,1],[5,9,2],[1,5,2],[1,7,1],[9,1,2],[1,2,3],[8,1,3],[7,8,2],[5,8,3],[8,2,6],[1,2,3],[8,1,1],[8,2,1],[8,9,1],[7,9,2],[5,7,1],[1,5,1],[0,1,2],[4,0,1],[0,8,2],[0,4,1],[9,0,5],[0,1,6],[2,9,4],"deal",[8,9,1],[0,2,2],[2,5,3],[3,4,1],[6,3,1],[2,0,3],[2,7,1],[2,0,1],[4,0,2],[4,2,1],[2,1,2],[5,3,4],[2,5,1],[2,0,1],[0,5,5],[9,0,1],[3,2,4],[5,3,8],[4,3,1],[9,4,1],[9,2,4],[7,5,2],[1,9,3],[2,1,5],[4,1,2],"deal",[3,0,1],[4,1,1],[2,4,1],[1,2,2],[3,5,1],[5,8,2],[4,7,2],[0,3,2],[8,0,3],[8,3,2],[7,4,5],[7,6,1],[6,7,2],[9,8,1],[9,2,3],[4,9,2],"deal",[0,2,1],[6,0,1],[7,1,1],[7,1,2],[9,5,1],[9,5,2],[2,7,2],[2,7,8],[5,9,4],[8,2,1],"deal",[9,7,5],[1,2,1],[8,1,1],[1,7,7],[5,6,1],[2,5,2],[6,2,2],[3,6,1],[7,6,10],[4,3,1],[2,3,3],[3,5,9],[0,8,1],[0,8,7],[8,4,9]]', 0, 'easy');
INSERT INTO public.dailies VALUES ('2026-12-28', 4, '8d527590c914c655ee67edd09aef4d25', '[[0,8,1],[0,8,1],[0,2,1],[0,2,1],[0,7,1],[9,7,1],[1,9,1],[0,1,1],[5,0,1],[5,9,1],[2,5,2],[4,3,1],[4,9,1],[5,4,3],[5,4,1],[7,5,1],[5,2,2],[8,5,1],[8,2,2],[5,2,1],[6,5,1],[9,6,1],"deal",[5,6,1],[6,5,2],[6,3,2],[9,2,4],[0,1,1],[6,0,1],[7,3,1],[7,1,2],[0,3,2],[4,0,1],[4,5,4],[2,1,5],[2,0,1],[6,5,1],[6,0,1],[2,6,4],[2,4,1],[0,2,1],[2,5,2],[0,2,2],[7,0,1],[7,5,1],[1,7,5],[7,4,6],[3,5,2],[3,6,3],[7,2,1],[1,7,3],[5,6,2],[5,2,1],[5,0,9],[1,5,1],[7,5,3],[1,7,2],[1,2,1],[2,1,1],[1,0,2],[1,5,1],[0,1,2],[2,0,1],[4,8,7],[7,0,2],[2,7,1],[1,2,3],[0,1,2],[0,7,1],[2,5,6],[0,2,9],[1,7,2],[2,1,10],[4,2,1],[2,0,2],[2,5,1],[8,2,7],"deal",[2,4,1],[1,2,1],[6,3,1],[6,0,2],[0,1,3],[8,4,2],[9,2,1],[2,7,9],[8,1,1],[8,2,1],[8,6,1],[9,4,1],[5,4,1],[5,6,1],[9,7,1],[8,9,1],[4,8,1],"deal",[0,3,3],[6,3,1],[6,3,8],[9,3,1],[9,5,1],[9,3,1],[8,9,1],[8,6,1],[4,6,1],[4,8,5],[4,6,1],[4,2,1],[3,4,1],[3,6,1],[4,6,1],[5,4,2],[1,5,1],"deal",[9,1,1],[6,9,1],[6,8,1],[7,0,1],[7,4,1],[7,9,11],[6,9,2],[6,5,1],[0,6,1],[5,4,2],[5,0,7],[5,1,1],[3,4,1],[3,1,2],[8,3,2],[0,8,8],[7,8,2],[7,3,1],[3,6,4],[7,9,1],[2,7,1],[3,2,1],[3,6,1],[4,3,5],[8,4,2],[3,8,6],[3,6,1],[3,0,1],[5,3,3],[2,9,3],[3,2,4],[8,3,6],[0,8,1],[3,0,7],[1,3,2],"deal",[8,2,1],[9,8,1],[9,3,4],[0,9,1],[3,0,5],[5,9,1],[2,5,2],[6,3,1],[6,5,9],[4,2,1],[3,2,3],[4,2,4],[1,8,4],[7,9,1],[7,9,1],[8,1,6],[9,1,6]]', 0, 'easy');
INSERT INTO public.dailies VALUES ('2026-12-27', 1, '0b56116a6c48fa8da1065fb7dd6edaf1', '[[3,0,1],[4,7,1],[2,4,1],[2,3,1],[2,8,1],[2,0,1],[2,0,1],[4,9,2],[9,0,3],[1,4,1],"deal",[7,2,3],[8,6,1],[7,8,1],[7,3,1],[5,3,1],[9,2,1],[7,9,1],[7,0,1],[1,7,1],[1,6,1],"deal",[0,2,1],[0,1,2],[3,1,1],[4,0,1],[4,0,1],[4,1,2],[4,2,1],[4,6,1],[0,4,9],[0,2,1],[3,2,3],[1,0,6],[1,2,1],[1,9,1],[1,4,1],[3,4,2],[3,7,1],[8,3,1],[8,4,1],[6,3,2],[9,1,2],[1,2,3],[0,1,7],[0,4,1],[0,1,1],[5,1,1],"deal",[2,0,1],[2,3,4],[3,0,5],[9,7,1],[1,9,1],[4,1,1],[8,1,3],[7,8,2],[6,7,1],[6,5,3],[3,1,4],[3,2,1],[3,5,1],[0,3,7],[0,2,1],[5,2,5],[5,0,1],"deal",[2,1,1],[5,1,1],[5,1,1],[5,3,1],[0,5,2],[5,2,3],[7,5,1],[7,2,3],[8,1,1],[9,8,1],[9,1,3],[3,9,2],[1,3,6],[9,0,3],[9,8,1],[1,8,2],[9,6,1],[8,2,7],[5,8,2],[6,3,2],[6,5,1],[6,9,1],[6,1,1],"deal",[7,0,2],[2,9,1],[0,2,3],[0,2,3],[5,6,1],[3,5,1],[8,3,1],[8,1,3],[6,8,2],[6,9,1],[5,6,2],[6,9,3],[4,0,1],[1,4,4],[8,1,3],[4,1,5],[9,8,6],[0,4,1],[4,8,2],[8,3,9],[9,3,1]]', 1, 'hard');
INSERT INTO public.documents VALUES ('56da3cba587b64152494', '{"summary":{"id":"56da3cba587b64152494","phase":"finished","kind":"race","rated":false,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"ccc59e82fe4ac5b6","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":51},"time_ms":51,"place":1},{"player":"8dd2d9eeb6beccec","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":71,"place":2}],"removed":[],"struck":[]},"events":[{"time_ms":71,"type":"resign","player":"8dd2d9eeb6beccec"}]}');
INSERT INTO public.documents VALUES ('e6e9e7ae7b648a2139f8', '{"summary":{"id":"e6e9e7ae7b648a2139f8","phase":"finished","kind":"ghost","rated":false,"source":"56da3cba587b64152494","date":null,"suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"cards","hints":3,"undo":"free","bots":[],"countdown_s":3,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":null,"chosen":true,"standings":[{"player":"8dd2d9eeb6beccec","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":2},{"player":"ccc59e82fe4ac5b6","name":"","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":51},"time_ms":51,"place":1,"ghost":true,"bot":null},{"player":"ghost-8dd2d9eeb6beccec","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":71,"place":2,"ghost":true,"bot":null}],"removed":[],"struck":[]},"events":[{"time_ms":7,"type":"resign","player":"8dd2d9eeb6beccec"}]}');
INSERT INTO public.documents VALUES ('c884b04dfe5b00dec41c', '{"summary":{"id":"c884b04dfe5b00dec41c","phase":"finished","kind":"match","rated":true,"source":null,"date":null,"suits":1,"options":{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":5,"time_limit_s":1200,"start":"ready","title":null,"shows_invite":false,"grade":null},"commitment":"920b632510385b1294c8fedbe675a10fe1a351f7117991fcdf071e251504be38","chosen":false,"standings":[{"player":"ccc59e82fe4ac5b6","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":1},{"player":"8dd2d9eeb6beccec","name":"","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":15,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":7,"type":"resign","player":"ccc59e82fe4ac5b6"},{"time_ms":15,"type":"resign","player":"8dd2d9eeb6beccec"}]}');
INSERT INTO public.documents VALUES ('5d9ee4b4fafdb07f1717', '{"summary":{"id":"5d9ee4b4fafdb07f1717","phase":"finished","kind":"daily","rated":false,"source":null,"date":"2026-12-27","suits":1,"options":{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","bots":[],"countdown_s":0,"time_limit_s":7200,"start":"ready","title":null,"shows_invite":false,"grade":"hard"},"commitment":"5d069c2fc326d6802bd1ad97f8e5d9d9a16ac74cff53a2409aa7626fe01a6fa2","chosen":false,"standings":[{"player":"ccc59e82fe4ac5b6","name":"","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}],"removed":[],"struck":[]},"events":[{"time_ms":8,"type":"resign","player":"ccc59e82fe4ac5b6"}]}');
INSERT INTO public.entrants VALUES ('56da3cba587b64152494', 'ccc59e82fe4ac5b6', 0, 'won', 1, 51, 1199, '{"player":"ccc59e82fe4ac5b6","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":51},"time_ms":51,"place":1}', false);
INSERT INTO public.entrants VALUES ('56da3cba587b64152494', '8dd2d9eeb6beccec', 1, 'resigned', 2, 71, 498, '{"player":"8dd2d9eeb6beccec","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":71,"place":2}', false);
INSERT INTO public.entrants VALUES ('e6e9e7ae7b648a2139f8', '8dd2d9eeb6beccec', 0, 'resigned', 2, 7, 500, '{"player":"8dd2d9eeb6beccec","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":2}', false);
INSERT INTO public.entrants VALUES ('c884b04dfe5b00dec41c', 'ccc59e82fe4ac5b6', 0, 'resigned', 1, 7, 500, '{"player":"ccc59e82fe4ac5b6","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":7,"place":1}', false);
INSERT INTO public.entrants VALUES ('c884b04dfe5b00dec41c', '8dd2d9eeb6beccec', 1, 'resigned', 1, 15, 500, '{"player":"8dd2d9eeb6beccec","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":15,"place":1}', false);
INSERT INTO public.entrants VALUES ('5d9ee4b4fafdb07f1717', 'ccc59e82fe4ac5b6', 0, 'resigned', 1, 8, 499, '{"player":"ccc59e82fe4ac5b6","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":8,"place":1}', false);
INSERT INTO public.entrants VALUES ('f6699b7fb85de913b2f9', 'f844dcfe7eaeb385', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('81892b1acb3e62abc3a0', '76203314d674300a', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('dca0ac2b888168cc0130', '376343789d472da9', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('afd539a52c2331ded652', '82eacc9e436eebb9', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('afd539a52c2331ded652', '3a3636ca312f603c', 1, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('da5feba76657a54636d3', 'ba091099123bd85a', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.events VALUES ('56da3cba587b64152494', 0, 71, 'resign', '8dd2d9eeb6beccec');
INSERT INTO public.events VALUES ('e6e9e7ae7b648a2139f8', 0, 7, 'resign', '8dd2d9eeb6beccec');
INSERT INTO public.events VALUES ('c884b04dfe5b00dec41c', 0, 7, 'resign', 'ccc59e82fe4ac5b6');
INSERT INTO public.events VALUES ('c884b04dfe5b00dec41c', 1, 15, 'resign', '8dd2d9eeb6beccec');
INSERT INTO public.events VALUES ('5d9ee4b4fafdb07f1717', 0, 8, 'resign', 'ccc59e82fe4ac5b6');
INSERT INTO public.ghosts VALUES ('e6e9e7ae7b648a2139f8', 'ccc59e82fe4ac5b6', 0, '[]', false, 51, 'ccc59e82fe4ac5b6', NULL, '56da3cba587b64152494');
INSERT INTO public.ghosts VALUES ('e6e9e7ae7b648a2139f8', 'ghost-8dd2d9eeb6beccec', 1, '[]', true, 71, '8dd2d9eeb6beccec', NULL, '56da3cba587b64152494');
INSERT INTO public.ghosts VALUES ('f6699b7fb85de913b2f9', 'bot-1', 0, '[[17359,[0,9,1]],[19608,[3,1,1]],[22919,[3,2,1]],[32339,[3,6,1]],[37813,[8,2,1]],[40316,[9,3,2]],[47951,[7,9,1]],[56439,[0,7,1]],[59768,[9,5,2]],[63792,"deal"],[81250,[1,6,3]],[83561,[1,6,1]],[92566,[6,7,7]],[99383,[0,3,1]],[118901,[1,0,1]],[122712,[2,6,1]],[134679,[7,2,8]],[144405,[7,2,2]],[147984,[5,3,1]],[151148,[1,5,1]],[158093,[1,5,1]],[161695,[1,6,1]],[163848,[3,5,3]],[176626,[3,6,3]],[178596,[2,3,1]],[182985,[7,2,1]],[186704,[6,7,6]],[197544,[2,1,2]],[201965,[3,2,2]],[211413,[2,3,3]],[216063,[5,2,8]],[217777,"deal"],[221519,[2,1,1]],[223727,[2,5,9]],[240716,[5,0,10]],[249846,[2,5,1]],[252210,[0,5,1]],[254765,[3,6,1]],[258160,[4,9,1]],[260932,[6,4,2]],[263959,[7,0,1]],[269252,[5,4,3]],[281049,[7,4,6]],[284076,[0,2,2]],[285971,[0,1,1]],[287600,[6,1,1]],[297991,[4,6,1]],[302194,[4,0,1]],[307150,[4,0,1]],[310923,[5,0,1]],[317733,[5,6,1]],[326046,"deal"],[347069,[3,0,1]],[350414,[3,6,4]],[357054,[6,2,8]],[367259,[7,5,1]],[374908,[7,9,1]],[384453,[2,7,9]],[385802,[7,1,10]],[390536,[0,3,2]],[395180,[0,6,3]],[407353,[1,6,9]],[414032,[1,0,2]],[421120,[1,6,4]],[423764,[8,1,1]],[429997,[8,1,1]],[434993,[0,8,2]],[437532,[4,7,1]],[461607,[9,0,2]],[466909,"deal"],[491539,[0,2,3]],[504163,[1,5,1]],[513494,[2,1,4]],[517267,[6,9,1]],[519302,[5,0,2]],[522626,[5,4,2]],[532425,[5,7,1]],[565128,[7,5,2]],[567036,[7,8,1]],[569389,[8,7,2]],[575739,[4,8,3]],[577919,"deal"],[588902,[3,9,4]],[590623,[5,1,3]],[593563,[4,3,1]],[597467,[4,1,1]],[600210,[0,3,1]],[601851,[7,1,1]],[615842,[2,7,1]],[617130,[8,2,1]],[624025,[8,1,6]],[628811,[8,3,1]],[633101,[8,4,1]],[637881,[8,1,1]],[639018,[6,1,1]],[659478,[6,1,4]],[662659,[9,1,5]],[673318,[9,1,4]],[699160,[9,7,1]],[703094,[0,9,2]],[706983,[9,0,3]],[712937,[9,0,1]],[716719,[1,0,9]],[723254,[2,8,3]],[755607,[4,9,1]],[765373,[7,8,4]],[769238,[8,9,8]],[771845,[9,3,10]]]', false, 1200000, NULL, 'slow', NULL);
INSERT INTO public.ghosts VALUES ('81892b1acb3e62abc3a0', 'ccc59e82fe4ac5b6', 0, '[]', true, 8, 'ccc59e82fe4ac5b6', NULL, '5d9ee4b4fafdb07f1717');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20037, '[["81892b1acb3e62abc3a0","76203314d674300a",1,5641,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20038, '[["81892b1acb3e62abc3a0","76203314d674300a",2,5641,"deal"],["81892b1acb3e62abc3a0","76203314d674300a",3,5642,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20040, '[["dca0ac2b888168cc0130","376343789d472da9",1,5455,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20040, '[["dca0ac2b888168cc0130","376343789d472da9",2,5456,"deal"],["dca0ac2b888168cc0130","376343789d472da9",3,5456,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20041, '[["da5feba76657a54636d3","ba091099123bd85a",1,5201,"deal"],["da5feba76657a54636d3","ba091099123bd85a",2,5201,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20043, '[["da5feba76657a54636d3","ba091099123bd85a",3,5203,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20045, '[["afd539a52c2331ded652","82eacc9e436eebb9",1,14,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20045, '[["afd539a52c2331ded652","82eacc9e436eebb9",2,15,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20047, '[["afd539a52c2331ded652","82eacc9e436eebb9",3,17,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20049, '[["afd539a52c2331ded652","3a3636ca312f603c",1,19,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20050, '[["afd539a52c2331ded652","3a3636ca312f603c",2,19,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20052, '[["afd539a52c2331ded652","3a3636ca312f603c",3,22,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20054, '[["f6699b7fb85de913b2f9","f844dcfe7eaeb385",1,5705,"deal"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20056, '[["f6699b7fb85de913b2f9","f844dcfe7eaeb385",2,5706,"deal"],["f6699b7fb85de913b2f9","f844dcfe7eaeb385",3,5706,"undo"]]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20058, '[]');
INSERT INTO public.journal VALUES ('dc66d1f081780027', 20176, '[]');
INSERT INTO public.players VALUES ('ccc59e82fe4ac5b6', 'Анна', 1798366743959, false, false);
INSERT INTO public.players VALUES ('8dd2d9eeb6beccec', 'Bo', 1798366743973, false, false);
INSERT INTO public.players VALUES ('9b36ea40edc22689', 'Host', 1798366757876, false, false);
INSERT INTO public.players VALUES ('76203314d674300a', 'daily', 1798366757897, false, false);
INSERT INTO public.players VALUES ('376343789d472da9', 'practice', 1798366757905, false, false);
INSERT INTO public.players VALUES ('ba091099123bd85a', 'paused practice', 1798366757911, false, false);
INSERT INTO public.players VALUES ('82eacc9e436eebb9', 'match', 1798366757921, false, false);
INSERT INTO public.players VALUES ('3a3636ca312f603c', 'match rival', 1798366757927, false, false);
INSERT INTO public.players VALUES ('f844dcfe7eaeb385', 'Racer', 1798366757934, false, false);
INSERT INTO public.pool VALUES ('f1303dd3c13c03a400f1ac59968c501b', 2, '[[8,2,1],[4,8,1],[4,2,1],[4,5,1],[4,2,1],[4,2,1],[0,1,1],[8,2,2],[7,1,1],[6,7,1],[0,4,1],[6,0,1],[2,6,7],[7,9,2],[7,4,1],[7,4,1],[7,8,1],[2,4,1],[2,7,1],[4,2,3],[0,2,2],[4,0,1],[8,4,2],[8,1,1],[4,1,2],[0,4,1],[2,0,6],[8,3,1],[1,3,2],[9,8,2],[9,4,1],[9,2,1],[9,4,1],[9,4,1],[9,4,1],[6,9,8],[7,4,1],[0,7,7],[0,6,1],[1,0,1],[3,0,2],[3,1,1],[5,1,2],[8,5,2],[3,8,1],[7,3,7],[3,7,8],[0,3,2],[3,8,3],"deal",[8,1,1],[8,3,4],[7,8,1],[3,7,5],[3,7,1],[3,6,1],[0,6,1],[0,3,2],[2,3,1],[3,1,4],[2,1,1],[9,0,1],[1,9,5],[5,3,3],[5,4,1],[6,9,1],[3,4,3],[6,3,2],[5,2,1],[5,6,1],[4,5,3],[5,9,4],[2,5,1],[1,6,1],[4,3,2],[4,9,1],[6,3,4],[5,2,1],[4,5,4],[9,4,5],[5,9,4],[3,5,6],[4,3,6],[2,4,1],"deal",[5,0,7],[1,7,1],[1,6,1],[2,0,1],[4,8,1],[6,9,2],[4,8,1],[8,6,3],[6,3,4],[2,3,1],[2,0,1],[0,8,10],[1,8,2],[1,2,1],[1,4,1],[1,5,2],[1,9,1],[1,6,1],[1,3,1],[9,8,4],[1,9,1],[1,4,1],[7,1,2],"deal",[2,9,1],[7,2,1],[8,3,5],[4,0,1],[4,3,2],[0,4,1],[0,8,1],[4,0,1],[9,3,2],[3,4,9],[5,3,1],[4,9,5],[9,0,11],[6,4,1],[6,3,1],[0,9,11],[4,6,1],"deal",[1,5,1],[1,3,1],[8,1,1],[3,8,2],[9,0,1],[9,8,10],[1,2,3],[4,1,1],[0,4,2],[5,2,4],[2,5,8],[7,2,1],[2,6,3],[9,0,1],[5,0,8],[0,2,8],[0,5,1],[3,8,3],[6,9,1],"deal",[2,4,9],[4,7,10],[0,4,1],[1,2,1],[7,1,11],[9,5,1],[9,1,1],[8,0,1],[5,8,2],[6,8,5],[8,0,10],[3,5,1],[2,7,1],[3,4,2],[4,5,9],[5,7,11]]', 'dc66d1f081780027', 'normal');
INSERT INTO public.pool VALUES ('a31893c266dd413a00ae353a6f80bd0b', 4, '[[4,2,1],[7,5,1],[4,5,1],[9,7,1],[2,9,2],"deal","deal",[7,1,1],[7,8,1],[7,6,1],[1,4,2],"deal",[0,8,1],[4,1,1],[4,6,3],[4,8,1],[4,3,1],[1,3,2],[6,9,4],[7,0,1],[2,7,1],"deal",[6,5,1],[6,9,2],[6,7,1],[6,2,1],[2,0,2],[2,1,1],[2,3,1],[3,7,2],[5,3,1],[5,7,1],[6,5,1],[6,3,1],[3,7,2],[2,3,1],[3,0,5],[6,8,1],[3,6,1],[2,3,1],[2,7,1],[2,5,1],[1,8,2],[0,5,7],[8,5,3],[2,6,1],[0,2,2],[1,0,1],[4,1,1],[4,6,1],[2,4,2],[3,2,1],[3,4,1],[0,3,1],[9,6,3],[4,0,3],[5,8,3],[2,0,1],[7,2,1],[8,5,3],[5,7,2],[2,5,1],[7,2,4],[6,7,4],[2,6,4],[0,2,1],"deal",[8,4,1],[6,8,1],[6,1,4],[6,9,1],[8,9,2],[8,7,1],[1,6,5],[0,1,1],[8,5,2],[8,0,2],[4,7,2],[8,1,1],[7,1,4],[7,0,7],[0,3,10],[8,3,1],[8,2,1],[6,8,7],[8,5,8],[9,6,2],[9,8,2],[9,1,5],[2,9,1],[0,4,2],[8,7,3],[8,0,1],[3,6,2],[5,4,10],[5,0,1],[0,8,3],[6,7,4],[5,9,1],[5,0,1],[5,8,7],[4,5,10],[7,6,4],[7,5,3],[6,5,4],[1,6,9],[8,1,6],[9,0,1],[9,1,1],[7,8,2],[7,1,2],[1,3,1],[1,3,1],[7,1,1],[0,7,1],[7,2,2],[1,2,1],[1,0,1],[5,1,4],[9,5,1],[7,9,1],[0,7,1],[1,9,4],[0,1,2],[7,1,1],[0,7,1],[0,8,1],[8,0,3],[8,3,1],[0,8,4],[6,8,6],[9,8,4],[2,1,1],[2,9,3],[2,0,1],[9,2,7],[5,9,5],[3,5,2],[4,7,2],[5,4,3],[5,6,1],[9,4,6],[9,5,1],[6,9,4],[5,0,3],[5,6,1],[5,4,1],[1,5,1],[1,4,1],[5,1,2],[5,3,1],[0,3,5],[1,3,5],[1,4,1],[7,6,2],[9,3,5],[0,9,1],[3,1,6],[3,2,1],[2,9,8],[9,6,10],[0,1,1],[1,3,7],[3,7,8],[8,7,4]]', 'dc66d1f081780027', 'hard');
INSERT INTO public.pool VALUES ('aa84a3831cbe130165f8a17bd5033574', 1, '[[2,0,1],[2,4,1],[5,1,1],[5,2,1],[6,3,1],[1,2,2],[1,4,1],[2,1,4],[1,2,5],[1,8,1],[1,0,1],[1,9,1],[9,0,2],[4,9,3],[6,4,1],[2,6,6],[4,2,2],[4,2,1],[6,0,7],[0,4,12],[3,0,2],[5,2,1],[5,3,1],[7,4,1],[9,3,4],[9,0,1],[5,9,1],[0,1,4],[0,3,1],[3,5,7],[7,3,1],[2,7,5],[5,8,6],[7,8,1],[8,1,9],[9,1,2],"deal",[3,2,1],[3,4,2],[2,3,2],[2,5,1],[7,3,1],[7,3,5],[3,1,9],[8,6,1],[8,6,1],[3,4,1],[8,7,1],[8,6,1],[6,3,4],[6,7,1],[0,4,1],[5,0,2],[5,3,1],[0,2,3],[0,5,1],[0,2,1],[7,2,3],[1,0,1],"deal",[3,1,1],[0,7,1],[5,7,1],[4,5,1],[6,0,1],[7,3,3],[9,2,1],[9,5,1],[9,3,1],[4,1,5],[0,1,1],[1,3,3],[8,3,1],[1,9,1],"deal",[9,7,2],[0,5,1],[2,3,1],[0,1,1],[5,0,2],[3,9,2],[7,3,3],[2,9,9],[9,7,11],[1,2,2],[6,9,1],[6,4,1],[8,6,1],[8,3,1],[3,8,1],"deal",[3,4,5],[0,7,1],[1,4,1],[2,7,1],[4,9,9],[7,0,3],[5,7,1],[8,4,1],[9,4,10],[8,9,1],[6,3,1],[6,3,1],[0,4,1],[0,6,1],[0,8,1],[2,7,1],"deal",[3,1,3],[1,0,4],[4,5,1],[0,4,5],[5,8,2],[2,5,1],[9,1,1],[6,9,1],[1,5,3],[5,8,7],[9,8,3],[2,4,1],[4,6,7],[6,8,8],[7,8,2],[8,0,11]]', 'dc66d1f081780027', 'hard');
INSERT INTO public.races VALUES ('56da3cba587b64152494', '6c50d10328cc3a56', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 71, 1798366744086, false, NULL, NULL, 1798366744086, 'easy');
INSERT INTO public.races VALUES ('e6e9e7ae7b648a2139f8', '16bc4f0fc47911b5', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":1200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"ghost","rated":false,"day":null,"source":"56da3cba587b64152494"}', '56da3cba587b64152494', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 7, 1798366752764, false, NULL, NULL, 1798366752764, 'easy');
INSERT INTO public.races VALUES ('afd539a52c2331ded652', '7dbfb97d1077bf56', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null}', NULL, '2d5073cd7d29dd2ef0603044a1b760ac', 'KS 8S 7S 8S AS 5S 9S 2S JS 8S JS 2S QS AS 2S 3S 3S QS 4S JS AS AS 4S AS 9S KS 8S AS 2S 5S 3S 3S 6S 4S 3S 5S QS 2S AS 5S 4S 7S 4S QS TS QS 8S 2S JS 6S 3S 2S 2S 9S 5S KS TS 7S JS KS 6S 6S TS KS 5S 7S 7S 8S 4S 5S QS 8S 9S 4S 7S TS KS 7S JS 8S 4S AS KS QS 9S KS 3S 6S 3S TS 6S JS 9S 7S 6S 5S JS TS 9S 9S TS 6S TS QS', 'proven', '[[1,0,1],[1,6,1],[2,1,1],[1,2,2],[3,4,1],[4,8,2],[6,8,2],[7,4,1],[8,3,5],[9,3,1],[2,9,3],[9,2,4],[9,3,1],[9,5,1],[1,0,1],[8,1,1],"deal",[0,6,1],[6,3,2],[6,1,1],[3,6,3],[3,5,8],[3,5,1],[0,5,3],[0,6,1],[0,6,1],[5,9,2],[5,7,1],[2,4,1],[0,2,1],[8,0,1],[3,8,1],[8,6,2],[8,7,1],[4,1,2],[4,7,2],[4,1,1],[6,1,8],[4,6,1],[4,6,1],[3,7,1],[5,4,1],[1,5,2],"deal",[1,8,2],[2,3,1],[2,3,6],[2,0,1],[4,5,1],[6,4,1],[6,0,3],[7,6,1],[7,8,6],[0,1,5],[0,4,2],[8,4,9],[2,0,1],[2,6,1],[7,2,1],[7,2,1],[8,0,1],[7,4,1],[5,8,2],[5,8,3],[9,5,1],"deal",[4,2,2],[0,5,1],[1,0,1],[9,8,1],[6,4,1],"deal",[5,7,1],[5,0,2],[2,5,1],[8,7,1],[5,3,3],[7,8,3],[7,3,2],[1,5,1],[1,6,5],[6,8,8],[3,0,6],[2,0,3],[3,1,1],[3,6,8],[9,3,1],[2,4,2],[9,2,3],[1,9,1],[0,1,1],[2,7,1],"deal",[1,0,1],[1,9,1],[3,2,1],[0,3,2],[4,2,1],[3,2,4],[4,2,4],[5,8,1],[6,9,1],[9,5,3],[6,5,9],[7,9,1],[8,7,2],[7,0,3],[8,9,5],[9,0,8]]', false, 'dc66d1f081780027', 20030, NULL, 1798366763795, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('c884b04dfe5b00dec41c', 'b3dbd1450ba276e0', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"match","rated":true,"day":null,"source":null}', NULL, '085d071dca5e305797a3841d2c0f2d6c', '4S KS QS 8S AS 6S 7S 3S QS TS 4S 6S 5S 5S 6S 3S 8S JS 2S 8S 5S AS 7S KS 2S JS 2S 4S JS 6S TS 6S 4S 2S 4S 8S 7S 3S 7S JS 7S QS 3S 6S 4S 6S 9S QS 3S TS KS AS 9S AS TS AS 9S 7S KS 5S 5S 7S 4S 9S KS 2S 9S 9S 5S QS TS QS 8S JS 5S 3S TS 4S 8S TS 5S 3S 8S AS 3S 2S 9S JS 8S AS KS JS 2S JS 7S QS QS AS KS KS 2S TS 6S 9S', 'proven', '[[2,9,1],[7,0,1],[8,4,1],[5,8,1],[5,6,1],[8,6,2],[8,0,1],[1,8,1],[5,1,1],[8,2,2],[9,0,2],[9,8,1],"deal",[8,5,1],[8,4,2],[0,4,1],[9,4,1],[9,3,1],[9,0,1],[6,9,5],[6,0,1],[5,3,2],[5,3,1],[6,3,1],[6,2,1],[1,3,1],[3,0,6],[0,2,1],[0,1,1],[0,5,1],[5,2,2],[4,5,5],[4,2,2],[4,9,1],[4,2,1],[4,3,1],[4,2,1],[2,5,8],[1,4,3],[1,6,1],[1,5,1],[1,7,1],[2,4,1],[4,1,4],[2,9,3],[9,1,8],[2,1,1],[2,4,1],[2,3,1],[1,3,1],[3,1,4],[3,8,1],[3,4,1],[5,3,1],[3,5,2],[2,3,1],[3,2,2],[3,4,1],[3,9,1],[7,9,2],[7,0,1],[7,4,1],[7,2,1],[5,0,2],[0,1,3],[1,9,5],[9,2,10],[7,0,1],[0,2,1],[0,3,1],[1,5,1],[4,7,1],[4,9,1],"deal",[4,8,3],[2,6,1],[1,2,1],[5,0,1],[6,9,2],[8,3,4],[9,0,3],[5,1,1],[8,2,1],[9,1,1],[0,4,5],[0,1,1],[2,1,3],[3,0,5],[3,0,1],[7,2,1],[1,3,5],[0,5,1],[0,8,1],[3,9,4],"deal",[0,2,5],[1,3,1],[1,4,2],[6,8,3],[2,4,1],[2,0,5],[5,1,1],[9,6,1],[9,4,4],[3,0,3],[5,8,1],[8,3,5],[7,8,2],[0,4,1],[0,5,1],[0,7,1],[0,9,1],"deal",[1,0,1],[1,3,1],[2,3,1],[3,2,3],[0,3,2],[0,7,4],[2,6,4],[3,6,7],[5,6,1],[6,8,1],[4,0,1],[4,5,1],[7,1,5],[5,7,2],[9,2,1],[7,9,3],[9,1,4],[1,3,1],[1,4,1],[1,5,1],[1,6,1],[1,7,1],[1,9,1],"deal",[0,9,2],[1,4,1],[2,5,1],[3,6,1],[6,3,2],[7,2,1],[8,7,1],[9,2,3],[1,4,3],[2,5,5],[6,5,1],[8,5,5],[5,7,1],[7,9,3],[9,4,4],[4,0,9],[3,4,3],[4,0,4]]', false, NULL, NULL, 15, 1798366757814, false, NULL, NULL, 1798366757814, 'normal');
INSERT INTO public.races VALUES ('5d9ee4b4fafdb07f1717', '9ec3f0c29d99c7bb', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"hard","kind":"daily","rated":false,"day":"2026-12-27","source":null}', NULL, '0b56116a6c48fa8da1065fb7dd6edaf1', 'QS 9S KS 7S TS 2S 6S TS TS QS 6S 4S TS KS 5S 6S 7S 2S 8S 9S 3S 7S JS KS 8S AS 9S 2S 3S 3S KS TS 2S 2S 8S 5S AS AS KS 3S 4S 8S 2S 3S TS 5S 5S JS 3S 9S KS 7S 7S QS JS 5S QS 3S 5S AS TS 9S 9S 8S 6S QS 7S 9S 6S 5S JS 3S QS 8S KS AS QS JS 4S JS AS QS AS JS 4S 8S 7S 2S 5S 6S KS AS 4S TS 6S 4S 8S 4S 2S 6S 7S 4S JS 9S', 'proven', '[[3,0,1],[4,7,1],[2,4,1],[2,3,1],[2,8,1],[2,0,1],[2,0,1],[4,9,2],[9,0,3],[1,4,1],"deal",[7,2,3],[8,6,1],[7,8,1],[7,3,1],[5,3,1],[9,2,1],[7,9,1],[7,0,1],[1,7,1],[1,6,1],"deal",[0,2,1],[0,1,2],[3,1,1],[4,0,1],[4,0,1],[4,1,2],[4,2,1],[4,6,1],[0,4,9],[0,2,1],[3,2,3],[1,0,6],[1,2,1],[1,9,1],[1,4,1],[3,4,2],[3,7,1],[8,3,1],[8,4,1],[6,3,2],[9,1,2],[1,2,3],[0,1,7],[0,4,1],[0,1,1],[5,1,1],"deal",[2,0,1],[2,3,4],[3,0,5],[9,7,1],[1,9,1],[4,1,1],[8,1,3],[7,8,2],[6,7,1],[6,5,3],[3,1,4],[3,2,1],[3,5,1],[0,3,7],[0,2,1],[5,2,5],[5,0,1],"deal",[2,1,1],[5,1,1],[5,1,1],[5,3,1],[0,5,2],[5,2,3],[7,5,1],[7,2,3],[8,1,1],[9,8,1],[9,1,3],[3,9,2],[1,3,6],[9,0,3],[9,8,1],[1,8,2],[9,6,1],[8,2,7],[5,8,2],[6,3,2],[6,5,1],[6,9,1],[6,1,1],"deal",[7,0,2],[2,9,1],[0,2,3],[0,2,3],[5,6,1],[3,5,1],[8,3,1],[8,1,3],[6,8,2],[6,9,1],[5,6,2],[6,9,3],[4,0,1],[1,4,4],[8,1,3],[4,1,5],[9,8,6],[0,4,1],[4,8,2],[8,3,9],[9,3,1]]', false, NULL, NULL, 8, 1798366757865, false, 'daily 2026-12-27 1', NULL, 1798366757865, 'hard');
INSERT INTO public.races VALUES ('da584d09c63575ffa6bd', '42dedb009540dadd', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null}', NULL, 'f73549765e6c1965f47cef88916ebca8', 'AS 4S QS 8S JS AS 9S 2S 8S 9S 5S 8S JS QS AS 9S AS TS TS KS KS 2S 5S 5S 7S 9S 7S KS 7S 8S 5S JS QS KS 7S QS 3S AS QS 6S 4S 7S 2S 9S 8S QS 3S 6S 5S 8S 6S 4S QS 9S AS 5S 2S 2S TS 3S 3S 7S KS 4S 6S 3S 4S JS TS 4S 7S 6S 9S QS 4S 9S 6S KS JS 5S TS 6S 7S TS AS TS 3S JS 2S 6S JS 2S KS 3S 8S KS 5S 3S JS 2S AS TS 8S 4S', 'proven', '[[1,8,1],[0,1,1],[1,4,2],[1,2,1],[1,6,1],[4,3,3],[4,1,1],[4,9,1],[4,6,1],[4,5,1],[6,0,3],[6,8,1],[7,1,1],[8,1,3],[2,4,2],[7,2,1],[4,7,2],[2,1,2],[7,4,3],[3,7,4],[7,4,5],[1,4,5],[9,3,2],[9,3,1],[6,9,1],[6,7,1],[9,6,2],[2,9,1],[2,1,1],[9,4,2],[1,9,4],[0,9,4],[1,0,1],[0,3,2],[8,0,1],[2,0,1],[5,4,1],[8,1,1],[9,8,9],[8,0,10],[1,8,1],[3,1,6],[2,3,1],[5,9,1],[5,2,1],[8,5,2],[3,8,2],"deal",[0,2,1],[2,5,2],[2,8,1],[3,6,1],[6,9,2],[6,4,3],[9,0,3],[8,2,2],[1,6,1],[5,1,3],[1,4,6],[0,4,4],[0,4,1],[5,0,3],"deal",[0,4,4],[1,2,1],[3,9,1],[2,3,2],[4,9,5],[4,9,5],[9,2,11],[3,7,3],[3,0,1],[6,3,1],[5,6,1],[3,5,2],[7,2,5],[7,2,2],[8,3,1],[9,4,1],[5,7,3],"deal",[4,3,2],[0,5,1],[1,6,1],[2,1,1],[5,1,2],[6,3,2],[1,9,6],[2,7,5],[7,3,8],[6,2,2],[9,1,7],[8,4,1],[1,6,1],"deal",[0,4,1],[0,8,1],[1,3,1],[3,8,2],[4,2,2],[5,4,1],[7,9,1],[1,6,6],[8,0,4],[6,8,7],[9,6,2],[5,6,1],[6,8,4],[3,0,1],[0,1,1],[0,3,1],[0,5,1],[0,6,1],[2,8,5],"deal",[2,0,3],[3,9,1],[5,9,1],[6,9,1],[4,6,1],[7,5,1],[0,7,4],[9,7,4],[3,6,1],[6,1,3],[7,1,9],[8,1,1],[1,5,2],[4,5,2],[5,9,6],[8,9,5],[9,0,12]]', false, NULL, NULL, 0, 1798366757882, false, NULL, NULL, NULL, 'normal');
INSERT INTO public.races VALUES ('f6699b7fb85de913b2f9', 'e9f93c516537c3f8', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"race","rated":false,"day":null,"source":null}', NULL, '782b07dacf11db79590fc7ec29162c51', '2S 4S 8S 4S AS 3S KS TS 8S TS 7S 4S 9S 2S JS 6S 8S 7S 6S TS 7S 5S 3S 3S QS TS AS QS 9S KS KS QS KS 8S 7S 9S 6S 2S JS 7S AS 3S AS QS KS 8S 9S 6S JS 2S AS 6S KS 5S 2S 4S 5S 3S QS AS 7S TS QS AS JS 4S 3S TS 3S TS JS 6S TS 4S 8S JS 9S 7S 3S 8S 5S 7S JS 8S 6S JS 9S 6S 9S QS AS 4S 4S 2S QS 5S 2S 5S KS 2S 5S KS 5S 9S', 'proven', '[[0,9,1],[3,1,1],[3,2,1],[3,6,1],[8,2,1],[9,3,2],[7,9,1],[0,7,1],[9,5,2],"deal",[1,6,3],[1,6,1],[6,7,7],[0,3,1],[1,0,1],[2,6,1],[7,2,8],[7,2,2],[5,3,1],[1,5,1],[1,5,1],[1,6,1],[3,5,3],[3,6,3],[2,3,1],[7,2,1],[6,7,6],[2,1,2],[3,2,2],[2,3,3],[5,2,8],"deal",[2,1,1],[2,5,9],[5,0,10],[2,5,1],[0,5,1],[3,6,1],[4,9,1],[6,4,2],[7,0,1],[5,4,3],[7,4,6],[0,2,2],[0,1,1],[6,1,1],[4,6,1],[4,0,1],[4,0,1],[5,0,1],[5,6,1],"deal",[3,0,1],[3,6,4],[6,2,8],[7,5,1],[7,9,1],[2,7,9],[7,1,10],[0,3,2],[0,6,3],[1,6,9],[1,0,2],[1,6,4],[8,1,1],[8,1,1],[0,8,2],[4,7,1],[9,0,2],"deal",[0,2,3],[1,5,1],[2,1,4],[6,9,1],[5,0,2],[5,4,2],[5,7,1],[7,5,2],[7,8,1],[8,7,2],[4,8,3],"deal",[3,9,4],[5,1,3],[4,3,1],[4,1,1],[0,3,1],[7,1,1],[2,7,1],[8,2,1],[8,1,6],[8,3,1],[8,4,1],[8,1,1],[6,1,1],[6,1,4],[9,1,5],[9,1,4],[9,7,1],[0,9,2],[9,0,3],[9,0,1],[1,0,9],[2,8,3],[4,9,1],[7,8,4],[8,9,8],[9,3,10]]', false, 'dc66d1f081780027', 14349, NULL, 1798366758115, false, NULL, NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('81892b1acb3e62abc3a0', '1a42a6cc8a5f984e', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":"hard","kind":"daily","rated":false,"day":"2026-12-27","source":null}', NULL, '0b56116a6c48fa8da1065fb7dd6edaf1', 'QS 9S KS 7S TS 2S 6S TS TS QS 6S 4S TS KS 5S 6S 7S 2S 8S 9S 3S 7S JS KS 8S AS 9S 2S 3S 3S KS TS 2S 2S 8S 5S AS AS KS 3S 4S 8S 2S 3S TS 5S 5S JS 3S 9S KS 7S 7S QS JS 5S QS 3S 5S AS TS 9S 9S 8S 6S QS 7S 9S 6S 5S JS 3S QS 8S KS AS QS JS 4S JS AS QS AS JS 4S 8S 7S 2S 5S 6S KS AS 4S TS 6S 4S 8S 4S 2S 6S 7S 4S JS 9S', 'proven', '[[3,0,1],[4,7,1],[2,4,1],[2,3,1],[2,8,1],[2,0,1],[2,0,1],[4,9,2],[9,0,3],[1,4,1],"deal",[7,2,3],[8,6,1],[7,8,1],[7,3,1],[5,3,1],[9,2,1],[7,9,1],[7,0,1],[1,7,1],[1,6,1],"deal",[0,2,1],[0,1,2],[3,1,1],[4,0,1],[4,0,1],[4,1,2],[4,2,1],[4,6,1],[0,4,9],[0,2,1],[3,2,3],[1,0,6],[1,2,1],[1,9,1],[1,4,1],[3,4,2],[3,7,1],[8,3,1],[8,4,1],[6,3,2],[9,1,2],[1,2,3],[0,1,7],[0,4,1],[0,1,1],[5,1,1],"deal",[2,0,1],[2,3,4],[3,0,5],[9,7,1],[1,9,1],[4,1,1],[8,1,3],[7,8,2],[6,7,1],[6,5,3],[3,1,4],[3,2,1],[3,5,1],[0,3,7],[0,2,1],[5,2,5],[5,0,1],"deal",[2,1,1],[5,1,1],[5,1,1],[5,3,1],[0,5,2],[5,2,3],[7,5,1],[7,2,3],[8,1,1],[9,8,1],[9,1,3],[3,9,2],[1,3,6],[9,0,3],[9,8,1],[1,8,2],[9,6,1],[8,2,7],[5,8,2],[6,3,2],[6,5,1],[6,9,1],[6,1,1],"deal",[7,0,2],[2,9,1],[0,2,3],[0,2,3],[5,6,1],[3,5,1],[8,3,1],[8,1,3],[6,8,2],[6,9,1],[5,6,2],[6,9,3],[4,0,1],[1,4,4],[8,1,3],[4,1,5],[9,8,6],[0,4,1],[4,8,2],[8,3,9],[9,3,1]]', false, 'dc66d1f081780027', 14396, NULL, 1798366758160, false, 'daily 2026-12-27 1', NULL, NULL, 'hard');
INSERT INTO public.races VALUES ('dca0ac2b888168cc0130', '19b2f15acf1147a3', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null}', NULL, '7de98cad1d7ab733df334a276d0422c4', '2S 4S AS 3S JS 6S 6S KS TS 4S 5S 6S 7S 3S 2S 7S 9S JS 6S TS 9S 3S KS 3S JS KS 9S 9S 7S 9S 5S TS 8S 5S 4S JS KS 5S TS 7S AS AS 7S 2S AS 6S 7S QS 2S KS 4S QS QS 2S KS 5S TS 2S 2S 5S TS 8S QS 9S 9S 8S 4S 3S 3S 4S 7S 8S KS TS AS 6S 8S 7S JS 8S 6S 2S 3S 8S 3S AS 5S 8S 5S AS JS 6S JS 4S TS 9S QS AS QS 4S QS JS QS KS', 'proven', '[[1,9,1],[1,3,1],[4,8,1],[5,6,1],[1,5,1],[1,0,1],[3,0,2],[5,2,2],[7,5,1],[0,7,4],[0,3,1],[0,1,1],[7,6,5],[7,2,1],[7,5,1],[2,7,4],[1,2,2],[1,2,1],[2,1,4],[2,7,1],[6,7,7],[0,7,1],[4,0,1],[4,9,1],"deal",[7,2,2],[9,6,1],[2,9,3],[2,7,1],[2,9,1],[2,3,1],[8,0,1],[1,2,1],"deal",[1,0,1],[1,0,4],[0,9,6],[3,2,1],[3,2,2],[3,4,2],[4,5,3],[6,7,1],[7,6,2],[3,1,1],[3,9,1],[4,3,1],[4,9,1],[4,0,1],[9,0,9],[2,0,1],[3,0,2],[8,4,1],[8,3,2],"deal",[1,3,1],[1,3,1],[3,2,3],[6,4,5],[7,8,1],[6,1,1],[5,6,1],[5,4,5],[4,5,10],[5,6,1],[5,6,1],[6,5,4],[2,6,4],[2,5,4],[8,2,2],[5,8,8],[8,4,9],[8,9,1],[0,8,5],[8,9,6],[6,8,5],[9,5,8],[5,9,6],[6,5,1],[9,6,1],[5,9,3],[9,5,4],[5,9,4],[9,5,5],[2,9,2],[9,8,3],[4,2,10],[2,9,4],"deal",[0,9,1],[0,9,1],[1,9,1],[4,7,1],[9,2,4],[5,9,1],[6,0,1],[7,6,2],[5,0,5],[6,3,3],[9,0,5],[3,5,4],[8,6,1],[8,6,9],[0,8,1],[0,9,9],"deal",[2,9,1],[2,9,11],[1,0,1],[3,9,1],[7,4,1],[9,4,10],[6,1,1],[0,1,3],[3,5,3],[5,1,8],[8,7,1],[6,7,10],[8,7,1]]', false, 'dc66d1f081780027', 14584, NULL, 1798366758348, true, NULL, 1798366758173, NULL, 'hard');
INSERT INTO public.races VALUES ('da5feba76657a54636d3', 'b89de1cf98b6e41f', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"start":"ready","title":null,"shows_invite":false,"grade":null,"kind":"practice","rated":false,"day":null,"source":null}', NULL, '1297163ddac574c506edee29e4f151f8', 'QS KS AS QS 8S KS 7S 9S 9S 6S AS 5S 8S 6S 4S 7S 4S 5S 3S 3S TS AS 6S QS JS 2S 3S 9S TS JS JS QS 3S 4S 7S TS KS 7S 7S 7S 6S 3S TS 2S KS QS 2S 3S 2S JS 6S 9S 4S 8S 6S QS AS 6S KS 3S 5S AS QS QS 9S 6S 9S 5S JS 7S 5S 2S 8S 8S 8S TS TS JS 8S 4S KS 5S 2S 4S 2S 3S 5S 8S JS 2S AS 7S JS AS 9S 5S 9S AS TS 4S 4S KS TS KS', 'proven', '[[3,1,1],[3,7,1],[5,4,1],[1,5,2],[1,2,1],[5,9,3],[5,2,1],[0,5,1],[5,9,2],[1,5,1],[1,2,1],[1,9,1],[2,9,4],[9,4,11],[0,4,1],[0,5,1],[2,5,1],[2,3,1],[2,9,1],[4,2,2],[0,4,1],[0,6,1],[0,1,1],[4,1,2],[6,3,2],[7,4,2],[4,0,3],[7,4,1],[2,7,3],[7,1,4],[3,7,4],[7,1,5],[3,6,1],[3,4,1],[2,0,1],[4,7,3],[7,5,4],[9,1,2],[9,3,1],[8,9,1],[8,2,1],[8,3,1],[8,4,1],[8,3,1],[9,7,2],[9,2,1],[6,8,2],[6,9,1],[4,6,1],[6,4,2],"deal",[1,4,1],[6,0,1],[0,6,2],[0,6,4],[1,0,1],"deal",[1,8,2],[3,5,2],[5,9,3],[6,8,1],[7,5,1],[8,0,4],[4,1,3],[4,0,2],[9,2,4],[0,3,6],[2,4,5],[2,5,1],[3,1,8],[5,1,2],[5,1,1],[6,5,5],[4,5,4],"deal",[4,1,2],[0,2,2],[1,3,3],[7,0,1],[8,1,1],[3,8,4],[2,3,3],[1,5,2],[2,3,2],[3,6,7],[7,9,3],[9,0,4],[0,6,5],[6,8,2],[8,1,7],[9,2,1],[1,3,1],[1,4,1],[1,6,1],[5,7,1],"deal",[0,1,1],[0,7,1],[2,7,1],[4,2,1],[6,1,1],[7,3,3],[9,5,1],[4,6,1],[7,9,1],[1,0,3],[5,1,8],[1,8,10],[3,4,4],[3,6,1],[0,3,1],[0,5,1],[1,7,1],[2,8,1],"deal",[0,4,1],[0,5,1],[2,8,1],[5,1,2],[3,5,1],[2,7,1],[7,0,2],[4,7,2],[6,4,1],[1,6,3],[1,9,1],[4,7,5],[5,6,2],[6,8,8],[8,9,11],[3,9,1],[7,0,8],[9,0,3]]', false, NULL, NULL, 5217, 1798366763821, true, NULL, 1798366758358, NULL, 'normal');
INSERT INTO public.rating_history VALUES ('ccc59e82fe4ac5b6', 1, 1, 'c884b04dfe5b00dec41c', 25);
INSERT INTO public.rating_history VALUES ('8dd2d9eeb6beccec', 1, 1, 'c884b04dfe5b00dec41c', 25);
INSERT INTO public.ratings VALUES ('ccc59e82fe4ac5b6', 1, 25, 8.06590141354368, 1);
INSERT INTO public.ratings VALUES ('8dd2d9eeb6beccec', 1, 25, 8.06590141354368, 1);
INSERT INTO public.rooms VALUES ('6c50d10328cc3a56', 'WPAD44AN', 'ccc59e82fe4ac5b6', false, 1, 1798366744086);
INSERT INTO public.rooms VALUES ('16bc4f0fc47911b5', 'PKMR94A4', NULL, false, 1, 1798366752764);
INSERT INTO public.rooms VALUES ('b3dbd1450ba276e0', '49MN7M9T', NULL, false, 1, 1798366757814);
INSERT INTO public.rooms VALUES ('9ec3f0c29d99c7bb', 'PTWTP49E', NULL, false, 1, 1798366757865);
INSERT INTO public.rooms VALUES ('42dedb009540dadd', 'AFNPT4Y4', '9b36ea40edc22689', false, 1, 1798366757882);
INSERT INTO public.rooms VALUES ('e9f93c516537c3f8', 'N979WTP3', 'f844dcfe7eaeb385', false, 1, 1798366758115);
INSERT INTO public.rooms VALUES ('1a42a6cc8a5f984e', '7JYC9FPM', NULL, false, 1, 1798366758160);
INSERT INTO public.rooms VALUES ('19b2f15acf1147a3', 'PXTT4RCM', NULL, false, 1, 1798366758348);
INSERT INTO public.rooms VALUES ('7dbfb97d1077bf56', 'RKPNYTA9', NULL, false, 1, 1798366763795);
INSERT INTO public.rooms VALUES ('b89de1cf98b6e41f', '9KCKC7FJ', NULL, false, 1, 1798366763821);
INSERT INTO public.runs VALUES ('dc66d1f081780027', NULL);
INSERT INTO public.schema_version VALUES (4);
INSERT INTO public.seats VALUES ('6c50d10328cc3a56', 'ccc59e82fe4ac5b6', 0, true, false);
INSERT INTO public.seats VALUES ('6c50d10328cc3a56', '8dd2d9eeb6beccec', 1, true, false);
INSERT INTO public.seats VALUES ('16bc4f0fc47911b5', '8dd2d9eeb6beccec', 0, true, false);
INSERT INTO public.seats VALUES ('b3dbd1450ba276e0', 'ccc59e82fe4ac5b6', 0, true, false);
INSERT INTO public.seats VALUES ('b3dbd1450ba276e0', '8dd2d9eeb6beccec', 1, true, false);
INSERT INTO public.seats VALUES ('9ec3f0c29d99c7bb', 'ccc59e82fe4ac5b6', 0, true, false);
INSERT INTO public.seats VALUES ('42dedb009540dadd', '9b36ea40edc22689', 0, true, false);
INSERT INTO public.seats VALUES ('e9f93c516537c3f8', 'f844dcfe7eaeb385', 0, true, false);
INSERT INTO public.seats VALUES ('1a42a6cc8a5f984e', '76203314d674300a', 0, true, false);
INSERT INTO public.seats VALUES ('19b2f15acf1147a3', '376343789d472da9', 0, true, false);
INSERT INTO public.seats VALUES ('7dbfb97d1077bf56', '82eacc9e436eebb9', 0, true, false);
INSERT INTO public.seats VALUES ('7dbfb97d1077bf56', '3a3636ca312f603c', 1, true, false);
INSERT INTO public.seats VALUES ('b89de1cf98b6e41f', 'ba091099123bd85a', 0, true, false);
INSERT INTO public.site VALUES (1, '2e694514');
INSERT INTO public.timelines VALUES ('56da3cba587b64152494', 'ccc59e82fe4ac5b6', 1, 101, '[[9,"deal"],[10,"deal"],[12,"deal"],[12,"deal"],[12,"deal"],[12,[0,4,1]],[12,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[0,4,1]],[13,[1,4,1]],[13,[2,4,1]],[13,[3,4,1]],[13,[5,4,1]],[13,[6,4,1]],[13,[7,4,1]],[13,[8,4,1]],[13,[9,0,1]],[13,[1,0,1]],[13,[2,0,1]],[13,[3,0,1]],[13,[4,0,1]],[13,[5,0,1]],[13,[6,0,1]],[13,[7,0,1]],[13,[8,0,1]],[13,[9,0,1]],[21,[1,0,1]],[21,[2,0,1]],[22,[0,1,1]],[22,[3,1,1]],[35,[4,1,1]],[35,[5,1,1]],[35,[6,1,1]],[35,[7,1,1]],[35,[8,1,1]],[35,[9,1,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,1,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[35,[8,0,1]],[35,[9,0,1]],[35,[1,0,1]],[35,[2,0,1]],[35,[3,0,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[35,[8,0,1]],[35,[9,0,1]],[35,[1,0,1]],[35,[2,0,1]],[35,[3,0,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[36,[8,0,1]],[40,[9,0,1]],[41,[1,0,1]],[41,[0,1,1]],[41,[2,1,1]],[41,[3,1,1]],[41,[4,1,1]],[41,[5,1,1]],[41,[6,1,1]],[41,[7,1,1]],[41,[8,1,1]],[41,[9,1,1]],[41,[0,1,1]],[41,[2,1,1]],[41,[3,1,1]],[41,[4,0,1]],[41,[5,0,1]],[41,[6,0,1]],[41,[7,0,1]],[41,[8,0,1]],[41,[9,0,1]],[43,[1,0,1]],[43,[2,0,1]],[43,[3,0,1]],[43,[4,0,1]],[43,[5,0,1]],[43,[6,0,1]],[43,[7,0,1]],[43,[8,0,1]],[43,[9,0,1]],[43,[1,0,1]],[43,[2,0,1]],[43,[3,0,1]],[51,[4,0,1]],[51,[5,0,1]],[51,[6,0,1]],[51,[7,0,1]],[51,[8,0,1]],[51,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('56da3cba587b64152494', '8dd2d9eeb6beccec', 1, 3, '[[63,"deal"],[65,"hint"],[65,"undo"]]');
INSERT INTO public.timelines VALUES ('5d9ee4b4fafdb07f1717', 'ccc59e82fe4ac5b6', 1, 1, '[[7,"deal"]]');
INSERT INTO public.timelines VALUES ('da5feba76657a54636d3', 'ba091099123bd85a', 1, 3, '[[5201,"deal"],[5201,"deal"],[5203,"undo"]]');
INSERT INTO public.tokens VALUES ('05ac4a34a042418e026ffa7e993132ebe76fbf270f7b5adda68dc81dbb349472', 'ccc59e82fe4ac5b6');
INSERT INTO public.tokens VALUES ('0cd7a3c97e76608883eebe4f4c3a8aed74628f69dc25561367fe58c64b03d708', '8dd2d9eeb6beccec');
INSERT INTO public.tokens VALUES ('bb2ec011bb93e2a605c095e6b755dbe73742b28744b01e6439fb1cbfb10e4653', '9b36ea40edc22689');
INSERT INTO public.tokens VALUES ('5e26e8ceaaea94f30dc30e4ed576375fa644dbcb9f377330ef9ac29b028a8d29', '76203314d674300a');
INSERT INTO public.tokens VALUES ('aa9b87fa9ae20495a8798ec12093c11ac3674b96e533d77cb408b24d1f8cfa44', '376343789d472da9');
INSERT INTO public.tokens VALUES ('91f8776c6ef72cad31956ad6865bbc8714b7053397c5918359d1ccb177698993', 'ba091099123bd85a');
INSERT INTO public.tokens VALUES ('f3d4baf6bac94785f8bcef05674a6d0c83c2f5a99262a3b970e7b484efa5fc66', '82eacc9e436eebb9');
INSERT INTO public.tokens VALUES ('250d27079340d99bf4902198cb1396bac5f6b31f266ccf8e4db675662303ae9b', '3a3636ca312f603c');
INSERT INTO public.tokens VALUES ('94c060612a1700c76dea7492c74ec11260c599c294c8d5dfd568cb689198dc18', 'f844dcfe7eaeb385');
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
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY public.site
    ADD CONSTRAINT site_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.timelines
    ADD CONSTRAINT timelines_pkey PRIMARY KEY (race, player, first_seq);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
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
