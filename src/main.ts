import { register } from "./core/register";
import { awakening } from "./games/awakening";
import { openquest } from "./games/openquest";
import { street } from "./games/street";

register([street, openquest, awakening]);
