import { register } from "./core/register";
import { ancient } from "./games/ancient";
import { street } from "./games/street";

register([street, ancient]);
