import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);
import {
  findSharedSchema,
  findSharedTables,
  neighboursOf,
  schemaHash
} from "./chunk-ETXG3CHE.js";
import "./chunk-OZ4D5LL7.js";
import "./chunk-SBFQ3GJI.js";
import "./chunk-6WX5SWP7.js";
import "./chunk-P7TP6W4B.js";
import "./chunk-7EJPSSTS.js";
import "./chunk-AMQY6J3I.js";
import "./chunk-VDFOHBKM.js";
import "./chunk-NUY2NEEG.js";
import "./chunk-YGGE4KMU.js";
import "./chunk-DXWCKG5F.js";
import "./chunk-X3OU234P.js";
import "./chunk-SBTS7BMN.js";
import "./chunk-JJ32ULVT.js";
import "./chunk-A2UYSQM7.js";
import "./chunk-O7J5K3VD.js";
import "./chunk-UQFUAVAF.js";
import "./chunk-DBKUMNQB.js";
import "./chunk-7ZJZJWMC.js";
import "./chunk-SRBOHW7H.js";
import "./chunk-TWQS5W6H.js";
import "./chunk-YG6EAOKM.js";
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
  findSharedSchema,
  findSharedTables,
  neighboursOf,
  schemaHash
};
