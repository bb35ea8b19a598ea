import { register } from "./core/register";
import { ancient } from "./games/ancient";
import { awakening } from "./games/awakening";
import { street } from "./games/street";

register([street, ancient, awakening]);
