package wasm

import "slices"

// So that a goroutine can be resumed, Go lays a function out like this:
//
//	block                      left when a call asks to unwind
//	  loop                     gone round for every jump
//	    block ... block        one for each place that can be jumped to or resumed at
//	      br_table resumeAt
//	    end  code  end  code ...
//	  end unreachable
//	end
//	i32.const 1
//
// A branch to the outer two has to count all the blocks between, so hardly any two such branches are alike.

// prologue is the number of instructions before the first block.
const prologue = 2

// returnDirectly turns each branch out of the outermost block into the return that it leads to.
func returnDirectly(code []instruction) (out []instruction) {
	if !startsWith(code[prologue:], op(block, void)) {
		return code
	}
	var depth int64
	for i, in := range code {
		depth += in.op.nesting()
		switch {
		case in.op == end && depth == 0 && !slices.Equal(code[i+1:], []instruction{op(i32Const, 1), op(end, 0)}):
			return code
		case in == op(brIf, depth-1):
			out = append(out, op(ifThen, void), op(i32Const, 1), op(ret, 0), op(end, 0))
		default:
			out = append(out, in)
		}
	}
	return out
}

// jumpDirectly has each jump forwards leave the block that the table would have chosen. It then need not
// set resumeAt, since whatever reads that later sets it first.
func jumpDirectly(code []instruction) []instruction {
	table, blocks := findTable(code)
	if blocks == 0 {
		return code
	}
	targets := (&reader{rest: []byte(code[table].operands)}).targets()
	out := slices.Clone(code[:table+1])
	// Depth counts from the loop, and open is how many of the table's blocks have not yet ended.
	depth, open := blocks, blocks
	for _, in := range code[table+1:] {
		depth += in.op.nesting()
		open = min(open, depth)
		n := len(out)
		switch {
		case in == op(localGet, resumeAt) && !endsWith(out, op(localSet, resumeAt), op(i32Const, 0)), in.op == brTable:
			return code
		case open < 0 || in != op(br, depth) && in != op(brIf, depth):
		case in.op != br || out[n-2].op != i32Const || out[n-1] != op(localSet, resumeAt):
			return code
		default:
			chosen := targets[min(uint64(out[n-2].n), uint64(len(targets)-1))]
			if level := blocks - int64(chosen); level <= open {
				out, in = out[:n-2], op(br, depth-level)
			}
		}
		out = append(out, in)
	}
	return out
}

// findTable returns the place of the br_table, and the number of blocks between it and the loop. That is
// zero if the function has no such loop.
func findTable(code []instruction) (table int, blocks int64) {
	at := prologue
	if startsWith(code[at:], op(block, void)) {
		at++
	}
	if !startsWith(code[at:], op(loop, void)) {
		return 0, 0
	}
	for at++; startsWith(code[at:], op(block, void)); at++ {
		blocks++
	}
	if at+1 >= len(code) || code[at] != op(localGet, resumeAt) || code[at+1].op != brTable {
		return 0, 0
	}
	return at + 1, blocks
}
