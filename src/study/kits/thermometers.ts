import type { StudyKit } from '../kit.js';
import { say } from './messages.js';
import { claim, exactly, plan } from './plans.js';

export const kit: Partial<StudyKit> = {
  plans: { fillings: plan([6, 8], 100, { revealed: [0, 0.1] }) },
  claims: [
    claim(say.straightFillings, '0', ['fillings', 'all', 'straight', exactly(0)]),
    claim(say.bentFillings, '0', ['fillings', 'all', 'bent', exactly(0)]),
    claim(say.stretchFillings, '0', ['fillings', 'all', 'stretches', exactly(0)]),
  ],
};
