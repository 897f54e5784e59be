import { SimulatedAgent } from "@unitares/cli/evaluate";
import { predictionId } from "@unitares/contracts";
import type { Agent } from "../support/rest.ts";
import type { Subject } from "./scenarios.ts";

export function simulated(agent = new SimulatedAgent(), msBetweenCheckIns = 0): Subject {
  return {
    async checkIn(args) {
      agent.simulation.advance(msBetweenCheckIns);
      const verdict = agent.checkIn(args);
      if (!verdict) throw new Error("The check-in was refused");
      return {
        subAction: verdict.subAction,
        predictionId: predictionId(agent.id, verdict.prediction),
      };
    },
    report: async (args) => agent.report(args),
  };
}

export function served(agent: Agent): Subject {
  const call = async (tool: string, args: object) => {
    const reply = await agent.call(tool, args);
    if (!reply.success) throw new Error(reply.error);
    return reply;
  };
  return {
    async checkIn(args) {
      const reply = await call("process_agent_update", args);
      return { subAction: reply.sub_action, predictionId: reply.prediction_id };
    },
    report: (args) => call("outcome_event", args),
  };
}
