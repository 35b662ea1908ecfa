// Whatever address a template or a library comes up with, this process reaches its fake for AWS and nothing else.
import { Socket } from "node:net";

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [{ host, port }] = args.flat();
  if (`http://${host}:${port}` === process.env.AWS_ENDPOINT_URL) return connect.apply(this, args);
  throw new Error(`${host}:${port} is not the fake for AWS`);
};
