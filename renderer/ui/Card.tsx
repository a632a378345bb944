import type { ReactNode } from 'react';
import './Card.css';

interface CardProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Card({ title, aside, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="row">
        <h2 className="section-title grow">{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
