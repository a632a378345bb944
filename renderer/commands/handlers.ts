import { COMMAND_IDS, type CommandId } from '@shared/commands';
import { useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';

export type Handlers = Partial<Record<CommandId, (() => void) | false>>;

interface Offer {
  ids: CommandId[];
  /** It is made by the sheet on top, and so is not behind it. */
  inSheet: boolean;
  run: (id: CommandId) => void;
}

/** What is on screen offers the commands that it can carry out. The latest offer wins. */
export const useOffers = create<{ offers: Offer[] }>(() => ({ offers: [] }));

/** Offers commands while the component is mounted; `false` withholds one. A fallback yields to any other offer. */
export function useCommands(handlers: Handlers, { fallback = false, inSheet = false } = {}): void {
  const latest = useRef(handlers);
  useLayoutEffect(() => {
    latest.current = handlers;
  });
  const offered = (Object.keys(handlers) as CommandId[]).filter((id) => handlers[id]).join();
  useLayoutEffect(() => {
    const run = (id: CommandId): void => {
      const handler = latest.current[id];
      if (handler) handler();
    };
    const offer: Offer = { ids: offered ? (offered.split(',') as CommandId[]) : [], run, inSheet };
    useOffers.setState(({ offers }) => ({ offers: fallback ? [offer, ...offers] : [...offers, offer] }));
    return () => useOffers.setState(({ offers }) => ({ offers: offers.filter((each) => each !== offer) }));
  }, [offered, fallback, inSheet]);
}

/** The commands on offer, in the registry's order. */
export function useOffered(): CommandId[] {
  return useOffers(useShallow(({ offers }) => COMMAND_IDS.filter((id) => offers.some(({ ids }) => ids.includes(id)))));
}

export function offerOf(id: CommandId): Offer | undefined {
  const offers = useOffers.getState().offers.filter(({ ids }) => ids.includes(id));
  return offers.findLast(({ inSheet }) => inSheet) ?? offers.at(-1);
}

/** False when nothing on screen offers it. */
export function runCommand(id: CommandId): boolean {
  const offer = offerOf(id);
  offer?.run(id);
  return offer !== undefined;
}
