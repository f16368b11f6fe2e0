package render

import (
	"slices"

	"hexcrawl/render/scene"
	"hexcrawl/sim/view"
)

// sightings returns a marker for each band that the players have seen. All strangers
// look alike, but for how they were travelling.
func sightings(v *view.View) (markers []Token) {
	for _, s := range v.Others {
		t := Token{At: SpotOf(v.Map, s.At), Mode: ModeOf(s.By), Kind: StrangerToken, Caption: s.Caption()}
		if s.Friend {
			t.Kind = FriendToken
		}
		markers = append(markers, t)
	}
	return markers
}

// Marks reports whether a token stands for where another band was last seen.
func (k TokenKind) Marks() bool { return k == StrangerToken || k == FriendToken }

// unstack moves each marker down until it hides neither the party, which is the last of
// the tokens, nor an earlier marker.
func (d *drawing) unstack(tokens []Token, seats []scene.Point) {
	reach := 2.2 * d.tokenRadius(FriendToken)
	var taken []scene.Point
	for i, t := range tokens {
		if !t.Kind.Marks() {
			continue
		}
		hides := func(other scene.Point) bool { return other.Sub(seats[i]).Len() < reach }
		for i < len(seats)-1 && hides(seats[len(seats)-1]) {
			seats[i].Y += 0.6 * reach
		}
		for slices.ContainsFunc(taken, hides) {
			seats[i].Y += reach + 24*d.px // room for a caption
		}
		taken = append(taken, seats[i])
	}
}

// aboveSite lifts a marker, so that it hides neither a site nor the name under that.
func (t *tracks) aboveSite(at scene.Point) scene.Point {
	beside := t.besideSite(at)
	if beside == at {
		return at
	}
	return beside.Add(scene.Pt(0.3, -0.35).Mul(t.r))
}
