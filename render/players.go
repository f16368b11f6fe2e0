package render

import (
	"image/color"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
)

// PlayersOverlay returns what is drawn over the players' map: their track, nights,
// wrecks and rumours, others, the party, and a wash on the hexes that they have only seen.
func PlayersOverlay(v *view.View) *Overlay {
	m, o := v.Map, new(Overlay)
	for _, r := range v.Rumours {
		o.Rumours = append(o.Rumours, Rumour{m.Hex(r.At), r.Site, r.Text})
	}
	o.Pins = PinsOf(m, v.Pins)
	if v.Token == nil {
		return o
	}
	wash := scene.Alpha(scene.Colour("paper"), 0.24)
	if v.Fogged() {
		o.Tint = func(h hexmap.Hex) color.NRGBA {
			if v.Fog(h) == view.Seen {
				return wash
			}
			return color.NRGBA{}
		}
	}
	size, heading := float64(m.HexSize()), hexmap.Point{X: 1}
	for i, s := range v.Track.Stretches {
		o.Lines = append(o.Lines, Line{Hexes: s.Hexes, Mode: ModeOf(s.By), Skip: float64(s.Start) / size, Short: max(1-float64(s.End)/size, 0)})
		step := s.Hexes[len(s.Hexes)-2:]
		heading = m.Center(step[1].Sub(step[0]))
		next := v.Track.Next
		if next != nil && i == len(v.Track.Stretches)-1 {
			o.Lines = append(o.Lines, Line{Hexes: append(slices.Clone(step), *next), Kind: guideLine, Mode: ModeOf(s.By)})
		}
	}
	for _, n := range v.Track.Nights {
		o.Nights = append(o.Nights, Night{At: SpotOf(m, n.At), Day: n.Day, Mode: ModeOf(n.By)})
	}
	for _, set := range v.Track.Leeway {
		o.Arrows = append(o.Arrows, Arrow{From: At(set.From), To: At(set.To)})
	}
	party := Token{At: SpotOf(m, v.Token.At), Mode: ModeOf(v.Token.By), Name: v.Look.Token}
	if v.Outcome == sim.Wrecked && party.Mode != Foot {
		party.Kind = WreckToken
	} else if v.Outcome == sim.Underway && (party.Mode.afloat() || party.Mode == Air) {
		o.Wind = windOf(v.Weather, party.At, heading)
	}
	for _, w := range v.Track.Wrecks {
		if party.Kind != WreckToken || w.At.At() != v.Token.At.At() {
			o.Tokens = append(o.Tokens, Token{At: SpotOf(m, w.At), Mode: ModeOf(w.By), Kind: WreckToken})
		}
	}
	o.Tokens = append(o.Tokens, sightings(v)...)
	o.Tokens = append(o.Tokens, party)
	if v.Look.Band != "" {
		party.Colour = BandColour(game.Band{Identity: sim.Identity{Band: v.Look.Band}, Colour: v.Look.Colour})
		o.dress(party)
	}
	return o
}

// EveningOverlay is PlayersOverlay with the track of earlier evenings faint, and without their nights.
func EveningOverlay(v *view.View) *Overlay {
	o, t := PlayersOverlay(v), &v.Track
	for i, s := range t.Stretches {
		if s.Evening < t.Evening {
			o.Lines[i].Kind = PastLine
		}
	}
	first := slices.IndexFunc(t.Nights, func(n view.Night) bool { return n.Evening == t.Evening })
	if first < 0 {
		first = len(o.Nights)
	}
	o.Nights = o.Nights[first:]
	return o
}

// SkyIcon is WeatherIcon, with the moon for the sun at night.
func SkyIcon(w weather.Weather, night bool) string {
	icon := WeatherIcon(w)
	if night && (icon == "weather.clear" || icon == "weather.fair") {
		return "weather.night"
	}
	return icon
}

// WeatherIcon returns the name of the glyph for a day's weather.
func WeatherIcon(w weather.Weather) string {
	has := func(conditions ...weather.Condition) bool { return slices.ContainsFunc(conditions, w.Has) }
	wet := has(weather.RainLight, weather.RainHeavy, weather.RainTorrential)
	switch {
	case has(weather.Snow, weather.Blizzard, weather.IceStorm):
		return "weather.snow"
	case wet && w.Wind >= weather.Storm:
		return "weather.storm"
	case has(weather.RainHeavy, weather.RainTorrential):
		return "weather.rain-heavy"
	case wet:
		return "weather.rain-light"
	case has(weather.Fog, weather.Mist):
		return "weather.fog"
	case w.Wind >= weather.Storm || has(weather.Sandstorm):
		return "weather.wind"
	case has(weather.Overcast) || slices.ContainsFunc(w.Conditions, weather.Condition.Own):
		return "weather.overcast"
	case w.Wind == weather.Strong:
		return "weather.fair"
	}
	return "weather.clear"
}
