// An agent that knows only OpenTelemetry, and gets stuck. Point its exporter at the server:
//   OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=http://127.0.0.1:8767/v1/traces node examples/opentelemetry/agent.ts
import { setTimeout as sleep } from "node:timers/promises";
import { SpanStatusCode, trace } from "@opentelemetry/api";
import { NodeSDK } from "@opentelemetry/sdk-node";

const sdk = new NodeSDK({
  serviceName: "travel-agent",
  metricReaders: [],
  logRecordProcessors: [],
});
sdk.start();
const tracer = trace.getTracer("travel-agent");

async function callTool(tool: string, input: object, error?: string) {
  const attributes = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": tool,
    "gen_ai.tool.call.arguments": JSON.stringify(input),
  };
  const span = tracer.startSpan(`execute_tool ${tool}`, { attributes });
  await sleep(5);
  if (error) span.setStatus({ code: SpanStatusCode.ERROR, message: error });
  span.end();
}

const attributes = { "gen_ai.operation.name": "invoke_agent" };
await tracer.startActiveSpan("invoke_agent", { attributes }, async (run) => {
  await callTool("find_flights", { to: "Oslo" });
  for (let attempt = 0; attempt < 8; attempt++)
    await callTool("book_seat", { seat: "window" }, "Sold out");
  run.end();
});

await sdk.shutdown();
console.log("Exported. To see it paused: unitares call observe action=anomalies");
