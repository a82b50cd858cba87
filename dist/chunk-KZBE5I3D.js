import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  placeOf
} from "./chunk-5DNTYZAD.js";
import {
  PROJECT_FILE
} from "./chunk-NKK2XNBV.js";
import {
  collecting
} from "./chunk-QQFWYXSH.js";
import {
  mappingAt,
  readText,
  readYaml,
  valueAt
} from "./chunk-TTE6TXZZ.js";

// src/dbt/lines.ts
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
function linesIn(project) {
  const files = /* @__PURE__ */ new Map();
  function topOf(path) {
    const yaml = files.get(path) ?? collecting([], () => readYaml(join(project.dir, path)));
    files.set(path, yaml);
    return yaml && { yaml, path: [] };
  }
  function propertiesOf(entry) {
    const [owner, path = ""] = entry.patch_path ? String(entry.patch_path).split("://") : [entry.package_name, entry.original_file_path];
    const top = owner === project.name && isYaml(path) ? topOf(path) : void 0;
    if (entry.test_metadata) return findTest(top, entry);
    if (entry.resource_type === "source") return named(named(top, "sources", entry.source_name), "tables", entry.name);
    return named(top, `${entry.resource_type}s`, entry.name);
  }
  function ofEntry(entry) {
    return (isYaml(entry.original_file_path) ? placeAt(propertiesOf(entry)) : void 0) ?? placeOf(entry, project);
  }
  function ofSetting(entry, key) {
    const setting = key === void 0 ? ["dbt_ts"] : ["dbt_ts", key];
    const inCode = lineInCode(placeOf(entry, project), setting);
    if (inCode) return inCode;
    const own = propertiesOf(entry);
    const source = own && entry.resource_type === "source" ? { ...own, path: own.path.slice(0, -2) } : void 0;
    const section = entry.resource_type === "test" ? ["data_tests", "tests"] : [`${entry.resource_type}s`];
    const folders = section.flatMap(
      (name) => entry.fqn.map((_, dropped) => below(topOf(PROJECT_FILE), name, ...entry.fqn.slice(0, -dropped || void 0)))
    );
    const written = [own, source, ...folders].flatMap((at) => [below(at, "config", "meta"), below(at, "meta"), below(at, "+meta")]).map((meta) => below(meta, ...setting)).find((at) => dataAt(at) !== void 0);
    return placeAt(written) ?? ofEntry(entry);
  }
  return {
    ofEntry,
    ofSetting,
    ofColumn: (node, column, path) => placeAt(below(named(propertiesOf(node), "columns", column), ...path)) ?? ofEntry(node)
  };
}
function lineInCode(place, words) {
  if (place === void 0 || !/\.(sql|ts|py)$/.test(place.file)) return void 0;
  const text = collecting([], () => readText(place.file)) ?? "";
  let at = 0;
  for (const word of words) {
    at = text.indexOf(word, at);
    if (at < 0) return void 0;
  }
  return { file: place.file, line: text.slice(0, at).split("\n").length };
}
function findTest(top, test) {
  const { name, namespace, kwargs = {} } = test.test_metadata ?? {};
  const [, section = "", ownerName] = String(test.file_key_name).match(/^(\w+)\.(.*)/) ?? [];
  const table = String(kwargs.model).match(/source\('.*', '(.*)'\)/)?.[1];
  const listed = named(top, section, ownerName);
  const owner = table === void 0 ? listed : named(listed, "tables", table);
  const versions = itemsOf(owner, "versions").filter((at) => test.attached_node?.endsWith(`.v${dataAt(at, "v")}`));
  const column = test.column_name?.replace(/^["`](.*)["`]$/, "$1");
  const holders = [...versions, owner].flatMap((at) => [named(at, "columns", column), at]);
  const kind = namespace ? `${namespace}.${name}` : String(name);
  const ofKind = holders.flatMap((at) => [...itemsOf(at, "data_tests"), ...itemsOf(at, "tests")]).flatMap((item) => {
    if (dataAt(item) === kind || dataAt(item, "test_name") === kind) return item;
    return Object.hasOwn(mappingAt(dataAt(item), []), kind) ? below(item, kind) ?? [] : [];
  });
  const known = { ...test.config, ...kwargs, name: test.name };
  const distance = (at) => {
    const written = [[], ["arguments"], ["config"]].flatMap((path) => Object.entries(mappingAt(dataAt(at), path)));
    const compared = written.filter(([key]) => key in known);
    const equal = compared.filter(([key, value]) => isDeepStrictEqual(value, valueAt(known, [key]))).length;
    return compared.length - 2 * equal;
  };
  return ofKind.toSorted((a, b) => distance(a) - distance(b))[0];
}
function isYaml(path) {
  return /\.ya?ml$/.test(path);
}
function below(at, ...path) {
  return at && { yaml: at.yaml, path: [...at.path, ...path] };
}
function dataAt(at, ...path) {
  return at && valueAt(at.yaml.data, [...at.path, ...path]);
}
function placeAt(at) {
  return at?.yaml.placeOf(at.path);
}
function itemsOf(at, list) {
  const items = dataAt(at, list);
  return Array.isArray(items) ? items.flatMap((_, index) => below(at, list, index) ?? []) : [];
}
function named(at, list, name) {
  return name === void 0 ? void 0 : itemsOf(at, list).find((item) => dataAt(item, "name") === name);
}

export {
  linesIn
};
