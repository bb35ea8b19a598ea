import * as fields from "./fields/index";
import { DataModel, TypeDataModel } from "./model";
import { utils } from "./utils";

/** The part of the global `foundry` that a system's data models need. It runs without a DOM. */
export const foundryData = { abstract: { DataModel, TypeDataModel }, data: { fields: { ...fields } }, utils };
