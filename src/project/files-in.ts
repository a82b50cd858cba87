import { createFolderLister } from "./folder-listing.ts";

/** The files that dbt would see below these folders of the project in `projectDir`. */
export function filesIn(projectDir: string, folders: readonly string[], extensions: readonly string[]): string[] {
  const list = createFolderLister(projectDir);
  const files = folders.flatMap((folder) => list(folder)).filter(({ extension }) => extensions.includes(extension));
  return [...new Set(files.map(({ file }) => file))];
}
