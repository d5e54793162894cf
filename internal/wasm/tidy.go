package wasm

// tidy shortens some runs of instructions. Most are conversions, since Go keeps even addresses in 64 bits.
func tidy(code []instruction) (out []instruction) {
	for _, in := range code {
		out = append(out, in)
		for {
			taken, shorter := shorten(out)
			if taken == 0 {
				break
			}
			out = append(out[:len(out)-taken], shorter...)
		}
	}
	return out
}

// shorten returns how many instructions at the end can be replaced, and by what.
func shorten(code []instruction) (taken int, shorter []instruction) {
	var last [4]instruction
	copy(last[max(4-len(code), 0):], code[max(len(code)-4, 0):])
	a, b, c, d := last[0], last[1], last[2], last[3]
	switch {
	case b == op(ifThen, void) && c.op == br && c.n > 0 && d.op == end:
		return 3, []instruction{op(brIf, c.n-1)}
	case c.op == i64ExtendU && d.op == i32WrapI64:
		return 2, nil
	case a.op == i64ExtendU && b.op == i64Const && c.op == i64Add && d.op == i32WrapI64:
		return 4, []instruction{op(i32Const, int64(int32(b.n))), op(i32Add, 0)}
	case a == op(localGet, stackPointer) && b.op == i32Const && b.n >= 0 && c.op == i32Add && d.loadsWithNoOffset():
		alignment := []byte(d.operands[:1])
		return 3, []instruction{{op: d.op, operands: string(appendUnsigned(alignment, int(b.n)))}}
	}
	return 0, nil
}

func (in instruction) loadsWithNoOffset() bool {
	return firstLoad <= in.op && in.op <= lastLoad && len(in.operands) == 2 && in.operands[1] == 0
}
