// On Linux, has the kernel end a program that takes more than 512 MiB of memory.

// `-d` counts the memory that can be written, where `-v` would count all that the allocator reserves.
const MEMORY = `ulimit -d ${512 * 1024}`;

/** A program and its arguments, under the cap. `seconds` caps its processor time too. */
export function capped(command, seconds) {
  const caps = seconds ? `${MEMORY} && ulimit -t ${seconds}` : MEMORY;
  return process.platform === 'linux' ? ['sh', '-c', `${caps} && exec "$0" "$@"`, ...command] : command;
}
