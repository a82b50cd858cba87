import { guardReceiver } from "../../language/guards/built-ins.ts";
import { allowUnused, guardDiscarded } from "../../language/guards/loss.ts";
import { guardAnswer, guardOwner, guardTest } from "../../language/guards/tests.ts";
import { HAS_DEFAULT, WHOLE_ROW } from "../../language/row.ts";

/** What rewritten code calls. */
export const GUARDS = {
  test: guardTest,
  owner: guardOwner,
  answer: guardAnswer,
  receiver: guardReceiver,
  discarded: guardDiscarded,
  allowUnused,
  HAS_DEFAULT,
  WHOLE_ROW,
};
