import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    this.addSql(`
      create or replace function "project_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.id, old.id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "project" for each ROW execute function "project_announce_edit_fn"();
      create or replace function "asset_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "asset" for each ROW execute function "asset_announce_edit_fn"();
      create or replace function "model_version_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "model_version" for each ROW execute function "model_version_announce_edit_fn"();
      create or replace function "dataset_version_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "dataset_version" for each ROW execute function "dataset_version_announce_edit_fn"();
      create or replace function "api_key_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "api_key" for each ROW execute function "api_key_announce_edit_fn"();
      create or replace function "prompt_version_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "prompt_version" for each ROW execute function "prompt_version_announce_edit_fn"();
      create or replace function "runtime_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "runtime" for each ROW execute function "runtime_announce_edit_fn"();
      create or replace function "evaluation_provider_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "evaluation_provider" for each ROW execute function "evaluation_provider_announce_edit_fn"();
      create or replace function "study_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "study" for each ROW execute function "study_announce_edit_fn"();
      create or replace function "review_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "review" for each ROW execute function "review_announce_edit_fn"();
      create or replace function "candidate_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "candidate" for each ROW execute function "candidate_announce_edit_fn"();
      create or replace function "experiment_announce_edit_fn"() returns trigger as $$ begin perform pg_notify('assay', 'edit ' || coalesce(new.project_id, old.project_id, 0)); return null; end; $$ language plpgsql;
      create trigger "announce_edit" AFTER INSERT OR UPDATE OR DELETE on "experiment" for each ROW execute function "experiment_announce_edit_fn"();
      alter table "experiment_progress" add "halting_provider_id" int null;
      alter table "execution" add "least_cap_usd" double precision null;
    `);
  }
}
