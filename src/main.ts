import { register } from "./core/register";
import { street } from "./games/street";

register([street]);
