import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  listSchedules,
  listingOf
} from "./chunk-EZBEQ7QN.js";
import "./chunk-OJ4VPREN.js";
import "./chunk-6OYRVHUC.js";
import "./chunk-FL2TZ5DQ.js";
import "./chunk-XNS3W2O3.js";
import "./chunk-5QEPSV56.js";
import "./chunk-KQ7TADWZ.js";
import "./chunk-OZ4D5LL7.js";
import "./chunk-SBFQ3GJI.js";
import "./chunk-7EJPSSTS.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-UOZFOAJG.js";
import "./chunk-7NJLOXE5.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-4SY4ZA23.js";
import "./chunk-UCTDHNDZ.js";
import "./chunk-QQFWYXSH.js";
import "./chunk-DYCFUWQO.js";
import "./chunk-GDNGTRW2.js";
import "./chunk-TOEMONUQ.js";
import "./chunk-VE7AZKXN.js";
import "./chunk-V2LZSF2H.js";
import "./chunk-ZGHNSVHA.js";
export {
  listSchedules,
  listingOf
};
