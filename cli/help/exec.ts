export const EXEC_HELP = `usage: clspec exec [OPTIONS] -- COMMAND [ARGUMENTS...]

Runs an OpenCL application as it is, with its kernels compiled by clspec for the devices that it uses. Those report the
extensions that clspec adds. The exit status is the command's.

  --spec PATH     extra spec files
  --keep DIR      keep each build's source, flags, module and log, in a numbered folder
  --requires      report what the kernels need of a device
  --layer FILE    the layer that "clspec native" has built; one is built on first use otherwise
  -D, -cl-ext...  flags of "clspec compile", which come after the application's own

examples:
  clspec exec --spec cl_acme_gray.yaml -- ./application input.png
  clspec exec --keep builds --requires -- python3 simulate.py
`;
