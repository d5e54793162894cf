package tilemap

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A jsonParser reads JSON token by token, since only that way does it learn the line of each object.
type jsonParser struct {
	*json.Decoder
	text []byte
	// at is the position of the byte at counted.
	at      Position
	counted int64
}

// parseJSON returns the outermost object of a file, named after its type.
func parseJSON(file string, text []byte) (*element, error) {
	p := &jsonParser{Decoder: json.NewDecoder(bytes.NewReader(text)), text: text, at: Position{file, 1}}
	p.UseNumber()
	top := newElement("", p.at)
	err := p.member(top, "", 0)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, &Error{p.position(), "the file ends too soon"}
	case err != nil:
		return nil, &Error{p.position(), err.Error()}
	case len(top.children) != 1:
		return nil, &Error{top.at, "a JSON object was expected"}
	}
	root := top.children[0]
	root.name = root.attributes["type"]
	return root, nil
}

func (p *jsonParser) position() Position {
	offset := p.InputOffset()
	p.at.Line += bytes.Count(p.text[p.counted:offset], []byte("\n"))
	p.counted = offset
	return p.at
}

// member reads one value into its parent: a plain value as an attribute, an object as a child, and a
// list as a child for each item.
func (p *jsonParser) member(parent *element, key string, depth int) error {
	switch {
	case depth == maxNesting:
		return errors.New("it is nested too deeply")
	case key == "data":
		return p.cells(parent)
	case key == "value":
		var raw json.RawMessage
		if err := p.Decode(&raw); err != nil {
			return err
		}
		return json.Unmarshal(raw, &parent.value)
	}
	token, err := p.Token()
	if err != nil {
		return err
	}
	switch token {
	case nil:
		return nil
	case json.Delim('['):
		for err == nil && p.More() {
			err = p.member(parent, key, depth+1)
		}
	case json.Delim('{'):
		e := parent.add(key)
		e.at = p.position()
		for err == nil && p.More() {
			if token, err = p.Token(); err == nil {
				err = p.member(e, fmt.Sprint(token), depth+1)
			}
		}
		reshape(e)
	default:
		parent.attributes[key] = fmt.Sprint(token)
		return nil
	}
	if err == nil {
		_, err = p.Token()
	}
	return err
}

// cells keeps a layer's data as text. A list of numbers is CSV once its brackets are gone.
func (p *jsonParser) cells(parent *element) error {
	var raw json.RawMessage
	if err := p.Decode(&raw); err != nil {
		return err
	}
	var base64 string
	if json.Unmarshal(raw, &base64) == nil {
		raw = []byte(base64)
	}
	parent.text = bytes.Trim(raw, "[]")
	return nil
}

// reshape gives an object from JSON the name and parts that it has in XML.
func reshape(e *element) {
	switch e.name {
	case "layers":
		reshapeLayer(e)
	case "objects", "object":
		reshapeObject(e)
	case "tilesets", "tiles", "chunks":
		e.name = strings.TrimSuffix(e.name, "s")
	case "text":
		e.text = []byte(e.attributes["text"])
	}
	if source, has := e.attributes["image"]; has {
		image := e.add("image")
		image.attributes["source"], image.attributes["trans"] = source, e.attributes["transparentcolor"]
	}
	wrap(e, "properties", "properties", "property")
	wrap(e, "animation", "animation", "frame")
}

func reshapeLayer(e *element) {
	if e.name = e.attributes["type"]; e.name != "tilelayer" {
		return
	}
	e.name = "layer"
	data := wrap(e, "chunk", "data", "chunk")
	if data == nil {
		data = e.add("data")
	}
	data.text = e.text
	data.attributes["encoding"], data.attributes["compression"] = "csv", e.attributes["compression"]
	if encoding := e.attributes["encoding"]; encoding != "" {
		data.attributes["encoding"] = encoding
	}
}

func reshapeObject(e *element) {
	e.name = "object"
	for _, shape := range []Shape{Ellipse, Capsule, Point} {
		if is, _ := strconv.ParseBool(e.attributes[string(shape)]); is {
			e.add(string(shape))
		}
	}
	for _, shape := range []string{string(Polygon), string(Polyline)} {
		if outline := wrap(e, shape, shape, "corner"); outline != nil {
			var points strings.Builder
			for _, corner := range outline.children {
				points.WriteString(corner.attributes["x"] + "," + corner.attributes["y"] + " ")
			}
			outline.attributes["points"] = points.String()
		}
	}
}

// wrap moves the children with a name into one new child, and renames them. It returns that child, or
// nil if there were none.
func wrap(e *element, name, wrapperName, itemName string) *element {
	var items, others []*element
	for _, child := range e.children {
		if child.name == name {
			child.name, items = itemName, append(items, child)
		} else {
			others = append(others, child)
		}
	}
	if items == nil {
		return nil
	}
	e.children = others
	wrapper := e.add(wrapperName)
	wrapper.children = items
	return wrapper
}
