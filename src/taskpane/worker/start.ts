export const startWorker = (): Worker => new Worker(new URL("./main.ts", import.meta.url));
