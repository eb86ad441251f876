// The few calls of the OpenCL host API that running a kernel takes, through koffi. Handles are 64-bit integers here.

import koffi from "koffi";
import { evaluate } from "../../common/terms.ts";
import type { Address, DeviceInfo, ImageResource, Input, Launch, Resource } from "./protocol.ts";
import { describeStatus } from "./statuses.ts";

type Handle = number | bigint;

const enum CL {
  PlatformName = 0x0902,
  DeviceTypeAll = 0xffffffff,
  DeviceName = 0x102b,
  DriverVersion = 0x102d,
  DeviceExtensions = 0x1030,
  DeviceIlVersion = 0x105b,
  DeviceFeatures = 0x106f,
  QueueProperties = 0x1093,
  ProfilingQueue = 2,
  CommandStart = 0x1282,
  CommandEnd = 0x1283,
  /** Out of order, profiling, on the device, and its default queue. */
  DefaultDeviceQueue = 0xf,
  Image1dBuffer = 0x10f6,
  BuildLog = 0x1183,
  ReadWrite = 1,
  ReadWriteInPlace = 0x9,
  ReadWriteFromHost = 0x21,
  SharedPointers = 0x11b6,
}

/** Each call's parameters: h for a handle or size, i for a 32-bit integer, p for a pointer. A create call adds a status. */
const CALLS = {
  clGetPlatformIDs: "ipp",
  clGetPlatformInfo: "hihpp",
  clGetDeviceIDs: "hhipp",
  clGetDeviceInfo: "hihpp",
  clBuildProgram: "hipppp",
  clGetProgramBuildInfo: "hhihpp",
  clSetKernelArg: "hihp",
  clSetKernelExecInfo: "hihp",
  clSVMAlloc: "hhhi",
  clEnqueueSVMMemcpy: "hihphipp",
  clEnqueueNDRangeKernel: "hhipppipp",
  clEnqueueReadBuffer: "hhihhpipp",
  clFinish: "h",
  clGetEventProfilingInfo: "hihpp",
  clReleaseMemObject: "h",
  clCreateContext: "pippp",
  clCreateCommandQueueWithProperties: "hhp",
  clCreateProgramWithIL: "hph",
  clCreateProgramWithSource: "hisp",
  clCreateKernel: "hp",
  clCreateBuffer: "hhhp",
  clCreateImage: "hhppp",
  clCreatePipe: "hhiip",
};

const C_TYPES: Readonly<Record<string, string>> = { h: "uint64_t", i: "uint32_t", p: "void *", s: "const char **" };

/** A cl_name_version is a version of four bytes, and then a name. */
const NAME_VERSION_BYTES = 68;

const handles = (...values: readonly Handle[]): BigUint64Array => BigUint64Array.from(values, BigInt);
const cString = (text: string): Buffer => Buffer.from(`${text}\0`);
const textAt = (bytes: Buffer, start: number): string => bytes.toString("utf8", start, bytes.indexOf(0, start));

export class OpenCL {
  readonly info: DeviceInfo;
  private readonly functions = new Map<string, (...args: unknown[]) => Handle>();
  /** Of each shared buffer. */
  private readonly addresses = new Map<Handle, Handle>();
  private readonly device: Handle;
  private readonly context: Handle;
  private readonly queue: Handle;
  private profilingQueue: Handle | undefined = undefined;

  /** `index` chooses among the devices that take the input. */
  constructor(libraryPath: string, input: Input, index: number) {
    const library = koffi.load(libraryPath);
    for (const [name, letters] of Object.entries(CALLS)) {
      const creates = name.startsWith("clCreate");
      this.functions.set(
        name,
        library.func(
          name,
          creates || name === "clSVMAlloc" ? "uint64_t" : "int32_t",
          [...(letters + (creates ? "p" : ""))].map((letter) => C_TYPES[letter]),
        ),
      );
    }
    const devices = this.list("clGetPlatformIDs").flatMap((platform) =>
      this.list("clGetDeviceIDs", platform, CL.DeviceTypeAll).map((device) => ({ platform, device })),
    );
    const usable = devices.filter(
      ({ device }) => input === "source" || this.text("clGetDeviceInfo", device, CL.DeviceIlVersion).includes("SPIR-V"),
    );
    const chosen = usable.at(index);
    if (!chosen) throw new Error(input === "source" ? "the loader lists no device" : "no OpenCL device takes SPIR-V");

    const { platform, device } = chosen;
    this.info = {
      platform: this.text("clGetPlatformInfo", platform, CL.PlatformName),
      name: this.text("clGetDeviceInfo", device, CL.DeviceName).trim(),
      version: this.text("clGetDeviceInfo", device, CL.DriverVersion),
      count: usable.length,
      extensions: this.text("clGetDeviceInfo", device, CL.DeviceExtensions).split(" ").filter(Boolean),
      features: this.names("clGetDeviceInfo", device, CL.DeviceFeatures),
    };
    this.device = device;
    this.context = this.create("clCreateContext", null, 1, handles(device), null, null);
    this.queue = this.create("clCreateCommandQueueWithProperties", this.context, device, null);
    // Kernels that enqueue others need this queue. A device without one refuses those kernels anyway.
    this.invoke(
      "clCreateCommandQueueWithProperties",
      this.context,
      device,
      handles(CL.QueueProperties, CL.DefaultDeviceQueue, 0),
      null,
    );
  }

  build(module: Uint32Array | string, options = ""): Handle {
    const program =
      typeof module === "string"
        ? this.create("clCreateProgramWithSource", this.context, 1, [module], null)
        : this.create("clCreateProgramWithIL", this.context, module, module.byteLength);
    // Without a version, atomics on generic pointers do not link.
    const all = options.includes("-cl-std=") ? options : `-cl-std=CL3.0 ${options}`;
    const status = Number(this.invoke("clBuildProgram", program, 1, handles(this.device), cString(all), null, null));
    if (status === 0) return program;
    const log = this.text("clGetProgramBuildInfo", program, this.device, CL.BuildLog).trim();
    throw new Error(`the runtime cannot build the module: ${log || describeStatus(status)}`);
  }

  allocate(resource: Resource): Handle {
    if ("buffer" in resource && resource.shared) return this.share(resource.buffer);
    if ("buffer" in resource)
      return this.create("clCreateBuffer", this.context, CL.ReadWriteFromHost, resource.buffer.length, resource.buffer);
    if ("image" in resource) return this.image(resource.image);
    const packetBytes = evaluate(["bytes", resource.pipe.packet], {}, (name) => name);
    return this.create("clCreatePipe", this.context, 0, packetBytes, resource.pipe.capacity, null);
  }

  launch(program: Handle, launch: Launch, resources: readonly Handle[]): void {
    this.enqueue(this.queue, program, launch, resources, null);
  }

  /** Launches, and gives the seconds for which the kernel ran by the device's clock. */
  time(program: Handle, launch: Launch, resources: readonly Handle[]): number {
    const properties = handles(CL.QueueProperties, CL.ProfilingQueue, 0);
    this.profilingQueue ??= this.create("clCreateCommandQueueWithProperties", this.context, this.device, properties);
    const [event, start, end] = [handles(0), handles(0), handles(0)];
    this.enqueue(this.profilingQueue, program, launch, resources, event);
    this.call("clGetEventProfilingInfo", event[0], CL.CommandStart, start.byteLength, start, null);
    this.call("clGetEventProfilingInfo", event[0], CL.CommandEnd, end.byteLength, end, null);
    return Number(end[0] - start[0]) / 1e9;
  }

  release(resource: Handle): void {
    this.call("clReleaseMemObject", resource);
  }

  private enqueue(
    queue: Handle,
    program: Handle,
    { kernel: name, args, global, local, offset }: Launch,
    resources: readonly Handle[],
    event: BigUint64Array | null,
  ): void {
    const kernel = this.create("clCreateKernel", program, cString(name));
    args.forEach((arg, index) => {
      const value =
        "resource" in arg
          ? handles(resources[arg.resource])
          : "bytes" in arg
            ? this.withAddresses(arg.bytes, arg.addresses ?? [], resources)
            : null;
      this.call("clSetKernelArg", kernel, index, "localBytes" in arg ? arg.localBytes : value?.byteLength, value);
    });
    const shared = handles(...resources.flatMap((resource) => this.addresses.get(resource) ?? []));
    if (shared.length > 0) this.call("clSetKernelExecInfo", kernel, CL.SharedPointers, shared.byteLength, shared);
    const sizes = (values?: readonly number[]): BigUint64Array | null => (values ? handles(...values) : null);
    this.call(
      "clEnqueueNDRangeKernel",
      queue,
      kernel,
      global.length,
      sizes(offset),
      sizes(global),
      sizes(local),
      0,
      null,
      event,
    );
    this.call("clFinish", queue);
  }

  read(buffer: Handle, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    this.call("clEnqueueReadBuffer", this.queue, buffer, 1, 0, length, bytes, 0, null, null);
    return bytes;
  }

  /** A buffer made over shared virtual memory has that memory as its storage. */
  private share(contents: Uint8Array): Handle {
    const address = this.invoke("clSVMAlloc", this.context, CL.ReadWrite, contents.length, 0);
    if (!address) throw new Error("the device has no shared virtual memory");
    this.call("clEnqueueSVMMemcpy", this.queue, 1, address, contents, contents.length, 0, null, null);
    const buffer = this.create("clCreateBuffer", this.context, CL.ReadWriteInPlace, contents.length, BigInt(address));
    this.addresses.set(buffer, address);
    return buffer;
  }

  private withAddresses(bytes: Uint8Array, addresses: readonly Address[], resources: readonly Handle[]): Uint8Array {
    const copy = Buffer.from(bytes);
    for (const { offset, resource } of addresses) {
      const address = this.addresses.get(resources[resource]);
      if (address === undefined) throw new Error(`resource ${resource} is not a shared buffer`);
      copy.writeBigUInt64LE(BigInt(address), offset);
    }
    return copy;
  }

  private image({ type, order, dataType, width, height, depth, layers, pixels }: ImageResource): Handle {
    const buffer = type === (CL.Image1dBuffer as number) ? this.allocate({ buffer: pixels }) : 0;
    const description = handles(type, width, height, depth, layers, 0, 0, 0, buffer);
    return this.create(
      "clCreateImage",
      this.context,
      buffer ? CL.ReadWrite : CL.ReadWriteFromHost,
      Uint32Array.of(order, dataType),
      description,
      buffer ? null : pixels,
    );
  }

  private invoke(name: keyof typeof CALLS, ...args: unknown[]): Handle {
    return this.functions.get(name)?.(...args) ?? -1;
  }

  private call(name: keyof typeof CALLS, ...args: unknown[]): void {
    const status = this.invoke(name, ...args);
    if (status !== 0) throw new Error(`${name} fails with ${describeStatus(Number(status))}`);
  }

  private create(name: keyof typeof CALLS, ...args: unknown[]): Handle {
    const status = new Int32Array(1);
    const handle = this.invoke(name, ...args, status);
    if (status[0] !== 0) throw new Error(`${name} fails with ${describeStatus(status[0])}`);
    return handle;
  }

  private list(name: keyof typeof CALLS, ...args: unknown[]): Handle[] {
    const [found, count] = [new BigUint64Array(16), new Uint32Array(1)];
    return this.invoke(name, ...args, found.length, found, count) === 0 ? [...found.subarray(0, count[0])] : [];
  }

  private text(name: keyof typeof CALLS, ...args: unknown[]): string {
    return textAt(this.query(name, ...args), 0);
  }

  private names(name: keyof typeof CALLS, ...args: unknown[]): string[] {
    const [answer, names] = [this.query(name, ...args), new Array<string>()];
    for (let at = 4; answer[at]; at += NAME_VERSION_BYTES) names.push(textAt(answer, at));
    return names;
  }

  /** Zeros follow the answer, and stand for it if the runtime does not know the question. */
  private query(name: keyof typeof CALLS, ...args: unknown[]): Buffer {
    const buffer = Buffer.alloc(1 << 20);
    this.invoke(name, ...args, buffer.length, buffer, null);
    return buffer;
  }
}
