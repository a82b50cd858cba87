import { groupBy } from "../project/group-by.ts";
import type { View } from "../workspace/result.ts";
import { code, escapeText, joinBlocks, limitedTable } from "./markdown.ts";
import { columns, printable } from "./text.ts";

const MOST_ROWS = 500;

interface DeclaredType {
  /** Relative to the working directory. */
  readonly file: string;
  readonly node: string;
  readonly column: string;
  readonly type: string;
}

export interface DeclareDetails {
  /** What was written, or in a dry run what would be. */
  readonly types: readonly DeclaredType[];
}

export const declareView: View<DeclareDetails> = {
  text({ types }: DeclareDetails): string {
    const blocks = [...groupBy(types, ({ file }) => file)].map(([file, inFile]) => {
      const rows = inFile.map(({ node, column, type }) => ["", node, column, type]);
      return `${file}\n${columns(rows)}`;
    });
    return printable(blocks.join("\n\n"));
  },
  markdown({ types }: DeclareDetails, maxBytes: number): string {
    if (types.length === 0) return "";
    const rows = types.map(({ file, node, column, type }) => [escapeText(file), code(node), code(column), code(type)]);
    return joinBlocks([limitedTable(["File", "Node", "Column", "Type"], rows, MOST_ROWS)], maxBytes);
  },
};
