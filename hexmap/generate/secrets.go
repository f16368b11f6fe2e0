package generate

import "hexcrawl/hexmap"

// What a search must roll for the things that are hidden, and how many there are.
const (
	easiestFind   = 8
	findSpread    = 9
	hexesPerCache = 45
	sitesPerTrail = 4
)

func (w *world) find() int { return easiestFind + w.dice.below(findSpread) }

// bury gives a party reasons to search: small secret sites between the great ones,
// and secret trails to a few.
func (w *world) bury() {
	const longestTrail = 200
	clear(w.taken)
	for h := range w.m.Places() {
		i, _ := w.m.Index(h)
		w.take(w.taken, i, 1)
	}
	wilds := w.best(func(i int) int32 {
		if wildSites[w.terrain(i)] == nil || w.hasRoad(i) {
			return 0
		}
		return 1 + int32(w.dice.below(full))
	})
	for _, i := range w.spaced(wilds, w.taken, w.landHexes()/hexesPerCache+1, 2) {
		p := w.wildSite(i)
		p.Secret = true
		w.m.SetPlace(w.m.AtIndex(i), p)
	}
	hidden := 0
	for h, p := range w.m.Places() {
		if !p.Secret {
			continue
		}
		p.Find = w.find()
		w.m.SetPlace(h, p)
		if hidden%sitesPerTrail == 0 {
			i, _ := w.m.Index(h)
			w.hideTrail(w.way(i, longestTrail, w.leadsOn(i)))
		}
		hidden++
	}
}

func (w *world) hideTrail(way []hexmap.Edge) {
	find := w.find()
	for _, e := range way {
		if w.m.SecretRoad(e) == hexmap.NoRoad {
			w.m.SetSecretRoad(e, hexmap.Trail)
			w.m.SetRoadFind(e, find)
		}
	}
}
