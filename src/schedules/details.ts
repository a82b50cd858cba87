import type { StaleDetails } from "../staleness/decision.ts";
import type { Counts, Status } from "../workspace/result.ts";
import type { RunRecord } from "./history.ts";
import type { PipelineRun } from "./run-pipelines.ts";

export interface ScheduleListing {
  readonly name: string;
  readonly when: string;
  readonly next: readonly string[];
  readonly builds: string;
  readonly destination: string;
}

export interface ScheduleContents extends ScheduleListing {
  readonly models: readonly {
    readonly name: string;
    readonly resourceType: string;
    readonly sources: readonly { readonly name: string; readonly pipelines: readonly string[] }[];
  }[];
}

export interface ScheduleStatus {
  readonly name: string;
  readonly paused: boolean;
  readonly nextSlot?: string;
  readonly isDue: boolean;
  readonly lastSuccess?: string;
  readonly unfinishedSince?: string;
  /** Newest first. */
  readonly runs: readonly RunRecord[];
}

export interface ScheduleRun {
  readonly name: string;
  /** Finishes the sentence "It ran because ...". */
  readonly why: string;
  readonly status: Status;
  readonly summary: string;
  readonly counts?: Counts;
  readonly seconds?: number;
  readonly pipelines: readonly PipelineRun[];
  readonly build?: StaleDetails;
}

export interface TickDetails {
  readonly runs: readonly ScheduleRun[];
  readonly standings: readonly ScheduleStatus[];
}
