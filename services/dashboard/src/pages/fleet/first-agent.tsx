import { Boxes } from "lucide-react";
import { Command } from "../../ui/code.tsx";
import { Empty } from "../../ui/states.tsx";

export function FirstAgent() {
  const { origin } = location;
  const onboard = JSON.stringify({ name: "onboard", arguments: { name: "my-agent" } });
  return (
    <section className="card first-agent">
      <Empty icon={Boxes} title="No agent has connected yet">
        It appears here as soon as it onboards.
      </Empty>
      <div className="stack">
        <div className="tight">
          <h2>Watch a demo fleet</h2>
          <Command>unitares demo</Command>
          <small>
            In a checkout it is <code>pnpm unitares demo</code>.
          </small>
        </div>
        <div className="tight">
          <h2>Connect Claude Code</h2>
          <Command>{`claude mcp add --transport http unitares ${origin}/mcp/`}</Command>
        </div>
        <div className="tight">
          <h2>Connect any MCP client</h2>
          <Command>{`${origin}/mcp/`}</Command>
        </div>
        <div className="tight">
          <h2>Call it over REST</h2>
          <Command>{`curl ${origin}/v1/tools/call -d '${onboard}'`}</Command>
        </div>
        <small>
          A server that listens beyond loopback also needs an enrolment token as the bearer token.
        </small>
      </div>
    </section>
  );
}
