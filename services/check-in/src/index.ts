export { configureFrontDoor } from "./front-door.ts";
