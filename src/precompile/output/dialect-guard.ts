import type { DialectChoice } from "../choose-dialects.ts";

/**
 * One line of Jinja that fails the model on any other warehouse, where its SQL might run and mean something else. It
 * renders as nothing, and lets dbt parse the project, so that other models still run.
 */
export function dialectGuard({ served, adapterTypes }: DialectChoice): string {
  const types = adapterTypes.map((type) => JSON.stringify(type)).join(", ");
  const message = `This SQL is for ${served.map(({ name }) => name).join(", ")}. Run dbt-ts precompile for this target.`;
  return `{% if execute and target.type not in [${types}] %}{{ exceptions.raise_compiler_error("${message}") }}{% endif -%}`;
}
