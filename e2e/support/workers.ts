/** How many of a page's workers play batches of games. */
export async function batchWorkers(page) {
  // One that ends while it is asked gives no name.
  const names = page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => ''));
  return (await Promise.all(names)).filter((name) => name === 'batch').length;
}
