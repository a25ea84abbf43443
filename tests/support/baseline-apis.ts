import { compatData, getSubfeatures, getUnsupportedBrowsers } from '../../tools/baseline/compat-data.ts';

function listMissingApis() {
  const interfaces = [compatData.api, compatData.javascript.builtins].flatMap(getSubfeatures);
  return interfaces.flatMap(([name, feature]) =>
    getUnsupportedBrowsers(feature).length > 0
      ? [['Window', name]]
      : getSubfeatures(feature)
          .filter(([, member]) => getUnsupportedBrowsers(member).length > 0)
          .map(([memberName]) => [name, memberName.replace('_static', '')]),
  );
}

function deleteApis(apis) {
  for (const [ownerName, memberName] of apis) {
    const owner = ownerName === 'Window' ? window : window[ownerName];
    for (const target of [owner, owner?.prototype]) if (target) Reflect.deleteProperty(target, memberName);
  }
}

/** Deletes from `page` every JavaScript API that some baseline browser lacks. This also covers dependencies. */
export function removeApisAboveBaseline(page) {
  return page.addInitScript(deleteApis, listMissingApis());
}
