import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  error
} from "./chunk-V2LZSF2H.js";

// src/schedules/environments.ts
function isProduction(target) {
  return /^prod(uction)?($|[_-])/i.test(target);
}
function ownSchema({ targetSchema }, target) {
  return typeof targetSchema === "object" ? targetSchema.get(target) : targetSchema;
}
function isFor({ targets }, target) {
  return targets === void 0 || targets.some((name) => name === target);
}
function whyLeftOut(schedule, { target, settings, deploys }) {
  if (deploys === "other-branch" && (schedule.target ?? target) !== target) {
    return `it builds the target ${schedule.target}, and this branch deploys ${target}`;
  }
  const takesOwnTarget = settings.target === void 0 && isFor(schedule, schedule.target);
  if (isFor(schedule, target) || takesOwnTarget) return void 0;
  return `it runs only for ${schedule.targets?.join(" and ")}, and this call is for ${target}`;
}
function findOverride(schedule, call) {
  const { name, place, target: own, targets } = schedule;
  const { settings, deploys } = call;
  const target = own ?? call.target ?? "";
  const schema = ownSchema(schedule, target);
  const isMeant = targets?.every((each) => each === settings.target);
  if (own !== void 0 && settings.target !== void 0 && own !== settings.target && !isMeant) {
    if (deploys === void 0) {
      return error(
        `${name} builds the target ${own}, and this call is for ${settings.target}.`,
        `To build ${own}, leave --target out. To run it on several targets, replace its target with targets: [${own}, ${settings.target}].`,
        place
      );
    }
    if (isProduction(own) && !isProduction(settings.target) && Object.keys(settings.vars).length > 0) {
      const cause = `${name} would build the target ${own} with the vars of this call for ${settings.target}.`;
      return error(cause, `Replace its target with targets: [${own}].`, place);
    }
  }
  if (deploys === "default-branch" || schema === void 0) return void 0;
  if ((settings.targetSchema ?? schema) !== schema) {
    return error(
      `${name} builds in the schema ${schema}, and this call is for ${settings.targetSchema}.`,
      `To build in ${schema}, leave ${deploys ? "the target-schema input" : "--target-schema"} out. Or give target_schema for each target, and use a target that it does not list.`,
      place
    );
  }
  const isForOneTarget = own !== void 0 || targets?.length === 1;
  if (deploys === "other-branch" && typeof schedule.targetSchema === "string" && !isForOneTarget) {
    return error(
      `${name} has the one schema ${schema} for all targets, and this branch deploys ${target}.`,
      howToPart(schedule, target),
      place
    );
  }
  return void 0;
}
function howToPart(schedule, target, other = isProduction(target) ? "staging" : "prod") {
  const shared = ownSchema(schedule, target);
  if (shared === void 0) {
    return `Give ${target} a schema or database of its own in the profile, or keep the schedule to one with targets: [${other}].`;
  }
  const [production, staging] = isProduction(target) ? [target, other] : [other, target];
  return `Write target_schema: {${production}: ${shared}, ${staging}: ${shared}_${staging}}, or keep the schedule to one with targets: [${production}].`;
}

// src/project/repository-root.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function repositoryRoot(dir) {
  if (existsSync(join(dir, ".git"))) return dir;
  return dirname(dir) === dir ? void 0 : repositoryRoot(dirname(dir));
}

export {
  repositoryRoot,
  isProduction,
  ownSchema,
  isFor,
  whyLeftOut,
  findOverride,
  howToPart
};
