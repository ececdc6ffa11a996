import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, loopbackTable, stop } from '../../src/store/local-table.js';

const refusal = (status, type) => (response) => {
  response.writeHead(status, { 'content-type': 'application/x-amz-json-1.0' });
  response.end(JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: type }));
};

export const FAULTS = {
  silent: () => {},
  throttling: refusal(400, 'ProvisionedThroughputExceededException'),
  missing: refusal(400, 'ResourceNotFoundException'),
  failing: refusal(500, 'InternalServerError'),
  hangingUp: (response) => response.destroy(),
  stalling: (response) => response.writeHead(200, { 'content-length': 1000 }).write('{"Item":'),
  babbling: (response) => response.end('<html>not DynamoDB</html>'),
};

/** A proxy in front of the dynalite on `tablePort`. Set `fault` to fail calls, or `tamper` to alter read items. */
export async function startFaultyProxy(tablePort) {
  const proxy = { fault: undefined, tamper: undefined, calls: 0 };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    proxy.calls += 1;
    if (proxy.fault) return FAULTS[proxy.fault](response);
    const { host, connection, ...headers } = request.headers;
    const upstream = await fetch(`http://127.0.0.1:${tablePort}`, { method: 'POST', headers, body });
    const reply = await upstream.json();
    if (reply.Item) proxy.tamper?.(reply.Item);
    response.writeHead(upstream.status, { 'content-type': 'application/x-amz-json-1.0' }).end(JSON.stringify(reply));
  });
  const port = await listen(server, 0, '127.0.0.1');
  return Object.assign(proxy, { port, address: loopbackTable(port), close: () => stop(server) });
}
