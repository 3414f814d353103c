import { useEffect, useState } from 'preact/hooks';
import { RequestFailure } from '../api/send.js';

/** Loads a part of the explorer that few visits need, once it is wanted. */
export function useModule<Module>(
  load: () => Promise<Module>,
  isWanted = true,
): { module?: Module; failure?: RequestFailure } {
  const [state, setState] = useState<{ module?: Module; failure?: RequestFailure }>({});
  useEffect(() => {
    if (!isWanted) return;
    load().then(
      (module) => setState({ module }),
      () => setState({ failure: new RequestFailure(410, 'A part of this page could not be loaded. Reload the page.') }),
    );
  }, [isWanted]);
  return state;
}
