package jumps

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// An opcode is the first byte of an instruction.
type opcode byte

const (
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBranch       opcode = 0x0c
	opBranchIf     opcode = 0x0d
	opBranchTable  opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opSelect       opcode = 0x1b
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opLastStore    opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opConst32      opcode = 0x41
	opConst64      opcode = 0x42
	opFloat32      opcode = 0x43
	opFloat64      opcode = 0x44
	opLastPlain    opcode = 0xc4
	opExtended     opcode = 0xfc
)

// The extended instructions that Go writes. Conversions have no operands.
const (
	lastConversion = 7
	memoryCopy     = 10
	memoryFill     = 11
)

var errCutShort = errors.New("the module is cut short")

// A reader takes values from the front of some bytes, and keeps its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return r.err == nil && len(r.rest) > 0 }

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.err = errCutShort
		return make([]byte, 1)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number reads an integer of either sign. Its value is right only if it is not negative.
func (r *reader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)[0]
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// sized reads a length, and then so many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// An instruction is one of a function's.
type instruction struct {
	op      opcode
	operand int   // the first, if it has any
	table   []int // of a branch by table
	bytes   []byte
}

func (i instruction) is(op opcode, operand int) bool { return i.op == op && i.operand == operand }

// instruction reads one. A kind that Go does not write today is an error, since its length is unknown.
func (r *reader) instruction() instruction {
	start := r.rest
	i := instruction{op: opcode(r.take(1)[0])}
	op := i.op
	switch {
	case op == opBranchTable:
		for n := r.number(); n >= 0 && r.err == nil; n-- {
			i.table = append(i.table, r.number())
		}
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		i.operand = r.number()
		r.number()
	case op >= opBlock && op <= opIf, op == opBranch, op == opBranchIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opConst64:
		i.operand = r.number()
	case op == opFloat32:
		r.take(4)
	case op == opFloat64:
		r.take(8)
	case op == opExtended:
		r.extended()
	case op <= opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect, op > opFloat64 && op <= opLastPlain:
	default:
		r.err = fmt.Errorf("unknown instruction %#x", op)
	}
	i.bytes = start[:len(start)-len(r.rest)]
	return i
}

func (r *reader) extended() {
	kind := r.number()
	switch {
	case kind == memoryCopy:
		r.take(2)
	case kind == memoryFill:
		r.take(1)
	case kind > lastConversion:
		r.err = fmt.Errorf("unknown instruction %#x %d", opExtended, kind)
	}
}
