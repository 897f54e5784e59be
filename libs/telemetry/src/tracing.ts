import { type Attributes, propagation, ROOT_CONTEXT, type Tracer, trace } from "@opentelemetry/api";

export interface Step {
  /** The W3C `traceparent` that makes the next step a child of this one. */
  readonly traceparent: string | undefined;
  end(): void;
}

let tracer: Tracer | undefined;

/**
 * Starts exporting traces if the standard `OTEL_` variables name a destination, and returns the
 * function that flushes them. Without one, the SDK is not even loaded.
 */
export async function startTracing(serviceName: string): Promise<() => Promise<void>> {
  const { env } = process;
  const wanted =
    env.OTEL_EXPORTER_OTLP_ENDPOINT ||
    env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ||
    (env.OTEL_TRACES_EXPORTER && env.OTEL_TRACES_EXPORTER !== "none");
  if (!wanted) return async () => {};

  const { NodeSDK } = await import("@opentelemetry/sdk-node");
  const sdk = new NodeSDK({
    serviceName: env.OTEL_SERVICE_NAME ?? serviceName,
    // Detection would export the command line, which can hold a credential.
    autoDetectResources: false,
    metricReaders: [],
    logRecordProcessors: [],
  });
  sdk.start();
  tracer = trace.getTracer("unitares");
  return () => sdk.shutdown();
}

/** One span of a trace that crosses services inside events. Nothing, while tracing is off. */
export function startStep(
  name: string,
  traceparent: string | undefined,
  attributes?: Attributes,
): Step | undefined {
  if (!tracer) return undefined;
  const parent = propagation.extract(ROOT_CONTEXT, { traceparent });
  const span = tracer.startSpan(name, { attributes }, parent);
  const carrier: { traceparent?: string } = {};
  propagation.inject(trace.setSpan(parent, span), carrier);
  return { traceparent: carrier.traceparent, end: () => span.end() };
}
