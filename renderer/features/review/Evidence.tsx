import type { Quote } from '@shared/plan';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/Disclosure';
import { SourceLink } from '../source/SourceLink';

const QUOTES_AT_FIRST = 2;

function Quotes({ quotes }: { quotes: Quote[] }): ReactNode {
  return (
    <ul className="evidence">
      {quotes.map((quote, index) => (
        <li key={index}>
          <blockquote>{quote.text}</blockquote>
          <SourceLink place={quote} />
        </li>
      ))}
    </ul>
  );
}

export function Evidence({ sources }: { sources: Quote[] }): ReactNode {
  if (sources.length === 0) return null;
  const rest = sources.slice(QUOTES_AT_FIRST);
  return (
    <section aria-label="Evidence">
      <h3 className="section-title">Evidence</h3>
      <Quotes quotes={sources.slice(0, QUOTES_AT_FIRST)} />
      {rest.length > 0 && (
        <Disclosure summary={`${rest.length} more`}>
          <Quotes quotes={rest} />
        </Disclosure>
      )}
    </section>
  );
}
