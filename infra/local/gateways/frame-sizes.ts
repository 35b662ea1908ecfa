const LONGEST_HEADER = 14;

/**
 * Reads the frame headers of a WebSocket's incoming bytes and reports each frame's size as soon as it is known.
 * The gateway limits frames as well as messages, and `ws` can limit only messages.
 */
export function frameSizes(report: (bytes: number) => void): (chunk: Buffer) => void {
  let header = Buffer.alloc(0);
  let toSkip = 0;
  return (chunk) => {
    let offset = 0;
    while (offset + toSkip < chunk.length) {
      offset += toSkip;
      toSkip = 0;
      const before = header.length;
      header = Buffer.concat([header, chunk.subarray(offset, offset + LONGEST_HEADER)]);
      const frame = readHeader(header);
      if (!frame) return;
      report(frame.payload);
      toSkip = frame.header - before + frame.payload;
      header = Buffer.alloc(0);
    }
    toSkip -= chunk.length - offset;
  };
}

/** The lengths of a frame's parts (RFC 6455, section 5.2), once its header is whole. */
function readHeader(bytes: Buffer): { header: number; payload: number } | undefined {
  if (bytes.length < 2) return undefined;
  const second = bytes.readUInt8(1);
  const short = second & 0x7f;
  const header = 2 + (short === 126 ? 2 : short === 127 ? 8 : 0) + (second & 0x80 ? 4 : 0);
  if (bytes.length < header) return undefined;
  if (short < 126) return { header, payload: short };
  return { header, payload: short === 126 ? bytes.readUInt16BE(2) : Number(bytes.readBigUInt64BE(2)) };
}
