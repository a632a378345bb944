import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';

interface Preset {
  name: string;
  note: string;
  isFound?: boolean;
}

interface FillInProps<Offer> {
  offers: Offer[];
  chosen: Offer | undefined;
  onChoose: (offer: Offer) => void;
}

/** Buttons that fill a reader's form in, with the note of the one that it now matches. */
export function FillIn<Offer extends Preset>({ offers, chosen, onChoose }: FillInProps<Offer>): ReactNode {
  return (
    <>
      <div className="row reader-offers">
        <span className="muted">Fill in for</span>
        {offers.map((offer) => (
          <Button key={offer.name} icon={offer === chosen ? Check : undefined} onClick={() => onChoose(offer)}>
            {offer.name}
            {offer.isFound && <span className="small muted">found here</span>}
          </Button>
        ))}
      </div>
      {chosen && <p className="small muted">{chosen.note}</p>}
    </>
  );
}
