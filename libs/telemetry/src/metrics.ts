import { PrometheusExporter, PrometheusSerializer } from "@opentelemetry/exporter-prometheus";
import { MeterProvider } from "@opentelemetry/sdk-metrics";

const reader = new PrometheusExporter({ preventServerStart: true });
const serializer = new PrometheusSerializer("", false, undefined, true, true);

/** The process's one meter. Instruments are made once, at the top of the module that uses them. */
export const meter = new MeterProvider({ readers: [reader] }).getMeter("unitares");

meter
  .createObservableGauge("unitares_resident_bytes", { description: "This process's memory" })
  .addCallback((gauge) => gauge.observe(process.memoryUsage.rss()));

export function secondsHistogram(name: string, description: string) {
  const explicitBucketBoundaries = [
    0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10,
  ];
  return meter.createHistogram(name, { description, advice: { explicitBucketBoundaries } });
}

/** Every metric in Prometheus's text format. */
export async function metricsText(): Promise<string> {
  return serializer.serialize((await reader.collect()).resourceMetrics);
}
