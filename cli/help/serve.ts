export const SERVE_HELP = `usage: clspec serve [--threads N] [--idle SECONDS] [--no-rehearsal]
       clspec serve --stdio [--threads N]
       clspec serve --status | --stop

Keeps the compiler warm, on a socket that only you can reach. clspec-cc starts it when it is needed; see "clspec native".

  --threads N      how many compiles run at once; one for each core by default
  --idle SECONDS   leave after this long without work; 600 by default
  --no-rehearsal   do not warm up on its own programs, which takes a few seconds while it is idle
  --stdio          take requests on standard input, a line of JSON each, and answer on standard output
  --status         describe the running server; the exit status is 1 if there is none
  --stop           let it finish its compiles, and wait until it has left

examples:
  clspec serve --threads 4 --idle 3600
  echo '{"arguments": ["blur.cl", "-o", "blur.spv"]}' | clspec serve --stdio
`;
