package weather

import (
	"cmp"
	"maps"
	"slices"
)

// A Sky is all that the rules say of how weather comes about: the tables, and the
// seasons and climates that are made from them.
type Sky struct {
	*Tables
	SeasonRules  map[Season]SeasonRule
	ClimateRules map[Climate]ClimateRule
	Conditions   []Condition // every one that the rules have
}

// A SeasonRule adds a season, or changes a stock one.
type SeasonRule struct {
	Like  Season `toml:"like,omitempty"`         // the season that gives whatever is left out: summer, unless told; one like winter bears a sled
	Winds []Wind `toml:"winds,inline"`           // its 11 winds, for 2 to 12 on 2d6
	Table Table  `toml:"table,inline,omitempty"` // one draw a day in place of the rolls for rain and temperature, for the climates that have none
}

// A ClimateRule adds a climate, or changes a stock one.
type ClimateRule struct {
	Like  Climate `toml:"like,omitempty"`         // the climate that gives whatever is left out: temperate, unless told
	Table Table   `toml:"table,inline,omitempty"` // one draw a day, in the seasons for which it has a row
}

// Seasons returns the seasons in the order of the year, and then any that no month has.
func (t *Sky) Seasons() []Season {
	var seasons []Season
	add := func(s Season) {
		if t.hasSeason(s) && !slices.Contains(seasons, s) {
			seasons = append(seasons, s)
		}
	}
	for _, m := range t.Months {
		add(m.Season)
	}
	for _, s := range slices.Concat(sorted(t.Winds), sorted(t.SeasonRules)) {
		add(s)
	}
	return seasons
}

// ClimateIDs returns the climates, in alphabetical order.
func (t *Sky) ClimateIDs() []Climate {
	ids := slices.Concat(sorted(t.Climates), sorted(t.ClimateRules))
	slices.Sort(ids)
	return slices.Compact(ids)
}

func sorted[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

func (t *Sky) hasSeason(s Season) bool {
	_, made := t.SeasonRules[s]
	return made || t.Winds[s] != nil
}

// seasonLike returns the season that another builds on, or "".
func (t *Sky) seasonLike(s Season) Season {
	rule, made := t.SeasonRules[s]
	if made && t.Winds[s] == nil {
		return cmp.Or(rule.Like, Summer)
	}
	return rule.Like
}

// climateLike returns the climate that another builds on, or "".
func (t *Sky) climateLike(c Climate) Climate {
	rule, made := t.ClimateRules[c]
	if made && c != Temperate && !t.complete(c) {
		return cmp.Or(rule.Like, Temperate)
	}
	return rule.Like
}

// complete reports whether a climate has a pattern for each row of winds.
func (t *Sky) complete(c Climate) bool {
	for s := range t.Winds {
		_, has := t.Climates[c][s]
		if !has {
			return false
		}
	}
	return true
}

// lineage returns an id and those that it is like, nearest first. It stops
// before any would come again.
func lineage[T ~string](id T, like func(T) T) (line []T) {
	for id != "" && !slices.Contains(line, id) {
		line = append(line, id)
		id = like(id)
	}
	return line
}

// Rows are what a day's weather is rolled on, in one season of one climate.
type Rows struct {
	Winds []Wind
	Pattern
	Table  Table // in place of the Pattern, unless it is empty
	Wintry bool  // the season is winter, or like it
}

// At returns the rows for a season in a climate.
func (t *Sky) At(c Climate, s Season) Rows {
	seasons := lineage(s, t.seasonLike)
	rows := t.ofClimate(cmp.Or(c, Temperate), seasons)
	rows.Wintry = slices.Contains(seasons, Winter)
	for _, s := range seasons {
		rule := t.SeasonRules[s]
		if rows.Winds == nil {
			rows.Winds = rule.Winds
		}
		if rows.Winds == nil {
			rows.Winds = t.Winds[s]
		}
		if rows.Table == nil {
			rows.Table = rule.Table.in(seasons)
		}
	}
	return rows
}

// ofClimate returns the nearest table or pattern that a climate has for a season's lineage.
func (t *Sky) ofClimate(c Climate, seasons []Season) Rows {
	for _, c := range lineage(c, t.climateLike) {
		table := t.ClimateRules[c].Table.in(seasons)
		if table != nil {
			return Rows{Table: table}
		}
		for _, s := range seasons {
			pattern, has := t.Climates[c][s]
			if has {
				return Rows{Pattern: pattern}
			}
		}
	}
	return Rows{}
}

// MaySnow reports whether the rows can bring snow.
func (r *Rows) MaySnow() bool {
	if r.Table == nil {
		return r.Snows
	}
	return slices.ContainsFunc(r.Table, func(d Draw) bool { return Snowing(d.Conditions) || Snowing(d.Again) })
}

// Snowing reports whether some conditions lay snow.
func Snowing(conditions []Condition) bool {
	return slices.Contains(conditions, Snow) || slices.Contains(conditions, Blizzard)
}
