/** The library on npm predates WordApi 1.6, so these proxies are built on its own batching, from the published types. */
export const NEWER_PROXIES = `
{
  const { createMethodObject, createPropertyObject, createChildItemObject, invokeMethod } = OfficeExtension.BatchApiHelper;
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

  const { _handleResult: handleResult } = Word.Paragraph.prototype;
  Word.Paragraph.prototype._handleResult = function (values) {
    handleResult.call(this, values);
    this.values = { ...this.values, ...values };
  };
  loaded(Word.Paragraph, "uniqueLocalId", "UniqueLocalId");
  const [Annotation, Critique] = [proxy("Annotation"), proxy("CritiqueAnnotation")];
  for (const [Owner, wire, kind] of [
    [Word.Paragraph, "GetText", 1], [Word.Paragraph, "InsertAnnotations", 0], [Annotation, "Delete", 0],
    [Word.Range, "Highlight", 0], [Word.Range, "RemoveHighlight", 0],
  ])
    Owner.prototype[wire[0].toLowerCase() + wire.slice(1)] = function (...values) {
      return invokeMethod(this, wire, kind, values, 0, 0);
    };
  for (const [Result, wire] of [[Word.Paragraph, "ParagraphByUniqueLocalId"], [Annotation, "AnnotationById"]])
    Word.Document.prototype["get" + wire] = function (id) {
      return createMethodObject(Result, this, "Get" + wire, 1, [id], false, false, null, 4);
    };
  for (const [Owner, Result, name, wire] of [
    [Annotation, Critique, "critiqueAnnotation", "CritiqueAnnotation"], [Critique, Word.Range, "range", "Range"],
  ])
    Object.defineProperty(Owner.prototype, name, { get() { return createPropertyObject(Result, this, wire, false, 4); } });

  for (const type of ["ParagraphAdded", "ParagraphChanged", "ParagraphDeleted"])
    Object.defineProperty(Word.Document.prototype, "on" + type, {
      value: { add(handler) { (testWord.handlers ??= []).push({ type, handler }); } },
    });
  window.raiseEvents = (events) => {
    for (const event of events)
      for (const { type, handler } of testWord.handlers ?? []) if (type === event.type) handler(event);
  };
}
`;
