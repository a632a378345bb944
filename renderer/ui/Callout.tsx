import { CircleCheck, Info, type LucideIcon, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone';
import './Callout.css';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: OctagonAlert,
};

interface CalloutProps {
  tone: Tone;
  title?: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Callout({ tone, title, icon: Icon = ICONS[tone], action, children }: CalloutProps): ReactNode {
  return (
    <div className="callout" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className="callout-text">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
