import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";

const TAG = "tag:yaml.org,2002:";
const BOOLEAN = /^(?:yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0[0-7_]*|0x[\da-fA-F_]+|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

/** Values as PyYAML, and so dbt, reads them: `on` is true and `010` is 8, but `y` and `1e3` are text. So is a date here. */
export function createDbtSchema(): Schema {
  return FAILSAFE_SCHEMA.extend({
    implicit: [
      scalar("null", /^(?:~|null|Null|NULL|)$/, () => null, /^/),
      scalar("bool", BOOLEAN, (text) => /^(?:yes|true|on)$/i.test(text), new RegExp(BOOLEAN, "i")),
      scalar("int", INTEGER, (text) => readNumber(text.replaceAll("_", "").replace(/(?<=^[-+]?)0(?=\d)/, "0o"))),
      scalar("float", FLOAT, readNumber, /^[-+]?(?:[\d_:.]+(?:e[-+]?\d+)?|\.?inf|\.?nan)$/i),
      scalar("merge", /^<<$/, (text) => text),
    ],
    explicit: [
      new Type(`${TAG}timestamp`, { kind: "scalar" }),
      new Type(`${TAG}binary`, { kind: "scalar" }),
      new Type(`${TAG}set`, { kind: "mapping", construct: (members) => Object.keys(members ?? {}) }),
      ...["omap", "pairs"].map(
        (name) =>
          new Type(TAG + name, { kind: "sequence", construct: (pairs) => (pairs ?? []).flatMap(Object.entries) }),
      ),
    ],
  });
}

/** `tagged` is what may follow the type's tag, as in `!!float 1`. */
function scalar(name: string, plain: RegExp, construct: (text: string) => unknown, tagged = plain): Type {
  const resolve = (text: string | null, tag?: string): boolean => (tag === undefined ? plain : tagged).test(text ?? "");
  return new Type(TAG + name, { kind: "scalar", resolve, construct });
}

/** `1:30` is 90. */
function readNumber(text: string): number {
  const digits = text.replace(/^[-+]|_/g, "").replace(/^\.?inf$/i, "Infinity");
  const size = digits.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  return text.startsWith("-") ? -size : size;
}
