package planmode

import (
	"fmt"
	"slices"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/world"
)

// daysASecond is how fast a trial journey is shown.
const daysASecond = 1.5

// A watch is one trial journey being shown. It leaves the document alone.
type watch struct {
	draft   *draft
	seed    int64
	days    sim.Journey
	others  []plan.Passage
	at      float64 // days since it began
	shown   float64 // the time that the camera last followed
	playing bool
	ticked  time.Time
	before  hexmap.Point // where the camera was
}

func (m *mode) watchRun(d *draft, seed int64) {
	var others []plan.Passage
	desk.Wait(m.Desk, "Playing the journey", func(j *desk.Job) (days sim.Journey, _ error) {
		if d.among != nil {
			others = plan.Passages(d.among, d.from, seed)
			return plan.Replay(d.among, d.from, seed), nil
		}
		e := d.engine.Trip().WithSeed(seed)
		for s := d.from; s.Outcome == sim.Underway && j.Err() == nil; s = days[len(days)-1].Latest {
			days = append(days, e.Play(s))
		}
		return days, nil
	}, func(days sim.Journey) {
		if len(days) > 0 && d == m.now {
			m.watch = &watch{draft: d, seed: seed, days: days, others: others, playing: true, ticked: time.Now(), before: m.Camera.Center}
		}
	})
}

func (m *mode) stopWatching() {
	if m.watch != nil {
		m.Camera.Center, m.watch = m.watch.before, nil
	}
}

func (m *mode) tick(now time.Time) {
	w := m.watch
	if w == nil {
		return
	}
	end := float64(len(w.days))
	if w.playing {
		w.at = min(w.at+now.Sub(w.ticked).Seconds()*daysASecond, end)
		w.playing = w.at < end
		m.UI.Redraw()
	}
	w.ticked = now
}

// moment returns how many days have begun, and the time on the last of them.
func (w *watch) moment() (days int, t event.Clock) {
	days = min(int(w.at)+1, len(w.days))
	return days, event.Clock((w.at - float64(days-1)) * float64(w.days[days-1].End()+1))
}

func (m *mode) watchView() desk.View {
	w := m.watch
	days, t := w.moment()
	o := render.JourneyOverlay(w.draft.engine, w.days[:days], t)
	if w.at != w.shown {
		w.shown = w.at
		m.Camera.Show(o.Locate(m.Map(), o.Tokens[len(o.Tokens)-1].At))
	}
	c := m.current()
	if c != nil {
		o.Lines = append(alternative(c), o.Lines...)
	}
	o.Tokens = append(m.watchedOthers(world.Moment{Day: w.days[days-1].Number, Time: t}), o.Tokens...)
	last := w.days.Last()
	toggle := ui.IconButton("pause", "Pause", func() { w.playing = false })
	if !w.playing {
		toggle = ui.IconButton("play", "Play", func() {
			w.playing = true
			if w.at >= float64(len(w.days)) {
				w.at = 0
			}
		})
	}
	return desk.View{Overlay: o, Hint: "One of the trial journeys; Escape goes back to the plan", Panel: ui.Column(
		ui.Section("A trial journey", ui.Label(fmt.Sprint("Seed ", w.seed)).Color(ui.Dim).Size(12),
			ui.Title(fmt.Sprintf("%s on day %d", ui.Words(last.Latest.Outcome.String()), last.Number)),
			ui.Row(toggle, ui.Slider(w.at/float64(len(w.days)), func(share float64) {
				w.at, w.playing = share*float64(len(w.days)), false
			}).Grow().Name("Time"))),
		ui.Scroll(m.watchJournal(days, t)).Follow(),
		ui.Row(ui.Button("Back to the plan", m.back),
			ui.Button("Use these dice", m.keepSeed).Grow().Tip("Give the journey this seed, so that Play goes the same way").
				Disabled(w.draft.from.Today.Dawned), // a day that has begun keeps its dice
		).PadXY(ui.Padding, 10),
	).Gap(0)}
}

// watchedOthers returns the tokens of the other bands at a moment of the trial.
func (m *mode) watchedOthers(now world.Moment) (tokens []render.Token) {
	for _, p := range m.watch.others {
		s, there := p.At(now)
		if there {
			b := m.Game.Describe(p.Who)
			tokens = append(tokens, render.Token{
				At: render.SpotOf(m.Map(), s.At), Mode: render.ModeOf(s.By), Kind: render.OtherBandToken,
				Caption: b.Name, Name: b.Token, Colour: render.BandColour(b),
			})
		}
	}
	return tokens
}

// journalDays is how many of the latest days are told.
const journalDays = 30

func (m *mode) watchJournal(days int, t event.Clock) *ui.Node {
	told := ui.Column().PadXY(ui.Padding, 10).Gap(3)
	for i := max(days-journalDays, 0); i < days; i++ {
		day := m.watch.days[i]
		events := day.Events
		if i == days-1 {
			events = event.Until(events, t)
		}
		told.Add(ui.Display(fmt.Sprint("Day ", day.Number)))
		for _, l := range slices.DeleteFunc(journal.Lines(m.watch.draft.setup.Map, events), func(l journal.Line) bool { return l.Minor }) {
			line := ui.Text(l.Text).Size(12)
			if l.Secret {
				line.Color(ui.Secret)
			}
			told.Add(line)
		}
	}
	return told
}

func (m *mode) keepSeed() {
	seed := m.watch.seed
	m.UI.Warn(m.change("change the seed", func(s *sim.Setup) { s.Seed = seed }))
	m.UI.Toast(fmt.Sprintf("The journey now has seed %d.", seed))
}
