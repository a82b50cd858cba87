import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { SiteData } from "./data.ts";

/** Marks a page as ours to replace, so it must not change. */
export const GENERATOR = '<meta name="generator" content="dbt-ts">';

/** The whole site as one file. Its policy lets the browser run our script and style, and fetch nothing at all. */
export function renderPage(data: SiteData): string {
  const [script, style] = [bundled("main.js"), bundled("main.css")];
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  // With no "<" in it, no text can end its element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>dbt-ts</title>
<style>${style}</style>
</head>
<body>
<noscript>This site needs JavaScript.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** A browser hashes the text with its line ends as LF, and git on Windows may have changed them. */
function bundled(name: string): string {
  return readFileSync(new URL(`./site/${name}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
