import { Wheat } from 'lucide-react';
import type { ReactNode } from 'react';
import './Logo.css';

export function Logo({ size }: { size: number }): ReactNode {
  return (
    <span className="logo" style={{ width: size, height: size }}>
      <Wheat />
    </span>
  );
}
