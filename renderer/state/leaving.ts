import { create } from 'zustand';
import { useDrafts } from './drafts';

/** Whether the window was kept from closing, and the person has yet to say what to do. */
export const useLeaving = create<{ isAsked: boolean }>(() => ({ isAsked: false }));

export function stay(): void {
  useLeaving.setState({ isAsked: false });
}

export function discardAndClose(): void {
  useDrafts.setState({}, true);
  window.close();
}
