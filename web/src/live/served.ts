/** Which class this site serves, as `recre serve --class` wrote into the page. Usually none. */
export const CLASS_ID =
  document.querySelector<HTMLMetaElement>('meta[name="recre-class"]')?.content ?? "";
