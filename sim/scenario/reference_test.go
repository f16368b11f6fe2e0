package scenario

import (
	"maps"
	"slices"
	"testing"

	"hexcrawl/docs/manual"
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/rules"
)

func TestReferenceOfTheFile(t *testing.T) {
	keys := manual.Keys{T: t, Closed: []string{
		"rules", "played.cues", "played.events", "played.dawn", "played.held", "played.paused", "played.dusk", "played.band",
	}}
	manual.Keep(t, "file-keys.md", "keys", keys.Of(file{Format: 1, Setup: sim.NewSetup(nil)}))
	manual.Keep(t, "file-format.md", "orders", manual.Choices[sim.Action](t, "do"))

	var terrains [][]string
	for _, terrain := range slices.Sorted(maps.Keys(rules.Default().Terrain)) {
		terrains = append(terrains, []string{manual.Code(hexmap.Legend(nil).Code(terrain)), manual.Code(terrain.String())})
	}
	manual.Keep(t, "file-format.md", "terrain", manual.Table([]string{"Code", "Id"}, terrains))
}

func TestReferenceOfTheRules(t *testing.T) {
	keys := manual.Keys{T: t, Comments: manual.DataComments(t, "assets/rules/*.toml")}
	manual.Keep(t, "rule-tables.md", "keys", keys.Of(*rules.Default()))
	manual.Keep(t, "packs.md", "when", manual.Choices[rules.Occasion](t, "when"))

	var tags [][]string
	comments := manual.Declared(t, "Tag", "sim/rules")
	for _, tag := range slices.Sorted(maps.Keys(comments)) {
		tags = append(tags, []string{manual.Code(tag), manual.Described(t, tag, comments[tag])})
	}
	manual.Keep(t, "packs.md", "tags", manual.Table([]string{"Word", "Holds when"}, tags))

	for _, p := range rules.Packs()[1:] {
		numbers := *p.Rules()
		numbers.Pack = rules.Pack{}
		text := manual.Changes(numbers, *rules.Default(), "../rule-tables.md", "allowance", "pace", "going", "terrain", "way", "check")
		manual.Keep(t, "packs/"+p.ID()+".md", "numbers", text)
	}
}
