package tilemap

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
)

// parseXML returns the outermost element of a file.
func parseXML(file string, text []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	var open []*element
	for {
		line, _ := decoder.InputPos()
		at := Position{file, line}
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, &Error{Position{file, syntax.Line}, syntax.Msg}
		} else if errors.Is(err, io.EOF) {
			return nil, &Error{at, "the file has no XML in it"}
		} else if err != nil {
			return nil, &Error{at, err.Error()}
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) == maxNesting {
				return nil, &Error{at, "it is nested too deeply"}
			}
			e := newElement(token.Name.Local, at)
			for _, attribute := range token.Attr {
				e.attributes[attribute.Name.Local] = attribute.Value
			}
			open = append(open, e)
		case xml.CharData:
			if len(open) > 0 {
				e := open[len(open)-1]
				e.text = append(e.text, token...)
			}
		case xml.EndElement:
			e := open[len(open)-1]
			if open = open[:len(open)-1]; len(open) == 0 {
				return e, nil
			}
			parent := open[len(open)-1]
			parent.children = append(parent.children, e)
		}
	}
}
