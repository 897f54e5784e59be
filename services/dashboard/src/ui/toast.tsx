import { CircleCheck } from "lucide-react";
import { createContext, type ReactNode, useEffect, useState } from "react";

const SHOWN_MS = 5000;

export const Announce = createContext<(message: string) => void>(() => {});

export function Toasts({ children }: { children: ReactNode }) {
  const [message, setMessage] = useState("");
  useEffect(() => {
    if (!message) return undefined;
    const timer = setTimeout(() => setMessage(""), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <Announce value={setMessage}>
      {children}
      <output className="toast">
        {message && (
          <p>
            <CircleCheck /> {message}
          </p>
        )}
      </output>
    </Announce>
  );
}
