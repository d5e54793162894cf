package vm

import (
	"fmt"

	"sandbox/scripting/internal/lua/compile"
)

func (tr *translator) register(index int) register { return tr.registers(index, 1) }

// registers returns the first of several. The loop checks no register, so it is done here.
func (tr *translator) registers(first, count int) register {
	if first+max(count, 1) > tr.compiled.Registers {
		panic(fmt.Sprintf("register %d lies outside a frame of %d", first+count-1, tr.compiled.Registers))
	}
	return register(first) * oneRegister
}

// operand returns the register that has an operand. A constant is put in one of the scratch registers.
func (tr *translator) operand(operand, scratch int) register {
	index, isConstant := compile.ConstantIndex(operand)
	if !isConstant {
		return tr.register(operand)
	}
	r := register(tr.compiled.Registers+scratch) * oneRegister
	tr.load(r, tr.constant(index).value)
	return r
}

func (tr *translator) constant(index int) key {
	name, n, isString := tr.compiled.Constant(index)
	if isString {
		return tr.machine.names.keyOf(name)
	}
	return keyOf(Number(n))
}

// constantIn returns the constant that an operand stands for, or Nil if it is a register.
func (tr *translator) constantIn(operand int) key {
	if index, isConstant := compile.ConstantIndex(operand); isConstant {
		return tr.constant(index)
	}
	return key{}
}
