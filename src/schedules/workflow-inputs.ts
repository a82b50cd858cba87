import { mappingAt } from "../project/yaml-file.ts";
import { readWorkflows, triggerOf } from "./workflow-files.ts";

type Texts = Readonly<Record<string, string>>;

/**
 * A pipeline's inputs, with `variables` put in for $NAME, and given to the inputs that the workflow declares under their
 * names. GitHub refuses any input that is not declared.
 */
export function workflowInputs(
  projectDir: string,
  { workflow, inputs }: { workflow: string; inputs: Texts },
  variables: Texts,
): Texts {
  const known = new Map(Object.entries(variables));
  const declared = mappingAt(triggerOf(readWorkflows(projectDir).get(workflow), "workflow_dispatch"), ["inputs"]);
  const named = Object.keys(declared).map((name) => [name, known.get(name.toUpperCase().replaceAll("-", "_"))]);
  const written = Object.entries(inputs).map(([name, value]) => [
    name,
    value.replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare, braced) => known.get(bare ?? braced) ?? whole),
  ]);
  return Object.fromEntries([...named.filter(([, value]) => value !== undefined), ...written]);
}
