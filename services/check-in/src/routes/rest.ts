import { dispatch } from "../calls/dispatch.ts";
import { callFor, originOf } from "../http/origin.ts";
import type { Routes } from "../http/server.ts";
import { toolCallIn } from "../input/tool-call.ts";

export const restRoutes: Routes = (app, door) => {
  // The outer `success` only says that the call was dispatched: clients discard a non-2xx body.
  app.post("/v1/tools/call", async (request) => {
    const { name, input } = toolCallIn(request.body);
    const result = await dispatch(door, name, input, await originOf(door, request));
    return { name, success: true, result };
  });

  app.get("/v1/tools", async (request) => {
    const { principal } = await callFor(door, request);
    const tools = door.catalog.listing(principal.operator !== undefined);
    return { success: true, count: tools.length, tools };
  });
};
