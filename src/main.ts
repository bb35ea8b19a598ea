import { register } from "./core/register";
import { awakening } from "./games/awakening";
import { street } from "./games/street";

register([street, awakening]);
