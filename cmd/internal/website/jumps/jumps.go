// Package jumps shortens the jumps of a WebAssembly module that Go has built.
//
// So that a goroutine can resume anywhere, Go makes each function a loop around a table of
// its blocks, and every jump sets local 0 and goes round by that table. A browser cannot
// see through this, and nor can wasm-opt. A jump forward needs neither the loop nor the
// local, and making it direct takes a third off the time of branchy code.
package jumps

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	// nextBlock is the local that the table is read by. Go reads it nowhere else
	// without first setting it.
	nextBlock = 0
)

// Shorten returns a module that does the same, with each jump forward made directly.
func Shorten(module []byte) ([]byte, error) {
	r := reader{rest: module}
	if string(r.take(len(header))) != header {
		return nil, errors.New("not a WebAssembly module")
	}
	out := []byte(header)
	for r.more() {
		id, section := r.take(1)[0], r.sized()
		if id == codeSection && r.err == nil {
			section, r.err = shortenAll(section)
		}
		out = appendSized(append(out, id), section)
	}
	return out, r.err
}

func shortenAll(section []byte) ([]byte, error) {
	r := reader{rest: section}
	count := r.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for n := range count {
		body, err := shortenOne(r.sized())
		err = cmp.Or(r.err, err)
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", n, err)
		}
		out = appendSized(out, body)
	}
	return out, nil
}

func shortenOne(body []byte) ([]byte, error) {
	r := reader{rest: body}
	for kinds := r.number(); kinds > 0 && r.err == nil; kinds-- {
		r.number() // how many locals
		r.take(1)  // of which type
	}
	out := slices.Clone(body[:len(body)-len(r.rest)])
	var code []instruction
	for r.more() {
		code = append(code, r.instruction())
	}
	if r.err != nil {
		return nil, r.err
	}
	var w walk
	for len(code) > 0 {
		label, direct := w.forward(code)
		if direct {
			out = binary.AppendUvarint(append(out, byte(opBranch)), uint64(label))
			code = code[3:]
			continue
		}
		w.pass(code)
		out = append(out, code[0].bytes...)
		code = code[1:]
	}
	return out, nil
}

// A walk goes through a function's instructions. A depth counts the blocks that are open.
type walk struct {
	depth   int
	loop    int   // the depth of the loop around the table
	targets []int // for each entry of the table, the depth of the block whose end it goes to
	open    int   // the depth down to which those blocks have not yet ended
}

// pass steps over the first of some instructions.
func (w *walk) pass(code []instruction) {
	switch code[0].op {
	case opLoop:
		w.depth++
		if w.targets == nil {
			w.findTable(code[1:])
		}
	case opBlock, opIf:
		w.depth++
	case opEnd:
		w.depth--
		w.open = min(w.open, w.depth)
	default:
	}
}

// findTable notes the table, if the body of a loop begins with it.
func (w *walk) findTable(code []instruction) {
	blocks := 0
	for blocks < len(code) && code[blocks].op == opBlock {
		blocks++
	}
	code = code[blocks:]
	if len(code) < 2 || !code[0].is(opLocalGet, nextBlock) || code[1].op != opBranchTable {
		return
	}
	w.loop = w.depth
	w.open = w.depth + blocks
	for _, label := range code[1].table {
		w.targets = append(w.targets, w.open-label)
	}
}

// forward reports whether the first three instructions jump forward by the table, and
// returns the label that goes there directly.
func (w *walk) forward(code []instruction) (label int, ok bool) {
	if len(code) < 3 || w.open < w.loop || code[0].op != opConst32 || !code[1].is(opLocalSet, nextBlock) ||
		!code[2].is(opBranch, w.depth-w.loop) {
		return 0, false
	}
	entry := code[0].operand
	if entry < 0 || entry >= len(w.targets) || w.targets[entry] > w.open {
		return 0, false
	}
	return w.depth - w.targets[entry], true
}
