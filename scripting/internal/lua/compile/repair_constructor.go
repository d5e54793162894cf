package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// itemList is the list part of a constructor: the items with no key.
type itemList struct {
	lines   []int // of the items not yet stored
	batches int   // stored so far
}

type keyedItem struct {
	line int
	op   Op
}

// constructor gives a table its exact size, and each store the line of its item.
//
// Faults: in `{1, 2, x = f()}` the keyed call is taken for an open end of the list. The sizes are encoded
// as Lua's are but read as plain numbers. Every keyed store is on the line of the opening brace.
func (r *rewriter) constructor(table *ast.TableExpr) ast.Expr {
	var list itemList
	var keyed []keyedItem
	for _, field := range table.Fields {
		if field.Key == nil {
			list.lines = append(list.lines, field.Value.Line())
		} else {
			keyed = append(keyed, keyedItem{field.Key.Line(), storeOp(is[*ast.StringExpr](field.Key))})
			if key, ok := field.Key.(*ast.StringExpr); ok {
				r.nameFunction(field.Value, key.Value)
			}
			field.Key, field.Value = r.expression(field.Key), syntax.OneValue(field.Value)
		}
		field.Value = r.expression(field.Value)
	}
	r.notes.on(table, OpNewTable, func(a *assembler, in Instruction) {
		put(&a.lists, in.A(), &list)
		a.emit(ABC(OpNewTable, in.A(), min(len(list.lines), maxOperand), min(len(keyed), maxOperand)))
	})
	r.onStore(table, func(a *assembler, in Instruction) {
		a.line = keyed[0].line
		a.emit(ABC(keyed[0].op, in.A(), in.B(), in.C()))
		keyed = keyed[1:]
	})
	if len(list.lines) > maxOperand*ItemsPerBatch {
		// Fault: the data word that ends so long a list looks like a move, which its user would absorb.
		return r.opaque(table)
	}
	return table
}

// storeBatch emits an OpSetList under its right number.
//
// Faults: a full batch is stored again, from stale registers, after each keyed item that follows it. A call
// that follows a full batch overwrites it. A batch number too large for C is written as 0.
func (a *assembler) storeBatch(in Instruction) {
	afterKeyed := (a.previous.Op() == OpSetTable || a.previous.Op() == OpSetField) && a.previous.A() == in.A()
	if afterKeyed && in.B() == ItemsPerBatch {
		return
	}
	list := a.lists[in.A()]
	count := min(len(list.lines), ItemsPerBatch)
	put(&a.itemLines, a.pc(), list.lines[:count])
	a.line, list.lines = list.lines[0], list.lines[count:]
	if list.batches++; list.batches <= maxOperand {
		a.emit(ABC(OpSetList, in.A(), in.B(), list.batches))
	} else {
		a.emit(ABC(OpSetList, in.A(), in.B(), 0), uint32(list.batches))
	}
}
