import type { View } from "../workspace/result.ts";
import { fence } from "./markdown.ts";
import { columns } from "./text.ts";

export interface SetupDetails {
  /** Paths are from the top of the repository. */
  readonly files: readonly {
    readonly file: string;
    readonly status: "added" | "would add" | "edited" | "would edit" | "kept";
  }[];
  readonly nextSteps: readonly string[];
}

function text({ files, nextSteps }: SetupDetails): string {
  const steps = nextSteps.map((step, index) => `  ${index + 1}. ${step}`);
  const listed = columns(files.map(({ file, status }) => [status, file]));
  return steps.length > 0 ? `${listed}\n\nNext:\n${steps.join("\n")}\n` : listed;
}

export const setupView: View<SetupDetails> = { text, markdown: (details) => fence(text(details), "text") };
