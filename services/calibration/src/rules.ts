import {
  AgentOnboarded,
  OutcomeRecorded,
  OutcomeReported,
  RequestRefused,
  type ToolResult,
  unknownAgentRefusal,
  VerdictIssued,
} from "@unitares/contracts";
import {
  answer,
  decide,
  defineTable,
  evolve,
  type Rule,
  shelveArchived,
} from "@unitares/event-log";
import { addForecast, type BinSums, forecastOf, forecastsIn } from "./curve.ts";
import { decideOutcome } from "./outcome.ts";
import { issue, NO_PREDICTIONS, type Predictions, type Settlement, settle } from "./predictions.ts";

interface Forecaster {
  readonly predictions: Predictions;
  readonly bins: readonly BinSums[];
}

export const forecasters = defineTable<Forecaster>("forecasters");

export const calibrationRules: readonly Rule[] = [
  decide(OutcomeReported, (request, state) => {
    const forecaster = state.get(forecasters, request.key);
    if (!forecaster) return [answer(RequestRefused, unknownAgentRefusal)];
    return [decideOutcome(request, forecaster.predictions)];
  }),

  evolve(OutcomeRecorded, ({ key, data }, state) => {
    state.update(forecasters, key, ({ predictions, bins }) => ({
      predictions: data.prediction ? settle(predictions, data.prediction, data) : predictions,
      bins: forecastOf(data).reduce(addForecast, bins),
    }));
  }),

  evolve(VerdictIssued, ({ key, data }, state) => {
    state.update(forecasters, key, (forecaster) => {
      let predictions = issue(forecaster.predictions, data.prediction, data.confidence);
      for (const result of data.results ?? []) {
        if (result.prediction)
          predictions = settle(predictions, result.prediction, settlementOf(result));
      }
      return { predictions, bins: forecastsIn(data).reduce(addForecast, forecaster.bins) };
    });
  }),

  evolve(AgentOnboarded, ({ key }, state) => {
    state.set(forecasters, key, { predictions: NO_PREDICTIONS, bins: [] });
  }),

  shelveArchived(forecasters),
];

function settlementOf({ bad, test }: ToolResult): Settlement {
  const [good, adverse] = test
    ? (["test_passed", "test_failed"] as const)
    : (["task_completed", "task_failed"] as const);
  return { type: bad ? adverse : good, bad, score: Number(!bad), grade: "tool_observed" };
}
