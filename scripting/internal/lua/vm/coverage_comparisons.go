package vm

import (
	"math"

	"sandbox/scripting/internal/lua/compile"
)

// A Comparison is what one ==, < or <= of a covered file has seen. A > is a < with its sides exchanged.
type Comparison struct {
	File       string
	Line, Step int
	Count      int
	// Outcomes has bit 0 set once it has been false, and bit 1 once it has been true.
	Outcomes uint8
	// Left and Right are the latest two numbers, and Nearest the least distance between any two.
	Left, Right, Nearest float64
	// Text is the string constant on one side, if there is one, and Other the latest string on the other.
	Text, Other string

	op compile.Op
}

// addComparison returns the place, among p's, of the record of the comparison at pc.
func (c *Coverage) addComparison(p *prototype, pc int) int32 {
	at := p.blockAt(pc)
	if c.comparisons[at] == nil {
		c.comparisons[at] = &Comparison{File: at.File, Line: at.Line, Step: pc, Nearest: math.Inf(1), op: p.compiled.At(pc).Op()}
	}
	p.comparisons = append(p.comparisons, c.comparisons[at])
	return int32(len(p.comparisons) - 1)
}

func (c *Coverage) compared(record *Comparison, x, y Value, in *instruction) {
	var holds bool
	switch {
	case x.isNumber() && y.isNumber():
		a, b := x.number(), y.number()
		if record.Left, record.Right = a, b; math.Abs(a-b) < record.Nearest {
			record.Nearest = math.Abs(a - b)
		}
		holds = a == b && record.op != compile.OpLt || a < b && record.op != compile.OpEq
	case x.isString() && y.isString() && in.constant != neither:
		if in.constant == left {
			x, y = y, x
		}
		record.Text, record.Other, holds = y.text(), x.text(), RawEqual(x, y)
	default:
		return
	}
	if holds {
		record.Outcomes |= 2
	} else {
		record.Outcomes |= 1
	}
	if record.Count++; record.Count == 1 {
		c.Comparisons = append(c.Comparisons, record)
	}
}
