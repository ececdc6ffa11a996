import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: ComponentChildren;
  /** The dialog's heading. Default: the label. */
  title?: string;
  class?: string;
  onOpen?(): void;
  children(close: () => void): ComponentChildren;
}

/** A button and the modal dialog that it opens. The browser keeps focus inside, and gives it back after. */
export function DialogButton({ label, title, class: className, onOpen, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  const close = (): void => dialog.current?.close();
  const open = (): void => {
    setOpen(true);
    onOpen?.();
  };
  return (
    <>
      <button type="button" class={className} aria-haspopup="dialog" onClick={open}>
        {label}
      </button>
      {isOpen && (
        <dialog ref={dialog} aria-label={title ?? String(label)} onClose={() => setOpen(false)}>
          <h2>{title ?? label}</h2>
          {children(close)}
          <button type="button" class="close quiet" aria-label="Close" onClick={close}>
            ×
          </button>
        </dialog>
      )}
    </>
  );
}
