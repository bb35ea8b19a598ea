import { register } from "./ui";
import { ancient } from "./games/ancient";
import { awakening } from "./games/awakening";
import { openquest } from "./games/openquest";
import { sorcerer } from "./games/sorcerer";
import { street } from "./games/street";

register([street, sorcerer, ancient, openquest, awakening]);
