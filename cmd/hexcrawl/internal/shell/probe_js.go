//go:build window

package shell

import (
	"encoding/json"
	"syscall/js"
)

// A probe tells the browser's tests what is on the screen. The page's probe(callback) is
// answered at the start of the next frame.
type probe struct{ waiting []js.Value }

func (p *probe) listen() {
	loadDice()
	js.Global().Set("probe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.waiting = append(p.waiting, args[0])
		return nil
	}))
}

func (p *probe) answer(s *shell) (asked bool) {
	waiting := p.waiting
	p.waiting = nil
	for _, callback := range waiting {
		data, _ := json.Marshal(s.report()) // it holds nothing that JSON cannot
		callback.Invoke(string(data))
	}
	return len(waiting) > 0
}
