import { register } from "./core/register";
import { ancient } from "./games/ancient";
import { awakening } from "./games/awakening";
import { openquest } from "./games/openquest";
import { street } from "./games/street";

register([street, ancient, openquest, awakening]);
