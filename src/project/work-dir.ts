/** dbt-ts's own folder, in the project's. It ignores itself in git. */
export const WORK_DIR = ".dbt-ts";
