export { configureFrontDoor, type FrontDoor } from "./front-door.ts";
