-- A team's schema, format 1. It touches none of the game's tables.
-- Members change these tables only through the functions below, which set the author and the time.
CREATE SCHEMA dendro;

-- One row. Every login may read it, so that Dendro finds the team whoever connects.
CREATE TABLE dendro.team (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  format integer NOT NULL,
  realm_schema text NOT NULL,
  name text NOT NULL DEFAULT '',
  environment text NOT NULL DEFAULT '',
  save_interval text NOT NULL DEFAULT '',
  approve_all boolean NOT NULL DEFAULT false,
  approve_force boolean NOT NULL DEFAULT false,
  approve_above integer CHECK (approve_above >= 0),
  retention interval CHECK (retention > interval '0')
);

-- What was done to the team itself: its settings, its members, deployments, and everything that was removed.
CREATE TABLE dendro.events (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  author text NOT NULL DEFAULT session_user,
  action text NOT NULL,
  details text NOT NULL
);

CREATE TABLE dendro.deployments (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  author text NOT NULL DEFAULT session_user,
  project text NOT NULL
);

CREATE TABLE dendro.proposals (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  token text NOT NULL UNIQUE,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  author text NOT NULL DEFAULT session_user,
  message text NOT NULL,
  kind text NOT NULL,
  details text NOT NULL,
  forced boolean NOT NULL,
  preferred text,
  saves integer NOT NULL,
  state text NOT NULL DEFAULT 'pending',
  decided_by text,
  decided_at timestamptz,
  reason text,
  push text,
  CHECK (kind IN ('EDIT', 'COPY', 'RESET') AND preferred IN ('MINE', 'THEIRS') IS NOT false)
);

CREATE TABLE dendro.pushes (
  id text PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  author text NOT NULL DEFAULT session_user,
  message text NOT NULL,
  kind text,
  forced boolean NOT NULL,
  preferred text,
  asked_director boolean NOT NULL,
  plan_done boolean NOT NULL DEFAULT false,
  finished boolean NOT NULL DEFAULT false,
  saves integer NOT NULL DEFAULT 0,
  kept boolean NOT NULL DEFAULT false,
  labels text[] NOT NULL DEFAULT '{}',
  proposal bigint UNIQUE,
  proposed_by text,
  imported_by text,
  damage text,
  unreadable_revert text,
  recipe bytea
);
CREATE INDEX ON dendro.pushes (at, id);
CREATE INDEX ON dendro.pushes (id) WHERE NOT finished;
CREATE INDEX ON dendro.pushes (id) WHERE cardinality(labels) > 0;

-- What became of each save of a push.
CREATE TABLE dendro.entries (
  push text COLLATE "C" NOT NULL,
  batch integer NOT NULL,
  place integer NOT NULL,
  save text COLLATE "C" NOT NULL,
  key text NOT NULL,
  name text NOT NULL,
  linked boolean NOT NULL,
  reverts text,
  state text NOT NULL,
  reason text NOT NULL,
  message text NOT NULL,
  modified bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (push, batch, place)
);
CREATE INDEX ON dendro.entries (save);
CREATE INDEX ON dendro.entries (split_part(reverts, ' ', 1)) WHERE reverts IS NOT NULL;
CREATE INDEX ON dendro.entries (push) WHERE state = 'HELD';

-- A snapshot with a base stores only what differs from that. A deleted one stays, without a name, while it is a base.
CREATE TABLE dendro.snapshots (
  token text PRIMARY KEY,
  name text UNIQUE,
  base text REFERENCES dendro.snapshots,
  digests bytea,
  at timestamptz NOT NULL,
  author text NOT NULL DEFAULT session_user,
  saves integer NOT NULL,
  whole boolean NOT NULL,
  all_save_games boolean NOT NULL
);

-- A list of changes. Its owner is a push, a proposal or a snapshot. Only the transaction that opens it can fill it.
CREATE TABLE dendro.batches (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  owner text COLLATE "C" NOT NULL,
  batch integer NOT NULL,
  size integer NOT NULL,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  author text NOT NULL DEFAULT session_user,
  opened_in bigint NOT NULL DEFAULT txid_current(),
  removed boolean NOT NULL DEFAULT false,
  UNIQUE (owner, batch)
);
CREATE INDEX ON dendro.batches (id) WHERE removed;

CREATE TABLE dendro.changes (
  batch bigint NOT NULL,
  place integer NOT NULL,
  save text COLLATE "C" NOT NULL,
  data bytea NOT NULL,
  PRIMARY KEY (batch, place)
) WITH (toast_tuple_target = 8160);
CREATE INDEX ON dendro.changes (save);
-- It is compressed already.
ALTER TABLE dendro.changes ALTER data SET STORAGE EXTERNAL;

-- Who is writing now. A session's lock wouldn't survive a connection pooler, so these expire unless they are renewed.
CREATE UNLOGGED TABLE dendro.leases (
  name text PRIMARY KEY,
  token text NOT NULL,
  machine text NOT NULL,
  pid bigint NOT NULL,
  expires timestamptz NOT NULL
);

CREATE FUNCTION dendro.refuse(why text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION USING ERRCODE = 'DN001', MESSAGE = why;
END $$;

-- Fails unless the caller still has its leases, and keeps anyone from taking them before this transaction ends.
CREATE FUNCTION dendro.fence(tokens text[]) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM set_config('idle_in_transaction_session_timeout', '10s', true);
  IF (SELECT count(*) FROM (SELECT FROM dendro.leases WHERE token = ANY (tokens) FOR KEY SHARE) held) < cardinality(tokens) THEN
    RAISE EXCEPTION USING ERRCODE = 'DN002', MESSAGE = 'This Dendro was out of touch for too long, and another has taken over';
  END IF;
  RETURN true;
END $$;

CREATE FUNCTION dendro.add_changes(owner_ text, batch_ integer, first integer, saves text[], data_ bytea[]) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  opened bigint := (SELECT id FROM dendro.batches WHERE owner = owner_ AND batch = batch_ AND opened_in = txid_current()
                    AND author = session_user AND first >= 0 AND first + cardinality(data_) <= size);
BEGIN
  IF opened IS NULL THEN
    PERFORM dendro.refuse('Changes that are stored can''t be added to');
  END IF;
  INSERT INTO dendro.changes SELECT opened, first + n - 1, s, d FROM unnest(saves, data_) WITH ORDINALITY AS c(s, d, n);
END $$;

-- Each function that opens a batch returns false if an earlier try, whose answer was lost, has done it all.
CREATE FUNCTION dendro.propose(token_ text, message_ text, kind_ text, details_ text, forced_ boolean, preferred_ text, saves_ integer)
RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  INSERT INTO dendro.proposals (token, message, kind, details, forced, preferred, saves)
  VALUES (token_, message_, kind_, details_, forced_, preferred_, saves_) ON CONFLICT DO NOTHING;
  IF FOUND THEN
    INSERT INTO dendro.batches (owner, batch, size) VALUES ('proposal ' || token_, 0, saves_);
  END IF;
  RETURN FOUND;
END $$;

CREATE FUNCTION dendro.reject(id_ bigint, reason_ text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

CREATE FUNCTION dendro.begin_push(id_ text, message_ text, kind_ text, forced_ boolean, preferred_ text, asked_director_ boolean,
                                  proposal_ bigint, recipe_ bytea, planned integer)
RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

CREATE FUNCTION dendro.unfinished_push(id_ text) RETURNS dendro.pushes LANGUAGE plpgsql AS $$
DECLARE
  found_ dendro.pushes;
BEGIN
  SELECT * INTO found_ FROM dendro.pushes WHERE id = id_ AND NOT finished FOR NO KEY UPDATE;
  IF NOT FOUND THEN
    PERFORM dendro.refuse(format('Push %s is finished, so its record can''t be changed', id_));
  END IF;
  RETURN found_;
END $$;

CREATE FUNCTION dendro.append(push_ text, batch_ integer, saves_ text[], keys text[], names text[], linked_ boolean[], reverts_ text[],
                              states text[], reasons text[], messages text[])
RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

-- An outcome that is final stays as it is.
CREATE FUNCTION dendro.record(push_ text, batch_ integer, places integer[], states text[], reasons text[], messages text[], times bigint[])
RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM dendro.unfinished_push(push_);
  INSERT INTO dendro.events (action, details)
  SELECT 'drop', format('Dropped the held changes of push %s, because they were cancelled or had nothing left to write. Saves: %s', push_, count(*)) FROM dendro.entries
  WHERE push = push_ AND batch = batch_ AND state = 'HELD' AND states[array_position(places, place)] = 'DROPPED' HAVING count(*) > 0;
  UPDATE dendro.entries SET state = states[array_position(places, place)], reason = reasons[array_position(places, place)],
    message = messages[array_position(places, place)], modified = times[array_position(places, place)]
  WHERE push = push_ AND batch = batch_ AND place = ANY (places) AND state NOT IN ('WRITTEN', 'DROPPED');
END $$;

CREATE FUNCTION dendro.mark_push(push_ text, plan_done_ boolean, kept_ boolean) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  UPDATE dendro.pushes SET plan_done = plan_done OR plan_done_, kept = kept OR kept_ WHERE id = push_ AND NOT finished
$$;

CREATE FUNCTION dendro.label_push(push_ text, label text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  UPDATE dendro.pushes SET labels = labels || label, kept = true WHERE id = push_ AND NOT finished AND label <> ALL (labels)
$$;

CREATE FUNCTION dendro.finish_push(push_ text, why text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  UPDATE dendro.entries SET state = 'DROPPED', reason = 'STOPPED', message = why WHERE push = push_ AND state = 'PENDING';
  UPDATE dendro.pushes SET finished = true, plan_done = true,
    saves = (SELECT count(DISTINCT key) FROM dendro.entries WHERE push = push_ AND state = 'WRITTEN')
  WHERE id = push_ AND NOT finished
$$;

CREATE FUNCTION dendro.reopen_push(push_ text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  UPDATE dendro.pushes SET finished = false
  WHERE id = push_ AND EXISTS (SELECT FROM dendro.entries WHERE push = push_ AND state = 'HELD')
$$;

CREATE FUNCTION dendro.remove_push(push_ text) RETURNS void LANGUAGE sql AS $$
  UPDATE dendro.batches SET removed = true WHERE owner = 'push ' || push_;
  DELETE FROM dendro.entries WHERE push = push_;
  DELETE FROM dendro.pushes WHERE id = push_
$$;

-- Only for a push that wrote nothing. Its proposal waits again.
CREATE FUNCTION dendro.discard_push(push_ text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

-- Removes a few of the pushes that are older than the team's retention, and says how many.
-- A revert stays as long as the push that it reverted, and a push stays while its revert is unfinished.
CREATE FUNCTION dendro.prune() RETURNS integer LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

-- Frees the space of what was removed, a part at a time. It returns true while there is more.
CREATE FUNCTION dendro.sweep() RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  gone bigint[] := ARRAY(SELECT id FROM dendro.batches WHERE removed LIMIT 100);
BEGIN
  DELETE FROM dendro.changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM dendro.changes WHERE batch = ANY (gone) LIMIT 20000));
  DELETE FROM dendro.batches b WHERE id = ANY (gone) AND NOT EXISTS (SELECT FROM dendro.changes WHERE batch = b.id);
  RETURN cardinality(gone) > 0;
END $$;

CREATE FUNCTION dendro.delete_snapshot(name_ text) RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

CREATE FUNCTION dendro.add_snapshot(name_ text, token_ text, base_ text, at_ timestamptz, saves_ integer, stored integer, whole_ boolean,
                                    all_save_games_ boolean, digests_ bytea, replace_ boolean)
RETURNS boolean LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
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

-- Puts a placeholder where each of a player's saves is, and replaces the texts that named the player.
CREATE FUNCTION dendro.erase(saves_ text[], placeholder text, key_ text, data_ bytea, why text, pushes text[], messages text[], recipes bytea[],
                             proposal_ids bigint[], proposal_messages text[], reasons text[], record text)
RETURNS void LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  UPDATE dendro.snapshots SET digests = NULL WHERE 'snapshot ' || token IN
    (SELECT owner FROM dendro.batches b JOIN dendro.changes c ON c.batch = b.id WHERE save = ANY (saves_));
  UPDATE dendro.proposals p SET message = m, reason = r FROM unnest(proposal_ids, proposal_messages, reasons) AS e(id, m, r) WHERE p.id = e.id;
  UPDATE dendro.proposals SET state = 'rejected', decided_by = session_user, decided_at = clock_timestamp(),
    reason = 'One of its saves was erased from the history' WHERE id = ANY (proposal_ids) AND state = 'pending';
  UPDATE dendro.changes SET save = placeholder, data = data_ WHERE save = ANY (saves_);
  UPDATE dendro.entries SET save = placeholder, key = key_, name = '', linked = false, reverts = NULL, state = 'DROPPED', reason = 'NONE',
    message = why, modified = 0 WHERE save = ANY (saves_);
  UPDATE dendro.pushes p SET message = m, recipe = nullif(r, '') FROM unnest(pushes, messages, recipes) AS e(id, m, r) WHERE p.id = e.id;
  INSERT INTO dendro.events (action, details) VALUES ('erasure', format('%s. Saves: %s. Pushes: %s',
    record, cardinality(saves_), coalesce(nullif(array_to_string(pushes, ', '), ''), 'none')))
$$;

CREATE FUNCTION dendro.deploy(project_ text, details_ text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  INSERT INTO dendro.deployments (project) VALUES (project_);
  INSERT INTO dendro.events (action, details) VALUES ('deployed', details_)
$$;

-- The database's default privileges may have given out rights. Only dendro team grant should.
DO $$
DECLARE
  grantee_ text;
BEGIN
  FOR grantee_ IN
    SELECT 'PUBLIC' UNION SELECT a.grantee::regrole::text FROM pg_default_acl d, aclexplode(d.defaclacl) a
    WHERE a.grantee NOT IN (0, (SELECT nspowner FROM pg_namespace WHERE nspname = 'dendro'))
  LOOP
    EXECUTE 'REVOKE ALL ON SCHEMA dendro FROM ' || grantee_;
    EXECUTE 'REVOKE ALL ON ALL TABLES IN SCHEMA dendro FROM ' || grantee_;
    EXECUTE 'REVOKE ALL ON ALL SEQUENCES IN SCHEMA dendro FROM ' || grantee_;
    EXECUTE 'REVOKE ALL ON ALL FUNCTIONS IN SCHEMA dendro FROM ' || grantee_;
  END LOOP;
END $$;
GRANT USAGE ON SCHEMA dendro TO PUBLIC;
GRANT SELECT ON dendro.team TO PUBLIC;
