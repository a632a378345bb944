import { Check, Minus } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import './Checkbox.css';

interface CheckboxProps {
  checked: boolean | 'indeterminate';
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, disabled, children }: CheckboxProps): ReactNode {
  return (
    <label className="checkbox">
      <Primitive.Root
        className="checkbox-box"
        checked={checked}
        disabled={disabled}
        onCheckedChange={(state) => onChange(state === true)}
      >
        <Primitive.Indicator asChild>{checked === true ? <Check /> : <Minus />}</Primitive.Indicator>
      </Primitive.Root>
      {children}
    </label>
  );
}
