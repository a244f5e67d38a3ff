import type { ComponentType, JSX } from 'preact';
import { useAwaited } from './awaited.js';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  return function OnDemand(props) {
    const Loaded = useAwaited(load);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
