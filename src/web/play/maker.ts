import { generatePuzzle, type Generated, type GenerateProgress } from '../../generate/generate.js';
import type { Request } from '../../generate/request.js';
import { serve } from '../shell/serve.js';

const REPORT_EVERY_MS = 100;

const api = {
  make(request: Request, report: (progress: GenerateProgress) => void): Generated {
    let reported = 0;
    return generatePuzzle(request, {
      onProgress(progress) {
        if (Date.now() - reported < REPORT_EVERY_MS) return;
        reported = Date.now();
        report(progress);
      },
    });
  },
};

export type Maker = typeof api;

serve(api);
