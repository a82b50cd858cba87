import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  locateDbt
} from "./chunk-PJFVDMHL.js";
import "./chunk-2YTBJW7M.js";
import "./chunk-7VNO2NV3.js";
import "./chunk-GZUCSVMJ.js";
import "./chunk-NARJIGNW.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-3QBDPAST.js";
import "./chunk-CWNAUOPD.js";
import "./chunk-MUGUNYFR.js";
import "./chunk-KS7E6U5D.js";
import "./chunk-YG6EAOKM.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  locateDbt
};
