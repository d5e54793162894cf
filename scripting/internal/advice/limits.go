package advice

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"sandbox/internal/audit"
	"sandbox/scripting/internal/lua/syntax"
	"sandbox/scripting/internal/outline"
)

// unknownLimit stands in for a limit whose value is not in the file.
const unknownLimit = 10_000

var limitName = regexp.MustCompile(`(?i)^max.|.max$|_max_|limit|capacity|(^|_)cap$`)

// LimitOn returns the highest limit that the source suggests for what a line makes or stores, or 0: the
// number in a test of a length or a counter, in an index that wraps round or is cleared, in a cut of a
// string, or in a loop's head. It proves nothing, and only earns the line a longer second run.
// It is infinite for a pool, whose limit is the most that are ever in use at once.
func (a *Adviser) LimitOn(at audit.Line) (limit float64) {
	f := a.file(at.File)
	l := limitReader{File: f, line: f.OnLine(at.Line)}
	if fn := cmp.Or(f.NamedFunctionAt(at.Line), f.FunctionAt(at.Line)); fn != nil {
		l.function = fn.Span
	}
	for i := range f.Tokens {
		switch f.Word(i) {
		case ">", ">=", "<", "<=", "==":
			if l.testsACount(i) {
				limit = max(limit, l.valueAt(i+1, unknownLimit))
			}
		case "%":
			if l.wrapsAnIndex(i) {
				limit = max(limit, l.valueAt(i+1, unknownLimit))
			}
		case "]":
			if f.Word(i+1) == "=" && f.Word(i+2) == "nil" && l.function.Has(i) {
				limit = max(limit, l.valueAt(i-1, 0))
			}
		case "*":
			// An index such as [y * 64 + x] is that of a cell in a grid, which is taken to be square.
			if plus := l.endOfPath(i+1) + 1; l.line.Has(i) && f.Word(plus) == "+" && f.Word(l.endOfPath(plus+1)+1) == "]" {
				const usualWidth = 100
				width := l.valueAt(i+1, usualWidth)
				limit = max(limit, width*width)
			}
		case "sub":
			if l.function.Has(i) {
				limit = max(limit, l.tailKeptAt(i))
			}
		case "return":
			if l.function.Has(i) && i < l.line.From && l.reusesAnEntry(l.StatementOf(i)) {
				return math.Inf(1)
			}
		case "for":
			// A driver's loop of frames limits nothing.
			if loop := f.StatementOf(i); loop != nil && !f.Mentions(loop.Span, "step") {
				limit = max(limit, l.turnsOf(loop))
			}
		}
	}
	return limit
}

// A limitReader looks through a file on behalf of one line, and the function that it is in.
type limitReader struct {
	*outline.File
	line, function outline.Span
}

func (l limitReader) isOnLine(token int) bool {
	return l.IsName(token) && l.Word(token) != "self" && l.Mentions(l.line, l.Word(token))
}

// testsACount reports whether a comparison is of a length or a counter that has to do with the line.
func (l limitReader) testsACount(operator int) bool {
	const longestOperand = 12
	isRelated := l.function.Has(operator)
	for i := operator - 1; i >= 0 && i > operator-longestOperand; i-- {
		if l.Word(i) == "#" && isRelated {
			return true
		}
		if slices.Contains([]string{"#", "if", "elseif", "while", "until", "and", "or", "=", "return"}, l.Word(i)) {
			break
		}
		isRelated = isRelated || l.isOnLine(i)
	}
	return l.function.Has(operator) && (l.isCounter(operator-1) || limitName.MatchString(l.Word(l.endOfPath(operator+1))))
}

// isCounter reports whether the line's function adds one to a name.
func (l limitReader) isCounter(name int) bool {
	for i := l.function.From; i < l.function.To && l.IsName(name); i++ {
		if l.Word(i) == l.Word(name) && l.Word(i+1) == "+" && l.Word(i+2) == "1" {
			return true
		}
	}
	return false
}

// reusesAnEntry reports whether a return gives a variable out of a loop over the list that the line adds to.
func (l limitReader) reusesAnEntry(s *outline.Statement) bool {
	if s == nil || len(s.Values) == 0 || !l.IsName(s.Values[0].From) {
		return false
	}
	for loop := s.Parent; loop != nil; loop = loop.Parent {
		for i := loop.From; l.Word(loop.From) == "for" && i < loop.To && l.Word(i) != "do"; i++ {
			if l.isOnLine(i) && (l.Word(i+1) == ")" || l.Word(i+1) == "do") {
				return true
			}
		}
	}
	return false
}

// wrapsAnIndex reports whether a remainder is taken on the line, or for a variable that the line uses.
func (l limitReader) wrapsAnIndex(operator int) bool {
	s := l.StatementOf(operator)
	return l.line.Has(operator) || s != nil && slices.ContainsFunc(s.Targets, func(target outline.Span) bool { return l.isOnLine(target.To - 1) })
}

// tailKeptAt returns the n of a call such as text:sub(-n), given its name, or 0.
func (l limitReader) tailKeptAt(name int) float64 {
	for _, call := range l.CallsOn(l.Tokens[name].Line) {
		if last := len(call.Arguments) - 1; call.Name == "sub" && last >= 0 && l.Word(call.Arguments[last].From) == "-" {
			return l.valueAt(call.Arguments[last].From+1, unknownLimit)
		}
	}
	return 0
}

// turnsOf returns how often the body of a numeric loop runs, with those around it, or 0 for another loop.
func (l limitReader) turnsOf(loop *outline.Statement) float64 {
	if l.Word(loop.From) != "for" || l.Word(loop.From+2) != "=" || l.Word(loop.From+4) != "," {
		return 0
	}
	turns := l.valueAt(loop.From+5, 0)
	if loop.Parent != nil {
		turns *= max(l.turnsOf(loop.Parent), 1)
	}
	return turns
}

func (l limitReader) endOfPath(token int) int {
	for l.Word(token+1) == "." {
		token += 2
	}
	return token
}

// valueAt reads a product of numbers, or a name that the file gives one. Any other name is unknown.
func (l limitReader) valueAt(token int, unknown float64) float64 {
	if !l.IsName(token) {
		return l.productAt(token)
	}
	name := l.Word(l.endOfPath(token))
	for i := range l.Tokens {
		if l.Word(i) == name && l.Word(i+1) == "=" && l.productAt(i+2) > 0 {
			return l.productAt(i + 2)
		}
	}
	return unknown
}

func (l limitReader) productAt(token int) (product float64) {
	for product = 1; ; token += 2 {
		factor, ok := syntax.Number(l.Word(token))
		if !ok {
			return 0
		}
		if product *= factor; l.Word(token+1) != "*" {
			return product
		}
	}
}
