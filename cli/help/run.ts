export const RUN_HELP = `usage: clspec run FILE KERNEL [ARGUMENT...] [OPTIONS]

Runs a kernel on an OpenCL device, and shows what it prints and the buffers that it can write.
FILE is a source in any language, with the options of "clspec compile", or a SPIR-V module.

arguments, in the order of the parameters or as NAME=ARGUMENT:
  3   -1.5   1,2,3,4         a scalar or a vector; a struct or a lambda takes one for each member
  1,2,3   FILE.npy           a buffer
  zeros:N   range:N          a buffer of N elements: zeros, or 0, 1, 2 and so on. N may be a shape, as 8x8
  fill:N:VALUE               the same, of one value or a repeated list
  local:N                    local memory for N elements
  TYPE:ARGUMENT              says the type, where the kernel's is a struct or has no sign

options:
  --global 8,8               the number of work-items; one work-group by default
  --local 4,4                the size of a work-group
  --offset 0,16              the first global id
  --print NAME               print this buffer, and all of it
  --save NAME=FILE.npy       write this buffer for NumPy
  --time, --repeat N         time 10 further runs, or N
  --timeout SECONDS          the limit on the build and on each run; 60 by default
  --device NAME              a number or part of a name from --list-devices

examples:
  clspec run saxpy.cl saxpy y=fill:8:1 x=range:8 a=2 count=8 --global 8
  clspec run blur.hip blur in=photo.npy out=zeros:512x512 --global 512,512 --save out=blurred.npy --time
  clspec run hello.spv hello
`;
