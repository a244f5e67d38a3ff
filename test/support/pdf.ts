import { decodePDFRawStream, PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';

const decoded = (stream) => new TextDecoder().decode(decodePDFRawStream(stream).decode());
const utf16 = (hex) => String.fromCharCode(...hex.match(/.{4}/g).map((unit) => parseInt(unit, 16)));

/** Reads a PDF's text back as a viewer does, through each font's table of characters. */
export async function readPdf(bytes: Uint8Array) {
  const file = await PDFDocument.load(bytes, { updateMetadata: false });
  const pages = file.getPages().map((page) => {
    const fonts = page.node.Resources().lookup(PDFName.of('Font'), PDFDict);
    const tables = new Map(
      fonts.keys().map((name) => {
        const table = decoded(fonts.lookup(name, PDFDict).lookup(PDFName.of('ToUnicode')));
        const pairs = [...table.split('beginbfchar')[1].matchAll(/<(\w+)> <(\w+)>/g)];
        return [name.toString(), new Map(pairs.map(([, code, hex]) => [code, utf16(hex)]))];
      }),
    );
    const streams = page.node.Contents().asArray();
    const content = streams.map((ref) => decoded(file.context.lookup(ref))).join('\n');
    const lines = [...content.matchAll(/^BT$(.*?)^ET$/gms)].map(([, block]) => {
      let table;
      let text = '';
      for (const [, font, code] of block.matchAll(/(\/\S+) \S+ Tf|<(\w+)> Tj/g)) {
        if (font) table = tables.get(font);
        else text += table.get(code) ?? '\ufffd';
      }
      return text;
    });
    const names = fonts
      .keys()
      .map((name) => fonts.lookup(name, PDFDict).get(PDFName.of('BaseFont')));
    return { ...page.getSize(), lines, content, fonts: names.map(String) };
  });
  return { title: file.getTitle(), pages };
}
