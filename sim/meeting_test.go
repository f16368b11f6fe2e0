package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
)

func table(name string, keys ...string) string {
	return fmt.Sprintf("[[encounters.table]]\nname = %q\n%s\n", name, strings.Join(keys, "\n"))
}

func typedNth(purpose string, nth, value int) string {
	return typed(1, purpose, value) + fmt.Sprintf("nth = %d\n", nth)
}

// restingDay is a day in one hex of grassland.
func restingDay(more ...string) trip {
	return trip{top: "day_limit = 1", terrain: "gr gr", more: rest(2) + strings.Join(more, "")}
}

func textsMet(j sim.Journey) string {
	var texts []string
	for _, e := range events(j, event.Encounter) {
		texts = append(texts, e.Text)
	}
	return strings.Join(texts, ", ")
}

func TestWhatIsMet(t *testing.T) {
	const crow, hare = "entries = [{text = 'a crow'}]", "entries = [{text = 'a hare'}]"
	byDay := typedNth("encounter", 1, 1) + typedNth("encounter", 2, 6)
	twoDice := table("A", "dice = '2d6'", "entries = [{roll = '8+', text = 'high'}, {roll = 7, text = 'seven'}, {roll = '2–6', text = 'low'}]")
	percent := table("A", "dice = 'd%'", "entries = [{roll = '01-95', text = 'common'}, {roll = '96-00', text = 'rare'}]")
	calling := table("Travellers", "entries = [{text = 'a monk'}, {text = '2d4 pilgrims'}]") +
		table("Road", "entries = [{text = 'a crow'}, {text = 'at a ford', table = 'travellers'}]")
	for name, c := range map[string]struct{ more, want string }{
		"on the chance":          {table("A", "chance = '2 in 6'", crow) + typedNth("encounter", 1, 2) + typedNth("encounter", 2, 3), "a crow"},
		"a chance in a hundred":  {table("A", "chance = '15%'", crow) + typedNth("encounter", 1, 16) + typedNth("encounter", 2, 15), "a crow"},
		"the closest sets it":    {table("A", "chance = '6 in 6'", crow) + table("B", "terrain = ['gr']", "chance = '0 in 6'", hare), ""},
		"a safe hex":             {table("A", "chance = '6 in 6'", crow) + place("01.01", "safe = true"), ""},
		"beside a safe hex":      {table("A", "chance = '6 in 6'", crow) + place("02.01", "safe = true"), "a crow, a crow"},
		"2d6 showing 6":          {twoDice + byDay + typed(1, "encounter-table", 6), "low"},
		"2d6 showing 7":          {twoDice + byDay + typed(1, "encounter-table", 7), "seven"},
		"2d6 showing 12":         {twoDice + byDay + typed(1, "encounter-table", 12), "high"},
		"d100 showing 95":        {percent + byDay + typed(1, "encounter-table", 95), "common"},
		"d100 showing 00":        {percent + byDay + typed(1, "encounter-table", 100), "rare"},
		"a call":                 {calling + byDay + typed(1, "encounter-table", 2) + typed(1, "encounter-number", 5), "at a ford: 5 pilgrims"},
		"a call has its own die": {calling + byDay + typedNth("encounter-table", 1, 2) + typedNth("encounter-table", 3, 1), "at a ford: a monk"},
		"a called table waits":   {calling + byDay + typed(1, "encounter-table", 1), "a crow"},
		"unless it applies":      {table("A", "applies = true", hare) + table("B", "entries = [{text = 'b', table = 'A'}]") + byDay, "a hare"},
		"one that does not":      {table("A", "applies = false", hare) + byDay, ""},
		"a row of nothing":       {table("A", "entries = [{nothing = true}]") + byDay, ""},
		"ordered in a safe hex":  {table("A", crow) + place("01.01", "safe = true") + order(1, 3, "encounter"), "a crow"},
		"ordered by name":        {table("A", "chance = '0 in 6'", crow) + table("B", "applies = false", hare) + order(1, 3, "encounter", "table = 'B'"), "a hare"},
		"ordered twice": {table("A", "chance = '0 in 6'", "entries = [{text = 'one'}, {text = 'two'}]") + order(1, 3, "encounter") +
			order(1, 3, "encounter") + typedNth("encounter-table", 1001, 2) + typedNth("encounter-table", 2001, 1), "two, one"},
	} {
		got := textsMet(restingDay(c.more).play(t))
		if got != c.want {
			t.Errorf("%s: met %q, want %q", name, got, c.want)
		}
	}
}

func TestSurpriseAndReaction(t *testing.T) {
	wolves := table("A", "entries = [{text = 'wolves', note = 'Starving'}]")
	rolls := func(party, other, reaction int) string {
		return typed(1, "encounter", 1) + typed(1, "surprise", party) + typed(1, "surprise-other", other) + typed(1, "reaction", reaction)
	}
	for more, want := range map[string]event.Met{
		wolves + rolls(2, 3, 2):  {Surprised: event.OurSide, Reaction: "hostile", Note: "Starving"},
		wolves + rolls(3, 2, 8):  {Surprised: event.OtherSide, Reaction: "wary", Note: "Starving"},
		wolves + rolls(1, 1, 9):  {Surprised: event.BothSides, Reaction: "civil", Note: "Starving"},
		wolves + rolls(3, 3, 12): {Surprised: event.NeitherSide, Reaction: "helpful", Note: "Starving"},
		wolves + rolls(1, 1, 2) + "[rules.encounter]\nsurprise = false\nreaction = false": {Note: "Starving"},
		table("A", "entries = [{text = 'a well', thing = true}]") + rolls(1, 1, 2):        {},
	} {
		e := events(restingDay(more).play(t), event.Encounter)[0]
		if e.Details().Met != want || !e.Secret {
			t.Errorf("%s\ngives %+v, want %+v in secret", more, e.Details().Met, want)
		}
	}
}

func TestBadTablesAreRefusedAtTheirLine(t *testing.T) {
	rows := func(dice string, rows ...string) string {
		return table("A", dice, "entries = [\n"+strings.Join(rows, "\n")+"\n]")
	}
	for more, want := range map[string]string{
		rows("dice = 'd6'", "{roll = '1-2', text = 'a'},", "{roll = '5-6', text = 'b'}, # here"):     "no row has 3-4",
		rows("dice = 'd6'", "{roll = '1-2', text = 'a'},", "{roll = '3-5', text = 'b'}, # here"):     "no row has 6",
		rows("dice = 'd6'", "{roll = '1-3', text = 'a'},", "{roll = '3-6', text = 'b'}, # here"):     "3 is on two rows",
		rows("dice = '2d6'", "{roll = '1-6', text = 'a'}, # here", "{roll = '7+', text = 'b'},"):     "outside what 2d6 can roll",
		rows("dice = 'd6'", "{roll = '1-6', text = 'a'},", "{text = 'b'}, # here"):                   "needs a roll",
		rows("", "{roll = '1-6', text = 'a'}, # here"):                                               "add its dice",
		rows("chance = '7 in 6' # here", "{text = 'a'},"):                                            "not possible",
		rows("", "{text = 'a'},", "{table = 'Nowhere'}, # here"):                                     "Nowhere",
		rows("", "{text = 'a'},", "{table = 'B'}, # here") + table("B", "entries = [{table = 'A'}]"): "A → B → A",
		order(1, 1, "encounter", "table = 'Nowhere' # here"):                                         "Nowhere",
	} {
		text := restingDay(more).text()
		before, _, _ := strings.Cut(text, "# here")
		place := fmt.Sprintf("trip.toml:%d", strings.Count(before, "\n")+1)
		_, err := scenario.Parse("trip.toml", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), place) {
			t.Errorf("%s\ngives %v, want %q at %s", more, err, want, place)
		}
	}
}
