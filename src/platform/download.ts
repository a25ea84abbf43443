export function downloadFile(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  // The browser reads the object URL asynchronously after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
