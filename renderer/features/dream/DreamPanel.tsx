import type { ReactElement } from 'react';

export function DreamPanel(): ReactElement {
  return <section aria-label="Dream" />;
}
