import { ensureTestDisplay } from '../../scripts/runtime/display';
import { ensureElectron } from '../../scripts/runtime/electron';

/** Workers inherit the variables that are set here. The returned function runs after the last test. */
export default async function globalSetup(): Promise<() => void> {
  process.env.WINNOW_TEST_ELECTRON = await ensureElectron();
  return ensureTestDisplay();
}
