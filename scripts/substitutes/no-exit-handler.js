/**
 * Stands for the exit handlers of Ink and conf. Their signal handlers would keep Ctrl-C from stopping a long search, and
 * make a file size limit fatal. `Terminal` and `clearLeftovers` do their tidying up.
 */
export default function onExit() {
  return () => {};
}
