import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { reveal } from "./format.ts";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState(false);
  // Browsers offer the clipboard only over HTTPS and on loopback.
  if (!isSecureContext) return null;
  return (
    <button
      type="button"
      className="quiet icon"
      aria-label={copied ? "Copied" : label}
      onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    >
      {copied ? <Check /> : <Copy />}
    </button>
  );
}

export function Command({ children }: { children: string }) {
  return (
    <div className="command">
      <code>{children}</code>
      <CopyButton text={children} label="Copy the command" />
    </div>
  );
}

/** Text that an operator must read exactly as it is. */
export function Verbatim({ children }: { children: string }) {
  return <pre>{reveal(children)}</pre>;
}

export function Json({ value }: { value: unknown }) {
  return <Verbatim>{JSON.stringify(value, null, 2)}</Verbatim>;
}
