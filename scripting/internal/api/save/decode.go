package save

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"sandbox/scripting/internal/lua/vm"
)

// A decoder reads JSON a token at a time, which keeps the order of a table's keys.
type decoder struct {
	m      *vm.Machine
	tokens *json.Decoder
}

// decode returns the value in a save's text. Its error completes "the save NAME ...".
func decode(m *vm.Machine, text string) (vm.Value, error) {
	data := bytes.TrimPrefix([]byte(text), []byte("\ufeff"))
	var file struct {
		Version int             `json:"version"`
		Value   json.RawMessage `json:"value"`
	}
	err := json.Unmarshal(data, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return vm.Nil, fmt.Errorf("is damaged at line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	}
	switch {
	case file.Version > version:
		return vm.Nil, fmt.Errorf("has version %d, which is newer than this Sandbox can read (version %d)", file.Version, version)
	case err != nil || file.Version < 1 || file.Value == nil:
		return vm.Nil, errors.New("is damaged, or is not a save: it lacks a version or a value")
	}
	value, err := decoder{m, json.NewDecoder(bytes.NewReader(file.Value))}.value(0)
	if err != nil {
		return vm.Nil, fmt.Errorf("is damaged: %w", err)
	}
	return value, nil
}

func (d decoder) value(depth int) (vm.Value, error) {
	const costOfToken = 10
	d.m.Spend(costOfToken)
	token, err := d.tokens.Token()
	switch token := token.(type) {
	case bool:
		return vm.Bool(token), nil
	case float64:
		return vm.Number(token), nil
	case string:
		return vm.String(token), nil
	case json.Delim:
		var value vm.Value
		switch {
		case depth > maxDepth:
			return vm.Nil, fmt.Errorf("more than %d tables lie inside each other", maxDepth)
		case token == '[':
			value, err = d.list(depth + 1)
		case token == '{':
			value, err = d.object(depth + 1)
		default:
			return vm.Nil, errors.New("a key has no value")
		}
		return value, cmp.Or(err, d.end(err))
	}
	return vm.Nil, err
}

// end reads the bracket that ends a list or an object, unless there has been an error.
func (d decoder) end(failed error) error {
	if failed == nil && d.tokens.More() {
		return errors.New("an object with a $ key has other keys")
	}
	_, err := d.tokens.Token()
	return err
}

func (d decoder) list(depth int) (vm.Value, error) {
	t := d.m.NewTable(0, 0)
	for i := 1; d.tokens.More(); i++ {
		item, err := d.value(depth)
		if err != nil {
			return vm.Nil, err
		}
		d.m.SetInt(t, i, item)
	}
	return t.Value(), nil
}

func (d decoder) object(depth int) (vm.Value, error) {
	if !d.tokens.More() {
		return d.m.NewTable(0, 0).Value(), nil
	}
	first, err := d.value(depth)
	if err != nil {
		return vm.Nil, err
	}
	switch tag, _ := vm.AsString(first); tag {
	case numberTag:
		var text string
		err := d.tokens.Decode(&text)
		n, notNumber := strconv.ParseFloat(text, 64)
		return vm.Number(n), cmp.Or(err, notNumber)
	case bytesTag:
		var text string
		err := d.tokens.Decode(&text)
		data, notBase64 := base64.StdEncoding.DecodeString(text)
		return vm.String(string(data)), cmp.Or(err, notBase64)
	case pairsTag:
		if token, _ := d.tokens.Token(); token != json.Delim('[') || !d.tokens.More() {
			return vm.Nil, errors.New(pairsTag + " must have a list of keys and values")
		}
		if first, err = d.value(depth); err != nil {
			return vm.Nil, err
		}
		value, err := d.pairs(first, depth)
		return value, cmp.Or(err, d.end(err))
	}
	return d.pairs(first, depth)
}

// pairs reads values and keys by turns, once the first key has been read.
func (d decoder) pairs(key vm.Value, depth int) (vm.Value, error) {
	t := d.m.NewTable(0, 0)
	for {
		if n, _ := vm.AsNumber(key); key == vm.Nil || math.IsNaN(n) || vm.NodeOf(key) != nil {
			return vm.Nil, errors.New("a key must be a string, a number or a boolean")
		}
		value, err := d.value(depth)
		if err != nil {
			return vm.Nil, err
		}
		d.m.Set(t, key, value)
		if !d.tokens.More() {
			return t.Value(), nil
		}
		if key, err = d.value(depth); err != nil {
			return vm.Nil, err
		}
	}
}
