import { useSearchParams } from "react-router";

/** A page's filters live in its address, so that the address can be shared. */
export function useParameters() {
  const [parameters, setParameters] = useSearchParams();
  return {
    text: (name: string) => parameters.get(name) || undefined,
    /** The value if it is one of the keys of `choices`. */
    oneOf<Key extends string>(name: string, choices: Readonly<Record<Key, unknown>>) {
      const value = parameters.get(name) ?? "";
      return Object.hasOwn(choices, value) ? (value as Key) : undefined;
    },
    set(changes: Record<string, string | undefined>) {
      // From the address itself, since a delayed change may follow others.
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      setParameters(next, { replace: true });
    },
  };
}
