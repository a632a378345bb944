import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import './Spinner.css';

export function Spinner(): ReactNode {
  return <LoaderCircle className="spinner" />;
}
