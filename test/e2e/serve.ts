import { servePreview } from '../../scripts/preview.js';

export default async function serve() {
  const { url, close } = await servePreview();
  process.env.SHADEWRIGHT_TEST_URL = url;
  return close;
}
