import python from "highlight.js/lib/languages/python";
import sql from "highlight.js/lib/languages/sql";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight, type LanguageFn } from "lowlight";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Listing } from "../../data.ts";

/** Colouring more characters than this would hold up the page. */
const MOST_COLOURED = 40_000;

const jinja: LanguageFn = () => ({
  subLanguage: "sql",
  contains: [
    { scope: "comment", begin: /\{#/, end: /#\}/ },
    { scope: "template-tag", begin: /\{[{%]/, end: /[}%]\}/ },
  ],
});
const lowlight = createLowlight({ sql, jinja, python, typescript });

type Piece = ReturnType<typeof lowlight.highlight>["children"][number];

function elementOf(piece: Piece): ComponentChildren {
  if (piece.type !== "element") return piece.type === "text" && piece.value;
  return <span class={[piece.properties.className].flat().join(" ")}>{piece.children.map(elementOf)}</span>;
}

export function Code({ listing: { title, kind, text } }: { listing: Listing }): VNode {
  return (
    <section class="code" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <CopyButton text={text} />
      </header>
      <pre>{text.length > MOST_COLOURED ? text : lowlight.highlight(kind, text).children.map(elementOf)}</pre>
    </section>
  );
}

function CopyButton({ text }: { text: string }): VNode {
  const [isCopied, setIsCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => setIsCopied(true));
  return (
    <button type="button" onClick={copy} onBlur={() => setIsCopied(false)}>
      {isCopied ? "Copied" : "Copy"}
    </button>
  );
}
