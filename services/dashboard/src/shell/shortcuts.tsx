import { Keyboard } from "lucide-react";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { defaultKeybindingsHandlerIgnore, tinykeys } from "tinykeys";
import { CloseButton, Dialog } from "../ui/dialog.tsx";
import { Facts } from "../ui/layout.tsx";
import { sections } from "./sections.ts";

const ROWS = "main :is(tbody tr, .list > li):has(a)";

/** Moves the focus to the first link of the next or the previous row, on any page. */
function step(by: number): void {
  const rows = [...document.querySelectorAll(ROWS)];
  const current = rows.findIndex((row) => row.contains(document.activeElement));
  rows[Math.max(0, current + by)]?.querySelector("a")?.focus();
}

export function Shortcuts() {
  const navigate = useNavigate();
  const [isShown, setShown] = useState(false);
  useEffect(
    () =>
      tinykeys(
        window,
        {
          ...Object.fromEntries(
            sections.map(({ key, to }) => [`g ${key}`, () => void navigate(to)]),
          ),
          "[Shift]+/"(event) {
            event.preventDefault();
            document.querySelector<HTMLElement>("input[type=search]")?.focus();
          },
          j: () => step(1),
          k: () => step(-1),
          "[Shift]+?": () => setShown(true),
        },
        {
          ignore: (event) =>
            defaultKeybindingsHandlerIgnore(event) || document.querySelector("dialog") !== null,
        },
      ),
    [navigate],
  );
  return (
    <>
      <button
        type="button"
        className="quiet icon wide-only"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
        onClick={() => setShown(true)}
      >
        <Keyboard />
      </button>
      {isShown && (
        <Dialog title="Keyboard shortcuts" onClose={() => setShown(false)}>
          <Facts
            of={{
              Search: <kbd>/</kbd>,
              "Next row": <kbd>j</kbd>,
              "Previous row": <kbd>k</kbd>,
              ...Object.fromEntries(
                sections.map(({ name, key }) => [name, <kbd key={key}>g {key}</kbd>]),
              ),
            }}
          />
          <footer>
            <CloseButton>Close</CloseButton>
          </footer>
        </Dialog>
      )}
    </>
  );
}
