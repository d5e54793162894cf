package tilemap

import (
	"cmp"
	"maps"
	"math"
	"strconv"
)

// propertyBytes is about what one entry of a Go map takes.
const propertyBytes = 64

// properties returns an element's own properties on top of those that it inherits. The result may be
// the inherited map itself, since neither changes.
func (r *reader) properties(e *element, inherited Properties) Properties {
	list := e.child("properties")
	if list == nil || !r.reserve(e, int64(len(inherited)+len(list.children))*propertyBytes) {
		return inherited
	}
	all := make(Properties, len(inherited)+len(list.children))
	maps.Copy(all, inherited)
	for property := range list.each("property") {
		all[property.attributes["name"]] = r.propertyValue(property)
	}
	return all
}

// reserveCopy counts the copy that scripts get of properties, which many objects or layers may inherit.
func (r *reader) reserveCopy(e *element, value any) {
	switch value := value.(type) {
	case Properties:
		r.reserve(e, int64(len(value))*propertyBytes)
		for _, inner := range value {
			r.reserveCopy(e, inner)
		}
	case []any:
		r.reserve(e, int64(len(value))*propertyBytes)
		for _, inner := range value {
			r.reserveCopy(e, inner)
		}
	}
}

func (r *reader) propertyValue(e *element) any {
	kind, name := e.attributes["type"], "the property "+strconv.Quote(e.attributes["name"])
	text, isText := e.value.(string)
	switch items, isList := e.value.([]any); {
	case isList:
		return r.listFromJSON(e, items)
	case e.value == nil:
		text = cmp.Or(e.attributes["value"], string(e.text))
	case !isText:
		return e.value
	}
	switch kind {
	case "int", "float", "object":
		n, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
		if err != nil || math.IsNaN(n) {
			r.fail(e, "%s must be a number, not %q", name, text)
		}
		return n
	case "bool":
		return text == "true"
	case "color":
		c := r.parseColor(e, name, cmp.Or(text, "#00000000"))
		return []any{c.R, c.G, c.B, c.A}
	case "file":
		if text != "" {
			return beside(e, text)
		}
	case "class":
		return r.properties(e, Properties{})
	case "list":
		items := []any{}
		for item := range e.each("item") {
			items = append(items, r.propertyValue(item))
		}
		return items
	}
	return text
}

// listFromJSON reads a list property, each of whose items has a type and a value of its own.
func (r *reader) listFromJSON(list *element, items []any) []any {
	values := make([]any, len(items))
	for i, item := range items {
		fields, _ := item.(map[string]any)
		e := newElement("item", list.at)
		e.attributes["name"], e.value = list.attributes["name"], fields["value"]
		e.attributes["type"], _ = fields["type"].(string)
		values[i] = r.propertyValue(e)
	}
	return values
}
