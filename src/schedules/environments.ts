// A dbt target is an environment. This says which schedules belong to a call, and where each builds in it.
import { type Diagnostic, error } from "../diagnostics/diagnostic.ts";
import type { Host } from "../workspace/host.ts";
import type { Settings } from "../workspace/settings.ts";
import type { Pipeline, Schedule } from "./schedule.ts";

/** Such as prod, production or prod_eu. */
export function isProduction(target: string): boolean {
  return /^prod(uction)?($|[_-])/i.test(target);
}

export interface ScheduleCall {
  /** The target that the call named, or else the profile's default. Undefined where the profile has neither. */
  readonly target: string | undefined;
  readonly settings: Pick<Settings, "target" | "targetSchema" | "vars">;
  readonly deploys: Host["deploys"];
}

/** The schema that the schedule itself gives for that target. */
export function ownSchema({ targetSchema }: Schedule, target: string): string | undefined {
  return typeof targetSchema === "object" ? targetSchema.get(target) : targetSchema;
}

export function isFor({ targets }: Schedule | Pipeline, target: string | undefined): boolean {
  return targets === undefined || targets.some((name) => name === target);
}

/** Finishes the sentence "It is left out: ...". Undefined where the schedule belongs to the call. */
export function whyLeftOut(schedule: Schedule, { target, settings, deploys }: ScheduleCall): string | undefined {
  if (deploys === "other-branch" && (schedule.target ?? target) !== target) {
    return `it builds the target ${schedule.target}, and this branch deploys ${target}`;
  }
  const takesOwnTarget = settings.target === undefined && isFor(schedule, schedule.target);
  if (isFor(schedule, target) || takesOwnTarget) return undefined;
  return `it runs only for ${schedule.targets?.join(" and ")}, and this call is for ${target}`;
}

/** An error where the schedule would build somewhere that the call does not mean. */
export function findOverride(schedule: Schedule, call: ScheduleCall): Diagnostic | undefined {
  const { name, place, target: own, targets } = schedule;
  const { settings, deploys } = call;
  const target = own ?? call.target ?? "";
  const schema = ownSchema(schedule, target);

  const isMeant = targets?.every((each) => each === settings.target);
  if (own !== undefined && settings.target !== undefined && own !== settings.target && !isMeant) {
    if (deploys === undefined) {
      return error(
        `${name} builds the target ${own}, and this call is for ${settings.target}.`,
        `To build ${own}, leave --target out. To run it on several targets, replace its target with targets: [${own}, ${settings.target}].`,
        place,
      );
    }
    // Such as a sample of the rows.
    if (isProduction(own) && !isProduction(settings.target) && Object.keys(settings.vars).length > 0) {
      const cause = `${name} would build the target ${own} with the vars of this call for ${settings.target}.`;
      return error(cause, `Replace its target with targets: [${own}].`, place);
    }
  }
  if (deploys === "default-branch" || schema === undefined) return undefined;
  if ((settings.targetSchema ?? schema) !== schema) {
    return error(
      `${name} builds in the schema ${schema}, and this call is for ${settings.targetSchema}.`,
      `To build in ${schema}, leave ${deploys ? "the target-schema input" : "--target-schema"} out. Or give target_schema for each target, and use a target that it does not list.`,
      place,
    );
  }
  const isForOneTarget = own !== undefined || targets?.length === 1;
  if (deploys === "other-branch" && typeof schedule.targetSchema === "string" && !isForOneTarget) {
    return error(
      `${name} has the one schema ${schema} for all targets, and this branch deploys ${target}.`,
      howToPart(schedule, target),
      place,
    );
  }
  return undefined;
}

/** The settings that keep `target` apart from `other`. */
export function howToPart(
  schedule: Schedule,
  target: string,
  other: string = isProduction(target) ? "staging" : "prod",
): string {
  const shared = ownSchema(schedule, target);
  if (shared === undefined) {
    return `Give ${target} a schema or database of its own in the profile, or keep the schedule to one with targets: [${other}].`;
  }
  const [production, staging] = isProduction(target) ? [target, other] : [other, target];
  return `Write target_schema: {${production}: ${shared}, ${staging}: ${shared}_${staging}}, or keep the schedule to one with targets: [${production}].`;
}
