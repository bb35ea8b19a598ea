import { requestsOf } from "../../../core/actions/requests";

export const { ask, next } = requestsOf("openquest");
