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
    phase text NOT NULL,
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
    pace text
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
    changed_at bigint NOT NULL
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
INSERT INTO public.analyses VALUES ('a19d16f9c75e3aa2cbfb', 'd9a4ef85d86381c4', 3, '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]');
INSERT INTO public.attempts VALUES ('2026-12-26', 1, '09226c9f31505d2a', 'e0c787d59daf3c11', 'c8d847946134f3bba2b5', 'finished', 188978561024, 4294966797, false);
INSERT INTO public.attempts VALUES ('2026-12-26', 1, 'a432afd6204d8974', 'c97e3fe4e7366fef', '7fe34675feee165c25b6', 'running', NULL, NULL, false);
INSERT INTO public.dailies VALUES ('2026-12-26', 1, '14e67b84764eb0381746bbf3527aee01', '[[0,9,1],[2,0,1],[0,2,2],[2,4,3],[3,7,1],[4,0,4],[4,9,1],[6,0,1],[3,6,1],[3,7,1],[6,7,2],[7,6,5],[7,4,1],[7,2,1],[7,3,1],[9,4,3],[6,9,6],[9,5,7],[9,6,1],[0,4,6],[0,6,1],"deal",[2,1,1],[2,3,2],[5,4,1],[5,7,8],[0,5,1],[4,0,2],[4,9,11],[3,4,3],[6,7,1],[8,7,1],[9,8,12],"deal",[0,3,1],[1,3,1],[2,8,1],[2,6,1],[3,1,3],[3,1,2],[6,0,2],[6,5,3],[6,8,1],[2,6,1],[2,4,1],[9,2,2],[7,9,1],[7,6,11],[1,6,1],[3,6,1],[3,9,1],[0,3,5],[3,0,5],[1,3,6],[0,1,6],[1,0,7],[1,6,1],[1,7,1],[1,3,1],[3,0,6],[4,6,2],[2,5,1],[5,9,3],[8,0,3],[8,7,1],[5,8,2],"deal",[3,0,2],[2,7,1],[1,2,2],[4,1,1],[4,2,4],[8,3,1],[8,7,3],[2,5,7],[5,7,8],[0,5,3],[6,0,1],[9,7,1],[9,1,6],[5,2,5],[5,9,1],[0,5,4],[5,1,5],[9,5,1],[8,0,1],[8,5,1],[2,1,1],[2,8,1],[6,9,3],"deal",[6,0,2],[2,9,1],[8,0,1],[9,3,2],[1,8,2],[0,1,4],[7,0,1],[5,6,1],[4,5,1],[7,5,4],[2,3,2],[5,3,7],[8,5,3],[0,3,1],[1,7,1],[1,8,1],"deal",[4,5,2],[1,3,1],[5,0,3],[9,5,1],[5,0,5],[9,0,3],[2,0,1],[6,2,1],[3,6,2],[7,3,1],[0,7,1],[1,6,2],[2,3,2],[3,8,4],[6,8,5],[8,0,10],[7,8,2],[8,0,3]]', 1);
INSERT INTO public.entrants VALUES ('a19d16f9c75e3aa2cbfb', '09226c9f31505d2a', 0, 'won', 1, 45, 1199, '{"player":"09226c9f31505d2a","status":"won","cleared":8,"hidden":0,"stock":0,"moves":101,"undos":0,"hints":0,"score":1199,"best":{"cleared":8,"hidden":0,"at_ms":45},"time_ms":45,"place":1}', false);
INSERT INTO public.entrants VALUES ('a19d16f9c75e3aa2cbfb', 'd9a4ef85d86381c4', 1, 'resigned', 2, 62, 498, '{"player":"d9a4ef85d86381c4","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":1,"undos":1,"hints":1,"score":498,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":62,"place":2}', false);
INSERT INTO public.entrants VALUES ('1ac9254115929ca37abd', 'd9a4ef85d86381c4', 0, 'resigned', 2, 4, 500, '{"player":"d9a4ef85d86381c4","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":2}', false);
INSERT INTO public.entrants VALUES ('3f81e2858fca7ec9dae7', '09226c9f31505d2a', 0, 'resigned', 1, 4, 500, '{"player":"09226c9f31505d2a","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":4,"place":1}', false);
INSERT INTO public.entrants VALUES ('3f81e2858fca7ec9dae7', 'd9a4ef85d86381c4', 1, 'resigned', 1, 9, 500, '{"player":"d9a4ef85d86381c4","status":"resigned","cleared":0,"hidden":44,"stock":5,"moves":0,"undos":0,"hints":0,"score":500,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":9,"place":1}', false);
INSERT INTO public.entrants VALUES ('c8d847946134f3bba2b5', '09226c9f31505d2a', 0, 'resigned', 1, 6, 499, '{"player":"09226c9f31505d2a","status":"resigned","cleared":0,"hidden":44,"stock":4,"moves":1,"undos":0,"hints":0,"score":499,"best":{"cleared":0,"hidden":44,"at_ms":0},"time_ms":6,"place":1}', false);
INSERT INTO public.entrants VALUES ('7373b2bbce3e9d1a8aed', '15b0f033648a02d6', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('7fe34675feee165c25b6', 'a432afd6204d8974', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('180bb6201dfd5f0c7c26', '2d4a4cffea5c5b39', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('354cde2e354804ee264b', '0cf6358670e45ac5', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('354cde2e354804ee264b', '973892c3a8fb075e', 1, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.entrants VALUES ('499f8bc78332c0d507c7', 'e03e30a2260542d3', 0, 'playing', NULL, NULL, NULL, NULL, false);
INSERT INTO public.events VALUES ('a19d16f9c75e3aa2cbfb', 0, 62, 'resign', 'd9a4ef85d86381c4');
INSERT INTO public.events VALUES ('1ac9254115929ca37abd', 0, 4, 'resign', 'd9a4ef85d86381c4');
INSERT INTO public.events VALUES ('3f81e2858fca7ec9dae7', 0, 4, 'resign', '09226c9f31505d2a');
INSERT INTO public.events VALUES ('3f81e2858fca7ec9dae7', 1, 9, 'resign', 'd9a4ef85d86381c4');
INSERT INTO public.events VALUES ('c8d847946134f3bba2b5', 0, 6, 'resign', '09226c9f31505d2a');
INSERT INTO public.ghosts VALUES ('1ac9254115929ca37abd', '09226c9f31505d2a', 0, '[[9,"deal"],[11,"deal"],[11,"deal"],[11,"deal"],[11,"deal"],[11,[0,4,1]],[11,[1,4,1]],[11,[2,4,1]],[11,[3,4,1]],[11,[0,4,1]],[11,[1,4,1]],[15,[2,4,1]],[15,[3,4,1]],[15,[5,4,1]],[15,[6,4,1]],[15,[7,4,1]],[15,[8,4,1]],[15,[9,0,1]],[15,[1,0,1]],[15,[2,0,1]],[15,[3,0,1]],[15,[4,0,1]],[15,[5,0,1]],[16,[6,0,1]],[16,[7,0,1]],[16,[8,0,1]],[16,[9,0,1]],[16,[1,0,1]],[16,[2,0,1]],[16,[0,1,1]],[16,[3,1,1]],[22,[4,1,1]],[23,[5,1,1]],[23,[6,1,1]],[23,[7,1,1]],[23,[8,1,1]],[23,[9,1,1]],[23,[0,1,1]],[23,[2,1,1]],[23,[3,1,1]],[23,[4,1,1]],[23,[5,0,1]],[23,[6,0,1]],[23,[7,0,1]],[23,[8,0,1]],[23,[9,0,1]],[23,[1,0,1]],[23,[2,0,1]],[23,[3,0,1]],[23,[4,0,1]],[23,[5,0,1]],[23,[6,0,1]],[23,[7,0,1]],[23,[8,0,1]],[23,[9,0,1]],[24,[1,0,1]],[24,[2,0,1]],[24,[3,0,1]],[24,[4,0,1]],[24,[5,0,1]],[24,[6,0,1]],[24,[7,0,1]],[24,[8,0,1]],[34,[9,0,1]],[35,[1,0,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,1,1]],[35,[5,1,1]],[35,[6,1,1]],[35,[7,1,1]],[35,[8,1,1]],[35,[9,1,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[35,[8,0,1]],[35,[9,0,1]],[35,[1,0,1]],[35,[2,0,1]],[35,[3,0,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[36,[8,0,1]],[36,[9,0,1]],[36,[1,0,1]],[36,[2,0,1]],[36,[3,0,1]],[45,[4,0,1]],[45,[5,0,1]],[45,[6,0,1]],[45,[7,0,1]],[45,[8,0,1]],[45,[9,0,1]]]', false, 45, '09226c9f31505d2a', NULL);
INSERT INTO public.ghosts VALUES ('1ac9254115929ca37abd', 'ghost-d9a4ef85d86381c4', 1, '[[58,"deal"],[59,"hint"],[60,"undo"]]', true, 62, 'd9a4ef85d86381c4', NULL);
INSERT INTO public.ghosts VALUES ('7373b2bbce3e9d1a8aed', 'bot-1', 0, '[[19179,[0,8,1]],[23517,[0,2,1]],[26828,[2,5,2]],[30400,[5,3,3]],[39418,[5,1,1]],[75986,[8,0,2]],[78097,[9,1,1]],[82910,[9,0,1]],[86773,"deal"],[136319,[3,1,1]],[141664,[4,0,1]],[148200,[5,1,1]],[148900,[7,8,1]],[154122,[8,6,2]],[160180,"deal"],[188321,[0,1,1]],[194987,[1,3,2]],[196854,[9,1,1]],[207377,[9,1,1]],[214470,[4,9,1]],[219460,[4,5,1]],[227556,"deal"],[235732,[0,1,1]],[237696,[0,1,2]],[242487,[2,4,1]],[247337,[2,3,1]],[248660,[2,7,1]],[253400,[3,0,2]],[258278,[0,1,4]],[259979,[8,1,1]],[261157,[8,2,1]],[265343,[8,1,1]],[275536,[7,8,2]],[282598,[7,5,1]],[288048,[7,9,1]],[290958,"deal"],[307275,[2,0,1]],[309670,[1,2,1]],[313470,[3,9,1]],[326788,[0,3,2]],[347507,[0,9,2]],[350204,[0,2,1]],[356874,[7,0,2]],[366073,[8,9,1]],[370798,[8,9,3]],[372999,[9,1,8]],[374981,[8,4,1]],[379626,[4,6,2]],[387897,[1,4,1]],[394969,[2,1,4]],[401287,[8,2,1]],[405657,[0,4,3]],[413864,[9,1,2]],[419560,[9,8,2]],[425770,[9,6,1]],[431581,[9,3,1]],[434625,[1,3,7]],[437508,[3,6,4]],[447286,[4,6,5]],[454250,[1,3,1]],[461461,[2,1,2]],[467705,[2,3,1]],[468879,[3,8,3]],[475845,[2,9,1]],[477446,[2,6,1]],[484672,[3,9,1]],[491410,[3,6,1]],[493679,[3,0,1]],[495090,[5,9,1]],[501110,[1,2,3]],[504776,[1,0,1]],[515141,[2,0,3]],[518174,[7,1,1]],[521641,[5,2,2]],[522309,[7,5,1]],[528226,[5,3,3]],[530091,[5,3,1]],[549214,[5,7,1]],[552350,[5,2,1]],[555041,[6,5,3]],[561233,[6,7,1]],[563903,[7,2,3]],[574439,[6,7,3]],[584221,"deal"],[601709,[5,3,4]],[608085,[2,9,1]],[609477,[8,4,1]],[616666,[2,4,6]],[622648,[4,8,8]],[629161,[6,0,1]],[632231,[6,2,1]],[640893,[4,6,1]],[649324,[4,7,1]],[652008,[9,6,2]],[653806,[9,6,3]],[655194,[3,4,5]],[658452,[6,4,7]],[660432,[4,1,1]],[667132,[0,7,2]],[670804,[1,3,2]],[672008,[0,3,6]],[680556,[6,2,1]],[683473,[7,4,4]],[684721,[6,7,1]],[691897,[1,6,1]],[697658,[2,7,2]],[701457,[4,6,5]],[710524,[6,7,7]]]', false, 1200000, NULL, 'slow');
INSERT INTO public.ghosts VALUES ('7fe34675feee165c25b6', '09226c9f31505d2a', 0, '[[4,"deal"]]', true, 6, '09226c9f31505d2a', NULL);
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 10132, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 10632, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 11132, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 11634, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 12133, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 12633, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 13134, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 13635, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14134, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14603, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14608, '[["7fe34675feee165c25b6","a432afd6204d8974",1,5143,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14609, '[["7fe34675feee165c25b6","a432afd6204d8974",2,5143,"deal"],["7fe34675feee165c25b6","a432afd6204d8974",3,5143,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14610, '[["180bb6201dfd5f0c7c26","2d4a4cffea5c5b39",1,5121,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14611, '[["180bb6201dfd5f0c7c26","2d4a4cffea5c5b39",2,5121,"deal"],["180bb6201dfd5f0c7c26","2d4a4cffea5c5b39",3,5121,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14612, '[["499f8bc78332c0d507c7","e03e30a2260542d3",1,5071,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14613, '[["499f8bc78332c0d507c7","e03e30a2260542d3",2,5071,"deal"],["499f8bc78332c0d507c7","e03e30a2260542d3",3,5071,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14614, '[["354cde2e354804ee264b","0cf6358670e45ac5",1,11,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14614, '[["354cde2e354804ee264b","0cf6358670e45ac5",2,11,"deal"],["354cde2e354804ee264b","0cf6358670e45ac5",3,11,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14615, '[["354cde2e354804ee264b","973892c3a8fb075e",1,12,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14616, '[["354cde2e354804ee264b","973892c3a8fb075e",2,12,"deal"],["354cde2e354804ee264b","973892c3a8fb075e",3,12,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14617, '[["7373b2bbce3e9d1a8aed","15b0f033648a02d6",1,5185,"deal"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14617, '[["7373b2bbce3e9d1a8aed","15b0f033648a02d6",2,5185,"deal"],["7373b2bbce3e9d1a8aed","15b0f033648a02d6",3,5185,"undo"]]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14618, '[]');
INSERT INTO public.journal VALUES ('1dbcdd1d2353b9dd', 14635, '[]');
INSERT INTO public.players VALUES ('09226c9f31505d2a', 'Анна', 1798279366293, false, false);
INSERT INTO public.players VALUES ('d9a4ef85d86381c4', 'Bo', 1798279366302, false, false);
INSERT INTO public.players VALUES ('5bf30bf235b35e52', 'Host', 1798279375528, false, false);
INSERT INTO public.players VALUES ('a432afd6204d8974', 'daily', 1798279375551, false, false);
INSERT INTO public.players VALUES ('2d4a4cffea5c5b39', 'practice', 1798279375556, false, false);
INSERT INTO public.players VALUES ('e03e30a2260542d3', 'paused practice', 1798279375561, false, false);
INSERT INTO public.players VALUES ('0cf6358670e45ac5', 'match', 1798279375566, false, false);
INSERT INTO public.players VALUES ('973892c3a8fb075e', 'match rival', 1798279375571, false, false);
INSERT INTO public.players VALUES ('15b0f033648a02d6', 'Racer', 1798279375575, false, false);
INSERT INTO public.pool VALUES ('34b4d3c584c83f6d885c8daa1dd6910b', 2, '[[3,0,1],[9,6,1],[9,5,1],[9,1,1],[2,3,1],[9,6,1],[9,2,1],[2,0,2],[3,2,2],[3,7,1],[4,8,1],[3,4,1],[4,1,2],[2,9,3],[2,4,1],[5,2,2],[1,5,4],[8,4,2],[8,4,1],[4,5,5],[4,6,1],[2,4,3],[1,3,1],[1,8,1],[8,6,2],[0,8,4],"deal",[6,4,1],[6,2,2],[2,0,3],[2,5,1],[6,2,4],[5,6,7],[8,7,1],[6,8,8],[8,2,9],[8,9,3],[0,2,4],[0,4,1],[5,1,5],[0,5,1],[4,0,3],[7,4,2],[0,1,4],[7,6,2],[0,6,1],[1,0,4],[0,7,5],[9,0,4],[6,9,1],[5,9,2],"deal",[8,5,1],[3,8,1],[3,9,1],[3,8,1],[3,4,1],[1,8,1],"deal",[0,1,1],[0,7,1],[1,3,2],[3,7,3],[4,1,1],[7,1,5],[3,1,1],[1,4,1],[7,0,7],[2,1,2],[6,0,1],[6,5,1],[9,5,1],[1,9,3],[9,8,5],[8,9,6],[7,9,1],[7,4,1],[7,2,1],[4,3,4],[4,2,6],[2,8,9],[6,4,2],[6,7,1],[6,0,1],[5,3,3],[5,6,2],[6,8,3],[8,3,4],[4,7,2],[7,0,2],[5,4,1],[0,6,1],[2,8,1],[3,9,8],"deal",[4,7,1],[4,8,1],[2,4,1],[2,9,1],[8,5,2],[8,9,1],[0,2,1],[0,4,1],[1,0,1],[6,8,1],[6,4,1],[5,1,3],[7,6,2],[9,7,3],[9,4,8],[4,9,5],"deal",[6,1,3],[1,8,4],[8,4,5],[8,4,1],[7,9,1],[3,7,1],[2,9,1],[5,3,1],[9,5,3],[1,5,4],[5,7,8],[0,9,1],[0,9,1],[2,3,1],[9,3,7]]', '1dbcdd1d2353b9dd');
INSERT INTO public.pool VALUES ('4dae1a18ac7e8d1834d8df317646f1bd', 4, '[[2,7,1],[8,9,1],[8,0,1],[8,2,1],[8,3,1],[8,6,1],[7,1,2],[7,8,1],[7,3,1],[3,6,2],[3,9,1],[7,3,1],[9,7,1],[9,8,1],[7,9,2],[3,7,2],[3,8,1],[6,8,2],[5,3,1],[1,3,2],[7,5,2],[2,7,1],[3,1,2],[3,2,1],[1,2,2],[3,5,1],[3,4,1],[8,3,2],[7,5,1],[6,7,1],[3,6,3],[0,3,2],[6,0,4],[4,0,1],"deal",[9,0,1],[9,5,2],[2,5,1],[2,7,2],[2,6,1],[7,2,3],[1,7,1],"deal",[0,6,1],[7,8,1],[1,7,1],[3,1,1],[3,2,1],[0,3,1],[5,0,1],[3,5,3],[0,7,2],[1,9,2],[1,3,1],[3,1,1],[1,3,2],[7,3,5],[1,7,1],[1,4,1],[4,3,2],[6,8,1],[4,9,1],[1,4,1],[6,2,1],[6,3,2],[6,8,1],[0,6,1],[8,0,4],[0,1,9],"deal",[3,2,1],[3,9,2],[0,3,1],[4,0,1],[4,7,2],[2,5,1],[2,6,2],[3,5,1],[2,0,2],[2,3,4],"deal",[6,5,1],[6,3,2],[4,7,1],[4,8,1],[4,5,1],[4,9,1],[9,6,2],[9,6,3],[9,1,1],[0,9,1],[0,4,2],[6,4,5],[1,4,2],[4,7,10],[6,4,1],[2,6,1],[0,2,2],"deal",[8,0,1],[8,0,1],[4,6,1],[5,1,1],[5,7,3],[5,6,1],[2,6,1],[2,3,3],[2,8,1],[4,2,1],[1,4,1],[5,1,1],[4,5,1],[5,4,2],[0,6,2],[6,5,6],[8,0,2],[2,8,2],[6,2,2],[2,3,3],[6,2,1],[5,6,1],[5,4,1],[5,3,2],[7,4,3],[9,6,1],[9,6,1],[9,7,2],[5,8,1],[5,7,1],[0,5,2],[4,8,6],[9,3,1],[1,4,2],[1,9,1],[7,1,4],[6,1,1],[6,4,3],[7,6,10],[6,9,11],[8,7,10],[8,4,1],[3,6,9],[8,3,2],[7,3,10],[5,9,3],[0,6,1],[5,0,1],[7,5,1],[7,8,1],[7,5,3],[0,7,2],[3,2,3],[3,0,6],[3,8,5],[4,8,6],[0,5,7],[5,3,11],[9,3,4],[9,7,1],[9,6,1],[1,6,1],[6,0,12],[2,7,4],[3,9,4],[9,7,5]]', '1dbcdd1d2353b9dd');
INSERT INTO public.pool VALUES ('3a53a41c308baf9f4822c104721c001c', 1, '[[0,9,1],[1,2,1],[5,6,1],[5,0,1],[6,4,2],[7,6,1],[6,7,2],[3,6,1],[9,3,2],[9,3,1],[8,9,1],[8,9,1],[8,7,1],[5,8,1],[8,5,2],"deal",[5,2,4],[5,4,1],[2,3,5],[2,6,2],[4,8,2],[7,4,1],[6,7,3],[7,3,7],[2,8,1],[3,4,4],[4,5,8],[7,4,1],[8,1,4],[0,8,1],"deal",[8,7,3],[1,7,1],[1,6,5],[2,7,1],[6,7,6],[6,9,2],[2,6,1],[5,3,1],[9,5,3],[9,7,1],[3,9,2],[7,9,2],[1,7,1],[1,3,1],[1,9,1],[1,7,1],[5,7,11],[6,1,2],[4,6,1],[4,0,2],[0,4,3],[1,0,3],[2,1,1],[2,5,1],[2,3,1],[6,3,2],[4,2,4],[4,6,1],[0,7,5],[3,9,3],[9,8,11],[9,5,1],[8,5,11],[0,5,1],[0,9,1],[0,8,1],[1,0,1],[3,1,2],"deal",[9,8,3],[0,1,1],[1,3,2],[2,4,1],[5,2,1],[0,8,2],[8,2,6],[2,3,10],[3,0,1],[8,3,1],[3,8,2],[6,3,1],[4,9,2],"deal",[8,9,3],[2,7,1],[3,0,1],[4,1,1],[5,6,1],[7,9,2],[6,7,2],[7,9,3],[9,2,9],[2,0,10],[7,0,1],[0,7,1],[4,1,1],[1,0,3],[0,2,1],[0,8,1],[3,4,1],"deal",[4,5,2],[0,5,1],[5,1,4],[1,5,5],[6,2,1],[7,2,1],[8,0,1],[5,0,6],[7,0,5],[9,1,1],[2,0,3],[3,2,1],[0,3,3],[1,3,3],[2,8,2],[3,8,7],[8,6,10],[9,6,2]]', '1dbcdd1d2353b9dd');
INSERT INTO public.races VALUES ('a19d16f9c75e3aa2cbfb', '5291beaf60811b02', 1, 'finished', 'race', 1, '{"suits":1,"seats":2,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"race","rated":false,"day":null,"source":null}', NULL, NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 62, 1798279366405);
INSERT INTO public.races VALUES ('1ac9254115929ca37abd', '5d82d33ded9abe6c', 1, 'finished', 'ghost', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":3,"time_limit_s":null,"bots":[],"kind":"ghost","rated":false,"day":null,"source":"a19d16f9c75e3aa2cbfb"}', 'a19d16f9c75e3aa2cbfb', NULL, 'KS 9S 8S 7S 6S 5S 4S 3S 2S AS KS 6S 5S 4S 3S 2S AS QS JS TS 3S KS 2S AS QS JS TS 9S 8S 7S QS AS JS TS 9S 8S 7S 6S 5S 4S KS TS 9S 8S 7S 6S 5S 4S 3S 2S KS 7S 6S 5S 4S KS 3S 2S 4S 3S 2S AS QS JS QS 2S AS JS AS QS JS TS 9S 8S KS JS TS 9S TS 9S 8S 7S 6S 5S 8S 7S 6S 5S 8S 7S 6S 5S 4S 3S QS JS TS 9S KS 4S 3S 2S AS QS', 'proven', '[[2,1,1],[3,1,1],[1,3,3],[2,1,1],[1,2,2],[1,9,1],[3,2,4],[5,4,1],[4,5,2],[4,3,1],[2,4,7],[2,8,1],[2,5,1],[2,3,1],[4,0,8],[4,7,1],[7,0,2],[9,0,2],[6,4,1],[6,3,1],[7,3,1],[5,7,4],[3,5,5],[3,8,1],[3,4,1],[7,6,5],[5,7,6],[7,0,7],[8,9,3],[8,0,1],[9,0,4],[0,1,1],[0,4,1],[5,4,1],[9,8,1],[4,3,5],[1,2,2],[1,8,1],[8,1,3],[6,8,6],[6,3,1],[8,2,7],[3,2,4],[1,9,4],[5,9,1],[6,3,1],[7,3,1],[8,3,1],[9,1,6],[9,3,1],[0,2,1],[3,4,5],[1,5,1],[1,6,1],[1,7,1],[1,8,1],[4,9,4],"deal",[2,0,1],[3,0,1],[4,3,2],[5,3,1],[0,5,3],[6,3,1],[7,3,1],[8,0,1],[9,0,1],[3,8,7],[5,6,4],[6,7,5],[1,3,1],[1,0,2],[8,0,8],[7,0,1],[7,1,1],[7,4,1],[7,5,1],[7,6,1],[9,8,1],"deal",[2,1,1],[0,2,1],[3,2,1],[4,0,1],[1,4,3],[5,3,1],[6,3,1],[7,2,1],[8,2,1],[9,2,1],[4,5,4],[5,6,5],[6,7,6],[8,9,1],[0,1,1],[2,4,1],[2,5,1],[2,6,1],[3,8,1],"deal",[3,2,1],[1,3,1],[4,3,1],[5,3,1],[6,2,1],[7,4,1],[7,2,7],[8,4,1],[9,4,1],[4,3,4],[5,6,1],[6,8,2],[0,2,1],[1,0,1],[0,1,1],[3,4,1],[3,5,1],[3,6,1],[9,7,3],"deal",[6,0,2],[1,4,1],[2,4,1],[3,0,1],[5,3,1],[7,4,1],[8,0,1],[7,0,3],[0,3,6],[0,8,2],[0,9,1],[1,9,1],[5,8,1],[9,4,4],[4,0,8],[4,8,1],[0,1,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,7,1],[0,9,1],"deal",[0,4,1],[0,3,1],[1,4,1],[2,4,1],[3,4,2],[6,5,1],[5,6,2],[7,6,1],[8,3,1],[9,2,1],[1,6,1],[5,8,1],[6,7,5],[7,9,6],[9,4,7],[3,4,2],[4,8,3],[8,2,11]]', true, NULL, NULL, 4, 1798279370432);
INSERT INTO public.races VALUES ('3f81e2858fca7ec9dae7', '4eaa5dba40b7ae88', 1, 'finished', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"kind":"match","rated":true,"day":null,"source":null}', NULL, 'f0ff190ec3372152d8f60e9ac3206126', '8S QS 9S JS 9S 3S 3S KS 9S KS 9S JS 6S 9S 7S 6S JS 7S 7S 2S TS KS 7S 5S TS QS TS 4S KS 5S 9S 5S 4S 6S AS 4S TS 6S AS AS 3S 2S 5S 5S 5S 2S JS 6S AS QS 5S JS 2S 8S AS QS KS JS 8S 2S KS 7S 3S 9S QS TS 9S 7S AS 3S JS 4S AS 6S 3S AS TS 8S 5S 8S KS 4S 8S 2S 6S QS 7S TS 4S QS 6S 4S 3S QS 2S 3S TS 8S JS KS 8S 4S 7S 2S', 'proven', '[[0,7,1],[1,9,1],[5,0,1],[0,5,2],[3,0,1],[5,3,3],[8,1,1],[8,2,1],[5,8,1],[4,5,1],[4,3,1],[4,6,1],[4,0,1],[4,6,1],[6,8,3],[6,9,1],[7,0,2],[8,4,5],[7,8,1],[7,0,1],[5,7,2],[5,0,1],[1,0,2],[1,8,1],[9,1,3],[0,1,9],[0,1,1],[0,1,1],[8,0,3],[0,4,4],[3,4,4],[8,6,1],[2,0,2],[2,4,1],[2,3,1],[2,5,1],[3,2,2],[3,5,1],[4,5,1],[7,4,3],[2,4,1],[6,8,2],[8,6,2],[6,8,3],[0,6,2],[6,4,3],[9,0,1],[9,6,1],[0,9,1],[1,0,3],[0,1,3],[1,7,4],[2,0,2],[9,1,2],"deal",[0,5,1],[0,7,2],[1,2,1],[3,2,1],[4,9,1],[1,8,2],[4,9,7],[2,0,3],[6,1,1],[7,4,3],[9,7,8],[5,7,2],"deal",[1,6,1],[0,1,1],[2,6,1],[5,7,1],[6,1,3],[7,5,2],[9,3,1],[6,3,1],[7,5,2],[3,7,3],[3,6,1],"deal",[7,3,4],[0,3,1],[1,9,1],[5,1,1],[5,1,7],[2,0,1],[2,0,1],[8,0,1],[9,3,2],[3,0,7],[6,0,1],[4,1,1],[4,2,1],[4,3,3],[8,4,1],[3,7,5],[9,5,1],"deal",[3,1,2],[0,2,1],[1,0,3],[4,1,1],[8,1,1],[8,7,3],[7,0,9],[1,2,3],[8,5,3],[2,0,5],[5,1,4],[6,3,1],[6,3,1],[0,6,1],[0,8,1],[0,7,2],"deal",[7,8,3],[0,1,1],[1,8,2],[2,4,1],[3,1,1],[8,1,6],[1,5,11],[2,5,1],[6,5,1],[9,6,1],[4,9,2],[0,5,1],[3,5,2],[4,6,1],[5,9,5],[6,8,3],[8,9,4]]', false, NULL, NULL, 9, 1798279375475);
INSERT INTO public.races VALUES ('c8d847946134f3bba2b5', 'e0c787d59daf3c11', 1, 'finished', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"kind":"daily","rated":false,"day":"2026-12-26","source":null}', NULL, '14e67b84764eb0381746bbf3527aee01', 'QS KS AS 9S TS 8S 2S 4S 6S JS JS 6S KS 4S 4S 5S 9S AS KS 7S 7S AS 7S 2S JS 7S 9S AS JS 8S 6S 3S 2S 6S 7S TS 5S TS 2S TS 3S 3S 4S 4S 5S JS AS 8S KS 9S 8S KS 2S 7S 9S 7S 6S 3S TS 9S 3S QS 2S QS 4S 3S 3S 5S 2S TS 8S TS 4S 6S 8S 5S QS 6S QS 8S AS KS KS AS 5S 5S TS QS 5S 8S 3S QS 2S JS QS 6S AS 7S 9S JS 9S JS KS 4S', 'proven', '[[0,9,1],[2,0,1],[0,2,2],[2,4,3],[3,7,1],[4,0,4],[4,9,1],[6,0,1],[3,6,1],[3,7,1],[6,7,2],[7,6,5],[7,4,1],[7,2,1],[7,3,1],[9,4,3],[6,9,6],[9,5,7],[9,6,1],[0,4,6],[0,6,1],"deal",[2,1,1],[2,3,2],[5,4,1],[5,7,8],[0,5,1],[4,0,2],[4,9,11],[3,4,3],[6,7,1],[8,7,1],[9,8,12],"deal",[0,3,1],[1,3,1],[2,8,1],[2,6,1],[3,1,3],[3,1,2],[6,0,2],[6,5,3],[6,8,1],[2,6,1],[2,4,1],[9,2,2],[7,9,1],[7,6,11],[1,6,1],[3,6,1],[3,9,1],[0,3,5],[3,0,5],[1,3,6],[0,1,6],[1,0,7],[1,6,1],[1,7,1],[1,3,1],[3,0,6],[4,6,2],[2,5,1],[5,9,3],[8,0,3],[8,7,1],[5,8,2],"deal",[3,0,2],[2,7,1],[1,2,2],[4,1,1],[4,2,4],[8,3,1],[8,7,3],[2,5,7],[5,7,8],[0,5,3],[6,0,1],[9,7,1],[9,1,6],[5,2,5],[5,9,1],[0,5,4],[5,1,5],[9,5,1],[8,0,1],[8,5,1],[2,1,1],[2,8,1],[6,9,3],"deal",[6,0,2],[2,9,1],[8,0,1],[9,3,2],[1,8,2],[0,1,4],[7,0,1],[5,6,1],[4,5,1],[7,5,4],[2,3,2],[5,3,7],[8,5,3],[0,3,1],[1,7,1],[1,8,1],"deal",[4,5,2],[1,3,1],[5,0,3],[9,5,1],[5,0,5],[9,0,3],[2,0,1],[6,2,1],[3,6,2],[7,3,1],[0,7,1],[1,6,2],[2,3,2],[3,8,4],[6,8,5],[8,0,10],[7,8,2],[8,0,3]]', false, NULL, NULL, 6, 1798279375520);
INSERT INTO public.races VALUES ('bb65e94095c2b9929719', 'b4a0765ac9f51c45', 1, 'lobby', 'race', 1, '{"suits":1,"seats":8,"listed":false,"watch":null,"hints":3,"undo":"off","countdown_s":0,"time_limit_s":null,"bots":["slow"],"kind":"race","rated":false,"day":null,"source":null}', NULL, '45cd6b2362878220abb36f5544d2af08', '4S 8S TS 6S 8S 5S 3S KS 9S 4S JS 7S TS TS 6S 6S 5S 9S KS TS 9S 3S TS 8S 6S 4S 4S 9S 9S KS 8S QS 7S JS 8S 6S JS QS 3S AS JS 5S TS KS 8S 6S 3S AS KS AS 9S QS 2S AS 2S AS 5S KS AS 2S 7S JS 7S 5S QS 6S 6S AS 7S 5S 9S 4S 7S TS 2S QS QS 7S 2S 8S 3S 3S 3S 3S JS 4S JS 2S 2S AS 8S 5S JS 2S 4S QS KS 9S 7S 4S QS 5S KS TS', 'proven', '[[1,8,1],[1,5,1],[2,6,1],[0,2,1],[0,1,1],[2,1,2],[2,0,1],[3,6,1],[1,3,4],[0,3,2],[0,2,1],[0,8,1],[0,5,1],[5,3,3],[6,3,3],[2,3,2],[2,6,1],[4,3,1],[2,8,1],[1,0,1],[5,1,1],[8,2,4],[8,5,1],[8,2,1],[1,3,2],[1,2,1],[8,1,1],[8,6,1],[4,6,1],[7,8,1],[3,7,6],[7,1,7],[3,7,1],[7,3,2],"deal",[5,2,3],[1,2,1],[2,1,5],[5,6,1],[4,0,1],[4,8,1],[8,2,2],[5,2,1],[3,1,1],[3,7,3],[6,5,6],[0,6,3],[6,2,4],[6,3,1],[9,4,1],[4,0,2],[7,2,4],[4,7,1],[9,4,1],"deal",[5,0,7],[1,4,1],[0,1,8],[2,8,1],[4,2,2],[6,9,1],[7,0,1],[8,7,2],[6,0,1],[7,6,4],[9,5,2],"deal",[0,3,5],[3,5,6],[3,4,1],[4,6,2],[4,5,1],[1,0,1],[5,1,4],[2,1,1],[2,0,6],[6,2,3],[7,4,1],[0,7,7],[8,0,1],"deal",[4,1,2],[1,7,3],[5,7,1],[0,1,1],[3,0,1],[5,1,6],[2,4,1],[6,5,1],[9,7,2],[9,0,1],[1,9,8],[9,1,9],[6,9,4],[9,4,5],[0,9,3],[9,1,4],[8,0,1],[8,7,1],[2,1,1],[2,6,1],[3,8,1],[4,9,2],"deal",[4,1,5],[0,7,1],[1,2,6],[3,9,1],[6,8,1],[7,3,2],[3,2,3],[7,2,3],[9,0,2],[8,3,2],[5,8,1],[0,3,3],[1,6,1],[2,8,1],[5,3,1],[6,8,2],[8,9,5],[9,3,7]]', false, NULL, NULL, 0, 1798279375543);
INSERT INTO public.races VALUES ('7373b2bbce3e9d1a8aed', '22a054b035ed7210', 1, 'running', 'race', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":3,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":["slow"],"kind":"race","rated":false,"day":null,"source":null}', NULL, 'f8f97d718e3b6fffafd0c2146868daa6', '6S 4S TS KS 5S 4S 7S 3S AS 8S 3S 3S 3S 5S 7S 2S TS TS JS TS 3S TS 9S 9S KS 9S 8S 6S 3S KS 6S 7S 2S 2S 3S QS 7S 2S 9S 3S 6S 4S 6S JS JS 8S 9S AS 5S JS 4S KS 7S 9S 6S KS AS QS 5S JS KS JS QS 9S JS QS AS KS QS QS AS 5S 5S TS 7S 8S 5S 2S 6S 6S JS 2S TS 2S TS 4S 9S 7S QS AS KS AS 4S 8S 2S 8S 4S QS 8S 8S AS 4S 7S 5S', 'proven', '[[0,8,1],[0,2,1],[2,5,2],[5,3,3],[5,1,1],[8,0,2],[9,1,1],[9,0,1],"deal",[3,1,1],[4,0,1],[5,1,1],[7,8,1],[8,6,2],"deal",[0,1,1],[1,3,2],[9,1,1],[9,1,1],[4,9,1],[4,5,1],"deal",[0,1,1],[0,1,2],[2,4,1],[2,3,1],[2,7,1],[3,0,2],[0,1,4],[8,1,1],[8,2,1],[8,1,1],[7,8,2],[7,5,1],[7,9,1],"deal",[2,0,1],[1,2,1],[3,9,1],[0,3,2],[0,9,2],[0,2,1],[7,0,2],[8,9,1],[8,9,3],[9,1,8],[8,4,1],[4,6,2],[1,4,1],[2,1,4],[8,2,1],[0,4,3],[9,1,2],[9,8,2],[9,6,1],[9,3,1],[1,3,7],[3,6,4],[4,6,5],[1,3,1],[2,1,2],[2,3,1],[3,8,3],[2,9,1],[2,6,1],[3,9,1],[3,6,1],[3,0,1],[5,9,1],[1,2,3],[1,0,1],[2,0,3],[7,1,1],[5,2,2],[7,5,1],[5,3,3],[5,3,1],[5,7,1],[5,2,1],[6,5,3],[6,7,1],[7,2,3],[6,7,3],"deal",[5,3,4],[2,9,1],[8,4,1],[2,4,6],[4,8,8],[6,0,1],[6,2,1],[4,6,1],[4,7,1],[9,6,2],[9,6,3],[3,4,5],[6,4,7],[4,1,1],[0,7,2],[1,3,2],[0,3,6],[6,2,1],[7,4,4],[6,7,1],[1,6,1],[2,7,2],[4,6,5],[6,7,7]]', false, '1dbcdd1d2353b9dd', 9432, NULL, 1798279375595);
INSERT INTO public.races VALUES ('7fe34675feee165c25b6', 'c97e3fe4e7366fef', 1, 'running', 'daily', 1, '{"suits":1,"seats":1,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":0,"time_limit_s":7200,"bots":[],"kind":"daily","rated":false,"day":"2026-12-26","source":null}', NULL, '14e67b84764eb0381746bbf3527aee01', 'QS KS AS 9S TS 8S 2S 4S 6S JS JS 6S KS 4S 4S 5S 9S AS KS 7S 7S AS 7S 2S JS 7S 9S AS JS 8S 6S 3S 2S 6S 7S TS 5S TS 2S TS 3S 3S 4S 4S 5S JS AS 8S KS 9S 8S KS 2S 7S 9S 7S 6S 3S TS 9S 3S QS 2S QS 4S 3S 3S 5S 2S TS 8S TS 4S 6S 8S 5S QS 6S QS 8S AS KS KS AS 5S 5S TS QS 5S 8S 3S QS 2S JS QS 6S AS 7S 9S JS 9S JS KS 4S', 'proven', '[[0,9,1],[2,0,1],[0,2,2],[2,4,3],[3,7,1],[4,0,4],[4,9,1],[6,0,1],[3,6,1],[3,7,1],[6,7,2],[7,6,5],[7,4,1],[7,2,1],[7,3,1],[9,4,3],[6,9,6],[9,5,7],[9,6,1],[0,4,6],[0,6,1],"deal",[2,1,1],[2,3,2],[5,4,1],[5,7,8],[0,5,1],[4,0,2],[4,9,11],[3,4,3],[6,7,1],[8,7,1],[9,8,12],"deal",[0,3,1],[1,3,1],[2,8,1],[2,6,1],[3,1,3],[3,1,2],[6,0,2],[6,5,3],[6,8,1],[2,6,1],[2,4,1],[9,2,2],[7,9,1],[7,6,11],[1,6,1],[3,6,1],[3,9,1],[0,3,5],[3,0,5],[1,3,6],[0,1,6],[1,0,7],[1,6,1],[1,7,1],[1,3,1],[3,0,6],[4,6,2],[2,5,1],[5,9,3],[8,0,3],[8,7,1],[5,8,2],"deal",[3,0,2],[2,7,1],[1,2,2],[4,1,1],[4,2,4],[8,3,1],[8,7,3],[2,5,7],[5,7,8],[0,5,3],[6,0,1],[9,7,1],[9,1,6],[5,2,5],[5,9,1],[0,5,4],[5,1,5],[9,5,1],[8,0,1],[8,5,1],[2,1,1],[2,8,1],[6,9,3],"deal",[6,0,2],[2,9,1],[8,0,1],[9,3,2],[1,8,2],[0,1,4],[7,0,1],[5,6,1],[4,5,1],[7,5,4],[2,3,2],[5,3,7],[8,5,3],[0,3,1],[1,7,1],[1,8,1],"deal",[4,5,2],[1,3,1],[5,0,3],[9,5,1],[5,0,5],[9,0,3],[2,0,1],[6,2,1],[3,6,2],[7,3,1],[0,7,1],[1,6,2],[2,3,2],[3,8,4],[6,8,5],[8,0,10],[7,8,2],[8,0,3]]', false, '1dbcdd1d2353b9dd', 9465, NULL, 1798279375627);
INSERT INTO public.races VALUES ('180bb6201dfd5f0c7c26', '3bae1377a756aa01', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"practice","rated":false,"day":null,"source":null}', NULL, '8f50996d5caa9a9a88b3c382a1ebdeed', 'QS 5S KS 6S AS TS 3S TS JS 3S 3S 6S 6S 8S 4S 3S 9S AS 7S 8S AS TS 9S 2S 2S 3S 6S QS JS 6S 8S 4S JS 8S QS KS KS 6S JS KS 7S JS 2S QS JS 8S 2S 7S 3S 9S 8S 9S QS 3S 2S TS 2S AS 4S 4S 7S TS 2S 5S 5S 5S AS 7S TS KS 9S 4S 8S 9S KS 7S 6S 5S 4S AS 4S AS 7S AS KS 9S 8S QS 5S 6S 5S JS TS 7S 4S KS 9S 5S 3S QS 2S JS TS QS', 'proven', '[[0,1,1],[5,9,1],[6,3,1],[7,1,1],[7,0,1],[7,5,1],[7,3,1],[7,4,1],[1,4,3],[1,2,1],[2,6,2],[2,8,1],[8,1,2],[8,5,1],[6,7,3],[6,4,1],[0,9,2],[0,6,1],[0,1,1],"deal",[6,1,3],[6,4,1],[0,5,2],[9,7,5],[2,4,1],[1,2,4],[1,7,4],[2,0,5],[2,1,1],[2,0,1],[3,4,1],[0,2,7],[9,0,1],[3,6,3],[3,0,1],[3,1,1],[4,7,4],[4,0,6],"deal",[6,4,1],[6,7,3],[7,0,4],[3,8,1],[2,3,1],[1,2,1],[7,2,4],[1,0,3],[1,8,1],[8,4,3],[5,2,1],[5,1,3],[4,5,5],[1,5,4],[3,5,1],[4,2,1],[4,5,1],[5,4,2],[8,5,1],[8,2,1],[8,0,1],[5,1,2],[9,5,1],[9,0,1],[9,5,1],[3,9,1],[0,2,5],[5,8,3],[4,0,3],[4,0,1],[3,4,1],[2,5,6],[0,6,1],[0,7,1],"deal",[3,1,2],[2,8,1],[4,1,1],[8,2,6],[9,1,3],[1,2,5],[1,4,2],[5,1,1],[1,6,3],[0,1,1],[7,0,2],[6,2,4],[5,3,2],[0,7,1],[0,8,1],[5,9,1],"deal",[4,1,4],[1,8,5],[3,0,1],[5,9,1],[2,5,1],[6,3,1],[2,3,4],[3,5,7],[5,0,11],[8,7,6],[0,7,2],[6,8,1],[8,7,2],[7,0,11],[0,2,1],[0,3,1],[0,4,1],[0,5,1],[0,6,1],[0,8,1],"deal",[0,3,1],[0,5,5],[2,8,1],[4,3,1],[5,1,6],[6,3,1],[7,9,1],[8,9,2],[3,8,4],[2,8,1],[8,1,6],[9,1,4],[3,4,1],[4,5,2],[5,6,3],[6,9,4],[7,9,1],[9,1,8]]', false, '1dbcdd1d2353b9dd', 9489, NULL, 1798279375651);
INSERT INTO public.races VALUES ('499f8bc78332c0d507c7', '1bc6ea093774bf79', 1, 'running', 'practice', 1, '{"suits":1,"seats":1,"listed":false,"watch":null,"hints":null,"undo":"free","countdown_s":0,"time_limit_s":null,"bots":[],"kind":"practice","rated":false,"day":null,"source":null}', NULL, '0b0d28eef078c86e4ab087c99fd2db42', '7S 2S JS 7S 7S 8S 8S 8S KS TS 4S 2S 4S 4S 4S TS AS 3S 5S 3S 9S KS 8S AS 2S 8S TS 9S 9S JS 5S KS 6S 3S QS KS 3S QS KS 2S QS 5S 9S TS 6S AS 6S 7S QS 3S 8S 9S 6S TS TS 6S JS KS AS 7S 6S 8S AS 2S JS QS 2S 5S 9S QS KS 7S 5S AS QS 7S 6S JS QS 4S 4S AS 4S JS AS 3S 5S 8S 5S 2S 9S TS 6S 7S JS 3S 9S 3S KS 4S TS 5S JS 2S', 'proven', '[[0,1,1],[1,3,2],[1,2,1],[0,1,1],[0,4,1],[6,7,1],[7,3,2],"deal",[0,2,1],[0,2,1],[4,9,1],[0,4,1],[0,7,1],[4,5,3],[4,3,1],[9,5,3],[1,7,1],[2,1,3],[7,1,3],[5,1,5],[7,1,1],[8,4,1],[2,5,1],[7,0,1],[9,7,1],[9,1,1],[4,9,2],[7,4,2],[7,0,1],[4,5,3],[2,4,1],[5,0,6],[5,0,1],[5,7,1],[5,2,1],[0,5,9],[5,1,10],[4,2,2],[8,7,1],[8,0,1],[5,8,1],[9,4,3],[8,9,2],[8,2,1],[3,5,2],"deal",[0,1,1],[1,0,2],[9,1,1],[9,0,3],[5,6,1],[7,0,1],[6,9,2],[6,0,1],[1,6,2],[8,0,1],"deal",[3,0,1],[3,0,6],[3,9,1],[2,1,1],[2,3,1],[2,9,5],[3,6,2],[3,6,1],[6,9,4],[6,3,3],[8,0,1],[0,8,9],[3,0,4],[2,3,1],[1,2,2],[7,1,1],[4,0,1],[4,6,1],[4,8,3],[2,6,3],[2,4,1],[6,2,5],[2,0,6],[6,2,1],[3,6,2],[5,3,1],[0,9,5],[9,8,2],"deal",[0,5,1],[9,0,4],[2,8,1],[3,6,1],[1,3,1],[5,3,2],[6,7,2],[4,6,1],[8,0,2],[3,0,4],[0,5,11],[4,6,1],[8,7,2],[7,3,5],[7,4,1],[1,5,1],[3,8,1],[3,9,1],"deal",[0,4,2],[1,5,1],[2,6,1],[5,7,2],[6,4,2],[3,6,1],[9,6,1],[2,6,1],[6,4,8],[8,4,1],[7,8,3],[1,8,1],[3,4,3],[4,7,5],[5,8,1],[8,9,6],[9,7,7]]', false, NULL, NULL, 5077, 1798279380779);
INSERT INTO public.races VALUES ('354cde2e354804ee264b', '536e6eb1631ef49a', 1, 'running', 'match', 1, '{"suits":1,"seats":2,"listed":false,"watch":"standings","hints":3,"undo":"free","countdown_s":5,"time_limit_s":null,"bots":[],"kind":"match","rated":true,"day":null,"source":null}', NULL, 'efab6949e0c6ff8165aff5c2369584d6', '7S JS TS 8S TS 3S KS 8S AS KS JS 6S KS 9S JS 6S AS 2S AS 4S 5S 3S 4S 3S 5S JS 7S 7S 9S 5S 2S 9S 9S 6S 5S QS 8S JS AS 3S QS KS TS 4S QS 7S 5S 2S QS 9S AS JS JS 9S 5S 3S AS 5S TS 8S 2S 6S 2S 4S 8S QS KS TS 7S 7S KS 6S KS 8S TS 9S QS QS AS 3S 4S 2S 6S 4S 8S TS KS QS 3S 3S 6S TS 2S 7S 7S 5S 4S 6S JS AS 9S 8S 4S 2S', 'proven', '[[0,7,1],[1,0,1],[0,1,2],[2,4,1],[2,1,1],[3,1,1],[3,6,1],[3,5,1],[3,6,1],[6,5,3],[5,6,5],[6,1,6],[7,1,2],[7,5,1],"deal",[7,5,2],[7,1,1],[1,9,2],[7,1,1],[2,6,1],[2,4,1],[2,0,1],[4,2,4],[4,5,1],[5,2,4],[9,2,3],[6,2,1],[1,2,2],[6,1,1],[6,2,1],[1,0,2],[1,2,1],[6,0,1],[5,6,2],[0,2,5],[2,6,10],[5,2,1],[4,5,1],[4,6,1],[9,4,1],[0,9,1],[4,1,2],[5,4,2],[8,5,1],[1,8,3],[8,1,4],[8,5,1],[8,7,1],[8,9,1],"deal",[1,2,1],[1,6,4],[0,6,1],[0,7,1],[0,2,1],[3,2,1],[4,6,1],[0,9,1],[4,5,2],[7,6,2],[7,2,1],[9,2,2],[2,0,7],[6,1,9],[8,4,1],[9,7,3],"deal",[9,8,2],[1,0,1],[9,1,1],[2,9,1],[0,2,2],[4,7,1],[5,1,1],[7,1,2],[3,4,1],[6,3,1],[8,0,3],[7,0,3],[3,0,2],[3,1,1],[5,3,3],[2,4,3],[3,1,4],[5,0,3],[6,9,1],[0,2,1],[0,3,1],[0,5,1],[0,6,1],[9,7,1],"deal",[7,3,2],[3,2,3],[6,9,1],[4,6,1],[0,4,1],[8,5,1],[9,4,2],[0,4,1],[3,6,1],[6,4,3],[8,4,1],[2,0,4],[2,5,1],[1,2,1],[1,0,5],[5,1,3],[1,3,2],[0,4,1],[0,6,1],[0,7,1],[3,8,1],"deal",[1,3,1],[1,2,1],[2,3,2],[3,0,4],[5,9,1],[9,0,2],[4,9,1],[6,2,1],[7,2,1],[8,4,1],[2,9,3],[3,5,1],[4,6,2],[5,6,2],[6,7,5],[7,9,6],[8,9,1]]', false, '1dbcdd1d2353b9dd', 14603, NULL, 1798279380764);
INSERT INTO public.rating_history VALUES ('09226c9f31505d2a', 1, 1, '3f81e2858fca7ec9dae7', 25);
INSERT INTO public.rating_history VALUES ('d9a4ef85d86381c4', 1, 1, '3f81e2858fca7ec9dae7', 25);
INSERT INTO public.ratings VALUES ('09226c9f31505d2a', 1, 25, 8.06590141354368, 1);
INSERT INTO public.ratings VALUES ('d9a4ef85d86381c4', 1, 25, 8.06590141354368, 1);
INSERT INTO public.rooms VALUES ('5291beaf60811b02', 'FHP77KM9', '09226c9f31505d2a', false, 1, 1798279366405);
INSERT INTO public.rooms VALUES ('5d82d33ded9abe6c', 'HRRYDEHM', NULL, false, 1, 1798279370432);
INSERT INTO public.rooms VALUES ('4eaa5dba40b7ae88', 'JW7CAM3T', NULL, false, 1, 1798279375475);
INSERT INTO public.rooms VALUES ('e0c787d59daf3c11', '7DW3YX9H', NULL, false, 1, 1798279375520);
INSERT INTO public.rooms VALUES ('b4a0765ac9f51c45', '9TM4FAJ7', '5bf30bf235b35e52', false, 1, 1798279375543);
INSERT INTO public.rooms VALUES ('22a054b035ed7210', '99TKMDER', '15b0f033648a02d6', false, 1, 1798279375595);
INSERT INTO public.rooms VALUES ('c97e3fe4e7366fef', 'RTAJWPA4', NULL, false, 1, 1798279375627);
INSERT INTO public.rooms VALUES ('3bae1377a756aa01', 'XH44AXRF', NULL, false, 1, 1798279375651);
INSERT INTO public.rooms VALUES ('536e6eb1631ef49a', '737H3PET', NULL, false, 1, 1798279380764);
INSERT INTO public.rooms VALUES ('1bc6ea093774bf79', 'YPXFKPJK', NULL, false, 1, 1798279380779);
INSERT INTO public.runs VALUES ('1dbcdd1d2353b9dd', NULL);
INSERT INTO public.schema_version VALUES (1);
INSERT INTO public.seats VALUES ('5291beaf60811b02', '09226c9f31505d2a', 0, true, false);
INSERT INTO public.seats VALUES ('5291beaf60811b02', 'd9a4ef85d86381c4', 1, true, false);
INSERT INTO public.seats VALUES ('5d82d33ded9abe6c', 'd9a4ef85d86381c4', 0, true, false);
INSERT INTO public.seats VALUES ('4eaa5dba40b7ae88', '09226c9f31505d2a', 0, true, false);
INSERT INTO public.seats VALUES ('4eaa5dba40b7ae88', 'd9a4ef85d86381c4', 1, true, false);
INSERT INTO public.seats VALUES ('e0c787d59daf3c11', '09226c9f31505d2a', 0, true, false);
INSERT INTO public.seats VALUES ('b4a0765ac9f51c45', '5bf30bf235b35e52', 0, true, false);
INSERT INTO public.seats VALUES ('22a054b035ed7210', '15b0f033648a02d6', 0, true, false);
INSERT INTO public.seats VALUES ('c97e3fe4e7366fef', 'a432afd6204d8974', 0, true, false);
INSERT INTO public.seats VALUES ('3bae1377a756aa01', '2d4a4cffea5c5b39', 0, true, false);
INSERT INTO public.seats VALUES ('536e6eb1631ef49a', '0cf6358670e45ac5', 0, true, false);
INSERT INTO public.seats VALUES ('536e6eb1631ef49a', '973892c3a8fb075e', 1, true, false);
INSERT INTO public.seats VALUES ('1bc6ea093774bf79', 'e03e30a2260542d3', 0, true, false);
INSERT INTO public.timelines VALUES ('a19d16f9c75e3aa2cbfb', '09226c9f31505d2a', 1, 101, '[[9,"deal"],[11,"deal"],[11,"deal"],[11,"deal"],[11,"deal"],[11,[0,4,1]],[11,[1,4,1]],[11,[2,4,1]],[11,[3,4,1]],[11,[0,4,1]],[11,[1,4,1]],[15,[2,4,1]],[15,[3,4,1]],[15,[5,4,1]],[15,[6,4,1]],[15,[7,4,1]],[15,[8,4,1]],[15,[9,0,1]],[15,[1,0,1]],[15,[2,0,1]],[15,[3,0,1]],[15,[4,0,1]],[15,[5,0,1]],[16,[6,0,1]],[16,[7,0,1]],[16,[8,0,1]],[16,[9,0,1]],[16,[1,0,1]],[16,[2,0,1]],[16,[0,1,1]],[16,[3,1,1]],[22,[4,1,1]],[23,[5,1,1]],[23,[6,1,1]],[23,[7,1,1]],[23,[8,1,1]],[23,[9,1,1]],[23,[0,1,1]],[23,[2,1,1]],[23,[3,1,1]],[23,[4,1,1]],[23,[5,0,1]],[23,[6,0,1]],[23,[7,0,1]],[23,[8,0,1]],[23,[9,0,1]],[23,[1,0,1]],[23,[2,0,1]],[23,[3,0,1]],[23,[4,0,1]],[23,[5,0,1]],[23,[6,0,1]],[23,[7,0,1]],[23,[8,0,1]],[23,[9,0,1]],[24,[1,0,1]],[24,[2,0,1]],[24,[3,0,1]],[24,[4,0,1]],[24,[5,0,1]],[24,[6,0,1]],[24,[7,0,1]],[24,[8,0,1]],[34,[9,0,1]],[35,[1,0,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,1,1]],[35,[5,1,1]],[35,[6,1,1]],[35,[7,1,1]],[35,[8,1,1]],[35,[9,1,1]],[35,[0,1,1]],[35,[2,1,1]],[35,[3,1,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[35,[8,0,1]],[35,[9,0,1]],[35,[1,0,1]],[35,[2,0,1]],[35,[3,0,1]],[35,[4,0,1]],[35,[5,0,1]],[35,[6,0,1]],[35,[7,0,1]],[36,[8,0,1]],[36,[9,0,1]],[36,[1,0,1]],[36,[2,0,1]],[36,[3,0,1]],[45,[4,0,1]],[45,[5,0,1]],[45,[6,0,1]],[45,[7,0,1]],[45,[8,0,1]],[45,[9,0,1]]]');
INSERT INTO public.timelines VALUES ('a19d16f9c75e3aa2cbfb', 'd9a4ef85d86381c4', 1, 3, '[[58,"deal"],[59,"hint"],[60,"undo"]]');
INSERT INTO public.timelines VALUES ('c8d847946134f3bba2b5', '09226c9f31505d2a', 1, 1, '[[4,"deal"]]');
INSERT INTO public.timelines VALUES ('499f8bc78332c0d507c7', 'e03e30a2260542d3', 1, 3, '[[5071,"deal"],[5071,"deal"],[5071,"undo"]]');
INSERT INTO public.tokens VALUES ('d61066cf71258ea0b0ba0bb31019ea29dd93d905b0a89d86c07d2cc7665d288c', '09226c9f31505d2a');
INSERT INTO public.tokens VALUES ('3b1e456f821cd37b3263a1f75aac6884852163081eedd37600951ff45f11d712', 'd9a4ef85d86381c4');
INSERT INTO public.tokens VALUES ('49505702cacd38216b62bad83209826c92242041e005b5721a02a88ef6d6a14f', '5bf30bf235b35e52');
INSERT INTO public.tokens VALUES ('5049bd4b963301dff6a1450ebd35088c3d694815054857c50a53b945e79111ea', 'a432afd6204d8974');
INSERT INTO public.tokens VALUES ('4e94ac1b2e62326d6e9d034c51d76cc22bed7b5ee44dbb5a1792e2276d611444', '2d4a4cffea5c5b39');
INSERT INTO public.tokens VALUES ('b8ae09701a5a2ac752c96829a44f6fe7b19c1fac915deeea722a0c6475164d3d', 'e03e30a2260542d3');
INSERT INTO public.tokens VALUES ('6a87238dd289e09c06f06b1aea5fa1f7a6856fa83e20f3fecfc62554806eb079', '0cf6358670e45ac5');
INSERT INTO public.tokens VALUES ('6711badbfbfc1e079f2b132da494bca99513d5695ca2c490dbb1495d5e22bf1d', '973892c3a8fb075e');
INSERT INTO public.tokens VALUES ('d232d29d93fb54b1b6d2a4b856d2121337b30975860ae186c9901f817ec2b5b9', '15b0f033648a02d6');
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, day, suits);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day, suits);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (race, player);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (race, number);
ALTER TABLE ONLY public.ghosts
    ADD CONSTRAINT ghosts_pkey PRIMARY KEY (race, id);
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
CREATE INDEX attempts_by_race ON public.attempts USING btree (race);
CREATE INDEX attempts_by_score ON public.attempts USING btree (day, suits, by_score, player);
CREATE INDEX attempts_by_time ON public.attempts USING btree (day, suits, by_time, player);
CREATE INDEX attempts_under_way ON public.attempts USING btree (day, suits) WHERE (phase = 'running'::text);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player);
CREATE INDEX kicks_by_player ON public.kicks USING btree (player);
CREATE INDEX lobbies_by_age ON public.races USING btree (changed_at) WHERE ((phase = 'lobby'::text) AND (number = 1));
CREATE INDEX matches_by_age ON public.races USING btree (suits, changed_at) WHERE (kind = 'match'::text);
CREATE INDEX owners_by_run ON public.owners USING btree (run);
CREATE INDEX races_by_source ON public.races USING btree (source) WHERE (source IS NOT NULL);
CREATE INDEX races_with_a_running_clock ON public.races USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX ratings_by_mu ON public.ratings USING btree (suits, mu);
CREATE INDEX rooms_by_invite ON public.rooms USING btree (invite);
CREATE INDEX seats_by_player ON public.seats USING btree (player);
CREATE INDEX stranded_races ON public.races USING btree (room) WHERE ((run IS NULL) AND (phase = ANY (ARRAY['countdown'::text, 'running'::text])) AND (kind <> 'practice'::text));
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
