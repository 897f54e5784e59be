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

/** A counter with two labels that costs two map look-ups, for what every check-in passes through. */
export function tally(name: string, description: string, [outer, inner]: [string, string]) {
  const counts = new Map<string, Map<string, { count: number }>>();
  meter.createObservableCounter(name, { description }).addCallback((counter) => {
    for (const [first, row] of counts) {
      for (const [second, { count }] of row)
        counter.observe(count, { [outer]: first, [inner]: second });
    }
  });
  return (first: string, second: string): void => {
    const cell = counts.get(first)?.get(second);
    if (cell) cell.count++;
    else counts.set(first, (counts.get(first) ?? new Map()).set(second, { count: 1 }));
  };
}
