// What the fakes for AWS do with a signed request.

/** The access key that signed it, and the service that it is for. */
export function signerOf({ headers }) {
  const [, key, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)/.exec(headers.authorization);
  return { key, service };
}

/** Passes a call of DynamoDB on to a dynalite. */
export function passOn(endpoint, { headers }, body) {
  const names = ["authorization", "content-type", "x-amz-target", "x-amz-date"];
  return fetch(endpoint, {
    method: "POST",
    body,
    headers: Object.fromEntries(names.map((name) => [name, headers[name]])),
  });
}
