package idle

import (
	"maps"
	"slices"

	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
)

func (f *file) unladen() bool { return f.noBand((*party.Party).Laden) }

// strayConditions is the GM's conditions that nothing in the file brings about. That is
// how a stock one looks when its id is misspelt.
func strayConditions(f *file) (keys []string) {
	r := f.Rules
	brought := slices.Concat(slices.Collect(maps.Values(r.Weather.Rain)), slices.Collect(maps.Values(r.Weather.Snow)))
	var rows weather.Table
	for _, c := range r.Climate {
		rows = append(rows, c.Table...)
	}
	for _, s := range r.Season {
		rows = append(rows, s.Table...)
	}
	for _, d := range rows {
		brought = slices.Concat(brought, d.Conditions, d.Again)
	}
	for _, pin := range f.Weather.Pins {
		brought = append(brought, pin.Conditions...)
	}
	for _, o := range f.Orders {
		if o.Weather != nil {
			brought = append(brought, o.Weather.Conditions...)
		}
	}
	for _, c := range r.Sky().Conditions {
		if c.Own() && !slices.Contains(brought, c) {
			keys = append(keys, "rules.condition."+string(c))
		}
	}
	return keys
}

// strayClimates is the GM's climates that no hex has, and that no other is like.
func strayClimates(f *file) (keys []string) {
	used := []weather.Climate{f.Weather.Climate}
	for _, r := range f.Map.Regions() {
		used = append(used, weather.Climate(r.Climate))
	}
	for _, c := range f.Rules.Climate {
		used = append(used, c.Like)
	}
	for _, c := range slices.Sorted(maps.Keys(f.Rules.Climate)) {
		if f.Rules.Weather.Climates[c] == nil && !slices.Contains(used, c) {
			keys = append(keys, "rules.climate."+string(c))
		}
	}
	return keys
}

func strayKinds(f *file) (keys []string) {
	for _, t := range f.Rules.StrayKinds() {
		keys = append(keys, "rules.terrain."+t.String()+".kind")
	}
	return keys
}
