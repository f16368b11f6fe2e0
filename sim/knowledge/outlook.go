package knowledge

import (
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/rules"
)

// A vantage is all that decides what the party sees, so that it is worded only when it changes.
type vantage struct {
	at       hexmap.Hex
	medium   sim.Medium
	sight    sight
	murk     rules.Visibility
	adrift   bool
	revision hexmap.Revision // of their map
}

// lookOut fills in what they see. The ground comes from their own map, around the hex
// that they believe they are in, so it tells no more than that map does.
func (f *follower) lookOut(day *sim.Day, t event.Clock) {
	v, w := f.view, f.world
	at := v.Map.Hex(v.Token.At.At())
	now := vantage{
		at:       at,
		medium:   sim.TraitsOf(v.Token.By).Medium,
		sight:    sight{radius: f.settings.Radius},
		adrift:   f.knows,
		revision: v.Map.Revision(),
	}
	if f.settings.Radius == nil {
		now.murk = f.visibility(day, t, v.Weather)
		now.sight = sightOf(w, v.Map.Terrain(at), now.murk)
	}
	if now == f.vantage && v.Outlook != "" {
		return
	}
	f.vantage = now
	o := journal.Outlook{Map: v.Map, At: at, Medium: now.medium, Murk: now.murk, Adrift: now.adrift}
	o.Hemmed = f.settings.Radius == nil && w.Terrain(v.Map.Terrain(at)).Dense
	seen := map[hexmap.Hex]bool{}
	now.sight.each(w, v.Map, at, func(offset hexmap.Hex, far bool) {
		h := at.Add(offset)
		switch {
		case h == at || !v.Map.Has(h):
		case far:
			o.Peaks = append(o.Peaks, h)
		case !seen[h]: // a peak within the horizon comes twice
			seen[h] = true
			o.Near = append(o.Near, h)
		}
	})
	v.Outlook = o.String()
}
