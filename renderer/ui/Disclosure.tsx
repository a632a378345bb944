import { ChevronRight } from 'lucide-react';
import { Collapsible } from 'radix-ui';
import type { ReactNode } from 'react';
import './Disclosure.css';

interface DisclosureProps extends Pick<Collapsible.CollapsibleProps, 'open' | 'onOpenChange'> {
  summary: ReactNode;
  children: ReactNode;
}

export function Disclosure({ summary, children, ...control }: DisclosureProps): ReactNode {
  return (
    <Collapsible.Root className="disclosure" {...control}>
      <Collapsible.Trigger className="disclosure-summary">
        <ChevronRight />
        {summary}
      </Collapsible.Trigger>
      <Collapsible.Content className="disclosure-content">{children}</Collapsible.Content>
    </Collapsible.Root>
  );
}
