export const DEVICE_HELP = `usage: clspec import device CLINFO.json [--index N] [--name NAME] [-o PROFILE.json]

Makes a device profile, for --device, from the output of "clinfo --json".

  --index N      which device, if there are several
  --name NAME    what messages call it

example:
  clinfo --json | clspec import device - -o gpu.json
`;
