import type { CalibrationCurve, ReliabilityBin } from "@unitares/contracts";
import { memo } from "react";
import {
  CartesianGrid,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  ZAxis,
} from "recharts";
import { useRead } from "../../api/queries.ts";
import { fixed, percent, plural } from "../../ui/format.ts";
import { Badge, Card, type Tone } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";
import { axis, lettering } from "./axis.ts";

const statuses: Readonly<Record<CalibrationCurve["status"], [string, Tone]>> = {
  no_data: ["No results", "plain"],
  insufficient_data: ["Few results", "plain"],
  calibrated: ["Calibrated", "good"],
  miscalibrated: ["Miscalibrated", "warn"],
};

export function Reliability({ agent }: { agent: string }) {
  const query = useRead("calibration", { agent });
  const [status, tone] = statuses[query.data?.status ?? "no_data"];
  return (
    <Card title="Confidence and results" aside={query.data && <Badge tone={tone}>{status}</Badge>}>
      <Loaded query={query}>
        {(curve) =>
          curve?.samples ? (
            <>
              <Diagram bins={curve.bins} />
              <small>
                It claimed {percent(curve.meanConfidence ?? 0)} and achieved{" "}
                {percent(curve.accuracy ?? 0)} over {plural(curve.samples, "result")}. Brier score{" "}
                {fixed(curve.brierScore)}. Points under the diagonal are overconfident.
              </small>
            </>
          ) : (
            <p className="muted">
              This needs check-ins that state a confidence, and their observed results.
            </p>
          )
        }
      </Loaded>
    </Card>
  );
}

const scale = {
  type: "number" as const,
  domain: [0, 1],
  ticks: [0, 0.5, 1],
  tickFormatter: percent,
  ...axis,
};

const Diagram = memo(function Diagram({ bins }: { bins: readonly ReliabilityBin[] }) {
  return (
    <ScatterChart
      responsive
      width="100%"
      height={220}
      margin={{ top: 10, right: 18, bottom: 0, left: 0 }}
      aria-label="Reliability diagram"
    >
      <CartesianGrid stroke="var(--line)" />
      <XAxis
        {...scale}
        dataKey="confidence"
        height={38}
        label={{ ...lettering, value: "Claimed", position: "insideBottom" }}
      />
      <YAxis
        {...scale}
        dataKey="accuracy"
        width={52}
        label={{
          ...lettering,
          value: "Achieved",
          angle: -90,
          position: "insideLeft",
          textAnchor: "middle",
        }}
      />
      <ZAxis dataKey="count" range={[30, 220]} />
      <ReferenceLine
        segment={[
          { x: 0, y: 0 },
          { x: 1, y: 1 },
        ]}
        stroke="var(--muted)"
        strokeDasharray="3 4"
      />
      <Scatter
        data={bins}
        line={{ stroke: "var(--accent)", strokeOpacity: 0.5 }}
        fill="var(--accent)"
        isAnimationActive={false}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={false}
        content={({ payload }) => (
          <BinTip bin={payload[0]?.payload as ReliabilityBin | undefined} />
        )}
      />
    </ScatterChart>
  );
});

function BinTip({ bin }: { bin: ReliabilityBin | undefined }) {
  if (!bin) return null;
  return (
    <p className="tip">
      Claimed {percent(bin.confidence)}, achieved {percent(bin.accuracy)} in{" "}
      {plural(bin.count, "result")}
    </p>
  );
}
