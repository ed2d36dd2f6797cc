/** The worker's code could not be fetched, or its thread has ended with all that it held. */
export class WorkerFailed extends Error {}
