/** The bundled text of worker.js, which the build puts in. */
declare const WORKER_SOURCE: string;
