package rulespanel

import (
	"maps"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/sim/field"
)

// patience is how long a frame waits for an answer. Most come sooner; counting
// the chances of a long poison or swim can take a second.
const patience = 15 * time.Millisecond

type answer struct {
	result *field.Result
	err    error
}

// waiting reports whether the answer on show is not that of the query.
func (p *panel) waiting() bool { return p.answered != p.asked }

// work starts on the query in the background, unless an earlier one is still
// being worked out: that cannot be stopped, and the latest will follow it.
func (p *panel) work() {
	if p.working || !p.waiting() {
		return
	}
	rule, scene, query, asked := *p.rule, p.scene, p.query, p.asked
	query.Values = maps.Clone(query.Values) // the scene needs no copy: edits replace the rules and the party
	taken, ready := false, make(chan answer, 1)
	take := func(result *field.Result, err error) {
		if taken {
			return
		}
		taken, p.working = true, false
		if asked == p.asked {
			p.answer, p.answered = answer{result, err}, asked
		}
	}
	p.working = true
	desk.Go(p.Desk, func(*desk.Job) (*field.Result, error) {
		result, err := rule.Run(scene, query)
		ready <- answer{result, err}
		return result, err
	}, take)
	select {
	case a := <-ready:
		take(a.result, a.err)
	case <-time.After(patience):
	}
}
