import { serve } from "./serve.ts";

// The pane hears a reported error as the worker's `error` event.
serve(globalThis, reportError);
