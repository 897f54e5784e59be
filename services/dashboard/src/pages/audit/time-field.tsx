import { isoTime, localTime } from "../../ui/format.ts";
import { useParameters } from "../../ui/use-parameters.ts";

/** Shows local time, and keeps UTC in the address so that it means the same to whoever opens it. */
export function TimeField({ label, parameter }: { label: string; parameter: string }) {
  const parameters = useParameters();
  return (
    <label className="inline-field">
      {label}
      <input
        type="datetime-local"
        step={1}
        max="9999-12-31T23:59"
        defaultValue={localTime(parameters.text(parameter) ?? "")}
        onChange={({ target }) => parameters.set({ [parameter]: isoTime(target.value) })}
      />
    </label>
  );
}
