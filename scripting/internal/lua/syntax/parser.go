// Package syntax reads Lua 5.1, with goto, into gopher-lua's syntax tree.
//
// It stands in for gopher-lua's parser, whose faults lose what no later pass could restore. That one says
// only "syntax error"; puts every part of an expression on its first line; cannot tell how deep the source
// nests; reserves "goto"; refuses form feeds and comments that begin "--[="; and lets through "\300",
// "1e", "{1,,2}" and "(a) = 1". Here errors and lines are Lua 5.1's.
package syntax

import (
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// Error is a syntax error.
type Error struct {
	Line    int
	Message string
	TooDeep bool // the source nests deeper than was allowed
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %s", e.Line, e.Message) }

// Parse returns the main function of source, whose lines must end in "\n". Its error is an *Error.
//
// A "local function" statement differs from "local f = function" by having a last line.
func Parse(source string, nesting int) (main *ast.FunctionExpr, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	p := &parser{scanner: scanner{rest: source, line: 1}, levelsLeft: nesting}
	p.advance()
	main = &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: p.block()}
	main.SetLastLine(max(p.lastLine, 1))
	p.expect(endOfFile)
	return main, nil
}

// At sets the line of a node.
func At[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

// fail quotes no more of the source than one short line.
func fail(line int, problem, near string) {
	near, _, _ = strings.Cut(near, "\n")
	panic(&Error{Line: line, Message: fmt.Sprintf("%s near '%.60s'", problem, near)})
}

type parser struct {
	scanner    scanner
	token      token
	lastLine   int // where the token before this one ended
	peekedLine int // of the last token that was peeked at
	levelsLeft int
}

func (p *parser) advance() token {
	taken := p.token
	p.lastLine = p.scanner.line
	p.token = p.scanner.scan()
	return taken
}

// peek returns the kind of the token after this one.
func (p *parser) peek() string {
	ahead := p.scanner
	next := ahead.scan()
	p.peekedLine = next.line
	return next.kind
}

func (p *parser) accept(kind string) bool {
	found := p.token.kind == kind
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(kind string) token {
	if p.token.kind != kind {
		p.fail("'%s' expected", kind)
	}
	return p.advance()
}

// close expects the token that ends what opener began.
func (p *parser) close(kind string, opener token) {
	if p.token.kind != kind && opener.line != p.scanner.line {
		p.fail("'%s' expected (to close '%s' at line %d)", kind, opener.kind, opener.line)
	}
	p.expect(kind)
}

func (p *parser) name() string { return p.expect(nameToken).text }

func (p *parser) fail(format string, args ...any) {
	fail(p.scanner.line, fmt.Sprintf(format, args...), p.token.text)
}

func (p *parser) enterLevel() {
	if p.levelsLeft--; p.levelsLeft < 0 {
		panic(&Error{Line: p.token.line, Message: "chunk has too many syntax levels", TooDeep: true})
	}
}

func (p *parser) leaveLevel() { p.levelsLeft++ }

// commaList parses one item or more.
func commaList[Item any](p *parser, item func() Item) []Item {
	items := []Item{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}
