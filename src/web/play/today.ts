import { signal } from '@preact/signals';
import { dayOf } from '../../play/daily.js';

const CHECK_EVERY_MS = 30_000;

/** The player's date. It is polled, since a timer set for midnight would sleep with the device. */
export const today = signal(dayOf(new Date()));

const check = (): void => void (today.value = dayOf(new Date()));
setInterval(check, CHECK_EVERY_MS);
addEventListener('visibilitychange', check);
