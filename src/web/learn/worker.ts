import { lessonsOf } from '../../explain/lessons.js';
import { serve } from '../shell/serve.js';

const api = { lessonsOf };

export type Trainer = typeof api;

serve(api);
