import { Migration } from "@mikro-orm/migrations";

export default class extends Migration {
  override up(): void {
    // PostgreSQL 15 cannot ask whether text is JSON, and a filter must not fail on a value that is not.
    this.addSql(`
      create function try_jsonb(source text) returns jsonb language plpgsql immutable strict as $$
      declare parsed jsonb;
      begin
        parsed := source::jsonb;
        return case when not jsonb_path_exists(parsed, 'strict $.**{65}') then parsed end;
      exception when data_exception or program_limit_exceeded then
        return null;
      end $$;
    `);

    // What may be indexed: the value itself, or the object or list that a string spells out.
    this.addSql(`
      create function json_container(value json) returns json language plpgsql immutable strict as $$
      begin
        if json_typeof(value) <> 'string' then return value; end if;
        return case when value #>> '{}' ~ '^[[:space:]]*[[{]' then try_jsonb(value #>> '{}')::json end;
      end $$;
    `);
  }
}
