import type { AnchorReply } from "@unitares/contracts";
import { Download } from "lucide-react";
import { useTool } from "../../api/queries.ts";
import { Command } from "../../ui/code.tsx";
import { downloadJson } from "../../ui/download.ts";
import { count } from "../../ui/format.ts";
import { Badge, Card, Notice, Table } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/states.tsx";

export function Anchor() {
  return (
    <Loaded query={useTool<AnchorReply>("audit", { action: "anchor" })}>
      {({ anchor, partitions }) => (
        <>
          {partitions.map(
            ({ partition, alarm }) =>
              alarm && (
                <Notice
                  key={partition}
                  tone="bad"
                  title={`The audit service refuses to sign partition ${partition}`}
                >
                  <p>{alarm}</p>
                </Notice>
              ),
          )}
          <div className="columns">
            <Card title="Signed checkpoints" flush>
              <Table label="Signed checkpoints" head={["Partition", "State", "Events", "Root"]}>
                {partitions.map(({ partition, size, root, alarm }) => (
                  <tr key={partition} className="figure">
                    <td>{partition}</td>
                    <td>
                      {alarm ? <Badge tone="bad">Alarm</Badge> : <Badge tone="good">Signed</Badge>}
                    </td>
                    <td>{size === null ? "–" : count(size)}</td>
                    <td>
                      <code>{root}</code>
                    </td>
                  </tr>
                ))}
              </Table>
            </Card>
            <Card title="Keep an anchor">
              <p className="muted">
                Keep this file where the server cannot reach it. It later shows that nothing before
                this moment was changed or removed.
              </p>
              <button
                type="button"
                className="primary"
                disabled={!anchor}
                onClick={() => downloadJson("unitares-anchor.json", anchor)}
              >
                <Download /> Download the anchor
              </button>
              <Command>unitares audit export --out bundle</Command>
              <Command>unitares audit verify bundle --anchor unitares-anchor.json</Command>
            </Card>
          </div>
        </>
      )}
    </Loaded>
  );
}
