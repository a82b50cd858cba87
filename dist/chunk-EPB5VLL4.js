import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  projectKey
} from "./chunk-77OPIV3W.js";
import {
  isMappingOf,
  isTime,
  updateDocument
} from "./chunk-43MT2X44.js";
import {
  isMapping
} from "./chunk-TTE6TXZZ.js";

// src/schedules/alerts/incidents.ts
var KINDS = ["node", "source", "pipeline", "run", "overdue"];
function incidentsOf(workspace) {
  return {
    name: `incidents/${projectKey(workspace)}.json`,
    format: 1,
    empty: { incidents: {} },
    ifLost: "An issue that is open is found again only while its cause lasts.",
    isValid: ({ incidents }) => isMappingOf(
      incidents,
      (each) => isMapping(each) && KINDS.some((kind) => kind === each.kind) && isTime(each.since)
    )
  };
}
function hasAlerts({ host: { alerts } }) {
  return Boolean(alerts?.issues || alerts?.webhook);
}
async function noteFindings(workspace, { at, commit, job, causes, hasEnded }) {
  await updateDocument(await workspace.state(), incidentsOf(workspace), (current) => {
    const incidents = { ...current.incidents };
    for (const [key, incident] of Object.entries(incidents)) {
      if (!incident.endedAt && !causes.has(key) && hasEnded(key, incident))
        incidents[key] = { ...incident, endedAt: at };
    }
    for (const [key, cause] of hasAlerts(workspace) ? causes : []) {
      const known = incidents[key] ?? { ...cause, since: at, commit, job };
      incidents[key] = { ...known, owner: cause.owner ?? known.owner, lastCommit: commit, endedAt: void 0 };
    }
    return JSON.stringify(incidents) === JSON.stringify(current.incidents) ? current : { incidents };
  });
}

export {
  incidentsOf,
  hasAlerts,
  noteFindings
};
