import { type ReactNode, useId } from "react";

const open = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** The browser's own modal, which traps the focus, closes on Escape and gives the focus back. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const heading = useId();
  return (
    <dialog ref={open} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}

export function CloseButton({ children }: { children: ReactNode }) {
  return (
    <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
      {children}
    </button>
  );
}
