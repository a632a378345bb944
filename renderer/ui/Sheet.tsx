import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, type RefObject, useRef, useState } from 'react';
import { Button } from './Button';
import './Sheet.css';

interface SheetProps {
  title: string;
  description: ReactNode;
  icon?: ReactNode;
  size?: 'medium' | 'full';
  /** A locked sheet cannot be dismissed, as while files are being written. */
  locked?: boolean;
  /** A field that takes the focus at first. */
  focusOn?: RefObject<HTMLElement | null>;
  onClose: () => void;
  footer: ReactNode;
  children?: ReactNode;
}

/** Dismissing a notice is not a click beside the sheet. */
function stayUnderNotices(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.notices, .notice')) event.preventDefault();
}

export function Sheet({
  title,
  description,
  icon,
  size = 'medium',
  locked,
  focusOn,
  onClose,
  footer,
  children,
}: SheetProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  // Focus starts on the sheet itself, so that a stray Enter presses nothing.
  const focusSheet = (event: Event): void => {
    event.preventDefault();
    (focusOn ?? content).current?.focus();
  };
  const [opener] = useState(document.activeElement);
  const returnFocus = (): void => {
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Dialog.Root open onOpenChange={() => locked || onClose()}>
      <Dialog.Portal>
        <Dialog.Overlay className="sheet-overlay">
          <Dialog.Content
            ref={content}
            className="sheet"
            data-size={size}
            onOpenAutoFocus={focusSheet}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={stayUnderNotices}
          >
            <div className="sheet-header">
              {icon}
              <div className="grow">
                <Dialog.Title>{title}</Dialog.Title>
                <Dialog.Description className="muted">{description}</Dialog.Description>
              </div>
              <Dialog.Close asChild>
                <Button variant="ghost" size="small" icon={X} aria-label="Close" disabled={locked} />
              </Dialog.Close>
            </div>
            {children && <div className="sheet-body">{children}</div>}
            <div className="sheet-footer">{footer}</div>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
