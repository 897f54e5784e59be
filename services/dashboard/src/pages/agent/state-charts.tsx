import type { SubAction } from "@unitares/contracts";
import { ChartLine } from "lucide-react";
import { memo } from "react";
import {
  Area,
  AreaChart,
  CartesianGrid,
  Line,
  LineChart,
  ReferenceArea,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { useRead } from "../../api/queries.ts";
import { dateTime, fixed } from "../../ui/format.ts";
import { Card } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { axis } from "./axis.ts";
import { type PastVerdict, useVerdicts } from "./verdicts.ts";

const dimensions = [
  { key: "E", name: "Energy", colour: "var(--energy)", range: [0, 1] },
  { key: "I", name: "Integrity", colour: "var(--integrity)", range: [0, 1] },
  { key: "S", name: "Entropy", colour: "var(--entropy)", range: [0, 1] },
  { key: "V", name: "Valence", colour: "var(--valence)", range: [-0.5, 0.5] },
] as const;

/** Where guidance and pauses begin on the scale of risk. */
const [GUIDE, PAUSE] = [0.35, 0.7];
const BAND_SPREADS = 2;

const verdictNames: Partial<Record<SubAction, string>> = { approve: "Approved", guide: "Guided" };

const checkIns = {
  ...axis,
  dataKey: "checkIn",
  type: "number",
  domain: ["dataMin", "dataMax"],
  allowDecimals: false,
} as const;
const margin = { top: 8, right: 8, bottom: 0, left: 0 };

export function StateCharts({ agent }: { agent: string }) {
  const query = useVerdicts(agent);
  const baseline = useRead("estimate", { agent }).data?.baseline;
  const latest = query.data?.at(-1);
  return (
    <>
      <Card
        title="Risk by check-in"
        aside={
          latest && (
            <>
              <span className="key warn">Guided</span>
              <span className="key square bad">Paused</span>
            </>
          )
        }
      >
        <Loaded query={query}>
          {(verdicts) =>
            latest ? (
              <RiskChart verdicts={verdicts} />
            ) : (
              <Empty icon={ChartLine} title="It has not checked in yet" />
            )
          }
        </Loaded>
      </Card>
      {query.data && latest && (
        <Card
          title="State"
          aside={
            <span className="key band plain">
              Its baseline, ± {BAND_SPREADS} standard deviations
            </span>
          }
        >
          <div className="multiples">
            {dimensions.map((dimension) => (
              <figure key={dimension.key}>
                <figcaption className="spread">
                  <span className="muted">{dimension.name}</span>
                  <strong className="figure">{fixed(latest[dimension.key])}</strong>
                </figcaption>
                <DimensionChart
                  verdicts={query.data}
                  dimension={dimension}
                  mean={baseline?.count ? baseline.mean[dimension.key] : undefined}
                  spread={baseline?.spread[dimension.key] ?? 0}
                />
              </figure>
            ))}
          </div>
        </Card>
      )}
    </>
  );
}

const RiskChart = memo(function RiskChart({ verdicts }: { verdicts: PastVerdict[] }) {
  return (
    <AreaChart
      responsive
      width="100%"
      height={210}
      data={verdicts}
      margin={margin}
      syncId="agent"
      aria-label="Risk by check-in"
    >
      <XAxis {...checkIns} tickCount={9} height={22} />
      <YAxis {...axis} domain={[0, 1]} ticks={[0, GUIDE, PAUSE, 1]} width={38} />
      <ReferenceArea y1={PAUSE} y2={1} fill="var(--bad)" fillOpacity={0.05} />
      <ReferenceLine y={0} stroke="var(--line)" />
      <ReferenceLine y={GUIDE} stroke="var(--warn)" strokeOpacity={0.45} strokeDasharray="3 4" />
      <ReferenceLine y={PAUSE} stroke="var(--bad)" strokeOpacity={0.45} strokeDasharray="3 4" />
      <Area
        dataKey="risk"
        stroke="var(--accent)"
        strokeWidth={1.8}
        fill="var(--accent)"
        fillOpacity={0.08}
        isAnimationActive={false}
      />
      {verdicts
        .filter(({ subAction }) => subAction !== "approve")
        .map(({ checkIn, risk, subAction }) => (
          <ReferenceDot
            key={checkIn}
            x={checkIn}
            y={risk}
            shape={({ cx = 0, cy = 0 }) => <Marker x={cx} y={cy} isPause={subAction !== "guide"} />}
          />
        ))}
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--line-strong)" }}
        content={({ payload }) => (
          <VerdictTip verdict={payload[0]?.payload as PastVerdict | undefined} />
        )}
      />
    </AreaChart>
  );
});

/** They differ in shape as well as in colour. */
function Marker({ x, y, isPause }: { x: number; y: number; isPause: boolean }) {
  return isPause ? (
    <rect className="marker bad" x={x - 5} y={y - 5} width={10} height={10} rx={2} />
  ) : (
    <circle className="marker warn" cx={x} cy={y} r={4} />
  );
}

function VerdictTip({ verdict }: { verdict: PastVerdict | undefined }) {
  if (!verdict) return null;
  return (
    <div className="tip tight">
      <strong>
        {verdictNames[verdict.subAction] ?? "Paused"} at check-in {verdict.checkIn}
      </strong>
      <span className="figure">
        {(["risk", "E", "I", "S", "V"] as const)
          .map((key) => `${key} ${fixed(verdict[key])}`)
          .join(" · ")}
      </span>
      {verdict.reason}
      <small>{dateTime(verdict.at)}</small>
    </div>
  );
}

interface DimensionProps {
  readonly verdicts: PastVerdict[];
  readonly dimension: (typeof dimensions)[number];
  readonly mean: number | undefined;
  readonly spread: number;
}

const DimensionChart = memo(function DimensionChart({
  verdicts,
  dimension,
  mean,
  spread,
}: DimensionProps) {
  const { key, name, colour, range } = dimension;
  const [low, high] = range;
  const reach = BAND_SPREADS * spread;
  return (
    <LineChart
      responsive
      width="100%"
      height={104}
      data={verdicts}
      margin={{ ...margin, bottom: 8 }}
      syncId="agent"
      aria-label={`${name} by check-in`}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis {...checkIns} hide />
      <YAxis
        {...axis}
        domain={[low, high]}
        ticks={[low, (low + high) / 2, high]}
        interval={0}
        width={34}
      />
      {mean !== undefined && (
        <ReferenceArea
          y1={Math.max(low, mean - reach)}
          y2={Math.min(high, mean + reach)}
          fill={colour}
          fillOpacity={0.14}
        />
      )}
      <Line
        dataKey={key}
        stroke={colour}
        strokeWidth={1.6}
        dot={verdicts.length === 1}
        isAnimationActive={false}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--line-strong)" }}
        content={() => null}
      />
    </LineChart>
  );
});
