-- A role for each service, with only what it needs. Run it as the database's owner after every `cupel migrate`,
-- then give each role a password.
do $$
declare
  name text;
begin
  foreach name in array array['cupel_gateway', 'cupel_gate', 'cupel_analyzer', 'cupel_signer', 'cupel_sync'] loop
    if not exists (select from pg_roles where rolname = name) then
      execute format('create role %I login', name);
    end if;
    -- Each service checks at start that the tables are up to date.
    execute format('grant usage on schema drizzle to %I', name);
    execute format('grant select on drizzle.__drizzle_migrations to %I', name);
  end loop;
end $$;

begin;
grant select, insert, update, delete on all tables in schema public to cupel_gateway;
revoke insert, update, delete
  on signing_keys, advisories, corpus_state, corpus_feeds, operator_indicators, package_hashes from cupel_gateway;
revoke insert, update on analysis_cache from cupel_gateway;

grant select on advisories, corpus_state, corpus_feeds, operator_indicators, package_hashes
  to cupel_gate, cupel_analyzer, cupel_sync;

grant select, update (credits, daily_used, daily_day, scans, stored_bytes) on api_keys to cupel_gate;
grant select, insert, update, delete on charges, scans, gate_downloads, gate_refusals to cupel_gate;
grant select, insert on attestations to cupel_gate;
-- A new report may have to make room in its key's quota.
grant select, insert, delete on reports to cupel_gate;
grant select, delete on stored_replies, package_sets to cupel_gate;

grant insert on package_hashes to cupel_analyzer;
grant select, insert, update on analysis_cache to cupel_analyzer;

grant select, insert on signing_keys to cupel_signer;

grant insert, update, delete on advisories, corpus_state, corpus_feeds to cupel_sync;
commit;
