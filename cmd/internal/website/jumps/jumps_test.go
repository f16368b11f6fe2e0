package jumps

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

const void = 0x40

var (
	block = []byte{byte(opBlock), void}
	loop  = []byte{byte(opLoop), void}
	when  = []byte{byte(opLocalGet), 1, byte(opIf), void}
	end   = []byte{byte(opEnd)}
	table = []byte{byte(opLocalGet), 0, byte(opBranchTable), 2, 0, 1, 2}
)

func branch(label byte) []byte { return []byte{byte(opBranch), label} }

func byTable(entry, label byte) []byte {
	return append([]byte{byte(opConst32), entry, byte(opLocalSet), 0}, branch(label)...)
}

// module has one function, with no locals of its own.
func module(code ...[]byte) []byte {
	body := slices.Concat([]byte{0}, slices.Concat(code...), end)
	return appendSized([]byte(header+"\x0a"), appendSized([]byte{1}, body))
}

// threeParts is a function as Go lays it out.
func threeParts(first, second, third []byte) []byte {
	return module(loop, block, block, block, table, end, first, end, second, end, third, end)
}

func TestOnlyJumpsForwardAreMadeDirect(t *testing.T) {
	inIf := func(code []byte) []byte { return slices.Concat(when, code, end) }
	// These bytes are a float's, and only look like a jump.
	float := slices.Concat([]byte{byte(opFloat64)}, byTable(2, 2), []byte{0, 0})
	for name, c := range map[string]struct{ from, want []byte }{
		"to the next part":   {threeParts(byTable(1, 2), nil, nil), threeParts(branch(0), nil, nil)},
		"over a part":        {threeParts(byTable(2, 2), nil, nil), threeParts(branch(1), nil, nil)},
		"from within an if":  {threeParts(nil, inIf(byTable(2, 2)), nil), threeParts(nil, inIf(branch(1)), nil)},
		"back":               {threeParts(nil, nil, inIf(byTable(1, 1))), nil},
		"to its own start":   {threeParts(nil, inIf(byTable(1, 2)), nil), nil},
		"not to the loop":    {threeParts(byTable(2, 0), nil, nil), nil},
		"in a constant":      {threeParts(float, nil, nil), nil},
		"with no table":      {module(loop, block, byTable(1, 1), end, end), nil},
		"in some later loop": {module(loop, block, block, block, table, end, end, end, end, loop, byTable(2, 0), end), nil},
	} {
		if c.want == nil {
			c.want = c.from
		}
		got, err := Shorten(c.from)
		if err != nil || !bytes.Equal(got, c.want) {
			t.Errorf("%s: got % x, %v; want % x", name, got, err, c.want)
		}
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	whole := threeParts(nil, nil, nil)
	for want, from := range map[string][]byte{
		"not a WebAssembly module": []byte("#!/bin/sh\n"),
		"cut short":                whole[:len(whole)-3],
		"unknown instruction 0xfd": module([]byte{0xfd, 0}),
	} {
		_, err := Shorten(from)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
