/** Posts a form with `content` as its file. A list of values repeats the field. */
export async function postFile(client, path, fileName, content, fields = {}) {
  const body = new FormData();
  body.append("file", new Blob([content]), fileName);
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) body.append(name, String(item));
  }
  const response = await client.request(path, { method: "POST", body });
  return { status: response.status, body: await response.json() };
}

export const uploadFile = (client, fileName, content, fields) =>
  postFile(client, "/api/v1/datasets/upload", fileName, content, fields);
