import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  installPackages
} from "./chunk-2NRLTMDT.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  installPackages
};
