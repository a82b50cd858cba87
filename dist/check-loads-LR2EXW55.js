import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  isNamed,
  namesOf
} from "./chunk-4OWVOHGQ.js";
import {
  columnFactsOf,
  loadCatalog
} from "./chunk-E67VE6MB.js";
import "./chunk-E6SYN722.js";
import "./chunk-QGLR7QRH.js";
import "./chunk-Z7BYY7NK.js";
import {
  listProjectFiles
} from "./chunk-HFTKRQS7.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-FQA5U2KP.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-QU57727Y.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-QJAONJSO.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-UCTDHNDZ.js";
import {
  attempt
} from "./chunk-QQFWYXSH.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import {
  suggestName
} from "./chunk-VE7AZKXN.js";
import {
  error
} from "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";

// src/schedules/check-loads.ts
function checkLoads(pipelines, projects) {
  let unknown = pipelines.flatMap(({ loads }) => loads);
  let sources = [];
  for (const project of projects) {
    if (unknown.length === 0) break;
    const catalog = loadCatalog(project, listProjectFiles(project), { columnFactsOf });
    sources = catalog.nodes.flatMap(({ sourceName, name, properties, sourceProperties }) => {
      if (sourceName === void 0) return [];
      const schema = textAt(sourceProperties, "schema") ?? sourceName;
      return [{ source_name: sourceName, name, schema, identifier: textAt(properties, "identifier") ?? name }];
    });
    unknown = unknown.filter(({ name }) => !sources.some((source) => isNamed(source, name)));
    if (unknown.length > 0 && catalog.diagnostics.length > 0) return [...catalog.diagnostics];
  }
  const names = new Set(sources.flatMap(namesOf));
  return unknown.map(({ name, place }) => error(`"${name}" is not a source.`, suggestName(name, names), place));
}
function textAt(entry, key) {
  const value = attempt(() => entry?.at(key).value());
  return typeof value === "string" ? value : void 0;
}
export {
  checkLoads
};
