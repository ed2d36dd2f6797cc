/** The library on npm predates WordApi 1.6, so these proxies are built on its own batching, from the published types. */
export const NEWER_PROXIES = `
{
  const { createMethodObject, createChildItemObject, invokeMethod } = OfficeExtension.BatchApiHelper;
  const { fixObjectPathIfNecessary, load, throwIfNotLoaded } = OfficeExtension.Utility;
  const proxy = (name) => {
    function Proxy(context, path) { OfficeExtension.ClientObject.call(this, context, path); }
    Proxy.prototype = Object.create(OfficeExtension.ClientObject.prototype, { _className: { value: name } });
    Proxy.prototype.load = function (options) { return load(this, options); };
    return Proxy;
  };
  const loaded = (Proxy, name, wire) => Object.defineProperty(Proxy.prototype, name, {
    get() { throwIfNotLoaded(name, this.values?.[wire], this._className, false); return this.values[wire]; },
  });
  const [Change, Changes] = [proxy("TrackedChange"), proxy("TrackedChangeCollection")];
  for (const wire of ["Author", "Type", "Text"]) loaded(Change, wire.toLowerCase(), wire);
  for (const wire of ["Accept", "Reject"])
    Change.prototype[wire.toLowerCase()] = function () { invokeMethod(this, wire, 0, [], 0, 0); };
  loaded(Changes, "items", "items");
  Changes.prototype._handleResult = function ({ _Items }) {
    const item = (values, index) => {
      const change = Object.assign(createChildItemObject(Change, true, this, values, index), { values });
      fixObjectPathIfNecessary(change, values);
      return change;
    };
    if (_Items) this.values = { items: _Items.map(item) };
  };
  Change.prototype.getRange = function () {
    return createMethodObject(Word.Range, this, "GetRange", 1, [], false, false, null, 4);
  };
  for (const { prototype } of [Word.Paragraph, Word.Body])
    prototype.getTrackedChanges = function () {
      return createMethodObject(Changes, this, "GetTrackedChanges", 1, [], true, false, null, 4);
    };
}
`;
