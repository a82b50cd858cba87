import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  howToRun,
  lastFailures,
  showStatus,
  standingsOf
} from "./chunk-KAIOCSL5.js";
import "./chunk-Z7SFUPKV.js";
import "./chunk-3OIJFXJU.js";
import "./chunk-5QEPSV56.js";
import "./chunk-NEB3UP3J.js";
import "./chunk-UG2UYL4C.js";
import "./chunk-VNHNAO7G.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-ABN7DUKI.js";
import "./chunk-YUIQM44Y.js";
import "./chunk-UIK7B5DA.js";
import "./chunk-DE2BVKDR.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  howToRun,
  lastFailures,
  showStatus,
  standingsOf
};
