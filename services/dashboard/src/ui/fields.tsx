import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";

const TYPING_MS = 150;

interface Field<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

export function SearchField({ label, value = "", onChange }: Field<string>) {
  const [draft, setDraft] = useState<string>();
  const settle = useEffectEvent((text: string) => {
    onChange(text || undefined);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => settle(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <label className="search">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={draft ?? value}
        onChange={({ target }) => setDraft(target.value)}
      />
      <kbd aria-hidden>/</kbd>
    </label>
  );
}

interface Choice<Key extends string> extends Field<Key> {
  readonly choices: Readonly<Record<Key, string>>;
}

/** `all` names the choice of none. */
export function Select<Key extends string>({
  label,
  all,
  value,
  choices,
  onChange,
}: Choice<Key> & { all: string }) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange((target.value as Key) || undefined)}
    >
      <option value="">{all}</option>
      {Object.entries<string>(choices).map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Segments<Key extends string>({ label, value, choices, onChange }: Choice<Key>) {
  return (
    <fieldset className="segments" aria-label={label}>
      {Object.entries<string>(choices).map(([key, name]) => (
        <button
          type="button"
          key={key}
          aria-pressed={key === value}
          onClick={() => onChange(key as Key)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
