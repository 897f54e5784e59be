import { useMutation } from "@tanstack/react-query";
import type { OperatorRole } from "@unitares/contracts";
import type { LucideIcon } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { callTool, type ToolCall } from "../api/client.ts";
import { refresh, useHolds, useSession } from "../api/queries.ts";
import { CloseButton, Dialog } from "./dialog.tsx";
import { Failure } from "./states.tsx";
import { Announce } from "./toast.tsx";

interface Question {
  /** The verb, on both buttons. */
  readonly label: string;
  readonly title: string;
  /** What confirming will do. */
  readonly effect: ReactNode;
  readonly done: string;
  readonly kind?: "primary" | "danger";
  /** Fields besides the reason. */
  readonly fields?: ReactNode;
  /** For a tool that records none. */
  readonly withoutReason?: boolean;
  readonly call: (reason: string, field: (name: string) => string) => ToolCall;
}

const Ask = createContext<(question: Question | undefined) => void>(() => {});

/** Holds the open question above the page, so that a live update cannot close it or change its target. */
export function Questions({ children }: { children: ReactNode }) {
  const [question, setQuestion] = useState<Question>();
  return (
    <Ask value={setQuestion}>
      {children}
      {question && <Confirmation {...question} onClose={() => setQuestion(undefined)} />}
    </Ask>
  );
}

/** A button that asks for a reason, then calls a tool. */
export function Action({
  needs,
  icon: Icon,
  ...question
}: Question & { needs: OperatorRole; icon?: LucideIcon }) {
  const ask = use(Ask);
  const isAllowed = useHolds(needs);
  return (
    <button
      type="button"
      className={question.kind}
      disabled={!isAllowed}
      title={isAllowed ? undefined : `This needs the ${needs} role`}
      onClick={() => ask(question)}
    >
      {Icon && <Icon />}
      {question.label}
    </button>
  );
}

function Confirmation({
  label,
  title,
  effect,
  done,
  kind,
  fields,
  withoutReason,
  call,
  onClose,
}: Question & { onClose: () => void }) {
  const announce = use(Announce);
  const { mutate, error, isPending } = useMutation({
    mutationFn(form: FormData) {
      const field = (name: string) => ((form.get(name) as string | null) ?? "").trim();
      if (!withoutReason && !field("reason")) throw new Error("Give a reason.");
      return callTool(...call(field("reason"), field));
    },
    onSettled: () => void refresh(true),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const dialog = event.currentTarget.closest("dialog");
          mutate(new FormData(event.currentTarget), {
            onSuccess() {
              announce(done);
              dialog?.close();
            },
          });
        }}
      >
        <div className="muted">{effect}</div>
        {fields}
        {!withoutReason && (
          <label className="field">
            Reason
            <input name="reason" required maxLength={500} autoComplete="off" />
          </label>
        )}
        <Failure error={error} />
        <footer>
          <small>
            Recorded as <bdi>{useSession()?.operator}</bdi>
          </small>
          <CloseButton>Cancel</CloseButton>
          <button
            type="submit"
            className={kind === "danger" ? "danger solid" : "primary"}
            disabled={isPending}
          >
            {label}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
