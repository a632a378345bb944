import { type ReactNode, useState } from 'react';
import { LinkButton } from '../../ui/Button';
import { formatNumber } from '../../ui/format';

const FIRST = 6;
const STEP = 200;

interface ShortListProps<Item> {
  title: string;
  items: Item[];
  action?: ReactNode;
  /** Draws an `li`. */
  children: (item: Item) => ReactNode;
}

/** Starts with a few rows, so that the diff under it stays in sight. */
export function ShortList<Item>({ title, items, action, children }: ShortListProps<Item>): ReactNode {
  const [shown, setShown] = useState(FIRST);
  if (items.length === 0) return null;
  const hidden = items.length - shown;
  return (
    <section aria-label={title} className="history-section">
      <header className="row small">
        <h3 className="section-title grow">
          {title} · {formatNumber(items.length)}
        </h3>
        {action}
      </header>
      <ul className="history-items">
        {items.slice(0, shown).map(children)}
        {hidden > 0 && (
          <li className="small">
            <LinkButton onClick={() => setShown(shown + STEP)}>Show {Math.min(hidden, STEP)} more</LinkButton>
          </li>
        )}
      </ul>
    </section>
  );
}
