import { register } from "./core/register";
import { openquest } from "./games/openquest";
import { street } from "./games/street";

register([street, openquest]);
