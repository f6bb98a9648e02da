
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

CREATE SCHEMA dendro;

CREATE FUNCTION dendro.add_changes(owner_ text, batch_ integer, first integer, saves text[], data_ bytea[]) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  opened bigint := (SELECT id FROM dendro.batches WHERE owner = owner_ AND batch = batch_ AND opened_in = txid_current()
                    AND author = session_user AND first >= 0 AND first + cardinality(data_) <= size);
BEGIN
  IF opened IS NULL THEN
    PERFORM dendro.refuse('Changes that are stored can''t be added to');
  END IF;
  INSERT INTO dendro.changes SELECT opened, first + n - 1, s, d FROM unnest(saves, data_) WITH ORDINALITY AS c(s, d, n);
END $$;

CREATE FUNCTION dendro.add_snapshot(name_ text, token_ text, base_ text, at_ timestamp with time zone, saves_ integer, stored integer, whole_ boolean, all_save_games_ boolean, digests_ bytea, replace_ boolean) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF EXISTS (SELECT FROM dendro.snapshots WHERE token = token_) THEN
    RETURN false;
  ELSIF replace_ THEN
    PERFORM dendro.delete_snapshot(name_);
  END IF;
  INSERT INTO dendro.snapshots (name, token, base, at, saves, whole, all_save_games, digests)
  VALUES (name_, token_, base_, least(at_, clock_timestamp()), saves_, whole_, all_save_games_, digests_) ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN
    PERFORM dendro.refuse(format('There is already a snapshot called %s. Choose another name', name_));
  END IF;
  INSERT INTO dendro.batches (owner, batch, size) VALUES ('snapshot ' || token_, 0, stored);
  RETURN true;
END $$;

CREATE FUNCTION dendro.append(push_ text, batch_ integer, saves_ text[], keys text[], names text[], linked_ boolean[], reverts_ text[], states text[], reasons text[], messages text[]) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  header dendro.pushes := dendro.unfinished_push(push_);
  most integer := (SELECT approve_above FROM dendro.team);
BEGIN
  INSERT INTO dendro.batches (owner, batch, size) VALUES ('push ' || push_, batch_, cardinality(saves_)) ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN
    RETURN false;
  END IF;
  -- A later entry would hide that a save was written. Only a migration, which is safe to repeat, may write one twice.
  IF header.kind IS DISTINCT FROM 'MIGRATION' AND EXISTS (
      SELECT FROM dendro.entries WHERE save = ANY (saves_) AND push || '' = push_ AND state = 'WRITTEN') THEN
    PERFORM dendro.refuse(format('Push %s has already written one of these saves', push_));
  END IF;
  UPDATE dendro.entries SET state = 'DROPPED', message = 'It was tried again' WHERE push = push_ AND state = 'HELD' AND save = ANY (saves_);
  INSERT INTO dendro.entries (push, batch, place, save, key, name, linked, reverts, state, reason, message)
  SELECT push_, batch_, n - 1, s, k, a, l, r, t, o, m
  FROM unnest(saves_, keys, names, linked_, reverts_, states, reasons, messages) WITH ORDINALITY AS e(s, k, a, l, r, t, o, m, n);
  IF most IS NOT NULL AND header.proposal IS NULL AND NOT header.plan_done THEN
    IF (SELECT count(DISTINCT save) FROM dendro.entries WHERE push = push_) > most THEN
      PERFORM dendro.refuse(format('The team requires approval for a push of more than %s saves', most));
    END IF;
  END IF;
  RETURN true;
END $$;

CREATE FUNCTION dendro.begin_push(id_ text, message_ text, kind_ text, forced_ boolean, preferred_ text, asked_director_ boolean, proposal_ bigint, recipe_ bytea, planned integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  proposal dendro.proposals;
BEGIN
  IF EXISTS (SELECT FROM dendro.pushes WHERE id = id_) THEN
    RETURN false;
  ELSIF proposal_ IS NOT NULL THEN
    SELECT * INTO STRICT proposal FROM dendro.proposals WHERE id = proposal_ FOR UPDATE;
    IF proposal.state <> 'pending' THEN
      PERFORM dendro.refuse(format('Proposal %s was already %s by %s', proposal_, proposal.state, proposal.decided_by));
    ELSIF proposal.author = session_user THEN
      PERFORM dendro.refuse('Nobody can approve their own proposal');
    END IF;
    UPDATE dendro.proposals SET state = 'approved', decided_by = session_user, decided_at = clock_timestamp(), push = id_
    WHERE id = proposal_;
  ELSIF (SELECT approve_all OR (approve_force AND forced_) FROM dendro.team) THEN
    PERFORM dendro.refuse('The team requires approval for this push');
  END IF;
  INSERT INTO dendro.pushes (id, message, kind, forced, preferred, asked_director, proposal, proposed_by, recipe)
  VALUES (id_, message_, kind_, forced_, preferred_, asked_director_, proposal_, proposal.author, recipe_);
  INSERT INTO dendro.batches (owner, batch, size) VALUES ('push ' || id_, 0, planned);
  RETURN true;
END $$;

CREATE FUNCTION dendro.delete_snapshot(name_ text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  UPDATE dendro.snapshots SET name = NULL WHERE name = name_;
  IF FOUND THEN
    INSERT INTO dendro.events (action, details) VALUES ('snapshot', format('Removed the snapshot %s', name_));
  END IF;
  WHILE FOUND LOOP
    WITH gone AS (DELETE FROM dendro.snapshots s WHERE name IS NULL AND NOT EXISTS (SELECT FROM dendro.snapshots WHERE base = s.token)
                  RETURNING token)
    UPDATE dendro.batches SET removed = true WHERE owner IN (SELECT 'snapshot ' || token FROM gone);
  END LOOP;
END $$;

CREATE FUNCTION dendro.deploy(project_ text, details_ text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  INSERT INTO dendro.deployments (project) VALUES (project_);
  INSERT INTO dendro.events (action, details) VALUES ('deployed', details_)
$$;

CREATE FUNCTION dendro.discard_push(push_ text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  PERFORM FROM dendro.pushes WHERE id = push_ FOR UPDATE;
  IF FOUND THEN
    PERFORM dendro.unfinished_push(push_);
    IF EXISTS (SELECT FROM dendro.entries WHERE push = push_ AND state NOT IN ('PENDING', 'DROPPED')) THEN
      PERFORM dendro.refuse(format('Push %s wrote something, so it can''t be removed', push_));
    END IF;
    UPDATE dendro.proposals SET state = 'pending', decided_by = NULL, decided_at = NULL, push = NULL WHERE push = push_;
    PERFORM dendro.remove_push(push_);
    INSERT INTO dendro.events (action, details) VALUES ('discard', format('Push %s wrote nothing, and was removed', push_));
  END IF;
END $$;

CREATE FUNCTION dendro.erase(saves_ text[], placeholder text, key_ text, data_ bytea, why text, pushes text[], messages text[], recipes bytea[], proposal_ids bigint[], proposal_messages text[], reasons text[], record text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  UPDATE dendro.snapshots SET digests = NULL WHERE 'snapshot ' || token IN
    (SELECT owner FROM dendro.batches b JOIN dendro.changes c ON c.batch = b.id WHERE save = ANY (saves_));
  UPDATE dendro.proposals p SET message = m, reason = r FROM unnest(proposal_ids, proposal_messages, reasons) AS e(id, m, r) WHERE p.id = e.id;
  UPDATE dendro.proposals SET state = 'rejected', decided_by = session_user, decided_at = clock_timestamp(),
    reason = 'One of its saves was erased from the history' WHERE id = ANY (proposal_ids) AND state = 'pending';
  UPDATE dendro.changes SET save = placeholder, data = data_ WHERE save = ANY (saves_);
  UPDATE dendro.entries SET save = placeholder, key = key_, name = '', linked = false, reverts = NULL, state = 'DROPPED', reason = 'NONE',
    message = why, modified = 0 WHERE save = ANY (saves_);
  UPDATE dendro.pushes p SET message = m, recipe = nullif(r, '') FROM unnest(pushes, messages, recipes) AS e(id, m, r) WHERE p.id = e.id;
  INSERT INTO dendro.events (action, details) VALUES ('erasure', format('%s. It changed %s saves and the pushes: %s',
    record, cardinality(saves_), coalesce(nullif(array_to_string(pushes, ', '), ''), 'none')))
$$;

CREATE FUNCTION dendro.fence(tokens text[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM set_config('idle_in_transaction_session_timeout', '10s', true);
  IF (SELECT count(*) FROM (SELECT FROM dendro.leases WHERE token = ANY (tokens) FOR KEY SHARE) held) < cardinality(tokens) THEN
    RAISE EXCEPTION USING ERRCODE = 'DN002', MESSAGE = 'This Dendro was out of touch for too long, and another has taken over';
  END IF;
  RETURN true;
END $$;

CREATE FUNCTION dendro.finish_push(push_ text, why text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  UPDATE dendro.entries SET state = 'DROPPED', reason = 'STOPPED', message = why WHERE push = push_ AND state = 'PENDING';
  UPDATE dendro.pushes SET finished = true, plan_done = true,
    saves = (SELECT count(DISTINCT key) FROM dendro.entries WHERE push = push_ AND state = 'WRITTEN')
  WHERE id = push_ AND NOT finished
$$;

CREATE FUNCTION dendro.label_push(push_ text, label text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  UPDATE dendro.pushes SET labels = labels || label, kept = true WHERE id = push_ AND NOT finished AND label <> ALL (labels)
$$;

CREATE FUNCTION dendro.mark_push(push_ text, plan_done_ boolean, kept_ boolean) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  UPDATE dendro.pushes SET plan_done = plan_done OR plan_done_, kept = kept OR kept_ WHERE id = push_ AND NOT finished
$$;

CREATE FUNCTION dendro.propose(token_ text, message_ text, kind_ text, details_ text, forced_ boolean, preferred_ text, saves_ integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  INSERT INTO dendro.proposals (token, message, kind, details, forced, preferred, saves)
  VALUES (token_, message_, kind_, details_, forced_, preferred_, saves_) ON CONFLICT DO NOTHING;
  IF FOUND THEN
    INSERT INTO dendro.batches (owner, batch, size) VALUES ('proposal ' || token_, 0, saves_);
  END IF;
  RETURN FOUND;
END $$;

CREATE FUNCTION dendro.prune() RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  before timestamptz := clock_timestamp() - (SELECT retention FROM dendro.team);
  old text[] := ARRAY(
    SELECT id FROM dendro.pushes p WHERE at < before AND finished AND NOT kept
    AND NOT EXISTS (SELECT FROM dendro.entries e WHERE e.push = p.id
                    AND (e.state = 'HELD' OR EXISTS (SELECT FROM dendro.pushes t WHERE t.id = split_part(e.reverts, ' ', 1))))
    AND NOT EXISTS (SELECT FROM dendro.entries e JOIN dendro.pushes r ON r.id = e.push AND NOT r.finished
                    WHERE e.reverts IS NOT NULL AND split_part(e.reverts, ' ', 1) = p.id)
    ORDER BY at LIMIT 20 FOR UPDATE SKIP LOCKED);
BEGIN
  UPDATE dendro.batches SET removed = true
  WHERE NOT removed AND owner IN (SELECT 'proposal ' || token FROM dendro.proposals WHERE decided_at < before);
  IF cardinality(old) > 0 THEN
    PERFORM dendro.remove_push(id) FROM unnest(old) AS id;
    INSERT INTO dendro.events (action, details) VALUES ('retention', 'Removed the pushes ' || array_to_string(old, ', '));
  END IF;
  RETURN cardinality(old);
END $$;

CREATE FUNCTION dendro.record(push_ text, batch_ integer, places integer[], states text[], reasons text[], messages text[], times bigint[]) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  PERFORM dendro.unfinished_push(push_);
  INSERT INTO dendro.events (action, details)
  SELECT 'drop', format('Dropped the held changes of push %s. Saves: %s', push_, count(*)) FROM dendro.entries
  WHERE push = push_ AND batch = batch_ AND state = 'HELD' AND states[array_position(places, place)] = 'DROPPED' HAVING count(*) > 0;
  UPDATE dendro.entries SET state = states[array_position(places, place)], reason = reasons[array_position(places, place)],
    message = messages[array_position(places, place)], modified = times[array_position(places, place)]
  WHERE push = push_ AND batch = batch_ AND place = ANY (places) AND state NOT IN ('WRITTEN', 'DROPPED');
END $$;

CREATE FUNCTION dendro.refuse(why text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION USING ERRCODE = 'DN001', MESSAGE = why;
END $$;

CREATE FUNCTION dendro.reject(id_ bigint, reason_ text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  proposal dendro.proposals;
BEGIN
  SELECT * INTO STRICT proposal FROM dendro.proposals WHERE id = id_ FOR UPDATE;
  IF proposal.author <> session_user AND NOT has_table_privilege(session_user, 'dendro.leases', 'INSERT') THEN
    PERFORM dendro.refuse('Only an admin can reject someone else''s proposal');
  ELSIF proposal.state = 'pending' THEN
    UPDATE dendro.proposals SET state = 'rejected', decided_by = session_user, decided_at = clock_timestamp(), reason = reason_
    WHERE id = id_;
  ELSIF (proposal.state, proposal.decided_by, proposal.reason) IS DISTINCT FROM ('rejected', session_user::text, reason_) THEN
    PERFORM dendro.refuse(format('Proposal %s was already %s by %s', id_, proposal.state, proposal.decided_by));
  END IF;
END $$;

CREATE FUNCTION dendro.remove_push(push_ text) RETURNS void
    LANGUAGE sql
    AS $$
  UPDATE dendro.batches SET removed = true WHERE owner = 'push ' || push_;
  DELETE FROM dendro.entries WHERE push = push_;
  DELETE FROM dendro.pushes WHERE id = push_
$$;

CREATE FUNCTION dendro.reopen_push(push_ text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  UPDATE dendro.pushes SET finished = false
  WHERE id = push_ AND EXISTS (SELECT FROM dendro.entries WHERE push = push_ AND state = 'HELD')
$$;

CREATE FUNCTION dendro.sweep() RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  gone bigint[] := ARRAY(SELECT id FROM dendro.batches WHERE removed LIMIT 100);
BEGIN
  DELETE FROM dendro.changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM dendro.changes WHERE batch = ANY (gone) LIMIT 20000));
  DELETE FROM dendro.batches b WHERE id = ANY (gone) AND NOT EXISTS (SELECT FROM dendro.changes WHERE batch = b.id);
  RETURN cardinality(gone) > 0;
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE dendro.pushes (
    id text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    message text NOT NULL,
    kind text,
    forced boolean NOT NULL,
    preferred text,
    asked_director boolean NOT NULL,
    plan_done boolean DEFAULT false NOT NULL,
    finished boolean DEFAULT false NOT NULL,
    saves integer DEFAULT 0 NOT NULL,
    kept boolean DEFAULT false NOT NULL,
    labels text[] DEFAULT '{}'::text[] NOT NULL,
    proposal bigint,
    proposed_by text,
    imported_by text,
    damage text,
    unreadable_revert text,
    recipe bytea
);

CREATE FUNCTION dendro.unfinished_push(id_ text) RETURNS dendro.pushes
    LANGUAGE plpgsql
    AS $$
DECLARE
  found_ dendro.pushes;
BEGIN
  SELECT * INTO found_ FROM dendro.pushes WHERE id = id_ AND NOT finished FOR NO KEY UPDATE;
  IF NOT FOUND THEN
    PERFORM dendro.refuse(format('Push %s is finished, so its record can''t be changed', id_));
  END IF;
  RETURN found_;
END $$;

CREATE TABLE dendro.batches (
    id bigint NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    batch integer NOT NULL,
    size integer NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    opened_in bigint DEFAULT txid_current() NOT NULL,
    removed boolean DEFAULT false NOT NULL
);

ALTER TABLE dendro.batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dendro.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dendro.changes (
    batch bigint NOT NULL,
    place integer NOT NULL,
    save text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY dendro.changes ALTER COLUMN data SET STORAGE EXTERNAL;

CREATE TABLE dendro.deployments (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    project text NOT NULL
);

ALTER TABLE dendro.deployments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dendro.deployments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dendro.entries (
    push text NOT NULL COLLATE pg_catalog."C",
    batch integer NOT NULL,
    place integer NOT NULL,
    save text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL,
    name text NOT NULL,
    linked boolean NOT NULL,
    reverts text,
    state text NOT NULL,
    reason text NOT NULL,
    message text NOT NULL,
    modified bigint DEFAULT 0 NOT NULL
);

CREATE TABLE dendro.events (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    action text NOT NULL,
    details text NOT NULL
);

ALTER TABLE dendro.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dendro.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE UNLOGGED TABLE dendro.leases (
    name text NOT NULL,
    token text NOT NULL,
    machine text NOT NULL,
    pid bigint NOT NULL,
    expires timestamp with time zone NOT NULL
);

CREATE TABLE dendro.proposals (
    id bigint NOT NULL,
    token text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    message text NOT NULL,
    kind text NOT NULL,
    details text NOT NULL,
    forced boolean NOT NULL,
    preferred text,
    saves integer NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    reason text,
    push text,
    CONSTRAINT proposals_check CHECK (((kind = ANY (ARRAY['EDIT'::text, 'COPY'::text, 'RESET'::text])) AND ((preferred = ANY (ARRAY['MINE'::text, 'THEIRS'::text])) IS NOT FALSE)))
);

ALTER TABLE dendro.proposals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dendro.proposals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dendro.snapshots (
    token text NOT NULL,
    name text,
    base text,
    digests bytea,
    at timestamp with time zone NOT NULL,
    author text DEFAULT SESSION_USER NOT NULL,
    saves integer NOT NULL,
    whole boolean NOT NULL,
    all_save_games boolean NOT NULL
);

CREATE TABLE dendro.team (
    only_row boolean DEFAULT true NOT NULL,
    format integer NOT NULL,
    realm_schema text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    environment text DEFAULT ''::text NOT NULL,
    save_interval text DEFAULT ''::text NOT NULL,
    approve_all boolean DEFAULT false NOT NULL,
    approve_force boolean DEFAULT false NOT NULL,
    approve_above integer,
    retention interval,
    CONSTRAINT team_approve_above_check CHECK ((approve_above >= 0)),
    CONSTRAINT team_only_row_check CHECK (only_row),
    CONSTRAINT team_retention_check CHECK ((retention > '00:00:00'::interval))
);

CREATE TABLE public."PlayerCharacter" (
    id text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL,
    "playerId" text NOT NULL,
    name text NOT NULL,
    metadata jsonb
);

INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (1, 'snapshot a768fa40-3d47-447a-ba3c-b6e4e2e7b52b', 0, 3, '2026-12-29 13:20:05.63071+00', 'dendro', 729, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (2, 'push 20261229-132007-b89d2c', 0, 0, '2026-12-29 13:20:08.207155+00', 'dendro', 732, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (3, 'push 20261229-132007-b89d2c', 1, 1, '2026-12-29 13:20:08.238106+00', 'dendro', 734, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (4, 'snapshot f84f9823-693f-4a1c-ab58-69c78d739bf5', 0, 1, '2026-12-29 13:20:10.737938+00', 'dendro', 739, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (5, 'proposal 4aaee0e1-a503-4c38-87f8-b0e4d17ea70f', 0, 1, '2026-12-29 13:20:12.607693+00', 'ben', 740, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (6, 'push 20261229-132014-76f571', 0, 0, '2026-12-29 13:20:14.60387+00', 'dendro', 744, false);
INSERT INTO dendro.batches OVERRIDING SYSTEM VALUE VALUES (7, 'push 20261229-132014-76f571', 1, 1, '2026-12-29 13:20:14.625345+00', 'dendro', 745, false);

INSERT INTO dendro.changes VALUES (1, 0, 'character/c0', '\x1f8b08000000000000ff8d8f3f0bc23010c5773fc6cd2ad78283d98a14745188c1c1ed484f0df64f4853444abfbb9722b80a373ceedd7bfc6e84c03553cfa00096f0746d256ab72f74b133a59695afc97e5d973c8bb28c2fd782427187e0bb39adcbb339e9524cba450e26b0a4b2cd765a8cf00bdac014b92aa234e598e30a331983a8e65923e2552a065ffd73266c6f0e8784e513564b4d423d26dd702429215023dcbb5a6e3214e0de3eb8a10b87de75e98569fa00268c788c03010000');
INSERT INTO dendro.changes VALUES (1, 1, 'character/c1', '\x1f8b08000000000000ff8d8f3f0bc23010c5773fc6cd2a978283d98a14745188c1c1ed484f2df64f4853444abfbb9722b80a373ceedd7bfc6e84c03553cfa00196f0acda52d46e9f9b7c670b232b5f93fbba55f29c92657c552d68147708be9bd3a638db9329c4a45be460034b4a6db6d362845fd005a6c8651ea529c30c57a8642ca29e678d8857a9187cf9cf99b0bd391c12964f582d3509f59874c391a484408f70ef6ab95128c0bd7b7043170e7dd5a517a6e9034e8ba7c603010000');
INSERT INTO dendro.changes VALUES (1, 2, 'character/c2', '\x1f8b08000000000000ff8d8f3f0bc23010c5773fc6cd2ad78283d98a14745188c1c1ed484f0df64f4853444abfbb9722b80a373ceedd7bfc6e84c03553cfa00096f0746d256ab72f74b133a59695afc97e5d973c9bcb32be5c0b0ac51d82efe6b42ecfe6a44b31e9163998c092ca36db6931c22f680353e4aa88d294638e2bcc640ca29a678d8857a9187cf5cf99b0bd391c12964f582d3509f59874c391a484408d70ef6ab9c950807bfbe0862e1c7ad7a517a6e903f682c61903010000');
INSERT INTO dendro.changes VALUES (3, 0, 'character/c0', '\x1f8b08000000000000ff8550c14ac34010bdfb1565ce6b9954eb616fa508f652a1140f8a876976da06936cd86c5a24e4df7d1b2ba208c21e6667debc79eff514b45469952c91a1b7a276a8960f8bcd62b9bddfa0d594925fa6459ae58c663c1735593624ce15b1f0754bf6852a8de224caf4e04b47af867ca341d2986c4f270d3bec8377f5b80687f3d8e91303ba3f570d9da4ec70753e80e57cd47051501507102aaeeda56cd5d0de875c4170f9fa7ad4eabb2807a5010aea8d4a59918da1037ca758d06d50f065773383bbd54e43fbd9b9bd19ae7afa769907c531b7881038e3195f7386b765b6e39b32f3338c740d4cff0f4390ef1a56c96d9332aca54aaed6a9feb29f721ac3b3938cd94ca8cd8f5ac913248e294e7818fa3fd019cfcd6f2ca01fd639e176de010000');
INSERT INTO dendro.changes VALUES (4, 0, 'character/c0', '\x1f8b08000000000000ff4d4f4d0b824010bdf733e69c32bb61e8de4484ba14d8d2a1dba253497eb1ae4488ffbdd9080adee131ef833733586ac88c040a600d8fbaab9865bbb448339d177c1a1a537ed5da6b25f2d13deb0e14b23ad9a1ffa48bfca48f45cea2b93ab2da12a744942cab197ec1d2927154a58e9b244a0c503034a2fa2044c40b574c43f56fdb06420632d162a3243be350c689b7f1b617d9bd9f35f8599d69fdd483e72d39c32506d40cb7be618fc0680d6379a7d69cc98e75ef5f5896377ae7421403010000');
INSERT INTO dendro.changes VALUES (5, 0, 'character/c1', '\x1f8b08000000000000ff85504d4bc34010bdfb2bc29cd7328962616fa114eca542081e140f9becb40de68b4dd22221ffddb769441441d8c3eccc9bf7e6bd919c94623a214da4e8bda82daacd639cc49b749ba0d596265fa6859fe5219afda5a849b322636dd1174ddd917ea54a7a634d6f56c7a6b4f4a6a869c5193f263dd2595c867df0ee9ef6e0b00d7646cf80eecf554567530e505d4f60b99cc42d1754c5118402b583293b5174685c2e2058be4d7dbd7582769d88292bd2bd1b00cc0450499d80297c881414ab4c5c77eddcdf4d37237dfbcb9d40c6c63d4e8b38e25b0ef152663dbf1533bfc0c2d0c2eeff3044f8216ee77db63ebdda54decfded75fc67d42736c3a089955405d7e92ca3ce3c439bf80a769fc031df25afdc602fa0947f51188d8010000');
INSERT INTO dendro.changes VALUES (7, 0, 'character/c2', '\x1f8b08000000000000ff6d504d6b023110bdf757c89ca34c62b135b7450af56241961e5a7a889b5197ee17d95529cbfef7bea8455a0a394c66debc37eff514a410d70a5922459f79e5512d9e9375b2489fd6683585cbaed33cce32836677ca2bb2acc8799f77795db564dfa994ce79d7b9c9ae2e3c7d28aa1b092e8ec9f67494b0c13e78972f2b70f81a3b7d6440f7f7aaa2a32b0e509d0f6039ed255c2f28f31d08056a5b57b4a2685b874c4070fdd6d5e5d601dad55a5c5192edc201c08d002a691030e99951502c3712da4be77e3adcf574f39705818c4f3a9c66d8f098355eca6ccf6fc2cc6fb0706860f7069b8db5199b79aaa7d6b0d566f2307d8c3044f82561197d3631bdca95d1cf2ad63fc66342e7d8ec4833ab11b5d95e4af78a13cff98d7818fa7fd09ae7ea2f16d06f7cf047e5d8010000');

INSERT INTO dendro.deployments OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-29 13:20:03.079478+00', 'dendro', '{"file":{"character":{"metadata":{"struct":"M"}},"structs":{"M":{"gold":"int32"}},"actions":{"pay":{"parameters":{"amount":"int32"},"do":[{"add":"metadata.gold","value":"$amount"}]}}},"scripts":{}}');

INSERT INTO dendro.entries VALUES ('20261229-132007-b89d2c', 1, 0, 'character/c0', '{"release":"","kind":"CHARACTER","place":"","id":"c0","twin":0}', 'N0', false, NULL, 'WRITTEN', 'NONE', '', 1798550408289);
INSERT INTO dendro.entries VALUES ('20261229-132014-76f571', 1, 0, 'character/c2', '{"release":"","kind":"CHARACTER","place":"","id":"c2","twin":0}', 'N2', false, NULL, 'HELD', 'IN_PLAY', 'Held until the save is no longer in play', 0);

INSERT INTO dendro.events OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-29 13:19:59.159459+00', 'dendro', 'init', 'Created the team, in format 1');
INSERT INTO dendro.events OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-29 13:19:59.160604+00', 'dendro', 'settings', 'save interval: 60');
INSERT INTO dendro.events OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-29 13:20:00.867764+00', 'dendro', 'grant', 'ben: proposer');
INSERT INTO dendro.events OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-29 13:20:03.079662+00', 'dendro', 'deployed', 'Recorded a new deployed build');

INSERT INTO dendro.proposals OVERRIDING SYSTEM VALUE VALUES (1, '4aaee0e1-a503-4c38-87f8-b0e4d17ea70f', '2026-12-29 13:20:12.607263+00', 'ben', 'Ticket 7', 'EDIT', '{}', false, NULL, 1, 'pending', NULL, NULL, NULL, NULL);

INSERT INTO dendro.pushes VALUES ('20261229-132007-b89d2c', '2026-12-29 13:20:08.20668+00', 'dendro', 'pay', 'BULK', false, NULL, false, true, true, 1, true, '{outage}', NULL, NULL, NULL, NULL, NULL, '\x1f8b08000000000000ff2d4fbbaa023110edfd8c836510bd60934e44b096db89c5b01963300fc9cebac8b2ffee44ed0ee73933e15a6a2281fd33e86e943df7b01b03ea24940c8b07bd60e00aec790239a754622147422b5fa253f1497160e59794ca9005f3c560bc716d9cca54fd90388b166bc3d762b7b3412da3726775a7e02b499bbe52ecd9a0e4aea5cb20e419f36242e5c8d4ff2aef21b743f6c7dd69b7ff3f9c74e511e91351189ad6ad15c918f487f5bc78033d1ed57ce8000000');
INSERT INTO dendro.pushes VALUES ('20261229-132014-76f571', '2026-12-29 13:20:14.603617+00', 'dendro', 'pay', 'BULK', false, NULL, false, true, true, 0, false, '{}', NULL, NULL, NULL, NULL, NULL, '\x1f8b08000000000000ff2d8e4d0f82301044effc8c89c7c628377b23c4c433f1463c6c6885c67e90522486f4bfbb88d737b36f67c533444709b214e806f2bd9e20cf02d425133c2446fa404005c8760529c5c8e9448a121dfb6015876fb2b3667e2017669f901f02cba0e3c638a6d8cf4efbc46236ec1579c902312ccc5a6e3bd3474adbeb27d9490b04dffdae73b1226aab69facb5ec66f13ea5bd554f5fddab07fb4b49705cc967525c3b4185e7fcac5172e16f120e2000000');

INSERT INTO dendro.snapshots VALUES ('a768fa40-3d47-447a-ba3c-b6e4e2e7b52b', 'start', NULL, '\x1f8b08000000000000ffab564acb2fca4d2c51b232d2514ace48cc4b4f2d56b232aee5aa562a4acd494d2c4e55b25252d251cacecc4b01b29c3d1c831c9d435c838042053989c950d94c905cb20150b0a43c334fc9ca4047292fbf0424995e966ce16718ec1ce59e9b949294e4a64496c986584c4e3275caf0cf36732d29ccb60c2b752f23cf64232c261b390785577a65a77a1b7967b9e76694034d0600a107fc6327010000', '2026-12-29 13:20:05.487329+00', 'dendro', 3, true, false);
INSERT INTO dendro.snapshots VALUES ('f84f9823-693f-4a1c-ab58-69c78d739bf5', 'paid', 'a768fa40-3d47-447a-ba3c-b6e4e2e7b52b', '\x1f8b08000000000000ffab564acb2fca4d2c51b232d2514ace48cc4b4f2d56b232ace5aa562a4acd494d2c4e55b25252d251cacecc4b01b29c3d1c831c9d435c838042053989c950d94c905cb20150b0a43c334fc9ca4047292fbf0424e966115e189eed979364a45f60605812aa54cb0500588a481273000000', '2026-12-29 13:20:10.628554+00', 'dendro', 3, true, false);

INSERT INTO dendro.team VALUES (true, 1, 'public', '', '', '60', false, false, NULL, NULL);

INSERT INTO public."PlayerCharacter" VALUES ('c1', '2020-01-01 00:00:00', '2020-01-01 00:00:00', 'p1', 'N1', '{"gold": 100, "schemaVersion": 0}');
INSERT INTO public."PlayerCharacter" VALUES ('c0', '2020-01-01 00:00:00', '2026-12-29 13:20:08.289', 'p0', 'N0', '{"gold": 105, "schemaVersion": 0}');
INSERT INTO public."PlayerCharacter" VALUES ('c2', '2020-01-01 00:00:00', '2020-01-01 00:00:00', 'p2', 'N2', '{"gold": 100, "schemaVersion": 0}');

SELECT pg_catalog.setval('dendro.batches_id_seq', 7, true);

SELECT pg_catalog.setval('dendro.deployments_id_seq', 1, true);

SELECT pg_catalog.setval('dendro.events_id_seq', 4, true);

SELECT pg_catalog.setval('dendro.proposals_id_seq', 1, true);

ALTER TABLE ONLY dendro.batches
    ADD CONSTRAINT batches_owner_batch_key UNIQUE (owner, batch);

ALTER TABLE ONLY dendro.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dendro.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (batch, place);

ALTER TABLE ONLY dendro.deployments
    ADD CONSTRAINT deployments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dendro.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (push, batch, place);

ALTER TABLE ONLY dendro.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dendro.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (name);

ALTER TABLE ONLY dendro.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dendro.proposals
    ADD CONSTRAINT proposals_token_key UNIQUE (token);

ALTER TABLE ONLY dendro.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dendro.pushes
    ADD CONSTRAINT pushes_proposal_key UNIQUE (proposal);

ALTER TABLE ONLY dendro.snapshots
    ADD CONSTRAINT snapshots_name_key UNIQUE (name);

ALTER TABLE ONLY dendro.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (token);

ALTER TABLE ONLY dendro.team
    ADD CONSTRAINT team_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public."PlayerCharacter"
    ADD CONSTRAINT "PlayerCharacter_pkey" PRIMARY KEY (id);

CREATE INDEX batches_id_idx ON dendro.batches USING btree (id) WHERE removed;

CREATE INDEX changes_save_idx ON dendro.changes USING btree (save);

CREATE INDEX entries_push_idx ON dendro.entries USING btree (push) WHERE (state = 'HELD'::text);

CREATE INDEX entries_save_idx ON dendro.entries USING btree (save);

CREATE INDEX entries_split_part_idx ON dendro.entries USING btree (split_part(reverts, ' '::text, 1)) WHERE (reverts IS NOT NULL);

CREATE INDEX pushes_at_id_idx ON dendro.pushes USING btree (at, id);

CREATE INDEX pushes_id_idx ON dendro.pushes USING btree (id) WHERE (NOT finished);

CREATE INDEX pushes_id_idx1 ON dendro.pushes USING btree (id) WHERE (cardinality(labels) > 0);

ALTER TABLE ONLY dendro.snapshots
    ADD CONSTRAINT snapshots_base_fkey FOREIGN KEY (base) REFERENCES dendro.snapshots(token);

