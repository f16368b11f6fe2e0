package guide

import "strings"

// A Topic is a page under docs/, with or without a heading, as a link would name it.
type Topic string

// The topics of the modes and panels.
const (
	Beginning   Topic = "guide/first-evening.md"
	Starting    Topic = "guide/first-evening.md#start-the-party"
	Exploring   Topic = "guide/first-evening.md#explore"
	Planning    Topic = "guide/first-evening.md#plan-a-longer-trip"
	Keying      Topic = "guide/bring-your-map.md#add-your-key"
	Drawing     Topic = "guide/bring-your-map.md#draw-on-it"
	Calculators Topic = "guide/play-your-game.md#settle-a-question"
	Watching    Topic = "guide/phones.md#on-your-own-screen"
	Fog         Topic = "guide/phones.md#choose-what-they-know"
	Chasing     Topic = "guide/chase.md#play-it-out"
	ChaseOdds   Topic = "guide/chase.md#see-the-odds"
)

// ofDialogs gives each topic the first words of its dialogs' titles. A page's follows a colon.
var ofDialogs = map[Topic][]string{
	Beginning: {"Welcome to Hexcrawl", "Generate a map"},
	Planning:  {"Who sets out?", "The odds", "Set a deadline"},
	Drawing:   {"New map", "New terrain", "Grow or crop", "Your own art"},
	Keying:    {"Import a hex key", "Import the hex key"},
	Fog:       {"A rumour at", "A fixed radius"},
	Chasing:   {"Pursue", "Flee"},
	ChaseOdds: {"Crossings"},

	"guide/first-evening.md#when-something-happens": {"After the fight", "Lose some hours", "What befalls"},
	"guide/first-evening.md#end-the-evening":        {"Recap for the players", "Save"},
	"guide/bring-your-map.md":                       {"Import "},
	"guide/bring-your-map.md#trace-a-picture":       {"Trace "},
	"guide/bring-your-map.md#print-it":              {"Export"},
	"guide/play-your-game.md":                       {"The journey", "Open a rule pack", "Save as a pack", "Now under"},
	"guide/play-your-game.md#fill-in-the-party":     {"The journey: Party", "The journey: Mounts"},
	"guide/play-your-game.md#add-house-rules":       {"The journey: House rules", "The journey: Rule tables"},
	"guide/play-your-game.md#make-your-own-weather": {"The journey: Weather", "The journey: Climates"},
	"guide/play-your-game.md#paste-your-tables":     {"Encounter tables"},
	"guide/play-your-game.md#set-your-calendar":     {"Calendar", "Pin a note to a day"},
	"guide/phones.md":                               {"Show the players"},
	"guide/phones.md#let-them-take-part":            {"Who is taking part", "The players' pins"},
	"guide/phones.md#between-games":                 {"Publish the atlas"},
	"guide/chase.md":                                {"Add a band", "Edit the band"},
	"guide/chase.md#send-a-scout":                   {"Split or regroup", "Go and join"},
}

// OfDialog returns the topic of the dialog with a title, if it has one.
func OfDialog(title string) (topic Topic, known bool) {
	longest := 0
	for t, starts := range ofDialogs {
		for _, start := range starts {
			if strings.HasPrefix(title, start) && len(start) > longest {
				topic = t
				longest = len(start)
			}
		}
	}
	return topic, longest > 0
}
